// Takes each caller's lines in turn: finds the command, sees that they may use it, runs it and replies.
#include "content/lang.h"
#include "core/os/system.h"
#include "sim/console/request.h"
#include "sim/editor/editor.h"
#include "sim/population/population.h"
#include "sim/views/horizon.h"

enum { MOST_REQUESTS = 1024, LOGGED_CHARACTERS = 200 };

static const ConsoleCommand *command_at(size_t index) {
    static const ConsoleCommand *const TABLES[] = {BLOCK_COMMANDS,  ENTITY_COMMANDS, GAME_COMMANDS,
                                                   FORM_COMMANDS,   CHART_COMMANDS,  LOCATE_COMMANDS,
                                                   MEMBER_COMMANDS, UPKEEP_COMMANDS};
    for (size_t table = 0; table < COUNT_OF(TABLES); table++)
        for (const ConsoleCommand *command = TABLES[table]; command->run; command++)
            if (index-- == 0) return command;
    for (const SimSystem *const *system = SYSTEMS; *system; system++)
        for (const ConsoleCommand *command = (*system)->commands; command && command->run; command++)
            if (index-- == 0) return command;
    for (const ConsoleCommand *const *table = EDITOR_COMMANDS; *table; table++)
        for (const ConsoleCommand *command = *table; command->run; command++)
            if (index-- == 0) return command;
    return NULL;
}

static const ConsoleCommand *command_named(const Content *content, const char *name) {
    bool insists = text_starts_with(name, ENGINE_COMMAND_PREFIX);
    name += insists ? strlen(ENGINE_COMMAND_PREFIX) : 0;
    const ConsoleCommand *command = NULL;
    for (size_t i = 0; (command = command_at(i)) && !text_equal(command->info.name, name);) i++;
    bool yields = command && command->use & USE_YIELDS && !insists && content &&
                  registry_find(&content->registries[KIND_COMMAND], NULL, name, &(Error){0});
    return yields ? NULL : command;
}

static const ConsoleCommand *command_for(const Sim *sim, const Words *words) {
    return words->count ? command_named(sim->content, words->items[0]) : NULL;
}

const CommandInfo *sim_find_command(const Content *content, const char *name) {
    const ConsoleCommand *command = command_named(content, name);
    return command ? &command->info : NULL;
}

const CommandInfo *sim_command(size_t index) { return command_at(index) ? &command_at(index)->info : NULL; }

static void act_for(const Sim *sim, Request *request, Player *player) {
    request->player = player;
    request->origin = player ? player->entity->position : (Position){0};
    request->origin_place = player ? player->place : sim->worlds.items[0];
}

static bool may_run(const Sim *sim, Request *request, const CommandInfo *info, int use) {
    const Caller *caller = request->caller;
    if (!caller->commands && !(use & USE_PUBLIC))
        return error_set(&request->error, "%s is for operators on this server", info->name);
    if (caller->channel->remote && strstr(info->arguments, "FILE"))
        return error_set(&request->error, "%s names a file, so it works only on the server's own machine",
                         info->name);
    if ((sim->witness.see || sim->replays) && strstr(info->arguments, "FILE"))
        return error_set(&request->error, "%s names a file, so it cannot be part of a recording", info->name);
    return request->player || use & USE_ALONE ||
           error_set(&request->error, "%s acts for a player; try: as NAME %s ...", info->name, info->name);
}

// Turns `as NAME COMMAND...` into that command for that player.
static bool unwrap_as(const Sim *sim, Request *request) {
    Words *words = &request->words;
    while (words->count > 2 && text_equal(words->items[0], "as") && request->caller->commands) {
        const Caller *caller = callers_find(sim, words->items[1]);
        if (!caller || !caller->player)
            return error_set(&request->error, "expected the name of a player, and \"%s\" is not here",
                             words->items[1]);
        act_for(sim, request, caller->player);
        memmove(words->items, words->items + 2, (COMMAND_MAX_WORDS - 2) * sizeof *words->items);
        words->count -= 2;
        words->items[words->count + 1] = NULL;
    }
    return true;
}

