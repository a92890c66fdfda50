// The layout is that of PKWARE's APPNOTE.TXT, section 4.3. Numbers are little-endian.
#include "resource/zip_format.h"

enum {
    END64_SIGNATURE = 0x06064b50,
    LOCATOR64_SIGNATURE = 0x07064b50,
    LOCAL_BYTES = 30,
    END_BYTES = 22,
    END64_BYTES = 56,
    LOCATOR64_BYTES = 20,
    MOST_COMMENT_BYTES = 0xFFFF,
    MOST_DIRECTORY_BYTES = 64 << 20,
    EXTRA_SIZES64 = 1,
    FLAG_ENCRYPTED = 1,
    UNIX_TYPE_MASK = 0xF000,
    UNIX_LINK = 0xA000,
};

static bool damaged(Error *err) { return error_set(err, "the zip is damaged or incomplete; get it again"); }

// Reading past the end gives zeroes and sets `overrun`, so a whole record can be checked once.
typedef struct {
    const char *at;
    size_t left;
    bool overrun;
} Cursor;

static Cursor take_bytes(Cursor *cursor, size_t size) {
    Cursor taken = {cursor->at, MIN(size, cursor->left), false};
    cursor->overrun |= size > cursor->left;
    cursor->at += taken.left;
    cursor->left -= taken.left;
    return taken;
}

static uint64_t take_number(Cursor *cursor, size_t size) {
    Cursor bytes = take_bytes(cursor, size);
    uint64_t number = 0;
    for (size_t i = 0; i < bytes.left; i++) number |= (uint64_t)(uint8_t)bytes.at[i] << 8 * i;
    return number;
}

static Cursor cursor_at(const Text *text, size_t start) {
    return (Cursor){text->items + start, text->count - start, false};
}

static bool append_range(FILE *zip, uint64_t offset, size_t size, Text *out) {
    array_reserve(out, out->count + size + 1);
    bool ok = offset <= INT64_MAX && fseeko(zip, (off_t)offset, SEEK_SET) == 0 &&
              fread(out->items + out->count, 1, size, zip) == size;
    if (ok) out->count += size;
    text_add(out, "", 0); // For the zero byte.
    return ok;
}

typedef struct {
    uint64_t count, size, offset;
} Directory;

// A zip with over 65,535 entries, or one written to a pipe, has wider numbers in a record of their own.
static bool widen_directory(FILE *zip, Cursor locator, Directory *directory) {
    if (take_number(&locator, 4) != LOCATOR64_SIGNATURE) return true;
    take_bytes(&locator, 4); // The disk.
    Text record = {0};
    append_range(zip, take_number(&locator, 8), END64_BYTES, &record);
    Cursor end = cursor_at(&record, 0);
    bool ok = take_number(&end, 4) == END64_SIGNATURE;
    take_bytes(&end, 28); // Its size, versions and disks.
    directory->count = take_number(&end, 8);
    directory->size = take_number(&end, 8);
    directory->offset = take_number(&end, 8);
    array_deinit(&record);
    return ok;
}

static bool read_end_record(Cursor end, Directory *directory) {
    if (take_number(&end, 4) != ZIP_END_SIGNATURE) return false;
    take_bytes(&end, 6); // Disks.
    directory->count = take_number(&end, 2);
    directory->size = take_number(&end, 4);
    directory->offset = take_number(&end, 4);
    take_bytes(&end, take_number(&end, 2)); // The comment.
    return !end.overrun;
}

// The end record is followed by a comment of any length, so it has to be searched for.
static bool find_directory(FILE *zip, Directory *directory) {
    off_t file_size = fseeko(zip, 0, SEEK_END) == 0 ? ftello(zip) : 0;
    if (file_size < END_BYTES) return false;
    size_t size = (size_t)MIN(file_size, LOCATOR64_BYTES + END_BYTES + MOST_COMMENT_BYTES);
    Text tail = {0};
    append_range(zip, (uint64_t)file_size - size, size, &tail);
    size_t start = tail.count;
    bool found = false;
    while (start && !found) found = read_end_record(cursor_at(&tail, --start), directory);
    if (found && start >= LOCATOR64_BYTES)
        found = widen_directory(zip, cursor_at(&tail, start - LOCATOR64_BYTES), directory);
    array_deinit(&tail);
    return found && directory->size <= (uint64_t)MIN(file_size, MOST_DIRECTORY_BYTES);
}

static void widen_entry(Cursor extras, ZipEntry *entry) {
    uint64_t *numbers[] = {&entry->size, &entry->packed_size, &entry->offset};
    while (extras.left) {
        uint64_t kind = take_number(&extras, 2);
        Cursor extra = take_bytes(&extras, take_number(&extras, 2));
        for (size_t i = 0; i < COUNT_OF(numbers) && kind == EXTRA_SIZES64; i++)
            if (*numbers[i] == UINT32_MAX) *numbers[i] = take_number(&extra, 8);
    }
}

