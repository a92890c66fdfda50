// The editor's panel, at the right of the screen so that the work stays in sight, and its tabs for blocks and
// views.
#include "ui/editor/parts.h"

enum { WIDTH = 290, MOST_CHOICES = 16 };

void editor_panel_deinit(EditorPanel *panel) {
    for (EditorField field = 0; field < EDITOR_FIELDS; field++) text_edit_deinit(&panel->fields[field]);
    free(panel->line), free(panel->conflict);
    *panel = (EditorPanel){0};
}

void sheet_heading(Sheet *sheet, const char *text) {
    ui_heading(sheet->ui, rect_cut_top(&sheet->area, SMALL_ROW, 1), text);
}

bool sheet_button(Sheet *sheet, Rect rect, const char *key) {
    bool pressed = ui_button(sheet->ui, rect, ui_say(sheet->ui, key));
    const char *tip = lang_find(ui_lang(sheet->ui), ui_print(sheet->ui, "%s.tip", key));
    if (tip) ui_tooltip(sheet->ui, tip);
    return pressed;
}

bool sheet_choice(Sheet *sheet, Rect rect, const char *prefix, const char *const *names, int *chosen) {
    const char *options[MOST_CHOICES];
    int count = 0;
    for (; names[count]; count++)
        options[count] = ui_say(sheet->ui, ui_print(sheet->ui, "%s%s", prefix, names[count]));
    return ui_choice(sheet->ui, rect, options, count, chosen);
}

static void show_deeds(Sheet *sheet) {
    static const struct {
        const char *key;
        ToolDeed deed;
    } DEEDS[] = {{"editor.fill", DEED_FILL}, {"editor.replace", DEED_REPLACE}, {"editor.hollow", DEED_HOLLOW},
                 {"editor.copy", DEED_COPY}, {"editor.cut", DEED_CUT},         {"editor.clear", DEED_DELETE}};
    Region region;
    ui_disable(sheet->ui, !toolkit_region(sheet->kit, sheet->client, &region));
    Rect row = {0};
    for (int i = 0; i < (int)COUNT_OF(DEEDS); i++) {
        if (i % 3 == 0) row = sheet_row(sheet);
        if (!sheet_button(sheet, rect_column(row, i % 3, 3, 2), DEEDS[i].key)) continue;
        toolkit_take(sheet->kit, sheet->client, TOOL_REGION);
        toolkit_do(sheet->kit, sheet->client, DEEDS[i].deed);
        sheet->panel->open = sheet->kit->tool != TOOL_PASTE;
    }
    ui_disable(sheet->ui, false);
}

static void show_files(Sheet *sheet) {
    Region region;
    ui_field(sheet->ui, sheet_row(sheet), &sheet->panel->fields[TYPED_FILE],
             ui_say(sheet->ui, "editor.file_hint"));
    Rect row = sheet_row(sheet);
    const char *file = sheet_typed(sheet, TYPED_FILE);
    ui_disable(sheet->ui, !*file);
    if (sheet_button(sheet, rect_column(row, 0, 2, 2), "editor.import")) {
        sheet_order(sheet, "load", file);
        toolkit_take(sheet->kit, sheet->client, TOOL_PASTE), sheet->panel->open = false;
    }
    ui_disable(sheet->ui, !toolkit_region(sheet->kit, sheet->client, &region) || !*file);
    if (sheet_button(sheet, rect_column(row, 1, 2, 2), "editor.export"))
        sheet_order(sheet, "export", file, path_to_block(region.min).text, path_to_block(region.max).text);
    ui_disable(sheet->ui, false);
}

