// block.h: what the mods say about each kind of block and each of its states. docs/blocks.md tells how they
// say it; voxel/ and sim/nature/ act on it.
#pragma once
#include "content/model.h"
#include "content/registry.h"

typedef struct Tag Tag;
typedef struct Document Document;
typedef struct EntityType EntityType;

// Four levels from 0 to 15: sky, red, green and blue, from the lowest bits up.
typedef uint16_t Light;
enum { LIGHT_MAX = 15, LIGHT_SKY = LIGHT_MAX };
static inline int light_level(Light light, int channel) { return light >> 4 * channel & 15; }

// Details are cut-outs, such as ground cover, that are too small to draw far away.
typedef enum { PASS_OPAQUE, PASS_CUT_OUT, PASS_DETAIL, PASS_TRANSLUCENT, PASS_COUNT } Pass;

// Which of its biome's tints a block takes.
typedef enum { TINT_GRASS, TINT_FOLIAGE, TINT_WATER, TINT_KINDS, TINT_NONE = TINT_KINDS } BiomeTint;
extern const char *const TINT_NAMES[TINT_KINDS + 1]; // Ends with NULL.

enum { FLUID_FULL = 8, DECAY_MAX_REACH = 7 };
#define TALL_HEIGHT 1.5F // More than a jump.

// How a property is chosen when a player places the block.
typedef enum {
    PLACE_BY_AXIS,
    PLACE_BY_FACE,
    PLACE_BY_LOOK,
    PLACE_BY_BACK,
    PLACE_BY_WALL,
    PLACE_BY_HALF,
    PLACE_BY_HINGE,
    PLACE_BY_PLAYER
} PlacementRule;

typedef struct {
    const char *property;
    PlacementRule rule;
} Placement;

// What comes of a liquid where another touches it. Any of the three may be STATE_NONE, for nothing.
typedef struct {
    StateId other;
    StateId still, flowing; // It turns into these, with the other above or beside it.
    StateId beneath;        // The other turns into this, with it above.
} Meeting;

typedef struct {
    int ticks, drop; // For each block that it spreads: the time taken, and the levels lost.
    bool renews;     // A gap between two sources becomes one.
    float speed;     // Of those who swim in it, where 1 is as in water.
    const Meeting *meetings;
    size_t meeting_count;
} Flow;

typedef struct {
    float seconds;           // On average.
    int light;               // The least that it needs.
    const Tag *on;           // What it must stand on; NULL for anything.
    StateId into;            // It turns into this,
    const Document *feature; // or else this takes its place.
} Growth;

typedef struct {
    const Tag *without;
    int reach;
    StateId drops;
    float chance;
} Decay;

typedef enum { NOISE_STEP, NOISE_STRIKE, NOISE_BREAK, NOISE_PLACE, NOISE_TOGGLE, NOISE_KINDS } MaterialNoise;

// What blocks are made of, from materials/.
typedef struct {
    Definition definition;
    const char *tool;                    // The kind that suits them, or NULL.
    const struct Cue *cues[NOISE_KINDS]; // Any may be NULL.
    float slip;                          // The share of a box's friction that it takes away.
} Substance;

typedef struct {
    float damage, burns; // In each second of touching it; and seconds of burning afterwards.
    const char *cause;
} Hazard;

typedef struct {
    StateId item;
    int least, most;
    float chance;
    bool instead; // Of the block's own drop.
} Bonus;

typedef struct {
    Definition definition;
    const Placement *placements;
    size_t placement_count;
    const Tag *connects, *corners; // Whom it reaches out to, as a fence does, and bends to, as stairs do.
    const char *toggles;           // The property that using it changes, or NULL.
    StateId icon;                  // The state that its item looks like.
    Flow flow;                     // A liquid's.
    const EntityType *entity;      // Lives in each such block, or NULL.
} BlockType;

typedef struct {
    uint8_t opacity;  // Levels that light loses on entering; LIGHT_MAX stops it.
    FaceSet shutters; // Sides that no light crosses, though the block is not a cube.
    Light filter;     // Further levels lost, by colour.
    Light emission;
    bool opaque;      // A full cube that hides its neighbours' faces.
    bool solid;       // Bodies collide with the model's boxes,
    bool tall;        // each of which then reaches from the block's floor up to TALL_HEIGHT.
    bool pickable;    // The crosshair stops at them.
    bool liquid;      // It is nothing but its fluid.
    bool replaceable; // A placed block may take its place.
    bool joins;       // Shows no face toward a block of the same type.
    bool usable;      // Using it places nothing against it, unless the player sneaks.
    bool is_public;   // Anyone may use it in a protected area.
    bool ticks;       // A script listens for its random ticks.
    bool watched;     // One listens for its changes.
    bool senses;      // One listens for bodies that touch it.
    bool climbable, washes_away, falls;
    Pass pass;
    Color tint;
    BiomeTint biome_tint;
    bool sways; // In the wind.

    StateId fluid;       // The liquid in it, by that block's first state: a liquid's own. Or STATE_NONE.
    uint8_t fluid_level; // How deep that is, from 1 to FLUID_FULL.
    bool source;         // Its fluid stays without being fed.
    StateId dry, wet;    // Itself without water and with it. Both STATE_NONE if it can hold none.

    Face support;        // Breaks when what holds it on this side goes; FACE_NONE for no need.
    const Tag *rests_on; // What holds it must have this, unless it is NULL.
    bool stacks, floats; // Its own kind holds it too, and so does a still liquid.
    FaceSet links;       // The sides from which others may connect to it.
    Face pair_side;      // If `pair` is set, it is half of a block, and that state on this side is the rest.
    StateId pair;
    StateId doubled; // What it becomes when another is placed in it, or STATE_NONE.

    const Growth *growth; // These two may be NULL.
    const Decay *decay;
    StateId soil; // It spreads onto this, and turns into it under cover. Or STATE_NONE.
    bool is_soil; // Something spreads onto it.

    float hardness;            // Seconds to dig by hand, in survival; negative for never.
    const Substance *material; // These three may be NULL.
    const char *tool;          // The kind that digs it faster.
    const Hazard *hazard;
    int tier;             // The least that such a tool needs for it to drop anything.
    float cushion;        // The share of a fall's harm that it spares.
    const Bonus *bonuses; // What it may drop as well.
    size_t bonus_count;
    Model model;
    StateId id, item, drops;
    int drop_count;
    const BlockType *type; // NULL for what is not loaded.
} BlockState;

static inline bool blocks_light_alike(const BlockState *a, const BlockState *b) {
    return a->opacity == b->opacity && a->emission == b->emission && a->filter == b->filter &&
           a->shutters == b->shutters;
}

// A liquid's levels are its last property, and the first of them is the source.
static inline StateId liquid_at_level(const BlockState *liquid, int level) {
    return liquid->fluid + (StateId)level * (liquid->type->definition.state_count / (FLUID_FULL + 1));
}

static inline const char *block_value(const BlockState *block, const char *property) { // "" if it has none.
    return state_value(&block->type->definition, block->id, property);
}
