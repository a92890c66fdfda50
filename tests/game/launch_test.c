// The command line, scripts, exit statuses, and mods as the executable meets them.
#include <inttypes.h>

#include "core/os/file.h"
#include "support/game.h"
#include "support/workshop.h"

static size_t count_lines(const Text *text) {
    size_t lines = 0;
    for (size_t i = 0; i < text->count; i++) lines += text->items[i] == '\n';
    return lines;
}

TEST(help_and_version_need_no_display) {
    Game *game = game_create();
    assert_int_equal(game_run(game, "DISPLAY= --help"), 0);
    check_contains(game->printed.items, "--preset default|flat");
    assert_int_equal(game_run(game, "DISPLAY= --version"), 0);
    assert_string_equal(game->printed.items, "Ninefold " NINEFOLD_VERSION "\n");
    game_destroy(game);
}

TEST(wrong_usage_is_explained_with_status_2) {
    static const char *const WRONG[][2] = {
        {"--headles", "did you mean \"--headless\""},
        {"--seed", "expected --seed TEXT"},
        {"--mode hard", "survival|creative"},
        {"--difficulty 3", "peaceful|easy|normal|hard"},
        {"--menus --headless", "cannot go with"},
        {"--preset round", "default|flat"},
        {"--save ../up", "not a path"},
        {"--set video.fov", "KEY=VALUE"},
        {"--set video.fvo=80", "did you mean \"video.fov\""},
        {"--set video.size=big", "video.size"},
        {"--mods @/none", "not a folder"},
        {"--record a --serve 0", "cannot go with"},
        {"--replay a --save b", "cannot go with"},
        {"--check=yes", "takes no value"},
    };
    Game *game = game_create();
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
        check(game_run(game, WRONG[i][0]) == 2, "%s: %s", WRONG[i][0], game->warned.items);
        check_contains(game->warned.items, WRONG[i][1]);
        assert_int_equal(game->printed.count, 0);
    }
    assert_int_equal(game_run(game, FLAT "--exec @/none.txt"), 1);
    check_contains(game->warned.items, "none.txt");
    game_destroy(game);
}

TEST(no_display_and_old_opengl_each_get_one_sentence) {
    Game *game = game_create();
    assert_int_equal(game_run(game, "DISPLAY= --exec -"), 1);
    check_contains(game->warned.items, "no display");
    assert_int_equal(count_lines(&game->warned), 1);
    assert_int_equal(game_run(game, "MESA_GL_VERSION_OVERRIDE=2.1 --exec -"), 1);
    check_contains(game->warned.items, "OpenGL 3.3");
    assert_int_equal(count_lines(&game->warned), 1);
    game_destroy(game);
}

TEST(options_shape_a_new_save_and_leave_an_old_one_alone) {
    Game *game = game_create();
    game_start(game, "DISPLAY= " FLAT
                     "--save farm --mode survival --difficulty easy --name Ada --set video.fov=50");
    assert_string_equal(string(game_ask(game, "setting video.fov"), "value"), "50");
    game_ask(game, "setting video.clouds false");
    game_quit(game);
    game_start(game,
               "--headless --save farm --mode creative --difficulty hard --preset default --seed other");
    assert_string_equal(string(game_ask(game, "difficulty"), "difficulty"), "easy");
    assert_string_equal(string(game_ask(game, "stats"), "seed"), "nine");
    assert_false(json_bool(field(game_ask(game, "get player"), "components.player.creative")));
    assert_string_equal(game_block(game, "900,-1,900"), "base.block.grass");
    assert_true(has_id(game_ask(game, "list players"), "Ada"));
    assert_string_equal(string(game_ask(game, "setting video.fov"), "value"), "72");
    assert_string_equal(string(game_ask(game, "setting video.clouds"), "value"), "false");
    Text save = game_file(game, "saves/farm.db");
    assert_string_equal(save.items, "SQLite format 3");
    array_deinit(&save);
    game_destroy(game);
}

TEST(a_change_of_range_applies_at_once) {
    Game *game = game_create();
    game_start(game, FLAT);
    game_ask(game, "setting world.cell_radius 2\nwait loaded");
    assert_int_equal(game_stat(game, "cells_loaded"), 25);
    game_destroy(game);
}

