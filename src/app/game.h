// game.h: all that belongs to one game, and goes when it is left: its mods and client, and either its save
// and simulation or its link to a server.
// Use: game_context_open; once game_context_is_open, game_context_start; and game_context_close at any point.
#pragma once
#include <stdatomic.h>

#include "app/modding/modset.h"
#include "core/os/watch.h"
#include "net/guest/link.h"
#include "net/host/server.h"
#include "render/renderer.h"
#include "sim/sim.h"

typedef struct GameContext GameContext;
typedef struct Recorder Recorder;

typedef struct {
    const char *path; // Of the save. NULL is scenery: a game that runs no scripts and is kept nowhere.
    const char *seed, *preset, *difficulty; // These four are for a new save; no seed is a random one.
    bool creative;
    const Map *choices; // Which mods are on in a new save. May be NULL.
    const char *record; // The file in which to record it, or NULL.
    bool replays;       // It moves only as a recording says.

    const LinkDesc *link; // For a guest, in place of all that. Only game_context_open reads it.
    bool offers;          // Its mods are kept ready for guests.

    const char *player; // NULL for a dedicated server, whose client is only its console.
    const char *assets; // These two are borrowed, and the rest copied.
    const TextList *mod_folders;
    int workers, cell_radius, residency, backup_interval;
    // Called on whichever thread opens it, between the mods and the world. It may change the seed. Or NULL.
    void (*mods_loaded)(void *user, GameContext *game);
    void *user;
    bool in_background; // Opens it on a thread of its own.
} GameDesc;

typedef enum { OPENING_SAVE, OPENING_MODS, OPENING_WORLD, OPENING_DONE } OpeningStage;

// But for `opening`, it belongs to the thread that opens it until game_context_is_open.
struct GameContext {
    _Atomic OpeningStage opening;
    atomic_bool cancelled; // A guest may give up while it opens.
    Thread *opener;
    GameDesc desc;
    Arena arena; // For the desc's copies.
    Map choices;
    Error failure;
    Problems problems; // Those met while opening,
    Problems latest;   // and in the last of its
    int64_t reloads;   // reloads that took effect.

    Save *save;
    Recorder *recorder; // Or NULL.
    Watch *watch;
    ModSet mods;
    JobPool *pool;
    Sim *sim;       // Once it has started, the main thread only ever pauses or closes it.
    Server *server; // While it is hosted.
    Link *link;     // A guest's, who has no save, watch or simulation. Any thread may ask how it stands.
    bool by_the_clock;
    Channel *channel;
    Client *client; // NULL until game_context_start.
};

GameContext *game_context_open(const GameDesc *desc);
bool game_context_is_open(GameContext *game); // Or has failed to, which game_context_start will say.
// With no renderer and no network, no time passes by itself.
bool game_context_start(GameContext *game, Renderer *renderer, Error *err);
bool game_context_close(GameContext *game, Error *err); // Frees it. False if saving failed. Accepts NULL.

// In the save and any recording, while the simulation's thread stands.
void game_context_remember_mods(GameContext *game);
