// content.h: everything that the mods define, resolved. It never changes once loaded, so every thread may
// read it. See load/load.h for how it is made.
#pragma once
#include "content/model.h"
#include "content/registry.h"
#include "core/json/json.h"
#include "resource/image.h"

enum { LIGHT_MAX = 15, STACK_MAX = 9999, WORLD_MAX_HEIGHT = 1024 };

// Four levels from 0 to 15: sky, red, green and blue, from the lowest bits up.
typedef uint16_t Light;
enum { LIGHT_SKY = LIGHT_MAX };
static inline int light_level(Light light, int channel) { return light >> 4 * channel & 15; }

// Details are cut-outs, such as ground cover, that are too small to draw far away.
typedef enum { PASS_OPAQUE, PASS_CUT_OUT, PASS_DETAIL, PASS_TRANSLUCENT, PASS_COUNT } Pass;

typedef struct {
    StateId item;
    int count; // 0 exactly when the item is STATE_NONE.
} ItemStack;

// How a property is chosen when a player places the block.
typedef enum { PLACE_BY_AXIS, PLACE_BY_FACE, PLACE_BY_LOOK } PlacementRule;
typedef struct {
    const char *property;
    PlacementRule rule;
} Placement;

typedef struct {
    Definition definition;
    const Placement *placements;
    size_t placement_count;
} BlockType;

typedef struct {
    uint8_t opacity; // Levels that light loses on entering; LIGHT_MAX stops it.
    Light emission;
    bool opaque;      // A full cube that hides its neighbours' faces.
    bool solid;       // Bodies collide with the model's boxes.
    bool pickable;    // The crosshair stops at them.
    bool liquid;      // Bodies swim in it.
    bool replaceable; // A placed block may take its place.
    bool joins;       // Shows no face toward a block of the same type.
    Face support;     // Breaks without a solid cube on this side; FACE_NONE for no need.
    Pass pass;
    Color tint;
    float hardness; // Seconds to dig, in survival; negative for never.
    Model model;
    StateId item, drops;
    const BlockType *type;
} BlockState;

typedef struct {
    const char *title;
    int stack;
    StateId places;
    const Model *model; // NULL for an item that is a flat picture.
    TextureId texture;
    Color tint;
} ItemState;

typedef struct {
    Definition definition;
    Json components; // The Ref Data: each component's defaults, by name.
} EntityType;

typedef struct {
    Definition definition;
    int bottom, height; // In blocks, both multiples of 16.
    Json generators;    // By preset.
} Dimension;

typedef enum { KIND_BLOCK, KIND_ITEM, KIND_ENTITY, KIND_DIMENSION, KIND_COUNT } Kind;

typedef struct {
    const char *preset;
    const StateId *items;
    size_t count;
} Kit;

typedef struct {
    Registry registries[KIND_COUNT];
    BlockState *blocks; // By StateId. Row STATE_NONE is what is not loaded: solid, dark and unseen.
    ItemState *items;   // By StateId.
    ARRAY(Image) textures;
    TextList mods; // Those that loaded, in order.

    // The parts that the engine needs someone to play, from the mods' game.json.
    StateId air;
    const EntityType *player, *dropped_item;
    const Dimension *start_dimension;
    const char *start_world;
    ARRAY(Kit) kits; // What a new creative player holds.

    Arena arena;
    ARRAY(JsonDocument *) documents;
} Content;

void content_destroy(Content *content); // Accepts NULL.

// Finds a definition of any kind by its full id.
const Definition *content_find(const Content *content, const char *id, Error *err);

// `mod` is whose bare names these are, or NULL.
static inline StateId content_block(const Content *content, const char *mod, const char *id, Error *err) {
    return registry_find_state(&content->registries[KIND_BLOCK], mod, id, err);
}
static inline StateId content_item(const Content *content, const char *mod, const char *id, Error *err) {
    return registry_find_state(&content->registries[KIND_ITEM], mod, id, err);
}
static inline const char *content_block_id(const Content *content, StateId state) {
    return registry_state_id(&content->registries[KIND_BLOCK], state);
}
static inline const char *content_item_id(const Content *content, StateId state) {
    return registry_state_id(&content->registries[KIND_ITEM], state);
}
static inline size_t content_state_count(const Content *content, Kind kind) {
    return content->registries[kind].states.count;
}

// The state that a JSON string names. STATE_NONE, with an error at that place, if there is none.
StateId content_read_state(const Content *content, Kind kind, const char *mod, Json id, Problems *problems);
