#include "ui/text/edit.h"

#include <ctype.h>

void text_edit_deinit(TextEdit *edit) {
    array_deinit(&edit->text);
    *edit = (TextEdit){.limit = edit->limit};
}

static bool continues(char byte) { return (byte & 0xC0) == 0x80; }

int text_edit_length(const TextEdit *edit) {
    int length = 0;
    for (size_t i = 0; i < edit->text.count; i++) length += !continues(edit->text.items[i]);
    return length;
}

static size_t step(const TextEdit *edit, size_t at, int direction) {
    const char *text = text_edit_string(edit);
    if (direction < 0)
        while (at > 0 && continues(text[--at])) continue;
    else
        while (at < edit->text.count && continues(text[++at])) continue;
    return at;
}

// Whether the character next to `at`, on that side, is part of a word. All that is not ASCII is.
static bool word_beside(const TextEdit *edit, size_t at, int direction) {
    if (direction < 0 && at == 0) return false;
    unsigned char byte = (unsigned char)text_edit_string(edit)[direction < 0 ? at - 1 : at];
    return byte >= 0x80 || byte == '_' || isalnum(byte);
}

static size_t skip(const TextEdit *edit, size_t at, int direction, bool words) {
    while (step(edit, at, direction) != at && word_beside(edit, at, direction) == words)
        at = step(edit, at, direction);
    return at;
}

void text_edit_select(TextEdit *edit, size_t anchor, size_t cursor) {
    edit->anchor = MIN(anchor, edit->text.count);
    edit->cursor = MIN(cursor, edit->text.count);
}

void text_edit_select_word(TextEdit *edit, size_t at) {
    bool words = word_beside(edit, at, 1) || word_beside(edit, at, -1);
    text_edit_select(edit, skip(edit, at, -1, words), skip(edit, at, 1, words));
}

void text_edit_insert(TextEdit *edit, const char *text) {
    size_t from = MIN(edit->anchor, edit->cursor), to = MAX(edit->anchor, edit->cursor);
    const char *old = text_edit_string(edit);
    int room = (edit->limit ? edit->limit : TEXT_EDIT_LIMIT) - text_edit_length(edit);
    for (size_t i = from; i < to; i++) room += !continues(old[i]);
    Text fresh = {0};
    text_add(&fresh, old, from);
    for (const char *at = text; *at && room > 0;) {
        uint32_t code_point = utf8_next(&at);
        // A line that is pasted with its ending should not gain a space.
        if ((code_point == '\n' && *at) || code_point == '\t') code_point = ' ';
        if (code_point < ' ' || (code_point >= 0x7F && code_point < 0xA0)) continue;
        text_add_code_point(&fresh, code_point);
        room--;
    }
    edit->anchor = edit->cursor = fresh.count;
    text_add(&fresh, old + to, edit->text.count - to);
    array_deinit(&edit->text);
    edit->text = fresh;
}

void text_edit_set(TextEdit *edit, const char *text) {
    text_edit_select(edit, 0, edit->text.count);
    text_edit_insert(edit, text);
}

static size_t beyond_cursor(const TextEdit *edit, int direction, const InputEvent *event) {
    if (!(event->modifiers & MODIFIER_CONTROL)) return step(edit, edit->cursor, direction);
    return skip(edit, skip(edit, edit->cursor, direction, false), direction, true);
}

static void move(TextEdit *edit, size_t to, const InputEvent *event) {
    text_edit_select(edit, event->modifiers & MODIFIER_SHIFT ? edit->anchor : to, to);
}

static void move_aside(TextEdit *edit, int direction, const InputEvent *event) {
    size_t end = direction < 0 ? MIN(edit->anchor, edit->cursor) : MAX(edit->anchor, edit->cursor);
    bool collapses =
        edit->anchor != edit->cursor && !(event->modifiers & (MODIFIER_SHIFT | MODIFIER_CONTROL));
    move(edit, collapses ? end : beyond_cursor(edit, direction, event), event);
}

static void erase(TextEdit *edit, int direction, const InputEvent *event) {
    if (edit->anchor == edit->cursor) edit->cursor = beyond_cursor(edit, direction, event);
    text_edit_insert(edit, "");
}

static bool shortcut(TextEdit *edit, uint32_t letter, const Clipboard *clipboard) {
    size_t from = MIN(edit->anchor, edit->cursor), to = MAX(edit->anchor, edit->cursor);
    if (letter == 'a') text_edit_select(edit, 0, edit->text.count);
    else if (letter == 'v') {
        const char *pasted = clipboard->get ? clipboard->get(clipboard->user) : NULL;
        if (pasted && *pasted) text_edit_insert(edit, pasted);
    } else if (letter != 'c' && letter != 'x') return false;
    else if (from < to && clipboard->set) {
        char *selected = text_format("%.*s", (int)(to - from), edit->text.items + from);
        clipboard->set(clipboard->user, selected);
        free(selected);
        if (letter == 'x') text_edit_insert(edit, "");
    }
    return true;
}

bool text_edit_event(TextEdit *edit, const InputEvent *event, const Clipboard *clipboard) {
    if (event->kind == EVENT_TEXT) {
        Text typed = {0};
        if (event->code_point >= ' ') text_add_code_point(&typed, event->code_point);
        if (typed.count) text_edit_insert(edit, typed.items);
        array_deinit(&typed);
        return true;
    }
    if (event->kind != EVENT_PRESS && event->kind != EVENT_REPEAT) return false;
    switch (event->input) {
    case INPUT_KEY_LEFT: move_aside(edit, -1, event); return true;
    case INPUT_KEY_RIGHT: move_aside(edit, 1, event); return true;
    case INPUT_KEY_HOME: move(edit, 0, event); return true;
    case INPUT_KEY_END: move(edit, edit->text.count, event); return true;
    case INPUT_KEY_BACKSPACE: erase(edit, -1, event); return true;
    case INPUT_KEY_DELETE: erase(edit, 1, event); return true;
    case INPUT_KEY_INSERT: return event->modifiers & MODIFIER_SHIFT && shortcut(edit, 'v', clipboard);
    default: // Control with Alt is how some keyboards type a third character on a key.
        return (event->modifiers & (MODIFIER_CONTROL | MODIFIER_ALT)) == MODIFIER_CONTROL &&
               shortcut(edit, event->code_point, clipboard);
    }
}
