// The tab that lists the draft's sites and worlds, makes new ones, and saves them as a mod.
#include "ui/editor/parts.h"

static void list_places(Pane *pane) {
    Ui *ui = pane->ui;
    const Content *content = pane->client->mirror.content;
    Rect row = pane_row(pane);
    if (pane_button(pane, rect_cut_right(&row, 40, 2), "editor.go"))
        pane_order(pane, "world", content->start_world);
    ui_label(ui, row, ui_say(ui, "editor.first_world"), 0, COLOR_DIM);
    JSON_EACH(thing, json_get(toolkit_answer(pane->kit, ASK_DRAFT), "things")) {
        const char *name = json_string(json_get(thing, "name")), *kind = json_string(json_get(thing, "kind"));
        if (!text_equal(kind, "site") && !text_equal(kind, "world")) continue;
        row = pane_row(pane);
        BlockPos above = json_block(json_get(thing, "at"));
        above.y += json_block(json_get(thing, "size")).y;
        bool is_site = text_equal(kind, "site");
        if (pane_button(pane, rect_cut_right(&row, 40, 2), "editor.go"))
            pane_order(pane, is_site ? "tp" : "world",
                       is_site ? ui_print(ui, "%s/%s", json_string(json_get(thing, "world")),
                                          path_to_block(above).text)
                               : name);
        if (pane_button(pane, rect_cut_right(&row, 64, 2), "editor.tab.inspect")) {
            pane_order(pane, "select", name);
            pane->panel->tab = TAB_INSPECT;
        }
        ui_label(ui, row, ui_print(ui, "%s · %s", name, ui_say(ui, ui_print(ui, "editor.kind.%s", kind))), 0,
                 COLOR_TEXT);
    }
}

static void offer_new_place(Pane *pane) {
    static const char *const GROUNDS[] = {"flat", "solid", "empty", NULL};
    Ui *ui = pane->ui;
    Region region;
    ui_field(ui, pane_row(pane), &pane->panel->fields[TYPED_PLACE], ui_say(ui, "editor.place_hint"));
    const char *name = pane_typed(pane, TYPED_PLACE), *block = toolkit_held_block(pane->client);
    bool is_name = name_check(name, &(Error){0});
    ui_disable(ui, !is_name || !toolkit_region(pane->kit, pane->client, &region));
    if (pane_button(pane, pane_row(pane), "editor.new_site")) pane_order(pane, "site", name);
    Rect row = pane_row(pane);
    ui_disable(ui, false);
    pane_choice(pane, rect_column(row, 0, 2, 2), "editor.ground.", GROUNDS, &pane->panel->ground);
    ui_disable(ui, !is_name || (pane->panel->ground && !block));
    if (pane_button(pane, rect_column(row, 1, 2, 2), "editor.new_world")) {
        pane_order(pane, "world", name, GROUNDS[pane->panel->ground], block);
        pane->panel->open = false;
    }
    ui_disable(ui, false);
}

static void ask_to_save(const Pane *pane, const char *how) {
    free(pane->panel->line);
    pane->panel->line = text_format("save_mod %s %s", pane_typed(pane, TYPED_MOD), how);
}

static void ask_about_conflict(Pane *pane) {
    enum { WIDTH = 330 };
    Ui *ui = pane->ui;
    const char *text = ui_say_with(ui, "editor.conflict", pane->panel->conflict);
    Rect area = ui_dialog_begin(ui, ui_say(ui, "editor.conflict_title"), WIDTH,
                                ui_paragraph_height(ui, text, WIDTH) + UI_ROW + UI_PAD);
    Rect buttons = rect_cut_bottom(&area, UI_ROW, UI_GAP);
    ui_paragraph(ui, &area, text, 0, COLOR_TEXT);
    ui_focus_first(ui);
    bool stays = ui_button(ui, rect_column(buttons, 0, 3, UI_GAP), ui_say(ui, "menu.back")) || ui_back(ui);
    bool keeps = ui_button(ui, rect_column(buttons, 1, 3, UI_GAP), ui_say(ui, "editor.keep"));
    bool overwrites = ui_button_styled(ui, rect_column(buttons, 2, 3, UI_GAP), ui_say(ui, "editor.overwrite"),
                                       BUTTON_DANGER);
    ui_dialog_end(ui);
    if (keeps || overwrites) ask_to_save(pane, keeps ? "keep" : "overwrite");
    if (stays || keeps || overwrites) {
        free(pane->panel->conflict);
        pane->panel->conflict = NULL;
    }
}

static void tell_of_saving(Pane *pane) {
    enum { WIDTH = 330 };
    Ui *ui = pane->ui;
    SaveReport *report = &pane->panel->report;
    const struct {
        const char *key, *detail;
        Color color;
    } parts[] = {{"editor.saved", report->folder, COLOR_TEXT},
                 {"editor.left_out", report->left_out, COLOR_ACCENT},
                 {"editor.problems", report->problems, COLOR_ERROR}};
    int height = UI_ROW + UI_PAD;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].detail)
            height += ui_paragraph_height(ui, ui_say_with(ui, parts[i].key, parts[i].detail), WIDTH) + UI_GAP;
    Rect area = ui_dialog_begin(ui, ui_say(ui, "editor.saved_title"), WIDTH, height);
    Rect button = rect_column(rect_cut_bottom(&area, UI_ROW, UI_GAP), 1, 3, UI_GAP);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].detail)
            ui_paragraph(ui, &area, ui_say_with(ui, parts[i].key, parts[i].detail), 0, parts[i].color);
    ui_focus_first(ui);
    bool is_read = ui_button(ui, button, ui_say(ui, "menu.back")) || ui_back(ui);
    ui_dialog_end(ui);
    if (is_read) save_report_deinit(report);
}

void tab_mod(Pane *pane) {
    Ui *ui = pane->ui;
    pane->area = ui_scroll_begin(ui, pane->area, &pane->panel->scrolls[TAB_MOD]);
    Rect row = pane_row(pane), button = rect_cut_right(&row, 100, 2);
    ui_field(ui, row, &pane->panel->fields[TYPED_MOD], ui_say(ui, "editor.mod_hint"));
    ui_disable(ui, !name_check(pane_typed(pane, TYPED_MOD), &(Error){0}));
    if (ui_button_styled(ui, button, ui_say(ui, "editor.save_mod"), BUTTON_PRIMARY)) ask_to_save(pane, "");
    ui_disable(ui, false);
    pane_heading(pane, ui_say(ui, "editor.new_place"));
    offer_new_place(pane);
    pane_heading(pane, ui_say(ui, "editor.places"));
    list_places(pane);
    ui_scroll_end(ui, pane->area);
    if (pane->panel->conflict) ask_about_conflict(pane);
    else if (pane->panel->report.folder) tell_of_saving(pane);
}
