// The installed mods: which are on for one save, and what is wrong with them.
#include "ui/screens/state.h"

enum { WIDTH = 440, HEIGHT = 220, LIST_WIDTH = 150, MOST_PROBLEMS = 50 };

static const char *path_of(const Menus *menus) {
    return menus->mods.target == FOR_SAVE ? menus->saves.cards.items[menus->saves.chosen].path : NULL;
}

static Map *choices_of(Menus *menus) {
    return menus->mods.target == FOR_NEW_SAVE ? &menus->new_save.choices : &menus->mods.choices;
}

static void list_again(Menus *menus) {
    ModsScreen *mods = &menus->mods;
    mod_cards_deinit(&mods->cards);
    mods->cards = menus->host.list_mods(menus->host.user, choices_of(menus));
    if (mods->chosen >= (int)mods->cards.count) mods->chosen = 0;
}

void mod_list_refresh(Menus *menus) {
    Error err;
    map_deinit(&menus->mods.choices);
    if (menus->mods.target != FOR_NEW_SAVE &&
        !menus->host.read_choices(menus->host.user, path_of(menus), &menus->mods.choices, &err)) {
        menus_fail(menus, "mods.unreadable", &err);
        menus_back(menus);
    }
    list_again(menus);
}

void mod_list_open(Menus *menus, Ui *ui) {
    (void)ui;
    menus->mods.chosen = 0;
    menus->mods.scroll = menus->mods.details = (UiScroll){0};
    mod_list_refresh(menus);
}

static void switch_mod(Menus *menus, const ModCard *card) {
    Error err;
    map_insert(choices_of(menus), TEXT_KEY(card->id))->number = card->on;
    if (menus->mods.target == FOR_NEW_SAVE ||
        menus->host.write_choices(menus->host.user, path_of(menus), choices_of(menus), &err)) {
        list_again(menus);
        return;
    }
    menus_fail(menus, "mods.not_switched", &err);
    mod_list_refresh(menus);
}

static const char *state_of(const ModCard *card) {
    if (card->failing) return "mods.failing";
    return card->on ? "mods.on" : "mods.off";
}

static Color color_of(const ModCard *card) {
    if (card->failing) return COLOR_ERROR;
    if (!card->on) return COLOR_DIM;
    return card->problems.count ? COLOR_ACCENT : COLOR_GOOD;
}

static void show_list(ModsScreen *mods, Ui *ui, Rect rect) {
    for (UiList list = ui_list(ui, ui_well(ui, rect), &mods->scroll, (int)mods->cards.count, UI_ROW);
         ui_list_next(ui, &list);) {
        const ModCard *card = &mods->cards.items[list.index];
        if (list.index == mods->chosen) ui_focus_first(ui);
        if (ui_entry(ui, list.row, list.index == mods->chosen).pressed) {
            mods->chosen = list.index;
            mods->details = (UiScroll){0};
        }
        ui_name(ui, card->id);
        Rect row = rect_inset(list.row, UI_GAP, 0);
        const char *state = ui_say(ui, state_of(card));
        Painter *painter = ui_painter(ui);
        paint_line(painter, rect_cut_right(&row, font_width(painter->font, TEXT_KEY(state)), UI_GAP), state,
                   1, color_of(card));
        paint_line(painter, row, card->name, 0, card->on ? COLOR_TEXT : COLOR_DIM);
    }
}

// Returns whether its switch was thrown.
static bool show_details(ModsScreen *mods, Ui *ui, Rect rect, ModCard *card) {
    ui_disable(ui, card->fixed);
    bool thrown = ui_toggle(ui, ui_row(&rect), card->name, &card->on);
    ui_disable(ui, false);
    Rect area = ui_scroll_begin(ui, rect, &mods->details);
    ui_paragraph(ui, &area, ui_print(ui, "%s %s", card->id, card->version), 0, COLOR_DIM);
    if (*card->description) ui_paragraph(ui, &area, card->description, 0, COLOR_TEXT);
    for (size_t i = 0; i < MIN(card->problems.count, MOST_PROBLEMS); i++)
        ui_paragraph(ui, &area, card->problems.items[i], 0, card->failing ? COLOR_ERROR : COLOR_ACCENT);
    ui_paragraph(ui, &area, card->place, 0, COLOR_DIM);
    ui_scroll_end(ui, area);
    return thrown;
}

void mod_list_pass(Menus *menus, Ui *ui) {
    ModsScreen *mods = &menus->mods;
    const char *title =
        mods->target == FOR_SAVE
            ? ui_say_with(ui, "mods.for_save", menus->saves.cards.items[menus->saves.chosen].title)
            : ui_say(ui, mods->target == FOR_GAME ? "mods.for_game" : "mods.for_new_save");
    Rect area = ui_window(ui, title, WIDTH, HEIGHT), buttons = rect_cut_bottom(&area, UI_ROW, UI_GAP);
    ui_label(ui, rect_cut_bottom(&area, LINE_HEIGHT + 2, UI_GAP), ui_say(ui, "mods.drop_hint"), 0.5F,
             COLOR_DIM);
    show_list(mods, ui, rect_cut_left(&area, LIST_WIDTH, UI_PAD));
    if (mods->cards.count && show_details(mods, ui, area, &mods->cards.items[mods->chosen]))
        switch_mod(menus, &mods->cards.items[mods->chosen]);

    Error err;
    if (ui_button(ui, rect_column(buttons, 0, 2, UI_GAP), ui_say(ui, "mods.open_folder")) &&
        !menus->host.show_mods_folder(menus->host.user, &err))
        menus_fail(menus, "mods.no_folder", &err);
    if (ui_button_styled(ui, rect_column(buttons, 1, 2, UI_GAP), ui_say(ui, "menu.done"), BUTTON_PRIMARY) ||
        ui_back(ui))
        menus_back(menus);
}
