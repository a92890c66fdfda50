// party.h: a server and its guests on one thread, over real sockets on loopback. ENet's clock is replaced by
// one that moves only in party_step, so minutes pass in moments and a busy machine changes nothing.
#pragma once
#include "net/handshake.h"
#include "net/host/server.h"
#include "sim/sim.h"
#include "support/bot.h"
#include "support/game.h"
#include "support/relay.h"

enum { PARTY_MAX_BOTS = 8 };

// A connection that says whatever a test makes it.
typedef struct {
    ENetHost *host;
    Connection connection;
    Handshake handshake;
    bool through, cut_off;
    size_t offers;
    Text goodbye;
} Rogue;

typedef struct {
    char *folder, *cache;
    ModSet mods, guests_mods;

    Save *save;
    JobPool *pool;
    Sim *sim;
    Channel *console;
    Server *server;
    int port;
    Bot bots[PARTY_MAX_BOTS];
    Rogue rogue;
    Relay *relay; // Or NULL.
    bool server_is_deaf;
    JsonDocument *reply;
    int stderr_was;
} Party;

// `files` are paths and texts in a mods folder, and end with NULL. One party serves many games in turn.
void party_init(Party *party, const char *const *files);
void party_deinit(Party *party);
typedef struct {
    const char *rules;  // The text of server.json.
    const char *preset; // By default flat.
    bool survival, same_save;
    int identity, search_port;
} Occasion;
void party_open(Party *party, Occasion occasion); // After closing any that is open.
void party_step(Party *party, int ticks);

LinkDesc party_desc(const Party *party, const char *name, int identity);
Bot *party_try(Party *party, const LinkDesc *desc);                // Until it has the ground, or is closed.
Bot *party_join(Party *party, const char *name, int identity);     // Which must succeed.
void party_expect_ending(Party *party, Bot *bot, const char *key); // And lets it go.
void party_leave(Party *party, Bot *bot);

// With no bot, at the server's console. A reply lasts until the next.
Json party_say(Party *party, Bot *bot, const char *format, ...) PRINTF_LIKE(3);
Json party_ask(Party *party, Bot *bot, const char *format, ...) PRINTF_LIKE(3); // Which must succeed.
void party_refuses(Party *party, Bot *bot, const char *line, const char *part_of_error);
const char *party_block(Party *party, const char *path);
int party_holds(Party *party, const char *ref, const char *item); // A bot's name will do for its RefID.

void party_watch_log(Party *party);                    // Standard error, from now
void party_expect_log(Party *party, const char *part); // until now.

typedef enum { ROGUE_CONNECTED, ROGUE_SECURE, ROGUE_OFFERED, ROGUE_PLAYING } RogueStage;
Rogue *party_rogue(Party *party, RogueStage stage);
