// Blocks that wither once what fed them is gone, as leaves do without a trunk.
#include "sim/state.h"
#include "voxel/rules/fluid.h"

enum { SPAN = 2 * DECAY_MAX_REACH + 1, VOLUME = SPAN * SPAN * SPAN };
static const float LEAST_SECONDS = 1, MOST_SECONDS = 16;

typedef struct {
    int8_t x, y, z; // From the start.
    uint8_t steps;
} Step;

// A walk through blocks that decay, corner to corner too, nearest first.
typedef struct {
    Step reached[VOLUME];
    size_t count;
} Crown;

static BlockPos step_from(BlockPos start, Step step) {
    return (BlockPos){start.x + step.x, start.y + step.y, start.z + step.z};
}

// Stops at a block of `goal`, or at one that is not loaded and so may be, and says that it did.
static bool walk(Sim *sim, const Terrain *terrain, BlockPos start, int reach, const Tag *goal, Crown *crown) {
    bool seen[SPAN][SPAN][SPAN] = {0};
    seen[DECAY_MAX_REACH][DECAY_MAX_REACH][DECAY_MAX_REACH] = true;
    crown->reached[0] = (Step){0};
    crown->count = 1;
    for (const Step *from = crown->reached; from < crown->reached + crown->count && from->steps < reach;
         from++)
        for (int i = 0; i < AROUND; i++) {
            BlockPos offset = block_around((BlockPos){from->x, from->y, from->z}, i);
            bool *mark =
                &seen[offset.x + DECAY_MAX_REACH][offset.y + DECAY_MAX_REACH][offset.z + DECAY_MAX_REACH];
            if (*mark) continue;
            *mark = true;
            sim->nature.work += goal != NULL;
            Step step = {(int8_t)offset.x, (int8_t)offset.y, (int8_t)offset.z, (uint8_t)(from->steps + 1)};
            const BlockState *block = terrain_state(terrain, step_from(start, step));
            if (block->decay) crown->reached[crown->count++] = step;
            else if (goal && (!block->type || block_has_tag(block, goal))) return true;
        }
    return false;
}

void decay_check_soon(Sim *sim, StreamedWorld *place, BlockPos at) {
    if (!terrain_state(&place->world->terrain, at)->decay) return;
    Random random = nature_random(sim, at);
    nature_schedule(sim, (Update){place, at, UPDATE_DECAY, 0},
                    glm_lerp(LEAST_SECONDS, MOST_SECONDS, random_unit(&random)));
}

void decay_note_loss(Sim *sim, StreamedWorld *place, BlockPos at, const BlockState *old) {
    const Terrain *terrain = &place->world->terrain;
    bool fed = false;
    for (int i = 0; i < AROUND && !fed; i++) {
        const Decay *decay = terrain_state(terrain, block_around(at, i))->decay;
        fed = decay && block_has_tag(old, decay->without);
    }
    if (!fed) return;
    Crown crown;
    walk(sim, terrain, at, DECAY_MAX_REACH, NULL, &crown);
    for (size_t i = 1; i < crown.count; i++) decay_check_soon(sim, place, step_from(at, crown.reached[i]));
}

void decay_run(Sim *sim, const Update *update, const BlockState *block) {
    const Decay *decay = block->decay;
    Crown crown;
    if (!decay || walk(sim, &update->place->world->terrain, update->at, decay->reach, decay->without, &crown))
        return;
    nature_change(sim, update->place, (BlockEdit){update->at, block_remains(sim->content, block)});
    for (int i = 0; i < AROUND; i++) decay_check_soon(sim, update->place, block_around(update->at, i));
    Random random = nature_random(sim, update->at);
    if (decay->drops && random_unit(&random) < decay->chance)
        loose_release(sim, update->place, (ItemStack){decay->drops, .count = 1}, middle_of(update->at));
}
