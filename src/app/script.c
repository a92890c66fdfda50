// Feeds the lines of --exec to their runner.
#include "app/app.h"
#include "core/os/system.h"

static const double SCRIPT_SHARE = 0.008; // Of each frame, for a script's commands and their replies.
enum { UNBROKEN_LINES = 32 }; // Run whatever the share, so no tick falls between a `press` and its `wait`.

bool app_feed_script(App *app, double wait_seconds) {
    const char *line = NULL;
    LineResult result = line_reader_next(app->script, wait_seconds, &line);
    if (result == LINE_READ) runner_add(&app->scripted, line);
    if (result == LINE_TOO_LONG) runner_refuse_long_line(app, &app->scripted);
    // A dedicated server outlives its standard input, unless it was given as a script.
    if (result == LINE_END && app->options->serve && !app->options->exec)
        line_reader_destroy(app->script), app->script = NULL;
    else app->quitting |= result == LINE_END;
    return result == LINE_READ || result == LINE_TOO_LONG;
}

void app_tick_runners(App *app) {
    runner_tick(&app->scripted);
    runner_tick(&app->typed);
    runner_tick(&app->admin);
}

void app_run_commands(App *app) {
    runner_update(app, &app->typed);
    if (!app->script) return;
    bool can_begin =
        app->game ? !app->game->desc.player || client_can_play(app->game->client) : app->frames > 0;
    if (!app->scripted.started && !can_begin) return;
    double end = clock_seconds() + SCRIPT_SHARE;
    for (int lines = 0; !app->quitting && app->script; lines++) {
        runner_update(app, &app->scripted);
        double left = end - clock_seconds();
        if (app->quitting || (left <= 0 && (app->scripted.sequence || lines >= UNBROKEN_LINES))) break;
        if (app->scripted.sequence) client_receive(app->game->client, left);
        else if (!runner_is_idle(&app->scripted) || !app_feed_script(app, 0)) break;
    }
}
