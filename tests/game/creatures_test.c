// The base mod's animals and monsters, as a player meets them.
#include "support/yard.h"

static const char MOD[] =
    "command('make', 'TYPE REF X Z', function(e)\n"
    "  game.spawn('base.entity.' .. e.args[1], {e.args[3] + 0.5, 0, e.args[4] + 0.5}, nil, e.args[2])\n"
    "end)\n"
    "command('hit', 'REF AMOUNT', function(e) game.hurt(e.args[1], tonumber(e.args[2]), 'blow', e.player) "
    "end)\n"
    "command('wild', 'REF', function(e) game.change(e.args[1], {wild = {}}) end)\n"
    "command('young', 'REF SECONDS', function(e)\n"
    "  game.change(e.args[1], {animal = {young = true, grows = tonumber(e.args[2])}})\n"
    "end)\n"
    "command('clear', '', function(e)\n"
    "  for _, ref in ipairs(game.near(e.player, 100)) do if ref ~= e.player then game.remove(ref) end end\n"
    "end)\n"
    "command('beside', 'REF', function(e)\n"
    "  local it = game.entity(e.args[1])\n"
    "  game.move(e.player, {it.position.x, it.position.y + 1.5, it.position.z})\n"
    "end)\n"
    "game.patch('base.entity.cow', {components = {animal = {grows = 20}}})\n"
    "local bred = 0\n"
    "game.on('breed', 'base.entity.cow', function(e) if e.player then bred = bred + 1 end end)\n"
    "command('bred', '', function() return {count = bred} end)\n";

static Game *game;

static void begin(int x, int z) {
    game_ask(game, "clear\ntime 12:00");
    yard_begin(game, x, z);
}

static double distance(const char *ref) {
    Place it = game_place(game, ref), player = game_place(game, "player");
    return hypot(it.x - player.x, it.z - player.z);
}

static void use_on(const char *ref) { game_ask(game, "beside %s\nlook 0 -90\nplayer.use", ref); }

static Json component(const char *ref, const char *path) {
    return field(field(game_ask(game, "get %s", ref), "components"), path);
}

// Of those within 30 blocks. `other` gets the RefID of one that the game has named.
static int count(const char *type, Text *other) {
    int found = 0;
    JSON_EACH(entity, field(game_ask(game, "near ~,~,~ 30"), "entities")) {
        if (!text_equal(string(entity, "base") + strlen("base.entity."), type)) continue;
        found++;
        if (other && strlen(string(entity, "ref")) > strlen(type) + 1)
            text_print(other, "%s", string(entity, "ref"));
    }
    return found;
}

// Four walls round that place.
static void ring(int x, int z, int reach, int height, const char *block) {
    game_ask(game, "fill %d,0,%d %d,%d,%d %s\nfill %d,0,%d %d,%d,%d air", x - reach, z - reach, x + reach,
             height - 1, z + reach, block, x - reach + 1, z - reach + 1, x + reach - 1, height - 1,
             z + reach - 1);
}

TEST(nothing_appears_in_the_flat_preset) {
    game_ask(game, "time 23:00\nwait 5");
    assert_int_equal(game_stat(game, "puppets"), 1);
    assert_false(json_bool(field(game_ask(game, "spawning"), "spawning")));
}

TEST(an_animal_follows_its_own_food_and_flees_a_blow) {
    begin(0, 0);
    game_ask(game, "make pig pig 0 -8\nwild pig\nhold carrot\nwait 6");
    check_near(distance("pig"), 0, 3);
    assert_false(json_exists(json_get(field(game_ask(game, "get pig"), "components"), "wild")));
    game_ask(game, "hold wheat");
    use_on("pig");
    check_carries(game, "wheat", 1);
    game_ask(game, "hold carrot\nhit pig 1\nwait 3");
    check(distance("pig") > 6, "the pig is only %.1f away", distance("pig"));
}

TEST(a_wild_deer_runs_from_one_who_does_not_sneak) {
    begin(0, 0);
    game_ask(game, "press player.sneak\nwait 0.1\nmake deer deer 0 -3\nwild deer\nwait 1");
    check_near(distance("deer"), 3, 2.5);
    game_ask(game, "release player.sneak\nwait 3");
    check(distance("deer") > 10, "the deer is only %.1f away", distance("deer"));
}

