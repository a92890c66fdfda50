#include "worldgen/wilds/material.h"

bool materials_read(const MaterialReader *reader, Json json, const Field *table, void *target) {
    size_t errors = reader->problems->errors;
    fields_read(json, table, target, reader->problems);
    for (const Field *field = table; field->name; field++) {
        if (field->type != FIELD_ANY) continue;
        Material *material = (Material *)((char *)target + field->offset);
        *material = (Material){.choice = choice_read(reader->content, reader->mod, material->json,
                                                     reader->arena, reader->problems)};
    }
    return reader->problems->errors == errors;
}

static void write_floats(const Field *field, const float *values, JsonWriter *out) {
    if (!field->count) {
        json_write_number(out, field->name, *values);
        return;
    }
    json_begin_array(out, field->name);
    for (size_t i = 0; i < field->count; i++) json_write_number(out, NULL, values[i]);
    json_end_array(out);
}

static void write_blocks(const Content *content, const char *key, BlockChoice choice, JsonWriter *out) {
    if (!choice.count) return;
    json_begin_array(out, key);
    for (size_t i = 0; i < choice.count; i++)
        json_write_string(out, NULL, content_block_id(content, choice.states[i]));
    json_end_array(out);
}

void materials_write(const Content *content, const Field *table, const void *source, JsonWriter *out) {
    for (const Field *field = table; field->name; field++) {
        const void *value = (const char *)source + field->offset;
        switch (field->type) {
        case FIELD_INT: json_write_integer(out, field->name, *(const int *)value); break;
        case FIELD_FLOAT: write_floats(field, value, out); break;
        case FIELD_CHOICE: json_write_string(out, field->name, field->choices[*(const int *)value]); break;
        case FIELD_ANY: write_blocks(content, field->name, ((const Material *)value)->choice, out); break;
        default: break;
        }
    }
}
