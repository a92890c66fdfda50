#include "core/text.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>

void text_add(Text *text, const void *bytes, size_t size) {
    array_reserve(text, text->count + size + 1);
    if (size) memcpy(text->items + text->count, bytes, size);
    text->count += size;
    text->items[text->count] = '\0';
}

void text_print_list(Text *text, const char *format, va_list args) {
    char brief[256];
    va_list again;
    va_copy(again, args);
    size_t size = (size_t)vsnprintf(brief, sizeof brief, format, again);
    va_end(again);
    if (size < sizeof brief) {
        text_add(text, brief, size);
        return;
    }
    array_reserve(text, text->count + size + 1);
    vsnprintf(text->items + text->count, size + 1, format, args);
    text->count += size;
}

void text_print(Text *text, const char *format, ...) {
    va_list args;
    va_start(args, format);
    text_print_list(text, format, args);
    va_end(args);
}

char *text_format(const char *format, ...) {
    Text text = {0};
    va_list args;
    va_start(args, format);
    text_print_list(&text, format, args);
    va_end(args);
    return text.items;
}

char *text_join(const char *a, const char *b, const char *c) {
    char *joined = mem_alloc(1, strlen(a) + strlen(b) + strlen(c) + 1);
    stpcpy(stpcpy(stpcpy(joined, a), b), c);
    return joined;
}

void text_add_code_point(Text *text, uint32_t code_point) {
    static const uint8_t LEAD[] = {0x00, 0xC0, 0xE0, 0xF0};
    if (code_point > 0x10FFFF || (code_point >= 0xD800 && code_point < 0xE000)) code_point = UTF8_INVALID;
    size_t extra = (size_t)(code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    uint8_t bytes[4] = {(uint8_t)(LEAD[extra] | code_point >> 6 * extra)};
    for (size_t i = 1; i <= extra; i++) bytes[i] = (uint8_t)(0x80 | (code_point >> 6 * (extra - i) & 0x3F));
    text_add(text, bytes, extra + 1);
}

void text_truncate(Text *text, size_t size) {
    if (size < text->count) text->items[text->count = size] = '\0';
}

const char *text_string(const Text *text) { return text->items ? text->items : ""; }

char *text_take(Text *text) {
    char *taken = text->items ? text->items : mem_copy_text("");
    *text = (Text){0};
    return taken;
}

static int by_text(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }

void text_list_sort(TextList *list) { array_sort(list, by_text); }

void text_list_deinit(TextList *list) {
    for (size_t i = 0; i < list->count; i++) free(list->items[i]);
    array_deinit(list);
}

// The length of the well-formed character at `bytes`, or 0.
static size_t utf8_read(const uint8_t *bytes, size_t size, uint32_t *out) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    *out = bytes[0];
    if (bytes[0] < 0x80) return 1;
    size_t extra = (size_t)(bytes[0] >= 0xC0) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    if (extra == 0 || extra >= size || bytes[0] > 0xF4) return 0;
    uint32_t value = bytes[0] & (0x3FU >> extra);
    for (size_t i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return 0;
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    if (value < SMALLEST[extra] || value > 0x10FFFF || (value >= 0xD800 && value < 0xE000)) return 0;
    *out = value;
    return extra + 1;
}

uint32_t utf8_next(const char **cursor) {
    uint32_t code_point = 0;
    if (!**cursor) return 0;
    size_t size = utf8_read((const uint8_t *)*cursor, 4, &code_point); // The zero byte stops it early.
    *cursor += MAX(size, 1);
    return size ? code_point : UTF8_INVALID;
}

// Returns the bytes taken. `high` is which of a pair is the more significant.
static size_t utf16_read(const uint8_t *bytes, size_t size, size_t high, uint32_t *out) {
    *out = size < 2 ? UTF8_INVALID : (uint32_t)bytes[high] << 8 | bytes[1 - high];
    uint32_t next = size < 4 ? 0 : (uint32_t)bytes[2 + high] << 8 | bytes[3 - high];
    if ((*out & 0xFC00) != 0xD800 || (next & 0xFC00) != 0xDC00) return 2;
    *out = 0x10000 + ((*out & 0x3FF) << 10 | (next & 0x3FF));
    return 4;
}

char *text_decode(const void *bytes, size_t size) {
    enum { BYTE_ORDER_MARK = 0xFEFF };
    const uint8_t *in = bytes;
    bool little = size >= 2 && ((in[0] == 0xFF && in[1] == 0xFE) || (in[0] && !in[1]));
    bool big = size >= 2 && ((in[0] == 0xFE && in[1] == 0xFF) || (!in[0] && in[1]));
    Text out = {0};
    array_reserve(&out, size + 1);
    size_t plain = 0; // Most files are ASCII from end to end.
    while (!little && !big && plain < size && in[plain] && in[plain] < 0x80 && in[plain] != '\r') plain++;
    text_add(&out, in, plain);
    uint32_t c = 0;
    for (size_t at = plain; at < size;) {
        uint32_t before = c;
        size_t step =
            little || big ? utf16_read(in + at, size - at, little, &c) : utf8_read(in + at, size - at, &c);
        at += MAX(step, 1); // A byte that is not UTF-8 stands for its Latin-1 character.
        if ((c == BYTE_ORDER_MARK && !out.count) || (c == '\n' && before == '\r')) continue;
        if (c == '\r') text_add_code_point(&out, '\n');
        else text_add_code_point(&out, c ? c : UTF8_INVALID);
    }
    return text_take(&out);
}

static char lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }

