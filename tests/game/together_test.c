// Hosting and joining as people do it: from the menus, and from a shell. All on loopback.
#include <sys/stat.h>

#include "core/os/file.h"
#include "core/os/system.h"
#include "net/beacon.h"
#include "support/clicking.h"

#define SMALL "--set video.size=480x270 --set video.max_fps=20 --set net.loopback=true "

// Another process with the same user folder.
static int admin(const Game *server, const char *words, const char *part_of_output) {
    Game *shell = game_create();
    char *options = text_format("--data %s %s", server->folder, words);
    int status = game_run(shell, options);
    check(!part_of_output || strstr(shell->printed.items, part_of_output) ||
              strstr(shell->warned.items, part_of_output),
          "%s gave %s%s", words, shell->printed.items, shell->warned.items);
    game_destroy(shell), free(options);
    return status;
}

TEST(a_server_outlives_its_input_and_takes_commands_from_its_own_machine) {
    Game *server = game_create();
    assert_int_equal(admin(server, "--admin stats", "no such server is running"), 1);
    game_launch(server, FLAT "--serve 127.0.0.1:0 --save keep");
    game_refuses(server, "look 0 0", "a dedicated server has none");
    char *same_port =
        text_format(FLAT "--save other --serve 127.0.0.1:%.0f", number(game_ask(server, "serve"), "port"));
    game_refuses(server, "backup /dev/null", "is not a save");
    char *own = text_format("backup %s/saves/keep.db", server->folder);
    game_refuses(server, own, "is in use");
    assert_non_null(freopen("/dev/null", "w", server->input));
    assert_int_equal(admin(server, same_port, "another program is using it"), 1);
    assert_int_equal(admin(server, "--admin stats", "\"players\":0,"), 0);
    assert_int_equal(admin(server, "--admin sing", "{\"ok\":false,"), 1);
    assert_int_equal(admin(server, "--save keep --admin quit", "{\"ok\":true}"), 0);
    assert_int_equal(game_wait(server), 0);
    check_contains(server->warned.items, "Serving on 127.0.0.1:");

    test_write(server->folder, "server.json", "{\n  \"sleepers\": \"most\"\n}");
    assert_int_equal(
        admin(server, FLAT "--serve 127.0.0.1:0", "server.json:2:15: expected a number of players"), 1);
    assert_int_equal(admin(server, "--serve 70000", "expected a port"), 2);
    assert_int_equal(admin(server, "--connect [::1]:5", "IPv6"), 2);
    assert_int_equal(admin(server, "--connect udp://localhost:5", "no slash"), 2);
    game_destroy(server);
    free(same_port), free(own);
}

static void expect_sighting(int search_port, const char *title, int most_players) {
    Search *search = search_create(search_port, true, &(Error){0});
    size_t count = 0;
    const Sighting *found = NULL;
    for (double until = clock_seconds() + 60; !count && clock_seconds() < until; clock_sleep(0.01))
        found = search_results(search, &count);
    check(count == 1, "%zu servers answered", count);
    assert_string_equal(found->title, title);
    assert_int_equal(found->most_players, most_players);
    search_destroy(search);
}

TEST(searches_are_told_what_the_rules_say_now) {
    Game *server = game_create();
    game_start(server, FLAT "--serve 127.0.0.1:0 --save keep");
    Game *other = game_create();
    game_start(other, FLAT "--serve 127.0.0.1:0");
    int search_port = (int)number(game_ask(other, "serve"), "port");
    game_destroy(other); // Which leaves a port that is free.
    test_write(server->folder, "server.json", "{\"announce\": true}");
    game_ask(server, "setting net.search_port %d\nreload", search_port);
    expect_sighting(search_port, "keep", 16);
    test_write(server->folder, "server.json", "{\"announce\": true, \"title\": \"Inn\", \"max_players\": 3}");
    game_ask(server, "reload");
    expect_sighting(search_port, "Inn", 3);
    game_destroy(server);
}

