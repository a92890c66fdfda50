// Senses, fights and schedules, with bodies and without.
#include "support/arena.h"

static const char LOADING[] =
    "person('deaf', {'red'}, {hearing = 0, sight = 12, cone = 90, dark_sight = 0, attack = {}})\n"
    "person('blind', {'red'}, {sight = 0, hearing = 10, attack = {}})\n"
    "person('slow', {'red'}, {attack = {wind_up = 1, damage = 4, knock_back = 0, effect = "
    "'base.effect.venom'}},\n"
    "  {walker = {speed = 0.25, run = 0.25}})\n"
    "person('archer', {'red'}, {attack = {kind = 'shot', item = 'base.item.arrow', spread = 0, keep = 8}})\n"
    "person('leaper', {'red'}, {attack = {leap = 5}}, {walker = {speed = 0.25, run = 0.25}})\n"
    "person('lier', {'red'}, {attack = {kind = 'ambush', range = 3}})\n"
    "person('hound', {'red'}, {chase = 8, attack = {}})\n"
    "person('meek', {'blue'}, {})\n"
    "person('timid', {'blue'}, {courage = 0.3, attack = {damage = 0}})\n"
    "person('hero', {'blue'}, {}, {damageable = {essential = true, mends = 6}})\n"
    "person('golem', {}, nil, {damageable = {takes = {blow = 0.5, other = 0}, drops = 'base.item.flint'}})\n"
    "game.define('schedule', 'day', {activities = {\n"
    "  {name = 'idle', at = {0, 0, 0}, priority = -1},\n"
    "  {['do'] = 'work', from = '08:00', to = '17:00', at = {12, 0, 0}},\n"
    "  {['do'] = 'eat', from = '12:00', to = '13:00', at = {0, 0, -12}, priority = 1},\n"
    "  {name = 'rest', ['do'] = 'sit', at = {-6, 0, 0}, health_below = 0.5, priority = 2},\n"
    "  {name = 'shelter', at = {0, 0, 6}, ['if'] = {raining = true}, priority = 3},\n"
    "  {['do'] = 'sleep', from = '22:00', to = '06:00', at = {-12, 0, 0}}}})\n"
    "game.define('schedule', 'beat', {activities = {\n"
    "  {['do'] = 'patrol', pause = 1, route = {{0, 0, 0}, {10, 0, 0}, {10, 0, -10}}}}})\n"
    "game.define('schedule', 'far_day', {activities = {\n"
    "  {['do'] = 'work', from = '08:00', to = '17:00', at = {3030, 0, 0}}, {at = {3000, 0, 0}}}})\n"
    "game.define('schedule', 'commute', {activities = {\n"
    "  {['do'] = 'travel', from = '08:00', to = '20:00', at = {5400, 0, 0}}, {at = {5000, 0, 0}}}})\n"
    "for _, name in ipairs{'day', 'beat', 'far_day', 'commute'} do person(name, {}, {schedule = name}) end\n"
    "command('follow', 'WHO [WHOM]', function(e) game.follow(e.args[1], e.args[2]) end)\n"
    "game.on('sight', function(e) if e.by == 'ghost' then return false end end)\n";

static Game *game;

static int set_up(__attribute__((unused)) void **unused) { return !(game = arena_create(LOADING)); }
static int tear_down(__attribute__((unused)) void **unused) { return yard_destroy(game), 0; }

// Whether one at the origin, facing north, goes for a player who stands there.
static bool is_spotted(const char *at) {
    game_ask(game, "clear\ntp %s\nwait 0.1\nput d deaf 0.5,0,0.5\nwait 0.6", at);
    return text_equal(arena_brain(game, "d", "doing"), "fighting");
}

