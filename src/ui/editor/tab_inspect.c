// The tab that shows the chosen object's fields. Each change is one `edit`.
#include <stdio.h>

#include "ui/editor/parts.h"

enum { CROSS = 16, HOURS = 38, MOST_ADDABLE = 40 };
static const char *const DOINGS[] = {"stand",  "work",   "eat",    "sit",   "sleep",
                                     "wander", "patrol", "travel", "trade", NULL};
static const char NAME_FIELD[] = " name"; // No field's has a space.

static void edit(Pane *pane, const char *field, const char *value) {
    pane_order(pane, "edit", toolkit_chosen(pane->kit), field, value);
}

void inspector_finish_typing(Pane *pane) {
    EditorPanel *panel = pane->panel;
    const char *typed = pane_typed(pane, TYPED_VALUE);
    bool is_new = *panel->editing && !text_equal(typed, panel->before);
    if (is_new && text_equal(panel->editing, NAME_FIELD)) pane_order(pane, "rename", panel->owner, typed);
    else if (is_new) pane_order(pane, "edit", panel->owner, panel->editing, *typed ? typed : NULL);
    *panel->editing = '\0';
}

// It looks like a well until it is clicked, and is then the one text field.
static void show_value(Pane *pane, Rect rect, const char *field, const char *value) {
    EditorPanel *panel = pane->panel;
    Ui *ui = pane->ui;
    if (!text_equal(panel->editing, field)) {
        Rect inside = ui_well(ui, rect);
        bool clicked = ui_entry(ui, inside, false).clicked;
        ui_name(ui, field + (*field == ' '));
        paint_line(ui_painter(ui), rect_inset(inside, 2, 0), value, 0, COLOR_TEXT);
        if (!clicked) return;
        inspector_finish_typing(pane);
        free(panel->owner), free(panel->before);
        panel->owner = mem_copy_text(toolkit_chosen(pane->kit));
        panel->before = mem_copy_text(value);
        snprintf(panel->editing, sizeof panel->editing, "%s", field);
        text_edit_set(&panel->fields[TYPED_VALUE], value);
        text_edit_select(&panel->fields[TYPED_VALUE], 0, panel->fields[TYPED_VALUE].text.count);
        panel->wants_focus = panel->is_shown = true;
        return;
    }
    if (panel->wants_focus) ui_focus_next(ui);
    UiFieldResult result = ui_field(ui, rect, &panel->fields[TYPED_VALUE], NULL);
    if (result.submitted || (!result.focused && !panel->wants_focus)) inspector_finish_typing(pane);
    panel->wants_focus &= !result.focused;
    panel->is_shown = true;
}

static bool show_cross(Pane *pane, Rect *row) {
    bool pressed = ui_button(pane->ui, rect_cut_right(row, CROSS, 2), "×");
    ui_tooltip(pane->ui, ui_say(pane->ui, "editor.remove"));
    return pressed;
}

static void show_activity(Pane *pane, Json activity, int index) {
    Ui *ui = pane->ui;
    Rect row = pane_row(pane);
    if (show_cross(pane, &row)) edit(pane, ui_print(ui, "activities.%d", index), NULL);
    int doing = 0;
    for (int i = 0; DOINGS[i]; i++)
        if (text_equal(DOINGS[i], json_string(json_get(activity, "do")))) doing = i;
    if (pane_choice(pane, rect_cut_left(&row, 78, 2), "editor.doing.", DOINGS, &doing))
        edit(pane, ui_print(ui, "activities.%d.do", index), DOINGS[doing]);
    for (const char *const *end = (const char *const[]){"from", "to", NULL}; *end; end++)
        show_value(pane, rect_cut_left(&row, HOURS, 2), ui_print(ui, "activities.%d.%s", index, *end),
                   json_string(json_get(activity, *end)));
    const char *marker = json_string(json_at(activity, "at.marker"));
    if (ui_button(ui, row, *marker ? marker : ui_say(ui, "editor.pick"))) {
        pane->kit->picking = index + 1;
        pane->panel->open = false;
    }
    ui_tooltip(ui, ui_say(ui, "editor.pick.tip"));
}

