// state.h: what the files of the simulation share: the Sim, its players, and the calls that every part makes.
// Outside this folder, only the scripts see it. All of it belongs to the simulation's thread. A `place` is
// the StreamedWorld that something is in, and an `age` is a tick counted from the making of the save.
#pragma once
#include "sim/hosting/hosting.h"
#include "sim/nature/nature.h"
#include "sim/nature/weather.h"
#include "sim/places.h"
#include "sim/sim.h"
#include "sim/survival/survival.h"
#include "sim/systems.h"
#include "sim/targets.h"

typedef struct Request Request;

// What one player's client has been told.
typedef struct {
    Map cells;                        // CellPos to the ColumnSet that it has.
    Map puppets;                      // Id to revision.
    Map stale_columns;                // Those that it has, but not as they are now.
    int64_t next_flush, next_relight; // Ticks, for a client that is elsewhere,
    uint32_t flushes, crowd;          // which hears of puppets less often the more of them are changing.
    bool player_stale, inventory_stale, placed, turned;
} View;

typedef struct Player {
    Sim *sim;
    Caller *caller;
    const char *name; // These two are its caller's.
    Channel *channel;
    Entity *entity; // Resident for as long as it has its global puppet.
    StreamedWorld *place;
    Puppet *puppet;
    Traveller traveller;
    View view;
    uint32_t sequence; // Of its last command.
    int64_t wraps;
    bool at_bottom;         // Of its world, in the last tick.
    StreamedWorld *entered; // With `entered_cell`, where scripts last heard that it is.
    CellPos entered_cell;
    Look look;
    bool sneaking, leaving;
    int64_t moves; // Its own clock, by which digging is timed.
    int ticks_unmoved;
    struct {
        BlockPos at;
        int64_t first, last; // In moves.
        float haste;         // At the first.
    } blows;
    Life life;
    struct PlayerForms *forms; // These three belong to forms/, chart/ and views/horizon.c.
    struct PlayerChart *chart;
    struct PlayerHorizon *horizon;
} Player;

typedef struct {
    uint64_t wanted;        // A batch with this serial is to be written as soon as can be.
    uint64_t failed;        // The last batch that failed,
    Error failure;          // and why.
    uint64_t facts_changed; // The serial at which the worlds or the clock were last changed by hand.
    Map meta;               // Other text that goes with them, by key.
    int64_t last_batch_tick;
    double last_batch_seconds, last_look_seconds; // By the clock: of that batch, and of the last autosave.
    double spent; // Seconds of the simulation's thread, since the figures last took them.
    bool failing;
    bool keeps_entities; // Resident, even if they are saved and their cells are gone.
} Saving;

typedef struct {
    StreamedWorld *place;
    Region region;
    int64_t told; // How many of its neighbours have been.
} ChangedRegion;

typedef struct {
    StreamedWorld *place;
    BlockPos at;
    StateId old, now;
} WatchedChange;

typedef struct {
    ARRAY(WatchedChange) watched;
    ARRAY(ChangedRegion) changed;
    size_t next_changed;
    int delivered; // In this tick.
    ARRAY(GameEvent) wraps;
    Map active_cells; // Those that came into range whole, and have not been let go.
} Events;

typedef struct {
    Map armed; // To the age at which each is due.
    int64_t next_due;
    size_t crowded; // The count at which to look for those that are gone.
} Timers;

struct Sim {
    const Content *content;
    Save *save;
    JobPool *pool;
    int cell_radius;
    char *seed, *preset;
    bool creative; // The mode of new players.
    Difficulty difficulty;
    bool started, paused;
    WorldTime time;
    int64_t ticks; // In this run.
    int64_t age;   // Ticks since the save was made. Unlike the time of day, nothing sets or stops it.

    ARRAY(StreamedWorld *) worlds; // Those that are awake, and always the first. See worlds.h.
    struct Catalogue *catalogue;
    EntityManager entities;
    ARRAY(Player *) players; // In the order that they came. There may be none.
    Hosting hosting;
    Notes notes;
    Saving saving;
    SimHooks hooks;
    SimWitness witness;
    bool replays;
    Events events;
    Timers timers;
    Nature nature;
    Weather weather;
    uint64_t systems_heard; // The rest of this group belong to the systems of those names.
    struct Population *population;
    struct Travel *travel;
    struct Doors *doors;
    struct Minds *minds;
    struct Covens *covens;
    struct Wildlife *wildlife;
    struct Bodies *bodies;
    struct Tales *tales;
    struct Editor *editor;

    Queue *commands;
    Thread *thread;
    atomic_bool stopping;
};

