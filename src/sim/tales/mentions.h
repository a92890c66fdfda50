// mentions.h: checks, when a mod loads, that what its dialogues and quests mention is there.
#pragma once
#include "content/content.h"
#include "core/json/fields.h"

enum { PHRASE_MAX_BYTES = 2000 };

typedef enum {
    MENTION_ID,   // Of `kind`.
    MENTION_SORT, // That, or a tag.
    MENTION_ROLE,
    MENTION_WORD, // A name,
    MENTION_NAME, // or that or MOD.NAME.
    MENTION_PHRASE,
    MENTION_CONDITION,
    MENTION_EFFECTS,
    MENTION_COMPONENTS,
} MentionKind;

// What one field of an object holds. A table ends with a row that has no field.
typedef struct {
    const char *field;
    MentionKind is;
    Kind kind;
} Mention;

// Reads the object's fields into `target`, and checks those that `mentions` lists. False after any error.
bool mentions_read(const Content *content, Json object, const Field *fields, const Mention *mentions,
                   void *target, Problems *problems);
void mention_check(const Content *content, Json value, Mention mention, Problems *problems);
// The member of `among` that the text names. If there is none, it says that there is no such `what`.
Json mention_member(Json among, Json name, const char *what, Problems *problems);
// Which of the first `count` fields of the table the object has; -1, with an error, unless just one.
int mention_one_of(Json object, const Field *table, int count, const char *what, Problems *problems);
int first_field_given(Json object, const Field *table, int count); // Or -1.
