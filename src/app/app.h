// app.h: the running program: every part, and the wiring between them. Main thread only.
#pragma once
#include "app/console/runner.h"
#include "app/game.h"
#include "app/options.h"
#include "app/vista.h"
#include "audio/audio.h"
#include "core/os/lines.h"
#include "core/os/postbox.h"
#include "input/steering.h"
#include "net/beacon.h"
#include "platform/scripted_input.h"
#include "platform/window.h"
#include "ui/console_view.h"
#include "ui/editor/editor.h"
#include "ui/forms/form_view.h"
#include "ui/hud/hud.h"
#include "ui/screens/map/map.h"
#include "ui/screens/menus.h"
#include "ui/tales/tales.h"

typedef enum {
    PHASE_TITLE,    // No game, and perhaps a vista.
    PHASE_OPENING,  // `opening` is at work.
    PHASE_ARRIVING, // `game` runs behind the loading screen, until there is land to see.
    PHASE_PLAYING,
    PHASE_LEAVING, // `game` is being saved.
} Phase;

// What the interface keeps about one game. Zero between games.
typedef struct {
    Hud hud;
    FormView *forms;
    MapScreen map;
    bool map_open;
    TalkScreen talk;
    JournalScreen journal;
    bool journal_open;
    NewsBanner news;
    Toolkit toolkit;
    EditorPanel panel;
    bool paused, dead;        // As last acted on.
    ARRAY(uint32_t) unheeded; // Console lines whose replies nobody wants.
    uint32_t last_save;       // The one whose reply lets the game be left.
    bool warned_of_loss;
    bool is_new;  // The save was made for this game.
    bool reloads; // After the frame, with these choices of mods.
    Map choices;
    TextList heard; // The latest messages, as they were shown.

    HostingWish hosting; // For after the frame.
    bool announces;      // The player has asked that searches find it, whatever server.json says.
    Postbox *postbox;    // While it is hosted.
    JsonDocument *roll;  // The last reply to `players`,
    uint32_t roll_call;  // and the line that asks for the next.
    double next_roll_call;
    bool out_of_video_memory; // Even at the shortest distance.
    bool bakes_again;         // Once the distance has been shortened.
} Stay;

// Whom to call, and what the player has agreed to beyond the usual.
typedef struct {
    Endpoint server;
    KeyText key;    // To expect, in place of the one that is remembered. May be empty.
    uint64_t bytes; // To download.
} JoinTerms;

struct App {
    const Options *options;
    char *game_folder, *user_folder, *assets, *saves_folder, *cache_folder;
    const char *mods_folder; // The user's, of `mod_folders`.
    TextList mod_folders;
    Settings settings, applied; // Of the second, only the plain values.
    Profile profile;
    Problems problems;          // Those met while starting.
    LineReader *script;         // NULL without one.
    ResourceManager *resources; // The engine's own.
    Lang *lang;

    Window *window; // NULL when headless, and so are the next four.
    Renderer *renderer;
    Audio *audio;
    Ui *ui;
    Menus *menus;
    Font font;
    char *unifont;
    Clipboard clipboard;
    DrawList overlay;
    uint64_t drawn; // A hash of the last frame, for while the world stands still.
    int64_t frames;

    Actions actions;
    Bindings *bindings;
    Steering steering;
    ScriptedInput scripted_input;
    bool covered; // A screen had the input, when last looked.
    bool away;    // The player has gone to another window. Never under a script.
    bool wants_screenshot;
    Runner scripted, typed, admin; // Lines from --exec, from the console and bindings, and from --admin.
    ConsoleView console;

    Phase phase;
    Vista vista;
    GameContext *opening, *game; // `game` always has a client.
    Stay stay;
    JoinTerms terms;   // Of the last call.
    bool joins_soon;   // By those, once the player has a name.
    Search *search;    // Of the local network, or NULL;
    size_t sightings;  // and how many of its results have been listed.
    bool mods_changed; // A menu has installed one.
    bool quitting, failed;
};

// boot.c
bool app_load_settings(App *app, Error *err);
// Applies each --set again, as app_load_settings has done once. False for a bad one.
bool app_set_from_options(App *app, Error *err);
void app_find_folders(App *app); // Once it has the game's and the user's.
bool app_boot(App *app, Error *err);
bool app_check(App *app, Error *err);     // Instead of booting. False if any mod has a problem.
bool app_shut_down(App *app, Error *err); // After any of those, however far it got. False if saving failed.

