// content.h: everything that the mods define, resolved. Every thread may read it, since it changes only in a
// reload, while they all stand still. See load/load.h for how it is made, and translation.h for reloads.
#pragma once
#include "content/block.h"
#include "content/commands.h"
#include "content/gear.h"
#include "core/json/json.h"
#include "resource/image.h"
#include "resource/sound.h"

enum { STACK_MAX = 9999, WEAR_MAX = 1000000, WORLD_MAX_HEIGHT = 1024 };

#define PLACEHOLDER_LABEL " (missing)" // Follows the id of anything that no mod defines now.

typedef struct {
    StateId item;
    int count;        // 0 exactly when the item is STATE_NONE.
    const char *data; // Mods' JSON, or NULL. The simulation holds each text once, so compare the pointers.
    int wear;         // Uses so far, of its item's durability.
    const char *ref;  // A unique item's RefID, or NULL. It is held as `data` is.
} ItemStack;

static inline bool stacks_alike(ItemStack a, ItemStack b) {
    return a.item == b.item && a.data == b.data && a.wear == b.wear && a.ref == b.ref;
}
static inline ItemStack stack_of(ItemStack kind, int count) { // So many like it.
    kind.count = count;
    return count > 0 ? kind : (ItemStack){0};
}

typedef struct {
    const char *title;
    int stack;
    StateId places;
    const Model *model; // NULL for an item that is a flat picture.
    TextureId texture;
    Color tint;
    Gear gear;
    bool unique;              // Each one is an entity,
    const EntityType *entity; // of this type; NULL for that of dropped items.
} ItemState;

struct EntityType {
    Definition definition;
    Json components; // The Ref Data: each component's defaults, by name.
};

typedef struct {
    Definition definition;
    int bottom, height; // In blocks, both multiples of 16.
    Json generators;    // By preset.
} Dimension;

struct Tag {
    Definition definition;
    Map members; // The ids of its blocks, items and entity types.
};

typedef struct {
    Definition definition;
    const char *title;  // A phrase; NULL if it has none.
    const char *inputs; // Its default bindings, with spaces between.
} ModAction;

typedef struct {
    Definition definition;
    CommandInfo info;
    bool is_public; // A player need be no operator.
} ModCommand;

// A definition that a folder above this one gives meaning to.
struct Document {
    Definition definition;
    Json json;
};

// In the order defined: an item takes its looks from its block.
typedef enum {
    KIND_BLOCK,
    KIND_ITEM,
    KIND_TAG,
    KIND_RIG,
    KIND_COMPONENT, // A Document of its defaults.
    KIND_ENTITY,
    KIND_ACTION,
    KIND_COMMAND,
    KIND_EFFECT,
    KIND_CUE,
    KIND_PARTICLE,
    KIND_MATERIAL,
    KIND_RECIPE_KIND,
    KIND_RECIPE,
    KIND_FORM,
    KIND_HINT,
    KIND_FEATURE, // From here to the worlds, they are Documents, and say what the land is like.
    KIND_STRUCTURE,
    KIND_ORE,
    KIND_BIOME,
    KIND_CELL,
    KIND_WORLD,
    KIND_DIMENSION,
    KIND_INSTANCE, // From here on they are Documents too, and say who lives there.
    KIND_NETWORK,
    KIND_LOOT,
    KIND_SPAWN,
    KIND_SCHEDULE,
    KIND_COVEN,
    KIND_DIALOGUE,
    KIND_QUEST,
    KIND_IMPORT, // And this one, what other games' blocks become.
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
    ARRAY(Image) skins;      // The rigs' pictures. They are large, and so kept apart from the terrain's.
    Map texture_ids;         // Full id to TextureId. A reload keeps each one's number, so meshes stay right.
    Map sounds;              // Full id to Clip, music included.
    Map animations;          // Full id to JsonDocument.
    struct Music *music;     // See cue.h. These two are in the arena, and may be NULL.
    struct Phrases *phrases; // See lang.h.
    const struct Trimmings *trimmings;
    TextList mods; // Those that loaded, in order.

    // The parts that the engine needs someone to play, from the mods' game.json.
    StateId air;
    StateId water; // What wet blocks hold. May be STATE_NONE.
    const EntityType *player, *dropped_item;
    const EntityType *falling_block; // May be NULL, and then blocks drop in no time.
    const EntityType *doorway;       // May be NULL, and then only mods can make doors.
    const Dimension *start_dimension;
    const char *start_world;
    ARRAY(Kit) kits; // What a new creative player holds.

    const struct WorldgenScripts *worldgen_scripts; // See worldgen/scripted.h. May be NULL.
    uint64_t land_stamp;                            // A hash of their source.

    Arena arena;
    ARRAY(JsonDocument *) documents;
} Content;

void content_destroy(Content *content); // Accepts NULL.

uint64_t content_numbering(const Content *content); // A hash of the states that messages may name, in order.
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

static inline const Definition *content_definition(const Content *content, Kind kind, StateId state) {
    return content->registries[kind].states.items[state].definition; // NULL for STATE_NONE.
}

bool content_has_tag(const Tag *tag, const Definition *definition);
static inline bool block_has_tag(const BlockState *block, const Tag *tag) { // Accepts a NULL tag.
    return tag && block->type && content_has_tag(tag, &block->type->definition);
}

// What a JSON string names; none, with an error at that place, if it names nothing. Bare names are those of
// the mod that wrote it. Failing that it is from a save: they are `mod`'s, and it may name a placeholder.
const void *content_read(const Content *content, Kind kind, const char *mod, Json id, Problems *problems);
StateId content_read_state(const Content *content, Kind kind, const char *mod, Json id, Problems *problems);
