#include "core/os/lines.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "core/os/file.h"

enum { SCRIPT_MAX_BYTES = 256 << 20 };

struct LineReader {
    int descriptor; // -1 once everything is in `buffer`.
    Text buffer;
    size_t start;  // Of the next line in `buffer`.
    bool overflow; // The line being read lost its beginning for being too long.
    char *line;
};

LineReader *line_reader_create(const char *path, Error *err) {
    LineReader reader = {.descriptor = -1};
    if (text_equal(path, "-")) reader.descriptor = dup(STDIN_FILENO);
    else if (file_kind(path) == FILE_OTHER) {
        reader.descriptor = open(path, O_RDONLY | O_CLOEXEC);
        if (reader.descriptor < 0) {
            error_set(err, "%s: cannot read it: %s", path, strerror(errno));
            return NULL;
        }
    } else {
        // A whole file can be decoded first, so it may be UTF-16.
        Text raw = {0};
        bool ok = file_read(path, SCRIPT_MAX_BYTES, &raw, err);
        if (ok) {
            reader.buffer.items = text_decode(raw.items, raw.count);
            reader.buffer.count = strlen(reader.buffer.items);
        }
        array_deinit(&raw);
        if (!ok) return NULL;
    }
    return mem_copy(&reader, sizeof reader);
}

void line_reader_destroy(LineReader *reader) {
    if (!reader) return;
    if (reader->descriptor >= 0) close(reader->descriptor);
    array_deinit(&reader->buffer);
    free(reader->line);
    free(reader);
}

static void read_more(LineReader *reader, double wait_seconds) {
    size_t kept = reader->buffer.count - reader->start;
    if (kept > LINE_MAX_BYTES) {
        reader->overflow = true;
        kept = 0;
    }
    if (kept) memmove(reader->buffer.items, reader->buffer.items + reader->start, kept);
    text_truncate(&reader->buffer, kept);
    reader->start = 0;
    struct pollfd waiting = {.fd = reader->descriptor, .events = POLLIN};
    if (poll(&waiting, 1, (int)(wait_seconds * 1000)) <= 0) return;
    char bytes[16384];
    ssize_t got = read(reader->descriptor, bytes, sizeof bytes);
    if (got > 0) text_add(&reader->buffer, bytes, (size_t)got);
    else if (got == 0 || (errno != EINTR && errno != EAGAIN)) {
        close(reader->descriptor);
        reader->descriptor = -1;
    }
}

static const char *line_end(const LineReader *reader) {
    return memchr(text_string(&reader->buffer) + reader->start, '\n', reader->buffer.count - reader->start);
}

LineResult line_reader_next(LineReader *reader, double wait_seconds, const char **line) {
    if (reader->descriptor >= 0 && !line_end(reader)) read_more(reader, wait_seconds);
    const char *start = text_string(&reader->buffer) + reader->start, *end = line_end(reader);
    if (!end && reader->descriptor >= 0) return LINE_NOT_YET;
    size_t size = end ? (size_t)(end - start) : reader->buffer.count - reader->start;
    if (!end && !size && !reader->overflow) return LINE_END;
    reader->start += size + (end != NULL);
    if (reader->overflow || size > LINE_MAX_BYTES) {
        reader->overflow = false;
        return LINE_TOO_LONG;
    }
    free(reader->line);
    reader->line = text_decode(start, size && start[size - 1] == '\r' ? size - 1 : size);
    *line = reader->line;
    return LINE_READ;
}
