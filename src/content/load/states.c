// Reads the "properties", "variants" and "aliases" that definitions share, and a block's "template".
#include "content/load/loader.h"
#include "core/json/writer.h"

enum { MOST_PROPERTIES = 12, MOST_VARIANTS = 1024 };

static Json find_template(Loader *loader, Json id) {
    const char *text = json_string(id), *dot = strrchr(text, '.');
    char *mod = dot ? text_format("%.*s", (int)strcspn(text, "."), text) : mem_copy_text(json_owner(id));
    char *path = text_format("templates/%s.json", dot ? dot + 1 : text);
    const Shelf *shelf = files_shelf(loader, mod);
    ModFile *file = shelf ? shelf_find(shelf, path) : NULL;
    Text hint = {0};
    for (size_t i = 0; !file && !hint.count && i < loader->shelves.entries.count; i++) {
        const Shelf *other = loader->shelves.entries.items[i].pointer;
        if (shelf_find(other, path))
            text_print(&hint, " (did you mean \"%s.template.%s\"?)", other->mod->id, dot ? dot + 1 : text);
    }
    if (!file)
        json_report(id, loader->problems, PROBLEM_ERROR, "no template \"%s\"%s: %s has no %s", text,
                    text_string(&hint), mod, path);
    array_deinit(&hint);
    free(path);
    free(mod);
    return file ? files_json(loader, file) : (Json){0};
}

Json loader_template(Loader *loader, Json block) {
    Json id = json_get(block, "template");
    if (json_type(id) != JSON_STRING) return (Json){0};
    Json template = find_template(loader, id), inner = json_get(template, "template");
    if (json_exists(inner))
        json_report(inner, loader->problems, PROBLEM_ERROR, "a template cannot have a template of its own");
    return template;
}

static bool read_property(Loader *loader, Json json, Property *out) {
    Arena *arena = &loader->content->arena;
    Error err;
    if (!name_check(json_key(json), &err))
        return json_report_key(json, loader->problems, PROBLEM_ERROR, "%s", err.message);
    size_t count = json_count(json);
    if (json_type(json) != JSON_ARRAY || !count || count > DEFINITION_MAX_STATES)
        return json_report(json, loader->problems, PROBLEM_ERROR,
                           "expected a list of 1 to %d values, the default first", DEFINITION_MAX_STATES);
    const char **values = arena_push(arena, count, sizeof *values);
    *out = (Property){.name = arena_copy_text(arena, json_key(json)), .values = values};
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
        values[out->count++] = text;
    }
    return true;
}

void loader_share_aliases(Loader *loader, const Declared *block) {
    Registry *items = &loader->content->registries[KIND_ITEM];
    const Definition *item =
        content_definition(loader->content, KIND_ITEM, loader_namesake(loader, block->definition, KIND_ITEM));
    JSON_EACH(alias, json_get(block->json, "aliases")) {
        const char *id = json_string(alias), *dot = strrchr(id, '.');
        char *mod = dot ? text_format("%.*s", (int)strcspn(id, "."), id) : mem_copy_text(json_owner(alias));
        if (item) registry_add_alias(items, mod, dot ? dot + 1 : id, item, &(Error){0});
        free(mod);
    }
}

typedef struct {
    Property items[MOST_PROPERTIES + 1]; // The last may be the engine's.
    uint32_t count;
} Properties;

static Property *property_in(Properties *list, const char *name) {
    for (uint32_t i = 0; i < list->count; i++)
        if (text_equal(list->items[i].name, name)) return &list->items[i];
    return NULL;
}

