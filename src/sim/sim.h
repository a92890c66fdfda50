// sim.h: the simulation, which owns the truth: worlds, entities, players and the save. It hears from clients
// and answers them only through their channels.
//
// Use: sim_create, sim_join, and then either sim_start, after which it ticks by the clock on its own thread
// and only sim_pause or sim_close may be called, or sim_settle and sim_tick from the caller's thread, as a
// script asks.
#pragma once
#include "content/commands.h"
#include "content/load/load.h"
#include "content/translation.h"
#include "core/jobs.h"
#include "protocol/channel.h"
#include "save/save.h"
#include "sim/events.h"
#include "sim/hosting/rules.h"

// While it has a witness, these are all that change it, and none depends on the clock or on the workers:
// every job that is due finishes first. So the same steps from the same save give the same game.
typedef enum { SIM_COMMAND, SIM_SETTLE, SIM_ADVANCE, SIM_SAVE, SIM_STEPS } SimStep;
typedef struct {
    void (*see)(void *user, SimStep step, Command *command); // Before it is taken. It may change the command.
    void *user;
} SimWitness;

typedef struct {
    const Content *content;
    Save *save;
    JobPool *pool;
    SimHooks hooks;            // Zero for no scripts.
    int cell_radius;           // 0 means 1.
    int residency;             // Seconds for which an entity that is left alone stays in memory; 0 means 300.
    const char *seed, *preset; // These four matter only to a new save.
    bool creative;
    const char *difficulty; // One of DIFFICULTY_NAMES; NULL is normal.
    SimWitness witness;     // Zero for none. With one, it cannot be hosted.
    bool replays;           // It heeds no channel, and moves only by sim_repeat.
} SimDesc;

Sim *sim_create(const SimDesc *desc, Error *err); // Borrows the content, the save and the pool.
// Saves everything, and frees it and its channels. False if that save failed. Accepts NULL.
bool sim_close(Sim *sim, Error *err);

// The host plays the same character under any name; a guest's goes by the name. With no name it is a
// server's console, which has no character.
Channel *sim_join(Sim *sim, const char *name, bool host, Error *err);
// Takes the rules, by which guests may then come through the gate. Zero rules end that. Not while its thread
// runs.
Gate sim_host(Sim *sim, HostRules rules);

void sim_start(Sim *sim);

// Carries out the commands sent so far and waits for all the loading and saving that they need. No time
// passes.
void sim_settle(Sim *sim);
void sim_tick(Sim *sim);     // Settles, and then moves on one tick. The result never depends on the workers.
void sim_autosave(Sim *sim); // For when no ticks are coming to do it.
void sim_repeat(Sim *sim, SimStep step, Command *command); // Takes the command, if the step has one.

// After sim_pause. Each is false if saving fails.
bool sim_save_all(Sim *sim, Error *err);
bool sim_hash(Sim *sim, uint64_t *out, Error *err); // Of its whole state, which it first saves.

// A reload: sim_pause stops its thread and its workers; if it accepts the new content, swap that in and
// translate; and then sim_start again.
void sim_pause(Sim *sim);
bool sim_accepts(const Sim *sim, const Content *fresh, Error *err);
void sim_translate(Sim *sim, const Translation *translation, SimHooks hooks);
void sim_set_meta(Sim *sim, const char *key, const char *text); // Not while its thread runs.

#define LIST_KINDS                                                                                           \
    "actions animations biomes blocks cells commands components cues dimensions effects entities "           \
    "features forms hints items materials mods ores particles players recipe_kinds recipes sounds "          \
    "structures tags textures worlds"
void sim_add_fields(FieldTables *files, FieldTables *extensions);
void sim_add_content_checks(ContentDesc *desc);
const CommandInfo *sim_command(size_t index); // The console commands that it answers; NULL past the last.
const CommandInfo *sim_find_command(const Content *content, const char *name); // Unless a mod has its name.
