// host.h: what the menus need of the program round them: the profile, the saves, the mods and the game.
// A save is known by its path. Mods' choices are a map from a mod's id to whether it is on.
#pragma once
#include "client/draw_list.h"
#include "protocol/messages.h"

typedef struct {
    char name[PLAYER_NAME_MAX_BYTES + 1];
    Look look;
    KeyText seed; // Of their key pair; empty until the profile is first saved.
    bool known;   // The player has given it, now or on another day.
} Profile;

// Each owns its strings.
typedef struct {
    char *path, *title;
    const char *obstacle; // NULL, or the key of why it cannot be played. Not owned.
    bool in_use, creative;
    int64_t played;
    Picture picture; // Read when it is first in sight.
    bool has_looked;
} SaveCard;

typedef struct {
    char *path;
    const char *reason; // The key of why it was made. Not owned.
    int64_t date;
    uint64_t bytes;
} BackupCard;

typedef struct {
    char *id, *name, *version, *description, *place;
    bool on;
    bool fixed;   // Its manifest cannot be read, so there is nothing to switch.
    bool failing; // It is on, and does not load.
    TextList problems;
} ModCard;

typedef struct {
    char *address;
    char *title; // NULL for a saved one. The rest is for one that a search has found.
    int players, most_players;
    bool foreign; // It is of another version.
} ServerCard;

typedef ARRAY(ServerCard) ServerCards;
void server_cards_deinit(ServerCards *cards);
typedef ARRAY(SaveCard) SaveCards;
typedef ARRAY(BackupCard) BackupCards;
typedef ARRAY(ModCard) ModCards;
void save_cards_deinit(SaveCards *cards);
void backup_cards_deinit(BackupCards *cards);
void mod_cards_deinit(ModCards *cards);

typedef struct {
    const char *title, *seed, *preset; // An empty seed is a random one.
    bool creative;
    Difficulty difficulty;
    const Map *choices;
} NewSave;

typedef enum { INSTALL_DONE, INSTALL_WOULD_REPLACE, INSTALL_REFUSED } InstallOutcome;

typedef struct {
    enum { HOSTING_AS_IT_IS, HOSTING_OPEN, HOSTING_CLOSE } kind;
    int port;
    bool announce;
} HostingWish;

// What enters, leaves or reloads a game is done after the frame, and answers through menus.h.
typedef struct {
    void *user;
    const Profile *profile;
    bool (*set_profile)(void *user, const char *name, Look look, Error *err);

    SaveCards (*list_saves)(void *user);
    bool (*read_picture)(void *user, const char *path, Image *out);
    TextList (*list_presets)(void *user);
    bool (*create_save)(void *user, const NewSave *save, Error *err); // And plays it.
    void (*play_save)(void *user, const char *path);
    char *(*rename_save)(const char *path, const char *title, Error *err); // These two give the new path.
    char *(*copy_save)(const char *path, const char *title, Error *err);
    bool (*delete_save)(const char *path, Error *err);
    BackupCards (*list_backups)(const char *path);
    bool (*restore_save)(const char *path, const char *title, const char *backup, Error *err);

    ModCards (*list_mods)(void *user, const Map *choices);
    // A NULL path is the running game.
    bool (*read_choices)(void *user, const char *path, Map *choices, Error *err);
    bool (*write_choices)(void *user, const char *path, const Map *choices, Error *err);
    // `*phrase` says what happened, or what would be replaced. Free it.
    InstallOutcome (*install_mod)(void *user, const char *zip, bool replace, char **phrase);
    bool (*show_mods_folder)(void *user, Error *err);

    ServerCards (*list_servers)(void *user, Error *err); // Those found come first. `err` may be filled too.
    bool (*search)(void *user, bool on, Error *err);     // Of the local network. Only starting one can fail.
    bool (*has_found_more)(void *user);
    char *(*spell_address)(const char *typed); // As a card has it, or NULL if it is no address. Free it.
    bool (*keep_server)(void *user, const char *address, bool kept, Error *err);
    bool (*join)(void *user, const char *address, Error *err); // NULL agrees to what the last one asked.
    void (*wish_hosting)(void *user, HostingWish wish);
    void (*kick)(void *user, const char *name);

    void (*set_mode)(void *user, bool creative);
    void (*set_difficulty)(void *user, Difficulty difficulty);
    void (*respawn)(void *user);
    void (*leave)(void *user); // Saves, and goes back to the title.
    void (*quit)(void *user);
} MenuHost;
