// Where a form's widgets go: sizes come up from the leaves, and places go down from the root.
#include "ui/forms/parts.h"

enum {
    HOTBAR_GAP = 4,
    ARROW_ROOM = 32,
    RESULT_EDGE = UI_SLOT + 6,
    WIDEST_LABEL = CARRIED_ROW * UI_SLOT,
    LEAST_BUTTON = 56,
    SWITCH_ROOM = 44,
};

static const FormWidget *widget_at(const Sheet *sheet, int index) {
    return &sheet->shown.counter.form->widgets[index];
}

// Steps `child` through them.
#define EACH_CHILD(sheet, parent)                                                                            \
    for (int child = (parent) + 1; child < widget_at(sheet, parent)->end;                                    \
         child = widget_at(sheet, child)->end)

char *sheet_text(const Sheet *sheet, int widget) {
    const FormWidget *part = widget_at(sheet, widget);
    const char *set = part->kind == FORM_FIELD ? NULL : sheet->shown.values[widget].text;
    const char *usual = part->text ? part->text : "";
    return lang_phrase(sheet->lang, set ? set : usual);
}

static bool is_lone_output(const FormWidget *widget) { return widget->output && widget->slot_count == 1; }
static Rect sized(int width, int height) { return (Rect){0, 0, width, height}; }

static int widest_row(const Font *font, const char *text, int most) {
    int widest = 0;
    for (size_t size = 0; *text; text += size) {
        size = font_row(font, text, most);
        widest = MAX(widest, font_width(font, text, size - (text[size - 1] == '\n')));
    }
    return MIN(widest, most);
}

static Rect measure_words(const Sheet *sheet, int index) {
    const FormWidget *widget = widget_at(sheet, index);
    const Font *font = sheet->painter->font;
    char *text = sheet_text(sheet, index);
    int most = widget->size[0] ? widget->size[0] : WIDEST_LABEL, width = widest_row(font, text, most);
    int height = font_rows(font, text, most) * LINE_HEIGHT;
    free(text);
    if (widget->kind == FORM_LABEL) return sized(width, height);
    return sized(widget->kind == FORM_TOGGLE ? width + SWITCH_ROOM : MAX(width + 2 * UI_PAD, LEAST_BUTTON),
                 UI_ROW);
}

static Rect measure_picture(const Sheet *sheet, const FormWidget *widget) {
    if (widget->textured) {
        const Image *image = &sheet->shown.counter.content->textures.items[widget->texture];
        return sized(image->width, image->height);
    }
    if (widget->kind == FORM_PICTURE) return sized(ICON_SIZE, ICON_SIZE);
    return widget->shape == GAUGE_BAR ? sized(4 * UI_SLOT, 7) : sign_size(sign_of_gauge(widget->shape));
}

static Rect measure_box(const Sheet *sheet, int index) {
    const FormWidget *box = widget_at(sheet, index);
    int along = 0, across = 0;
    bool is_row = box->kind == FORM_ROW;
    EACH_CHILD(sheet, index) {
        Rect size = sheet->rects[child];
        along += (child > index + 1) * box->gap + (is_row ? size.width : size.height);
        across = MAX(across, is_row ? size.height : size.width);
    }
    return is_row ? sized(along, across) : sized(across, along);
}

static Rect measure(const Sheet *sheet, int index) {
    const FormWidget *widget = widget_at(sheet, index);
    int columns = MAX(widget->columns, 1), rows = (widget->slot_count + columns - 1) / columns;
    switch (widget->kind) {
    case FORM_COLUMN:
    case FORM_ROW: return measure_box(sheet, index);
    case FORM_LABEL:
    case FORM_TOGGLE:
    case FORM_BUTTON: return measure_words(sheet, index);
    case FORM_PICTURE:
    case FORM_PROGRESS: return measure_picture(sheet, widget);
    case FORM_FIELD: return sized(WIDEST_LABEL, UI_ROW);
    case FORM_SLOTS:
        return is_lone_output(widget) ? sized(RESULT_EDGE, RESULT_EDGE)
                                      : sized(columns * UI_SLOT, rows * UI_SLOT);
    case FORM_PLAYER_INVENTORY:
        return sized(columns * UI_SLOT, rows * UI_SLOT + HOTBAR_GAP + (index > 1 ? RULE_ROOM : 0));
    case FORM_CRAFTING:
        return sized(columns * UI_SLOT + ARROW_ROOM + RESULT_EDGE,
                     MAX(form_grid_rows(widget) * UI_SLOT, RESULT_EDGE));
    case FORM_FIGURE: return sized(52, WORN_PLACES * UI_SLOT);
    default: return sized(0, 0);
    }
}

