// Doors as players meet them, and the worlds behind them.
#include "support/yard.h"

enum { MANY_WORLDS = 80 }; // More than are kept open.

static const char MOD[] = "command('private_door', 'PATH REF', function(e)\n"
                          "  game.spawn('base.entity.doorway', e.args[1], {door = {dimension = "
                          "'base.dimension.overworld'}}, e.args[2])\n"
                          "end)\n";

static Game *game;

static void check_in(const char *world) {
    char *prefix = text_format("%s/", world);
    check_contains(string(game_ask(game, "get player"), "path"), prefix);
    free(prefix);
}

static void turn_and_use(void) {
    double yaw = number(game_ask(game, "get player"), "components.player.yaw");
    game_ask(game, "look %g 0\nplayer.use", yaw + 180);
}

TEST(a_potion_dropped_in_one_room_lies_where_it_fell_after_a_visit_to_another_and_a_restart) {
    game_ask(game, "create " SECOND "\ndoor 0,0,-3 " SECOND
                   "/40,0,40\nhold healing_potion\nlook 90 0\nplayer.drop\nwait 3");
    char *potion = NULL;
    JSON_EACH(near, field(game_ask(game, "near ~,~,~ 9"), "entities"))
        if (text_equal(string(near, "base"), "base.entity.item")) potion = mem_copy_text(string(near, "ref"));
    assert_non_null(potion);
    Place fell = game_place(game, potion);
    game_ask(game, "hold stone\nlook 0 0\nplayer.use\nwait 0.5");
    check_in(SECOND);
    check_near(game_place(game, "player").z, 41.5, 0.01);
    check_carries(game, "stone", 1);
    yard_restart(game);
    check_in(SECOND);
    turn_and_use();
    check_in(SURFACE);
    Place lies = game_place(game, potion);
    assert_memory_equal(&lies, &fell, sizeof fell);
    assert_int_equal(game_lying(game, "base.item.healing_potion"), 1);
    free(potion);
}

TEST(a_locked_door_names_its_key_and_stays_open_once_unlocked) {
    yard_begin(game, 20, 0);
    game_ask(game, "door 20,0,-2 " SECOND "/60,0,40 apple\nplayer.use");
    check_in(SURFACE);
    game_ask(game, "hold apple\nplayer.use\nhold");
    check_in(SECOND);
    turn_and_use();
    check_in(SURFACE);
    turn_and_use();
    check_in(SECOND);
    game_ask(game, "spawn doorway ~,~,~2 blind\nplayer.use");
    game_quit(game);
    check_contains(text_string(&game->warned), "It is locked. You need: Apple.");
    check_contains(text_string(&game->warned), "There is nothing behind this door.");
    game_start(game, FLAT "--mode survival");
}

TEST(nobody_comes_out_of_a_door_into_a_wall) {
    game_ask(game, "tp 80.5,0,0.5\ndoor ~,~,~-2 " SURFACE "/-20,0,0\nfill " SURFACE "/-22,0,1 " SURFACE
                   "/-18,3,3 stone\nlook 0 0\nplayer.use");
    check_in(SURFACE);
    Place at = game_place(game, "player");
    check_near(at.y, 0, 0.01);
    check_near(at.z, -0.5, 0.01);
}

TEST(a_door_with_a_world_of_its_own_makes_it_once_and_has_a_door_back) {
    yard_begin(game, 40, 0);
    size_t worlds =
        json_count(field(game_ask(game, "private_door 40,0,-2 hatch\nwait 0.1\nlist worlds"), "ids"));
    for (int visit = 0; visit < 2; visit++) {
        game_ask(game, "tp 40,0,0.5\nlook 0 0\nplayer.use");
        check_contains(string(game_ask(game, "get player"), "path"), "/hatch_");
        assert_int_equal(json_count(field(game_ask(game, "list worlds"), "ids")), worlds + 1);
        turn_and_use();
        check_in(SURFACE);
    }
}

TEST(idle_worlds_take_no_part_in_a_tick_and_keep_their_blocks) {
    game_ask(game, "set " SECOND "/1,1,1 glass");
    for (int i = 0; i < MANY_WORLDS; i++) game_ask(game, "create " SECOND "_%d", i);
    int64_t loads = game_stat(game, "cell_loads");
    game_ask(game, "save\nwait 0.1");
    assert_int_equal(game_stat(game, "worlds_awake"), 1);
    assert_int_equal(game_stat(game, "cell_loads"), loads);
    for (int i = 0; i < MANY_WORLDS; i++)
        game_ask(game, "door " SECOND "_%d/0,0,0 " SECOND "_%d/0,0,2", i, (i + 1) % MANY_WORLDS);
    game_ask(game, "wait 0.5");
    check_block(game, SECOND "/1,1,1", "glass");
    game_ask(game, "spawn villager " SECOND "_0/0,0,0 far\nsend far " SECOND "_12/0,0,0\nreload\nwait 20");
    check_contains(string(game_ask(game, "get far"), "path"), SECOND "_12/");
    check_block(game, SECOND "/1,1,1", "glass");
}

TEST(check_reports_doors_and_links_that_lead_nowhere) {
    static const char *const CASES[][3] = {
        {"instances/a.json", "{\"base\": \"base.entity.doorway\", \"at\": [0, 0, 0]}",
         "a.json:1:1: a door to nowhere"},
        {"instances/back.json",
         "{\"base\": \"base.entity.doorway\", \"at\": [0, 0, 0],\n\"components\": {\"door\": {\"to\": "
         "\"bakc\"}}}",
         "back.json:2:31: a door to nowhere: no instance has the RefID \"bakc\""},
        {"instances/c.json",
         "{\"base\": \"base.entity.doorway\", \"at\": [0, 0, 0],\n\"components\": {\"door\": {\"to\": "
         "\"" SURFACE "s/0,0,0\"}}}",
         "(did you mean \"" SURFACE "\"?)"},
        {"instances/d.json",
         "{\"base\": \"base.entity.doorway\", \"at\": [0, 0, 0],\n\"components\": {\"door\": {\"dimension\": "
         "\"base.dimension.celar\"}}}",
         "d.json:2:38: no dimension"},
        {"networks/e.json",
         "{\"points\": {\"well\": [0, 0, 0]},\n\"links\": [{\"through\": [[1, 2, 3], \"wel\"]}]}",
         "e.json:2:35: no point \"wel\" (did you mean \"well\"?)"},
    };
    Game *checked = game_create();
    scripted_mod(checked, "bad", "\"depends\": {\"base\": \"*\"}", "");
    char *folder = text_format("%s/mods/bad", checked->folder);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) test_write(folder, CASES[i][0], CASES[i][1]);
    assert_int_equal(game_run(checked, "--check"), 1);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) check_contains(text_string(&checked->warned), CASES[i][2]);
    free(folder);
    game_destroy(checked);
}

static int set_up(__attribute__((unused)) void **unused) { return !(game = yard_create(MOD)); }
static int tear_down(__attribute__((unused)) void **unused) { return yard_destroy(game), 0; }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_potion_dropped_in_one_room_lies_where_it_fell_after_a_visit_to_another_and_a_restart),
        cmocka_unit_test(a_locked_door_names_its_key_and_stays_open_once_unlocked),
        cmocka_unit_test(nobody_comes_out_of_a_door_into_a_wall),
        cmocka_unit_test(a_door_with_a_world_of_its_own_makes_it_once_and_has_a_door_back),
        cmocka_unit_test(idle_worlds_take_no_part_in_a_tick_and_keep_their_blocks),
        cmocka_unit_test(check_reports_doors_and_links_that_lead_nowhere),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
