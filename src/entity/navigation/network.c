#include "entity/navigation/network.h"

enum { FIRST_ROOM = 4 };

static PointId add_point(Network *network, BlockPos at) {
    PointId id = kd_add(&network->tree, at);
    if (id == network->runs.count) array_push(&network->runs, (LinkRun){0});
    return id;
}

// A run's room is a power of two. One that is full moves to the end, with twice as much.
static void add_one_way(Network *network, PointId from, PointId to, uint32_t cost) {
    LinkRun *run = &network->runs.items[from];
    if (!run->count || (run->count >= FIRST_ROOM && !(run->count & (run->count - 1)))) {
        size_t end = network->links.count, room = MAX(2 * run->count, FIRST_ROOM);
        array_reserve(&network->links, end + room);
        memcpy(network->links.items + end, network->links.items + run->first,
               run->count * sizeof(NetworkLink));
        network->links.count += room;
        run->first = (uint32_t)end;
    }
    network->links.items[run->first + run->count++] = (NetworkLink){to, cost};
}

void network_link(Network *network, BlockPos from, BlockPos to, float weight) {
    PointId a = add_point(network, from), b = add_point(network, to);
    uint32_t cost = (uint32_t)cost_of_walk(from, to, CLAMP(weight, 1.0F, (float)LINK_MAX_WEIGHT));
    add_one_way(network, a, b, cost);
    add_one_way(network, b, a, cost);
    network->link_count++;
    network->landmark_count = 0;
}

void network_deinit(Network *network) {
    kd_deinit(&network->tree);
    array_deinit(&network->runs);
    array_deinit(&network->links);
    array_deinit(&network->bearings);
}
