// app.h: the running program: every part, and the wiring between them. Main thread only.
#pragma once
#include "app/console/runner.h"
#include "app/options.h"
#include "core/os/lines.h"
#include "platform/window.h"
#include "render/renderer.h"
#include "sim/sim.h"
#include "ui/console_view.h"
#include "ui/hud.h"

struct App {
    const Options *options;
    char *game_folder, *user_folder, *player_name;
    Settings settings;
    Problems problems;
    LineReader *script; // NULL without one.

    Window *window; // NULL when headless, and so is the renderer.
    ResourceManager *resources;
    ModManager mods;
    Renderer *renderer;
    Font font;

    JobPool *pool;
    Save *save;
    Content *content;
    Actions actions;
    Bindings *bindings;
    Sim *sim; // Once it has started, the main thread only ever closes it.
    Client *client;

    Runner scripted, typed; // Lines from --exec, and from the console and bindings.
    ConsoleView console;
    Hud hud;
    DrawList overlay;
    int64_t frames;
    bool mouse_free, quitting;
    bool script_failed;
};

// boot.c
bool app_load_settings(App *app, Error *err); // False for a bad --set.
bool app_boot(App *app, Error *err);
bool app_check(App *app, Error *err);     // Instead of booting. False if any mod has a problem.
bool app_shut_down(App *app, Error *err); // After any of those, however far it got. False if saving failed.

// profile.c
char *profile_name(const char *user_folder, const char *given, Problems *problems); // Free the result.

// actions.c
void app_add_actions(App *app);
void app_handle_input(App *app);

// loop.c
void app_play(App *app);
void app_play_headless(App *app);
