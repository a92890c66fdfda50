// The Lua API, through the real game.
#include <signal.h>

#include "support/scripted.h"

#define TAKE_LOG "local old = log; log = {}; return table.concat(old, ' ')"
#define BOX                                                                                                  \
    "game.define('block', 'box', {texture = 'base.texture.crate', properties = {open = {false, true}}})"

TEST(blocks_and_regions_are_reached_by_path_or_coordinates) {
    Game *game = scripted_start(
        BOX,
        SNIPPETS("return {game.set({1, 2, 3}, 'box[open=true]'), game.get('1,2,3'), game.get('~,~-1,~'),"
                 " game.get('" SURFACE
                 "/1,2,3') == game.get({x = 1.9, y = 2, z = 3}), game.get({9e5, 0, 0}) == nil}",
                 "return {game.fill({-50, 0, -50}, {49, 99, 49}, STONE), game.count('0,99,0', '1,100,0')}",
                 "game.write({0, 120, 0}, {4, 124, 4}, {STONE, false, 'box', [125] = STONE})"
                 " return {game.read({0, 120, 0}, {0, 120, 2}), game.get('4,124,4')}",
                 "return {game.state('box', {open = true})}",
                 "return {game.is('base.block.log[axis=x]', 'base.tag.logs'), game.is('box', 'box'), "
                 "game.is(STONE, 'box')}",
                 "game.set({9e5, 0, 0}, STONE)", "game.set('0,0,0', 'stone')", "game.set({0, 0}, STONE)",
                 "game.set({0, 0 / 0, 0}, STONE)", "game.set(e.args[2], STONE)",
                 "game.load({7e5, 0, 0}, {7e5, 0, 0}, function() game.set({7e5, 0, 0}, 'box') end)",
                 "game.sett()"));
    scripted_expect(game, 1, "[true,'m.block.box[open=true]','base.block.grass',true,true]");
    scripted_expect(game, 2, "[1000000,{'base.block.air':2,'base.block.stone':2}]");
    scripted_expect(game, 3,
                    "[['base.block.stone','base.block.air','m.block.box[open=false]'],'base.block.stone']");
    scripted_expect(game, 4, "['m.block.box[open=true]','m.block.box',{'open':true}]");
    scripted_expect(game, 5, "[true,true,false]");
    game_refuses(game, "try 6", "init.lua:8: that ground is not loaded");
    game_refuses(game, "try 7", "did you mean \"base.block.stone\"");
    game_refuses(game, "try 8", "z is nil");
    game_refuses(game, "try 9", "expected a number");
    game_ask(game, "try 10 800000,5,0\ntry 11\nwait 0.1");
    assert_string_equal(game_block(game, "800000,5,0"), "base.block.stone");
    assert_string_equal(game_block(game, "700000,0,0"), "m.block.box[open=false]");
    game_refuses(game, "try 12", "did you mean \"set\"");
    game_refuses(game, "try", "expected: try N [PATH]");
    assert_int_equal(game_wait(game), 1);
    game_destroy(game);
}

