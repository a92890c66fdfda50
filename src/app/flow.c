// From the title into a game, and back.
#include <stdio.h>

#include "app/network/network.h"
#include "client/passage.h"
#include "core/os/system.h"
#include "save/library.h"

GameDesc app_describe_game(const App *app) {
    return (GameDesc){.player = app->profile.name,
                      .assets = app->assets,
                      .mod_folders = &app->mod_folders,
                      .workers = app->settings.workers,
                      .cell_radius = app->settings.cell_radius,
                      .residency = app->settings.residency,
                      .backup_interval = app->settings.backup_interval};
}

const GameContext *app_loaded(const App *app) { return app->game ? app->game : app->vista.game; }

static bool start_game(App *app, Error *err) {
    GameContext *game = app->opening;
    if (game->link && !game->channel) {
        LinkStatus status = link_status(game->link);
        char *explained = app_explain_ending(app, &status);
        error_set(err, "%s", *explained ? explained : "stopped before the server let the player in");
        return free(explained), false;
    }
    app_use_content(app, game->mods.content, &game->problems);
    app_report(app, &game->problems, NULL, true);
    if (!game_context_start(game, app->renderer, err)) return false;
    app->game = game;
    app->opening = NULL;
    resources_drop_bytes(app->resources);
    client_dress(game->client, app->profile.look);
    // The first launch may have chosen another while the save was opening.
    if (game->sim && game->desc.cell_radius != app->settings.cell_radius)
        client_send(game->client, (Command){.kind = COMMAND_RANGE, .count = app->settings.cell_radius});
    app->stay.forms = form_view_create();
    hud_init(&app->stay.hud, app->user_folder);
    if (game->link) app_note_joined(app);
    return true;
}

bool app_enter_opened(App *app, Error *err) {
    thread_join(app->opening->opener);
    app->opening->opener = NULL;
    app->phase = PHASE_PLAYING;
    return start_game(app, err);
}

bool app_enter_at_once(App *app, const GameDesc *desc, Error *err) {
    app->opening = game_context_open(desc);
    return app_enter_opened(app, err);
}

void app_enter(App *app, const GameDesc *desc) {
    GameDesc own = *desc;
    own.in_background = true;
    app->opening = game_context_open(&own);
    app->phase = PHASE_OPENING;
    menus_show(app->menus, SCREEN_LOADING);
}

bool app_close_game(App *app, Error *err) {
    if (app->bindings && app->game)
        bindings_release_inputs(app->bindings), bindings_release_toggles(app->bindings);
    if (app->game) {
        app_save_thumbnail(app);
        hud_deinit(&app->stay.hud);
    }
    audio_forget(app->audio);
    runner_abandon(&app->admin);
    postbox_destroy(app->stay.postbox);
    bool saved = game_context_close(app->game ? app->game : app->opening, err);
    app->game = app->opening = NULL;
    array_deinit(&app->stay.unheeded);
    map_deinit(&app->stay.choices);
    text_list_deinit(&app->stay.heard);
    json_destroy(app->stay.roll);
    toolkit_deinit(&app->stay.toolkit);
    editor_panel_deinit(&app->stay.panel);
    form_view_destroy(app->stay.forms);
    map_screen_deinit(&app->stay.map);
    app->stay = (Stay){0};
    return saved;
}

void app_leave(App *app) {
    if (app->opening) app->opening->cancelled = true;
    if (!app->game || app->phase == PHASE_LEAVING) return;
    if (app->game->sim) app->stay.last_save = client_give_line(app->game->client, mem_copy_text("save"));
    app->phase = PHASE_LEAVING;
    menus_show(app->menus, SCREEN_LOADING);
}

static void tell_failure(App *app, const char *title, const char *key, const Error *err) {
    char *phrase = text_join(key, PHRASE_SEPARATOR PHRASE_VERBATIM, err->message);
    log_line("%s", err->message);
    menus_tell(app->menus, title, phrase);
    free(phrase);
}

void app_return_to_title(App *app) {
    Error err;
    bool was_guest = app->game && app->game->link, saved = app_close_game(app, &err);
    if (was_guest) app_forget_language(app);
    if (!saved) tell_failure(app, "loading.not_saved", "menu.because", &err);
    app->failed |= !saved;
    runner_abandon(&app->scripted);
    runner_abandon(&app->typed);
    bindings_destroy(app->bindings); // With whatever a console line still holds down.
    app->bindings = NULL;
    app_use_content(app, NULL, NULL);
    console_view_deinit(&app->console);
    app->console = (ConsoleView){0};
    system_return_freed_memory();
    app->phase = PHASE_TITLE;
    menus_show(app->menus, SCREEN_TITLE);
}

static void close_vista(App *app) {
    if (app->vista.game) app_use_content(app, NULL, NULL);
    vista_close(&app->vista);
}

