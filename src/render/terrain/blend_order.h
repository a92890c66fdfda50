// blend_order.h: puts a chunk's translucent quads in order, furthest first, as indices. The quads never move.
//
// Blocks lie in a grid, so taking each axis in turn from both ends in toward the eye is an exact order. The
// quads are listed by x, y and z already, so that takes one pass and no sort.
#pragma once
#include "client/land/meshes.h"

typedef ARRAY(uint32_t) Indices;

// Two triangles, which face the other way if `back`. There must be room.
static inline void indices_add_quad(Indices *indices, uint32_t quad, bool back) {
    uint32_t *at = &indices->items[indices->count], first = quad * 4, turn = back ? 2 : 0;
    at[0] = at[3] = first + turn, at[2] = at[4] = first + 2 - turn;
    at[1] = first + 1, at[5] = first + 3;
    indices->count += 6;
}

typedef struct {
    const ChunkMesh *chunk;
    const uint32_t *quads; // Those to draw, by their places in its mesh, in rising order.
    uint32_t count;
    Vec3 eye; // From the chunk's lowest corner.
    bool submerged;
} BlendDesc;

void blend_order_add(const BlendDesc *desc, Indices *out); // With the back of a liquid too, if that may show.
