// Opinions, and what comes of them: attacks, greetings, crimes and fines.
#include "support/arena.h"

static const char LOADING[] =
    "person('turncoat', {'red', 'green'}, {attack = {}})\n"
    "person('citizen', {'orange'}, {})\n"
    "command('favour', 'N', function(e) game.standing('orange', e.player, tonumber(e.args[1])) end)\n"
    "command('rank', 'WHO [RANK]', function(e)\n"
    "  local wanted = e.args[2] ~= 'out' and e.args[2]\n"
    "  local _, rank = pcall(game.rank, 'orange', e.args[1], wanted)\n"

    "  return {rank = rank or 'none'}\n"
    "end)\n"
    "command('stock', 'PATH', function(e)\n"
    "  game.set(e.args[1], 'base.block.chest')\n"
    "  game.open_form(e.player, 'base.form.chest', e.args[1])\n"
    "  game.change(game.near(e.args[1], 1)[1], {owner = {coven = 'orange'},\n"
    "    inventory = {items = {{id = 'base.item.coal'}, {id = 'base.item.flint'}}}})\n"
    "end)\n"
    "command('lay', 'PATH OWNER', function(e)\n"
    "  game.spawn('base.entity.item', e.args[1], {item = {id = 'base.item.coal'}, owner = {entity = "
    "e.args[2]}})\n"
    "end)\n"
    "game.on('crime', function(e) if e.by == 'priest' then return false end end)\n";

static Game *game;

static int set_up(__attribute__((unused)) void **unused) { return !(game = arena_create(LOADING)); }
static int tear_down(__attribute__((unused)) void **unused) { return yard_destroy(game), 0; }

TEST(red_attacks_blue_on_sight_and_blue_does_not_start_it) {
    arena_begin(game);
    game_ask(game, "put red red 0,0,0 0\nput blue blue 0,0,8 0\nwait 3");
    check_contains(string(game_ask(game, "heard"), "events"), "blue sight red");
    check_doing(game, "blue", "wandering");
    check_near(arena_opinion(game, "red", "blue"), -100, 0);
    check_near(arena_opinion(game, "blue", "red"), 0, 0);

    game_ask(game, "clear\nput red red 0,0,0 180\nput blue blue 0,0,8 0");
    arena_await(game, "red", "fighting", 1);
    check_doing(game, "blue", "wandering");
    arena_await(game, "blue", "fighting", 4);
    assert_string_equal(arena_brain(game, "blue", "why"), "it was attacked");
    check(yard_health(game, "blue") < 20 && yard_health(game, "red") == 20, "blue struck first");
}

TEST(green_attacks_every_spider_and_its_tag_and_nothing_else) {
    arena_begin(game);
    game_ask(game, "put sheep base.entity.sheep 0,0,-3\nput blue blue 2,0,-3\nput green green 0,0,0\nwait 2");
    check_doing(game, "green", "wandering");
    for (int i = 0; i < 3; i++) {
        game_ask(game, "clear\nput green green 0,0,0\nput prey %s %d,0,-5\nwait 8",
                 i < 2 ? "base.entity.spider" : "rat", i);
        assert_false(arena_lives(game, "prey"));
    }
}

TEST(one_in_several_covens_has_the_opinions_of_all_and_is_judged_by_all) {
    arena_begin(game);
    game_ask(game,
             "put both turncoat 0,0,0\nput blue blue 0,0,40\nput rat rat 40,0,0\nput green green 40,0,40");
    check_near(arena_opinion(game, "both", "blue"), -100, 0);
    check_near(arena_opinion(game, "both", "rat"), -60, 0);
    check_near(arena_opinion(game, "green", "both"), 60, 0);
}

TEST(ranks_are_given_checked_and_saved) {
    arena_begin(game);
    game_ask(game, "put o citizen 0,0,0");
    assert_string_equal(string(game_ask(game, "rank o"), "rank"), "pip");
    check_contains(string(game_ask(game, "rank player peal"), "rank"), "did you mean \"peel\"");
    game_ask(game, "rank player peel\nrank o out\nreload");
    yard_restart(game);
    assert_string_equal(string(game_ask(game, "rank player"), "rank"), "peel");
    assert_string_equal(string(game_ask(game, "rank o"), "rank"), "none");
}

static const char *greeting(void) {
    game_ask(game, "put o citizen 0,0,0\ntp 0,0,-3\nwait 0.5");
    return arena_brain(game, "o", "said");
}

TEST(every_member_greets_a_player_by_what_the_coven_thinks) {
    arena_begin(game);
    assert_string_equal(greeting(), "neutral");
    game_ask(game, "hurt o 99\nfavour 40");
    assert_string_equal(greeting(), "warm");
    game_ask(game, "hurt o 99\nfavour -60");
    assert_string_equal(greeting(), "cold");
}

