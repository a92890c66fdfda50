#include "core/json/writer.h"

#include <math.h>
#include <stdio.h>

// A tick that saves is mostly this and write_quoted, so they do without calls where they can.
static void put(Text *out, char c) {
    array_reserve(out, out->count + 2);
    out->items[out->count++] = c;
    out->items[out->count] = '\0';
}

static void write_quoted(Text *out, const char *text) {
    array_reserve(out, out->count + strlen(text) + 2);
    char *at = out->items + out->count;
    *at++ = '"';
    while (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\') *at++ = *text++;
    out->count = (size_t)(at - out->items);
    while (*text) {
        uint32_t c = utf8_next(&text);
        if (c == '"' || c == '\\') text_print(out, "\\%c", (int)c);
        else if (c < ' ') text_print(out, "\\u%04x", c);
        else text_add_code_point(out, c);
    }
    put(out, '"');
}

static Text *begin_value(JsonWriter *writer, const char *key) {
    Text *out = &writer->text;
    if (out->count && out->items[out->count - 1] != '{' && out->items[out->count - 1] != '[') put(out, ',');
    if (key) {
        write_quoted(out, key);
        put(out, ':');
    }
    return out;
}

void json_begin_object(JsonWriter *writer, const char *key) { put(begin_value(writer, key), '{'); }
void json_end_object(JsonWriter *writer) { put(&writer->text, '}'); }
void json_begin_array(JsonWriter *writer, const char *key) { put(begin_value(writer, key), '['); }
void json_end_array(JsonWriter *writer) { put(&writer->text, ']'); }

void json_write_string(JsonWriter *writer, const char *key, const char *text) {
    if (text) write_quoted(begin_value(writer, key), text);
    else text_print(begin_value(writer, key), "null");
}

void json_write_bool(JsonWriter *writer, const char *key, bool value) {
    json_write_text(writer, key, value ? "true" : "false");
}

void json_write_integer(JsonWriter *writer, const char *key, int64_t value) {
    char digits[20], *end = digits + sizeof digits, *first = end; // By hand, since saving is mostly this.
    uint64_t left = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do {
        *--first = (char)('0' + left % 10);
        left /= 10;
    } while (left);
    if (value < 0) *--first = '-';
    text_add(begin_value(writer, key), first, (size_t)(end - first));
}

// As printf would, and many times faster. Most numbers that a mod wrote have up to four places.
static bool write_short_decimal(JsonWriter *writer, const char *key, double value) {
    enum { SCALE = 10000 };
    double scaled = round(fabs(value) * SCALE);
    if (!(scaled < 1e14) || scaled / SCALE != fabs(value)) return false;
    int64_t whole = (int64_t)value, rest = (int64_t)scaled % SCALE;
    if (!whole && value < 0) json_write_text(writer, key, "-0");
    else json_write_integer(writer, key, whole);
    char places[5] = ".";
    size_t count = 1;
    for (; rest; rest = rest * 10 % SCALE) places[count++] = (char)('0' + rest * 10 / SCALE);
    text_add(&writer->text, places, count);
    return true;
}

void json_write_number(JsonWriter *writer, const char *key, double value) {
    if (fabs(value) < 1e15 && value == trunc(value)) {
        json_write_integer(writer, key, (int64_t)value);
        return;
    }
    if (write_short_decimal(writer, key, value)) return;
    char digits[32] = "null";
    for (int precision = 15; precision <= 17 && isfinite(value); precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, value);
        if (strtod(digits, NULL) == value) break;
    }
    json_write_text(writer, key, digits);
}

void json_write_value(JsonWriter *writer, const char *key, Json value) {
    switch (json_type(value)) {
    case JSON_BOOL: json_write_bool(writer, key, json_bool(value)); break;
    case JSON_NUMBER: json_write_number(writer, key, json_number(value)); break;
    case JSON_STRING: json_write_string(writer, key, json_string(value)); break;
    case JSON_ARRAY:
        json_begin_array(writer, key);
        JSON_EACH(item, value) json_write_value(writer, NULL, item);
        json_end_array(writer);
        break;
    case JSON_OBJECT:
        json_begin_object(writer, key);
        JSON_EACH(member, value) json_write_value(writer, json_key(member), member);
        json_end_object(writer);
        break;
    default: json_write_string(writer, key, NULL);
    }
}

void json_write_text(JsonWriter *writer, const char *key, const char *json) {
    text_add(begin_value(writer, key), json, strlen(json));
}
