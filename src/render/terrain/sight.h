// sight.h: which chunks the eye can see, and through what part of the screen. It walks outward from the eye
// through the chunks' rooms, and each opening narrows the part of the screen that goes on. So caves are left
// out from the surface, the surface from caves, and the bed of the sea from the shore. It errs only toward
// seeing too much, so nothing pops.
#pragma once
#include "render/scene.h"

// A rectangle of the screen, as how far it reaches from each side across to the other: left, down, right and
// up, from 0 to 2. So zero is empty, and the greater of each is the union of two.
typedef vec4s Peephole;

typedef struct {
    int at[3];              // In chunks, from the eye's.
    const CellMeshes *cell; // NULL, as is the next, where nothing is loaded.
    const ChunkMesh *chunk;
    int cell_steps; // From the home cell.
    Vec3 corner;
    Peephole faces;             // Through which any of its faces may show.
    Peephole rooms[MOST_ROOMS]; // And each of its rooms.
} SeenChunk;

typedef struct {
    ARRAY(SeenChunk) seen; // In an order in which none hides an earlier one.
    ARRAY(uint32_t) grid;  // For each chunk in range: its index in `seen` plus one, or 0.
} Sight;

void sight_look(Sight *sight, const Scene *scene);
void sight_deinit(Sight *sight);
bool sight_shows(const Scene *scene, const SeenChunk *seen, Box box); // A box in or near that chunk.
