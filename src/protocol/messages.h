// messages.h: all that passes between a client and the simulation. Commands go up, and changes come down.
// A message owns what it points to, and sending it hands that over.
#pragma once
#include "protocol/happening.h"
#include "protocol/names.h"
#include "protocol/tales.h"
#include "voxel/horizon.h"
#include "voxel/motion/ride.h"
#include "voxel/rules/building.h"

enum {
    HOTBAR_SLOTS = 9,
    PLAYER_SLOTS = 36,
    CELL_RADIUS_MAX = 4,
    DAY_MINUTES = 24 * 60,
    DAY_TICKS = 20 * 60 * TICKS_PER_SECOND,
    BLOW_TICKS = TICKS_PER_SECOND / 4,
    MOST_MOVES_AHEAD = 5 * TICKS_PER_SECOND / 2, // Of the clock, that a server lets through at once.
    CHAT_MAX_CHARACTERS = 500,
};

typedef enum {
    DIFFICULTY_PEACEFUL,
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTIES
} Difficulty;
extern const char *const DIFFICULTY_NAMES[DIFFICULTIES + 1]; // Ends with NULL.
bool difficulty_named(const char *name, Difficulty *out, Error *err);

// How a player has chosen to look. Each part counts round, so any value will do.
typedef enum { LOOK_SKIN, LOOK_HAIR, LOOK_HAIR_STYLE, LOOK_SHIRT, LOOK_TROUSERS, LOOK_PARTS } LookPart;
typedef struct {
    uint8_t parts[LOOK_PARTS];
} Look;

typedef enum {
    COMMAND_MOVE,       // One tick of movement.
    COMMAND_POSE,       // A turn, with no time passing.
    COMMAND_BLOW,       // At `target`: as digging begins, and after each BLOW_TICKS moves of it.
    COMMAND_DIG,        // `target.block`
    COMMAND_USE,        // The held item, on `target`.
    COMMAND_PICK_BLOCK, // Brings the item for `target.block` to hand.
    COMMAND_LET_GO,     // Of `use`.
    COMMAND_STRIKE,     // `puppet`, or picks it up.
    COMMAND_SELECT,     // `slot`
    COMMAND_NEXT_ROW,   // Rotates the inventory's rows through the hotbar.
    COMMAND_DROP,       // `count` of the held item.
    COMMAND_ACTION,     // One of a mod's.
    COMMAND_RESPAWN,    // After dying.
    COMMAND_LOOK,       // `look`
    COMMAND_RANGE,      // `count` is the radius of cells that it wants, answered by CHANGE_RANGE.
    COMMAND_HORIZON,    // `count` is how far it wants to see, answered by CHANGE_HORIZON.
    COMMAND_PAUSE,      // `paused`; heeded while the host plays alone.
    COMMAND_FORM,       // `form`; see forms.h.
    COMMAND_CHART,      // `chart`; see chart.h.
    COMMAND_TALE,       // `tale`; see tales.h.
    COMMAND_CHAT,       // `line`
    COMMAND_CONSOLE,    // `line`, answered by one CHANGE_REPLY. An empty line only asks for the reply.
    // The network sends the rest for a guest. After the last, the channel is the simulation's to destroy.
    COMMAND_KNOCK, // `knock`, answered by CHANGE_ADMITTED or CHANGE_DISMISSED.
    COMMAND_ENTER, // It has the mods.
    COMMAND_LEAVE, // It has gone.
    COMMAND_KINDS
} CommandKind;

typedef struct {
    CommandKind kind;
    struct Channel *sender; // Set by the channel.
    uint32_t sequence;      // Counts up, so that changes can say how far the simulation has got.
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
        bool paused;
        Look look;
        struct FormCommand *form;
        struct ChartCommand *chart;
        TaleCommand tale;
        Knock *knock;
        char *line;
    };
} Command;

