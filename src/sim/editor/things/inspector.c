// The command `inspect`: a thing's fields, as the rows that the editor's inspector shows.
#include "sim/editor/state.h"
#include "worldgen/plans.h"
#include "worldgen/structures/structures.h"

static void write_row(JsonWriter *out, const char *group, const char *name, Json value, const Field *row) {
    char *path = text_join(group, *group ? "." : "", name);
    char *text = json_exists(value) ? json_tidy(value) : NULL;
    for (char *at = text; at && (at = strchr(at, '\n'));) *at = ' ';
    json_begin_object(out, NULL);
    json_write_string(out, "field", path);
    json_write_string(out, "value", text && json_type(value) != JSON_STRING ? text : json_string(value));
    json_write_string(out, "doc", row && row->doc ? row->doc : "");
    json_end_object(out);
    free(text);
    free(path);
}

static void write_rows(const Thing *thing, Json full, JsonWriter *out) {
    static const char *const OF_SITES[] = {"unique", "near_start", "spacing", "chance", "biomes", "roughness",
                                           "sink",   "foundation", "turns",   "decay",  NULL};
    static const char *const OF_WORLDS[] = {"own", "gravity", "ambience", NULL};
    json_begin_array(out, "rows");
    for (const char *const *name = OF_SITES; thing->kind == THING_SITE && *name; name++)
        write_row(out, "", *name, json_get(thing->fields, *name), fields_row(STRUCTURE_FIELDS, *name));
    for (const char *const *name = OF_WORLDS; thing->kind == THING_WORLD && *name; name++)
        write_row(out, "", *name, json_get(thing->fields, *name), fields_row(WORLD_PLAN_FIELDS, *name));
    if (thing->kind == THING_LINK) write_row(out, "", "cost", json_get(thing->fields, "cost"), NULL);
    JSON_EACH(component, full) {
        const Field *outer = fields_row(fields_of_components(), json_key(component));
        JSON_EACH(field, component)
            if (!fields_is_kept(json_key(component), json_key(field)))
                write_row(out, json_key(component), json_key(field), field,
                          outer ? fields_row(outer->fields, json_key(field)) : NULL);
    }
    json_end_array(out);
}

// What the inspector's menus offer. Both are empty for what has no components.
static void write_choices(const Content *content, Json full, JsonWriter *out) {
    const Registry *covens = &content->registries[KIND_COVEN];
    json_begin_array(out, "covens");
    for (size_t i = 0; json_exists(full) && i < registry_count(covens); i++)
        json_write_string(out, NULL, ((const Definition *)registry_at(covens, i))->id);
    json_end_array(out);
    json_begin_array(out, "addable");
    for (const Field *row = fields_of_components(); json_exists(full) && row->name; row++)
        if (!row->kept && !json_exists(json_get(full, row->name))) json_write_string(out, NULL, row->name);
    json_end_array(out);
}

// It only looks, so what is not in the draft stays out of it.
static bool inspect(Sim *sim, Request *request, const char *const *args) {
    const Thing *known = draft_find(sim, args[0]);
    Target target = {0};
    if (!known && !request_target(sim, request, args[0], &target)) return false;
    const Entity *entity = known ? twins_entity(sim, known) : target.entity;
    if (!known && !entity) return error_set(&request->error, "expected the name of an object");
    Thing thing = known ? *known
                        : (Thing){THING_ENTITY, entity->ref, entity->type->definition.id,
                                  .at = entity_location(entity)};
    char *own = NULL;
    if (entity && entity->fixed) own = twins_fixture_fields(sim, entity, thing.fields);
    else own = known ? fields_text(thing.fields, "{}") : twins_body_fields(sim, entity);
    JsonDocument *fields = json_parse_own("fields", own, &(Error){0});
    JsonDocument *full = thing_has_components(&thing)
                             ? fields_in_full(sim, thing_type(sim, &thing), json_root(fields), &(Error){0})
                             : NULL;
    JsonWriter *out = &request->reply;
    json_write_string(out, "name", thing.name);
    json_write_string(out, "kind", THING_NAMES[thing.kind]);
    json_write_string(out, "what", thing.what);
    json_write_text(out, "fields", own);
    if (full) json_write_value(out, "components", json_root(full));
    write_rows(&thing, json_root(full), out);
    write_choices(sim->content, json_root(full), out);
    json_destroy(full);
    json_destroy(fields);
    free(own);
    return true;
}

const ConsoleCommand INSPECTOR_COMMANDS[] = {
    {{"inspect", "NAME", "gives an object's fields"}, inspect, USE_TOOL | USE_QUIET},
    {{0}, NULL, 0},
};
