// cast.h: what the words in a dialogue or a quest stand for: people, places, kinds of thing and flags.
#pragma once
#include "sim/state.h"

enum { USUAL_NEARNESS = 8 }; // In blocks.

// Who a condition or an effect is about. Any but `sim` may be NULL, and what needs one that is missing does
// not hold, or does nothing.
typedef struct {
    Sim *sim;
    Player *player;
    Entity *speaker; // Whom the player is talking to, or who gave the quest.
} Cast;

// A role is an address (see population.h), counted from the speaker, or else "player" or "speaker".
Entity *cast_entity(const Cast *cast, Json role); // NULL unless it lives.
bool cast_locate(const Cast *cast, Json role, Location *out);
const char *cast_name(const Entity *entity); // A phrase, or the id of its type.

// These take JSON that was checked when it loaded.
void tale_read(Json object, const Field *table, void *target);
const void *tale_definition(const Content *content, Kind kind, Json id); // NULL if it is absent.
StateId tale_item(const Content *content, Json id);
// A sort is one block, item or entity type, or a tag of them.
const Definition *sort_find(const Content *content, Kind kind, Json id, Error *err);
bool sort_includes(const Content *content, const Definition *sort, const Definition *member);

int64_t cast_carried(const Cast *cast, const Definition *sort);
void cast_take(const Cast *cast, const Definition *sort, int count); // Or as many as they have.
void cast_give(const Cast *cast, ItemStack stack);                   // What does not fit falls at their feet.
void cast_tell_of_gain(const Player *player, ItemStack stack);       // As if they had picked it up.
// Those with different `nth` stand a little apart. NULL if it cannot be made.
Entity *cast_spawn(const Cast *cast, const EntityType *type, Location at, Json components, int nth);

// A flag is one player's number, and a fact the whole game's. Both are named MOD.NAME, and 0 until set.
char *flag_full_name(const char *mod, const char *name); // Free the result.
int fact_get(const Sim *sim, const char *name);
void fact_set(Sim *sim, const char *name, int to);
struct Journal *cast_journal(const Cast *cast); // To write in: the save hears of it.

// Conditions, effects and scripts may call on one another without end. Each enters through this, which is
// false once they have gone too deep or done too much.
bool tales_descend(Sim *sim);
void tales_ascend(Sim *sim); // After each that was true.
