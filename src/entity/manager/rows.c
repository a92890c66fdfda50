// Entities as rows of the save.
#include "core/json/fields.h"
#include "entity/manager/manager.h"

// Each batch looks at so many entities in turn, and takes along so many of them that have drifted.
enum { DRIFT_LOOKS = 512, DRIFT_ROWS = 32 };

typedef struct {
    float offset[3], yaw;
    Json cell, components, holder;
    bool instance;
} Record;

static const Field RECORD_FIELDS[] = {
    {FIELD(Record, cell, FIELD_LIST), .required = true},
    {FIELD(Record, offset, FIELD_FLOAT), .min = -2 * ALTITUDE_LIMIT, .max = 2 * ALTITUDE_LIMIT, .count = 3,
     .required = true},
    {FIELD(Record, yaw, FIELD_FLOAT), .min = -360, .max = 360},
    {FIELD(Record, holder, FIELD_TEXT)},
    {FIELD(Record, instance, FIELD_BOOL)},
    {FIELD(Record, components, FIELD_OBJECT)},
    {0},
};

static Entity *read_record(EntityManager *entities, const EntityType *type, const EntityRow *row, Json json,
                           Problems *problems) {
    Record record = {0};
    if (!fields_read(json, RECORD_FIELDS, &record, problems)) return NULL;
    double x = json_number(json_first(record.cell)), z = json_number(json_next(json_first(record.cell)));
    if (fmax(fabs(x), fabs(z)) * CELL_EDGE > (double)WORLD_LIMIT) {
        json_report(record.cell, problems, PROBLEM_ERROR, "out of range");
        return NULL;
    }
    Entity *entity = manager_add(entities, type, row->ref, record.instance);
    if (!manager_read_changes(entities, entity, record.components, problems)) {
        manager_discard(entities, entity);
        return NULL;
    }
    entity->world = row->world;
    entity->position = position_moved((Position){.cell = {(int64_t)x, (int64_t)z}},
                                      vec3_of(record.offset[0], record.offset[1], record.offset[2]));
    entity->yaw = record.yaw;
    entity->holder = json_exists(record.holder) ? mem_copy_text(json_string(record.holder)) : NULL;
    entity->wake = entity->keeping.saved_wake = MAX(row->wake, 0);
    wakes_file(entities, entity);
    manager_stir(entities, entity);
    return entity;
}

static Entity *load(EntityManager *entities, const EntityRow *row, Error *err) {
    const Content *content = entities->content;
    StateId state = registry_find_saved(&content->registries[KIND_ENTITY], row->base, err);
    JsonDocument *document = state ? json_parse_own("its record", row->data, err) : NULL;
    Problems problems = {0};
    Entity *entity = NULL;
    if (document) {
        // A player is of whichever type the mods make that now.
        bool is_player = !row->indexed && !json_exists(json_get(json_root(document), "holder"));
        const EntityType *type =
            is_player ? content->player : (const EntityType *)content_definition(content, KIND_ENTITY, state);
        entity = read_record(entities, type, row, json_root(document), &problems);
        if (!entity) *err = problems.last_error;
    }
    if (!entity)
        error_set(err, "%s: %s is kept in the file but cannot be loaded: %s", save_path(entities->save),
                  row->ref, err->message);
    problems_deinit(&problems);
    json_destroy(document);
    return entity;
}

ReadResult rows_load(EntityManager *entities, const char *ref, Entity **out, Error *err) {
    Entity *resident = map_get(&entities->resident, TEXT_KEY(ref));
    *out = resident && !resident->destroyed ? resident : NULL;
    if (resident) return *out ? READ_FOUND : READ_ABSENT;
    EntityRows rows = {0};
    ReadResult result = save_read_entity(entities->save, ref, &rows, err) ? READ_ABSENT : READ_FAILED;
    if (rows.count) {
        *out = load(entities, &rows.items[0], err);
        result = *out ? READ_FOUND : READ_FAILED;
    }
    entity_rows_deinit(&rows);
    return result;
}

void entities_adopt(EntityManager *entities, const EntityRows *rows) {
    for (size_t i = 0; i < rows->count; i++) {
        Error err;
        if (!map_find(&entities->resident, TEXT_KEY(rows->items[i].ref)) &&
            !load(entities, &rows->items[i], &err))
            log_line("%s", err.message);
    }
}

void entities_load_cell(EntityManager *entities, BookId cell) {
    EntityRows rows = {0};
    Error err;
    if (!save_read_cell_entities(entities->save, cell.world, cell.cell, &rows, &err))
        log_line("%s", err.message);
    entities_adopt(entities, &rows);
    entity_rows_deinit(&rows);
}

static RecordDraft draft_components(EntityManager *entities, const Content *content, const Entity *entity,
                                    Map *names) {
    // It looked its instance up when it was dressed. During a reload, that is still the old one.
    const Document *instance =
        entity->of_instance ? map_get(&entities->keeper.instances, TEXT_KEY(entity->ref)) : NULL;
    return record_draft(&entities->defaults, content, (Defaults){entity->type, instance}, &entity->components,
                        names);
}

// As much of a row as has to be made within the tick.
typedef struct {
    Position position;
    float yaw;
    char *holder;
    bool of_instance;
    RecordDraft components;
} Draft;

