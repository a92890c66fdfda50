// Blocks that fall. Near a player one becomes an entity until it lands; a save holds blocks and entities as
// they were at one moment, so it is always exactly one or the other.
#include "sim/state.h"
#include "voxel/rules/fluid.h"

enum { MOST_IN_THE_AIR = 256 };
static const float GRAVITY = 24, TOP_SPEED = 36, SINKING_SPEED = 5, HANG_SECONDS = 0.05F, SIGHT = 96;

static bool is_clear(const Terrain *terrain, BlockPos at) { return terrain_state(terrain, at)->replaceable; }

float fall_wait(Sim *sim, const Update *update, const BlockState *block) {
    (void)sim;
    return block->falls && is_clear(&update->place->world->terrain, block_beside(update->at, FACE_DOWN))
               ? HANG_SECONDS
               : 0;
}

// On top of whatever has taken its place meanwhile.
static void land(Sim *sim, StreamedWorld *place, BlockPos at, StateId state) {
    const Terrain *terrain = &place->world->terrain;
    while (shape_holds(terrain->shape, at.y) && !is_clear(terrain, at)) at.y++;
    if (shape_holds(terrain->shape, at.y)) nature_change(sim, place, (BlockEdit){at, state});
    else edits_drop(sim, place, at, &sim->content->blocks[state]);
}

static bool is_watched(const Sim *sim, const StreamedWorld *place, Position position) {
    for (size_t i = 0; i < sim->players.count; i++) {
        const Player *player = sim->players.items[i];
        if (player->place == place && cell_distance(player->entity->position.cell, position.cell) <= 1 &&
            distance_between(player->entity->position, position) < SIGHT)
            return true;
    }
    return false;
}

void fall_run(Sim *sim, const Update *update, const BlockState *block) {
    StreamedWorld *place = update->place;
    const Terrain *terrain = &place->world->terrain;
    if (fall_wait(sim, update, block) == 0) return;
    BlockPos at = update->at;
    Position start = feet_in(at);
    StateId state = block->dry ? block->dry : terrain_block(terrain, at);
    nature_change(sim, place, (BlockEdit){at, block_remains(sim->content, block)});
    if (!sim->content->falling_block || sim->nature.falling >= MOST_IN_THE_AIR ||
        !is_watched(sim, place, start)) {
        for (; is_clear(terrain, block_beside(at, FACE_DOWN)); at.y--) sim->nature.work++;
        land(sim, place, at, state);
        return;
    }
    Entity *entity = entities_spawn(&sim->entities, sim->content->falling_block, NULL, place->world->id,
                                    start, &(Error){0});
    PuppetSpawner *looks = entity->components.puppet_spawner;
    looks->block = state;
    streamed_world_add(place, entity, looks->size)->still = true;
    sim->nature.falling++;
}

// It goes by whole blocks, not by their shapes, since it has to end in one. True once it has.
static bool descend(Body *body, const Terrain *terrain) {
    BlockPos at = position_block(body->position);
    float top_speed = terrain_state(terrain, at)->fluid ? SINKING_SPEED : TOP_SPEED;
    float pull = GRAVITY * terrain_gravity(terrain, body->position);
    body->velocity.y = fmaxf(body->velocity.y - pull * TICK_SECONDS, -top_speed);
    body->position.offset.y += body->velocity.y * TICK_SECONDS; // Less than a block.
    if (body->position.offset.y >= (float)at.y || is_clear(terrain, block_beside(at, FACE_DOWN)))
        return false;
    body->position.offset.y = (float)at.y;
    return true;
}

void fall_tick(Sim *sim, StreamedWorld *place) {
    const Terrain *terrain = &place->world->terrain;
    for (size_t i = 0; i < streamed_world_count(place); i++) {
        Puppet *puppet = streamed_world_at(place, i);
        Entity *entity = puppet->global ? NULL : entities_resident(&sim->entities, puppet->ref);
        if (!entity || entity->type != sim->content->falling_block || !entity->components.puppet_spawner ||
            entity->puppet != puppet->id)
            continue;
        puppet->still = true; // It must not drift as other bodies do.
        sim->nature.falling++;
        if (!terrain_has_surroundings(terrain, column_of(position_block(puppet->body.position)))) continue;
        bool down = descend(&puppet->body, terrain);
        streamed_world_moved(place, puppet);
        if (!down) continue;
        StateId state = entity->components.puppet_spawner->block;
        entities_destroy(&sim->entities, entity);
        if (state) land(sim, place, position_block(puppet->body.position), state);
    }
}
