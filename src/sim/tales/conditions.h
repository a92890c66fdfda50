// conditions.h: the tests that dialogues and quests put to the game, written as JSON. docs/quests.md lists
// them. An absent one holds.
#pragma once
#include "sim/state.h"

// Who and what a condition or an effect is about. Any but `sim` may be NULL, and a test that needs one that
// is missing does not hold.
typedef struct {
    Sim *sim;
    Player *player;
    Entity *speaker; // Whom the player is talking to, or who gave the quest.
} Cast;

extern const Field CONDITION_FIELDS[];

void condition_check(const Content *content, Json condition, Problems *problems);
bool condition_holds(const Cast *cast, Json condition); // It may ask a script, which may change anything.
