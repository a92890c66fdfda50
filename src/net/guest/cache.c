#include "net/guest/cache.h"

#include "core/os/file.h"

#define PART_ENDING ".part"
enum { DISK_BLOCK = 4096, NAME_BYTES = 2 * DIGEST_BYTES };

static char *path_of(const char *folder, FileLabel label, const char *ending) {
    return text_format("%s/%s%s", folder, key_text(label.digest.bytes).hex, ending);
}

uint64_t cache_cost(size_t size) { return (size + DISK_BLOCK - 1) / DISK_BLOCK * DISK_BLOCK; }

bool cache_read(const char *folder, FileLabel label, Text *out) {
    char *path = path_of(folder, label, "");
    bool sound = file_read(path, label.size, out, &(Error){0}) && out->count == label.size &&
                 digest_equal(digest_of(out), label.digest);
    if (sound) file_touch(path);
    else array_deinit(out);
    free(path);
    return sound;
}

// At least a byte is left to fetch, so that every file ends in the same way.
void cache_read_part(const char *folder, FileLabel label, Text *out) {
    char *path = path_of(folder, label, PART_ENDING);
    if (file_size(path) > label.size) file_remove(path);
    if (!file_read_start(path, MIN(file_size(path), label.size - 1), out, &(Error){0})) array_deinit(out);
    free(path);
}

bool cache_write_part(const char *folder, FileLabel label, const Text *bytes, size_t from, Error *err) {
    char *path = path_of(folder, label, PART_ENDING);
    bool ok = file_write_at(path, from, bytes->items + from, bytes->count - from, err);
    free(path);
    return ok;
}

void cache_finish_part(const char *folder, FileLabel label, bool sound) {
    char *part = path_of(folder, label, PART_ENDING), *whole = path_of(folder, label, "");
    if (!sound || !file_rename(part, whole, &(Error){0})) file_remove(part);
    free(part), free(whole);
}

typedef struct {
    char *path;
    int64_t used;
    uint64_t cost;
} Kept;

static int latest_first(const void *a, const void *b) {
    return COMPARE(((const Kept *)b)->used, ((const Kept *)a)->used);
}

// Whatever else someone has put in the folder is left alone.
void cache_trim(const char *folder, uint64_t most_bytes) {
    TextList names = {0};
    ARRAY(Kept) files = {0};
    folder_list(folder, &names, &(Error){0});
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (strspn(name, "0123456789abcdef") != NAME_BYTES ||
            (name[NAME_BYTES] && !text_equal(name + NAME_BYTES, PART_ENDING)))
            continue;
        char *path = text_join(folder, "/", name);
        array_push(&files, (Kept){path, file_date(path), cache_cost(file_size(path))});
    }
    array_sort(&files, latest_first);
    uint64_t total = 0;
    for (size_t i = 0; i < files.count; i++) {
        if ((total += files.items[i].cost) > most_bytes) file_remove(files.items[i].path);
        free(files.items[i].path);
    }
    array_deinit(&files);
    text_list_deinit(&names);
}
