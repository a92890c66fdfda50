// A thing's fields, read, checked and changed. An entity's are kept as the game itself
// writes them, so every id is in full and only what differs from its type is there.
#include "sim/editor/state.h"
#include "sim/minds/routines/schedule.h"
#include "worldgen/plans.h"
#include "worldgen/structures/structures.h"

static const char ACTIVITIES[] = "activities";

const EntityType *thing_type(Sim *sim, const Thing *thing) {
    const Entity *fixture = thing->kind == THING_FIXTURE ? twins_entity(sim, thing) : NULL;
    if (fixture) return fixture->type;
    return thing_has_components(thing)
               ? registry_find(&sim->content->registries[KIND_ENTITY], NULL, thing->what, &(Error){0})
               : NULL;
}

// What someone has typed is held to a mod's standard, and its bare names are any mod's.
static JsonDocument *parse_strictly(const char *text, Error *err) {
    JsonDocument *document = json_parse("the value", TEXT_KEY(text), err);
    if (document) json_set_owner(document, ANY_MOD, true);
    return document;
}

static bool take_problems(Problems *problems, Error *err) {
    const char *first = problems_count(problems) ? problems_message(problems, 0) : NULL;
    const char *colon = first ? strstr(first, ": ") : NULL;
    if (first) error_set(err, "%s", colon ? colon + 2 : first);
    problems_deinit(problems);
    return !first;
}

JsonDocument *fields_in_full(const Sim *sim, const EntityType *type, Json own, Error *err) {
    char *text = json_with(own, ACTIVITIES, NULL, err);
    JsonDocument *strict = text ? parse_strictly(text, err) : NULL;
    free(text);
    if (!strict) return NULL;
    Components components = {0};
    Map stack_data = {0};
    Problems problems = {0};
    JsonWriter out = {0};
    if (type) record_read_defaults(sim->content, (Defaults){.type = type}, &stack_data, &components);
    components_read(&components, json_root(strict),
                    &(ComponentReading){sim->content, &stack_data, &problems, true});
    components_write(&components, sim->content, &out, NULL);
    JsonDocument *full =
        take_problems(&problems, err) ? json_parse_own("fields", strchr(out.text.items, '{'), err) : NULL;
    components_deinit(&components);
    map_deinit(&stack_data);
    array_deinit(&out.text);
    json_destroy(strict);
    return full;
}

const Field *fields_row(const Field *table, const char *name) {
    for (; table && table->name; table++)
        if (text_equal(table->name, name)) return table;
    return NULL;
}

const Field *fields_of_components(void) {
    FieldTables tables = {0};
    components_add_fields(&tables);
    const Field *rows = tables.items[0].fields;
    array_deinit(&tables);
    return rows;
}

bool fields_is_kept(const char *component, const char *field) {
    const Field *outer = fields_row(fields_of_components(), component);
    const Field *inner = outer && field ? fields_row(outer->fields, field) : NULL;
    return (outer && outer->kept) || (inner && inner->kept);
}

// A door's lock follows its key unless it is told, and a stack's fields mean nothing apart.
static void write_changes(Json component, Json usual, bool is_added, JsonWriter *out) {
    const char *name = json_key(component);
    JsonWriter own = {0};
    bool is_full = json_equal(json_get(component, "current"), json_get(component, "max"));
    JSON_EACH(field, component) {
        const char *key = json_key(field);
        bool needed = text_equal(name, "item") ||
                      (text_equal(key, "locked") && *json_string(json_get(component, "key")));
        if ((needed || !json_equal(field, json_get(usual, key))) && !fields_is_kept(name, key) &&
            !(is_full && text_equal(key, "current")))
            json_write_value(&own, key, field);
    }
    char *text = text_join("{", text_string(&own.text), "}");
    if (own.text.count || is_added) json_write_text(out, name, text);
    free(text);
    array_deinit(&own.text);
}