TEST(taking_from_an_owned_chest_is_theft_only_if_it_is_seen) {
    arena_begin(game);
    game_ask(game, "put o citizen 0,0,-6 0\ntp 0.5,0,2.5\nstock 0,0,0\nform send holder.0");
    check_carries(game, "coal", 1);
    check_near(arena_opinion(game, "o", "player"), 0, 0);

    game_ask(game, "put seer citizen 0,0,6 0\nform send player.0");
    check_near(arena_opinion(game, "o", "player"), 0, 0); // To give is no crime.
    game_ask(game, "form send holder.1");
    check_near(arena_opinion(game, "o", "player"), -20, 0.1);
    assert_string_equal(arena_brain(game, "seer", "said"), "thief");
    check_contains(string(game_ask(game, "heard"), "events"), "crime theft");

    game_ask(game, "form close\nlook 0 -35\npress player.attack\nwait 5\nrelease player.attack");
    check_block(game, "0,0,0", "air");
    check(arena_opinion(game, "o", "player") < -39, "breaking it did not count");
}

TEST(a_member_may_take_what_the_coven_owns_and_a_script_may_forgive) {
    arena_begin(game);
    game_ask(game, "put o citizen 0,0,6\ntp 0.5,0,2.5\nrank player pip\nstock 0,0,0\nform send "
                   "holder.0\nrank player out");
    game_ask(game, "put priest citizen 0,0,5\nform send holder.1");
    check_carries(game, "flint", 1);
    check_near(arena_opinion(game, "o", "player"), 0, 0);
}

TEST(picking_up_what_is_owned_is_theft_and_is_lived_down) {
    arena_begin(game);
    game_ask(game, "put o citizen 0,0,6\ntp 0,0,0\nlay 0,0,0 o\nwait 1");
    check_carries(game, "coal", 1);
    check_near(arena_opinion(game, "o", "player"), -20, 0.1);
    game_ask(game, "skip 0.25");
    check_near(arena_opinion(game, "o", "player"), -10, 0.1);
    game_ask(game, "skip 0.5");
    check_near(arena_opinion(game, "o", "player"), 0, 0);
}

TEST(a_killing_that_nobody_sees_costs_nothing_and_one_that_is_seen_makes_enemies) {
    arena_begin(game);
    game_ask(game, "put o orange 0,0,10\nfill -3,0,6 3,2,6 stone\ntp 0.5,0,0.5\nhold iron_sword");
    game_ask(game, "put c citizen 0.5,0,-1.5\nhurt c 19\nwait 0.5\nplayer.attack");
    assert_false(arena_lives(game, "c"));
    check_near(arena_opinion(game, "o", "player"), 0, 0);

    game_ask(game, "fill -3,0,6 3,2,6 air\nput c citizen 0.5,0,-1.5\nhurt c 19\nwait 0.5\nplayer.attack");
    check_near(arena_opinion(game, "o", "player"), -100, 0.1);
    arena_await(game, "o", "fighting", 1);
}

TEST(an_assault_is_answered_until_its_fine_is_paid) {
    arena_begin(game);
    game_ask(game, "put o orange 0.5,0,-1.5\ntp 0.5,0,0.5\nwait 0.5\nplayer.attack");
    check_doing(game, "o", "fighting");
    check_near(arena_opinion(game, "o", "player"), -30, 0.1);
    game_ask(game, "hold coin 14\nplayer.use");
    check_carries(game, "coin", 14);
    check_doing(game, "o", "fighting");
    game_ask(game, "hold coin 20\nplayer.use\nwait 2");
    check_carries(game, "coin", 5);
    check_near(arena_opinion(game, "o", "player"), 0, 0);
    check_near(yard_health(game, "player"), 20, 0);
}

TEST(guards_and_bandits_fight_on_sight_and_to_strike_a_bandit_is_no_crime) {
    arena_begin(game);
    game_ask(game, "spawn guard 0,0,0 guard\nspawn bandit 8,0,0 bandit\nwait 20");
    assert_false(arena_lives(game, "bandit"));
    check(yard_health(game, "guard") < 30, "the bandit never struck");
    game_ask(game, "spawn bandit 0.5,0,8.5 bandit\ntp 0.5,0,10.5\nheard\nplayer.attack");
    check(yard_health(game, "bandit") < 20, "the blow missed");
    assert_null(strstr(string(game_ask(game, "heard"), "events"), "crime"));
}

