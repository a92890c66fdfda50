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

Puppet *streamed_world_add(StreamedWorld *streamed, Entity *entity, BodySize size) {
    entity->puppet = ++streamed->last_id;
    Puppet puppet = {.id = entity->puppet,
                     .revision = 1,
                     .ref = mem_copy_text(entity->ref),
                     .body.position = entity->position,
                     .size = size,
                     .still = entity->type->definition.placeholder || entity->fixed};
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
    puppet->still = entity && (entity->type->definition.placeholder || entity->fixed);
    puppet->revision++;
}

static bool is_loaded(const StreamedWorld *streamed, Position position) {
    const WorldCell *cell = streamer_cell(&streamed->world->streamer, position.cell);
    return cell && cell->in_range &&
           cell->present & column_bit(column_in_cell(column_of(position_block(position))));
}

// What lives in a block needs a puppet only to show its label.
static const PuppetSpawner *spawner_of(const Entity *entity) {
    static const PuppetSpawner CRATE = {.size = {0.7F, 0.7F}};
    if (entity->fixed) return entity->components.label ? &CRATE : NULL;
    return entity->type->definition.placeholder ? &CRATE : entity->components.puppet_spawner;
}

void streamed_world_populate(StreamedWorld *streamed) {
    for (size_t i = streamed_world_count(streamed); i-- > 0;) {
        Puppet *puppet = streamed_world_at(streamed, i);
        if (!puppet->global && (!owner(streamed, puppet) || !is_loaded(streamed, puppet->body.position)))
            streamed_world_remove(streamed, puppet);
    }
    for (size_t i = 0; i < entities_count(streamed->entities); i++) {
        Entity *entity = entities_at(streamed->entities, i);
        const PuppetSpawner *spawner = spawner_of(entity);
        if (spawner && !entity->puppet && !entity->destroyed && !entity->components.player &&
            entity->world == streamed->world->id && is_loaded(streamed, entity->position))
            streamed_world_add(streamed, entity, spawner->size);
    }
}

void streamed_world_tick(StreamedWorld *streamed) {
    for (size_t i = 0; i < streamed_world_count(streamed); i++) {
        Puppet *puppet = streamed_world_at(streamed, i);
        if (puppet->global || puppet->still || puppet->flight.stage) continue;
        movement_drift(&puppet->body, &streamed->world->terrain, &(MoveRules){.size = puppet->size});
        streamed_world_moved(streamed, puppet);
    }
}
