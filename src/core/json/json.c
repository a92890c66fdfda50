#include "core/json/json.h"

#include <cjson/cJSON.h>
#include <stdarg.h>
#include <stdio.h>

struct JsonDocument {
    char *file;
    char *text; // With comments and trailing commas blanked, and everything else where it was.
    cJSON *root;
};

static const char *const SPACE = " \t\n";

static const char *skip_string(const char *at) {
    for (at++; *at && *at != '"' && *at != '\n'; at++)
        if (*at == '\\' && at[1]) at++;
    return at + (*at == '"');
}

static bool fail_at(const JsonDocument *document, const char *place, Error *err, const char *what) {
    int line = 1, column = 1;
    for (const char *at = document->text; at < place; at++) {
        column += (*at & 0xC0) != 0x80;
        if (*at == '\n') line++, column = 1;
    }
    return error_set(err, "%s:%d:%d: %s", document->file, line, column, what);
}

static char *comment_end(char *at) {
    if (at[1] == '/') return at + strcspn(at, "\n");
    char *close = strstr(at + 2, "*/");
    return close ? close + 2 : NULL;
}

// Blanks what cJSON refuses and people write, and catches the faults that it would misplace or accept.
static bool clean(JsonDocument *document, Error *err) {
    char *comma = NULL, previous = '\0';
    int depth = 0;
    for (char *at = document->text; *(at += strspn(at, SPACE));) {
        if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
            char *end = comment_end(at);
            if (!end) return fail_at(document, at, err, "this comment is never closed");
            for (; at < end; at++)
                if (*at != '\n') *at = ' ';
            continue;
        }
        bool closes = *at == '}' || *at == ']';
        if (closes && comma) *comma = ' ';
        depth += (*at == '{' || *at == '[') - closes;
        if (depth > JSON_MAX_DEPTH) return fail_at(document, at, err, "nested more than 64 levels deep");
        comma = *at == ',' && !strchr("{[,:", previous) ? at : NULL;
        previous = *at;
        size_t size = *at == '"' ? (size_t)(skip_string(at) - at) : 1;
        if (*at == '"' && (size == 1 || at[size - 1] != '"'))
            return fail_at(document, at, err, "this string has no closing quote");
        at += size;
    }
    return true;
}

static bool explain_syntax(const JsonDocument *document, const char *near, Error *err) {
    // cJSON stops one character into a key that lacks its quote, and at the start of any other bad token.
    const char *at = document->text, *token = at;
    char previous = '\0', before_token = '\0';
    while (*(at += strspn(at, SPACE)) && at <= near) {
        if (at == near && token + 1 == near && strchr("{,", before_token) && !strchr("\"{[", *token)) break;
        before_token = previous;
        previous = *(token = at);
        at = *at == '"' ? skip_string(at) : at + MAX(strcspn(at, " \t\n\"{}[],:"), 1);
    }
    if (!*token) return fail_at(document, token, err, "the file is empty; write {} for all the defaults");
    if (!*near) return fail_at(document, near, err, "the file ends too early; is a } or ] missing?");
    const char *why = "expected a comma, a colon or a closing bracket before this";
    if (*token == '"' && near > token) why = "this string has a bad escape; write a backslash as \\\\";
    else if (strchr("{[,:", before_token)) why = "expected a value, or a key in double quotes";
    char what[200];
    int shown = (int)MIN(MAX(strcspn(token, " \t\n{}[],:"), 1), 30);
    snprintf(what, sizeof what, "unexpected %.*s: %s", shown, token, why);
    return fail_at(document, token, err, what);
}

// Counts the values that come before `wanted` in the text. True once it is found.
static bool count_before(const cJSON *node, const cJSON *wanted, size_t *count) {
    if (node == wanted) return true;
    ++*count;
    for (const cJSON *child = node->child; child; child = child->next)
        if (count_before(child, wanted, count)) return true;
    return false;
}

static const char *locate(Json value, bool of_key) {
    size_t remaining = 0;
    count_before(value.document->root, value.node, &remaining);
    const char *at = value.document->text, *key = NULL;
    while (*(at += strspn(at, " \t\n,:]}"))) {
        const char *end = *at == '"' ? skip_string(at) : at + MAX(strcspn(at, " \t\n,{}[]"), 1);
        if (*at == '"' && end[strspn(end, SPACE)] == ':') key = at;
        else if (remaining-- == 0) break;
        at = end;
    }
    return of_key && key && value.node->string ? key : at;
}

