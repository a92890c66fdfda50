#include "entity/entities.h"

#include <inttypes.h>

#include "core/json/fields.h"

typedef struct {
    float offset[3];
    Json cell, components;
} Record;

static const Field RECORD_FIELDS[] = {
    {FIELD(Record, cell, FIELD_LIST), .required = true},
    {FIELD(Record, offset, FIELD_FLOAT), .min = -2 * ALTITUDE_LIMIT, .max = 2 * ALTITUDE_LIMIT, .count = 3,
     .required = true},
    {FIELD(Record, components, FIELD_OBJECT)},
    {0},
};

static void discard(EntityManager *entities, Entity *entity) {
    components_deinit(&entity->components);
    map_remove(&entities->resident, TEXT_KEY(entity->ref));
    free(entity);
}

void entities_deinit(EntityManager *entities) {
    while (entities_count(entities)) discard(entities, entities_at(entities, entities_count(entities) - 1));
    map_deinit(&entities->resident);
}

// With its type's defaults.
static Entity *add(EntityManager *entities, const EntityType *type, const char *ref, int64_t world) {
    Entity *tombstone = map_get(&entities->resident, TEXT_KEY(ref));
    if (tombstone) discard(entities, tombstone);
    MapEntry *entry = map_insert(&entities->resident, TEXT_KEY(ref));
    Entity *entity = entry->pointer = mem_alloc(1, sizeof *entity);
    *entity = (Entity){.ref = entry->key, .type = type, .world = world};
    Problems reported_on_loading = {0};
    components_read(&entity->components, entities->content, type->definition.mod, type->components,
                    &reported_on_loading);
    problems_deinit(&reported_on_loading);
    return entity;
}

static bool read_record(const EntityManager *entities, Entity *entity, Json json, Problems *problems) {
    Record record = {0};
    if (!fields_read(json, RECORD_FIELDS, &record, problems)) return false;
    double x = json_number(json_first(record.cell)), z = json_number(json_next(json_first(record.cell)));
    if (fmax(fabs(x), fabs(z)) * CELL_EDGE > (double)WORLD_LIMIT)
        return json_report(record.cell, problems, PROBLEM_ERROR, "out of range");
    entity->position = position_moved((Position){.cell = {(int64_t)x, (int64_t)z}},
                                      vec3_of(record.offset[0], record.offset[1], record.offset[2]));
    return components_read(&entity->components, entities->content, NULL, record.components, problems);
}

static Entity *load(EntityManager *entities, const EntityRow *row, Error *err) {
    const EntityType *type = registry_find(&entities->content->registries[KIND_ENTITY], NULL, row->base, err);
    JsonDocument *document = type ? json_parse("its record", TEXT_KEY(row->data), err) : NULL;
    Entity *entity = document ? add(entities, type, row->ref, row->world) : NULL;
    Problems problems = {0};
    if (entity && !read_record(entities, entity, json_root(document), &problems)) {
        *err = problems.last_error;
        discard(entities, entity);
        entity = NULL;
    }
    if (!entity)
        error_set(err, "%s: %s is kept in the file but cannot be loaded: %s", save_path(entities->save),
                  row->ref, err->message);
    problems_deinit(&problems);
    json_destroy(document);
    return entity;
}

Entity *entities_resident(const EntityManager *entities, const char *ref) {
    Entity *entity = map_get(&entities->resident, TEXT_KEY(ref));
    return entity && !entity->destroyed ? entity : NULL;
}

ReadResult entities_find(EntityManager *entities, const char *ref, Entity **out, Error *err) {
    *out = entities_resident(entities, ref);
    if (map_find(&entities->resident, TEXT_KEY(ref))) return *out ? READ_FOUND : READ_ABSENT;
    EntityRows rows = {0};
    ReadResult result = save_read_entity(entities->save, ref, &rows, err) ? READ_ABSENT : READ_FAILED;
    if (rows.count) {
        *out = load(entities, &rows.items[0], err);
        result = *out ? READ_FOUND : READ_FAILED;
    }
    entity_rows_deinit(&rows);
    return result;
}

Entity *entities_spawn(EntityManager *entities, const EntityType *type, const char *ref, int64_t world,
                       Position at, Error *err) {
    Entity *entity = NULL;
    if (ref && entities_find(entities, ref, &entity, err) != READ_ABSENT) {
        if (entity) error_set(err, "there is already an entity with the RefID \"%s\"", ref);
        return NULL;
    }
    char *made = ref ? NULL : text_format("%s:%" PRId64, type->definition.name, ++entities->refs_made);
    entity = add(entities, type, ref ? ref : made, world);
    free(made);
    entity->position = at;
    entities_touch(entities, entity);
    return entity;
}

void entities_touch(EntityManager *entities, Entity *entity) {
    entity->changed = save_serial(entities->save);
}

void entities_destroy(EntityManager *entities, Entity *entity) {
    entity->destroyed = true;
    entities_touch(entities, entity);
}

void entities_adopt(EntityManager *entities, const EntityRows *rows) {
    for (size_t i = 0; i < rows->count; i++) {
        Error err;
        if (!map_find(&entities->resident, TEXT_KEY(rows->items[i].ref)) &&
            !load(entities, &rows->items[i], &err))
            log_line("%s", err.message);
    }
}

static char *write_record(const EntityManager *entities, const Entity *entity, Map *names) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_begin_array(&out, "cell");
    json_write_integer(&out, NULL, entity->position.cell.x);
    json_write_integer(&out, NULL, entity->position.cell.z);
    json_end_array(&out);
    json_begin_array(&out, "offset");
    for (int axis = 0; axis < 3; axis++) json_write_number(&out, NULL, entity->position.offset.raw[axis]);
    json_end_array(&out);
    components_write(&entity->components, entities->content, &out, names);
    json_end_object(&out);
    return text_take(&out.text);
}

void entities_add_to_batch(const EntityManager *entities, SaveBatch *batch) {
    for (size_t i = 0; i < entities_count(entities); i++) {
        const Entity *entity = entities_at(entities, i);
        if (save_holds(entities->save, entity->changed)) continue;
        array_push(
            &batch->entities,
            (EntityRow){.ref = mem_copy_text(entity->ref),
                        .base = mem_copy_text(entity->type->definition.id),
                        .data = entity->destroyed ? NULL : write_record(entities, entity, &batch->names),
                        .world = entity->world,
                        .cell = entity->position.cell,
                        .indexed = !entity->components.player}); // Players come by joining.
    }
}

void entities_evict(EntityManager *entities, bool (*is_wanted)(void *user, const Entity *entity),
                    void *user) {
    for (size_t i = entities_count(entities); i-- > 0;) {
        Entity *entity = entities_at(entities, i);
        if (save_holds(entities->save, entity->changed) && (entity->destroyed || !is_wanted(user, entity)))
            discard(entities, entity);
    }
}
