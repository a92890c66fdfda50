// movement.h: one tick of a player's or a loose object's motion. The simulation and the client's prediction
// call the same function with the same input, so they agree, and the frame rate never enters into it.
#pragma once
#include "voxel/collision.h"

#define PLAYER_SIZE ((BodySize){0.6F, 1.8F})
#define PLAYER_EYE_HEIGHT 1.62F
#define PLAYER_SNEAK_EYE_HEIGHT 1.32F

typedef struct {
    float yaw, pitch; // In degrees.
    bool flying;
} Pose;

// How a creature holds itself, apart from how fast it goes.
typedef enum {
    POSTURE_STAND,
    POSTURE_SIT,
    POSTURE_SLEEP,
    POSTURE_WORK,
    POSTURE_EAT,
    POSTURE_HIDE,
    POSTURE_AIM,
    POSTURE_SWIM,
    POSTURE_CLIMB,
    POSTURES
} Posture;

typedef struct {
    Pose pose;
    float forward, right; // From -1 to 1.
    bool jump, sneak, sprint;
    float haste; // What effects add to its pace: 0.2 is a fifth more. The simulation goes by its own.
} MoveInput;

// Holds the body still until the ground round it is loaded.
void movement_step(Body *body, const Terrain *terrain, const MoveInput *input);
static inline bool movement_sprints(const MoveInput *input) {
    return input->sprint && input->forward > 0 && (input->pose.flying || !input->sneak);
}

// Falls, slides to rest, floats with the current, and rises out of any block that it is buried in.
void movement_drift(Body *body, const Terrain *terrain, BodySize size);

// In free flight, with no drag and no collision. Returns how far it would go in this tick.
Vec3 movement_fly_free(Body *body, const Terrain *terrain);

// From how high, at the usual gravity, a body would have had to fall to be going as fast at the end of this
// move.
float movement_drop(const Terrain *terrain, const Body *before, const Body *after);
const BlockState *movement_footing(const Terrain *terrain, const Body *body); // What a player stands on.
