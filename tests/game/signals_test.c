// The base mod's wire, with its sources and receivers.
#include "support/yard.h"

static const char MOD[] =
    "command('read', 'PATH PATH', function(e) return {blocks = game.read(e.args[1], e.args[2])} end)\n"
    "local function device(name, tag)\n"
    "  game.define('block', name, {texture = 'base.texture.stone', tags = {tag}, properties = {on = {false, "
    "true}}})\n"
    "end\n"
    "device('cell', 'base.tag.signal_sources') device('bell', 'base.tag.signal_receivers')\n";

static Game *game;

static bool is(const char *path, const char *part) { return strstr(game_block(game, path), part); }

TEST(a_lever_works_a_door_over_a_climb_and_the_door_still_works_by_hand) {
    yard_begin(game, 0, 0);
    game_ask(game,
             "set 0,0,0 lever\nset 1,0,0 wire\nset 2,0,0 stone\nset 2,1,0 wire\nset 3,0,0 wire\nhold door");
    yard_use(game, 4, -1, 0);
    game_ask(game, "set 3,0,-1 trapdoor\nset 1,0,-1 gate");
    check_block(game, "1,0,0", "wire[north=side,east=up,west=side]");
    yard_use(game, 0, 0, 0);
    check_block(game, "2,1,0", "wire[live=true,east=side,west=side]");
    assert_true(is("4,0,0", "open=true") && is("4,1,0", "open=true") && is("3,0,-1", "open=true"));
    assert_true(is("1,0,-1", "open=true"));
    game_ask(game, "tp 6.5,0,0.5\nlook 270 0\nplayer.use\nset 3,0,1 wire\nwait 0.1");
    assert_true(is("4,0,0", "open=false"));
    game_ask(game, "set 1,1,0 stone\nwait 0.1"); // Over the climb.
    assert_true(is("3,0,-1", "open=false") && is("1,0,-1", "open=true"));
}

TEST(a_button_works_through_a_wall_for_a_moment) {
    yard_begin(game, 0, 10);
    game_ask(game, "set 0,1,10 stone\nset 1,1,10 m.block.bell\nhold push_button\ntp 0.5,0,12.5\nlook 0 "
                   "-3\nplayer.use\nplayer.use");
    assert_true(is("1,1,10", "on=true"));
    game_ask(game, "wait 1.6");
    assert_true(is("1,1,10", "on=false"));
}

TEST(a_plate_is_down_while_a_player_or_an_item_is_on_it) {
    yard_begin(game, 0, 20);
    game_ask(game, "set 0,0,20 pressure_plate\nset 1,0,20 signal_lamp\nwait 2");
    assert_true(is("1,0,20", "on=true"));
    game_ask(game, "hold dirt\nlook 0 -90\nplayer.drop\ntp 0,0,25\nwait 2");
    assert_true(is("1,0,20", "on=true"));
    game_ask(game, "tp 0.5,0,21.3\nwait 1.5");
    check_carries(game, "dirt", 1);
    assert_true(is("1,0,20", "on=false"));
}

// A box astride the corner of four cells, with room round what is built in it.
enum { WIDE = 12, HIGH = 7, EDGE = 2, X0 = 58, Y0 = -2, Z0 = 58, VOLUME = WIDE * HIGH * WIDE };
typedef struct {
    int x, y, z;
} Spot;
typedef struct {
    const char *ids[VOLUME];
    bool live[VOLUME];
} Board;

static Spot spot_of(int i) { return (Spot){i / WIDE / HIGH, i / WIDE % HIGH, i % WIDE}; }
static int index_of(Spot at) { return (at.x * HIGH + at.y) * WIDE + at.z; }
static int steps(Spot a, Spot b) { return abs(a.x - b.x) + abs(a.y - b.y) + abs(a.z - b.z); }
static bool has(const Board *board, Spot at, const char *part) {
    const char *id = board->ids[index_of(at)];
    return id && strstr(id, part);
}

static bool is_cube(const Board *board, Spot at) {
    return !has(board, at, "air") && !has(board, at, "wire") && !has(board, at, "lever");
}

static bool are_joined(const Board *board, Spot a, Spot b) {
    if (abs(a.x - b.x) + abs(a.z - b.z) != 1 || abs(a.y - b.y) > 1) return false;
    Spot low = a.y < b.y ? a : b, high = a.y < b.y ? b : a, over = {low.x, high.y, low.z};
    return a.y == b.y || (is_cube(board, (Spot){high.x, low.y, high.z}) && !is_cube(board, over) &&
                          !has(board, over, "wire"));
}

static bool feeds(const Board *board, Spot from, Spot to) {
    if (has(board, from, "wire"))
        return board->live[index_of(from)] &&
               (has(board, to, "wire") ? are_joined(board, from, to) : steps(from, to) == 1);
    if (!has(board, from, "on=true") || has(board, from, "lamp")) return false;
    return steps(from, to) == 1 ||
           (has(board, from, "lever") && steps((Spot){from.x, from.y - 1, from.z}, to) == 1);
}

