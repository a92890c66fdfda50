// The console's `send` and `door`.
#include "sim/travel/state.h"

// Whole numbers name a block, and then it is the middle of that block that is meant.
static bool read_place(Sim *sim, Request *request, const char *path, Location *out) {
    Target target;
    if (!request_standing_place(sim, request, path, &target)) return false;
    *out = target_location(&target);
    if (!target.entity && position_equal(target.position, position_at(target.block, glms_vec3_zero())))
        out->position = feet_in(target.block);
    if (target.entity && target.entity->components.door) *out = doors_front(target.entity);
    return true;
}

static bool send(Sim *sim, Request *request, const char *const *args) {
    Target who;
    TravelDesc desc = {.errand = SENT_ERRAND};
    if (!request_target(sim, request, args[0], &who)) return false;
    if (!who.entity) return error_set(&request->error, "expected the RefID of whoever is to go, not a place");
    if (!travel_is_possible(who.entity, &request->error) || !read_place(sim, request, args[1], &desc.goal))
        return false;
    Vec3 ahead = position_delta(who.position, desc.goal.position);
    desc.goal.yaw = yaw_of(ahead);
    travel_begin(sim, who.entity, &desc);
    return true;
}

// Toward the player, if they are in its world, and squarely.
static float yaw_for_door(const Request *request, Location door) {
    if (door.world != request->origin_place->world->id) return 180;
    Vec3 toward = position_delta(door.position, request->origin);
    if (fabsf(toward.x) > fabsf(toward.z)) return toward.x > 0 ? 90 : 270;
    return toward.z < 0 ? 0 : 180;
}

static bool door(Sim *sim, Request *request, const char *const *args) {
    Location places[2] = {0};
    for (int i = 0; i < 2; i++) {
        if (!read_place(sim, request, args[i], &places[i])) return false;
        places[i].yaw = yaw_for_door(request, places[i]);
    }
    if (places[0].world == places[1].world &&
        block_equal(position_block(places[0].position), position_block(places[1].position)))
        return error_set(&request->error, "expected two different places");
    const Definition *key =
        args[2] ? registry_find(&sim->content->registries[KIND_ITEM], NULL, args[2], &request->error) : NULL;
    Entity *made[2];
    if ((args[2] && !key) || !doors_stand_pair(sim, places, key ? key->id : NULL, made, &request->error))
        return false;
    json_begin_array(&request->reply, "refs");
    for (int i = 0; i < 2; i++) json_write_string(&request->reply, NULL, made[i]->ref);
    json_end_array(&request->reply);
    return true;
}

const ConsoleCommand TRAVEL_COMMANDS[] = {
    {{"send", "REF_ID PATH", "tells an NPC to travel there and stay"}, send, USE_ALONE},
    {{"door", "PATH PATH [ITEM]",
      "stands a door at each place, each leading to the other; an item is their key"},
     door,
     USE_ALONE},
    {{0}, NULL, 0},
};
