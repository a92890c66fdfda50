// The commands that show a world's network, and the way that a traveller would take over it.
#include "entity/navigation/route.h"
#include "sim/editor/state.h"
#include "sim/travel/doors/doors.h"
#include "sim/travel/networks.h"
#include "sim/worlds.h"

enum { MOST_RADIUS = 256, USUAL_RADIUS = 96, MOST_SHOWN = 4096, MOST_DOORS = 16, MOST_WORK = 1 << 20 };

// For each point, the first point of its part of the network. Returns that of the part with most points in
// the region.
static PointId find_parts(const Network *network, Region region, PointId *parts) {
    size_t count = network_count(network), most = 0;
    PointId *queue = mem_alloc(count, sizeof *queue), largest = NO_POINT;
    for (size_t i = 0; i < count; i++) parts[i] = NO_POINT;
    for (PointId first = 0; first < count; first++) {
        size_t end = 0, inside = 0;
        if (parts[first] != NO_POINT) continue;
        parts[first] = first;
        queue[end++] = first;
        for (size_t next = 0; next < end; next++) {
            LinkRun run = network->runs.items[queue[next]];
            inside += region_holds(region, network_point(network, queue[next]));
            for (const NetworkLink *link = network->links.items + run.first; run.count--; link++) {
                if (parts[link->to] != NO_POINT) continue;
                parts[link->to] = first;
                queue[end++] = link->to;
            }
        }
        if (inside > most) {
            most = inside;
            largest = first;
        }
    }
    free(queue);
    return largest;
}

static void write_point(const Sim *sim, const StreamedWorld *place, BlockPos at, bool cut_off,
                        JsonWriter *out) {
    const Terrain *terrain = &place->world->terrain;
    const BlockState *feet = terrain_state(terrain, at);
    const BlockState *head = terrain_state(terrain, block_beside(at, FACE_UP));
    const Thing *own = draft_find_at(sim, THING_POINT, place->world->id, at);
    json_begin_object(out, NULL);
    write_block(out, "at", at);
    if (own) json_write_string(out, "name", own->name);
    if (cut_off) json_write_bool(out, "cut_off", true);
    if (feet->type && ((feet->solid && feet->model.is_cube) || (head->solid && head->model.is_cube)))
        json_write_bool(out, "buried", true);
    json_end_object(out);
}

static void write_links(const Network *network, Region region, JsonWriter *out) {
    json_begin_array(out, "links");
    for (PointId id = 0, shown = 0; id < network_count(network) && shown < 2 * MOST_SHOWN; id++) {
        BlockPos from = network_point(network, id);
        LinkRun run = network->runs.items[id];
        for (const NetworkLink *link = network->links.items + run.first;
             region_holds(region, from) && run.count--; link++) {
            BlockPos to = network_point(network, link->to);
            if (link->to <= id && region_holds(region, to)) continue;
            json_begin_object(out, NULL);
            write_block(out, "from", from);
            write_block(out, "to", to);
            json_write_number(out, "cost", network_weight(network, id, link));
            json_end_object(out);
            shown++;
        }
    }
    json_end_array(out);
}

static bool network(Sim *sim, Request *request, const char *const *args) {
    Target target;
    int64_t radius = USUAL_RADIUS;
    if (!request_target(sim, request, args[0], &target) ||
        (args[1] && !read_whole(request, args[1], 1, MOST_RADIUS, &radius)))
        return false;
    Region region = region_grown((Region){target.block, target.block}, radius);
    int64_t world = target.place->world->id;
    const Network *own = networks_for_looking(sim, (Spot){world, region.min}, region.max);
    request->waiting = !own;
    if (request->waiting) return false;
    PointId *parts = mem_alloc(network_count(own), sizeof *parts), largest = find_parts(own, region, parts);
    JsonWriter *out = &request->reply;
    json_begin_array(out, "points");
    for (PointId id = 0, shown = 0; id < network_count(own) && shown < MOST_SHOWN; id++)
        if (region_holds(region, network_point(own, id))) {
            write_point(sim, target.place, network_point(own, id), parts[id] != largest, out);
            shown++;
        }
    for (size_t i = 0; i < draft_count(sim); i++) {
        const Thing *lone = draft_at(sim, i);
        BlockPos at = thing_block(lone);
        if (lone->kind == THING_POINT && lone->at.world == world && region_holds(region, at) &&
            (!network_count(own) || !block_equal(network_point(own, kd_nearest(&own->tree, at)), at)))
            write_point(sim, target.place, at, true, out);
    }
    json_end_array(out);
    write_links(own, region, out);
    free(parts);
    return true;
}

