// A folder as a source of resources. No link may lead out of it.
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
    bool ok = folder_list_marked(folder, &names, err);
    for (size_t i = 0; ok && i < names.count; i++) {
        char *path = text_join(folder, "/", names.items[i]), mark = path[strlen(path) - 1];
        path[strlen(path) - 1] = '\0';
        FileKind kind = mark == '/' ? FILE_FOLDER : FILE_REGULAR;
        if (mark == '@') kind = file_kind(path);
        if (++walk->visited > SOURCE_MAX_FILES)
            ok = error_set(err, "%s: holds more than the limit of %d files", walk->root, SOURCE_MAX_FILES);
        else if (kind == FILE_REGULAR) array_push(walk->paths, mem_copy_text(path + strlen(walk->root) + 1));
        else if (kind == FILE_FOLDER && mark == '@' && !file_is_inside(path, walk->root))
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
    char *file = text_join(source->origin, "/", path);
    bool ok = file_read_within(file, source->origin, RESOURCE_MAX_BYTES, bytes, err);
    free(file);
    return ok;
}

static void destroy(ResourceSource *source) {
    free((char *)source->origin);
    free(source);
}

ResourceSource *folder_source_create(const char *folder) {
    ResourceSource source = {mem_copy_text(folder), list, read_one, destroy, .shared = true};
    return mem_copy(&source, sizeof source);
}
