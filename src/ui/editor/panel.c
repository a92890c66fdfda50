// The editor's panel, at the right of the screen so that the work stays in sight.
#include "ui/editor/parts.h"

enum { WIDTH = 290, MOST_CHOICES = 16 };

void save_report_deinit(SaveReport *report) {
    free(report->folder), free(report->left_out), free(report->problems);
    *report = (SaveReport){0};
}

void editor_panel_deinit(EditorPanel *panel) {
    save_report_deinit(&panel->report);
    for (EditorField field = 0; field < EDITOR_FIELDS; field++) text_edit_deinit(&panel->fields[field]);
    free(panel->line), free(panel->conflict), free(panel->owner), free(panel->before);
    *panel = (EditorPanel){0};
}

void pane_heading(Pane *pane, const char *text) {
    ui_heading(pane->ui, rect_cut_top(&pane->area, SMALL_ROW, 1), text);
}

bool pane_button(Pane *pane, Rect rect, const char *key) {
    bool pressed = ui_button(pane->ui, rect, ui_say(pane->ui, key));
    const char *tip = lang_find(ui_lang(pane->ui), ui_print(pane->ui, "%s.tip", key));
    if (tip) ui_tooltip(pane->ui, tip);
    return pressed;
}

bool pane_choice(Pane *pane, Rect rect, const char *prefix, const char *const *names, int *chosen) {
    const char *options[MOST_CHOICES];
    int count = 0;
    for (; names[count]; count++)
        options[count] = ui_say(pane->ui, ui_print(pane->ui, "%s%s", prefix, names[count]));
    return ui_choice(pane->ui, rect, options, count, chosen);
}

static void tab_view(Pane *pane) {
    pane->area = ui_scroll_begin(pane->ui, pane->area, &pane->panel->scrolls[TAB_VIEW]);
    for (OverlayKind kind = 0; kind < OVERLAYS; kind++)
        ui_toggle(pane->ui, ui_row(&pane->area),
                  ui_say(pane->ui, ui_print(pane->ui, "overlay.%s", OVERLAY_NAMES[kind])),
                  &pane->kit->overlays[kind]);
    ui_paragraph(pane->ui, &pane->area, ui_say(pane->ui, "editor.colours"), 0, COLOR_DIM);
    ui_scroll_end(pane->ui, pane->area);
}

static void show_history(Pane *pane) {
    Json draft = toolkit_answer(pane->kit, ASK_DRAFT);
    Rect row = rect_cut_bottom(&pane->area, SMALL_ROW, UI_GAP);
    ui_disable(pane->ui, json_number(json_get(draft, "undo")) < 1);
    if (pane_button(pane, rect_column(row, 0, 3, 2), "editor.undo")) pane_order(pane, "undo");
    ui_disable(pane->ui, json_number(json_get(draft, "redo")) < 1);
    if (pane_button(pane, rect_column(row, 1, 3, 2), "editor.redo")) pane_order(pane, "redo");
    ui_disable(pane->ui, false);
    if (ui_button_styled(pane->ui, rect_column(row, 2, 3, 2), ui_say(pane->ui, "menu.done"), BUTTON_PRIMARY))
        pane->panel->open = false;
}

void editor_panel_pass(EditorPanel *panel, Ui *ui, Toolkit *kit, Client *client, const Bindings *bindings) {
    static const char *const NAMES[EDITOR_TABS] = {"editor.tab.blocks",  "editor.tab.place",
                                                   "editor.tab.inspect", "editor.tab.who",
                                                   "editor.tab.view",    "editor.tab.mod"};
    static void (*const TABS[EDITOR_TABS])(Pane *) = {tab_blocks, tab_place, tab_inspect,
                                                      tab_who,    tab_view,  tab_mod};
    ui_screen(ui, "editor");
    Rect screen = rect_inset(ui_bounds(ui), UI_GAP, UI_GAP);
    Pane pane = {panel, ui, kit, client, ui_panel(ui, rect_cut_right(&screen, WIDTH, 0))};
    const char *titles[EDITOR_TABS];
    for (int i = 0; i < EDITOR_TABS; i++) titles[i] = ui_say(ui, NAMES[i]);
    ui_tabs(ui, ui_row(&pane.area), titles, EDITOR_TABS, &panel->tab);
    show_history(&pane);
    ui_scope(ui, NAMES[panel->tab]);
    panel->is_shown = false;
    TABS[panel->tab](&pane);
    // Only now is it known whether a field has the keys.
    if (!ui_is_typing(ui) && ui_pressed_action(ui, bindings, CONTEXT_EDITOR, "editor.panel"))
        panel->open = false;
    if (ui_back(ui)) { // It leaves the field that is being edited, or else the panel.
        panel->open = *panel->editing != '\0';
        *panel->editing = '\0';
    }
    if (!panel->open || !panel->is_shown) inspector_finish_typing(&pane);
    if (!panel->open || panel->tab != TAB_WHO) {
        free(kit->search);
        kit->search = NULL;
    }
}
