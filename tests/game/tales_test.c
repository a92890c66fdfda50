// Quests, dialogue and barter as a mod uses them, on flat land. The tests share a game, and each has its own
// quest.
#include "support/scripted.h"

#define START FLAT "--mode survival --set mods.watch=false"

static const char DEFINITIONS[] =
    "local function quest(name, goals, more) more = more or {} more.steps = {only = {goals = goals}}"
    " game.define('quest', name, more) end\n"
    "game.define('coven', 'orange', {fine = {item = 'base.item.coin', rate = 1}})\n"
    "game.define('entity', 'rat', {components = {health = {max = 1}, puppet_spawner = {size = {0.9, "
    "1.9}}}})\n"
    "game.define('entity', 'keeper', {components = {health = {}, puppet_spawner = {size = {0.9, 1.9}},"
    " coven_member = {covens = {'orange'}}, interactive = {dialogue = 'keeper'}, trader = {purse = 50,"
    " currency = 'base.item.coin', sells = {{item = 'base.item.bread', count = 2, price = 20, stock = 3},"
    " {item = 'base.item.bow', price = 2, paid_in = 'base.item.emerald'}},"
    " buys = {{item = 'base.item.coal', count = 4, price = 10, stock = 9}, {item = 'base.item.iron_sword', "
    "price = 5}}}}})\n"
    "game.define('dialogue', 'keeper', {greetings = {{text = 'hm'},"
    " {text = 'friend', priority = 1, ['if'] = {opinion = {30, 100}}}},"
    " topics = {{text = 'job', to = 'job', ['if'] = {quest = 'favour', is = 'open'}},"
    " {text = 'moon', to = 'moon', ['if'] = {script = 'full', data = 2}}},"
    " lines = {job = {text = 'go', ['do'] = {{begin = 'favour'}}},"
    " moon = {text = 'howl', ['do'] = {{signal = 'howl', data = {pitch = 7}}, {flag = 'howls', add = "
    "1}}}}})\n"
    "local moon = 0 game.on('condition', 'full', function(e) return moon >= e.data end)\n"
    "game.on('signal', 'howl', function(e) log.pitch = e.data.pitch end)\n"
    "game.on('signal', 'echo', function(e) log.echoes = (log.echoes or 0) + 1 game.signal('echo') "
    "end)\n"
    "game.on('trade', 'base.item.bow', function(e) return not log.embargo end)\n"
    "quest('favour', {{deliver = 'base.item.apple', count = 2, to = 'speaker'}},"
    " {rewards = {{coven = 'orange', opinion = 50}}})\n"
    "quest('chores', {{kill = 'rat', count = 2}, {dig = 'base.block.poppy'}, {place = 'base.tag.logs'},"
    " {craft = 'base.item.planks', count = 5}, {use = 'base.block.door'}, {gather = 'base.item.flint', count "
    "= 3},"
    " {reach = {30, 0, 0}, within = 2}, {wait = 1}, {signal = 'bell'}}, {rewards = {{give = "
    "'base.item.diamond'}}})\n"
    "game.define('quest', 'fork', {again = 'always', first = 'first', steps = {"
    " first = {needs = 'any', next = 'second', goals = {{signal = 'a'}, {signal = 'b'}}},"
    " second = {needs = 'branch', goals = {{signal = 'a', next = 'left'}, {signal = 'b', next = 'right'}}},"
    " left = {next = {{['if'] = {fact = 'went_right'}, to = 'both'}, {to = 'done'}}},"
    " right = {['do'] = {{fact = 'went_right'}}, next = 'done'}, both = {next = 'done'}}})\n"
    "quest('siege', {{repel = 'rat', count = 3, from = {9, 0, 9}}, {wait = 2, next = 'failed', hidden = "
    "true}},"
    " {penalties = {{flag = 'shamed'}}})\n"
    "quest('vigil', {{survive = 2}})\n"
    "quest('errand', {{talk = 'speaker', ['if'] = {has = 'base.item.crown'}}, {talk = 'speaker', count = "
    "9}})\n"
    "quest('omen', {{signal = 'never'}}, {automatic = true, requires = {has = 'base.item.paper'},"
    " again = 'never', fails_if = {has = 'base.item.brick'}})\n"
    "quest('long', {{signal = 'step', count = 3}, {reach = {-500, 0, 1e10}}})\n";

