// meadow.h: what several targets start from: the base mod, and a flat game of it with one player.
#pragma once
#include "fuzz/target.h"
#include "sim/sim.h"

void *base_open(void);
void base_close(void *base);
const Content *base_content(const void *base);

typedef struct {
    void *base;
    JobPool *pool;
    Save *save;
    Sim *sim;
    Channel *player;
    int uses;
} Meadow;

void *meadow_open(void); // With no game yet.
void meadow_close(void *meadow);
void meadow_use(
    Meadow *meadow); // Every so often it starts afresh, so that what inputs leave does not pile up.
void meadow_ask(Meadow *meadow, const char *line);
void meadow_tick(Meadow *meadow, int ticks); // The player's changes are thrown away.
