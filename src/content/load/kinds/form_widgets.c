#include "content/load/kinds/form_widgets.h"

// The fields that mean something for each kind, besides `type`, `name` and `tooltip`.
static const char *const USES[FORM_WIDGET_KINDS] = {
    [FORM_COLUMN] = " widgets gap align ",
    [FORM_ROW] = " widgets gap align ",
    [FORM_SPACE] = " size ",
    [FORM_LABEL] = " text width dim ",
    [FORM_PICTURE] = " texture size ",
    [FORM_PROGRESS] = " shape texture fills size colour ",
    [FORM_FIELD] = " text width length ",
    [FORM_TOGGLE] = " text width ",
    [FORM_BUTTON] = " text width closes ",
    [FORM_SLOTS] = " of inventory first count columns items tags input_of output limit hint ",
    [FORM_CRAFTING] = " columns rows kind ",
    [FORM_PLAYER_INVENTORY] = "",
    [FORM_FIGURE] = " size ",
};

const char *form_keep_text(const FormReading *reading, Json text) {
    if (strlen(json_string(text)) > FORM_VALUE_BYTES)
        REFUSE(reading, text, "the limit is %d bytes", FORM_VALUE_BYTES);
    return loader_text(reading->loader, text);
}

static void check_uses(const FormReading *reading, Json json, FormWidgetKind kind) {
    for (const Field *field = FORM_WIDGET_FIELDS; field->name; field++) {
        Json member = json_get(json, field->name);
        if (!json_exists(member)) continue;
        char *word = text_join(" ", field->name, " ");
        if (!strstr(USES[kind], word) && !strstr(" type name tooltip ", word))
            json_report_key(member, reading->loader->problems, PROBLEM_WARNING,
                            "\"%s\" means nothing for the type \"%s\"", field->name, FORM_WIDGET_NAMES[kind]);
        free(word);
    }
}

static void read_name(const FormReading *reading, FormWidget *widget, Json name, Json json) {
    bool speaks = widget->kind == FORM_FIELD || widget->kind == FORM_TOGGLE ||
                  (widget->kind == FORM_BUTTON && !widget->closes);
    if (speaks && !json_exists(name))
        REFUSE(reading, json, "a %s needs a \"name\"", FORM_WIDGET_NAMES[widget->kind]);
    if (!json_exists(name)) return;
    if (form_find_widget(reading->form, json_string(name), &(Error){0}) >= 0)
        REFUSE(reading, name, "another widget of this form has that name");
    widget->name = loader_word(reading->loader, name, NULL);
    char *key = text_join(reading->form->definition.id, ":", json_string(name));
    widget->key = arena_copy_text(&reading->loader->content->arena, key);
    free(key);
}

static Definitions read_list(const FormReading *reading, Kind kind, Json list) {
    Content *content = reading->loader->content;
    const Definition **items = arena_push(&content->arena, json_count(list), sizeof(void *));
    size_t count = 0;
    JSON_EACH(id, list) {
        const Definition *found = content_read(content, kind, NULL, id, reading->loader->problems);
        if (found) items[count++] = found;
    }
    return (Definitions){items, count};
}

static void add_slots(const FormReading *reading, FormWidget *widget, Json json, Store store, int first,
                      int count) {
    Form *form = reading->form;
    if (form->slot_count + count > FORM_MAX_SLOTS) {
        REFUSE(reading, json, "the limit is %d slots in a form", FORM_MAX_SLOTS);
        return;
    }
    for (int index = first; index < first + count; index++) {
        if (form_find_slot(form, store, index) >= 0) {
            REFUSE(reading, json, "the form has slot %d of that inventory already", index);
            return;
        }
        reading->slots[form->slot_count++] = (FormSlot){store, index, widget};
        widget->slot_count++;
    }
}

static void read_slots(const FormReading *reading, FormWidget *widget, const WidgetFields *fields,
                       Json json) {
    // By "of", the holder or the player, and then by "inventory", carried or worn.
    static const Store STORE_OF[2][2] = {{STORE_HOLDER, STORE_HOLDER_WORN}, {STORE_CARRIED, STORE_WORN}};
    int end = fields->of ? CARRIED_SLOTS : FORM_LAST_INDEX + 1;
    if (fields->inventory) end = WORN_PLACES;
    if (fields->first + fields->count > end)
        REFUSE(reading, json, "that inventory's slots go from 0 to %d", end - 1);
    else
        add_slots(reading, widget, json, STORE_OF[fields->of][fields->inventory], fields->first,
                  fields->count);
    widget->columns = MIN(fields->columns ? fields->columns : CARRIED_ROW, fields->count);
    widget->filter =
        (SlotFilter){json_exists(fields->items) || json_exists(fields->tags) || json_exists(fields->input_of),
                     read_list(reading, KIND_ITEM, fields->items), read_list(reading, KIND_TAG, fields->tags),
                     read_list(reading, KIND_RECIPE_KIND, fields->input_of)};
}

