// The editor, through its commands, its tools and its panel.
#include "core/os/file.h"
#include "support/clicking.h"

static Game *game;

static int set_up(__attribute__((unused)) void **unused) { return !(game = game_create()); }
static int tear_down(__attribute__((unused)) void **unused) { return game_destroy(game), 0; }

static Text checkout_file(const char *path) {
    Text text = {0};
    Error err;
    check(file_read(path, JSON_MAX_BYTES, &text, &err), "%s", err.message);
    return text;
}

static void build_the_inn(void) {
    Text script = checkout_file("mods/base/art/wayside_inn.txt");
    for (char *rest = NULL, *line = strtok_r(script.items, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest))
        if (*line != '#') game_ask(game, "%s", line);
    array_deinit(&script);
}

static void check_as_in_base(const char *path) {
    char *ours = text_join("mods/inn/", path, ""), *base = text_join("mods/base/", path, "");
    Text saved = game_file(game, ours), kept = checkout_file(base);
    assert_string_equal(text_string(&saved), text_string(&kept));
    array_deinit(&saved), array_deinit(&kept);
    free(ours), free(base);
}

TEST(the_base_mods_inn_and_vault_are_what_the_editor_saves_even_after_a_restart) {
    game_start(game, FLAT "--save draft");
    build_the_inn();
    game_quit(game);
    game_start(game, FLAT "--save draft");
    Json reply = game_ask(game, "edit wayside_inn unique false\nedit wayside_inn near_start\nedit "
                                "smugglers_vault own true\nsave_mod inn");
    assert_int_equal(json_count(field(reply, "problems")), 0);
    check_as_in_base("structures/wayside_inn.json"), check_as_in_base("structures/smugglers_vault.json");
    check_as_in_base("schedules/landlord.json"), check_as_in_base("dimensions/smugglers_vault.json");
    game_ask(game, "undo\nundo\nundo\nsave_mod inn");
}

TEST(saving_again_asks_before_it_overwrites_a_modders_own_changes) {
    static const char PATH[] = "mods/inn/schedules/landlord.json", THEIRS[] = "{\"activities\": []}";
    test_write(game->folder, PATH, THEIRS);
    assert_int_equal(json_count(field(game_ask(game, "save_mod inn"), "written")), 0);
    game_ask(game, "edit landlord activities.0.from 22:00");
    game_refuses(game, "save_mod inn", "you have changed schedules/landlord.json; nothing was written");
    game_ask(game, "save_mod inn keep");
    Text kept = game_file(game, PATH);
    assert_string_equal(text_string(&kept), THEIRS);
    game_ask(game, "save_mod inn overwrite");
    Text written = game_file(game, PATH);
    check_contains(text_string(&written), "22:00");
    game_refuses(game, "save_mod base", "already has the id base");
    game_refuses(game, "save_mod ../inn", "not a valid name");
    array_deinit(&kept), array_deinit(&written);
    assert_int_equal(game_wait(game), 1); // For what was refused.
}

static double distance_to(const char *ref, Place place) {
    Place own = game_place(game, ref);
    return hypot(own.x - place.x, own.z - place.z);
}

TEST(the_saved_mod_passes_check_and_its_landlord_walks_to_the_well_in_a_new_world) {
    assert_int_equal(game_run(game, "--check"), 0);
    game_start(game, "--headless --seed 11 --save wild --mode creative");
    char *inn = mem_copy_text(string(game_ask(game, "time 12:00\nlocate inn.structure.wayside_inn"), "path"));
    game_ask(game, "tp %s\nwait loaded\nwait 3", inn);
    assert_string_equal(string(game_ask(game, "get landlord"), "components.label.text"), "Landlord");
    Place bar = game_place(game, "landlord");
    game_ask(game, "time 06:30\nwait 25");
    check_near(distance_to("landlord", bar), hypot(12, 8), 2);
    Json legs = field(game_ask(game, "route landlord way_out"), "legs");
    assert_string_equal(string(legs, "0.door"), "vault_door");
    check_contains(string(legs, "1.world"), "smugglers_vault");
    free(inn);
}

