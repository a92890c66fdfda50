#include "support/game.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/os/file.h"
#include "core/os/system.h"

enum { MOST_FILE_BYTES = 64 << 20, PATIENCE_SECONDS = 60 };

Game *game_create(void) { return mem_copy(&(Game){.folder = test_folder_create()}, sizeof(Game)); }

void game_destroy(Game *game) {
    if (game->process) game_quit(game);
    test_folder_destroy(game->folder);
    json_destroy(game->reply);
    array_deinit(&game->printed);
    array_deinit(&game->warned);
    free(game);
}

// build/asan/tests/game/x_test plays build/asan/ninefold.
char *game_executable(void) {
    char *own = realpath("/proc/self/exe", NULL);
    check(own, "cannot find the test's own executable");
    char *path = text_format("%.*s/../../ninefold", (int)(strrchr(own, '/') - own), own);
    free(own);
    return path;
}

static void split(const Game *game, const char *options, TextList *variables, TextList *arguments) {
    Text spelt = {0};
    for (; *options; options++)
        if (*options == '@') text_print(&spelt, "%s", game->folder);
        else text_add(&spelt, options, 1);
    char *words = text_take(&spelt), *rest = NULL, *word = strtok_r(words, " ", &rest);
    for (; word && *word != '-' && strchr(word, '='); word = strtok_r(NULL, " ", &rest))
        array_push(variables, mem_copy_text(word));
    array_push(arguments, game_executable());
    array_push(arguments, mem_copy_text("--data"));
    array_push(arguments, mem_copy_text(game->folder));
    for (; word; word = strtok_r(NULL, " ", &rest)) array_push(arguments, mem_copy_text(word));
    array_push(arguments, NULL);
    free(words);
}

static void become_game(const TextList *variables, const TextList *arguments, const int streams[3]) {
    prctl(PR_SET_PDEATHSIG, SIGKILL); // A failed test never gets to end its game.
    for (int stream = 0; stream < 3; stream++) dup2(streams[stream], stream);
    for (size_t i = 0; i < variables->count; i++) {
        char *name = variables->items[i], *equals = name + strcspn(name, "=");
        *equals = '\0';
        if (equals[1]) setenv(name, equals + 1, 1);
        else unsetenv(name);
    }
    execv(arguments->items[0], arguments->items);
    _exit(127);
}

