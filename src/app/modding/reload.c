// Loading the mods again while the game runs. All of the new version is loaded and judged before any of the
// old is touched; then every thread stands still for the moment that the swap takes.
#include "app/network/network.h"

void app_report(App *app, const Problems *problems, const Problems *known, bool applied) {
    for (size_t i = 0; i < problems_count(problems); i++) {
        const char *message = problems_message(problems, i);
        if (known && map_find(&known->messages, TEXT_KEY(message))) continue;
        if (!applied && text_ends_with(message, MOD_SKIPPED)) continue;
        log_line("%s", message);
        if (problems_severity(problems, i) != PROBLEM_NOTE)
            console_view_log(&app->console, TONE_ERROR, message);
    }
}

// A mod that was broken when the game started is no reason for every reload to fail.
static const char *first_new_error(const App *app, const Problems *problems) {
    for (size_t i = 0; i < problems_count(problems); i++)
        if (problems_severity(problems, i) == PROBLEM_ERROR &&
            !map_find(&app->game->problems.messages, TEXT_KEY(problems_message(problems, i))))
            return problems_message(problems, i);
    return NULL;
}

// One that has been removed or switched off is meant to go.
static bool loses_a_mod(const ModSet *running, const ModSet *fresh) {
    for (size_t i = 0; i < running->content->mods.count; i++) {
        const Mod *was = mods_find(&running->mods, running->content->mods.items[i]);
        const Mod *now = map_get(&fresh->mods.by_id, TEXT_KEY(was->id));
        if (now && now->on && now->skipped) return true;
        if (!now && resources_is_mounted(fresh->resources, was->mount))
            return true; // Its manifest is unreadable.
    }
    return false;
}

// The old ones are left in `fresh`.
static void exchange(App *app, ModSet *fresh, Translation *translation) {
    GameContext *game = app->game;
    audio_forget(app->audio);
    client_pause(game->client);
    translation_init(translation, game->mods.content, fresh->content);
    fresh->content = game->mods.content;
    game->mods.content = NULL;
    ModSet old = game->mods;
    game->mods = *fresh;
    *fresh = old;
    client_translate(game->client, translation);
    app_use_content(app, game->mods.content, NULL);
}

// Guests hear of the new mods after all that is in the old numbers, and before any that is in the new.
static bool swap(App *app, ModSet *fresh, Error *err) {
    GameContext *game = app->game;
    HostRules rules = {0};
    if (game->server && !app_read_rules(app, &rules, err)) return false;
    client_send_pose(game->client);
    sim_pause(game->sim);
    bool ok = sim_accepts(game->sim, fresh->content, err) &&
              (!app->renderer || renderer_set_content(app->renderer, fresh->content, err));
    if (ok) {
        Translation translation;
        if (game->server) {
            server_pause(game->server);
            server_offer(game->server, fresh->offer);
            app_list_server(app, &rules);
            server_start(game->server);
        }
        exchange(app, fresh, &translation);
        sim_translate(game->sim, &translation, scripts_hooks(game->mods.scripts));
        game_context_remember_mods(game);
        if (game->server) sim_host(game->sim, rules);
        client_receive(game->client, 0);
        translation_deinit(&translation);
    } else host_rules_deinit(&rules);
    if (game->by_the_clock) sim_start(game->sim);
    return ok;
}

bool app_take_servers_mods(App *app, const Bundle *bundle, Error *err) {
    GameContext *game = app->game;
    ModSet fresh;
    Problems unheeded = {0};
    bool ok = modset_init(&fresh, &(ModSetDesc){app->assets, .previous = game->mods.content, .from = bundle},
                          &unheeded, err) &&
              (translation_is_whole(game->mods.content, fresh.content) ||
               error_set(err, "they leave out a block that there was")) &&
              (!app->renderer || renderer_set_content(app->renderer, fresh.content, err));
    if (ok) {
        Translation translation;
        exchange(app, &fresh, &translation);
        translation_deinit(&translation);
        link_use_content(game->link, game->mods.content);
        game->reloads++;
        app_say(app, TONE_OUTPUT, "mods.reloaded");
    }
    problems_deinit(&unheeded);
    modset_deinit(&fresh);
    return ok;
}

bool app_reload(App *app, const Map *choices, Error *err) {
    app->mods_changed = false;
    watch_forget(app->game->watch);
    ModSetDesc desc = {app->assets,
                       &app->mod_folders,
                       app->game->save,
                       choices,
                       .previous = app->game->mods.content,
                       .offers = app->game->desc.offers};
    ModSet fresh;
    Problems problems = {0};
    bool loaded = modset_init(&fresh, &desc, &problems, err);
    const char *cause = first_new_error(app, &problems);
    bool swapped = loaded && (loses_a_mod(&app->game->mods, &fresh)
                                  ? error_set(err, "a mod that is running would be lost")
                                  : swap(app, &fresh, err));
    console_view_dismiss(&app->console);
    app_report(app, &problems, &app->game->problems, swapped);
    if (cause || !swapped) {
        const char *reason = loaded && problems.errors ? problems.last_error.message : err->message;
        if (cause) reason = cause;
        error_set(err, "%s%.*s",
                  swapped ? "reloaded, but for a mod that has errors: " : "the old version goes on running: ",
                  (int)strcspn(cause ? cause : err->message, "\n"), reason);
    }
    if (swapped) {
        problems_deinit(&app->game->latest);
        problems_add_all(&app->game->latest, &problems);
        app->game->reloads++;
    }
    modset_deinit(&fresh);
    if (app->menus) menus_mods_changed(app->menus);
    problems_deinit(&problems);
    return swapped && !cause;
}

static void reload_for_menu(App *app) {
    Error err;
    app->stay.reloads = false;
    int64_t reloads = app->game->reloads;
    if (app_reload(app, &app->stay.choices, &err) || app->game->reloads > reloads)
        return; // Its row shows what is wrong.
    menus_fail(app->menus, "mods.not_switched", &err);
}

void app_watch_mods(App *app) {
    if (app->phase != PHASE_PLAYING || app->game->link) return;
    if (app->stay.reloads) reload_for_menu(app);
    if (!app->mods_changed && (!watch_take_change(app->game->watch) || !app->settings.watch_mods)) return;
    Error err;
    int64_t reloads = app->game->reloads;
    bool ok = app_reload(app, &app->game->mods.choices, &err);
    log_line("%s", ok ? "Reloaded the mods." : err.message);
    if (!app->window) return;
    if (ok) app_say(app, TONE_OUTPUT, "mods.reloaded");
    else
        app_say(app, TONE_ERROR,
                app->game->reloads > reloads ? "mods.reloaded_others" : "mods.reload_failed");
}