TEST(one_who_is_not_in_the_draft_is_inspected_as_it_is_and_not_as_its_type) {
    Json live = game_ask(game, "get landlord");
    char *schedule = mem_copy_text(string(live, "components.brain.schedule"));
    assert_string_equal(schedule, "inn.schedule.landlord");
    assert_string_equal(string(game_ask(game, "inspect landlord"), "components.brain.schedule"), schedule);
    assert_int_equal(json_count(field(game_ask(game, "draft"), "things")), 0);
    free(schedule);
}

static char *path_of(Json block) {
    return text_format("%.0f,%.0f,%.0f", number(block, "0"), number(block, "1"), number(block, "2"));
}

// Summed over the links that join them, so 0 with none.
static double cost_between(const char *from, const char *to) {
    double cost = 0;
    JSON_EACH(link, field(game_ask(game, "network %s 1", from), "links")) {
        char *a = path_of(field(link, "from")), *b = path_of(field(link, "to"));
        if ((text_equal(a, from) && text_equal(b, to)) || (text_equal(a, to) && text_equal(b, from)))
            cost += number(link, "cost");
        free(a), free(b);
    }
    return cost;
}

TEST(a_link_that_the_land_made_can_be_made_dear_split_moved_and_removed_and_undo_brings_it_back) {
    Json link = {0};
    char *village = mem_copy_text(string(game_ask(game, "locate base.structure.village"), "path"));
    JSON_EACH(each, field(game_ask(game, "network %s 40", village), "links"))
        if (fabs(number(each, "from.0") - number(each, "to.0")) > 3) link = each;
    char *from = path_of(field(link, "from")), *to = path_of(field(link, "to"));
    char *ends = text_join(from, " ", to);
    assert_int_equal(cost_between(from, to), 1);
    game_ask(game, "link %s 7", ends);
    assert_int_equal(cost_between(from, to), 7);
    game_ask(game, "unlink %s", ends);
    assert_int_equal(cost_between(from, to), 0);
    game_ask(game, "undo\nundo");
    for (int change = 0; change < 4; change++) {
        if (change < 2) game_ask(game, "%s %s", change ? "split" : "unlink", ends);
        else game_ask(game, "point %s\n%s", from, change == 2 ? "move point_1 ~,~,~" : "delete point_1");
        assert_int_equal(cost_between(from, to), 0);
        game_ask(game, change < 2 ? "undo" : "undo\nundo");
        assert_int_equal(cost_between(from, to), 1);
        assert_int_equal(json_count(field(game_ask(game, "draft"), "things")), 0);
    }
    game_ask(game, "unlink %s", ends);
    game_quit(game);
    game_start(game, "--headless --save wild");
    assert_int_equal(cost_between(from, to), 0);
    game_ask(game, "delete gap_1");
    assert_int_equal(cost_between(from, to), 1);
    free(village), free(from), free(to), free(ends);
    game_quit(game);
    game_start(game, FLAT "--save yard --mode creative");
}

// With the objects among the blocks, and what chests hold.
static Text picture_of(const char *corners) {
    game_ask(game, "export %s/picture.json %s", game->folder, corners);
    return game_file(game, "picture.json");
}

static void check_picture(const Text *expected, const char *corners) {
    Text now = picture_of(corners);
    assert_string_equal(text_string(&now), text_string(expected));
    array_deinit(&now);
}

