// One save's backups, and going back to one.
#include "core/os/system.h"
#include "ui/screens/state.h"

enum { ROW_HEIGHT = 2 * LINE_HEIGHT + 8, WIDTH = 300 };

static const SaveCard *save_of(const Menus *menus) { return &menus->saves.cards.items[menus->saves.chosen]; }

void backups_open(Menus *menus, Ui *ui) {
    (void)ui;
    backup_cards_deinit(&menus->backups.cards);
    menus->backups = (BackupsScreen){.cards = menus->host.list_backups(save_of(menus)->path)};
}

static const char *moment(Ui *ui, int64_t date) {
    char text[32];
    clock_format_moment(date, text, sizeof text);
    return ui_print(ui, "%s", text);
}

static void show_card(Ui *ui, Rect row, const BackupCard *card) {
    row = rect_inset(row, UI_GAP, UI_GAP);
    Rect top = rect_cut_top(&row, LINE_HEIGHT, 0);
    const char *size = ui_print(ui, "%.1f", fmax((double)card->bytes / (1 << 20), 0.1));
    paint_line(ui_painter(ui), top, moment(ui, card->date), 0, COLOR_TEXT);
    paint_line(ui_painter(ui), top, ui_say_with(ui, "backups.size", size), 1, COLOR_DIM);
    paint_line(ui_painter(ui), row, ui_say(ui, card->reason), 0, COLOR_DIM);
}

static void show_list(BackupsScreen *backups, Ui *ui, Rect rect) {
    Rect inside = ui_well(ui, rect);
    if (!backups->cards.count) ui_label(ui, inside, ui_say(ui, "backups.none"), 0.5F, COLOR_DIM);
    for (UiList list = ui_list(ui, inside, &backups->scroll, (int)backups->cards.count, ROW_HEIGHT);
         ui_list_next(ui, &list);) {
        const BackupCard *card = &backups->cards.items[list.index];
        if (list.index == backups->chosen) ui_focus_first(ui);
        if (ui_entry(ui, list.row, list.index == backups->chosen).pressed) backups->chosen = list.index;
        ui_name(ui, moment(ui, card->date));
        show_card(ui, list.row, card);
    }
}

static void ask_to_restore(Menus *menus, Ui *ui, const BackupCard *card) {
    UiAnswer answer =
        ui_question(ui, &(UiQuestion){ui_say(ui, "backups.ask_title"),
                                      ui_say_with(ui, "backups.ask_text", moment(ui, card->date)),
                                      .yes = ui_say(ui, "backups.restore")});
    menus->backups.asking = answer == ANSWER_NONE;
    if (answer != ANSWER_YES) return;
    Error err;
    if (!menus->host.restore_save(save_of(menus)->path, save_of(menus)->title, card->path, &err)) {
        menus_fail(menus, "backups.not_restored", &err);
        return;
    }
    saves_refresh(menus, save_of(menus)->path);
    menus_back(menus);
    menus_tell(menus, "backups.restored", "backups.restored_text");
}

void backups_pass(Menus *menus, Ui *ui) {
    BackupsScreen *backups = &menus->backups;
    int rows = CLAMP((int)backups->cards.count, 3, 6);
    Rect area = ui_window(ui, ui_say(ui, "backups.title"), WIDTH,
                          LINE_HEIGHT + rows * ROW_HEIGHT + UI_ROW + 3 * UI_GAP);
    ui_label(ui, rect_cut_top(&area, LINE_HEIGHT, UI_GAP), save_of(menus)->title, 0.5F, COLOR_ACCENT);
    Rect last = rect_cut_bottom(&area, UI_ROW, UI_GAP);
    show_list(backups, ui, area);
    bool back = ui_button(ui, rect_column(last, 0, 2, UI_GAP), ui_say(ui, "menu.back"));
    ui_disable(ui, !backups->cards.count);
    backups->asking |=
        ui_button_styled(ui, rect_column(last, 1, 2, UI_GAP), ui_say(ui, "backups.choose"), BUTTON_PRIMARY);
    ui_disable(ui, false);

    if (back || ui_back(ui)) menus_back(menus);
    else if (backups->asking) ask_to_restore(menus, ui, &backups->cards.items[backups->chosen]);
}
