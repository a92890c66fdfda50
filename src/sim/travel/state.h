// state.h: what the files that move travellers share.
#pragma once
#include "entity/navigation/route.h"
#include "entity/parts/journey.h"
#include "sim/bodies/bodies.h"
#include "sim/console/request.h"
#include "sim/population/population.h"
#include "sim/travel/networks.h"
#include "sim/travel/travel.h"

typedef struct Travel {
    Map afoot; // The RefIDs of the travellers that have puppets.

    TextList queue; // Those who wait for a way, from `queue_head` on.
    size_t queue_head;
    char *planning_for; // Whose `route` is being looked for, or NULL.
    Route route;
    Networks networks;
} Travel;

// travel.c
void travel_proceed(Sim *sim, Entity *entity);    // Sets it going, in whichever way its state calls for.
void travel_end_of_way(Sim *sim, Entity *entity); // It arrives, or goes through its door.
void travel_give_up(Sim *sim, Entity *entity, const char *cause);

// planning.c
void planning_ask(Sim *sim, Entity *entity);
void planning_tick(Sim *sim);
void planning_begin_again(Sim *sim); // Any search that is under way, since a network is about to change.
void planning_let_go(Sim *sim);
void planning_start(Sim *sim);

// legs.c
void legs_begin(Sim *sim, Entity *entity); // From where it is, now.
// Where it is now. It leaves behind the legs that are over, all but the last.
Position legs_follow(Sim *sim, Entity *entity);
bool legs_are_over(const Sim *sim, const Journey *journey);
void legs_end(const Sim *sim, Journey *journey);            // Counts off the waypoints that it has passed.
int legs_land_height(Sim *sim, int64_t world, BlockPos at); // Of feet that stand on the land there.

// afoot.c
void afoot_tick(Sim *sim);

// commands.c
extern const ConsoleCommand TRAVEL_COMMANDS[];
