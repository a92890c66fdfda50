// The commands that place, move and remove the draft's things.
#include "sim/editor/state.h"

enum { PLACE_ENTITY, PLACE_SPAWN, PLACE_ITEM, PLACE_MARKER };

static bool add(Sim *sim, Request *request, Thing thing, const char *stem, const char *fields) {
    if (!draft_has_room(sim, 1, &request->error)) return false;
    char *name = draft_free_name(sim, stem);
    JsonDocument *document = fields ? json_parse_own("fields", fields, &request->error) : NULL;
    thing.name = name;
    thing.fields = document ? json_root(document) : thing.fields;
    draft_put(sim, request, &thing);
    desk_choose(sim, request, name);
    json_destroy(document);
    free(name);
    return true;
}

static bool read_yaw(Request *request, const char *word, float *out) {
    double yaw = 0;
    if (word && !text_to_number(word, &yaw))
        return error_set(&request->error, "expected a yaw in degrees, not \"%.40s\"", word);
    *out = fmodf((float)fmod(yaw, 360) + 360, 360);
    return true;
}

static bool place_item(Sim *sim, Request *request, Thing thing, const char *id) {
    StateId item = content_item(sim->content, NULL, id, &request->error);
    if (!item) return false;
    char *fields = text_format("{\"item\":{\"id\":\"%s\",\"count\":1}}", content_item_id(sim->content, item));
    thing.what = sim->content->dropped_item->definition.id;
    bool ok = add(sim, request, thing, content_definition(sim->content, KIND_ITEM, item)->name, fields);
    free(fields);
    return ok;
}

static bool place(Sim *sim, Request *request, const char *const *args) {
    Thing thing = {0};
    int kind = 0;
    if (!read_choice(request, args[0], (const char *const[]){"entity", "spawn", "item", "marker", NULL},
                     &kind) ||
        !read_spot(sim, request, args[2], &thing.at) || !read_yaw(request, args[3], &thing.at.yaw))
        return false;
    if (kind == PLACE_ITEM) return place_item(sim, request, thing, args[1]);
    if (kind == PLACE_MARKER) {
        thing.kind = THING_MARKER;
        thing.what = args[1];
        return name_check(args[1], &request->error) && add(sim, request, thing, args[1], NULL);
    }
    thing.kind = kind == PLACE_SPAWN ? THING_SPAWN : THING_ENTITY;
    const EntityType *type =
        registry_find(&sim->content->registries[KIND_ENTITY], NULL, args[1], &request->error);
    if (!type) return false;
    if (json_exists(json_get(type->components, "player")) || type == sim->content->dropped_item)
        return error_set(&request->error, "%s cannot be placed; for an item, try: place item ITEM PATH",
                         type->definition.id);
    thing.what = type->definition.id;
    bool returns = json_number(json_at(type->components, "origin.replace_after")) > 0;
    return add(sim, request, thing, type->definition.name,
               kind == PLACE_SPAWN && !returns ? "{\"origin\":{\"replace_after\":1}}" : "{}");
}

static bool read_movable(Sim *sim, Request *request, const char *name, Thing *out) {
    const Thing *thing = twins_adopt(sim, request, name);
    if (!thing) return false;
    *out = *thing;
    return (thing_is_object(thing) && thing->kind != THING_FIXTURE) ||
           error_set(&request->error, "%s is a %s, which goes with %s", thing->name, THING_NAMES[thing->kind],
                     thing->kind == THING_LINK || thing->kind == THING_GAP
                         ? "its points"
                         : "its blocks; cut and paste those");
}

static bool links_would_reach(const Sim *sim, const Thing *point, Error *err) {
    for (size_t i = 0; i < draft_count(sim); i++) {
        const Thing *link = draft_at(sim, i);
        bool leaves = text_equal(link->what, point->name);
        if (link->kind != THING_LINK || (!leaves && !text_equal(link->other, point->name))) continue;
        const Thing *far = draft_find(sim, leaves ? link->other : link->what);
        if (far && !draft_check_link(thing_block(point), thing_block(far), err)) return false;
    }
    return true;
}

static bool move(Sim *sim, Request *request, const char *const *args) {
    Thing thing;
    Location to;
    if (!read_spot(sim, request, args[1], &to) || !read_yaw(request, args[2], &to.yaw) ||
        !read_movable(sim, request, args[0], &thing))
        return false;
    if (!args[2]) to.yaw = thing.at.yaw;
    if (thing.kind == THING_POINT && to.world != thing.at.world)
        return error_set(&request->error, "a point stays in its world; doors join worlds");
    thing.at = to;
    if (text_ends_with(request->words.items[0], "clone")) return add(sim, request, thing, thing.name, NULL);
    if (!ways_adopt(sim, request, draft_find(sim, thing.name)) ||
        !links_would_reach(sim, &thing, &request->error))
        return false;
    draft_put(sim, request, &thing);
    return true;
}

static bool face(Sim *sim, Request *request, const char *const *args) {
    Thing thing;
    float yaw = 0;
    if (!read_yaw(request, args[1], &yaw) || !read_movable(sim, request, args[0], &thing)) return false;
    thing.at.yaw = yaw;
    draft_put(sim, request, &thing);
    return true;
}

static bool delete_thing(Sim *sim, Request *request, const char *const *args) {
    const Thing *thing = twins_adopt(sim, request, args[0]);
    if (!thing || !ways_adopt(sim, request, thing)) return false;
    draft_remove(sim, request, thing->name);
    return true;
}

