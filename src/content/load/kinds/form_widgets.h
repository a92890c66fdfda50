// form_widgets.h: reads the tree of widgets in a form's file.
#pragma once
#include "content/form.h"
#include "content/load/loader.h"

enum { FORM_LAST_INDEX = 1023 }; // Of the largest inventory.

typedef struct {
    Json name, text, tooltip, widgets, texture, hint, items, tags, input_of, kind;
    int type, gap, align, size[2], width, length, shape, fills, colour[3];
    int of, inventory, first, count, columns, rows, limit;
    bool dim, closes, output;
} WidgetFields;

extern const Field FORM_WIDGET_FIELDS[];

typedef struct {
    Loader *loader;
    Form *form;
    FormWidget *widgets; // With room for the limit, as the slots have.
    FormSlot *slots;
} FormReading;

#define REFUSE(reading, json, ...) json_report(json, (reading)->loader->problems, PROBLEM_ERROR, __VA_ARGS__)

const char *form_keep_text(const FormReading *reading, Json text); // NULL if it is absent.
void form_read_widgets(const FormReading *reading, Json list, int depth);
