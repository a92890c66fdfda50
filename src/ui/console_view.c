#include "ui/console_view.h"

#include "ui/widgets/field.h"

enum { MOST_HISTORY = 200, MOST_LOG = 500, MOST_ENTRY_BYTES = 4000, MOST_LISTED = 60 };
enum { MARGIN = 4, ABOVE_HOTBAR = 48, LINGERING_ROWS = 10 };
static const float BRIEF_SECONDS = 4, LONG_SECONDS = 12; // Over the game. Errors and chat stay long.

void console_view_deinit(ConsoleView *view) {
    text_edit_deinit(&view->line);
    text_list_deinit(&view->history);
    for (size_t i = 0; i < view->log.count; i++) free(view->log.items[i].text);
    array_deinit(&view->log);
    free(view->draft);
}

bool console_view_event(ConsoleView *view, const InputEvent *event, const Clipboard *clipboard) {
    return text_edit_event(&view->line, event, clipboard);
}

static void recall(ConsoleView *view, size_t steps_back) {
    if (steps_back > view->history.count) return;
    if (!view->steps_back) {
        free(view->draft);
        view->draft = mem_copy_text(text_edit_string(&view->line));
    }
    view->steps_back = steps_back;
    text_edit_set(&view->line,
                  steps_back ? view->history.items[view->history.count - steps_back] : view->draft);
}

void console_view_browse(ConsoleView *view, ConsoleBrowse step) {
    switch (step) {
    case BROWSE_OLDER: recall(view, view->steps_back + 1); break;
    case BROWSE_NEWER: recall(view, view->steps_back ? view->steps_back - 1 : 0); break;
    case BROWSE_SCROLL_UP: view->scroll += view->scroll + 1 < view->log.count; break;
    case BROWSE_SCROLL_DOWN: view->scroll -= view->scroll > 0; break;
    }
}

void console_view_log(ConsoleView *view, Tone tone, const char *text) {
    if (view->log.count == MOST_LOG) {
        free(view->log.items[0].text);
        array_remove(&view->log, 0);
    }
    char *shown = text_format("%s%.*s%s", tone == TONE_INPUT ? "> " : "", MOST_ENTRY_BYTES, text,
                              strlen(text) > MOST_ENTRY_BYTES ? "..." : "");
    array_push(&view->log,
               (LogLine){shown, tone, view->seconds, view->open && !view->prompt && tone != TONE_CHAT});
    view->scroll = 0;
}

void console_view_dismiss(ConsoleView *view) {
    for (size_t i = 0; i < view->log.count; i++) view->log.items[i].seen = true;
}

char *console_view_take_line(ConsoleView *view) {
    char *line = mem_copy_text(text_edit_string(&view->line));
    TextList *history = &view->history;
    text_edit_deinit(&view->line);
    view->steps_back = 0;
    if (!*line) return line;
    if (!view->prompt) console_view_log(view, TONE_INPUT, line);
    if (!history->count || !text_equal(history->items[history->count - 1], line))
        array_push(history, mem_copy_text(line));
    if (history->count > MOST_HISTORY) {
        free(history->items[0]);
        array_remove(history, 0);
    }
    return line;
}

static size_t word_start(const ConsoleView *view) {
    size_t at = view->line.cursor;
    while (at > 0 && view->line.text.items[at - 1] != ' ') at--;
    return at;
}

char *console_view_words_before(const ConsoleView *view) {
    return text_format("%.*s", (int)word_start(view), text_edit_string(&view->line));
}

// A word matches the start of a candidate or, failing any, the start of its last part: "sto" finds an id.
static TextList find_matches(const TextList *candidates, const char *word) {
    TextList matches = {0};
    for (int by_name = 0; by_name < 2 && !matches.count; by_name++)
        for (size_t i = 0; i < candidates->count; i++) {
            const char *dot = by_name ? strrchr(candidates->items[i], '.') : NULL;
            if (text_starts_with(dot ? dot + 1 : candidates->items[i], word))
                array_push(&matches, mem_copy_text(candidates->items[i]));
        }
    text_list_sort(&matches);
    return matches;
}

