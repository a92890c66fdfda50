// Addresses: JSON that names a place on any seed.
#include "entity/parts/door.h"
#include "sim/editor/editor.h"
#include "sim/population/census.h"
#include "sim/travel/travel.h"
#include "worldgen/structures/records.h"

static const char HOME_MARKER[] = "home"; // Unless the site has one of that name.
enum { FROM_START, FROM_ORIGIN };
enum { MOST_WHICH = 9999 };

typedef struct {
    Json structure, world, marker, entity, through;
    int nth, near, which;
} Address;

static const Field ADDRESS_FIELDS[] = {
    {FIELD(Address, structure, FIELD_TEXT), .doc = "by default, the site that the entity came with"},
    {FIELD(Address, world, FIELD_TEXT),
     .doc = "/DIMENSION/WORLD, in which the structure is; by default the first"},
    {FIELD(Address, nth, FIELD_INT), .max = SITES_MAX_NTH, .doc = "0 is the nearest such site"},
    {FIELD(Address, near, FIELD_CHOICE), .choices = (const char *const[]){"start", "origin", NULL},
     .doc = "what it is nearest to"},
    {FIELD(Address, through, FIELD_TEXT), .doc = "a door of the site; the rest is in the world behind it"},
    {FIELD(Address, marker, FIELD_TEXT), .doc = "one of the site's, or \"home\""},
    {FIELD(Address, which, FIELD_INT), .max = MOST_WHICH, .doc = "among the markers of that name, from 0"},
    {FIELD(Address, entity, FIELD_TEXT), .doc = "the name of one of the site's spawns"},
    {0},
};

static bool read_object(Json json, Address *address, Problems *problems) {
    *address = (Address){.which = -1};
    if (!fields_read(json, ADDRESS_FIELDS, address, problems)) return false;
    if (json_exists(address->marker) && json_exists(address->entity))
        return json_report(json, problems, PROBLEM_ERROR, "expected \"marker\" or \"entity\", not both");
    return json_exists(address->structure) || json_exists(address->marker) || json_exists(address->entity) ||
           json_exists(address->through) ||
           json_report(json, problems, PROBLEM_ERROR,
                       "expected a \"structure\", a \"marker\" or an \"entity\"");
}

static bool read_coordinates(Json list, Position *out, Problems *problems) {
    int64_t whole[3];
    Vec3 within;
    Json number = json_first(list);
    for (int axis = 0; axis < 3; axis++, number = json_next(number)) {
        double value = json_number(number), limit = axis == 1 ? ALTITUDE_LIMIT - 1 : (double)WORLD_LIMIT;
        if (json_type(number) != JSON_NUMBER || (axis == 2 && json_exists(json_next(number))))
            return json_report(list, problems, PROBLEM_ERROR, "expected [x, y, z]");
        if (fabs(value) > limit)
            return json_report(number, problems, PROBLEM_ERROR, "expected a number within %.0f of 0", limit);
        whole[axis] = (int64_t)floor(value);
        within.raw[axis] = (float)(value - floor(value));
    }
    *out = position_at((BlockPos){whole[0], whole[1], whole[2]}, within);
    return true;
}

// With no structure to go by, any name may be right.
static bool check_name(const Content *content, const Definition *structure, Json name, bool is_marker,
                       Problems *problems) {
    bool (*check)(const Content *, const Definition *, Json, Problems *) =
        is_marker ? structure_check_marker : structure_check_spawn;
    if (!json_exists(name) || (is_marker && text_equal(json_string(name), HOME_MARKER))) return true;
    return !structure || check(content, structure, name, problems);
}

static bool check_object(const Content *content, Json json, Problems *problems) {
    Address address;
    if (!read_object(json, &address, problems)) return false;
    const Definition *structure = NULL;
    if (json_exists(address.structure) &&
        !(structure = content_read(content, KIND_STRUCTURE, NULL, address.structure, problems)))
        return false;
    if (!check_name(content, structure, address.through, false, problems)) return false;
    if (json_exists(address.through)) structure = NULL;
    return check_name(content, structure, address.marker, true, problems) &&
           check_name(content, structure, address.entity, false, problems);
}

