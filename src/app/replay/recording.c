#include "app/replay/recording.h"

#include <zstd.h>

#include "core/hash.h"
#include "core/os/file.h"
#include "net/wire/codec.h"

enum { MAGIC_BYTES = sizeof RECORDING_MAGIC - 1, HEAD_BYTES = sizeof(uint32_t) + sizeof(uint64_t) };
enum { TEXT_MAX_BYTES = 1 << 20, SAVE_PACKING = 3 };

void entry_deinit(Entry *entry) {
    if (entry->kind == SIM_COMMAND) command_deinit(&entry->command);
    if (entry->kind == ENTRY_MODS) {
        free(entry->mods.choices);
        free(entry->mods.running);
    }
    if (entry->kind != ENTRY_START) return;
    RecordedStart *start = &entry->start;
    free(start->release), free(start->seed), free(start->preset), free(start->difficulty),
        free(start->player);
    array_deinit(&start->save);
}

Entry entry_of_mods(const ModSet *mods) {
    Text running = {0};
    for (size_t i = 0; i < mods->content->mods.count; i++) {
        const Mod *mod = mods_find(&mods->mods, mods->content->mods.items[i]);
        const int *version = mod->version.parts;
        text_print(&running, "%s%s %d.%d.%d", i ? ", " : "", mod->id, version[0], version[1], version[2]);
    }
    return (Entry){ENTRY_MODS, .mods = {mod_choices_write(&mods->choices), text_take(&running),
                                        content_numbering(mods->content)}};
}

static void write_save(Wire *wire, const Text *save) {
    size_t room = ZSTD_compressBound(save->count);
    char *packed = mem_alloc(room, 1);
    size_t size = ZSTD_compress(packed, room, save->items, save->count, SAVE_PACKING);
    wire_bytes(wire, packed, (size_t)wire_whole(wire, ZSTD_isError(size) ? 0 : (int64_t)size, 0, INT64_MAX));
    free(packed);
}

static void read_save(Wire *wire, Text *save) {
    size_t packed = (size_t)wire_whole(wire, 0, 0, RECORDING_MAX_BYTES);
    if (!wire_expect(wire, packed <= (size_t)(wire->end - wire->at), "its save is cut short")) return;
    unsigned long long size = ZSTD_getFrameContentSize(wire->at, packed);
    if (!wire_expect(wire, size <= RECORDING_MAX_BYTES, "its save cannot be unpacked")) return;
    array_reserve(save, (size_t)size + 1);
    if (wire_expect(wire, ZSTD_decompress(save->items, (size_t)size, wire->at, packed) == size,
                    "its save cannot be unpacked"))
        save->count = (size_t)size;
    wire->at += packed;
}

// Another release may lay out the rest in another way, so it is left unread.
static void wire_start(Wire *wire, RecordedStart *start) {
    wire_text(wire, &start->release, NAME_MAX_BYTES);
    if (!text_equal(start->release, NINEFOLD_VERSION)) return;
    wire_text(wire, &start->seed, TEXT_MAX_BYTES);
    wire_text(wire, &start->player, PLAYER_NAME_MAX_BYTES);
    wire_text_or_null(wire, &start->preset, NAME_MAX_BYTES);
    wire_text_or_null(wire, &start->difficulty, NAME_MAX_BYTES);
    WIRE_FLAGS(wire, &start->creative);
    WIRE_WHOLE(wire, start->cell_radius, 1, CELL_RADIUS_MAX),
        WIRE_WHOLE(wire, start->residency, 1, INT32_MAX);
    if (wire_reads(wire)) read_save(wire, &start->save);
    else write_save(wire, &start->save);
}

static void wire_entry(Wire *wire, Entry *entry) {
    switch (WIRE_WHOLE(wire, entry->kind, 0, ENTRY_KINDS - 1)) {
    case SIM_COMMAND: wire_command(wire, &entry->command); break;
    case ENTRY_START: wire_start(wire, &entry->start); break;
    case ENTRY_MODS:
        wire_text(wire, &entry->mods.choices, TEXT_MAX_BYTES),
            wire_text(wire, &entry->mods.running, TEXT_MAX_BYTES);
        wire_bytes(wire, &entry->mods.numbering, sizeof entry->mods.numbering);
        break;
    case ENTRY_END: wire_bytes(wire, &entry->hash, sizeof entry->hash); break;
    default: break;
    }
}

