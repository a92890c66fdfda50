#include "entity/parts/wild.h"

#include "entity/parts/parts.h"

const Field WILD_FIELDS[] = {
    {"rule", FIELD_TEXT, .doc = "the file of spawns/ whose cap, hours and distance it keeps to"}, {0}};

static void read(void *component, Json json, const ComponentReading *reading) {
    Json rule = {0};
    fields_read(json, WILD_FIELDS, &rule, reading->problems);
    trait_read_id(&((Wild *)component)->rule, KIND_SPAWN, rule, reading);
}

static void write(const void *component, const ComponentWriting *writing) {
    trait_write_id(&((const Wild *)component)->rule, "rule", writing->out);
}

static void deinit(void *component) { free(((Wild *)component)->rule.id); }

const ComponentType WILD_COMPONENT = {sizeof(Wild), read, write, deinit};