void tab_blocks(Sheet *sheet) {
    Toolkit *kit = sheet->kit;
    Ui *ui = sheet->ui;
    sheet->area = ui_scroll_begin(ui, sheet->area, &sheet->panel->scrolls[TAB_BLOCKS]);
    sheet_heading(sheet, ui_say(ui, "editor.selection"));
    show_deeds(sheet);
    sheet_heading(sheet, ui_say(ui, "editor.clipboard"));
    Rect row = sheet_row(sheet);
    ui_disable(ui, !json_exists(toolkit_answer(kit, ASK_CLIPBOARD)));
    if (sheet_button(sheet, rect_column(row, 0, 3, 2), "editor.turn")) sheet_order(sheet, "turn");
    if (sheet_button(sheet, rect_column(row, 1, 3, 2), "editor.mirror_x")) sheet_order(sheet, "mirror", "x");
    if (sheet_button(sheet, rect_column(row, 2, 3, 2), "editor.mirror_z")) sheet_order(sheet, "mirror", "z");
    ui_disable(ui, false);
    sheet_heading(sheet, ui_say(ui, "editor.tool.brush"));
    row = sheet_row(sheet);
    float radius = (float)(kit->radius + BRUSH_USUAL_RADIUS);
    bool changed = sheet_choice(sheet, rect_column(row, 0, 2, 2), "editor.brush.", BRUSH_NAMES, &kit->brush);
    changed |= ui_slider(ui, rect_column(row, 1, 2, 2),
                         ui_say_with(ui, "editor.radius", ui_print(ui, "%.0f", radius)), &radius,
                         (UiRange){1, BRUSH_MAX_RADIUS, 1});
    if (changed) kit->radius = (int)radius - BRUSH_USUAL_RADIUS, toolkit_take(kit, sheet->client, TOOL_BRUSH);
    sheet_heading(sheet, ui_say(ui, "editor.files"));
    show_files(sheet);
    ui_scroll_end(ui, sheet->area);
}

void tab_view(Sheet *sheet) {
    sheet->area = ui_scroll_begin(sheet->ui, sheet->area, &sheet->panel->scrolls[TAB_VIEW]);
    for (OverlayKind kind = 0; kind < OVERLAYS; kind++)
        ui_toggle(sheet->ui, ui_row(&sheet->area),
                  ui_say(sheet->ui, ui_print(sheet->ui, "overlay.%s", OVERLAY_NAMES[kind])),
                  &sheet->kit->overlays[kind]);
    ui_paragraph(sheet->ui, &sheet->area, ui_say(sheet->ui, "editor.colours"), 0, COLOR_DIM);
    ui_scroll_end(sheet->ui, sheet->area);
}

static void show_history(Sheet *sheet) {
    Json draft = toolkit_answer(sheet->kit, ASK_DRAFT);
    Rect row = rect_cut_bottom(&sheet->area, SMALL_ROW, UI_GAP);
    ui_disable(sheet->ui, json_number(json_get(draft, "undo")) < 1);
    if (sheet_button(sheet, rect_column(row, 0, 3, 2), "editor.undo")) sheet_order(sheet, "undo");
    ui_disable(sheet->ui, json_number(json_get(draft, "redo")) < 1);
    if (sheet_button(sheet, rect_column(row, 1, 3, 2), "editor.redo")) sheet_order(sheet, "redo");
    ui_disable(sheet->ui, false);
    if (ui_button_styled(sheet->ui, rect_column(row, 2, 3, 2), ui_say(sheet->ui, "menu.done"),
                         BUTTON_PRIMARY))
        sheet->panel->open = false;
}

static bool is_closing_key(Ui *ui, const Bindings *bindings) {
    const InputEvent *event = ui_peek(ui);
    const char *target =
        event && event->kind == EVENT_PRESS && !ui_is_typing(ui)
            ? bindings_target(bindings, CONTEXT_EDITOR, (Trigger){event->input, PRESS_SINGLE})
            : NULL;
    return target && text_equal(target, "editor.panel") && ui_pressed(ui, event->input);
}

void editor_panel_pass(EditorPanel *panel, Ui *ui, Toolkit *kit, Client *client, const Bindings *bindings) {
    static const char *const NAMES[EDITOR_TABS] = {"editor.tab.blocks",  "editor.tab.place",
                                                   "editor.tab.inspect", "editor.tab.who",
                                                   "editor.tab.view",    "editor.tab.mod"};
    static void (*const TABS[EDITOR_TABS])(Sheet *) = {tab_blocks, tab_place, tab_inspect,
                                                       tab_who,    tab_view,  tab_mod};
    ui_screen(ui, "editor");
    if (is_closing_key(ui, bindings)) panel->open = false;
    Rect screen = rect_inset(ui_bounds(ui), UI_GAP, UI_GAP);
    Sheet sheet = {panel, ui, kit, client, ui_panel(ui, rect_cut_right(&screen, WIDTH, 0))};
    const char *titles[EDITOR_TABS];
    for (int i = 0; i < EDITOR_TABS; i++) titles[i] = ui_say(ui, NAMES[i]);
    ui_tabs(ui, ui_row(&sheet.area), titles, EDITOR_TABS, &panel->tab);
    show_history(&sheet);
    ui_scope(ui, NAMES[panel->tab]);
    TABS[panel->tab](&sheet);
    if (ui_back(ui)) panel->open = *panel->editing, *panel->editing = '\0';
    if (!panel->open || panel->tab != TAB_WHO) free(kit->search), kit->search = NULL;
}
