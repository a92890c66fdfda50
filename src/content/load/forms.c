// Reads the forms in forms/.
#include "content/form.h"
#include "content/load/loader.h"

enum { MOST_PIXELS = 1024, MOST_INDEX = 1023, FIELD_MOST_LETTERS = FORM_VALUE_BYTES / 4 };

const char *const FORM_WIDGET_NAMES[FORM_WIDGET_KINDS + 1] = {
    "column", "row",    "space", "label",    "picture",          "progress", "field",
    "toggle", "button", "slots", "crafting", "player_inventory", "figure",   NULL};
static const char *const ALIGNS[] = {"start", "centre", "end", NULL};
static const char *const SHAPES[] = {"bar", "arrow", "flame", "bubbles", NULL};
static const char *const FILLS[] = {"right", "left", "up", "down", NULL};
static const char *const OWNERS[] = {"holder", "player", NULL};
static const char *const INVENTORIES[] = {"inventory", "armour", NULL};
static const char *const ROLES[] = {"inventory", NULL};
static const char *const ANCHORS[] = {"top_left", "top",         "top_right", "left",         "centre",
                                      "right",    "bottom_left", "bottom",    "bottom_right", NULL};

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

typedef struct {
    Json name, text, tooltip, widgets, texture, hint, items, tags, input_of, kind;
    int type, gap, align, size[2], width, length, shape, fills, colour[3];
    int of, inventory, first, count, columns, rows, limit;
    bool dim, closes, output;
} WidgetFields;

typedef struct {
    Json title, widgets, book, aliases;
    int role, anchor, offset[2];
    bool panel, veil;
} FormFields;

#define ROW(member, type) FIELD(WidgetFields, member, type)
static const Field WIDGET_FIELDS[] = {
    {ROW(type, FIELD_CHOICE), .choices = FORM_WIDGET_NAMES, .required = true},
    {ROW(name, FIELD_TEXT), .doc = "by which Lua sets it and hears of it"},
    {ROW(text, FIELD_TEXT), .doc = "a key of the language files, or plain text"},
    {ROW(tooltip, FIELD_TEXT), .doc = "shown while the pointer is on it"},
    {ROW(widgets, FIELD_LIST), .fields = WIDGET_FIELDS, .doc = "what a row or a column holds"},
    {ROW(gap, FIELD_INT), .max = MOST_PIXELS, .doc = "pixels between those"},
    {ROW(align, FIELD_CHOICE), .choices = ALIGNS, .doc = "where they lie across it"},
    {ROW(size, FIELD_INT), .max = MOST_PIXELS, .count = 2, .doc = "width and height; a slot is 20"},
    {ROW(width, FIELD_INT), .max = MOST_PIXELS, .doc = "in pixels; a label wraps there"},
    {ROW(dim, FIELD_BOOL), .doc = "a quieter label"},
    {ROW(texture, FIELD_TEXT), .doc = "a picture's, or what a progress uncovers"},
    {ROW(shape, FIELD_CHOICE), .choices = SHAPES, .doc = "of a progress with no texture"},
    {ROW(fills, FIELD_CHOICE), .choices = FILLS, .doc = "the way that a progress grows"},
    {ROW(colour, FIELD_INT), .max = 255, .count = 3, .doc = "of a progress"},
    {ROW(length, FIELD_INT), .min = 1, .max = FIELD_MOST_LETTERS, .doc = "the most characters in a field"},
    {ROW(closes, FIELD_BOOL), .doc = "the button closes the form"},
    {ROW(of, FIELD_CHOICE), .choices = OWNERS, .doc = "whose slots they are"},
    {ROW(inventory, FIELD_CHOICE), .choices = INVENTORIES, .doc = "which component holds them"},
    {ROW(first, FIELD_INT), .max = MOST_INDEX, .doc = "the first slot, from 0"},
    {ROW(count, FIELD_INT), .min = 1, .max = FORM_MAX_SLOTS, .doc = "how many slots"},
    {ROW(columns, FIELD_INT), .min = 1, .max = 32, .doc = "slots in a row"},
    {ROW(items, FIELD_LIST), .doc = "items that may go in"},
    {ROW(tags, FIELD_LIST), .doc = "tags whose items may go in"},
    {ROW(input_of, FIELD_LIST), .doc = "kinds of recipe whose inputs may go in"},
    {ROW(output, FIELD_BOOL), .doc = "players may only take from them"},
    {ROW(limit, FIELD_INT), .min = 1, .max = STACK_MAX, .doc = "the most in each slot"},
    {ROW(hint, FIELD_TEXT), .doc = "a texture, shown faintly in an empty slot"},
    {ROW(rows, FIELD_INT), .min = 1, .max = FORM_GRID_EDGE, .doc = "of a crafting grid"},
    {ROW(kind, FIELD_TEXT), .doc = "the kind of recipe that a grid makes"},
    {0},
};

