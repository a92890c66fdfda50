// The simulation's turn: commands, finished work and the tick, whether a script or the clock drives it.
#include "core/os/system.h"
#include "sim/chart/chart.h"
#include "sim/forms/forms.h"
#include "sim/population/population.h"
#include "sim/tales/tales.h"
#include "sim/views/horizon.h"
#include "sim/worlds.h"

enum { AUTOSAVE_TICKS = 2 * TICKS_PER_SECOND, CLOCK_TICKS = TICKS_PER_SECOND };
static const double MOST_LAG = 0.5; // Seconds that it will hurry to make up; beyond that, time is let go.
static const double PAUSED_SECONDS = 0.25; // Between looks at the workers and the save, while it is paused.

static void set_paused(Sim *sim, Player *player, const Command *command) {
    if (player->channel->remote) return;
    sim->paused = command->paused;
    if (sim->paused) saving_request(sim);
}

static const struct {
    void (*run)(Sim *sim, Player *player, const Command *command);
    bool even_dead;
} HANDLERS[COMMAND_KINDS] = {
    [COMMAND_MOVE] = {player_move, true},        [COMMAND_POSE] = {player_pose, true},
    [COMMAND_BLOW] = {play_blow, false},         [COMMAND_DIG] = {play_dig, false},
    [COMMAND_USE] = {play_use, false},           [COMMAND_PICK_BLOCK] = {play_pick_block, false},
    [COMMAND_LET_GO] = {handling_let_go, false}, [COMMAND_STRIKE] = {play_strike, false},
    [COMMAND_SELECT] = {play_select, true},      [COMMAND_NEXT_ROW] = {play_next_row, false},
    [COMMAND_DROP] = {play_drop, false},         [COMMAND_ACTION] = {play_action, true},
    [COMMAND_RESPAWN] = {harm_respawn, true},    [COMMAND_LOOK] = {player_dress, true},
    [COMMAND_RANGE] = {player_range, true},      [COMMAND_PAUSE] = {set_paused, true},
    [COMMAND_FORM] = {forms_command, true},      [COMMAND_CHART] = {chart_command, true},
    [COMMAND_TALE] = {tales_command, true},      [COMMAND_CHAT] = {chat_command, true},
    [COMMAND_HORIZON] = {horizon_command, true},
};

static void carry_out(Sim *sim, Caller *caller, const Command *command) {
    Player *player = caller->player;
    if (player) {
        player->sequence = command->sequence;
        player->view.player_stale = true;
    }
    if (command->kind == COMMAND_CONSOLE) console_submit(sim, caller, command);
    else if (player && (!player->life.dead || HANDLERS[command->kind].even_dead)) {
        sim->hosting.acting = caller;
        HANDLERS[command->kind].run(sim, player, command);
        sim->hosting.acting = NULL;
    }
}

static void tell_witness(const Sim *sim, SimStep step, Command *command) {
    if (sim->witness.see) sim->witness.see(sim->witness.user, step, command);
}

static void take(Sim *sim, Command *command) {
    if (command->kind == COMMAND_KINDS) return; // Only to end a wait.
    tell_witness(sim, SIM_COMMAND, command);
    bool is_at_the_door =
        command->kind == COMMAND_KNOCK || command->kind == COMMAND_ENTER || command->kind == COMMAND_LEAVE;
    if (is_at_the_door) callers_take(sim, command);
    else if (!command->sender->caller->dismissed) carry_out(sim, command->sender->caller, command);
    command_deinit(command);
    events_deliver(sim);
    population_settle(sim);
}

// No more than are waiting now, however fast they come.
static void take_all(Sim *sim) {
    Command command;
    for (size_t left = queue_count(sim->commands); left && queue_pop(sim->commands, &command, 0); left--)
        if (sim->replays) command_deinit(&command);
        else take(sim, &command);
}

// True while a console line still waits for something.
static bool answer(Sim *sim) {
    bool waiting = false;
    for (size_t i = 0; i < sim->hosting.callers.count; i++)
        waiting |= console_update(sim, sim->hosting.callers.items[i]);
    callers_sweep(sim);
    for (size_t i = 0; i < sim->players.count; i++) {
        Player *player = sim->players.items[i];
        if (!player->channel->remote || sim->ticks >= player->view.next_flush) view_flush(sim, player);
    }
    return waiting;
}

static void take_finished_work(Sim *sim, bool wait) {
    events_release_cells(sim);
    worlds_update(sim);
    for (size_t i = 0; i < sim->worlds.count; i++) {
        (wait ? streamer_settle : streamer_update)(&sim->worlds.items[i]->world->streamer);
        population_follow(sim, sim->worlds.items[i]);
        agenda_follow(&sim->nature.agenda, sim->worlds.items[i]);
        events_load_cells(sim, sim->worlds.items[i]);
    }
    // The horizon is only looked at, so a recorded game need not stand still for it.
    for (size_t i = 0; i < sim->players.count; i++)
        horizon_update(sim, sim->players.items[i], wait && !sim->witness.see);
    SYSTEMS_CALL(take_work, sim, wait);
    population_settle(sim);
    if (sim->hooks.show_failures) sim->hooks.show_failures(sim->hooks.user, sim);
    saving_update(sim, wait);
}

