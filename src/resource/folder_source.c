#include "core/os/file.h"
#include "resource/resources.h"

typedef struct {
    const char *root;
    TextList *paths;
    size_t visited;
} Walk;

static bool walk_folder(Walk *walk, const char *folder, int depth, Error *err) {
    if (depth > SOURCE_MAX_DEPTH)
        return error_set(err, "%s: folders are nested more than %d deep", folder, SOURCE_MAX_DEPTH);
    TextList names = {0};
    bool ok = folder_list(folder, &names, err);
    for (size_t i = 0; ok && i < names.count; i++) {
        char *path = text_format("%s/%s", folder, names.items[i]);
        FileKind kind = file_kind(path);
        if (++walk->visited > SOURCE_MAX_FILES)
            ok = error_set(err, "%s: holds more than the limit of %d files", walk->root, SOURCE_MAX_FILES);
        else if (kind == FILE_REGULAR) array_push(walk->paths, mem_copy_text(path + strlen(walk->root) + 1));
        else if (kind == FILE_FOLDER && !file_is_inside(path, walk->root))
            ok = error_set(err, "%s: this link leads out of %s", path, walk->root);
        else if (kind == FILE_FOLDER) ok = walk_folder(walk, path, depth + 1, err);
        free(path);
    }
    text_list_deinit(&names);
    return ok;
}

static bool list(ResourceSource *source, TextList *paths, Error *err) {
    return walk_folder(&(Walk){.root = source->origin, .paths = paths}, source->origin, 0, err);
}

static bool read_one(ResourceSource *source, const char *path, Text *bytes, Error *err) {
    char *file = text_format("%s/%s", source->origin, path);
    bool ok = file_kind(file) == FILE_MISSING || file_is_inside(file, source->origin)
                  ? file_read(file, RESOURCE_MAX_BYTES, bytes, err)
                  : error_set(err, "%s: this link leads out of %s", file, source->origin);
    free(file);
    return ok;
}

static void destroy(ResourceSource *source) {
    free((char *)source->origin);
    free(source);
}

ResourceSource *folder_source_create(const char *folder) {
    ResourceSource source = {mem_copy_text(folder), list, read_one, destroy};
    return mem_copy(&source, sizeof source);
}
