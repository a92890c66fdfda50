// The list of saves, and the questions asked about one.
#include "core/os/system.h"
#include "ui/screens/state.h"

enum { WIDTH = 376, ROW_HEIGHT = 42, PICTURE_WIDTH = 64, MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

void saves_refresh(Menus *menus, const char *path) {
    SavesScreen *saves = &menus->saves;
    SaveCards old = saves->cards;
    saves->cards = menus->host.list_saves(menus->host.user);
    saves->chosen = 0;
    for (size_t i = saves->cards.count; i--;) {
        const SaveCard *card = &saves->cards.items[i];
        if (path ? text_equal(card->path, path) : !card->obstacle) saves->chosen = (int)i;
    }
    saves->scroll.offset = MAX(saves->chosen - 2, 0) * ROW_HEIGHT;
    save_cards_deinit(&old);
}

void saves_open(Menus *menus, Ui *ui) {
    (void)ui;
    menus->saves.asking = ASKING_NOTHING;
    saves_refresh(menus, NULL);
    if (menus->saves.cards.count) return;
    menus_back(menus); // There is nothing to choose from yet.
    menus_push(menus, SCREEN_NEW_SAVE);
}

static const char *when(Ui *ui, int64_t date) {
    int64_t ago = clock_date() - date;
    char day[32];
    clock_format_day(date, day, sizeof day);
    if (ago < -MINUTE || ago >= DAY) return ui_say_with(ui, "saves.played_on", day);
    if (ago < MINUTE) return ui_say(ui, "saves.played_now");
    return ui_say_with(ui, ago < HOUR ? "saves.played_minutes" : "saves.played_hours",
                       ui_print(ui, "%d", (int)(ago / (ago < HOUR ? MINUTE : HOUR))));
}

static void show_card(const Menus *menus, Ui *ui, Rect row, SaveCard *card) {
    if (!card->has_looked && menus->host.read_picture(menus->host.user, card->path, &card->picture.image)) {
        card->picture.smooth = true;
        picture_changed(&card->picture);
    }
    card->has_looked = true;
    row = rect_inset(row, 3, 3);
    ui_picture(ui, rect_cut_left(&row, PICTURE_WIDTH, UI_PAD),
               card->picture.image.pixels ? &card->picture : NULL);
    Painter *painter = ui_painter(ui);
    paint_line(painter, rect_cut_top(&row, LINE_HEIGHT + 2, 0), card->title, 0,
               card->obstacle ? COLOR_DIM : COLOR_TEXT);
    if (card->obstacle) {
        paint_wrapped(painter, row, ui_say(ui, card->obstacle), 0, COLOR_ERROR);
        return;
    }
    paint_line(painter, rect_cut_top(&row, LINE_HEIGHT, 0),
               ui_say(ui, card->creative ? "rules.mode.creative" : "rules.mode.survival"), 0, COLOR_ACCENT);
    paint_line(painter, rect_cut_top(&row, LINE_HEIGHT, 0), when(ui, card->played), 0, COLOR_DIM);
}

// Returns whether the chosen one is to be played.
static bool show_list(Menus *menus, Ui *ui, Rect rect) {
    SavesScreen *saves = &menus->saves;
    Rect inside = ui_well(ui, rect);
    bool play = false;
    if (!saves->cards.count) ui_label(ui, inside, ui_say(ui, "saves.none"), 0.5F, COLOR_DIM);
    for (UiList list = ui_list(ui, inside, &saves->scroll, (int)saves->cards.count, ROW_HEIGHT);
         ui_list_next(ui, &list);) {
        bool chosen = list.index == saves->chosen;
        if (chosen) ui_focus_first(ui);
        UiTouch touch = ui_entry(ui, list.row, chosen);
        play |= chosen && (ui_device(ui) == DEVICE_MOUSE ? touch.double_press : touch.pressed);
        ui_name(ui, saves->cards.items[list.index].title);
        if (touch.pressed) saves->chosen = list.index;
        show_card(menus, ui, list.row, &saves->cards.items[list.index]);
    }
    return play;
}

static void ask_name(Menus *menus, Ui *ui, const SaveCard *card) {
    SavesScreen *saves = &menus->saves;
    bool copying = saves->asking == ASKING_COPY;
    const char *verb = ui_say(ui, copying ? "saves.copy" : "saves.rename");
    Rect area = ui_dialog_begin(ui, verb, 260, 2 * UI_ROW + UI_PAD);
    ui_focus_first(ui);
    bool yes = ui_field(ui, rect_cut_top(&area, UI_ROW, UI_PAD), &saves->name, ui_say(ui, "new_save.name"))
                   .submitted;
    const char *title = text_edit_string(&saves->name);
    bool named = title[strspn(title, " ")];
    bool no = ui_button(ui, rect_column(area, 1, 2, UI_GAP), ui_say(ui, "menu.cancel"));
    ui_disable(ui, !named);
    yes |= ui_button_styled(ui, rect_column(area, 0, 2, UI_GAP), verb, BUTTON_PRIMARY);
    ui_disable(ui, false);
    no |= ui_back(ui);
    ui_dialog_end(ui);
    if (no || (yes && named)) saves->asking = ASKING_NOTHING;
    if (!yes || !named) return;
    Error err;
    char *path = (copying ? menus->host.copy_save : menus->host.rename_save)(card->path, title, &err);
    if (!path) menus_fail(menus, copying ? "saves.not_copied" : "saves.not_renamed", &err);
    saves_refresh(menus, path ? path : card->path);
    free(path);
}

static void ask_to_delete(Menus *menus, Ui *ui, const SaveCard *card) {
    UiAnswer answer = ui_question(ui, &(UiQuestion){ui_say(ui, "saves.delete_title"),
                                                    ui_say_with(ui, "saves.delete_text", card->title),
                                                    ui_say(ui, "saves.delete"), .danger = true});
    if (answer != ANSWER_NONE) menus->saves.asking = ASKING_NOTHING;
    if (answer != ANSWER_YES) return;
    Error err;
    if (!menus->host.delete_save(card->path, &err)) menus_fail(menus, "saves.not_deleted", &err);
    saves_refresh(menus, NULL);
}

static void offer_name(SavesScreen *saves, const char *name) {
    saves->name.limit = SAVE_NAME_CHARACTERS;
    text_edit_set(&saves->name, name);
    text_edit_select(&saves->name, 0, saves->name.text.count);
}

static void show_tools(Menus *menus, Ui *ui, Rect row, const SaveCard *card) {
    SavesScreen *saves = &menus->saves;
    ui_disable(ui, !card || card->obstacle);
    if (ui_button(ui, rect_column(row, 0, 4, UI_GAP), ui_say(ui, "saves.rename")) && card) {
        saves->asking = ASKING_RENAME;
        offer_name(saves, card->title);
    }
    if (ui_button(ui, rect_column(row, 1, 4, UI_GAP), ui_say(ui, "saves.copy")) && card) {
        saves->asking = ASKING_COPY;
        offer_name(saves, ui_say_with(ui, "saves.copy_name", card->title));
    }
    if (ui_button(ui, rect_column(row, 2, 4, UI_GAP), ui_say(ui, "menu.mods"))) {
        menus->mods.target = FOR_SAVE;
        menus_push(menus, SCREEN_MODS);
    }
    ui_disable(ui, !card || card->in_use);
    if (ui_button(ui, rect_column(row, 3, 4, UI_GAP), ui_say(ui, "saves.delete")))
        saves->asking = ASKING_DELETE;
    ui_disable(ui, false);
}

void saves_pass(Menus *menus, Ui *ui) {
    SavesScreen *saves = &menus->saves;
    int rows = CLAMP((int)saves->cards.count, 3, 5);
    Rect area = ui_window(ui, ui_say(ui, "saves.title"), WIDTH, rows * ROW_HEIGHT + 2 * UI_ROW + 3 * UI_GAP);
    Rect last = rect_cut_bottom(&area, UI_ROW, UI_GAP), tools = rect_cut_bottom(&area, UI_ROW, UI_GAP);
    bool play = show_list(menus, ui, area);
    const SaveCard *card = saves->cards.count ? &saves->cards.items[saves->chosen] : NULL;
    show_tools(menus, ui, tools, card);

    bool back = ui_button(ui, rect_column(last, 0, 4, UI_GAP), ui_say(ui, "menu.back"));
    if (ui_button(ui, rect_column(last, 1, 4, UI_GAP), ui_say(ui, "saves.new")))
        menus_push(menus, SCREEN_NEW_SAVE);
    ui_disable(ui, !card || card->in_use);
    if (ui_button(ui, rect_column(last, 2, 4, UI_GAP), ui_say(ui, "backups.title")))
        menus_push(menus, SCREEN_BACKUPS);
    ui_disable(ui, !card || card->obstacle);
    play |= ui_button_styled(ui, rect_column(last, 3, 4, UI_GAP), ui_say(ui, "saves.play"), BUTTON_PRIMARY);
    ui_disable(ui, false);

    if (back || ui_back(ui)) menus_back(menus);
    else if (card && play && !card->obstacle) menus->host.play_save(menus->host.user, card->path);
    else if (card && saves->asking == ASKING_DELETE) ask_to_delete(menus, ui, card);
    else if (card && saves->asking) ask_name(menus, ui, card);
}
