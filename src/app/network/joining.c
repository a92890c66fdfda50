// Being a guest: calling a server, keeping up with it, and saying why it ended.
#include <stdio.h>

#include "app/network/network.h"
#include "core/os/system.h"

static const double ROLL_CALL_SECONDS = 0.5;

bool app_join(App *app, const JoinTerms *terms, bool at_once, Error *err) {
    LinkDesc link = {terms->server,
                     terms->key,
                     .cache = app->cache_folder,
                     .mod_folders = &app->mod_folders,
                     .allowance = terms->bytes + ((uint64_t)app->settings.net.ask_above << 20),
                     .cache_bytes = (uint64_t)app->settings.net.cache << 20};
    snprintf(link.name, sizeof link.name, "%s", app->profile.name);
    if (!profile_identity(&app->profile, app->user_folder, &link.identity, err) ||
        (!*link.known_key.hex && !known_servers_key(app->user_folder, &terms->server, &link.known_key, err)))
        return false;
    app->terms = *terms;
    GameDesc desc = app_describe_game(app);
    desc.link = &link;
    if (at_once) return app_enter_at_once(app, &desc, err);
    app_enter(app, &desc);
    return true;
}

void app_trust_server(const App *app, KeyText key) {
    Error err;
    if (!known_servers_put(app->user_folder, &(KnownServer){app->terms.server, key}, &err))
        log_line("%s", err.message);
}

void app_note_joined(App *app) {
    app_trust_server(app, link_status(app->game->link).key);
    if (app->settings.cell_radius > 1)
        client_send(app->game->client, (Command){.kind = COMMAND_RANGE, .count = app->settings.cell_radius});
}

char *app_explain_ending(const App *app, const LinkStatus *status) {
    char *words = lang_phrase(app->lang, status->ending), *plain = text_printable(words, SIZE_MAX, "\n");
    Text text = {0};
    text_print(&text, "%s", plain);
    if (status->doubt == DOUBT_KEY)
        text_print(&text, "\nTo trust the new key, remove that server from %s/servers.json.",
                   app->user_folder);
    if (status->doubt == DOUBT_SIZE)
        text_print(&text, "\nTo allow it, add --set net.ask_above=%d.",
                   (int)(status->total >> 20) + 1 + app->settings.net.ask_above);
    free(words), free(plain);
    return text_take(&text);
}

void app_show_ending(App *app, const LinkStatus *status) {
    char *explained = app_explain_ending(app, status);
    log_line("%s", explained);
    free(explained);
    app->failed |= app->options->connect && app->script;
    if (!app->menus) return;
    menus_push(app->menus, SCREEN_SERVERS);
    if (status->doubt) app->terms.key = status->key;
    if (status->doubt == DOUBT_SIZE) app->terms.bytes = status->total;
    if (status->doubt) menus_ask_to_rejoin(app->menus, status->ending, status->doubt == DOUBT_KEY);
    else menus_tell(app->menus, status->has_player ? "net.disconnected" : "net.not_joined", status->ending);
}

static void follow_server(App *app) {
    Link *link = app->game->link;
    Bundle *bundle = link_take_bundle(link);
    Error err;
    if (bundle && !app_take_servers_mods(app, bundle, &err)) link_refuse_mods(link, err.message);
    bundle_release(bundle);
    LinkStatus status = link_status(link);
    if (status.stage != LINK_CLOSED) return;
    client_receive(app->game->client, 0);
    app_follow_game(app);
    runner_update(app, &app->scripted); // Its last reply may have come with the goodbye.
    if (app->window) {
        app_return_to_title(app);
    } else {
        runner_abandon(&app->scripted);
        runner_update(app, &app->scripted);
        app->quitting = true;
    }
    app_show_ending(app, &status);
}

// For the screen that lists them.
static void follow_players(App *app) {
    Stay *stay = &app->stay;
    Client *client = app->game->client;
    char *reply = stay->roll_call ? client_take_reply(client, stay->roll_call) : NULL;
    if (reply) {
        json_destroy(stay->roll);
        stay->roll = json_parse("a reply", TEXT_KEY(reply), &(Error){0});
        stay->roll_call = 0;
    }
    free(reply);
    if (stay->roll_call || menus_screen(app->menus) != SCREEN_COMPANY ||
        clock_seconds() < stay->next_roll_call)
        return;
    stay->roll_call = client_give_line(client, mem_copy_text("players"));
    stay->next_roll_call = clock_seconds() + ROLL_CALL_SECONDS;
}

static void follow_wish(App *app) {
    HostingWish wish = app->stay.hosting;
    app->stay.hosting.kind = HOSTING_AS_IT_IS;
    Error err;
    if (wish.kind == HOSTING_CLOSE) app_stop_hosting(app);
    if (wish.kind == HOSTING_OPEN && !app_host(app, &(Endpoint){.port = wish.port}, wish.announce, &err))
        menus_fail(app->menus, "company.not_opened", &err);
}

void app_follow_network(App *app) {
    if (!app->game) return;
    admin_follow(app);
    follow_players(app);
    follow_wish(app);
    if (app->game->link) follow_server(app);
}
