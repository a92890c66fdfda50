// conditions.h: the tests that dialogues and quests put to the game, written as JSON. docs/quests.md lists
// them. Every field of one must hold, so an absent or empty one always does.
#pragma once
#include "sim/tales/cast.h"

extern const Field CONDITION_FIELDS[];

void condition_check(const Content *content, Json condition, Problems *problems);
bool condition_holds(const Cast *cast, Json condition); // It may ask a script, which may change anything.
