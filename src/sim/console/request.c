#include "sim/console/request.h"
#include "sim/population/population.h"

enum { MOST_COLUMNS_ALONG = 68 }; // 1,024 blocks, however they lie, and the margin.

static const ConsoleCommand *command_at(size_t index) {
    static const ConsoleCommand *const TABLES[] = {BLOCK_COMMANDS, ENTITY_COMMANDS, GAME_COMMANDS,
                                                   FORM_COMMANDS,  CHART_COMMANDS,  LOCATE_COMMANDS};
    for (size_t table = 0; table < COUNT_OF(TABLES); table++)
        for (const ConsoleCommand *command = TABLES[table]; command->run; command++)
            if (index-- == 0) return command;
    for (const SimSystem *const *system = SYSTEMS; *system; system++)
        for (const ConsoleCommand *command = (*system)->commands; command && command->run; command++)
            if (index-- == 0) return command;
    return NULL;
}

const CommandInfo *sim_command(size_t index) { return command_at(index) ? &command_at(index)->info : NULL; }

bool request_target(Sim *sim, Request *request, const char *path, Target *out) {
    Viewpoint from = {request->origin_place, request->origin, request->player->entity->ref};
    return target_find(sim, &from, path, out, &request->error) == READ_FOUND;
}

static void drop_ticket(Request *request) {
    if (request->ticket_place)
        streamer_remove_ticket(&request->ticket_place->world->streamer, &request->ticket);
    request->ticket_place = NULL;
}

bool request_load(Request *request, StreamedWorld *place, Region region) {
    Ticket ticket = ticket_around(region);
    int64_t wide = ticket.max.x - ticket.min.x + 1, deep = ticket.max.z - ticket.min.z + 1;
    if (wide > (int64_t)MOST_COLUMNS_ALONG * MOST_COLUMNS_ALONG / deep)
        return error_set(&request->error, "that covers too much ground; the limit is about 1024x1024 blocks");
    drop_ticket(request); // An entity that it names may have moved.
    request->ticket = ticket;
    request->ticket_place = place;
    streamer_add_ticket(&place->world->streamer, &request->ticket);
    request->waiting = !streamer_holds(&place->world->streamer, &ticket);
    return !request->waiting;
}

void request_write_path(Request *request, const Target *target) {
    char *path = target_path(target);
    json_write_string(&request->reply, "path", path);
    free(path);
}

static void act_for(Request *request, Player *player) {
    request->player = player;
    request->origin = player->entity->position;
    request->origin_place = player->place;
}

// Turns `as NAME COMMAND...` into that command for that player.
static bool unwrap_as(const Sim *sim, Request *request) {
    Words *words = &request->words;
    while (words->count > 2 && text_equal(words->items[0], "as")) {
        size_t i = 0;
        while (i < sim->players.count && !text_equal(sim->players.items[i]->name, words->items[1])) i++;
        if (i == sim->players.count)
            return error_set(&request->error, "expected the name of a player, and \"%s\" is not here",
                             words->items[1]);
        act_for(request, sim->players.items[i]);
        memmove(words->items, words->items + 2, (COMMAND_MAX_WORDS - 2) * sizeof *words->items);
        words->count -= 2;
        words->items[words->count + 1] = NULL;
    }
    return true;
}

static bool run(Sim *sim, Request *request) {
    if (*request->error.message || !unwrap_as(sim, request)) return false;
    if (!request->words.count) return true;
    const ConsoleCommand *command = NULL;
    for (size_t i = 0; (command = command_at(i)); i++)
        if (text_equal(command->info.name, request->words.items[0]))
            return command_check(&command->info, &request->words, &request->error) &&
                   command->run(sim, request, request->words.items + 1);
    const ModCommand *of_a_mod = registry_find(&sim->content->registries[KIND_COMMAND], NULL,
                                               request->words.items[0], &request->error);
    return of_a_mod && console_run_mods_command(sim, request, of_a_mod);
}

static void destroy(Request *request) {
    drop_ticket(request);
    array_deinit(&request->reply.text);
    words_deinit(&request->words);
    free(request);
}

bool console_update(Sim *sim, Player *player) {
    while (player->requests.count) {
        Request *request = player->requests.items[0];
        if (!request->player) act_for(request, player);
        request->waiting = false;
        bool ok = run(sim, request);
        if (request->waiting) return true;
        events_deliver(sim);
        population_settle(sim);
        view_flush(sim, player); // The reply says that the effect is complete, so it goes last.
        char *text = reply_finish(&request->reply, ok ? NULL : &request->error);
        channel_send_change(player->channel,
                            (Change){.kind = CHANGE_REPLY, .sequence = request->sequence, .text = text});
        destroy(request);
        array_remove(&player->requests, 0);
    }
    return false;
}

void console_submit(Sim *sim, Player *player, const Command *command) {
    Request *request = mem_alloc(1, sizeof *request);
    request->sequence = command->sequence;
    request->reply = reply_begin();
    words_init(&request->words, command->line, &request->error);
    array_push(&player->requests, request);
    console_update(sim, player);
}

void console_abandon(Player *player) {
    for (size_t i = 0; i < player->requests.count; i++) destroy(player->requests.items[i]);
    array_deinit(&player->requests);
}
