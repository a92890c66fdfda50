#include "entity/parts/bodies/physics.h"

#include "entity/parts/parts.h"

const Field PHYSICS_FIELDS[] = {
    {FIELD(Matter, density, FIELD_FLOAT), .min = 0.0625, .max = 20,
     .doc = "the share of it that floats under water; from 1 up it sinks; 0.6"},
    {FIELD(Matter, friction, FIELD_FLOAT), .max = 1, .doc = "how soon it stops sliding; 0.5"},
    {FIELD(Matter, bounce, FIELD_FLOAT), .max = 0.9375,
     .doc = "the share of its speed that a blow gives back"},
    {FIELD(Physics, pushable, FIELD_BOOL), .doc = "by those who walk into it; true"},
    {0},
};

static void read(void *component, Json json, const ComponentReading *reading) {
    Physics *physics = component;
    if (physics->matter.density == 0) *physics = (Physics){USUAL_MATTER, true};
    fields_read(json, PHYSICS_FIELDS, physics, reading->problems);
}

static void write(const void *component, const ComponentWriting *writing) {
    const Physics *physics = component;
    json_write_number(writing->out, "density", physics->matter.density);
    json_write_number(writing->out, "friction", physics->matter.friction);
    json_write_number(writing->out, "bounce", physics->matter.bounce);
    json_write_bool(writing->out, "pushable", physics->pushable);
}

const ComponentType PHYSICS_COMPONENT = {sizeof(Physics), read, write, NULL};
