#include "entity/parts/traits.h"

void trait_set_text(char **kept, const char *text) {
    if (text_equal(*kept ? *kept : "", text ? text : "")) return;
    char *copy = text && *text ? mem_copy_text(text) : NULL;
    free(*kept);
    *kept = copy;
}

void trait_read_text(char **kept, Json text) {
    if (json_exists(text)) trait_set_text(kept, json_string(text));
}

void trait_write_text(const char *kept, const char *key, JsonWriter *out) {
    json_write_string(out, key, kept ? kept : "");
}

void trait_read_full_id(char **kept, Kind kind, Json id, const ComponentReading *reading) {
    if (!json_exists(id) || !json_owner(id) || !*json_string(id)) {
        trait_read_text(kept, id);
        return;
    }
    const Definition *definition = content_read(reading->content, kind, NULL, id, reading->problems);
    if (definition) trait_set_text(kept, definition->id);
}

// Only what a mod wrote can be a mistake. What the save names may belong to a mod that is away.
static KeptId find(Kind kind, const char *name, Json place, bool is_key, const ComponentReading *reading) {
    Error err;
    const Definition *found =
        registry_find(&reading->content->registries[kind], json_owner(place), name, &err);
    if (!found && json_owner(place))
        (is_key ? json_report_key : json_report)(place, reading->problems, PROBLEM_ERROR, "%s", err.message);
    return (KeptId){mem_copy_text(found ? found->id : name), found};
}

void trait_read_id(KeptId *kept, Kind kind, Json id, const ComponentReading *reading) {
    if (!json_exists(id) || !json_expect(id, JSON_STRING, reading->problems)) return;
    free(kept->id);
    *kept = *json_string(id) ? find(kind, json_string(id), id, false, reading) : (KeptId){0};
}

KeptId trait_read_key(Kind kind, Json member, const ComponentReading *reading) {
    return find(kind, json_key(member), member, true, reading);
}

void trait_write_id(const KeptId *kept, const char *key, JsonWriter *out) {
    trait_write_text(kept->id, key, out);
}

char *trait_read_state_id(Kind kind, Json id, const ComponentReading *reading) {
    if (!json_owner(id)) return mem_copy_text(json_string(id));
    StateId state = content_read_state(reading->content, kind, NULL, id, reading->problems);
    return state ? mem_copy_text(registry_state_id(&reading->content->registries[kind], state)) : NULL;
}

void trait_read_count(int64_t *kept, Json number) {
    static const double MOST = 0x1p53;
    if (json_exists(number)) *kept = (int64_t)CLAMP(json_number(number), -MOST, MOST);
}

void traits_write(const Field *table, const void *from, JsonWriter *out) {
    static const double FINEST = 1e4; // Spares readers a float's stray digits.
    for (const Field *field = table; field->name; field++) {
        const void *value = (const char *)from + field->offset;
        if (field->type == FIELD_BOOL) json_write_bool(out, field->name, *(const bool *)value);
        if (field->type == FIELD_INT) json_write_integer(out, field->name, *(const int *)value);
        if (field->type == FIELD_FLOAT)
            json_write_number(out, field->name, round(*(const float *)value * FINEST) / FINEST);
        if (field->type == FIELD_CHOICE)
            json_write_string(out, field->name, field->choices[*(const int *)value]);
    }
}
