// What a new modder is handed: the tutorial, the skeleton, the examples, the schemas and the reference.
#include "core/os/file.h"
#include "support/game.h"

#define ADDING "the end of " // Before a file's name, where the text is added to what it has.

static Text read_or_fail(const char *path) {
    Text text = {0};
    Error err;
    check(file_read(path, 1 << 20, &text, &err), "%s", err.message);
    return text;
}

static int run_console_block(Game *game, char *lines) {
    int checks = 0;
    game_ask(game, "reload");
    char *rest = NULL;
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (text_starts_with(line, "> ")) game_ask(game, "%s", line + 2);
        else checks++, check_contains(game_last_line(game), line);
    }
    return checks;
}

static void check_it_in_the_wilds(Game *game) {
    game_start(game, "--headless --seed nine --save wilds");
    Json counts = field(game_ask(game, "count ~-20,-60,~-20 ~20,0,~20"), "counts");
    assert_true(json_number(json_get(counts, "crusher.block.rock_salt")) > 20);
    assert_string_equal(string(game_ask(game, "get hilda"), "components.origin.structure"),
                        "base.structure.village");
    game_quit(game);
}

TEST(the_tutorial_works_as_written_in_one_running_game) {
    Game *game = game_create();
    game_start(game, FLAT "--set mods.watch=false");
    Text page = read_or_fail("docs/tutorial.md");
    int files = 0, checks = 0;
    for (char *fence = page.items, *end = NULL; (fence = strstr(fence, "\n```")); fence = end + 4) {
        char *body = strchr(fence + 1, '\n') + 1;
        *(end = strstr(body, "\n```")) = '\0';
        if (text_starts_with(fence, "\n```console")) checks += run_console_block(game, body);
        else {
            fence[-1] = '\0'; // The line before names the file, in back quotes.
            char *name = fence - 2;
            while (*name != '`') name--;
            char *path = text_format("mods/%s", name + 1);
            bool adds = text_starts_with(name - strlen(ADDING), ADDING);
            Text file = adds ? game_file(game, path) : (Text){0};
            text_print(&file, "%s\n", body);
            test_write(game->folder, path, file.items);
            array_deinit(&file);
            files++;
            free(path);
        }
    }
    assert_true(files >= 20 && checks >= 13);
    game_quit(game);
    check_it_in_the_wilds(game);
    assert_int_equal(game_run(game, "--check"), 0);
    array_deinit(&page);
    game_destroy(game);
}

TEST(a_new_mod_works_and_is_never_written_over_another) {
    Game *game = game_create();
    assert_int_equal(game_run(game, "--new-mod bell"), 0);
    assert_int_equal(game_run(game, "--check"), 0);
    assert_int_equal(game_run(game, "--new-mod bell"), 1);
    assert_int_equal(game_run(game, "--new-mod base"), 1);
    assert_int_equal(game_run(game, "--new-mod ../bell"), 2);
    game_start(game, FLAT);
    game_ask(game, "set 0,1,-2 bell.block.chime\nplayer.use\nplayer.use");
    game_quit(game);
    check_contains(text_string(&game->warned), "Ding! That makes 2.");
    game_destroy(game);
}

TEST(the_reference_page_is_what_the_api_tables_say_and_the_schemas_fit_the_mods) {
    Game *game = game_create();
    assert_int_equal(game_run(game, "--editor-files @/tools"), 0);
    Text made = game_file(game, "tools/.ninefold/reference.md"), kept = read_or_fail("docs/lua_reference.md");
    check(text_equal(made.items, kept.items), "docs/lua_reference.md is out of date: run make docs");
    char *command = text_format(
        "/usr/bin/python3 tests/game/schemas.py %s/tools && luac5.4 -p %s/tools/.ninefold/game.lua",
        game->folder, game->folder);
    assert_int_equal(system(command), 0); // NOLINT(cert-env33-c)
    free(command);
    array_deinit(&made);
    array_deinit(&kept);
    game_destroy(game);
}

TEST(the_examples_are_off_until_a_save_switches_them_on) {
    Game *game = game_create();
    game_start(game, FLAT);
    assert_int_equal(json_count(field(game_ask(game, "list mods"), "ids")), 1);
    game_refuses(game, "mod example_lantern on", "did you mean \"example_lanterns\"");
    game_ask(game,
             "mod example_lanterns on\nmod example_sketches on\nset 0,0,3 pumpkin\nset 9,0,3 blue_lantern");
    assert_int_equal(number(game_ask(game, "get 0,0,3"), "light.0"), 12);
    assert_true(has_id(game_ask(game, "list textures"), "example_sketches.texture.heart"));
    assert_int_equal(game_wait(game), 1);
    game_start(game, FLAT);
    assert_string_equal(game_block(game, "9,0,3"), "example_lanterns.block.sea_lantern[glow=bright]");
    game_quit(game);
    game_start(game, FLAT "--save other");
    assert_false(has_id(game_ask(game, "list mods"), "example_lanterns"));
    game_destroy(game);
}

TEST(the_waystones_bring_a_player_home) {
    Game *game = game_create();
    game_start(game, FLAT);
    game_ask(game, "mod example_waystones on\ngive waystone\ngive shard\nlook 0 -40\nplayer.use\nplayer.use");
    double z = number(game_ask(game, "home"), "home.z");
    game_ask(game, "hotbar.select.2\nplayer.use\ntp 5000,0,0\nexample_waystones.action.recall\nwait 0.1");
    check_near(game_place(game, "player").z, z + 0.5, 0);
    game_ask(game, "tp 5000,0,0\nexample_waystones.action.recall\nwait 0.1");
    check_near(game_place(game, "player").x, 5000, 0);
    game_ask(game, "player.use\nwait 0.1");
    check_near(game_place(game, "player").x, 0.5, 0);
    assert_int_equal(game_carried(game, "example_waystones.item.shard"), 0);
    game_ask(game, "wait 10\ntp 5000,0,0\nexample_waystones.action.recall\nwait 0.1");
    check_near(game_place(game, "player").x, 0.5, 0);
    game_quit(game);
    check_contains(text_string(&game->warned), "Waystone 1 is now home.");
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tutorial_works_as_written_in_one_running_game),
        cmocka_unit_test(a_new_mod_works_and_is_never_written_over_another),
        cmocka_unit_test(the_reference_page_is_what_the_api_tables_say_and_the_schemas_fit_the_mods),
        cmocka_unit_test(the_examples_are_off_until_a_save_switches_them_on),
        cmocka_unit_test(the_waystones_bring_a_player_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
