// The files in imports/, which say what other games' blocks become.
#include "blueprint/formats.h"

enum { MOST_UNKNOWN = 1024 };

typedef struct {
    Json names, property_names;
} Table;

const Field IMPORT_TABLE_FIELDS[] = {
    {FIELD(Table, names, FIELD_OBJECT), .is_map = true, .doc = "another game's name for a block, to ours"},
    {FIELD(Table, property_names, FIELD_OBJECT), .is_map = true, .doc = "its name for a property, to ours"},
    {0},
};

void import_table_check(const Content *content, const Definition *of, Json json, Problems *problems) {
    Table table = {0};
    fields_read(json, IMPORT_TABLE_FIELDS, &table, problems);
    JSON_EACH(block, table.names) content_read_state(content, KIND_BLOCK, of->mod, block, problems);
    JSON_EACH(property, table.property_names) json_expect(property, JSON_STRING, problems);
}

// The last mod's wins.
static Json look_up(const Content *content, const char *section, const char *key) {
    const Registry *tables = &content->registries[KIND_IMPORT];
    Json found = {0};
    for (size_t i = registry_count(tables); i-- > 0 && !json_exists(found);)
        found = json_get(json_get(((const Document *)registry_at(tables, i))->json, section), key);
    return found;
}

static StateId with_properties(const Content *content, StateId state, char *list) {
    const Definition *block = &content->blocks[state].type->definition;
    for (char *rest = NULL, *name = strtok_r(list, ",]", &rest); name; name = strtok_r(NULL, ",]", &rest)) {
        char *value = strchr(name, '=');
        if (!value) continue;
        *value++ = '\0';
        state = state_set(block, state, name, value);
        state = state_set(block, state, json_string(look_up(content, "property_names", name)), value);
    }
    return state;
}

StateId names_find(const Content *content, const char *name) {
    char *stem = mem_copy_text(name), *properties = strchr(stem, '[');
    if (properties) *properties++ = '\0';
    Json listed = look_up(content, "names", stem);
    const char *colon = strchr(stem, ':'), *bare = colon ? colon + 1 : stem;
    StateId state = STATE_NONE;
    if (json_exists(listed))
        state = content_block(content, json_owner(listed), json_string(listed), &(Error){0});
    else if (text_is_snake_case(bare)) state = content_block(content, NULL, bare, &(Error){0});
    if (state && properties) state = with_properties(content, state, properties);
    free(stem);
    return state;
}

void names_note_unknown(Import *import, const char *name, size_t count) {
    if (import->unknown.entries.count >= MOST_UNKNOWN) name = "and others";
    if (count) map_insert(&import->unknown, name, strcspn(name, "["))->number += count;
}
