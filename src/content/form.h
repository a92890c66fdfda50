// form.h: the forms in forms/: screens and HUD elements that mods describe. docs/forms.md gives the format.
#pragma once
#include "content/crafting.h"

enum {
    FORM_MAX_WIDGETS = 256,
    FORM_MAX_DEPTH = 16,
    FORM_MAX_SLOTS = 512,
    FORM_GRID_EDGE = 3,
    FORM_VALUE_BYTES = 1024,
    CARRIED_SLOTS = 36, // What a `player_inventory` shows,
    CARRIED_ROW = 9,    // of which the first row is the hotbar.
    WORKSPACE_CURSOR = 0,
    WORKSPACE_GRID = 1,
};

// The inventories that a form's slots can be in.
typedef enum {
    STORE_CARRIED,
    STORE_WORN,
    STORE_WORKSPACE,
    STORE_HOLDER,
    STORE_HOLDER_WORN,
    STORES,
    STORE_RESULT = STORES // Is nowhere: it is whatever the grid would make.
} Store;

typedef enum {
    FORM_COLUMN,
    FORM_ROW,
    FORM_SPACE,
    FORM_LABEL,
    FORM_PICTURE,
    FORM_PROGRESS,
    FORM_FIELD,
    FORM_TOGGLE,
    FORM_BUTTON,
    FORM_SLOTS,
    FORM_CRAFTING, // Its slots are the grid's, and then the result.
    FORM_PLAYER_INVENTORY,
    FORM_FIGURE,
    FORM_WIDGET_KINDS
} FormWidgetKind;
extern const char *const FORM_WIDGET_NAMES[FORM_WIDGET_KINDS + 1]; // Ends with NULL.

typedef enum { FORM_START, FORM_CENTRE, FORM_END } FormAlign;
typedef enum { GAUGE_BAR, GAUGE_ARROW, GAUGE_FLAME, GAUGE_BUBBLES, GAUGE_TEXTURE } GaugeShape;
typedef enum { FILLS_RIGHT, FILLS_LEFT, FILLS_UP, FILLS_DOWN } GaugeFill;

typedef struct {
    const Definition *const *items;
    size_t count;
} Definitions;

// What players may put in a widget's slots.
typedef struct {
    bool given; // Otherwise, anything.
    Definitions items, tags, kinds;
} SlotFilter;

typedef struct {
    FormWidgetKind kind;
    int end;                           // The index after it and all that is inside it.
    const char *name, *text, *tooltip; // Each may be NULL.
    const char *key;                   // Of the note that holds its value, if it has a name.
    int size[2];                       // 0 leaves it to the interface.
    int gap, length;
    FormAlign align;
    bool dim, closes, textured;
    TextureId texture; // If `textured`: its picture, or its slots' hint.
    Color colour;      // Clear leaves it to the interface.
    GaugeShape shape;
    GaugeFill fills;

    int first_slot, slot_count, columns;
    SlotFilter filter;
    int limit;
    bool output;
} FormWidget;

typedef struct {
    Store store;
    int index;
    const FormWidget *widget;
} FormSlot;

typedef struct Form {
    Definition definition;
    const char *title;         // Or NULL.
    const FormWidget *widgets; // Each before what is inside it. The first is the column that holds the rest.
    const FormSlot *slots;
    int widget_count, slot_count;
    const FormWidget *grid; // Or NULL.
    const RecipeKind *book; // What its grid or its machine makes, or NULL.
    bool is_inventory, is_hud, panel, veil;
    FormAlign anchor[2];
    int offset[2];
} Form;

static inline const Form *content_form(const Content *content, StateId form) {
    return (const Form *)content_definition(content, KIND_FORM, form);
}
const Form *content_inventory_form(const Content *content); // Or NULL.

int form_find_widget(const Form *form, const char *name, Error *err); // Its index, or -1.
int form_find_slot(const Form *form, Store store, int index);         // Likewise.

static inline int form_grid_rows(const FormWidget *grid) { return (grid->slot_count - 1) / grid->columns; }
static inline bool slot_is_worn(const FormSlot *slot) {
    return slot->store == STORE_WORN || slot->store == STORE_HOLDER_WORN;
}
static inline bool slot_is_picky(const FormSlot *slot) {
    return slot->widget->filter.given || slot_is_worn(slot);
}
bool slot_is_input_of(const FormSlot *slot, const RecipeKind *kind);
int slot_capacity(const FormSlot *slot, const Content *content, StateId item); // 0 if that may not go in.
