// journal.h: how far one player has got in each quest, and what the tales remember of them. It holds only
// names, so it outlasts any change to the mods. sim/tales/quests/ gives it meaning.
#pragma once
#include "entity/components.h"

enum {
    STEP_MOST_GOALS = 16,
    GOAL_MOST_FOES = 32,
    JOURNAL_MOST_PASSED = 256,
    JOURNAL_MOST_QUESTS = 10000,
    JOURNAL_MOST_FLAGS = 10000,
    FLAG_MAX = 1000000000,
};

typedef enum { QUEST_UNBEGUN, QUEST_ACTIVE, QUEST_DONE, QUEST_FAILED, QUEST_STATES } QuestState;
extern const char *const QUEST_STATE_NAMES[QUEST_STATES + 1]; // Ends with NULL.

typedef struct {
    QuestState state;
    char step[NAME_MAX_BYTES + 1]; // The one that it is at, or ended at.
    char *giver;                   // A RefID, or NULL.
    TextList passed;               // The steps behind it, oldest first.
    int counts[STEP_MOST_GOALS];   // By the step's goals.
    TextList foes;                 // The RefIDs of those that the step has sent against the player,
    char *ward;                    // and of whom it has following them, or NULL.
} Progress;

typedef struct Journal {
    Map quests; // Full ids to Progress, in the order begun. One stays where it is until the component goes.
    Map flags;  // Full names to numbers above 0.
    char *tracked; // The quest that the HUD shows, or NULL.
} Journal;

Progress *journal_find(const Journal *journal, const char *quest); // Accepts NULL. NULL if it has no entry.
NEVER_NULL Progress *journal_entry(Journal *journal, const char *quest);
bool progress_has_passed(const Progress *progress, const char *step);
void progress_clear(Progress *progress); // As if it had never begun.
void journal_track(Journal *journal, const char *quest);

int journal_flag(const Journal *journal, const char *name);        // Accepts NULL.
void journal_set_flag(Journal *journal, const char *name, int to); // A new one past the limit is ignored.
