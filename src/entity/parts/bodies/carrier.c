#include "entity/parts/bodies/carrier.h"

#include "entity/parts/parts.h"

typedef struct {
    Carrier carrier;
    Json seats;
} CarrierFields;

static const char *const DRIVES[] = {"none", "steered", "lift", NULL};

const Field CARRIER_FIELDS[] = {
    {FIELD(Carrier, drive, FIELD_CHOICE), .choices = DRIVES,
     .doc = "the player in its first seat steers it, or it goes between floors"},
    {FIELD(Carrier, speed, FIELD_FLOAT), .min = 0.25, .max = 20, .doc = "blocks a second; 4"},
    {FIELD(Carrier, turn, FIELD_FLOAT), .min = 1, .max = 720, .doc = "degrees a second; 120"},
    {FIELD(Carrier, deck, FIELD_FLOAT), .max = 8,
     .doc = "the height at which others stand; by default its top"},
    {FIELD(CarrierFields, seats, FIELD_LIST), .doc = "up to 8, each [right, up, back] from its feet"},
    {FIELD(Carrier, reach, FIELD_INT), .min = 1, .max = 256, .doc = "how far a lift looks for a floor; 96"},
    {FIELD(Carrier, rise, FIELD_FLOAT), .min = -257, .max = 257, .doc = "how far a lift has yet to go"},
    {0},
};
static const Field SEAT = {"seats", FIELD_FLOAT, .min = -16, .max = 16, .count = 3};

static void read(void *component, Json json, const ComponentReading *reading) {
    Carrier *carrier = component;
    CarrierFields fields = {.carrier =
                                carrier->reach ? *carrier : (Carrier){.speed = 4, .turn = 120, .reach = 96}};
    fields_read(json, CARRIER_FIELDS, &fields, reading->problems);
    *carrier = fields.carrier;
    if (json_count(fields.seats) > CARRIER_MAX_SEATS) {
        json_report(fields.seats, reading->problems, PROBLEM_ERROR, "the limit is %d seats",
                    CARRIER_MAX_SEATS);
        return;
    }
    if (json_exists(fields.seats)) carrier->seat_count = 0;
    JSON_EACH(seat, fields.seats) {
        carrier->seat_count +=
            field_read(seat, &SEAT, carrier->seats[carrier->seat_count].raw, reading->problems);
    }
}

static void write(const void *component, const ComponentWriting *writing) {
    const Carrier *carrier = component;
    json_write_string(writing->out, "drive", DRIVES[carrier->drive]);
    json_write_number(writing->out, "speed", carrier->speed);
    json_write_number(writing->out, "turn", carrier->turn);
    json_write_number(writing->out, "deck", carrier->deck);
    json_begin_array(writing->out, "seats");
    for (int i = 0; i < carrier->seat_count; i++) {
        json_begin_array(writing->out, NULL);
        for (int axis = 0; axis < 3; axis++)
            json_write_number(writing->out, NULL, carrier->seats[i].raw[axis]);
        json_end_array(writing->out);
    }
    json_end_array(writing->out);
    json_write_integer(writing->out, "reach", carrier->reach);
    json_write_number(writing->out, "rise", carrier->rise);
}

const ComponentType CARRIER_COMPONENT = {sizeof(Carrier), read, write, NULL};
