// The tab that lists the entities, wherever they are.
#include "ui/editor/parts.h"

static void show_entity(Pane *pane, Rect row, Json entity) {
    Ui *ui = pane->ui;
    const char *ref = json_string(json_get(entity, "ref"));
    const char *world = strrchr(json_string(json_get(entity, "world")), '/');
    if (pane_button(pane, rect_inset(rect_cut_right(&row, 40, 2), 0, 3), "editor.go"))
        pane_order(pane, "tp", ref);
    if (ui_entry(ui, row, text_equal(ref, toolkit_chosen(pane->kit))).clicked)
        pane_order(pane, "select", ref);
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

void tab_who(Pane *pane) {
    Toolkit *kit = pane->kit;
    Ui *ui = pane->ui;
    if (ui_field(ui, pane_row(pane), &pane->panel->fields[TYPED_SEARCH], ui_say(ui, "editor.search"))
            .changed ||
        !kit->search) {
        free(kit->search);
        kit->search = mem_copy_text(pane_typed(pane, TYPED_SEARCH));
        kit->inquiries[ASK_ENTITIES].due = 0;
    }
    Json answer = toolkit_answer(kit, ASK_ENTITIES), all = json_get(answer, "entities");
    if (json_bool(json_get(answer, "more")))
        ui_label(ui, rect_cut_bottom(&pane->area, LINE_HEIGHT, 2), ui_say(ui, "editor.more_found"), 0,
                 COLOR_DIM);
    for (UiList list = ui_list(ui, ui_well(ui, pane->area), &pane->panel->scrolls[TAB_WHO],
                               (int)json_count(all), 2 * LINE_HEIGHT + 2);
         ui_list_next(ui, &list);)
        show_entity(pane, list.row, json_at(all, ui_print(ui, "%d", list.index)));
}