typedef struct {
    Sim *sim;
    bool waits; // For a network.
} Asker;

static const Network *network_for(void *user, Spot from, BlockPos to, int *work) {
    Asker *asker = user;
    const Network *found = networks_for_looking(asker->sim, from, to);
    asker->waits = !found;
    *work -= 1;
    return found;
}

static DoorAccess access_for(void *user, const char *door) {
    return doors_access_by_ref(((Asker *)user)->sim, door, NULL) == DOOR_GONE ? DOOR_GONE : DOOR_OPEN;
}

static void write_leg(const Sim *sim, const Route *route, JsonWriter *out) {
    json_begin_object(out, NULL);
    json_write_string(out, "world", worlds_path_of(sim, route->desc.from.world));
    json_begin_array(out, "points");
    write_block(out, NULL, route->desc.from.at);
    for (size_t i = 0; i < route->way.count; i++) write_block(out, NULL, route->way.items[i].at);
    json_end_array(out);
    if (route->door) json_write_string(out, "door", route->door);
    json_end_object(out);
}

static bool find_route(Sim *sim, Request *request, const char *const *args) {
    End from, to;
    if (!read_end(sim, request, args[0], &from) || !read_end(sim, request, args[1], &to)) return false;
    int work = MOST_WORK;
    doors_chart_new(sim, &work);
    Asker asker = {sim, false};
    RouteDesc desc = {{from.at.world, position_block(from.at.position)},
                      {to.at.world, position_block(to.at.position)},
                      doors_gateways(sim),
                      network_for,
                      access_for,
                      &asker};
    Route route = {0};
    JsonWriter legs = {0};
    RouteStatus status = ROUTE_NONE;
    Cost cost = 0;
    for (int doors = 0; doors <= MOST_DOORS; doors++) {
        route_begin(&route, &desc);
        if ((status = route_advance(&route, &work)) != ROUTE_FOUND) break;
        cost = MAX(cost, route.cost);
        write_leg(sim, &route, &legs);
        const Gateway *gateway = route.door ? map_get(&desc.gateways->by_door, TEXT_KEY(route.door)) : NULL;
        if (!gateway) break;
        desc.from = gateway->to;
    }
    if (status == ROUTE_FOUND) {
        json_write_number(&request->reply, "cost", round((double)cost / COST_PER_BLOCK));
        char *list = text_join("[", text_string(&legs.text), "]");
        json_write_text(&request->reply, "legs", list);
        free(list);
    }
    array_deinit(&legs.text);
    route_deinit(&route);
    request->waiting = status == ROUTE_SEARCHING && asker.waits;
    if (request->waiting || status == ROUTE_FOUND) return !request->waiting;
    return error_set(&request->error,
                     status == ROUTE_SEARCHING ? "that is too far to show" : "no doors lead to that world");
}

const ConsoleCommand ROUTE_COMMANDS[] = {
    {{"network", "PATH [RADIUS]",
      "lists the points and links round a place, and which are cut off or buried"},
     network,
     USE_TOOL | USE_QUIET},
    {{"route", "FROM TO", "gives the way that a traveller would take, through doors too"},
     find_route,
     USE_TOOL | USE_QUIET},
    {{0}, NULL, 0},
};
