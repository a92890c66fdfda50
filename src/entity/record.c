// Both sides come from one writer, so equal values have equal text, and they are compared unparsed.
#include "entity/record.h"

// Of an object in JSON that has no spaces between its parts.
typedef struct {
    const char *key, *value, *end; // The key has its quotes. All are NULL past the last member.
} Member;

static const char *skip_string(const char *at) {
    for (at++; *at != '"'; at++) at += *at == '\\';
    return at + 1;
}

static const char *skip_value(const char *at) {
    for (int depth = 0; depth || (*at != ',' && *at != '}');) {
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        at = *at == '"' ? skip_string(at) : at + 1;
    }
    return at;
}

// `before` is the object's brace, or the end of the last member.
static Member member_after(const char *before) {
    if (*before == '}' || before[1] != '"') return (Member){0};
    const char *value = skip_string(before + 1) + 1;
    return (Member){before + 1, value, skip_value(value)};
}
#define EACH_MEMBER(member, object)                                                                          \
    for (Member member = member_after(object); (member).key; (member) = member_after((member).end))

// An object that is searched from where the last search ended, since names mostly come in the same order.
typedef struct {
    const char *object, *cursor;
} Search;

static Member find_namesake(Search *search, Member wanted) {
    for (int pass = 0; pass < 2; pass++)
        EACH_MEMBER(member, pass ? search->object : search->cursor) {
            if (strncmp(member.key, wanted.key, (size_t)(wanted.value - wanted.key)) != 0) continue;
            search->cursor = member.end;
            return member;
        }
    return (Member){0};
}

static bool members_equal(Member a, Member b) {
    return a.key && b.key && a.end - a.key == b.end - b.key &&
           memcmp(a.key, b.key, (size_t)(a.end - a.key)) == 0;
}

static void add_part(Text *out, const char *from, const char *to) {
    if (out->items[out->count - 1] != '{') text_add(out, ",", 1);
    text_add(out, from, (size_t)(to - from));
}

// Reading the leader without its follower sets that too, so one goes into the save with the other.
static const struct {
    const char *component, *leader, *follower;
} TIES[] = {{"\"door\"", "\"key\"", "\"locked\""}, {"\"door\"", "\"dimension\"", "\"to\""}};

static Member member_named(const char *object, const char *key) {
    EACH_MEMBER(member, object)
        if (text_starts_with(member.key, key)) return member;
    return (Member){0};
}

static bool follows_a_change(Member field, Member component, Member usual) {
    for (size_t i = 0; i < COUNT_OF(TIES); i++)
        if (text_starts_with(component.key, TIES[i].component) &&
            text_starts_with(field.key, TIES[i].follower))
            return !members_equal(member_named(component.value, TIES[i].leader),
                                  member_named(usual.value, TIES[i].leader));
    return false;
}

static void add_changes(Text *out, Member component, Member usual) {
    if (members_equal(component, usual)) return;
    // A stack's fields mean nothing apart.
    if (!usual.key || *component.value != '{' || text_starts_with(component.key, "\"item\"")) {
        add_part(out, component.key, component.end);
        return;
    }
    add_part(out, component.key, component.value + 1);
    Search usual_fields = {usual.value, usual.value};
    EACH_MEMBER(field, component.value)
        if (!members_equal(field, find_namesake(&usual_fields, field)) ||
            follows_a_change(field, component, usual))
            add_part(out, field.key, field.end);
    text_add(out, "}", 1);
}

// The member "components", with no object round it. Free the result.
static char *written(const Components *components, const Content *content, Map *names) {
    enum { USUAL_BYTES = 1000 };
    JsonWriter out = {0};
    array_reserve(&out.text, USUAL_BYTES);
    components_write(components, content, &out, names);
    return text_take(&out.text);
}

void record_read_defaults(const Content *content, Defaults defaults, Map *stack_data, Components *out) {
    Problems reported_on_loading = {0};
    ComponentReading reading = {content, stack_data, &reported_on_loading, true};
    components_read(out, defaults.type->components, &reading);
    if (defaults.instance) components_read(out, json_get(defaults.instance->json, "components"), &reading);
    problems_deinit(&reported_on_loading);
}

static const char *text_of_defaults(DefaultsCache *cache, const Content *content, Defaults defaults) {
    if (defaults.type->definition.placeholder) return "{}";
    const char *id = defaults.instance ? defaults.instance->definition.id : defaults.type->definition.id;
    MapEntry *entry = map_insert(&cache->by_id, TEXT_KEY(id));
    if (!entry->pointer) {
        Components fresh = {0};
        Map stack_data = {0};
        record_read_defaults(content, defaults, &stack_data, &fresh);
        entry->pointer = written(&fresh, content, NULL);
        components_deinit(&fresh);
        map_deinit(&stack_data);
    }
    return strchr(entry->pointer, '{');
}

RecordDraft record_draft(DefaultsCache *cache, const Content *content, Defaults defaults,
                         const Components *components, Map *names) {
    return (RecordDraft){written(components, content, names),
                         mem_copy_text(text_of_defaults(cache, content, defaults))};
}

void record_write_changes(RecordDraft draft, JsonWriter *writer) {
    const char *now = strchr(draft.whole, '{'), *usual = draft.usual;
    Text *out = &writer->text;
    Search in_usual = {usual, usual}, in_now = {now, now};
    json_begin_object(writer, "components");
    EACH_MEMBER(component, now) add_changes(out, component, find_namesake(&in_usual, component));
    EACH_MEMBER(component, usual) {
        if (find_namesake(&in_now, component).key) continue;
        add_part(out, component.key, component.value);
        text_add(out, TEXT_KEY("null"));
    }
    json_end_object(writer);
    free(draft.whole), free(draft.usual);
}

void defaults_cache_deinit(DefaultsCache *cache) { map_deinit_freeing(&cache->by_id); }
