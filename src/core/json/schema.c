#include "core/json/schema.h"

#include <stdio.h>

#include "core/json/writer.h"

typedef struct {
    JsonWriter out;
    const FieldTables *extensions;
    ARRAY(const Field *) tables; // Those met so far. A table may hold itself, so each is written once.
    bool for_patch;
} Writer;

static void write_reference(Writer *writer, const Field *table) {
    size_t index = 0;
    while (index < writer->tables.count && writer->tables.items[index] != table) index++;
    if (index == writer->tables.count) array_push(&writer->tables, table);
    char target[48];
    snprintf(target, sizeof target, "#/definitions/%zu", index);
    json_begin_object(&writer->out, NULL);
    json_write_string(&writer->out, "$ref", target);
    json_end_object(&writer->out);
}

static void write_tables(Writer *writer, const Field *field) {
    if (!field->fields && !field->extension) return;
    json_begin_array(&writer->out, "anyOf");
    if (field->fields) write_reference(writer, field->fields);
    for (size_t i = 0; field->extension && i < writer->extensions->count; i++)
        if (text_equal(writer->extensions->items[i].name, field->extension))
            write_reference(writer, writer->extensions->items[i].fields);
    json_end_array(&writer->out);
}

static void write_numbers(JsonWriter *out, const Field *field) {
    if (field->count) {
        json_write_string(out, "type", "array");
        json_write_integer(out, "minItems", (int64_t)field->count);
        json_write_integer(out, "maxItems", (int64_t)field->count);
        json_begin_object(out, "items");
    }
    json_write_string(out, "type", field->type == FIELD_INT ? "integer" : "number");
    json_write_number(out, "minimum", field->min);
    json_write_number(out, "maximum", field->max);
    if (field->count) json_end_object(out);
}

static void write_field(Writer *writer, const Field *field) {
    static const char *const TYPES[FIELD_IGNORED + 1] = {
        [FIELD_BOOL] = "boolean", [FIELD_TEXT] = "string", [FIELD_LIST] = "array", [FIELD_OBJECT] = "object"};
    JsonWriter *out = &writer->out;
    json_begin_object(out, field->name);
    if (field->doc) json_write_string(out, "description", field->doc);
    if (TYPES[field->type]) json_write_string(out, "type", TYPES[field->type]);
    if (field->type == FIELD_INT || field->type == FIELD_FLOAT) write_numbers(out, field);
    if (field->choices) {
        json_begin_array(out, "enum");
        for (const char *const *choice = field->choices; *choice; choice++)
            json_write_string(out, NULL, *choice);
        json_end_array(out);
    }
    bool many = field->type == FIELD_LIST || field->is_map;
    if (many) json_begin_object(out, field->is_map ? "additionalProperties" : "items");
    write_tables(writer, field);
    if (many) json_end_object(out);
    json_end_object(out);
}

static void write_table(Writer *writer, const char *key, const Field *table) {
    JsonWriter *out = &writer->out;
    json_begin_object(out, key);
    json_begin_object(out, "properties");
    const Field *end = table;
    for (; end->name; end++) write_field(writer, end);
    write_field(writer, &(Field){"$schema", .type = FIELD_TEXT});
    write_field(writer, &(Field){"comment", .type = FIELD_ANY, .doc = "for people; the game ignores it"});
    json_end_object(out);
    json_begin_array(out, "required");
    for (const Field *field = table; field->name && !writer->for_patch; field++)
        if (field->required) json_write_string(out, NULL, field->name);
    json_end_array(out);
    if (writer->for_patch) {
        json_begin_object(out, "patternProperties");
        json_write_bool(out, "^[+-]", true);
        json_end_object(out);
    }
    json_write_bool(out, "additionalProperties", end->is_map);
    json_end_object(out);
}

char *schema_write(const char *title, const Field *table, const FieldTables *extensions, bool for_patch) {
    Writer writer = {.extensions = extensions, .for_patch = for_patch};
    JsonWriter *out = &writer.out;
    json_begin_object(out, NULL);
    json_write_string(out, "$schema", "http://json-schema.org/draft-07/schema#");
    json_write_string(out, "title", title);
    json_write_bool(out, "allowTrailingCommas", true);
    json_write_bool(out, "allowComments", true);
    json_write_string(out, "type", "object");
    write_tables(&writer, &(Field){.fields = table});
    json_begin_object(out, "definitions");
    for (size_t i = 0; i < writer.tables.count; i++) {
        char key[24];
        snprintf(key, sizeof key, "%zu", i);
        write_table(&writer, key, writer.tables.items[i]);
    }
    json_end_object(out);
    json_end_object(out);
    array_deinit(&writer.tables);
    return text_take(&out->text);
}
