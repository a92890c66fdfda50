// components.h: the parts that entities are made of. One JSON form serves a type's defaults in a mod, the
// save, and the console's `get`.
#pragma once
#include "core/json/schema.h"
#include "core/json/writer.h"
#include "entity/vitals.h"
#include "voxel/motion/movement.h"

enum {
    INVENTORY_MAX_SLOTS = 1024,
    STACK_DATA_MAX_BYTES = 8 << 10,
    LABEL_MAX_BYTES = 1024,
    REF_MAX_BYTES = 128
};

typedef enum {
    COMPONENT_HEALTH,
    COMPONENT_INVENTORY,
    COMPONENT_ITEM,
    COMPONENT_PUPPET_SPAWNER,
    COMPONENT_PLAYER,
    COMPONENT_ARMOUR,
    COMPONENT_WORKSPACE,
    COMPONENT_VITALS,
    COMPONENT_LABEL,
    COMPONENT_DAMAGEABLE,
    COMPONENT_ORIGIN,
    COMPONENT_OWNER,
    COMPONENT_LOOT,
    COMPONENT_INTERACTIVE,
    COMPONENT_TRADER,
    COMPONENT_JOURNAL,
    COMPONENT_DOOR,
    COMPONENT_JOURNEY,
    COMPONENT_WALKER,
    COMPONENT_PHYSICS,
    COMPONENT_CARRIER,
    COMPONENT_RIDER,
    COMPONENT_BRAIN,
    COMPONENT_COVEN_MEMBER,
    COMPONENT_STANDING,
    COMPONENT_ANIMAL,
    COMPONENT_WILD,
    COMPONENT_COUNT
} ComponentKind;

typedef struct {
    float current, max;
} Health;

typedef struct {
    ItemStack *stacks;
    int slots, selected;
} Inventory;

// Makes the entity a stack that lies in the world, to be picked up.
typedef struct {
    ItemStack stack;
    int delay; // Ticks before walking near it picks it up. Not saved.
} LooseItem;

// Gives the entity a body while its cell is loaded, and says what that looks like, unless it is a LooseItem.
typedef struct {
    BodySize size;
    float scale;              // Of its looks alone.
    StateId rig, block, item; // One at the most.
    StateId particles;        // That it gives off.
    StateId held;
    char *lost_rig, *lost_particles; // Ids that the save has and no mod defines now, or NULL.
    char *animation;                 // One that plays for as long as it is named here, or NULL.
    Map variables;                   // For the rig's Molang: a name to the bits of a float.
} PuppetSpawner;

typedef struct {
    Pose pose;
    bool creative;
} PlayerData;

typedef struct {
    char text[LABEL_MAX_BYTES + 1];
} Label;

typedef struct {
    union { // NULL for each that the entity lacks.
        struct {
            Health *health;
            Inventory *inventory;
            LooseItem *item;
            PuppetSpawner *puppet_spawner;
            PlayerData *player;
            Inventory *armour;    // By WornOn.
            Inventory *workspace; // The stack on the cursor, and then the crafting grid.
            Vitals *vitals;
            Label *label;
            // Each of these has a header of its name under parts/.
            struct Damageable *damageable;
            struct Provenance *origin;
            struct Owner *owner;
            struct Loot *loot;
            struct Interactive *interactive;
            struct Trader *trader;
            struct Journal *journal;
            struct Door *door;
            struct Journey *journey;
            struct Walker *walker;
            struct Physics *physics;
            struct Carrier *carrier;
            struct Rider *rider;
            struct Brain *brain;
            struct CovenMember *coven_member;
            struct Standing *standing;
            struct Animal *animal;
            struct Wild *wild;
        };
        void *by_kind[COMPONENT_COUNT];
    };
    // Mods' components by id, and their data as "MOD.data", each to its JSON. They stay if their mod goes.
    Map of_mods;
} Components;

enum { INVENTORY_KINDS = 3 };
extern const char *const INVENTORY_NAMES[INVENTORY_KINDS + 1]; // Ends with NULL.
static inline Inventory *components_inventory(const Components *components, int kind) {
    Inventory *const by_kind[INVENTORY_KINDS] = {components->inventory, components->armour,
                                                 components->workspace};
    return by_kind[kind];
}

typedef struct {
    const Content *content;
    Map *stack_data; // Its keys hold the text of every ItemStack's data.
    Problems *problems;
    bool defaults; // These are the type's.
} ComponentReading;

typedef struct {
    const Content *content;
    JsonWriter *out;
    Map *names; // Gets the ids of the items, blocks and entity types that are written, unless it is NULL.
} ComponentWriting;

// `read` lays the JSON over a zeroed component or one that it has read before: the type's defaults, an
// instance's, the save's, a script's. `write` adds to an open object all that `read` needs to make it again,
// which is how it survives a save and a reload.
typedef struct {
    size_t size;
    void (*read)(void *component, Json json, const ComponentReading *reading);
    void (*write)(const void *component, const ComponentWriting *writing);
    void (*deinit)(void *component); // May be NULL.
} ComponentType;

void *components_add(Components *components, ComponentKind kind); // The one that it has, or a zeroed one.
void components_remove(Components *components, ComponentKind kind);
void components_deinit(Components *components);

// Adds the components that the JSON names, and lays its values over those already there. Null removes one.
bool components_read(Components *components, Json json, const ComponentReading *reading);
void components_read_one(Components *components, ComponentKind kind, Json json,
                         const ComponentReading *reading);
// Adds the ids of the items and blocks that it writes to the keys of `names`, unless that is NULL.
void components_write(const Components *components, const Content *content, JsonWriter *out, Map *names);

// For `of_mods`.
void components_give_text(Components *components, const char *id, char *json); // NULL removes it.
void components_keep_as_it_is(Components *components, Json member);            // Unread, under its key.

// For loading mods: the schema of "components", and a ContentCheck of one.
void components_add_fields(FieldTables *extensions);
void components_check(const Content *content, const char *mod, Json json, Problems *problems);

// parts/stacks.c
void inventory_grow(Inventory *inventory, int slots); // To at least that many.
ItemStack components_read_stack(Json json, const ComponentReading *reading);
void components_write_stack(ItemStack stack, const Content *content, JsonWriter *out); // Adds its fields.
const char *stack_data_keep(Map *stack_data, const char *json); // What an ItemStack holds for it.
