// Moving, digging, building and carrying, in a game whose time the script sets.
#include "support/game.h"

#define STONE "base.item.stone"

static Game *start(const char *options) {
    Game *game = game_create();
    game_start(game, options);
    return game;
}

// In blocks a second, once up to speed.
static double speed_north(Game *game) {
    game_ask(game, "tp 0.5,0,0.5\nlook 0 0\npress player.move.forward\nwait 1");
    double from = game_place(game, "player").z;
    game_ask(game, "wait 1\nrelease player.move.forward");
    return from - game_place(game, "player").z;
}

TEST(the_player_walks_sprints_sneaks_jumps_and_flies) {
    Game *game = start(FLAT);
    check_near(speed_north(game), 4.32, 0.02);
    game_ask(game, "press player.sprint");
    check_near(speed_north(game), 5.6, 0.02);
    game_ask(game, "release player.sprint\npress player.sneak");
    check_near(speed_north(game), 1.3, 0.02);

    game_ask(game, "set 0,4,0 base.block.stone\ntp 0.5,5,0.5\nwait 0.1\npress player.move.right\nwait 3");
    Place edge = game_place(game, "player");
    check(edge.y == 5 && edge.x > 1, "sneaking ended at x %g, y %g", edge.x, edge.y);
    game_ask(game, "release player.sneak\nwait 0.5\nrelease player.move.right\nwait 1");
    check_near(game_place(game, "player").y, 0, 0);

    game_ask(game, "player.jump\nwait 0.3");
    check_near(game_place(game, "player").y, 1.25, 0.03);
    game_ask(game, "wait 1\nplayer.fly\npress player.jump\nwait 1\nrelease player.jump\nwait 1");
    double hovering = game_place(game, "player").y;
    check(hovering > 6, "flew only to %g", hovering);
    game_ask(game, "wait 1");
    check_near(game_place(game, "player").y, hovering, 0);
    game_ask(game, "mode survival\nplayer.fly\nwait 2");
    check_near(game_place(game, "player").y, 0, 0);
    game_destroy(game);
}

TEST(creative_digs_at_once_and_builds_for_free) {
    Game *game = start(FLAT);
    game_ask(game, "give " STONE "\nlook 0 -50\nplayer.use");
    assert_string_equal(game_block(game, "0,0,-1"), "base.block.stone");
    assert_int_equal(game_carried(game, STONE), 1);
    game_ask(game, "player.attack\nplayer.attack");
    assert_string_equal(game_block(game, "0,0,-1"), "base.block.air");
    assert_string_equal(game_block(game, "0,-1,-1"), "base.block.air");
    assert_int_equal(game_stat(game, "entities_resident"), 1);
    game_ask(game, "look 0 -90\nplayer.use");
    assert_string_equal(game_block(game, "0,0,0"), "base.block.air"); // The player stands there.
    game_ask(game, "player.pick_block\nlook 90 -50\nplayer.use");
    assert_string_equal(game_block(game, "1,0,0"), "base.block.grass");
    game_destroy(game);
}

TEST(survival_digs_in_time_and_builds_with_what_it_dug) {
    Game *game = start(FLAT "--mode survival");
    game_ask(game,
             "look 0 -50\nplayer.attack\npress player.attack\nwait 0.4\nrelease player.attack\nwait 0.1\n"
             "press player.attack\nwait 0.4");
    assert_string_equal(game_block(game, "0,-1,-1"), "base.block.grass");
    game_ask(game, "wait 0.25\nrelease player.attack");
    assert_string_equal(game_block(game, "0,-1,-1"), "base.block.air");
    assert_int_equal(game_lying(game, "base.item.dirt"), 1);
    game_ask(game, "tp 0.5,0,0.2\nwait 2\ntp 0.5,0,0.5");
    assert_int_equal(game_carried(game, "base.item.dirt"), 1);
    assert_int_equal(game_lying(game, "base.item.dirt"), 0);
    game_ask(game, "look 90 -50\nplayer.use\nlook 270 -50\nplayer.use");
    assert_string_equal(game_block(game, "1,0,0"), "base.block.dirt");
    assert_string_equal(game_block(game, "-1,0,0"), "base.block.air");
    assert_int_equal(game_carried(game, "base.item.dirt"), 0);
    game_destroy(game);
}

