// edit.h: one line of text being edited, with a cursor and a selection. Text fields and the console share it.
// It always holds valid UTF-8 with no control characters. Zero is empty; release it with text_edit_deinit.
#pragma once
#include "core/inputs.h"
#include "core/text.h"

enum { TEXT_EDIT_LIMIT = 1000 };

typedef struct {
    Text text;
    int limit;             // In characters; 0 means TEXT_EDIT_LIMIT.
    size_t cursor, anchor; // In bytes. What lies between them is selected.
    int scroll;            // Interface pixels hidden on the left.
} TextEdit;

// Either function may be NULL.
typedef struct {
    const char *(*get)(void *user); // Borrowed until the next call. May return NULL.
    void (*set)(void *user, const char *text);
    void *user;
} Clipboard;

void text_edit_deinit(TextEdit *edit); // Leaves it empty, with its limit.
static inline const char *text_edit_string(const TextEdit *edit) { return text_string(&edit->text); }
int text_edit_length(const TextEdit *edit); // In characters.

void text_edit_set(TextEdit *edit, const char *text);    // With the cursor at its end.
void text_edit_insert(TextEdit *edit, const char *text); // In place of the selection, as much as fits.
void text_edit_select(TextEdit *edit, size_t anchor, size_t cursor);
void text_edit_select_word(TextEdit *edit, size_t at);

// Types, moves, selects, deletes, copies or pastes. Returns whether the event is one of those.
bool text_edit_event(TextEdit *edit, const InputEvent *event, const Clipboard *clipboard);
