// PhysicsFS inflates only what it finds in a zip, so a stream is wrapped in one of its own, in memory.
#include <physfs.h>

#include "resource/zip_format.h"

#define ENTRY_NAME "f"

// Starting PhysicsFS is the one call that is not safe on any thread, so it is made before there are others.
__attribute__((constructor)) static void start_physfs(void) { PHYSFS_init(NULL); }

static void put_number(Text *out, uint64_t number, size_t size) {
    for (size_t i = 0; i < size; i++, number >>= 8) text_add(out, &(uint8_t){(uint8_t)number}, 1);
}

// What a local header and a central one share.
static void put_description(Text *out, size_t packed_size, size_t size) {
    enum { DEFLATE_VERSION = 20 };
    put_number(out, DEFLATE_VERSION, 2);
    put_number(out, 0, 2); // Flags.
    put_number(out, ZIP_DEFLATED, 2);
    put_number(out, 0, 8); // The time, the date and the CRC.
    put_number(out, packed_size, 4);
    put_number(out, size, 4);
    put_number(out, strlen(ENTRY_NAME), 2);
    put_number(out, 0, 2); // The extras' size.
}

static void wrap_in_zip(const Text *packed, size_t size, Text *out) {
    put_number(out, ZIP_LOCAL_SIGNATURE, 4);
    put_description(out, packed->count, size);
    text_print(out, ENTRY_NAME);
    text_add(out, packed->items, packed->count);
    size_t directory = out->count;
    put_number(out, ZIP_CENTRAL_SIGNATURE, 4);
    put_number(out, 0, 2); // What made it.
    put_description(out, packed->count, size);
    put_number(out, 0, 14); // The comment's size, the disk, attributes and the offset.
    text_print(out, ENTRY_NAME);
    size_t end = out->count;
    put_number(out, ZIP_END_SIGNATURE, 4);
    put_number(out, 0, 4); // Disks.
    put_number(out, 1, 2); // Entries on this disk.
    put_number(out, 1, 2); // Entries in all.
    put_number(out, end - directory, 4);
    put_number(out, directory, 4);
    put_number(out, 0, 2); // The comment's size.
}

// PHYSFS_mountMemory would do in place of this, but in 3.0.2 it leaks with every mount.
typedef struct {
    PHYSFS_Io io;
    const Text *bytes;
    size_t position;
} Reader;

static PHYSFS_sint64 reader_read(PHYSFS_Io *io, void *out, PHYSFS_uint64 wanted) {
    Reader *reader = (Reader *)io;
    size_t size = MIN(wanted, reader->bytes->count - reader->position);
    memcpy(out, reader->bytes->items + reader->position, size);
    reader->position += size;
    return (PHYSFS_sint64)size;
}

static int reader_seek(PHYSFS_Io *io, PHYSFS_uint64 position) {
    Reader *reader = (Reader *)io;
    reader->position = MIN(position, reader->bytes->count);
    return reader->position == position;
}

static PHYSFS_sint64 reader_tell(PHYSFS_Io *io) { return (PHYSFS_sint64)((Reader *)io)->position; }
static PHYSFS_sint64 reader_length(PHYSFS_Io *io) { return (PHYSFS_sint64)((Reader *)io)->bytes->count; }
static void reader_destroy(PHYSFS_Io *io) { free(io); }

static PHYSFS_Io *reader_duplicate(PHYSFS_Io *io) {
    Reader *copy = mem_copy(io, sizeof *copy);
    copy->position = 0;
    return &copy->io;
}

static bool mount(const Text *zip, const char *name) {
    Reader reader = {.bytes = zip,
                     .io = {.read = reader_read,
                            .seek = reader_seek,
                            .tell = reader_tell,
                            .length = reader_length,
                            .duplicate = reader_duplicate,
                            .destroy = reader_destroy}};
    PHYSFS_Io *io = mem_copy(&reader, sizeof reader);
    if (PHYSFS_isInit() && PHYSFS_mountIo(io, name, name, true)) return true;
    log_line("PhysicsFS cannot unpack zips: %s", PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()));
    free(io);
    return false;
}

bool zip_inflate(const Text *packed, size_t size, Text *bytes) {
    Text zip = {0};
    wrap_in_zip(packed, size, &zip);
    // No other mount, on any thread, can be named for the same address.
    char *name = text_format("%p.zip", (void *)&zip), *path = text_format("%s/" ENTRY_NAME, name);
    bool mounted = mount(&zip, name);
    PHYSFS_File *file = mounted ? PHYSFS_openRead(path) : NULL;
    char piece[16384];
    while (file && size) {
        PHYSFS_sint64 got = PHYSFS_readBytes(file, piece, MIN(size, sizeof piece));
        if (got <= 0) break;
        text_add(bytes, piece, (size_t)got);
        size -= (size_t)got;
    }
    if (file) PHYSFS_close(file);
    if (mounted) PHYSFS_unmount(name);
    free(path);
    free(name);
    array_deinit(&zip);
    return size == 0;
}
