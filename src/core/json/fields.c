#include "core/json/fields.h"

#include <math.h>

static bool read_number(Json value, const Field *field, void *out, size_t index, Problems *problems) {
    double number = json_number(value);
    bool whole = field->type == FIELD_INT;
    if (json_type(value) != JSON_NUMBER || number < field->min || number > field->max ||
        (whole && number != floor(number)))
        return json_report(value, problems, PROBLEM_ERROR, "\"%s\" takes %s from %.10g to %.10g", field->name,
                           whole ? "a whole number" : "a number", field->min, field->max);
    if (whole) ((int *)out)[index] = (int)number;
    else ((float *)out)[index] = (float)number;
    return true;
}

static bool read_numbers(Json value, const Field *field, void *out, Problems *problems) {
    if (!field->count) return read_number(value, field, out, 0, problems);
    if (json_type(value) != JSON_ARRAY || json_count(value) != field->count)
        return json_report(value, problems, PROBLEM_ERROR, "\"%s\" must be a list of %zu numbers",
                           field->name, field->count);
    size_t index = 0;
    JSON_EACH(item, value) {
        if (!read_number(item, field, out, index++, problems)) return false;
    }
    return true;
}

static bool read_choice(Json value, const Field *field, int *out, Problems *problems) {
    for (int i = 0; field->choices[i]; i++) {
        if (!text_equal_any_case(field->choices[i], json_string(value))) continue;
        *out = i;
        return true;
    }
    Text all = {0};
    NearMatch near = {.word = json_string(value)};
    for (int i = 0; field->choices[i]; i++) near_match_offer(&near, field->choices[i]);
    for (int i = 0; field->choices[i]; i++) text_print(&all, "%s\"%s\"", i ? ", " : "", field->choices[i]);
    json_report(value, problems, PROBLEM_ERROR, "\"%s\" must be one of %s%s", field->name, text_string(&all),
                near_match_hint(&near));
    array_deinit(&all);
    return false;
}

bool field_read(Json value, const Field *field, void *target, Problems *problems) {
    static const JsonType EXPECTED[FIELD_IGNORED + 1] = {[FIELD_BOOL] = JSON_BOOL,
                                                         [FIELD_TEXT] = JSON_STRING,
                                                         [FIELD_LIST] = JSON_ARRAY,
                                                         [FIELD_OBJECT] = JSON_OBJECT};
    void *out = (char *)target + field->offset;
    if (EXPECTED[field->type] && !json_expect(value, EXPECTED[field->type], problems)) return false;
    switch (field->type) {
    case FIELD_INT:
    case FIELD_FLOAT: return read_numbers(value, field, out, problems);
    case FIELD_CHOICE: return read_choice(value, field, out, problems);
    case FIELD_BOOL: *(bool *)out = json_bool(value); return true;
    case FIELD_IGNORED: return true;
    default: *(Json *)out = value; return true;
    }
}

static void report_unknown(Json member, const Field *table, Problems *problems) {
    NearMatch near = {.word = json_key(member)};
    if (text_equal(near.word, "$schema") || text_equal(near.word, "comment")) return;
    for (const Field *field = table; field->name; field++) near_match_offer(&near, field->name);
    json_report_key(member, problems, PROBLEM_WARNING, "unknown field \"%s\"%s", near.word,
                    near_match_hint(&near));
}

bool fields_read(Json object, const Field *table, void *target, Problems *problems) {
    if (json_exists(object) && !json_expect(object, JSON_OBJECT, problems)) return false;
    bool ok = true;
    JSON_EACH(member, object) {
        const Field *field = table;
        while (field->name && !text_equal(field->name, json_key(member))) field++;
        if (field->name) ok &= field_read(member, field, target, problems);
        else report_unknown(member, table, problems);
    }
    for (const Field *field = table; field->name; field++)
        if (field->required && !json_exists(json_get(object, field->name)))
            ok = json_report(object, problems, PROBLEM_ERROR, "\"%s\" is missing", field->name);
    return ok;
}
