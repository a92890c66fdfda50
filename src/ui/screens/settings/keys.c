#include "ui/screens/settings/keys.h"

#include <stdio.h>

#include "ui/screens/settings/keys_table.h"
#include "ui/widgets/theme.h"

enum {
    WIDTH = 480,
    HEIGHT = 290,
    LINE = UI_ROW + 2,
    SLOT_SHARE = 20, // Of the width, in %.
    BUTTON_WIDTH = 96,
};

typedef struct {
    Ui *ui;
    KeysScreen *screen;
    Bindings *bindings;
    Error *err;
    const char *help; // About what is pointed at.
    Rect list;
} Page;

static const char *title_of(Ui *ui, const Action *action) {
    const char *title = lang_find(ui_lang(ui), action->id), *dot = strrchr(action->id, '.');
    if (title) return title;
    if (action->title) return ui_say(ui, action->title);
    return action->mod && dot ? dot + 1 : action->id;
}

static const char *label_of(const Page *page, Trigger trigger) {
    const char *label = lang_text(ui_lang(page->ui), bindings_label(page->bindings, trigger.input));
    return trigger.kind == PRESS_DOUBLE ? ui_say_with(page->ui, "keys.twice", label) : label;
}

// The action that has it, or else the console line.
static const char *owner_of(const Page *page, const Action *asker, Trigger trigger) {
    const char *target = bindings_target(page->bindings, asker->context, trigger);
    const Action *action =
        target ? map_get(&bindings_actions(page->bindings)->by_id, TEXT_KEY(target)) : NULL;
    if (action) return title_of(page->ui, action);
    return target ? target : "";
}

static bool is_pointed(const Page *page, Rect rect) {
    int x = 0, y = 0;
    ui_pointer(page->ui, &x, &y);
    return rect_has(rect_overlap(rect, page->list), x, y);
}

// Leaves the place for the name in `line`.
static void cut_columns(Rect *line, Rect slots[KEY_COLUMNS], Rect *reset) {
    int width = line->width * SLOT_SHARE / 100;
    *reset = rect_cut_right(line, UI_ROW, 2);
    for (int column = KEY_COLUMNS; column-- > 0;)
        slots[column] = rect_cut_right(line, width, column == PAD_COLUMN ? UI_GAP + 2 : 2);
}

// A hollow, so that what is bound stands out.
static bool empty_slot(Ui *ui, Rect rect, const Action *action, int column) {
    UiTouch touch = ui_touch(ui, rect);
    paint_sunken(ui_painter(ui), rect, BEVEL_WELL);
    if (touch.pointed) paint_outline(ui_painter(ui), rect, COLOR_ACCENT);
    if (column == PAD_COLUMN && text_starts_with(action->id, "player.move."))
        paint_line(ui_painter(ui), rect, ui_say(ui, "keys.stick"), 0.5F, COLOR_FAINT);
    if (touch.clicked) ui_click_sound(ui);
    return touch.clicked;
}

static void show_slot(Page *page, Rect rect, const Action *action, KeySlot slot, int column) {
    Ui *ui = page->ui;
    const char *label = slot.state == SLOT_EMPTY ? "" : label_of(page, slot.trigger);
    ui_disable(ui, slot.state == SLOT_FIXED);
    ButtonStyle style = slot.state == SLOT_TAKEN ? BUTTON_DANGER : BUTTON_PLAIN;
    if (slot.state == SLOT_EMPTY ? empty_slot(ui, rect, action, column)
                                 : ui_button_styled(ui, rect, label, style)) {
        page->screen->step = KEYS_LISTENING;
        page->screen->column = column;
        snprintf(page->screen->action, sizeof page->screen->action, "%s", action->id);
    }
    ui_name(ui, ui_print(ui, "%s %d: %s", title_of(ui, action), column + 1, label));
    ui_disable(ui, false);
    if (!is_pointed(page, rect)) return;
    if (slot.state == SLOT_TAKEN)
        page->help = ui_say_with(ui, "keys.taken", label, owner_of(page, action, slot.trigger));
    if (slot.state == SLOT_FIXED) page->help = ui_say(ui, "keys.fixed");
    if (slot.state != SLOT_BOUND) return;
    page->help = ui_say(ui, ui_device(ui) == DEVICE_PAD ? "keys.help.pad" : "keys.help.keys");
    if (ui_pressed(ui, INPUT_MOUSE_RIGHT) || ui_pressed(ui, INPUT_KEY_DELETE) ||
        ui_pressed(ui, INPUT_KEY_BACKSPACE) || ui_pressed(ui, INPUT_PAD_X))
        bindings_assign(page->bindings, action->context, slot.trigger, "", page->err);
}

