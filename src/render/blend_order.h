// blend_order.h: puts a chunk's translucent quads in order, furthest first, as indices. The quads never move.
//
// Blocks lie in a grid, so taking each axis in turn from both ends in toward the eye is an exact order. The
// quads are listed by x, y and z already, so that takes one pass and no sort.
#pragma once
#include "client/meshes.h"

typedef ARRAY(uint32_t) Indices;

typedef struct {
    const ChunkMesh *chunk;
    Vec3 eye;        // From the chunk's lowest corner.
    unsigned slices; // A bit for each that is in view.
    bool submerged;
} BlendDesc;

// Adds two triangles for each quad, and two more for the back of a liquid's if that may show. Returns how
// many quads that was.
int blend_order_add(const BlendDesc *desc, Indices *out);