TEST(a_bandit_soon_finds_a_player_who_stands_behind_it) {
    for (int i = 0; i < 4; i++) {
        arena_begin(game);
        game_ask(game, "tp 0.5,0,6.5\nspawn bandit 0.5,0,0.5 bandit%d\nwait 8", i);
        check(yard_health(game, "player") < 20, "bandit %d never came", i);
    }
}

TEST(memberships_standing_and_schedules_outlast_their_mod_being_away) {
    Game *own = game_create();
    scripted_mod(own, "m", "\"depends\": {\"base\": \"*\"}",
                 "game.define('coven', 'club', {ranks = {'low', 'high'}})\n"
                 "game.define('schedule', 'lazy', {activities = {{['do'] = 'sit'}}})\n"
                 "game.on('spawn', 'base.entity.villager', function(e)\n"
                 "  game.change(e.entity, {brain = {schedule = 'lazy'}})\n"
                 "  game.rank('club', e.entity, 'high') game.standing('club', e.entity, 25)\n"
                 "end)");
    game_start(own, FLAT "--set mods.watch=false");
    game_ask(own, "spawn villager 3,0,0 v\nmod m off\nwait 2\nhurt v 1\nsave");
    check_doing(own, "v", "wandering");
    game_quit(own);
    game_start(own, FLAT "--set mods.watch=false");
    game_ask(own, "mod m on\nwait 2");
    check_doing(own, "v", "sitting");
    check_contains(game_last_line(own), "\"m.coven.club\":\"high\"");
    check_contains(game_last_line(own), "\"m.coven.club\":{\"earned\":25");
    game_quit(own);
    game_destroy(own);
}

TEST(mistakes_in_covens_schedules_and_brains_are_reported_where_they_are) {
    static const char *const CASES[][3] = {
        {"covens/a.json", "{\"covens\": {\"base.coven.wach\": -5}}", "a.json:1:13: no coven"},
        {"covens/a.json", "{\"players\": 101}", "a.json:1:13: \"players\" takes a number from -100 to 100"},
        {"schedules/a.json", "{\"activities\": [{\"do\": \"slep\"}]}", "did you mean \"sleep\""},
        {"schedules/a.json", "{\"activities\": [{\"from\": \"25:00\"}]}",
         "a.json:1:26: \"from\" must be a time"},
        {"schedules/a.json", "{\"activities\": [{\"at\": {\"structure\": \"castle\"}}]}", "no structure"},
        {"entities/a.json", "{\"components\": {\"brain\": {\"attack\": {\"kind\": \"shot\"}}}}",
         "a shot needs an"},
        {"entities/a.json",
         "{\"components\": {\"coven_member\": {\"ranks\": {\"base.coven.watch\": \"captin\"}}}}",
         "did you mean \"captain\""},
    };
    Game *own = game_create();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char *id = text_format("m%zu", i), *path = text_format("mods/%s/%s", id, CASES[i][0]);
        scripted_mod(own, id, "\"depends\": {\"base\": \"*\"}", "");
        test_write(own->folder, path, CASES[i][1]);
        free(id), free(path);
    }
    assert_int_equal(game_run(own, "--check"), 1);
    char *said = text_join(text_string(&own->printed), text_string(&own->warned), "");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) check_contains(said, CASES[i][2]);
    char *count = text_format("found %zu problems", COUNT_OF(CASES)); // That a mod is skipped is not another.
    check_contains(said, count);
    free(said), free(count);
    game_destroy(own);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(red_attacks_blue_on_sight_and_blue_does_not_start_it),
        cmocka_unit_test(green_attacks_every_spider_and_its_tag_and_nothing_else),
        cmocka_unit_test(one_in_several_covens_has_the_opinions_of_all_and_is_judged_by_all),
        cmocka_unit_test(ranks_are_given_checked_and_saved),
        cmocka_unit_test(every_member_greets_a_player_by_what_the_coven_thinks),
        cmocka_unit_test(taking_from_an_owned_chest_is_theft_only_if_it_is_seen),
        cmocka_unit_test(a_member_may_take_what_the_coven_owns_and_a_script_may_forgive),
        cmocka_unit_test(picking_up_what_is_owned_is_theft_and_is_lived_down),
        cmocka_unit_test(a_killing_that_nobody_sees_costs_nothing_and_one_that_is_seen_makes_enemies),
        cmocka_unit_test(an_assault_is_answered_until_its_fine_is_paid),
        cmocka_unit_test(guards_and_bandits_fight_on_sight_and_to_strike_a_bandit_is_no_crime),
        cmocka_unit_test(a_bandit_soon_finds_a_player_who_stands_behind_it),
        cmocka_unit_test(memberships_standing_and_schedules_outlast_their_mod_being_away),
        cmocka_unit_test(mistakes_in_covens_schedules_and_brains_are_reported_where_they_are),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
