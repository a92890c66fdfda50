#include "entity/navigation/gateways.h"

void gateways_remove(Gateways *gateways, const char *door) {
    Gateway *gateway = map_get(&gateways->by_door, TEXT_KEY(door));
    if (!gateway) return;
    GatewayList *list = map_get(&gateways->by_world, VALUE_KEY(gateway->from.world));
    for (size_t i = list->count; i-- > 0;)
        if (list->items[i] == gateway) array_remove(list, i);
    map_remove(&gateways->by_door, TEXT_KEY(door));
    free(gateway);
}

void gateways_set(Gateways *gateways, Gateway gateway) {
    gateways_remove(gateways, gateway.door);
    MapEntry *entry = map_insert(&gateways->by_door, TEXT_KEY(gateway.door));
    gateway.door = entry->key;
    entry->pointer = mem_copy(&gateway, sizeof gateway);
    MapEntry *world = map_insert(&gateways->by_world, VALUE_KEY(gateway.from.world));
    if (!world->pointer) world->pointer = mem_alloc(1, sizeof(GatewayList));
    array_push((GatewayList *)world->pointer, entry->pointer);
}

GatewayList gateways_in(const Gateways *gateways, int64_t world) {
    const GatewayList *list = map_get(&gateways->by_world, VALUE_KEY(world));
    return list ? *list : (GatewayList){0};
}

bool gateways_is_dead_end(const Gateways *gateways, const Gateway *gateway) {
    if (gateway->to.world == gateway->from.world) return false;
    GatewayList beyond = gateways_in(gateways, gateway->to.world);
    for (size_t i = 0; i < beyond.count; i++) {
        Spot out = beyond.items[i]->to;
        bool goes_back = out.world == gateway->from.world && block_equal(out.at, gateway->from.at);
        if (out.world != gateway->to.world && !goes_back) return false;
    }
    return true;
}

void gateways_deinit(Gateways *gateways) {
    for (size_t i = 0; i < gateways->by_world.entries.count; i++)
        array_deinit((GatewayList *)gateways->by_world.entries.items[i].pointer);
    map_deinit_freeing(&gateways->by_world);
    map_deinit_freeing(&gateways->by_door);
}
