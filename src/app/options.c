#include "app/options.h"

#include <stdio.h>

#include "content/registry.h"
#include "core/os/file.h"
#include "protocol/names.h"

enum { SAVE_NAME_MAX_BYTES = 200, SEED_MAX_BYTES = 1000 };

typedef struct {
    const char *name;
    const char *value; // As help shows it; NULL for a switch. With | in it, the only choices.
    size_t offset;
    bool repeats;
    const char *summary;
} Option;

static const Option OPTIONS[] = {
    {"--data", "DIR", offsetof(Options, data), false, "the user folder; by default $XDG_DATA_HOME/ninefold"},
    {"--mods", "DIR", offsetof(Options, mods), true, "one more mods folder; repeatable"},
    {"--save", "NAME", offsetof(Options, save), false,
     "open saves/NAME.db without menus, creating it if new"},
    {"--seed", "TEXT", offsetof(Options, seed), false, "for a new save; by default a random one"},
    {"--mode", "survival|creative", offsetof(Options, mode), false, "for a new save; by default creative"},
    {"--difficulty", "peaceful|easy|normal|hard", offsetof(Options, difficulty), false,
     "for a new save; by default normal"},
    {"--preset", "default|flat", offsetof(Options, preset), false, "for a new save"},
    {"--name", "NAME", offsetof(Options, name), false,
     "the player's name; creates the profile if there is none"},
    {"--set", "KEY=VALUE", offsetof(Options, settings), true, "a setting, for this run only; repeatable"},
    {"--exec", "FILE", offsetof(Options, exec), false,
     "run console commands (- is standard input), then save and exit"},
    {"--menus", NULL, offsetof(Options, menus), false,
     "with --exec, begin at the title and not in the save \"default\""},
    {"--headless", NULL, offsetof(Options, headless), false,
     "no window; without --exec, commands come from standard input"},
    {"--record", "FILE", offsetof(Options, record), false,
     "open the save without menus, and record the game in FILE"},
    {"--replay", "FILE", offsetof(Options, replay), false,
     "play a recording with no window, print the game's hash, and exit"},
    {"--serve", "[ADDRESS:]PORT", offsetof(Options, serve), false,
     "host the save; with --headless, a dedicated server"},
    {"--connect", "HOST:PORT", offsetof(Options, connect), false, "join a server"},
    {"--admin", "COMMAND", offsetof(Options, admin), false,
     "run a console command on the server that has this --data"},
    {"--check", NULL, offsetof(Options, check), false,
     "load every mod and resource, print each problem, and exit"},
    {"--verify-save", "NAME", offsetof(Options, verify_save), false,
     "read all of saves/NAME.db, print what is damaged, and exit"},
    {"--new-mod", "NAME", offsetof(Options, new_mod), false,
     "write a working mod into the user's mods, or the last --mods, and exit"},
    {"--editor-files", "DIR", offsetof(Options, editor_files), false,
     "write the JSON Schemas and Lua definitions into a mod, and exit"},
    {"--help", NULL, offsetof(Options, help), false, "print this"},
    {"--version", NULL, offsetof(Options, version), false, "print the version"},
};

void options_print_help(void) {
    printf("usage: ninefold [OPTION]...\n\n");
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++)
        printf("  %s %-*s %s\n", OPTIONS[i].name, MAX(25 - (int)strlen(OPTIONS[i].name), 0),
               OPTIONS[i].value ? OPTIONS[i].value : "", OPTIONS[i].summary);
    printf("\nExit status: 0 fine, 1 something failed, 2 wrong usage.\n");
}

static const Option *find(const char *argument, Error *err) {
    char *name = text_format("%.*s", (int)strcspn(argument, "="), argument);
    NearMatch near = {.word = name};
    const Option *found = NULL;
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (text_equal(OPTIONS[i].name, name)) found = &OPTIONS[i];
        near_match_offer(&near, OPTIONS[i].name);
    }
    if (!found) error_set(err, "unknown option \"%.100s\"%s", name, near_match_hint(&near));
    free(name);
    return found;
}

static bool is_allowed(const Option *option, const char *value) {
    if (!strchr(option->value, '|')) return *value != '\0';
    for (const char *choice = option->value;; choice += strcspn(choice, "|") + 1) {
        size_t size = strcspn(choice, "|");
        if (strlen(value) == size && strncmp(choice, value, size) == 0) return true;
        if (!choice[size]) return false;
    }
}

