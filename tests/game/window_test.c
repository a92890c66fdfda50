// The game with a window: its own threads, its clock and its pictures.
// Also runs under ThreadSanitizer.
#include <signal.h>

#include "support/game.h"

#define STILL "--set video.hud=false --set video.clouds=false "

static int pixels_that_differ(Image a, Image b) {
    assert_int_equal(a.width, b.width);
    assert_int_equal(a.height, b.height);
    int count = 0;
    for (int i = 0; i < a.width * a.height; i++)
        count += memcmp(&a.pixels[i], &b.pixels[i], sizeof(Color)) != 0;
    return count;
}

static int pixels_changed_since(Game *game, Image before) {
    Image now = game_screenshot(game);
    int count = pixels_that_differ(before, now);
    image_deinit(&now);
    return count;
}

static int start(void **state) {
    Game *game = *state = game_create();
    game_start(game, WINDOWED STILL);
    game_ask(game, "time stop\ntime 12:00\nwait loaded");
    return 0;
}

static int stop(void **state) {
    game_destroy(*state);
    return 0;
}

static void an_edit_is_in_the_very_next_screenshot(void **state) {
    Game *game = *state;
    game_ask(game, "look 0 -40");
    Image before = game_screenshot(game);
    assert_int_equal(before.width, 320);
    static const char *const EDITS[][2] = {
        {"set 0,0,-2 base.block.stone", "set 0,0,-2 base.block.air"},
        {"player.attack", "set 0,-1,-2 base.block.grass"},
        {"fill -5,0,-9 5,1,-3 base.block.sand", "fill -5,0,-9 5,1,-3 base.block.air"},
    };
    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        game_ask(game, "%s", EDITS[i][0]);
        check(pixels_changed_since(game, before) > 500, "%s does not show", EDITS[i][0]);
        if (text_equal(EDITS[i][0], "player.attack")) game_ask(game, "wait 1.5"); // For its chips to go.
        game_ask(game, "%s", EDITS[i][1]);
        check(pixels_changed_since(game, before) == 0, "%s leaves a trace", EDITS[i][1]);
    }
    image_deinit(&before);
}

static void single_digs_are_spliced_and_not_baked(void **state) {
    Game *game = *state;
    game_ask(game, "wait loaded");
    int64_t bakes = game_stat(game, "bakes"), splices = game_stat(game, "splices");
    game_ask(game, "player.fly\nlook 0 -90");
    for (int i = 0; i < 100; i++) game_ask(game, "tp %d.5,1,%d.5\nplayer.attack", 10 + i % 10, 10 + i / 10);
    game_ask(game, "player.fly\ntp 0.5,0,0.5\nlook 0 0\nwait loaded\ncount 10,-1,10 19,-1,19");
    check_contains(game_last_line(game), "{\"base.block.air\":100}");
    assert_int_equal(game_stat(game, "bakes"), bakes);
    assert_true(game_stat(game, "splices") >= splices + 100);
    assert_true(game_stat(game, "quads_drawn") > 0 && game_stat(game, "draw_calls") > 0);
}

static void build_a_corner(Game *game, const char *at) {
    game_ask(game,
             "tp %s\nfill ~-2,0,~-5 ~3,2,~-4 base.block.planks\nset ~1,0,~-3 base.block.torch\n"
             "look 10 -15\nwait loaded",
             at);
}

static void the_picture_far_away_is_the_picture_at_the_origin(void **state) {
    Game *game = *state;
    build_a_corner(game, "-20.25,0,-20.75");
    Image home = game_screenshot(game);
    build_a_corner(game, "99999999979.75,0,-100000000020.75");
    assert_int_equal(pixels_changed_since(game, home), 0);
    game_ask(game, "tp ~0.02,~,~");
    check(pixels_changed_since(game, home) > 0, "a small step far away changes nothing");
    image_deinit(&home);
}

// In one piece, since time goes on by the clock between one piece and the next.
static Place run_and_jump(Game *game, int max_fps) {
    game_ask(game, "setting video.max_fps %d\ntp 0.5,0,0.5\nwait 0.1", max_fps);
    game_ask(game,
             "look 30 0\npress player.move.forward\nwait 0.35\nplayer.jump\nlook 70 0\nwait 0.275\n"
             "press player.sprint\nwait 0.425\nrelease player.sprint\nrelease player.move.forward\nwait 0.6");
    return game_place(game, "player");
}

static void the_path_is_the_same_at_any_frame_rate(void **state) {
    Place capped = run_and_jump(*state, 30), uncapped = run_and_jump(*state, 0),
          crawling = run_and_jump(*state, 4);
    game_ask(*state, "setting video.max_fps 30");
    check(capped.x > 3, "it got only to x %g", capped.x);
    assert_memory_equal(&capped, &uncapped, sizeof capped);
    assert_memory_equal(&capped, &crawling, sizeof capped);
}

static void a_script_aims_from_where_the_player_is_and_not_from_the_last_frame(void **state) {
    Game *game = *state;
    game_ask(game, "setting video.max_fps 2\ntp 0.5,0,0.5\nwait 0.1");
    game_ask(game, "look 90 -90\npress player.move.forward\nwait 0.45\nrelease player.move.forward\npick");
    assert_string_equal(string(json_root(game->reply), "path"), SURFACE "/2,-1,0");
    game_ask(game, "setting video.max_fps 30");
}

static void building_across_a_border_survives_a_signal(void **state) {
    Game *game = *state;
    game_ask(
        game,
        "give base.item.lamp 2\ntp 62,0,0.5\nlook 90 0\npress player.move.forward\nwait 1\n"
        "release player.move.forward\nwait 0.5\nplayer.drop\nsave\ntp 64.5,0,0.5\nlook 270 -50\nplayer.use");
    assert_true(game_stat(game, "wraps") > 0);
    assert_int_equal(game_signal(game, SIGTERM), 0);
    game_start(game, FLAT);
    assert_string_equal(game_block(game, "63,0,0"), "base.block.lamp");
    int carried = game_carried(game, "base.item.lamp");
    assert_int_equal(carried + game_lying(game, "base.item.lamp"), 2);
}

int main(void) {
    // One game plays them all in turn, because meshing a world is slow under the sanitizers.
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_is_in_the_very_next_screenshot),
        cmocka_unit_test(single_digs_are_spliced_and_not_baked),
        cmocka_unit_test(the_picture_far_away_is_the_picture_at_the_origin),
        cmocka_unit_test(the_path_is_the_same_at_any_frame_rate),
        cmocka_unit_test(a_script_aims_from_where_the_player_is_and_not_from_the_last_frame),
        cmocka_unit_test(building_across_a_border_survives_a_signal),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
