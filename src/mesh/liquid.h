// liquid.h: the shape of a liquid's faces, for the files in this folder. Each corner of a surface takes its
// height and its depth from the four blocks that meet there, so neighbours always agree.
#pragma once
#include "mesh/mesher.h"

enum { LIQUID_FATHOM = 12 }; // In blocks: as deep as a surface looks. Under CHUNK_EDGE.

typedef struct {
    uint8_t y, depth; // A depth of 0 is one not yet measured.
} Sounding;

// For one bake. Leave the rest zero.
typedef struct {
    const Mesher *mesher;
    const Padded *padded;
    MeshSite site;
    Sounding soundings[PAD_EDGE][PAD_EDGE];
} Liquids;

// Lowers the quad's top corners, and gives it its flow and its depth. Returns whether it may merge.
bool liquid_shape(Liquids *liquids, const Found *found, MeshQuad *quad);
bool liquid_continues(const MeshQuad *last, const MeshQuad *next); // Of two that may.

// How many blocks of one fluid there are from this one down, up to LIQUID_FATHOM. y is from the world's
// bottom.
int liquid_depth(const Content *content, const Column *column, int x, int y, int z);
// Adds to `out` the surfaces whose depths the edits may have changed.
void liquid_find_surfaces(const Terrain *terrain, const ChangeLog *edits, ChangeLog *out);
