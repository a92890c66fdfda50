// Console commands for blocks.
#include "sim/editor/editor.h"

enum { MOST_FILLED = 1 << 26 };

// Unlike region_volume, 0 for one whose top has been cut down to below its bottom.
static int64_t volume(Region region) {
    return (region.max.x - region.min.x + 1) * MAX(region.max.y - region.min.y + 1, 0) *
           (region.max.z - region.min.z + 1);
}

static bool get(Sim *sim, Request *request, const char *const *args) {
    Target target;
    if (!request_target(sim, request, args[0], &target)) return false;
    if (target.entity) {
        target_describe_entity(sim, &target, &request->reply);
        return true;
    }
    const Terrain *terrain = &target.place->world->terrain;
    Region region = {target.block, target.block};
    if (target.block.y < terrain->shape.bottom) return request_check_height(request, target.place, region);
    if (!request_load(request, target.place, region)) return false;
    Light light = terrain_light(terrain, target.block);
    request_write_path(request, &target);
    json_write_string(&request->reply, "id",
                      content_block_id(sim->content, terrain_block(terrain, target.block)));
    if (terrain_state(terrain, target.block)->type->definition.placeholder)
        json_write_bool(&request->reply, "placeholder", true);
    const Entity *entity = terrain_state(terrain, target.block)->type->entity
                               ? fixtures_find(sim, target.place, target.block)
                               : NULL;
    if (entity) json_write_string(&request->reply, "entity", entity->ref);
    json_write_integer(&request->reply, "sky", light_level(light, 0));
    json_begin_array(&request->reply, "light");
    for (int channel = 1; channel <= 3; channel++)
        json_write_integer(&request->reply, NULL, light_level(light, channel));
    json_end_array(&request->reply);
    return true;
}

static bool fill(Sim *sim, Request *request, const char *const *args) {
    StreamedWorld *place = NULL;
    Region region;
    if (!request_region(sim, request, args[0], args[1], &place, &region)) return false;
    StateId state = content_block(sim->content, NULL, args[2], &request->error);
    if (!state || !request_check_height(request, place, region)) return false;
    // Too much ground is refused first, but too many blocks need not wait for the land.
    if (!request_load(request, place, region) && !request->waiting) return false;
    request->waiting = false;
    if (volume(region) > MOST_FILLED)
        return error_set(&request->error, "that is too many blocks; the limit is %d", MOST_FILLED);
    if (!editor_fill(sim, request, place, region, state)) return false;
    json_write_integer(&request->reply, "changed", request->changed);
    return true;
}

static bool set(Sim *sim, Request *request, const char *const *args) {
    return fill(sim, request, (const char *const[]){args[0], args[0], args[1]});
}

static bool count(Sim *sim, Request *request, const char *const *args) {
    StreamedWorld *place = NULL;
    Region region;
    if (!request_region(sim, request, args[0], args[1], &place, &region) ||
        !request_load(request, place, region))
        return false;
    const Terrain *terrain = &place->world->terrain;
    Region inside = region;
    inside.min.y = MAX(region.min.y, terrain->shape.bottom);
    inside.max.y = MIN(region.max.y, terrain->shape.bottom + terrain->shape.height - 1);
    size_t states = content_state_count(sim->content, KIND_BLOCK);
    int64_t *counts = mem_alloc(states, sizeof *counts);
    counts[sim->content->air] = volume(region) - volume(inside);
    terrain_count(terrain, inside, counts);
    json_begin_object(&request->reply, "counts");
    for (StateId state = 1; state < states; state++)
        if (counts[state])
            json_write_integer(&request->reply, content_block_id(sim->content, state), counts[state]);
    json_end_object(&request->reply);
    free(counts);
    return true;
}

const ConsoleCommand BLOCK_COMMANDS[] = {
    {{"get", "PATH", "describes a block or an entity"}, get, USE_ALONE},
    {{"set", "PATH BLOCK", "changes one block"}, set, USE_ALONE},
    {{"fill", "PATH PATH BLOCK", "changes every block between two corners"}, fill, USE_ALONE},
    {{"count", "PATH PATH", "counts the blocks between two corners"}, count, USE_ALONE},
    {{0}, NULL, 0},
};
