// state.h: what the files that show an open form share.
#pragma once
#include "ui/catalogue/catalogue.h"
#include "ui/forms/form_view.h"
#include "ui/forms/gestures.h"
#include "ui/forms/parts.h"

struct FormView {
    Catalogue *catalogue;
    bool side_hidden;
    int tab; // In creative: the palette, or the book.

    uint32_t serial; // The rest is for that opening.
    double opened;
    Gestures gestures;
    UiScroll scroll;
    TextEdit edits[FORM_MAX_WIDGETS + 1]; // By widget.
    int next_focus;                       // A widget that is to take the focus, or 0.
};

// controls.c: runs the widgets of a sheet that has been placed. Returns the slot pointed at, or NO_SLOT.
int run_sheet(FormView *view, Ui *ui, Client *client, const Sheet *sheet);
int next_widget(const Form *form, int after, FormWidgetKind kind); // Or 0.
