// Several players in one game, over the network.
#include "client/forms.h"
#include "client/tales.h"
#include "support/party.h"
#include "support/workshop.h"

static const char LUA[] =
    "game.define('entity', 'keeper', {components = {health = {}, puppet_spawner = {size = {0.9, 1.9}},"
    " coven_member = {covens = {'guild'}}, interactive = {dialogue = 'keeper'}, trader = {currency = "
    "'base.item.coin',"
    " sells = {{item = 'base.item.bread', price = 20, stock = 1}}}}})\n"
    "game.define('coven', 'guild', {})\n"
    "game.define('dialogue', 'keeper', {topics = {{text = 'job', to = 'job'}},"
    " lines = {job = {text = 'go', ['do'] = {{begin = 'favour'}, {coven = 'guild', opinion = 50}}}}})\n"
    "game.define('quest', 'favour', {steps = {wait = {text = 'wait', goals = {{wait = 9000}}}}})\n"
    "game.define('command', 'hello', {public = true, on_command = function(e) return game.player(e.player) "
    "end})\n"
    "game.define('command', 'smite', {on_command = function() return 'done' end})\n"
    "game.on('chat', function(e) return not e.text:find('turnip') end)\n"
    "game.on('tick', function() game.loaded({x = 0, y = 0, z = 0}) end)\n";

static Party party;
static Bot *ada, *bob;

static int set_up(__attribute__((unused)) void **unused) {
    party_init(&party,
               FILES("m/mod.json", "{\"id\": \"m\", \"depends\": {\"base\": \"*\"}}", "m/init.lua", LUA));
    return 0;
}
static int tear_down(__attribute__((unused)) void **unused) { return party_deinit(&party), 0; }

// They face each other across 0,0,-2, and both look at whatever stands there.
static void meet(Occasion occasion) {
    party_open(&party, occasion);
    party_step(&party, 2);
    ada = party_join(&party, "Ada", 1), bob = party_join(&party, "Bob", 2);
    party_ask(&party, NULL, "as Bob tp 0.5,0,-3.5");
    client_look(ada->client, 0, -30), client_look(bob->client, 180, -30);
    party_step(&party, 6);
}

static void use(Bot *bot) { client_use(bot->client), party_step(&party, 6); }
static void attack(Bot *bot) { client_attack(bot->client), party_step(&party, 6); }
static void click(Bot *bot, ClickKind kind, int slot) {
    client_form_click(bot->client, (FormClick){kind, .slot = slot});
}
static const char *last_of(const TextList *list) { return list->count ? list->items[list->count - 1] : ""; }

static const PuppetState *other_player(const Bot *bot) {
    for (size_t i = 0; i < mirror_puppet_count(&bot->client->mirror); i++)
        if (mirror_puppet(&bot->client->mirror, i)->state.is_player)
            return &mirror_puppet(&bot->client->mirror, i)->state;
    return NULL;
}

// Ada's stack goes into a chest between them, and her form stays open.
static void stock_a_chest(void) {
    party_ask(&party, NULL, "set 0,0,-2 base.block.chest"), party_ask(&party, NULL, "as Ada give diamond 9");
    party_step(&party, 4);
    use(ada);
    ShownForm shown;
    assert_true(client_form(ada->client, &shown));
    click(ada, CLICK_SEND, form_find_slot(shown.counter.form, STORE_CARRIED, 0));
    party_step(&party, 4);
    assert_int_equal(party_holds(&party, "@1:0:0:-2", "diamond"), 9);
}

TEST(players_see_and_hear_each_other_and_only_what_is_near) {
    meet((Occasion){.survival = true});
    client_dress(bob->client, (Look){{3, 1, 4, 1, 5}});
    client_control(bob->client, CONTROL_SNEAK, true);
    client_send(bob->client, (Command){COMMAND_CHAT, .line = mem_copy_text("%s \x1b[2J\x1f{1} net.closed")});
    party_step(&party, 6);
    const PuppetState *seen = other_player(ada);
    assert_true(seen && text_equal(seen->label, "Bob") && seen->sneaking && seen->look.parts[2] == 4 &&
                seen->pose.yaw == 180);
    check_near(distance_between(seen->position, bob->client->prediction.body.position), 0, 0.01);
    assert_string_equal(last_of(&ada->client->chat), "chat.line\x1f\x1e"
                                                     "Bob\x1f\x1e%s [2J{1} net.closed\x1f\x1e");
    party_refuses(&party, bob, "say a turnip", "kept that back");
    for (int i = 0; i < 12; i++) party_say(&party, bob, "say again");
    party_refuses(&party, bob, "say again", "one a second");

    party_ask(&party, NULL, "create " SECOND),
        party_ask(&party, NULL, "as Bob tp " SECOND "/30000000000,0,0");
    party_ask(&party, NULL, "as Ada tp -9000,0,0");
    party_step(&party, 40);
    assert_true(client_has_everything(ada->client) && client_has_everything(bob->client));
    assert_true(!other_player(ada) && !other_player(bob) && text_equal(bob->client->mirror.world, SECOND));
    assert_int_equal(bob->client->mirror.terrain.columns.entries.count, 9 * CELL_COLUMNS);
    assert_int_equal(number(party_ask(&party, ada, "stats"), "cells_loaded"), 18);
}

