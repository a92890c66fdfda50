// state.h: what the files of this folder share: each player's talk, active quests and pages.
#pragma once
#include "entity/parts/tales/journal.h"
#include "protocol/tales.h"
#include "sim/console/request.h"
#include "sim/tales/talk/talk.h"

// One player's part in it that is not saved.
typedef struct {
    Talk talk;
    Map pursuits;   // The ids of their active quests, each to its Pursuit.
    bool resumed;   // As the game started, and so not again as they join.
    bool settling;  // Their quests are being reviewed,
    bool unsettled; // and will need it again.
    bool stale[TALE_PAGES];
    char *sent[TALE_PAGES];
} Adventurer;

struct Tales {
    Map adventurers;                   // By RefID.
    ARRAY(const Document *) automatic; // The quests that begin by themselves.
    int depth, steps;                  // See tales_descend.
    bool has_warned;
};

NEVER_NULL Adventurer *adventurer_of(const Player *player);            // It lasts until they leave.
void tales_send(const Player *player, TalePage page, JsonWriter *out); // Takes the text.

extern const ConsoleCommand TALES_COMMANDS[];