enum { RAISE_MOON = 1, HEARD, HURT, EMBARGO, MISUSE, OFFEND, WORN_SWORD, SEND_AWAY };
static Game *game;

static int set_up(__attribute__((unused)) void **unused) {
    game = game_create();
    scripted_write(game, DEFINITIONS,
                   SNIPPETS("moon = 2",
                            "return {log.pitch, game.flag('player', 'howls'), game.flag('player', 'shamed'),"
                            " game.holds({fact = 'went_right'}), (log.echoes or 0) > 8}",
                            "game.hurt(e.args[2], 99)", "log.embargo = not log.embargo",
                            "game.apply({{give = 'base.item.aple'}}, 'player')",
                            "game.guilt('orange', 'player', 120)",
                            "game.give('player', {id = 'base.item.iron_sword', wear = 3})",
                            "game.apply({{send = 'statue', to = {300, 0, 0}}}, 'player')"));
    test_write(game->folder, "mods/guest/mod.json", "{\"id\": \"guest\", \"depends\": {\"m\": \"*\"}}");
    test_write(game->folder, "mods/guest/dialogues/more.json",
               "{\"for\": [\"m.entity.keeper\"], \"topics\": [{\"text\": \"psst\", \"to\": \"secret\"}],"
               " \"lines\": {\"secret\": {\"text\": \"hush\", \"ends\": true}}}");
    game_start(game, START);
    game_ask(game, "spawn keeper 0.5,0,2.5 keeper");
    return 0;
}

static int tear_down(__attribute__((unused)) void **unused) {
    game_quit(game);
    game_destroy(game);
    return 0;
}

static const char *state(const char *quest) {
    return string(game_ask(game, "quest m.quest.%s", quest), "state");
}

// The counts of its goals, as "1 0 2".
static void expect_counts(const char *quest, const char *counts) {
    Text found = {0};
    JSON_EACH(goal, field(game_ask(game, "quest m.quest.%s", quest), "goals"))
        text_print(&found, "%s%.0f", found.count ? " " : "", number(goal, "count"));
    assert_string_equal(text_string(&found), counts);
    array_deinit(&found);
}

static void expect_choices(const char *names) {
    Text found = {0};
    JSON_EACH(choice, field(game_ask(game, "talk"), "choices"))
        text_print(&found, "%s%s", found.count ? " " : "", string(choice, "name"));
    assert_string_equal(text_string(&found), names);
    array_deinit(&found);
}

static void do_chores(void) {
    game_ask(game,
             "tp 0.5,0,0.5\nlook 0 0\nspawn rat 0.5,0,-1.5\nwait 0.6\nplayer.attack\nwait 0.6\nsignal bell");
    game_ask(game,
             "look 0 -45\nset 0,0,-1 poppy\nwait 0.1\npress player.attack\nwait 0.1\nrelease player.attack");
    game_ask(
        game,
        "set 0,0,-1 air\nwait 0.4\nhotbar.select.1\nplayer.use\nwait 0.3\nset 0,0,-2 air\nset 0,0,-1 door");
    game_ask(
        game,
        "look 0 -60\nplayer.use\nset 0,0,-1 air\nform open\nform fill planks\nform send result\nform close");
}

TEST(each_kind_of_goal_is_moved_by_its_event_but_only_once_the_quest_has_begun) {
    game_ask(game, "give log 20");
    do_chores();
    assert_string_equal(state("chores"), "unbegun");
    game_ask(game, "quest chores begin\nspawn rat 9,0,0 stray\ntry %d stray", HURT);
    expect_counts("chores", "0 0 0 0 0 0 0 0 0");
    do_chores();
    expect_counts("chores", "1 1 1 4 1 0 0 1 1");
    game_ask(game, "tp 30,0,0\nwait 0.3\ngive flint 2");
    do_chores();
    expect_counts("chores", "2 1 1 5 1 2 1 1 1");
    game_ask(game, "give flint\nwait 0.3");
    assert_string_equal(state("chores"), "done");
    do_chores();
    assert_int_equal(game_carried(game, "base.item.diamond"), 1);
    game_refuses(game, "quest chores begin", "cannot begin");
}