static char *random_tool(Random *random) {
    static const char *const BLOCKS[] = {"stone",      "air", "glass", "fence", "plank_stairs[facing=east]",
                                         "log[axis=x]"};
    int x = random_between(random, -6, 2), y = random_between(random, -2, 2),
        z = random_between(random, 8, 18);
    const char *block = BLOCKS[random_between(random, 0, COUNT_OF(BLOCKS) - 1)];
    char *select = text_format("select %d,%d,%d %d,%d,%d", x, y, z, x + 3, y + 2, z + 2), *line = NULL;
    switch (random_between(random, 0, 8)) {
    case 0: line = text_format("%s\nreplace %s", select, block); break;
    case 1: line = text_format("%s\nreplace grass %s", select, block); break;
    case 2: line = text_format("%s\nhollow", select); break;
    case 3: line = text_format("%s\ncut", select); break;
    case 4: line = text_format("%s\ncopy\nturn\npaste %d,0,%d", select, z - 14, x + 14); break;
    case 5:
        line = text_format("brush %s %d,-1,%d 3 %s",
                           (const char *[]){"raise", "lower", "smooth", "ball", "carve"}[y + 2], x, z, block);
        break;
    case 6: line = text_format("place entity doorway %d,%d,%d 90", x, y, z); break;
    case 7: line = text_format("link %d,0,%d %d,0,%d 2", x, z, x + 2, z); break;
    default: line = text_format("set %d,%d,%d %s", x, y, z, block);
    }
    free(select);
    return line;
}

TEST(undo_and_redo_pass_through_every_state_that_random_tools_left) {
    enum { STEPS = 40 };
    static const char CORNERS[] = "-12,-10,2 8,12,26";
    Random random = test_seeded();
    game_ask(
        game,
        "set -3,0,12 chest\nedit -3,0,12 inventory.items.+ \"{\\\"id\\\":\\\"apple\\\",\\\"count\\\":5}\"");
    Text states[STEPS + 1] = {picture_of(CORNERS)};
    check_contains(text_string(&states[0]), "apple");
    double before = number(game_ask(game, "draft"), "undo");
    for (int done = 0; done < STEPS;) {
        char *line = random_tool(&random);
        if (number(game_ask(game, "%s\ndraft", line), "undo") > before + done)
            states[++done] = picture_of(CORNERS);
        free(line);
    }
    for (int i = STEPS; i-- > 0;) game_ask(game, "undo"), check_picture(&states[i], CORNERS);
    for (int i = 1; i <= STEPS; i++) game_ask(game, "redo"), check_picture(&states[i], CORNERS);
    game_refuses(game, "redo", "nothing to redo");
    for (int i = 0; i <= STEPS; i++) array_deinit(&states[i]);
}

TEST(what_is_exported_imports_the_same_and_a_bad_file_or_region_changes_nothing) {
    game_ask(game, "fill 20,0,0 23,2,4 planks\nset 21,3,1 log[axis=z]\nset 20,3,0 plank_stairs[facing=west]");
    Text original = picture_of("20,0,0 23,3,4");
    Json reply = game_ask(game, "import %s/picture.json 30,0,0", game->folder);
    assert_int_equal(number(reply, "placed"), 62), assert_int_equal(number(reply, "size.2"), 5);
    text_truncate(&original, original.count / 2);
    test_write(game->folder, "half.json", text_string(&original)),
        test_write(game->folder, "song.vox", "ID3");
    array_deinit(&original), original = picture_of("20,0,0 23,3,4");
    for (const char *const *name = (const char *const[]){"half.json", "song.vox", "missing.mts", NULL}; *name;
         name++) {
        char *line = text_format("import %s/%s 30,0,0", game->folder, *name);
        game_refuses(game, line, *name);
        free(line);
    }
    int64_t loads = game_stat(game, "cell_loads");
    game_refuses(game, "select 0,0,0 1024,0,0", "limit");
    game_refuses(game, "select 0,0,0 1000,100,1000", "limit");
    game_refuses(game, "brush ball 30,0,0 33 stone", "from 1 to 32");
    assert_int_equal(game_stat(game, "cell_loads"), loads);
    check_picture(&original, "30,0,0 33,3,4");
    array_deinit(&original);
}

static Json point_at(int x, int z) {
    JSON_EACH(point, field(game_ask(game, "network %d,0,%d 20", x, z), "points"))
        if (number(point, "at.0") == x && number(point, "at.2") == z) return point;
    check(false, "no point is at %d,%d", x, z);
}

