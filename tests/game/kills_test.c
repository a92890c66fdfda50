// Players dig, build, fill chests, use doors and cross cells, and the game is killed at a random moment.
// KILLS is how many times; `make kills` is the long run.
#include <signal.h>

#include "core/os/system.h"
#include "core/os/thread.h"
#include "support/game.h"
#include "support/sql.h"

#define ALONE FLAT "--mode survival --difficulty peaceful --set mods.watch=false "
#define CLAY "kills.block.clay"
#define TALLY "kills.item.tally"

enum {
    USUAL_KILLS = 5,
    KILLS_TO_A_SAVE = 25, // After that a new one, before anything that lies about is old enough to go.
    KILLS_TO_A_SERVER = 20,
    MOST_MARKS = 1024,
    CLAY_IN_ALL = 3 * 40,
    GUESTS = 2
};
static const double MOST_LOST_SECONDS = 5;

// Each has a chest to its north and a place for a block to its east. The first is two steps from a border.
static const struct {
    const char *world;
    int x;
} STATIONS[] = {{SURFACE, 62}, {SURFACE, 900}, {SECOND, 300}};

typedef struct {
    Random random;
    Game *game, *guests[GUESTS];
    char *path;
    bool over; // The game has stopped answering.

    // Each mark is a block and then an item, so the save can be asked how far it got.
    int marks, safe_marks; // Answered, and answered before a `save` was.
    double marked_at[MOST_MARKS];
    double killed_at, longest_loss;
    struct {
        int chests, blocks, doors, cells, saves, lost_marks;
    } seen;
} Trial;

// Whether all succeeded. Nothing is sent once the game has gone.
static PRINTF_LIKE(3) bool play(Trial *trial, Game *game, const char *format, ...) {
    if (trial->over) return false;
    Text lines = {0};
    va_list values;
    va_start(values, format);
    text_print_list(&lines, format, values);
    va_end(values);
    bool ok = true;
    char *reply = NULL;
    size_t room = 0;
    for (size_t left = game_send(game, "%s", lines.items); left && !trial->over; left--) {
        trial->over = getline(&reply, &room, game->output) < 0;
        ok &= !trial->over && text_starts_with(reply, "{\"ok\":true");
    }
    text_truncate(&game->printed, 0);
    text_print(&game->printed, "%s", ok ? reply : "");
    free(reply), array_deinit(&lines);
    return ok;
}

static bool go_to(Trial *trial, Game *game, size_t station, int yaw, int pitch) {
    return play(trial, game, "tp %s/%d.5,0,0.5\nwait 0.1\nlook %d %d", STATIONS[station].world,
                STATIONS[station].x, yaw, pitch);
}

static void use_chest(Trial *trial, Game *game, size_t station) {
    static const char *const CLICKS[] = {"left", "right", "send"}, *const SIDES[] = {"player", "holder"};
    Random *random = &trial->random;
    go_to(trial, game, station, 0, -35);
    play(trial, game, "player.use\nwait 0.1");
    for (int i = 0; i < 6; i++)
        trial->seen.chests += play(trial, game, "form %s %s.%d", CLICKS[random_between(random, 0, 2)],
                                   SIDES[i % 2], random_between(random, 0, 2)) &&
                              i % 2;
    play(trial, game, "wait 0.05\nform close");
}

static void build_or_dig(Trial *trial, Game *game, size_t station) {
    go_to(trial, game, station, 90, -58);
    bool stands = play(trial, game, "get ~1,0,~") && strstr(game->printed.items, CLAY);
    if (stands) play(trial, game, "press player.attack\nwait 0.25\nrelease player.attack\nwait 0.3");
    else play(trial, game, "hotbar.select.%d\nplayer.use", random_between(&trial->random, 1, 2));
    trial->seen.blocks += stands && play(trial, game, "get ~1,0,~") && !strstr(game->printed.items, CLAY);
}

static void use_door(Trial *trial, Game *game, size_t station) {
    (void)station;
    go_to(trial, game, 0, 180, 0);
    trial->seen.doors +=
        play(trial, game, "player.use\nwait 0.3\nget player") && strstr(game->printed.items, SECOND);
}

static void cross_border(Trial *trial, Game *game, size_t station) {
    (void)station;
    trial->seen.cells +=
        play(trial, game,
             "tp " SURFACE "/63.5,0,9\nwait 0.1\nlook 90 0\npress player.move.forward\nwait 0.4\n"
             "release player.move.forward\nstats") &&
        strstr(game->printed.items, "\"cell\":[1,");
}

