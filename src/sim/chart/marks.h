// marks.h: the places that mods mark on a player's map. They are notes in the game's book, so a player need
// not be playing to get one.
#pragma once
#include "sim/state.h"

enum { MOST_MARKS = 100, MARK_NAME_MAX = 100, MARK_LABEL_MAX = 500 }; // For each mod and player; and bytes.

typedef struct {
    const char *mod, *name; // Together they tell it from the others.
    const char *label;      // A phrase.
    const char *icon;       // An item's id, or "".
    int64_t world;
    BlockPos at;
} Mark;

typedef struct {
    Mark mark;
    int64_t order;
    JsonDocument *document; // What the mark's text is borrowed from.
} StoredMark;
typedef ARRAY(StoredMark) Marks;

void marks_set(Sim *sim, const Entity *player, const Mark *mark); // Past the limit, the mod's oldest goes.
void marks_remove(Sim *sim, const Entity *player, const char *mod, const char *name);
Marks marks_read(const Sim *sim, const Entity *player); // In every world, oldest first.
void marks_deinit(Marks *marks);
