// Bodies as players and scripts meet them: the boat's and the lift's items, and the Lua for orders and
// parents.
#include "support/yard.h"

static const char LUA[] =
    "game.define('entity', 'pawn', {components = {walker = {speed = 5}, puppet_spawner = {size = {0.6, 1.8}, "
    "block = 'base.block.stone'}}})\n"
    "local contacts = {}\n"
    "game.on('contact', 'm.entity.pawn', function(e) contacts[#contacts + 1] = e.entity .. '>' .. e.by end)\n"
    "command('contacts', '', function() return {said = table.concat(contacts, ' ')} end)\n"
    "command('order', 'REF ORDER [PLACE]', function(e) return {taken = game.order(e.args[1], e.args[2], "
    "e.args[3])} end)\n"
    "command('report', 'REF', function(e) return {said = game.report(e.args[1])} end)\n"
    "command('attach', 'REF PARENT UP', function(e) game.attach(e.args[1], e.args[2], {y = "
    "tonumber(e.args[3])}) end)\n"
    "command('detach', 'REF', function(e) game.detach(e.args[1]) game.push(e.args[1], {z = 8}) end)\n"
    "command('attempt', 'WHAT', function(e) return {said = select(2, pcall(({\n"
    "  order = function() game.order('a', 'wnder') end,\n"
    "  walker = function() game.order(e.player, 'stay') end,\n"
    "  offset = function() game.attach('a', 'b', {y = 99}) end,\n"
    "})[e.args[1]]))} end)\n";

static Game *game;
static int set_up(__attribute__((unused)) void **unused) { return !(game = yard_create(LUA)); }
static int tear_down(__attribute__((unused)) void **unused) { return yard_destroy(game), 0; }

TEST(a_script_gives_orders_hears_of_contact_and_parents_one_body_to_another) {
    yard_begin(game, 0, 10);
    game_ask(game, "spawn m.entity.pawn 0.5,0,0.5 a\nspawn m.entity.pawn 6.5,0,0.5 b\norder a go 6.5,0,0.5");
    assert_string_equal(string(game_ask(game, "report a"), "said"), "busy");
    assert_string_equal(string(game_ask(game, "wait 2\nreport a"), "said"), "arrived");
    assert_string_equal(string(game_ask(game, "contacts"), "said"), "a>b b>a");
    game_ask(game, "attach a b 2\norder b go 12.5,0,0.5\nwait 2");
    check_near(game_place(game, "a").x, 12.5, 0.3);
    check_near(game_place(game, "a").y, 2, 0.01);
    game_ask(game, "detach a\nwait 1");
    assert_true(game_place(game, "a").y == 0 && game_place(game, "a").z > 1.5);

    check_contains(string(game_ask(game, "attempt order"), "said"), "did you mean \"wander\"");
    check_contains(string(game_ask(game, "attempt walker"), "said"), "has no walker");
    check_contains(string(game_ask(game, "attempt offset"), "said"), "16");
}

TEST(a_boat_is_put_on_water_rowed_and_broken_back_into_its_item) {
    yard_begin(game, 30, 0);
    game_ask(game, "fill 27,-2,-12 33,-1,-1 base.block.water\nhold boat\nlook 0 -35\nplayer.use\nwait 1");
    check_carries(game, "boat", 0);
    game_ask(game, "player.use\npress player.move.forward\nwait 3\nrelease player.move.forward");
    assert_true(game_place(game, "player").z < -10);
    game_ask(game, "player.sneak\nwait 0.5\nlook 180 -55\nhold iron_axe\npress player.attack\nwait "
                   "0.2\nrelease player.attack\nwait 2");
    assert_int_equal(game_carried(game, "base.item.boat") + game_lying(game, "base.item.boat"), 1);
}

TEST(a_lift_is_put_only_where_it_fits_and_use_sends_it_up) {
    yard_begin(game, -30, 0);
    game_ask(game, "fill -31,0,-4 -29,3,-2 base.block.stone\nfill -30,0,-3 -30,3,-2 base.block.air\nhold "
                   "lift\nlook 0 -28\nplayer.use");
    check_carries(game, "lift", 1);
    game_ask(game, "fill -29,0,-3 -29,3,-2 base.block.air\nplayer.use\nwait 0.1");
    check_carries(game, "lift", 0);
    char *lift = mem_copy_text(string(game_ask(game, "near -29,0,-2 0.1"), "entities.0.ref"));
    game_ask(game, "player.use\nwait 3");
    check_near(game_place(game, lift).y, 3.75, 0.001);
    free(lift);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_gives_orders_hears_of_contact_and_parents_one_body_to_another),
        cmocka_unit_test(a_boat_is_put_on_water_rowed_and_broken_back_into_its_item),
        cmocka_unit_test(a_lift_is_put_only_where_it_fits_and_use_sends_it_up),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
