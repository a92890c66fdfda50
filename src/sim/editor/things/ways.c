// The commands that lay out a world's network.
#include "entity/navigation/network.h"
#include "sim/editor/state.h"
#include "sim/travel/networks.h"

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

static End end_at(const Sim *sim, int64_t world, BlockPos block) {
    return (End){draft_find_at(sim, THING_POINT, world, block), location_in_block(world, block, 0)};
}

static const Thing *find_link(const Sim *sim, const Thing *from, const Thing *to) {
    char *name = from && to ? draft_link_name(from->name, to->name) : NULL;
    const Thing *link = name ? draft_find(sim, name) : NULL;
    free(name);
    return link;
}

static bool has_gap(const Sim *sim, int64_t world, SiteLink link) {
    for (size_t i = 0; i < draft_count(sim); i++) {
        const Thing *gap = draft_at(sim, i);
        if (gap->kind == THING_GAP && gap->at.world == world &&
            ((block_equal(thing_block(gap), link.from) && block_equal(gap_end(gap), link.to)) ||
             (block_equal(thing_block(gap), link.to) && block_equal(gap_end(gap), link.from))))
            return true;
    }
    return false;
}

// A gap hides it for good, and a link of the draft's stands in its place.
static void adopt_link(Sim *sim, Request *request, int64_t world, SiteLink link) {
    End from = end_at(sim, world, link.from), to = end_at(sim, world, link.to);
    char *name = draft_free_name(sim, "gap_1");
    draft_put(sim, request, &(Thing){THING_GAP, name, .at = from.at, block_minus(link.to, link.from)});
    free(name);
    const Thing *first = make_point(sim, request, &from), *second = make_point(sim, request, &to);
    if (!find_link(sim, first, second)) draft_link(sim, request, first->name, second->name, link.cost);
}

// Those that others have made from that block: all of them, or with `to` the one that leads there.
static bool adopt_links(Sim *sim, Request *request, Spot from, const BlockPos *to) {
    enum { THINGS_FOR_ONE = 4 };
    SiteLinks given = {0};
    request->waiting = !networks_given_at(sim, from, &given);
    for (size_t i = given.count; i-- > 0;)
        if ((to && !block_equal(given.items[i].to, *to)) || block_equal(given.items[i].to, from.at) ||
            has_gap(sim, from.world, given.items[i]))
            array_remove(&given, i);
    bool ok = !request->waiting && draft_has_room(sim, THINGS_FOR_ONE * given.count, &request->error);
    for (size_t i = 0; ok && i < given.count; i++) // Two sites may both have the same one.
        if (!has_gap(sim, from.world, given.items[i])) adopt_link(sim, request, from.world, given.items[i]);
    array_deinit(&given);
    return ok;
}

bool ways_adopt(Sim *sim, Request *request, const Thing *thing) {
    return thing->kind != THING_POINT ||
           adopt_links(sim, request, (Spot){thing->at.world, thing_block(thing)}, NULL);
}

// The link between them, which is the draft's from now on.
static const Thing *take_link(Sim *sim, Request *request, const End *from, const End *to) {
    int64_t world = from->at.world;
    BlockPos near = position_block(from->at.position), far = position_block(to->at.position);
    const Thing *link = NULL;
    if (to->at.world == world) {
        if (!adopt_links(sim, request, (Spot){world, near}, &far)) return NULL;
        link = find_link(sim, from->point ? from->point : end_at(sim, world, near).point,
                         to->point ? to->point : end_at(sim, world, far).point);
    }
    if (!link) error_set(&request->error, "there is no link between those");
    return link;
}

static bool unlink_points(Sim *sim, Request *request, const char *const *args) {
    End from, to;
    if (!read_end(sim, request, args[0], &from) || !read_end(sim, request, args[1], &to)) return false;
    const Thing *link = take_link(sim, request, &from, &to);
    if (link) draft_remove(sim, request, link->name);
    return link != NULL;
}

static bool split(Sim *sim, Request *request, const char *const *args) {
    End from, to, middle;
    if (!read_end(sim, request, args[0], &from) || !read_end(sim, request, args[1], &to)) return false;
    Position halfway = position_moved(
        from.at.position, glms_vec3_scale(position_delta(from.at.position, to.at.position), 0.5F));
    if (!args[2]) middle = end_at(sim, from.at.world, position_block(halfway));
    else if (!read_end(sim, request, args[2], &middle)) return false;
    BlockPos near = position_block(from.at.position), far = position_block(to.at.position);
    BlockPos at = position_block(middle.at.position);
    if (middle.at.world != from.at.world || block_equal(at, near) || block_equal(at, far))
        return error_set(&request->error, "expected a place in their world that is neither of its ends");
    if (!draft_check_link(near, at, &request->error) || !draft_check_link(at, far, &request->error))
        return false;
    const Thing *link = take_link(sim, request, &from, &to);
    if (!link || !draft_has_room(sim, 2, &request->error)) return false;
    const Thing *first = draft_find(sim, link->what), *second = draft_find(sim, link->other);
    double cost = json_number(json_get(link->fields, "cost"));
    draft_remove(sim, request, link->name);
    const Thing *made = make_point(sim, request, &middle);
    draft_link(sim, request, first->name, made->name, cost);
    draft_link(sim, request, made->name, second->name, cost);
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