static bool route_passes(int z) {
    JSON_EACH(point, field(game_ask(game, "route -50,0,-40 -30,0,-40"), "legs.0.points"))
        if (number(point, "2") == z) return true;
    return false;
}

TEST(what_names_a_marker_follows_when_the_last_of_that_name_is_renamed) {
    game_ask(game, "place entity villager -60,0,60\nrename villager bo\nplace marker spot -58,0,60\n"
                   "place marker spot -56,0,60\nplan bo work 06:00 10:00 spot\nplan bo eat 10:00 11:00 spot\n"
                   "place entity doorway -54,0,60");
    game_ask(game, "rename %s hatch", string(json_root(game->reply), "name"));
    game_ask(game, "edit hatch door.to \"{\\\"marker\\\":\\\"spot\\\"}\"\nrename spot_2 bench");
    assert_string_equal(string(game_ask(game, "inspect bo"), "fields.activities.0.at.marker"), "spot");
    Json bo = game_ask(game, "rename spot well\ninspect bo");
    assert_string_equal(string(bo, "fields.activities.0.at.marker"), "well");
    assert_string_equal(string(bo, "fields.activities.1.at.marker"), "well");
    assert_string_equal(string(game_ask(game, "inspect hatch"), "fields.door.to.marker"), "well");
    assert_string_equal(string(game_ask(game, "undo\ninspect bo"), "fields.activities.1.at.marker"), "spot");
}

TEST(a_route_avoids_a_dear_link_and_the_network_shows_what_is_cut_off_or_buried) {
    game_ask(game, "link -50,0,-40 -30,0,-40\nlink -50,0,-40 -40,0,-46\nlink -40,0,-46 -30,0,-40");
    assert_false(route_passes(-46));
    game_ask(game, "link -50,0,-40 -30,0,-40 5");
    assert_true(route_passes(-46));
    game_refuses(game, "split -50,0,-40 -30,0,-40 5000,0,0", "the limit for a link");
    char *move = text_format("move %s 5000,0,0", string(point_at(-50, -40), "name"));
    game_refuses(game, move, "the limit for a link");
    free(move);
    game_ask(game, "split -50,0,-40 -30,0,-40\npoint -40,0,-30\nset -40,1,-46 stone");
    assert_false(json_exists(json_get(point_at(-40, -40), "cut_off")));
    assert_true(json_bool(field(point_at(-40, -30), "cut_off")));
    assert_true(json_bool(field(point_at(-40, -46), "buried")));
    game_ask(game, "unlink -50,0,-40 -40,0,-40\nunlink -40,0,-40 -30,0,-40");
    assert_true(json_bool(field(point_at(-40, -40), "cut_off")));
}

// The tools learn what is there by asking, which takes a moment.
static void aim(double x, double y, double z) {
    Place own = game_place(game, "player");
    double east = x - own.x, up = y - own.y - 1.62, south = z - own.z;
    game_ask(game, "look %f %f\nwait 0.5", atan2(east, -south) * 180 / M_PI,
             atan2(up, hypot(east, south)) * 180 / M_PI);
}

static void drag(Place from, Place to) {
    aim(from.x, from.y, from.z), game_ask(game, "press editor.primary");
    aim(to.x, to.y, to.z), game_ask(game, "release editor.primary\nwait 0.5");
}

static Json thing(const char *name) {
    JSON_EACH(each, field(game_ask(game, "draft"), "things"))
        if (text_equal(string(each, "name"), name)) return each;
    check(false, "the draft has no %s", name);
}

