// What survives each way of ending the game, and damage to the file, and which saves are refused.
#include <signal.h>
#include <sys/resource.h>

#include "core/os/file.h"
#include "core/os/system.h"
#include "support/clicking.h"
#include "support/sql.h"

#define STONE "base.item.stone"

TEST(quitting_and_signals_keep_everything) {
    static const int SIGNALS[] = {0, SIGINT, SIGTERM};
    Game *game = game_create();
    game_start(game, FLAT);
    for (int i = 0; i < 3; i++) {
        game_ask(game,
                 "set 700,3,%d base.block.glass\ngive " STONE "\nhotbar.select.%d\nplayer.fly\n"
                 "tp 1.25,%d,-7.5\ntime 2%d:00\nlook %d -12",
                 i, i + 2, i + 20, i, i + 100);
        if (i == 2) game_send(game, "wait 1000000"); // A signal does not wait for the script.
        assert_int_equal(SIGNALS[i] ? game_signal(game, SIGNALS[i]) : game_wait(game), 0);

        game_start(game, FLAT);
        assert_string_equal(string(game_ask(game, "get 700,3,%d", i), "id"), "base.block.glass");
        assert_int_equal(game_carried(game, STONE), i + 1);
        Json player = game_ask(game, "get player");
        check_near(number(player, "position.0"), 1.25, 0);
        check_near(number(player, "position.1"), i + 20, 0);
        check_near(number(player, "components.player.yaw"), i + 100, 0);
        check_near(number(player, "components.inventory.selected"), i + 1, 0);
        assert_int_equal(json_bool(field(player, "components.player.flying")), i != 1);
        if (i < 2) check_near(strtod(string(game_ask(game, "time"), "time"), NULL), 20 + i, 0);
    }
    game_destroy(game);
}

TEST(playing_on_saves_without_being_asked) {
    Game *game = game_create();
    game_start(game, FLAT);
    game_ask(game, "set 1,2,3 base.block.glass\nwait 5");
    assert_int_equal(game_signal(game, SIGKILL), -SIGKILL);
    game_start(game, FLAT);
    assert_string_equal(game_block(game, "1,2,3"), "base.block.glass");
    game_destroy(game);
}

static bool has_been_written(const Game *game, const char *text) {
    Text log = game_file(game, "saves/default.db-wal");
    bool found = memmem(log.items, log.count, text, strlen(text)) != NULL;
    array_deinit(&log);
    return found;
}

TEST(an_idle_game_saves_too_and_a_script_cannot_tell) {
    Game *game = game_create();
    game_start(game, FLAT);
    game_ask(game, "give base.item.fern\nplayer.drop\ntp 900,0,0");
    for (int tries = 0; !has_been_written(game, "base.item.fern"); tries++) {
        check(tries < 600, "it never saved");
        clock_sleep(0.1);
    }
    assert_int_equal(game_stat(game, "entities_resident"), 2);
    game_destroy(game);
}

static void limit_file_size(const Game *game, rlim_t bytes) {
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = MIN(bytes, limit.rlim_max);
    assert_int_equal(prlimit(game->process, RLIMIT_FSIZE, &limit, NULL), 0);
}

TEST(a_full_disk_is_told_of_and_saving_resumes_with_nothing_lost) {
    Game *game = game_create();
    game_start(game, FLAT);
    game_ask(game, "save");
    limit_file_size(game, 4096);
    game_ask(game, "set 1,2,3 base.block.glass\ngive " STONE "\nplayer.drop\ntp 900,0,0\nwait 3");
    game_refuses(game, "save", "cannot save");
    limit_file_size(game, RLIM_INFINITY);
    game_ask(game, "wait 3");
    assert_int_equal(game_signal(game, SIGKILL), -SIGKILL);
    check_contains(game->warned.items, "Cannot save");
    check_contains(game->warned.items, "Saving works again");
    game_start(game, FLAT);
    assert_string_equal(game_block(game, "1,2,3"), "base.block.glass");
    game_ask(game, "tp 9,0,0");
    assert_int_equal(game_lying(game, STONE), 1);
    game_destroy(game);
}

