// state.h: what the files of the simulation share. Nothing outside this folder sees it.
#pragma once
#include "entity/streamed_world.h"
#include "sim/sim.h"

typedef struct Request Request;

// What one player's client has been told.
typedef struct {
    Map cells;   // CellPos to the ColumnSet that it has.
    Map puppets; // Id to revision.
    bool player_stale, inventory_stale, placed;
} View;

typedef struct {
    char *name;
    Channel *channel;
    Entity *entity; // Resident for as long as it has its global puppet.
    StreamedWorld *place;
    Puppet *puppet;
    Traveller traveller;
    View view;
    uint32_t sequence; // Of its last command.
    int64_t wraps;
    ARRAY(Request *) requests; // Console lines, answered in order.
} Player;

typedef struct {
    uint64_t wanted;        // A batch with this serial is to be written as soon as can be.
    uint64_t failed;        // The last batch that failed,
    Error failure;          // and why.
    uint64_t facts_changed; // The serial at which the worlds or the clock were last changed by hand.
    int64_t last_batch_tick;
    bool failing;
    bool keeps_entities; // Resident, even if they are saved and their cells are gone.
} Saving;

struct Sim {
    const Content *content;
    Save *save;
    JobPool *pool;
    int cell_radius;
    char *seed, *preset;
    bool creative; // The mode of new players.
    WorldTime time;
    int64_t ticks; // In this run.

    ARRAY(StreamedWorld *) worlds;
    EntityManager entities;
    ARRAY(Player *) players; // A channel's id is its player's index.
    Saving saving;

    Queue *commands;
    Thread *thread;
    atomic_bool stopping;
};

// worlds.c
bool worlds_load(Sim *sim, Error *err);
StreamedWorld *worlds_create(Sim *sim, const Dimension *dimension, const char *name, Error *err);
StreamedWorld *worlds_find(const Sim *sim, const char *path, Error *err);
StreamedWorld *worlds_find_id(const Sim *sim, int64_t id);
StreamedWorld *worlds_start(Sim *sim, Error *err); // Where new players begin; made if need be.
// These tell the players too.
bool worlds_set_block(Sim *sim, StreamedWorld *place, BlockEdit edit);
int64_t worlds_fill(Sim *sim, StreamedWorld *place, Region region, StateId state);

// players.c
Player *players_join(Sim *sim, const char *name, bool host, Error *err);
void player_destroy(Player *player);
void player_teleport(Sim *sim, Player *player, StreamedWorld *place, Position to);
void player_move(Sim *sim, Player *player, const Command *command);
void player_pose(Sim *sim, Player *player, const Command *command);
void player_inventory_changed(Sim *sim, Player *player);

// play.c: the rules of digging, building and carrying.
void play_dig(Sim *sim, Player *player, const Command *command);
void play_place(Sim *sim, Player *player, const Command *command);
void play_pick_block(Sim *sim, Player *player, const Command *command);
void play_collect(Sim *sim, Player *player, const Command *command);
void play_select(Sim *sim, Player *player, const Command *command);
void play_next_row(Sim *sim, Player *player, const Command *command);
void play_drop(Sim *sim, Player *player, const Command *command);
void play_tick(Sim *sim, StreamedWorld *place);

// view.c
void view_enter_world(Player *player);
void view_flush(Sim *sim, Player *player); // Sends all that the client has yet to hear.
void view_send_edit(Player *player, BlockEdit edit);
void view_send_columns(Player *player, const ColumnList *columns); // Those of them that it has.
void view_send_time(const Sim *sim);
void view_send_notice(const Sim *sim, const char *text);
void view_deinit(View *view);

// saving.c
bool saving_load_facts(Sim *sim, const SimDesc *desc, Error *err);
void saving_facts_changed(Sim *sim);
void saving_request(Sim *sim);
void saving_autosave(Sim *sim);
void saving_update(Sim *sim, bool wait); // Takes a finished write's result, and starts one that is wanted.

// console/
void console_submit(Sim *sim, Player *player, const Command *command);
bool console_update(Sim *sim, Player *player); // True while a line still waits for something.
void console_abandon(Player *player);
