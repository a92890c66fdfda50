#include "core/problems.h"

#include <stdarg.h>
#include <stdio.h>

bool problems_add(Problems *problems, Severity severity, const char *format, ...) {
    Error problem;
    va_list args;
    va_start(args, format);
    vsnprintf(problem.message, sizeof problem.message, format, args);
    va_end(args);
    map_insert(&problems->messages, TEXT_KEY(problem.message));
    if (severity == PROBLEM_ERROR) {
        problems->errors++;
        problems->last_error = problem;
    }
    return false;
}

const char *problems_message(const Problems *problems, size_t index) {
    return problems->messages.entries.items[index].key;
}

void problems_deinit(Problems *problems) { map_deinit(&problems->messages); }
