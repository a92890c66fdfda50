#include "entity/parts/animal.h"

#include "entity/parts/parts.h"

enum { MOST_SECONDS = 1000000, MOST_SHYNESS = 32 };

typedef struct {
    Animal plain; // First, so that the table serves for its members.
    Json food, grazes, particles, fed_by;
} AnimalFields;

const Field ANIMAL_FIELDS[] = {
    {FIELD(AnimalFields, food, FIELD_TEXT), .doc = "a tag of the items that it follows and is fed"},
    {FIELD(AnimalFields, grazes, FIELD_TEXT), .doc = "a tag of the blocks that it grazes on"},
    {FIELD(AnimalFields, particles, FIELD_TEXT), .doc = "what it gives off while it looks for a mate"},
    {FIELD(Animal, shy, FIELD_FLOAT), .max = MOST_SHYNESS,
     .doc = "while wild, it runs from a player this near who neither sneaks nor holds its food"},
    {FIELD(Animal, grows, FIELD_INT), .min = 1, .max = MOST_SECONDS,
     .doc = "seconds from birth to full size"},
    {FIELD(Animal, rests, FIELD_INT), .min = 1, .max = MOST_SECONDS, .doc = "seconds before it breeds again"},
    {FIELD(Animal, young, FIELD_BOOL), .doc = "it is half the size, until it has grown"},
    {FIELD(Animal, grown_at, FIELD_INT), .kept = true, .max = INT32_MAX,
     .doc = "kept by the game, in seconds of play"},
    {FIELD(Animal, eager_until, FIELD_INT), .max = INT32_MAX, .doc = "likewise"},
    {FIELD(Animal, rested_at, FIELD_INT), .max = INT32_MAX, .doc = "likewise"},
    {FIELD(AnimalFields, fed_by, FIELD_TEXT), .doc = "the RefID of whoever last fed it"},
    {0},
};

static void read(void *component, Json json, const ComponentReading *reading) {
    Animal *animal = component;
    if (!animal->grows) {
        animal->grows = 600;
        animal->rests = 300;
    }
    AnimalFields fields = {.plain = *animal};
    fields_read(json, ANIMAL_FIELDS, &fields, reading->problems);
    *animal = fields.plain;
    trait_read_id(&animal->food, KIND_TAG, fields.food, reading);
    trait_read_id(&animal->grazes, KIND_TAG, fields.grazes, reading);
    trait_read_id(&animal->particles, KIND_PARTICLE, fields.particles, reading);
    trait_read_text(&animal->fed_by, fields.fed_by);
}

static void write(const void *component, const ComponentWriting *writing) {
    const Animal *animal = component;
    trait_write_id(&animal->food, "food", writing->out);
    trait_write_id(&animal->grazes, "grazes", writing->out);
    trait_write_id(&animal->particles, "particles", writing->out);
    traits_write(ANIMAL_FIELDS, animal, writing->out);
    trait_write_text(animal->fed_by, "fed_by", writing->out);
}

static void deinit(void *component) {
    Animal *animal = component;
    free(animal->food.id), free(animal->grazes.id), free(animal->particles.id), free(animal->fed_by);
}

const ComponentType ANIMAL_COMPONENT = {sizeof(Animal), read, write, deinit};
