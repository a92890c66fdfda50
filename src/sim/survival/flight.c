// Items that are shot. One flies until it meets something, and is then an ordinary stack, stuck or lying.
#include "sim/state.h"
#include "voxel/motion/raycast.h"

static const float KNOCK_BACK = 4, REBOUND = -0.05F, STAND_OFF = 0.05F;

Entity *flight_launch(Sim *sim, StreamedWorld *place, ItemStack stack, Position from, Vec3 velocity,
                      Flight flight) {
    Entity *entity = loose_launch(sim, place, stack, from, velocity);
    flight.stage = FLIGHT_FLYING;
    flight.heading = glms_vec3_normalize(velocity);
    streamed_world_find(place, entity->puppet)->flight = flight;
    view_send_happening(sim, place,
                        (Happening){HAPPEN_SHOOT, from, .item = stack.item, .puppet = flight.shooter}, NULL);
    return entity;
}

// A target is an index of the world's puppets.
static RayHit cast(const Sim *sim, const StreamedWorld *place, const Puppet *shot, float reach) {
    size_t count = streamed_world_count(place);
    RayTarget *targets = mem_alloc(count, sizeof *targets);
    for (size_t i = 0; i < count; i++) {
        const Puppet *puppet = streamed_world_at(place, i);
        if (puppet->still || puppet->flight.stage || puppet->id == shot->flight.shooter ||
            distance_between(shot->body.position, puppet->body.position) >
                reach + puppet->size.height + puppet->size.width)
            continue;
        const Entity *entity = entities_resident(&sim->entities, puppet->ref);
        if (entity && !entity->components.item) targets[i] = (RayTarget){puppet->body.position, puppet->size};
    }
    RayHit hit = raycast(&place->world->terrain, &(Ray){shot->body.position, shot->flight.heading, reach,
                                                        targets, .target_count = count});
    free(targets);
    return hit;
}

static void fly(Sim *sim, StreamedWorld *place, Puppet *shot, StateId item) {
    const Terrain *terrain = &place->world->terrain;
    Flight *flight = &shot->flight;
    Vec3 way = movement_fly_free(&shot->body, terrain);
    if (glms_vec3_norm(way) < 1e-5F) return;
    if (!terrain_block(terrain, position_block(position_moved(shot->body.position, way))) ||
        body_in_liquid(terrain, shot->body.position, 0)) {
        flight->stage = FLIGHT_NONE;
        return;
    }
    flight->heading = glms_vec3_normalize(way);
    RayHit hit = cast(sim, place, shot, glms_vec3_norm(way));
    if (hit.kind == HIT_BLOCK && !terrain_state(terrain, hit.block)->solid)
        hit.kind = HIT_NOTHING; // Grass, say.
    if (hit.kind != HIT_NOTHING) way = glms_vec3_scale(flight->heading, fmaxf(hit.distance - STAND_OFF, 0));
    shot->body.position = position_moved(shot->body.position, way);
    streamed_world_moved(place, shot);
    if (hit.kind == HIT_NOTHING) return;
    const Puppet *target = hit.kind == HIT_TARGET ? streamed_world_at(place, hit.target) : NULL;
    const Puppet *shooter = streamed_world_find(place, flight->shooter);
    flight->stage = target ? FLIGHT_NONE : FLIGHT_STUCK;
    flight->stuck_in = hit.block;
    shot->body.velocity = glms_vec3_scale(shot->body.velocity, REBOUND);
    view_send_happening(sim, place,
                        (Happening){HAPPEN_IMPACT, shot->body.position,
                                    target ? STATE_NONE : terrain_block(terrain, hit.block), item,
                                    .puppet = target ? target->id : 0},
                        NULL);
    const Entity *by = shooter ? entities_resident(&sim->entities, shooter->ref) : NULL;
    if (target)
        harm_deal(sim, entities_resident(&sim->entities, target->ref),
                  (Harm){flight->damage, "shot", by ? by->ref : NULL,
                         .push = glms_vec3_scale(flight->heading, KNOCK_BACK)});
}

void flight_tick(Sim *sim, StreamedWorld *place) {
    for (size_t i = 0; i < streamed_world_count(place); i++) {
        Puppet *shot = streamed_world_at(place, i);
        const Entity *entity = shot->flight.stage ? entities_resident(&sim->entities, shot->ref) : NULL;
        if (!entity || !entity->components.item) continue;
        if (shot->flight.stage == FLIGHT_FLYING) fly(sim, place, shot, entity->components.item->stack.item);
        else if (!terrain_state(&place->world->terrain, shot->flight.stuck_in)->solid)
            shot->flight.stage = FLIGHT_NONE;
    }
}
