// Columns travel as their packed chunks in a zstd frame. Light is left out: the reader works it out again.
#include <zstd.h>

#include "net/wire/codec.h"

enum {
    CHUNK_MAX_BYTES = 8 + 2 * CHUNK_VOLUME * 3 + CHUNK_VOLUME * 2,
    HEAD_MAX_BYTES = 256,
    FASTEST_LEVEL = 1
};

typedef struct {
    ZSTD_CCtx *packer;
    ZSTD_DCtx *unpacker;
    Text plain, packed;
} Press;

static void write_chunk(Wire *wire, const Chunk *chunk) {
    wire_whole(wire, chunk->bits, 0, 16);
    wire_whole(wire, chunk->palette_count, 1, 2 * CHUNK_VOLUME);
    for (int i = 0; i < chunk->palette_count; i++) wire_whole(wire, chunk->palette[i], 1, UINT32_MAX);
    text_add(wire->out, chunk->words, CHUNK_VOLUME / 8 * (size_t)chunk->bits);
}

static Chunk *read_chunk(Wire *wire) {
    StateId palette[2 * CHUNK_VOLUME];
    uint32_t words[CHUNK_VOLUME / 2];
    int64_t bits = wire_whole(wire, 0, 0, 16), count = wire_whole(wire, 0, 1, 2 * CHUNK_VOLUME);
    for (int64_t i = 0; i < count; i++)
        palette[i] =
            (StateId)wire_whole(wire, 0, 1, (int64_t)content_state_count(wire->content, KIND_BLOCK) - 1);
    wire_bytes(wire, words, CHUNK_VOLUME / 8 * (size_t)bits);
    Chunk *chunk = wire->fault ? NULL : chunk_from_words((uint16_t)bits, palette, (size_t)count, words);
    wire_expect(wire, chunk, "a chunk does not match its palette");
    return chunk;
}

// All but its chunks. `head` is a copy for a writer, since the column is shared.
static void wire_head(Wire *wire, Column *head) {
    static const int64_t FURTHEST = WORLD_LIMIT / CHUNK_EDGE + (1 << 20); // Land is loaded past the limit.
    WIRE_WHOLE(wire, head->at.x, -FURTHEST, FURTHEST);
    WIRE_WHOLE(wire, head->at.z, -FURTHEST, FURTHEST);
    for (int corner = 0; corner < 4; corner++) {
        Climate *climate = &head->climate[corner / 2][corner % 2];
        wire_bytes(wire, climate->tints, sizeof climate->tints);
        wire_bytes(wire, &climate->snow_line, sizeof climate->snow_line);
        wire_bytes(wire, &climate->rainfall, 1);
    }
    wire_float(wire, &head->ambience.gravity, 0.01F, 16);
    wire_bytes(wire, &head->ambience.sky, sizeof(Color));
    wire_bytes(wire, &head->ambience.light, sizeof(Color));
    WIRE_WHOLE(wire, head->ambience.sight, 0, 4096);
    WIRE_FLAGS(wire, &head->provisional);
}

static void write_column(Wire *wire, Press *press, const Column *column) {
    Column head = {.at = column->at, .ambience = column->ambience, .provisional = column->provisional};
    memcpy(head.climate, column->climate, sizeof head.climate);
    text_truncate(&press->plain, 0);
    Wire plain = wire_writer(&press->plain);
    wire_head(&plain, &head);
    for (int i = 0; i < column->section_count; i++) write_chunk(&plain, column->sections[i].blocks);
    array_reserve(&press->packed, ZSTD_compressBound(press->plain.count));
    size_t size = ZSTD_compressCCtx(press->packer, press->packed.items, press->packed.capacity,
                                    press->plain.items, press->plain.count, FASTEST_LEVEL);
    wire_whole(wire, (int64_t)size, 0, INT32_MAX);
    wire_bytes(wire, press->packed.items, size);
}

static Column *read_column(Wire *wire, Press *press, WorldShape shape) {
    size_t size = (size_t)wire_whole(wire, 0, 0, INT32_MAX);
    if (!wire_expect(wire, size <= (size_t)(wire->end - wire->at), "it is cut short")) return NULL;
    unsigned long long whole = ZSTD_getFrameContentSize(wire->at, size);
    if (!wire_expect(wire,
                     whole && whole <= (size_t)shape.height / CHUNK_EDGE * CHUNK_MAX_BYTES + HEAD_MAX_BYTES,
                     "a column is damaged"))
        return NULL;
    array_reserve(&press->plain, whole);
    bool unpacked = ZSTD_decompressDCtx(press->unpacker, press->plain.items, whole, wire->at, size) == whole;
    wire->at += size;
    Wire plain = wire_reader(press->plain.items, unpacked ? whole : 0);
    plain.content = wire->content;
    Column *column = column_create((ColumnPos){0}, shape);
    wire_head(&plain, column);
    for (int i = 0; i < column->section_count; i++) column->sections[i].blocks = read_chunk(&plain);
    if (wire_expect(wire, wire_finish(&plain), "a column is damaged")) {
        light_column(wire->content, &column);
        return column;
    }
    column_release(column);
    return NULL;
}

// A client keeps one ring of cells more than it sees.
static void read_columns(Wire *wire, Codec *codec, Press *press, ColumnList *columns) {
    int64_t edge = 2 * codec->cell_radius + 3;
    for (int64_t left = wire_whole(wire, 0, 0, edge * edge * CELL_COLUMNS); left > 0; left--) {
        Column *column = read_column(wire, press, codec->shape);
        if (!column) return;
        array_push(columns, column);
        CellPos cell = cell_of(column->at);
        map_insert(&codec->cells, VALUE_KEY(cell));
        wire_expect(wire, (int64_t)codec->cells.entries.count <= edge * edge,
                    "there is more land than was asked for");
    }
}

void wire_columns(Wire *wire, Codec *codec, ColumnList *columns) {
    Press press = {0};
    if (wire_reads(wire)) {
        press.unpacker = ZSTD_createDCtx();
        read_columns(wire, codec, &press, columns);
    } else {
        press.packer = ZSTD_createCCtx();
        wire_whole(wire, (int64_t)columns->count, 0, INT32_MAX);
        for (size_t i = 0; i < columns->count; i++) write_column(wire, &press, columns->items[i]);
    }
    ZSTD_freeCCtx(press.packer);
    ZSTD_freeDCtx(press.unpacker);
    array_deinit(&press.plain);
    array_deinit(&press.packed);
}
