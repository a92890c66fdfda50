#include "support/party.h"

#include <fcntl.h>
#include <unistd.h>

#include "content/lang.h"
#include "core/os/file.h"

enum { PATIENCE_TICKS = 60 * TICKS_PER_SECOND };

static uint32_t clock_ms = 1;
enet_uint32 enet_time_get(void) { return clock_ms; } // In place of the library's, for it too.

void party_init(Party *party, const char *const *files) {
    *party = (Party){.folder = test_folder_create(), .pool = job_pool_create(2)};
    party->cache = text_format("%s/cache", party->folder);
    TextList folders = {0};
    array_push(&folders, mem_copy_text("mods/base"));
    array_push(&folders, text_format("%s/mods", party->folder));
    for (; files && *files; files += 2) test_write(folders.items[1], files[0], files[1]);
    Problems problems = {0};
    Error err;
    check(modset_init(&party->mods, &(ModSetDesc){"assets", &folders, .offers = true}, &problems, &err), "%s",
          err.message);
    check(!problems_count(&problems), "%s", problems_message(&problems, 0));
    text_list_deinit(&folders);
}

static void rogue_deinit(Rogue *rogue) {
    connection_deinit(&rogue->connection);
    if (rogue->host) enet_host_destroy(rogue->host);
    array_deinit(&rogue->goodbye);
    *rogue = (Rogue){0};
}

static void close_game(Party *party) {
    for (int i = 0; i < PARTY_MAX_BOTS; i++) bot_deinit(&party->bots[i]);
    rogue_deinit(&party->rogue);
    server_destroy(party->server);
    relay_destroy(party->relay);
    assert_true(sim_close(party->sim, &(Error){0}));
    save_close(party->save);
    party->server = NULL, party->relay = NULL, party->sim = NULL, party->save = NULL,
    party->server_is_deaf = false;
}

void party_deinit(Party *party) {
    close_game(party);
    job_pool_destroy(party->pool);
    modset_deinit(&party->mods), modset_deinit(&party->guests_mods);
    json_destroy(party->reply);
    test_folder_destroy(party->folder);
    free(party->cache);
}

void party_open(Party *party, Occasion occasion) {
    close_game(party);
    char *path = text_format("%s/party.db", party->folder),
         *rules_path = text_format("%s/server.json", party->folder);
    if (!occasion.same_save) file_remove(path);
    test_write(party->folder, "server.json", occasion.rules ? occasion.rules : "{}");
    Error err;
    Problems problems = {0};
    HostRules rules;
    check(host_rules_load(rules_path, &rules, &problems, &err) && (party->save = save_open(path, &err)), "%s",
          err.message);
    party->sim = sim_create(&(SimDesc){party->mods.content, party->save, party->pool,
                                       scripts_hooks(party->mods.scripts), .seed = "3",
                                       occasion.preset ? occasion.preset : "flat", !occasion.survival},
                            &err);
    check(party->sim && (party->console = sim_join(party->sim, NULL, true, &err)), "%s", err.message);
    party->server = server_create(&(ServerDesc){{"127.0.0.1", 0},
                                                bot_identity(1000 + occasion.identity),
                                                sim_host(party->sim, rules),
                                                .offer = party->mods.offer},
                                  &err);
    check(party->server, "%s", err.message);
    server_list(party->server, &(Listing){occasion.search_port, "A\033[2J party", 16});
    party->port = server_endpoint(party->server).port;
    problems_deinit(&problems);
    free(path), free(rules_path);
}

static void rogue_take(Rogue *rogue, const ENetPacket *packet) {
    Frame frame;
    if (!rogue->connection.secure) handshake_accept(&rogue->handshake, &rogue->connection, packet);
    else assert_true(connection_take(&rogue->connection, packet, &(Error){0}));
    while (connection_next(&rogue->connection, SIZE_MAX, &frame, &(Error){0}) == FRAME_TAKEN) {
        rogue->offers += frame.kind == FRAME_OFFER;
        if (frame.kind == FRAME_GOODBYE)
            text_add(&rogue->goodbye, frame.body.at + 1, (size_t)(frame.body.end - frame.body.at) - 1);
    }
}

static void rogue_turn(Rogue *rogue) {
    if (!rogue->host) return;
    connection_flush(&rogue->connection);
    for (ENetEvent event; enet_host_service(rogue->host, &event, 0) > 0;) {
        rogue->through |= event.type == ENET_EVENT_TYPE_CONNECT;
        rogue->cut_off |= event.type == ENET_EVENT_TYPE_DISCONNECT;
        if (event.type == ENET_EVENT_TYPE_RECEIVE)
            rogue_take(rogue, event.packet), enet_packet_destroy(event.packet);
    }
}

static void exchange(Party *party) {
    for (int i = 0; i < PARTY_MAX_BOTS; i++)
        if (party->bots[i].link) bot_turn(&party->bots[i]);
    rogue_turn(&party->rogue);
    relay_turn(party->relay, clock_ms);
    if (!party->server_is_deaf) server_turn(party->server, 0);
    relay_turn(party->relay, clock_ms);
}

void party_step(Party *party, int ticks) {
    while (ticks-- > 0) {
        clock_ms += 1000 / TICKS_PER_SECOND;
        for (int i = 0; i < PARTY_MAX_BOTS; i++) bot_tick(&party->bots[i]);
        exchange(party);
        sim_tick(party->sim);
        exchange(party);
    }
}

