// stamp.h: a feature or a structure, put exactly where someone says rather than where it would grow.
#pragma once
#include "worldgen/structures/structures.h"

typedef struct {
    const Feature *feature; // One of the two is set.
    const Structure *structure;
    const Definition *definition;
} Stamp;

// A bare name is `mod`'s structure, or failing that its feature.
const Document *stamp_find(const Content *content, const char *mod, const char *id, Error *err);
Stamp stamp_read(const Content *content, const Document *document, Arena *arena); // Neither on an error.
// `foot` is in the world's space. The same seed and foot give the same one in every column that it touches.
void stamp_paint(Stamp stamp, Canvas *canvas, BlockPos foot, uint64_t seed);
static inline Random stamp_random(BlockPos foot, uint64_t seed) { // What it is painted with.
    return (Random){hash_point(seed + (uint64_t)foot.y, foot.x, foot.z)};
}
