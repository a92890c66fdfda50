// The base mod's farming, buckets, fire, bow and training dummy.
#include "support/yard.h"

// Moist carrots grow ten times as fast here, so that there is less to wait for.
static const char MOD[] =
    "local variants = {}\n"
    "for stage = 0, 2 do\n"
    "  variants['stage=' .. stage] = {grows = {into = 'stage=' .. stage + 1, seconds = 10}}\n"
    "  variants['stage=' .. stage .. ',dry=true'] = {grows = {into = 'stage=' .. stage + 1, seconds = 300}}\n"
    "end\n"
    "game.patch('base.block.carrot_crop', {variants = variants})\n";

static Game *game;

static int count(const char *corners, const char *id) {
    return (int)json_number(json_get(field(game_ask(game, "count %s", corners), "counts"), id));
}

static int wear_in_hand(void) {
    return (int)number(game_ask(game, "get player"), "components.inventory.items.0.wear");
}

TEST(a_hoe_tills_water_moistens_and_seeds_take_only_to_farmland) {
    yard_begin(game, 0, 0);
    game_ask(game, "hold wheat_seeds 2");
    yard_use(game, 0, -1, 0);
    check_block(game, "0,0,0", "air");
    game_ask(game, "hold stone_hoe\nplayer.use");
    check_block(game, "0,-1,0", "farmland");
    assert_int_equal(wear_in_hand(), 1);
    yard_use(game, -1, -1, 0);
    game_ask(game, "hold wheat_seeds 2");
    yard_use(game, 0, -1, 0);
    check_block(game, "0,0,0", "wheat_crop[stage=0,dry=true]");
    game_ask(game, "set 4,-1,0 air\nhold water_bucket\ntp 4.5,0,1.2\nlook 0 -75\nplayer.use");
    check_block(game, "0,-1,0", "farmland[moist=true]");
    check_block(game, "0,0,0", "wheat_crop[stage=0]");
    check_block(game, "-1,-1,0", "farmland");
}

TEST(crops_ripen_while_the_player_is_away_sooner_on_moist_soil) {
    yard_begin(game, 0, 20);
    game_ask(game, "set 0,-1,20 water\nset 1,-1,20 farmland\nset 8,-1,20 farmland\nhold carrot 2");
    yard_use(game, 1, -1, 20);
    yard_use(game, 8, -1, 20);
    game_ask(game, "tp 2000,0,0\nwait 46\ntp 1,0,22\nwait 0.5");
    check_block(game, "1,0,20", "carrot_crop[stage=3]");
    check_block(game, "8,0,20", "carrot_crop[stage=1,dry=true]");
    yard_use(game, 1, 0, 20);
    game_ask(game, "player.attack\nwait 0.1");
    assert_in_range(game_lying(game, "base.item.carrot"), 2, 4);
}

TEST(fertiliser_is_spent_only_when_something_grows_and_berries_come_back) {
    yard_begin(game, 20, 0);
    game_ask(game, "set 20,-1,0 farmland\nset 20,0,0 flax_crop\nset 22,0,0 berry_bush\nhold fertiliser 9");
    for (int i = 0; i < 5; i++) yard_use(game, 20, 0, 0);
    check_block(game, "20,0,0", "flax_crop[stage=3]");
    check_carries(game, "fertiliser", 6);
    yard_use(game, 22, 0, 0);
    check_block(game, "22,0,0", "berry_bush[ripe=false]");
    assert_in_range(game_carried(game, "base.item.berries"), 2, 3);
    yard_use(game, 22, 0, 0);
    check_block(game, "22,0,0", "berry_bush");
    yard_use(game, 27, -1, 0);
    assert_true(count("25,0,-2 29,0,2", "base.block.air") < 25);
    check_carries(game, "fertiliser", 4);
}

