// options.h: the command line.
#pragma once
#include "net/endpoint.h"

typedef ARRAY(const char *) Arguments;

// The strings are borrowed from argv. NULL where an option was not given.
typedef struct {
    const char *data, *save, *seed, *mode, *difficulty, *preset, *name, *exec, *new_mod, *editor_files;
    const char *serve, *connect, *admin, *verify_save, *record, *replay;
    Endpoint endpoint; // What the first two say.
    Arguments mods, settings;
    bool headless, menus, check, help, version;
} Options;

bool options_init(Options *options, int argc, char **argv, Error *err); // Call options_deinit either way.
void options_deinit(Options *options);
void options_print_help(void);
bool options_skip_menus(const Options *options); // Whether they lead straight into a game.
