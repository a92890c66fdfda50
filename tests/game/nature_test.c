// Water, lava, sand, grass, trees and weather, in a game whose time the script sets.
#include <signal.h>

#include "sim/nature/weather.h"
#include "support/game.h"

static Game *start(const char *options) {
    Game *game = game_create();
    game_start(game, options);
    return game;
}

static void restart(Game *game) {
    game_quit(game);
    game_start(game, FLAT);
}

// Of every state whose id starts so.
static int count(Game *game, const char *corners, const char *name) {
    int total = 0;
    JSON_EACH(entry, field(game_ask(game, "count %s", corners), "counts")) {
        if (text_starts_with(json_key(entry) + strlen("base.block."), name)) total += (int)json_number(entry);
    }
    return total;
}

#define check_block(game, path, id) assert_string_equal(game_block(game, path), "base.block." id)
#define check_at_rest(game) assert_int_equal(game_stat(game, "updates_pending"), 0)

TEST(water_spreads_seven_blocks_settles_and_dries_up) {
    Game *game = start(FLAT);
    game_ask(game, "set 23,0,0 poppy\nset 20,0,0 water\nwait 0.6");
    assert_int_equal(count(game, "10,0,-10 30,0,10", "water"), 1 + 4 + 8);
    game_ask(game, "wait 2");
    check_block(game, "20,0,0", "water");
    check_block(game, "22,0,3", "water[level=3]");
    assert_int_equal(count(game, "10,0,-10 30,0,10", "water"), 1 + 4 * (1 + 2 + 3 + 4 + 5 + 6 + 7));
    assert_int_equal(game_lying(game, "base.item.poppy"), 1);
    game_ask(game, "set 20,0,0 air\nwait 4");
    assert_int_equal(count(game, "10,0,-10 30,0,10", "water"), 0);
    game_destroy(game);
}

TEST(two_sources_make_a_third_and_wet_blocks_feed_and_take_water) {
    Game *game = start(FLAT);
    game_ask(game, "fill 9,-1,0 13,-1,0 air\nset 10,-1,0 fence\nset 9,-1,0 water\nset 11,-1,0 water\n"
                   "set 13,-1,0 water\nset 20,0,0 plank_stairs[facing=east,wet=true]\nwait 0.3");
    check_block(game, "12,-1,0", "water");
    check_contains(game_block(game, "10,-1,0"), "wet=true");
    check_block(game, "19,0,0", "water[level=7]");
    check_block(game, "21,0,0", "air");
    game_destroy(game);
}

TEST(lava_and_water_make_obsidian_cobblestone_and_stone) {
    Game *game = start(FLAT);
    game_ask(game, "set 10,0,0 lava\nset 11,0,0 water\nset 30,0,0 lava\nfill 50,-1,0 50,-1,0 water\n"
                   "set 50,1,0 lava\nwait 5");
    check_block(game, "10,0,0", "obsidian");
    check_block(game, "50,-1,0", "stone");
    check_block(game, "33,0,0", "lava[level=2]");
    check_block(game, "34,0,0", "air");
    game_ask(game, "set 36,0,0 water\nwait 2");
    check_block(game, "33,0,0", "cobblestone");
    game_destroy(game);
}

TEST(a_current_carries_players_and_items_downstream) {
    Game *game = start(FLAT);
    game_ask(game, "set -2,0,0 water\nwait 2.5\ntp 0.5,0,0.5\nwait 1.5");
    Place player = game_place(game, "player");
    check(player.x > 2 && fabs(player.z - 0.5) < 0.01, "the player is at %g, %g", player.x, player.z);
    game_ask(game, "give log\ntp -1.5,0,2.5\nlook 0 -90\nplayer.drop\ntp 20,0,0\nwait 3");
    char *cork = mem_copy_text(string(game_ask(game, "near -1.5,0,5 9"), "entities.0.ref"));
    check(game_place(game, cork).z > 4, "the item stayed");
    free(cork);
    game_destroy(game);
}

