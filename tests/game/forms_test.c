// Forms as a mod uses them.
#include <signal.h>

#include "support/scripted.h"

#define PANEL                                                                                                \
    "game.define('form', 'panel', {widgets = {{type = 'progress', name = 'heat'}, {type = 'label', name = "  \
    "'news'},"                                                                                               \
    "  {type = 'field', name = 'word', length = 3}, {type = 'toggle', name = 'lock'}, {type = 'picture', "   \
    "name = 'icon'},"                                                                                        \
    "  {type = 'button', name = 'go', closes = true}, {type = 'slots', count = 2},"                          \
    "  {type = 'crafting', kind = 'base.recipe_kind.crafting'}, {type = 'player_inventory'}}})"              \
    "game.define('form', 'meter', {anchor = 'top', widgets = {{type = 'progress', name = 'mana'}}})"         \
    "game.define('entity', 'safe', {components = {inventory = {slots = 2}}})"                                \
    "game.define('block', 'safe', {texture = 'base.texture.stone', entity = 'safe'})"                        \
    "local AT = {x = 1, y = 0, z = 0}"                                                                       \
    "local function heard() local all = table.concat(log, ' ') log = {} return all end "

static void check_reply(Game *game, const char *line, const char *part) {
    game_ask(game, "%s", line);
    check_contains(game_last_line(game), part);
}

TEST(values_belong_to_the_holder_run_by_themselves_and_outlast_reloads_and_restarts) {
    Game *game = scripted_start(
        PANEL,
        SNIPPETS("game.set_form('panel', AT, {heat = {value = 0.25, rate = 0.125}, news = 'hot', icon = "
                 "'base.item.stone'})",
                 "return game.open_form(e.player, 'panel', game.block_entity(AT))",
                 "return {game.form('panel', AT), game.form('panel')}",
                 "return game.form_viewers('panel', AT)",
                 "game.set_form('panel', AT, {news = 'cold', heat = 'x'})",
                 "game.set_form('panel', AT, {heet = 1})", "game.show_form(e.player, 'meter', e.player)",
                 "game.hide_form(e.player, 'meter')", "game.show_form(e.player, 'panel')"));
    game_ask(game, "set 1,0,0 m.block.safe\ntry 1\nwait 2");
    scripted_expect(game, 2, "true");
    scripted_expect(game, 4, "['player:host']");
    game_refuses(game, "try 5", "\"heat\" is of the type \"progress\", which cannot be set to a string");
    game_refuses(game, "try 6", "m.form.panel has no widget \"heet\" (did you mean \"heat\"?)");
    game_refuses(game, "try 9", "m.form.panel has no anchor");
    scripted_expect(game, 3, "[{'heat':0.5,'icon':'base.item.stone','news':'hot'},{}]");

    game_ask(game, "try 7\ngive stone 7\nform right player.0\nform deal grid.4 holder.1\nreload");
    check_reply(game, "form", "\"form\":\"m.form.panel\",\"hud\":[\"m.form.meter\"]");
    check_reply(game, "form", "\"cursor\":{\"id\":\"base.item.stone\",\"count\":2}");
    check_reply(game, "try 8\nform", "\"hud\":[]");
    game_ask(game, "save");
    game_signal(game, SIGKILL);

    game_start(game, FLAT "--set mods.watch=false");
    assert_int_equal(game_carried(game, "base.item.stone"), 6);
    check_reply(game, "wait 1\ntry 2\nform", "\"values\":{\"heat\":0.625,");
    check_reply(game, "wait 4\nform", "\"values\":{\"heat\":1,");
    check_reply(game, "set 1,0,0 air\nset 1,0,0 m.block.safe\ntry 2\nform", "\"values\":{}");
    game_ask(game, "form left player.0");
    scripted_write(game, "", SNIPPETS("return 1"));
    check_reply(game, "reload\nform", "\"form\":null");
    assert_true(game_carried(game, "base.item.stone") >= 6);
    game_signal(game, SIGTERM);
    game_destroy(game);
}

TEST(listeners_hear_buttons_fields_items_crafts_and_closings_and_may_refuse) {
    Game *game = scripted_start(
        PANEL "local stubborn "
              "game.on('form', 'panel', function(e) log[#log + 1] = e.widget .. '=' .. tostring(e.value)"
              "  return e.value ~= 'no' and not (e.widget == 'go' and game.form('panel', e.at).lock) end)"
              "game.on('form_close', 'panel', function(e)"
              "  log[#log + 1] = 'closed:' .. #game.form_viewers('panel', AT)"
              "  if stubborn then game.open_form(e.player, 'panel') game.close_form(e.player) end end)"
              "game.on('inventory', 'm.block.safe', function(e) log[#log + 1] = 'moved:' .. e.at.x end)"
              "game.on('craft', function(e) log[#log + 1] = e.stack.id .. '*' .. e.stack.count end)",
        SNIPPETS("return game.open_form(e.player, 'panel', AT)", "return heard()",
                 "game.set_form('panel', AT, {go = false})",
                 "stubborn = true game.close_form(e.player) log = {}"));
    game_ask(game, "set 1,0,0 m.block.safe\ntry 1\nform set word \"\x01я%%s!!\"");
    check_reply(game, "form set word no", "\"word\":\"я%s\"");
    check_reply(game, "form set lock true\nform press go", "\"form\":\"m.form.panel\"");
    check_reply(game, "form set lock false\nform press go", "\"form\":null");
    scripted_expect(game, 2, "'word=я%s word=no lock=true go=true lock=false go=true closed:0'");

    game_ask(game, "try 1\ntry 3\nform press go\ngive log 3\nform left player.0\nform right holder.0");
    game_ask(game, "form left grid.0\nform send result\nset 1,0,0 air\nwait 0.05");
    scripted_expect(game, 2, "'moved:1 base.item.planks*8 closed:0'");
    assert_int_equal(game_lying(game, "base.item.log") + game_carried(game, "base.item.log"), 1);

    game_refuses(game, "form left player.0", "no form is open");
    game_ask(game, "set 1,0,0 m.block.safe\ntry 1");
    game_refuses(game, "form left grid.9", "m.form.panel has no \"grid.9\"");
    game_ask(game, "mode survival");
    game_refuses(game, "form take stone", "only a creative player");
    game_refuses(game, "form sned player.0", "did you mean \"send\"");
    game_ask(game, "try 4\ntp 40,0,0");
    scripted_expect(game, 1, "false");
    game_wait(game);
    check_contains(text_string(&game->warned), "the limit is 8 forms that close because of one another");
    game_destroy(game);
}

TEST(a_drag_over_more_slots_than_a_click_holds_is_refused) {
    Game *game = game_create();
    game_start(game, FLAT);
    game_ask(game, "form open");
    Text line = {0};
    text_print(&line, "form deal");
    for (int i = 0; i < 64; i++) text_print(&line, " player.0");
    game_ask(game, "%s", text_string(&line));
    text_print(&line, " player.0");
    game_refuses(game, text_string(&line), "the limit is 64 slots");
    array_deinit(&line);
    game_wait(game); // A command was meant to fail.
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_belong_to_the_holder_run_by_themselves_and_outlast_reloads_and_restarts),
        cmocka_unit_test(listeners_hear_buttons_fields_items_crafts_and_closings_and_may_refuse),
        cmocka_unit_test(a_drag_over_more_slots_than_a_click_holds_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
