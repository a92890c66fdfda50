// Also runs under ThreadSanitizer.
// Changing, removing and returning mods, in a running game and between runs.
#include "core/os/file.h"
#include "core/os/system.h"
#include "support/scripted.h"

#define MANUAL "--set mods.watch=false "
#define GEMS                                                                                                 \
    "game.define('block', 'ore', {texture = 'base.texture.stone', properties = {rich = {false, true}}})"     \
    "game.define('item', 'gem', {texture = 'base.texture.stone'}) game.define('component', 'luck', "         \
    "{defaults = {n = 0}})"                                                                                  \
    "game.define('entity', 'imp', {components = {luck = {}, inventory = {}, puppet_spawner = {block = "      \
    "'ore'}}})"                                                                                              \
    "game.on('timer', function(e) log[#log + 1] = e.name end)"

static void move(const Game *game, const char *from, const char *to) {
    char *old = text_format("%s/%s", game->folder, from), *new = text_format("%s/%s", game->folder, to);
    assert_true(file_rename(old, new, &(Error){0}));
    free(old);
    free(new);
}

static void paint(const Game *game, const char *path, Color color) {
    Image image = image_create(16, 16);
    for (int i = 0; i < 256; i++) image.pixels[i] = color;
    char *full = text_format("%s/%s", game->folder, path);
    assert_true(image_save(&image, full, &(Error){0}));
    image_deinit(&image);
    free(full);
}

static void play_without_the_mod(Game *game) {
    assert_true(json_bool(field(game_ask(game, "get 3,0,0"), "placeholder")));
    assert_string_equal(game_block(game, "3,0,0"), "m.block.ore[rich=true]");
    assert_true(json_bool(field(game_ask(game, "get imp"), "placeholder")) &&
                json_bool(field(game_ask(game, "get imp"), "puppet")));
    assert_int_equal(game_carried(game, "m.item.gem"), 3);
    game_refuses(game, "give m.item.gem", "no item");
    game_ask(game, "set 4,0,0 glass\ngive dirt\nwait 5\ntp 4000,0,0\nwait 5\ntp 0.5,0,0.5\nsave");
}

TEST(removing_a_mod_loses_nothing_whether_live_or_between_runs) {
    for (int live = 0; live < 2; live++) {
        Game *game = scripted_start(
            GEMS, SNIPPETS("game.set('3,0,0', 'ore[rich=true]') game.set_data('3,0,0', 1) game.timer('t', 2, "
                           "'3,0,0') game.set_data(2)"
                           " game.give('player', {id = 'gem', count = 3, data = {m = 3}}) "
                           "game.change('player', {luck = {n = 4}})"
                           " game.give(game.spawn('imp', '5,0,5', {luck = {n = 5}}, 'imp'), 'gem', 6)",
                           "local imp = game.entity('imp').components return {game.data('3,0,0'), "
                           "game.data(), game.data({ref = 'player', slot = 0}),"
                           " game.entity('player').components['m.component.luck'].n, "
                           "imp['m.component.luck'].n, imp.inventory.items[1].count, log}"));
        game_ask(game, "try 1");
        for (int back = 0; back < 2; back++) {
            if (!live) game_wait(game);
            move(game, back ? "m" : "mods/m", back ? "mods/m" : "m");
            if (live) game_ask(game, "reload");
            else game_start(game, FLAT MANUAL);
            if (!back) play_without_the_mod(game);
        }
        game_ask(game, "wait 0.1");
        scripted_expect(game, 2, "[1,2,3,4,5,6,['t']]");
        assert_false(json_exists(json_get(game_ask(game, "get 3,0,0"), "placeholder")));
        assert_int_equal(game_wait(game), live);
        game_destroy(game);
    }
}

TEST(a_reload_renumbers_relights_and_renames_what_is_there) {
    Game *game = scripted_start(GEMS, SNIPPETS("return 1"));
    game_ask(game, "set 15,0,0 ore\nset 900,0,0 ore\ngive ore 2\ngive log 5\nspawn imp 2,0,2 imp");
    scripted_mod(game, "a_first", "",
                 "for i = 1, 30 do game.define('block', 'b' .. i, {texture = 'base.texture.dirt'}) end");
    scripted_write(
        game,
        "game.define('block', 'lode', {texture = 'base.texture.stone', light = {9, 0, 0}, aliases = {'ore'},"
        " properties = {rich = {false, true}}}) game.define('entity', 'elf', {aliases = {'imp'}, components "
        "= {health = {max = 7}}})",
        SNIPPETS("return 2"));
    game_ask(game, "reload");
    scripted_expect(game, 1, "2");
    for (int run = 0; run < 2; run++) {
        assert_string_equal(game_block(game, "900,0,0"), "m.block.lode[rich=false]");
        assert_string_equal(game_block(game, "0,-1,0"), "base.block.grass");
        assert_string_equal(game_block(game, "9000,-1,0"), "base.block.grass");
        assert_int_equal(number(game_ask(game, "get 17,0,0"), "light.0"), 7);
        assert_true(game_carried(game, "m.item.lode") == 2 && game_carried(game, "base.item.log") == 5);
        assert_int_equal(number(game_ask(game, "get imp"), "components.health.max"), 7);
        assert_int_equal(game_stat(game, "resource_bytes"), 0);
        game_quit(game);
        game_start(game, FLAT);
    }
    game_destroy(game);
}

