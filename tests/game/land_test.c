// Also runs under ThreadSanitizer.
// Hand-made cells, and land that mods paint in Lua.
#include "support/scripted.h"

#define MANUAL "--set mods.watch=false "
#define CELLAR "/base.dimension.overworld/cellar"
#define ISLANDS "/example_sky_islands.dimension.sky/islands"
#define PAINTED "/base.dimension.overworld/painted"

static void write_in_mod(const Game *game, const char *path, const char *text) {
    char *folder = text_format("%s/mods/m", game->folder);
    test_write(folder, path, text);
    free(folder);
}

static int count_of(Game *game, const char *from, const char *to, const char *id) {
    return (int)json_number(json_get(field(game_ask(game, "count %s %s", from, to), "counts"), id));
}

static double jump_height(Game *game, const char *from) {
    game_ask(game, "tp %s\nwait 1\nplayer.jump", from);
    double highest = 0;
    for (int i = 0; i < 30; i++) {
        game_ask(game, "wait 0.05");
        highest = fmax(highest, game_place(game, "player").y);
    }
    return highest;
}

static Game *start_with_a_cellar(void) {
    Game *game = game_create();
    scripted_write(
        game,
        "local cell, ticks = nil, 0 "
        "for _, name in ipairs{'load', 'enter', 'leave', 'release'} do"
        "  game.on('cell_' .. name, 'vault', function(e) log[#log + 1], cell = name, e.cell end) end "
        "game.on('cell_tick', 'vault', function() ticks = ticks + 1 end)",
        SNIPPETS("return log", "local n = ticks ticks = 0 return n",
                 "local data = game.data(cell) data.gold = data.gold + 1 "
                 "game.set_data(cell, data) return data.gold"));
    write_in_mod(game, "worlds/cellar.json",
                 "{\"dimension\": \"base.dimension.overworld\", \"generator\": false,"
                 " \"cells\": {\"1,0\": \"vault\", \"9,0\": \"hall\"}}");
    write_in_mod(
        game, "cells/vault.json",
        "{\"boxes\": [{\"from\": [-8, -1, -8], \"to\": [8, -1, 8], \"block\": \"base.block.bricks\"}],"
        " \"place\": [{\"id\": \"bar\", \"at\": [62, 5, 0]}],"
        " \"gravity\": 0.5, \"data\": {\"gold\": 7}}");
    write_in_mod(game, "structures/bar.json",
                 "{\"palette\": {\"#\": \"base.block.clay\"}, \"layers\": [[\"#########\"]], \"turns\": "
                 "false, \"chance\": 0}");
    write_in_mod(game, "cells/hall.json",
                 "{\"generator\": {\"type\": \"layers\", \"layers\": [{\"block\": \"base.block.marble\", "
                 "\"top\": -1}]}}");
    game_start(game, FLAT MANUAL);
    return game;
}

TEST(a_mapped_cell_has_its_own_blocks_and_gravity_and_the_rest_is_nothing) {
    Game *game = start_with_a_cellar();
    assert_int_equal(count_of(game, CELLAR "/100,-9,-20", CELLAR "/150,9,20", "base.block.bricks"), 17 * 17);
    assert_string_equal(game_block(game, CELLAR "/0,-1,0"), "base.block.air");
    assert_string_equal(game_block(game, CELLAR "/1088,-1,0"), "base.block.marble");
    assert_string_equal(game_block(game, CELLAR "/1087,-1,0"), "base.block.air");
    assert_int_equal(count_of(game, CELLAR "/170,0,-9", CELLAR "/210,9,9", "base.block.clay"),
                     9); // Over x = 192.
    double usual = jump_height(game, CELLAR "/1152.5,0,0.5");
    check_near(usual, 1.25, 0.15);
    check_near(jump_height(game, CELLAR "/128.5,0,0.5"), 2 * usual, 0.1);
    game_ask(game, "tp 30,0,30\nwait 10"); // Into the void.
    assert_true(text_starts_with(string(game_ask(game, "get player"), "path"), SURFACE));
    check_near(game_place(game, "player").y, 0, 0.01);
    game_destroy(game);
}

TEST(with_no_ground_anywhere_a_player_stays_at_the_bottom_in_peace) {
    Game *game = game_create();
    scripted_mod(game, "m", "\"depends\": {\"base\": \"*\"}", "");
    write_in_mod(game, "worlds/surface.json",
                 "{\"dimension\": \"base.dimension.overworld\", \"generator\": false}");
    game_start(game, FLAT MANUAL);
    game_ask(game, "press player.move.forward\nwait 2");
    assert_true(game_place(game, "player").z < -5);
    game_quit(game);
    assert_null(strstr(text_string(&game->warned), "fell"));
    game_destroy(game);
}

TEST(a_cell_hears_its_hooks_in_order_and_keeps_its_data_and_edits) {
    Game *game = start_with_a_cellar();
    game_ask(game, "wait 0.5");
    scripted_expect(game, 2, "0");
    game_ask(game, "tp " CELLAR "/128.5,0,0.5\nwait loaded\nwait 0.1\ntry 2\nwait 1");
    scripted_expect(game, 2, "40");
    scripted_expect(game, 3, "8");
    game_ask(game, "set 130,0,0 glass\ntp 1152.5,0,0.5\nwait loaded\nwait 0.1\ntry 2\nwait 1");
    scripted_expect(game, 1, "['load','enter','leave','release']");
    scripted_expect(game, 2, "0");
    game_quit(game);
    game_start(game, FLAT MANUAL);
    game_ask(game, "tp 128.5,0,0.5\nwait loaded\nwait 0.1");
    scripted_expect(game, 3, "9");
    assert_string_equal(game_block(game, "130,0,0"), "base.block.glass");
    game_destroy(game);
}