TEST(a_command_is_for_operators_unless_it_is_public_and_never_names_a_file) {
    meet((Occasion){0});
    assert_string_equal(string(party_ask(&party, bob, "hello"), "text"), "Bob");
    assert_false(json_exists(json_get(party_ask(&party, bob, "stats"), "seed")));
    assert_false(json_exists(json_get(field(party_ask(&party, bob, "players"), "players.0"), "address")));
    party_refuses(&party, bob, "smite", "for operators"),
        party_refuses(&party, bob, "as Ada say hi", "for operators");
    int open_to_all = 0;
    for (size_t i = 0; sim_command(i); i++)
        open_to_all +=
            !strstr(json_string(json_get(party_say(&party, bob, "%s", sim_command(i)->name), "error")),
                    "for operators");
    assert_int_equal(open_to_all, 8); // say, tell, players, stats, journal, choose, buy and sell
    party_ask(&party, NULL, "op Bob");
    party_ask(&party, bob, "smite");
    party_refuses(&party, bob, "backup stolen.db", "own machine"),
        party_refuses(&party, bob, "as Ada backup x", "own machine");
    party_refuses(&party, NULL, "give stone", "as NAME give");
}

TEST(an_operators_large_fill_shows_progress_and_can_be_cancelled_and_undone) {
    meet((Occasion){0});
    party_ask(&party, NULL, "op Bob");
    party_refuses(&party, bob, "import mod.json 0,0,0", "own machine");
    party_ask(&party, NULL, "count -100,0,-100 99,0,99");
    char *fill = mem_copy_text("fill -100,10,-100 99,159,99 stone");
    uint32_t sequence = client_send(bob->client, (Command){.kind = COMMAND_CONSOLE, .line = fill});
    party_ask(&party, bob, "cancel"); // It arrives with the fill, and so after the first slice.
    assert_true(bob->client->progress > 0 && bob->client->progress < 1 && ada->client->progress == 0);
    char *reply = client_take_reply(bob->client, sequence);
    check_contains(reply, "cancelled after");
    assert_string_equal(party_block(&party, "-100,10,-100"), "stone");
    assert_string_equal(party_block(&party, "99,10,99"), "air");
    party_refuses(&party, NULL, "as Ada undo", "nothing to undo");
    party_ask(&party, bob, "undo");
    assert_string_equal(party_block(&party, "-100,10,-100"), "air");
    free(reply);
}

TEST(two_who_reach_for_one_stack_get_one_stack_and_one_who_vanishes_loses_nothing) {
    meet((Occasion){.survival = true});
    stock_a_chest();
    use(bob);
    click(ada, CLICK_LEFT, 0), click(bob, CLICK_LEFT, 0);
    party_step(&party, 6);
    ShownForm hers, his;
    assert_true(client_form(ada->client, &hers) && client_form(bob->client, &his));
    assert_int_equal(counter_cursor(&hers.counter).count * counter_cursor(&his.counter).count, 0);
    assert_int_equal(counter_cursor(&hers.counter).count + counter_cursor(&his.counter).count, 9);

    Link *links[] = {ada->link, bob->link}; // Neither is heard from again.
    ada->link = bob->link = NULL;
    party_step(&party, 21 * TICKS_PER_SECOND);
    assert_int_equal(number(party_ask(&party, NULL, "stats"), "players"), 0);
    ada->link = links[0], bob->link = links[1];
    party_open(&party, (Occasion){.same_save = true});
    party_join(&party, "Ada", 1), party_join(&party, "Bob", 2);
    assert_int_equal(party_holds(&party, "Ada", "diamond") + party_holds(&party, "Bob", "diamond"), 9);
    assert_int_equal(party_holds(&party, "@1:0:0:-2", "diamond"), 0);
}