TEST(entities_are_made_changed_moved_and_met_by_rays) {
    Game *game = scripted_start(
        "game.define('component', 'battery', {defaults = {charge = 1, name = 'cell'}})"
        "game.define('entity', 'robot', {components = {battery = {charge = 2}, health = {max = 9}, inventory "
        "= {slots = 1},"
        " puppet_spawner = {block = STONE}}})",
        SNIPPETS(
            "game.spawn('robot', {0.5, 1, -3.5}, {health = {current = 4}}, 'r') game.change('r', {battery = "
            "{name = 'big'}})"
            " local c = game.entity('r').components return {c.health, c['m.component.battery']}",
            "return {game.give('r', 'base.item.dirt', 70), game.take('r', 'base.item.dirt', 5), "
            "game.near('r', 9)}",
            "local hit = game.ray({0.5, 0.5, 0}, {0, 0, -1}, 9) local down = game.ray('player', {0, -1, 0})"
            " return {hit.entity, hit.distance, down.block, down.face, down.at.y, game.ray('player') == nil}",
            "game.change('r', {health = {current = 1}, battery = {chrage = 1}})", "game.remove('player')",
            "game.move('r', '" SECOND "/3,0,4') return game.entity('r').position",
            "return {game.remove('r'), game.remove('r'), game.entity('r') == nil}"));
    scripted_expect(game, 1, "[{'current':4,'max':9},{'charge':2,'name':'big'}]");
    scripted_expect(game, 2, "[6,5,['r','player:host']]");
    game_ask(game, "wait 1\ncreate " SECOND);
    scripted_expect(game, 3, "['r',3,'base.block.grass','up',-1,true]");
    game_refuses(game, "try 4", "did you mean \"charge\"");
    assert_int_equal(number(game_ask(game, "get r"), "components.health.current"), 4);
    game_refuses(game, "try 5", "not a player");
    scripted_expect(game, 6, "{'world':'" SECOND "','x':3,'y':0,'z':4}");
    scripted_expect(game, 7, "[true,false,true]");
    assert_int_equal(game_wait(game), 1);
    game_destroy(game);
}

TEST(a_players_deeds_are_heard_and_can_be_cancelled) {
    Game *game = scripted_start(
        "local allow = false for _, name in ipairs{'place', 'break', 'pick_up'} do game.on(name, function(e)"
        " log[#log + 1] = name .. ':' .. (e.block or e.stack.id) return allow end) end"
        " game.on('use', 'base.item.dirt', function(e) log[#log + 1] = 'use:' .. tostring(e.face) end)",
        SNIPPETS(TAKE_LOG, "allow = true"));
    game_ask(game, "mode survival\ngive dirt 2\nplayer.use\nlook 0 -45\nplayer.use\nmode "
                   "creative\nplayer.attack\nplayer.drop");
    scripted_expect(game, 1, "'use:nil use:up place:base.block.dirt break:base.block.grass'");
    assert_string_equal(game_block(game, "0,0,-2"), "base.block.air");
    assert_string_equal(game_block(game, "0,-1,-2"), "base.block.grass");
    game_ask(game, "tp 30,0,0\nwait 3\ntp item:1\nwait 0.1");
    scripted_expect(game, 1, "'pick_up:base.item.dirt'");
    assert_int_equal(game_carried(game, "base.item.dirt"), 1);
    game_ask(game, "try 2\nwait 1\ntp 0.5,0,0.5\nplayer.use");
    assert_int_equal(game_carried(game, "base.item.dirt"), 2);
    assert_string_equal(game_block(game, "0,0,-2"), "base.block.dirt");
    game_destroy(game);
}

TEST(the_worlds_comings_and_goings_are_heard) {
    Game *game = scripted_start(
        BOX "local ticks = 0 game.on('tick', function() ticks = ticks + 1 end)"
            "game.on('start', function() log[#log + 1] = 'start' end)"
            "game.on('join', function(e) log[#log + 1] = 'join:' .. tostring(e.first) end)"
            "game.on('wrap', function(e) log[#log + 1] = 'wrap:' .. e.from_cell.x .. '>' .. e.cell.x end)"
            "game.on('neighbour', 'box', function(e) log[#log + 1] = e.face .. ':' .. game.get(e.from) end)"
            "for _, name in ipairs{'cell_load', 'cell_release'} do game.on(name, function(e) if e.cell.z == "
            "0 then"
            " log[#log + 1] = name .. ':' .. e.cell.x .. ':' .. game.get({e.cell.x * 128, -1, 0}):sub(12) "
            "end end) end"
            " game.define('action', 'hop', {keys = {'key.h', 'key.w'}, on_press = function() log[#log + 1] = "
            "'down' end,"
            " on_release = function() log[#log + 1] = 'up' end})",
        SNIPPETS(TAKE_LOG, "return ticks"));
    scripted_expect(game, 1, "'start join:true cell_load:-1:grass cell_load:0:grass cell_load:1:grass'");
    game_ask(game, "wait 2\nset 0,5,0 box\nset 0,6,0 stone\nfill 1,0,-5 9,9,5 dirt\nset 0,9,0 stone");
    scripted_expect(game, 2, "80");
    scripted_expect(game, 1, "'up:base.block.stone east:base.block.dirt'");
    game_ask(game, "tp 120,0,0\nwait loaded");
    scripted_expect(game, 1, "'wrap:0>1 cell_release:-1:grass cell_load:2:grass'");
    game_ask(game, "press m.action.hop");
    scripted_expect(game, 1, "'down'");
    game_ask(game, "release m.action.hop");
    scripted_expect(game, 1, "'up'");
    assert_string_equal(string(game_ask(game, "bind key.h"), "target"), "m.action.hop");
    assert_string_equal(string(game_ask(game, "bind key.w"), "target"), "player.move.forward");
    game_destroy(game);
}