TEST(the_sky_islands_are_the_same_at_any_number_of_workers_and_in_any_order) {
    char *counts[2];
    for (int run = 0; run < 2; run++) {
        Game *game = game_create();
        game_start(game, run ? FLAT MANUAL "--set world.workers=4" : FLAT MANUAL "--set world.workers=1");
        game_ask(game, "mod example_sky_islands on");
        if (run) game_ask(game, "get " ISLANDS "/150,0,-60\nget " ISLANDS "/250,0,20");
        game_ask(game, "look 90 40\nsky\nwait 2");
        check_near(number(game_ask(game, "get player"), "components.player.yaw"), 0, 0.01);
        check_near(game_place(game, "player").y, 69, 0.01);
        assert_true(count_of(game, "250,69,-1", "262,80,1", "base.block.marble") > 60); // The arch.
        assert_true(count_of(game, "150,-64,-60", "250,90,20", "base.block.limestone") > 1000);
        counts[run] = mem_copy_text(game_last_line(game));
        game_ask(game, "sky\nwait 0.1");
        assert_true(text_starts_with(string(game_ask(game, "get player"), "path"), SURFACE));
        game_destroy(game);
    }
    assert_string_equal(counts[0], counts[1]);
    free(counts[0]), free(counts[1]);
}

#define PAINTER(body)                                                                                        \
    "game.paint('floor', function(c)\n" body                                                                 \
    "\nc:fill(c.x, -1, c.z, c.x + 15, -1, c.z + 15, 'base.block.clay') end)"

TEST(land_whose_painter_fails_or_is_gone_cannot_be_changed_and_comes_back_whole) {
    Game *game = game_create();
    scripted_mod(game, "m", "\"depends\": {\"base\": \"*\"}", "");
    write_in_mod(game, "worlds/painted.json",
                 "{\"dimension\": \"base.dimension.overworld\","
                 " \"generator\": {\"type\": \"script\", \"script\": \"floor\"}}");
    write_in_mod(game, "worldgen.lua", PAINTER(""));
    game_start(game, FLAT MANUAL);
    game_ask(game, "player.fly\ntp " PAINTED "/0.5,0,0.5\nset 3,0,0 glass");
    write_in_mod(game, "worldgen.lua", PAINTER("c:set(0, 0, 0, 'base.block.cly')"));
    game_refuses(game, "reload", "worldgen.lua:2: no block");
    assert_string_equal(game_block(game, "400,-1,0"), "base.block.clay");
    static const char *const FAULTS[] = {PAINTER("if c.x == 32 then error('spilt') end"),
                                         PAINTER("while c.x == 32 do end"), NULL};
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        if (FAULTS[i]) write_in_mod(game, "worldgen.lua", FAULTS[i]);
        game_ask(game, "%s\nwait loaded\nwait 0.1", FAULTS[i] ? "reload" : "mod m off");
        assert_string_equal(game_block(game, "3,0,0"), "base.block.glass");
        assert_string_equal(game_block(game, "40,-1,0"), "base.block.air");
        game_refuses(game, "set 40,5,0 glass", "cannot be changed");
        assert_string_equal(game_block(game, "40,5,0"), "base.block.air");
    }
    write_in_mod(game, "worldgen.lua", PAINTER(""));
    game_ask(game, "mod m on\nwait loaded");
    assert_int_equal(count_of(game, "0,-1,0", "49,-1,9", "base.block.clay"), 500);
    game_wait(game);
    check_contains(text_string(&game->warned), "worldgen.lua:2: spilt");
    check_contains(text_string(&game->warned), "paints no more land");
    game_destroy(game);
}

TEST(a_structure_in_lua_is_located_and_whole_across_columns) {
    Game *game = game_create();
    scripted_mod(game, "m", "\"depends\": {\"base\": \"*\"}", "");
    write_in_mod(game, "blocks/brass.json", "{\"texture\": \"base.texture.stone\"}");
    write_in_mod(game, "structures/ring.json", "{\"script\": \"ring\", \"reach\": 20, \"roughness\": 24}");
    write_in_mod(game, "worldgen.lua",
                 "game.paint('ring', function(c) local y = math.random(20, 28)"
                 " c:fill(-20, y, -20, 20, y, 20, 'brass') end)");
    game_start(game, "--headless --seed nine " MANUAL);
    char *path = mem_copy_text(string(game_ask(game, "locate m.structure.ring"), "path"));
    game_ask(game, "tp %s", path);
    int layers = 0;
    for (int y = 15; y < 35; y++) {
        game_ask(game, "count ~-30,~%d,~-30 ~30,~%d,~30", y, y);
        double found = json_number(json_get(field(json_root(game->reply), "counts"), "m.block.brass"));
        check(found == 0 || found == 41 * 41, "%g blocks in layer %d", found, y);
        layers += found > 0;
    }
    assert_int_equal(layers, 1);
    free(path);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mapped_cell_has_its_own_blocks_and_gravity_and_the_rest_is_nothing),
        cmocka_unit_test(with_no_ground_anywhere_a_player_stays_at_the_bottom_in_peace),
        cmocka_unit_test(a_cell_hears_its_hooks_in_order_and_keeps_its_data_and_edits),
        cmocka_unit_test(the_sky_islands_are_the_same_at_any_number_of_workers_and_in_any_order),
        cmocka_unit_test(land_whose_painter_fails_or_is_gone_cannot_be_changed_and_comes_back_whole),
        cmocka_unit_test(a_structure_in_lua_is_located_and_whole_across_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
