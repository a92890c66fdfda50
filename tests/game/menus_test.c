// From the first launch into a game, out of it, and into it again.
#include "core/os/file.h"
#include "support/clicking.h"

#define NAME "Ферма/1."
#define FILE_NAME "Ферма_1..db"

static int start(void **state) {
    Game *game = *state = game_create();
    test_write(game->folder, "mods/tin/mod.json", "{\"id\": \"tin\", \"name\": \"Tin\"}");
    test_write(game->folder, "mods/doom/mod.json", "{\"id\": \"doom\", \"depends\": {\"base\": \"*\"}}");
    // The title then looks out on nothing, which is quick to make.
    test_write(game->folder, "mods/doom/patches/base/dimensions/overworld.json",
               "{\"generators\": {\"-default\": true}}");
    test_write(
        game->folder, "mods/doom/init.lua",
        "game.define('command', 'doom', {on_command = function() game.hurt('player', 1000, 'fall') end})");
    game_start(game, "--menus --set video.size=480x270 --set video.max_fps=30");
    return 0;
}

static int stop(void **state) {
    game_destroy(*state);
    return 0;
}

static void check_file_holds(const Game *game, const char *path, const char *part) {
    Text text = game_file(game, path);
    check_contains(text.items, part);
    array_deinit(&text);
}

static void a_name_is_asked_for_first_and_kept(void **state) {
    Game *game = *state;
    game_await_screen(game, "login");
    assert_true(json_bool(field(game_widget(game, "Done"), "disabled")));
    game_click(game, "Skin 2");
    game_click(game, "Type your name");
    game_ask(game, "input type Ada\ninput tap key.enter");
    game_await_screen(game, "title");
    check_file_holds(game, "profile.json", "{\"name\":\"Ada\",\"look\":[1,");
    game_ask(game, "wait loaded");
}

static void a_new_save_is_as_it_was_asked_for(void **state) {
    Game *game = *state;
    game_click(game, "Play");
    game_await_screen(game, "new_save");
    game_ask(game, "input type " NAME "\ninput tap key.tab\ninput type nine");
    game_click(game, "Normal"), game_click(game, "Wilds"), game_click(game, "Choose…");
    game_click(game, "tin"), game_click(game, "Tin"), game_click(game, "Done");
    game_click(game, "Create");
    game_await_screen(game, NULL);
    assert_string_equal(string(game_ask(game, "stats"), "seed"), "nine");
    assert_string_equal(string(game_ask(game, "difficulty"), "difficulty"), "hard");
    assert_string_equal(game_block(game, "5,-1,5"), "base.block.grass");
    assert_false(json_bool(field(game_ask(game, "get player"), "components.player.creative")));
    assert_false(has_id(game_ask(game, "list mods"), "tin"));
    assert_true(has_id(game_ask(game, "list players"), "Ada"));
}

static void pausing_stops_time_and_drawing(void **state) {
    Game *game = *state;
    game_ask(game, "set 2,0,2 base.block.planks\nwait loaded\ninput tap key.escape");
    game_await_screen(game, "pause");
    int64_t ticks = game_stat(game, "ticks");
    game_ask(game, "wait 0.1");
    int64_t frames = game_stat(game, "frames");
    game_ask(game, "wait 0.3");
    assert_int_equal(game_stat(game, "frames"), frames);
    assert_int_equal(game_stat(game, "ticks"), ticks);
    game_click(game, "Resume");
    while (game_stat(game, "ticks") == ticks) game_ask(game, "wait 0.05");
    assert_int_equal(json_type(field(game_ask(game, "stats"), "screen")), JSON_NULL);
}

static void death_offers_another_life(void **state) {
    Game *game = *state;
    game_ask(game, "doom");
    game_await_screen(game, "death");
    game_ask(game, "input tap key.escape");
    game_click(game, "Respawn");
    game_await_screen(game, NULL);
    assert_true(number(game_ask(game, "get player"), "components.health.current") > 0);
}

static void a_save_that_was_left_can_be_played_again(void **state) {
    Game *game = *state;
    game_ask(game, "game.menu");
    game_click(game, "Survival"), game_click(game, "Save and quit to title");
    game_await_screen(game, "title");
    check_file_holds(game, "saves/" FILE_NAME ".png", "PNG");
    game_click(game, "Play"), game_click(game, NAME), game_click(game, "Play");
    game_await_screen(game, NULL);
    assert_string_equal(game_block(game, "2,0,2"), "base.block.planks");
    assert_true(json_bool(field(game_ask(game, "get player"), "components.player.creative")));
    assert_false(has_id(game_ask(game, "list mods"), "tin"));
}

static void the_view_behind_the_title_left_no_save(void **state) {
    Game *game = *state;
    char *folder = text_join(game->folder, "/saves", "");
    TextList names = {0};
    assert_true(folder_list(folder, &names, &(Error){0}));
    for (size_t i = 0; i < names.count; i++) assert_true(text_starts_with(names.items[i], FILE_NAME));
    text_list_deinit(&names);
    free(folder);
}

static void at_the_title_a_script_cannot_play(void **state) {
    Game *game = *state;
    game_ask(game, "game.menu");
    game_click(game, "Save and quit to title");
    game_await_screen(game, "title");
    game_refuses(game, "player.jump", "needs a game");
    game_refuses(game, "get player", "needs a game");
    game_refuses(game, "reload", "needs a game");
    assert_string_equal(string(game_ask(game, "stats"), "screen"), "title");
    assert_int_equal(game_wait(game), 1);
}

int main(void) {
    // One game plays them all in turn.
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_asked_for_first_and_kept),
        cmocka_unit_test(a_new_save_is_as_it_was_asked_for),
        cmocka_unit_test(pausing_stops_time_and_drawing),
        cmocka_unit_test(death_offers_another_life),
        cmocka_unit_test(a_save_that_was_left_can_be_played_again),
        cmocka_unit_test(the_view_behind_the_title_left_no_save),
        cmocka_unit_test(at_the_title_a_script_cannot_play),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
