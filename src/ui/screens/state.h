// state.h: what the screens of menus.h share.
#pragma once
#include "ui/screens/menus.h"
#include "ui/screens/settings/settings.h"
#include "ui/widgets/widgets.h"

enum { MOST_SCREENS = 8, SAVE_NAME_CHARACTERS = 200 };

typedef struct {
    TextEdit name;
    Look look;
} LoginScreen;

typedef struct {
    SaveCards cards;
    int chosen;
    UiScroll scroll;
    enum { ASKING_NOTHING, ASKING_RENAME, ASKING_COPY, ASKING_DELETE } asking;
    TextEdit name;
} SavesScreen;

typedef struct { // Of the save that is chosen there.
    BackupCards cards;
    int chosen;
    UiScroll scroll;
    bool asking;
} BackupsScreen;

typedef struct {
    TextEdit name, seed;
    TextList presets;
    int mode, difficulty, preset;
    Map choices;
} NewSaveScreen;

typedef struct {
    enum { FOR_NEW_SAVE, FOR_SAVE, FOR_GAME } target;
    Map choices;
    ModCards cards;
    int chosen;
    UiScroll scroll, details;
} ModsScreen;

typedef struct {
    ServerCards cards;
    TextEdit address;
    UiScroll scroll;
    double searched; // When, or 0.
} ServersScreen;

typedef struct {
    TextEdit port;
    bool announce;
    UiScroll scroll;
} CompanyScreen;

typedef struct {
    char *title, *text; // Phrases.
    char *zip;          // NULL, or the file whose installing waits for a yes.
    const char *rejoin; // NULL, or the key of the yes that calls the server again.
    bool danger;
} Message;

struct Menus {
    MenuHost host;
    Picture logo, backdrop;
    Screen stack[MOST_SCREENS];
    int depth;
    bool fresh;             // The top screen has had no pass yet.
    double opened;          // When it had its first.
    const MenuScene *scene; // During a pass.
    ARRAY(Message) messages;

    LoginScreen login;
    SavesScreen saves;
    BackupsScreen backups;
    NewSaveScreen new_save;
    ModsScreen mods;
    ServersScreen servers;
    CompanyScreen company;
    SettingsScreen settings;
    int mode, difficulty; // As the pause screen shows them, which is ahead of the mirror.
    bool offers_respawn;
};

void menus_back(Menus *menus);

// rows.c: rows with a label and a control.
Rect labelled_row(Ui *ui, Rect *area, const char *key); // Returns the control's place.
bool mode_row(Ui *ui, Rect *area, int *creative);
bool difficulty_row(Ui *ui, Rect *area, int *difficulty);

// The screens. An `_open` comes before the first pass, but not on coming back.
void login_open(Menus *menus, Ui *ui);
void login_pass(Menus *menus, Ui *ui);
void title_pass(Menus *menus, Ui *ui);
void loading_pass(Menus *menus, Ui *ui);
void saves_open(Menus *menus, Ui *ui);
void saves_pass(Menus *menus, Ui *ui);
void saves_refresh(Menus *menus, const char *path); // Chooses that one; NULL is the last played that can be.
void backups_open(Menus *menus, Ui *ui);
void backups_pass(Menus *menus, Ui *ui);
void new_save_open(Menus *menus, Ui *ui);
void new_save_pass(Menus *menus, Ui *ui);
void servers_open(Menus *menus, Ui *ui);
void servers_pass(Menus *menus, Ui *ui);
void company_open(Menus *menus, Ui *ui);
void company_pass(Menus *menus, Ui *ui);
void pause_open(Menus *menus, Ui *ui);
void pause_pass(Menus *menus, Ui *ui);
void death_pass(Menus *menus, Ui *ui);
void mod_list_open(Menus *menus, Ui *ui);
void mod_list_refresh(Menus *menus);
void mod_list_pass(Menus *menus, Ui *ui);