TEST(sight_is_bounded_by_range_cone_walls_light_and_sneaking) {
    arena_begin(game);
    assert_true(is_spotted("0.5,0,-10"));
    assert_false(is_spotted("0.5,0,-13"));
    assert_true(is_spotted("5.5,0,-6"));
    assert_false(is_spotted("7.5,0,-5"));
    assert_false(is_spotted("0.5,0,4"));

    game_ask(game, "fill -2,0,-3 2,2,-3 stone");
    assert_false(is_spotted("0.5,0,-8"));
    game_ask(game, "fill -2,0,-3 2,2,-3 glass");
    assert_true(is_spotted("0.5,0,-8"));

    game_ask(game, "fill -2,0,-3 2,2,-3 air\npress player.sneak");
    assert_false(is_spotted("0.5,0,-8"));
    assert_true(is_spotted("0.5,0,-4"));

    game_ask(game, "release player.sneak\ntime 00:00");
    assert_false(is_spotted("0.5,0,-8"));
    game_ask(game, "set 1,0,-8 torch");
    assert_true(is_spotted("0.5,0,-8"));
}

TEST(creative_players_are_ignored_and_so_is_everyone_in_peace) {
    arena_begin(game);
    game_ask(game, "mode creative");
    assert_false(is_spotted("0.5,0,-4"));
    game_ask(game, "mode survival\ndifficulty peaceful");
    assert_false(is_spotted("0.5,0,-4"));
}

TEST(a_script_hears_of_each_sighting_once_and_may_hide_it) {
    arena_begin(game);
    game_ask(game, "put r red 0,0,0\nput ghost post 0,0,-5\nput cat rat 2,0,-5\nwait 7");
    assert_string_equal(string(game_ask(game, "heard"), "events"), "r sight ghost, r sight cat");
    check_near(yard_health(game, "ghost"), 1000, 0);
}

static bool is_heard(const char *at, const char *commands) {
    game_ask(game, "clear\ntp %s\nput b blind 0.5,0,0.5\n%s\nrelease player.move.forward\nwait 0.3", at,
             commands);
    return text_equal(arena_brain(game, "b", "doing"), "searching");
}

TEST(digging_and_running_are_heard_further_than_walking_and_sneaking_is_not) {
    static const char DIG[] =
        "set ~,~,~-1 poppy\nlook 0 -55\npress player.attack\nwait 0.2\nrelease player.attack";
    static const char STEP[] = "look 90 0\npress player.move.forward\nwait 0.7";
    arena_begin(game);
    assert_false(is_heard("0.5,0,12.5", DIG));
    assert_true(is_heard("0.5,0,8.5", DIG));
    game_ask(game, "wait 2");
    check(arena_distance(game, "b", 0.5, 8.5) < 5, "it did not come to look");
    assert_false(is_heard("-1,0,6.5", STEP));
    assert_true(is_heard("-1,0,3", STEP));
    game_ask(game, "press player.sprint");
    assert_true(is_heard("-1,0,6.5", STEP));
    game_ask(game, "release player.sprint\npress player.sneak");
    assert_false(is_heard("-1,0,3", STEP));
}

TEST(a_blow_comes_after_a_wind_up_that_can_be_dodged_and_hurts_by_the_difficulty) {
    arena_begin(game);
    game_ask(game, "tp 0.5,0,-1\nput s slow 0.5,0,0.5\nwait 0.8");
    check_doing(game, "s", "fighting");
    check_near(yard_health(game, "player"), 20, 0);
    game_ask(game, "tp 0.5,0,-4\nwait 1");
    check_near(yard_health(game, "player"), 20, 0);
    game_ask(game, "difficulty hard\ntp 0.5,0,-1");
    for (int tick = 0; tick < 80 && yard_health(game, "player") == 20; tick++) game_ask(game, "wait 0.025");
    check_near(yard_health(game, "player"), 14, 0);
    check_contains(game_last_line(game), "base.effect.venom");
    game_ask(game, "clear\nwait 5");
}

TEST(no_blow_goes_through_glass) {
    arena_begin(game);
    game_ask(
        game,
        "fill -1,0,-2 1,2,0 glass\nfill 0,0,-1 0,1,-1 air\nput p post 0.5,0,-0.5\nput r red 0.5,0,3\nwait 4");
    check_doing(game, "r", "fighting");
    check_near(yard_health(game, "p"), 1000, 0);
    arena_await(game, "r", "wandering", 20);
}

