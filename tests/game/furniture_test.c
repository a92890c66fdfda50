// The base mod's chests, furnace, kettle and signs.
#include "core/json/writer.h"
#include "support/yard.h"

static const char MOD[] =
    "command('inside', 'PATH', function(e) return game.entity(game.block_entity(e.args[1])).components end)\n"
    "game.define('entity', 'oven', {components = {inventory = {slots = 3}}})\n"
    "game.define('block', 'oven', {texture = 'base.texture.bricks', entity = 'oven',\n"
    "  properties = {lit = {false, true}}})\n"
    "game.import('base').machine {block = 'm.block.oven', form = 'base.form.furnace',\n"
    "  recipes = 'base.recipe_kind.smelting', inputs = {0}, fuel = 1, output = 2}\n"
    "game.define('block', 'safe', {texture = 'base.texture.bricks', entity = 'base.entity.crate'})\n"
    "game.import('base').storage('m.block.safe', 'base.form.crate')\n";

static Game *game;

static int inside(const char *path, const char *item) {
    return yard_count(field(game_ask(game, "inside %s", path), "inventory"), item);
}

static const char *open_form(void) { return string(game_ask(game, "form"), "form"); }

// Through the form that is open.
static void put(const char *item, int count, int slot) {
    game_ask(game, "hold %s %d\nform left player.0\nform left holder.%d", item, count, slot);
}

static void load_furnace(int x, const char *input, int inputs, const char *fuel, int fuels) {
    game_ask(game, "set %d,0,0 furnace", x);
    yard_use(game, x, 0, 0);
    put(input, inputs, 0);
    put(fuel, fuels, 1);
}

TEST(a_chest_lifts_its_lid_keeps_things_and_spills_them_when_broken) {
    yard_begin(game, 0, 0);
    game_ask(game, "hold chest");
    yard_use(game, 0, -1, 0);
    yard_use(game, 0, 0, 0);
    check_block(game, "0,0,0", "chest[facing=south,open=true]");
    put("dirt", 40, 26);
    game_ask(game, "form close");
    check_block(game, "0,0,0", "chest[facing=south]");
    game_ask(game, "player.use");
    yard_restart(game);
    game_ask(game, "wait 2.1");
    check_block(game, "0,0,0", "chest[facing=south]");
    assert_int_equal(inside("0,0,0", "dirt"), 40);
    game_ask(game, "player.use\nset 0,0,0 air\nwait 0.1");
    assert_int_equal(json_type(field(game_ask(game, "form"), "form")), JSON_NULL);
    assert_int_equal(game_lying(game, "base.item.dirt"), 40);
}

TEST(each_kind_of_furniture_opens_its_form) {
    static const char *const OPENS[][2] = {{"barrel", "base.form.barrel"},
                                           {"crate", "base.form.crate"},
                                           {"workbench", "base.form.workbench"},
                                           {"m.block.safe", "base.form.crate"}};
    yard_begin(game, 0, 10);
    for (size_t i = 0; i < COUNT_OF(OPENS); i++) {
        game_ask(game, "form close\nset 0,0,10 %s", OPENS[i][0]);
        yard_use(game, 0, 0, 10);
        assert_string_equal(open_form(), OPENS[i][1]);
    }
    game_ask(game,
             "form close\nset 0,0,10 air\nspawn base.entity.chest 0.5,0,10.5 loose\nwait 0.1\nplayer.use");
    put("sand", 3, 0);
    assert_int_equal(yard_count(field(game_ask(game, "get loose"), "components.inventory"), "sand"), 3);
}

TEST(a_furnace_glows_shows_its_progress_and_leaves_the_bucket) {
    yard_begin(game, 10, 0);
    load_furnace(10, "potato", 1, "lava_bucket", 1);
    check_block(game, "10,0,0", "furnace[facing=north,lit=true]");
    assert_true(number(game_ask(game, "get 10,1,0"), "light.0") > 8);
    check_near(number(game_ask(game, "wait 2\nform"), "values.progress"), 0.25, 0.01);
    assert_true(number(game_ask(game, "form"), "values.flame") < 1);
    assert_int_equal(inside("10,0,0", "bucket"), 1);

    game_ask(game, "form send holder.0\nhotbar.select.5\nhotbar.select.1");
    assert_int_equal(number(game_ask(game, "wait 1\nform"), "values.progress"), 0);
    put("kelp", 1, 0); // It inherits none of the potato's time.
    game_ask(game, "wait 7.9");
    assert_int_equal(inside("10,0,0", "dried_kelp"), 0);
    game_ask(game, "wait 0.2");
    assert_int_equal(inside("10,0,0", "dried_kelp"), 1);
    put("potato", 1, 0); // The kelp is in its way.
    assert_int_equal(number(game_ask(game, "wait 1\nform"), "values.progress"), 0);
    game_ask(game, "set 10,0,0 air");
}

