// stamp.h: a feature or a structure, put exactly where someone says rather than where it would grow.
#pragma once
#include "worldgen/structures.h"

typedef struct {
    const Feature *feature; // One of the two is set.
    const Structure *structure;
} Stamp;

// A bare name is `mod`'s structure, or failing that its feature.
const Document *stamp_find(const Content *content, const char *mod, const char *id, Error *err);
Stamp stamp_read(const Content *content, const Document *document, Arena *arena); // Zero if it has errors.
// `foot` is in the world's space. The same seed and foot give the same one in every column that it touches.
void stamp_paint(Stamp stamp, Canvas *canvas, BlockPos foot, uint64_t seed);

// Paints the part of a region of the world that lies in the canvas.
void canvas_region(Canvas *canvas, Region region, StateId state);
