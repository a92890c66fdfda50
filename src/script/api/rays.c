// game.ray: what a line meets first.
#include "script/api.h"
#include "voxel/motion/raycast.h"

enum { MOST_REACH = 256, WORK_PER_BLOCK = 20, WORK_PER_BODY = 5 };

static int push_hit(lua_State *L, const Target *from, const Ray *ray, RayHit hit, const char *ref) {
    if (hit.kind == HIT_NOTHING) return 0;
    lua_newtable(L);
    table_set_number(L, "distance", hit.distance);
    push_position(L, from->place, position_moved(ray->origin, glms_vec3_scale(ray->direction, hit.distance)));
    lua_setfield(L, -2, "point");
    if (hit.kind == HIT_TARGET) {
        table_set_text(L, "entity", ref);
        return 1;
    }
    const Terrain *terrain = &from->place->world->terrain;
    push_block_place(L, from->place, hit.block);
    lua_setfield(L, -2, "at");
    table_set_text(L, "block", content_block_id(terrain->content, terrain_block(terrain, hit.block)));
    table_set_text(L, "face", FACE_NAMES[hit.face]);
    return 1;
}

int script_ray(lua_State *L, Script *script) {
    bool aimed = lua_isnoneornil(L, 2);
    Vec3 direction = aimed ? glms_vec3_zero() : argument_direction(L, 2);
    float reach = lua_isnoneornil(L, 3) ? PLAYER_REACH : (float)argument_number(L, 3, 0, MOST_REACH);
    bool meets_sources = lua_toboolean(L, 4);
    Target from = argument_target(L, script, 1);
    const PlayerData *player = from.entity ? from.entity->components.player : NULL;
    if (aimed && !player) script_fail(L, "expected a direction, since only a player looks anywhere");
    size_t count = streamed_world_count(from.place);
    vm_charge(L, (int64_t)(reach * WORK_PER_BLOCK) + (int64_t)count * WORK_PER_BODY);
    RayTarget *bodies = lua_newuserdatauv(L, count * sizeof *bodies, 0);
    const char **refs = lua_newuserdatauv(L, count * sizeof *refs, 0);
    Ray cast = {position_moved(from.position, vec3_of(0, player ? PLAYER_EYE_HEIGHT : 0, 0)),
                aimed ? look_direction(player->pose.yaw, player->pose.pitch) : direction,
                reach,
                bodies,
                0,
                meets_sources};
    for (size_t i = 0; i < count; i++) {
        const Puppet *puppet = streamed_world_at(from.place, i);
        const Entity *entity = entities_resident(&script->scripts->sim->entities, puppet->ref);
        if (!entity || entity == from.entity || entity->fixed) continue;
        refs[cast.target_count] = entity->ref;
        bodies[cast.target_count++] = (RayTarget){puppet->body.position, puppet->size};
    }
    RayHit hit = raycast(&from.place->world->terrain, &cast);
    return push_hit(L, &from, &cast, hit, hit.kind == HIT_TARGET ? refs[hit.target] : NULL);
}