static void show_reset(Page *page, Rect rect, const Action *action) {
    static const Rect HOOKED_ARROW[] = {{2, 0, 1, 5}, {1, 1, 1, 3}, {0, 2, 8, 1}, {8, 3, 1, 4}, {2, 7, 6, 1}};
    if (ui_button(page->ui, rect, "")) {
        bindings_reset(page->bindings, action, page->err);
        memset(page->screen->placed, 0, sizeof page->screen->placed);
    }
    if (is_pointed(page, rect)) page->help = ui_say(page->ui, "keys.reset.one");
    Rect icon = rect_centred(rect, 9, 9);
    for (const Rect *part = HOOKED_ARROW; part < HOOKED_ARROW + COUNT_OF(HOOKED_ARROW); part++)
        paint_rect(ui_painter(page->ui), icon.x + part->x, icon.y + part->y, part->width, part->height,
                   COLOR_TEXT);
}

static void show_action(Page *page, Rect line, const Action *action) {
    Ui *ui = page->ui;
    Rect slots[KEY_COLUMNS], reset;
    cut_columns(&line, slots, &reset);
    KeySlots row = keys_slots(page->bindings, action, page->screen->placed);
    bool conflict = row.slots[0].state == SLOT_TAKEN || row.slots[PAD_COLUMN].state == SLOT_TAKEN;
    for (int column = 0; column < KEY_COLUMNS; column++)
        show_slot(page, slots[column], action, row.slots[column], column);
    if (bindings_are_changed(page->bindings, action)) show_reset(page, reset, action);
    ui_label(ui, rect_inset(line, 2, 0), title_of(ui, action), 0, conflict ? COLOR_ERROR : COLOR_TEXT);
}

static void show_list(Page *page, Rect area) {
    Ui *ui = page->ui;
    Rect head = rect_cut_top(&area, LINE_HEIGHT, 2), slots[KEY_COLUMNS], reset;
    rect_cut_right(&head, UI_SCROLLBAR, 0);
    cut_columns(&head, slots, &reset);
    slots[0].width = rect_right(slots[1]) - slots[0].x;
    paint_line(ui_painter(ui), slots[0], ui_say(ui, "keys.keyboard"), 0.5F, COLOR_DIM);
    paint_line(ui_painter(ui), slots[PAD_COLUMN], ui_say(ui, "keys.pad"), 0.5F, COLOR_DIM);
    page->list = area;
    KeysLines lines = keys_lines(bindings_actions(page->bindings));
    for (UiList list = ui_list(ui, area, &page->screen->scroll, (int)lines.count, LINE);
         ui_list_next(ui, &list);) {
        const KeysLine *line = &lines.items[list.index];
        Rect rect = {list.row.x, list.row.y, list.row.width, UI_ROW};
        if (line->action) show_action(page, rect, line->action);
        else
            ui_heading(ui, rect,
                       line->of_a_mod ? ui_say_with(ui, "keys.mod", line->heading)
                                      : ui_say(ui, line->heading));
    }
    array_deinit(&lines);
}

static int count_conflicts(const Page *page) {
    const Actions *actions = bindings_actions(page->bindings);
    int count = 0;
    for (size_t i = 0; i < actions_count(actions); i++) {
        KeySlots row = keys_slots(page->bindings, actions_at(actions, i), page->screen->placed);
        count += row.slots[0].state == SLOT_TAKEN || row.slots[PAD_COLUMN].state == SLOT_TAKEN;
    }
    return count;
}

static void bind_wanted(const Page *page, const Action *action) {
    KeysScreen *screen = page->screen;
    KeySlot old = keys_slots(page->bindings, action, screen->placed).slots[screen->column];
    if (old.state == SLOT_BOUND) bindings_assign(page->bindings, action->context, old.trigger, "", page->err);
    bindings_assign(page->bindings, action->context, screen->wanted, action->id, page->err);
    screen->placed[screen->wanted.input] = (uint8_t)(screen->column + 1);
    screen->step = KEYS_BROWSING;
}

// A press on the other kind of device cancels, so that nobody is stuck for want of one.
static void hear(const Page *page, const Action *action, Input input, PressKind kind) {
    KeysScreen *screen = page->screen;
    if (input >= INPUT_PAD_LEFT_STICK_UP && input <= INPUT_PAD_RIGHT_STICK_LEFT)
        return; // They walk and look.
    screen->step = KEYS_BROWSING;
    if (keys_is_fixed(input) || (input_device(input) == DEVICE_PAD) != (screen->column == PAD_COLUMN)) return;
    screen->wanted = (Trigger){input, kind};
    const char *target = bindings_target(page->bindings, action->context, screen->wanted);
    if (target && !text_equal(target, action->id)) screen->step = KEYS_ASKING_TO_TAKE;
    else bind_wanted(page, action);
}

