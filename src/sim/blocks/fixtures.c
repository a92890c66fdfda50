// Entities that live in blocks. Each has a RefID made from its place, so the block needs no record of it, and
// one that a generator or a fill has put down gets its entity when that is first asked for.
#include <inttypes.h>
#include <stdio.h>

#include "sim/state.h"

typedef struct {
    char text[REF_MAX_BYTES];
} FixedRef;

static FixedRef ref_at(int64_t world, BlockPos at) {
    FixedRef ref;
    snprintf(ref.text, sizeof ref.text, FIXED_REF_PREFIX "%" PRId64 ":%" PRId64 ":%" PRId64 ":%" PRId64,
             world, at.x, at.y, at.z);
    return ref;
}

Entity *fixtures_make(Sim *sim, int64_t world, BlockPos at, const EntityType *type) {
    return entities_spawn(&sim->entities, type, ref_at(world, at).text, world, feet_in(at), &(Error){0});
}

const Entity *fixtures_peek(Sim *sim, int64_t world, BlockPos at) {
    Entity *entity = NULL;
    entities_find(&sim->entities, ref_at(world, at).text, &entity, &(Error){0});
    return entity;
}

// With none there, or one of another type, it makes the one that the block wants.
Entity *fixtures_find(Sim *sim, StreamedWorld *place, BlockPos at) {
    const BlockType *type = terrain_state(&place->world->terrain, at)->type;
    Entity *entity = NULL;
    if (!type || type->definition.placeholder ||
        entities_find(&sim->entities, ref_at(place->world->id, at).text, &entity, &(Error){0}) == READ_FAILED)
        return NULL;
    if (entity && entity->type == type->entity) return entity;
    if (entity && entity->type->definition.placeholder)
        return NULL; // It keeps what it holds until its mod is back.
    if (entity) loose_destroy(sim, place, entity);
    return type->entity ? fixtures_make(sim, place->world->id, at, type->entity) : NULL;
}

EntityList fixtures_in(const Sim *sim, int64_t world, Region region) {
    CellPos first = cell_of(column_of(region.min)), last = cell_of(column_of(region.max));
    EntityList found = {0};
    for (BookId cell = {world, first}; cell.cell.x <= last.x; cell.cell.x++)
        for (cell.cell.z = first.z; cell.cell.z <= last.z; cell.cell.z++) {
            EntityList all = entities_in_cell(&sim->entities, cell);
            for (size_t i = 0; i < all.count; i++)
                if (all.items[i]->fixed && region_holds(region, position_block(all.items[i]->position)))
                    array_push(&found, all.items[i]);
        }
    return found;
}

void fixtures_sweep(Sim *sim, StreamedWorld *place, Region region) {
    EntityList found = fixtures_in(sim, place->world->id, region);
    for (size_t i = 0; i < found.count; i++)
        fixtures_find(sim, place, position_block(found.items[i]->position));
    array_deinit(&found);
}
