#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/text.h"

bool error_set(Error *err, const char *format, ...) {
    Error fresh;
    va_list args;
    va_start(args, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, args);
    va_end(args);
    *err = fresh;
    return false;
}

void log_line(const char *format, ...) {
    Text line = {0};
    va_list args;
    va_start(args, format);
    text_print_list(&line, format, args);
    va_end(args);
    fprintf(stderr, "%s\n", line.items);
    array_deinit(&line);
}
