// text.h: building, decoding and comparing UTF-8 text.
#pragma once
#include <stdarg.h>
#include <stdint.h>

#include "core/error.h"
#include "core/memory.h"

// Growable bytes, always followed by a zero byte once anything is added. Zero is empty.
typedef ARRAY(char) Text;

void text_add(Text *text, const void *bytes, size_t size);
void text_print(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_print_list(Text *text, const char *format, va_list args) __attribute__((format(printf, 2, 0)));
void text_add_code_point(Text *text, uint32_t code_point);
void text_truncate(Text *text, size_t size);
NEVER_NULL const char *text_string(const Text *text);                    // Borrowed until the text changes.
NEVER_NULL char *text_take(Text *text);                                  // Leaves it empty; free the result.
NEVER_NULL char *text_format(const char *format, ...) PRINTF_LIKE(1);    // Free the result.
NEVER_NULL char *text_join(const char *a, const char *b, const char *c); // Likewise, and much quicker.

typedef ARRAY(char *) TextList; // Owns its strings.
void text_list_sort(TextList *list);
void text_list_deinit(TextList *list);

// A text file as editors save it (UTF-8 or UTF-16, with or without a BOM, Latin-1, any line ending) as UTF-8
// with \n. Free the result.
NEVER_NULL char *text_decode(const void *bytes, size_t size);

enum { UTF8_INVALID = 0xFFFD };
// Reads one character and steps over it. A malformed byte reads as UTF8_INVALID, the end as 0.
uint32_t utf8_next(const char **cursor);

// Whether it is no control character, and none that turns the direction of the text round it.
bool code_point_is_printable(uint32_t code_point);
// At most that many characters of it, without those that are not printable unless `kept` has them. Free it.
NEVER_NULL char *text_printable(const char *text, size_t most, const char *kept);

static inline bool text_equal(const char *a, const char *b) { return strcmp(a, b) == 0; }
bool text_equal_any_case(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);
void text_lower(char *text);               // ASCII letters only.
bool text_is_snake_case(const char *text); // Lower-case letters, digits and _, at least one.

// The whole text must be the number.
bool text_to_integer(const char *text, int64_t *out);
bool text_to_number(const char *text, double *out); // Finite, in decimal.

// Finds what a misspelt word was meant to be: set `word`, offer every candidate, then ask for the hint.
typedef struct {
    const char *word, *best;
    size_t distance;
    char hint[160];
} NearMatch;

void near_match_offer(NearMatch *match, const char *candidate);
const char *near_match_hint(NearMatch *match); // ` (did you mean "tin"?)`, or "" if nothing was close.