const Field FORM_FIELDS[] = {
    {FIELD(FormFields, title, FIELD_TEXT), .doc = "a key of the language files, or plain text"},
    {FIELD(FormFields, widgets, FIELD_LIST), .fields = WIDGET_FIELDS, .doc = "from the top down"},
    {FIELD(FormFields, book, FIELD_TEXT), .doc = "the kind of recipe that the book beside it shows"},
    {FIELD(FormFields, role, FIELD_CHOICE), .choices = ROLES, .doc = "it is what the inventory key opens"},
    {FIELD(FormFields, anchor, FIELD_CHOICE), .choices = ANCHORS, .doc = "it is a HUD element, there"},
    {FIELD(FormFields, offset, FIELD_INT), .min = -MOST_PIXELS, .max = MOST_PIXELS, .count = 2,
     .doc = "pixels right and down from its anchor"},
    {FIELD(FormFields, panel, FIELD_BOOL), .doc = "a HUD element has a backing"},
    {FIELD(FormFields, veil, FIELD_BOOL), .doc = "the world behind it fades to dark"},
    ALIAS_FIELD(FormFields),
    {0},
};

typedef struct {
    Loader *loader;
    Form *form;
    FormWidget *widgets; // With room for the limit, as the slots have.
    FormSlot *slots;
} Reading;

#define REFUSE(reading, json, ...) json_report(json, (reading)->loader->problems, PROBLEM_ERROR, __VA_ARGS__)

static const char *keep_text(const Reading *reading, Json text) {
    if (strlen(json_string(text)) > FORM_VALUE_BYTES)
        REFUSE(reading, text, "the limit is %d bytes", FORM_VALUE_BYTES);
    return json_exists(text) ? arena_copy_text(&reading->loader->content->arena, json_string(text)) : NULL;
}

static void check_uses(const Reading *reading, Json json, FormWidgetKind kind) {
    for (const Field *field = WIDGET_FIELDS; field->name; field++) {
        Json member = json_get(json, field->name);
        if (!json_exists(member)) continue;
        char *word = text_join(" ", field->name, " ");
        if (!strstr(USES[kind], word) && !strstr(" type name tooltip ", word))
            json_report_key(member, reading->loader->problems, PROBLEM_WARNING,
                            "\"%s\" means nothing for the type \"%s\"", field->name, FORM_WIDGET_NAMES[kind]);
        free(word);
    }
}