static void advance(Sim *sim) {
    tell_witness(sim, SIM_ADVANCE, NULL);
    sim->ticks++;
    sim->age++;
    sim->events.delivered = 0;
    sim->time.ticks += sim->time.running;
    weather_tick(sim);
    nature_tick(sim);
    for (size_t i = 0; i < sim->worlds.count; i++) {
        flight_tick(sim, sim->worlds.items[i]);
        loose_tick(sim, sim->worlds.items[i]);
        body_tick_all(sim, sim->worlds.items[i]);
    }
    players_tick(sim);
    SYSTEMS_CALL(tick, sim);
    timers_tick(sim);
    events_emit(sim, &(GameEvent){.kind = ON_TICK});
    events_tick_cells(sim);
    events_deliver(sim);
    population_settle(sim);
    if (sim->ticks % CLOCK_TICKS == 0) view_send_time(sim);
    if (sim->ticks % AUTOSAVE_TICKS == 0) saving_autosave(sim);
}

void sim_settle(Sim *sim) {
    take_all(sim);
    tell_witness(sim, SIM_SETTLE, NULL);
    for (bool unfinished = true; unfinished;) {
        unfinished = answer(sim);
        take_finished_work(sim, true);
    }
    answer(sim);
}

void sim_tick(Sim *sim) {
    sim_settle(sim);
    advance(sim);
    sim_settle(sim);
}

// It comes by the wall clock, so it must change nothing that a script could see.
void sim_autosave(Sim *sim) {
    tell_witness(sim, SIM_SAVE, NULL);
    sim->saving.keeps_entities = true;
    if (!sim->witness.see && !sim->replays) saving_keep_up(sim);
    else if (sim->ticks > sim->saving.last_batch_tick) saving_request(sim);
    saving_autosave(sim);
    saving_update(sim, true);
    sim->saving.keeps_entities = false;
}

void sim_repeat(Sim *sim, SimStep step, Command *command) {
    if (step == SIM_COMMAND) take(sim, command);
    else if (step == SIM_SETTLE) sim_settle(sim);
    else if (step == SIM_ADVANCE) advance(sim);
    else sim_autosave(sim);
}

static bool is_paused(const Sim *sim) {
    return sim->paused && sim->players.count == 1 && !sim->hosting.rules.document;
}

// Commands are carried out as they come, so an edit never waits for a tick. Returns the time spent on them.
static double serve_until(Sim *sim, double due) {
    double work = 0;
    Command command;
    bool was_paused = is_paused(sim);
    while (!sim->stopping && clock_seconds() < due) {
        if (was_paused && !is_paused(sim)) break; // A pause's turns are long, and play must not wait for one.
        if (!queue_pop(sim->commands, &command, due - clock_seconds())) break;
        double began = clock_seconds();
        bool is_local = command.kind != COMMAND_KINDS && !command.sender->remote;
        take(sim, &command);
        if (sim->witness.see) sim_settle(sim);
        else if (is_local) answer(sim);
        work += clock_seconds() - began;
    }
    return work;
}

// These two are true while a console line still waits for something.
static bool take_turn(Sim *sim) {
    take_all(sim);
    take_finished_work(sim, false);
    if (!is_paused(sim)) advance(sim);
    saving_keep_up(sim);
    return answer(sim);
}

static bool take_witnessed_turn(Sim *sim, double *saved_at) {
    sim_settle(sim);
    if (!is_paused(sim)) {
        advance(sim);
        sim_settle(sim);
    }
    if (clock_seconds() - *saved_at >= AUTOSAVE_TICKS * TICK_SECONDS) {
        sim_autosave(sim);
        *saved_at = clock_seconds();
    }
    return false;
}

static void run_by_the_clock(void *context) {
    Sim *sim = context;
    for (double due = clock_seconds(), saved_at = due; !sim->stopping;) {
        bool was_paused = is_paused(sim);
        double work = serve_until(sim, due), began = clock_seconds();
        if (sim->stopping) break;
        bool busy = sim->witness.see ? take_witnessed_turn(sim, &saved_at) : take_turn(sim);
        figures_note_tick(&sim->hosting, began, work + clock_seconds() - began, sim->saving.spent);
        sim->saving.spent = 0;
        if (is_paused(sim) || was_paused)
            due = clock_seconds() + (is_paused(sim) && !busy ? PAUSED_SECONDS : TICK_SECONDS);
        else due = fmax(due + TICK_SECONDS, clock_seconds() - MOST_LAG);
    }
}

void sim_start(Sim *sim) {
    sim->stopping = false;
    sim->saving.spent = 0;
    sim->thread = thread_start(&(ThreadDesc){.name = "simulation", .run = run_by_the_clock, .context = sim});
}

void sim_pause(Sim *sim) {
    sim->stopping = true;
    queue_push(sim->commands, &(Command){.kind = COMMAND_KINDS});
    thread_join(sim->thread);
    sim->thread = NULL;
    (sim->witness.see ? sim_settle : take_all)(sim);
    for (size_t i = 0; i < sim->worlds.count; i++) streamer_pause(&sim->worlds.items[i]->world->streamer);
    for (size_t i = 0; i < sim->players.count; i++) horizon_recall(sim->players.items[i]);
    SYSTEMS_CALL(take_work, sim, true);
    answer(sim);
    saving_update(sim, true);
}
