// column.h: a stack of chunks with their light, the full height of a world. Like a chunk, a column never
// changes while it is shared, so one reference is a snapshot: that is how it reaches clients, workers and
// saves.
#pragma once
#include "voxel/chunk.h"

enum { COLUMN_MAX_SECTIONS = WORLD_MAX_HEIGHT / CHUNK_EDGE };

typedef struct {
    int bottom, height; // In blocks, both multiples of CHUNK_EDGE.
} WorldShape;

static inline bool shape_holds(WorldShape shape, int64_t y) {
    return y >= shape.bottom && y < shape.bottom + shape.height;
}

// A chunk's light, by rows along z. Most rows are like another, so a packed grid holds each only once.
typedef struct {
    atomic_uint references;
    bool packed;
    int row_count;
    uint8_t rows[CHUNK_AREA]; // Where each is in `values`: in its own place, unless the grid is packed.
    Light values[][CHUNK_EDGE];
} LightGrid;

// The light of the block at `index`, and after it that of the rest of its row.
static inline const Light *light_grid_at(const LightGrid *grid, int index) {
    return &grid->values[grid->rows[index >> 4]][index & 15];
}

typedef struct {
    Chunk *blocks;
    LightGrid *grid; // NULL while every block has the light `uniform`.
    Light uniform;
} Section;

enum { TINT_NEUTRAL = 128 };

// What the biomes make of one spot. It comes from the generator, and is never stored.
typedef struct {
    uint8_t tints[TINT_KINDS][3]; // Red, green and blue, each a multiplier in 128ths.
    int16_t snow_line;            // From this altitude up, snow falls instead of rain.
    uint8_t rainfall;             // 0 where nothing ever falls, and 255 where all of it does.
} Climate;
extern const Climate MILD_CLIMATE;

// What its world or its hand-made cell says of a column. Never stored either.
typedef struct {
    float gravity;    // As a share of the usual.
    Color sky, light; // With no alpha for the usual.
    int sight;        // In blocks; 0 for as far as there are cells.
} Ambience;
#define USUAL_AMBIENCE ((Ambience){.gravity = 1})

typedef struct {
    atomic_uint references;
    ColumnPos at;
    WorldShape shape;
    Climate climate[2][2]; // At its corners, by x and then z, which it shares with its neighbours.
    Ambience ambience;
    bool provisional; // It stands in for one that cannot be made or read, so it must not be changed.
    int section_count;
    Section sections[]; // From the bottom up.
} Column;

Column *column_create(ColumnPos at, WorldShape shape); // Dark. The caller gives each section its blocks.
Column *column_retain(Column *column);
void column_release(Column *column);     // Accepts NULL.
Column *column_unshare(Column **column); // Swaps in a copy if it is shared, and returns the one to write to.

// Saves memory, once a column's light has settled. What is shared is left as it is.
void column_pack_light(Column *column);

Climate column_climate(const Column *column, int x, int z); // Between its corners.

static inline Light section_light(const Section *section, int index) {
    return section->grid ? *light_grid_at(section->grid, index) : section->uniform;
}
bool section_equal(const Section *a, const Section *b);
// These two need the section's column to be unshared.
Light *section_write_light(Section *section); // All of it, unpacked.
void section_fill_light(Section *section, Light light);
