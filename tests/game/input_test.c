// A real keyboard and mouse, worked by xdotool, with the console to tell what they did.
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/game.h"

#define XDOTOOL(...) xdotool((char *const[]){"xdotool", __VA_ARGS__, NULL})

static void xdotool(char *const *arguments) {
    pid_t process = 0;
    int status = 0;
    check(posix_spawnp(&process, "xdotool", NULL, NULL, arguments, environ) == 0, "xdotool is not installed");
    check(waitpid(process, &status, 0) == process && status == 0, "xdotool %s failed", arguments[1]);
}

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
    game_ask(game, "tp 20.5,0,0.5\nlook 0 -50");
    XDOTOOL("key", "Escape");
    catch_up(game);
    XDOTOOL("mousemove", "100", "100", "click", "1");
    catch_up(game);
    assert_string_equal(string(game_ask(game, "pick"), "path"), SURFACE "/20,-1,-1");
    check_near(number(game_ask(game, "get player"), "components.player.yaw"), 0, 0);
    XDOTOOL("click", "1");
    game_await(game, "get 20,-1,-1", "base.block.air");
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
        cmocka_unit_test(the_wheel_changes_the_slot),
        cmocka_unit_test(the_console_types_completes_and_recalls),
        cmocka_unit_test(bindings_to_actions_and_commands_outlast_the_run),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
