// Health, hunger and gear, with a mod's own things so that the figures do not depend on the base mod's
// balance.
#include "support/scripted.h"

static const char THINGS[] =
    "local T = 'base.texture.stone' "
    "local function item(name, fields) fields.texture = T game.define('item', name, fields) end "
    "local function block(name, fields) fields.texture = T game.define('block', name, fields) end "
    "block('rock', {hardness = 4, material = 'base.material.stone', tier = 2, bonus = {{item = 'pie', count "
    "= {2, 2}}}}) "
    "block('pillow', {cushion = 0.5}) "
    "block('coals', {hurts = {damage = 4, burns = 3, cause = 'coals'}}) "
    "block('box', {entity = 'box'}) game.define('entity', 'box', {components = {inventory = {slots = 3}}}) "
    "block('mat', {solid = false, on_touch = function(e) log[#log + 1] = e.player and 'player' or 'other' "
    "end}) "
    "game.define('tag', 'beds', {blocks = {'pillow'}}) "
    "block('sprout', {properties = {stage = {0, 1}}, support = 'down', rests_on = 'beds', variants = "
    "{['stage=0'] = {grows = {into = 'stage=1'}}}, "
    "on_change = function(e) log[#log + 1] = e.old:match('[^.]*$') .. '>' .. e.block:match('[^.]*$') end}) "
    "item('weak', {tool = {kind = 'pickaxe', tier = 1, speed = 2}}) "
    "item('strong', {tool = {kind = 'pickaxe', tier = 2, speed = 8}, durability = 2}) "
    "item('club', {damage = 6, durability = 10}) "
    "item('hat', {armour = {worn_on = 'head', protection = 10}, durability = 3}) "
    "item('pie', {food = {hunger = 6, seconds = 1, leaves = 'weak'}}) "
    "item('tonic', {food = {drink = true, seconds = 0.5, effects = {quick = 10}}}) "
    "item('sling', {draw = 1, on_shoot = function(e) log[#log + 1] = e.amount game.shoot(e.player, 'pie', 40 "
    "* e.amount, 5) end}) "
    "game.define('effect', 'quick', {texture = T, speed = 1.5, shields = {'fall'}}) "
    "game.define('entity', 'post', {components = {health = {max = 12}, inventory = {items = {{id = 'hat'}}}, "
    "puppet_spawner = {size = {0.8, 2}}}}) "
    "game.on('death', function(e) log[#log + 1] = e.cause .. ' ' .. tostring(e.by) end) "
    "game.on('hurt', function(e) return e.cause ~= 'tickle' end) ";

enum { LOG = 1, HUNGRY, HURT, TICKLE, FILL_BOX, GROW };

static Game *start(void) {
    Game *game = scripted_start(
        THINGS,
        SNIPPETS("return log",
                 "game.change('player', {vitals = {food = tonumber(e.args[2]:match('/(%d+),'))}})",
                 "return game.hurt('player', 10, 'blow')", "return game.hurt('player', 10, 'tickle')",
                 "return game.give(game.block_entity(e.args[2]), 'pie', 70)", "return game.grow(e.args[2])"));
    game_ask(game, "mode survival");
    return game;
}

static double own(Game *game, const char *path) {
    return number(field(game_ask(game, "get player"), "components"), path);
}
static double health(Game *game) { return own(game, "health.current"); }
static void set_food(Game *game, int food) { game_ask(game, "try %d %d,0,0", HUNGRY, food); }

// Too hungry to mend, so that what is lost stays lost.
static Game *start_peckish(void) {
    Game *game = start();
    set_food(game, 12);
    return game;
}

static double harm_of_fall(Game *game, const char *onto, int height) {
    double before = health(game);
    game_ask(game, "set 0,-1,0 %s\ntp 0.5,%d,0.5\nwait 2.5", onto, height);
    return before - health(game);
}

