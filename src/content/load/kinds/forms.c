// Reads the forms in forms/.
#include "content/load/kinds/form_widgets.h"

enum { MOST_PIXELS = 1024, FIELD_MOST_LETTERS = FORM_VALUE_BYTES / 4 };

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

typedef struct {
    Json title, widgets, book, aliases;
    int role, anchor, offset[2];
    bool panel, veil;
} FormFields;

#define ROW(member, type) FIELD(WidgetFields, member, type)
const Field FORM_WIDGET_FIELDS[] = {
    {ROW(type, FIELD_CHOICE), .choices = FORM_WIDGET_NAMES, .required = true},
    {ROW(name, FIELD_TEXT), .doc = "by which Lua sets it and hears of it"},
    {ROW(text, FIELD_TEXT), .doc = "a key of the language files, or plain text"},
    {ROW(tooltip, FIELD_TEXT), .doc = "shown while the pointer is on it"},
    {ROW(widgets, FIELD_LIST), .fields = FORM_WIDGET_FIELDS, .doc = "what a row or a column holds"},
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
    {ROW(first, FIELD_INT), .max = FORM_LAST_INDEX, .doc = "the first slot, from 0"},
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
    {FIELD(FormFields, widgets, FIELD_LIST), .fields = FORM_WIDGET_FIELDS, .doc = "from the top down"},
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

// Moves what was read into the Content, at its true size.
static void keep(const FormReading *reading) {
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
    FormReading reading = {loader, form, mem_alloc(FORM_MAX_WIDGETS + 1, sizeof(FormWidget)),
                           mem_alloc(FORM_MAX_SLOTS, sizeof(FormSlot))};
    int anchor = MAX(fields.anchor, 0);
    *form = (Form){*definition,
                   form_keep_text(&reading, fields.title),
                   reading.widgets,
                   reading.slots,
                   .widget_count = 1,
                   .is_inventory = fields.role == 0,
                   .is_hud = fields.anchor >= 0,
                   .panel = fields.panel,
                   .veil = fields.veil,
                   .anchor = {(FormAlign)(anchor % 3), (FormAlign)(anchor / 3)},
                   .offset = {fields.offset[0], fields.offset[1]}};
    form_read_widgets(&reading, fields.widgets, 1);
    reading.widgets[0] = (FormWidget){FORM_COLUMN, form->widget_count, .gap = form->is_hud ? 2 : 6,
                                      .align = form->is_hud ? form->anchor[0] : FORM_CENTRE};
    if (json_exists(fields.book) && !form->grid)
        form->book = content_read(loader->content, KIND_RECIPE_KIND, NULL, fields.book, loader->problems);
    if (form->is_hud && form->is_inventory)
        REFUSE(&reading, json_get(json, "role"), "a form with an \"anchor\" cannot be the inventory");
    keep(&reading);
}
