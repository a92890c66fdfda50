// coords.h: the coordinate spaces, each a type of its own. y is up, north is -z, east is +x.
// Nothing holds a large position in a float: it is a whole-number block, or a cell and a small offset.
#pragma once
#include <cglm/struct/vec3.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    CHUNK_EDGE = 16,
    CHUNK_AREA = CHUNK_EDGE * CHUNK_EDGE,
    CHUNK_VOLUME = CHUNK_AREA * CHUNK_EDGE,
    CELL_EDGE = 128,
    CELL_HALF = CELL_EDGE / 2,
    CELL_SPAN = CELL_EDGE / CHUNK_EDGE, // Columns along a cell's edge.
    CELL_COLUMNS = CELL_SPAN * CELL_SPAN,
    ALTITUDE_LIMIT = 1 << 13, // No entity goes further than this from y = 0.
    TICKS_PER_SECOND = 40,
};
#define WORLD_LIMIT (INT64_C(1) << 40) // Nor further than this along x or z.
#define TICK_SECONDS (1.0F / TICKS_PER_SECOND)

typedef vec3s Vec3;

// clang-format off
typedef struct { int64_t x, y, z; } BlockPos; // In blocks, from the world's origin.
typedef struct { int64_t x, y, z; } ChunkPos; // In chunks.
typedef struct { int64_t x, z; } ColumnPos;   // In chunks: a stack of them, the world's full height.
typedef struct { int64_t x, z; } CellPos;     // In cells. Cell 0,0 holds blocks -64 up to 64.
typedef struct { BlockPos min, max; } Region; // Both corners included.
typedef struct { Vec3 min, max; } Box;
// clang-format on

typedef struct {
    CellPos cell;
    Vec3 offset; // x and z from the cell's middle, wrapped to -64 up to 64; y is the altitude.
} Position;

// A traveller crossed from one cell into another, and its offset jumped back by the difference.
typedef struct {
    CellPos from, to;
} WrapEvent;

typedef enum { FACE_WEST, FACE_EAST, FACE_DOWN, FACE_UP, FACE_NORTH, FACE_SOUTH, FACE_COUNT } Face;
#define FACE_NONE FACE_COUNT
extern const char *const FACE_NAMES[FACE_COUNT + 1]; // Ends with NULL.

static inline int face_axis(Face face) { return (int)face >> 1; }
static inline int face_sign(Face face) { return face & 1 ? 1 : -1; }
static inline Face face_of(int axis, bool positive) { return (Face)(axis << 1 | positive); }
static inline int face_step(Face face, int axis) { return face_axis(face) == axis ? face_sign(face) : 0; }

static inline Vec3 vec3_of(float x, float y, float z) { return (Vec3){.raw = {x, y, z}}; }
Vec3 look_direction(float yaw, float pitch); // In degrees: yaw 0 is north and 90 east; positive pitch is up.

// Division truncates toward zero, which would put blocks -1 and +1 in one chunk, so we round down.
static inline int64_t floor_div(int64_t v, int64_t by) { return v / by - (v % by < 0); }

static inline ColumnPos column_of(BlockPos p) {
    return (ColumnPos){floor_div(p.x, CHUNK_EDGE), floor_div(p.z, CHUNK_EDGE)};
}
static inline ChunkPos chunk_of(BlockPos p) {
    return (ChunkPos){floor_div(p.x, CHUNK_EDGE), floor_div(p.y, CHUNK_EDGE), floor_div(p.z, CHUNK_EDGE)};
}
static inline BlockPos chunk_corner(ChunkPos p) {
    return (BlockPos){p.x * CHUNK_EDGE, p.y * CHUNK_EDGE, p.z * CHUNK_EDGE};
}
static inline CellPos cell_of(ColumnPos p) {
    return (CellPos){floor_div(p.x + CELL_SPAN / 2, CELL_SPAN), floor_div(p.z + CELL_SPAN / 2, CELL_SPAN)};
}
// A cell's columns are numbered 0 to CELL_COLUMNS - 1.
static inline int column_in_cell(ColumnPos p) {
    return (int)(((p.x + CELL_SPAN / 2) & (CELL_SPAN - 1)) * CELL_SPAN +
                 ((p.z + CELL_SPAN / 2) & (CELL_SPAN - 1)));
}
static inline ColumnPos cell_column(CellPos cell, int index) {
    return (ColumnPos){cell.x * CELL_SPAN - CELL_SPAN / 2 + index / CELL_SPAN,
                       cell.z * CELL_SPAN - CELL_SPAN / 2 + index % CELL_SPAN};
}
// A chunk's blocks are numbered in this order everywhere: in memory, in meshes and on disk.
static inline int block_index(int x, int y, int z) { return x << 8 | y << 4 | z; }
static inline int block_index_of(BlockPos p) {
    return block_index((int)(p.x & 15), (int)(p.y & 15), (int)(p.z & 15));
}

static inline bool block_equal(BlockPos a, BlockPos b) { return a.x == b.x && a.y == b.y && a.z == b.z; }
static inline BlockPos block_plus(BlockPos a, BlockPos b) {
    return (BlockPos){a.x + b.x, a.y + b.y, a.z + b.z};
}
static inline BlockPos block_minus(BlockPos a, BlockPos b) {
    return (BlockPos){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline bool cell_equal(CellPos a, CellPos b) { return a.x == b.x && a.z == b.z; }
static inline BlockPos block_beside(BlockPos p, Face face) {
    return (BlockPos){p.x + face_step(face, 0), p.y + face_step(face, 1), p.z + face_step(face, 2)};
}

// A cell's own space has its origin in the cell's middle, at y = 0.
static inline BlockPos cell_block(CellPos cell, int x, int y, int z) {
    return (BlockPos){cell.x * CELL_EDGE + x, y, cell.z * CELL_EDGE + z};
}
Vec3 block_in_cell(BlockPos block, CellPos cell); // The block's lowest corner in that cell's space.
int64_t cell_distance(CellPos a, CellPos b);      // Along the axis on which they differ most.

Position position_at(BlockPos block, Vec3 within);
Position position_moved(Position from, Vec3 by); // Wraps.
Vec3 position_delta(Position from, Position to); // Exact for near positions, wherever they are.
static inline float distance_between(Position a, Position b) { return glms_vec3_norm(position_delta(a, b)); }
BlockPos position_block(Position position);
bool position_equal(Position a, Position b);
void position_to_doubles(Position position, double out[3]); // For people and scripts only.

Region region_between(BlockPos a, BlockPos b);
Region region_grown(Region region, int64_t blocks);
#define NO_REGION ((Region){{INT64_MAX, INT64_MAX, INT64_MAX}, {INT64_MIN, INT64_MIN, INT64_MIN}})
Region region_with(Region region, BlockPos block); // Grown just enough to hold it. Begin with NO_REGION.
static inline BlockPos region_size(Region region) {
    return block_plus(block_minus(region.max, region.min), (BlockPos){1, 1, 1});
}
static inline int64_t region_volume(Region region) {
    return (region.max.x - region.min.x + 1) * (region.max.y - region.min.y + 1) *
           (region.max.z - region.min.z + 1);
}
static inline bool region_holds(Region region, BlockPos p) {
    return p.x >= region.min.x && p.x <= region.max.x && p.y >= region.min.y && p.y <= region.max.y &&
           p.z >= region.min.z && p.z <= region.max.z;
}