TEST(a_script_from_notepad_runs) {
    static const char SCRIPT[] = "time 6:15 # dawn\r\n\r\n# nothing\r\n  time \"07:45\"";
    static const char REPLIES[] = "{\"ok\":true,\"time\":\"06:15\"}\n{\"ok\":true,\"time\":\"07:45\"}\n";
    Game *game = game_create();
    game_start(game, FLAT);
    fprintf(game->input, "\xEF\xBB\xBF%s", SCRIPT);
    game_quit(game);
    assert_string_equal(game->printed.items, REPLIES);

    Text wide = {0};
    text_add(&wide, "\xFF\xFE", 2);
    for (const char *at = SCRIPT; *at; at++) text_add(&wide, (char[]){*at, 0}, 2);
    char *path = text_format("%s/wide.txt", game->folder);
    assert_true(file_write(path, wide.items, wide.count, &(Error){0}));
    assert_int_equal(game_run(game, FLAT "--exec @/wide.txt"), 0);
    assert_string_equal(game->printed.items, REPLIES);
    free(path);
    array_deinit(&wide);
    game_destroy(game);
}

// As the run that has just ended gave it.
static uint64_t recorded_hash(const Game *game) {
    check_contains(game->warned.items, "hash is ");
    return strtoull(strstr(game->warned.items, "hash is ") + strlen("hash is "), NULL, 16);
}

static char *play_in_the_hills(int workers) {
    Game *game = game_create();
    char *options = text_format("--headless --seed nine --record @/game.rec --set world.workers=%d", workers);
    game_start(game, options);
    game_ask(game,
             "player.drop\nwait 1\nget item:1\nlook 80 -40\npress player.move.forward\npress player.jump\n"
             "press player.attack\nwait 6\nget player\npick\nnear player 60\ncount ~-99,-40,~-99 "
             "~99,90,~99\nget ~,~-2,~");
    game_quit(game);
    text_print(&game->printed, "%" PRIx64, recorded_hash(game));
    char *replies = text_take(&game->printed);
    free(options);
    game_destroy(game);
    return replies;
}

TEST(a_script_and_a_seed_give_the_same_game_with_any_number_of_workers) {
    char *alone = play_in_the_hills(1);
    check_contains(alone, "base.block.leaves");
    for (int workers = 2; workers <= 8; workers *= 4) {
        char *together = play_in_the_hills(workers);
        assert_string_equal(alone, together);
        free(together);
    }
    free(alone);
}

// Its ticks come by the clock, and it begins in a save that has been played.
TEST(a_game_recorded_in_a_window_replays_to_its_hash_with_1_2_and_8_workers) {
    Game *game = game_create();
    test_write(game->folder, "mods/ruby/mod.json", "{\"id\": \"ruby\"}");
    game_start(game, FLAT "--mode survival");
    game_ask(game, "give chest\ngive dirt 9\ntp 61.5,0,0.5\ntime 23:00");
    game_quit(game);
    game_start(game, WINDOWED "--record @/game.rec --set video.horizon=256 --set video.max_fps=5");
    game_ask(game,
             "set 58,0,4 water\nset 58,6,0 sand\nspawn trader 60,0,-3 tom\ntalk tom\nchoose leave\n"
             "form open\nform right player.1\nform left player.20\nform close\nlook 270 -50\nplayer.use\n"
             "player.drop\nmod ruby off\nlook 90 -30\npress player.move.forward\npress player.attack\n"
             "press player.jump\nspawn bandit 66,0,3\nwait 1.5");
    game_refuses(game, "backup copy.db", "cannot be part of a recording");
    game_refuses(game, "serve 127.0.0.1:0", "cannot have guests");
    assert_int_equal(game_wait(game), 1);
    char *expected = text_format("\"hash\":\"%016" PRIx64 "\"}", recorded_hash(game));
    for (const char *workers = "128"; *workers; workers++) {
        char *options = text_format("DISPLAY= --replay @/game.rec --set world.workers=%c", *workers);
        check(game_run(game, options) == 0, "%s: %s", options, game->warned.items);
        check_contains(game->printed.items, expected);
        free(options);
    }
    free(expected);
    game_destroy(game);
}

