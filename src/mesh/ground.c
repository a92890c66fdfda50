#include "mesh/ground.h"

enum { THINNEST_LAND = 3 };

typedef enum { STUFF_OTHER, STUFF_OPAQUE, STUFF_FOLIAGE, STUFF_WATER, STUFF_MIXED } Stuff;

typedef struct {
    const Content *content;
    const Column *column;
    Stuff sections[COLUMN_MAX_SECTIONS]; // What each is all of.
} Survey;

static Stuff stuff_of(const Content *content, StateId state) {
    const BlockState *block = &content->blocks[state], *fluid = &content->blocks[block->fluid];
    if (block->opaque) return STUFF_OPAQUE;
    if (block_is_foliage(block)) return STUFF_FOLIAGE;
    return block->fluid_level == FLUID_FULL && fluid->pass == PASS_TRANSLUCENT && fluid->model.quad_count
               ? STUFF_WATER
               : STUFF_OTHER;
}

static Stuff stuff_in(const Content *content, const Chunk *chunk) {
    Stuff first = stuff_of(content, chunk->palette[0]);
    for (int i = 1; i < chunk->palette_count; i++)
        if (stuff_of(content, chunk->palette[i]) != first) return STUFF_MIXED;
    return first;
}

// Of the block just under `top`.
static inline Stuff stuff_under(const Survey *survey, int x, int top, int z) {
    Stuff all = survey->sections[(top - 1) >> 4];
    const Chunk *chunk = survey->column->sections[(top - 1) >> 4].blocks;
    return all != STUFF_MIXED
               ? all
               : stuff_of(survey->content, chunk_get(chunk, block_index(x, (top - 1) & 15, z)));
}

// Where the run of that stuff under `top` ends.
static int run_bottom(const Survey *survey, int x, int top, int z, Stuff stuff) {
    while (top && stuff_under(survey, x, top, z) == stuff)
        top = survey->sections[(top - 1) >> 4] == stuff ? (top - 1) & ~15 : top - 1;
    return top;
}

static Stack layers_of(const Survey *survey, int x, int top, int z) {
    Stack stack = {0};
    for (int waterline = 0; top;) {
        Stuff stuff = stuff_under(survey, x, top, z);
        int16_t run[2] = {(int16_t)run_bottom(survey, x, top, z, stuff), (int16_t)top};
        if (stuff == STUFF_OPAQUE && (top - run[0] >= THINNEST_LAND || !run[0])) {
            memcpy(stack.land, run, sizeof run);
            stack.waterline = (int16_t)waterline;
            break;
        }
        if (stuff == STUFF_FOLIAGE && !stack.crown[1]) memcpy(stack.crown, run, sizeof run);
        if (stuff == STUFF_FOLIAGE) stack.thicket = run[0];
        waterline = stuff == STUFF_WATER ? top : 0;
        top = run[0];
    }
    return stack;
}

Ground ground_of(const Content *content, const Column *column) {
    Survey survey = {content, column, {0}};
    int top = 0;
    for (int i = 0; i < column->section_count; i++) {
        survey.sections[i] = stuff_in(content, column->sections[i].blocks);
        if (survey.sections[i] != STUFF_OTHER) top = (i + 1) * CHUNK_EDGE;
    }
    Ground ground = {.cover = top};
    for (int x = 0; x < CHUNK_EDGE; x++)
        for (int z = 0; z < CHUNK_EDGE; z++) {
            ground.stacks[x][z] = layers_of(&survey, x, top, z);
            ground.cover = MIN(ground.cover, ground.stacks[x][z].land[1]);
        }
    return ground;
}