static void drop(Trial *trial, Game *game, size_t station) {
    go_to(trial, game, station, 270, -80);
    play(trial, game, "player.drop\nwait 0.2");
}

static void take_turn(Trial *trial, Game *game, bool may_save) {
    static void (*const DEEDS[])(Trial *, Game *, size_t) = {
        use_chest, use_chest, build_or_dig, build_or_dig, use_door, cross_border, drop};
    Random *random = &trial->random;
    size_t station = random_next(random) % COUNT_OF(STATIONS);
    DEEDS[random_next(random) % COUNT_OF(DEEDS)](trial, game, station);
    int mark = trial->marks;
    if (mark < MOST_MARKS &&
        play(trial, game, "set " SURFACE "/%d,40,%d glass\ngive " TALLY, mark % 32, mark / 32))
        trial->marked_at[trial->marks++] = clock_seconds();
    if (may_save && random_next(random) % 3 == 0 && play(trial, game, "save"))
        trial->safe_marks = trial->marks, trial->seen.saves++;
}

typedef struct {
    Trial *trial;
    double delay;
} Killer;

// None of the processes is waited for until this is over, so their ids stay theirs.
static void kill_later(void *context) {
    const Killer *killer = context;
    Trial *trial = killer->trial;
    clock_sleep(killer->delay);
    trial->killed_at = clock_seconds();
    kill(trial->game->process, SIGKILL);
    for (int i = 0; i < GUESTS; i++)
        if (trial->guests[i]->process) kill(trial->guests[i]->process, SIGKILL);
}

// With guests it lasts long enough to lose five seconds, and nobody saves after the first.
static void play_until_killed(Trial *trial, double delay, int turns) {
    bool served = trial->guests[0]->process;
    double began = clock_seconds();
    Thread *killer =
        thread_start(&(ThreadDesc){.name = "killer", .run = kill_later, .context = &(Killer){trial, delay}});
    for (int turn = 0; !trial->over && turn < turns; turn++)
        take_turn(trial, served ? trial->guests[turn % GUESTS] : trial->game,
                  !served || clock_seconds() - began < 1);
    play(trial, trial->game, "quit");
    thread_join(killer);
    int status = game_wait(trial->game);
    check(status == -SIGKILL || status == 0 || status == 1, "status %d: %s", status,
          trial->game->warned.items);
    for (int i = 0; served && i < GUESTS; i++) game_wait(trial->guests[i]);
}

static void serve(Trial *trial) {
    game_quit(trial->game);
    game_start(trial->game, ALONE "--serve 127.0.0.1:0");
    double port = number(game_ask(trial->game, "serve"), "port");
    for (int i = 0; i < GUESTS; i++) {
        char *options = text_format("--headless --name guest%d --connect 127.0.0.1:%.0f", i, port);
        game_start(trial->guests[i], options);
        free(options);
    }
    for (int i = 0; i < GUESTS; i++) game_ask(trial->guests[i], "stats");
}

static int64_t stored(const Trial *trial, const char *item) {
    char *sql = text_format(
        "SELECT total(coalesce(part.value ->> 'count', 1)) FROM entities, json_tree(data) AS part "
        "WHERE CASE part.type WHEN 'object' THEN part.value ->> 'id' = '%s' END",
        item);
    int64_t count = run_sql(trial->path, sql);
    free(sql);
    return count;
}

static int standing(Game *game, const char *block, const char *world, int x, int y) {
    Json reply = game_ask(game, "count %s/%d,%d,-8 %s/%d,%d,39", world, x - 8, y, world, x + 39, y + 7);
    return (int)json_number(json_get(field(reply, "counts"), block));
}

// It leaves the game running, with nothing left to lose.
static void check_save(Trial *trial) {
    Game *game = trial->game;
    trial->over = false;
    game_start(game, ALONE);
    int marks = standing(game, "base.block.glass", SURFACE, 0, 40), clay = 0;
    for (size_t i = 0; i < COUNT_OF(STATIONS); i++)
        clay += standing(game, CLAY, STATIONS[i].world, STATIONS[i].x, 0);
    game_ask(game, "save");
    assert_int_equal(clay + stored(trial, "kills.item.clay"), CLAY_IN_ALL);
    int tallies = (int)stored(trial, TALLY);
    check(tallies == marks || tallies == marks - 1, "%d marks and %d tallies are not of one moment", marks,
          tallies);
    assert_in_range(tallies, trial->safe_marks, trial->marks + 1);
    double lost = tallies < trial->marks ? trial->killed_at - trial->marked_at[tallies] : 0;
    check(lost <= MOST_LOST_SECONDS, "%.1f seconds were lost", lost);
    trial->longest_loss = fmax(trial->longest_loss, lost);
    trial->seen.lost_marks += MAX(trial->marks - tallies, 0);
    assert_int_equal(
        run_sql(trial->path, "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check = 'ok'"), 1);
    Text warned = game_file(game, "warned.txt");
    check(!warned.count, "%s", warned.items);
    array_deinit(&warned);
    if (tallies < marks) game_ask(game, "give " TALLY "\nsave");
    trial->marks = trial->safe_marks = marks;
}

