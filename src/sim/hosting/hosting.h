// hosting.h: the simulation's side of playing together: who is connected, who may be, what they may do, and
// what they have done. docs/servers.md tells it as a host sees it.
#pragma once
#include "entity/streamed_world.h"
#include "protocol/channel.h"
#include "sim/events.h"
#include "sim/hosting/rules.h"

// One end of a channel: a player's, that of a guest who is still fetching the mods, or a server's console.
typedef struct Caller {
    Channel *channel;
    Knock who;                        // Only a name, unless the channel is remote. The console has none.
    struct Player *player;            // Or NULL.
    bool commands;                    // It may use every command.
    bool dismissed;                   // Its player goes at the next callers_sweep, and it is not heard again.
    bool gone;                        // And so does the caller.
    int64_t quiet_until;              // The tick by which it has earned all that it has said.
    ARRAY(struct Request *) requests; // Console lines, answered in order.
} Caller;

// A protected area.
typedef struct {
    char *name;
    int64_t world;
    Region region;
    TextList members;
} Ward;

typedef struct {
    DeedRow row;
    uint64_t serial; // Of the first batch that may hold it.
} UnsavedDeed;

enum { TIMED_TICKS = 10 * TICKS_PER_SECOND };

typedef struct {
    HostRules rules;
    Traffic traffic;
    ARRAY(Caller *) callers;
    const Caller *acting; // Whose command is being carried out, or NULL.
    int64_t names;        // How many have been claimed.
    ARRAY(Ward) wards;
    ARRAY(UnsavedDeed) deeds; // That the save may not hold yet.
    int64_t last_deed;
    struct {
        double began, work, saving; // In seconds. The last is part of the work.
    } timed[TIMED_TICKS];
    int64_t timed_count;
} Hosting;

// callers.c
Caller *callers_add(Sim *sim, Channel *channel, const char *name);
Caller *callers_find(const Sim *sim, const char *name);   // In any letter case, and not dismissed. Or NULL.
void callers_take(Sim *sim, const Command *command);      // A knock, an entry or a leaving.
void callers_dismiss(Caller *caller, const char *phrase); // A remote one.
void callers_sweep(Sim *sim);                             // While nobody is going through the players.
void callers_review(Sim *sim);                            // After the rules or the roster have changed.
void callers_destroy(Sim *sim);

// roster.c: what a save remembers of each name, and of each key or address that is banned.
enum { REASON_MAX_CHARACTERS = 200 };
typedef struct {
    char name[PLAYER_NAME_MAX_BYTES + 1]; // As it was first spelt.
    KeyText key;                          // Empty while anyone may claim it.
    char reason[4 * REASON_MAX_CHARACTERS + 1];
    bool commands, allowed, banned;
} RosterEntry;
typedef enum { ROSTER_NAME, ROSTER_KEY, ROSTER_ADDRESS } RosterKind;
bool roster_read(const Sim *sim, RosterKind kind, const char *name, RosterEntry *out); // Else a blank one.
void roster_write(Sim *sim, RosterKind kind, const RosterEntry *entry);
void roster_describe(const RosterEntry *entry, JsonWriter *out); // As an object.
void roster_each(const Sim *sim, RosterKind kind, void (*visit)(void *user, const RosterEntry *), void *user);
bool roster_commands(const Sim *sim, const Knock *who); // Whether they are an operator.
char *roster_refusal(const Sim *sim, const Knock *who); // A phrase to free, or NULL if they may come in.

// chat.c
void chat_command(Sim *sim, struct Player *player, const Command *command);
// `speaker` is NULL for a server's console, and `to` for everyone.
bool chat_say(Sim *sim, Caller *from, struct Player *speaker, const Caller *to, const char *text, Error *err);
void chat_announce(const Sim *sim, const char *key, const char *name); // To all, and to the log.

// wards.c
void wards_load(Sim *sim);
void wards_put(Sim *sim, Ward ward); // Takes it, in place of any of its name.
bool wards_remove(Sim *sim, const char *name);
void wards_deinit(Hosting *hosting);
const Ward *wards_against(const Sim *sim, const Caller *caller, int64_t world, BlockPos at); // Or NULL.
bool wards_allow(const struct Player *player, BlockPos at); // If not, the player is told.

// deeds.c: the log. It is kept only while there are rules, and only of what a caller is `acting` for.
// A block is noted before what it holds is spilt.
void deeds_note_block(Sim *sim, StreamedWorld *place, BlockPos at, StateId old, StateId now);
void deeds_note_stack(Sim *sim, const Entity *holder, ItemStack kind, int added);
void deeds_keep(Sim *sim, DeedRow row); // Takes it, new or changed.
void deeds_add_to_batch(Sim *sim, SaveBatch *batch);
void deeds_deinit(Hosting *hosting);

// figures.c
void figures_note_tick(Hosting *hosting, double began, double work, double saving);
void figures_write(const Sim *sim, JsonWriter *out); // Adds the fields of `stats`.