// The entity with that RefID, if it is in memory. Accepts NULL.
static inline Entity *sim_resident(const Sim *sim, const char *ref) {
    return ref ? entities_resident(&sim->entities, ref) : NULL;
}
static inline float entity_yaw(const Entity *entity) {
    return entity->components.player ? entity->components.player->pose.yaw : entity->yaw;
}
static inline float sim_hour(const Sim *sim) { return (float)(sim->time.ticks % DAY_TICKS) * 24 / DAY_TICKS; }

// worlds.c. See worlds.h too: to find a world wakes it.
bool worlds_load(Sim *sim, Error *err);
StreamedWorld *worlds_create(Sim *sim, const Dimension *dimension, const char *name, Error *err);
StreamedWorld *worlds_create_with(Sim *sim, const Dimension *dimension, const char *name, Json generator,
                                  Error *err);
StreamedWorld *worlds_find(const Sim *sim, const char *path, Error *err);
StreamedWorld *worlds_find_id(const Sim *sim, int64_t id); // NULL if there is none, or it cannot be opened.
void worlds_add_planned(Sim *sim); // Those in the mods' worlds/ that the save lacks. After the first world.
StreamedWorld *worlds_start(Sim *sim, Error *err); // Where new players begin; made if need be.

// blocks/edits.c: these tell the players, the scripts and nature. A block of another type loses its notes.
bool edits_put(Sim *sim, StreamedWorld *place, BlockEdit edit);     // Just that block, just so.
bool edits_change_type(const Sim *sim, StateId old, StateId state); // False for STATE_NONE.
void edits_carry_out(Sim *sim, StreamedWorld *place, const EditPlan *plan, bool drops);
void edits_drop(Sim *sim, StreamedWorld *place, BlockPos at, const BlockState *block); // Its items.
// For commands and scripts. What is put needs no support, and joins its neighbours; what leant on the blocks
// that it replaces breaks, and drops nothing.
bool worlds_set_block(Sim *sim, StreamedWorld *place, BlockEdit edit);

// blocks/fill.c: as worlds_set_block, for a region. Returns how many blocks it changed.
int64_t worlds_fill(Sim *sim, StreamedWorld *place, Region region, Filling filling);

// blocks/fixtures.c: the entities that live in blocks, as a chest's does. Each comes and goes with its block.
// NULL if that block has none. One that is left from another block spills what it carried, and goes.
Entity *fixtures_find(Sim *sim, StreamedWorld *place, BlockPos at);
Entity *fixtures_make(Sim *sim, int64_t world, BlockPos at, const EntityType *type); // NULL if one is there.
const Entity *fixtures_peek(Sim *sim, int64_t world, BlockPos at);    // Whichever is there, or NULL.
EntityList fixtures_in(const Sim *sim, int64_t world, Region region); // Those in memory. Deinit it.
void fixtures_sweep(Sim *sim, StreamedWorld *place, Region region);   // Finds each that is in it.

// players/players.c
Player *players_join(Sim *sim, Caller *caller, bool host, Error *err); // `host` chooses the character.
void players_leave(Sim *sim, Player *player);                          // While nobody is going through them.
bool players_have_played(Sim *sim, const char *name);       // Whether a guest's character goes by that name.
Entity *players_character(Sim *sim, const char *name);      // Here or away; or NULL.
Player *players_find(const Sim *sim, const Entity *entity); // NULL unless it is playing.
bool players_first_in_world(const Sim *sim, size_t index);  // So that each world is visited once.
void players_tick(Sim *sim);
void player_destroy(Player *player);
void player_teleport(Sim *sim, Player *player, StreamedWorld *place, Position to);
void player_move(Sim *sim, Player *player, const Command *command);
void player_pose(Sim *sim, Player *player, const Command *command);
void player_range(Sim *sim, Player *player, const Command *command);
void player_dress(Sim *sim, Player *player, const Command *command);
void player_start_again(Sim *sim, Player *player); // Where new players begin.
void player_inventory_changed(Sim *sim, Player *player);
// After changing any entity: the save hears, and so does its player.
void sim_touch(Sim *sim, Entity *entity);
static inline bool player_is_creative(const Player *player) {
    return player->entity->components.player->creative;
}
static inline ItemStack *player_held(const Player *player) {
    return &player->entity->components.inventory->stacks[player->entity->components.inventory->selected];
}
bool player_can_reach(const Player *player, Position position);

// players/play.c: the rules of digging, building and carrying.
void play_blow(Sim *sim, Player *player, const Command *command);
void play_dig(Sim *sim, Player *player, const Command *command);
void play_use(Sim *sim, Player *player, const Command *command);
void play_pick_block(Sim *sim, Player *player, const Command *command);
void play_strike(Sim *sim, Player *player, const Command *command);
void play_select(Sim *sim, Player *player, const Command *command);
void play_next_row(Sim *sim, Player *player, const Command *command);
void play_drop(Sim *sim, Player *player, const Command *command);
void play_action(Sim *sim, Player *player, const Command *command);