TEST(a_failed_reload_leaves_the_old_version_running) {
    static const char *const FAULTS[][3] = {
        {"mods/m/blocks/x.json", "{\n\"hardness\": }", "x.json:2:13:"},
        {"mods/m/init.lua", "\nerror('no')", "init.lua:2: no"},
        {"mods/m/mod.json", "{", "mod.json:1:1:"},
        {"mods/m/textures/x.png", "half a picture", "x.png: not a PNG"},
        {"mods/m/patches/base/blocks/stone.json", "{\"light\": 3}", "stone.json:1:11:"}};
    Game *game = game_create();
    scripted_mod(game, "always_broken", "", "error('known')");
    game_start(game, FLAT MANUAL);
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        scripted_write(game, "local n = 0", SNIPPETS("n = n + 1 return n"));
        test_write(game->folder, "mods/m/blocks/x.json", "{}");
        test_write(game->folder, "mods/m/patches/base/blocks/stone.json", "{}");
        paint(game, "mods/m/textures/x.png", (Color){9, 9, 9, 255});
        game_ask(game, "reload\ntry 1");
        test_write(game->folder, FAULTS[i][0], FAULTS[i][1]);
        game_refuses(game, "reload", FAULTS[i][2]);
        scripted_expect(game, 1, "2");
    }
    game_refuses(game, "mod base off", "old version");
    assert_int_equal(game_wait(game), 1);
    game_destroy(game);
}

// Until that one of red, green and blue fills the middle of the screen.
static void await_color(Game *game, int channel) {
    for (int tries = 0;; tries++) {
        Image frame = game_screenshot(game);
        Color middle = *image_at(&frame, frame.width / 2 + 12, frame.height / 2 - 12);
        int levels[3] = {middle.r, middle.g, middle.b};
        image_deinit(&frame);
        if (levels[channel] > 60 &&
            levels[channel] > 3 * MAX(levels[(channel + 1) % 3], levels[(channel + 2) % 3]))
            return;
        check(tries < 100, "the block stayed %d,%d,%d", middle.r, middle.g, middle.b);
        clock_sleep(0.05);
    }
}

static int reddish_pixels(Game *game) {
    Image frame = game_screenshot(game);
    int count = 0;
    for (int i = 0; i < frame.width * frame.height; i++) count += frame.pixels[i].r > frame.pixels[i].g + 80;
    image_deinit(&frame);
    return count;
}

TEST(saving_a_file_shows_in_the_window_and_so_does_a_mistake) {
    Game *game = game_create();
    scripted_write(
        game, "game.on('tick', function() game.set({5, 0, 5}, math.random() < 0.5 and STONE or 'x') end)",
        SNIPPETS(""));
    test_write(game->folder, "mods/m/blocks/x.json", "{}");
    paint(game, "mods/m/textures/x.png", (Color){255, 0, 0, 255});
    paint(game, "mods/m/textures/y.png", (Color){0, 0, 255, 255});
    game_start(game, WINDOWED);
    game_ask(game, "time 12:00\nset 0,1,-2 x\nwait loaded");
    await_color(game, 0);
    paint(game, "mods/m/textures/x.png", (Color){0, 255, 0, 255});
    await_color(game, 1);
    test_write(game->folder, "mods/m/blocks/x.json", "{\"texture\": \"y\"}");
    await_color(game, 2);
    assert_int_equal(reddish_pixels(game), 0);
    test_write(game->folder, "mods/m/blocks/x.json", "{\"texture\": y}");
    for (int tries = 0; reddish_pixels(game) < 100; tries++) check(tries < 100, "no error showed");
    assert_string_equal(game_block(game, "0,1,-2"), "m.block.x");
    test_write(game->folder, "mods/m/blocks/x.json", "{}");
    test_write(game->folder, "fresh/mod.json", "{\"id\": \"fresh\"}");
    move(game, "fresh", "mods/fresh");
    game_await(game, "list mods", "fresh");
    await_color(game, 1);
    assert_int_equal(reddish_pixels(game), 0);
    game_quit(game);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(removing_a_mod_loses_nothing_whether_live_or_between_runs),
        cmocka_unit_test(a_reload_renumbers_relights_and_renames_what_is_there),
        cmocka_unit_test(a_failed_reload_leaves_the_old_version_running),
        cmocka_unit_test(saving_a_file_shows_in_the_window_and_so_does_a_mistake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
