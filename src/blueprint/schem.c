// WorldEdit's .schem, which is the Sponge format in any of its three versions: named binary tags in gzip.
#include "blueprint/formats.h"

typedef enum {
    TAG_END,
    TAG_BYTE,
    TAG_SHORT,
    TAG_INT,
    TAG_LONG,
    TAG_FLOAT,
    TAG_DOUBLE,
    TAG_BYTES,
    TAG_STRING,
    TAG_LIST,
    TAG_COMPOUND,
    TAG_INTS,
    TAG_LONGS,
    TAG_TYPES
} TagType;

enum { MOST_DEPTH = 64, MOST_NAMES = 1 << 16 };

typedef struct {
    uint32_t type;
    Bytes name, body;
} NamedTag;

static bool next_tag(Bytes *compound, NamedTag *out, int depth);

// What makes no sense counts as being cut short.
static void skip(Bytes *bytes, uint32_t type, int depth) {
    static const uint8_t SIZES[TAG_TYPES] = {0, 1, 2, 4, 8, 4, 8, 1, 1, 0, 0, 4, 8};
    NamedTag inner;
    if (type >= TAG_TYPES || depth > MOST_DEPTH) bytes_take(bytes, UINT64_MAX);
    else if (type < TAG_BYTES) bytes_take(bytes, SIZES[type]);
    else if (type == TAG_COMPOUND)
        while (next_tag(bytes, &inner, depth + 1)) continue;
    else if (type == TAG_LIST) {
        uint32_t of = bytes_big(bytes, 1);
        for (uint32_t left = bytes_big(bytes, 4); of && left && !bytes->cut_short; left--)
            skip(bytes, of, depth + 1);
    } else bytes_take(bytes, (uint64_t)SIZES[type] * bytes_big(bytes, type == TAG_STRING ? 2 : 4));
}

static bool next_tag(Bytes *compound, NamedTag *out, int depth) {
    if (!(out->type = bytes_big(compound, 1))) return false;
    out->name = bytes_take(compound, bytes_big(compound, 2));
    out->body = *compound;
    skip(compound, out->type, depth);
    out->body.end = compound->at;
    return !compound->cut_short;
}

// It is `cut_short` if there is none.
static Bytes find(Bytes compound, const char *name, TagType type) {
    for (NamedTag tag; next_tag(&compound, &tag, 0);)
        if (tag.type == type && bytes_are(tag.name, name)) return tag.body;
    return (Bytes){compound.at, compound.at, true};
}

static int64_t find_size(Bytes compound, const char *name) {
    Bytes value = find(compound, name, TAG_SHORT);
    return bytes_big(&value, 2);
}

typedef struct {
    char *name;
    Swatch swatch;
    size_t count;
} Entry;

// Seven bits to a byte, the lowest first. The eighth says that more follow.
static uint32_t take_varint(Bytes *data) {
    uint32_t value = 0;
    for (int shift = 0; shift < 28; shift += 7) {
        uint32_t byte = bytes_big(data, 1);
        value |= (byte & 0x7F) << shift;
        if (!(byte & 0x80)) break;
    }
    return value;
}

static bool draw(Blueprint *out, Entry *entries, Bytes data, Error *err) {
    bytes_take(&data, 4); // Its length.
    for (int64_t i = 0; i < (int64_t)blueprint_volume(out); i++) {
        uint32_t index = take_varint(&data);
        if (data.cut_short) return error_set(err, "it has fewer blocks than its size says");
        if (index >= MOST_NAMES || !entries[index].name)
            return error_set(err, "its palette has no number %u", index);
        entries[index].count++;
        *blueprint_at(out, (BlockPos){i % out->size.x, i / out->size.x / out->size.z,
                                      i / out->size.x % out->size.z}) = entries[index].swatch;
    }
    return true;
}

static bool read_blocks(Import *import, const Content *content, Bytes palette, Bytes data, Error *err) {
    Entry *entries = mem_alloc(MOST_NAMES, sizeof *entries);
    for (NamedTag tag; next_tag(&palette, &tag, 0);) {
        uint32_t index = bytes_big(&tag.body, 4);
        if (tag.type != TAG_INT || index >= MOST_NAMES || entries[index].name) continue;
        entries[index].name = bytes_text(tag.name);
        entries[index].swatch =
            blueprint_swatch(&import->blueprint, content, names_find(content, entries[index].name));
    }
    bool ok = draw(&import->blueprint, entries, data, err);
    for (const Entry *entry = entries; entry < entries + MOST_NAMES; entry++) {
        if (entry->name && !entry->swatch) names_note_unknown(import, entry->name, entry->count);
        free(entry->name);
    }
    free(entries);
    return ok;
}

static bool read_tags(Import *import, const Content *content, Bytes bytes, Error *err) {
    NamedTag root;
    if (!bytes_left(&bytes) || *bytes.at != TAG_COMPOUND)
        return error_set(err, "it is packed like a .schem, but is none");
    if (!next_tag(&bytes, &root, 0))
        return error_set(err, "its tags are damaged or cut short, or nested more than %d deep", MOST_DEPTH);
    Bytes inner = find(root.body, "Schematic", TAG_COMPOUND), top = inner.cut_short ? root.body : inner;
    Bytes blocks = find(top, "Blocks", TAG_COMPOUND);
    Bytes palette = find(blocks.cut_short ? top : blocks, "Palette", TAG_COMPOUND);
    Bytes data = blocks.cut_short ? find(top, "BlockData", TAG_BYTES) : find(blocks, "Data", TAG_BYTES);
    if (!find(top, "Blocks", TAG_BYTES).cut_short)
        return error_set(err,
                         "it is an old .schematic, with numbers for names; save it from WorldEdit as .schem");
    if (palette.cut_short || data.cut_short)
        return error_set(err, "it is no .schem: it has no palette and blocks");
    BlockPos size = {find_size(top, "Width"), find_size(top, "Height"), find_size(top, "Length")};
    return blueprint_init(&import->blueprint, size, err) && read_blocks(import, content, palette, data, err);
}

bool schem_read(Import *import, const Content *content, Bytes bytes, Error *err) {
    Text tags = {0};
    bool ok =
        bytes_unpack(bytes, IMPORT_MAX_BYTES, &tags, err) && read_tags(import, content, bytes_of(&tags), err);
    array_deinit(&tags);
    return ok;
}