TEST(data_and_timers_survive_a_kill_and_wait_for_their_cell) {
    Game *game = scripted_start(
        BOX "game.on('timer', function(e) log[#log + 1] = e.name .. ':' .. tostring(e.data) .. ':' .. "
            "math.floor(e.late) end)",
        SNIPPETS(
            "game.set_data({n = 1}) game.set('2,0,0', 'box') game.set_data('2,0,0', {'a', 2.5}) "
            "game.set_data('player', 'me')"
            " game.give('player', 'box', 2) game.set_data({ref = 'player', slot = 0}, 7) game.give('player', "
            "'box')"
            " game.timer('all', 5, nil, 1) game.timer('box', 6, '2,0,0', 2) game.timer('own', 7, 'player')"
            " game.timer('never', 1) game.timer('never', false)",
            "return {game.data(), game.data('2,0,0'), game.data('player'), game.data({ref = 'player', slot = "
            "'hand'}),"
            " #game.entity('player').components.inventory.items}",
            TAKE_LOG,
            "game.set('2,0,0', 'box[open=true]') local kept = game.data('2,0,0') game.timer('lost', 1, "
            "'2,0,0')"
            " game.fill('0,0,1', '9,9,-1', STONE) game.set('2,0,0', 'box') return {#kept, game.data('2,0,0') "
            "== nil}"));
    game_ask(game, "try 1\nwait 1\nsave");
    game_signal(game, SIGKILL);
    game_start(game, FLAT);
    scripted_expect(game, 2, "[{'n':1},['a',2.5],'me',7,2]");
    game_ask(game, "tp 5000,0,0\nwait 3.9");
    scripted_expect(game, 3, "''");
    game_ask(game, "wait 11.1");
    scripted_expect(game, 3, "'all:1:0 own:nil:0'");
    game_ask(game, "tp 0.5,0,-9\nwait 0.1");
    scripted_expect(game, 3, "'box:2:10'");
    scripted_expect(game, 4, "[2,true]");
    game_ask(game, "wait 2");
    scripted_expect(game, 3, "''");
    game_destroy(game);
}

TEST(a_mod_requires_its_own_files_and_imports_from_those_it_names) {
    Game *game = game_create();
    scripted_mod(
        game, "lib", "",
        "secret = 1 return {twice = require('util.Maths').twice, keep = function(v) game.set_data(v) end}");
    test_write(game->folder, "mods/lib/Util/maths.lua",
               "\xEF\xBB\xBFreturn {twice = function(n)\r\n return 2 * n end}\r\n");
    scripted_write(game, "local lib = game.import('lib')",
                   SNIPPETS("lib.keep(5) return {lib.twice(4), secret == nil, game.data() == nil, io == nil}",
                            "require('../lib/init')", "game.import('other')", "game.on('tick', print)"));
    game_start(game, FLAT);
    scripted_expect(game, 1, "[8,true,true,true]");
    game_refuses(game, "try 2", "m has no file");
    game_refuses(game, "try 3", "name \"other\" in \"depends\"");
    game_refuses(game, "try 4", "only while an init.lua runs");
    assert_int_equal(game_wait(game), 1);
    game_destroy(game);
}

