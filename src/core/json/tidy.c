#include "core/json/tidy.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

enum { WIDTH = 110 };

static bool is_container(Json value) {
    return json_type(value) == JSON_ARRAY || json_type(value) == JSON_OBJECT;
}

static double briefest(double number) {
    if (fabs(number) > FLT_MAX || (double)(float)number != number || number == trunc(number)) return number;
    for (int precision = 1; precision < FLT_DECIMAL_DIG; precision++) {
        char digits[32];
        snprintf(digits, sizeof digits, "%.*g", precision, number);
        if (strtof(digits, NULL) == (float)number) return strtod(digits, NULL);
    }
    return number;
}

static void add_scalar(Text *out, Json value, bool its_key) {
    JsonWriter own = {0};
    if (its_key) json_write_string(&own, NULL, json_key(value));
    else if (json_type(value) == JSON_NUMBER) json_write_number(&own, NULL, briefest(json_number(value)));
    else json_write_value(&own, NULL, value);
    text_print(out, "%s%s", own.text.items, its_key ? ": " : "");
    array_deinit(&own.text);
}

static bool is_rows(Json value) {
    return json_type(value) == JSON_ARRAY && json_type(json_first(value)) == JSON_STRING;
}

// False as soon as it is past `end`, or meets rows.
static bool add_line(Text *out, Json value, size_t end) {
    if (!is_container(value)) {
        add_scalar(out, value, false);
        return out->count <= end;
    }
    bool object = json_type(value) == JSON_OBJECT;
    text_add(out, object ? "{" : "[", 1);
    JSON_EACH(member, value) {
        if (object) add_scalar(out, member, true);
        if ((!object && is_rows(member)) || !add_line(out, member, end)) return false;
        if (json_exists(json_next(member))) text_add(out, ", ", 2);
    }
    text_add(out, object ? "}" : "]", 1);
    return out->count <= end;
}

static void add_value(Text *out, Json value, int indent, size_t line_start, bool must_break) {
    size_t start = out->count;
    if (!json_count(value)) { // It has nothing to break between.
        add_line(out, value, SIZE_MAX);
        return;
    }
    if (!must_break && add_line(out, value, line_start + WIDTH)) return;
    text_truncate(out, start);
    bool object = json_type(value) == JSON_OBJECT;
    text_add(out, object ? "{\n" : "[\n", 2);
    JSON_EACH(member, value) {
        size_t line = out->count;
        text_print(out, "%*s", indent + 2, "");
        if (object) add_scalar(out, member, true);
        add_value(out, member, indent + 2, line, !object && is_rows(member));
        text_print(out, "%s\n", json_exists(json_next(member)) ? "," : "");
    }
    text_print(out, "%*s%c", indent, "", object ? '}' : ']');
}

char *json_tidy(Json value) {
    Text out = {0};
    text_add(&out, "", 0);
    add_value(&out, value, 0, 0, json_type(value) == JSON_OBJECT);
    if (json_type(value) == JSON_OBJECT) text_add(&out, "\n", 1);
    return text_take(&out);
}