bool address_check(const Content *content, Json address, Problems *problems) {
    Error err;
    switch (json_type(address)) {
    case JSON_ARRAY: return read_coordinates(address, &(Position){0}, problems);
    case JSON_OBJECT: return check_object(content, address, problems);
    case JSON_STRING:
        return path_parse(json_string(address), (Position){0}, &(ObjectPath){0}, &err) ||
               json_report(address, problems, PROBLEM_ERROR, "%s", err.message);
    default:
        return json_report(address, problems, PROBLEM_ERROR,
                           "expected an address: [x, y, z], a path, a RefID, or a structure and its marker");
    }
}

static BlockPos start_of(Sim *sim, const StreamedWorld *place) {
    MapEntry *entry = map_insert(&sim->population->starts, VALUE_KEY(place->world->id));
    if (!entry->pointer) {
        Spawn spawn = layout_spawn(&place->world->layout);
        entry->pointer = mem_copy(&spawn.feet, sizeof spawn.feet);
    }
    return *(BlockPos *)entry->pointer;
}

static Site *own_site(Sim *sim, const Entity *whose) {
    Site *site = whose ? sites_of_origin(sim, whose->components.origin) : NULL;
    return site || !whose ? site : sites_round(sim, entity_location(whose));
}

static Site *nearest_site(Sim *sim, const Address *address, const Entity *whose, Problems *problems) {
    const Definition *structure =
        content_read(sim->content, KIND_STRUCTURE, NULL, address->structure, problems);
    const StreamedWorld *place = sim->worlds.items[0];
    const Provenance *origin = whose ? whose->components.origin : NULL;
    bool from_origin = address->near == FROM_ORIGIN && whose, has_site = origin && origin->structure;
    Error err = {"its world is gone"};
    if (from_origin) place = worlds_find_id(sim, has_site ? origin->world : whose->world);
    else if (json_exists(address->world)) place = worlds_find(sim, json_string(address->world), &err);
    if (!place) problems_add(problems, PROBLEM_ERROR, "%s", err.message);
    if (!structure || !place) return NULL;
    BlockPos from;
    if (from_origin) from = has_site ? origin->site : position_block(whose->position);
    else from = start_of(sim, place);
    SiteKey key;
    if (sites_nearest(place->world->layout.generator, structure, from, address->nth, &key))
        return sites_open(sim, place, key);
    problems_add(problems, PROBLEM_ERROR, "%s has no %s%s", place->world->path, structure->id,
                 address->nth ? " that far off" : "");
    return NULL;
}

static bool find_occupant(Sim *sim, const char *name, Found *out, Problems *problems) {
    const char *id = out->site->record.key.structure->id;
    const SiteSpawn *spawn = site_spawn(out->site, name);
    if (!spawn) return problems_add(problems, PROBLEM_ERROR, "this %s has no \"%s\"", id, name);
    if (!(out->entity = founding_occupant(sim, out->site, spawn)))
        return problems_add(problems, PROBLEM_ERROR, "the \"%s\" of this %s is no more", name, id);
    out->location = entity_location(out->entity);
    return true;
}

static bool pass_through(Sim *sim, const Address *address, Asking asking, Found *out, Problems *problems) {
    if (!find_occupant(sim, json_string(address->through), out, problems)) return false;
    const Door *door = out->entity->components.door;
    Error err = {"that is not a door that leads anywhere"};
    const StreamedWorld *far =
        door && (door->to || !asking.makes_no_world) ? doors_far_world(sim, out->entity, &err) : NULL;
    if (!far) return problems_add(problems, PROBLEM_ERROR, "%s", err.message);
    *out = (Found){.location = location_in_block(far->world->id, start_of(sim, far), 0)};
    out->site = sites_round(sim, out->location);
    return true;
}