#define step_until(party, condition)                                                                         \
    for (int waited_ = 0; !(condition); party_step(party, 1))                                                \
    check(++waited_ < PATIENCE_TICKS, "it never came about that %s", #condition)

LinkDesc party_desc(const Party *party, const char *name, int identity) {
    return bot_desc(party->relay ? relay_port(party->relay) : party->port, name, identity, party->cache);
}

Bot *party_try(Party *party, const LinkDesc *desc) {
    Bot *bot = party->bots;
    while (bot->link) assert_true(++bot < party->bots + PARTY_MAX_BOTS);
    *bot = (Bot){link_create(desc), .mods = &party->guests_mods};
    step_until(party, bot->status.stage == LINK_CLOSED || (bot->client && client_has_ground(bot->client)));
    return bot;
}

Bot *party_join(Party *party, const char *name, int identity) {
    LinkDesc desc = party_desc(party, name, identity);
    Bot *bot = party_try(party, &desc);
    check(bot->status.stage == LINK_PLAYING, "%s was not let in: %s", name, bot->status.ending);
    return bot;
}

void party_expect_ending(Party *party, Bot *bot, const char *key) {
    step_until(party, bot->status.stage == LINK_CLOSED);
    check(text_starts_with(bot->status.ending, key), "expected %s, not %s", key, bot->status.ending);
    party_leave(party, bot);
}

void party_leave(Party *party, Bot *bot) {
    bot_deinit(bot);
    party_step(party, 2);
}

static char *console_reply(Party *party) {
    Change change = {0};
    return channel_receive_change(party->console, &change, 0) && change.kind == CHANGE_REPLY ? change.text
                                                                                             : NULL;
}

static Json converse(Party *party, Bot *bot, const char *format, va_list values) {
    Text line = {0};
    text_print_list(&line, format, values);
    Command command = {.kind = COMMAND_CONSOLE, .line = line.items};
    uint32_t sequence = bot ? client_send(bot->client, command) : 0;
    if (!bot) channel_send_command(party->console, command), sim_settle(party->sim);
    char *reply = NULL;
    step_until(party, (reply = bot ? client_take_reply(bot->client, sequence) : console_reply(party)));
    json_destroy(party->reply);
    party->reply = json_parse_own("a reply", reply, &(Error){0});
    free(reply);
    return json_root(party->reply);
}

Json party_say(Party *party, Bot *bot, const char *format, ...) {
    va_list values;
    va_start(values, format);
    Json reply = converse(party, bot, format, values);
    va_end(values);
    return reply;
}

Json party_ask(Party *party, Bot *bot, const char *format, ...) {
    va_list values;
    va_start(values, format);
    Json reply = converse(party, bot, format, values);
    va_end(values);
    check(json_bool(field(reply, "ok")), "%s: %s", format, json_string(json_get(reply, "error")));
    return reply;
}

void party_refuses(Party *party, Bot *bot, const char *line, const char *part_of_error) {
    const char *error = json_string(json_get(party_say(party, bot, "%s", line), "error"));
    check(strstr(error, part_of_error), "%s: expected an error with \"%s\", not \"%s\"", line, part_of_error,
          error);
}

const char *party_block(Party *party, const char *path) {
    return string(party_ask(party, NULL, "get %s", path), "id") + strlen("base.block.");
}

int party_holds(Party *party, const char *ref, const char *item) {
    Json entity = party_say(party, NULL, "as %s get player", ref);
    if (!json_bool(field(entity, "ok"))) entity = party_ask(party, NULL, "get %s", ref);
    int total = 0;
    JSON_EACH(stack, field(entity, "components.inventory.items"))
        total += text_ends_with(string(stack, "id"), item) ? (int)number(stack, "count") : 0;
    return total;
}

void party_watch_log(Party *party) {
    char *path = text_format("%s/log.txt", party->folder);
    int log = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    party->stderr_was = dup(STDERR_FILENO);
    dup2(log, STDERR_FILENO);
    close(log), free(path);
}

void party_expect_log(Party *party, const char *part) {
    dup2(party->stderr_was, STDERR_FILENO);
    close(party->stderr_was);
    Text log = game_file(&(Game){.folder = party->folder}, "log.txt");
    check_contains(log.items, part);
    array_deinit(&log);
}

Rogue *party_rogue(Party *party, RogueStage stage) {
    Rogue *rogue = &party->rogue;
    ENetAddress here = {ENET_HOST_TO_NET_32(0x7F000001), 0}, there = {here.host, (uint16_t)party->port};
    rogue_deinit(rogue);
    rogue->host = enet_host_create(&here, 1, 1, 0, 0);
    connection_init(&rogue->connection, enet_host_connect(rogue->host, &there, 1, 0));
    step_until(party, rogue->through);
    if (stage == ROGUE_CONNECTED) return rogue;
    handshake_call(&rogue->handshake, &rogue->connection);
    step_until(party, rogue->connection.secure);
    if (stage == ROGUE_SECURE) return rogue;
    Identity identity = bot_identity(666);
    handshake_log_in(&rogue->handshake, &rogue->connection, &identity, "Rogue");
    step_until(party, rogue->offers);
    if (stage == ROGUE_PLAYING) connection_send(&rogue->connection, FRAME_READY, "", 0), party_step(party, 4);
    return rogue;
}