void game_launch(Game *game, const char *options) {
    TextList variables = {0}, arguments = {0};
    split(game, options, &variables, &arguments);
    char *log = text_format("%s/warned.txt", game->folder);
    int in[2] = {0}, out[2] = {0}, warnings = open(log, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    check(!game->process && warnings >= 0 && !pipe2(in, O_CLOEXEC) && !pipe2(out, O_CLOEXEC), "cannot start");
    signal(SIGPIPE, SIG_IGN);
    game->process = fork();
    check(game->process >= 0, "cannot fork");
    if (!game->process) become_game(&variables, &arguments, (int[]){in[0], out[1], warnings});
    close(in[0]), close(out[1]), close(warnings);
    game->input = fdopen(in[1], "w");
    game->output = fdopen(out[0], "r");
    text_truncate(&game->printed, 0);
    text_list_deinit(&variables);
    text_list_deinit(&arguments);
    free(log);
}

void game_start(Game *game, const char *options) {
    char *all = text_format("%s --exec -", options);
    game_launch(game, all);
    free(all);
}

int game_run(Game *game, const char *options) {
    game_launch(game, options);
    return game_wait(game);
}

Text game_file(const Game *game, const char *path) {
    char *full = text_format("%s/%s", game->folder, path);
    Text bytes = {0};
    Error err;
    check(file_read(full, MOST_FILE_BYTES, &bytes, &err), "%s", err.message);
    text_add(&bytes, "", 0);
    free(full);
    return bytes;
}

static int reap(Game *game) {
    char bytes[4096];
    for (size_t got; (got = fread(bytes, 1, sizeof bytes, game->output));)
        text_add(&game->printed, bytes, got);
    text_add(&game->printed, "", 0);
    fclose(game->output);
    int status = 0;
    check(waitpid(game->process, &status, 0) == game->process, "lost the game's process");
    game->process = 0;
    array_deinit(&game->warned);
    game->warned = game_file(game, "warned.txt");
    const char *warned = text_string(&game->warned);
    // Their exit status alone could pass for a failure that the test expects.
    if (strstr(warned, "Sanitizer") || strstr(warned, "runtime error")) {
        fputs(warned, stderr);
        check(false, "a sanitizer objected");
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

int game_wait(Game *game) {
    fclose(game->input);
    return reap(game);
}

int game_signal(Game *game, int signal) {
    check(game->process > 0 && kill(game->process, signal) == 0, "the game is not running");
    int status = reap(game);
    fclose(game->input);
    return status;
}

void game_quit(Game *game) {
    int status = game_wait(game);
    check(status == 0, "status %d: %s", status, text_string(&game->warned));
}

// In one write, so that the game sees the lines together however busy the machine is.
static size_t send_lines(Game *game, const char *format, va_list values) {
    char *lines = NULL;
    check(vasprintf(&lines, format, values) >= 0, "cannot format %s", format);
    size_t count = 1;
    for (const char *at = lines; *at; at++) count += *at == '\n';
    fprintf(game->input, "%s\n", lines);
    fflush(game->input);
    free(lines);
    return count;
}

size_t game_send(Game *game, const char *format, ...) {
    va_list values;
    va_start(values, format);
    size_t count = send_lines(game, format, values);
    va_end(values);
    return count;
}

const char *game_last_line(const Game *game) {
    const char *all = text_string(&game->printed);
    const char *before = game->printed.count ? memrchr(all, '\n', game->printed.count - 1) : NULL;
    return before ? before + 1 : all;
}

Json game_read(Game *game) {
    char *line = NULL;
    if (getline(&line, &(size_t){0}, game->output) < 0) {
        int status = game_wait(game);
        check(false, "the game ended with status %d instead of replying: %s", status,
              text_string(&game->warned));
    }
    text_print(&game->printed, "%s", line);
    json_destroy(game->reply);
    Error err;
    game->reply = json_parse("reply", line, strlen(line), &err);
    check(game->reply && text_starts_with(line, "{\"ok\":"), "not a reply: %s", line);
    free(line);
    return json_root(game->reply);
}

Json game_ask(Game *game, const char *format, ...) {
    va_list values;
    va_start(values, format);
    size_t count = send_lines(game, format, values);
    va_end(values);
    for (size_t i = 1; i <= count; i++)
        check(json_bool(field(game_read(game), "ok")), "line %zu of \"%s\": %s", i, format,
              game_last_line(game));
    return json_root(game->reply);
}

void game_refuses(Game *game, const char *line, const char *part_of_error) {
    game_send(game, "%s", line);
    Json reply = game_read(game);
    check(!json_bool(field(reply, "ok")) && strstr(string(reply, "error"), part_of_error),
          "%.80s: expected an error with \"%s\", not %s", line, part_of_error, game_last_line(game));
}

void game_await(Game *game, const char *line, const char *part_of_reply) {
    for (double end = clock_seconds() + PATIENCE_SECONDS;; game_ask(game, "wait 0.05")) {
        game_ask(game, "%s", line);
        if (strstr(game_last_line(game), part_of_reply)) return;
        check(clock_seconds() < end, "%s never gave %s: %s", line, part_of_reply, game_last_line(game));
    }
}

Json field(Json value, const char *path) {
    char *keys = mem_copy_text(path), *rest = NULL;
    for (char *key = strtok_r(keys, ".", &rest); key; key = strtok_r(NULL, ".", &rest)) {
        int64_t index = 0;
        value = text_to_integer(key, &index) ? json_first(value) : json_get(value, key);
        while (index-- > 0) value = json_next(value);
    }
    free(keys);
    check(json_exists(value), "the reply has no %s", path);
    return value;
}

bool has_id(Json reply, const char *id) {
    JSON_EACH(listed, field(reply, "ids")) {
        if (text_equal(json_string(listed), id)) return true;
    }
    return false;
}

Place game_place(Game *game, const char *ref) {
    Json reply = game_ask(game, "get %s", ref);
    return (Place){number(reply, "position.0"), number(reply, "position.1"), number(reply, "position.2")};
}

int64_t game_stat(Game *game, const char *name) { return (int64_t)number(game_ask(game, "stats"), name); }
const char *game_block(Game *game, const char *path) { return string(game_ask(game, "get %s", path), "id"); }

static int count_in(Json stack, const char *item) {
    return text_equal(string(stack, "id"), item) ? (int)number(stack, "count") : 0;
}

int game_carried(Game *game, const char *item) {
    int total = 0;
    JSON_EACH(stack, field(game_ask(game, "get player"), "components.inventory.items")) {
        total += count_in(stack, item);
    }
    return total;
}

int game_lying(Game *game, const char *item) {
    TextList refs = {0};
    JSON_EACH(entity, field(game_ask(game, "near player 30"), "entities")) {
        if (text_equal(string(entity, "base"), "base.entity.item"))
            array_push(&refs, mem_copy_text(string(entity, "ref")));
    }
    int total = 0;
    for (size_t i = 0; i < refs.count; i++)
        total += count_in(field(game_ask(game, "get %s", refs.items[i]), "components.item"), item);
    text_list_deinit(&refs);
    return total;
}

Image game_screenshot(Game *game) {
    game_ask(game, "screenshot \"%s/frame.png\"", game->folder);
    Text png = game_file(game, "frame.png");
    Image image = {0};
    Error err;
    check(image_decode(png.items, png.count, &image, &err), "%s", err.message);
    array_deinit(&png);
    return image;
}
