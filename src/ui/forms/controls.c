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
} Pass;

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

static void run_slot(Pass *pass, int slot) {
    const FormSlot *place = &pass->stacks.form->slots[slot];
    if (place->store != STORE_RESULT && !counter_stack(&pass->stacks, slot)) return;
    Ui *ui = pass->ui;
    Rect rect = sheet_slot_rect(pass->sheet, slot);
    ItemStack stack = counter_shown(&pass->stacks, slot), cursor = counter_cursor(&pass->stacks);
    bool in_hand =
        place->store == STORE_CARRIED && place->index == pass->sheet->client->mirror.inventory.selected;
    if (in_hand) ui_focus_first(ui);
    UiTouch touch = ui_slot(ui, rect, pass->stacks.content, stack);
    if (touch.pointed) pass->pointed = slot;
    if (!stack.count) sheet_paint_hint(pass->sheet, slot);
    if (!stack.count && place->widget->tooltip) ui_tooltip(ui, ui_say(ui, place->widget->tooltip));
    if (is_spread_over(&pass->view->gestures, slot))
        paint_fill(ui_painter(ui), rect_inset(rect, 1, 1), COLOR_GLOW);
    else if (!touch.ringed && slot_is_picky(place) && counter_room(&pass->stacks, slot, cursor))
        paint_outline(ui_painter(ui), rect, COLOR_GOOD); // What is held belongs here.
}

// Enter goes on to the next field, and from the last presses the button that closes the form.
static void run_field(Pass *pass, int index, const char *hint) {
    const Form *form = pass->stacks.form;
    const char *value = pass->sheet->shown.values[index].text;
    TextEdit *edit = &pass->view->edits[index];
    edit->limit = form->widgets[index].length;
    if (!text_equal(text_edit_string(edit), value ? value : "")) text_edit_set(edit, value ? value : "");
    UiFieldResult result = ui_field(pass->ui, pass->sheet->rects[index], edit, hint);
    if (result.changed) pass->operated = index;
    if (!result.submitted || result.changed ||
        (pass->view->next_focus = next_widget(form, index, FORM_FIELD)))
        return;
    for (int i = 0; !pass->operated && (i = next_widget(form, i, FORM_BUTTON));)
        if (form->widgets[i].closes) pass->operated = i;
}

static void run_control(Pass *pass, int index) {
    const FormWidget *widget = &pass->stacks.form->widgets[index];
    const FormValue *value = &pass->sheet->shown.values[index];
    Rect rect = pass->sheet->rects[index];
    char *text = sheet_text(pass->sheet, index);
    bool on = value->on;
    if (pass->view->next_focus == index) ui_focus_next(pass->ui), pass->view->next_focus = 0;
    if (widget->kind == FORM_FIELD) run_field(pass, index, text);
    if (widget->kind == FORM_TOGGLE && ui_toggle(pass->ui, rect, text, &on))
        pass->operated = index, pass->on = on;
    if (widget->kind == FORM_BUTTON) {
        ui_disable(pass->ui, value->set && !on);
        if (ui_button_styled(pass->ui, rect, text, widget->closes ? BUTTON_PRIMARY : BUTTON_PLAIN))
            pass->operated = index;
        ui_disable(pass->ui, false);
    }
    free(text);
}

static void run_widget(Pass *pass, int index) {
    const FormWidget *widget = &pass->stacks.form->widgets[index];
    const Sheet *sheet = pass->sheet;
    Ui *ui = pass->ui;
    for (int i = 0; i < widget->slot_count; i++) run_slot(pass, widget->first_slot + i);
    if (widget->kind == FORM_CRAFTING) {
        bool makes = counter_shown(&pass->stacks, widget->first_slot + widget->slot_count - 1).count > 0;
        paint_sign(sheet->painter, sheet_arrow_rect(sheet), SIGN_ARROW, makes ? (Color){0} : COLOR_ETCHED);
    }
    if (widget->kind == FORM_FIGURE) {
        int x = 0, y = 0;
        ui_pointer(ui, &x, &y);
        ui_well(ui, sheet->rects[index]);
        sheet_paint_figure(sheet, index, x, y, ui_seconds(ui));
    }
    bool is_control =
        widget->kind == FORM_FIELD || widget->kind == FORM_TOGGLE || widget->kind == FORM_BUTTON;
    if (is_control) run_control(pass, index);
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
    Pass pass = {view, ui, sheet, sheet->shown.counter, .pointed = NO_SLOT};
    FormChange *preview = preview_spread(&pass.stacks, &view->gestures);
    for (int i = 1; i < pass.stacks.form->widget_count; i++) run_widget(&pass, i);
    ui_carry(ui, pass.stacks.content, counter_cursor(&pass.stacks));
    form_change_destroy(preview);
    if (pass.operated)
        client_form_operate(client, pass.operated, pass.on, text_edit_string(&view->edits[pass.operated]));
    return pass.pointed;
}
