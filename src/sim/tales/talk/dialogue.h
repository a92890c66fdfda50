// dialogue.h: the files in dialogues/, read into structs that borrow from them. docs/quests.md gives the
// format. Someone speaks from their own dialogue and from every other that is `for` them, which is how one
// mod gives another's people more to say.
#pragma once
#include "content/content.h"
#include "core/json/fields.h"

enum { DIALOGUE_MOST_LINES = 1024, DIALOGUE_MOST_OPTIONS = 256 }; // The second is for any one list.

typedef struct {
    Json kinds, people, greetings, topics, lines;
} Dialogue;

// One of the things that might be said at some point.
typedef struct {
    Json text, condition, effects, next;
    int priority;
} Saying;

typedef struct {
    Json text, says, effects, choices, next;
    bool ends;
} Line;

typedef struct {
    Json text, condition, effects, to;
    bool ends, trade;
} Choice;

extern const Field DIALOGUE_FIELDS[];

Dialogue dialogue_read(const Document *dialogue);
Saying dialogue_saying(Json saying);
Line dialogue_line(Json line);
Choice dialogue_choice(Json choice);

bool dialogue_reaches(Json dialogue, const char *line); // From one of its greetings or topics.
void dialogue_check(const Content *content, const Definition *of, Json json, Problems *problems);
