// The main thread's loop, with a window and without.
#include "app/app.h"
#include "core/os/system.h"

static const double LONGEST_FRAME = 0.5;  // Time beyond this is let go, rather than caught up.
static const double SCRIPT_SHARE = 0.008; // Of each frame, for a script's commands and their replies.
enum { UNBROKEN_LINES = 32 }; // Run whatever the share, so no tick falls between a `press` and its `wait`.
static const double IDLE_SECONDS = 0.05, AUTOSAVE_SECONDS = 2, STILL_SECONDS = 2;

static bool is_running(const App *app) { return !app->quitting && !system_stop_requested(); }

// False if the script has no line ready.
static bool feed_script(App *app, double wait_seconds) {
    const char *line = NULL;
    LineResult result = line_reader_next(app->script, wait_seconds, &line);
    if (result == LINE_READ) runner_add(&app->scripted, line);
    if (result == LINE_TOO_LONG) runner_refuse_long_line(app, &app->scripted);
    app->quitting |= result == LINE_END;
    return result == LINE_READ || result == LINE_TOO_LONG;
}

static void run_commands(App *app) {
    runner_update(app, &app->typed);
    if (!app->script || (!app->scripted.started && !client_can_play(app->game->client))) return;
    double end = clock_seconds() + SCRIPT_SHARE;
    for (int lines = 0; !app->quitting; lines++) {
        runner_update(app, &app->scripted);
        double left = end - clock_seconds();
        if (app->quitting || (left <= 0 && (app->scripted.sequence || lines >= UNBROKEN_LINES))) break;
        if (app->scripted.sequence) client_receive(app->game->client, left);
        else if (!runner_is_idle(&app->scripted) || !feed_script(app, 0)) break;
    }
}

static void tick(App *app) {
    client_tick(app->game->client);
    runner_tick(&app->scripted);
    runner_tick(&app->typed);
}

static void show_notices(App *app) {
    TextList *notices = &app->game->client->notices;
    for (size_t i = 0; i < notices->count; i++)
        console_view_log(&app->console, TONE_ERROR, notices->items[i]);
    text_list_deinit(notices);
    TextList *messages = &app->game->client->messages;
    for (size_t i = 0; i < messages->count; i++)
        console_view_log(&app->console, TONE_OUTPUT, messages->items[i]);
    text_list_deinit(messages);
}

static void paint_interface(App *app, const ViewDesc *view) {
    Painter painter = painter_begin(&app->overlay, &app->font, view->width, view->height);
    RenderStats stats = renderer_stats(app->renderer);
    if (app->settings.hud) hud_paint(&app->hud, &painter, app->game->client);
    if (app->settings.hud && !app->script) hud_paint_hint(&app->hud, &painter, app->bindings);
    if (app->settings.debug && !app->console.open)
        hud_paint_overlay(&app->hud, &painter, app->game->client, (FrameCost){stats.quads, stats.draw_calls});
    if (app->settings.hud || app->console.open) console_view_paint(&app->console, &painter);
    if (app->settings.hud && app->mouse_free && !app->console.open) hud_paint_keys(&painter, app->bindings);
}

static void draw(App *app) {
    ViewDesc view = {.fov = app->settings.fov, .clouds = app->settings.clouds, .outline = app->settings.hud};
    window_size(app->window, &view.width, &view.height);
    view.width = MAX(view.width, 1), view.height = MAX(view.height, 1);
    paint_interface(app, &view);
    renderer_draw(app->renderer, app->game->client, &view, &app->overlay);
    runner_take_screenshot(&app->scripted, &view);
    runner_take_screenshot(&app->typed, &view);
    window_swap(app->window);
    app->frames++;
}

typedef struct {
    Camera camera;
    double since;
    bool travelled;
} Stillness;

// Rich land leaves its memory behind. Handing that back can cost a frame, so it waits for a still picture.
static void tidy_when_still(Stillness *still, Camera camera, double now) {
    still->travelled |= !cell_equal(camera.eye.cell, still->camera.eye.cell);
    if (glms_vec3_norm(position_delta(camera.eye, still->camera.eye)) > 0.01F ||
        camera.yaw != still->camera.yaw)
        still->since = now, still->camera = camera;
    if (now - still->since < STILL_SECONDS || !still->travelled) return;
    system_return_freed_memory();
    still->travelled = false;
}

void app_play(App *app) {
    app->scripted.prints_json = true;
    Stillness still = {0};
    double unspent = 0; // Time that has passed and has not yet been a tick.
    for (double last = clock_seconds(); is_running(app);) {
        double now = clock_seconds(), seconds = fmin(now - last, LONGEST_FRAME);
        hud_count_frame(&app->hud, (float)(now - last));
        last = now;
        app_handle_input(app);
        app_watch_mods(app);
        client_receive(app->game->client, 0);
        unspent += seconds;
        // A `wait` ends on its very tick, and the script goes on before the next, whatever the frame rate.
        while (unspent >= TICK_SECONDS) {
            unspent -= TICK_SECONDS;
            bool last_of_a_wait = app->scripted.ticks_left == 1;
            tick(app);
            if (!last_of_a_wait) continue;
            client_place_camera(app->game->client, 1); // It aims from this tick, and not from the last frame.
            run_commands(app);
        }
        run_commands(app);
        client_frame(app->game->client, (float)seconds, (float)(unspent / TICK_SECONDS));
        tidy_when_still(&still, app->game->client->camera, now);
        show_notices(app);
        app->console.seconds += (float)seconds;
        bool unseen = window_is_minimised(app->window) && !app->script;
        if (!unseen) draw(app);
        if (unseen || app->settings.max_fps)
            clock_sleep(now + (unseen ? IDLE_SECONDS : 1.0 / app->settings.max_fps) - clock_seconds());
    }
}

static void catch_up(App *app) {
    client_receive(app->game->client, 0);
    client_frame(app->game->client, 1, 1);
    text_list_deinit(&app->game->client->notices); // They are on standard error already.
    for (size_t i = 0; i < app->game->client->messages.count; i++)
        log_line("%s", app->game->client->messages.items[i]);
    text_list_deinit(&app->game->client->messages);
}

// The same client and simulation, in step on one thread. Time moves only while the script waits.
void app_play_headless(App *app) {
    app->scripted.prints_json = true;
    for (double saved_at = clock_seconds(); is_running(app);) {
        if (app->scripted.ticks_left) {
            tick(app);
            sim_tick(app->game->sim);
        } else sim_settle(app->game->sim);
        catch_up(app);
        runner_update(app, &app->typed);
        runner_update(app, &app->scripted);
        if (!app->quitting && runner_is_idle(&app->scripted)) {
            feed_script(app, IDLE_SECONDS);
            app_watch_mods(app);
        }
        if (clock_seconds() - saved_at < AUTOSAVE_SECONDS) continue;
        sim_autosave(app->game->sim);
        saved_at = clock_seconds();
    }
}
