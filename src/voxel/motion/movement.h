// movement.h: one tick of a player's or a loose object's motion. The simulation and the client's prediction
// call the same function with the same input, so they agree, and the frame rate never enters into it.
#pragma once
#include "voxel/motion/collision.h"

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

// What a box is made of. docs/bodies.md has the meanings.
typedef struct {
    float density, friction, bounce;
} Matter;
#define USUAL_MATTER ((Matter){.density = 0.6F, .friction = 0.5F})

#define STEP_HEIGHT 0.6F

// In degrees, as in look_direction.
static inline float yaw_of(Vec3 way) { return glm_deg(atan2f(way.x, -way.z)); }
static inline float yaw_between(float from, float to) { return remainderf(to - from, 360); }
static inline float yaw_normal(float yaw) { return yaw - 360 * floorf(yaw / 360); }
float yaw_toward(float from, float to, float most); // From 0 to 360.
Vec3 vec3_turned(Vec3 v, float yaw);                // What pointed north then points along `yaw`.

// Holds the body still until the ground round it is loaded.
void movement_step(Body *body, const Terrain *terrain, const MoveInput *input);
void movement_step_among(Body *body, const Terrain *terrain, const MoveInput *input, const Solids *solids);
Vec3 movement_wish(const MoveInput *input); // Which way the player pushes, with a length of up to 1.
static inline bool movement_sprints(const MoveInput *input) {
    return input->sprint && input->forward > 0 && (input->pose.flying || !input->sneak);
}

// Falls, slides to rest, floats with the current, and rises out of any block that it is buried in.
void movement_drift(Body *body, const Terrain *terrain, const MoveRules *rules);
// The same for a box, which also slips, bounces, and floats or sinks by its matter. `drive` is the velocity
// that oars would give it.
void movement_tumble(Body *body, const Terrain *terrain, const MoveRules *rules, Matter matter, Vec3 drive);

// What a creature does with its legs in one tick.
typedef struct {
    Vec3 velocity; // That it wishes for. Upward, only if it clings.
    float leap;    // How high to jump, from the ground or the water; 0 for not.
    bool clings;   // To a ladder or a wall.
    bool reels;    // From a blow, so that its feet have little grip.
} Effort;
// True if it is swimming, which it does with its head out.
bool movement_walk(Body *body, const Terrain *terrain, const MoveRules *rules, const Effort *effort);

// In free flight, with no drag and no collision. Returns how far it would go in this tick.
Vec3 movement_fly_free(Body *body, const Terrain *terrain);

// From how high, at the usual gravity, a body would have had to fall to be going as fast at the end of this
// move.
float movement_drop(const Terrain *terrain, const Body *before, const Body *after);
const BlockState *movement_footing(const Terrain *terrain, const Body *body); // What a player stands on.
