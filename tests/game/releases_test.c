// Each folder of tests/releases holds a save, a mod and a script as one release made them, and a hash of the
// land that its save does not store. Every later release must run them: add folders, and never change one.
#include <inttypes.h>

#include "core/os/file.h"
#include "save/save.h"
#include "support/game.h"
#include "support/generated.h"

static Text read_part(const char *release, const char *name) {
    char *path = text_join(release, "/", name);
    Text bytes = {0};
    Error err;
    check(file_read(path, 1 << 24, &bytes, &err), "%s", err.message);
    free(path);
    return bytes;
}

// A later release may add fields.
static bool holds(Json reply, Json expected) {
    if (json_type(reply) != json_type(expected)) return false;
    bool is_list = json_type(expected) == JSON_ARRAY,
         all = !is_list || json_count(reply) == json_count(expected);
    if (!is_list && json_type(expected) != JSON_OBJECT)
        return json_number(reply) == json_number(expected) && json_bool(reply) == json_bool(expected) &&
               text_equal(json_string(reply), json_string(expected));
    Json next = json_first(reply);
    JSON_EACH(part, expected) {
        all = all && holds(is_list ? next : json_get(reply, json_key(part)), part);
        next = json_next(next);
    }
    return all;
}

static void run_script(Game *game, const char *release) {
    Text script = read_part(release, "script.txt");
    char *options = text_format("--headless --set mods.watch=false --mods %s/mods", release), *rest = NULL;
    game_start(game, options);
    for (char *line = strtok_r(script.items, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (*line != '#') game_ask(game, "%s", line);
        if (!text_starts_with(line, "#=")) continue;
        JsonDocument *expected = json_parse_own("script.txt", line + 2, &(Error){0});
        check(expected && holds(json_root(game->reply), json_root(expected)), "%s: expected%s in %s", release,
              line + 2, game_last_line(game));
        json_destroy(expected);
    }
    game_quit(game);
    array_deinit(&script), free(options);
}

// Round the start, where there is a village, and then ever further out.
static uint64_t hash_land(const Content *content, const char *recipe) {
    Generator *generator = recipe_generator(content, recipe);
    size_t states = content_state_count(content, KIND_BLOCK);
    uint64_t *names = mem_alloc(states, sizeof *names), hash = 0;
    for (StateId state = 1; state < states; state++)
        names[state] =
            hash_bytes(TEXT_KEY(content->registries[KIND_BLOCK].states.items[state].definition->id));
    for (int64_t n = 0; n < 60; n++) {
        Column *column =
            generated_column(generator, n < 16 ? (ColumnPos){n, n + 3} : (ColumnPos){n * n * n, -7 * n});
        for (int i = 0; i < column->section_count * CHUNK_VOLUME; i++)
            hash = hash * 31 + names[chunk_get(column->sections[i / CHUNK_VOLUME].blocks, i % CHUNK_VOLUME)];
        hash = hash_mix(hash);
        column_release(column);
    }
    generator_destroy(generator), free(names);
    return hash;
}

static void check_land(const char *path, const char *release) {
    char *mods = text_join(release, "/mods", "");
    Content *content = test_content(mods, NULL);
    WorldRows worlds = {0};
    Error err;
    Save *save = save_open(path, &err);
    check(save && save_read_world(save, 1, &worlds, &err) && worlds.count, "%s", err.message);
    uint64_t hash = hash_land(content, worlds.items[0].recipe);
    Text expected = read_part(release, "terrain.txt");
    check(hash == strtoull(expected.items, NULL, 16), "the land of %s now hashes to %016" PRIx64, release,
          hash);
    array_deinit(&expected), world_rows_deinit(&worlds), free(mods);
    save_close(save), content_destroy(content);
}

TEST(the_save_the_mod_and_the_script_of_each_release_still_run_on_the_same_land) {
    TextList names = {0};
    Error err;
    check(folder_list("tests/releases", &names, &err) && names.count, "there are no releases");
    for (size_t i = 0; i < names.count; i++) {
        Game *game = game_create();
        char *release = text_join("tests/releases/", names.items[i], ""),
             *path = text_join(game->folder, "/saves/default.db", "");
        Text save = read_part(release, "save.db");
        check(file_write(path, save.items, save.count, &err), "%s", err.message);
        run_script(game, release);
        check_land(path, release);
        array_deinit(&save), free(release), free(path);
        game_destroy(game);
    }
    text_list_deinit(&names);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_save_the_mod_and_the_script_of_each_release_still_run_on_the_same_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