// The number of characters, or SIZE_MAX if one of them cannot be shown.
static size_t printable_length(const char *text) {
    size_t length = 0;
    for (uint32_t c = utf8_next(&text); c; c = utf8_next(&text), length++)
        if (c < ' ' || c == 0x7F || c == UTF8_INVALID) return SIZE_MAX;
    return length;
}

static bool check_network(Options *options, Error *err) {
    if (!!options->serve + !!options->connect + !!options->admin > 1)
        return error_set(err, "expected only one of --serve, --connect and --admin");
    if (options->connect && options->save) return error_set(err, "--connect cannot go with --save");
    if (options->serve && options->menus) return error_set(err, "--serve cannot go with --menus");
    if (options->serve && !endpoint_parse_own(options->serve, &options->endpoint, err))
        return error_set(err, "--serve: %s", err->message);
    return !options->connect || endpoint_parse(options->connect, &options->endpoint, err) ||
           error_set(err, "--connect: %s", err->message);
}

static bool check_recording(const Options *options, Error *err) {
    if (options->record && (options->serve || options->connect || options->menus))
        return error_set(err, "--record cannot go with --serve, --connect or --menus");
    if (options->replay &&
        (options->record || options->save || options->exec || options->serve || options->connect))
        return error_set(err, "--replay cannot go with --record, --save, --exec, --serve or --connect");
    return true;
}

static bool check_save_name(const char *option, const char *name, Error *err) {
    if (name && (strpbrk(name, "/\\") || *name == '.' || printable_length(name) == SIZE_MAX ||
                 strlen(name) > SAVE_NAME_MAX_BYTES))
        return error_set(err,
                         "%s takes a name, not a path: up to %d bytes, with no slash and no dot in front",
                         option, SAVE_NAME_MAX_BYTES);
    return true;
}

static bool check_values(const Options *options, Error *err) {
    if (!check_save_name("--save", options->save, err) ||
        !check_save_name("--verify-save", options->verify_save, err))
        return false;
    if (options->seed &&
        (strlen(options->seed) > SEED_MAX_BYTES || printable_length(options->seed) == SIZE_MAX))
        return error_set(err, "--seed takes up to %d bytes of printable UTF-8", SEED_MAX_BYTES);
    for (size_t i = 0; i < options->mods.count; i++)
        if (file_kind(options->mods.items[i]) != FILE_FOLDER)
            return error_set(err, "--mods: %s is not a folder", options->mods.items[i]);
    for (size_t i = 0; i < options->settings.count; i++)
        if (!strchr(options->settings.items[i], '='))
            return error_set(err, "--set takes KEY=VALUE, not \"%.100s\"", options->settings.items[i]);
    if (options->menus && (options->headless || options->save))
        return error_set(err, "--menus cannot go with --headless or --save");
    if (options->new_mod && !name_check(options->new_mod, err))
        return error_set(err, "--new-mod: %s", err->message);
    return !options->name || player_name_check(options->name, err);
}

bool options_init(Options *options, int argc, char **argv, Error *err) {
    *options = (Options){0};
    for (int i = 1; i < argc; i++) {
        const Option *option = find(text_equal(argv[i], "-h") ? "--help" : argv[i], err);
        if (!option) return false;
        void *field = (char *)options + option->offset;
        const char *equals = strchr(argv[i], '='), *value = NULL;
        if (equals) value = equals + 1;
        else if (option->value && i + 1 < argc) value = argv[++i];
        if (!option->value && value) return error_set(err, "%s takes no value", option->name);
        if (option->value && (!value || !is_allowed(option, value)))
            return error_set(err, "expected %s %s", option->name, option->value);
        if (!option->value) *(bool *)field = true;
        else if (option->repeats) array_push((Arguments *)field, value);
        else *(const char **)field = value;
    }
    return check_values(options, err) && check_network(options, err) && check_recording(options, err);
}

void options_deinit(Options *options) {
    array_deinit(&options->mods);
    array_deinit(&options->settings);
}

bool options_skip_menus(const Options *options) {
    return options->save || options->serve || options->record || options->headless ||
           (options->exec && !options->menus);
}
