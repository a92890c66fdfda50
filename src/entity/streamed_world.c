#include "entity/streamed_world.h"

static void adopt(void *user, WorldCell *cell) {
    StreamedWorld *streamed = user;
    entities_adopt(streamed->entities, &cell->entities);
    notes_adopt(streamed->notes, (BookId){streamed->world->id, cell->at}, &cell->notes);
    entity_rows_deinit(&cell->entities);
    note_rows_deinit(&cell->notes);
}

StreamedWorld *streamed_world_create(const WorldDesc *desc, EntityManager *entities, Notes *notes,
                                     Error *err) {
    StreamedWorld *streamed =
        mem_copy(&(StreamedWorld){.entities = entities, .notes = notes}, sizeof *streamed);
    WorldDesc hooked = *desc;
    hooked.hooks = (StreamerHooks){adopt, streamed};
    if ((streamed->world = world_create(&hooked, err))) return streamed;
    free(streamed);
    return NULL;
}

void streamed_world_destroy(StreamedWorld *streamed) {
    while (streamed_world_count(streamed)) streamed_world_remove(streamed, streamed_world_at(streamed, 0));
    map_deinit(&streamed->puppets);
    world_destroy(streamed->world);
    free(streamed);
}

Puppet *streamed_world_find(const StreamedWorld *streamed, uint32_t id) {
    return map_get(&streamed->puppets, VALUE_KEY(id));
}

static bool stays_still(const Entity *entity) {
    return entity->type->definition.placeholder || entity->fixed || entity->components.door;
}

Puppet *streamed_world_add(StreamedWorld *streamed, Entity *entity, BodySize size) {
    entity->puppet = ++streamed->last_id;
    Puppet puppet = {.id = entity->puppet,
                     .revision = 1,
                     .ref = mem_copy_text(entity->ref),
                     .body.position = entity->position,
                     .size = size,
                     .still = stays_still(entity)};
    return map_insert(&streamed->puppets, VALUE_KEY(puppet.id))->pointer = mem_copy(&puppet, sizeof puppet);
}

// NULL once that entity is destroyed, even if another has taken its RefID.
static Entity *owner(const StreamedWorld *streamed, const Puppet *puppet) {
    Entity *entity = entities_resident(streamed->entities, puppet->ref);
    return entity && entity->puppet == puppet->id && entity->world == streamed->world->id ? entity : NULL;
}

void streamed_world_remove(StreamedWorld *streamed, Puppet *puppet) {
    Entity *entity = owner(streamed, puppet);
    if (entity) entity->puppet = 0;
    map_remove(&streamed->puppets, VALUE_KEY(puppet->id));
    free(puppet->motion);
    free(puppet->ref);
    free(puppet);
}

void streamed_world_moved(StreamedWorld *streamed, Puppet *puppet) {
    Entity *entity = owner(streamed, puppet);
    if (!entity || position_equal(entity->position, puppet->body.position)) return;
    entity->position = puppet->body.position;
    entities_touch(streamed->entities, entity);
    puppet->revision++;
}

void streamed_world_refresh(StreamedWorld *streamed, Puppet *puppet) {
    const Entity *entity = owner(streamed, puppet);
    if (entity && !puppet->global && entity->components.puppet_spawner)
        puppet->size = entity->components.puppet_spawner->size;
    puppet->still = entity && stays_still(entity);
    puppet->revision++;
}
