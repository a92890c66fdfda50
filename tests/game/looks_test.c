// A puppet's looks in the running game: from Lua to the picture, and through a reload, a save and a missing
// mod.
#include "support/scripted.h"

#define GEOMETRY(size)                                                                                       \
    "{\"minecraft:geometry\": [{\"bones\": [{\"name\": \"all\", \"cubes\": [{\"origin\": [-8, 0, -8], "      \
    "\"size\": " size "}]}]}]}"
#define OPTIONS "--save s --name Ann "

static const char *const MOVES =
    "{\"animations\": {\"a.idle\": {\"loop\": true, \"bones\": {\"all\": {\"scale\": \"!v.gone\"}}},"
    "\"a.vanish\": {\"animation_length\": 600, \"bones\": {\"all\": {\"scale\": 0}}}}}";

static void paint_red(const Game *game) {
    Image red = {1, 1, &(Color){255, 0, 0, 255}};
    char *path = text_format("%s/mods/art/textures/post.png", game->folder);
    assert_true(image_save(&red, path, &(Error){0}));
    free(path);
}

static void move(const Game *game, const char *from, const char *to) {
    char *paths[2] = {text_join(game->folder, "/", from), text_join(game->folder, "/", to)};
    assert_int_equal(rename(paths[0], paths[1]), 0);
    free(paths[0]), free(paths[1]);
}

static Game *create(void) {
    Game *game = game_create();
    test_write(game->folder, "mods/art/mod.json", "{\"id\": \"art\"}");
    test_write(game->folder, "mods/art/models/post.geo.json", GEOMETRY("[16, 48, 16]"));
    test_write(game->folder, "mods/art/animations/post.animation.json", MOVES);
    paint_red(game);
    scripted_write(
        game, "game.define('entity', 'doll', {components = {puppet_spawner = {block = 'base.block.stone'}}})",
        SNIPPETS("game.change('d', {puppet_spawner = {rig = 'art.rig.post', scale = 1.5}})",
                 "game.set_variable('d', 'gone', true)", "game.set_variable('d', 'gone', 0)",
                 "game.animate('d', 'vanish') game.speak('d', 'Goodbye.')", "game.animate('d', 'vanesh')"));
    return game;
}

// A change takes some frames to arrive and to fade in.
static void await_post(Game *game, bool shown) {
    for (int tries = 0; tries < 100; tries++) {
        Image picture = game_screenshot(game);
        Color color = *image_at(&picture, picture.width / 2, picture.height / 3);
        image_deinit(&picture);
        if ((color.r > 100 && color.g < 40) == shown) return;
    }
    check(false, "the post is %s", shown ? "not there" : "still there");
}

TEST(a_rig_follows_its_scripts_and_files_and_outlasts_its_mod) {
    Game *game = create();
    game_start(game, WINDOWED OPTIONS "--set video.horizon=0 --set video.hud=false");
    game_ask(game, "time 12:00\nspawn m.entity.doll 0.5,0,-2.5 d\ntry 1");
    await_post(game, true);
    game_ask(game, "try 2"), await_post(game, false);
    game_ask(game, "try 3"), await_post(game, true);
    game_refuses(game, "try 5", "did you mean \"vanish\"");
    game_ask(game, "try 4"), await_post(game, false);

    test_write(game->folder, "mods/art/models/post.geo.json", GEOMETRY("[16, 48]"));
    game_refuses(game, "reload", "post.geo.json:1:");
    test_write(game->folder, "mods/art/models/post.geo.json", GEOMETRY("[16, 64, 16]"));
    game_ask(game, "reload"), await_post(game, true);
    assert_int_equal(game_wait(game), 1); // For the two refusals.

    move(game, "mods/art", "art");
    game_start(game, FLAT OPTIONS);
    game_ask(game, "try 2");
    assert_string_equal(string(game_ask(game, "get d"), "components.puppet_spawner.rig"), "art.rig.post");
    move(game, "art", "mods/art");
    Json looks = field(game_ask(game, "reload\nget d"), "components.puppet_spawner");
    assert_true(number(looks, "scale") == 1.5 && number(looks, "variables.gone") == 1);
    game_ask(game, "try 4");
    game_quit(game);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rig_follows_its_scripts_and_files_and_outlasts_its_mod)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
