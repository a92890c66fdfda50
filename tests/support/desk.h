// desk.h: a Ui with the game's font and languages and no window, and a hand to work it.
#pragma once
#include "support/test.h"
#include "ui/widgets/widgets.h"

typedef struct {
    void (*screen)(Ui *ui, void *user);
    void *user;
    int width, height; // Of the screen, in its own pixels.
    double seconds;
    float x, y; // The pointer.
    unsigned modifiers;
    Text clipboard;
    ResourceManager *resources;
    Font font;
    Lang *lang;
    Ui *ui;
    DrawList list;
} Desk;

// At 1280x720. `content` may be NULL.
Desk *desk_create(const Content *content, const char *language, void (*screen)(Ui *, void *), void *user);
void desk_destroy(Desk *desk);
void desk_frame(Desk *desk);

// These queue events for the next frame. Widgets are found by their labels, as of the last one.
void desk_send(Desk *desk, InputEventKind kind, Input input);
void desk_tap(Desk *desk, Input input);
void desk_shortcut(Desk *desk, char letter); // With Control.
void desk_type(Desk *desk, const char *text);
void desk_move(Desk *desk, int x, int y);
void desk_point(Desk *desk, const char *label);
void desk_click(Desk *desk, const char *label);

const UiWidget *desk_find(const Desk *desk, const char *label); // Or NULL.
const char *desk_focus(Desk *desk); // Runs a frame first. "" if nothing named has it.
#define check_focus(desk, label) assert_string_equal(desk_focus(desk), label)