static uint64_t hash_after(Game *game, int save, const char *line) {
    char *options = text_format(FLAT "--save %d --record @/game.rec", save);
    game_start(game, options);
    game_ask(game, "%s", line);
    game_quit(game);
    free(options);
    return recorded_hash(game);
}

TEST(the_hash_tells_of_blocks_entities_inventories_and_time) {
    static const char *const CHANGES[] = {"set 9000,0,0 stone", "spawn urn 9000,0,0", "give dirt",
                                          "time 09:01"};
    Game *game = game_create();
    uint64_t untouched = hash_after(game, -1, "stats");
    for (int i = 0; i < (int)COUNT_OF(CHANGES); i++)
        check(hash_after(game, i, CHANGES[i]) != untouched, "%s leaves the hash as it was", CHANGES[i]);
    game_destroy(game);
}

static void check_replay_fails(Game *game, const Text *bytes, size_t size, const char *part_of_error) {
    char *path = text_format("%s/bad.rec", game->folder);
    assert_true(file_write(path, bytes->items, size, &(Error){0}));
    assert_int_equal(game_run(game, "--replay @/bad.rec"), 1);
    check_contains(game->warned.items, path);
    check_contains(game->warned.items, part_of_error);
    free(path);
}

TEST(a_recording_that_is_bad_or_meets_other_mods_says_so) {
    Game *game = game_create();
    test_write(game->folder, "mods/ruby/mod.json", "{\"id\": \"ruby\"}");
    hash_after(game, 0, "wait 0.1");
    Text bytes = game_file(game, "game.rec");
    check_replay_fails(game, &bytes, 5, "is not a recording");
    assert_int_equal(game_run(game, FLAT "--record @/bad.rec"), 1);
    check_contains(game->warned.items, "left untouched");
    check_replay_fails(game, &bytes, bytes.count - 1, "is cut short");
    bytes.items[100] ^= 1;
    check_replay_fails(game, &bytes, bytes.count, "is damaged between bytes");
    bytes.items[100] ^= 1;
    test_write(game->folder, "mods/ruby/init.lua", "game.on('tick', function() game.set_data(1) end)");
    check_replay_fails(game, &bytes, bytes.count, "has a mod changed?");
    test_write(game->folder, "mods/ruby/mod.json", "{\"id\": \"ruby\", \"version\": \"2.0.0\"}");
    check_replay_fails(game, &bytes, bytes.count, "needs the mods");
    array_deinit(&bytes);
    game_destroy(game);
}

static void add_ruby(const Game *game) {
    test_write(
        game->folder, "mods/ruby/mod.json",
        "{\"id\": \"ruby\", \"name\": \"Ruby\", \"version\": \"1.0.0\", \"depends\": {\"base\": \"*\"}}");
    test_write(game->folder, "mods/ruby/blocks/ruby_ore.json",
               "{\"hardness\": 3, \"light\": [15, 2, 2], \"drops\": \"ruby\"}");
    test_write(game->folder, "mods/ruby/items/ruby.json", "{}");
    Workshop shop = {.folder = game->folder};
    workshop_paint(&shop, "mods/ruby/textures/ruby_ore.png", 16, 16, (Color){255, 0, 0, 255});
    workshop_paint(&shop, "mods/ruby/textures/ruby.png", 16, 16, (Color){255, 0, 0, 255});
}

TEST(the_ruby_mod_adds_its_block_and_item) {
    Game *game = game_create();
    add_ruby(game);
    assert_int_equal(game_run(game, "DISPLAY= --check"), 0);
    check_contains(game->printed.items, "6 mods");
    game_start(game, FLAT "--mode survival");
    game_ask(game, "give ruby.item.ruby_ore\nlook 0 -50\nplayer.use\nget 0,0,-1");
    check_contains(game_last_line(game), "\"id\":\"ruby.block.ruby_ore\"");
    check_contains(game_last_line(game), "\"light\":[15,2,2]");
    game_ask(game, "press player.attack\nwait 2.9");
    assert_string_equal(game_block(game, "0,0,-1"), "ruby.block.ruby_ore");
    game_ask(game, "wait 0.2\nrelease player.attack\ntp 0.5,0,-0.5\nwait 2");
    assert_int_equal(game_carried(game, "ruby.item.ruby"), 1);
    game_quit(game);
    assert_string_equal(game->warned.items, "");
    game_destroy(game);
}

