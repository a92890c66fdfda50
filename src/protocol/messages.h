// messages.h: all that passes between a client and the simulation. Commands go up, and changes come down.
// A message owns what it points to, and sending it hands that over.
#pragma once
#include "voxel/building.h"

enum {
    HOTBAR_SLOTS = 9,
    PLAYER_SLOTS = 36,
    DAY_TICKS = 20 * 60 * TICKS_PER_SECOND,
};

typedef enum {
    COMMAND_MOVE,       // One tick of movement.
    COMMAND_POSE,       // A turn, with no time passing.
    COMMAND_DIG,        // `target.block`
    COMMAND_USE,        // The held item, on `target`.
    COMMAND_PICK_BLOCK, // Brings the item for `target.block` to hand.
    COMMAND_COLLECT,    // `puppet`
    COMMAND_SELECT,     // `slot`
    COMMAND_NEXT_ROW,   // Rotates the inventory's rows through the hotbar.
    COMMAND_DROP,       // `count` of the held item.
    COMMAND_ACTION,     // One of a mod's.
    COMMAND_CONSOLE,    // `line`, answered by one CHANGE_REPLY. An empty line only asks for the reply.
    COMMAND_KINDS
} CommandKind;

typedef struct {
    CommandKind kind;
    uint32_t sender;   // Set by the channel.
    uint32_t sequence; // Counts up, so that changes can say how far the simulation has got.
    union {
        MoveInput move;
        Pose pose;
        struct {
            BlockPos block;
            Vec3 point;      // Where on it, from its corner.
            Face face;       // FACE_NONE if no block is aimed at.
            uint32_t puppet; // Or 0.
            bool sneaking;
        } target;
        struct {
            StateId state;
            bool down;
        } action;
        uint32_t puppet;
        int slot, count;
        char *line;
    };
} Command;

typedef enum {
    CHANGE_WORLD,       // The player is in another world: forget everything seen so far.
    CHANGE_COLUMNS,     // New or replaced.
    CHANGE_CELL_GONE,   // Forget its columns.
    CHANGE_BLOCK,       // The client works out the light that follows.
    CHANGE_PLAYER,      // The truth about the client's own player, after its command `acknowledged`.
    CHANGE_INVENTORY,   //
    CHANGE_PUPPET,      // New or moved.
    CHANGE_PUPPET_GONE, // `puppet.id`
    CHANGE_TIME,        //
    CHANGE_WRAP,        //
    CHANGE_REPLY,       // `text` is one line of JSON.
    CHANGE_NOTICE,      // `text` is for the player to read at once.
    CHANGE_MESSAGE,     // `text` is what a mod says.
    CHANGE_KINDS
} ChangeKind;

typedef struct {
    uint32_t id;
    char *ref;
    Position position;
    BodySize size;
    StateId type;
    StateId item, block; // What it looks like: one or neither is set.
} PuppetState;

typedef struct {
    uint32_t acknowledged;
    Body body;
    Pose pose;
    bool creative;
    bool placed; // It was put here rather than having moved here.
    bool turned; // It is to face as `pose` says.
} PlayerState;

typedef struct {
    ItemStack slots[PLAYER_SLOTS];
    int selected;
} InventoryState;

typedef struct {
    int64_t ticks; // Since the first midnight.
    bool running;
    float rain; // How hard it falls where the climate allows, from 0 to 1. It changes gradually.
} WorldTime;

typedef struct {
    ChangeKind kind;
    uint32_t
        sequence; // For a reply, that of its command. For an inventory, that of the last one carried out.
    union {
        struct {
            char *path;
            WorldShape shape;
            int cell_radius;
        } world;
        ColumnList columns;
        CellPos cell;
        BlockEdit block;
        PlayerState player;
        InventoryState *inventory;
        PuppetState puppet;
        WorldTime time;
        WrapEvent wrap;
        char *text;
    };
} Change;

void command_deinit(Command *command);
void change_deinit(Change *change);
