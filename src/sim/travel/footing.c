// A body's own search for footing, widened to any height.
#include "sim/travel/footing.h"

#include "sim/bodies/bodies.h"

static const float STOREY = 3;

static bool is_at_edge(const Terrain *terrain, Position at) {
    for (Face face = 0; face < FACE_COUNT; face++)
        if (!terrain_column(terrain, column_of(block_beside(position_block(at), face)))) return true;
    return false;
}

// What is not loaded counts as solid, but is no wall to step back from.
static void step_to(const Terrain *terrain, Position *at, Position footing) {
    BlockPos from = position_block(*at), to = position_block(footing);
    if (from.x == to.x && from.z == to.z && is_at_edge(terrain, *at)) at->offset.y = footing.offset.y;
    else *at = footing;
}

// Up out of whatever it is buried in, or else down through the air, so that it does not end in a cave.
static float open_height(const Terrain *terrain, Position at) {
    BlockPos block = position_block(at);
    int64_t bottom = terrain->shape.bottom;
    block.y = CLAMP(block.y, bottom, bottom + terrain->shape.height);
    while (terrain_state(terrain, block)->solid) block.y++;
    while (block.y > bottom &&
           terrain_block(terrain, block_beside(block, FACE_DOWN)) == terrain->content->air)
        block.y--;
    return (float)block.y;
}

bool footing_find(const StreamedWorld *place, const Entity *entity, Position *at) {
    const Terrain *terrain = &place->world->terrain;
    if (!terrain_column(terrain, column_of(position_block(*at)))) return false;
    Position near = *at, open = *at;
    bool found = bodies_find_footing(place, entity, &near);
    if (!found || fabsf(near.offset.y - at->offset.y) > STOREY) {
        open.offset.y = open_height(terrain, *at);
        if (bodies_find_footing(place, entity, &open)) {
            near = open;
            found = true;
        }
    }
    if (found) step_to(terrain, at, near);
    return found;
}

void footing_settle(Sim *sim, Entity *entity) {
    StreamedWorld *place = entity->puppet ? worlds_find_id(sim, entity->world) : NULL;
    Puppet *puppet = place ? streamed_world_find(place, entity->puppet) : NULL;
    if (puppet && footing_find(place, entity, &puppet->body.position)) streamed_world_moved(place, puppet);
}
