#include "voxel/light.h"

enum { WINDOW_EDGE = 3 * CHUNK_EDGE, EVERY_BYTE = 0x01010101 };
static const uint32_t TOP_BITS = 0x80808080U;

// A block of the window: x and z from its corner, y from the bottom of the world.
typedef struct {
    int8_t x, z;
    int16_t y;
} Spot;

typedef struct {
    Spot spot;
    uint32_t lost; // The levels that it had in the channels that were cleared.
} Loss;

typedef struct {
    LightWindow *window;
    const BlockState *blocks;
    int height;
    ARRAY(Spot) bright; // May have light to give to a neighbour.
    ARRAY(Loss) dark;
} Flood;

// Levels here are as light_widen gives them, and each of these works on all four channels at once. With a
// byte's top bit set, subtracting borrows nothing from the next byte, and that bit says which was larger.
static Light narrow(uint32_t levels) { return (Light)(levels | levels >> 12); }
static uint32_t at_least(uint32_t a, uint32_t b) { // 15 in each channel where a >= b, and 0 in the rest.
    return (((a | TOP_BITS) - b) >> 7 & EVERY_BYTE) * 0x0F;
}
static uint32_t minus(uint32_t a, uint32_t b) { return ((a | TOP_BITS) - b) & at_least(a, b); }
static uint32_t brightest(uint32_t a, uint32_t b) { return b + minus(a, b); }

// What is left of light after one step into a block of that opacity.
static uint32_t passed(uint32_t levels, uint32_t opacity, bool falling) {
    uint32_t dimmed = minus(levels, MAX(opacity, 1) * EVERY_BYTE);
    return falling && opacity == 0 && (levels & 0xFF) == LIGHT_MAX ? dimmed | LIGHT_MAX : dimmed;
}

// What is left of light that travels toward `way` and enters the block.
static inline uint32_t entered(uint32_t levels, const BlockState *block, Face way) {
    if (block->shutters & face_bit(face_opposite(way))) return 0;
    return minus(passed(levels, block->opacity, way == FACE_DOWN), light_widen(block->filter));
}

static int spot_index(Spot spot) { return block_index(spot.x & 15, spot.y & 15, spot.z & 15); }
static Column **spot_column(const Flood *flood, Spot spot) {
    return &flood->window->columns[(spot.x >> 4) * 3 + (spot.z >> 4)];
}

static inline Spot spot_beside(Spot spot, Face face) {
    return (Spot){(int8_t)(spot.x + face_step(face, 0)), (int8_t)(spot.z + face_step(face, 2)),
                  (int16_t)(spot.y + face_step(face, 1))};
}

static inline const Section *section_at(const Flood *flood, Spot spot) {
    if ((unsigned)spot.x >= WINDOW_EDGE || (unsigned)spot.z >= WINDOW_EDGE ||
        (unsigned)spot.y >= (unsigned)flood->height)
        return NULL;
    const Column *column = *spot_column(flood, spot);
    return column ? &column->sections[spot.y >> 4] : NULL;
}

static inline uint32_t levels_at(const Section *section, Spot spot) {
    return light_widen(section_light(section, spot_index(spot)));
}

static inline const BlockState *block_at(const Flood *flood, const Section *section, Spot spot) {
    return &flood->blocks[chunk_get(section->blocks, spot_index(spot))];
}

// The light that a block has without help from any neighbour.
static uint32_t own_levels(const Flood *flood, const BlockState *block, Spot spot) {
    return light_widen(block->emission) |
           (spot.y == flood->height - 1 ? entered(LIGHT_MAX, block, FACE_DOWN) : 0);
}

static void store(Flood *flood, Spot spot, uint32_t levels) {
    Column *column = column_unshare(spot_column(flood, spot));
    section_write_light(&column->sections[spot.y >> 4])[spot_index(spot)] = narrow(levels);
    if (!flood->window->changes) return;
    ChunkPos chunk = {column->at.x, column->shape.bottom / CHUNK_EDGE + (spot.y >> 4), column->at.z};
    mask_set(change_log_mask(flood->window->changes, chunk), spot_index(spot));
}

__attribute__((always_inline)) static inline void offer(Flood *flood, uint32_t levels, Spot to, Face way) {
    const Section *section = section_at(flood, to);
    if (!section) return;
    uint32_t current = levels_at(section, to);
    // Most offers end here, without reading the block.
    if (!minus(passed(levels, 0, way == FACE_DOWN), current)) return;
    uint32_t raised = brightest(entered(levels, block_at(flood, section, to), way), current);
    if (raised == current) return;
    store(flood, to, raised);
    array_push(&flood->bright, to);
}

