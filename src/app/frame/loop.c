// The main thread's loop, with a window.
#include "app/console/timedemo.h"
#include "app/network/network.h"
#include "core/os/system.h"

static const double LONGEST_FRAME = 0.5; // Time beyond this is let go, rather than caught up.
static const double STILL_SECONDS = 2;
// How long a picture that stands still waits for an event: when something else may yet change it, and when
// only a caret or a file could.
static const double DOZE_SECONDS = 1.0 / 30, SLEEP_SECONDS = 0.25;
static const double WAKEFUL_SECONDS = 1; // After an event, for its replies and its tooltip.
enum { MENU_FPS = 60, UNWATCHED_FPS = 10 };

typedef struct {
    double last_turn, last_event;
    double unspent; // Time that has passed and has not yet been a tick.
    Camera camera;
    double camera_moved;
    bool travelled;
} Pace;

bool app_is_running(const App *app) { return !app->quitting && !system_stop_requested(); }
bool app_is_minimised(const App *app) {
    return !app->script && app->window && window_is_minimised(app->window);
}

// Rich land leaves its memory behind. Handing that back can cost a frame, so it waits for a still picture.
static void tidy_when_still(Pace *pace, Camera camera, double now) {
    pace->travelled |= !cell_equal(camera.eye.cell, pace->camera.eye.cell);
    if (distance_between(camera.eye, pace->camera.eye) > 0.01F || camera.yaw != pace->camera.yaw) {
        pace->camera_moved = now;
        pace->camera = camera;
    }
    if (now - pace->camera_moved < STILL_SECONDS || !pace->travelled) return;
    system_return_freed_memory();
    pace->travelled = false;
}

static bool is_stopped(const App *app) { return app->game ? app->stay.paused : app->vista.resting; }

// A `wait` ends on its very tick, and the script goes on before the next, whatever the frame rate. It counts
// the ticks that a pause holds back too.
static void tick(App *app, Client *client) {
    bool last_of_a_wait = app->scripted.ticks_left == 1;
    if (client && !is_stopped(app)) client_tick(client);
    app_tick_runners(app);
    if (!last_of_a_wait) return;
    if (client) client_place_camera(client, 1); // It aims from this tick, and not from the last frame.
    app_run_commands(app);
}

static void advance(App *app, Pace *pace, float seconds) {
    const GameContext *loaded = app_loaded(app);
    Client *client = loaded ? loaded->client : NULL;
    if (client) {
        client_set_horizon(client, app->settings.horizon);
        client_receive(client, 0);
    }
    if (app->vista.game) vista_rest(&app->vista, app_is_minimised(app));
    app_follow_game(app);
    app_steer(app, seconds);
    for (pace->unspent += seconds; pace->unspent >= TICK_SECONDS; pace->unspent -= TICK_SECONDS)
        tick(app, client);
    app_run_commands(app);
    app_follow_game(app);
    app->console.seconds += seconds;
    bool stopped = is_stopped(app);
    if (app->vista.game && !stopped) vista_frame(&app->vista, seconds);
    if (app->phase == PHASE_PLAYING) {
        timedemo_frame(&app->scripted, client);
        timedemo_frame(&app->typed, client);
        timedemo_frame(&app->admin, client);
    }
    if (client)
        client_frame(client, stopped ? 0 : seconds,
                     stopped ? client->camera.between : (float)(pace->unspent / TICK_SECONDS));
    if (client && app->phase == PHASE_PLAYING) {
        HudView view = app_hud_view(app);
        hud_update(&app->stay.hud, &view, stopped ? 0 : seconds);
        tidy_when_still(pace, client->camera, pace->last_turn);
    }
    audio_frame(app->audio,
                &(AudioFrame){loaded ? loaded->mods.content : NULL, app_seen(app), seconds, stopped});
}

static bool is_busy(const App *app) {
    const GameContext *loaded = app_loaded(app);
    return app->script || app->search || app->opening || app->vista.opening || app->phase == PHASE_LEAVING ||
           (loaded && !client_has_everything(loaded->client));
}

static void show(App *app, const Pace *pace) {
    if (app_is_minimised(app)) {
        window_wait(app->window, app_is_shared(app) ? DOZE_SECONDS : SLEEP_SECONDS);
        app->drawn = 0;
        return;
    }
    ViewDesc view = app_paint(app);
    bool moves = app_seen(app) && !is_stopped(app);
    if (moves) app->drawn = 0;
    if (moves || app_frame_differs(app, &view)) app_draw(app, &view);
    int fps = app->settings.max_fps;
    if (!moves || !app->game) fps = MIN(fps ? fps : MENU_FPS, app->away ? UNWATCHED_FPS : MENU_FPS);
    if (fps) clock_sleep(pace->last_turn + 1.0 / fps - clock_seconds());
    if (moves) return;
    bool wakeful = clock_seconds() - pace->last_event < WAKEFUL_SECONDS || is_busy(app);
    window_wait(app->window, wakeful ? DOZE_SECONDS : SLEEP_SECONDS);
}

void app_play(App *app) {
    app->scripted.prints_json = true;
    for (Pace pace = {.last_turn = clock_seconds()}; app_is_running(app);) {
        double now = clock_seconds(), seconds = now - pace.last_turn;
        pace.last_turn = now;
        if (app->game && !app->stay.paused) hud_count_frame(&app->stay.hud, (float)seconds);
        size_t count = 0;
        const InputEvent *events = window_poll(app->window, &count);
        if (count) pace.last_event = now;
        app_handle_events(app, events, count);
        app_follow_video_memory(app);
        app_apply_settings(app);
        app_follow_flow(app);
        app_follow_network(app);
        app_watch_mods(app);
        advance(app, &pace, (float)fmin(seconds, LONGEST_FRAME));
        window_capture_mouse(app->window,
                             app->game && !app_is_covered(app) && !app->console.open && !app->away);
        app->quitting |= window_wants_to_close(app->window);
        show(app, &pace);
    }
}
