// --admin: one console line for a server that runs from the same user folder. Each has a postbox there.
#include <inttypes.h>
#include <stdio.h>

#include "app/network/network.h"
#include "core/hash.h"
#include "core/os/file.h"

// A save's name may be longer than a socket's.
char *admin_path(const char *user_folder, const char *save_path) {
    const char *name = strrchr(save_path, '/') + 1;
    return text_format("%s/admin/%016" PRIx64 ".socket", user_folder, hash_bytes(TEXT_KEY(name)));
}

static char *find_server(const App *app, Error *err) {
    TextList saves = {0};
    folder_list(app->saves_folder, &saves, &(Error){0});
    char *wanted = text_join(app->options->save ? app->options->save : "", ".db", ""), *found = NULL;
    Text running = {0};
    int count = 0;
    for (size_t i = 0; i < saves.count; i++) {
        const char *name = saves.items[i];
        if (app->options->save ? !text_equal(name, wanted) : !text_ends_with(name, wanted)) continue;
        char *save = text_join(app->saves_folder, "/", name), *path = admin_path(app->user_folder, save);
        if (postbox_is_open(path)) {
            text_print(&running, "%s%.*s", count++ ? ", " : "", (int)(strlen(name) - strlen(".db")), name);
            free(found);
            found = mem_copy_text(path);
        }
        free(save), free(path);
    }
    if (!count)
        error_set(err, "no such server is running from %s; give the same --data as it has", app->user_folder);
    if (count > 1) {
        error_set(err, "several servers are running (%s); choose one with --save", running.items);
        free(found);
        found = NULL;
    }
    text_list_deinit(&saves);
    array_deinit(&running);
    free(wanted);
    return found;
}

// A file is named from where the command was typed, and not from where the server was started.
static char *spell_out(const char *line) {
    Words words;
    Text whole = {0};
    char *file = NULL;
    bool splits = words_init(&words, line, &(Error){0}) && words.count > 1;
    for (size_t i = 0; splits && sim_command(i); i++)
        if (text_equal(sim_command(i)->name, words.items[0]) &&
            text_starts_with(sim_command(i)->arguments, "FILE")) {
            words.items[1] = file = file_absolute(words.items[1]);
            splits = false;
        }
    if (file) words_join(&words, 0, &whole);
    else text_print(&whole, "%s", line);
    free(file);
    words_deinit(&words);
    return text_take(&whole);
}

bool admin_ask(const App *app, bool *succeeded, Error *err) {
    char *line = spell_out(app->options->admin);
    char *path = NULL;
    if (strlen(line) <= LINE_MAX_BYTES && !strchr(line, '\n')) path = find_server(app, err);
    else error_set(err, "--admin takes one line of at most %d bytes", LINE_MAX_BYTES);
    char *reply = path ? postbox_ask(path, line, err) : NULL;
    bool answered = reply != NULL;
    if (reply) printf("%s\n", reply);
    *succeeded = reply && text_starts_with(reply, "{\"ok\":true");
    free(reply), free(path), free(line);
    return answered;
}

void admin_follow(App *app) {
    Runner *runner = &app->admin;
    runner->keeps_reply = true;
    char *line = app->stay.postbox && runner_is_idle(runner) ? postbox_take(app->stay.postbox) : NULL;
    if (!line && runner_is_idle(runner)) return;
    if (line) runner_add(runner, line);
    free(line);
    runner_update(app, runner);
    if (!runner_is_idle(runner)) return;
    if (app->stay.postbox) postbox_answer(app->stay.postbox, runner->kept ? runner->kept : "{\"ok\":true}");
    free(runner->kept);
    runner->kept = NULL;
}
