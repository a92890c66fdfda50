#include "core/json/tidy.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

enum { WIDTH = 110, STEP_MAX_BYTES = 256 };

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

static bool is_rows(Json list) { return json_type(json_first(list)) == JSON_STRING; }

// False as soon as it is past `end`, or meets rows.
static bool add_line(Text *out, Json value, size_t end) {
    if (!is_container(value)) return add_scalar(out, value, false), out->count <= end;
    bool object = json_type(value) == JSON_OBJECT;
    text_add(out, object ? "{" : "[", 1);
    JSON_EACH(member, value) {
        if (object) add_scalar(out, member, true);
        if ((!object && json_type(member) == JSON_ARRAY && is_rows(member)) || !add_line(out, member, end))
            return false;
        if (json_exists(json_next(member))) text_add(out, ", ", 2);
    }
    text_add(out, object ? "}" : "]", 1);
    return out->count <= end;
}

static void add_value(Text *out, Json value, int indent, size_t line_start, bool must_break) {
    size_t start = out->count;
    if (!json_count(value) || !is_container(value)) must_break = false, line_start = SIZE_MAX - WIDTH;
    if (!must_break && add_line(out, value, line_start + WIDTH)) return;
    text_truncate(out, start);
    bool object = json_type(value) == JSON_OBJECT;
    text_add(out, object ? "{\n" : "[\n", 2);
    JSON_EACH(member, value) {
        size_t line = out->count;
        text_print(out, "%*s", indent + 2, "");
        if (object) add_scalar(out, member, true);
        add_value(out, member, indent + 2, line,
                  !object && json_type(member) == JSON_ARRAY && is_rows(member));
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

typedef struct {
    char name[STEP_MAX_BYTES];
    const char *rest; // NULL after the last.
} Step;

// An id has dots of its own, so a key that is there already is taken whole.
static Step first_step(Json in, const char *path) {
    size_t size = strcspn(path, ".");
    JSON_EACH(member, json_type(in) == JSON_OBJECT ? in : (Json){0}) {
        size_t own = strlen(json_key(member));
        if (own > size && text_starts_with(path, json_key(member)) && (!path[own] || path[own] == '.'))
            size = own;
    }
    Step step = {.rest = path[size] ? path + size + 1 : NULL};
    snprintf(step.name, sizeof step.name, "%.*s", (int)size, path);
    return step;
}

static Json take_step(Json in, const Step *step) {
    int64_t index = -1;
    if (json_type(in) != JSON_ARRAY) return json_get(in, step->name);
    if (!text_to_integer(step->name, &index) || index < 0) return (Json){0};
    Json member = json_first(in);
    for (; index > 0 && json_exists(member); index--) member = json_next(member);
    return member;
}

Json json_at(Json root, const char *path) {
    for (Step step = {.rest = path}; step.rest && json_exists(root); root = take_step(root, &step))
        step = first_step(root, step.rest);
    return root;
}

typedef struct {
    JsonWriter out;
    const char *value;
    Error *err;
} Rewrite;

static bool rewrite(Rewrite *self, const char *key, Json old, const char *path, int depth) {
    if (!path) return self->value ? json_write_text(&self->out, key, self->value) : (void)0, true;
    Step step = first_step(old, path);
    bool adds = text_equal(step.name, "+"), list = adds || json_type(old) == JSON_ARRAY;
    Json target = take_step(old, &step);
    if (!*step.name || depth > JSON_MAX_DEPTH / 2)
        return error_set(self->err, "expected the name of a field");
    if (adds && json_type(old) == JSON_OBJECT) return error_set(self->err, "+ adds only to a list");
    if (list && !adds && !json_exists(target))
        return error_set(self->err, "expected + or a number below %zu, not \"%.40s\"", json_count(old),
                         step.name);
    (list ? json_begin_array : json_begin_object)(&self->out, key);
    JSON_EACH(member, old) {
        const char *own = list ? NULL : json_key(member);
        if (member.node != target.node) json_write_value(&self->out, own, member);
        else if (!rewrite(self, own, member, step.rest, depth + 1)) return false;
    }
    if (!json_exists(target) && self->value &&
        !rewrite(self, list ? NULL : step.name, target, step.rest, depth + 1))
        return false;
    (list ? json_end_array : json_end_object)(&self->out);
    return true;
}

char *json_with(Json root, const char *path, const char *value, Error *err) {
    Rewrite self = {.value = value, .err = err};
    if (rewrite(&self, NULL, root, path, 0)) return text_take(&self.out.text);
    array_deinit(&self.out.text);
    return NULL;
}