// The view waits for the first frame, which then has the processor to itself.
static void follow_title(App *app) {
    Vista *vista = &app->vista;
    Error err;
    if (app->joins_soon && app->profile.known) {
        app->joins_soon = false;
        if (app_join(app, &app->terms, false, &err)) return;
        tell_failure(app, "net.not_joined", "menu.because", &err);
    }
    bool outdated = app->mods_changed ||
                    (vista->game && watch_take_change(vista->game->watch) && app->settings.watch_mods);
    if (outdated && !vista_is_busy(vista)) {
        close_vista(app);
        app->mods_changed = false;
    }
    if (!vista->opening && !vista->game && !vista->failed && app->frames)
        vista_open(vista, app_describe_game(app));
    if (!vista_start(vista, app->renderer)) return;
    app_use_content(app, vista->game->mods.content, NULL);
    menus_mods_changed(app->menus);
}

static void follow_opening(App *app) {
    if (vista_is_busy(&app->vista)) return;
    close_vista(app);
    if (!game_context_is_open(app->opening)) return;
    app->phase = PHASE_ARRIVING;
    Error err;
    if (start_game(app, &err)) return;
    if (app->opening->link && !app->opening->channel) {
        LinkStatus status = link_status(app->opening->link);
        app_return_to_title(app);
        if (status.stage == LINK_CLOSED) app_show_ending(app, &status);
        else menus_push(app->menus, SCREEN_SERVERS);
        return;
    }
    Screen came_from = app->opening->link ? SCREEN_SERVERS : SCREEN_SAVES;
    char *stillborn = app->stay.is_new ? mem_copy_text(app->opening->desc.path) : NULL;
    app_return_to_title(app);
    if (stillborn) library_delete(stillborn, &(Error){0});
    free(stillborn);
    menus_push(app->menus, came_from);
    tell_failure(app, "loading.failed", "menu.because", &err);
}

// The download takes up the bar as far as the land does.
static float joining_progress(Link *link, char *task, size_t size, float land_begins) {
    LinkStatus status = link_status(link);
    float share = (float)status.done / (float)MAX(status.total, 1);
    if (status.stage == LINK_DOWNLOADING) {
        snprintf(task, size, "loading.downloading" PHRASE_SEPARATOR "%.1f" PHRASE_SEPARATOR "%.1f",
                 (double)status.done / (1 << 20), (double)status.total / (1 << 20));
        return land_begins * share;
    }
    const char *key = "loading.mods";
    if (status.stage == LINK_CALLING) key = "loading.calling";
    if (status.stage == LINK_CHECKING) key = "loading.checking";
    snprintf(task, size, "%s", key);
    return status.stage < LINK_DOWNLOADING ? 0 : land_begins;
}

float app_loading_progress(const App *app, char *task, size_t size) {
    static const float GUESTS_LAND_BEGINS = 0.8F;
    static const struct {
        const char *task;
        float begins;
    } STAGES[] = {[OPENING_SAVE] = {"loading.save", 0},
                  [OPENING_MODS] = {"loading.mods", 0.05F},
                  [OPENING_WORLD] = {"loading.world", 0.25F},
                  [OPENING_DONE] = {"loading.land", 0.4F}};
    OpeningStage stage = app->opening ? app->opening->opening : OPENING_DONE;
    const GameContext *game = app->opening ? app->opening : app->game;
    bool is_guest = game && game->link;
    if (is_guest && app->opening) return joining_progress(game->link, task, size, GUESTS_LAND_BEGINS);
    snprintf(task, size, "%s", app->phase == PHASE_LEAVING ? "loading.saving" : STAGES[stage].task);
    if (app->phase == PHASE_LEAVING) return -1;
    float land = game && app->phase == PHASE_ARRIVING ? passage_share_in_sight(game->client) : 0;
    return glm_lerp(is_guest ? GUESTS_LAND_BEGINS : STAGES[stage].begins, 1, land);
}

// If the disk is full the player stays, to make room. Asking again leaves whatever the loss.
static void follow_leaving(App *app) {
    char *reply = client_take_reply(app->game->client, app->stay.last_save);
    if (!reply) return;
    JsonWriter fields = reply_begin();
    Error failure = {0};
    reply_merge(&fields, reply, &failure);
    array_deinit(&fields.text);
    free(reply);
    if (!*failure.message || app->stay.warned_of_loss) {
        app_return_to_title(app);
        return;
    }
    app->stay.warned_of_loss = true;
    app->stay.dead = false; // So that its screen comes back.
    app->phase = PHASE_PLAYING;
    menus_show(app->menus, SCREEN_PAUSE);
    tell_failure(app, "loading.not_saved", "loading.would_lose", &failure);
}

void app_follow_flow(App *app) {
    if (app->phase == PHASE_TITLE) follow_title(app);
    else if (app->phase == PHASE_OPENING) follow_opening(app);
    else if (app->phase == PHASE_LEAVING && app->game->link) app_return_to_title(app);
    else if (app->phase == PHASE_LEAVING) follow_leaving(app);
    else if (app->phase == PHASE_ARRIVING && passage_share_in_sight(app->game->client) >= 1) {
        app->phase = PHASE_PLAYING;
        menus_show(app->menus, app->away ? SCREEN_PAUSE : SCREEN_NONE);
    }
}
