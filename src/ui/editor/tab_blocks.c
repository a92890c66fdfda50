// The tab for the selection, the clipboard, the brush and files of blocks.
#include "ui/editor/parts.h"

static void show_deeds(Pane *pane) {
    static const struct {
        const char *key;
        ToolDeed deed;
    } DEEDS[] = {{"editor.fill", DEED_FILL}, {"editor.replace", DEED_REPLACE}, {"editor.hollow", DEED_HOLLOW},
                 {"editor.copy", DEED_COPY}, {"editor.cut", DEED_CUT},         {"editor.clear", DEED_DELETE}};
    Region region;
    ui_disable(pane->ui, !toolkit_region(pane->kit, pane->client, &region));
    Rect row = {0};
    for (int i = 0; i < (int)COUNT_OF(DEEDS); i++) {
        if (i % 3 == 0) row = pane_row(pane);
        if (!pane_button(pane, rect_column(row, i % 3, 3, 2), DEEDS[i].key)) continue;
        toolkit_take(pane->kit, pane->client, TOOL_REGION);
        toolkit_do(pane->kit, pane->client, DEEDS[i].deed);
        pane->panel->open = pane->kit->tool != TOOL_PASTE;
    }
    ui_disable(pane->ui, false);
}

static void show_files(Pane *pane) {
    Region region;
    ui_field(pane->ui, pane_row(pane), &pane->panel->fields[TYPED_FILE],
             ui_say(pane->ui, "editor.file_hint"));
    Rect row = pane_row(pane);
    const char *file = pane_typed(pane, TYPED_FILE);
    ui_disable(pane->ui, !*file);
    if (pane_button(pane, rect_column(row, 0, 2, 2), "editor.import")) {
        pane_order(pane, "load", file);
        toolkit_take(pane->kit, pane->client, TOOL_PASTE);
        pane->panel->open = false;
    }
    ui_disable(pane->ui, !toolkit_region(pane->kit, pane->client, &region) || !*file);
    if (pane_button(pane, rect_column(row, 1, 2, 2), "editor.export"))
        pane_order(pane, "export", file, path_to_block(region.min).text, path_to_block(region.max).text);
    ui_disable(pane->ui, false);
}

void tab_blocks(Pane *pane) {
    Toolkit *kit = pane->kit;
    Ui *ui = pane->ui;
    pane->area = ui_scroll_begin(ui, pane->area, &pane->panel->scrolls[TAB_BLOCKS]);
    pane_heading(pane, ui_say(ui, "editor.selection"));
    show_deeds(pane);
    pane_heading(pane, ui_say(ui, "editor.clipboard"));
    Rect row = pane_row(pane);
    ui_disable(ui, !json_exists(toolkit_answer(kit, ASK_CLIPBOARD)));
    if (pane_button(pane, rect_column(row, 0, 3, 2), "editor.turn")) pane_order(pane, "turn");
    if (pane_button(pane, rect_column(row, 1, 3, 2), "editor.mirror_x")) pane_order(pane, "mirror", "x");
    if (pane_button(pane, rect_column(row, 2, 3, 2), "editor.mirror_z")) pane_order(pane, "mirror", "z");
    ui_disable(ui, false);
    pane_heading(pane, ui_say(ui, "editor.tool.brush"));
    row = pane_row(pane);
    float radius = (float)(kit->radius + BRUSH_USUAL_RADIUS);
    bool changed = pane_choice(pane, rect_column(row, 0, 2, 2), "editor.brush.", BRUSH_NAMES, &kit->brush);
    changed |= ui_slider(ui, rect_column(row, 1, 2, 2),
                         ui_say_with(ui, "editor.radius", ui_print(ui, "%.0f", radius)), &radius,
                         (UiRange){1, BRUSH_MAX_RADIUS, 1});
    if (changed) {
        kit->radius = (int)radius - BRUSH_USUAL_RADIUS;
        toolkit_take(kit, pane->client, TOOL_BRUSH);
    }
    pane_heading(pane, ui_say(ui, "editor.files"));
    show_files(pane);
    ui_scroll_end(ui, pane->area);
}