static void read_properties(Loader *loader, Json json, Properties *list) {
    Json declared = json_get(json, "properties"), quiet = json_get(json, "quiet");
    if (list->count + json_count(declared) > MOST_PROPERTIES)
        json_report(declared, loader->problems, PROBLEM_ERROR, "the limit is %d properties", MOST_PROPERTIES);
    else if (json_type(declared) == JSON_OBJECT)
        JSON_EACH(member, declared) {
            Property property, *inherited = property_in(list, json_key(member));
            if (read_property(loader, member, &property))
                *(inherited ? inherited : &list->items[list->count++]) = property;
        }
    JSON_EACH(name, quiet) {
        Property *property = property_in(list, json_string(name));
        if (property) property->quiet = true;
        else json_report(name, loader->problems, PROBLEM_ERROR, "expected the name of one of its properties");
    }
}

static bool names_a_shape(Json json) {
    JSON_EACH(variant, json_get(json, "variants")) {
        if (names_a_shape(variant)) return true;
    }
    return json_exists(json_get(json, "model")) || json_exists(json_get(json, "parts"));
}

// States are numbered before models are read, so any block that might not be a cube gets its wet ones.
static void add_fluid_property(Loader *loader, Json json, Json template, Properties *list) {
    static const char *const LEVELS[] = {"source", "1", "2", "3", "4", "5", "6", "7", "8"};
    static const char *const WET[] = {"false", "true"};
    Property property = {"wet", WET, COUNT_OF(WET), true};
    if (json_bool(json_get(json_exists(json_get(json, "liquid")) ? json : template, "liquid")))
        property = (Property){"level", LEVELS, COUNT_OF(LEVELS), true};
    else if (!names_a_shape(json) && !names_a_shape(template)) return;
    if (!property_in(list, property.name)) list->items[list->count++] = property;
    else
        json_report(json, loader->problems, PROBLEM_ERROR,
                    "the game gives this block the property \"%s\"; call yours something else",
                    property.name);
}

void *loader_register(Loader *loader, Kind kind, const char *name, Json definition) {
    Json template = kind == KIND_BLOCK ? loader_template(loader, definition) : (Json){0};
    Properties list = {0};
    read_properties(loader, template, &list);
    read_properties(loader, definition, &list);
    if (kind == KIND_BLOCK) add_fluid_property(loader, definition, template, &list);
    const Property *properties =
        arena_copy(&loader->content->arena, list.items, list.count * sizeof *properties);
    Error err;
    Registry *registry = &loader->content->registries[kind];
    void *added = registry_add(registry, loader->mod->id, name, properties, list.count, &err);
    if (!added) json_report(definition, loader->problems, PROBLEM_ERROR, "%s", err.message);
    JSON_EACH(former, loader->mod->aliases)
        if (added) registry_add_alias(registry, json_string(former), name, added, &err);
    JSON_EACH(alias, json_get(definition, "aliases")) {
        if (added && !registry_add_alias(registry, json_owner(alias), json_string(alias), added, &err))
            json_report(alias, loader->problems, PROBLEM_ERROR, "%s", err.message);
    }
    return added;
}

static bool read_variants(Loader *loader, const Definition *definition, StateId state, Json json,
                          const Field *fields, void *target) {
    bool ok = true;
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

bool loader_read_state(Loader *loader, const Definition *definition, StateId state, Json json,
                       const Field *fields, void *target) {
    const Json layers[] = {fields == BLOCK_FIELDS ? loader_template(loader, json) : (Json){0}, json};
    bool ok = true;
    for (size_t i = 0; i < COUNT_OF(layers); i++)
        ok &= fields_read(layers[i], fields, target, loader->problems);
    for (size_t i = 0; i < COUNT_OF(layers); i++)
        ok &= read_variants(loader, definition, state, layers[i], fields, target);
    return ok;
}

StateId loader_namesake(const Loader *loader, const Definition *definition, Kind kind) {
    const Registry *registry = &loader->content->registries[kind];
    char *id = text_format("%s.%s.%s", definition->mod, registry->kind, definition->name);
    const Definition *namesake = map_get(&registry->definitions, TEXT_KEY(id));
    free(id);
    return namesake ? namesake->first_state : STATE_NONE;
}
