// content.h: everything that the mods define, resolved. Every thread may read it, since it changes only in a
// reload, while they all stand still. See load/load.h for how it is made, and translation.h for reloads.
#pragma once
#include "content/commands.h"
#include "content/model.h"
#include "content/registry.h"
#include "core/json/json.h"
#include "resource/image.h"
#include "resource/sound.h"

enum { LIGHT_MAX = 15, STACK_MAX = 9999, WORLD_MAX_HEIGHT = 1024 };

#define PLACEHOLDER_LABEL " (missing)" // Follows the id of anything that no mod defines now.

// Four levels from 0 to 15: sky, red, green and blue, from the lowest bits up.
typedef uint16_t Light;
enum { LIGHT_SKY = LIGHT_MAX };
static inline int light_level(Light light, int channel) { return light >> 4 * channel & 15; }

// Details are cut-outs, such as ground cover, that are too small to draw far away.
typedef enum { PASS_OPAQUE, PASS_CUT_OUT, PASS_DETAIL, PASS_TRANSLUCENT, PASS_COUNT } Pass;

// Which of its biome's tints a block takes.
typedef enum { TINT_GRASS, TINT_FOLIAGE, TINT_WATER, TINT_KINDS, TINT_NONE = TINT_KINDS } BiomeTint;
extern const char *const TINT_NAMES[TINT_KINDS + 1]; // Ends with NULL.
enum { FLUID_FULL = 8 };

typedef struct {
    StateId item;
    int count;        // 0 exactly when the item is STATE_NONE.
    const char *data; // Mods' JSON, or NULL. The simulation holds each text once, so compare the pointers.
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
    bool usable;      // Using it places nothing against it, unless the player sneaks.
    Face support;     // Breaks without a solid cube on this side; FACE_NONE for no need.
    Pass pass;
    Color tint;
    BiomeTint biome_tint;
    bool sways;          // In the wind.
    StateId fluid;       // The liquid in it, by that block's first state: a liquid's own. Or STATE_NONE.
    uint8_t fluid_level; // How deep that is, from 1 to FLUID_FULL.
    float hardness;      // Seconds to dig, in survival; negative for never.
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

typedef struct {
    Definition definition;
    Map members; // The ids of its blocks, items and entity types.
} Tag;

typedef struct {
    Definition definition;
    const char *inputs; // Its default bindings, with spaces between.
} ModAction;

typedef struct {
    Definition definition;
    CommandInfo info;
} ModCommand;

// A definition that a folder above this one gives meaning to.
typedef struct {
    Definition definition;
    Json json;
} Document;

// In the order defined: an item takes its looks from its block.
typedef enum {
    KIND_BLOCK,
    KIND_ITEM,
    KIND_TAG,
    KIND_COMPONENT, // A Document of its defaults.
    KIND_ENTITY,
    KIND_ACTION,
    KIND_COMMAND,
    KIND_FEATURE, // These four are Documents.
    KIND_STRUCTURE,
    KIND_ORE,
    KIND_BIOME,
    KIND_DIMENSION,
    KIND_COUNT
} Kind;

// A texture that moves.
typedef struct {
    TextureId texture;
    Image frames; // Squares, from the top down.
    float frame_seconds;
} TextureStrip;

typedef struct {
    const char *preset;
    const StateId *items;
    size_t count;
} Kit;

typedef struct {
    Registry registries[KIND_COUNT];
    BlockState *blocks;    // By StateId. Row STATE_NONE is what is not loaded: solid, dark and unseen.
    ItemState *items;      // By StateId.
    StateId placeholder;   // What an entity looks like while its mod is gone.
    ARRAY(Image) textures; // By TextureId. Of one that moves, its first frame.
    ARRAY(TextureStrip) strips;
    Map texture_ids; // Full id to TextureId. A reload keeps each one's number, so meshes stay right.
    Map sounds;      // Full id to Sound.
    Map animations;  // Full id to JsonDocument.
    TextList mods;   // Those that loaded, in order.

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

Kind content_kind_of(const Content *content, const char *id); // KIND_COUNT unless it is MOD.KIND.NAME.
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

bool content_has_tag(const Tag *tag, const Definition *definition);

// What a JSON string names; none, with an error at that place, if it names nothing. Bare names are those of
// the mod that wrote it. Failing that it is from a save: they are `mod`'s, and it may name a placeholder.
const void *content_read(const Content *content, Kind kind, const char *mod, Json id, Problems *problems);
StateId content_read_state(const Content *content, Kind kind, const char *mod, Json id, Problems *problems);
