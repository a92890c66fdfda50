// Travellers, on foot and off screen, and what they do when there is no way.
#include "support/yard.h"

#define THIRD "/base.dimension.overworld/third"
enum { SPEED = 6 };

static const char MOD[] =
    "game.define('entity', 'hiker', {components = {walker = {speed = 6, run = 9}, inventory = {slots = 1},\n"
    "  puppet_spawner = {size = {0.6, 1.8}, block = 'base.block.log'}}})\n"
    "game.define('network', 'detour', {points = {east = {3040, 0, 0}},\n"
    "  links = {{through = {{3000, 0, 0}, {3000, 0, 30}, {3040, 0, 30}, 'east'}}}})\n"
    "local ends, ticks = {}, 0\n"
    "game.on('tick', function() ticks = ticks + 1 end)\n"
    "game.on('arrive', function(e) ends[e.entity] = {tick = ticks, how = e.name} end)\n"
    "game.on('give_up', function(e) ends[e.entity] = {tick = ticks, how = e.cause} end)\n"
    "game.on('door', function(e) return e.entity ~= 'unwelcome' end)\n"
    "command('ended', 'REF', function(e) return ends[e.args[1]] or {how = ''} end)\n"
    "command('link', 'PATH PATH [OFF]', function(e) game.link(e.args[1], e.args[2], not e.args[3] and 1) "
    "end)\n"
    "command('equip', 'REF', function(e) game.set_slot({ref = e.args[1], slot = 0}, 'base.item.apple') end)\n"
    "command('hurry', 'REF PATH', function(e) game.send(e.args[1], e.args[2], {errand = 'race', hurries = "
    "true}) end)\n"
    "command('halt', 'REF', function(e) game.halt(e.args[1]) end)\n";

static Game *game;

static const char *ending(const char *ref) { return string(game_ask(game, "ended %s", ref), "how"); }
static bool has_puppet(const char *ref) { return json_bool(field(game_ask(game, "get %s", ref), "puppet")); }

static void check_at(const char *ref, const char *world, double x, double z) {
    check_contains(string(game_ask(game, "get %s", ref), "path"), world);
    Place at = game_place(game, ref);
    check(hypot(at.x - x, at.z - z) < 0.6, "%s is at %.2f,%.2f, not %.1f,%.1f", ref, at.x, at.z, x, z);
}

TEST(off_screen_takes_about_as_long_as_on_foot) {
    game_ask(game,
             "spawn hiker 3.5,0,3.5 seen\nspawn hiker 1003.5,0,3.5 unseen\nspawn hiker 1003.5,0,3.5 quick");
    double start = (double)game_stat(game, "ticks");
    game_ask(game, "send seen 83,0,43\nsend unseen 1083,0,43\nhurry quick 1083.5,0,43.5\nwait 19");
    assert_true(has_puppet("seen") && !has_puppet("unseen"));
    check_at("seen", SURFACE, 83.5, 43.5), check_at("unseen", SURFACE, 1083.5, 43.5);
    double off_screen = number(game_ask(game, "ended unseen"), "tick") - start;
    check_near(off_screen / (number(game_ask(game, "ended seen"), "tick") - start), 1, 0.12);
    check_near(off_screen / (number(game_ask(game, "ended quick"), "tick") - start), 1.5, 0.1);
    assert_string_equal(ending("seen"), "sent");
    assert_string_equal(ending("quick"), "race");
}

// Returns how often it gained or lost its puppet.
static int follow(const char *ref, double seconds) {
    static const double STEP = 0.1;
    int changes = 0;
    bool had = has_puppet(ref);
    Place last = game_place(game, ref);
    for (int i = 0; i < seconds / STEP; i++) {
        game_ask(game, "wait %g", STEP);
        Place at = game_place(game, ref);
        check(hypot(at.x - last.x, at.z - last.z) < 1.3 * SPEED * STEP && fabs(at.y) < 0.01,
              "%s jumped from %.2f,%.2f to %.2f,%.2f,%.2f", ref, last.x, last.z, at.x, at.y, at.z);
        changes += had != has_puppet(ref);
        had = has_puppet(ref), last = at;
    }
    return changes;
}

TEST(leaving_the_loaded_land_and_coming_back_makes_no_jump) {
    game_ask(game, "spawn hiker 170.5,0,5.5 rover\nsend rover 200,0,20");
    assert_int_equal(follow("rover", 7), 1);
    check_at("rover", SURFACE, 200.5, 20.5);
    game_ask(game, "send rover 170,0,5");
    assert_int_equal(follow("rover", 7), 1);
    check_at("rover", SURFACE, 170.5, 5.5);
}

TEST(a_traveller_is_found_where_it_has_got_to_far_out_and_after_a_restart) {
    static const double FAR = 1e11;
    game_ask(game, "spawn hiker %.1f,0,0.5 pilgrim\nsend pilgrim %.0f,0,-600\nwait 10", FAR + 0.5, FAR + 800);
    yard_restart(game);
    game_ask(game, "wait 15\nreload\nwait 5");
    check_at("pilgrim", SURFACE, FAR + 0.5 + 30 * SPEED * 0.8, 0.5 - 30 * SPEED * 0.6);
    Json leg = field(game_ask(game, "get pilgrim"), "components.journey.leg");
    check_near(fmax(fabs(number(leg, "to.2")), fabs(number(leg, "to.4"))), 64, 0.02);
    game_ask(game, "halt pilgrim\nwait 1");
    check_at("pilgrim", SURFACE, FAR + 0.5 + 30 * SPEED * 0.8, 0.5 - 30 * SPEED * 0.6);
}

