// bots_bench PORT COUNT explore|build CACHE: guests for a server on this machine. It prints a line once all
// are in, and they then play until standard input ends, when it prints how many are left and what they did.
#include <stdio.h>

#include "core/os/lines.h"
#include "core/os/system.h"
#include "support/bot.h"
#include "support/test.h"

enum { JOINING_AT_ONCE = 8, EDIT_TICKS = TICKS_PER_SECOND / 2 };

typedef struct {
    Bot bot;
    Random random;
    float turn, travelled;
    int edits;
} Player;

// Straight on, in the air.
static void explore(Player *player, int number, int64_t tick) {
    (void)tick;
    Client *client = player->bot.client;
    client->pose.flying = true;
    client_look(client, (float)number * 22.5F, 0);
    client->held[CONTROL_FORWARD] = true;
}

// Always walking and looking about, in a small circle, and changing a block twice a second.
static void build(Player *player, int number, int64_t tick) {
    Client *client = player->bot.client;
    if (tick % TICKS_PER_SECOND == 0) player->turn = 2 + 3 * random_unit(&player->random);
    client_look(client, client->pose.yaw + player->turn, -40 + 10 * sinf((float)(tick + number) / 9));
    client->held[CONTROL_FORWARD] = true;
    client->held[CONTROL_JUMP] = client->prediction.body.against_wall;
    if ((tick + number) % EDIT_TICKS) return;
    size_t before = client->prediction.edits.count;
    ((tick + number) / EDIT_TICKS % 2 ? client_attack : client_use)(client);
    player->edits += client->prediction.edits.count > before;
}

static int count_in(const Player *players, int count) {
    int in = 0;
    for (int i = 0; i < count; i++)
        in += players[i].bot.client && players[i].bot.status.stage == LINK_PLAYING;
    return in;
}

static void call(Player *player, int number, int port, const char *cache, ModSet *mods) {
    char name[16];
    snprintf(name, sizeof name, "bot%d", number);
    LinkDesc desc = bot_desc(port, name, number + 1, cache);
    *player = (Player){{link_create(&desc), .mods = mods}, .random = {(uint64_t)number}};
}

int main(int argc, char **argv) {
    check(argc == 5, "expected PORT COUNT explore|build CACHE");
    int port = (int)strtol(argv[1], NULL, 10), count = (int)strtol(argv[2], NULL, 10), called = 0;
    Player *players = mem_alloc((size_t)count, sizeof *players);
    LineReader *input = line_reader_create("-", &(Error){0});
    ModSet mods = {0};
    bool announced = false, playing = false;
    double due = clock_seconds();
    for (int64_t tick = 0;; tick++) {
        LineResult heard = line_reader_next(input, 0, &(const char *){NULL});
        if (heard == LINE_END) break;
        playing |= heard == LINE_READ;
        if (called < count && called - count_in(players, called) < (mods.content ? JOINING_AT_ONCE : 1))
            call(&players[called], called, port, argv[4], &mods), called++;
        for (int i = 0; i < called; i++) {
            Client *client = players[i].bot.client;
            if (playing && client) (text_equal(argv[3], "build") ? build : explore)(&players[i], i, tick);
            bot_tick(&players[i].bot), bot_turn(&players[i].bot);
            if (client)
                players[i].travelled +=
                    fminf(distance_between(client->last_tick, client->prediction.body.position), 1);
            if (client) text_list_deinit(&client->chat);
        }
        if (!announced && (announced = count_in(players, called) == count)) printf("{}\n"), fflush(stdout);
        due = fmax(due + TICK_SECONDS, clock_seconds() - 1);
        clock_sleep(due - clock_seconds());
    }
    int edits = 0;
    float travelled = 0;
    for (int i = 0; i < called; i++) edits += players[i].edits, travelled += players[i].travelled;
    printf("{\"left\":%d,\"edits\":%d,\"blocks\":%.0f}\n", count_in(players, called), edits,
           travelled / (float)count);
    for (int i = 0; i < called; i++) bot_deinit(&players[i].bot);
    modset_deinit(&mods);
    line_reader_destroy(input);
    free(players);
    return 0;
}