TEST(an_archer_keeps_its_distance_aims_and_leaves_no_arrows) {
    arena_begin(game);
    game_ask(game, "put a archer 0,0,0\nput p post 0,0,-3\nwait 8");
    Place post = game_place(game, "p");
    check(arena_distance(game, "a", post.x, post.z) > 7 && game_place(game, "a").z > 1, "it stayed close");
    check(yard_health(game, "p") <= 1000 - 4 * 3, "it missed: %s", game_last_line(game));
    game_ask(game, "hurt a 99\nwait 4.1\ntp 0,0,0");
    assert_int_equal(game_lying(game, "base.item.arrow"), 0);
}

TEST(a_leaper_crosses_the_gap_in_one_bound) {
    arena_begin(game);
    game_ask(game, "put l leaper 0,0,0\nput p post 0,0,-5\nwait 2");
    check(game_place(game, "l").z < -2.5, "it is still at %g", game_place(game, "l").z);
    check(yard_health(game, "p") < 1000, "it did no harm");
}

TEST(an_ambusher_lies_still_until_a_foe_is_near_and_then_hides_again) {
    arena_begin(game);
    game_ask(game, "put l lier 0.5,0,0.5\ntp 0.5,0,6\nwait 2");
    check_doing(game, "l", "hiding");
    game_ask(game, "tp 0.5,0,3\nwait 2");
    check(yard_health(game, "player") < 20, "it did not spring");
    game_ask(game, "mode creative");
    arena_await(game, "l", "hiding", 5);
}

TEST(a_chase_is_given_up_and_the_chaser_goes_home) {
    arena_begin(game);
    game_ask(game, "put h hound 0.5,0,0.5\ntp 0.5,0,-18");
    arena_await(game, "h", "fighting", 1);
    game_ask(game, "wait 9");
    check_near(arena_distance(game, "h", 0.5, 0.5), 0, 2);
    check_near(yard_health(game, "player"), 20, 0);
}

TEST(the_meek_flee_and_cry_and_their_friends_come) {
    arena_begin(game);
    game_ask(game, "put m meek 0,0,-2\nput r red 0,0,0\nput friend blue 0,0,15 180\nput far blue 0,0,45");
    arena_await(game, "m", "fleeing", 2);
    assert_string_equal(arena_brain(game, "friend", "why"), "a friend called for help");
    assert_string_equal(arena_brain(game, "friend", "target"), "r");
    check_doing(game, "far", "wandering");
    game_ask(game, "hurt r 99\nwait 2");
    check(arena_lives(game, "m"), "it died");
}

TEST(a_fighter_flees_once_it_has_lost_as_much_as_its_courage_allows) {
    arena_begin(game);
    game_ask(game, "put t timid 0,0,-2\nput r red 0,0,0");
    arena_await(game, "t", "fighting", 2);
    arena_await(game, "t", "fleeing", 4);
    check_near(yard_health(game, "t"), 12, 0);
}

TEST(the_essential_are_knocked_out_left_alone_and_get_up) {
    arena_begin(game);
    game_ask(game, "put h hero 0,0,-2\nhurt h 99\nput r red 0,0,0\nwait 2");
    check_doing(game, "h", "down");
    check_doing(game, "r", "wandering");
    check_near(number(game_ask(game, "hurt h 5"), "lost"), 0, 0);
    game_ask(game, "hurt r 99\nskip 0.05\nwait 1");
    check_near(yard_health(game, "h"), 10 + 3, 0);
    check_doing(game, "h", "wandering");
}

TEST(harm_tells_by_its_cause_and_a_spawned_chest_can_be_hit_apart) {
    arena_begin(game);
    game_ask(game, "put g golem 0.5,0,-1.5\ntp 0.5,0,0.5\nhurt g 9\nwait 0.5\nplayer.attack");
    check_near(yard_health(game, "g"), 19.5, 0);

    game_ask(game, "clear\nspawn chest 0.5,0,-1.5 box\nlook 0 -30\nhold coal 5\nplayer.use\nform send "
                   "player.0\nform close");
    for (int blow = 0; blow < 3; blow++) game_ask(game, "wait 0.5\nplayer.attack");
    assert_false(arena_lives(game, "box"));
    assert_int_equal(game_lying(game, "base.item.chest"), 1);
    assert_int_equal(game_lying(game, "base.item.coal"), 5);
}

