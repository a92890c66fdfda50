// Doors and gates that walkers have opened. Each is shut again once nobody is in it.
#include "sim/bodies/state.h"

enum { LEAST_OPEN_TICKS = TICKS_PER_SECOND / 2 };
static const float ELBOW_ROOM = 0.45F;

static void swing(Sim *sim, StreamedWorld *place, BlockPos at) {
    Position middle = middle_of(at);
    EditPlan plan = plan_toggle(&place->world->terrain, &(Builder){.position = middle}, at);
    edits_carry_out(sim, place, &plan, true);
    if (plan.count)
        view_send_happening(sim, place, (Happening){HAPPEN_TOGGLE, middle, .block = plan.edits[0].state},
                            NULL);
}

static bool is_open(const StreamedWorld *place, BlockPos at) {
    const BlockState *block = terrain_state(&place->world->terrain, at);
    return block->type && block->type->toggles &&
           text_equal(block_value(block, block->type->toggles), "true");
}

void block_doors_open(const Mover *mover, BlockPos at) {
    swing(mover->sim, mover->place, at);
    if (is_open(mover->place, at))
        array_push(&mover->sim->bodies->doors, (OpenDoor){mover->place->world->id, mover->sim->age, at});
}

static bool is_in_use(const Sim *sim, const StreamedWorld *place, const OpenDoor *door) {
    Position sill = feet_in(door->at);
    return sim->age < door->opened_at + LEAST_OPEN_TICKS ||
           crowd_near(sim, place, sill, (BodySize){1, 1}, ELBOW_ROOM, NULL).count;
}

void block_doors_tick(Sim *sim) {
    Bodies *bodies = sim->bodies;
    for (size_t i = bodies->doors.count; i-- > 0;) {
        OpenDoor door = bodies->doors.items[i];
        StreamedWorld *place = worlds_find_id(sim, door.world);
        bool open = place && is_open(place, door.at);
        if (open && is_in_use(sim, place, &door)) continue;
        array_remove(&bodies->doors, i);
        if (open) swing(sim, place, door.at);
    }
}