typedef enum {
    CHANGE_WORLD,       // The player is in another world: forget everything seen so far.
    CHANGE_RANGE,       // `world.cell_radius`
    CHANGE_COLUMNS,     // New or replaced.
    CHANGE_CELL_GONE,   // Forget its columns.
    CHANGE_HORIZON,     // How far it reaches, with one of its tiles or with none.
    CHANGE_BLOCK,       // The client works out the light that follows.
    CHANGE_PLAYER,      // The truth about the client's own player, after its command `acknowledged`.
    CHANGE_INVENTORY,   // `inventory`, whole.
    CHANGE_PUPPET,      // New or moved.
    CHANGE_PUPPET_GONE, // `puppet.id`
    CHANGE_SPEECH,      // `speech`: what a puppet says aloud.
    CHANGE_TIME,        // `time`
    CHANGE_WRAP,        // `wrap`: the player has crossed into another cell.
    CHANGE_REPLY,       // `text` is one line of JSON.
    CHANGE_NOTICE,      // `text` is for the player to read at once.
    CHANGE_MESSAGE,     // `text` is a phrase that a mod says.
    CHANGE_CHAT,        // `text` is a phrase about another player, or with their words.
    CHANGE_PASSAGE,     // The player is going through a door. `text` is a phrase, or a dimension's id.
    CHANGE_HAPPENING,   // `happening`; see happening.h.
    CHANGE_FORM,        // `form`; see forms.h.
    CHANGE_CHART,       // `chart`; see chart.h.
    CHANGE_TALE,        // `tale`; see tales.h.
    CHANGE_PROGRESS,    // `share` of the console line that is being carried out, until its reply.
    // The rest never leave the host's machine.
    CHANGE_ADMITTED,     // The guest may fetch the mods.
    CHANGE_DISMISSED,    // `text` is a phrase that says why.
    CHANGE_TILE_DUE,     // `tile` of the horizon is outdated, and another will come.
    CHANGE_RELOAD_ASKED, // By an operator elsewhere.
    CHANGE_KINDS
} ChangeKind;

typedef struct {
    uint32_t slot; // Among its rig's variables.
    float value;
} PuppetVariable;

typedef struct {
    uint32_t id;
    char *ref;
    Position position;
    BodySize size;
    StateId type;
    StateId item, block, rig; // What it looks like: one at the most is set.
    StateId particles;        // That it gives off.
    float scale;
    bool loose;   // Its item lies about, to be picked up.
    Vec3 heading; // Of an item that was shot, and flies or is stuck; otherwise zero.
    bool fixed;   // It lives in the block there, and is neither drawn nor aimed at.
    char *label;  // What is written on it, or NULL. A player's is their name.

    Pose pose;      // A player's own. Otherwise the way that its body faces, and its head's pitch.
    float head_yaw; // From its body's.
    Posture posture;
    uint32_t parent; // The puppet that carries it, or 0.
    float health;    // As a share of the most.
    StateId held, armour[WORN_PLACES];
    uint32_t animation; // One of its rig's that it keeps playing, from 1; or 0.
    uint32_t interval;  // Ticks until it is next heard of, if it goes on changing; 0 for one.
    uint32_t variable_count;
    PuppetVariable *variables;

    bool is_player; // The rest is for one.
    Look look;
    bool sneaking;
    float using; // As in a Condition.
} PuppetState;

typedef struct {
    float health, max_health, food;
    float breath;     // From 0 to 1.
    float protection; // Points of armour, up to 20.
    float haste, dig; // From effects: as in MoveInput, and what multiplies the speed of digging.
    float using;      // How far the held item is eaten or drawn, from 0 to 1.
    bool burning, dead;
    char cause[NAME_MAX_BYTES + 1]; // Of the last harm, such as "fall".
    struct {
        StateId effect; // STATE_NONE after the last.
        float seconds;
    } effects[EFFECTS_MAX];
} Condition;

typedef struct {
    uint32_t acknowledged;
    Body body;
    Pose pose;
    bool creative;
    bool placed; // It was put here rather than having moved here.
    bool turned; // It is to face as `pose` says.
    Difficulty difficulty;
    Condition condition;
    Ride ride;
    bool commands; // It is the host or an operator.
} PlayerState;

typedef struct {
    ItemStack slots[PLAYER_SLOTS], armour[WORN_PLACES]; // With no `data`.
    int selected;
} InventoryState;

typedef struct {
    int64_t ticks; // Since the first midnight.
    bool running;
    float rain; // How hard it falls where the climate allows, from 0 to 1. It changes gradually.
} WorldTime;
bool time_read_clock(const char *text, int64_t *ticks); // HH:MM, up to 24:00, as ticks since midnight.

typedef struct {
    ChangeKind kind;
    // For a reply, that of its command. For an inventory, a form or a tale, that of the last one carried out.
    uint32_t sequence;
    union {
        struct {
            char *path;
            WorldShape shape;
            int cell_radius;
        } world;
        ColumnList columns;
        struct {
            int distance;
            HorizonTile *tile;
        } horizon;
        TileKey tile;
        CellPos cell;
        BlockEdit block;
        PlayerState *player;
        InventoryState *inventory;
        PuppetState puppet;
        struct {
            uint32_t puppet;
            char *phrase;
        } speech;
        WorldTime time;
        WrapEvent wrap;
        Happening happening;
        struct FormChange *form;
        struct ChartChange *chart;
        TaleChange tale;
        float share;
        char *text;
    };
} Change;

void command_deinit(Command *command);
void change_deinit(Change *change);
PuppetState puppet_state_copy(const PuppetState *state);
void puppet_state_deinit(PuppetState *state);

// What a player in that condition can do of it. The client and the simulation both go by this.
MoveInput move_allowed(MoveInput input, const Condition *condition, bool creative);