static Flood flood_begin(LightWindow *window) {
    return (Flood){.window = window,
                   .blocks = window->content->blocks,
                   .height = window->columns[WINDOW_MIDDLE]->shape.height};
}

static void flood_finish(Flood *flood) {
    for (size_t i = 0; i < flood->bright.count; i++) {
        Spot spot = flood->bright.items[i];
        const Section *section = section_at(flood, spot);
        uint32_t levels = section ? levels_at(section, spot) : 0;
        FaceSet shut = levels ? block_at(flood, section, spot)->shutters : EVERY_FACE;
#pragma GCC unroll 6 // So that each face's steps are constants.
        for (Face face = 0; face < FACE_COUNT; face++)
            if (!(shut & face_bit(face))) offer(flood, levels, spot_beside(spot, face), face);
    }
    array_deinit(&flood->bright);
    array_deinit(&flood->dark);
}

// Clears the channels of `to` that could have come from the light that was lost beside it. The shutters
// there may be new, so they are not counted; what is cleared needlessly flows back.
static inline void withdraw(Flood *flood, uint32_t lost, Spot to, Face way) {
    const Section *section = section_at(flood, to);
    uint32_t current = section ? levels_at(section, to) : 0;
    if (!current) return;
    const BlockState *block = block_at(flood, section, to);
    uint32_t own = own_levels(flood, block, to);
    uint32_t cleared = at_least(entered(lost, block, way), current) & ~at_least(own, current);
    uint32_t left = brightest(current & ~cleared, own);
    if (cleared) {
        store(flood, to, left);
        array_push(&flood->dark, (Loss){to, current & cleared});
    }
    if (left & at_least(lost, EVERY_BYTE)) array_push(&flood->bright, to); // It has some of what was lost.
}

void light_update(LightWindow *window, BlockPos changed) {
    Flood flood = flood_begin(window);
    Spot spot = {(int8_t)(CHUNK_EDGE + (changed.x & 15)), (int8_t)(CHUNK_EDGE + (changed.z & 15)),
                 (int16_t)(changed.y - window->columns[WINDOW_MIDDLE]->shape.bottom)};
    const Section *section = section_at(&flood, spot);
    if (!section) return;
    array_push(&flood.dark, (Loss){spot, levels_at(section, spot)});
    array_push(&flood.bright, spot);
    for (Face face = 0; face < FACE_COUNT; face++) array_push(&flood.bright, spot_beside(spot, face));
    store(&flood, spot, own_levels(&flood, block_at(&flood, section, spot), spot));
    for (size_t i = 0; i < flood.dark.count; i++) {
        Loss loss = flood.dark.items[i];
#pragma GCC unroll 6
        for (Face face = 0; face < FACE_COUNT; face++)
            withdraw(&flood, loss.lost, spot_beside(loss.spot, face), face);
    }
    flood_finish(&flood);
}

static void stitch_pair(Flood *flood, Spot inner, Face side) {
    Spot outer = spot_beside(inner, side);
    const Section *in = section_at(flood, inner), *out = section_at(flood, outer);
    if (block_at(flood, in, inner)->shutters & face_bit(side) ||
        block_at(flood, out, outer)->shutters & face_bit(face_opposite(side)))
        return;
    uint32_t inside = levels_at(in, inner), outside = levels_at(out, outer);
    offer(flood, inside, outer, side);
    offer(flood, outside, inner, face_opposite(side));
}

static void stitch_section(Flood *flood, Face side, int section) {
    int8_t edge = face_sign(side) > 0 ? 2 * CHUNK_EDGE - 1 : CHUNK_EDGE;
    bool along_z = face_axis(side) == 0;
    int16_t bottom = (int16_t)(section * CHUNK_EDGE);
    Spot first = along_z ? (Spot){edge, CHUNK_EDGE, bottom} : (Spot){CHUNK_EDGE, edge, bottom};
    const Section *in = section_at(flood, first), *out = section_at(flood, spot_beside(first, side));
    if (!in || !out || (!in->grid && !out->grid && in->uniform == out->uniform)) return;
    int across = spot_index(spot_beside(first, side)) - spot_index(first);
    for (int i = 0; i < CHUNK_AREA; i++) {
        Spot inner = {(int8_t)(first.x + (along_z ? 0 : i & 15)), (int8_t)(first.z + (along_z ? i & 15 : 0)),
                      (int16_t)(bottom + (i >> 4))};
        if (section_light(in, spot_index(inner)) == section_light(out, spot_index(inner) + across)) continue;
        stitch_pair(flood, inner, side);
        // That may have swapped either column for a copy.
        in = section_at(flood, first);
        out = section_at(flood, spot_beside(first, side));
    }
}

