// features.h: the things in features/, such as trees, plants and boulders: what each looks like, and where it
// asks to grow. A feature's blocks depend only on its definition and a Random, so every column that it
// touches paints the same one. A Feature never changes once read, and any thread may place it.
#pragma once
#include "core/hash.h"
#include "core/json/fields.h"
#include "worldgen/canvas.h"

enum { FEATURE_MAX_REACH = 16, FEATURE_MAX_HEIGHT = 48, FEATURE_MAX_RADIUS = 9, MOST_CHOICES = 64 };

typedef struct Feature Feature;

// In a Canvas's space: x and z are from the column's corner, and may lie outside it.
typedef struct {
    int x, y, z;
} Origin;

// A part of a feature as it is seen from afar.
typedef struct {
    Box box; // From the middle of the bottom of its foot.
    StateId block;
    int last_level; // Of the horizon.
} Mass;
enum { MOST_MASSES = 4 };

typedef struct {
    // Checks the fields that this type needs, and sets `reach`.
    void (*read)(Feature *feature, Json json, Problems *problems);
    // `origin` is its foot: the first block off the ground.
    void (*place)(const Feature *feature, Canvas *canvas, Origin origin, Random random);
    // Roughly what `place` makes of the same Random. Returns how many. May be NULL.
    int (*outline)(const Feature *feature, Random random, Mass out[MOST_MASSES]);
} FeatureType;

// One block, or a list to choose from at random.
typedef struct {
    const StateId *states;
    size_t count;
} BlockChoice;

// See scripted.h.
typedef struct {
    const char *id;       // MOD.script.NAME
    const char *settings; // A JSON object.
} ScriptUse;

typedef enum { ON_GROUND, ON_SHORE, ON_SNOW, ON_CLIFF, ON_BED, ON_WATER, ON_FLOOR, ON_CEILING } Footing;

struct Feature {
    const FeatureType *type;
    const Content *content;
    int reach; // No block of it is further than this from its foot, along x or z.

    BlockChoice block, tip, trunk, leaves, hanging;
    StateId limbs[3]; // The trunk's block, lying along x, y and z.
    int shape, height[2];
    float radius[2];
    ScriptUse script;

    int on; // A Footing.
    int spacing, patch, altitude[2], depth[2];
    float chance, cover, slope;
    Json biomes;
};

extern const Field FEATURE_FIELDS[];

// `mod` owns its bare names. What it allocates is in `arena`, and `biomes` is borrowed from `json`.
bool feature_read(Feature *feature, const Content *content, const char *mod, Json json, Arena *arena,
                  Problems *problems);

// Paints a block in air or liquid, or a solid one over a plant; false if it did not. In a liquid the block is
// made wet, or is left out unless it is a cube, so that there is no hole to flow into. Only plants of the
// shallows leave the water.
bool feature_put(const Feature *feature, Canvas *canvas, int x, int y, int z, StateId state);

typedef struct {
    int x, y, z; // From the foot.
    StateId state;
} FeatureBlock;
typedef ARRAY(FeatureBlock) FeatureBlocks;

// The feature as it would grow on open, level ground; for a tree, every leaf is within 6 steps of a log.
// Equal seeds give equal blocks. Release the result with array_deinit.
FeatureBlocks feature_blocks(const Content *content, const Document *document, uint64_t seed);

// An absent value is an empty choice.
BlockChoice choice_read(const Content *content, const char *mod, Json json, Arena *arena, Problems *problems);
static inline StateId choice_pick(BlockChoice choice, uint64_t random) {
    return choice.count ? choice.states[(random >> 32) * choice.count >> 32] : STATE_NONE;
}
// Reports a [LEAST, MOST] of that name that is the wrong way round.
void range_check(Json object, const char *name, Problems *problems);