static void listen(const Page *page, const Action *action) {
    Ui *ui = page->ui;
    KeySlot old = keys_slots(page->bindings, action, page->screen->placed).slots[page->screen->column];
    PressKind kind = old.state == SLOT_EMPTY ? PRESS_SINGLE : old.trigger.kind;
    const char *device = page->screen->column == PAD_COLUMN ? "pad" : "keys";
    Rect area = ui_dialog_begin(ui, title_of(ui, action), 240, 4 * LINE_HEIGHT + UI_GAP);
    Rect foot = rect_cut_bottom(&area, LINE_HEIGHT, UI_GAP);
    ui_paragraph(ui, &area, ui_say(ui, ui_print(ui, "keys.press.%s", device)), 0.5F, COLOR_TEXT);
    if (kind == PRESS_DOUBLE) ui_paragraph(ui, &area, ui_say(ui, "keys.press.twice"), 0.5F, COLOR_TEXT);
    paint_line(ui_painter(ui), foot,
               ui_say(ui, ui_device(ui) == DEVICE_PAD ? "keys.cancel.pad" : "keys.cancel.keys"), 0.5F,
               COLOR_DIM);
    const InputEvent *event = ui_peek(ui);
    if (event && event->kind == EVENT_PRESS) hear(page, action, event->input, kind);
    if (event && event->kind != EVENT_RELEASE) ui_consume(ui);
    ui_dialog_end(ui);
}

static void ask_to_take(const Page *page, const Action *action) {
    Ui *ui = page->ui;
    Trigger wanted = page->screen->wanted;
    const char *text = ui_say_with(ui, "keys.take.ask", label_of(page, wanted),
                                   owner_of(page, action, wanted), title_of(ui, action));
    UiAnswer answer =
        ui_question(ui, &(UiQuestion){ui_say(ui, "keys.take"), text, .yes = ui_say(ui, "keys.take.yes")});
    if (answer == ANSWER_YES) bind_wanted(page, action);
    if (answer != ANSWER_NONE) page->screen->step = KEYS_BROWSING;
}

static void ask_to_reset(const Page *page) {
    Ui *ui = page->ui;
    UiAnswer answer = ui_question(ui, &(UiQuestion){ui_say(ui, "keys.title"), ui_say(ui, "keys.reset.ask"),
                                                    ui_say(ui, "settings.reset.yes"), .danger = true});
    if (answer == ANSWER_YES) bindings_reset(page->bindings, NULL, page->err);
    if (answer != ANSWER_NONE) *page->screen = (KeysScreen){.scroll = page->screen->scroll};
}

bool keys_screen(Ui *ui, KeysScreen *screen, Bindings *bindings, Error *err) {
    Page page = {ui, screen, bindings, err, .help = ""};
    // A dialog opens in the next pass, so that the press that asked for it is spent.
    KeysStep step = screen->step;
    ui_screen(ui, "keys");
    Rect area = ui_window(ui, ui_say(ui, "keys.title"), WIDTH, HEIGHT);
    Rect foot = rect_cut_bottom(&area, UI_ROW, UI_GAP);
    Rect help = rect_cut_bottom(&area, LINE_HEIGHT, UI_GAP);
    show_list(&page, area);
    if (step == KEYS_BROWSING) paint_line(ui_painter(ui), help, page.help, 0, COLOR_DIM);
    if (ui_button(ui, rect_cut_left(&foot, BUTTON_WIDTH, UI_GAP), ui_say(ui, "settings.reset")))
        screen->step = KEYS_ASKING_TO_RESET;
    bool done = ui_button_styled(ui, rect_cut_right(&foot, BUTTON_WIDTH, UI_GAP), ui_say(ui, "settings.done"),
                                 BUTTON_PRIMARY);
    int conflicts = count_conflicts(&page);
    if (conflicts)
        paint_line(ui_painter(ui), foot, ui_say_with(ui, "keys.conflicts", ui_print(ui, "%d", conflicts)),
                   0.5F, COLOR_ERROR);

    const Action *action = map_get(&bindings_actions(bindings)->by_id, TEXT_KEY(screen->action));
    if (step == KEYS_ASKING_TO_RESET) ask_to_reset(&page);
    else if (step != KEYS_BROWSING && !action) screen->step = KEYS_BROWSING;
    else if (step == KEYS_LISTENING) listen(&page, action);
    else if (step == KEYS_ASKING_TO_TAKE) ask_to_take(&page, action);
    return !done;
}
