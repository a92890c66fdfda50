#include "soak/crew.h"

#include <enet/enet.h>

#include "app/network/network.h"
#include "core/os/system.h"

// Drawing in software costs more than all the rest, and meshes come and go whether or not they are drawn.
enum { TICKS_PER_FRAME = 2 * TICKS_PER_SECOND };
static const float LONGEST_STRIDE = 2; // More than this in a tick is a teleport.
static const char *const NAMES[CREW_MAX] = {"Host", "One", "Two", "Three", "Four"};

static uint32_t clock_ms = 1;
enet_uint32 enet_time_get(void) { return clock_ms; } // In place of the library's, for it too.

// It has a block more after every other reload.
static void write_version(const Crew *crew, int64_t version) {
    test_write(crew->folder, "mods/changing/mod.json",
               "{\"id\": \"changing\", \"depends\": {\"base\": \"*\"}}");
    test_write(crew->folder, "mods/changing/init.lua",
               version % 2 ? "game.define('block', 'extra', {texture = 'base.texture.sand'})" : "");
}

static void join(Crew *crew, Member *guest) {
    LinkDesc desc = bot_desc(server_endpoint(crew->app.game->server).port, guest->name,
                             (int)(guest - crew->members), crew->cache);
    guest->bot = (Bot){link_create(&desc), .mods = &guest->mods, .owns_mods = true};
    crew_await(crew, member, member != guest || (guest->client && client_has_ground(guest->client)));
}

static void leave(Member *guest) {
    bot_deinit(&guest->bot), modset_deinit(&guest->mods);
    guest->client = NULL;
}

// Entities leave memory sooner than usual, so that those of the last land have gone by the next census.
#define OPTIONS                                                                                              \
    "ninefold --name Host --seed 3 --mode survival --serve 127.0.0.1:0 --mods tests/soak/mods "              \
    "--set video.size=320x180 --set video.scale=0.5 --set video.vsync=false --set video.horizon=512 "        \
    "--set world.cell_radius=1 --set world.entity_residency=30 --set mods.watch=false --preset %s"

static void boot(Crew *crew, const char *preset) {
    ARRAY(char *) words = {0};
    crew->command_line = text_format(OPTIONS, preset);
    for (char *rest = crew->command_line; rest;) {
        char *word = strsep(&rest, " ");
        array_push(&words, word);
    }
    Error err;
    App *app = &crew->app;
    *app = (App){.options = &crew->options,
                 .user_folder = mem_copy_text(crew->folder),
                 .game_folder = mem_copy_text(".")};
    check(options_init(&crew->options, (int)words.count, words.items, &err) && app_load_settings(app, &err),
          "%s", err.message);
    array_deinit(&words);
    app_find_folders(app);
    check(app_boot(app, &err), "%s", err.message);
    check(!problems_count(&app->game->problems), "%s", problems_message(&app->game->problems, 0));
    sim_pause(app->game->sim), server_pause(app->game->server);
    app->game->by_the_clock = false;
    client_set_horizon(app->game->client, app->settings.horizon);
}

Crew *crew_create(const char *preset, int count) {
    Crew *crew = mem_alloc(1, sizeof *crew);
    crew->folder = test_folder_create(), crew->count = count;
    crew->cache = text_format("%s/guests", crew->folder);
    test_write(crew->folder, "server.json", "{\"operators\": [\"One\", \"Two\", \"Three\", \"Four\"]}");
    write_version(crew, 0);
    boot(crew, preset);
    crew->members[0].client = crew->app.game->client;
    CREW_EACH(member, crew) member->name = NAMES[member - crew->members];
    for (int i = 1; i < count; i++) join(crew, &crew->members[i]);
    return crew;
}

void crew_destroy(Crew *crew) {
    for (int i = 1; i < crew->count; i++) leave(&crew->members[i]);
    crew_step(crew, 2);
    Error err;
    check(app_shut_down(&crew->app, &err), "%s", err.message);
    options_deinit(&crew->options);
    json_destroy(crew->reply);
    test_folder_destroy(crew->folder);
    free(crew->cache), free(crew->command_line), free(crew);
}

