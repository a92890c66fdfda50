#include "entity/navigation/network.h"

static PointId add_point(Network *network, BlockPos at) {
    PointId id = kd_add(&network->tree, at);
    if (id == network->first_links.count) array_push(&network->first_links, NO_LINK);
    return id;
}

static void add_one_way(Network *network, PointId from, PointId to, uint32_t cost) {
    array_push(&network->links, (Link){to, cost, network->first_links.items[from]});
    network->first_links.items[from] = (uint32_t)network->links.count - 1;
}

void network_link(Network *network, BlockPos from, BlockPos to, float weight) {
    PointId a = add_point(network, from), b = add_point(network, to);
    uint32_t cost = (uint32_t)cost_of_walk(from, to, CLAMP(weight, 1.0F, (float)LINK_MAX_WEIGHT));
    add_one_way(network, a, b, cost);
    add_one_way(network, b, a, cost);
}

void network_deinit(Network *network) {
    kd_deinit(&network->tree);
    array_deinit(&network->first_links);
    array_deinit(&network->links);
}
