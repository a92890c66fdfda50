// The tab that lists what can be placed.
#include <stdio.h>

#include "ui/editor/parts.h"

static bool can_place(const Content *content, Kind kind, const Definition *definition, const char *title,
                      const char *filter) {
    const EntityType *type = (const EntityType *)definition;
    if (kind == KIND_ENTITY &&
        (!json_exists(json_get(type->components, "puppet_spawner")) || type == content->player ||
         type == content->dropped_item || type == content->falling_block))
        return false;
    char *wanted = mem_copy_text(filter), *words = text_join(definition->id, " ", title);
    text_lower(wanted);
    text_lower(words);
    bool matches = strstr(words, wanted);
    free(wanted), free(words);
    return matches;
}

static void begin_placing(Pane *pane, const char *what) {
    snprintf(pane->kit->what, sizeof pane->kit->what, "%s", what);
    toolkit_take(pane->kit, pane->client, TOOL_PLACE);
    pane->panel->open = false;
}

static void list_definitions(Pane *pane, Kind kind) {
    Ui *ui = pane->ui;
    const Content *content = pane->client->mirror.content;
    ui_field(ui, pane_row(pane), &pane->panel->fields[TYPED_FILTER], ui_say(ui, "editor.search"));
    ARRAY(const Definition *) found = {0};
    for (size_t i = 0; i < registry_count(&content->registries[kind]); i++) {
        const Definition *each = registry_at(&content->registries[kind], i);
        if (can_place(content, kind, each, lang_title(ui_lang(ui), each, NULL),
                      pane_typed(pane, TYPED_FILTER)))
            array_push(&found, each);
    }
    for (UiList list = ui_list(ui, ui_well(ui, pane->area), &pane->panel->scrolls[TAB_PLACE],
                               (int)found.count, UI_SLOT - 2);
         ui_list_next(ui, &list);) {
        const Definition *each = found.count ? found.items[list.index] : NULL;
        if (!each) continue;
        if (ui_entry(ui, list.row, text_equal(each->id, pane->kit->what)).clicked)
            begin_placing(pane, each->id);
        ui_name(ui, each->id);
        Rect row = rect_inset(list.row, UI_GAP, 1);
        Rect icon = rect_cut_left(&row, kind == KIND_ITEM ? ICON_SIZE + UI_GAP : 0, 0);
        if (kind == KIND_ITEM) paint_item(ui_painter(ui), icon.x, icon.y, &content->items[each->first_state]);
        paint_line(ui_painter(ui), rect_cut_right(&row, 70, 0), each->mod, 1, COLOR_DIM);
        paint_line(ui_painter(ui), row,
                   kind == KIND_ITEM ? lang_item(ui_lang(ui), content, each->first_state)
                                     : lang_title(ui_lang(ui), each, NULL),
                   0, COLOR_TEXT);
    }
    array_deinit(&found);
}

void tab_place(Pane *pane) {
    Toolkit *kit = pane->kit;
    Ui *ui = pane->ui;
    Rect row = pane_row(pane);
    if (pane_choice(pane, rect_column(row, 0, 2, 2), "editor.placing.", PLACING_NAMES, &kit->placing))
        *kit->what = '\0';
    pane_choice(pane, rect_column(row, 1, 2, 2), "editor.snap.", SNAP_NAMES, &kit->snap);
    ui_paragraph(ui, &pane->area,
                 ui_say(ui, ui_print(ui, "editor.placing.%s.tip", PLACING_NAMES[kit->placing])), 0,
                 COLOR_DIM);
    if (kit->placing != PLACING_MARKER) {
        list_definitions(pane, kit->placing == PLACING_ITEM ? KIND_ITEM : KIND_ENTITY);
        return;
    }
    bool given =
        ui_field(ui, pane_row(pane), &pane->panel->fields[TYPED_MARKER], ui_say(ui, "editor.marker_hint"))
            .submitted;
    bool is_name = name_check(pane_typed(pane, TYPED_MARKER), &(Error){0});
    ui_disable(ui, !is_name);
    if (pane_button(pane, pane_row(pane), "editor.tool.place") || (given && is_name))
        begin_placing(pane, pane_typed(pane, TYPED_MARKER));
    ui_disable(ui, false);
}