TEST(quests_opinions_and_bargains_are_each_players_own) {
    meet((Occasion){.survival = true});
    party_ask(&party, NULL, "spawn keeper 0.5,0,-1.5 keeper");
    party_ask(&party, NULL, "as Ada give coin 50"), party_ask(&party, NULL, "as Bob give coin 50");
    party_step(&party, 4);
    use(ada), use(bob);
    assert_true(client_is_talking(ada->client) && client_is_talking(bob->client));
    party_ask(&party, ada, "choose job");
    assert_int_equal(json_count(field(client_page(ada->client, PAGE_ACTIVE), "quests")), 1);
    assert_int_equal(json_count(field(party_ask(&party, bob, "journal"), "active")), 0);
    double her_price = number(party_ask(&party, ada, "choose trade"), "sells.0.price");
    assert_true(her_price < 20 && number(party_ask(&party, bob, "choose trade"), "sells.0.price") == 20);

    client_tales_ask(ada->client, TALE_DEAL, 0, 1), client_tales_ask(bob->client, TALE_DEAL, 0, 1);
    party_leave(&party, ada);
    ada = party_join(&party, "Ada", 1);
    int bread = party_holds(&party, "Ada", "bread");
    assert_int_equal(bread + party_holds(&party, "Bob", "bread"), 1);
    assert_int_equal(party_holds(&party, "Ada", "coin"), 50 - bread * (int)her_price);
    assert_int_equal(party_holds(&party, "Bob", "coin"), 30 + bread * 20);
    assert_int_equal(json_count(field(client_page(ada->client, PAGE_ACTIVE), "quests")), 1);
}

TEST(a_boat_carries_two_and_a_door_takes_only_the_one_who_uses_it) {
    meet((Occasion){0});
    party_ask(&party, NULL, "fill -3,-2,-30 3,-1,-1 water"), party_ask(&party, NULL, "as Bob tp 1.5,0,0.5");
    party_ask(&party, NULL, "spawn base.entity.boat 1,0,-1.8 boat");
    party_step(&party, 40);
    client_look(ada->client, 10, -35), client_look(bob->client, 350, -35);
    use(ada), use(bob);
    assert_true(ride_is_steered(&ada->client->prediction.ride) &&
                ride_is_seated(&bob->client->prediction.ride));
    client_look(ada->client, 0, 0), client_control(ada->client, CONTROL_FORWARD, true);
    party_step(&party, 120);
    assert_true(bob->client->prediction.body.position.offset.z < -8);
    party_leave(&party, ada);

    ada = party_join(&party, "Ada", 1);
    party_ask(&party, NULL, "create " SECOND), party_ask(&party, NULL, "as Ada tp 20.5,0,0.5");
    party_ask(&party, NULL, "as Ada door 20.5,0,-1.5 " SECOND "/0.5,0,0.5");
    client_look(ada->client, 0, -10), party_step(&party, 6);
    use(ada), party_step(&party, 20);
    assert_true(text_equal(ada->client->mirror.world, SECOND) &&
                text_equal(bob->client->mirror.world, SURFACE));
}

TEST(a_protected_area_keeps_its_blocks_and_chests_from_all_but_its_members) {
    meet((Occasion){.survival = true});
    stock_a_chest();
    party_ask(&party, NULL, "protect shrine -2,-5,-2 2,5,2 ada"),
        party_ask(&party, NULL, "as Bob mode creative");
    party_open(&party, (Occasion){.same_save = true});
    ada = party_join(&party, "Ada", 1), bob = party_join(&party, "Bob", 2);
    use(bob), attack(bob);
    assert_false(client_form_is_open(bob->client));
    assert_string_equal(last_of(&bob->client->messages), "net.protected\x1f\x1eshrine");
    assert_int_equal(party_holds(&party, "@1:0:0:-2", "diamond"), 9);
    assert_true(terrain_block(&bob->client->mirror.terrain, (BlockPos){0, 0, -2}) != bob->mods->content->air);
    use(ada);
    assert_true(client_form_is_open(ada->client));

    party_ask(&party, NULL, "set 0,0,-2 air");
    static const char *const HELD[] = {"lava_bucket", "stone", "firestarter", "iron_hoe"};
    for (int slot = 0; slot < (int)COUNT_OF(HELD); slot++) {
        party_ask(&party, NULL, "as Bob give %s", HELD[slot]);
        client_select(bob->client, slot), party_step(&party, 4), use(bob);
    }
    assert_int_equal(json_count(field(party_ask(&party, NULL, "history by Bob"), "changes")), 0);
    party_ask(&party, NULL, "unprotect shrine");
    use(bob);
    assert_int_equal(json_count(field(party_ask(&party, NULL, "history by Bob"), "changes")), 1);
}

