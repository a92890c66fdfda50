// journey.h: where an entity is travelling, and how far it has got. It stays when the journey is over, to say
// how that ended.
#pragma once
#include "entity/entities.h"
#include "entity/navigation/walk.h"

typedef enum {
    JOURNEY_STOPPED,
    JOURNEY_PLANNING,
    JOURNEY_GOING,
    JOURNEY_ARRIVED,
    JOURNEY_GAVE_UP
} JourneyState;

// The part of a way that lies in one cell. It leads through `passes` waypoints, and ends at the last of the
// way or just over the border.
typedef struct {
    Position from, to;
    int64_t departure, arrival; // Ages.
    size_t passes;
} Leg;

typedef enum { PLANNING_UNASKED, PLANNING_QUEUED, PLANNING_SEARCHING } Planning;

// How its body is getting on.
typedef struct {
    enum { AFOOT_UNORDERED, AFOOT_WALKING, AFOOT_SKIRTING, AFOOT_LEAVING } doing;
    int setbacks;
    float nearest;      // To its next waypoint, at any setback.
    int64_t not_before; // An age, for the next order.
} Afoot;

typedef struct Journey {
    JourneyState state;
    Location goal;
    char *errand, *cause; // The second is why it gave up. Either may be NULL.
    bool hurries;

    Way way;     // In this world: to the goal, or to `door`.
    size_t next; // The first waypoint that it had not passed when its leg began.
    char *door;
    bool has_leg; // Only while it moves without a body's help.
    Leg leg;
    bool adrift; // It has moved with no blocks to go by, so it may be inside one.

    // These are not saved.
    bool held;
    Planning planning;
    bool said_so; // It has told of giving up this errand already.
    Afoot afoot;
} Journey;

static inline bool journey_is_under_way(const Journey *journey) {
    return journey && (journey->state == JOURNEY_PLANNING || journey->state == JOURNEY_GOING);
}
Position journey_point(const Journey *journey, size_t index); // Exactly where that waypoint is.
void journey_forget_way(Journey *journey);
