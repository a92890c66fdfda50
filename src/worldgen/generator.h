// generator.h: makes a world's untouched terrain. A column depends only on the seed, the settings and its
// place, so any thread may ask for any column in any order.
//
// Saves store only what players changed, and generate the rest again. So what a type and version of generator
// makes from given settings may never change: better terrain is a new row in generator.c.
#pragma once
#include "core/json/fields.h"
#include "worldgen/canvas.h"

typedef struct Generator Generator;

typedef struct {
    BlockPos feet;
    float yaw;
} Spawn;

typedef struct {
    const char *name;
    int version;
    size_t size; // Of its own struct, which begins with a Generator.
    void (*read)(Generator *generator, Json settings, Problems *problems);
    void (*paint)(const Generator *generator, Canvas *canvas);
    Spawn (*spawn)(const Generator *generator);
    Climate (*climate)(const Generator *generator, int64_t x, int64_t z); // NULL for MILD_CLIMATE.
} GeneratorType;

struct Generator {
    const GeneratorType *type;
    const Content *content;
    const char *mod; // Owns the bare names in its settings.
    WorldShape shape;
    uint64_t seed;
    ARRAY(StateId) blocks; // All that its settings name.
    Arena arena;
};

extern const GeneratorType LAYERS_GENERATOR, HILLS_GENERATOR;

typedef struct {
    const Content *content;
    const char *mod;
    Json settings; // Its "type" and "version" choose the generator; with no version, the newest.
    WorldShape shape;
    uint64_t seed;
} GeneratorDesc;

// The rows that every generator's table of fields begins with.
#define GENERATOR_FIELDS                                                                                     \
    {.name = "type", .type = FIELD_IGNORED}, {.name = "version", .type = FIELD_IGNORED}, {                   \
        .name = "cells", .type = FIELD_IGNORED                                                               \
    }

Generator *generator_create(const GeneratorDesc *desc, Problems *problems); // Keeps no pointer to the JSON.
void generator_destroy(Generator *generator);                               // Accepts NULL.
Column *generator_column(const Generator *generator, ColumnPos at, Arena *scratch);
void generator_add_climate(const Generator *generator, Column *column); // generator_column does it itself.
int generator_newest_version(const char *type);                         // 0 if there is no such type.
// For `read`: the block that a setting names, or `otherwise` if it is absent.
StateId generator_block(Generator *generator, Json id, StateId otherwise, Problems *problems);
