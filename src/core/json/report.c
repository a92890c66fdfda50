// Puts the file, the line and the column in front of what is wrong.
#include <stdio.h>

#include "core/json/document.h"

bool json_fail_there(const JsonDocument *document, TextSpot spot, Error *err, const char *what) {
    if (document->generated || !document->text) return error_set(err, "%s: %s", document->file, what);
    return error_set(err, "%s:%d:%d: %s", document->file, spot.line, spot.column, what);
}

bool json_fail_at(const JsonDocument *document, const char *place, Error *err, const char *what) {
    return json_fail_there(document, text_spot_on(json_start(document), place), err, what);
}

// Where a string's byte stands in the text, allowing for short escapes.
static const char *inside_string(const char *quote, size_t byte) {
    const char *at = quote + 1;
    for (; byte && *at && *at != '"'; byte--) at += *at == '\\' ? 2 : 1;
    return at;
}

// `byte` is NULL for the whole value.
static void report_text(Json value, bool of_key, const size_t *byte, Problems *problems, Severity severity,
                        Error *problem) {
    if (json_origin(value).written.document) value = json_origin(value).written;
    if (value.document) {
        bool written = value.node && value.document->text && !value.document->generated;
        TextSpot spot = written ? json_locate(value, of_key) : json_start(value.document);
        if (written && byte && *spot.at == '"') spot = text_spot_on(spot, inside_string(spot.at, *byte));
        json_fail_there(value.document, spot, problem, problem->message);
    }
    problems_add(problems, severity, "%s", problem->message);
}

__attribute__((format(printf, 5, 0))) static void
report(Json value, bool of_key, Problems *problems, Severity severity, const char *format, va_list args) {
    Error problem;
    vsnprintf(problem.message, sizeof problem.message, format, args);
    report_text(value, of_key, NULL, problems, severity, &problem);
}

void json_report_inside(Json string, size_t byte, Problems *problems, Severity severity, Error problem) {
    report_text(string, false, &byte, problems, severity, &problem);
}

bool json_report(Json value, Problems *problems, Severity severity, const char *format, ...) {
    va_list args;
    va_start(args, format);
    report(value, false, problems, severity, format, args);
    va_end(args);
    return false;
}

bool json_report_key(Json member, Problems *problems, Severity severity, const char *format, ...) {
    va_list args;
    va_start(args, format);
    report(member, true, problems, severity, format, args);
    va_end(args);
    return false;
}

bool json_expect(Json value, JsonType type, Problems *problems) {
    static const char *const NAMES[] = {
        "nothing",         "null", "true or false", "a number", "text in double quotes", "a list in [ ]",
        "an object in { }"};
    if (json_type(value) == type) return true;
    if (type == JSON_ARRAY && json_type(value) == JSON_OBJECT && !value.node->child) return true;
    const char *found = NAMES[json_type(value)];
    if (!*json_key(value))
        return json_report(value, problems, PROBLEM_ERROR, "expected %s, not %s", NAMES[type], found);
    return json_report(value, problems, PROBLEM_ERROR, "\"%s\" must be %s, not %s", json_key(value),
                       NAMES[type], found);
}