static void read_grid(const FormReading *reading, FormWidget *widget, const WidgetFields *fields, Json json) {
    const Loader *loader = reading->loader;
    Form *form = reading->form;
    widget->columns = fields->columns ? fields->columns : FORM_GRID_EDGE;
    if (form->grid) REFUSE(reading, json, "a form can have only one crafting grid");
    else if (widget->columns > FORM_GRID_EDGE)
        REFUSE(reading, json_get(json, "columns"), "a grid has at most %d columns", FORM_GRID_EDGE);
    else if (!json_exists(fields->kind)) REFUSE(reading, json, "a grid needs a \"kind\" of recipe");
    else {
        add_slots(reading, widget, json, STORE_WORKSPACE, WORKSPACE_GRID, widget->columns * fields->rows);
        add_slots(reading, widget, json, STORE_RESULT, 0, 1);
        form->grid = widget;
        form->book = content_read(loader->content, KIND_RECIPE_KIND, NULL, fields->kind, loader->problems);
    }
}

static FormWidget widget_from(const FormReading *reading, const WidgetFields *fields) {
    Json picture = json_exists(fields->hint) ? fields->hint : fields->texture;
    bool textured = json_exists(picture);
    GaugeFill usual_fill =
        fields->shape == GAUGE_FLAME || fields->shape == GAUGE_BUBBLES ? FILLS_UP : FILLS_RIGHT;
    const int *colour = fields->colour;
    return (FormWidget){.kind = (FormWidgetKind)fields->type,
                        .text = form_keep_text(reading, fields->text),
                        .tooltip = form_keep_text(reading, fields->tooltip),
                        .size = {MAX(fields->size[0], fields->width), fields->size[1]},
                        .gap = fields->gap,
                        .length = fields->length,
                        .align = (FormAlign)fields->align,
                        .dim = fields->dim,
                        .closes = fields->closes,
                        .textured = textured,
                        .texture =
                            textured ? loader_texture(reading->loader, json_string(picture), picture) : 0,
                        .colour = colour[0] < 0 ? (Color){0} : color_of_levels(colour),
                        .shape = textured ? GAUGE_TEXTURE : (GaugeShape)fields->shape,
                        .fills = fields->fills >= 0 ? (GaugeFill)fields->fills : usual_fill,
                        .first_slot = reading->form->slot_count,
                        .columns = CARRIED_ROW,
                        .limit = fields->limit,
                        .output = fields->output};
}

void form_read_widgets(const FormReading *reading, Json list, int depth) {
    Form *form = reading->form;
    JSON_EACH(json, list) {
        if (form->widget_count > FORM_MAX_WIDGETS || depth > FORM_MAX_DEPTH) {
            REFUSE(reading, json, "the limit is %d widgets, %d deep", FORM_MAX_WIDGETS, FORM_MAX_DEPTH);
            return;
        }
        WidgetFields fields = {.gap = 4,
                               .align = FORM_CENTRE,
                               .length = 64,
                               .fills = -1,
                               .colour = {-1},
                               .count = 1,
                               .rows = FORM_GRID_EDGE,
                               .limit = STACK_MAX};
        if (!fields_read(json, FORM_WIDGET_FIELDS, &fields, reading->loader->problems)) continue;
        FormWidget *widget = &reading->widgets[form->widget_count++];
        *widget = widget_from(reading, &fields);
        check_uses(reading, json, widget->kind);
        read_name(reading, widget, fields.name, json);
        if (widget->kind == FORM_SLOTS) read_slots(reading, widget, &fields, json);
        if (widget->kind == FORM_CRAFTING) read_grid(reading, widget, &fields, json);
        if (widget->kind == FORM_PLAYER_INVENTORY)
            add_slots(reading, widget, json, STORE_CARRIED, 0, CARRIED_SLOTS);
        if (widget->kind <= FORM_ROW) form_read_widgets(reading, fields.widgets, depth + 1);
        widget->end = form->widget_count;
    }
}
