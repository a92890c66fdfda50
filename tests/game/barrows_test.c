// A barrow's locks, traps and treasures.
#include "support/yard.h"

static const char MOD[] =
    "command('load', 'PATH', function(e) game.give(game.block_entity(e.args[1]), 'base.item.arrow', 2) end)\n"
    "command('wound', '', function(e) game.change(e.player, {health = {current = 10}}) end)\n"
    "command('frail', 'PATH', function(e) game.change(e.args[1], {health = {current = 1}}) end)\n";

static Game *game;

TEST(a_lock_takes_its_own_key_once_and_raises_all_its_bars) {
    yard_begin(game, 0, 0);
    game_ask(game, "fill -1,0,-3 1,2,-3 grille\nset 0,0,-3 iron_lock\nhold gold_key");
    yard_use(game, 0, 0, -3);
    check_block(game, "0,0,-3", "iron_lock[axis=z]");
    game_ask(game, "give iron_key 2");
    yard_use(game, 0, 0, -3);
    assert_int_equal(
        json_number(json_get(field(game_ask(game, "count -1,0,-3 1,2,-3"), "counts"), "base.block.air")), 9);
    check_carries(game, "iron_key", 1);
    check_carries(game, "gold_key", 1);
}

TEST(a_plate_fires_the_launchers_that_face_it_until_they_are_empty) {
    yard_begin(game, 0, 10);
    game_ask(game, "set 5,0,10 trip_plate\nset 9,1,10 dart_launcher[facing=west]\nload 9,1,10\n"
                   "set 5,1,14 dart_launcher[facing=east]\nload 5,1,14");
    static const double HEALTH[] = {16, 12, 12};
    for (size_t i = 0; i < COUNT_OF(HEALTH); i++) {
        game_ask(game, "tp 5.5,0,10.5\nwait 1\ntp 0.5,0,10.5\nwait 0.2");
        check_near(yard_health(game, "player"), HEALTH[i], 0.01);
    }
}

TEST(a_launcher_shoots_once_when_power_comes) {
    yard_begin(game, 0, 40);
    game_ask(game, "set 0,0,40 dart_launcher[facing=east]\nload 0,0,40\nset 0,0,41 lever\nset 6,0,40 stone");
    int before = game_lying(game, "base.item.arrow");
    yard_use(game, 0, 0, 41);
    game_ask(game, "wait 2");
    assert_int_equal(game_lying(game, "base.item.arrow"), before + 1);
}

TEST(a_false_floor_drops_whoever_stands_on_it_onto_spikes_that_the_helm_keeps_off) {
    yard_begin(game, 0, 20);
    game_ask(game, "set 3,-2,20 spikes\nset 3,-1,20 false_floor\ntp 3.5,0,20.5\nwait 2");
    check_block(game, "3,-1,20", "air");
    assert_true(yard_health(game, "player") < 18);
    yard_begin(game, 0, 20);
    game_ask(game, "hold warden_helm\nlook 0 80\nplayer.use\ntp 3.5,-2,20.5\nwait 2");
    check_near(yard_health(game, "player"), 20, 0.01);
}

TEST(the_dawnblade_mends_its_bearer_with_each_kill) {
    yard_begin(game, 0, 30);
    game_ask(game,
             "hold dawnblade\nwound\nspawn base.entity.sheep 0.5,0,29 victim\nfrail victim\nlook 0 -30\n"
             "player.attack\nwait 0.1");
    check_near(yard_health(game, "player"), 13, 0.01);
}

static int set_up(__attribute__((unused)) void **unused) { return !(game = yard_create(MOD)); }
static int tear_down(__attribute__((unused)) void **unused) { return yard_destroy(game), 0; }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lock_takes_its_own_key_once_and_raises_all_its_bars),
        cmocka_unit_test(a_plate_fires_the_launchers_that_face_it_until_they_are_empty),
        cmocka_unit_test(a_launcher_shoots_once_when_power_comes),
        cmocka_unit_test(a_false_floor_drops_whoever_stands_on_it_onto_spikes_that_the_helm_keeps_off),
        cmocka_unit_test(the_dawnblade_mends_its_bearer_with_each_kill),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
