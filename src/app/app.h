// app.h: the running program: every part, and the wiring between them. Main thread only.
#pragma once
#include "app/console/runner.h"
#include "app/game.h"
#include "app/options.h"
#include "core/os/lines.h"
#include "core/os/watch.h"
#include "platform/window.h"
#include "render/renderer.h"
#include "sim/sim.h"
#include "ui/console_view.h"
#include "ui/hud.h"

struct App {
    const Options *options;
    char *game_folder, *user_folder, *player_name;
    Settings settings;
    char *assets;
    TextList mod_folders;
    Problems problems;  // Those met while starting.
    LineReader *script; // NULL without one.

    Window *window;             // NULL when headless, and so is the renderer.
    ResourceManager *resources; // The engine's own.
    Renderer *renderer;
    Font font;

    GameContext *game;
    Actions actions;
    Bindings *bindings;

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
void app_find_folders(App *app);              // Once it has the game's and the user's.
bool app_boot(App *app, Error *err);
bool app_check(App *app, Error *err);     // Instead of booting. False if any mod has a problem.
bool app_shut_down(App *app, Error *err); // After any of those, however far it got. False if saving failed.

// reload.c
bool app_reload(App *app, const Map *choices, Error *err); // With the mods on that `choices` says.
void app_watch_mods(App *app);                             // Reloads if a file has changed.
void app_report(App *app, const Problems *problems, const Problems *known,
                bool applied); // All but any known.

// modder.c
bool modder_new_mod(const App *app, const char *id, Error *err);
bool modder_write_editor_files(const char *folder, Error *err);

// profile.c
char *profile_name(const char *user_folder, const char *given, Problems *problems); // Free the result.

// actions.c
void app_bind_actions(App *app, const Content *content,
                      Problems *problems); // The engine's and the mods', afresh.
void app_handle_input(App *app);

// loop.c
void app_play(App *app);
void app_play_headless(App *app);
