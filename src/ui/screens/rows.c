// Rows with a label and a control, which several screens have in common.
#include "ui/screens/state.h"

enum { LABEL_WIDTH = 76 };

Rect labelled_row(Ui *ui, Rect *area, const char *key) {
    Rect row = ui_row(area);
    ui_label(ui, rect_cut_left(&row, LABEL_WIDTH, UI_GAP), ui_say(ui, key), 0, COLOR_DIM);
    return row;
}

// The keys are KIND.NAME, and KIND.NAME.about for what it means.
static bool choice_row(Ui *ui, Rect *area, const char *kind, const char *const *names, int count,
                       int *chosen) {
    const char *options[DIFFICULTIES];
    for (int i = 0; i < count; i++) options[i] = ui_say(ui, ui_print(ui, "%s.%s", kind, names[i]));
    bool changed = ui_choice(ui, labelled_row(ui, area, kind), options, count, chosen);
    ui_tooltip(ui, ui_say(ui, ui_print(ui, "%s.%s.about", kind, names[*chosen])));
    return changed;
}

bool mode_row(Ui *ui, Rect *area, int *creative) {
    return choice_row(ui, area, "rules.mode", (const char *[]){"survival", "creative"}, 2, creative);
}

bool difficulty_row(Ui *ui, Rect *area, int *difficulty) {
    return choice_row(ui, area, "rules.difficulty", DIFFICULTY_NAMES, DIFFICULTIES, difficulty);
}