TEST(a_player_who_flies_at_the_limits_of_space_can_return) {
    Game *game = game_create();
    game_start(game, FLAT);
    game_ask(game, "tp 1099511627770,8190,0\nplayer.fly\nlook 90 0\npress player.move.forward\n"
                   "press player.sprint\npress player.jump\nwait 8");
    Place left = game_place(game, "player");
    check(left.x <= (double)WORLD_LIMIT + 1 && left.y <= ALTITUDE_LIMIT, "got to x %f, y %f", left.x, left.y);
    game_quit(game);
    game_start(game, FLAT);
    Place found = game_place(game, "player");
    assert_memory_equal(&left, &found, sizeof left);
    game_destroy(game);
}

// kills_test.c goes on from here.
TEST(a_kill_while_a_save_is_being_made_leaves_one_that_opens) {
    Game *game = game_create();
    Random random = test_seeded();
    for (int i = 0; i < 4; i++) {
        game_start(game, FLAT "--mode survival");
        clock_sleep(random_unit(&random) * 0.1);
        assert_int_equal(game_signal(game, SIGKILL), -SIGKILL);
    }
    game_start(game, FLAT "--mode survival");
    game_ask(game, "give " STONE " 64\nsave");
    game_destroy(game);
}

TEST(a_save_in_use_is_refused_by_name) {
    Game *first = game_create(), *second = game_create();
    game_start(first, FLAT "--save farm");
    game_ask(first, "set 0,5,0 base.block.glass");
    char *options = text_format(FLAT "--save farm --data %s", first->folder);
    assert_int_equal(game_run(second, options), 1);
    check_contains(second->warned.items, "farm.db is already open");
    game_ask(first, "save");
    free(options);
    game_destroy(first);
    game_destroy(second);
}

static void check_refused_untouched(Game *game, const Text *bytes, const char *reason) {
    char *path = text_format("%s/saves/odd.db", game->folder);
    assert_true(file_write(path, bytes->items, bytes->count, &(Error){0}));
    assert_int_equal(game_run(game, FLAT "--save odd"), 1);
    check_contains(game->warned.items, reason);
    Text after = game_file(game, "saves/odd.db");
    assert_int_equal(after.count, bytes->count);
    assert_memory_equal(after.items, bytes->items, after.count);
    array_deinit(&after);
    free(path);
}

TEST(what_is_not_a_save_or_is_newer_is_refused_untouched) {
    enum { LOW_BYTE_OF_VERSION = 63 };
    Game *game = game_create();
    assert_int_equal(game_run(game, FLAT), 0);
    Text bytes = game_file(game, "saves/default.db");
    bytes.items[LOW_BYTE_OF_VERSION] = 99;
    check_refused_untouched(game, &bytes, "odd.db is from a newer version");
    text_truncate(&bytes, 0);
    text_print(&bytes, "Dear diary,\n");
    check_refused_untouched(game, &bytes, "odd.db is not a Ninefold save");
    array_deinit(&bytes);
    game_destroy(game);
}

static int verify(Game *game, const char *part_of_output) {
    Text before = game_file(game, "saves/default.db");
    int status = game_run(game, "--verify-save default");
    check_contains(status ? game->warned.items : game->printed.items, part_of_output);
    Text after = game_file(game, "saves/default.db");
    assert_memory_equal(before.items, after.items, before.count);
    array_deinit(&before), array_deinit(&after);
    return status;
}

