// A real keyboard and mouse, worked by xdotool, with the console to tell what they did.
#include "support/hands.h"

#define RUN(...) hands_run((char *const[]){__VA_ARGS__, NULL})
#define XDOTOOL(...) RUN("xdotool", __VA_ARGS__)

static void open_window(Game *game) {
    game_start(game, WINDOWED);
    game_ask(game, "tp 0.5,0,0.5\nlook 0 0\nwait 0.1");
}

static int start(void **state) {
    open_window(*state = game_create());
    return 0;
}

static int stop(void **state) {
    game_destroy(*state);
    return 0;
}

// Input is handled in order, so once a later key has had its effect everything before it has too.
static void catch_up(Game *game) {
    game_ask(game, "hotbar.select.1");
    XDOTOOL("key", "9");
    game_await(game, "get player", "\"selected\":8");
    game_ask(game, "hotbar.select.1");
}

static void keys_move_the_player_until_they_are_let_go(void **state) {
    Game *game = *state;
    game_ask(game, "fill -3,0,-2 3,1,-2 base.block.glass");
    XDOTOOL("keydown", "w");
    game_await(game, "get player", "\"position\":[0.5,0,-0.");
    XDOTOOL("keyup", "w");
    catch_up(game);
    game_ask(game, "fill -3,0,-2 3,1,-2 base.block.air\ntp 0.5,0,0.5\nwait 0.2");
    check_near(game_place(game, "player").z, 0.5, 0);
    XDOTOOL("key", "--delay", "0", "d"); // Shorter than a frame.
    catch_up(game);
    game_ask(game, "wait 0.1");
    assert_true(game_place(game, "player").x > 0.5);
}

static void the_mouse_turns_digs_and_builds(void **state) {
    Game *game = *state;
    game_ask(game, "give base.item.sand\ntp 0.5,0,0.5\nlook 0 0");
    XDOTOOL("mousemove_relative", "--", "750", "400");
    catch_up(game);
    Json player = game_ask(game, "get player");
    check_near(number(player, "components.player.yaw"), 90, 0.01);
    check_near(number(player, "components.player.pitch"), -48, 0.01);
    XDOTOOL("click", "3");
    game_await(game, "get 1,0,0", "base.block.sand");
    XDOTOOL("click", "1");
    game_await(game, "get 1,0,0", "base.block.air");
}

static void escape_frees_the_mouse_and_the_click_that_returns_does_not_dig(void **state) {
    Game *game = *state;
    game_ask(game, "tp 20.5,0,0.5\nlook 0 -50\nsetting video.size 800x480\nsetting ui.scale 2");
    XDOTOOL("key", "Escape");
    game_await_screen(game, "pause");
    game_ask(game, "wait 0.1");
    hands_click(game, "Resume");
    game_await_screen(game, NULL);
    game_ask(game, "setting video.size 400x240");
    catch_up(game);
    assert_string_equal(string(game_ask(game, "pick"), "path"), SURFACE "/20,-1,-1");
    check_near(number(game_ask(game, "get player"), "components.player.yaw"), 0, 0);
    XDOTOOL("click", "1");
    game_await(game, "get 20,-1,-1", "base.block.air");
}

static int restore_layout(void **state) {
    (void)state;
    RUN("setxkbmap", "us");
    return 0;
}

// xdotool takes a number as a key's place: 25 is that of W on a US keyboard.
static void keys_work_by_place_and_are_labelled_as_printed(void **state) {
    static char *const LAYOUTS[][2] = {{"fr", "Walk forward 1: Z"}, {"ru", "Walk forward 1: Ц"}};
    Game *game = *state;
    for (size_t i = 0; i < COUNT_OF(LAYOUTS); i++) {
        RUN("setxkbmap", LAYOUTS[i][0]);
        game_ask(game, "tp 0.5,0,30.5\nlook 0 0");
        XDOTOOL("keydown", "25");
        game_await(game, "get player", "\"position\":[0.5,0,2");
        XDOTOOL("keyup", "25", "key", "Escape");
        game_click(game, "Settings"), game_click(game, "Controls"), game_click(game, "Keys and buttons");
        game_widget(game, LAYOUTS[i][1]);
        game_ask(game, "input tap pad.b\ninput tap pad.b\ninput tap pad.b");
        game_await_screen(game, NULL);
    }
}