char *fields_that_differ(const Sim *sim, const EntityType *type, Json full) {
    JsonDocument *usual = fields_in_full(sim, type, (Json){0}, &(Error){0});
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    JSON_EACH(component, full) {
        const char *name = json_key(component);
        if (fields_is_kept(name, NULL) || text_ends_with(name, ".data")) continue;
        bool is_added = !json_exists(json_get(json_root(usual), name));
        char *bare = text_join("{\"", name, "\":{}}");
        JsonDocument *given = is_added ? json_parse_own("fields", bare, &(Error){0}) : NULL;
        JsonDocument *blank = given ? fields_in_full(sim, NULL, json_root(given), &(Error){0}) : NULL;
        write_changes(component, json_get(json_root(is_added ? blank : usual), name), is_added, &out);
        json_destroy(blank);
        json_destroy(given);
        free(bare);
    }
    JSON_EACH(component, json_root(usual))
        if (!json_exists(json_get(full, json_key(component))))
            json_write_string(&out, json_key(component), NULL);
    json_end_object(&out);
    json_destroy(usual);
    return text_take(&out.text);
}

// That JSON with the value at that path. Takes the text; free the result. NULL stays NULL.
static char *with(char *text, const char *path, const char *value, Error *err) {
    JsonDocument *document = text ? json_parse_own("fields", text, err) : NULL;
    char *changed = document ? json_with(json_root(document), path, value, err) : NULL;
    json_destroy(document);
    free(text);
    return changed;
}

char *fields_text(Json json, const char *otherwise) {
    if (!json_exists(json)) return otherwise ? mem_copy_text(otherwise) : NULL;
    JsonWriter out = {0};
    json_write_value(&out, NULL, json);
    return text_take(&out.text);
}

// A list or a stack is one field, so a change inside one begins from the whole of it, as its type has it.
static char *change_component(Sim *sim, const Thing *thing, const char *path, const char *value, Error *err) {
    const EntityType *type = thing_type(sim, thing);
    const char *dot = strchr(path, '.'), *inner = dot ? strchr(dot + 1, '.') : NULL;
    char *field = text_format("%.*s", inner ? (int)(inner - path) : (int)strlen(path), path);
    char *text = fields_text(thing->fields, "{}");
    JsonDocument *before = inner ? fields_in_full(sim, type, thing->fields, &(Error){0}) : NULL;
    char *whole = fields_text(json_at(json_root(before), field), NULL);
    char *activities = fields_text(json_get(thing->fields, ACTIVITIES), NULL);
    if (whole) text = with(text, field, whole, err);
    if (text_equal(path, "door.key")) text = with(text, "door.locked", NULL, err);
    text = with(text, path, value, err);
    JsonDocument *given = text ? json_parse_own("fields", text, err) : NULL;
    JsonDocument *full = given ? fields_in_full(sim, type, json_root(given), err) : NULL;
    bool is_player = json_exists(json_get(json_root(full), "player"));
    if (is_player) error_set(err, "a player comes only by joining");
    char *result = full && !is_player
                       ? with(fields_that_differ(sim, type, json_root(full)), ACTIVITIES, activities, err)
                       : NULL;
    json_destroy(full);
    json_destroy(given);
    json_destroy(before);
    free(text);
    free(activities);
    free(whole);
    free(field);
    return result;
}

static void check_world(Json json, Problems *problems) {
    static const Field OWN = {"own", .type = FIELD_BOOL};
    JSON_EACH(field, json) {
        const char *name = json_key(field);
        if (text_equal(name, OWN.name)) field_read(field, &OWN, &(bool){0}, problems);
        else if (text_equal(name, "gravity"))
            field_read(field, &(Field){name, FIELD_FLOAT, .min = 0.05, .max = 4}, &(float){0}, problems);
        else if (text_equal(name, "ambience"))
            fields_read(field, fields_row(WORLD_PLAN_FIELDS, name)->fields, &(int[16]){0}, problems);
        else json_report(field, problems, PROBLEM_ERROR, "expected own, gravity or ambience");
    }
}

static bool check_other(const Sim *sim, const Thing *thing, const char *text, Error *err) {
    char *own = mem_copy_text(text);
    if (thing->kind == THING_SITE) own = with(with(own, "palette", "{}", err), "layers", "[[\".\"]]", err);
    JsonDocument *document = own ? parse_strictly(own, err) : NULL;
    Json json = json_root(document);
    Problems problems = {0};
    Arena arena = {0};
    Schedule schedule = {0};
    static const Field LINK_FIELDS[] = {{"cost", FIELD_FLOAT, .min = 1, .max = SITE_LINK_MAX_COST}, {0}};
    if (thing->kind == THING_SITE)
        structure_read(&(Structure){0}, sim->content, ANY_MOD, json, &arena, &problems);
    else if (thing->kind == THING_LINK) fields_read(json, LINK_FIELDS, &(float){0}, &problems);
    else if (thing->kind == THING_WORLD) check_world(json, &problems);
    else if (thing_has_body(thing))
        schedule_read_list(&schedule, sim->content, json_get(json, ACTIVITIES), &problems);
    else problems_add(&problems, PROBLEM_ERROR, "a %s has no such fields", THING_NAMES[thing->kind]);
    bool ok = take_problems(&problems, err) && document;
    schedule_deinit(&schedule);
    arena_deinit(&arena);
    json_destroy(document);
    free(own);
    return ok;
}

