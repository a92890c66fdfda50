#include "core/json/json.h"

#include <stdio.h>

#include "core/json/document.h"

static const char *const SPACE = " \t\n";

static bool fail_there(const JsonDocument *document, TextSpot spot, Error *err, const char *what) {
    if (document->generated || !document->text) return error_set(err, "%s: %s", document->file, what);
    return error_set(err, "%s:%d:%d: %s", document->file, spot.line, spot.column, what);
}

static bool fail_at(const JsonDocument *document, const char *place, Error *err, const char *what) {
    return fail_there(document, text_spot_on(json_start(document), place), err, what);
}

static char *comment_end(char *at) {
    if (at[1] == '/') return at + strcspn(at, "\n");
    char *close = strstr(at + 2, "*/");
    return close ? close + 2 : NULL;
}

typedef enum { WANT_VALUE, WANT_KEY, WANT_COLON, WANT_COMMA, WANT_NOTHING } Want;

// How far the text has been followed.
typedef struct {
    Want want;
    const char *open[JSON_MAX_DEPTH]; // The brackets that are not yet closed.
    int depth;
    char *previous; // The last token.
} Syntax;

static bool is_literal(const char *at, size_t size) {
    static const char *const WORDS[] = {"true", "false", "null"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (size == strlen(WORDS[i]) && text_starts_with(at, WORDS[i])) return true;
    if (!strchr("-0123456789", *at) || strspn(at, "+-.0123456789eE") != size) return false;
    char *end = NULL;
    (void)strtod(at, &end);
    return end == at + size;
}

// These two return what is wrong with the token, or NULL.
static const char *follow_close(Syntax *syntax, char bracket) {
    if (!syntax->depth || !syntax->previous) return "it closes nothing";
    char opener = *syntax->open[--syntax->depth];
    if (bracket != (opener == '{' ? '}' : ']'))
        return opener == '{' ? "expected a } first" : "expected a ] first";
    if (*syntax->previous == ',') *syntax->previous = ' ';
    syntax->want = syntax->depth ? WANT_COMMA : WANT_NOTHING;
    return NULL;
}

static const char *follow(Syntax *syntax, const char *at, size_t size) {
    static const char *const EXPECTED[] = {
        [WANT_VALUE] = "expected a value, with any text in double quotes",
        [WANT_KEY] = "expected a key in double quotes",
        [WANT_COLON] = "expected a colon before this",
        [WANT_COMMA] = "expected a comma or a closing bracket before this",
        [WANT_NOTHING] = "it comes after the end of the file's one value",
    };
    Want want = syntax->want;
    bool mid_member = want == WANT_COLON || (syntax->previous && *syntax->previous == ':');
    if (strchr("}]", *at) && !mid_member) return follow_close(syntax, *at);
    if (want == WANT_KEY && *at == '"') syntax->want = WANT_COLON;
    else if (want == WANT_COLON && *at == ':') syntax->want = WANT_VALUE;
    else if (want == WANT_VALUE && (*at == '"' || is_literal(at, size)))
        syntax->want = syntax->depth ? WANT_COMMA : WANT_NOTHING;
    else if (want == WANT_VALUE && strchr("{[", *at)) {
        syntax->open[syntax->depth++] = at;
        syntax->want = *at == '{' ? WANT_KEY : WANT_VALUE;
    } else if (want == WANT_COMMA && *at == ',' && syntax->depth)
        syntax->want = *syntax->open[syntax->depth - 1] == '{' ? WANT_KEY : WANT_VALUE;
    else return EXPECTED[want];
    return NULL;
}

static size_t token_size(const char *at) {
    if (*at != '"') return MAX(strcspn(at, " \t\n\"{}[],:;/"), 1);
    const char *end = json_skip_string(at);
    return end ? (size_t)(end - at) : 0;
}

// Blanks what cJSON refuses and people write, and checks the syntax, since cJSON gives no causes.
static bool clean(JsonDocument *document, Error *err) {
    enum { SHOWN_BYTES = 30 };
    Syntax syntax = {0};
    for (char *at = document->text; *(at += strspn(at, SPACE));) {
        if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
            char *end = comment_end(at);
            if (!end) return fail_at(document, at, err, "this comment is never closed");
            for (; at < end; at++)
                if (*at != '\n') *at = ' ';
            continue;
        }
        size_t size = token_size(at);
        if (!size) return fail_at(document, at, err, "this string has no closing quote");
        if (strchr("{[", *at) && syntax.depth == JSON_MAX_DEPTH)
            return fail_at(document, at, err, "nested more than 64 levels deep");
        const char *why = follow(&syntax, at, size);
        if (why) {
            error_set(err, "unexpected %.*s: %s", (int)MIN(size, SHOWN_BYTES), at, why);
            return fail_at(document, at, err, err->message);
        }
        syntax.previous = at;
        at += size;
    }
    if (syntax.depth)
        return fail_at(document, syntax.open[syntax.depth - 1], err, "this bracket is never closed");
    return syntax.previous ||
           fail_at(document, document->text, err, "the file is empty; write {} for all the defaults");
}