TEST(a_runaway_mod_is_stopped_alone_and_a_mistaken_one_goes_on) {
    Game *game = game_create();
    scripted_mod(
        game, "loop", "",
        "game.on('tick', function()\n while true do pcall(function() while true do end end) end\nend)");
    scripted_mod(game, "hog", "",
                 "local t = {} game.on('tick', function() t[#t + 1] = ('x'):rep(1 << 22) end)");
    scripted_mod(game, "early", "", "game.define('block', 'b')\nerror('too soon')");
    scripted_mod(game, "child", "\"depends\": {\"early\": \"*\"}", "game.import('early').missing()");
    scripted_write(game,
                   "local ticks = 0 local function inner() ticks = ticks + 1 error('%s oops') end "
                   "game.on('tick', function() inner() end)",
                   SNIPPETS("return ticks"));
    game_start(game, FLAT);
    game_ask(game, "wait 3");
    scripted_expect(game, 1, "120");
    assert_false(has_id(game_ask(game, "list mods"), "early"));
    game_quit(game);
    const char *log = text_string(&game->warned), *oops = strstr(log, "mods/m/init.lua:1: %s oops");
    check(oops && strstr(oops, "inner") && !strstr(oops + 30, "%s oops"), "%s", log);
    check_contains(log, "mods/loop/init.lua:2:");
    check_contains(log, "The mod loop is stopped");
    check_contains(log, "The mod hog is stopped");
    check_contains(log, "mods/early/init.lua:2: too soon");
    check_contains(log, "child is skipped: it needs early");
    game_destroy(game);
}

TEST(check_reports_every_problem_in_one_run) {
    static const char *const EXPECTED[] = {
        "a/init.lua:1: unknown field \"hardnes\" (did you mean \"hardness\"?)",
        "a/init.lua:2: no block \"boxx\" (did you mean \"box\"?)",
        "a/later.lua:1:",
        "a/block/x.json: ignored",
        "a/sounds/x.ogg:",
        "b/mod.json:1:",
        "b/items/x.json:1:11:",
        "c/init.lua:1: no event \"tik\" (did you mean \"tick\"?)",
        "c/entities/x.json:1:17: no component \"helth\""};
    Game *game = game_create();
    scripted_mod(game, "a", "\"enabled\": false",
                 "game.define('block', 'box', {hardnes = 1})\ngame.on('break', 'boxx', print)");
    test_write(game->folder, "mods/a/later.lua", "if then");
    test_write(game->folder, "mods/a/block/x.json", "{}");
    test_write(game->folder, "mods/a/sounds/x.ogg", "not a sound");
    scripted_mod(game, "b", "\"version\": 3", "");
    test_write(game->folder, "mods/b/items/x.json", "{\"stack\": 0}");
    scripted_mod(game, "c", "", "game.on('tik', print)");
    test_write(game->folder, "mods/c/entities/x.json", "{\"components\": {\"helth\": {}}}");
    assert_int_equal(game_run(game, "--check"), 1);
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++) check_contains(text_string(&game->warned), EXPECTED[i]);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_and_regions_are_reached_by_path_or_coordinates),
        cmocka_unit_test(entities_are_made_changed_moved_and_met_by_rays),
        cmocka_unit_test(a_players_deeds_are_heard_and_can_be_cancelled),
        cmocka_unit_test(the_worlds_comings_and_goings_are_heard),
        cmocka_unit_test(data_and_timers_survive_a_kill_and_wait_for_their_cell),
        cmocka_unit_test(a_mod_requires_its_own_files_and_imports_from_those_it_names),
        cmocka_unit_test(a_runaway_mod_is_stopped_alone_and_a_mistaken_one_goes_on),
        cmocka_unit_test(check_reports_every_problem_in_one_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
