// parts.h: what these screens share.
#pragma once
#include "ui/tales/tales.h"
#include "ui/widgets/theme.h"

enum { CHECK_ROOM = 11 }; // Before a goal's text.

static inline const char *page_text(Json object, const char *key) {
    return json_string(json_get(object, key));
}
static inline bool page_flag(Json object, const char *key) { return json_bool(json_get(object, key)); }
static inline int page_number(Json object, const char *key) {
    return (int)CLAMP(json_number(json_get(object, key)), -1e9, 1e9);
}
Json page_at(Json list, int index); // Absent past its end.

// words.c
StateId page_item(const Content *content, Json object, const char *key); // STATE_NONE if it names none.
// A phrase, or the id of any definition, in the player's language. Borrowed from the arguments.
const char *tale_name(const Lang *lang, const Content *content, const char *key);
char *goal_text(const Lang *lang, const Content *content, Json goal); // With its count. Free the result.
void paint_check(Painter *painter, int x, int y, bool met);           // Level with a line of text at y.

// talk.c
void talk_show_speaker(Ui *ui, const Content *content, Json page, Rect bar);

// barter.c
void barter_screen(Ui *ui, TalkScreen *screen, Client *client, bool is_new);
