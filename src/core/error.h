// error.h: the one error type. A call that can fail returns false or NULL and fills an Error with a sentence
// for a person: what failed, where, and what to do.
#pragma once
#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct {
    char message[512];
} Error;

// Always false: write `return error_set(...);`. The arguments may include err's own message.
bool error_set(Error *err, const char *format, ...) PRINTF_LIKE(2);

// Writes one line to standard error. Any thread.
void log_line(const char *format, ...) PRINTF_LIKE(1);
