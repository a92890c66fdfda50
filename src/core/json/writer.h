// writer.h: writes JSON on one line. Unlike cJSON's printer it keeps every digit of a 64-bit integer.
// Each call takes the value's key, or NULL in a list and at the top. Zero is an empty writer.
#pragma once
#include "core/json/json.h"

typedef struct {
    Text text; // Take the result with text_take.
} JsonWriter;

void json_begin_object(JsonWriter *writer, const char *key);
void json_end_object(JsonWriter *writer);
void json_begin_array(JsonWriter *writer, const char *key);
void json_end_array(JsonWriter *writer);
void json_write_string(JsonWriter *writer, const char *key, const char *text); // NULL writes null.
void json_write_bool(JsonWriter *writer, const char *key, bool value);
void json_write_integer(JsonWriter *writer, const char *key, int64_t value);
void json_write_number(JsonWriter *writer, const char *key, double value); // Reads back exactly.
void json_write_value(JsonWriter *writer, const char *key, Json value);
void json_write_text(JsonWriter *writer, const char *key, const char *json); // Which must be valid.
