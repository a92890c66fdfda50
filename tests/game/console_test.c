// The console's commands and the fields of their replies.
#include "support/game.h"

static Game *start(const char *options) {
    Game *game = game_create();
    game_start(game, options);
    return game;
}

TEST(blocks_are_read_set_filled_and_counted) {
    Game *game = start(FLAT);
    Json reply = game_ask(game, "get 3,0,-4");
    assert_string_equal(string(reply, "path"), SURFACE "/3,0,-4");
    assert_string_equal(string(reply, "id"), "base.block.air");
    check_near(number(reply, "sky"), 15, 0);
    check_contains(game_last_line(game), "\"light\":[0,0,0]");
    assert_string_equal(game_block(game, "~,~-1,~3"), "base.block.grass");
    assert_string_equal(game_block(game, SURFACE "/0,-2,0"), "base.block.dirt");
    assert_string_equal(game_block(game, "0,255,0"), "base.block.air");
    check_near(number(game_ask(game, "set 5,0,5 base.block.log"), "changed"), 1, 0);
    assert_string_equal(game_block(game, "5,0,5"), "base.block.log[axis=y]");
    check_near(number(game_ask(game, "set 5,0,5 base.block.log[axis=y]"), "changed"), 0, 0);
    check(number(game_ask(game, "set 9,0,9 base.block.torch\nget 9,1,9"), "light.0") > 8, "a torch is dark");

    check_near(number(game_ask(game, "fill 70,4,9 61,0,0 base.block.stone"), "changed"), 500, 0);
    check_near(number(game_ask(game, "get 65,2,5"), "sky"), 0, 0);
    Json counts = field(game_ask(game, "count 61,-1,0 70,5,9"), "counts");
    assert_int_equal(json_count(counts), 3);
    check_near(json_number(json_get(counts, "base.block.stone")), 500, 0);
    check_near(json_number(json_get(counts, "base.block.grass")), 100, 0);
    check_near(json_number(json_get(counts, "base.block.air")), 100, 0);

    reply =
        game_ask(game, "set -100000000001,7,99999999999 base.block.sand\nget -100000000001,7,99999999999");
    assert_string_equal(string(reply, "path"), SURFACE "/-100000000001,7,99999999999");
    assert_string_equal(string(reply, "id"), "base.block.sand");
    assert_string_equal(game_block(game, "-100000000000,7,99999999999"), "base.block.air");
    game_destroy(game);
}

TEST(entities_are_spawned_described_and_found) {
    Game *game = game_create();
    test_write(game->folder, "mods/yard/mod.json", "{\"id\": \"yard\"}");
    test_write(game->folder, "mods/yard/entities/crate.json", "{\"components\": {\"puppet_spawner\": {}}}");
    game_start(game, FLAT "--name Ada");
    Json reply = game_ask(game, "give base.item.dirt 70\nas Ada give base.item.dirt\nget player");
    assert_string_equal(string(reply, "base"), "base.entity.player");
    assert_string_equal(string(reply, "path") + strlen(SURFACE "/"), string(reply, "ref"));
    assert_true(json_bool(field(reply, "puppet")));
    check_contains(game_last_line(game), "\"position\":[0.5,0,0.5]");
    check_contains(game_last_line(game), "\"health\":{\"current\":20,\"max\":20}");
    assert_int_equal(game_carried(game, "base.item.dirt"), 71);

    assert_string_equal(string(game_ask(game, "spawn yard.entity.crate 0.5,0,-2.5 box"), "ref"), "box");
    char *made = mem_copy_text(string(game_ask(game, "spawn yard.entity.crate 8,0,0"), "ref"));
    reply = game_ask(game, "near 9,0,0 9");
    assert_int_equal(json_count(field(reply, "entities")), 3);
    assert_string_equal(string(reply, "entities.0.ref"), made);
    assert_string_equal(string(reply, "entities.0.base"), "yard.entity.crate");
    assert_int_equal(json_count(field(game_ask(game, "near 9,0,0 2"), "entities")), 1);
    assert_string_equal(string(game_ask(game, "get " SURFACE "/box"), "path"), SURFACE "/box");
    free(made);

    assert_string_equal(string(game_ask(game, "look 0 -20\npick"), "path"), SURFACE "/box");
    assert_string_equal(string(game_ask(game, "set 0,1,-1 base.block.glass\npick"), "path"),
                        SURFACE "/0,1,-1");
    assert_int_equal(json_type(field(game_ask(game, "look 90 10\npick"), "path")), JSON_NULL);
    game_ask(game, "tp box");
    check_near(game_place(game, "player").z, -2.5, 0);
    game_refuses(game, "spawn yard.entity.crate 1,0,1 box", "already");
    assert_int_equal(game_wait(game), 1);
    game_destroy(game);
}

