// menus.h: the program's side of ui/screens/host.h. `user` is always the App.
#pragma once
#include "app/app.h"

MenuHost app_menu_host(App *app);

// saves.c
SaveCards host_list_saves(void *user);
BackupCards host_list_backups(const char *path);
bool host_read_picture(void *user, const char *path, Image *out);
TextList host_list_presets(void *user);
bool host_create_save(void *user, const NewSave *save, Error *err);
void host_play_save(void *user, const char *path);

// mods.c
ModCards host_list_mods(void *user, const Map *choices);
bool host_read_choices(void *user, const char *path, Map *choices, Error *err);
bool host_write_choices(void *user, const char *path, const Map *choices, Error *err);
InstallOutcome host_install_mod(void *user, const char *zip, bool replace, char **phrase);

// servers.c
ServerCards host_list_servers(void *user, Error *err);
bool host_search(void *user, bool on, Error *err);
bool host_has_found_more(void *user);
char *host_spell_address(const char *typed);
bool host_keep_server(void *user, const char *address, bool kept, Error *err);
bool host_join(void *user, const char *address, Error *err);
void host_wish_hosting(void *user, HostingWish wish);
void host_kick(void *user, const char *name);