TEST(steps_need_any_goal_or_branch_and_turn_on_conditions) {
    static const char *const PLAYS[][3] = {{"b", "a", "left"}, {"a", "b", "right"}, {"a", "a", "both"}};
    for (size_t i = 0; i < COUNT_OF(PLAYS); i++) {
        Json fork = game_ask(game, "quest fork begin\nsignal %s\nquest fork", PLAYS[i][0]);
        assert_string_equal(string(fork, "step"), "second");
        fork = game_ask(game, "signal %s\nquest fork", PLAYS[i][1]);
        assert_string_equal(string(fork, "state"), "done");
        assert_string_equal(string(fork, "step"), PLAYS[i][2]);
    }
}

TEST(a_quest_fails_by_a_deadline_a_condition_or_the_death_of_someone_it_needs) {
    game_ask(game, "quest siege begin\nwait 1");
    expect_counts("siege", "0");
    assert_int_equal(json_count(field(game_ask(game, "near 9,0,9 4"), "entities")), 3);
    game_ask(game, "wait 1.3");
    assert_string_equal(state("siege"), "failed");
    assert_int_equal(json_count(field(game_ask(game, "near 9,0,9 4"), "entities")), 0);
    game_ask(game, "quest siege begin\nquest siege forget");

    game_ask(game, "give paper\nwait 0.3");
    assert_string_equal(state("omen"), "active");
    game_ask(game, "give brick\nwait 0.6");
    assert_string_equal(state("omen"), "failed");

    game_ask(game, "spawn keeper 2,0,0 doomed\ntalk doomed\nquest errand begin\ntalk doomed");
    expect_counts("errand", "1");
    game_ask(game, "try %d doomed\nwait 0.3", HURT);
    assert_string_equal(state("errand"), "failed");
    assert_false(json_bool(field(game_ask(game, "talk"), "talking")));
}

TEST(dialogue_is_opened_by_use_and_extended_by_other_mods_and_by_scripts) {
    game_ask(game, "tp 0.5,0,0.5\nlook 180 0\nwait 0.3\nplayer.use");
    expect_choices("job secret trade leave");
    game_refuses(game, "choose secrt", "did you mean \"secret\"");
    game_refuses(game, "choose 9", "from 1 to 4");
    game_ask(game, "choose secret");
    expect_choices("leave");
    game_ask(game, "try %d\ntalk keeper\nchoose moon\nchoose moon\nsignal echo", RAISE_MOON);
    scripted_expect(game, HEARD, "[7,2,1,true,true]");
    game_send(game, "try %d", MISUSE);
    check_contains(string(game_read(game), "error"), "did you mean");
    game_ask(game, "tp 40,0,0\nwait 0.1");
    game_refuses(game, "choose 1", "not talking");
    game_refuses(game, "talk keeper", "out of reach");
}

static int held_by(const char *ref, const char *item) {
    int count = 0;
    JSON_EACH(stack, field(game_ask(game, "get %s", ref), "components.inventory.items"))
        if (text_equal(string(stack, "id"), item)) count += (int)number(stack, "count");
    return count;
}

TEST(no_run_of_deals_makes_or_loses_anything) {
    static const char *const ITEMS[] = {"base.item.coin", "base.item.bread", "base.item.coal",
                                        "base.item.bow", "base.item.emerald"};
    game_ask(game, "tp 0.5,0,0.5\ngive coin 70\ngive coal 64\ngive emerald 5\ntalk keeper\nchoose trade");
    int totals[COUNT_OF(ITEMS)], dealt = 0;
    for (size_t i = 0; i < COUNT_OF(ITEMS); i++)
        totals[i] = held_by("player", ITEMS[i]) + held_by("keeper", ITEMS[i]);
    game_ask(game, "try %d", EMBARGO);
    game_refuses(game, "buy bow", "refused");
    game_ask(game, "try %d\ntry %d", EMBARGO, WORN_SWORD);
    game_refuses(game, "sell iron_sword", "too few");
    Random random = test_seeded();
    for (int deal = 0; deal < 80; deal++) {
        game_send(game, "%s %s %d", random_between(&random, 0, 1) ? "buy" : "sell",
                  ITEMS[random_between(&random, 1, 3)], random_between(&random, 1, 4));
        dealt += json_bool(field(game_read(game), "ok"));
        for (size_t i = 0; i < COUNT_OF(ITEMS); i++)
            assert_int_equal(held_by("player", ITEMS[i]) + held_by("keeper", ITEMS[i]), totals[i]);
    }
    assert_true(dealt >= 5);
}