void sheet_measure(Sheet *sheet) {
    for (int index = sheet->shown.counter.form->widget_count; index-- > 0;) {
        const int *given = widget_at(sheet, index)->size;
        Rect natural = measure(sheet, index);
        sheet->rects[index] =
            sized(given[0] ? given[0] : natural.width, given[1] ? given[1] : natural.height);
    }
}

// A space with no size takes a share of what its box has to spare.
static bool is_spring(const FormWidget *widget) {
    return widget->kind == FORM_SPACE && !widget->size[0] && !widget->size[1];
}

static int count_springs(const Sheet *sheet, int index) {
    int springs = 0;
    EACH_CHILD(sheet, index) {
        const FormWidget *widget = widget_at(sheet, child);
        springs += is_spring(widget);
    }
    return springs;
}

// A box with a spring in it is as long as its parent has room for. A root with none shares what it has to
// spare out above its children, so that the last lies at the bottom.
static void place_children(Sheet *sheet, int index) {
    const FormWidget *box = widget_at(sheet, index);
    bool is_row = box->kind == FORM_ROW;
    Rect room = sheet->rects[index], natural = measure_box(sheet, index);
    int springs = count_springs(sheet, index);
    int spare = MAX(is_row ? room.width - natural.width : room.height - natural.height, 0);
    int waiting = 0;
    EACH_CHILD(sheet, index) waiting += !index && !springs;
    EACH_CHILD(sheet, index) {
        if (waiting) spare -= rect_cut_top(&room, spare / waiting--, 0).height;
        const FormWidget *widget = widget_at(sheet, child);
        Rect *rect = &sheet->rects[child];
        int along = is_row ? rect->width : rect->height;
        if (is_spring(widget)) {
            along = spare / springs--;
            spare -= along;
        }
        Rect strip = is_row ? rect_cut_left(&room, along, box->gap) : rect_cut_top(&room, along, box->gap);
        if (widget->kind == (is_row ? FORM_COLUMN : FORM_ROW) && count_springs(sheet, child)) *rect = strip;
        rect->x = strip.x + (is_row ? 0 : (strip.width - rect->width) * (int)box->align / 2);
        rect->y = strip.y + (is_row ? (strip.height - rect->height) * (int)box->align / 2 : 0);
    }
}

void sheet_place(Sheet *sheet, Rect room) {
    sheet->rects[0] = room;
    for (int index = 0; index < sheet->shown.counter.form->widget_count; index++)
        if (widget_at(sheet, index)->kind <= FORM_ROW) place_children(sheet, index);
}

Rect sheet_slot_rect(const Sheet *sheet, int slot) {
    const Form *form = sheet->shown.counter.form;
    const FormWidget *widget = form->slots[slot].widget;
    Rect area = sheet->rects[widget - form->widgets];
    if (form->slots[slot].store == STORE_RESULT || is_lone_output(widget))
        return rect_centred(rect_cut_right(&area, RESULT_EDGE, 0), RESULT_EDGE, RESULT_EDGE);
    int nth = slot - widget->first_slot, top = nth / widget->columns * UI_SLOT;
    if (widget->kind == FORM_PLAYER_INVENTORY)
        top = area.height -
              (top ? CARRIED_SLOTS / CARRIED_ROW * UI_SLOT + HOTBAR_GAP + UI_SLOT - top : UI_SLOT);
    if (widget->kind == FORM_CRAFTING) top += (area.height - form_grid_rows(widget) * UI_SLOT) / 2;
    return (Rect){area.x + nth % widget->columns * UI_SLOT, area.y + top, UI_SLOT, UI_SLOT};
}

Rect sheet_arrow_rect(const Sheet *sheet) {
    const Form *form = sheet->shown.counter.form;
    Rect area = sheet->rects[form->grid - form->widgets];
    return (Rect){area.x + form->grid->columns * UI_SLOT, area.y, ARROW_ROOM, area.height};
}