TEST(the_tools_select_stretch_fill_and_paste_without_a_typed_coordinate) {
    game_ask(game, "tp 40.5,0,50.5\ngive bricks\neditor.tool.region");
    aim(38.5, 0, 46.5), game_ask(game, "editor.primary");
    aim(40.5, 0, 44.5), game_ask(game, "editor.secondary");
    drag((Place){39.5, 0.5, 45.5}, (Place){39.5, 2.5, 45.5});
    game_ask(game, "editor.fill\nwait 0.5\neditor.copy");
    assert_int_equal(
        json_number(json_get(field(game_ask(game, "count 38,-1,44 40,1,46"), "counts"), "base.block.bricks")),
        27);
    aim(46.5, 0, 50.5), game_ask(game, "editor.primary\nwait 0.5");
    assert_string_equal(game_block(game, "47,2,51"), "base.block.bricks");
    game_ask(game, "editor.undo\nwait 0.5");
    assert_string_equal(game_block(game, "47,2,51"), "base.block.air");
}

static int count_of(const char *block, const char *corners) {
    return (int)json_number(json_get(field(game_ask(game, "count %s", corners), "counts"), block));
}

TEST(a_held_brush_works_where_it_was_aimed_and_does_not_creep_along_the_line_of_sight) {
    static const char *const BRUSHES[] = {"raise", "lower", NULL, NULL, NULL, NULL, "ball"};
    game_ask(game, "editor.tool.brush");
    for (int i = 0; i < (int)COUNT_OF(BRUSHES); i++, game_ask(game, "editor.cycle")) {
        if (!BRUSHES[i]) continue;
        game_ask(game, "tp %d.5,0,80.5", 12 * i);
        aim(12 * i + 0.5, 0, 95.5);
        game_ask(game, "press editor.primary\nwait 2\nrelease editor.primary");
        char *under = text_format("%d,-1,91 %d,0,99", 12 * i, 12 * i);
        char *before = text_format("%d,-1,80 %d,0,90", 12 * i, 12 * i);
        char *beyond = text_format("%d,-1,100 %d,0,110", 12 * i, 12 * i);
        check(count_of("base.block.air", under) != 9, "%s did nothing", BRUSHES[i]);
        check(count_of("base.block.air", before) == 11 && count_of("base.block.air", beyond) == 11,
              "%s crept", BRUSHES[i]);
        free(under), free(before), free(beyond);
    }
}

TEST(an_object_is_dragged_by_its_body_its_arrow_and_its_ring) {
    game_ask(game, "tp 20.5,0,50.5\nplace marker post 20,0,46\nselect\neditor.tool.object");
    drag((Place){20.5, 0.1, 46.5}, (Place){23.4, 0, 47.6});
    check_near(number(thing("post"), "at.0"), 23.5, 0);
    check_near(number(thing("post"), "at.2"), 47.5, 0);
    drag((Place){24.2, 0.2, 47.5}, (Place){22.2, 0.2, 47.5});
    check_near(number(thing("post"), "at.0"), 21.5, 0);
    drag((Place){20.7, 0, 47.5}, (Place){18, 0, 47.4});
    check_near(number(thing("post"), "yaw"), 270, 0);
    game_ask(game, "editor.delete\nwait 0.5");
    game_refuses(game, "inspect post", "post");
    assert_int_equal(game_wait(game), 1);
}

TEST(a_mods_command_keeps_its_name_and_the_tools_still_reach_the_editors) {
    test_write(game->folder, "mods/m/mod.json", "{\"id\": \"m\"}");
    test_write(game->folder, "mods/m/init.lua",
               "game.define('command', 'select', {on_command = function() return 'mine' end})");
    game_start(game, FLAT "--save names --mode creative");
    assert_string_equal(string(game_ask(game, "select"), "text"), "mine");
    assert_int_equal(number(game_ask(game, "game:select 0,0,0 2,0,0"), "size.0"), 3);
    game_ask(game, "editor.tool.region");
    aim(0.5, 0, 7.5);
    assert_int_equal(number(game_ask(game, "editor.primary\nwait 0.5\ndraft"), "region.from.2"), 7);
    game_quit(game);
}

static void type_into(const char *label, const char *text) {
    game_click(game, label);
    game_ask(game, "wait 0.2\ninput type %s\ninput tap key.enter", text);
}