// Whether the map shows water so far east of its middle.
static bool shows_water(Game *game, int east) {
    Image picture = game_screenshot(game);
    Color color = *image_at(&picture, picture.width / 2 + east, picture.height / 2);
    image_deinit(&picture);
    return color.b > color.g && color.g > color.r;
}

static void a_pad_opens_and_zooms_the_map_however_far_out(void **state) {
    Game *game = *state;
    game_ask(game, "tp 100000000000,0,-100000000000\nfill ~40,-2,~-20 ~60,-1,~20 water\ninput tap pad.back");
    game_await_screen(game, "map");
    for (int tries = 0; !shows_water(game, 80); tries++) check(tries < 500, "the pond is not on the map");
    assert_false(shows_water(game, 45) || shows_water(game, -80));
    game_ask(game, "input tap pad.left_trigger");
    for (int tries = 0; !shows_water(game, 45); tries++) check(tries < 500, "the map does not zoom out");
    game_ask(game, "input tap pad.back\ntp 0.5,0,0.5");
    game_await_screen(game, NULL);
}

static void the_wheel_changes_the_slot(void **state) {
    XDOTOOL("click", "--repeat", "3", "--delay", "1", "5");
    game_await(*state, "get player", "\"selected\":3");
    XDOTOOL("click", "--repeat", "5", "--delay", "1", "4");
    game_await(*state, "get player", "\"selected\":7");
}

static void the_console_types_completes_and_recalls(void **state) {
    Game *game = *state;
    game_ask(game, "tp 0.5,0,0.5");
    XDOTOOL("type", "tgiv\tobsi\t2\r");
    game_await(game, "get player", "\"base.item.obsidian\",\"count\":2");
    XDOTOOL("key", "Up", "BackSpace", "5", "Return");
    game_await(game, "get player", "\"base.item.obsidian\",\"count\":7");
    XDOTOOL("type", "set ~,~5,~ glass\t\r");
    game_await(game, "get 0,5,0", "base.block.glass");
    XDOTOOL("key", "w", "a", "space", "Escape");
    catch_up(game);
    game_ask(game, "wait 0.1\nget player");
    check_contains(game_last_line(game), "\"position\":[0.5,0,0.5]");
}

static void bindings_to_actions_and_commands_outlast_the_run(void **state) {
    Game *game = *state;
    game_ask(game, "bind key.k hotbar.select.5\nbind key.l \"set 4,4,4 base.block.glass\"");
    XDOTOOL("key", "k");
    game_await(game, "get player", "\"selected\":4");
    game_ask(game, "hotbar.select.1");
    game_quit(game);
    Text settings = game_file(game, "settings.json");
    check_contains(settings.items, "\"bind.game.key.k\"");
    array_deinit(&settings);

    open_window(game);
    XDOTOOL("key", "k", "l");
    game_await(game, "get player", "\"selected\":4");
    game_await(game, "get 4,4,4", "base.block.glass");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_move_the_player_until_they_are_let_go),
        cmocka_unit_test(the_mouse_turns_digs_and_builds),
        cmocka_unit_test(escape_frees_the_mouse_and_the_click_that_returns_does_not_dig),
        cmocka_unit_test_teardown(keys_work_by_place_and_are_labelled_as_printed, restore_layout),
        cmocka_unit_test(a_pad_opens_and_zooms_the_map_however_far_out),
        cmocka_unit_test(the_wheel_changes_the_slot),
        cmocka_unit_test(the_console_types_completes_and_recalls),
        cmocka_unit_test(bindings_to_actions_and_commands_outlast_the_run),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
