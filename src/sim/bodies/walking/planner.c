// Shares a fixed amount of searching in each tick among all the walkers that want a trail.
#include "sim/bodies/state.h"

// In spots gone on from. Setting out counts as some too.
enum { BUDGET = 750, LONG_LANE_SHARE = 250, COST_TO_BEGIN = 20 };

static void join(Lane *lane, const Mover *mover) {
    mover->legs->ticket = ++mover->sim->bodies->tickets;
    array_push(&lane->waiting, (Petition){mover_id(mover), mover->legs->ticket});
}

void planner_ask(const Mover *mover) { join(&mover->sim->bodies->short_lane, mover); }

static bool still_wanted(Sim *sim, Petition petition, Mover *mover) {
    return petition.ticket && mover_find(sim, petition.who, mover) && mover->legs &&
           mover->legs->ticket == petition.ticket;
}

static bool begin(Lane *lane, const Mover *mover, bool deep) {
    const Legs *legs = mover->legs;
    Position position = legs->seated ? legs->stood : mover->puppet->body.position;
    Turf turf = mover_turf(mover, position_block(position));
    turf.walker.swims |= legs->swims; // One that has fallen in makes for the shore like any other.
    Turf unopened = turf;
    unopened.walker.opens_doors = false;
    Spot start;
    if (!turf_nearest(&unopened, turf_point(&turf, position), CLOSE_BY, &start)) return false;
    Goal goal = goals_choose(mover, &turf, deep);
    scout_begin(&lane->scout, turf, start, goal);
    return true;
}

// Finds whom the lane is to work for, if anyone.
static bool take_turn(Sim *sim, Lane *lane, int *budget, Mover *mover) {
    if (still_wanted(sim, lane->current, mover)) return true;
    lane->current.ticket = 0;
    while (lane->waiting.count && *budget > 0) {
        Petition next = lane->waiting.items[0];
        array_remove(&lane->waiting, 0);
        if (!still_wanted(sim, next, mover)) continue;
        *budget -= COST_TO_BEGIN;
        if (begin(lane, mover, lane == &sim->bodies->long_lane)) {
            lane->current = next;
            return true;
        }
        mover->legs->ticket = 0;
        orders_set_back(mover);
    }
    return false;
}

// Returns what is left of the budget.
static int work(Sim *sim, Lane *lane, int budget) {
    Lane *long_lane = &sim->bodies->long_lane;
    for (Mover mover; budget > 0 && take_turn(sim, lane, &budget, &mover);) {
        ScoutResult result = scout_continue(&lane->scout, mover_terrain(&mover), &budget);
        if (result == SCOUT_BUSY) {
            gait_stop(&mover); // Or it would be far from where the trail begins.
            break;
        }
        mover.legs->ticket = 0;
        if (!goals_take_result(&mover, &lane->scout, result, lane == long_lane)) join(long_lane, &mover);
    }
    return MAX(budget, 0);
}

void planner_tick(Sim *sim) {
    Lane *long_lane = &sim->bodies->long_lane;
    int kept = long_lane->current.ticket || long_lane->waiting.count ? LONG_LANE_SHARE : 0;
    work(sim, long_lane, kept + work(sim, &sim->bodies->short_lane, BUDGET - kept));
}
