// ride.h: what other bodies do to a player's motion: the one that carries them, and those in their way. The
// simulation tells the client, and both step with the same function, so a boat answers at once.
#pragma once
#include "voxel/motion/movement.h"

typedef enum {
    HOLD_BOUND,   // To a point of its parent, until it is released.
    HOLD_SEATED,  // Likewise, but it may get off.
    HOLD_STANDING // On its parent's deck, and free to move about.
} Hold;

#define PLAYER_SEATED_EYE_HEIGHT 0.95F

typedef struct {
    uint32_t parent; // A puppet. With none, only `solids` and `waits` mean anything.
    bool waits;      // For a parent that is not there yet.
    Hold hold;
    Vec3 seat; // From the parent's feet, when that faces north.
    Body body; // These four are the parent's.
    float yaw;
    BodySize size;
    Matter matter;
    float speed, turn; // At which the player steers it; 0 if they do not.
    bool takes_jump;   // The jump is an order to it, and lifts no feet.
    Solids solids;     // Those near the parent if it is steered, and otherwise near the player.
} Ride;

static inline bool ride_holds_still(const Ride *ride) { return ride->parent && ride->hold != HOLD_STANDING; }
static inline bool ride_is_seated(const Ride *ride) { return ride->parent && ride->hold == HOLD_SEATED; }
static inline bool ride_is_steered(const Ride *ride) { return ride->speed > 0; }
void ride_step(Ride *ride, Body *player, const Terrain *terrain, const MoveInput *input);
