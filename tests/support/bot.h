// bot.h: a guest made of the real Link and Client, with no thread of its own, so that a process can hold
// many.
#pragma once
#include "app/modding/modset.h"
#include "client/client.h"
#include "net/guest/link.h"

typedef struct {
    Link *link;
    Client *client; // NULL until it has been let in.
    ModSet *mods;   // Shared, and loaded by the first bot to fetch them.
    LinkStatus status;
    bool owns_mods; // No other bot has them, so it can follow a reload that changes them.
} Bot;

Identity bot_identity(int number);
LinkDesc bot_desc(int port, const char *name, int identity,
                  const char *cache); // To loopback. It may fetch anything.
void bot_turn(Bot *bot);              // Sends and receives, and never waits.
void bot_tick(Bot *bot);
void bot_deinit(Bot *bot);
