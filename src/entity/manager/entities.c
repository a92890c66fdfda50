// Making, finding, changing and destroying entities.
#include <inttypes.h>

#include "entity/manager/manager.h"

const char *instance_ref(const Document *instance) {
    Json given = json_get(instance->json, "ref");
    return json_exists(given) ? json_string(given) : instance->definition.name;
}

const Document *entities_instance(EntityManager *entities, const char *ref) {
    const Registry *all = &entities->content->registries[KIND_INSTANCE];
    Map *by_ref = &entities->keeper.instances;
    if (!by_ref->entries.count)
        for (size_t i = 0; i < registry_count(all); i++)
            map_insert(by_ref, TEXT_KEY(instance_ref(registry_at(all, i))))->pointer = registry_at(all, i);
    return map_get(by_ref, TEXT_KEY(ref));
}

static const EntityType *type_of_instance(const Content *content, const Document *instance) {
    Problems reported_on_loading = {0};
    const EntityType *type =
        content_read(content, KIND_ENTITY, NULL, json_get(instance->json, "base"), &reported_on_loading);
    problems_deinit(&reported_on_loading);
    return type;
}

static const EntityType *stand_in_for(EntityManager *entities, const EntityType *type) {
    MapEntry *entry = map_insert(&entities->keeper.stand_ins, TEXT_KEY(type->definition.id));
    EntityType stand_in = {.definition = type->definition};
    stand_in.definition.placeholder = true;
    if (!entry->pointer) entry->pointer = mem_copy(&stand_in, sizeof stand_in);
    return entry->pointer;
}

void manager_dress(EntityManager *entities, Entity *entity, const EntityType *type) {
    const Document *instance = entity->of_instance ? entities_instance(entities, entity->ref) : NULL;
    if (entity->of_instance)
        type = instance ? type_of_instance(entities->content, instance) : stand_in_for(entities, type);
    entity->type = type;
    components_deinit(&entity->components);
    record_read_defaults(entities->content, (Defaults){type, instance}, &entities->stack_data,
                         &entity->components);
}

bool manager_read_changes(EntityManager *entities, Entity *entity, Json components, Problems *problems) {
    // These are changes to defaults that nobody knows now, so they are kept unread.
    if (entity->type->definition.placeholder) {
        JSON_EACH(component, components) components_keep_as_it_is(&entity->components, component);
        return true;
    }
    return components_read(&entity->components, components,
                           &(ComponentReading){entities->content, &entities->stack_data, problems, false});
}

Entity *manager_add(EntityManager *entities, const EntityType *type, const char *ref, bool of_instance) {
    MapEntry *entry = map_insert(&entities->resident, TEXT_KEY(ref));
    // A destroyed one's memory is used again, so a pointer from before a script's turn still points at an
    // entity.
    if (!entry->pointer) {
        entry->pointer = mem_alloc(1, sizeof(Entity));
        residency_enter(entities, entry->pointer);
    }
    Entity *entity = entry->pointer;
    free(entity->holder);
    *entity = (Entity){.ref = entry->key,
                       .components = entity->components,
                       .fixed = text_starts_with(ref, FIXED_REF_PREFIX),
                       .of_instance = of_instance,
                       .keeping = entity->keeping};
    manager_dress(entities, entity, type);
    return entity;
}

void manager_discard(EntityManager *entities, Entity *entity) {
    entity->destroyed = true;
    wakes_file(entities, entity);
    residency_leave(entities, entity);
    components_deinit(&entity->components);
    map_remove(&entities->resident, TEXT_KEY(entity->ref));
    free(entity->holder);
    free(entity);
}

void manager_forget_content(EntityManager *entities) {
    map_deinit(&entities->keeper.instances);
    map_deinit_freeing(&entities->keeper.stand_ins);
    defaults_cache_deinit(&entities->defaults);
}

