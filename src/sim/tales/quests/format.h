// format.h: the files in quests/, read into structs that borrow from them. docs/quests.md gives the format.
#pragma once
#include "entity/parts/tales/journal.h"

enum { QUEST_MOST_STEPS = JOURNAL_MOST_PASSED };

typedef enum { AGAIN_NEVER, AGAIN_AFTER_FAILURE, AGAIN_ALWAYS } Again;

typedef struct {
    Json title, about, icon, requires, fails_if, steps, first, rewards, penalties;
    int again;
    bool automatic;
} Quest;

typedef enum { NEEDS_ALL, NEEDS_ANY, NEEDS_BRANCH } Needs;

typedef struct {
    Json text, goals, effects, next;
    int needs;
} Step;

// In the order of their fields.
typedef enum {
    GOAL_KILL,
    GOAL_DEFEAT,
    GOAL_REPEL,
    GOAL_GATHER,
    GOAL_DELIVER,
    GOAL_TALK,
    GOAL_REACH,
    GOAL_ESCORT,
    GOAL_USE,
    GOAL_DIG,
    GOAL_PLACE,
    GOAL_CRAFT,
    GOAL_WAIT,
    GOAL_SURVIVE,
    GOAL_SIGNAL,
    GOAL_UNTIL,
    GOAL_KINDS
} GoalKind;

typedef struct {
    GoalKind kind;
    Json what; // The value of the field that gives its kind.
    Json name, text, condition, next, to, from, line, dialogue, components, mark;
    int count; // Which for a time is in ticks.
    float within, seconds;
    bool hidden;
} Goal;

// One of a step's ways on, where its `next` is a list.
typedef struct {
    Json condition, to;
} Fork;

extern const Field QUEST_FIELDS[], STEP_FIELDS[], GOAL_FIELDS[], FORK_FIELDS[];

Quest quest_read(const Document *quest);
Json quest_step(const Document *quest, const char *name); // Absent if it has none such.
Json quest_first_step(const Quest *quest);                // Absent if it has none.
Step step_read(Json step);
int step_goal_named(Json step, const char *name); // Its index, or -1.
// Where a step leads if it does not say: to the one after it, and from the last to "done".
const char *step_after(Json step);
QuestState ending_named(const char *name); // QUEST_ACTIVE unless it is "done" or "failed".

Goal goal_read(Json goal);
const Definition *goal_sort(const Content *content, const Goal *goal, Error *err); // NULL if it counts none.
Json goal_person(const Goal *goal);                                                // A role, or absent.
Json goal_place(const Goal *goal);                                                 // Likewise.
// The dialogue that its `line` is in: by default, the one that has the quest's name.
const Document *goal_dialogue(const Content *content, const Definition *quest, const Goal *goal);

void quest_check(const Content *content, const Definition *of, Json json, Problems *problems); // checks.c
