// mesh.h: a chunk's faces as quads, baked whole or spliced after an edit. Pure functions, for any thread.
//
// A mesh is several lists end to end, and each list is its blocks' visible quads in block_index order. So
// every (list, block) has a key, owns one run of quads, and the summed offset L[key] says where that run
// ends. L is derived from `owners`, at 6 bytes a quad, rather than stored at 8 KB a list.
//
// Like faces in a row along z merge into one quad, which belongs to the first block. A row is one range of
// keys, so a splice replaces whole rows.
#pragma once
#include "voxel/terrain.h"

// Opaque and cut-out quads have a list for each way that they can face, so that a whole list can be left out
// when the camera is behind it, and one more for the slanted ones. The other two passes have one list each.
enum { LISTS_PER_PASS = FACE_COUNT + 1, LIST_COUNT = PASS_DETAIL * LISTS_PER_PASS + 2 };
static inline int mesh_list(Pass pass, Face facing) {
    return pass < PASS_DETAIL ? (int)(pass * LISTS_PER_PASS + facing) : LIST_COUNT - (int)(PASS_COUNT - pass);
}

// 16 bytes; shaders/terrain.vert unpacks it. Fields are listed from the lowest bits up. Positions are in
// 128ths of a block within the chunk's cell, so one draw call covers a cell and no number grows with
// distance.
// A coordinate one step from a whole block is drawn a hair's breadth from it, whatever the distance. Merged
// quads use that to overlap their neighbours, or the sky would glint through where corners meet an edge.
enum { VERTEX_STEPS = 128, VERTEX_BIAS = 128 }; // The bias, in blocks, keeps x, y and z positive.
typedef struct {
    uint32_t xz;      // x 15 bits, z 15 bits, from the cell's middle; corner shade 2 bits.
    uint32_t y_tile;  // y 18 bits, from the world's bottom; texture 14 bits.
    uint32_t surface; // See below; the colour's blue is the last 6 bits.
    uint32_t light;   // Sky, green, red and blue light, 5 bits each; the colour's red and green, 6 bits each.
} Vertex;

// Where the later fields of the other words begin, and the masks of the first ones.
enum { XZ_Z = 15, XZ_SHADE = 30, Y_TEXTURE = 18, LIGHT_COLOR_RED = 20, LIGHT_COLOR_GREEN = 26 };
enum { XZ_MASK = (1 << XZ_Z) - 1, Y_MASK = (1 << Y_TEXTURE) - 1 };

// Where each field of Vertex.surface begins. u and v are in 256ths, and never 0. A liquid has a u of 0,
// takes its texture's place from its position, and gives the other fields their second meanings.
enum {
    SURFACE_V = 8,
    SURFACE_FLOW = SURFACE_V,        // Along u and then v, 4 bits each, with FLOW_STILL for none.
    SURFACE_REPEATS = 16,            // Whole textures to add to u,
    SURFACE_REPEATS_V = 20,          // or to v if this bit is set.
    SURFACE_DEPTH = SURFACE_REPEATS, // From 0 to DEPTH_FATHOMLESS.
    SURFACE_SHADING = 21,            // A Face, or one of the two below.
    SURFACE_SWAYS = 24,
    SURFACE_UPRIGHT = SURFACE_SWAYS,
    SURFACE_BIOME = 25, // The colour is a biome's tint: in 32nds and not 63rds, and sparing what is red.
    SURFACE_BLUE = 26,
};
enum { SHADING_EVEN = FACE_COUNT, SHADING_GLOWS, FLOW_STILL = 8, DEPTH_FATHOMLESS = 31 };

#define LIQUID_TOP 0.875F // How high a full liquid stands in its block, with none above it.

typedef struct {
    Vertex corners[4];
} MeshQuad;

// Blocks are numbered by x first, so a slice of a chunk along x is one range of each list, and can be left
// out.
enum { MESH_SLICES = 4, SLICE_WIDTH = CHUNK_EDGE / MESH_SLICES };

// What the CPU remembers of a quad.
typedef struct {
    uint16_t key;
    uint16_t middle : 12;    // Where it is in its block, in 16ths, numbered as block_index does.
    uint16_t more : 4;       // Blocks after its own that it has merged with.
    uint16_t tint : 2;       // A BiomeTint.
    uint16_t is_liquid : 1;  // It can be seen from behind, by an eye in the liquid,
    uint16_t is_top : 1;     // and its top by any eye below.
    uint16_t is_foliage : 1; // See ground.h.
    uint16_t protrudes : 11; // 1 if it may be outside its block. The width leaves no padding to compare.
} Owner;

typedef struct {
    ARRAY(Owner) owners;             // Of each quad, in rising order of key.
    uint32_t starts[LIST_COUNT + 1]; // Each list's first quad, and then the total.
    // In each slice, the blocks with quads lie from y = `floors` to just under `roofs`. A roof of 0 is none.
    uint8_t floors[PASS_COUNT][MESH_SLICES], roofs[PASS_COUNT][MESH_SLICES];
} MeshLayout;

static inline uint16_t mesh_key(int list, int block) { return (uint16_t)(list * CHUNK_VOLUME + block); }
void mesh_layout_index(MeshLayout *layout); // Sets the rest from `owners`.
static inline Pass mesh_list_pass(int list) {
    return (Pass)(list < LIST_COUNT - 2 ? list / LISTS_PER_PASS : PASS_COUNT - (LIST_COUNT - list));
}
static inline uint32_t mesh_quad_count(const MeshLayout *layout) { return layout->starts[LIST_COUNT]; }

typedef struct {
    MeshLayout layout;
    MeshQuad *quads;
} Mesh;

void mesh_deinit(Mesh *mesh);

// Every block state's quads, made ready for meshing. Never changes, so threads share one.
typedef struct Mesher Mesher;
Mesher *mesher_create(const Content *content);
void mesher_destroy(Mesher *mesher); // Accepts NULL.

// A chunk, by its column's window and its section. A missing neighbour is solid and dark.
typedef struct {
    Column *const *columns; // Nine, in the order of window_column.
    int section;
} MeshSite;

bool mesh_may_have_faces(const Mesher *mesher, MeshSite site); // False for what is plainly empty or buried.
Mesh mesh_bake(const Mesher *mesher, MeshSite site);
Mesh mesh_bake_rows(const Mesher *mesher, MeshSite site, const BlockMask *blocks); // Those that hold them.
// Adds to `dirty` every block whose quads the edits may have changed.
void mesh_spread(const Terrain *terrain, const ChangeLog *edits, ChangeLog *dirty);
