// crew.h: the whole program with a window, hosting guests over loopback, all in step on one thread. Time
// moves only in crew_step, as fast as it can, so a day takes minutes and a busy machine changes nothing.
#pragma once
#include "app/app.h"
#include "support/bot.h"
#include "support/game.h"

enum { CREW_MAX = 5 };

typedef struct {
    const char *name;
    Client *client;
    Bot bot; // These two are a guest's.
    ModSet mods;
    double travelled; // In blocks over the ground, by its own moves.
} Member;

typedef struct {
    char *folder, *cache, *command_line;
    Options options;
    App app;
    Member members[CREW_MAX]; // The first is the host.
    int count;
    int64_t ticks;
    JsonDocument *reply;
} Crew;

#define CREW_EACH(member, crew)                                                                              \
    for (Member * (member) = (crew)->members; (member) < (crew)->members + (crew)->count; (member)++)

// `condition` is about `member`.
#define crew_await(crew, member, condition)                                                                  \
    CREW_EACH(member, crew)                                                                                  \
        for (int waited_ = 0; !(condition); crew_step(crew, 1))                                              \
    check(++waited_ < 60 * TICKS_PER_SECOND, "%s: it never came about that %s", (member)->name, #condition)

Crew *crew_create(const char *preset, int count); // All are operators, in survival.
void crew_destroy(Crew *crew);
void crew_step(Crew *crew, int ticks); // It draws a frame now and then.
void crew_draw(Crew *crew);
void crew_show(Crew *crew, const char *action); // Opens that screen of the host's, draws it, and closes it.
void crew_reload(Crew *crew);                   // With a changed mod, which renumbers the blocks.
void crew_rejoin(Crew *crew, Member *guest);

// A reply lasts until the next.
Json crew_say(Crew *crew, Member *member, const char *format, ...) PRINTF_LIKE(3);
#define crew_ask(crew, ...) crew_expect_ok(crew_say(crew, __VA_ARGS__), #__VA_ARGS__)
Json crew_expect_ok(Json reply, const char *asked);
