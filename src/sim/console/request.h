// request.h: one console line being carried out. No tick waits for a command: one that needs a place loaded
// or a save written says that it is waiting, and is run again from the top until it is done.
#pragma once
#include "protocol/reply.h"
#include "sim/state.h"

struct Request {
    uint32_t sequence;
    Words words;
    Caller *caller;
    Player *player;  // Whom it acts for; NULL for a server's console.
    int64_t date;    // When it was given.
    Position origin; // Where that player was when it was given: what `~` means.
    StreamedWorld *origin_place;
    Ticket ticket;
    StreamedWorld *ticket_place; // NULL while it holds no ticket.
    uint64_t save_serial;
    int64_t until;   // How far a long one has to go, or has got. 0 at first.
    int64_t changed; // The blocks that it has changed so far, or the deeds that it has undone.
    int64_t others;  // The objects that an undo has changed, or the deeds that a rollback has had to keep.
    Backup *backup;
    struct Work *work; // The editor's.
    bool waiting, cancelled;
    JsonWriter reply;
    Error error;
};

// The bits of a command's `use`. With none, it is for operators, and acts for a player.
enum {
    USE_ALONE = 1,   // It needs no player, so a server's console may use it.
    USE_PUBLIC = 2,  // Any guest may use it.
    USE_QUIET = 4,   // It only looks, and is not logged.
    USE_URGENT = 8,  // The caller's earlier lines are cancelled as it comes.
    USE_YIELDS = 16, // A mod's command of that name comes first. Every new one must, or it could break a mod.
    USE_TOOL = USE_ALONE | USE_YIELDS,
};

typedef struct ConsoleCommand {
    CommandInfo info;
    // `args` follow the command's name. False with `waiting` set, or with `error` filled.
    bool (*run)(Sim *sim, Request *request, const char *const *args);
    int use;
} ConsoleCommand;

// Each of these is false with the request's `error` filled, or with `waiting` set if it says that it waits.
bool request_target(Sim *sim, Request *request, const char *path, Target *out);
bool request_standing_place(Sim *sim, Request *request, const char *path, Target *out); // Not under a world.
bool request_region(Sim *sim, Request *request, const char *from, const char *to, StreamedWorld **place,
                    Region *region);
bool request_save(Sim *sim, Request *request); // Waits until all from before it was given is on the disk.
// Waits for that land, and holds it in place of any that the request held before.
bool request_load(Request *request, StreamedWorld *place, Region region);
bool request_check_height(Request *request, const StreamedWorld *place, Region region);
// Whether that land, which is loaded, may be changed.
bool request_check_land(Request *request, const StreamedWorld *place, Region region);

void request_unload(Request *request);                           // Lets go of any land that it holds.
void request_write_path(Request *request, const Target *target); // Adds "path" to the reply.

// Each table ends with a row of zeroes.
extern const ConsoleCommand BLOCK_COMMANDS[], ENTITY_COMMANDS[], GAME_COMMANDS[], FORM_COMMANDS[],
    CHART_COMMANDS[], LOCATE_COMMANDS[], MEMBER_COMMANDS[], UPKEEP_COMMANDS[];
extern const ConsoleCommand *const EDITOR_COMMANDS[]; // Ends with NULL.
bool console_run_mods_command(Sim *sim, Request *request, const ModCommand *command);
