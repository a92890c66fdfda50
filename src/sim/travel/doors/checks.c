// Doors to nowhere, found as the mods load. A script may yet make a world or an entity that no file has, so
// those are only warnings.
#include "sim/population/population.h"
#include "sim/travel/doors/doors.h"
#include "worldgen/plans.h"

static void check_ref(const Content *content, Json to, const char *ref, Problems *problems) {
    const Registry *instances = &content->registries[KIND_INSTANCE];
    NearMatch near = {.word = ref};
    if (strchr(ref, ':') || map_find(&instances->definitions, TEXT_KEY(ref)))
        return; // The first is a site's.
    for (size_t i = 0; i < registry_count(instances); i++) {
        const char *known = instance_ref(registry_at(instances, i));
        if (text_equal(known, ref)) return;
        near_match_offer(&near, known);
    }
    json_report(to, problems, PROBLEM_WARNING, "a door to nowhere: no instance has the RefID \"%s\"%s", ref,
                near_match_hint(&near));
}

static void check_world(const Content *content, Json to, const char *path, Problems *problems) {
    const Registry *plans = &content->registries[KIND_WORLD];
    TextList known = {0};
    if (content->start_dimension && content->start_world)
        array_push(&known,
                   text_format("/%s/%s", content->start_dimension->definition.id, content->start_world));
    for (size_t i = 0; i < registry_count(plans); i++)
        array_push(&known, world_plan_path(content, registry_at(plans, i)));
    NearMatch near = {.word = path};
    bool exists = false;
    for (size_t i = 0; i < known.count; i++) {
        exists |= text_equal(known.items[i], path);
        near_match_offer(&near, known.items[i]);
    }
    if (!exists)
        json_report(to, problems, PROBLEM_WARNING, "a door to nowhere: no file in worlds/ makes \"%s\"%s",
                    path, near_match_hint(&near));
    text_list_deinit(&known);
}

static void check_address(const Content *content, Json to, Problems *problems) {
    ObjectPath path;
    Json world = json_get(to, "world");
    if (!address_check(content, to, problems)) return;
    if (json_exists(world)) check_world(content, world, json_string(world), problems);
    if (json_type(to) != JSON_STRING || !path_parse(json_string(to), (Position){0}, &path, &(Error){0}))
        return;
    if (*path.world) check_world(content, to, path.world, problems);
    if (*path.ref) check_ref(content, to, path.ref, problems);
}

static Json said(Json own, Json usual, const char *key) {
    Json value = json_exists(json_get(own, key)) ? json_get(own, key) : json_get(usual, key);
    return json_type(value) == JSON_STRING && !*json_string(value) ? (Json){0} : value;
}

void doors_check(const Content *content, const EntityType *type, Json entity, Problems *problems) {
    Json own = json_get(json_get(entity, "components"), "door");
    Json usual = type ? json_get(type->components, "door") : (Json){0};
    if (json_type(json_exists(own) ? own : usual) != JSON_OBJECT) return;
    Json to = said(own, usual, "to");
    if (json_exists(to)) check_address(content, to, problems);
    else if (!json_exists(said(own, usual, "dimension")))
        json_report(json_exists(own) ? own : entity, problems, PROBLEM_WARNING,
                    "a door to nowhere: its \"door\" needs a \"to\" or a \"dimension\"");
}