static void move(const Game *game, const char *from, const char *to) {
    char *old = text_format("%s/%s", game->folder, from), *new = text_format("%s/%s", game->folder, to);
    assert_int_equal(rename(old, new), 0);
    free(old);
    free(new);
}

TEST(a_mod_removed_and_put_back_loses_nothing) {
    Game *game = game_create();
    add_ruby(game);
    test_write(game->folder, "mods/ruby/entities/golem.json", "{\"components\": {\"puppet_spawner\": {}}}");
    game_start(game, FLAT);
    game_ask(game, "set 3,0,3 ruby.block.ruby_ore\ngive ruby.item.ruby 5\nplayer.drop\nwait 1\n"
                   "spawn ruby.entity.golem 6,0,6 gus");
    game_quit(game);

    move(game, "mods/ruby", "ruby");
    game_start(game, FLAT);
    assert_false(has_id(game_ask(game, "list mods"), "ruby"));
    game_ask(game, "set 4,0,3 base.block.stone\nlook 90 0\nplayer.drop\ngive base.item.dirt\nwait 1\nsave");
    game_quit(game);

    move(game, "ruby", "mods/ruby");
    game_start(game, FLAT);
    assert_string_equal(game_block(game, "3,0,3"), "ruby.block.ruby_ore");
    check_near(number(game_ask(game, "get 3,1,3"), "light.0"), 14, 0);
    assert_string_equal(game_block(game, "4,0,3"), "base.block.stone");
    assert_int_equal(game_carried(game, "ruby.item.ruby"), 3);
    assert_int_equal(game_lying(game, "ruby.item.ruby"), 2);
    assert_true(json_bool(field(game_ask(game, "get gus"), "puppet")));
    game_destroy(game);
}

TEST(a_broken_mod_is_named_and_skipped_with_those_that_need_it) {
    Game *game = game_create();
    test_write(game->folder, "more/tin/mod.json", "{\"id\": \"tin\"}");
    test_write(game->folder, "more/tin/blocks/ore.json", "{\n  \"hardness\": oops\n}");
    test_write(game->folder, "more/cans/mod.json", "{\"id\": \"cans\", \"depends\": {\"tin\": \"*\"}}");
    test_write(game->folder, "more/fine/mod.json", "{\"id\": \"fine\"}");
    assert_int_equal(game_run(game, "DISPLAY= --mods @/more --check"), 1);
    check_contains(game->warned.items, "tin/blocks/ore.json:2:15: ");
    game_start(game, FLAT "--mods @/more");
    game_ask(game, "list mods");
    check_contains(game_last_line(game), "[\"base\",\"fine\"]");
    game_quit(game);
    check_contains(game->warned.items, "tin/blocks/ore.json:2:15: ");
    check_contains(game->warned.items, "cans");
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_need_no_display),
        cmocka_unit_test(wrong_usage_is_explained_with_status_2),
        cmocka_unit_test(no_display_and_old_opengl_each_get_one_sentence),
        cmocka_unit_test(options_shape_a_new_save_and_leave_an_old_one_alone),
        cmocka_unit_test(a_change_of_range_applies_at_once),
        cmocka_unit_test(a_script_from_notepad_runs),
        cmocka_unit_test(a_script_and_a_seed_give_the_same_game_with_any_number_of_workers),
        cmocka_unit_test(a_game_recorded_in_a_window_replays_to_its_hash_with_1_2_and_8_workers),
        cmocka_unit_test(the_hash_tells_of_blocks_entities_inventories_and_time),
        cmocka_unit_test(a_recording_that_is_bad_or_meets_other_mods_says_so),
        cmocka_unit_test(the_ruby_mod_adds_its_block_and_item),
        cmocka_unit_test(a_mod_removed_and_put_back_loses_nothing),
        cmocka_unit_test(a_broken_mod_is_named_and_skipped_with_those_that_need_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