// What three furnaces hold and show after `seconds`: one that runs out of fuel, one of input, and one of
// time.
static char *furnaces_after(int seconds, bool away) {
    yard_begin(game, 20, 0);
    game_ask(game, "fill 20,0,0 22,0,0 air");
    load_furnace(20, "potato", 9, "stick", 3);
    game_ask(game, "form close");
    load_furnace(21, "potato", 1, "coal", 2);
    game_ask(game, "form close");
    load_furnace(22, "potato", 9, "planks", 9);
    game_ask(game, "form close\nwait 3");
    if (away) game_ask(game, "tp 2000,0,0");
    game_ask(game, "wait %d", seconds - 4);
    if (away) yard_restart(game);
    game_ask(game, "tp 20,0,2\nwait 1");
    JsonWriter all = {0};
    json_begin_array(&all, NULL);
    for (int x = 20; x <= 22; x++) {
        json_write_value(&all, NULL, field(game_ask(game, "inside %d,0,0", x), "inventory"));
        json_write_value(&all, NULL, field(game_ask(game, "get %d,0,0", x), "id"));
        json_write_value(&all, NULL, field(game_ask(game, "form open furnace %d,0,0", x), "values"));
    }
    json_end_array(&all);
    return text_take(&all.text);
}

TEST(furnaces_end_the_same_after_an_absence_and_a_restart) {
    char *stayed = furnaces_after(35, false), *left = furnaces_after(35, true);
    assert_string_equal(left, stayed);
    assert_int_equal(inside("22,0,0", "baked_potato"), 4);
    assert_int_equal(inside("21,0,0", "coal"), 1);
    check_block(game, "20,0,0", "furnace[facing=north]");
    free(stayed);
    free(left);
}

TEST(a_kettle_brews_a_potion_that_works_and_a_mod_builds_its_own_machine) {
    yard_begin(game, 30, 0);
    game_ask(game, "set 30,0,0 kettle\nset 31,0,0 m.block.oven");
    yard_use(game, 31, 0, 0);
    put("potato", 1, 0);
    put("coal", 1, 1);
    game_ask(game, "form close");
    yard_use(game, 30, 0, 0);
    put("dandelion", 2, 0);
    put("water_bottle", 1, 1);
    put("coal", 1, 2);
    game_ask(game, "wait 15.1\nform swap holder.3 1\nform close");
    assert_int_equal(inside("31,0,0", "baked_potato"), 1);
    assert_int_equal(inside("30,0,0", "dandelion"), 1);
    check_carries(game, "gentle_falling_potion", 1);
    game_ask(game, "look 0 60\nplayer.use\nwait 1.5\ntp 30,12,5\nwait 1.5");
    check_carries(game, "bottle", 1);
    check_near(game_place(game, "player").y, 0, 0.01);
    assert_int_equal(yard_health(game, "player"), 20);
}

TEST(a_sign_asks_for_its_words_and_keeps_them) {
    yard_begin(game, 40, 0);
    game_ask(game, "hold sign 2");
    yard_use(game, 40, -1, 0);
    check_block(game, "40,0,0", "sign[facing=south]");
    game_ask(game, "form set line_1 \"%%s {1}\"\nform set line_3 Привет\nform press done");
    assert_string_equal(string(game_ask(game, "inside 40,0,0"), "label.text"), "%s {1}\n\nПривет");
    game_ask(game, "reload\nplayer.use\nform set line_3 \"\"\nform close");
    assert_string_equal(string(game_ask(game, "inside 40,0,0"), "label.text"), "%s {1}");

    game_ask(game, "set 42,1,0 stone");
    yard_use(game, 42, 2, 0);
    game_ask(game, "look 0 -5\nplayer.use");
    check_block(game, "42,1,1", "sign[facing=south,mount=south]");
    game_ask(game, "set 42,1,0 air");
    check_block(game, "42,1,1", "air");
}

static int set_up(__attribute__((unused)) void **unused) { return !(game = yard_create(MOD)); }
static int tear_down(__attribute__((unused)) void **unused) { return yard_destroy(game), 0; }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chest_lifts_its_lid_keeps_things_and_spills_them_when_broken),
        cmocka_unit_test(each_kind_of_furniture_opens_its_form),
        cmocka_unit_test(a_furnace_glows_shows_its_progress_and_leaves_the_bucket),
        cmocka_unit_test(furnaces_end_the_same_after_an_absence_and_a_restart),
        cmocka_unit_test(a_kettle_brews_a_potion_that_works_and_a_mod_builds_its_own_machine),
        cmocka_unit_test(a_sign_asks_for_its_words_and_keeps_them),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
