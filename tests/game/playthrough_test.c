// A newcomer's first day and night, and the return next morning, all by keyboard and mouse.
// The console only looks on, except that it skips the idle hours.
#include "support/hands.h"

#define LAUNCH "--menus --set video.size=480x270 --set video.max_fps=20"
#define SEED "55"
#define LOG "base.item.birch_log"
#define PLANKS "base.item.birch_planks"

enum { LOGS = 6 };
enum { PLANKS_KEY = 1, WORKBENCH_KEY, PICKAXE_KEY, DOOR_KEY };

// On this seed the ground is level from the start to a tall birch, and on to a clearing.
static const Spot TREE = {-108, 12, 348}, HOME = {-105, 12, 345};

// From the middle of the house's floor.
static Spot home(int east, int up, int south) { return (Spot){HOME.x + east, HOME.y + up, HOME.z + south}; }

// Each piece, and what it is put against. The roof hangs from a gable on the north wall.
static const struct {
    Spot at, against;
} PIECES[] = {
    {{0, 0, -1}, {0, -1, -1}}, {{0, 1, -1}, {0, 0, -1}}, {{1, 0, 0}, {1, -1, 0}},  {{1, 1, 0}, {1, 0, 0}},
    {{-1, 0, 0}, {-1, -1, 0}}, {{-1, 1, 0}, {-1, 0, 0}}, {{0, 2, -1}, {0, 1, -1}}, {{0, 2, 0}, {0, 2, -1}},
};
#define WORKBENCH home(1, 0, 1)
#define DOOR home(0, 0, 1)

static Spot in_house(Spot offset) { return home(offset.x, offset.y, offset.z); }

static int start(void **state) {
    game_start(*state = game_create(), LAUNCH);
    return 0;
}

static int stop(void **state) {
    hands_do("mouseup 1 keyup space keyup shift"); // A failure may have left them down.
    game_destroy(*state);
    return 0;
}

static void await_carried(Game *game, const char *item, int count) {
    char *part = text_format("\"id\":\"%s\",\"count\":%d,", item, count);
    game_await(game, "get player", part);
    free(part);
}

static void await_door(Game *game, const char *part) {
    char *line = text_format("get %d,%d,%d", DOOR.x, DOOR.y, DOOR.z);
    game_await(game, line, part);
    free(line);
}

// As much as one click on the recipe lays out. It ends up under that key of the hotbar, if there is one.
static void craft(Game *game, const char *name, int count, int key) {
    char *recipe = text_format("base.recipe.%s", name), *item = text_format("base.item.%s", name);
    if (text_equal(item, PLANKS)) hands_shift_click(game, recipe);
    else hands_click(game, recipe);
    hands_shift_click(game, item);
    await_carried(game, item, count);
    if (key) hands_move_to_hotbar(game, item, key);
    free(recipe), free(item);
}

static void close_form(Game *game) {
    hands_do("key Escape");
    game_await_screen(game, NULL);
}

static void check_house(Game *game) {
    for (size_t i = 0; i < COUNT_OF(PIECES); i++)
        assert_string_equal(hands_block(game, in_house(PIECES[i].at)), "base.block.birch_planks");
    for (int up = 0; up < 2; up++) {
        check_contains(hands_block(game, home(0, up, 1)), "base.block.door[");
        check_contains(game_last_line(game), "open=false");
    }
    check_contains(hands_block(game, WORKBENCH), "base.block.workbench");
    check_near(game_place(game, "player").x, HOME.x + 0.5, 0.2);
    check_near(game_place(game, "player").z, HOME.z + 0.5, 0.2);
}

static void log_in_and_make_a_world(Game *game) {
    game_await_screen(game, "login");
    hands_do("type Robin");
    hands_click(game, "Done");
    hands_click(game, "Play");
    game_await_screen(game, "new_save");
    hands_click(game, "Empty for a surprise");
    hands_do("type " SEED);
    hands_click(game, "Create");
    game_await_screen(game, NULL);
    assert_string_equal(string(game_ask(game, "stats"), "seed"), SEED);
    assert_false(json_bool(field(game_ask(game, "get player"), "components.player.creative")));
    check_contains(game_last_line(game), "\"items\":[]");
}

