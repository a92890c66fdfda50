#include "entity/parts/bodies/walker.h"

#include "entity/parts/parts.h"

const Field WALKER_FIELDS[] = {
    {FIELD(Walker, speed, FIELD_FLOAT), .min = 0.25, .max = 12, .doc = "blocks a second; 2.5"},
    {FIELD(Walker, run, FIELD_FLOAT), .min = 0.25, .max = 12, .doc = "the same in a hurry; 4.6"},
    {FIELD(Walker, turn, FIELD_FLOAT), .min = 30, .max = 3600, .doc = "degrees a second; 540"},
    {FIELD(Walker, jump, FIELD_INT), .min = 1, .max = 4, .doc = "how many blocks it will jump up; 1"},
    {FIELD(Walker, drop, FIELD_INT), .min = 1, .max = 16, .doc = "and down; 3, which does no harm"},
    {FIELD(Walker, opens_doors, FIELD_BOOL), .doc = "and gates, which it shuts behind it"},
    {FIELD(Walker, ladders, FIELD_BOOL), .doc = "it uses climbable blocks; by default if it opens doors"},
    {FIELD(Walker, swims, FIELD_BOOL), .doc = "it will go out of its depth; true"},
    {FIELD(Walker, climbs, FIELD_BOOL), .doc = "it goes up and down walls"},
    {0},
};

static void read(void *component, Json json, const ComponentReading *reading) {
    Walker *walker = component;
    bool fresh = walker->speed == 0;
    if (fresh) *walker = USUAL_WALKER;
    fields_read(json, WALKER_FIELDS, walker, reading->problems);
    if (fresh && !json_exists(json_get(json, "ladders"))) walker->ladders = walker->opens_doors;
}

static void write(const void *component, const ComponentWriting *writing) {
    const Walker *walker = component;
    json_write_number(writing->out, "speed", walker->speed);
    json_write_number(writing->out, "run", walker->run);
    json_write_number(writing->out, "turn", walker->turn);
    json_write_integer(writing->out, "jump", walker->jump);
    json_write_integer(writing->out, "drop", walker->drop);
    json_write_bool(writing->out, "opens_doors", walker->opens_doors);
    json_write_bool(writing->out, "ladders", walker->ladders);
    json_write_bool(writing->out, "swims", walker->swims);
    json_write_bool(writing->out, "climbs", walker->climbs);
}

const ComponentType WALKER_COMPONENT = {sizeof(Walker), read, write, NULL};
