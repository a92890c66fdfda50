// The commands that lay out a world's network.
#include "entity/navigation/network.h"
#include "sim/editor/state.h"
#include "sim/worlds.h"

bool read_end(Sim *sim, Request *request, const char *word, End *out) {
    const Thing *named = draft_find(sim, word);
    if (named && thing_is_object(named)) out->at = named->at;
    else if (!read_spot(sim, request, word, &out->at)) return false;
    BlockPos block = position_block(out->at.position);
    out->at = location_in_block(out->at.world, block, 0);
    out->point =
        named && named->kind == THING_POINT ? named : draft_find_at(sim, THING_POINT, out->at.world, block);
    return true;
}

static const Thing *make_point(Sim *sim, Request *request, const End *end) {
    if (end->point) return end->point;
    char *name = draft_free_name(sim, "point_1");
    draft_put(sim, request, &(Thing){THING_POINT, name, .at = end->at});
    const Thing *made = draft_find(sim, name);
    free(name);
    return made;
}

static bool point(Sim *sim, Request *request, const char *const *args) {
    End end;
    return read_end(sim, request, args[0], &end) && draft_has_room(sim, 1, &request->error) &&
           desk_choose(sim, request, make_point(sim, request, &end)->name);
}

static bool link_points(Sim *sim, Request *request, const char *const *args) {
    End from, to;
    double cost = 1;
    if (!read_end(sim, request, args[0], &from) || !read_end(sim, request, args[1], &to) ||
        !draft_has_room(sim, 3, &request->error))
        return false;
    if (args[2] && (!text_to_number(args[2], &cost) || cost < 1 || cost > LINK_MAX_WEIGHT))
        return error_set(&request->error, "expected a cost from 1 to %d, not \"%.40s\"", LINK_MAX_WEIGHT,
                         args[2]);
    if (from.at.world != to.at.world)
        return error_set(&request->error, "a link stays in one world; join two doors instead");
    double length = block_distance(position_block(from.at.position), position_block(to.at.position));
    if (length < 1 || length > LINK_MAX_LENGTH)
        return error_set(&request->error, "expected two places from 1 to %d blocks apart", LINK_MAX_LENGTH);
    const Thing *first = make_point(sim, request, &from), *second = make_point(sim, request, &to);
    draft_link(sim, request, first->name, second->name, cost);
    return desk_choose(sim, request, second->name);
}

static const Thing *read_link(Sim *sim, Request *request, const char *const *args) {
    End from, to;
    if (!read_end(sim, request, args[0], &from) || !read_end(sim, request, args[1], &to)) return NULL;
    char *name = from.point && to.point ? draft_link_name(from.point->name, to.point->name) : NULL;
    const Thing *link = name ? draft_find(sim, name) : NULL;
    free(name);
    if (!link)
        error_set(&request->error,
                  "the draft has no link between those; a village's or a mod's own cannot be changed here");
    return link;
}

static bool unlink_points(Sim *sim, Request *request, const char *const *args) {
    const Thing *link = read_link(sim, request, args);
    if (link) draft_remove(sim, request, link->name);
    return link != NULL;
}

static bool split(Sim *sim, Request *request, const char *const *args) {
    const Thing *link = read_link(sim, request, args);
    if (!link || !draft_has_room(sim, 2, &request->error)) return false;
    const Thing *from = draft_find(sim, link->what), *to = draft_find(sim, link->other);
    Position halfway = position_moved(
        from->at.position, glms_vec3_scale(position_delta(from->at.position, to->at.position), 0.5F));
    char *path = path_of_block(worlds_path_of(sim, from->at.world), position_block(halfway));
    End middle;
    bool ok = read_end(sim, request, args[2] ? args[2] : path, &middle);
    free(path);
    if (!ok) return false;
    if (middle.at.world != from->at.world || middle.point == from || middle.point == to)
        return error_set(&request->error, "expected a place in their world that is neither of its ends");
    BlockPos at = position_block(middle.at.position);
    if (!draft_check_link(thing_block(from), at, &request->error) ||
        !draft_check_link(at, thing_block(to), &request->error))
        return false;
    double cost = json_number(json_get(link->fields, "cost"));
    draft_remove(sim, request, link->name);
    const Thing *made = make_point(sim, request, &middle);
    draft_link(sim, request, from->name, made->name, cost);
    draft_link(sim, request, made->name, to->name, cost);
    return desk_choose(sim, request, made->name);
}

const ConsoleCommand WAY_COMMANDS[] = {
    {{"point", "PATH", "adds a point to the network"}, point, USE_TOOL},
    {{"link", "FROM TO [COST]", "links two points, objects or places, or sets their link's cost"},
     link_points,
     USE_TOOL},
    {{"unlink", "FROM TO", "takes that link out"}, unlink_points, USE_TOOL},
    {{"split", "FROM TO [PATH]", "puts a point into that link"}, split, USE_TOOL},
    {{0}, NULL, 0},
};