// A waterfall down terraces across the corner of four cells, and what is left of it in the end.
static char *pour(const char *options, const char *meanwhile, bool quits) {
    Game *game = start(options);
    for (int i = 0; i < 4; i++)
        game_ask(game, "fill %d,%d,%d %d,%d,%d stone", 54 + 2 * i, i, 54 + 2 * i, 70 - 2 * i, i, 70 - 2 * i);
    game_ask(game, "set 62,6,62 water\nset 62,6,64 water\nwait 1\n%s", meanwhile);
    if (quits) restart(game);
    game_ask(game, "tp 0,0,0\nwait 10\ncount 40,0,40 90,8,90");
    char *result = mem_copy_text(game_last_line(game));
    game_destroy(game);
    return result;
}

TEST(water_over_a_border_ends_the_same_whoever_stays_and_at_any_worker_count) {
    char *stayed = pour(FLAT "--set world.workers=1", "wait 1", false);
    char *left = pour(FLAT "--set world.workers=4", "tp 5000,0,0\nwait 1", false);
    char *quit = pour(FLAT, "tp 5000,0,0", true);
    check_contains(stayed, "water[level=1]");
    assert_string_equal(left, stayed);
    assert_string_equal(quit, stayed);
    free(stayed), free(left), free(quit);
}

TEST(water_that_no_one_is_near_runs_its_course_and_lets_the_land_go) {
    Game *game = start(FLAT);
    int64_t columns = game_stat(game, "columns");
    game_ask(game, "set 100000000063,0,0 water\nwait 3");
    assert_int_equal(game_stat(game, "columns"), columns);
    assert_int_equal(count(game, "100000000050,0,-9 100000000080,0,9", "water"), 113);
    game_destroy(game);
}

TEST(a_flood_is_slowed_to_what_one_tick_can_afford) {
    Game *game = start(FLAT);
    game_ask(game, "fill -40,40,-40 40,40,40 water\nwait 0.25");
    assert_in_range(count(game, "-50,0,-50 50,50,50", "water[level"), 100, 200);
    game_ask(game, "wait 0.25");
    assert_in_range(count(game, "-50,0,-50 50,50,50", "water[level"), 1000, 2000);
    game_destroy(game);
}

TEST(sand_falls_in_sight_and_a_crash_in_mid_air_neither_loses_nor_doubles_it) {
    Game *game = start(FLAT);
    game_ask(game, "fill 5,20,5 9,24,9 sand\nfill 5,0,5 6,0,6 tall_grass\nset 900,30,0 gravel\nwait 0.8");
    assert_int_equal(count(game, "5,0,5 9,30,9", "sand"), 0);
    assert_int_equal(game_stat(game, "puppets"), 1 + 125);
    check_block(game, "900,0,0", "gravel");
    game_ask(game, "wait 0.65\nsave");
    assert_in_range(count(game, "5,0,5 9,30,9", "sand"), 25, 100);
    game_signal(game, SIGKILL);
    game_start(game, FLAT);
    game_ask(game, "wait 3");
    assert_int_equal(count(game, "5,0,5 9,4,9", "sand"), 125);
    assert_int_equal(count(game, "0,5,0 15,30,15", "sand"), 0);
    assert_int_equal(game_stat(game, "entities_resident"), 1);
    game_destroy(game);
}

TEST(grass_spreads_dies_under_cover_and_catches_up_after_an_absence) {
    Game *game = start(FLAT);
    game_ask(game, "fill 5,-1,5 13,-1,13 dirt\nset 20,0,0 stone\nset 22,0,0 glass\nwait 61");
    check_block(game, "5,-1,9", "grass");
    check_block(game, "9,-1,9", "dirt");
    check_block(game, "20,-1,0", "dirt");
    check_block(game, "22,-1,0", "grass");
    game_ask(game, "tp 5000,0,0\nwait 240\ntp 0,0,0\nwait 0.5");
    assert_int_equal(count(game, "5,-1,5 13,-1,13", "dirt"), 0);
    check_at_rest(game);
    game_destroy(game);
}

