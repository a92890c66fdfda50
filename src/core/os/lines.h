// lines.h: reads a script line by line from a file, a pipe or standard input, without ever blocking for
// longer than the caller allows.
#pragma once
#include "core/text.h"

enum { LINE_MAX_BYTES = 4096 };

typedef struct LineReader LineReader;
typedef enum { LINE_READ, LINE_TOO_LONG, LINE_NOT_YET, LINE_END } LineResult;

LineReader *line_reader_create(const char *path, Error *err); // "-" is standard input.
void line_reader_destroy(LineReader *reader);                 // Accepts NULL.
// On LINE_READ, `*line` is UTF-8 without its ending, borrowed until the next call.
LineResult line_reader_next(LineReader *reader, double wait_seconds, const char **line);