TEST(a_fall_hurts_by_its_height_unless_something_breaks_it) {
    Game *game = start_peckish();
    check_near(harm_of_fall(game, "stone", 3), 0, 0);
    check_near(harm_of_fall(game, "stone", 4), 1, 0);
    check_near(harm_of_fall(game, "stone", 9), 6, 0);
    check_near(harm_of_fall(game, "pillow", 9), 3, 0);
    check_near(harm_of_fall(game, "water", 60), 0, 0);
    game_ask(game, "mode creative");
    check_near(harm_of_fall(game, "stone", 60), 0, 0);
    game_destroy(game);
}

TEST(breath_runs_out_under_water_and_comes_back_in_air) {
    Game *game = start_peckish();
    game_ask(game, "wait 0.5\nfill 0,-4,0 0,-1,0 water\ntp 0.5,-4,0.5\nwait 14.5");
    check_near(health(game), 20, 0);
    game_ask(game, "wait 3");
    check_near(health(game), 14, 0);
    game_ask(game, "tp 5.5,0,0.5\nwait 3.5");
    check_near(own(game, "vitals.breath"), 15, 0);
    check_near(health(game), 14, 0);
    game_destroy(game);
}

TEST(a_hazard_hurts_while_touched_and_its_fire_lasts_until_water) {
    Game *game = start_peckish();
    game_ask(game, "set 0,-1,0 coals\nwait 1");
    check_near(health(game), 20 - 4 - 1, 0);
    game_ask(game, "tp 3.5,0,0.5\nwait 1");
    check_near(health(game), 14, 0);
    game_ask(game, "set 3,-1,0 water\nwait 4");
    check_near(health(game), 14, 0);
    game_destroy(game);
}

TEST(hunger_follows_effort_and_starves_as_far_as_the_difficulty_says) {
    Game *game = start();
    game_ask(game, "press player.sprint\npress player.move.forward\nwait 10\nrelease player.move.forward");
    check_near(own(game, "vitals.food"), 20 - 56 * 0.015, 0.25);
    game_ask(game, "try %d\nwait 9", HURT);
    check_near(health(game), 13, 0);
    set_food(game, 0);
    game_ask(game, "difficulty easy\nwait 20");
    check_near(health(game), 10, 0);
    game_ask(game, "difficulty normal\nwait 44");
    check_near(health(game), 1, 0);
    game_ask(game, "difficulty peaceful\nwait 20");
    check(health(game) > 3 && own(game, "vitals.food") == 20, "peace feeds and mends");
    game_refuses(game, "difficulty cruel", "peaceful, easy, normal or hard");
    assert_int_equal(game_wait(game), 1);
    game_start(game, FLAT);
    assert_string_equal(string(game_ask(game, "difficulty"), "difficulty"), "peaceful");
    game_destroy(game);
}

static bool digs_in(Game *game, double seconds) {
    game_ask(game, "set 0,1,-1 rock\nlook 0 0\npress player.attack\nwait %g\nrelease player.attack", seconds);
    return text_equal(game_block(game, "0,1,-1"), "base.block.air");
}

TEST(the_right_tool_digs_faster_harvests_by_its_tier_and_wears_out) {
    Game *game = start();
    assert_false(digs_in(game, 3.9));
    assert_true(digs_in(game, 4.1));
    game_ask(game, "give m.item.weak\ngive m.item.strong");
    assert_false(digs_in(game, 1.9));
    assert_true(digs_in(game, 2.1));
    game_ask(game, "wait 2");
    assert_int_equal(game_carried(game, "m.item.rock") + game_lying(game, "m.item.rock"), 0);
    game_ask(game, "hotbar.select.2");
    assert_true(digs_in(game, 0.6));
    check_near(own(game, "inventory.items.1.wear"), 1, 0);
    game_quit(game);
    game_start(game, FLAT);
    assert_true(digs_in(game, 0.6));
    assert_int_equal(game_carried(game, "m.item.strong"), 0);
    assert_int_equal(game_carried(game, "m.item.rock") + game_lying(game, "m.item.rock"), 2);
    assert_int_equal(game_carried(game, "m.item.pie") + game_lying(game, "m.item.pie"), 4);
    game_destroy(game);
}