TEST(the_game_tells_its_lists_counters_time_and_help) {
    Game *game = start(FLAT "--name Ada");
    static const char *const LISTED[][2] = {
        {"mods", "base"},
        {"actions", "player.move.forward"},
        {"actions", "hotbar.select.9"},
        {"blocks", "base.block.water"},
        {"items", "base.item.torch"},
        {"entities", "base.entity.item"},
        {"dimensions", "base.dimension.overworld"},
        {"worlds", SURFACE},
        {"players", "Ada"},
    };
    for (size_t i = 0; i < COUNT_OF(LISTED); i++)
        check(has_id(game_ask(game, "list %s", LISTED[i][0]), LISTED[i][1]), "%s", game_last_line(game));

    game_ask(game, "wait loaded\nstats");
    check_contains(game_last_line(game),
                   "\"cell\":[0,0],\"offset\":[0.5,0.5],\"cells_loaded\":9,\"cell_loads\":9");
    check_contains(game_last_line(game), "\"wraps\":0,\"entities_resident\":1,\"puppets\":1,\"ticks\":0");
    assert_int_equal(game_stat(game, "resource_bytes"), 0);

    assert_string_equal(string(game_ask(game, "time 18:30\ntime stop\nwait 5\ntime"), "time"), "18:30");
    assert_string_equal(string(game_ask(game, "time start\nwait 5\ntime"), "time"), "18:36");
    assert_int_equal(game_stat(game, "ticks"), 10 * TICKS_PER_SECOND);

    check_contains(string(game_ask(game, "help"), "help"), "fill");
    check_contains(string(game_ask(game, "help fill"), "help"), "fill PATH PATH");
    assert_string_equal(string(game_ask(game, "setting video.fov 90\nsetting video.fov"), "value"), "90");
    assert_string_equal(string(game_ask(game, "bind pad.a player.jump\nbind pad.a"), "target"),
                        "player.jump");
    game_ask(game, "save\nquit");
    game_send(game, "help");
    game_quit(game);
    assert_string_equal(game_last_line(game), "{\"ok\":true}\n");
    game_destroy(game);
}

TEST(a_wrong_command_says_what_was_expected_and_the_script_goes_on) {
    static const char *const WRONG[][2] = {
        {"fil 0,0,0 1,1,1 base.block.stone", "did you mean \"fill\""},
        {"get", "expected: get PATH"},
        {"get 1,2", "expected a place as X,Y,Z"},
        {"get nobody", "no entity \"nobody\""},
        {"get /base.dimension.overworld/surfce/0,0,0", "did you mean"},
        {"get 1e30,0,0", "too far"},
        {"get \"0,0,0", "closing double quote"},
        {"set 0,0,0 base.block.ston", "did you mean \"base.block.stone\""},
        {"set 0,0,0 base.block.log[axis=w]", "axis"},
        {"set 0,5000,0 base.block.stone", "expected y from"},
        {"fill 0,0,0 100000000000,0,100000000000 base.block.stone", "limit"},
        {"fill 0,-128,0 1000,255,1000 base.block.stone", "limit"},
        {"count -100000000000,0,0 100000000000,0,0", "limit"},
        {"tp 0,-5000,0", "expected y"},
        {"look north 0", "expected: look YAW PITCH"},
        {"look 0 91", "-90 to 90"},
        {"look nan 0", "expected"},
        {"pick it", "expected nothing"},
        {"press player.jmup", "did you mean \"player.jump\""},
        {"player.jump twice", "expected nothing"},
        {"bind key.ww player.jump", "did you mean"},
        {"bind key.w \"fill 0,0,0\"", "expected: fill"},
        {"wait -1", "expected \"loaded\", or seconds"},
        {"time 25:00", "expected HH:MM"},
        {"give base.item.dirt 0", "expected a count"},
        {"give base.item.dirt 100000", "room for only"},
        {"give base.block.dirt", "base.item.dirt"},
        {"spawn base.entity.player 0,0,0", "cannot be spawned"},
        {"near player far", "expected a radius"},
        {"create second", "expected /DIMENSION/WORLD"},
        {"create " SURFACE, "already exists"},
        {"create /base.dimension.overworld/Two.Words", "Two.Words"},
        {"list things", "expected one of"},
        {"mode hard", "expected survival or creative"},
        {"setting video.fov wide", "takes a number"},
        {"screenshot a.png", "needs a window"},
        {"as Nobody stats", "\"Nobody\" is not here"},
        {"as Player", "expected: as NAME COMMAND"},
        {"help flil", "did you mean"},
    };
    Game *game = start(FLAT);
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) game_refuses(game, WRONG[i][0], WRONG[i][1]);
    char *endless = text_format("get %050000d", 0);
    game_refuses(game, endless, "expected a line of at most");
    free(endless);
    assert_string_equal(game_block(game, "0,0,0"), "base.block.air");
    assert_int_equal(game_wait(game), 1);
    game_destroy(game);
}

TEST(a_second_world_is_a_place_of_its_own) {
    Game *game = start(FLAT);
    assert_true(has_id(game_ask(game, "create " SECOND "\nlist worlds"), SECOND));
    game_ask(game, "set " SECOND "/2,0,0 base.block.stone\ngive base.item.sand 2\nplayer.drop\nwait 1");
    assert_string_equal(game_block(game, "2,0,0"), "base.block.air");
    game_refuses(game, "count 0,0,0 " SECOND "/1,1,1", "one world");
    game_ask(game, "tp " SECOND "/0.5,0,0.5\nlook 90 -30\nwait 0.5");
    assert_string_equal(string(game_ask(game, "pick"), "path"), SECOND "/2,0,0");
    assert_int_equal(game_lying(game, "base.item.sand"), 0);
    assert_int_equal(game_stat(game, "cells_loaded"), 9);
    assert_int_equal(game_stat(game, "puppets"), 1);
    assert_int_equal(game_wait(game), 1);

    game_start(game, FLAT);
    check_contains(string(game_ask(game, "get player"), "path"), SECOND);
    assert_string_equal(game_block(game, "2,0,0"), "base.block.stone");
    assert_string_equal(game_block(game, "2,-1,0"), "base.block.grass");
    game_ask(game, "tp " SURFACE "/0,0,9");
    assert_int_equal(game_lying(game, "base.item.sand"), 1);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_are_read_set_filled_and_counted),
        cmocka_unit_test(entities_are_spawned_described_and_found),
        cmocka_unit_test(the_game_tells_its_lists_counters_time_and_help),
        cmocka_unit_test(a_wrong_command_says_what_was_expected_and_the_script_goes_on),
        cmocka_unit_test(a_second_world_is_a_place_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
