// Scripts that would, without the game's care, lose something or harm another mod.
#include <signal.h>

#include "support/scripted.h"

#define BOX "game.define('block', 'box', {texture = 'base.texture.crate', replaceable = true})"

TEST(no_data_can_make_a_record_that_the_game_cannot_read_back) {
    Game *game =
        scripted_start("local function nest(n) local t = {} for _ = 2, n do t = {t} end return t end",
                       SNIPPETS("game.set_data('player', nest(32)) game.set_data({ref = 'player', slot = 0}, "
                                "nest(32)) game.timer('t', 9, 'player', nest(32))",
                                "game.set_data('player', nest(33))",
                                "game.give('player', {id = 'base.item.dirt', data = {m = ('x'):rep(9000)}})",
                                "local s = ('x'):rep(1e6) for _ = 1, 10 do "
                                "game.set_data(game.spawn('base.entity.item', {30, 0, 30}), s) end"));
    game_ask(game, "give stone 40\ntry 1\nreload");
    game_refuses(game, "try 2", "32 deep");
    game_refuses(game, "try 3", "8 KB");
    game_ask(game, "save");
    for (int i = 0; i < 13; i++) game_ask(game, "try 4");
    game_refuses(game, "try 4", "128 MB");
    game_signal(game, SIGKILL);
    game_start(game, FLAT);
    assert_int_equal(game_carried(game, "base.item.stone"), 40);
    game_destroy(game);
}

TEST(placing_spends_one_item_whatever_a_listener_does_and_cancelling_restores_all) {
    Game *game = scripted_start(
        BOX "local cancel = true game.on('place', function(e) if cancel then return false end"
            " log = {game.take(e.player, e.stack, 1), game.take(e.player, 'base.item.dirt', 64)} end)"
            "game.on('timer', function() log = {'rang'} end)",
        SNIPPETS("game.set('0,1,-2', 'box') game.set_data('0,1,-2', 5) game.timer('t', 1, '0,1,-2')",
                 "cancel = false return {game.get('0,1,-2'), game.data('0,1,-2'), log}", "return log",
                 "game.set_data(e.at, 1)"));
    game_ask(game, "mode survival\ngive dirt 5\ntry 1\nplayer.use\nwait 2");
    scripted_expect(game, 2, "['m.block.box',5,['rang']]");
    assert_int_equal(game_carried(game, "base.item.dirt"), 5);
    game_ask(game, "player.use");
    scripted_expect(game, 3, "[1,3]");
    game_refuses(game, "try 4", "the holder is nil");
    assert_int_equal(game_wait(game), 1);
    game_destroy(game);
}

TEST(a_great_fill_stops_no_listener_but_costly_edits_stop_their_mod) {
    Game *game = scripted_start(
        "local n = 0 game.on('neighbour', 'base.block.grass', function(e) n = n + 1 for _ = 1, 9 do "
        "game.get(e.at) end end)",
        SNIPPETS("return n",
                 "for i = 1, 2000 do game.set({0, 250, 0}, i % 2 == 0 and STONE or 'base.block.air') end"));
    game_ask(game, "fill -125,0,-125 124,0,124 stone\nwait 2");
    scripted_expect(game, 1, "62500");
    game_refuses(game, "try 2", "was stopped");
    assert_int_equal(game_wait(game), 1);
    game_destroy(game);
}

TEST(a_changed_default_reaches_entities_and_their_own_changes_stay) {
    Game *game =
        scripted_start("game.define('component', 'luck', {defaults = {n = 1}})"
                       "game.patch('base.entity.player', {components = {health = {max = 40}, luck = {}}})",
                       SNIPPETS("game.change('player', {inventory = {slots = 54}, health = {current = 7}})"));
    game_ask(game, "try 1");
    scripted_write(game, "game.patch('base.entity.player', {components = {health = {max = 30}}})",
                   SNIPPETS(""));
    for (int live = 1; live >= 0; live--) {
        if (live) game_ask(game, "reload");
        else game_quit(game), game_start(game, FLAT);
        Json parts = field(game_ask(game, "get player"), "components");
        assert_true(number(parts, "health.max") == 30 && number(parts, "health.current") == 7 &&
                    number(parts, "inventory.slots") == 54);
        assert_false(json_exists(json_get(parts, "m.component.luck")));
    }
    game_destroy(game);
}

TEST(a_renamed_mod_keeps_what_was_its_own_and_a_library_defines_for_its_user) {
    Game *game = game_create();
    scripted_mod(game, "lib", "",
                 "return {crate = function(name) return game.define('block', name, {texture = "
                 "'base.texture.crate'}) end}");
    scripted_mod(game, "old", "\"depends\": {\"lib\": \"*\"}",
                 "local id = game.import('lib').crate('box') game.on('start', function() game.set_data(1) "
                 "game.timer('t', 5) end)"
                 "game.on('use', function() game.set('1,0,1', id) game.set_data('1,0,1', 2) end)");
    game_start(game, FLAT "--set mods.watch=false");
    game_ask(game, "player.use\nmod old off");
    scripted_write(game, BOX "game.on('timer', function(e) log = {e.name} end)",
                   SNIPPETS("return {game.get('1,0,1'), game.data(), game.data('1,0,1'), log}"));
    test_write(game->folder, "mods/old/mod.json", "{\"id\": \"other\", \"enabled\": false}");
    test_write(game->folder, "mods/m/mod.json", "{\"id\": \"m\", \"aliases\": [\"old\"]}");
    game_ask(game, "reload\nwait 6");
    scripted_expect(game, 1, "['m.block.box',1,2,['t']]");
    game_destroy(game);
}

TEST(a_mod_with_very_many_former_ids_keeps_its_data) {
    Game *game = game_create();
    scripted_write(
        game, "",
        SNIPPETS("local before = game.data() game.set_data(7) return {before == nil, game.data()}"));
    Text manifest = {0};
    text_print(&manifest, "{\"id\": \"m\", \"aliases\": [");
    for (int i = 0; i < 20000; i++) text_print(&manifest, "\"old_%d\",", i);
    text_print(&manifest, "]}");
    test_write(game->folder, "mods/m/mod.json", manifest.items);
    array_deinit(&manifest);
    game_start(game, FLAT "--set mods.watch=false");
    scripted_expect(game, 1, "[true,7]");
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_data_can_make_a_record_that_the_game_cannot_read_back),
        cmocka_unit_test(placing_spends_one_item_whatever_a_listener_does_and_cancelling_restores_all),
        cmocka_unit_test(a_great_fill_stops_no_listener_but_costly_edits_stop_their_mod),
        cmocka_unit_test(a_changed_default_reaches_entities_and_their_own_changes_stay),
        cmocka_unit_test(a_renamed_mod_keeps_what_was_its_own_and_a_library_defines_for_its_user),
        cmocka_unit_test(a_mod_with_very_many_former_ids_keeps_its_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