static char *copy_name(Cursor stored) {
    while (stored.left >= 2 && stored.at[0] == '.' && (stored.at[1] == '/' || stored.at[1] == '\\'))
        take_bytes(&stored, 2);
    char *name = mem_alloc(stored.left + 1, 1);
    for (size_t i = 0; i < stored.left; i++) name[i] = stored.at[i] == '\\' ? '/' : stored.at[i];
    return name;
}

static bool read_entry(Cursor *records, ZipEntry *entry) {
    if (take_number(records, 4) != ZIP_CENTRAL_SIGNATURE) return false;
    take_bytes(records, 4); // Versions.
    entry->is_encrypted = take_number(records, 2) & FLAG_ENCRYPTED;
    entry->method = (uint16_t)take_number(records, 2);
    take_bytes(records, 4); // The time and date.
    entry->crc = (uint32_t)take_number(records, 4);
    entry->packed_size = take_number(records, 4);
    entry->size = take_number(records, 4);
    size_t name_size = take_number(records, 2), extras_size = take_number(records, 2);
    size_t comment_size = take_number(records, 2);
    take_bytes(records, 6); // The disk, and attributes other than the Unix mode.
    entry->is_link = (take_number(records, 2) & UNIX_TYPE_MASK) == UNIX_LINK;
    entry->offset = take_number(records, 4);
    Cursor stored = take_bytes(records, name_size);
    widen_entry(take_bytes(records, extras_size), entry);
    take_bytes(records, comment_size);
    entry->name = copy_name(stored);
    return !records->overrun && !memchr(stored.at, '\0', stored.left);
}

static bool lies_before(const ZipEntry *entry, uint64_t end) {
    return entry->offset < end && entry->packed_size < end - entry->offset;
}

bool zip_read_directory(FILE *zip, size_t most_entries, ZipEntries *entries, Error *err) {
    Directory directory = {0};
    if (!find_directory(zip, &directory)) return damaged(err);
    if (directory.count > most_entries)
        return error_set(err, "holds more than the limit of %zu files", most_entries);
    Text bytes = {0};
    bool ok = append_range(zip, directory.offset, directory.size, &bytes);
    Cursor records = cursor_at(&bytes, 0);
    for (uint64_t i = 0; ok && i < directory.count; i++) {
        ZipEntry entry = {0};
        ok = read_entry(&records, &entry) && lies_before(&entry, directory.offset);
        array_push(entries, entry);
    }
    array_deinit(&bytes);
    return (ok && !records.left) || damaged(err);
}

void zip_entries_deinit(ZipEntries *entries) {
    for (size_t i = 0; i < entries->count; i++) free(entries->items[i].name);
    array_deinit(entries);
}

static bool find_data(FILE *zip, const ZipEntry *entry, uint64_t *offset) {
    Text bytes = {0};
    append_range(zip, entry->offset, LOCAL_BYTES, &bytes);
    Cursor header = cursor_at(&bytes, 0);
    bool ok = take_number(&header, 4) == ZIP_LOCAL_SIGNATURE;
    take_bytes(&header, 22); // What the directory has told us already.
    uint64_t name_size = take_number(&header, 2), extras_size = take_number(&header, 2);
    *offset = entry->offset + LOCAL_BYTES + name_size + extras_size;
    array_deinit(&bytes);
    return ok;
}

static uint32_t crc_of(const char *bytes, size_t size) {
    uint32_t table[256], crc = UINT32_MAX;
    for (uint32_t byte = 0; byte < COUNT_OF(table); byte++) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; bit++)
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xEDB88320U : 0);
    }
    for (size_t i = 0; i < size; i++) crc = crc >> 8 ^ table[(crc ^ (uint8_t)bytes[i]) & 0xFF];
    return ~crc;
}

bool zip_unpack(FILE *zip, const ZipEntry *entry, Text *bytes, Error *err) {
    size_t start = bytes->count;
    uint64_t offset = 0;
    Text packed = {0};
    bool ok = find_data(zip, entry, &offset);
    if (entry->method == ZIP_STORED) ok = ok && append_range(zip, offset, entry->size, bytes);
    else
        ok = ok && append_range(zip, offset, entry->packed_size, &packed) &&
             zip_inflate(&packed, entry->size, bytes);
    array_deinit(&packed);
    if (ok && crc_of(text_string(bytes) + start, entry->size) == entry->crc) return true;
    text_truncate(bytes, start);
    return error_set(err, "the zip is damaged, or has been replaced since it was opened");
}
