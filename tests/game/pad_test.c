// A made-up gamepad plays the real game, by the default bindings.
#include "support/game.h"

static double walked(Game *game, const char *lines) {
    game_ask(game, "tp 0.5,0,0.5\nlook 0 0\n%s\nwait 1\ninput unplug\nwait 0.5", lines);
    return 0.5 - game_place(game, "player").z;
}

TEST(the_sticks_walk_as_fast_as_they_lean_and_look) {
    Game *game = game_create();
    game_start(game, FLAT);
    double full = walked(game, "input stick left 0 -1");
    check_near(full, walked(game, "input press key.w\nwait 1\ninput unfocus"), 0.01);
    check_near(walked(game, "input stick left 0 -0.6"), full / 2, 0.05);
    check_near(walked(game, "input stick left 0.1 -0.1"), 0, 0);
    assert_true(walked(game, "input stick left 0 -1\ninput tap pad.left_stick") > full * 1.2);
    assert_true(walked(game, "input stick left 0 -1\ninput press pad.b") < full / 2);
    assert_true(
        walked(game, "setting input.toggle_sneak true\ninput tap key.left_shift\ninput stick left 0 -1") <
        full / 2);
    check_near(walked(game, "input tap key.left_shift\ninput stick left 0 -1"), full, 0.01);
    game_ask(game, "input stick right 0.6 -0.6\nwait 0.25\ninput stick right 0 0\nwait 0.1");
    Json player = game_ask(game, "get player");
    check_near(number(player, "components.player.yaw"), 22, 5);
    check_near(number(player, "components.player.pitch"), 15, 5);
    game_quit(game);
    game_destroy(game);
}

TEST(the_triggers_build_and_dig_and_the_bumpers_choose) {
    Game *game = game_create();
    game_start(game, FLAT "--mode survival");
    game_ask(game, "give stone\ngive sand\nlook 90 -48\ninput tap pad.right_bumper\ninput tap "
                   "pad.left_trigger\nwait 0.1");
    assert_string_equal(game_block(game, "1,0,0"), "base.block.sand");
    game_ask(game, "input press pad.right_trigger\nwait 0.1\ninput unplug\nwait 3");
    assert_string_equal(game_block(game, "1,0,0"), "base.block.sand");
    game_ask(game, "input press pad.right_trigger\nwait 3\ninput press pad.a\nwait 0.2");
    assert_string_equal(game_block(game, "1,0,0"), "base.block.air");
    assert_true(game_place(game, "player").y > 0.5);
    game_refuses(game, "input stick left 0 2", "from -1 to 1");
    game_refuses(game, "input tap pad.aa", "did you mean");
    game_refuses(game, "input stick left", "usage: input stick");
    assert_int_equal(game_wait(game), 1);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sticks_walk_as_fast_as_they_lean_and_look),
        cmocka_unit_test(the_triggers_build_and_dig_and_the_bumpers_choose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
