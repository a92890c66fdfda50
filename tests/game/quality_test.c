// The quality of the picture, in the running game.
// Also runs under ThreadSanitizer.
#include <signal.h>

#include "app/app.h"
#include "core/os/file.h"
#include "core/os/system.h"
#include "support/clicking.h"

static void check_setting(Game *game, const char *key, const char *value) {
    assert_string_equal(string(game_ask(game, "setting %s", key), "value"), value);
}

TEST(the_first_launch_picks_a_preset_for_the_machine_and_a_script_gets_the_defaults) {
    assert_string_equal(app_quality_for("llvmpipe (LLVM 15.0.6, 256 bits)", 64), "low");
    assert_string_equal(app_quality_for("Mesa Intel(R) UHD Graphics 620 (KBL GT2)", 8), "medium");
    assert_string_equal(app_quality_for("NVIDIA GeForce GTX 1060/PCIe/SSE2", 4), "high");
    assert_string_equal(app_quality_for("AMD Radeon RX 6700 XT (navi22)", 12), "highest");
    Game *game = game_create();
    game_launch(game, "LIBGL_ALWAYS_SOFTWARE=1 " WINDOWED "--save first");
    char *path = text_format("%s/settings.json", game->folder);
    for (int waited = 0; waited < 6000 && file_kind(path) == FILE_MISSING; waited++) clock_sleep(0.01);
    assert_int_equal(game_signal(game, SIGTERM), 0);
    game_start(game, FLAT);
    check_setting(game, "video.quality", "low");
    game_ask(game, "setting video.quality Highest");
    check_setting(game, "video.shadows", "true");
    game_ask(game, "setting video.horizon 512");
    check_setting(game, "video.quality", "custom");
    game_refuses(game, "setting video.quality ultra", "low, medium, high or highest");
    game_refuses(game, "setting video.horizon 16385", "from 0 to 16384");
    game_refuses(game, "timedemo", "needs a window");
    assert_int_equal(game_wait(game), 1);
    free(path);
    game_destroy(game);
}

TEST(a_timedemo_outruns_the_land_with_a_horizon_and_comes_back) {
    Game *game = game_create();
    game_start(game, WINDOWED "--set video.horizon=600 --set video.scale=0.5");
    assert_true(number(game_ask(game, "wait loaded\nstats"), "horizon_quads") > 100);
    int64_t bare = game_stat(game, "horizon_quads");
    game_ask(game, "fill 0,0,-400 9,40,-391 bricks\nwait loaded");
    assert_true(game_stat(game, "horizon_quads") != bare);
    Json reply = game_ask(game, "timedemo 1 2000");
    assert_true(number(reply, "frames") > 0 && number(reply, "p99_ms") >= number(reply, "median_ms"));
    assert_true(game_stat(game, "wraps") > 1);
    check_near(game_place(game, "player").x, 0.5, 0.01);
    game_ask(game, "reload\ncreate " SECOND "\ntp " SECOND "/0,0,0\nwait loaded");
    assert_true(game_stat(game, "horizon_quads") > 100 && game_stat(game, "columns") <= 2 * 9 * CELL_COLUMNS);
    game_destroy(game);
}

TEST(a_timedemo_from_the_shell_is_answered) {
    Game *host = game_create(), *shell = game_create();
    game_start(host, WINDOWED "--serve 127.0.0.1:0");
    game_ask(host, "serve");
    char *options = text_format("--data %s --admin timedemo\t0.2", host->folder); // A tab keeps it one word.
    assert_int_equal(game_run(shell, options), 0);
    check_contains(shell->printed.items, "median_ms");
    free(options);
    game_destroy(shell);
    game_destroy(host);
}

TEST(running_out_of_video_memory_shortens_the_view_and_says_so) {
    Game *game = game_create();
    game_start(game, WINDOWED "--set world.cell_radius=2 --set video.memory=10");
    game_await(game, "messages", "the view has been shortened");
    check_setting(game, "world.cell_radius", "1");
    assert_true(number(game_ask(game, "wait loaded\nstats"), "quads_drawn") > 100);
    assert_null(strstr((game_ask(game, "messages"), game_last_line(game)), "cannot be drawn"));
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_launch_picks_a_preset_for_the_machine_and_a_script_gets_the_defaults),
        cmocka_unit_test(a_timedemo_outruns_the_land_with_a_horizon_and_comes_back),
        cmocka_unit_test(a_timedemo_from_the_shell_is_answered),
        cmocka_unit_test(running_out_of_video_memory_shortens_the_view_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
