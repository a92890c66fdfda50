// Follows a text token by token before cJSON sees it, since cJSON gives no causes.
#include "core/json/document.h"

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

bool json_clean(JsonDocument *document, Error *err) {
    enum { SHOWN_BYTES = 30 };
    Syntax syntax = {0};
    for (char *at = document->text; *(at += strspn(at, " \t\n"));) {
        if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
            char *end = comment_end(at);
            if (!end) return json_fail_at(document, at, err, "this comment is never closed");
            for (; at < end; at++)
                if (*at != '\n') *at = ' ';
            continue;
        }
        size_t size = token_size(at);
        if (!size) return json_fail_at(document, at, err, "this string has no closing quote");
        if (strchr("{[", *at) && syntax.depth == JSON_MAX_DEPTH)
            return json_fail_at(document, at, err, "nested more than 64 levels deep");
        const char *why = follow(&syntax, at, size);
        if (why) {
            error_set(err, "unexpected %.*s: %s", (int)MIN(size, SHOWN_BYTES), at, why);
            return json_fail_at(document, at, err, err->message);
        }
        syntax.previous = at;
        at += size;
    }
    if (syntax.depth)
        return json_fail_at(document, syntax.open[syntax.depth - 1], err, "this bracket is never closed");
    return syntax.previous ||
           json_fail_at(document, document->text, err, "the file is empty; write {} for all the defaults");
}
