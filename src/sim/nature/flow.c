// Water and lava on the move. voxel/rules/fluid.h says what each block becomes, and this says when.
#include "sim/state.h"
#include "voxel/rules/fluid.h"

float flow_wait(Sim *sim, const Update *update, const BlockState *block) {
    if (!block->washes_away && !block->wet) return 0;
    const Terrain *terrain = &update->place->world->terrain;
    StateId next = fluid_next(terrain, update->at);
    if (next == terrain_block(terrain, update->at)) return 0;
    StateId fluid = next == sim->content->air ? block->fluid : sim->content->blocks[next].fluid;
    return fluid ? (float)sim->content->blocks[fluid].type->flow.ticks * TICK_SECONDS : TICK_SECONDS;
}

void flow_run(Sim *sim, const Update *update, const BlockState *block) {
    const Terrain *terrain = &update->place->world->terrain;
    StateId next = fluid_next(terrain, update->at);
    if (next == terrain_block(terrain, update->at)) return;
    if (!block->replaceable && next != block->wet) edits_drop(sim, update->place, update->at, block);
    nature_change(sim, update->place, (BlockEdit){update->at, next});
}
