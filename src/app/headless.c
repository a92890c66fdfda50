// The loop with no window: the same client and simulation, in step on one thread. Time moves only while the
// script waits.
#include "app/app.h"
#include "core/os/system.h"

static const double IDLE_SECONDS = 0.05, AUTOSAVE_SECONDS = 2;

void app_play_headless(App *app) {
    GameContext *game = app->game;
    app->scripted.prints_json = true;
    for (double saved_at = clock_seconds(); app_is_running(app);) {
        if (app->scripted.ticks_left) {
            app_steer(app, (float)TICK_SECONDS);
            client_tick(game->client);
            runner_tick(&app->scripted), runner_tick(&app->typed);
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
