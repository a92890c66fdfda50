// Windows that keep the input from all that is under them.
#include "ui/widgets/state.h"

Rect ui_dialog_begin(Ui *ui, const char *title, int width, int height) {
    ui->layers_opened = MIN(ui->layers_opened + 1, MOST_LAYERS - 1);
    ui->tooltip = NULL;
    ui->disabled = false;
    ui_enter(ui, (Nest){.id = ui_id_in(ui->nests[0].id + 1, (uint64_t)ui->layers_opened),
                        .layer = ui->layers_opened,
                        .clip = ui->nests[0].clip});
    ui_shade(ui);
    return ui_window(ui, title, width, height);
}

void ui_dialog_end(Ui *ui) { ui_leave(ui); }

UiAnswer ui_question(Ui *ui, const UiQuestion *question) {
    enum { WIDTH = 240 };
    const char *yes = question->yes ? question->yes : ui_say(ui, "ui.ok");
    const char *no = question->no ? question->no : ui_say(ui, "ui.cancel");
    const char *text = question->text ? question->text : "";
    Rect area = ui_dialog_begin(ui, question->title, WIDTH,
                                ui_paragraph_height(ui, text, WIDTH) + UI_GAP + UI_PAD + UI_ROW);
    Rect buttons = rect_cut_bottom(&area, UI_ROW, UI_PAD);
    ui_clip(ui, area);
    rect_cut_top(&area, 0, UI_GAP / 2);
    paint_wrapped(ui->painter, area, text, 0.5F, COLOR_TEXT);
    ui_clip(ui, ui_nest(ui)->clip);

    UiAnswer answer = ANSWER_NONE;
    if (!question->danger || !*no) ui_focus_first(ui);
    if (ui_button_styled(ui,
                         *no ? rect_column(buttons, 0, 2, UI_GAP) : rect_centred(buttons, WIDTH / 2, UI_ROW),
                         yes, question->danger ? BUTTON_DANGER : BUTTON_PRIMARY))
        answer = ANSWER_YES;
    if (*no) {
        ui_focus_first(ui);
        if (ui_button(ui, rect_column(buttons, 1, 2, UI_GAP), no)) answer = ANSWER_NO;
    }
    if (ui_back(ui)) answer = ANSWER_NO;
    ui_dialog_end(ui);
    return answer;
}
