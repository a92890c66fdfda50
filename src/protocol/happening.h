// happening.h: something that is over in a moment and leaves no state: what sounds and particles are made
// from. A client raises its own player's at once, and hears of the rest from the simulation.
#pragma once
#include "voxel/motion/movement.h"

typedef enum {
    HAPPEN_STEP,      // On `block`, which may be a liquid or a ladder.
    HAPPEN_LAND,      // On `block`, from `strength` blocks up.
    HAPPEN_SPLASH,    // Into `block`, likewise.
    HAPPEN_SWING,     // Of an arm.
    HAPPEN_STRIKE,    // One blow of digging at `block`.
    HAPPEN_BREAK,     // `block`
    HAPPEN_PLACE,     // `block`
    HAPPEN_TOGGLE,    // `block`, as it is now.
    HAPPEN_HURT,      // `puppet` loses `strength` health.
    HAPPEN_DIE,       // `puppet`
    HAPPEN_CHEW,      // `item`, which may be a drink.
    HAPPEN_EQUIP,     // `item`
    HAPPEN_PICK_UP,   // `strength` of `item`.
    HAPPEN_DROP,      // `item`
    HAPPEN_WEAR_OUT,  // `item`
    HAPPEN_SHOOT,     // `item`
    HAPPEN_IMPACT,    // `item`, which was shot, in `block` or in `puppet`.
    HAPPEN_CUE,       // A script's: `type` is of KIND_CUE.
    HAPPEN_PARTICLES, // Likewise, of KIND_PARTICLE.
    HAPPEN_ANIMATE,   // `puppet` plays the animation of its rig whose index is `type`.
    HAPPEN_KINDS
} HappeningKind;

typedef struct {
    HappeningKind kind;
    Position position; // A body's feet, a block's middle, or the very point that was hit.
    StateId block, item, type;
    StateId cue;     // Set by the client, where a rig has its own sound for this.
    uint32_t puppet; // Whom it happens to, or 0.
    float strength;
    bool own; // That is the client's own player.
} Happening;

// What one tick of walking sounds like, if anything. `walked` is the caller's to keep between ticks.
bool happening_of_move(float *walked, const Terrain *terrain, const Body *before, const Body *after,
                       Happening *out);