TEST(buckets_move_sources_in_and_out_of_blocks_and_lose_nothing) {
    yard_begin(game, 40, 0);
    game_ask(game, "set 40,-1,0 lava\nset 42,-1,0 plank_slab[wet=true]\nhold bucket 2");
    yard_use(game, 40, -1, 0);
    check_block(game, "40,-1,0", "air");
    game_ask(game, "give dirt %d\ntp 42.5,0,1.3\nlook 0 -70\nplayer.use", 34 * 64);
    check_block(game, "42,-1,0", "plank_slab");
    check_carries(game, "lava_bucket", 1);
    check_carries(game, "water_bucket", 1);
    game_ask(game, "player.use");
    check_block(game, "42,-1,0", "plank_slab[wet=true]");
    check_carries(game, "bucket", 1);

    game_ask(game, "hold bottle 2\nplayer.use"); // With no room for it.
    assert_int_equal(game_lying(game, "base.item.water_bottle"), 1);
    check_block(game, "42,-1,0", "plank_slab[wet=true]");
    game_ask(game, "hold water_bucket\nset 44,0,0 gate");
    yard_use(game, 44, 0, 0);
    check_block(game, "44,0,0", "gate[facing=north,open=true]");
    game_ask(game, "mode creative\ntp 40.5,0,1.3\nlook 0 -75\nplayer.use");
    check_block(game, "40,-1,0", "water");
    check_carries(game, "water_bucket", 1);
}

TEST(fire_hurts_takes_a_few_blocks_spares_chests_and_lasts_only_on_a_hearth) {
    yard_begin(game, 0, -20);
    game_ask(game,
             "fill -4,0,-29 4,5,-21 planks\nset 1,0,-20 chest\nset 8,-1,-20 coal_block\nset 8,0,-21 log\n"
             "hold firestarter");
    yard_use(game, 0, -1, -20);
    yard_use(game, 8, -1, -20);
    assert_int_equal(wear_in_hand(), 2);
    game_ask(game, "tp 0.5,0,-19.5\nwait 1\ntp 0,0,-10");
    assert_true(yard_health(game, "player") < 20);
    game_ask(game, "wait 45");
    assert_in_range(9 * 6 * 9 - count("-4,0,-29 4,5,-21", "base.block.planks"), 3, 12);
    assert_int_equal(count("-5,0,-30 5,6,-19", "base.block.fire"), 0);
    check_block(game, "1,0,-20", "chest[facing=north]");
    check_block(game, "8,0,-20", "fire");
    check_block(game, "8,0,-21", "log[axis=y]");
}

TEST(a_bow_spends_an_arrow_that_hurts_the_dummy_and_can_be_picked_up) {
    yard_begin(game, 20, -20);
    game_ask(game, "hold dummy");
    yard_use(game, 20, -1, -20);
    check_block(game, "20,0,-20", "air");
    char *dummy = mem_copy_text(string(game_ask(game, "near 20.5,0,-19.5 1"), "entities.0.ref"));
    const char *shoot = "tp 20.5,0,-12\nlook 0 -3\npress player.use\nwait 1.1\nrelease player.use\nwait 0.8";
    game_ask(game, "hold bow\n%s", shoot);
    assert_int_equal(yard_health(game, dummy), 40);
    game_ask(game, "give arrow 2\n%s", shoot);
    assert_int_equal(yard_health(game, dummy), 32);
    check_carries(game, "arrow", 1);
    assert_int_equal(wear_in_hand(), 1);
    game_ask(game, "tp 20.5,0,-18.5\nwait 6");
    check_carries(game, "arrow", 2);
    assert_int_equal(yard_health(game, dummy), 40);
    game_ask(game, "hold\nlook 0 -20\nplayer.use");
    check_carries(game, "dummy", 1);
    assert_int_equal(json_count(field(game_ask(game, "near player 5"), "entities")), 1);
    free(dummy);
}

static int set_up(__attribute__((unused)) void **unused) { return !(game = yard_create(MOD)); }
static int tear_down(__attribute__((unused)) void **unused) { return yard_destroy(game), 0; }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hoe_tills_water_moistens_and_seeds_take_only_to_farmland),
        cmocka_unit_test(crops_ripen_while_the_player_is_away_sooner_on_moist_soil),
        cmocka_unit_test(fertiliser_is_spent_only_when_something_grows_and_berries_come_back),
        cmocka_unit_test(buckets_move_sources_in_and_out_of_blocks_and_lose_nothing),
        cmocka_unit_test(fire_hurts_takes_a_few_blocks_spares_chests_and_lasts_only_on_a_hearth),
        cmocka_unit_test(a_bow_spends_an_arrow_that_hurts_the_dummy_and_can_be_picked_up),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
