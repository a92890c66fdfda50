// The program: reads the command line, does one errand or plays, and gives the exit status.
#include <stdio.h>

#include "app/network/network.h"
#include "app/replay/replay.h"
#include "core/os/crash.h"
#include "core/os/system.h"
#include "platform/folders.h"

enum { EXIT_FINE, EXIT_FAILED, EXIT_USAGE };

static int fail(int status, const Error *err) {
    log_line("ninefold: %s%s", err->message, status == EXIT_USAGE ? "\nTry ninefold --help." : "");
    return status;
}

static int status_of(bool ok, const Error *err) { return ok ? EXIT_FINE : fail(EXIT_FAILED, err); }

static int run(App *app) {
    Error err;
    app->user_folder = app->options->data ? mem_copy_text(app->options->data) : folders_user(&err);
    if (!app->user_folder || !(app->game_folder = folders_game(&err))) return fail(EXIT_FAILED, &err);
    char *crashes = text_format("%s/crashes", app->user_folder);
    crash_watch(crashes);
    free(crashes);
    if (!app_load_settings(app, &err)) return fail(EXIT_USAGE, &err);
    app_find_folders(app);
    const Options *options = app->options;
    if (options->new_mod) return status_of(modder_new_mod(app, options->new_mod, &err), &err);
    if (options->editor_files) return status_of(modder_write_editor_files(options->editor_files, &err), &err);
    if (options->check) return status_of(app_check(app, &err), &err);
    if (options->verify_save) return status_of(app_verify_save(app, options->verify_save, &err), &err);
    if (options->admin) {
        bool succeeded = false;
        if (!admin_ask(app, &succeeded, &err)) return fail(EXIT_FAILED, &err);
        return succeeded ? EXIT_FINE : EXIT_FAILED;
    }
    system_hold_signals();
    system_keep_freed_memory();
    if (!app_boot(app, &err)) return fail(EXIT_FAILED, &err);
    if (options->replay) return status_of(app_replay(app, &err), &err);
    if (app->window) app_play(app);
    else app_play_headless(app);
    return app->failed ? EXIT_FAILED : EXIT_FINE;
}

int main(int argc, char **argv) {
    Options options;
    Error err;
    int status = EXIT_FINE;
    if (!options_init(&options, argc, argv, &err)) status = fail(EXIT_USAGE, &err);
    else if (options.help) options_print_help();
    else if (options.version) printf("Ninefold %s\n", NINEFOLD_VERSION);
    else {
        App app = {.options = &options};
        status = run(&app);
        if (!app_shut_down(&app, &err)) status = fail(EXIT_FAILED, &err);
    }
    options_deinit(&options);
    return status;
}
