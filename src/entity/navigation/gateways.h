// gateways.h: the links between worlds: for each door, where one stands to use it and where one comes out.
// A search goes by these, so it loads neither the doors nor the worlds that it has no use for. Zero is empty.
#pragma once
#include "core/coords.h"
#include "core/map.h"

typedef struct {
    int64_t world;
    BlockPos at;
} Spot;

typedef struct {
    const char *door; // Its RefID.
    Spot from, to;
} Gateway;
typedef ARRAY(Gateway *) GatewayList;

typedef struct {
    Map by_door, by_world;
} Gateways;

void gateways_set(Gateways *gateways, Gateway gateway); // Replaces that door's. Copies the RefID.
void gateways_remove(Gateways *gateways, const char *door);
GatewayList gateways_in(const Gateways *gateways, int64_t world); // Borrowed until they next change.
// Whether the world that it leads to has no way out but back to where one stood.
bool gateways_is_dead_end(const Gateways *gateways, const Gateway *gateway);
void gateways_deinit(Gateways *gateways);
