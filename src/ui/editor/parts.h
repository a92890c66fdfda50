// parts.h: what the tabs of the editor's panel share.
#pragma once
#include "core/json/tidy.h"
#include "ui/editor/editor.h"

enum { SMALL_ROW = 16 };

// The open tab, during one pass.
typedef struct {
    EditorPanel *panel;
    Ui *ui;
    Toolkit *kit;
    Client *client;
    Rect area; // What is left of the tab.
} Pane;

#define pane_order(pane, ...) toolkit_order((pane)->kit, (pane)->client, __VA_ARGS__)
static inline const char *pane_typed(const Pane *pane, EditorField field) {
    return text_edit_string(&pane->panel->fields[field]);
}
static inline Rect pane_row(Pane *pane) { return rect_cut_top(&pane->area, SMALL_ROW, 2); }

// panel.c
void pane_heading(Pane *pane, const char *text);
bool pane_button(Pane *pane, Rect rect, const char *key); // Its tooltip is KEY.tip, if there is one.
// The names end with NULL, and each is shown as the phrase PREFIX.NAME.
bool pane_choice(Pane *pane, Rect rect, const char *prefix, const char *const *names, int *chosen);

// Each is in the file of its name.
void tab_blocks(Pane *pane);
void tab_place(Pane *pane);
void tab_inspect(Pane *pane);
void inspector_finish_typing(Pane *pane); // Sends what has been typed in a field, if anything has.
void tab_who(Pane *pane);
void tab_mod(Pane *pane);