static bool run(Sim *sim, Request *request) {
    if (*request->error.message || !unwrap_as(sim, request)) return false;
    if (!request->words.count) return true;
    const ConsoleCommand *command = command_for(sim, &request->words);
    if (command)
        return may_run(sim, request, &command->info, command->use) &&
               command_check(&command->info, &request->words, &request->error) &&
               command->run(sim, request, request->words.items + 1);
    const ModCommand *of_a_mod = registry_find(&sim->content->registries[KIND_COMMAND], NULL,
                                               request->words.items[0], &request->error);
    return of_a_mod &&
           may_run(sim, request, &of_a_mod->info, USE_ALONE | (of_a_mod->is_public ? USE_PUBLIC : 0)) &&
           console_run_mods_command(sim, request, of_a_mod);
}

static void destroy(Request *request) {
    request_unload(request);
    save_backup_destroy(request->backup);
    editor_end_work(request->work);
    array_deinit(&request->reply.text);
    words_deinit(&request->words);
    free(request);
}

static bool is_quiet(const Sim *sim, const Request *request) {
    const ConsoleCommand *command = command_for(sim, &request->words);
    return !request->words.count || (command && command->use & USE_QUIET);
}

bool console_update(Sim *sim, Caller *caller) {
    while (caller->requests.count) {
        Request *request = caller->requests.items[0];
        if (!request->origin_place) act_for(sim, request, caller->player);
        request->waiting = false;
        sim->hosting.acting = caller;
        bool ok = run(sim, request);
        sim->hosting.acting = NULL;
        if (request->waiting) return true;
        events_deliver(sim);
        population_settle(sim);
        if (caller->player && !is_quiet(sim, request)) horizon_catch_up(caller->player);
        if (caller->player)
            view_flush(sim, caller->player); // The reply says that the effect is complete, so it goes last.
        char *text = reply_finish(&request->reply, ok ? NULL : &request->error);
        channel_send_change(caller->channel,
                            (Change){.kind = CHANGE_REPLY, .sequence = request->sequence, .text = text});
        destroy(request);
        array_remove(&caller->requests, 0);
    }
    return false;
}

static void log_use(const Caller *caller, const Request *request, const char *line) {
    char *shown = text_printable(line, LOGGED_CHARACTERS, "");
    if (request->words.count) log_line("%s commands: %s", caller->who.name, shown);
    free(shown);
}

void console_submit(Sim *sim, Caller *caller, const Command *command) {
    Request *request = mem_alloc(1, sizeof *request);
    request->caller = caller;
    request->sequence = command->sequence;
    request->date = clock_date();
    request->reply = reply_begin();
    words_init(&request->words, command->line, &request->error);
    const ConsoleCommand *known = command_for(sim, &request->words);
    int use = known ? known->use : 0;
    for (size_t i = 0; use & USE_URGENT && i < caller->requests.count; i++)
        caller->requests.items[i]->cancelled = true;
    array_push(&caller->requests, request);
    if (caller->channel->remote && caller->commands && !(use & (USE_PUBLIC | USE_QUIET)))
        log_use(caller, request, command->line);
    if (caller->channel->remote && caller->requests.count > MOST_REQUESTS) {
        log_line("Dropped %s (%s): more than %d of its commands wait", caller->who.name, caller->who.address,
                 MOST_REQUESTS);
        callers_dismiss(caller, "net.dropped" PHRASE_SEPARATOR "too many commands");
    }
    console_update(sim, caller);
}

void console_abandon(Caller *caller) {
    for (size_t i = 0; i < caller->requests.count; i++) destroy(caller->requests.items[i]);
    array_deinit(&caller->requests);
}

void console_forget(const Sim *sim, const Player *player) {
    for (size_t i = 0; i < sim->hosting.callers.count; i++) {
        const Caller *caller = sim->hosting.callers.items[i];
        Request *request = caller->requests.count ? caller->requests.items[0] : NULL;
        if (request && request->player == player) error_set(&request->error, "%s has left", player->name);
    }
}