bool code_point_is_printable(uint32_t c) {
    return c >= ' ' && (c < 0x7F || c >= 0xA0) && (c < 0x2028 || c > 0x202E) && (c < 0x2066 || c > 0x2069);
}

char *text_printable(const char *text, size_t most, const char *kept) {
    Text clean = {0};
    for (uint32_t c = 0; most && (c = utf8_next(&text));)
        if (code_point_is_printable(c) || (c < ' ' && strchr(kept, (int)c))) {
            text_add_code_point(&clean, c);
            most--;
        }
    return text_take(&clean);
}

bool text_equal_any_case(const char *a, const char *b) {
    while (*a && lower(*a) == lower(*b)) {
        a++;
        b++;
    }
    return !*a && !*b;
}

bool text_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix) {
    size_t size = strlen(text), suffix_size = strlen(suffix);
    return size >= suffix_size && text_equal(text + size - suffix_size, suffix);
}

void text_lower(char *text) {
    for (; *text; text++) *text = lower(*text);
}

bool text_is_snake_case(const char *text) {
    return *text && !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_")];
}

bool text_to_integer(const char *text, int64_t *out) {
    char *end = NULL;
    errno = 0;
    *out = strtoll(text, &end, 10);
    return end != text && !*end && errno == 0 && strchr("+-0123456789", *text);
}

bool text_to_number(const char *text, double *out) {
    char *end = NULL;
    *out = strtod(text, &end);
    return end != text && !*end && isfinite(*out) && !text[strspn(text, "+-.0123456789eE")];
}

// Edits from a to b, a swap of neighbours counting as one. SIZE_MAX for words too long to be typed.
static size_t edit_distance(const char *a, const char *b) {
    enum { LONGEST = 127 };
    size_t a_size = strlen(a), b_size = strlen(b), rows[3][LONGEST + 1];
    if (a_size > LONGEST || b_size > LONGEST) return SIZE_MAX;
    for (size_t j = 0; j <= b_size; j++) rows[0][j] = j;
    for (size_t i = 1; i <= a_size; i++) {
        size_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_size; j++) {
            row[j] = MIN(MIN(above[j], row[j - 1]) + 1, above[j - 1] + (lower(a[i - 1]) != lower(b[j - 1])));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = MIN(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_size % 3][b_size];
}

void near_match_offer(NearMatch *match, const char *candidate) {
    size_t distance = edit_distance(match->word, candidate), allowed = MIN(1 + strlen(match->word) / 4, 3);
    if (distance > allowed || (match->best && distance >= match->distance)) return;
    match->best = candidate;
    match->distance = distance;
}

const char *near_match_hint(NearMatch *match) {
    if (!match->best) return "";
    snprintf(match->hint, sizeof match->hint, " (did you mean \"%s\"?)", match->best);
    return match->hint;
}
