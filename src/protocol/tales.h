// tales.h: the messages about talk, barter and quests. What a player sees of them travels as pages of JSON,
// each sent whole when it changes. They are what the console's `talk` and `journal` reply, which
// docs/quests.md describes; things are named by id, so a reload leaves them true.
#pragma once
#include <stdint.h>

typedef enum {
    PAGE_TALK,     // It has a "serial" for as long as a talk lasts, and a new one for each line.
    PAGE_ACTIVE,   // "quests" in progress,
    PAGE_FINISHED, // and those that are over.
    PAGE_NEWS,     // One quest has just begun, moved on or ended.
    TALE_PAGES
} TalePage;

typedef struct {
    TalePage page;
    char *text;
} TaleChange;

typedef enum {
    TALE_CHOOSE, // The choice `index`.
    TALE_DEAL,   // `lots` of the offer `index`.
    TALE_LEAVE,
    TALE_TRACK, // The active quest `index` on the HUD; none if it is there already.
} TaleAsk;

typedef struct {
    TaleAsk ask;
    uint32_t serial; // Of the line that the player saw. If the talk has moved on, a choice or a deal is void.
    int index, lots;
} TaleCommand;
