#include "mesh/rooms.h"

#include "mesh/liquid.h"

enum { IS_OPEN = 1, IS_WET = 2, WHOLE_ROW = 0xFFFF };

// IS_OPEN as the lowest bit of one half of a word, and IS_WET as that of the other.
static uint32_t in_halves(uint8_t kind) { return kind * 0x8001U & 0x10001; }

// A row of a chunk with up to 16 states fits in one word, and most rows are all one state.
static void unpack(const Chunk *chunk, const uint8_t *kinds, BlockMask *open, BlockMask *wet) {
    for (int row = 0; row < CHUNK_AREA; row++) {
        uint32_t both = 0;
        if (chunk->bits <= 4) {
            static const uint64_t ONES[] = {[1] = 0xFFFF, [2] = 0x55555555, [4] = 0x1111111111111111};
            unsigned bits = chunk->bits, mask = (1U << bits) - 1;
            uint64_t packed = 0;
            memcpy(&packed, (const uint8_t *)chunk->words + (unsigned)row * 2 * bits, 2 * bits);
            bool uniform = packed == (packed & mask) * ONES[bits];
            for (int z = 0; z < (uniform ? 1 : CHUNK_EDGE); z++, packed >>= bits)
                both |= in_halves(kinds[packed & mask]) << z;
            both *= uniform ? WHOLE_ROW : 1;
        } else
            for (int z = 0; z < CHUNK_EDGE; z++)
                both |= in_halves(kinds[chunk_palette_index(chunk, row * CHUNK_EDGE + z)]) << z;
        open->rows[row] = (uint16_t)both;
        wet->rows[row] = (uint16_t)(both >> 16);
    }
}

// Takes out of `open` the surfaces of liquid that is fathomless, and returns whether there were any.
static bool close_lids(const Content *content, const Column *column, int section, const BlockMask *wet,
                       BlockMask *open) {
    const Chunk *above = section + 1 < column->section_count ? column->sections[section + 1].blocks : NULL;
    bool any = false;
    for (int row = 0; row < CHUNK_AREA; row++) {
        int x = row >> 4, y = row & 15;
        for (unsigned bits = wet->rows[row] & ~(y < 15 ? wet->rows[row + 1] : 0U); bits; bits &= bits - 1) {
            int z = __builtin_ctz(bits);
            if ((y == 15 && above && content->blocks[chunk_get(above, block_index(x, 0, z))].fluid) ||
                liquid_depth(content, column, x, section * CHUNK_EDGE + y, z) < LIQUID_FATHOM)
                continue;
            open->rows[row] &= (uint16_t) ~(1U << z);
            any = true;
        }
    }
    return any;
}

// The runs of `open` that hold a bit of `seeds`.
static unsigned runs_round(unsigned open, unsigned seeds) {
    unsigned up = open, down = open, found = seeds & open;
    for (int step = 1; step < CHUNK_EDGE; step *= 2) {
        found |= (found << step & up) | (found >> step & down);
        up &= up << step, down &= down >> step;
    }
    return found;
}

static void note_sides(Opening openings[FACE_COUNT], int x, int y, unsigned bits) {
    uint16_t spans[3] = {(uint16_t)(1 << x), (uint16_t)(1 << y), (uint16_t)bits};
    for (Face face = 0; face < FACE_COUNT; face++) {
        int axis = face_axis(face);
        if (!(spans[axis] >> (face & 1 ? CHUNK_EDGE - 1 : 0) & 1)) continue;
        openings[face].spans[0] |= spans[(axis + 1) % 3];
        openings[face].spans[1] |= spans[(axis + 2) % 3];
    }
}

// Takes the room that holds the row's first open block out of `open`.
static void flood(BlockMask *open, int first_row, Opening openings[FACE_COUNT]) {
    static const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    uint16_t seeds[CHUNK_AREA] = {0}; // A row waits on the stack exactly while it has any.
    uint8_t stack[CHUNK_AREA] = {(uint8_t)first_row};
    seeds[first_row] = open->rows[first_row] & (uint16_t)-open->rows[first_row];
    for (int count = 1; count;) {
        int row = stack[--count];
        unsigned found = seeds[row] == open->rows[row] ? seeds[row] : runs_round(open->rows[row], seeds[row]);
        seeds[row] = 0;
        open->rows[row] &= (uint16_t)~found;
        note_sides(openings, row >> 4, row & 15, found);
        for (int i = 0; i < 4; i++) {
            int x = (row >> 4) + STEPS[i][0], y = (row & 15) + STEPS[i][1], next = x * CHUNK_EDGE + y;
            if ((x | y) & ~15 || !(open->rows[next] & found)) continue;
            if (!seeds[next]) stack[count++] = (uint8_t)next;
            seeds[next] |= (uint16_t)(open->rows[next] & found);
        }
    }
}

Rooms rooms_of(const Content *content, const Column *column, int section) {
    const Chunk *chunk = column->sections[section].blocks;
    uint8_t *kinds = mem_alloc(chunk->palette_count, 1), some = 0, all = IS_OPEN;
    for (int i = 0; i < chunk->palette_count; i++) {
        const BlockState *block = &content->blocks[chunk->palette[i]];
        bool deep = block->fluid && content->blocks[block->fluid].model.quad_count;
        kinds[i] = block->opaque ? 0 : deep ? IS_OPEN | IS_WET : IS_OPEN;
        some |= kinds[i], all &= kinds[i];
    }
    Rooms rooms = {.known = !all || some & IS_WET};
    BlockMask open = {0}, wet = {0};
    if (rooms.known && some) unpack(chunk, kinds, &open, &wet);
    free(kinds);
    rooms.has_lid = some & IS_WET && close_lids(content, column, section, &wet, &open);
    for (int row = 0; row < CHUNK_AREA; row++)
        while (open.rows[row]) {
            Opening *openings = rooms.openings[MIN(rooms.count, MOST_ROOMS - 1)];
            flood(&open, row, openings);
            bool reaches_out = false;
            for (Face face = 0; face < FACE_COUNT; face++) reaches_out |= openings[face].spans[0] != 0;
            if (reaches_out && rooms.count < MOST_ROOMS) rooms.count++;
        }
    return rooms;
}