TEST(fed_animals_breed_and_the_calf_grows_up_behind_the_fence_while_nobody_is_there) {
    begin(30, 30);
    ring(30, 30, 3, 1, "fence");
    game_ask(game, "make cow cow1 28 28\nmake cow cow2 32 32\nhold wheat 5");
    use_on("cow1");
    use_on("cow1");
    use_on("cow2");
    check_carries(game, "wheat", 3);
    game_ask(game, "hold\ntp 30.5,0,36.5\nwait 5");
    Text calf = {0};
    assert_int_equal(count("cow", &calf), 3);
    assert_int_equal(number(game_ask(game, "bred"), "count"), 1);
    check_near(json_number(component(calf.items, "puppet_spawner.size.1")), 0.7, 0.001);
    game_ask(game, "hold wheat");
    use_on("cow1");
    check_carries(game, "wheat", 1); // She is resting.

    game_ask(game, "tp 30.5,0,36.5\nwait 6\nhit cow2 1\nwait 2\ntp 600,0,0");
    assert_true(json_bool(component(calf.items, "animal.young")));
    yard_restart(game);
    game_ask(game, "wait 12");
    assert_false(json_bool(component(calf.items, "animal.young")));
    game_ask(game, "tp 30.5,0,36.5\nwait 6");
    check_near(json_number(component(calf.items, "puppet_spawner.size.1")), 1.4, 0.001);
    const char *herd[] = {"cow1", "cow2", calf.items};
    for (size_t i = 0; i < COUNT_OF(herd); i++) {
        check_near(game_place(game, herd[i]).x, 30.5, 2.9);
        check_near(game_place(game, herd[i]).z, 30.5, 2.9);
    }
    array_deinit(&calf);
}

TEST(young_that_crowd_against_a_fence_are_inside_it_when_they_have_grown) {
    enum { CALVES = 6 };
    begin(-30, -30);
    ring(-30, -30, 2, 1, "fence");
    for (int i = 0; i < CALVES; i++) game_ask(game, "make cow calf%d -30 -30\nyoung calf%d %d", i, i, 3 + i);
    game_ask(game, "hold wheat\ntp -26,0,-26\nwait 5\ntp 600,0,0\nwait 4\ntp -26,0,-26\nwait 4");
    for (int i = 0; i < CALVES; i++) {
        Json calf = game_ask(game, "get calf%d", i);
        check_near(number(calf, "components.puppet_spawner.scale"), 1, 0);
        check_near(number(calf, "position.0"), -29.5, 1.9);
        check_near(number(calf, "position.2"), -29.5, 1.9);
    }
}

TEST(cows_give_milk_and_sheep_wool_once_in_a_while_and_meat_when_killed) {
    begin(0, 0);
    game_ask(game, "make cow cow3 0 -4\nmake sheep sheep 6 0\nhold bucket 2");
    use_on("cow3");
    use_on("cow3");
    check_carries(game, "milk_bucket", 1);
    game_ask(game, "hold shears");
    use_on("sheep");
    use_on("sheep");
    assert_string_equal(json_string(component("sheep", "puppet_spawner.rig")), "base.rig.shorn_sheep");
    int wool = game_lying(game, "base.item.wool");
    assert_in_range(wool + game_carried(game, "base.item.wool"), 2, 3);
    game_ask(game, "hit sheep 100\nhit cow3 100");
    assert_int_equal(game_lying(game, "base.item.wool"), wool);
    assert_true(game_lying(game, "base.item.raw_mutton") && game_lying(game, "base.item.raw_beef") &&
                game_lying(game, "base.item.leather"));
}

TEST(kept_hens_lay_eggs) {
    begin(0, 0);
    ring(0, -8, 2, 1, "fence");
    for (int i = 0; i < 6; i++) game_ask(game, "make hen hen%d 0 -8", i);
    for (int i = 0; i < 20 && !game_lying(game, "base.item.egg"); i++) game_ask(game, "wait 30");
    assert_true(game_lying(game, "base.item.egg"));
    game_ask(game, "fill -2,0,-10 2,0,-6 air");
}

