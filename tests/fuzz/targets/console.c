// Console lines, as a script for the whole game with no window.
#include "app/app.h"
#include "core/os/file.h"
#include "fuzz/target.h"
#include "support/test.h"

enum { MOST_USES = 1000 };

// They would open sockets, touch files anywhere, or take as long as they are asked to.
static const char *const FORBIDDEN[] = {"serve",  "screenshot", "export", "import", "load",
                                        "backup", "save_mod",   "skip",   "wait"};

typedef struct {
    char *folder, *script;
    Options options;
    App app;
    int uses;
} Console;

// Quotes are left out, since a word may be put together from quoted parts, or be quoted inside a binding.
static bool is_forbidden(const Text *input) {
    Text bare = {0};
    for (size_t i = 0; i < input->count; i++)
        if (input->items[i] >= '_' && input->items[i] <= 'z') text_add(&bare, &input->items[i], 1);
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(FORBIDDEN); i++)
        found |= strstr(text_string(&bare), FORBIDDEN[i]) != NULL;
    array_deinit(&bare);
    return found;
}

static void stop(Console *console) {
    if (!console->folder) return;
    Error err;
    require(app_shut_down(&console->app, &err), "%s", err.message);
    options_deinit(&console->options);
    test_folder_destroy(console->folder), free(console->script);
}

static void start(Console *console) {
    console->folder = test_folder_create();
    console->script = text_join(console->folder, "/script.txt", "");
    char *argv[] = {"ninefold", "--headless", "--preset", "flat", "--seed", "3", "--name", "Ada"};
    App *app = &console->app;
    *app = (App){&console->options, mem_copy_text("."), .user_folder = mem_copy_text(console->folder)};
    Error err;
    require(options_init(&console->options, COUNT_OF(argv), argv, &err) && app_load_settings(app, &err), "%s",
            err.message);
    app_find_folders(app);
    require(app_boot(app, &err), "%s", err.message);
}

static bool run(void *state, const Text *input) {
    Console *console = state;
    if (is_forbidden(input)) return false;
    if (console->uses++ % MOST_USES == 0) stop(console), start(console);
    App *app = &console->app;
    Text script = {0};
    text_add(&script, input->items, input->count), text_print(&script, "\nwait 0.025\n");
    Error err;
    line_reader_destroy(app->script);
    file_remove(console->script);
    require(file_write_at(console->script, 0, script.items, script.count, &err) &&
                (app->script = line_reader_create(console->script, &err)),
            "%s", err.message);
    app->quitting = app->failed = false;
    app_play_headless(app);
    TextList candidates = commands_candidates(app, input->items);
    text_list_deinit(&candidates), array_deinit(&script);
    return !app->failed;
}

// Each paragraph of console.txt.
static void seed(void *state, Seeds *out) {
    (void)state;
    Text text = file_bytes("tests/fuzz/targets/console.txt");
    for (const char *at = text.items, *end = NULL; (end = strstr(at, "\n\n")); at = end + 2)
        seeds_add(out, at, (size_t)(end - at));
    array_deinit(&text);
}

static void *open_console(void) { return mem_alloc(1, sizeof(Console)); }
static void close_console(void *state) { stop(state), free(state); }

const FuzzTarget CONSOLE = {"console", 600, open_console, close_console, seed, run, true, .remembers = true};
