#include "entity/parts/bodies/rider.h"

#include "entity/parts/parts.h"

typedef struct {
    Rider rider;
    Json on;
} RiderFields;

static const char *const HOLDS[] = {
    [HOLD_BOUND] = "bound", [HOLD_SEATED] = "seated", [HOLD_STANDING] = "standing", NULL};

const Field RIDER_FIELDS[] = {
    {FIELD(RiderFields, on, FIELD_TEXT), .doc = "the RefID of its parent"},
    {FIELD(Rider, at, FIELD_FLOAT), .min = -RIDER_MAX_OFFSET, .max = RIDER_MAX_OFFSET, .count = 3,
     .doc = "[right, up, back] from the parent's feet"},
    {FIELD(Rider, yaw, FIELD_FLOAT), .min = -360, .max = 360, .doc = "from the parent's"},
    {FIELD(Rider, hold, FIELD_CHOICE), .choices = HOLDS, .doc = "one that is bound cannot get off by itself"},
    {0},
};

static void read(void *component, Json json, const ComponentReading *reading) {
    Rider *rider = component;
    RiderFields fields = {.rider = *rider};
    fields_read(json, RIDER_FIELDS, &fields, reading->problems);
    *rider = fields.rider;
    size_t size = strlen(json_string(fields.on));
    if (size > REF_MAX_BYTES)
        json_report(fields.on, reading->problems, PROBLEM_ERROR, "the limit is %d bytes", REF_MAX_BYTES);
    else if (size) memcpy(rider->on, json_string(fields.on), size + 1);
}

static void write(const void *component, const ComponentWriting *writing) {
    const Rider *rider = component;
    json_write_string(writing->out, "on", rider->on);
    json_begin_array(writing->out, "at");
    for (int axis = 0; axis < 3; axis++) json_write_number(writing->out, NULL, rider->at.raw[axis]);
    json_end_array(writing->out);
    json_write_number(writing->out, "yaw", rider->yaw);
    json_write_string(writing->out, "hold", HOLDS[rider->hold]);
}

const ComponentType RIDER_COMPONENT = {sizeof(Rider), read, write, NULL};
