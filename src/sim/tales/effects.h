// effects.h: what dialogues and quests do to the game: a JSON list of objects, each with one verb.
// docs/quests.md lists them. Scripts hear of many, and so may change anything meanwhile.
#pragma once
#include "sim/tales/cast.h"

extern const Field TALE_EFFECT_FIELDS[];

void effects_check(const Content *content, Json effects, Problems *problems);
void effects_run(const Cast *cast, Json effects);
// With no player it moves the goals of all who are playing.
void effects_signal(const Cast *cast, const char *name, Json data);
