// components.h: the parts that entities are made of. One JSON form serves a type's defaults in a mod, the
// save, and the console's `get`.
#pragma once
#include "core/json/writer.h"
#include "voxel/movement.h"

enum { INVENTORY_MAX_SLOTS = 1024 };

typedef enum {
    COMPONENT_HEALTH,
    COMPONENT_INVENTORY,
    COMPONENT_ITEM,
    COMPONENT_PUPPET_SPAWNER,
    COMPONENT_PLAYER,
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

// Gives the entity a body while its cell is loaded.
typedef struct {
    BodySize size;
    StateId block; // What it looks like, unless it is a LooseItem.
} PuppetSpawner;

typedef struct {
    Pose pose;
    bool creative;
} PlayerData;

// NULL for each that the entity lacks.
typedef union {
    struct {
        Health *health;
        Inventory *inventory;
        LooseItem *item;
        PuppetSpawner *puppet_spawner;
        PlayerData *player;
    };
    void *by_kind[COMPONENT_COUNT];
} Components;

// Adds the components that the JSON names, and lays its values over those already there.
bool components_read(Components *components, const Content *content, const char *mod, Json json,
                     Problems *problems);
// Adds the ids of the items that it writes to the keys of `names`, unless that is NULL.
void components_write(const Components *components, const Content *content, JsonWriter *out, Map *names);
void components_deinit(Components *components);
void components_check(const Content *content, const char *mod, Json json,
                      Problems *problems); // A ContentCheck.