static void open_to_friends(Game *host, int search_port) {
    game_ask(host, "setting net.search_port %d\ninput tap key.escape", search_port);
    game_click(host, "Open to friends");
    game_click(host, "Open");
    game_widget(host, "Close to friends");
}

TEST(a_friend_finds_a_game_agrees_to_its_download_chats_and_is_warned_of_a_new_key) {
    Game *host = game_create(), *guest = game_create();
    test_write(guest->folder, "mods/bare/mod.json", "{\"id\": \"bare\", \"depends\": {\"base\": \"*\"}}");
    test_write(guest->folder, "mods/bare/patches/base/dimensions/overworld.json",
               "{\"generators\": {\"-default\": true}}");
    game_start(host, "--preset flat --name Ada " SMALL "--set net.port=0");
    int search_port = (int)number(game_ask(host, "serve 0"), "port"); // One that is free.
    game_ask(host, "serve off");
    open_to_friends(host, search_port);
    int port = (int)number(game_ask(host, "serve"), "port");
    game_start(guest, "--menus --name Bob " SMALL "--set net.ask_above=0");
    game_ask(guest, "setting net.search_port %d", search_port);
    game_click(guest, "Multiplayer");
    game_ask(guest, "input type \"LocalHost \""); // Which is saved as localhost:29090.
    game_click(guest, "Save"), game_click(guest, "Forget");
    game_ask(guest, "input tap key.escape");
    game_click(guest, "Multiplayer");
    game_ask(guest, "input type udp://localhost");
    game_click(guest, "Join"), game_click(guest, "OK");
    game_click(guest, "Search the local network");
    game_click(guest, "Ada"), game_click(guest, "Join");
    game_click(guest, "Download"),
        game_click(guest, "Download"); // The list of the mods, and then their files.
    game_await_screen(guest, NULL);
    game_ask(guest, "input tap key.t\ninput type \"hi, quit\"\ninput tap key.enter");
    game_await(host, "messages", "<Bob> hi, quit");
    int64_t ticks = game_stat(host, "ticks");
    game_click(host, "Kick");
    game_click(guest, "OK");
    game_await_screen(guest, "multiplayer");
    assert_true(game_stat(host, "ticks") > ticks); // Behind the host's menu.

    char *key = text_format("%s/server.key", host->folder),
         *profile = text_format("%s/profile.json", guest->folder);
    struct stat status;
    assert_true(!stat(key, &status) && (status.st_mode & 077) == 0 && !stat(profile, &status) &&
                (status.st_mode & 077) == 0);
    file_remove(key);
    game_ask(host, "serve off\nserve %d\nban Bob", port);
    game_click(guest, "Join"), game_click(guest, "Trust it"), game_click(guest, "OK");
    game_ask(host, "unban Bob");
    game_click(guest, "Join"); // The key is not asked about again.
    game_await_screen(guest, NULL);
    assert_int_equal(game_stat(guest, "downloaded"), 0);
    Text saved = {0};
    char *servers = text_format("%s/servers.json", guest->folder);
    assert_true(file_read(servers, 1000, &saved, &(Error){0}));
    const char *shown = string(game_ask(host, "serve"), "key");
    assert_int_equal(strlen(shown), 64);
    check_contains(text_string(&saved), shown);
    array_deinit(&saved), free(servers);
    game_ask(guest, "input tap key.escape");
    game_click(guest, "Leave the server");
    game_await_screen(guest, "title");
    game_await(host, "stats", "\"players\":1,");

    game_ask(host, "serve off");
    game_click(guest, "Multiplayer"), game_click(guest, "Join"), game_click(guest, "Cancel");
    game_widget(guest, "Join"); // With no message over it.
    game_destroy(host), game_destroy(guest);
    free(key), free(profile);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_server_outlives_its_input_and_takes_commands_from_its_own_machine),
        cmocka_unit_test(searches_are_told_what_the_rules_say_now),
        cmocka_unit_test(a_friend_finds_a_game_agrees_to_its_download_chats_and_is_warned_of_a_new_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
