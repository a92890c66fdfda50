// route.h: the cheapest way from a place in one world to a place in any, as walks with doors between them.
//
// It is Dijkstra's search over the doors. Each walk enters at the least that it could cost, and is measured
// only when it comes to the front, so only networks that could matter are ever asked for.
// Use: route_begin, route_advance until it is no longer ROUTE_SEARCHING, read the result. Zero is ready.
#pragma once
#include "entity/navigation/gateways.h"
#include "entity/navigation/walk.h"

enum { DOOR_COST = 2 * COST_PER_BLOCK };

typedef enum { DOOR_OPEN, DOOR_LOCKED, DOOR_GONE } DoorAccess;

typedef struct {
    Spot from, to;
    const Gateways *gateways; // They may change while it searches.
    // A network that is complete between those places, or NULL to be asked again later. It may spend work.
    // It must stay as it is until the next call.
    const Network *(*network)(void *user, Spot from, BlockPos to, int *work);
    DoorAccess (*access)(void *user, const char *door);
    void *user;
} RouteDesc;

typedef enum { ROUTE_SEARCHING, ROUTE_FOUND, ROUTE_NONE, ROUTE_LOCKED } RouteStatus;

typedef struct {
    // The result, until the next route_begin. The way goes only as far as the first door.
    Cost cost;
    const char *door; // NULL if the way leads to the goal itself.
    Way way;

    RouteDesc desc;
    ARRAY(struct Stage) stages;
    Frontier frontier;
    Map settled; // The doors that it has been through, or turned from.
    Arena arena;
    Way first_ways; // Those of the stages that begin at the start, end to end.
    enum { MEASURING_NOTHING, MEASURING_AWAITS_NETWORK, MEASURING_WALK } measuring;
    uint32_t measured; // Which stage.
    Walk walk;
    bool met_lock;
} Route;

void route_begin(Route *route, const RouteDesc *desc);
RouteStatus route_advance(Route *route, int *work); // A unit is about one point of a network.
void route_deinit(Route *route);
