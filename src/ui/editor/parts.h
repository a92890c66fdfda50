// parts.h: what the tabs of the editor's panel share.
#pragma once
#include "core/json/tidy.h"
#include "ui/editor/editor.h"

enum { SMALL_ROW = 16 };

typedef struct {
    EditorPanel *panel;
    Ui *ui;
    Toolkit *kit;
    Client *client;
    Rect area; // What is left of the tab.
} Sheet;

#define sheet_order(sheet, ...) toolkit_order((sheet)->kit, (sheet)->client, __VA_ARGS__)
static inline const char *sheet_typed(const Sheet *sheet, EditorField field) {
    return text_edit_string(&sheet->panel->fields[field]);
}
static inline Rect sheet_row(Sheet *sheet) { return rect_cut_top(&sheet->area, SMALL_ROW, 2); }

// panel.c
void sheet_heading(Sheet *sheet, const char *text);
bool sheet_button(Sheet *sheet, Rect rect, const char *key); // Its tooltip is KEY.tip, if there is one.
bool sheet_choice(Sheet *sheet, Rect rect, const char *prefix, const char *const *names,
                  int *chosen); // PREFIX.NAME

void tab_blocks(Sheet *sheet);
void tab_place(Sheet *sheet);
void tab_inspect(Sheet *sheet);
void tab_who(Sheet *sheet);
void tab_view(Sheet *sheet);
void tab_mod(Sheet *sheet);
