// Opening a running game to others.
#include <stdio.h>

#include "app/network/network.h"
#include "core/os/system.h"

bool app_read_rules(App *app, HostRules *out, Error *err) {
    char *path = text_format("%s/server.json", app->user_folder);
    Problems problems = {0};
    bool ok = host_rules_load(path, out, &problems, err);
    if (ok) app_report(app, &problems, NULL, true);
    problems_deinit(&problems);
    free(path);
    return ok;
}

Endpoint app_hosted_at(const App *app) {
    return endpoint_for_friends(server_endpoint(app->game->server), system_lan_address());
}

// A game that was opened to be played alone has kept nothing to send, so its mods are loaded again.
static bool has_offer(App *app, Error *err) {
    GameContext *game = app->game;
    game->desc.offers = true;
    if (!game->mods.offer) app_reload(app, &game->mods.choices, err);
    return game->desc.offers = game->mods.offer != NULL;
}

static void tell_log(const App *app, const Identity *identity) {
    Endpoint at = app_hosted_at(app);
    log_line("Serving on %s:%d. The server's key is %s.", at.host, at.port, key_text(identity->key).hex);
    if (text_starts_with(server_endpoint(app->game->server).host, "127."))
        log_line("Only this machine can join.");
    else if (text_starts_with(at.host, "127."))
        log_line("No local network was found. It listens on every address that this machine has or gets.");
    else log_line("For players beyond a router, forward UDP port %d to this machine.", at.port);
}

void app_list_server(App *app, const HostRules *rules) {
    GameContext *game = app->game;
    const char *file = strrchr(game->desc.path, '/') + 1;
    char *save = text_format("%.*s", (int)(strlen(file) - strlen(".db")), file);
    Listing listing = {.title = game->desc.player ? game->desc.player : save,
                       .most_players = rules->max_players};
    if (json_exists(rules->title)) listing.title = json_string(rules->title);
    if (app->stay.announces || rules->announce) listing.search_port = app->settings.net.search_port;
    server_list(game->server, &listing);
    free(save);
}

static bool open_door(App *app, ServerDesc *desc, HostRules rules, Error *err) {
    GameContext *game = app->game;
    desc->offer = game->mods.offer;
    desc->has_host = game->desc.player;
    sim_pause(game->sim);
    desc->gate = sim_host(game->sim, rules);
    if ((game->server = server_create(desc, err))) {
        app_list_server(app, &rules);
        server_start(game->server);
    } else sim_host(game->sim, (HostRules){0});
    sim_start(game->sim);
    return game->server != NULL;
}

bool app_host(App *app, const Endpoint *at, bool announce, Error *err) {
    GameContext *game = app->game;
    if (game->link) return error_set(err, "this game is another's");
    if (game->recorder) return error_set(err, "a game that is being recorded cannot have guests");
    if (game->server)
        return error_set(err, "it is open already, on UDP port %d", server_endpoint(game->server).port);
    if (!game->by_the_clock)
        return error_set(err, "time here moves only in \"wait\"; start with --serve instead");
    ServerDesc desc = {.at = *at};
    if (app->settings.net.loopback) snprintf(desc.at.host, sizeof desc.at.host, "127.0.0.1");
    HostRules rules;
    char *key_path = text_format("%s/server.key", app->user_folder);
    bool ready = identity_load(key_path, &desc.identity, err) && has_offer(app, err) &&
                 app_read_rules(app, &rules, err);
    free(key_path);
    if (!ready) return false;
    app->stay.announces = announce;
    if (!open_door(app, &desc, rules, err)) return false;
    tell_log(app, &desc.identity);
    char *path = admin_path(app->user_folder, game->desc.path);
    Error unreachable;
    if (!(app->stay.postbox = postbox_create(path, &unreachable)))
        log_line("--admin cannot work: %s", unreachable.message);
    free(path);
    return true;
}

void app_stop_hosting(App *app) {
    GameContext *game = app->game;
    postbox_destroy(app->stay.postbox);
    app->stay.postbox = NULL;
    if (!game || !game->server) return;
    server_destroy(game->server);
    game->server = NULL;
    sim_pause(game->sim);
    sim_host(game->sim, (HostRules){0});
    sim_start(game->sim);
}
