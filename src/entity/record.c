#include "entity/record.h"

#include "core/json/patch.h"

static JsonDocument *written(const Components *components, const Content *content, Map *names) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    components_write(components, content, &out, names);
    json_end_object(&out);
    JsonDocument *document = json_parse_own("an entity", out.text.items, &(Error){0});
    array_deinit(&out.text);
    return document;
}

static Json defaults_of(DefaultsCache *cache, const Content *content, const EntityType *type) {
    MapEntry *entry = map_insert(&cache->by_type, TEXT_KEY(type->definition.id));
    if (!entry->pointer) {
        Components fresh = {0};
        Map stack_data = {0};
        Problems reported_on_loading = {0};
        components_read(&fresh, type->components,
                        &(ComponentReading){content, &stack_data, &reported_on_loading, true});
        entry->pointer = written(&fresh, content, NULL);
        problems_deinit(&reported_on_loading);
        components_deinit(&fresh);
        map_deinit(&stack_data);
    }
    return json_get(json_root(entry->pointer), "components");
}

void record_write_changes(DefaultsCache *cache, const Content *content, const EntityType *type,
                          const Components *components, JsonWriter *out, Map *names) {
    Json defaults = defaults_of(cache, content, type);
    JsonDocument *now = written(components, content, names);
    json_begin_object(out, "components");
    JSON_EACH(component, json_get(json_root(now), "components")) {
        const char *name = json_key(component);
        Json usual = json_get(defaults, name);
        if (json_equal(component, usual)) continue;
        // A stack's fields mean nothing apart.
        if (!json_exists(usual) || json_type(component) != JSON_OBJECT || text_equal(name, "item")) {
            json_write_value(out, name, component);
            continue;
        }
        json_begin_object(out, name);
        JSON_EACH(field, component)
            if (!json_equal(field, json_get(usual, json_key(field))))
                json_write_value(out, json_key(field), field);
        json_end_object(out);
    }
    json_end_object(out);
    json_destroy(now);
}

void defaults_cache_deinit(DefaultsCache *cache) {
    for (size_t i = 0; i < cache->by_type.entries.count; i++)
        json_destroy(cache->by_type.entries.items[i].pointer);
    map_deinit(&cache->by_type);
}
