// Steps through another program's file without ever passing its end.
#include <zlib.h>

#include "blueprint/formats.h"

Bytes bytes_take(Bytes *bytes, uint64_t size) {
    bytes->cut_short |= size > bytes_left(bytes);
    if (bytes->cut_short) {
        bytes->at = bytes->end;
        size = 0;
    }
    bytes->at += size;
    return (Bytes){bytes->at - size, bytes->at, bytes->cut_short};
}

uint32_t bytes_big(Bytes *bytes, int size) {
    uint32_t value = 0;
    for (Bytes own = bytes_take(bytes, (size_t)size); own.at < own.end; own.at++)
        value = value << 8 | *own.at;
    return value;
}

int32_t bytes_little(Bytes *bytes) { return (int32_t)__builtin_bswap32(bytes_big(bytes, 4)); }

bool bytes_are(Bytes bytes, const char *text) {
    return bytes_left(&bytes) == strlen(text) && (!*text || !memcmp(bytes.at, text, strlen(text)));
}

char *bytes_text(Bytes bytes) {
    enum { MOST_CHARACTERS = 512 };
    char *raw = text_format("%.*s", (int)MIN(bytes_left(&bytes), (size_t)4 * MOST_CHARACTERS),
                            (const char *)bytes.at);
    char *text = text_printable(raw, MOST_CHARACTERS, "");
    free(raw);
    return text;
}

bool bytes_unpack(Bytes packed, size_t most, Text *out, Error *err) {
    enum { EITHER_HEADER = MAX_WBITS + 32 };
    z_stream stream = {.next_in = (Bytef *)packed.at, .avail_in = (uInt)bytes_left(&packed)};
    int status = inflateInit2(&stream, EITHER_HEADER);
    while (status == Z_OK && out->count <= most) {
        Bytef piece[1 << 15];
        stream.next_out = piece;
        stream.avail_out = sizeof piece;
        status = inflate(&stream, Z_NO_FLUSH);
        text_add(out, piece, sizeof piece - stream.avail_out);
    }
    inflateEnd(&stream);
    if (out->count > most) return error_set(err, "it unpacks to more than %zu bytes", most);
    return status == Z_STREAM_END ||
           error_set(err, status == Z_BUF_ERROR ? CUT_SHORT : "its packed data is damaged");
}