static void show_day(Pane *pane, Json activities) {
    int index = 0;
    pane_heading(pane, ui_say(pane->ui, "editor.day"));
    JSON_EACH(activity, activities) show_activity(pane, activity, index++);
    if (pane_button(pane, pane_row(pane), "editor.add_activity"))
        pane_order(pane, "plan", toolkit_chosen(pane->kit), "stand", "08:00", "18:00");
}

static int index_in(Json list, const char *text) { // Of the last that is equal, or -1.
    int index = 0, found = -1;
    JSON_EACH(member, list) {
        if (text_equal(json_string(member), text)) found = index;
        index++;
    }
    return found;
}

// A guest is sent no covens, so the reply lists them.
static void show_covens(Pane *pane, Json all, Json own) {
    Ui *ui = pane->ui;
    pane_heading(pane, ui_say(ui, "editor.covens"));
    JSON_EACH(coven, all) {
        const char *id = json_string(coven), *dot = strrchr(id, '.'), *title = lang_find(ui_lang(ui), id);
        if (!title) title = dot ? dot + 1 : id;
        int found = index_in(own, id);
        if (!ui_toggle(ui, pane_row(pane), title, &(bool){found >= 0})) continue;
        if (found < 0) edit(pane, "coven_member.covens.+", id);
        else edit(pane, ui_print(ui, "coven_member.covens.%d", found), NULL);
    }
}

static void show_inventory(Pane *pane, Json items) {
    Ui *ui = pane->ui;
    const Content *content = pane->client->mirror.content;
    ItemStack held = mirror_held(&pane->client->mirror);
    int index = 0, slot = 0;
    pane_heading(pane, ui_say(ui, "editor.inventory"));
    JSON_EACH(stack, items) {
        StateId item = content_item(content, NULL, json_string(json_get(stack, "id")), &(Error){0});
        Rect row = pane_row(pane), icon = rect_cut_left(&row, ICON_SIZE, UI_GAP);
        if (show_cross(pane, &row)) edit(pane, ui_print(ui, "inventory.items.%d", index), NULL);
        show_value(pane, rect_cut_right(&row, HOURS, 2), ui_print(ui, "inventory.items.%d.count", index++),
                   ui_print(ui, "%.0f", json_number(json_get(stack, "count"))));
        if (item) paint_item(ui_painter(ui), icon.x, icon.y, &content->items[item]);
        ui_label(ui, row, item ? lang_item(ui_lang(ui), content, item) : json_string(json_get(stack, "id")),
                 0, COLOR_TEXT);
        slot += json_number(json_get(stack, "slot")) == slot;
    }
    ui_disable(ui, !held.item);
    if (pane_button(pane, pane_row(pane), "editor.add_held") && held.item)
        edit(pane, "inventory.items.+",
             ui_print(ui, "{\"id\":\"%s\",\"slot\":%d}", content_item_id(content, held.item), slot));
    ui_disable(ui, false);
}

