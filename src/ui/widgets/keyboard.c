// The keyboard on the screen, with which a pad fills in a text field.
#include "ui/widgets/state.h"

enum { KEY_ROWS = 4, KEY_GAP = 2, WIDTH = 300 };

// Rows of keys with spaces between, in small letters and in capitals. The first is the language's own.
static const char *const PAGES[][2] = {{"keyboard.letters", "keyboard.capitals"},
                                       {"keyboard.other_letters", "keyboard.other_capitals"},
                                       {"keyboard.signs", "keyboard.signs"}};

static void send(Ui *ui, InputEvent event) {
    ui->keyboard.typed = event;
    ui->keyboard.has_typed = ui->unsettled = true;
}

static void letter_row(Ui *ui, Rect row, const char *letters, size_t size) {
    int count = 0;
    for (const char *at = letters; at < letters + size; utf8_next(&at)) count++;
    for (int i = 0; i < count; i++) {
        const char *start = letters;
        uint32_t code_point = utf8_next(&letters);
        if (ui_button(ui, rect_column(row, i, count, KEY_GAP),
                      ui_print(ui, "%.*s", (int)(letters - start), start)))
            send(ui, (InputEvent){.kind = EVENT_TEXT, .code_point = code_point});
    }
}

static bool special_key(Ui *ui, Rect row, int column, const char *key, Input shortcut) {
    enum { COLUMNS = 5 };
    return ui_button_styled(ui, rect_column(row, column, COLUMNS, KEY_GAP), ui_say(ui, key),
                            column == COLUMNS - 1 ? BUTTON_PRIMARY : BUTTON_PLAIN) ||
           ui_pressed(ui, shortcut);
}

static void special_row(Ui *ui, Rect row) {
    PadKeyboard *keyboard = &ui->keyboard;
    ui_scope(ui, "special");
    keyboard->capitals ^= special_key(ui, row, 0, "keyboard.shift", INPUT_PAD_LEFT_BUMPER);
    if (special_key(ui, row, 1, "keyboard.page", INPUT_PAD_RIGHT_BUMPER))
        keyboard->page = (keyboard->page + 1) % (int)COUNT_OF(PAGES);
    if (special_key(ui, row, 2, "keyboard.space", INPUT_PAD_Y))
        send(ui, (InputEvent){.kind = EVENT_TEXT, .code_point = ' '});
    if (special_key(ui, row, 3, "keyboard.erase", INPUT_PAD_X) || ui_struck(ui, INPUT_KEY_BACKSPACE))
        send(ui, (InputEvent){.kind = EVENT_PRESS, .input = INPUT_KEY_BACKSPACE});
    keyboard->finished |= special_key(ui, row, 4, "keyboard.done", INPUT_PAD_START);
}

static void show_text(Ui *ui, Rect rect, const char *text) {
    rect = rect_inset(ui_well(ui, rect), 3, 0);
    while (*text && text[font_fit(ui->painter->font, text, rect.width - UI_PAD)]) utf8_next(&text);
    paint_line(ui->painter, rect, ui_print(ui, "%s_", text), 0, COLOR_TEXT);
}

void keyboard_finish_pass(Ui *ui) {
    PadKeyboard *keyboard = &ui->keyboard;
    if (!keyboard->shown) {
        *keyboard = (PadKeyboard){0};
        return;
    }
    Rect area = ui_dialog_begin(ui, NULL, WIDTH, (KEY_ROWS + 2) * (UI_ROW + KEY_GAP) + UI_GAP + LINE_HEIGHT);
    show_text(ui, ui_row(&area), keyboard->shown);
    const char *letters = lang_text(ui->lang, PAGES[keyboard->page][keyboard->capitals]);
    for (int row = 0; row < KEY_ROWS; row++) {
        size_t size = strcspn(letters, " ");
        ui_scope(ui, ui_print(ui, "%d", row)); // The rows of another page may be of other lengths.
        if (row == 1) ui_focus_first(ui);
        letter_row(ui, rect_cut_top(&area, UI_ROW, KEY_GAP), letters, size);
        letters += size + (letters[size] == ' ');
    }
    special_row(ui, ui_row(&area));
    ui_label(ui, area, ui_say(ui, "keyboard.help"), 0.5F, COLOR_DIM);
    const InputEvent *event = ui_peek(ui);
    if (event && event->kind == EVENT_TEXT && event->code_point != ' ') send(ui, *event);
    if (ui_back(ui)) keyboard->field = 0;
    ui_dialog_end(ui);
}
