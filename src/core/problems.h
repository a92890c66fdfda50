// problems.h: what is wrong with a set of files, collected so that one run reports all of it.
#pragma once
#include "core/map.h"
#include "core/text.h"

typedef enum {
    PROBLEM_NOTE,    // Nothing is wrong, but a choice was made that someone may want to know of.
    PROBLEM_WARNING, // The file is still usable: a fallback stands in, or a field is ignored.
    PROBLEM_ERROR,   // It is not.
} Severity;

// Zero is an empty list.
typedef struct {
    Map messages;  // To their severity, in the order met. A repeated message is kept once.
    size_t errors; // Repeats included: compare before and after a step to learn whether it failed.
    Error last_error;
} Problems;

// Always false.
bool problems_add(Problems *problems, Severity severity, const char *format, ...) PRINTF_LIKE(3);
void problems_add_all(Problems *problems, const Problems *more);
static inline size_t problems_count(const Problems *problems) { return problems->messages.entries.count; }
const char *problems_message(const Problems *problems, size_t index);
Severity problems_severity(const Problems *problems, size_t index);
void problems_deinit(Problems *problems);