TEST(a_sapling_grows_and_the_leaves_of_a_felled_tree_decay_unless_a_player_placed_them) {
    static const char TREE[] = "0,0,-10 20,30,10";
    Game *game = start(FLAT);
    game_ask(game, "set 10,0,0 sapling\nset 40,0,0 sapling\nset 40,2,0 stone\nwait 60");
    restart(game);
    game_ask(game, "wait 215");
    check_block(game, "10,1,0", "log[axis=y]");
    check_block(game, "40,0,0", "sapling");
    int leaves = count(game, TREE, "leaves");
    assert_true(leaves > 30);
    game_ask(game, "set 10,0,0 air\nset 11,1,0 leaves[placed=true]\nwait 17");
    assert_int_equal(count(game, TREE, "leaves"), leaves + 1);
    game_ask(game, "fill 8,2,-2 12,14,2 air\nset 10,1,0 air");
    assert_true(count(game, TREE, "log") == 0 && count(game, TREE, "leaves") > 20);
    game_ask(game, "wait 50");
    assert_int_equal(count(game, TREE, "leaves"), 1);
    assert_in_range(game_lying(game, "base.item.sapling"), 1, leaves / 4);
    game_destroy(game);
}

TEST(what_is_set_stays_as_asked_joins_its_neighbours_and_breaks_with_its_support) {
    Game *game = start(FLAT);
    game_ask(game, "set 5,9,5 torch[facing=west]\nset 5,9,9 door[half=upper]\nset 9,9,9 leaves\n"
                   "set 9,9,5 fence[north=true]\nfill 6,0,0 8,20,20 air\nwait 30");
    check_block(game, "5,9,5", "torch[facing=west]");
    check_contains(game_block(game, "5,9,9"), "half=upper");
    check_block(game, "9,9,9", "leaves");
    game_ask(game, "fill 10,9,5 99,9,5 fence\nfill 6,0,0 6,20,20 stone\nfill 6,0,0 6,20,20 air");
    check_block(game, "9,9,5", "fence[north=true,east=true]");
    check_block(game, "50,9,5", "fence[east=true,west=true]");
    check_block(game, "5,9,5", "air");
    assert_int_equal(game_stat(game, "entities_resident"), 1);
    game_destroy(game);
}

TEST(a_player_builds_a_door_walks_through_it_and_gets_one_back) {
    Game *game = start(FLAT "--mode survival");
    game_ask(game, "give door\nlook 0 -45\nplayer.use\nlook 0 0\npress player.move.forward\nwait 1");
    assert_true(game_place(game, "player").z > -1);
    game_ask(game, "release player.move.forward\nplayer.use\nwait 0.5");
    check_contains(game_block(game, "0,0,-2"), "open=true");
    game_ask(game, "player.use");
    check_contains(game_block(game, "0,1,-2"), "open=true"); // The crosshair now passes through.
    game_ask(game, "set 0,0,-2 door\nset 0,1,-2 door[half=upper]\npress player.attack\nwait 2.5");
    check_block(game, "0,0,-2", "air");
    assert_int_equal(game_carried(game, "base.item.door") + game_lying(game, "base.item.door"), 1);
    game_destroy(game);
}

static char *ripen(int workers) {
    Game *game = game_create();
    test_write(game->folder, "mods/m/mod.json", "{\"id\": \"m\"}");
    test_write(
        game->folder, "mods/m/init.lua",
        "game.on('random_tick', 'base.block.clay', function(e) game.set(e.at, 'base.block.bricks') end)");
    game_start(game, workers == 1 ? FLAT "--set world.workers=1" : FLAT "--set world.workers=4");
    game_ask(game, "fill 5,5,5 24,5,24 clay\nfill 150,5,5 169,5,24 clay\nwait 40");
    assert_in_range(count(game, "5,5,5 24,5,24", "bricks"), 160, 240); // 1 - e^(-40/60) of them.
    assert_int_equal(count(game, "150,5,5 169,5,24", "bricks"), 0);
    game_ask(game, "count 5,5,5 14,5,19");
    char *result = mem_copy_text(game_last_line(game));
    game_destroy(game);
    return result;
}