static void read_name(const Reading *reading, FormWidget *widget, Json name, Json json) {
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

static Definitions read_list(const Reading *reading, Kind kind, Json list) {
    Content *content = reading->loader->content;
    const Definition **items = arena_push(&content->arena, json_count(list), sizeof(void *));
    size_t count = 0;
    JSON_EACH(id, list) {
        const Definition *found = content_read(content, kind, NULL, id, reading->loader->problems);
        if (found) items[count++] = found;
    }
    return (Definitions){items, count};
}

static void add_slots(const Reading *reading, FormWidget *widget, Json json, Store store, int first,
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

static void read_slots(const Reading *reading, FormWidget *widget, const WidgetFields *fields, Json json) {
    static const Store STORE_OF[2][2] = {{STORE_HOLDER, STORE_HOLDER_WORN}, {STORE_CARRIED, STORE_WORN}};
    int end = fields->inventory ? WORN_PLACES : fields->of ? CARRIED_SLOTS : MOST_INDEX + 1;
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

static void read_grid(const Reading *reading, FormWidget *widget, const WidgetFields *fields, Json json) {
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

static FormWidget widget_from(const Reading *reading, const WidgetFields *fields) {
    Json picture = json_exists(fields->hint) ? fields->hint : fields->texture;
    bool textured = json_exists(picture),
         rises = fields->shape == GAUGE_FLAME || fields->shape == GAUGE_BUBBLES;
    const int *colour = fields->colour;
    return (FormWidget){
        .kind = (FormWidgetKind)fields->type,
        .text = keep_text(reading, fields->text),
        .tooltip = keep_text(reading, fields->tooltip),
        .size = {MAX(fields->size[0], fields->width), fields->size[1]},
        .gap = fields->gap,
        .length = fields->length,
        .align = (FormAlign)fields->align,
        .dim = fields->dim,
        .closes = fields->closes,
        .textured = textured,
        .texture = textured ? loader_texture(reading->loader, json_string(picture), picture) : 0,
        .colour = colour[0] < 0 ? (Color){0}
                                : (Color){(uint8_t)colour[0], (uint8_t)colour[1], (uint8_t)colour[2], 255},
        .shape = textured ? GAUGE_TEXTURE : (GaugeShape)fields->shape,
        .fills = fields->fills >= 0 ? (GaugeFill)fields->fills : (rises ? FILLS_UP : FILLS_RIGHT),
        .first_slot = reading->form->slot_count,
        .columns = CARRIED_ROW,
        .limit = fields->limit,
        .output = fields->output};
}

static void read_widgets(const Reading *reading, Json list, int depth) {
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
        if (!fields_read(json, WIDGET_FIELDS, &fields, reading->loader->problems)) continue;
        FormWidget *widget = &reading->widgets[form->widget_count++];
        *widget = widget_from(reading, &fields);
        check_uses(reading, json, widget->kind);
        read_name(reading, widget, fields.name, json);
        if (widget->kind == FORM_SLOTS) read_slots(reading, widget, &fields, json);
        if (widget->kind == FORM_CRAFTING) read_grid(reading, widget, &fields, json);
        if (widget->kind == FORM_PLAYER_INVENTORY)
            add_slots(reading, widget, json, STORE_CARRIED, 0, CARRIED_SLOTS);
        if (widget->kind <= FORM_ROW) read_widgets(reading, fields.widgets, depth + 1);
        widget->end = form->widget_count;
    }
}

// Moves what was read into the Content, at its true size.
static void keep(const Reading *reading) {
    Arena *arena = &reading->loader->content->arena;
    Form *form = reading->form;
    form->widgets = arena_copy(arena, reading->widgets, (size_t)form->widget_count * sizeof(FormWidget));
    for (int i = 0; i < form->slot_count; i++)
        reading->slots[i].widget = form->widgets + (reading->slots[i].widget - reading->widgets);
    form->slots = arena_copy(arena, reading->slots, (size_t)form->slot_count * sizeof(FormSlot));
    if (form->grid) form->grid = form->widgets + (form->grid - reading->widgets);
    free(reading->widgets);
    free(reading->slots);
}

void loader_define_form(Loader *loader, Definition *definition, Json json) {
    FormFields fields = {.role = -1, .anchor = -1};
    fields_read(json, FORM_FIELDS, &fields, loader->problems);
    Form *form = (Form *)definition;
    Reading reading = {loader, form, mem_alloc(FORM_MAX_WIDGETS + 1, sizeof(FormWidget)),
                       mem_alloc(FORM_MAX_SLOTS, sizeof(FormSlot))};
    int anchor = MAX(fields.anchor, 0);
    *form = (Form){*definition,
                   keep_text(&reading, fields.title),
                   reading.widgets,
                   reading.slots,
                   .widget_count = 1,
                   .is_inventory = fields.role == 0,
                   .is_hud = fields.anchor >= 0,
                   .panel = fields.panel,
                   .veil = fields.veil,
                   .anchor = {(FormAlign)(anchor % 3), (FormAlign)(anchor / 3)},
                   .offset = {fields.offset[0], fields.offset[1]}};
    read_widgets(&reading, fields.widgets, 1);
    reading.widgets[0] = (FormWidget){FORM_COLUMN, form->widget_count, .gap = form->is_hud ? 2 : 6,
                                      .align = form->is_hud ? form->anchor[0] : FORM_CENTRE};
    if (json_exists(fields.book) && !form->grid)
        form->book = content_read(loader->content, KIND_RECIPE_KIND, NULL, fields.book, loader->problems);
    if (form->is_hud && form->is_inventory)
        REFUSE(&reading, json_get(json, "role"), "a form with an \"anchor\" cannot be the inventory");
    keep(&reading);
}
