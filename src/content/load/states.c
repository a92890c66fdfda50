// Reads the "properties", "variants" and "aliases" that definitions share.
#include "content/load/loader.h"
#include "core/json/writer.h"

enum { MOST_PROPERTIES = 12, MOST_VARIANTS = 1024 };

static bool read_property(Loader *loader, Json json, Property *out) {
    Arena *arena = &loader->content->arena;
    Error err;
    if (!name_check(json_key(json), &err))
        return json_report_key(json, loader->problems, PROBLEM_ERROR, "%s", err.message);
    size_t count = json_count(json);
    if (json_type(json) != JSON_ARRAY || !count || count > DEFINITION_MAX_STATES)
        return json_report(json, loader->problems, PROBLEM_ERROR,
                           "expected a list of 1 to %d values, the default first", DEFINITION_MAX_STATES);
    *out = (Property){arena_copy_text(arena, json_key(json)), arena_push(arena, count, sizeof(char *)), 0};
    JSON_EACH(value, json) {
        JsonWriter literal = {0}; // true, false and numbers stand for their spelling.
        json_write_value(&literal, NULL, value);
        const char *text =
            arena_copy_text(arena, json_type(value) == JSON_STRING ? json_string(value) : literal.text.items);
        array_deinit(&literal.text);
        if (!name_check(text, &err))
            return json_report(value, loader->problems, PROBLEM_ERROR, "%s", err.message);
        for (uint32_t i = 0; i < out->count; i++)
            if (text_equal(out->values[i], text))
                return json_report(value, loader->problems, PROBLEM_ERROR, "\"%s\" is listed twice", text);
        out->values[out->count++] = text;
    }
    return true;
}

void loader_share_aliases(Loader *loader, const Declared *block) {
    Registry *items = &loader->content->registries[KIND_ITEM];
    const Definition *item =
        items->states.items[loader_namesake(loader, block->definition, KIND_ITEM)].definition;
    JSON_EACH(alias, json_get(block->json, "aliases")) {
        const char *id = json_string(alias), *dot = strrchr(id, '.');
        char *mod = dot ? text_format("%.*s", (int)strcspn(id, "."), id) : mem_copy_text(json_owner(alias));
        if (item) registry_add_alias(items, mod, dot ? dot + 1 : id, item, &(Error){0});
        free(mod);
    }
}

void *loader_register(Loader *loader, Kind kind, const char *name, Json definition) {
    Json declared = json_get(definition, "properties");
    Property *properties =
        arena_push(&loader->content->arena, MIN(json_count(declared), MOST_PROPERTIES), sizeof *properties);
    uint32_t count = 0;
    if (json_count(declared) > MOST_PROPERTIES)
        json_report(declared, loader->problems, PROBLEM_ERROR, "the limit is %d properties", MOST_PROPERTIES);
    else if (json_type(declared) == JSON_OBJECT)
        JSON_EACH(property, declared) count += read_property(loader, property, &properties[count]);
    Error err;
    Registry *registry = &loader->content->registries[kind];
    void *added = registry_add(registry, loader->mod->id, name, properties, count, &err);
    if (!added) json_report(definition, loader->problems, PROBLEM_ERROR, "%s", err.message);
    JSON_EACH(alias, json_get(definition, "aliases")) {
        if (added && !registry_add_alias(registry, json_owner(alias), json_string(alias), added, &err))
            json_report(alias, loader->problems, PROBLEM_ERROR, "%s", err.message);
    }
    return added;
}

bool loader_read_state(Loader *loader, const Definition *definition, StateId state, Json json,
                       const Field *fields, void *target) {
    bool ok = fields_read(json, fields, target, loader->problems);
    Json variants = json_get(json, "variants");
    if (json_type(variants) != JSON_OBJECT) return ok;
    if (json_count(variants) > MOST_VARIANTS)
        return json_report(variants, loader->problems, PROBLEM_ERROR, "the limit is %d variants",
                           MOST_VARIANTS);
    JSON_EACH(variant, variants) {
        Error err;
        StateId matching = state_with(definition, state, json_key(variant), &err);
        if (!matching) ok = json_report_key(variant, loader->problems, PROBLEM_ERROR, "%s", err.message);
        if (matching == state) ok &= fields_read(variant, fields, target, loader->problems);
    }
    return ok;
}

StateId loader_namesake(const Loader *loader, const Definition *definition, Kind kind) {
    const Registry *registry = &loader->content->registries[kind];
    char *id = text_format("%s.%s.%s", definition->mod, registry->kind, definition->name);
    const Definition *namesake = map_get(&registry->definitions, TEXT_KEY(id));
    free(id);
    return namesake ? namesake->first_state : STATE_NONE;
}