static void fell_a_tree(Game *game) {
    hands_walk(game, (Spot){TREE.x + 1, TREE.y, TREE.z});
    static const int HEIGHTS[LOGS] = {1, 0, 2,
                                      3, 4, 5}; // The one before the eyes hides the top of the stump.
    for (int i = 0; i < LOGS; i++) {
        Spot log = {TREE.x, TREE.y + HEIGHTS[i], TREE.z};
        if (i == 2) hands_walk(game, TREE); // The rest falls on whoever stands beneath.
        check_contains(hands_block(game, log), "base.block.birch_log");
        hands_dig(game, log);
    }
    await_carried(game, LOG, LOGS);
}

static void make_planks_sticks_and_a_workbench(Game *game) {
    hands_walk(game, HOME);
    hands_do("key e");
    craft(game, "birch_planks", 4 * LOGS, PLANKS_KEY);
    craft(game, "stick", 4, 0);
    craft(game, "workbench", 1, WORKBENCH_KEY);
    close_form(game);
}

static void make_a_pickaxe_and_a_door(Game *game) {
    hands_select(game, WORKBENCH_KEY);
    hands_place(game, WORKBENCH, home(1, -1, 1));
    hands_use(game, WORKBENCH);
    game_await_screen(game, "base.form.workbench");
    craft(game, "wooden_pickaxe", 1, PICKAXE_KEY);
    craft(game, "door", 3, DOOR_KEY);
    close_form(game);
}

static void build_a_house(Game *game) {
    hands_select(game, PLANKS_KEY);
    for (size_t i = 0; i < COUNT_OF(PIECES); i++)
        hands_place(game, in_house(PIECES[i].at), in_house(PIECES[i].against));
    hands_select(game, DOOR_KEY);
    hands_place(game, DOOR, home(0, -1, 1));
    check_house(game);
    assert_int_equal(game_carried(game, PLANKS), 4 * LOGS - (2 + 4 + 3 + 6) - (int)COUNT_OF(PIECES));
}

static void sit_out_the_night(Game *game) {
    game_ask(game, "time 18:00\nwait 1\ntime 23:59");
    game_await(game, "time", "\"00:");
    game_ask(game, "time 05:59");
    game_await(game, "time", "\"06:");
    assert_int_equal(number(game_ask(game, "get player"), "components.health.current"), 20);
    check_house(game);
}

static char *belongings(Game *game) {
    Text text = {0};
    JSON_EACH(stack, field(game_ask(game, "get player"), "components.inventory.items")) {
        text_print(&text, "%g: %g %s\n", number(stack, "slot"), number(stack, "count"), string(stack, "id"));
    }
    return text_take(&text);
}

static void quit_and_come_back(Game *game) {
    hands_do("key Escape");
    game_await_screen(game, "pause");
    char *before = belongings(game);
    hands_click(game, "Save and quit to title");
    game_await_screen(game, "title");
    hands_click(game, "Quit");
    assert_int_equal(game_signal(game, 0), 0); // No signal at all: the button must have ended it.

    game_start(game, LAUNCH);
    game_await_screen(game, "title");
    game_widget(game, "Robin");
    hands_click(game, "Play");
    game_await_screen(game, "saves");
    hands_click(game, "My world");
    hands_click(game, "Play");
    game_await_screen(game, NULL);
    char *after = belongings(game);
    assert_string_equal(after, before);
    check_contains(after, "2: 1 base.item.wooden_pickaxe");
    check_house(game);
    free(before), free(after);
}

static void step_outside(Game *game) {
    hands_use(game, home(0, 1, 1));
    await_door(game, "open=true");
    hands_walk(game, home(0, 0, 2));
}

static void a_newcomer_builds_a_house_survives_a_night_and_finds_it_all_again(void **state) {
    log_in_and_make_a_world(*state);
    fell_a_tree(*state);
    make_planks_sticks_and_a_workbench(*state);
    make_a_pickaxe_and_a_door(*state);
    build_a_house(*state);
    sit_out_the_night(*state);
    quit_and_come_back(*state);
    step_outside(*state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newcomer_builds_a_house_survives_a_night_and_finds_it_all_again),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
