#include <stdio.h>

#include "app/console/timedemo.h"
#include "app/editor/editor.h"

enum { MOST_WAITING_LINES = 256 };

void runner_deinit(Runner *runner) {
    text_list_deinit(&runner->lines);
    array_deinit(&runner->reply.text);
    timedemo_destroy(runner->demo);
    free(runner->screenshot), free(runner->kept), free(runner->mod);
}

void runner_add(Runner *runner, const char *line) {
    if (runner->lines.count < MOST_WAITING_LINES) array_push(&runner->lines, mem_copy_text(line));
}

void runner_abandon(Runner *runner) {
    if (runner->sequence || runner->demo)
        error_set(&runner->failure, "the game was left before the reply came");
    timedemo_destroy(runner->demo);
    runner->demo = NULL;
    runner->sequence = 0;
}

void runner_tick(Runner *runner) { runner->ticks_left -= runner->ticks_left > 0; }

void runner_take_screenshot(Runner *runner, const ViewDesc *view) {
    if (!runner->screenshot) return;
    Image image = renderer_read_frame(view);
    image_save(&image, runner->screenshot, &runner->failure);
    image_deinit(&image);
    free(runner->screenshot);
    runner->screenshot = NULL;
}

static void describe(Json value, bool nested, Text *out) {
    JsonType type = json_type(value);
    if (type == JSON_STRING) text_print(out, "%s", json_string(value));
    else if (type == JSON_NUMBER)
        text_print(out, json_number(value) == floor(json_number(value)) ? "%.0f" : "%.2f",
                   json_number(value));
    else if (type == JSON_BOOL) text_print(out, "%s", json_bool(value) ? "yes" : "no");
    else if (type == JSON_NULL) text_print(out, "nothing");
    if (type != JSON_ARRAY && type != JSON_OBJECT) return;
    text_print(out, "%s", nested ? "(" : "");
    JSON_EACH(member, value) {
        text_print(out, "%s%s%s", member.node == json_first(value).node ? "" : ", ", json_key(member),
                   *json_key(member) ? " " : "");
        describe(member, true, out);
    }
    text_print(out, "%s", nested ? ")" : "");
}

static void show(App *app, const char *reply) {
    JsonDocument *document = json_parse("reply", TEXT_KEY(reply), &(Error){0});
    Json root = json_root(document);
    Text words = {0};
    JSON_EACH(field, root) {
        if (text_equal(json_key(field), "ok")) continue;
        // A no-break space keeps a name on the same row as its value.
        if (json_count(root) > 2)
            text_print(&words, "%s%s:\u00A0", words.count ? "   " : "", json_key(field));
        else if (json_type(field) == JSON_NUMBER) text_print(&words, "%s: ", json_key(field));
        describe(field, false, &words);
    }
    if (words.count)
        console_view_log(&app->console, json_bool(json_get(root, "ok")) ? TONE_OUTPUT : TONE_ERROR,
                         words.items);
    array_deinit(&words);
    json_destroy(document);
}

static void finish(App *app, Runner *runner) {
    bool failed = *runner->failure.message;
    app_apply_settings(app);
    if (app->game && app->game->client->meshes) meshes_splice(app->game->client->meshes);
    if (runner->adds_stats) commands_add_stats(app, &runner->reply);
    char *reply = reply_finish(&runner->reply, failed ? &runner->failure : NULL);
    if (runner->prints_json) {
        printf("%s\n", reply);
        fflush(stdout);
        // A slip at a server's console is no failure of the run.
        app->failed |= failed && (app->options->exec || !app->options->serve);
    } else if (!runner->keeps_reply) show(app, reply);
    free(runner->kept), free(runner->mod);
    *runner = (Runner){.prints_json = runner->prints_json,
                       .keeps_reply = runner->keeps_reply,
                       .kept = reply,
                       .started = true,
                       .lines = runner->lines};
}

void runner_refuse_long_line(App *app, Runner *runner) {
    error_set(&runner->failure, "expected a line of at most %d bytes", LINE_MAX_BYTES);
    finish(app, runner);
}

static void take_reply(App *app, Runner *runner) {
    char *text = client_take_reply(app->game->client, runner->sequence);
    if (!text) return;
    runner->sequence = 0;
    JsonDocument *files = runner->mod ? json_parse("a reply", TEXT_KEY(text), &runner->failure) : NULL;
    if (json_bool(json_get(json_root(files), "ok")))
        save_mod_write(app, runner->mod, (OnChanges)runner->on_changes, json_root(files), &runner->reply,
                       &runner->failure);
    else reply_merge(&runner->reply, text, &runner->failure);
    json_destroy(files);
    app_follow_game(app);
    free(text);
}

static bool is_loaded(const App *app) {
    if (app->phase == PHASE_TITLE) return app->vista.shown >= 1 || app->vista.failed;
    return app->phase == PHASE_PLAYING &&
           (!app->game->desc.player || client_has_everything(app->game->client));
}

static bool is_waiting(App *app, Runner *runner) {
    if (runner->sequence) take_reply(app, runner);
    if (runner->sequence || runner->ticks_left || runner->screenshot || runner->demo) return true;
    if (runner->awaits_loading && !is_loaded(app)) return true;
    if (runner->awaits_loading && app->window) runner->awaits_frame = app->frames + 1;
    runner->awaits_loading = false;
    return app->frames < runner->awaits_frame ||
           (app->game && app->game->client->meshes && !meshes_show_edits(app->game->client->meshes));
}

static void start(App *app, Runner *runner, const char *line) {
    Words words;
    Error err;
    bool ok = words_init(&words, line, &err);
    runner->busy = !ok || words.count > 0;
    if (runner->busy) runner->reply = reply_begin();
    if (runner->busy && !(ok && commands_start(app, runner, &words, &err))) runner->failure = err;
    words_deinit(&words);
}

void runner_update(App *app, Runner *runner) {
    while (!runner->busy || !is_waiting(app, runner)) {
        if (runner->busy) finish(app, runner);
        if (!runner->lines.count || app->quitting) return;
        char *line = runner->lines.items[0];
        array_remove(&runner->lines, 0);
        start(app, runner, line);
        free(line);
    }
}