void light_stitch(LightWindow *window) {
    static const Face SIDES[] = {FACE_WEST, FACE_EAST, FACE_NORTH, FACE_SOUTH};
    Flood flood = flood_begin(window);
    for (size_t i = 0; i < COUNT_OF(SIDES); i++)
        for (int section = 0; section < flood.height / CHUNK_EDGE; section++)
            stitch_section(&flood, SIDES[i], section);
    flood_finish(&flood);
    for (int i = 0; i < WINDOW_COLUMNS; i++)
        if (window->columns[i]) column_pack_light(window->columns[i]);
}

// The sky light that falls straight down each x and z of a column, as far as it has got.
typedef struct {
    uint8_t levels[CHUNK_AREA];
    bool all_full, all_dark;
} Sunbeams;

static void pour_section(Flood *flood, Section *section, Sunbeams *sun) {
    Light *light = section_write_light(section);
    StateId states[CHUNK_VOLUME];
    chunk_get_run(section->blocks, 0, CHUNK_VOLUME, states);
    sun->all_full = sun->all_dark = true;
    for (int beam = 0; beam < CHUNK_AREA; beam++) {
        int level = sun->levels[beam];
        for (int y = CHUNK_EDGE - 1; y >= 0; y--) {
            int index = block_index(beam >> 4, y, beam & 15);
            const BlockState *block = &flood->blocks[states[index]];
            if (block->shutters & face_bit(FACE_UP)) level = 0;
            if (level && (block->opacity || level < LIGHT_MAX))
                level = MAX(level - MAX(block->opacity, 1), 0);
            light[index] = (Light)(level | block->emission);
            if (block->shutters & face_bit(FACE_DOWN)) level = 0;
        }
        sun->levels[beam] = (uint8_t)level;
        sun->all_full &= level == LIGHT_MAX;
        sun->all_dark &= level == 0;
    }
}

// Falling light is settled by the pouring; what is left is to spread it sideways, and lamps' in every way.
static void seed_section(Flood *flood, const Light *light, int section) {
    for (int index = 0; index < CHUNK_VOLUME; index++) {
        int x = index >> 8, z = index & 15, level = light[index];
        if (level < 2) continue;
        bool gives = level > LIGHT_MAX || (x > 0 && (light[index - 256] & 15) + 1 < level) ||
                     (x < 15 && (light[index + 256] & 15) + 1 < level) ||
                     (z > 0 && (light[index - 1] & 15) + 1 < level) ||
                     (z < 15 && (light[index + 1] & 15) + 1 < level);
        Spot spot = {(int8_t)(CHUNK_EDGE + x), (int8_t)(CHUNK_EDGE + z),
                     (int16_t)(section * CHUNK_EDGE + (index >> 4 & 15))};
        if (gives) array_push(&flood->bright, spot);
    }
}

void light_column(const Content *content, Column **column) {
    Column *own = column_unshare(column);
    LightWindow window = {.content = content, .columns[WINDOW_MIDDLE] = own};
    Flood flood = flood_begin(&window);
    Sunbeams sun = {.all_full = true};
    memset(sun.levels, LIGHT_MAX, sizeof sun.levels);
    for (int i = own->section_count - 1; i >= 0; i--) {
        Section *section = &own->sections[i];
        bool shines = false, dims = false;
        for (int p = 0; p < section->blocks->palette_count; p++) {
            const BlockState *block = &content->blocks[section->blocks->palette[p]];
            shines |= block->emission != 0;
            dims |= block->opacity || block->shutters;
        }
        bool daylit = sun.all_full && !dims;
        section_fill_light(section, daylit ? LIGHT_SKY : 0);
        if (!shines && (daylit || sun.all_dark)) continue;
        pour_section(&flood, section, &sun);
        seed_section(&flood, section_write_light(section), i);
    }
    flood_finish(&flood);
    column_pack_light(own);
}