TEST(food_takes_time_needs_an_appetite_and_leaves_its_dish) {
    Game *game = start();
    game_ask(game, "give m.item.pie 2\nplayer.use\nwait 2");
    assert_int_equal(game_carried(game, "m.item.pie"), 2);
    set_food(game, 5);
    game_ask(game, "player.use\nwait 0.5\nhotbar.select.2\nwait 1\nhotbar.select.1\nplayer.use\nwait 0.9");
    assert_int_equal(game_carried(game, "m.item.pie"), 2);
    game_ask(game, "wait 0.2");
    check_near(own(game, "vitals.food"), 11, 0);
    assert_int_equal(game_carried(game, "m.item.pie"), 1);
    assert_int_equal(game_carried(game, "m.item.weak"), 1);
    game_destroy(game);
}

static double speed(Game *game) {
    game_ask(game, "tp 0.5,0,0.5\npress player.move.forward\nwait 0.5");
    double from = game_place(game, "player").z;
    game_ask(game, "wait 1\nrelease player.move.forward");
    return from - game_place(game, "player").z;
}

TEST(an_effect_acts_for_its_time_through_a_reload_and_a_restart) {
    Game *game = start_peckish();
    game_ask(game, "give m.item.tonic\nplayer.use\nwait 1\nreload");
    check_near(speed(game), 4.32 * 1.5, 0.03);
    game_quit(game);
    game_start(game, FLAT);
    check_near(harm_of_fall(game, "stone", 20), 0, 0);
    game_ask(game, "wait 6");
    check_near(speed(game), 4.32, 0.03);
    game_destroy(game);
}

TEST(armour_spares_its_share_until_it_breaks_and_a_listener_spares_all) {
    Game *game = start_peckish();
    game_ask(game, "give m.item.hat\nplayer.use");
    assert_int_equal(game_carried(game, "m.item.hat"), 0);
    check_near(number(game_ask(game, "try %d", TICKLE), "result"), 0, 0);
    check_near(number(game_ask(game, "try %d", HURT), "result"), 6, 1e-5);
    check_near(number(game_ask(game, "difficulty easy\ntry %d", HURT), "result"), 7.5, 1e-5);
    game_destroy(game);
}

TEST(blows_and_shots_hurt_and_the_dead_leave_what_they_carried) {
    Game *game = start();
    game_ask(game, "spawn m.entity.post 0.5,0,-1.5 post\ngive m.item.club\ngive "
                   "m.item.sling\nplayer.attack\nplayer.attack");
    check_near(number(game_ask(game, "get post"), "components.health.current"), 6, 0);
    game_ask(game,
             "wait 2\ntp 0.5,0,6\nhotbar.select.2\npress player.use\nwait 1.5\nrelease player.use\nwait 1");
    check_near(number(game_ask(game, "get post"), "components.health.current"), 1, 0);
    game_ask(game, "press player.use\nwait 1.5\nrelease player.use\nwait 1");
    scripted_expect(game, LOG, "[1,1,'shot player:host']");
    assert_int_equal(game_lying(game, "m.item.hat"), 1);
    assert_int_equal(game_lying(game, "m.item.pie"), 2);
    game_refuses(game, "get post", "no entity");
    assert_int_equal(game_wait(game), 1);
    game_destroy(game);
}

TEST(the_dead_do_nothing_until_they_come_back_even_after_a_restart) {
    Game *game = start();
    game_ask(game, "tp 20.5,30,0.5\nwait 3");
    scripted_expect(game, LOG, "['fall nil']");
    game_quit(game);
    game_start(game, FLAT);
    game_ask(game, "set 20,-1,0 dirt\nlook 0 -90\npress player.attack\npress player.move.forward\nwait "
                   "4\nrelease player.attack\nrelease player.move.forward");
    assert_string_equal(game_block(game, "20,-1,0"), "base.block.dirt");
    check_near(game_place(game, "player").z, 0.5, 0);
    game_ask(game, "player.respawn");
    check_near(health(game), 20, 0);
    check_near(own(game, "player.pitch"), 0, 0);
    check_near(game_place(game, "player").x, 0.5, 0);
    game_destroy(game);
}

