#include "core/os/file.h"
#include "fuzz/target.h"

void seeds_add(Seeds *seeds, const void *bytes, size_t size) {
    Text copy = {0};
    text_add(&copy, bytes, size);
    seeds_give(seeds, &copy);
}

void seeds_give(Seeds *seeds, Text *bytes) {
    array_push(seeds, *bytes);
    *bytes = (Text){0};
}

void seeds_deinit(Seeds *seeds) {
    for (size_t i = 0; i < seeds->count; i++) array_deinit(&seeds->items[i]);
    array_deinit(seeds);
}

static void add_files(const char *folder, TextList *paths) {
    TextList names = {0};
    folder_list(folder, &names, &(Error){0});
    for (size_t i = 0; i < names.count; i++) {
        char *path = text_join(folder, "/", names.items[i]);
        if (file_kind(path) == FILE_FOLDER) add_files(path, paths), free(path);
        else array_push(paths, path);
    }
    text_list_deinit(&names);
}

TextList files_under(const char *folder) {
    TextList paths = {0};
    add_files(folder, &paths);
    return paths;
}

Text file_bytes(const char *path) {
    Text bytes = {0};
    Error err;
    require(file_read(path, SIZE_MAX / 2, &bytes, &err), "%s", err.message);
    text_add(&bytes, "", 0);
    return bytes;
}
