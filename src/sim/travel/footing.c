#include "sim/travel/footing.h"

#include "sim/bodies/bodies.h"

enum { STOREY = 24 }; // A body looks at least this far up and down by itself.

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

bool footing_find(const StreamedWorld *place, const Entity *entity, Position *at) {
    if (!terrain_column(&place->world->terrain, column_of(position_block(*at)))) return false;
    WorldShape shape = place->world->terrain.shape;
    float bottom = (float)shape.bottom, top = (float)(shape.bottom + shape.height);
    float middle = CLAMP(at->offset.y, bottom, top);
    for (int away = 0; away <= shape.height; away += STOREY)
        for (int sign = 1; sign >= (away ? -1 : 1); sign -= 2) {
            Position tried = *at;
            tried.offset.y = middle + (float)(sign * away);
            if (tried.offset.y >= bottom && tried.offset.y <= top &&
                bodies_find_footing(place, entity, &tried))
                return step_to(&place->world->terrain, at, tried), true;
        }
    return false;
}

void footing_settle(Sim *sim, Entity *entity) {
    StreamedWorld *place = entity->puppet ? worlds_find_id(sim, entity->world) : NULL;
    Puppet *puppet = place ? streamed_world_find(place, entity->puppet) : NULL;
    if (puppet && footing_find(place, entity, &puppet->body.position)) streamed_world_moved(place, puppet);
}
