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
    map_deinit(&entities->stack_data);
    defaults_cache_deinit(&entities->defaults);
}

static bool read_components(EntityManager *entities, Entity *entity, Json json, bool defaults,
                            Problems *problems) {
    // These are changes to defaults that nobody knows now, so they are kept unread.
    if (entity->type->definition.placeholder) {
        JSON_EACH(component, json) components_keep_as_it_is(&entity->components, component);
        return true;
    }
    return components_read(&entity->components, json,
                           &(ComponentReading){entities->content, &entities->stack_data, problems, defaults});
}

// With its type's defaults.
static Entity *add(EntityManager *entities, const EntityType *type, const char *ref, int64_t world) {
    MapEntry *entry = map_insert(&entities->resident, TEXT_KEY(ref));
    // A tombstone's memory is used again, so a pointer from before a script's turn still points at an entity.
    Entity *entity = entry->pointer = entry->pointer ? entry->pointer : mem_alloc(1, sizeof *entity);
    components_deinit(&entity->components);
    *entity = (Entity){
        .ref = entry->key, .type = type, .world = world, .fixed = text_starts_with(ref, FIXED_REF_PREFIX)};
    Problems reported_on_loading = {0};
    read_components(entities, entity, type->components, true, &reported_on_loading);
    problems_deinit(&reported_on_loading);
    return entity;
}

static bool read_record(EntityManager *entities, Entity *entity, Json json, Problems *problems) {
    Record record = {0};
    if (!fields_read(json, RECORD_FIELDS, &record, problems)) return false;
    double x = json_number(json_first(record.cell)), z = json_number(json_next(json_first(record.cell)));
    if (fmax(fabs(x), fabs(z)) * CELL_EDGE > (double)WORLD_LIMIT)
        return json_report(record.cell, problems, PROBLEM_ERROR, "out of range");
    entity->position = position_moved((Position){.cell = {(int64_t)x, (int64_t)z}},
                                      vec3_of(record.offset[0], record.offset[1], record.offset[2]));
    return read_components(entities, entity, record.components, false, problems);
}

static Entity *load(EntityManager *entities, const EntityRow *row, Error *err) {
    const Registry *types = &entities->content->registries[KIND_ENTITY];
    const EntityType *type =
        (const EntityType *)types->states.items[registry_find_saved(types, row->base, err)].definition;
    if (type && !row->indexed) type = entities->content->player; // Whichever the mods make that now.
    JsonDocument *document = type ? json_parse_own("its record", row->data, err) : NULL;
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

static char *write_record(EntityManager *entities, const Entity *entity, Map *names) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_begin_array(&out, "cell");
    json_write_integer(&out, NULL, entity->position.cell.x);
    json_write_integer(&out, NULL, entity->position.cell.z);
    json_end_array(&out);
    json_begin_array(&out, "offset");
    for (int axis = 0; axis < 3; axis++) json_write_number(&out, NULL, entity->position.offset.raw[axis]);
    json_end_array(&out);
    record_write_changes(&entities->defaults, entities->content, entity->type, &entity->components, &out,
                         names);
    json_end_object(&out);
    return text_take(&out.text);
}

void entities_add_to_batch(EntityManager *entities, SaveBatch *batch) {
    for (size_t i = 0; i < entities_count(entities); i++) {
        const Entity *entity = entities_at(entities, i);
        if (save_holds(entities->save, entity->changed)) continue;
        map_insert(&batch->names, TEXT_KEY(entity->type->definition.id));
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

static void mark(EntityManager *entities, ItemStack stack) {
    if (stack.data) map_insert(&entities->stack_data, TEXT_KEY(stack.data))->number = true;
}

static void forget_unused_data(EntityManager *entities) {
    Map *texts = &entities->stack_data;
    for (size_t i = 0; texts->entries.count && i < entities_count(entities); i++) {
        const Components *parts = &entities_at(entities, i)->components;
        if (parts->item) mark(entities, parts->item->stack);
        for (int kind = 0; kind < INVENTORY_KINDS; kind++) {
            const Inventory *inventory = components_inventory(parts, kind);
            for (int slot = 0; inventory && slot < inventory->slots; slot++)
                mark(entities, inventory->stacks[slot]);
        }
    }
    for (size_t i = texts->entries.count; i-- > 0;) {
        MapEntry *entry = &texts->entries.items[i];
        if (entry->number) entry->number = false;
        else map_remove(texts, entry->key, entry->key_size);
    }
}

void entities_evict(EntityManager *entities, bool (*is_wanted)(void *user, const Entity *entity),
                    void *user) {
    for (size_t i = entities_count(entities); i-- > 0;) {
        Entity *entity = entities_at(entities, i);
        if (save_holds(entities->save, entity->changed) && (entity->destroyed || !is_wanted(user, entity)))
            discard(entities, entity);
    }
    forget_unused_data(entities);
}

// Each is written out and read again, as it would be if the game were started anew.
void entities_translate(EntityManager *entities, const Translation *translation) {
    for (size_t i = 0; i < entities_count(entities); i++) {
        Entity *entity = entities_at(entities, i);
        JsonWriter out = {0};
        json_begin_object(&out, NULL);
        record_write_changes(&entities->defaults, translation->old, entity->type, &entity->components, &out,
                             NULL);
        json_end_object(&out);
        JsonDocument *record = json_parse_own(entity->ref, out.text.items, &(Error){0});
        int delay = entity->components.item ? entity->components.item->delay : 0;
        StateId type = translation->states[KIND_ENTITY][entity->type->definition.first_state];
        entity->type =
            (const EntityType *)entities->content->registries[KIND_ENTITY].states.items[type].definition;
        if (entity->components.player) entity->type = entities->content->player;
        components_deinit(&entity->components);
        Problems none = {0};
        read_components(entities, entity, entity->type->components, true, &none);
        read_components(entities, entity, json_get(json_root(record), "components"), false, &none);
        if (entity->components.item) entity->components.item->delay = delay;
        problems_deinit(&none);
        json_destroy(record);
        array_deinit(&out.text);
    }
    defaults_cache_deinit(&entities->defaults);
}

// The colon is left out, so that these never meet the RefIDs that the game makes.
bool entities_check_ref(const char *ref, Error *err) {
    size_t size = strspn(ref, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.");
    return (size && !ref[size] && size <= REF_MAX_BYTES && !text_equal(ref, "player")) ||
           error_set(err, "expected a RefID of 1 to %d letters, digits, _, - and ., other than \"player\"",
                     REF_MAX_BYTES);
}