// Waits until the player is hurt, and says whether that came within so many seconds.
static bool is_hurt_within(int seconds) {
    for (int i = 0; i < 4 * seconds && yard_health(game, "player") == 20; i++) game_ask(game, "wait 0.25");
    return yard_health(game, "player") < 20;
}

TEST(the_ghoul_closes_in) {
    begin(0, 0);
    game_ask(game, "make ghoul ghoul 0 12");
    assert_true(is_hurt_within(8));
    check_near(distance("ghoul"), 0, 3.5);
}

TEST(the_archer_backs_away_and_shoots) {
    begin(0, 0);
    game_ask(game, "make bone_archer archer 0 3\nwait 4\nreset");
    assert_true(is_hurt_within(12));
    check(distance("archer") > 5.5, "the archer is only %.1f away", distance("archer"));
}

TEST(a_wall_stops_the_ghoul_and_not_the_spider) {
    begin(-30, 30);
    ring(-30, 30, 3, 3, "stone");
    game_ask(game, "make ghoul ghoul2 -30 38\nhit ghoul2 1");
    assert_false(is_hurt_within(6));
    game_ask(game, "clear\nmake spider spider -30 38\nhit spider 1");
    assert_true(is_hurt_within(10));
    assert_true(json_count(component("player", "vitals.effects")));
    game_ask(game, "clear\nhold milk_bucket\nlook 0 90\npress player.use\nwait 1.5\nrelease player.use");
    assert_int_equal(json_count(component("player", "vitals.effects")), 0);
}

TEST(the_lurker_waits_until_the_player_is_near) {
    begin(0, 0);
    game_ask(game, "make lurker lurker 0 7");
    assert_false(is_hurt_within(5));
    check_near(distance("lurker"), 7, 0.01);
    game_ask(game, "tp 0.5,0,4.5");
    assert_true(is_hurt_within(3));
}

TEST(the_king_raises_his_household_then_shakes_the_floor_and_takes_them_with_him) {
    begin(30, -30);
    ring(30, -30, 1, 4, "glass"); // So that nothing but the floor can hurt.
    game_ask(game, "make barrow_king king 30 -26\nhit king 40");
    assert_int_equal(count("ghoul", NULL), 0);
    game_ask(game, "hit king 20");
    assert_int_equal(count("ghoul", NULL), 2);
    assert_false(is_hurt_within(5));
    game_ask(game, "hit king 50");
    assert_int_equal(count("ghoul", NULL) + count("bone_archer", NULL), 4);
    assert_true(is_hurt_within(5));
    game_ask(game, "hit king 50\nwait 0.1");
    assert_int_equal(count("ghoul", NULL) + count("bone_archer", NULL), 0);
    assert_int_equal(game_lying(game, "base.item.crown"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_appears_in_the_flat_preset),
        cmocka_unit_test(an_animal_follows_its_own_food_and_flees_a_blow),
        cmocka_unit_test(a_wild_deer_runs_from_one_who_does_not_sneak),
        cmocka_unit_test(fed_animals_breed_and_the_calf_grows_up_behind_the_fence_while_nobody_is_there),
        cmocka_unit_test(young_that_crowd_against_a_fence_are_inside_it_when_they_have_grown),
        cmocka_unit_test(cows_give_milk_and_sheep_wool_once_in_a_while_and_meat_when_killed),
        cmocka_unit_test(kept_hens_lay_eggs),
        cmocka_unit_test(the_ghoul_closes_in),
        cmocka_unit_test(the_archer_backs_away_and_shoots),
        cmocka_unit_test(a_wall_stops_the_ghoul_and_not_the_spider),
        cmocka_unit_test(the_lurker_waits_until_the_player_is_near),
        cmocka_unit_test(the_king_raises_his_household_then_shakes_the_floor_and_takes_them_with_him),
    };
    game = yard_create(MOD);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    yard_destroy(game);
    return failed;
}
