// Waking blocks, and running their updates as far as the tick's allowance goes.
#include "sim/state.h"

static const float RETRY_SECONDS = 0.25F, SLOW_RETRY_SECONDS = 30;

static const struct {
    float (*wait)(Sim *sim, const Update *update, const BlockState *block); // NULL if waking never starts it.
    void (*run)(Sim *sim, const Update *update, const BlockState *block);
} RULES[UPDATE_KINDS] = {
    [UPDATE_FLOW] = {flow_wait, flow_run}, [UPDATE_FALL] = {fall_wait, fall_run},
    [UPDATE_DECAY] = {NULL, decay_run},    [UPDATE_SPREAD] = {spread_wait, spread_run},
    [UPDATE_GROW] = {grow_wait, grow_run},
};

Random nature_random(const Sim *sim, BlockPos at) {
    uint64_t moment = hash_point(hash_bytes(TEXT_KEY(sim->seed)), sim->age, at.y);
    return (Random){hash_point(moment, at.x, at.z)};
}

void nature_schedule(Sim *sim, Update update, float seconds) {
    update.due = sim->age + MAX(llroundf(seconds * TICKS_PER_SECOND), 1);
    if (!update_is_hurried(update.kind)) update.due -= sim->nature.overdue;
    agenda_add(&sim->nature.agenda, update);
}

void nature_change(Sim *sim, StreamedWorld *place, BlockEdit edit) {
    EditPlan plan = {0};
    plan_change(&plan, &place->world->terrain, edit);
    edits_carry_out(sim, place, &plan, true);
    sim->nature.work += (int64_t)plan.count * WORK_PER_EDIT;
}

void nature_wake(Sim *sim, StreamedWorld *place, BlockPos at) {
    const BlockState *block = terrain_state(&place->world->terrain, at);
    if (!block->type || !shape_holds(place->world->terrain.shape, at.y)) return;
    for (Update update = {place, at, 0, 0}; update.kind < UPDATE_KINDS; update.kind++) {
        float seconds = RULES[update.kind].wait ? RULES[update.kind].wait(sim, &update, block) : 0;
        if (seconds > 0) nature_schedule(sim, update, seconds);
    }
}

void nature_note_change(Sim *sim, StreamedWorld *place, BlockPos at, const BlockState *old) {
    const Terrain *terrain = &place->world->terrain;
    BlockPos above = block_beside(at, FACE_UP);
    bool spreads = terrain_state(terrain, at)->soil, carries_flow = terrain_state(terrain, above)->liquid;
    nature_wake(sim, place, at);
    for (Face side = 0; side < FACE_COUNT; side++) {
        nature_wake(sim, place, block_beside(at, side));
        // What lies under a flow decides whether it spreads.
        if (carries_flow && face_axis(side) != 1) nature_wake(sim, place, block_beside(above, side));
    }
    for (int i = 0; spreads && i < AROUND; i++) nature_wake(sim, place, block_around(at, i));
    if (old->solid) decay_note_loss(sim, place, at, old);
}

static void run(Sim *sim, const Update *update) {
    const Terrain *terrain = &update->place->world->terrain;
    bool hurried = update_is_hurried(update->kind);
    if (!terrain_has_surroundings(terrain, column_of(update->at))) {
        nature_schedule(sim, *update, hurried ? RETRY_SECONDS : SLOW_RETRY_SECONDS);
        return;
    }
    sim->nature.overdue = hurried ? 0 : sim->age - update->due;
    if (shape_holds(terrain->shape, update->at.y))
        RULES[update->kind].run(sim, update, terrain_state(terrain, update->at));
    sim->nature.overdue = 0;
}

void nature_tick(Sim *sim) {
    Nature *nature = &sim->nature;
    nature->work = MAX(nature->work - NATURE_WORK_PER_TICK, 0);
    nature->falling = 0;
    for (size_t i = 0; i < sim->worlds.count; i++) fall_tick(sim, sim->worlds.items[i]);
    for (Update update;
         nature->work < NATURE_WORK_PER_TICK && agenda_take(&nature->agenda, sim->age, &update);) {
        nature->work += WORK_PER_UPDATE;
        run(sim, &update);
    }
    random_ticks_send(sim);
}
