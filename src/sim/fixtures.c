// Entities that live in blocks. Each has a RefID made from its place, so the block needs no record of it, and
// one that a generator or a fill has put down gets its entity when that is first asked for.
#include <inttypes.h>
#include <stdio.h>

#include "sim/state.h"

// With none there, or one of another type, it makes the one that the block wants.
Entity *fixtures_find(Sim *sim, StreamedWorld *place, BlockPos at) {
    const BlockType *type = terrain_state(&place->world->terrain, at)->type;
    char ref[REF_MAX_BYTES];
    snprintf(ref, sizeof ref, FIXED_REF_PREFIX "%" PRId64 ":%" PRId64 ":%" PRId64 ":%" PRId64,
             place->world->id, at.x, at.y, at.z);
    Entity *entity = NULL;
    if (!type || type->definition.placeholder ||
        entities_find(&sim->entities, ref, &entity, &(Error){0}) == READ_FAILED)
        return NULL;
    if (entity && entity->type == type->entity) return entity;
    if (entity && entity->type->definition.placeholder)
        return NULL; // It keeps what it holds until its mod is back.
    if (entity) loose_destroy(sim, place, entity);
    if (!type->entity) return NULL;
    return entities_spawn(&sim->entities, type->entity, ref, place->world->id,
                          position_at(at, vec3_of(0.5F, 0, 0.5F)), &(Error){0});
}

void fixtures_sweep(Sim *sim, StreamedWorld *place, Region region) {
    for (size_t i = 0; i < entities_count(&sim->entities); i++) {
        const Entity *entity = entities_at(&sim->entities, i);
        BlockPos at = position_block(entity->position);
        if (entity->fixed && !entity->destroyed && entity->world == place->world->id &&
            region_holds(region, at))
            fixtures_find(sim, place, at);
    }
}
