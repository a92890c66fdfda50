// Turf that spreads and is smothered, and plants that grow.
#include "sim/state.h"
#include "voxel/rules/fluid.h"
#include "worldgen/features.h"

enum { SPREAD_LIGHT = 6 };
static const float SPREAD_SECONDS = 40;

// From half of that to one and a half times.
static float about(const Sim *sim, BlockPos at, float seconds) {
    Random random = nature_random(sim, at);
    return seconds * (0.5F + random_unit(&random));
}

static int brightness(const Terrain *terrain, BlockPos at) {
    Light light = terrain_light(terrain, at);
    int most = 0;
    for (int channel = 0; channel < 4; channel++) most = MAX(most, light_level(light, channel));
    return most;
}

static bool is_covered(const Terrain *terrain, BlockPos at) {
    const BlockState *above = terrain_state(terrain, block_beside(at, FACE_UP));
    return above->opaque || above->shutters & face_bit(FACE_DOWN) || above->fluid_level == FLUID_FULL;
}

// What spreading or smothering makes of the block, or STATE_NONE.
static StateId turf_next(const Terrain *terrain, BlockPos at, const BlockState *block) {
    if (!block->soil && !block->is_soil) return STATE_NONE;
    if (is_covered(terrain, at)) return block->soil;
    if (!block->is_soil || brightness(terrain, block_beside(at, FACE_UP)) < SPREAD_LIGHT) return STATE_NONE;
    for (int i = 0; i < AROUND; i++) {
        const BlockState *beside = terrain_state(terrain, block_around(at, i));
        if (beside->soil == block->id && beside != block && !is_covered(terrain, block_around(at, i)))
            return beside->id;
    }
    return STATE_NONE;
}

float spread_wait(Sim *sim, const Update *update, const BlockState *block) {
    return turf_next(&update->place->world->terrain, update->at, block)
               ? about(sim, update->at, SPREAD_SECONDS)
               : 0;
}

void spread_run(Sim *sim, const Update *update, const BlockState *block) {
    StateId next = turf_next(&update->place->world->terrain, update->at, block);
    if (next) nature_change(sim, update->place, (BlockEdit){update->at, next});
}

float grow_wait(Sim *sim, const Update *update, const BlockState *block) {
    const Growth *growth = block->growth;
    if (!growth) return 0;
    const BlockState *below =
        terrain_state(&update->place->world->terrain, block_beside(update->at, FACE_DOWN));
    return !growth->on || block_has_tag(below, growth->on) ? about(sim, update->at, growth->seconds) : 0;
}

static BlockPos place_of(BlockPos foot, const FeatureBlock *block) {
    return (BlockPos){foot.x + block->x, foot.y + block->y, foot.z + block->z};
}

static bool yields(const Terrain *terrain, BlockPos at, BlockPos foot, const BlockState *newcomer) {
    const BlockState *there = terrain_state(terrain, at);
    return block_equal(at, foot) || (there->washes_away && !there->fluid) ||
           (there->decay && !newcomer->decay);
}

// Its trunk must fit. Leaves, roots and whatever hangs from it make do with the room that there is.
static bool has_room(const Terrain *terrain, BlockPos foot, const FeatureBlocks *blocks) {
    for (size_t i = 0; i < blocks->count; i++) {
        BlockPos at = place_of(foot, &blocks->items[i]);
        const BlockState *block = &terrain->content->blocks[blocks->items[i].state];
        if (!shape_holds(terrain->shape, at.y) || !terrain_has_surroundings(terrain, column_of(at)))
            return false;
        if (block->solid && !block->decay && at.y > foot.y && !yields(terrain, at, foot, block)) return false;
    }
    return true;
}

static bool raise_feature(Sim *sim, const Update *update, const Document *feature) {
    const Terrain *terrain = &update->place->world->terrain;
    FeatureBlocks blocks = feature_blocks(sim->content, feature, nature_random(sim, update->at).state);
    bool fits = has_room(terrain, update->at, &blocks);
    sim->nature.work += (int64_t)blocks.count * WORK_PER_UPDATE;
    if (fits) nature_change(sim, update->place, (BlockEdit){update->at, sim->content->air});
    for (size_t i = 0; fits && i < blocks.count; i++) {
        BlockEdit edit = {place_of(update->at, &blocks.items[i]), blocks.items[i].state};
        if (yields(terrain, edit.at, update->at, &sim->content->blocks[edit.state]))
            nature_change(sim, update->place, edit);
    }
    array_deinit(&blocks);
    return fits;
}

static bool grow(Sim *sim, const Update *update, const BlockState *block) {
    const Terrain *terrain = &update->place->world->terrain;
    const Growth *growth = block->growth;
    if (MAX(brightness(terrain, update->at), brightness(terrain, block_beside(update->at, FACE_UP))) <
        growth->light)
        return false;
    if (!growth->into) return raise_feature(sim, update, growth->feature);
    const BlockState *grown = &sim->content->blocks[growth->into];
    nature_change(sim, update->place, (BlockEdit){update->at, block_soaked(sim->content, grown, block)});
    return true;
}

void grow_run(Sim *sim, const Update *update, const BlockState *block) {
    float seconds = grow_wait(sim, update, block);
    if (seconds == 0 || grow(sim, update, block)) return;
    sim->nature.overdue = 0; // Earlier tries would have failed too.
    nature_schedule(sim, *update, seconds);
}

bool grow_now(Sim *sim, StreamedWorld *place, BlockPos at) {
    Update update = {place, at, UPDATE_GROW, sim->age};
    const BlockState *block = terrain_state(&place->world->terrain, at);
    return grow_wait(sim, &update, block) > 0 && grow(sim, &update, block);
}