TEST(a_script_hears_the_same_random_ticks_every_time_and_only_near_players) {
    char *first = ripen(1), *second = ripen(4);
    assert_string_equal(first, second);
    free(first), free(second);
}

TEST(it_rains_a_fifth_of_the_time_and_never_in_the_first_ten_minutes) {
    int wet = 0;
    for (int i = 0; i < 100; i++) {
        char *seed = text_format("%d", i);
        for (int minute = 0; minute < 110; minute++) {
            bool rains = weather_is_wet(seed, minute * 60 * TICKS_PER_SECOND);
            assert_false(rains && minute < 10);
            wet += rains;
        }
        free(seed);
    }
    assert_in_range(wet, 1500, 2200);
}

TEST(untouched_land_is_at_rest) {
    Game *game = start("--headless --seed 1");
    game_ask(game, "wait loaded\ncount ~-64,~-40,~-64 ~64,~40,~64");
    char *before = mem_copy_text(game_last_line(game));
    game_ask(game, "wait 30\ncount ~-64,~-40,~-64 ~64,~40,~64");
    assert_string_equal(game_last_line(game), before);
    check_at_rest(game);
    free(before);
    game_destroy(game);
}

TEST(weather_is_set_at_once_is_saved_is_held_with_time_and_clears_slowly) {
    Game *game = start(FLAT);
    assert_string_equal(string(game_ask(game, "weather"), "weather"), "clear");
    game_ask(game, "weather rain");
    restart(game);
    check_near(number(game_ask(game, "wait 615\ntime stop\nwait 30\nweather"), "rain"), 0.5, 0.01);
    check_near(number(game_ask(game, "time start\nwait 16\nweather"), "rain"), 0, 0);
    game_refuses(game, "weather hail", "expected clear or rain");
    assert_int_equal(game_wait(game), 1);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_spreads_seven_blocks_settles_and_dries_up),
        cmocka_unit_test(two_sources_make_a_third_and_wet_blocks_feed_and_take_water),
        cmocka_unit_test(lava_and_water_make_obsidian_cobblestone_and_stone),
        cmocka_unit_test(a_current_carries_players_and_items_downstream),
        cmocka_unit_test(water_over_a_border_ends_the_same_whoever_stays_and_at_any_worker_count),
        cmocka_unit_test(water_that_no_one_is_near_runs_its_course_and_lets_the_land_go),
        cmocka_unit_test(a_flood_is_slowed_to_what_one_tick_can_afford),
        cmocka_unit_test(sand_falls_in_sight_and_a_crash_in_mid_air_neither_loses_nor_doubles_it),
        cmocka_unit_test(grass_spreads_dies_under_cover_and_catches_up_after_an_absence),
        cmocka_unit_test(a_sapling_grows_and_the_leaves_of_a_felled_tree_decay_unless_a_player_placed_them),
        cmocka_unit_test(what_is_set_stays_as_asked_joins_its_neighbours_and_breaks_with_its_support),
        cmocka_unit_test(a_player_builds_a_door_walks_through_it_and_gets_one_back),
        cmocka_unit_test(a_script_hears_the_same_random_ticks_every_time_and_only_near_players),
        cmocka_unit_test(it_rains_a_fifth_of_the_time_and_never_in_the_first_ten_minutes),
        cmocka_unit_test(untouched_land_is_at_rest),
        cmocka_unit_test(weather_is_set_at_once_is_saved_is_held_with_time_and_clears_slowly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
