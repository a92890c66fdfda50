// console_view.h: the console as the player sees it: a line to edit, with history and completion, and the log
// above it. It runs nothing itself. Zero is ready to use.
#pragma once
#include "content/lang.h"
#include "ui/painter.h"
#include "ui/text/edit.h"

typedef enum { TONE_INPUT, TONE_OUTPUT, TONE_ERROR, TONE_CHAT } Tone;

typedef struct {
    char *text;
    Tone tone;
    float seconds; // When it was added.
    bool seen;     // In the open console, so it need not linger over the game.
} LogLine;

typedef struct {
    bool open;
    // A key, while the line is chat: it is then low over the game, under the latest entries.
    const char *prompt;
    TextEdit line;
    TextList history;
    size_t steps_back; // Into the history; 0 is the line being written,
    char *draft;       // which waits here meanwhile.
    ARRAY(LogLine) log;
    size_t scroll; // Entries hidden below the bottom.
    float seconds;
} ConsoleView;

typedef enum { BROWSE_OLDER, BROWSE_NEWER, BROWSE_SCROLL_UP, BROWSE_SCROLL_DOWN } ConsoleBrowse;

void console_view_deinit(ConsoleView *view);
// Edits the line as in any text field. Returns whether the event was of use for that.
bool console_view_event(ConsoleView *view, const InputEvent *event, const Clipboard *clipboard);
void console_view_browse(ConsoleView *view, ConsoleBrowse step); // Through the history, or the log.
char *console_view_take_line(ConsoleView *view); // Adds it to the history and the log. Free the result.
void console_view_log(ConsoleView *view, Tone tone, const char *text);
void console_view_dismiss(ConsoleView *view); // What lingers over the game stays only in the log.

char *console_view_words_before(const ConsoleView *view); // Before the one at the cursor. Free the result.
// Extends the word at the cursor as far as the candidates agree, and lists them if they go on to differ.
void console_view_complete(ConsoleView *view, const TextList *candidates);

// Closed, it shows only what is new.
void console_view_paint(const ConsoleView *view, Painter *painter, const Lang *lang);