// Anything that is not JSON is a string, and where a field names a definition that is its full id.
static char *value_for(const Sim *sim, const char *path, const char *word) {
    static const struct {
        const char *field;
        Kind kind;
    } NAMING[] = {{"foundation", KIND_BLOCK},
                  {"rubble", KIND_BLOCK},
                  {"biomes.+", KIND_BIOME},
                  {"settlement", KIND_STRUCTURE},
                  {"structure", KIND_STRUCTURE}};
    JsonDocument *document = text_ends_with(path, "label.text") && *word != '"'
                                 ? NULL
                                 : json_parse("", TEXT_KEY(word), &(Error){0});
    JsonWriter out = {0};
    for (size_t i = 0; !document && i < COUNT_OF(NAMING); i++) {
        const Definition *named =
            text_ends_with(path, NAMING[i].field)
                ? registry_find(&sim->content->registries[NAMING[i].kind], NULL, word, &(Error){0})
                : NULL;
        if (named) word = named->id;
    }
    if (document) json_write_value(&out, NULL, json_root(document));
    else json_write_string(&out, NULL, word);
    json_destroy(document);
    return text_take(&out.text);
}

bool fields_change(Sim *sim, Request *request, const Thing *thing, const char *path, const char *word) {
    Error *err = &request->error;
    if (thing_has_components(thing) && !thing_type(sim, thing))
        return error_set(err, "no mod has %s now", thing->what);
    char *value = word ? value_for(sim, path, word) : NULL;
    bool is_component = thing_has_components(thing) && !text_starts_with(path, ACTIVITIES);
    char *text = is_component ? change_component(sim, thing, path, value, err)
                              : with(fields_text(thing->fields, "{}"), path, value, err);
    bool ok = text &&
              (strlen(text) <= THING_MAX_BYTES ||
               error_set(err, "the limit is %d bytes for its fields", THING_MAX_BYTES)) &&
              (is_component || check_other(sim, thing, text, err));
    JsonDocument *fields = ok ? json_parse_own("fields", text, err) : NULL;
    Thing changed = *thing;
    changed.fields = json_root(fields);
    if (fields) draft_put(sim, request, &changed);
    json_destroy(fields);
    free(text);
    free(value);
    return fields != NULL;
}

static bool edit(Sim *sim, Request *request, const char *const *args) {
    const Thing *thing = twins_adopt(sim, request, args[0]);
    Text value = {0};
    for (const char *const *word = args + 2; *word; word++)
        text_print(&value, "%s%s", word > args + 2 ? " " : "", *word);
    bool ok = thing && fields_change(sim, request, thing, args[1], args[2] ? text_string(&value) : NULL);
    array_deinit(&value);
    return ok;
}

static bool plan(Sim *sim, Request *request, const char *const *args) {
    const Thing *thing = twins_adopt(sim, request, args[0]);
    if (!thing) return false;
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_write_string(&out, "do", args[1]);
    json_write_string(&out, "from", args[2]);
    json_write_string(&out, "to", args[3]);
    if (args[4]) {
        json_begin_object(&out, "at");
        json_write_string(&out, "marker", args[4]);
        json_end_object(&out);
    }
    json_end_object(&out);
    bool ok = fields_change(sim, request, thing, "activities.+", out.text.items);
    array_deinit(&out.text);
    return ok;
}

const ConsoleCommand FIELD_COMMANDS[] = {
    {{"edit", "NAME FIELD [VALUE...]",
      "sets a field, such as health.max or coven_member.covens.+, or with no value takes it out"},
     edit,
     USE_TOOL},
    {{"plan", "NAME DOING FROM TO [MARKER]", "adds to an NPC's day, such as: plan ada sleep 22:00 06:00 bed"},
     plan,
     USE_TOOL},
    {{0}, NULL, 0},
};