static void check_goes(const char *change, const char *doing, double x, double z) {
    game_ask(game, "%s\nwait 1.5", change);
    arena_await(game, "d", doing, 15);
    game_ask(game, "wait 1");
    check_near(arena_distance(game, "d", x, z), 0, 1.5);
}

TEST(a_schedule_is_kept_by_hour_priority_and_condition) {
    arena_begin(game);
    check_goes("time 09:00\nput d day 0,0,0", "working", 12, 0);
    check_goes("time 12:00", "eating", 0, -12);
    check_goes("time 03:00", "sleeping", -12, 0);
    assert_string_equal(arena_brain(game, "d", "why"), "its schedule says sleep");
    check_goes("hurt d 15\nwait 2", "sitting", -6, 0);
    check_goes("weather rain", "standing", 0, 6);
    assert_string_equal(
        string(game_ask(game, "weather clear\nheard"), "events"),
        "d activity work, d activity eat, d activity sleep, d activity rest, d activity shelter");
}

TEST(a_patrol_goes_round_its_stops) {
    static const double STOPS[][2] = {{10, 0}, {10, -10}, {0, 0}, {10, 0}};
    arena_begin(game);
    game_ask(game, "put p beat 0,0,0");
    for (size_t i = 0; i < COUNT_OF(STOPS); i++)
        for (int step = 0; arena_distance(game, "p", STOPS[i][0], STOPS[i][1]) > 1.5; step++) {
            check(step < 24, "it never came to stop %zu: %s", i, game_last_line(game));
            game_ask(game, "wait 0.5");
        }
}

TEST(a_villager_with_no_markers_keeps_near_sleeps_and_stays_where_it_is_sent) {
    arena_begin(game);
    game_ask(game, "spawn villager 0,0,0 v\nwait 10");
    check(arena_distance(game, "v", 0, 0) < 5, "it strayed");
    game_ask(game, "time 23:00");
    arena_await(game, "v", "sleeping", 3);
    game_ask(game, "send v 12.5,0,0.5");
    arena_await(game, "v", "staying", 10);
    yard_restart(game);
    game_ask(game, "time 09:00\nwait 8");
    check_near(arena_distance(game, "v", 12.5, 0.5), 0, 1);
    game_ask(game, "follow v");
    arena_await(game, "v", "wandering", 2);
}

TEST(a_follower_keeps_up_through_a_reload_and_a_door) {
    arena_begin(game);
    game_ask(game, "put f meek 0,0,0\ntp 10,0,0\nfollow f player\nreload\nwait 4");
    check_near(arena_distance(game, "f", 10, 0), 2, 1.5);
    game_ask(game, "create " SECOND "\ndoor 14,0,0 " SECOND "/0,0,0\ntp " SECOND "/8,0,8\nwait 12");
    check_contains(string(game_ask(game, "get f"), "path"), SECOND);
    check_near(arena_distance(game, "f", 8, 8), 2, 2);
    game_ask(game, "clear\ntp " SURFACE "/0,0,0");
}

TEST(off_screen_a_homebody_catches_up_when_looked_at_and_a_traveller_is_woken) {
    arena_begin(game);
    game_ask(
        game,
        "time 07:00\nspawn far_day 3000,0,0 home\nspawn commute 5000,0,0 away\nwait 1\nheard\nskip 0.0833");
    assert_string_equal(string(game_ask(game, "heard"), "events"), "away activity travel");
    check_near(game_place(game, "away").x, 5000 + 50 * 2.5, 15);
    check_near(arena_distance(game, "home", 3030, 0), 0, 1);
    check_doing(game, "home", "working");

    game_ask(game, "skip 0.334"); // To just after 17:00.
    check_doing(game, "home", "travelling");
    check_near(arena_distance(game, "home", 3030, 0), 0, 5);
    check_near(arena_distance(game, "away", 5400, 0), 0, 2);
    yard_restart(game);
    game_ask(game, "skip 0.4");
    check_near(arena_distance(game, "away", 5000, 0), 0, 2);
    game_ask(game, "hurt home 99\nhurt away 99");
}

