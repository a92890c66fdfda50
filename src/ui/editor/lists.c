// The tabs that list things: what can be placed, who there is, and the mod's own places.
#include <stdio.h>

#include "ui/editor/parts.h"

static const char *const SNAP_NAMES[] = {"block", "half", "quarter", "sixteenth", NULL};

static bool can_place(const Content *content, Kind kind, const Definition *definition, const char *title,
                      const char *filter) {
    const EntityType *type = (const EntityType *)definition;
    if (kind == KIND_ENTITY &&
        (!json_exists(json_get(type->components, "puppet_spawner")) || type == content->player ||
         type == content->dropped_item || type == content->falling_block))
        return false;
    char *wanted = mem_copy_text(filter), *words = text_join(definition->id, " ", title);
    text_lower(wanted), text_lower(words);
    bool matches = strstr(words, wanted);
    free(wanted), free(words);
    return matches;
}

static void begin_placing(Sheet *sheet, const char *what) {
    snprintf(sheet->kit->what, sizeof sheet->kit->what, "%s", what);
    toolkit_take(sheet->kit, sheet->client, TOOL_PLACE);
    sheet->panel->open = false;
}

static void list_definitions(Sheet *sheet, Kind kind) {
    Ui *ui = sheet->ui;
    const Content *content = sheet->client->mirror.content;
    ui_field(ui, sheet_row(sheet), &sheet->panel->fields[TYPED_FILTER], ui_say(ui, "editor.search"));
    ARRAY(const Definition *) found = {0};
    for (size_t i = 0; i < registry_count(&content->registries[kind]); i++) {
        const Definition *each = registry_at(&content->registries[kind], i);
        if (can_place(content, kind, each, lang_title(ui_lang(ui), each, NULL),
                      sheet_typed(sheet, TYPED_FILTER)))
            array_push(&found, each);
    }
    for (UiList list = ui_list(ui, ui_well(ui, sheet->area), &sheet->panel->scrolls[TAB_PLACE],
                               (int)found.count, UI_SLOT - 2);
         ui_list_next(ui, &list);) {
        const Definition *each = found.count ? found.items[list.index] : NULL;
        if (!each) continue;
        if (ui_entry(ui, list.row, text_equal(each->id, sheet->kit->what)).clicked)
            begin_placing(sheet, each->id);
        ui_name(ui, each->id);
        Rect row = rect_inset(list.row, UI_GAP, 1),
             icon = rect_cut_left(&row, kind == KIND_ITEM ? ICON_SIZE + UI_GAP : 0, 0);
        if (kind == KIND_ITEM) paint_item(ui_painter(ui), icon.x, icon.y, &content->items[each->first_state]);
        paint_line(ui_painter(ui), rect_cut_right(&row, 70, 0), each->mod, 1, COLOR_DIM);
        paint_line(ui_painter(ui), row,
                   kind == KIND_ITEM ? lang_item(ui_lang(ui), content, each->first_state)
                                     : lang_title(ui_lang(ui), each, NULL),
                   0, COLOR_TEXT);
    }
    array_deinit(&found);
}

void tab_place(Sheet *sheet) {
    Toolkit *kit = sheet->kit;
    Ui *ui = sheet->ui;
    Rect row = sheet_row(sheet);
    if (sheet_choice(sheet, rect_column(row, 0, 2, 2), "editor.placing.", PLACING_NAMES, &kit->placing))
        *kit->what = '\0';
    sheet_choice(sheet, rect_column(row, 1, 2, 2), "editor.snap.", SNAP_NAMES, &kit->snap);
    ui_paragraph(ui, &sheet->area,
                 ui_say(ui, ui_print(ui, "editor.placing.%s.tip", PLACING_NAMES[kit->placing])), 0,
                 COLOR_DIM);
    if (kit->placing != PLACING_MARKER) {
        list_definitions(sheet, kit->placing == PLACING_ITEM ? KIND_ITEM : KIND_ENTITY);
        return;
    }
    bool given =
        ui_field(ui, sheet_row(sheet), &sheet->panel->fields[TYPED_MARKER], ui_say(ui, "editor.marker_hint"))
            .submitted;
    bool is_name = name_check(sheet_typed(sheet, TYPED_MARKER), &(Error){0});
    ui_disable(ui, !is_name);
    if (sheet_button(sheet, sheet_row(sheet), "editor.tool.place") || (given && is_name))
        begin_placing(sheet, sheet_typed(sheet, TYPED_MARKER));
    ui_disable(ui, false);
}

static void show_entity(Sheet *sheet, Rect row, Json entity) {
    Ui *ui = sheet->ui;
    const char *ref = json_string(json_get(entity, "ref")),
               *world = strrchr(json_string(json_get(entity, "world")), '/');
    if (sheet_button(sheet, rect_inset(rect_cut_right(&row, 40, 2), 0, 3), "editor.go"))
        sheet_order(sheet, "tp", ref);
    if (ui_entry(ui, row, text_equal(ref, toolkit_chosen(sheet->kit))).clicked)
        sheet_order(sheet, "select", ref);
    ui_name(ui, ref);
    row = rect_inset(row, UI_GAP, 1);
    paint_line(ui_painter(ui), rect_cut_top(&row, LINE_HEIGHT, 0), ref, 0, COLOR_TEXT);
    paint_line(ui_painter(ui), row,
               ui_print(ui, "%s · %s %.0f,%.0f",
                        ui_say(ui, ui_print(ui, "editor.state.%s", json_string(json_get(entity, "state")))),
                        world ? world + 1 : "", json_number(json_at(entity, "cell.0")),
                        json_number(json_at(entity, "cell.1"))),
               0, COLOR_DIM);
}

