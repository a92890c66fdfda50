// hint.h: the advice in hints/. docs/feel.md tells how a mod says it.
#pragma once
#include "content/content.h"

enum { HINT_MAX_LIST = 8 };

// It holds when every part that is set does.
typedef struct {
    bool survival, creative;
    float hours[2];      // From the first to the second, through midnight if need be. Equal for any hour.
    float food_below;    // 0 for any.
    float walked;        // Blocks, since play began.
    StateId item;        // The inventory has this,
    const Tag *tag;      // something with this,
    bool food, tool;     // and these.
    bool ate, lit;       // The player has just eaten, or put down something that shines.
    const char *pressed; // An action that has been used, or NULL.
} Circumstance;

typedef struct Hint {
    Definition definition;
    const char *text;                       // Failing a language file's entry for its id.
    const char *actions[HINT_MAX_LIST + 1]; // Their keys are the text's arguments. Ends with NULL, as does
    const struct Hint *after[HINT_MAX_LIST + 1]; // the list of those that must be done first.
    StateId icon;                                // An item, or STATE_NONE.
    int urgency;
    float seconds; // Of showing, after which it counts as done.
    Circumstance when, until;
    bool has_goal; // Or else `until` means nothing.
} Hint;