static bool has_magic(const Text *bytes) {
    return bytes->count >= MAGIC_BYTES && memcmp(bytes->items, RECORDING_MAGIC, MAGIC_BYTES) == 0;
}

bool recording_begin(RecordingWriter *writer, Error *err) {
    const char *path = writer->path;
    Text old = {0};
    bool is_free =
        file_kind(path) == FILE_MISSING ||
        (file_read_start(path, MAGIC_BYTES, &old, err) &&
         (has_magic(&old) ||
          error_set(err, "%s is there already and is not a recording, so it was left untouched", path)));
    array_deinit(&old);
    return is_free && file_write(path, RECORDING_MAGIC, writer->written = MAGIC_BYTES, err);
}

void recording_add(RecordingWriter *writer, Entry *entry) {
    if (!writer->block.count) text_add(&writer->block, (char[HEAD_BYTES]){0}, HEAD_BYTES);
    size_t before = writer->block.count;
    Wire wire = wire_writer(&writer->block);
    wire_entry(&wire, entry);
    if (entry->kind != SIM_COMMAND) return;
    Command read = {.sender = entry->command.sender, .sequence = entry->command.sequence};
    wire = wire_reader(writer->block.items + before + 1, writer->block.count - before - 1);
    wire_command(&wire, &read);
    command_deinit(&entry->command);
    entry->command = read;
}

bool recording_flush(RecordingWriter *writer, Error *err) {
    Text *block = &writer->block;
    if (!block->count) return true;
    if (writer->written + block->count > RECORDING_MAX_BYTES)
        return error_set(err, "%s: a recording may have up to %d MB", writer->path,
                         RECORDING_MAX_BYTES >> 20);
    uint32_t size = (uint32_t)block->count - HEAD_BYTES;
    uint64_t hash = hash_bytes(block->items + HEAD_BYTES, size);
    memcpy(block->items, &size, sizeof size);
    memcpy(block->items + sizeof size, &hash, sizeof hash);
    if (!file_write_at(writer->path, writer->written, block->items, block->count, err)) return false;
    writer->written += block->count;
    array_deinit(block);
    return true;
}

bool recording_open(RecordingReader *reader, const char *path, Error *err) {
    *reader = (RecordingReader){path, .at = MAGIC_BYTES, .block_end = MAGIC_BYTES};
    return file_read(path, RECORDING_MAX_BYTES, &reader->file, err) &&
           (has_magic(&reader->file) || error_set(err, "%s is not a recording; --record makes one", path));
}

static bool next_block(RecordingReader *reader, Error *err) {
    const char *head = reader->file.items + reader->at;
    size_t left = reader->file.count - reader->at;
    uint32_t size = 0;
    uint64_t hash = 0;
    if (left >= HEAD_BYTES) {
        memcpy(&size, head, sizeof size);
        memcpy(&hash, head + sizeof size, sizeof hash);
    }
    if (left < HEAD_BYTES + (size_t)size)
        return error_set(err, "%s is cut short at byte %zu", reader->path, reader->file.count);
    if (hash != hash_bytes(head + HEAD_BYTES, size))
        return error_set(err, "%s is damaged between bytes %zu and %zu", reader->path, reader->at,
                         reader->at + HEAD_BYTES + size);
    reader->at += HEAD_BYTES;
    reader->block_end = reader->at + size;
    return true;
}

bool recording_next(RecordingReader *reader, const Content *content, Entry *out, Error *err) {
    memset(out, 0, sizeof *out);
    if (reader->at == reader->block_end && !next_block(reader, err)) return false;
    Wire wire = wire_reader(reader->file.items + reader->at, reader->block_end - reader->at);
    wire.content = content;
    bool is_first = reader->at == MAGIC_BYTES + HEAD_BYTES;
    wire_entry(&wire, out);
    wire_expect(&wire, (out->kind == ENTRY_START) == is_first, "its start is out of place");
    wire_expect(&wire, out->kind != ENTRY_END || wire.at == reader->file.items + reader->file.count,
                "more follows its end");
    if (wire.fault)
        return error_set(err, "%s is damaged at byte %zu: %s", reader->path, reader->at, wire.fault);
    reader->at = (size_t)(wire.at - reader->file.items);
    return !is_first || text_equal(out->start.release, NINEFOLD_VERSION) ||
           error_set(err, "%s was recorded by Ninefold %s, and only that release can replay it", reader->path,
                     out->start.release);
}
