// network.h: the program's part in playing together: hosting, joining, and the console's way in from outside.
#pragma once
#include "app/app.h"

// hosting.c
bool app_host(App *app, const Endpoint *at, bool announce, Error *err); // Not within a frame.
void app_stop_hosting(App *app);
bool app_read_rules(App *app, HostRules *out, Error *err);
void app_list_server(App *app, const HostRules *rules); // While the server is paused.
Endpoint app_hosted_at(const App *app);                 // As a friend on the same network would write it.

// joining.c
// `terms` say what the player has agreed to. Behind the loading screen, unless `at_once`.
bool app_join(App *app, const JoinTerms *terms, bool at_once, Error *err);
void app_trust_server(const App *app, KeyText key); // The one that was last called.
void app_note_joined(App *app);
char *app_explain_ending(const App *app, const LinkStatus *status); // For a script. Free the result.
void app_show_ending(App *app, const LinkStatus *status);           // Once the game is closed.
void app_follow_network(App *app);                                  // Each frame.

// known_servers.c: servers.json, which has the servers that the player has saved or joined, latest first.
typedef struct {
    Endpoint at;
    KeyText key; // Empty until it has been joined.
} KnownServer;
typedef ARRAY(KnownServer) KnownServers;
bool known_servers_read(const char *user_folder, KnownServers *out, Error *err);
bool known_servers_key(const char *user_folder, const Endpoint *at, KeyText *out, Error *err);
// No key keeps the old.
bool known_servers_put(const char *user_folder, const KnownServer *server, Error *err);
bool known_servers_remove(const char *user_folder, const Endpoint *at, Error *err);

// admin.c
char *admin_path(const char *user_folder, const char *save_path); // Free the result.
bool admin_ask(const App *app, bool *succeeded, Error *err);      // For --admin. Prints the reply.
void admin_follow(App *app);