void entities_deinit(EntityManager *entities) {
    Keeper *keeper = &entities->keeper;
    while (entities_count(entities))
        manager_discard(entities, entities_at(entities, entities_count(entities) - 1));
    manager_forget_content(entities);
    wakes_rewind(entities);
    map_deinit(&entities->resident);
    map_deinit(&entities->stack_data);
    map_deinit(&keeper->crowds);
    map_deinit(&keeper->keeping_cells);
    array_deinit(&entities->stirred);
    array_deinit(&keeper->unsaved);
    array_deinit(&keeper->heap);
}

Entity *entities_resident(const EntityManager *entities, const char *ref) {
    Entity *entity = map_get(&entities->resident, TEXT_KEY(ref));
    return entity && !entity->destroyed ? entity : NULL;
}

ReadResult entities_find(EntityManager *entities, const char *ref, Entity **out, Error *err) {
    ReadResult result = rows_load(entities, ref, out, err);
    if (*out) entities_refer(entities, *out);
    return result;
}

static bool is_free(EntityManager *entities, const char *ref, Error *err) {
    Entity *other = NULL;
    ReadResult result = rows_load(entities, ref, &other, err);
    if (other) error_set(err, "there is already an entity with the RefID \"%s\"", ref);
    return result == READ_ABSENT;
}

static Entity *begin_life(EntityManager *entities, Entity *entity, Location at) {
    entity->world = at.world;
    entity->position = at.position;
    entity->yaw = at.yaw;
    entity->newborn = true;
    entities_set_wake(entities, entity, MAX(*entities->age, 1));
    entities_touch(entities, entity);
    return entity;
}

Entity *entities_spawn(EntityManager *entities, const EntityType *type, const char *ref, int64_t world,
                       Position at, Error *err) {
    if (ref && !is_free(entities, ref, err)) return NULL;
    char *made = ref ? NULL : text_format("%s:%" PRId64, type->definition.name, ++entities->refs_made);
    Entity *entity = manager_add(entities, type, ref ? ref : made, false);
    free(made);
    return begin_life(entities, entity, (Location){world, at, 0});
}

Entity *entities_spawn_instance(EntityManager *entities, const Document *instance, Location at, Error *err) {
    const char *ref = instance_ref(instance);
    if (!is_free(entities, ref, err)) return NULL;
    const EntityType *type = type_of_instance(entities->content, instance);
    return begin_life(entities, manager_add(entities, type, ref, true), at);
}

void manager_stir(EntityManager *entities, Entity *entity) {
    residency_file(entities, entity);
    if (!entity->keeping.stirred) array_push(&entities->stirred, entity);
    entity->keeping.stirred = true;
}

Entity *entities_take_stirred(EntityManager *entities) {
    size_t *next = &entities->keeper.next_stirred;
    EntityList *stirred = &entities->stirred;
    Entity *entity = *next < stirred->count ? stirred->items[(*next)++] : NULL;
    if (entity) entity->keeping.stirred = false;
    if (*next && *next * 2 >= stirred->count) {
        stirred->count -= *next;
        memmove(stirred->items, stirred->items + *next, stirred->count * sizeof(Entity *));
        *next = 0;
    }
    return entity;
}

void entities_touch(EntityManager *entities, Entity *entity) {
    rows_mark_unsaved(entities, entity);
    entities_refer(entities, entity);
    manager_stir(entities, entity);
}

void entities_drift(EntityManager *entities, Entity *entity) {
    entity->keeping.drifted = true;
    manager_stir(entities, entity);
}

void entities_destroy(EntityManager *entities, Entity *entity) {
    entity->destroyed = true;
    wakes_file(entities, entity);
    entities_touch(entities, entity);
}

// The colon is left out, so that these never meet the RefIDs that the game makes.
bool entities_check_ref(const char *ref, Error *err) {
    size_t size = strspn(ref, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.");
    return (size && !ref[size] && size <= REF_MAX_BYTES && !text_equal(ref, "player")) ||
           error_set(err, "expected a RefID of 1 to %d letters, digits, _, - and ., other than \"player\"",
                     REF_MAX_BYTES);
}
