// menus.h: the screens round a game, as a stack: going back shows the one beneath. Main thread only.
// Use: menus_create, menus_show, and while menus_are_open, menus_pass in each of the Ui's passes.
#pragma once
#include "client/client.h"
#include "input/bindings.h"
#include "ui/screens/host.h"
#include "ui/widgets/ui.h"

typedef struct Menus Menus;

typedef enum {
    SCREEN_NONE,
    SCREEN_LOGIN,
    SCREEN_TITLE,
    SCREEN_SAVES,
    SCREEN_BACKUPS,
    SCREEN_NEW_SAVE,
    SCREEN_SERVERS,
    SCREEN_COMPANY,
    SCREEN_LOADING,
    SCREEN_PAUSE,
    SCREEN_MODS,
    SCREEN_SETTINGS,
    SCREEN_DEATH,
    SCREENS
} Screen;

// How things stand in this frame.
typedef struct {
    const Client *client;  // Of the game being played, or NULL.
    float view;            // How much of a world shows behind, from 0 to 1; a painting covers the rest.
    const char *task;      // For the loading screen: a phrase,
    float progress;        // and from 0 to 1, or negative for no bar.
    bool is_guest;         // Or is joining.
    const char *hosted_at; // The address at which it is open to friends,
    int hosted_port;       // and the port, or 0.
    KeyText hosted_key;
    Json players; // As the console's `players` lists them.
    Settings *settings;
    Bindings *bindings;
} MenuScene;

Menus *menus_create(const MenuHost *host, ResourceManager *resources, Error *err); // Copies the host.
void menus_destroy(Menus *menus);                                                  // Accepts NULL.

void menus_show(Menus *menus, Screen screen);      // In place of all that are open.
void menus_push(Menus *menus, Screen screen);      // Over them.
Screen menus_screen(const Menus *menus);           // The one on top. These three accept NULL.
const char *menus_screen_name(const Menus *menus); // NULL for none.
bool menus_are_open(const Menus *menus);           // A screen, or a message.
bool menus_want_every_key(const Menus *menus);     // One is being chosen for an action.

void menus_tell(Menus *menus, const char *title, const char *text); // Two phrases, in a dialog.
void menus_fail(Menus *menus, const char *title, const Error *err);
void menus_ask_to_rejoin(Menus *menus, const char *text, bool is_about_key); // Or else about a download.
void menus_take_file(Menus *menus, const char *path);                        // One dropped on the window.
void menus_mods_changed(Menus *menus);

void menus_pass(Menus *menus, Ui *ui, const MenuScene *scene);
