#include <ctype.h>

#include "fuzz/target.h"

static const char *const AWKWARD_NUMBERS[] = {
    "0",           "1",          "-1",         "2",
    "-0",          "0.5",        "1e-30",      "1e30",
    "-1e30",       "1e308",      "15",         "16",
    "17",          "64",         "127",        "128",
    "255",         "256",        "1024",       "4096",
    "32767",       "65535",      "65536",      "-128",
    "-129",        "1e9",        "2147483647", "2147483648",
    "-2147483648", "4294967296", "1e15",       "9223372036854775807",
    "360",         "90",         "0.0001",     "100000",
    "-100000",     "3e38",       "1000000"};
static const char *const AWKWARD_VALUES[] = {"null", "true",  "false", "[]",        "{}",      "\"\"",
                                             "[[]]", "[0]",   "[{}]",  "[\"\"]",    "[0,0]",   "[0,0,0]",
                                             "0",    "\"x\"", "\"#\"", "\"a.b.c\"", "\"[=]\"", "\"%n%s\""};
enum { LONGEST_WORD = 400 };

typedef struct {
    size_t start, end;
} Span;
typedef ARRAY(Span) Spans;

static bool is_word_part(char c) { return isalnum((uint8_t)c) || c == '_' || c == '.' || c == '-'; }

// A word, a string, or all that lies between a pair of brackets. It is empty if none starts there.
static size_t value_end(const Text *text, size_t at) {
    const char *bytes = text->items;
    if (is_word_part(bytes[at])) {
        while (at < text->count && is_word_part(bytes[at])) at++;
        return at;
    }
    bool quoted = false;
    for (size_t end = at, depth = 0; end < text->count && end - at < 8 * LONGEST_WORD; end++) {
        quoted ^= bytes[end] == '"';
        if (!quoted) depth += bytes[end] == '[' || bytes[end] == '{' || bytes[end] == '(';
        if (!quoted && depth) depth -= bytes[end] == ']' || bytes[end] == '}' || bytes[end] == ')';
        if (!quoted && !depth) return end > at ? end + 1 : at;
    }
    return at;
}

// A key counts twice: alone, and with its value.
static Spans spans_of(const Text *text) {
    Spans spans = {0};
    bool quoted = false;
    for (size_t at = 0; at < text->count; at++) {
        quoted ^= text->items[at] == '"';
        if (text->items[at] == '"' && !quoted) continue;
        size_t end = value_end(text, at);
        if (end == at) continue;
        array_push(&spans, (Span){at, end});
        size_t value = end + 1 + (end + 1 < text->count && text->items[end + 1] == ' ');
        if (value < text->count && text->items[end] == ':')
            array_push(&spans, (Span){at, value_end(text, value)});
        if (is_word_part(text->items[at])) at = end - 1;
    }
    return spans;
}

void vocabulary_learn(Vocabulary *vocabulary, const Text *text) {
    Spans spans = spans_of(text);
    for (const Span *span = spans.items; span && span < spans.items + spans.count; span++)
        if (span->end - span->start <= LONGEST_WORD)
            map_insert(&vocabulary->words, text->items + span->start, span->end - span->start);
    array_deinit(&spans);
}

// Words of one sort are most likely to fit in each other's place.
static int sort_of(const char *word, size_t size) {
    if (isdigit((uint8_t)*word) || *word == '-') return '0';
    if (*word == '"') return memmem(word, size, "\":", 2) ? ':' : '"';
    return is_word_part(*word) ? 'a' : *word;
}

static void add_known(const Vocabulary *vocabulary, int sort, Random *random, Text *out) {
    const MapEntry *word = NULL;
    for (int tries = 0; tries < 50 && vocabulary->words.entries.count; tries++) {
        word = &vocabulary->words.entries.items[random_next(random) % vocabulary->words.entries.count];
        if (sort_of(word->key, word->key_size) == sort) break;
    }
    if (word) text_add(out, word->key, word->key_size);
}

#define ONE_OF(list, random) ((list)[random_next(random) % COUNT_OF(list)])

void vocabulary_mutate(const Vocabulary *vocabulary, Text *text, Random *random) {
    Spans spans = spans_of(text);
    if (!spans.count) return;
    Span span = spans.items[random_next(random) % spans.count], other = span;
    const char *old = text->items + span.start;
    size_t size = span.end - span.start;
    int sort = sort_of(old, size), choice = random_between(random, 0, 9);
    Text out = {0};
    text_add(&out, text->items, span.start);
    if (sort == '0' && choice < 7) text_print(&out, "%s", ONE_OF(AWKWARD_NUMBERS, random));
    else if (choice < 2) add_known(vocabulary, sort, random, &out);
    else if (choice < 4)
        add_known(vocabulary, sort, random, &out), text_add(&out, ",", 1), span.end = span.start;
    else if (choice < 6) {
        for (int tries = 0; tries < 20; tries++) {
            other = spans.items[random_next(random) % spans.count];
            if (sort_of(text->items + other.start, other.end - other.start) == sort) break;
        }
        text_add(&out, text->items + other.start, other.end - other.start);
    } else if (choice == 6) span.end += text->items[span.end] == ',';
    else if (choice == 7) {
        for (int left = 1 << random_between(random, 0, 8); left > 0; left--)
            text_add(&out, old, size), text_add(&out, ",", 1);
        span.end = span.start;
    } else text_print(&out, "%s", ONE_OF(AWKWARD_VALUES, random));
    text_add(&out, text->items + span.end, text->count - span.end);
    array_deinit(text), array_deinit(&spans);
    *text = out;
}