static Draft *draft_record(EntityManager *entities, const Entity *entity, Map *names) {
    Draft draft = {entity->position, entity->yaw, entity->holder ? mem_copy_text(entity->holder) : NULL,
                   entity->of_instance, draft_components(entities, entities->content, entity, names)};
    return mem_copy(&draft, sizeof draft);
}

static char *finish_record(void *context) {
    Draft *draft = context;
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_begin_array(&out, "cell");
    json_write_integer(&out, NULL, draft->position.cell.x);
    json_write_integer(&out, NULL, draft->position.cell.z);
    json_end_array(&out);
    json_begin_array(&out, "offset");
    for (int axis = 0; axis < 3; axis++) json_write_number(&out, NULL, draft->position.offset.raw[axis]);
    json_end_array(&out);
    if (isnormal(draft->yaw)) json_write_number(&out, "yaw", fmodf(draft->yaw, 360));
    if (draft->holder) json_write_string(&out, "holder", draft->holder);
    if (draft->of_instance) json_write_bool(&out, "instance", true);
    record_write_changes(draft->components, &out);
    json_end_object(&out);
    free(draft->holder), free(draft);
    return text_take(&out.text);
}

void rows_mark_unsaved(EntityManager *entities, Entity *entity) {
    if (!entity->keeping.unsaved) array_push(&entities->keeper.unsaved, entity);
    entity->keeping.unsaved = true;
    entity->keeping.changed = save_serial(entities->save);
}

void rows_forget_saved(EntityManager *entities) {
    EntityList *unsaved = &entities->keeper.unsaved;
    size_t left = 0;
    for (size_t i = 0; i < unsaved->count; i++) {
        Keeping *keeping = &unsaved->items[i]->keeping;
        keeping->unsaved = !save_holds(entities->save, keeping->changed);
        if (keeping->unsaved) unsaved->items[left++] = unsaved->items[i];
    }
    unsaved->count = left;
}

static void take_drifted(EntityManager *entities, size_t looks, size_t rows) {
    for (looks = MIN(looks, entities_count(entities)); looks && rows; looks--) {
        Entity *entity = entities_at(entities, entities->keeper.next_drifted++ % entities_count(entities));
        if (entity->keeping.drifted) {
            rows_mark_unsaved(entities, entity);
            rows--;
        }
    }
}

void entities_catch_up_save(EntityManager *entities) { take_drifted(entities, SIZE_MAX, SIZE_MAX); }

void entities_add_to_batch(EntityManager *entities, SaveBatch *batch) {
    rows_forget_saved(entities);
    residency_flag_idle(entities);
    take_drifted(entities, DRIFT_LOOKS, DRIFT_ROWS);
    for (size_t i = 0; i < entities->keeper.unsaved.count; i++) {
        Entity *entity = entities->keeper.unsaved.items[i];
        entity->keeping.drifted = false;
        entity->keeping.saved_wake = entity->wake;
        map_insert(&batch->names, TEXT_KEY(entity->type->definition.id));
        array_push(
            &batch->entities,
            (EntityRow){.ref = mem_copy_text(entity->ref),
                        .base = mem_copy_text(entity->type->definition.id),
                        .finish = finish_record,
                        .draft = entity->destroyed ? NULL : draft_record(entities, entity, &batch->names),
                        .world = entity->world,
                        .cell = entity->position.cell,
                        .indexed = !entity->components.player && !entity->holder,
                        .wake = entity->wake});
    }
}

typedef struct {
    char *changes;
    const EntityType *type; // In the new content.
} Undressed;

static Undressed undress(EntityManager *entities, const Entity *entity, const Translation *translation) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    record_write_changes(draft_components(entities, translation->old, entity, NULL), &out);
    json_end_object(&out);
    StateId type = translation->states[KIND_ENTITY][entity->type->definition.first_state];
    return (Undressed){text_take(&out.text),
                       entity->components.player
                           ? entities->content->player
                           : (const EntityType *)content_definition(entities->content, KIND_ENTITY, type)};
}

static void dress_again(EntityManager *entities, Entity *entity, Undressed undressed) {
    JsonDocument *record = json_parse_own(entity->ref, undressed.changes, &(Error){0});
    int delay = entity->components.item ? entity->components.item->delay : 0;
    Problems none = {0};
    manager_dress(entities, entity, undressed.type);
    manager_read_changes(entities, entity, json_get(json_root(record), "components"), &none);
    if (entity->components.item) entity->components.item->delay = delay;
    wakes_file(entities, entity);
    manager_stir(entities, entity);
    problems_deinit(&none);
    json_destroy(record);
    free(undressed.changes);
}

// Each is written out and read again, as it would be if the game were started anew.
void entities_translate(EntityManager *entities, const Translation *translation) {
    size_t count = entities_count(entities);
    Undressed *all = mem_alloc(count, sizeof *all);
    for (size_t i = 0; i < count; i++) all[i] = undress(entities, entities_at(entities, i), translation);
    manager_forget_content(entities);
    for (size_t i = 0; i < count; i++) dress_again(entities, entities_at(entities, i), all[i]);
    wakes_rewind(entities); // Placeholders that slept through their time may be themselves again.
    free(all);
}