TEST(damage_is_found_set_aside_and_told_of_and_a_backup_brings_back_what_it_cost) {
    Game *game = game_create();
    char *path = text_format("%s/saves/default.db", game->folder);
    game_start(game, FLAT "--mode survival");
    game_ask(game,
             "set 0,0,-2 chest\ngive " STONE " 37\nlook 0 -35\nplayer.use\nform send player.0\nform close\n"
             "spawn chest 5,0,5 sound\nset 20,5,0 glass\nset 40,5,0 glass");
    game_quit(game);
    assert_int_equal(verify(game, "is sound. Changed columns: 3."), 0);
    damage_text(path, "\"count\":37"); // As 36, which only a checksum can tell from the truth.
    run_sql(path, "UPDATE columns SET data = (SELECT data FROM columns WHERE x = 0) WHERE x = 1");
    assert_int_equal(verify(game, "damaged: the entity @1:0:0:-2"), 1);
    check_contains(game->warned.items, "damaged: the blocks at x 16, z 0");

    game_start(game, FLAT);
    game_await(game, "messages", "save was damaged");
    assert_string_equal(game_block(game, "20,5,0"), "base.block.air");
    assert_string_equal(game_block(game, "40,5,0"), "base.block.glass");
    game_ask(game, "get sound\ngive dirt\nplayer.use\nform send player.0\nset 20,5,0 log");
    game_quit(game);
    check_contains(game->warned.items, "set aside in the file: the entity @1:0:0:-2");
    assert_int_equal(verify(game, "Rows set aside earlier: 2."), 0);
    assert_int_equal(run_sql(path, "SELECT count(*) FROM damaged_entities WHERE data LIKE '%:36%'"), 1);

    damage_text(path, "\"seed\":\"nine");
    assert_int_equal(game_run(game, FLAT), 1);
    check_contains(game->warned.items, "restore a backup");
    damage_page(path, 1);
    game_start(game, "--menus --name Ada --set video.size=480x270 --set video.max_fps=20");
    game_click(game, "Play"), game_click(game, "Backups"), game_click(game, "Restore…");
    game_click(game, "Restore"), game_click(game, "OK");
    game_await_screen(game, "saves");
    assert_false(json_bool(field(game_widget(game, "Play"), "disabled")));
    game_quit(game);
    game_start(game, FLAT);
    assert_string_equal(game_block(game, "20,5,0"), "base.block.glass");
    game_ask(game, "player.use\nform send holder.0");
    assert_int_equal(game_carried(game, STONE), 37);
    game_destroy(game), free(path);
}

TEST(a_crash_leaves_a_report_with_the_version_the_mods_and_a_backtrace) {
    Game *game = game_create();
    test_write(game->folder, "mods/tin/mod.json", "{\"id\": \"tin\", \"version\": \"2.5.1\"}");
    for (int i = 100; i <= 200; i++) {
        char *old = text_format("crashes/1700000%d-1.txt", i);
        test_write(game->folder, old, "an old report");
        free(old);
    }
    game_start(game, "ASAN_OPTIONS=handle_segv=0 " FLAT);
    game_ask(game, "save");
    for (int i = 0; i < 2; i++) {
        char *old = text_format("%s/crashes/170000010%d-1.txt", game->folder, i);
        assert_int_equal(file_kind(old), i ? FILE_REGULAR : FILE_MISSING); // Only the newest hundred stay.
        free(old);
    }
    assert_int_equal(prlimit(game->process, RLIMIT_CORE, &(struct rlimit){0}, NULL), 0);
    assert_int_equal(game_signal(game, SIGSEGV), -SIGSEGV);
    check_contains(game->warned.items, "/crashes/");
    char *name = strstr(game->warned.items, "crashes/");
    name[strcspn(name, "\n")] = '\0';
    Text report = game_file(game, name);
    check_contains(report.items, "Ninefold " NINEFOLD_VERSION " crashed: SIGSEGV");
    check_contains(report.items, "  tin 2.5.1\n");
    check_contains(report.items, "  main (ninefold+0x");
    array_deinit(&report);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quitting_and_signals_keep_everything),
        cmocka_unit_test(playing_on_saves_without_being_asked),
        cmocka_unit_test(an_idle_game_saves_too_and_a_script_cannot_tell),
        cmocka_unit_test(a_full_disk_is_told_of_and_saving_resumes_with_nothing_lost),
        cmocka_unit_test(a_player_who_flies_at_the_limits_of_space_can_return),
        cmocka_unit_test(a_kill_while_a_save_is_being_made_leaves_one_that_opens),
        cmocka_unit_test(a_save_in_use_is_refused_by_name),
        cmocka_unit_test(what_is_not_a_save_or_is_newer_is_refused_untouched),
        cmocka_unit_test(damage_is_found_set_aside_and_told_of_and_a_backup_brings_back_what_it_cost),
        cmocka_unit_test(a_crash_leaves_a_report_with_the_version_the_mods_and_a_backtrace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
