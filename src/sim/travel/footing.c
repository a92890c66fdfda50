#include "sim/travel/footing.h"

#include "sim/bodies/bodies.h"

enum { STOREY = 3 }; // A body looks at least this far up and down by itself.

bool footing_find(const StreamedWorld *place, const Entity *entity, Position *at) {
    WorldShape shape = place->world->terrain.shape;
    float bottom = (float)shape.bottom, top = (float)(shape.bottom + shape.height);
    float middle = CLAMP(at->offset.y, bottom, top);
    for (int away = 0; away <= shape.height; away += STOREY)
        for (int sign = 1; sign >= (away ? -1 : 1); sign -= 2) {
            Position tried = *at;
            tried.offset.y = middle + (float)(sign * away);
            if (tried.offset.y >= bottom && tried.offset.y <= top &&
                bodies_find_footing(place, entity, &tried))
                return *at = tried, true;
        }
    return false;
}

void footing_settle(Sim *sim, Entity *entity) {
    StreamedWorld *place = entity->puppet ? worlds_find_id(sim, entity->world) : NULL;
    Puppet *puppet = place ? streamed_world_find(place, entity->puppet) : NULL;
    if (puppet && footing_find(place, entity, &puppet->body.position)) streamed_world_moved(place, puppet);
}