static bool find_marker(const Address *address, Asking asking, Found *out, Problems *problems) {
    const char *name = json_string(address->marker);
    if (out->site)
        out->marker = address->which >= 0 ? markers_nth(out->site, name, (size_t)address->which)
                                          : markers_choose(out->site, name, asking.whose, asking.pick);
    const Provenance *origin = asking.whose ? asking.whose->components.origin : NULL;
    if (out->marker) out->location = location_in_block(out->site->world, out->marker->at, out->marker->yaw);
    else if (origin && origin->world && text_equal(name, HOME_MARKER))
        out->location = location_in_block(origin->world, origin->home, origin->yaw);
    else return problems_add(problems, PROBLEM_ERROR, "there is no marker \"%s\" there", name);
    return true;
}

static bool resolve_object(Sim *sim, Json json, Asking asking, Found *out, Problems *problems) {
    Address address;
    if (!read_object(json, &address, problems)) return false;
    if (json_exists(address.marker) && json_count(json) == 1 &&
        draft_find_marker(sim, json_string(address.marker), asking.whose, asking.pick, &out->location))
        return true;
    if (!json_exists(address.structure)) out->site = own_site(sim, asking.whose);
    else if (!(out->site = nearest_site(sim, &address, asking.whose, problems))) return false;
    if (out->site) out->location = location_in_block(out->site->world, out->site->record.key.origin, 0);
    if (out->site && json_exists(address.through) && !pass_through(sim, &address, asking, out, problems))
        return false;
    if (json_exists(address.marker)) return find_marker(&address, asking, out, problems);
    if (!out->site && (json_exists(address.entity) || !out->location.world))
        return problems_add(problems, PROBLEM_ERROR, "there is no site to look in");
    return !json_exists(address.entity) || find_occupant(sim, json_string(address.entity), out, problems);
}

static bool resolve_path(Sim *sim, const char *path, const Entity *whose, Found *out, Error *err) {
    Viewpoint from = {sim->worlds.items[0],
                      .player = sim->players.count ? sim->players.items[0]->entity->ref : ""};
    if (whose) {
        from.place = worlds_find_id(sim, whose->world);
        from.position = whose->position;
    }
    if (whose && whose->components.player) from.player = whose->ref;
    Target target;
    if (target_find(sim, &from, path, &target, err) != READ_FOUND) return false;
    out->entity = target.entity;
    out->location =
        (Location){target.place->world->id, target.position, target.entity ? target.entity->yaw : 0};
    return true;
}

bool address_resolve(Sim *sim, Json address, Asking asking, Found *out, Error *err) {
    *out = (Found){0};
    if (json_type(address) == JSON_STRING)
        return resolve_path(sim, json_string(address), asking.whose, out, err);
    Problems problems = {0};
    bool is_object = json_type(address) == JSON_OBJECT;
    if (!is_object)
        out->location.world = asking.whose ? asking.whose->world : sim->worlds.items[0]->world->id;
    bool found = is_object ? resolve_object(sim, address, asking, out, &problems)
                           : read_coordinates(address, &out->location.position, &problems);
    if (!found) *err = problems.last_error;
    problems_deinit(&problems);
    return found;
}

bool address_pick(Sim *sim, Json address, const Entity *whose, uint32_t pick, Location *out, Error *err) {
    Found found;
    if (!address_resolve(sim, address, (Asking){whose, .pick = pick}, &found, err)) return false;
    *out = found.location;
    return true;
}

bool address_find(Sim *sim, Json address, const Entity *whose, Location *out, Error *err) {
    return address_pick(sim, address, whose, 0, out, err);
}

Entity *address_entity(Sim *sim, Json address, const Entity *whose) {
    Found found;
    return address_resolve(sim, address, (Asking){.whose = whose}, &found, &(Error){0}) ? found.entity : NULL;
}
