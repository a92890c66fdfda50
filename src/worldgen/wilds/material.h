// material.h: tables of settings that can be written back out in full, for a world's recipe. In such a table
// every FIELD_ANY row is a Material.
#pragma once
#include "core/json/writer.h"
#include "worldgen/features.h"

typedef struct {
    Json json; // Only while it is being read.
    BlockChoice choice;
} Material;

typedef struct {
    const Content *content;
    const char *mod; // Owns the bare names.
    Arena *arena;
    Problems *problems;
} MaterialReader;

// fields_read, and then the blocks that the materials name.
bool materials_read(const MaterialReader *reader, Json json, const Field *table, void *target);
// Writes the numbers, choices and materials into an open object, with blocks by their full ids.
void materials_write(const Content *content, const Field *table, const void *source, JsonWriter *out);

static inline void material_default(Material *material, const Material *otherwise) {
    if (!material->choice.count) material->choice = otherwise->choice;
}
static inline StateId material_pick(const Material *material, uint64_t random) {
    return choice_pick(material->choice, random);
}