static const cJSON *find_repeated_key(const cJSON *node) {
    Map seen = {0};
    const cJSON *repeated = NULL;
    for (const cJSON *child = node->child; child && !repeated; child = child->next) {
        bool again = child->string && map_insert(&seen, TEXT_KEY(child->string))->number++;
        repeated = again ? child : find_repeated_key(child);
    }
    map_deinit(&seen);
    return repeated;
}

static bool parse(JsonDocument *document, Error *err) {
    if (!clean(document, err)) return false;
    const char *end = document->text;
    document->root = cJSON_ParseWithLengthOpts(document->text, strlen(document->text) + 1, &end, true);
    if (!document->root) return explain_syntax(document, end, err);
    const cJSON *repeated = find_repeated_key(document->root);
    if (!repeated) return true;
    error_set(err, "\"%s\" is given twice; keep one", repeated->string);
    return fail_at(document, locate((Json){document, repeated}, true), err, err->message);
}

JsonDocument *json_parse(const char *file, const void *bytes, size_t size, Error *err) {
    if (size > JSON_MAX_BYTES) {
        error_set(err, "%s: larger than the limit of %d MB for JSON", file, JSON_MAX_BYTES >> 20);
        return NULL;
    }
    JsonDocument *document = mem_alloc(1, sizeof *document);
    document->file = mem_copy_text(file);
    document->text = text_decode(bytes, size);
    if (parse(document, err)) return document;
    json_destroy(document);
    return NULL;
}

void json_destroy(JsonDocument *document) {
    if (!document) return;
    cJSON_Delete(document->root);
    free(document->text);
    free(document->file);
    free(document);
}

Json json_root(const JsonDocument *document) { return (Json){document, document ? document->root : NULL}; }

JsonType json_type(Json value) {
    if (!value.node) return JSON_ABSENT;
    if (cJSON_IsBool(value.node)) return JSON_BOOL;
    if (cJSON_IsNumber(value.node)) return JSON_NUMBER;
    if (cJSON_IsString(value.node)) return JSON_STRING;
    if (cJSON_IsArray(value.node)) return JSON_ARRAY;
    return cJSON_IsObject(value.node) ? JSON_OBJECT : JSON_NULL;
}

bool json_bool(Json value) { return cJSON_IsTrue(value.node); }
double json_number(Json value) { return json_type(value) == JSON_NUMBER ? value.node->valuedouble : 0; }
const char *json_string(Json value) { return json_type(value) == JSON_STRING ? value.node->valuestring : ""; }
const char *json_key(Json member) { return member.node && member.node->string ? member.node->string : ""; }
Json json_first(Json container) {
    return (Json){container.document, container.node ? container.node->child : NULL};
}
Json json_next(Json member) { return (Json){member.document, member.node ? member.node->next : NULL}; }
size_t json_count(Json container) { return (size_t)cJSON_GetArraySize(container.node); }

Json json_get(Json object, const char *key) {
    bool is_object = json_type(object) == JSON_OBJECT;
    return (Json){object.document, is_object ? cJSON_GetObjectItemCaseSensitive(object.node, key) : NULL};
}

__attribute__((format(printf, 5, 0))) static void
report(Json value, bool of_key, Problems *problems, Severity severity, const char *format, va_list args) {
    Error problem;
    vsnprintf(problem.message, sizeof problem.message, format, args);
    if (value.document) {
        const char *place = value.node ? locate(value, of_key) : value.document->text;
        fail_at(value.document, place, &problem, problem.message);
    }
    problems_add(problems, severity, "%s", problem.message);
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
    const char *found = NAMES[json_type(value)];
    if (!*json_key(value))
        return json_report(value, problems, PROBLEM_ERROR, "expected %s, not %s", NAMES[type], found);
    return json_report(value, problems, PROBLEM_ERROR, "\"%s\" must be %s, not %s", json_key(value),
                       NAMES[type], found);
}