void tab_who(Sheet *sheet) {
    Toolkit *kit = sheet->kit;
    Ui *ui = sheet->ui;
    if (ui_field(ui, sheet_row(sheet), &sheet->panel->fields[TYPED_SEARCH], ui_say(ui, "editor.search"))
            .changed ||
        !kit->search) {
        free(kit->search);
        kit->search = mem_copy_text(sheet_typed(sheet, TYPED_SEARCH)), kit->inquiries[ASK_ENTITIES].due = 0;
    }
    Json answer = toolkit_answer(kit, ASK_ENTITIES), all = json_get(answer, "entities");
    if (json_bool(json_get(answer, "more")))
        ui_label(ui, rect_cut_bottom(&sheet->area, LINE_HEIGHT, 2), ui_say(ui, "editor.more_found"), 0,
                 COLOR_DIM);
    for (UiList list = ui_list(ui, ui_well(ui, sheet->area), &sheet->panel->scrolls[TAB_WHO],
                               (int)json_count(all), 2 * LINE_HEIGHT + 2);
         ui_list_next(ui, &list);)
        show_entity(sheet, list.row, json_at(all, ui_print(ui, "%d", list.index)));
}

static void list_places(Sheet *sheet) {
    Ui *ui = sheet->ui;
    const Content *content = sheet->client->mirror.content;
    Rect row = sheet_row(sheet);
    if (sheet_button(sheet, rect_cut_right(&row, 40, 2), "editor.go"))
        sheet_order(sheet, "world", content->start_world);
    ui_label(ui, row, ui_say(ui, "editor.first_world"), 0, COLOR_DIM);
    JSON_EACH(thing, json_get(toolkit_answer(sheet->kit, ASK_DRAFT), "things")) {
        const char *name = json_string(json_get(thing, "name")), *kind = json_string(json_get(thing, "kind"));
        if (!text_equal(kind, "site") && !text_equal(kind, "world")) continue;
        row = sheet_row(sheet);
        BlockPos above = json_block(json_get(thing, "at"));
        above.y += json_block(json_get(thing, "size")).y;
        bool is_site = text_equal(kind, "site");
        if (sheet_button(sheet, rect_cut_right(&row, 40, 2), "editor.go"))
            sheet_order(sheet, is_site ? "tp" : "world",
                        is_site ? ui_print(ui, "%s/%s", json_string(json_get(thing, "world")),
                                           path_to_block(above).text)
                                : name);
        if (sheet_button(sheet, rect_cut_right(&row, 64, 2), "editor.tab.inspect"))
            sheet_order(sheet, "select", name), sheet->panel->tab = TAB_INSPECT;
        ui_label(ui, row, ui_print(ui, "%s · %s", name, ui_say(ui, ui_print(ui, "editor.kind.%s", kind))), 0,
                 COLOR_TEXT);
    }
}

static void offer_new_place(Sheet *sheet) {
    static const char *const GROUNDS[] = {"flat", "solid", "empty", NULL};
    Ui *ui = sheet->ui;
    Region region;
    ui_field(ui, sheet_row(sheet), &sheet->panel->fields[TYPED_PLACE], ui_say(ui, "editor.place_hint"));
    const char *name = sheet_typed(sheet, TYPED_PLACE), *block = toolkit_held_block(sheet->client);
    bool is_name = name_check(name, &(Error){0});
    ui_disable(ui, !is_name || !toolkit_region(sheet->kit, sheet->client, &region));
    if (sheet_button(sheet, sheet_row(sheet), "editor.new_site")) sheet_order(sheet, "site", name);
    Rect row = sheet_row(sheet);
    ui_disable(ui, false);
    sheet_choice(sheet, rect_column(row, 0, 2, 2), "editor.ground.", GROUNDS, &sheet->panel->ground);
    ui_disable(ui, !is_name || (sheet->panel->ground && !block));
    if (sheet_button(sheet, rect_column(row, 1, 2, 2), "editor.new_world"))
        sheet_order(sheet, "world", name, GROUNDS[sheet->panel->ground], block), sheet->panel->open = false;
    ui_disable(ui, false);
}

static void ask_to_save(const Sheet *sheet, const char *how) {
    free(sheet->panel->line);
    sheet->panel->line = text_format("save_mod %s %s", sheet_typed(sheet, TYPED_MOD), how);
}

static void ask_about_conflict(Sheet *sheet) {
    enum { WIDTH = 330 };
    Ui *ui = sheet->ui;
    const char *text = ui_say_with(ui, "editor.conflict", sheet->panel->conflict);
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
    if (keeps || overwrites) ask_to_save(sheet, keeps ? "keep" : "overwrite");
    if (stays || keeps || overwrites) free(sheet->panel->conflict), sheet->panel->conflict = NULL;
}

void tab_mod(Sheet *sheet) {
    Ui *ui = sheet->ui;
    sheet->area = ui_scroll_begin(ui, sheet->area, &sheet->panel->scrolls[TAB_MOD]);
    Rect row = sheet_row(sheet), button = rect_cut_right(&row, 100, 2);
    ui_field(ui, row, &sheet->panel->fields[TYPED_MOD], ui_say(ui, "editor.mod_hint"));
    ui_disable(ui, !name_check(sheet_typed(sheet, TYPED_MOD), &(Error){0}));
    if (ui_button_styled(ui, button, ui_say(ui, "editor.save_mod"), BUTTON_PRIMARY)) ask_to_save(sheet, "");
    ui_disable(ui, false);
    sheet_heading(sheet, ui_say(ui, "editor.new_place"));
    offer_new_place(sheet);
    sheet_heading(sheet, ui_say(ui, "editor.places"));
    list_places(sheet);
    ui_scroll_end(ui, sheet->area);
    if (sheet->panel->conflict) ask_about_conflict(sheet);
}