TEST(off_screen_enemies_who_meet_settle_it_and_the_rest_live) {
    arena_begin(game);
    game_ask(game, "put r1 red 7000,0,0\nput b1 blue 7200,0,0\nput b2 blue 7203,0,0\nput b3 blue 7205,0,0\n"
                   "put m1 meek 7100,0,3\nput h1 hero 7400,0,0\nput r2 red 7403,0,0\nskip 0.3");
    check_near(yard_health(game, "r1"), 20, 0);
    game_ask(game, "skip 0.3\nsend r1 7300,0,0\nskip 0.2");
    assert_false(arena_lives(game, "r1"));
    assert_true(arena_lives(game, "m1") && arena_lives(game, "h1") && arena_lives(game, "r2"));
    check(yard_health(game, "m1") + yard_health(game, "b1") + yard_health(game, "b2") +
                  yard_health(game, "b3") <
              80,
          "nobody was hurt");
}

// The same two meet on the same road in the same game, and only the way that time passes differs.
static char *outcome_of(const char *passing) {
    Game *own = game_create();
    game_start(own, FLAT "--set mods.watch=false");
    game_ask(own, "spawn guard 900,0,0 g\nspawn bandit 960,0,0 b\nsend g 1000,0,0\n%s\nget g", passing);
    check(yard_health(own, "g") < 30, "there was no fight");
    game_ask(own, "get g");
    char *outcome = mem_copy_text(game_last_line(own));
    game_quit(own);
    game_destroy(own);
    return outcome;
}

TEST(skipping_time_does_off_screen_just_what_waiting_does) {
    char *waited = outcome_of("wait 30"), *skipped = outcome_of("skip 0.025");
    assert_string_equal(waited, skipped);
    free(waited), free(skipped);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_is_bounded_by_range_cone_walls_light_and_sneaking),
        cmocka_unit_test(creative_players_are_ignored_and_so_is_everyone_in_peace),
        cmocka_unit_test(a_script_hears_of_each_sighting_once_and_may_hide_it),
        cmocka_unit_test(digging_and_running_are_heard_further_than_walking_and_sneaking_is_not),
        cmocka_unit_test(a_blow_comes_after_a_wind_up_that_can_be_dodged_and_hurts_by_the_difficulty),
        cmocka_unit_test(no_blow_goes_through_glass),
        cmocka_unit_test(an_archer_keeps_its_distance_aims_and_leaves_no_arrows),
        cmocka_unit_test(a_leaper_crosses_the_gap_in_one_bound),
        cmocka_unit_test(an_ambusher_lies_still_until_a_foe_is_near_and_then_hides_again),
        cmocka_unit_test(a_chase_is_given_up_and_the_chaser_goes_home),
        cmocka_unit_test(the_meek_flee_and_cry_and_their_friends_come),
        cmocka_unit_test(a_fighter_flees_once_it_has_lost_as_much_as_its_courage_allows),
        cmocka_unit_test(the_essential_are_knocked_out_left_alone_and_get_up),
        cmocka_unit_test(harm_tells_by_its_cause_and_a_spawned_chest_can_be_hit_apart),
        cmocka_unit_test(a_schedule_is_kept_by_hour_priority_and_condition),
        cmocka_unit_test(a_patrol_goes_round_its_stops),
        cmocka_unit_test(a_villager_with_no_markers_keeps_near_sleeps_and_stays_where_it_is_sent),
        cmocka_unit_test(a_follower_keeps_up_through_a_reload_and_a_door),
        cmocka_unit_test(off_screen_a_homebody_catches_up_when_looked_at_and_a_traveller_is_woken),
        cmocka_unit_test(off_screen_enemies_who_meet_settle_it_and_the_rest_live),
        cmocka_unit_test(skipping_time_does_off_screen_just_what_waiting_does),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