TEST(an_entity_lives_in_its_block_and_spills_when_that_goes_in_any_way) {
    Game *game = start();
    game_ask(game, "set 8,0,0 box\nfill 10,0,0 14,4,4 box\ntry %d 8,0,0\ntry %d 10,4,0\nreload", FILL_BOX,
             FILL_BOX);
    game_quit(game);
    game_start(game, FLAT);
    const char *ref = string(game_ask(game, "get 8,0,0"), "entity");
    check_near(number(game_ask(game, "get %s", ref), "components.inventory.items.1.count"), 6, 0);
    game_ask(game, "set 8,0,0 stone");
    assert_int_equal(game_lying(game, "m.item.pie"), 70);
    game_ask(game, "fill 10,0,0 14,4,4 air");
    assert_int_equal(game_lying(game, "m.item.pie"), 140);
    game_destroy(game);
}

TEST(a_block_hears_each_body_that_comes_into_it_once) {
    Game *game = start();
    game_ask(game, "set 0,0,-2 mat\npress player.move.forward\nwait 1\nrelease player.move.forward\nspawn "
                   "m.entity.post 0.5,3,-1.5\nwait 2");
    scripted_expect(game, LOG, "['player','other']");
    game_destroy(game);
}

TEST(a_watched_block_is_heard_of_however_it_changes) {
    Game *game = start();
    game_ask(game, "give m.item.sprout\nlook 0 -50\nplayer.use");
    assert_string_equal(game_block(game, "0,0,-1"), "base.block.air");
    game_ask(game, "set 0,-1,-1 pillow\nplayer.use\ntry %d 0,0,-1\nfill -9,0,-9 9,9,-1 stone\nwait 0.1",
             GROW);
    scripted_expect(game, LOG,
                    "['air>sprout[stage=0]','sprout[stage=0]>sprout[stage=1]','sprout[stage=1]>stone']");
    game_destroy(game);
}

TEST(what_a_player_wrote_is_never_taken_for_a_key) {
    Game *game = scripted_start("", SNIPPETS("game.say({'base.grave.anothers', 'menu.back'}) "
                                             "game.say({'base.grave.anothers', {text = 'menu.back'}})"));
    game_ask(game, "try 1");
    game_quit(game);
    check_contains(game->warned.items, "things of Back.");
    check_contains(game->warned.items, "things of menu.back.");
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fall_hurts_by_its_height_unless_something_breaks_it),
        cmocka_unit_test(breath_runs_out_under_water_and_comes_back_in_air),
        cmocka_unit_test(a_hazard_hurts_while_touched_and_its_fire_lasts_until_water),
        cmocka_unit_test(hunger_follows_effort_and_starves_as_far_as_the_difficulty_says),
        cmocka_unit_test(the_right_tool_digs_faster_harvests_by_its_tier_and_wears_out),
        cmocka_unit_test(food_takes_time_needs_an_appetite_and_leaves_its_dish),
        cmocka_unit_test(an_effect_acts_for_its_time_through_a_reload_and_a_restart),
        cmocka_unit_test(armour_spares_its_share_until_it_breaks_and_a_listener_spares_all),
        cmocka_unit_test(blows_and_shots_hurt_and_the_dead_leave_what_they_carried),
        cmocka_unit_test(the_dead_do_nothing_until_they_come_back_even_after_a_restart),
        cmocka_unit_test(an_entity_lives_in_its_block_and_spills_when_that_goes_in_any_way),
        cmocka_unit_test(a_block_hears_each_body_that_comes_into_it_once),
        cmocka_unit_test(a_watched_block_is_heard_of_however_it_changes),
        cmocka_unit_test(what_a_player_wrote_is_never_taken_for_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