TEST(items_are_neither_made_nor_lost_by_dropping_and_collecting) {
    static const char *const MOVES[] = {"player.drop",     "player.drop_stack", "hotbar.next",
                                        "hotbar.next_row", "wait 0.7",          "wait 2",
                                        "tp 2,0,-2",       "tp -1,0,2",         "save"};
    Game *game = start(FLAT "--mode survival");
    Random random = test_seeded();
    int total = 36 * 64;
    game_ask(game, "give " STONE " %d\nplayer.drop_stack\ngive " STONE " 61", total);
    total += 61;
    game_ask(game, "wait 1\ntp item:1\nwait 2"); // Only three of its 64 fit.
    assert_int_equal(game_lying(game, STONE), 61);
    for (int round = 0; round < 30; round++) {
        for (int i = 0; i < 4; i++)
            game_ask(game, "look %d -30\n%s", (int)(random_unit(&random) * 360),
                     MOVES[random_next(&random) % COUNT_OF(MOVES)]);
        int carried = game_carried(game, STONE);
        assert_int_equal(carried + game_lying(game, STONE), total);
    }
    game_destroy(game);
}

static void check_lies_at(Game *game, Place expected, bool with_puppet) {
    Place found = game_place(game, "item:1");
    assert_memory_equal(&found, &expected, sizeof found);
    assert_int_equal(json_bool(field(json_root(game->reply), "puppet")), with_puppet);
}

TEST(an_item_has_a_puppet_only_while_its_cell_is_loaded_and_lies_where_it_fell) {
    Game *game = start(FLAT);
    game_ask(game, "tp 63,9,0\ngive " STONE "\nlook 90 0\nplayer.drop\ntp 50,0,0\nwait 3");
    Place fell = game_place(game, "item:1");
    check(fell.x > 64 && fell.y == 0, "it fell at x %g, y %g", fell.x, fell.y);
    check_lies_at(game, fell, true);
    game_ask(game, "tp -200,0,0\nwait 1\nsave");
    assert_int_equal(game_stat(game, "entities_resident"), 2);
    assert_int_equal(game_stat(game, "puppets"), 1);
    game_ask(game, "wait 300\nsave");
    assert_int_equal(game_stat(game, "entities_resident"), 1);
    check_lies_at(game, fell, false);
    game_ask(game, "tp 50,0,0\nwait 1");
    check_lies_at(game, fell, true);
    game_quit(game);
    game_start(game, FLAT);
    game_ask(game, "wait 1");
    check_lies_at(game, fell, true);
    game_ask(game, "tp item:1\nwait 0.1");
    assert_int_equal(game_carried(game, STONE), 1);
    game_quit(game);
    game_start(game, FLAT);
    assert_int_equal(game_lying(game, STONE), 0);
    game_destroy(game);
}

TEST(crossing_a_border_wraps_and_pacing_on_it_reloads_nothing) {
    Game *game = start(FLAT);
    game_ask(game, "tp 62,0,0\nlook 90 0\npress player.move.forward\nwait 1");
    Json stats = game_ask(game, "stats");
    check_near(number(stats, "cell.0"), 1, 0);
    check_near(number(stats, "offset.0"), -62, 0.3);
    check_near(number(stats, "wraps"), 1, 0);
    check_near(number(stats, "cell_loads"), 12, 0);
    for (int i = 0; i < 5; i++) game_ask(game, "look 270 0\nwait 1\nlook 90 0\nwait 1");
    assert_int_equal(game_stat(game, "wraps"), 11);
    assert_int_equal(game_stat(game, "cell_loads"), 12);
    game_ask(game, "wait 15");
    assert_int_equal(game_stat(game, "cells_loaded"), 9);
    game_destroy(game);
}

// The offset within the cell and the height, since a double far out holds too few decimals to compare.
static Place wander(Game *game, const char *from) {
    game_ask(game,
             "tp %s\nset ~3,~,~-2 base.block.stone\nlook 57 0\npress player.move.forward\nwait 1.5\n"
             "press player.sneak\nwait 1\nrelease player.sneak\nplayer.jump\nwait 0.2\n"
             "release player.move.forward",
             from);
    double y = game_place(game, "player").y;
    Json stats = game_ask(game, "stats");
    return (Place){number(stats, "offset.0"), y, number(stats, "offset.1")};
}

TEST(the_path_far_away_is_the_path_at_the_origin) {
    Game *game = start(FLAT);
    Place home = wander(game, "60.5,0,0.5"), far = wander(game, "100000000060.5,0,-99999999999.5");
    check(home.x < 0 && home.y > 0, "it should end in the air, past a border");
    assert_memory_equal(&home, &far, sizeof home);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_walks_sprints_sneaks_jumps_and_flies),
        cmocka_unit_test(creative_digs_at_once_and_builds_for_free),
        cmocka_unit_test(survival_digs_in_time_and_builds_with_what_it_dug),
        cmocka_unit_test(items_are_neither_made_nor_lost_by_dropping_and_collecting),
        cmocka_unit_test(an_item_has_a_puppet_only_while_its_cell_is_loaded_and_lies_where_it_fell),
        cmocka_unit_test(crossing_a_border_wraps_and_pacing_on_it_reloads_nothing),
        cmocka_unit_test(the_path_far_away_is_the_path_at_the_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