void crew_draw(Crew *crew) {
    App *app = &crew->app;
    window_poll(app->window, &(size_t){0});
    ViewDesc view = app_paint(app);
    app_draw(app, &view);
}

void crew_show(Crew *crew, const char *action) {
    for (int i = 0; i < 2; i++) {
        runner_add(&crew->app.typed, action);
        crew_await(crew, member, app_is_covered(&crew->app) == !i);
        crew_draw(crew), crew_step(crew, 4), crew_draw(crew);
    }
}

// Nobody reads what a guest is told.
static void turn_guest(Member *guest) {
    bot_turn(&guest->bot);
    check(guest->bot.status.stage != LINK_CLOSED, "%s was cut off: %s", guest->name,
          guest->bot.status.ending);
    Client *client = guest->client = guest->bot.client;
    if (client)
        text_list_deinit(&client->notices), text_list_deinit(&client->messages),
            text_list_deinit(&client->chat);
}

static void exchange(Crew *crew) {
    server_turn(crew->app.game->server, 0);
    CREW_EACH(member, crew)
        if (member->bot.link) turn_guest(member);
    server_turn(crew->app.game->server, 0);
}

static void move(Member *member) {
    Position before = member->client->prediction.body.position;
    client_tick(member->client);
    Vec3 stride = position_delta(member->client->prediction.body.position, before);
    if (glms_vec3_norm(stride) < LONGEST_STRIDE) member->travelled += hypotf(stride.x, stride.z);
}

static void follow_host(App *app) {
    Client *client = app->game->client;
    client_receive(client, 0);
    app_follow_game(app), app_follow_network(app), app_run_commands(app);
    app->console.seconds += TICK_SECONDS;
    client_frame(client, (float)TICK_SECONDS, 1);
    HudView view = app_hud_view(app);
    hud_update(&app->stay.hud, &view, (float)TICK_SECONDS);
    audio_frame(app->audio, &(AudioFrame){app->game->mods.content, client, (float)TICK_SECONDS, false});
}

void crew_step(Crew *crew, int ticks) {
    while (ticks-- > 0) {
        clock_ms += 1000 / TICKS_PER_SECOND;
        CREW_EACH(member, crew)
            if (member->client) move(member);
        exchange(crew);
        sim_tick(crew->app.game->sim);
        follow_host(&crew->app);
        if (++crew->ticks % TICKS_PER_FRAME == 0) crew_draw(crew);
    }
}

static size_t blocks_known(const Member *member) {
    return content_state_count(member->client->mirror.content, KIND_BLOCK);
}

void crew_reload(Crew *crew) {
    GameContext *game = crew->app.game;
    size_t before = blocks_known(crew->members);
    write_version(crew, game->reloads + 1);
    Error err;
    check(app_reload(&crew->app, &game->mods.choices, &err), "%s", err.message);
    server_pause(game->server);
    check(game->reloads > 1 || blocks_known(crew->members) != before, "the reload changed nothing");
    crew_step(crew, TICKS_PER_SECOND / 2);
    crew_await(crew, member, blocks_known(member) == blocks_known(crew->members));
}

void crew_rejoin(Crew *crew, Member *guest) {
    leave(guest);
    crew_step(crew, 4);
    join(crew, guest);
}

Json crew_say(Crew *crew, Member *member, const char *format, ...) {
    Text line = {0};
    va_list values;
    va_start(values, format);
    text_print_list(&line, format, values);
    va_end(values);
    uint32_t sequence = client_send(member->client, (Command){.kind = COMMAND_CONSOLE, .line = line.items});
    char *reply = NULL;
    if (member == crew->members) sim_settle(crew->app.game->sim), client_receive(member->client, 0);
    crew_await(crew, one, one != member || (reply = client_take_reply(member->client, sequence)));
    json_destroy(crew->reply);
    crew->reply = json_parse_own("a reply", reply, &(Error){0});
    free(reply);
    return json_root(crew->reply);
}

Json crew_expect_ok(Json reply, const char *asked) {
    check(json_bool(field(reply, "ok")), "%s: %s", asked, json_string(json_get(reply, "error")));
    return reply;
}