// players/loose_items.c: stacks that lie about.
Entity *loose_release(Sim *sim, StreamedWorld *place, ItemStack stack, Position at); // With a hop.
Entity *loose_launch(Sim *sim, StreamedWorld *place, ItemStack stack, Position at, Vec3 velocity);
void loose_throw(Sim *sim, Player *player, ItemStack stack);        // Ahead of them.
void loose_hand_over(Sim *sim, Player *player, ItemStack stack);    // What does not fit falls at their feet.
void loose_destroy(Sim *sim, StreamedWorld *place, Entity *entity); // It leaves all that it carried.
void loose_pick_up(Sim *sim, Player *player, Entity *entity);       // As much of it as fits.
void loose_tick(Sim *sim, StreamedWorld *place);

// views/view.c
void view_enter_world(Player *player);
void view_flush(Sim *sim, Player *player); // Sends all that the client has yet to hear.
void view_send_time(const Sim *sim);
void view_send_alert(const Sim *sim, const char *text);  // A phrase, to every player.
void view_send_notice(const Sim *sim, const char *text); // And to the log.
void view_send_message(const Player *player, const char *text);
// To the players near it. `raiser` has raised it for themselves, and may be NULL.
void view_send_happening(const Sim *sim, const StreamedWorld *place, Happening happening,
                         const Player *raiser);
void view_forget_revisions(View *view); // Every puppet is told afresh.
void view_deinit(View *view);

// views/land.c
void view_send_edit(Player *player, BlockEdit edit);
void view_send_columns(Player *player, const ColumnList *columns); // Those of them that it has.
void view_flush_land(const Sim *sim, Player *player);

// saving.c
bool saving_load_facts(Sim *sim, const SimDesc *desc, Error *err);
void saving_facts_changed(Sim *sim); // The worlds, the clock or the rules, by hand.
void saving_request(Sim *sim);       // All so far is to be written as soon as can be.
void saving_autosave(Sim *sim);      // Starts a write if anything has changed, or none has for a while.
void saving_keep_up(Sim *sim); // Autosaves if the ticks, being slow or stopped, have not done so lately.
void saving_update(Sim *sim, bool wait); // Takes a finished write's result, and starts one that is wanted.

// events.c
static inline bool events_heard(const Sim *sim, GameEventKind kind) {
    return (sim->hooks.heard | sim->systems_heard) & EVENT_BIT(kind);
}
// False if it was cancelled. A listener may have changed anything, so look again afterwards.
static inline bool events_emit(Sim *sim, const GameEvent *event) {
    uint64_t bit = EVENT_BIT(event->kind);
    return (!(sim->hooks.heard & bit) || sim->hooks.emit(sim->hooks.user, sim, event)) &&
           (!(sim->systems_heard & bit) || systems_hear(sim, event));
}
void events_start(Sim *sim); // For scripts that have just loaded.
void events_note_change(Sim *sim, StreamedWorld *place, Region region);
void events_note_watched(Sim *sim, WatchedChange change); // If a script watches either state.
void events_translate(Sim *sim, const Translation *translation);
void events_note_wrap(Sim *sim, Player *player, WrapEvent wrap);
void events_forget(Sim *sim, Player *player); // As they leave.
void events_deliver(Sim *sim);                // What was noted, as far as this tick's allowance goes.
void events_release_cells(Sim *sim);          // Before the streamers drop them.
void events_tick_cells(Sim *sim);
void events_load_cells(Sim *sim, StreamedWorld *place);
bool events_cell_is_active(const Sim *sim, StreamedWorld *place, CellPos at);
void events_deinit(Events *events);

// timers.c
typedef struct {
    const char *mod, *name;
    int64_t ticks;    // From now. Negative cancels it.
    const char *data; // JSON, or NULL.
} TimerDesc;
void timers_set(Sim *sim, const Topic *topic, const TimerDesc *desc); // Replaces one of that name and topic.
void timers_arm(Sim *sim, BookId book);                               // Those in its notes.
void timers_tick(Sim *sim);

// console/console.c
void console_submit(Sim *sim, Caller *caller, const Command *command);
bool console_update(Sim *sim, Caller *caller); // True while a line still waits for something.
void console_abandon(Caller *caller);
void console_forget(const Sim *sim, const Player *player); // Lines that act for one who is leaving fail.
bool console_list(const Sim *sim, const char *plural, JsonWriter *out, Error *err); // Adds "ids".
