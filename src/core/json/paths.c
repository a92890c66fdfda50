// Reads and changes a value by a path such as "items.0.count".
#include <stdio.h>

#include "core/json/tidy.h"

enum { STEP_MAX_BYTES = 256 };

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
    while (path && json_exists(root)) {
        Step step = first_step(root, path);
        root = take_step(root, &step);
        path = step.rest;
    }
    return root;
}

typedef struct {
    JsonWriter out;
    const char *value;
    Error *err;
} Rewrite;

static bool rewrite(Rewrite *self, const char *key, Json old, const char *path, int depth) {
    if (!path) {
        if (self->value) json_write_text(&self->out, key, self->value);
        return true;
    }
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
