// The two loops with no window.
#include "app/network/network.h"
#include "core/os/system.h"

static const double IDLE_SECONDS = 0.05, AUTOSAVE_SECONDS = 2;

static const double LONGEST_LAG = 0.5; // Time beyond this is let go, rather than caught up.

// The same client and simulation, in step on one thread. Time moves only while the script waits.
static void play_in_step(App *app) {
    GameContext *game = app->game;
    for (double saved_at = clock_seconds(); app_is_running(app);) {
        if (app->scripted.ticks_left) {
            app_steer(app, (float)TICK_SECONDS);
            client_tick(game->client);
            app_tick_runners(app);
            sim_tick(game->sim);
        } else sim_settle(game->sim);
        client_receive(game->client, 0);
        client_frame(game->client, 1, 1);
        app_follow_game(app);
        runner_update(app, &app->typed);
        runner_update(app, &app->scripted);
        if (!app->quitting && runner_is_idle(&app->scripted)) {
            app_feed_script(app, IDLE_SECONDS);
            app_watch_mods(app);
        }
        if (clock_seconds() - saved_at < AUTOSAVE_SECONDS) continue;
        sim_autosave(game->sim);
        saved_at = clock_seconds();
    }
}

// A server's console, or a guest.
static void play_by_the_clock(App *app) {
    Client *client = app->game->client;
    for (double due = clock_seconds(); app_is_running(app);) {
        double left = fmax(due - clock_seconds(), 0);
        bool reads = app->script && app->scripted.started && runner_is_idle(&app->scripted);
        if (reads) app_feed_script(app, left > 0 ? left + 0.001 : 0);
        client_receive(client, reads ? 0 : left);
        if (clock_seconds() >= due) {
            due = fmax(due + TICK_SECONDS, clock_seconds() - LONGEST_LAG);
            app_steer(app, (float)TICK_SECONDS);
            client_tick(client);
            app_tick_runners(app);
        }
        client_frame(client, 1, 1);
        app_follow_game(app);
        app_run_commands(app);
        app_follow_network(app);
        app_watch_mods(app);
    }
}

void app_play_headless(App *app) {
    app->scripted.prints_json = true;
    (app->game->by_the_clock ? play_by_the_clock : play_in_step)(app);
}
