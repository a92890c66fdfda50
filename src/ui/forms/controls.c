// The widgets of an open form, in the order of its file.
#include "ui/forms/state.h"
#include "ui/widgets/theme.h"

typedef struct {
    FormView *view;
    Ui *ui;
    const Sheet *sheet;
    Counter stacks; // As they will be if a drag ends now.
    int pointed;

    // What the player has done to a widget. It is sent last, since that changes the sheet.
    int operated;
    bool on;
} Turn;

int next_widget(const Form *form, int after, FormWidgetKind kind) {
    for (int i = after + 1; i < form->widget_count; i++)
        if (form->widgets[i].kind == kind) return i;
    return 0;
}

static bool is_spread_over(const Gestures *gestures, int slot) {
    for (int i = 0; gestures->drag == DRAG_SPREAD && i < gestures->spread.count; i++)
        if (gestures->spread.spread[i] == slot) return true;
    return false;
}

static void run_slot(Turn *turn, int slot) {
    const FormSlot *place = &turn->stacks.form->slots[slot];
    if (place->store != STORE_RESULT && !counter_stack(&turn->stacks, slot)) return;
    Ui *ui = turn->ui;
    Rect rect = sheet_slot_rect(turn->sheet, slot);
    ItemStack stack = counter_shown(&turn->stacks, slot), cursor = counter_cursor(&turn->stacks);
    bool in_hand =
        place->store == STORE_CARRIED && place->index == turn->sheet->client->mirror.inventory.selected;
    if (in_hand) ui_focus_first(ui);
    UiTouch touch = ui_slot(ui, rect, turn->stacks.content, stack);
    if (touch.pointed) turn->pointed = slot;
    if (!stack.count) sheet_paint_hint(turn->sheet, slot);
    if (!stack.count && place->widget->tooltip) ui_tooltip(ui, ui_say(ui, place->widget->tooltip));
    if (is_spread_over(&turn->view->gestures, slot))
        paint_fill(ui_painter(ui), rect_inset(rect, 1, 1), COLOR_GLOW);
    else if (!touch.ringed && slot_is_picky(place) && counter_room(&turn->stacks, slot, cursor))
        paint_outline(ui_painter(ui), rect, COLOR_GOOD); // What is held belongs here.
}

// Enter goes on to the next field, and from the last presses the button that closes the form.
static void run_field(Turn *turn, int index, const char *hint) {
    const Form *form = turn->stacks.form;
    const char *value = turn->sheet->shown.values[index].text;
    TextEdit *edit = &turn->view->edits[index];
    edit->limit = form->widgets[index].length;
    if (!text_equal(text_edit_string(edit), value ? value : "")) text_edit_set(edit, value ? value : "");
    UiFieldResult result = ui_field(turn->ui, turn->sheet->rects[index], edit, hint);
    if (result.changed) turn->operated = index;
    if (!result.submitted || result.changed) return;
    turn->view->next_focus = next_widget(form, index, FORM_FIELD);
    if (turn->view->next_focus) return;
    for (int i = 0; !turn->operated && (i = next_widget(form, i, FORM_BUTTON));)
        if (form->widgets[i].closes) turn->operated = i;
}

static void run_control(Turn *turn, int index) {
    const FormWidget *widget = &turn->stacks.form->widgets[index];
    const FormValue *value = &turn->sheet->shown.values[index];
    Rect rect = turn->sheet->rects[index];
    char *text = sheet_text(turn->sheet, index);
    bool on = value->on;
    if (turn->view->next_focus == index) {
        ui_focus_next(turn->ui);
        turn->view->next_focus = 0;
    }
    if (widget->kind == FORM_FIELD) run_field(turn, index, text);
    if (widget->kind == FORM_TOGGLE && ui_toggle(turn->ui, rect, text, &on)) {
        turn->operated = index;
        turn->on = on;
    }
    if (widget->kind == FORM_BUTTON) {
        ui_disable(turn->ui, value->set && !on);
        if (ui_button_styled(turn->ui, rect, text, widget->closes ? BUTTON_PRIMARY : BUTTON_PLAIN))
            turn->operated = index;
        ui_disable(turn->ui, false);
    }
    free(text);
}

static void run_widget(Turn *turn, int index) {
    const FormWidget *widget = &turn->stacks.form->widgets[index];
    const Sheet *sheet = turn->sheet;
    Ui *ui = turn->ui;
    for (int i = 0; i < widget->slot_count; i++) run_slot(turn, widget->first_slot + i);
    if (widget->kind == FORM_CRAFTING) {
        bool makes = counter_shown(&turn->stacks, widget->first_slot + widget->slot_count - 1).count > 0;
        paint_sign(sheet->painter, sheet_arrow_rect(sheet), SIGN_ARROW, makes ? (Color){0} : COLOR_ETCHED);
    }
    if (widget->kind == FORM_PLAYER_INVENTORY && index > 1) {
        Rect area = sheet->rects[index];
        ui_rule(ui, rect_cut_top(&area, 2, 0));
    }
    if (widget->kind == FORM_FIGURE) {
        int x = 0, y = 0;
        ui_pointer(ui, &x, &y);
        ui_well(ui, sheet->rects[index]);
        sheet_paint_figure(sheet, index, x, y, ui_seconds(ui));
    }
    bool is_control =
        widget->kind == FORM_FIELD || widget->kind == FORM_TOGGLE || widget->kind == FORM_BUTTON;
    if (is_control) run_control(turn, index);
    else sheet_paint(sheet, index);
    if (!widget->tooltip || widget->slot_count) return;
    if (!is_control) ui_touch(ui, sheet->rects[index]);
    ui_tooltip(ui, ui_say(ui, widget->tooltip));
}

static FormChange *preview_spread(Counter *stacks, const Gestures *gestures) {
    if (gestures->drag != DRAG_SPREAD) return NULL;
    FormChange original = {0};
    memcpy(original.stores, stacks->stores, sizeof original.stores);
    FormChange *copy = form_change_copy(&original);
    memcpy(stacks->stores, copy->stores, sizeof copy->stores);
    counter_click(stacks, &gestures->spread);
    return copy;
}

int run_sheet(FormView *view, Ui *ui, Client *client, const Sheet *sheet) {
    Turn turn = {view, ui, sheet, sheet->shown.counter, .pointed = NO_SLOT};
    FormChange *preview = preview_spread(&turn.stacks, &view->gestures);
    for (int i = 1; i < turn.stacks.form->widget_count; i++) run_widget(&turn, i);
    ui_carry(ui, turn.stacks.content, counter_cursor(&turn.stacks));
    form_change_destroy(preview);
    if (turn.operated)
        client_form_operate(client, turn.operated, turn.on, text_edit_string(&view->edits[turn.operated]));
    return turn.pointed;
}