void console_view_complete(ConsoleView *view, const TextList *candidates) {
    size_t start = word_start(view);
    char *word = text_format("%.*s", (int)(view->line.cursor - start), text_edit_string(&view->line) + start);
    TextList matches = find_matches(candidates, word);
    Text shared = {0}, listing = {0};
    for (size_t i = 0; i < matches.count; i++) {
        if (i == 0) text_print(&shared, "%s%s", matches.items[0], matches.count == 1 ? " " : "");
        while (i > 0 && !text_starts_with(matches.items[i], shared.items))
            text_truncate(&shared, shared.count - 1);
        if (i <= MOST_LISTED) text_print(&listing, "%s  ", i < MOST_LISTED ? matches.items[i] : "...");
    }
    if (matches.count && strstr(shared.items, word)) {
        text_edit_select(&view->line, start, view->line.cursor);
        text_edit_insert(&view->line, shared.items);
    }
    if (matches.count > 1) console_view_log(view, TONE_OUTPUT, listing.items);
    array_deinit(&shared);
    array_deinit(&listing);
    text_list_deinit(&matches);
    free(word);
}

static Color color_of(Tone tone) {
    if (tone == TONE_ERROR) return COLOR_ERROR;
    return tone == TONE_INPUT ? COLOR_DIM : COLOR_TEXT;
}

// Paints upward from `bottom`, no higher than `top`, and returns where it began.
static int paint_entry(Painter *painter, const LogLine *entry, int top, int bottom, float strength,
                       bool backed) {
    int width = painter->width - 2 * MARGIN, first = bottom;
    for (const char *at = entry->text; *at; at += font_row(painter->font, at, width)) first -= LINE_HEIGHT;
    Color color = color_of(entry->tone);
    const char *at = entry->text;
    for (int y = first; *at; y += LINE_HEIGHT) {
        size_t size = font_row(painter->font, at, width);
        if (y >= top && backed)
            paint_rect(painter, MARGIN - 2, y, font_width(painter->font, at, size) + 4, LINE_HEIGHT,
                       color_faded(COLOR_PANEL, strength));
        if (y >= top) paint_text(painter, MARGIN, y, at, size, color_faded(color, strength));
        at += size;
    }
    return first;
}

static void paint_prompt(const ConsoleView *view, Painter *painter, const char *prompt, int y) {
    Rect row = {0, y - 2, painter->width, LINE_HEIGHT + 4};
    paint_fill(painter, row, COLOR_PANEL);
    row = rect_inset(row, MARGIN, 0);
    paint_line(painter, rect_cut_left(&row, MAX(font_width(painter->font, TEXT_KEY(prompt)) + 4, 9), 0),
               prompt, 0, COLOR_ACCENT);
    paint_edit(painter, row, &view->line, true, view->seconds);
}

void console_view_paint(const ConsoleView *view, Painter *painter, const Lang *lang) {
    bool whole = view->open && !view->prompt;
    int bottom = whole ? painter->height * 3 / 5 : painter->height - ABOVE_HOTBAR;
    if (view->open && !whole) bottom -= 2 * LINE_HEIGHT + 6; // For the line of chat.
    int top = whole ? 0 : bottom - LINGERING_ROWS * LINE_HEIGHT;
    if (whole) paint_rect(painter, 0, 0, painter->width, bottom + LINE_HEIGHT + 6, (Color){26, 17, 16, 215});
    if (view->open) paint_prompt(view, painter, whole ? ">" : lang_text(lang, view->prompt), bottom + 4);
    for (size_t i = view->log.count - (view->open ? view->scroll : 0); i-- > 0 && bottom > top;) {
        const LogLine *entry = &view->log.items[i];
        float lingers = entry->tone >= TONE_ERROR ? LONG_SECONDS : BRIEF_SECONDS;
        float strength = view->open ? 1 : entry->seconds + lingers - view->seconds;
        if (strength > 0 && (view->open || !entry->seen))
            bottom = paint_entry(painter, entry, top, bottom, strength, !whole);
    }
}
