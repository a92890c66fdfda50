// Also runs under ThreadSanitizer.
// A dedicated server and a guest who has none of its mods, as two real processes on loopback.
#include <signal.h>

#include "support/game.h"

#define RUBY(more)                                                                                           \
    more "game.define('block', 'ruby', {texture = 'base.texture.stone', light = {15, 2, 2}})\n"              \
         "game.on('place', 'ruby', function(e) game.say('shine, ' .. game.player(e.player)) end)"

TEST(a_guest_plays_a_mod_of_the_servers_through_a_reload_a_backup_and_a_stop) {
    Game *server = game_create(), *ada = game_create();
    test_write(server->folder, "mods/gems/mod.json", "{\"id\": \"gems\", \"depends\": {\"base\": \"*\"}}");
    test_write(server->folder, "mods/gems/init.lua", RUBY(""));
    test_write(server->folder, "server.json", "\xEF\xBB\xBF{\"operators\": [\"ada\",],}\r\n");
    game_start(server, FLAT "--serve 127.0.0.1:0 --set mods.watch=false --mode survival");
    char *options = text_format("--headless --name Ada --connect 127.0.0.1:%.0f",
                                number(game_ask(server, "serve"), "port"));
    game_start(ada, options);
    game_ask(ada, "give ruby\nwait loaded\nlook 90 -35\nplayer.use");
    game_await(ada, "messages", "shine, Ada");
    assert_true(game_stat(ada, "downloaded") > 0);

    // A new block that comes first gives every later one another number.
    test_write(server->folder, "mods/gems/init.lua",
               RUBY("game.define('block', 'opal', {texture = 'base.texture.sand'})\n"));
    game_ask(ada, "press player.sneak\nreload");
    game_await(ada, "messages", "Reloaded the mods.");
    game_ask(ada, "mode creative\nset 0,0,-2 opal\nlook 0 -30");
    assert_string_equal(string(game_ask(ada, "pick"), "path"), SURFACE "/0,0,-2");
    game_ask(ada, "player.attack");
    assert_string_equal(game_block(server, "0,0,-2"), "base.block.air");

    game_ask(server, "set 7,0,7 opal\nbackup %s/saves/copy.db\nset 7,0,7 sand", server->folder);
    Json stats = game_ask(server, "stats");
    assert_true(number(stats, "players") == 1 && number(stats, "tick_ms") > 0 &&
                number(stats, "bytes_received") > 0);
    game_send(ada, "wait 600");
    assert_int_equal(game_signal(server, SIGTERM), 0);
    assert_int_equal(game_wait(ada), 1);
    check_contains(ada->warned.items, "The server has closed.");

    game_start(server, FLAT "--save copy");
    assert_string_equal(game_block(server, "7,0,7"), "gems.block.opal");
    assert_true(json_count(field(game_ask(server, "history by Ada"), "changes")) > 1);
    game_destroy(server), game_destroy(ada);
    free(options);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_plays_a_mod_of_the_servers_through_a_reload_a_backup_and_a_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