// verify.c
// Instead of booting. False if it is damaged.
bool app_verify_save(const App *app, const char *name, Error *err);

// flow.c: into games and out of them.
GameDesc app_describe_game(const App *app);  // What every game has in common.
bool app_enter_opened(App *app, Error *err); // Waits for the game that is opening.
bool app_enter_at_once(App *app, const GameDesc *desc, Error *err);
void app_enter(App *app, const GameDesc *desc); // Behind the loading screen. These two only set it going,
void app_leave(App *app);                       // so a widget may call them.
void app_follow_flow(App *app);
void app_return_to_title(App *app);                                  // Now.
bool app_close_game(App *app, Error *err);                           // Now. False if saving failed.
float app_loading_progress(const App *app, char *task, size_t size); // The task is a phrase.
const GameContext *app_loaded(const App *app); // The game, or else the vista's, or NULL.

// frame/play.c: the game that is running.
void app_ask_simulation(App *app, const char *line); // A console line, with no reply.
void app_follow_game(App *app);                      // Pauses it, shows its death, and reads its messages.
void app_say(App *app, Tone tone, const char *phrase);
bool app_is_shared(const App *app);     // With others, who may be playing, so it never pauses.
const char *app_screen(const App *app); // The name of the screen or form that is open, or NULL.
bool app_is_covered(const App *app);    // By one of those, which then has the input.

// frame/quality.c
const char *app_quality_for(const char *graphics, int cores);
void app_choose_quality(App *app); // If this is the first launch.
void app_follow_video_memory(App *app);

// frame/adapt.c: keeping up with the settings and the mods. Never in a Ui's pass.
void app_apply_settings(App *app);
void app_use_content(App *app, const Content *content, Problems *problems); // NULL before it is destroyed.
void app_forget_language(App *app); // A server's mods must not reword the warnings about it.
void app_label_keys(App *app);

// modding/reload.c
bool app_reload(App *app, const Map *choices, Error *err); // With the mods on that `choices` says.
bool app_take_servers_mods(App *app, const Bundle *bundle, Error *err); // A guest's reload.
void app_watch_mods(App *app); // Reloads if a file has changed, or a menu asks.
// Logs all but those that are `known`, which may be NULL. Unless the mods were `applied`, it does not say
// that any was skipped.
void app_report(App *app, const Problems *problems, const Problems *known, bool applied);

// modding/modder.c
bool modder_new_mod(const App *app, const char *id, Error *err);
bool modder_write_editor_files(const char *folder, Error *err);

// profile.c
Profile profile_load(const char *user_folder, const char *given_name, Problems *problems);
bool profile_save(Profile *profile, const char *user_folder, Error *err); // With a new key if it has none.
bool profile_identity(Profile *profile, const char *user_folder, Identity *out, Error *err);

// actions.c
void app_bind_actions(App *app, const Content *content, Problems *problems); // The engine's and its, afresh.
bool action_needs_game(const Action *action);

// frame/input.c
void app_handle_events(App *app, const InputEvent *events, size_t count);
void app_steer(App *app, float seconds);

// frame/draw.c
ViewDesc app_paint(App *app); // Runs the interface into `overlay`, and says how to draw what is behind it.
// From the last, if no world has moved; or is asked for.
bool app_frame_differs(App *app, const ViewDesc *view);
HudView app_hud_view(const App *app);
void app_draw(App *app, const ViewDesc *view);
const Client *app_seen(const App *app); // Whose world shows, or NULL.

// frame/pictures.c
void app_save_screenshot(App *app, const ViewDesc *view); // Of the frame just drawn.
void app_save_thumbnail(App *app);                        // It draws one of its own, so not within a frame.

// frame/loop.c, headless.c and script.c
void app_play(App *app);
void app_play_headless(App *app);
bool app_is_running(const App *app);
bool app_is_minimised(const App *app);               // Never under a script, which needs its frames.
bool app_feed_script(App *app, double wait_seconds); // False if it has no line ready.
void app_tick_runners(App *app);
void app_run_commands(App *app); // One frame's share.