// Doors that led to it, owners and links follow.
static void follow_name(Sim *sim, Request *request, const char *old, const char *now) {
    static const char *const NAMING_FIELDS[] = {"door.to", "owner.entity", NULL};
    TextList names = {0};
    for (size_t i = 0; i < draft_count(sim); i++) array_push(&names, mem_copy_text(draft_at(sim, i)->name));
    for (size_t i = 0; i < names.count; i++) {
        const Thing *thing = draft_find(sim, names.items[i]);
        if (thing->kind == THING_LINK && (text_equal(thing->what, old) || text_equal(thing->other, old)))
            draft_link(sim, request, now, text_equal(thing->what, old) ? thing->other : thing->what,
                       json_number(json_get(thing->fields, "cost")));
        for (const char *const *path = NAMING_FIELDS; *path; path++)
            if (text_equal(json_string(json_at(draft_find(sim, names.items[i])->fields, *path)), old))
                fields_change(sim, request, draft_find(sim, names.items[i]), *path, now);
    }
    text_list_deinit(&names);
}

// Adds the path of each address in the value that names a marker with no more said.
static void find_uses(Json value, const char *path, const char *marker, TextList *out) {
    int index = 0;
    if (json_count(value) == 1 && text_equal(json_string(json_get(value, "marker")), marker))
        array_push(out, text_join(path, "marker", ""));
    JSON_EACH(member, value) {
        char *inner = json_type(value) == JSON_ARRAY ? text_format("%s%d.", path, index++)
                                                     : text_join(path, json_key(member), ".");
        find_uses(member, inner, marker, out);
        free(inner);
    }
}

// Schedules and doors follow, unless another marker still goes by the old name.
static void follow_marker(Sim *sim, Request *request, const char *old, const char *now) {
    for (size_t i = 0; i < draft_count(sim); i++)
        if (draft_at(sim, i)->kind == THING_MARKER && text_equal(draft_at(sim, i)->what, old)) return;
    char *quoted = text_join("\"", now, "\"");
    for (size_t i = 0; i < draft_count(sim); i++) {
        TextList uses = {0};
        find_uses(draft_at(sim, i)->fields, "", old, &uses);
        for (size_t n = 0; n < uses.count; n++)
            fields_change(sim, request, draft_at(sim, i), uses.items[n], quoted);
        text_list_deinit(&uses);
    }
    free(quoted);
}

static bool rename_thing(Sim *sim, Request *request, const char *const *args) {
    const Thing *found =
        draft_check_name(sim, args[1], &request->error) ? twins_adopt(sim, request, args[0]) : NULL;
    if (!found) return false;
    if (found->kind == THING_LINK || found->kind == THING_WORLD)
        return error_set(&request->error, "a %s keeps its name", THING_NAMES[found->kind]);
    Clip copy = {0};
    clip_add(&copy, found);
    Thing thing = copy.things.items[0].thing;
    const char *old = thing.name;
    if (thing.kind == THING_MARKER) thing.what = args[1];
    thing.name = args[1];
    if (thing.kind != THING_POINT) draft_remove(sim, request, old);
    draft_put(sim, request, &thing);
    follow_name(sim, request, old, args[1]);
    draft_remove(sim, request, old);
    if (thing.kind == THING_MARKER) follow_marker(sim, request, copy.things.items[0].thing.what, args[1]);
    clip_deinit(&copy);
    return desk_choose(sim, request, args[1]);
}

static bool join(Sim *sim, Request *request, const char *const *args) {
    char *names[2] = {0};
    bool ok = true;
    for (int i = 0; ok && i < 2; i++) {
        const Thing *door = twins_adopt(sim, request, args[i]);
        const EntityType *type = door && thing_has_body(door) ? thing_type(sim, door) : NULL;
        ok = door && ((type && (json_exists(json_get(type->components, "door")) ||
                                json_count(json_get(door->fields, "door")))) ||
                      error_set(&request->error, "%s is no door", door->name));
        if (ok) names[i] = mem_copy_text(door->name);
    }
    ok =
        ok && (!text_equal(names[0], names[1]) || error_set(&request->error, "expected two different doors"));
    for (int i = 0; ok && i < 2; i++)
        ok = fields_change(sim, request, draft_find(sim, names[i]), "door.to", names[!i]);
    free(names[0]);
    free(names[1]);
    return ok;
}

const ConsoleCommand OBJECT_COMMANDS[] = {
    {{"place", "entity|spawn|item|marker WHAT PATH [YAW]", "adds an object to the draft, and selects it"},
     place,
     USE_TOOL},
    {{"move", "NAME PATH [YAW]", "moves an object or a point"}, move, USE_TOOL},
    {{"face", "NAME YAW", "turns an object"}, face, USE_TOOL},
    {{"clone", "NAME PATH [YAW]", "puts a copy of it there"}, move, USE_TOOL},
    {{"delete", "NAME", "takes anything out of the draft"}, delete_thing, USE_TOOL},
    {{"rename", "NAME NEW_NAME", "gives it another name, which is an entity's RefID"},
     rename_thing,
     USE_TOOL},
    {{"join", "DOOR DOOR", "has each of two doors lead to the other, in any worlds"}, join, USE_TOOL},
    {{0}, NULL, 0},
};