TEST(the_inspector_renames_an_npc_and_picks_the_place_of_its_work_in_the_world) {
    game_start(game,
               "--preset flat --save panel --mode creative --set video.size=640x480 --set video.max_fps=20");
    game_ask(game, "place entity villager 0,0,-4\nlook 90 -30\neditor.tool.object\neditor.panel");
    type_into("name", "ada");
    game_await(game, "draft", "\"chosen\":\"ada\"");
    game_click(game, "Add an activity"), game_click(game, "Where…");
    game_await_screen(game, NULL);
    game_ask(game, "editor.primary");
    game_await(game, "inspect ada", "\"at\":{\"marker\":\"ada_1\"}");
    check_near(number(thing("ada_1"), "at.0"), 3.5, 0);
}

TEST(what_is_typed_in_the_inspector_is_kept_however_the_field_is_left) {
    static const char *const CLICKS[] = {NULL, "Who", "Done"};
    game_ask(game, "editor.panel");
    for (int i = 0; i < (int)COUNT_OF(CLICKS); i++) {
        game_click(game, "Inspect"), game_click(game, "label.text");
        game_ask(game, "wait 0.2\ninput type Ada%d", i);
        if (CLICKS[i]) game_click(game, CLICKS[i]);
        else game_ask(game, "input tap key.tab");
        char *label = text_format("\"text\":\"Ada%d\"", i);
        game_await(game, "inspect ada", label);
        free(label);
    }
}

TEST(the_panel_says_that_a_mod_is_saved_and_asks_before_it_overwrites) {
    static const char PATH[] = "mods/yard/instances/ada.json";
    game_ask(game, "game:select -2,-1,-6 4,2,2\nsite yard\neditor.panel");
    game_click(game, "Mod"), type_into("The mod's id", "yard");
    game_click(game, "Save as mod"), game_click(game, "Back");
    test_write(game->folder, PATH, "{\"base\": \"base.entity.guard\", \"at\": [0, 0, 0]}");
    game_ask(game, "edit ada health.max 31");
    game_click(game, "Save as mod"), game_click(game, "Overwrite"), game_click(game, "Back");
    Text written = game_file(game, PATH);
    check_contains(text_string(&written), "31");
    array_deinit(&written);
    game_quit(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_base_mods_inn_and_vault_are_what_the_editor_saves_even_after_a_restart),
        cmocka_unit_test(saving_again_asks_before_it_overwrites_a_modders_own_changes),
        cmocka_unit_test(the_saved_mod_passes_check_and_its_landlord_walks_to_the_well_in_a_new_world),
        cmocka_unit_test(one_who_is_not_in_the_draft_is_inspected_as_it_is_and_not_as_its_type),
        cmocka_unit_test(
            a_link_that_the_land_made_can_be_made_dear_split_moved_and_removed_and_undo_brings_it_back),
        cmocka_unit_test(undo_and_redo_pass_through_every_state_that_random_tools_left),
        cmocka_unit_test(what_is_exported_imports_the_same_and_a_bad_file_or_region_changes_nothing),
        cmocka_unit_test(what_names_a_marker_follows_when_the_last_of_that_name_is_renamed),
        cmocka_unit_test(a_route_avoids_a_dear_link_and_the_network_shows_what_is_cut_off_or_buried),
        cmocka_unit_test(the_tools_select_stretch_fill_and_paste_without_a_typed_coordinate),
        cmocka_unit_test(a_held_brush_works_where_it_was_aimed_and_does_not_creep_along_the_line_of_sight),
        cmocka_unit_test(an_object_is_dragged_by_its_body_its_arrow_and_its_ring),
        cmocka_unit_test(a_mods_command_keeps_its_name_and_the_tools_still_reach_the_editors),
        cmocka_unit_test(the_inspector_renames_an_npc_and_picks_the_place_of_its_work_in_the_world),
        cmocka_unit_test(what_is_typed_in_the_inspector_is_kept_however_the_field_is_left),
        cmocka_unit_test(the_panel_says_that_a_mod_is_saved_and_asks_before_it_overwrites),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
