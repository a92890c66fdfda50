// mirror.h: the client's copy of what its player can see. Only changes from the simulation, and the client's
// own predictions, alter it. Belongs to the main thread, where drawing and the interface read it freely.
#pragma once
#include "content/translation.h"
#include "protocol/messages.h"

typedef struct {
    PuppetState state;
    Position shown; // On its way from `from` to state.position.
    Position from;
    float progress;
    float yaw;    // As it is shown, on its way to state.pose.yaw.
    char *speech; // A phrase, or NULL.
    float spoken; // Seconds since it said that.
} MirrorPuppet;

typedef struct {
    const Content *content;
    char *world; // Its path; NULL until the first change.
    int cell_radius;
    Terrain terrain;
    ChangeLog edits; // Blocks whose state or light changed singly, until the meshes take them.
    Map puppets;     // Id to MirrorPuppet.
    InventoryState inventory;
    WorldTime time;
    WrapEvent last_wrap; // Everything here is a Position, so a wrap has nothing to shift.
    bool creative, commands;
    Difficulty difficulty;
    Condition condition;
} Mirror;

static inline ItemStack mirror_held(const Mirror *mirror) {
    return mirror->inventory.slots[mirror->inventory.selected];
}

void mirror_enter_world(Mirror *mirror, const char *path, WorldShape shape, int cell_radius);
void mirror_deinit(Mirror *mirror);
void mirror_translate(Mirror *mirror, const Translation *translation); // All but its terrain.

void mirror_remove_cell(Mirror *mirror, CellPos cell);
bool mirror_has_range(const Mirror *mirror, CellPos home); // Every column of the cells round it.

void mirror_put_puppet(Mirror *mirror, const PuppetState *state);
void mirror_remove_puppet(Mirror *mirror, uint32_t id);
BodySize mirror_bulk(const MirrorPuppet *puppet); // What is aimed at: less tall while it sits or lies.
void mirror_hear_speech(Mirror *mirror, uint32_t id, const char *phrase);
void mirror_glide_puppets(Mirror *mirror, float seconds);
static inline size_t mirror_puppet_count(const Mirror *mirror) { return mirror->puppets.entries.count; }
static inline MirrorPuppet *mirror_puppet(const Mirror *mirror, size_t index) {
    return mirror->puppets.entries.items[index].pointer;
}