// Goes over every pair until nothing changes. Returns how many are live.
static int check_against_a_flood(void) {
    Board board = {0};
    int count = 0, live = 0, parts[VOLUME], part_count = 0;
    JSON_EACH(id, field(game_ask(game, "wait 0.5\nread %d,%d,%d %d,%d,%d", X0, Y0, Z0, X0 + WIDE - 1,
                                 Y0 + HIGH - 1, Z0 + WIDE - 1),
                        "blocks")) {
        if (strstr(json_string(id), "wire") || strstr(json_string(id), "on=")) parts[part_count++] = count;
        board.ids[count++] = json_string(id);
    }
    for (int before = -1; before != live;) {
        before = live;
        for (int i = 0; i < part_count * part_count; i++) {
            Spot from = spot_of(parts[i / part_count]), to = spot_of(parts[i % part_count]);
            if (steps(from, to) > 2 || board.live[index_of(to)] || !feeds(&board, from, to)) continue;
            board.live[index_of(to)] = true, live++;
        }
    }
    for (int i = 0; i < VOLUME; i++) {
        Spot at = spot_of(i);
        if (!has(&board, at, "wire") && !has(&board, at, "lamp")) continue;
        check(has(&board, at, "=true") == board.live[i], "%d,%d,%d is %s", X0 + at.x, Y0 + at.y, Z0 + at.z,
              board.ids[i]);
    }
    return live;
}

TEST(random_circuits_match_a_plain_flood_across_cells_and_a_restart) {
    static const char *const PLAIN[] = {"wire",  "wire",  "wire", "wire",       "wire",
                                        "stone", "stone", "air",  "signal_lamp"};
    static const char *const SOURCES[] = {"lever[on=true]", "lever", "m.block.cell[on=true]", "m.block.cell"};
    Random random = test_seeded();
    int live = 0;
    yard_begin(game, X0, Z0);
    for (int round = 0; round < 12; round++) {
        for (int edits = round ? random_between(&random, 1, 12) : 150; edits > 0; edits--) {
            const char *id = random_unit(&random) < 0.06F
                                 ? SOURCES[random_between(&random, 0, COUNT_OF(SOURCES) - 1)]
                                 : PLAIN[random_between(&random, 0, COUNT_OF(PLAIN) - 1)];
            int x = X0 + random_between(&random, EDGE, WIDE - EDGE - 1),
                y = random_between(&random, 0, 4) / 2;
            game_ask(game, "set %d,%d,%d %s", x, y, Z0 + random_between(&random, EDGE, WIDE - EDGE - 1), id);
        }
        if (round == 6) yard_restart(game);
        live += check_against_a_flood();
    }
    assert_true(live > 20);
}

static int live_wires(const char *corners) {
    int live = 0;
    JSON_EACH(state, field(game_ask(game, "count %s", corners), "counts")) {
        if (strstr(json_key(state), "live=true")) live += (int)json_number(state);
    }
    return live;
}

TEST(the_longest_wire_reaches_past_the_loaded_ground_and_one_more_kills_it) {
    yard_begin(game, 0, 40);
    game_ask(game, "set 0,0,40 lever\nfill 1,0,40 400,0,40 wire\nset 400,1,40 signal_lamp\nwait 1");
    yard_use(game, 0, 0, 40);
    game_ask(game, "wait 2");
    assert_int_equal(live_wires("1,0,40 400,0,40"), 400);
    game_ask(game, "tp 300,0,42\nwait 1"); // Work that had to wait at the far end waits for a visitor.
    assert_true(is("400,1,40", "on=true"));
    game_ask(game, "set 400,0,41 wire\nwait 1\ntp 0,0,42\nwait 1");
    assert_int_equal(live_wires("1,0,40 400,0,41"), 0);
    game_ask(game, "set 100,0,40 air\nwait 2");
    assert_int_equal(live_wires("1,0,40 400,0,41"), 99);
}

TEST(flicking_a_great_circuit_does_not_use_up_the_mods_work) {
    yard_begin(game, 0, -10);
    game_ask(game, "set 0,0,-10 lever\nfill -9,0,-30 10,0,-11 wire\nwait 1");
    for (int i = 0; i < 9; i++) yard_use(game, 0, 0, -10);
    game_ask(game, "wait 2");
    assert_int_equal(live_wires("-9,0,-30 10,0,-11"), 400);
}

static int set_up(__attribute__((unused)) void **unused) { return !(game = yard_create(MOD)); }
static int tear_down(__attribute__((unused)) void **unused) { return yard_destroy(game), 0; }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lever_works_a_door_over_a_climb_and_the_door_still_works_by_hand),
        cmocka_unit_test(a_button_works_through_a_wall_for_a_moment),
        cmocka_unit_test(a_plate_is_down_while_a_player_or_an_item_is_on_it),
        cmocka_unit_test(random_circuits_match_a_plain_flood_across_cells_and_a_restart),
        cmocka_unit_test(the_longest_wire_reaches_past_the_loaded_ground_and_one_more_kills_it),
        cmocka_unit_test(flicking_a_great_circuit_does_not_use_up_the_mods_work),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