TEST(stock_and_purse_run_out_and_come_back) {
    game_ask(
        game,
        "spawn keeper 2,0,0 second\ngive coal 64\ngive coin 200\ntalk second\nchoose trade\nsell coal 99");
    assert_int_equal(held_by("second", "base.item.coal"), 20);
    game_refuses(game, "sell coal", "trader cannot pay");
    game_ask(game, "buy bread 99");
    game_refuses(game, "buy bread", "sold out");
    Json wares = game_ask(game, "choose leave\nskip 1\ntalk second\nchoose trade");
    assert_true(number(wares, "purse") == 50 && number(wares, "sells.0.stock") == 3);
    assert_int_equal(held_by("second", "base.item.coal"), 0);
}

TEST(a_covens_favour_and_its_grudges_show_in_greetings_and_prices) {
    Json before = game_ask(game, "talk keeper\nchoose job\nchoose trade");
    assert_true(number(before, "sells.0.price") == 20 && number(before, "buys.0.price") == 10);
    game_ask(game, "give apple\ntalk keeper\ngive apple 2\ntalk second");
    assert_int_equal(game_carried(game, "base.item.apple"), 3);
    game_ask(game, "talk keeper");
    assert_int_equal(game_carried(game, "base.item.apple"), 1);
    assert_string_equal(string(game_ask(game, "talk second"), "text"), "friend");
    Json after = game_ask(game, "choose trade");
    assert_true(number(after, "sells.0.price") == 17 && number(after, "buys.0.price") == 11);

    int coins = game_carried(game, "base.item.coin");
    game_ask(game, "try %d", OFFEND);
    game_refuses(game, "buy bread", "will not trade");
    game_ask(game, "talk second");
    expect_choices("moon secret fine leave");
    game_ask(game, "choose fine");
    expect_choices("moon secret trade leave");
    assert_int_equal(game_carried(game, "base.item.coin"), coins - 120);

    game_ask(game, "give emerald 5\nchoose trade");
    while (game_send(game, "give wooden_axe"), json_bool(field(game_read(game), "ok"))) continue;
    game_refuses(game, "buy bow", "no room");
}

static size_t count_marks(void) { return json_count(field(game_ask(game, "wait 0.3\nmap"), "marks")); }

TEST(progress_outlasts_a_reload_a_restart_and_its_mod_being_away) {
    game_ask(game,
             "quest long begin\nsignal step\ntalk keeper\nreload\nsignal step\nmod guest off\nmod m off");
    Json journal = game_ask(game, "signal step\njournal");
    assert_true(!json_count(field(journal, "active")) && !json_count(field(journal, "finished")));
    assert_int_equal(count_marks(), 0);
    game_wait(game); // Some commands were meant to fail.
    game_start(game, START);
    game_ask(game, "wait 1\nmod m on");
    expect_counts("long", "2 0");
    assert_string_equal(state("chores"), "done");
    assert_int_equal(count_marks(), 1);
    check_contains(game_last_line(game), "/-500,0,10000000000");
}

TEST(dying_starts_a_time_to_survive_again) {
    game_ask(game, "quest vigil begin\nwait 1.6\ntry %d player\nwait 1\nplayer.respawn\nwait 1.6", HURT);
    assert_string_equal(state("vigil"), "active");
    game_ask(game, "wait 0.8");
    assert_string_equal(state("vigil"), "done");
}

TEST(an_effect_sends_nothing_that_cannot_walk) {
    game_ask(game, "spawn m.entity.rat 20,0,20 statue\ntry %d\nwait 0.2", SEND_AWAY);
    assert_false(json_exists(json_get(field(game_ask(game, "get statue"), "components"), "journey")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_goal_is_moved_by_its_event_but_only_once_the_quest_has_begun),
        cmocka_unit_test(steps_need_any_goal_or_branch_and_turn_on_conditions),
        cmocka_unit_test(a_quest_fails_by_a_deadline_a_condition_or_the_death_of_someone_it_needs),
        cmocka_unit_test(dialogue_is_opened_by_use_and_extended_by_other_mods_and_by_scripts),
        cmocka_unit_test(no_run_of_deals_makes_or_loses_anything),
        cmocka_unit_test(stock_and_purse_run_out_and_come_back),
        cmocka_unit_test(a_covens_favour_and_its_grudges_show_in_greetings_and_prices),
        cmocka_unit_test(progress_outlasts_a_reload_a_restart_and_its_mod_being_away),
        cmocka_unit_test(dying_starts_a_time_to_survive_again),
        cmocka_unit_test(an_effect_sends_nothing_that_cannot_walk),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