static const cJSON *find_repeated_key(const cJSON *node) {
    if (!node->child) return NULL;
    Map seen = {0};
    const cJSON *repeated = NULL;
    for (const cJSON *child = node->child; child && !repeated; child = child->next) {
        bool again =
            child->string && node->child->next && map_insert(&seen, TEXT_KEY(child->string))->number++;
        repeated = again ? child : find_repeated_key(child);
    }
    map_deinit(&seen);
    return repeated;
}

static bool parse(JsonDocument *document, Error *err) {
    if (!clean(document, err)) return false;
    const char *end = document->text;
    document->root = cJSON_ParseWithLengthOpts(document->text, strlen(document->text) + 1, &end, true);
    if (!document->root)
        return fail_at(document, end, err,
                       *end == '\\' ? "this is a bad escape; write a backslash as \\\\"
                                    : "this value cannot be read");
    const cJSON *repeated = find_repeated_key(document->root);
    if (!repeated) return true;
    error_set(err, "\"%s\" is given twice; keep one", repeated->string);
    return fail_there(document, json_locate((Json){document, repeated}, true), err, err->message);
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

JsonDocument *json_parse_own(const char *name, const char *text, Error *err) {
    cJSON *root = cJSON_ParseWithLengthOpts(text, strlen(text) + 1, NULL, true);
    if (!root) return json_parse(name, TEXT_KEY(text), err); // For the reason.
    JsonDocument document = {mem_copy_text(name), mem_copy_text(""), root, .generated = true};
    return mem_copy(&document, sizeof document);
}

void json_destroy(JsonDocument *document) {
    if (!document) return;
    cJSON_Delete(document->root);
    free(document->text);
    free(document->file);
    json_forget_spots(document);
    array_deinit(&document->origins);
    map_deinit(&document->names);
    free(document);
}

const char *json_keep_name(JsonDocument *document, const char *name) {
    return name ? map_insert(&document->names, TEXT_KEY(name))->key : NULL;
}

void json_set_owner(JsonDocument *document, const char *owner, bool generated) {
    document->owner = json_keep_name(document, owner);
    document->generated = generated;
}

JsonOrigin json_origin(Json value) {
    const JsonDocument *document = value.document;
    if (!document || document->text) return (JsonOrigin){value, document ? document->owner : NULL};
    const cJSON *node = value.node ? value.node : document->root;
    return node ? document->origins.items[node->valueint] : (JsonOrigin){0};
}

const char *json_owner(Json value) { return json_origin(value).owner; }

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
double json_number(Json value) {
    return value.node && cJSON_IsNumber(value.node) ? value.node->valuedouble : 0;
}
const char *json_string(Json value) {
    return value.node && cJSON_IsString(value.node) ? value.node->valuestring : "";
}
const char *json_key(Json member) { return member.node && member.node->string ? member.node->string : ""; }
Json json_first(Json container) {
    return (Json){container.document, container.node ? container.node->child : NULL};
}
Json json_next(Json member) { return (Json){member.document, member.node ? member.node->next : NULL}; }
size_t json_count(Json container) { return (size_t)cJSON_GetArraySize(container.node); }

// cJSON's own comparison lets numbers differ a little, and takes quadratic time over objects.
bool json_equal(Json a, Json b) {
    if (!json_exists(a) || json_type(a) != json_type(b) || json_bool(a) != json_bool(b) ||
        json_number(a) != json_number(b) || !text_equal(json_string(a), json_string(b)))
        return false;
    for (a = json_first(a), b = json_first(b); json_exists(a); a = json_next(a), b = json_next(b))
        if (!text_equal(json_key(a), json_key(b)) || !json_equal(a, b)) return false;
    return !json_exists(b);
}

Json json_get(Json object, const char *key) {
    bool is_object = json_type(object) == JSON_OBJECT;
    return (Json){object.document, is_object ? cJSON_GetObjectItemCaseSensitive(object.node, key) : NULL};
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
        fail_there(value.document, spot, problem, problem->message);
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