static void show_rows(Pane *pane, Json rows, Json changed) {
    Ui *ui = pane->ui;
    const char *group = "";
    JSON_EACH(each, rows) {
        const char *field = json_string(json_get(each, "field"));
        const char *value = json_string(json_get(each, "value"));
        const char *dot = strrchr(field, '.');
        const char *own_group = ui_print(ui, "%.*s", dot ? (int)(dot - field) : 0, field);
        const char *doc = json_string(json_get(each, "doc"));
        if (text_equal(field, "inventory.items") || text_equal(field, "coven_member.covens") ||
            text_equal(field, "label.text"))
            continue;
        if (!text_equal(own_group, group)) {
            Rect heading = pane_row(pane);
            if (show_cross(pane, &heading)) edit(pane, own_group, "null");
            ui_heading(ui, heading, group = own_group);
        }
        Rect row = pane_row(pane);
        Color color = json_exists(json_at(changed, field)) ? COLOR_ACCENT : COLOR_DIM;
        bool on = text_equal(value, "true");
        ui_label(ui, rect_cut_left(&row, row.width * 2 / 5, 2), dot ? dot + 1 : field, 0, color);
        if (!on && !text_equal(value, "false")) show_value(pane, row, field, value);
        else if (ui_toggle(ui, row, "", &on)) edit(pane, field, on ? "true" : "false");
        if (on || text_equal(value, "false")) ui_name(ui, field);
        if (*doc) ui_tooltip(ui, doc);
    }
}

static void offer_components(Pane *pane, Json addable) {
    const char *names[MOST_ADDABLE];
    int count = 0;
    JSON_EACH(name, addable)
        if (count < MOST_ADDABLE) names[count++] = json_string(name);
    if (!count) return;
    pane_heading(pane, ui_say(pane->ui, "editor.components"));
    Rect row = pane_row(pane), button = rect_cut_right(&row, 70, 2);
    pane->panel->component %= count;
    ui_choice(pane->ui, row, names, count, &pane->panel->component);
    if (pane_button(pane, button, "editor.add")) edit(pane, names[pane->panel->component], "{}");
}

static void show_named(Pane *pane, const char *key, const char *field, const char *value) {
    Rect row = pane_row(pane);
    ui_label(pane->ui, rect_cut_left(&row, row.width * 2 / 5, 2), ui_say(pane->ui, key), 0, COLOR_DIM);
    show_value(pane, row, field, value);
}

void tab_inspect(Pane *pane) {
    Ui *ui = pane->ui;
    Json object = toolkit_answer(pane->kit, ASK_INSPECT);
    Json components = json_get(object, "components");
    Json changed = json_get(object, "fields");
    const char *name = json_string(json_get(object, "name"));
    if (!*name || !text_equal(name, toolkit_chosen(pane->kit))) {
        ui_paragraph(ui, &pane->area, ui_say(ui, "editor.nothing_chosen"), 0, COLOR_DIM);
        return;
    }
    pane->area = ui_scroll_begin(ui, pane->area, &pane->panel->scrolls[TAB_INSPECT]);
    Rect row = pane_row(pane);
    if (pane_button(pane, rect_cut_right(&row, 60, 2), "editor.remove")) pane_order(pane, "delete", name);
    if (json_exists(json_get(components, "door")) &&
        pane_button(pane, rect_cut_right(&row, 60, 2), "editor.join")) {
        toolkit_do(pane->kit, pane->client, DEED_JOIN);
        pane->panel->open = false;
    }
    ui_label(ui, row,
             ui_print(ui, "%s · %s",
                      ui_say(ui, ui_print(ui, "editor.kind.%s", json_string(json_get(object, "kind")))),
                      json_string(json_get(object, "what"))),
             0, COLOR_ACCENT);
    show_named(pane, json_exists(components) ? "editor.ref" : "editor.name", NAME_FIELD, name);
    if (json_exists(components))
        show_named(pane, "editor.label", "label.text", json_string(json_at(components, "label.text")));
    if (json_exists(json_get(components, "brain"))) show_day(pane, json_get(changed, "activities"));
    if (json_exists(json_get(components, "inventory")))
        show_inventory(pane, json_at(components, "inventory.items"));
    if (json_exists(json_get(components, "brain")) || json_exists(json_get(components, "coven_member")))
        show_covens(pane, json_get(object, "covens"), json_at(components, "coven_member.covens"));
    show_rows(pane, json_get(object, "rows"), changed);
    offer_components(pane, json_get(object, "addable"));
    ui_scroll_end(ui, pane->area);
}
