// What a player's map records, through the real game.
#include "support/scripted.h"

#define FAR "100000000000"

static bool is_explored(Game *game, const char *place) {
    return json_bool(field(game_ask(game, "map %s", place), "explored"));
}
static int area(Game *game) { return (int)number(game_ask(game, "map"), "area"); }

TEST(the_land_near_the_player_is_recorded_as_it_is_built_on_and_outlasts_the_run) {
    Game *game = game_create();
    game_start(game, FLAT);
    game_ask(game, "wait 2");
    int first = area(game);
    check_near(first, 3.1416 * 120 * 120, 2000);
    assert_true(is_explored(game, "100,0,0") && !is_explored(game, "110,0,110") &&
                !is_explored(game, "140,0,0"));
    Json grass = game_ask(game, "map 9,0,-9");
    assert_true(number(grass, "height") == 0 && number(grass, "color.1") > number(grass, "color.0"));

    game_ask(game,
             "set 9,5,-9 sand\nset 20,0,20 torch\nfill -70,-4,30 -60,-1,40 water\nset 9,7,-9 planks\nwait 2");
    Json planks = game_ask(game, "map 9,0,-9");
    assert_true(number(planks, "height") == 8 && number(planks, "color.0") > number(planks, "color.1"));
    check_near(number(game_ask(game, "map 20,0,20"), "height"), 0, 0);
    check_near(number(game_ask(game, "map -65,0,35"), "depth"), 4, 0);
    assert_int_equal(area(game), first);

    game_ask(game, "tp " FAR ",0,-" FAR "\nset ~3,2,~3 stone\nwait 2\nsave");
    check_near(number(game_ask(game, "map ~3,0,~3"), "height"), 3, 0);
    check_near(number(game_ask(game, "map 9,0,-9"), "height"), 8, 0);
    game_ask(game, "create " SECOND "\ntp " SECOND "/500,0,0\nwait 2");
    assert_true(is_explored(game, "500,0,0") && !is_explored(game, "0,0,0") && area(game) == first);
    game_quit(game);

    game_start(game, FLAT);
    game_ask(game, "tp " SURFACE "/0,0,0");
    assert_int_equal(area(game), 2 * first);
    check_near(number(game_ask(game, "map 100000000003,0,-99999999997"), "height"), 3, 0);
    game_quit(game);
    game_destroy(game);
}

static size_t count_marks(Game *game) { return json_count(field(game_ask(game, "map"), "marks")); }

TEST(a_mods_marks_are_moved_removed_limited_and_kept) {
    Game *game = scripted_start(
        "", SNIPPETS("game.mark('player', 'a.timer.b', {1, 2, 3}) game.mark('player', 'gone', {0, 0, 0})"
                     " game.mark('player', 'a.timer.b', {1e11, 5, -7}, {label = {'m.home', 2}, icon = "
                     "'base.item.torch'})"
                     " game.unmark('player', 'gone') game.unmark('player', 'never')",
                     "for i = 1, 100 do game.mark('player', 'n' .. i, {i, 0, 0}) end",
                     "game.mark('player', 'x', {0, 0, 0}, {icon = 'base.item.torhc'})",
                     "game.mark('player', ('x'):rep(101), {0, 0, 0})",
                     "game.mark(game.spawn('base.entity.chest', {4, 0, 4}), 'x', {0, 0, 0})"));
    game_ask(game, "try 1\nreload\nwait 0.1");
    game_quit(game);
    game_start(game, FLAT);
    game_ask(game, "wait 0.1");
    assert_int_equal(count_marks(game), 1);
    Json mark = field(game_ask(game, "map"), "marks.0");
    assert_string_equal(string(mark, "path"), SURFACE "/" FAR ",5,-7");
    assert_string_equal(string(mark, "label"), "m.home\x1f"
                                               "2");
    assert_string_equal(string(mark, "icon"), "base.item.torch");
    game_ask(game, "try 2");
    assert_int_equal(count_marks(game), 100);
    assert_string_equal(string(game_ask(game, "map"), "marks.0.name"), "n1");
    game_refuses(game, "try 3", "did you mean");
    game_refuses(game, "try 4", "from 1 to 100 bytes");
    game_refuses(game, "try 5", "is no player");
    assert_int_equal(game_wait(game), 1);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_land_near_the_player_is_recorded_as_it_is_built_on_and_outlasts_the_run),
        cmocka_unit_test(a_mods_marks_are_moved_removed_limited_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