TEST(whoever_was_in_a_wall_or_in_the_air_stands_when_a_player_comes) {
    game_ask(
        game,
        "fill 2010,0,-8 2030,12,8 stone\nfill 2010,-9,22 2030,-1,38 air\nspawn hiker 2000.5,0,0.5 walled\n"
        "spawn hiker 2000.5,0,30.5 hung\nsend walled 2020,0,0\nsend hung 2040,0,30\nwait 3.4\ntp 2000,0,15");
    assert_true(has_puppet("walled") && has_puppet("hung"));
    check_near(game_place(game, "walled").y, 13, 0.01);
    check_near(game_place(game, "hung").y, -9, 0.01);
    game_ask(game, "halt hung\nhalt walled\ntp 0.5,0,0.5");
}

TEST(a_mods_network_and_a_scripts_links_are_followed) {
    game_ask(game, "spawn hiker 3000.5,0,0.5 carter\nsend carter 3040,0,0\nwait 8");
    check_near(game_place(game, "carter").z, 30.5, 0.01);
    game_ask(game, "link 3000,0,0 3020,0,-15\nlink 3020,0,-15 3040,0,0\nwait 9");
    yard_restart(game);
    game_ask(game, "send carter 3000,0,0\nwait 4.2");
    check_near(game_place(game, "carter").z, -14.5, 1);
    game_ask(game, "link 3020,0,-15 3000,0,0 off\nwait 5\nsend carter 3040,0,0\nwait 4");
    check_near(game_place(game, "carter").z, 24.5, 1);
}

TEST(travellers_pass_a_chain_of_doors_with_a_puppet_or_without) {
    game_ask(game, "create " SECOND "\ncreate " THIRD "\ndoor 10,0,-10 " SECOND "/500,0,0\ndoor " SECOND
                   "/500,0,12 " THIRD "/0,0,0");
    yard_restart(game);
    game_ask(game, "spawn hiker 2.5,0,-10.5 guest\nsend guest " THIRD "/6,0,6\nwait 6");
    check_at("guest", THIRD, 6.5, 6.5);
    game_ask(game, "send guest 2,0,-10\nwait 6");
    check_at("guest", SURFACE, 2.5, -9.5);
    assert_true(has_puppet("guest"));
    game_ask(game, "door 4000,0,0 9000,0,0\nspawn hiker 4005.5,0,0.5 leaper\nsend leaper 9005,0,0\nwait 3");
    check_at("leaper", SURFACE, 9005.5, 0.5);
}

TEST(one_with_no_way_gives_up_and_says_why) {
    game_ask(game,
             "create " SECOND "_island\ncreate " SECOND "_vault\ndoor -10,0,0 " SECOND "_vault/0,0,0 apple\n"
             "fill -22,0,18 -18,3,22 glass\nfill -21,0,19 -19,2,21 air\nspawn hiker -19.5,0,20.5 caged");
    static const char *const WHO[] = {"stranded", "keyless", "keeper", "unwelcome"};
    for (size_t i = 0; i < COUNT_OF(WHO); i++) game_ask(game, "spawn hiker -6.5,0,%zu.5 %s", 2 * i, WHO[i]);
    game_ask(game,
             "equip keeper\nequip unwelcome\nsend stranded " SECOND "_island/0,0,0\nsend caged 40,0,20");
    for (size_t i = 1; i < COUNT_OF(WHO); i++) game_ask(game, "send %s " SECOND "_vault/3,0,3", WHO[i]);
    game_ask(game, "wait 10");
    assert_string_equal(ending("stranded"), "no_way");
    assert_string_equal(ending("keyless"), "locked");
    assert_string_equal(ending("unwelcome"), "refused");
    assert_string_equal(ending("caged"), "blocked");
    check_at("keeper", SECOND "_vault", 3.5, 3.5);
    assert_string_equal(string(game_ask(game, "get caged"), "components.journey.state"), "gave_up");
    game_refuses(game, "send player 1,0,1", "cannot travel");
    game_refuses(game, "send caged /base.dimension.overworld/nowhere/1,0,1", "no world");
    assert_int_equal(game_wait(game), 1);
    check_contains(text_string(&game->warned), "caged has no way to " SURFACE "/40,0,20");
    check_contains(text_string(&game->warned), "I can't get through.");
    game_start(game, FLAT);
}

static int set_up(__attribute__((unused)) void **unused) { return !(game = yard_create(MOD)); }
static int tear_down(__attribute__((unused)) void **unused) { return yard_destroy(game), 0; }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(off_screen_takes_about_as_long_as_on_foot),
        cmocka_unit_test(leaving_the_loaded_land_and_coming_back_makes_no_jump),
        cmocka_unit_test(a_traveller_is_found_where_it_has_got_to_far_out_and_after_a_restart),
        cmocka_unit_test(whoever_was_in_a_wall_or_in_the_air_stands_when_a_player_comes),
        cmocka_unit_test(a_mods_network_and_a_scripts_links_are_followed),
        cmocka_unit_test(travellers_pass_a_chain_of_doors_with_a_puppet_or_without),
        cmocka_unit_test(one_with_no_way_gives_up_and_says_why),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
