#include "core/problems.h"

bool problems_add(Problems *problems, Severity severity, const char *format, ...) {
    Text message = {0};
    va_list args;
    va_start(args, format);
    text_print_list(&message, format, args);
    va_end(args);
    map_insert(&problems->messages, message.items, message.count)->number = severity;
    if (severity == PROBLEM_ERROR) {
        problems->errors++;
        error_set(&problems->last_error, "%s", message.items);
    }
    array_deinit(&message);
    return false;
}

void problems_add_all(Problems *problems, const Problems *more) {
    for (size_t i = 0; i < problems_count(more); i++)
        problems_add(problems, problems_severity(more, i), "%s", problems_message(more, i));
}

const char *problems_message(const Problems *problems, size_t index) {
    return problems->messages.entries.items[index].key;
}

Severity problems_severity(const Problems *problems, size_t index) {
    return (Severity)problems->messages.entries.items[index].number;
}

void problems_deinit(Problems *problems) {
    map_deinit(&problems->messages);
    problems->errors = 0;
}
