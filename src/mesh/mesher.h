// mesher.h: what the files in this folder share: the prepared quads, and the padded copy of a chunk.
#pragma once
#include "mesh/mesh.h"

// A chunk with one block of its neighbours all round, x then y then z.
enum {
    PAD_EDGE = CHUNK_EDGE + 2,
    PAD_X = PAD_EDGE * PAD_EDGE,
    PAD_Y = PAD_EDGE,
    PAD_VOLUME = PAD_X * PAD_EDGE
};
static inline int pad_index(int x, int y, int z) { return (x + 1) * PAD_X + (y + 1) * PAD_Y + z + 1; }
static inline int16_t pad_step(Face face) { // To the neighbour that way; 0 for FACE_NONE.
    static const int AXIS_STEPS[3] = {PAD_X, PAD_Y, 1};
    return (int16_t)(face == FACE_NONE ? 0 : face_sign(face) * AXIS_STEPS[face_axis(face)]);
}

// The first four fluids each have a bit of TRAIT_SEALS, which every block that hides their faces has too. So
// the inside of a sea is passed over a row at a time.
enum { TRAIT_OPAQUE = 1, TRAIT_SHADES = 2, TRAIT_MODEL = 4, TRAIT_WET = 8, TRAIT_SEALS = 0xF0 };

// A sample is a block's light as light_widen gives it, or none if it is opaque, with two flags in the spare
// bits. Three can be added without one field running into the next.
enum { SAMPLE_LIGHT = 0x3F3F3F3F, SAMPLE_OPAQUE = 1 << 6, SAMPLE_SHADES = 1 << 14 };

typedef struct {
    uint32_t samples[PAD_VOLUME];
    StateId states[PAD_VOLUME];
    Light light[PAD_VOLUME];
    uint8_t traits[PAD_VOLUME];
} Padded;

// Steps below are differences between indices of a Padded.
typedef struct {
    Vertex corners[4];  // For a block at the origin, in the dark.
    int16_t cull_step;  // To the neighbour that can hide it; 0 for none.
    int16_t light_step; // To the block that it looks into; 0 for its own.
    int16_t edges[4];   // From there, past each edge; edge i ends at corner i.
    int16_t root_step;  // To what a plant grows from; 0 if it is no plant.
    Owner owner;        // But for its key.
    uint8_t list;
    uint8_t facing; // A Face.
    bool smooth;    // Lit at each corner; otherwise evenly.
    bool pinnable;  // A side of a cube that sways.
    bool scattered; // Stands a little off the middle of its block.
    // For a quad that can merge with the next block's along z. Corners are bits.
    uint8_t far_corners;  // Those at the greater z; 0 if it cannot.
    uint8_t high_corners; // Those whose texture coordinate grows as it does.
    uint8_t spare;        // So that there is no padding, and two can be compared as bytes.
    Vertex overlap[4];    // Added to the corners of a merged one.
} ReadyQuad;

typedef struct {
    const ReadyQuad *quads;
    uint32_t quad_count;
    const BlockType *joins;  // Hides its faces toward this type; may be NULL.
    const ReadyQuad *liquid; // The faces of the fluid that it holds, by Face; NULL if it holds none.
    StateId fluid;
    uint8_t level;
    bool is_plain_cube; // Opaque, with a quad for each Face in that order, which only its neighbour hides.
    bool is_plant;      // It sways from its root, and so does the root of one that grows from it.
} ReadyBlock;

// A visible quad, before it is lit.
typedef struct {
    const ReadyQuad *quad;
    int block;
} Found;

struct Mesher {
    const Content *content;
    ReadyBlock *blocks; // By StateId.
    uint8_t *traits;
    bool avx2;
    Arena arena;
};

// Copies the rows from `min` to `max` (x and y, from -1 to 16), whole along z.
void padded_gather(Padded *padded, const Mesher *mesher, MeshSite site, const int min[2], const int max[2]);
// Sets the samples round some of those rows, given as a bit for each y.
void padded_take_samples(Padded *padded, const Mesher *mesher, const uint16_t rows[CHUNK_EDGE]);

// Multiplies the colours of the quads that ask for it by the column's tints. `corner` is the chunk's, in the
// cell.
void mesh_tint(const Mesher *mesher, Mesh *mesh, const Column *column, const int corner[3]);