TEST(rolling_one_player_back_restores_blocks_and_chests_once_and_spares_later_work) {
    meet((Occasion){.survival = true});
    stock_a_chest();
    party_ask(&party, NULL, "as Bob mode creative");
    use(bob), click(bob, CLICK_RIGHT, 0), client_form_close(bob->client), party_step(&party, 4);
    attack(bob);
    client_look(bob->client, 135, -65), attack(bob);
    client_look(bob->client, 90, -40), attack(bob);
    party_ask(&party, NULL, "set 2,-1,-4 gold_block");
    Json changes = field(party_ask(&party, NULL, "history 0,0,-2"), "changes");
    assert_true(text_equal(string(changes, "0.player"), "Bob") &&
                text_equal(string(changes, "0.to"), "base.block.air"));
    assert_true(number(changes, "1.took.count") == 4 && number(changes, "2.took.count") == 5);
    assert_true(number(changes, "3.put.count") == 9 && text_equal(string(changes, "3.player"), "Ada"));

    party_ask(&party, NULL, "as Bob tp 3000,0,0"), party_ask(&party, NULL, "as Ada tp 3000,0,0");
    party_leave(&party, bob);
    Json done = party_ask(&party, NULL, "rollback bob 5");
    assert_int_equal(number(done, "undone"), 4), assert_int_equal(number(done, "kept"), 1);
    assert_int_equal(number(party_ask(&party, NULL, "rollback Bob"), "undone"), 0);
    party_refuses(&party, NULL, "rollback Bobb", "no such name");
    check_contains(party_block(&party, "0,0,-2"), "chest");
    assert_string_equal(party_block(&party, "2,-1,-4"), "gold_block");
    assert_int_equal(json_count(field(party_ask(&party, NULL, "count -3,-1,-3 3,-1,3"), "counts")), 1);
    party_join(&party, "Bob", 2);
    assert_int_equal(party_holds(&party, "@1:0:0:-2", "diamond"), 9);
    assert_true(party_holds(&party, "Bob", "diamond") == 0);
}

static double health_after_a_blow(const char *rules) {
    meet((Occasion){rules, .survival = true});
    client_look(ada->client, 0, -10), attack(ada);
    return bob->client->mirror.condition.health;
}

TEST(the_rules_say_whether_players_can_hurt_each_other_and_how_many_must_sleep) {
    assert_true(health_after_a_blow("{}") == 20);
    assert_true(health_after_a_blow("{\"combat\": true, \"difficulty\": \"hard\"}") == 18.5);
    static const char *const RULES[] = {"{}", "{\"sleepers\": \"50%\"}", "{\"sleepers\": 1}"};
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        meet((Occasion){RULES[i], .survival = true});
        party_ask(&party, NULL, "set 0,0,-2 base.block.bed"), party_ask(&party, NULL, "time 23:00");
        client_look(ada->client, 0, -35), party_step(&party, 4), use(ada);
        party_step(&party, 4 * TICKS_PER_SECOND);
        assert_int_equal(text_starts_with(string(party_ask(&party, NULL, "time"), "time"), "06:"), i > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_see_and_hear_each_other_and_only_what_is_near),
        cmocka_unit_test(a_command_is_for_operators_unless_it_is_public_and_never_names_a_file),
        cmocka_unit_test(an_operators_large_fill_shows_progress_and_can_be_cancelled_and_undone),
        cmocka_unit_test(two_who_reach_for_one_stack_get_one_stack_and_one_who_vanishes_loses_nothing),
        cmocka_unit_test(quests_opinions_and_bargains_are_each_players_own),
        cmocka_unit_test(a_boat_carries_two_and_a_door_takes_only_the_one_who_uses_it),
        cmocka_unit_test(a_protected_area_keeps_its_blocks_and_chests_from_all_but_its_members),
        cmocka_unit_test(rolling_one_player_back_restores_blocks_and_chests_once_and_spares_later_work),
        cmocka_unit_test(the_rules_say_whether_players_can_hurt_each_other_and_how_many_must_sleep),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