// Under fire a refusal proves nothing, so each deed is first seen to work.
static void rehearse(Trial *trial) {
    Game *game = trial->game;
    build_or_dig(trial, game, 1), build_or_dig(trial, game, 1), use_chest(trial, game, 2);
    use_door(trial, game, 0), cross_border(trial, game, 0);
    check(trial->seen.blocks && trial->seen.chests && trial->seen.doors && trial->seen.cells,
          "%d blocks, %d clicks, %d doors and %d borders", trial->seen.blocks, trial->seen.chests,
          trial->seen.doors, trial->seen.cells);
}

static void begin_save(Trial *trial) {
    Game *game = trial->game = game_create();
    for (int i = 0; i < GUESTS; i++) trial->guests[i] = game_create();
    trial->path = text_format("%s/saves/default.db", game->folder);
    trial->marks = trial->safe_marks = 0;
    test_write(game->folder, "server.json", "{\"operators\": [\"guest0\", \"guest1\"]}");
    test_write(game->folder, "mods/kills/mod.json", "{\"id\": \"kills\", \"depends\": {\"base\": \"*\"}}");
    test_write(game->folder, "mods/kills/blocks/clay.json",
               "{\"texture\": \"base.texture.sand\", \"hardness\": 0.05}");
    test_write(game->folder, "mods/kills/items/tally.json", "{\"texture\": \"base.texture.sand\"}");
    game_start(game, ALONE);
    game_ask(game, "create " SECOND "\ndoor 62,0,3 " SECOND "/300,0,20");
    for (size_t i = 0; i < COUNT_OF(STATIONS); i++)
        game_ask(game, "set %s/%d,0,-2 chest\ngive kills.item.clay 40", STATIONS[i].world, STATIONS[i].x);
    game_ask(game, "save");
}

static void end_save(Trial *trial) {
    game_wait(trial->game); // Its status is 1 if a command was refused, as a click on an empty slot may be.
    game_destroy(trial->game);
    for (int i = 0; i < GUESTS; i++) game_destroy(trial->guests[i]);
    free(trial->path);
}

TEST(a_game_that_is_killed_keeps_what_was_acknowledged_all_but_five_seconds_and_every_item) {
    Trial trial = {.random = test_seeded()};
    const char *chosen = getenv("KILLS");
    int kills = chosen ? (int)strtol(chosen, NULL, 10) : USUAL_KILLS;
    for (int i = 0; i < kills; i++) {
        if (i % KILLS_TO_A_SAVE == 0) begin_save(&trial);
        if (i == 0) rehearse(&trial);
        double share = random_unit(&trial.random);
        if (i % KILLS_TO_A_SERVER == 2) serve(&trial), play_until_killed(&trial, 6 + 2 * share, MOST_MARKS);
        else if (i % 5 == 3) play_until_killed(&trial, 0.15 * share, 1); // It may be closing,
        else if (i % 10 == 4) {                                          // or recovering from another kill.
            game_signal(trial.game, SIGKILL), game_start(trial.game, ALONE);
            play_until_killed(&trial, 0.2 * share, 1);
        } else {
            // So that it has played by then, however busy the machine is.
            for (int turns = random_between(&trial.random, 1, 3); turns; turns--)
                take_turn(&trial, trial.game, true);
            play_until_killed(&trial, 0.3 * share, 20);
        }
        check_save(&trial);
        if (i + 1 < kills && (i + 1) % KILLS_TO_A_SAVE) continue;
        end_save(&trial);
        print_message("%d kills; %d clicks in chests, %d blocks dug, %d doors, %d borders, %d saves; "
                      "%d marks lost, and at most %.2f s\n",
                      i + 1, trial.seen.chests, trial.seen.blocks, trial.seen.doors, trial.seen.cells,
                      trial.seen.saves, trial.seen.lost_marks, trial.longest_loss);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_game_that_is_killed_keeps_what_was_acknowledged_all_but_five_seconds_and_every_item),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
