#include "stream/column_record.h"

enum { RECORD_VERSION = 1 };

static void put_number(Text *bytes, size_t number, size_t width) {
    uint8_t little_endian[2] = {(uint8_t)number, (uint8_t)(number >> 8)};
    text_add(bytes, little_endian, width);
}

static size_t index_width(size_t palette_count) { return palette_count > 256 ? 2 : palette_count > 1; }

static void encode_chunk(const Content *content, const Chunk *chunk, Text *bytes, Map *names) {
    StateId states[CHUNK_VOLUME];
    chunk_get_run(chunk, 0, CHUNK_VOLUME, states);
    Chunk *tight = chunk_pack(states); // Without the states that have gone.
    put_number(bytes, tight->palette_count, 2);
    for (int i = 0; i < tight->palette_count; i++) {
        const char *id =
            tight->palette[i] == content->air ? "" : content_block_id(content, tight->palette[i]);
        text_add(bytes, id, strlen(id) + 1);
        if (*id) map_insert(names, TEXT_KEY(id));
    }
    size_t width = index_width(tight->palette_count);
    for (int i = 0; width && i < CHUNK_VOLUME; i++) put_number(bytes, chunk_palette_index(tight, i), width);
    chunk_release(tight);
}

void column_encode(const Content *content, const Column *column, Text *bytes, Map *names) {
    put_number(bytes, RECORD_VERSION, 1);
    put_number(bytes, (size_t)column->section_count, 1);
    for (int i = 0; i < column->section_count; i++)
        encode_chunk(content, column->sections[i].blocks, bytes, names);
}

typedef struct {
    const char *at, *end;
    bool overran;
} Reader;

static size_t get_number(Reader *reader, size_t width) {
    size_t number = 0;
    reader->overran |= (size_t)(reader->end - reader->at) < width;
    for (size_t i = 0; i < width && !reader->overran; i++) number |= (size_t)(uint8_t)*reader->at++ << 8 * i;
    return number;
}

static bool decode_chunk(const Content *content, Reader *reader, Chunk **out, Error *err) {
    StateId palette[CHUNK_VOLUME], states[CHUNK_VOLUME];
    size_t count = get_number(reader, 2), width = index_width(count);
    if (count < 1 || count > CHUNK_VOLUME)
        return error_set(err, "a chunk has a palette of %zu states", count);
    for (size_t i = 0; i < count; i++) {
        const char *id = reader->at, *end = memchr(id, '\0', (size_t)(reader->end - id));
        if (!end) return error_set(err, "the record is cut short");
        reader->at = end + 1;
        palette[i] = *id ? registry_find_saved(&content->registries[KIND_BLOCK], id, err) : content->air;
        if (!palette[i]) return false;
    }
    for (int i = 0; width && i < CHUNK_VOLUME; i++) {
        size_t index = get_number(reader, width);
        if (reader->overran || index >= count)
            return error_set(err, "a chunk's blocks do not match its palette");
        states[i] = palette[index];
    }
    *out = width ? chunk_pack(states) : chunk_uniform(palette[0]);
    return true;
}

Column *column_decode(const Content *content, ColumnPos at, WorldShape shape, const Text *bytes, Error *err) {
    Reader reader = {text_string(bytes), text_string(bytes) + bytes->count, false};
    Column *column = column_create(at, shape);
    size_t version = get_number(&reader, 1), sections = get_number(&reader, 1);
    bool ok = (version == RECORD_VERSION && sections == (size_t)column->section_count) ||
              error_set(err, "the record has version %zu and %zu chunks", version, sections);
    for (int i = 0; ok && i < column->section_count; i++)
        ok = decode_chunk(content, &reader, &column->sections[i].blocks, err);
    if (ok && (reader.at == reader.end || error_set(err, "the record is too long"))) return column;
    column_release(column);
    return NULL;
}
