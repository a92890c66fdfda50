#include "platform/folders.h"

#include "core/os/file.h"

enum { MOST_LEVELS_UP = 4 };

static bool has_game_files(const char *folder) {
    char *probe = text_format("%s/shaders/terrain.vert", folder);
    bool found = file_kind(probe) == FILE_REGULAR;
    free(probe);
    return found;
}

char *folders_game(Error *err) {
    char *path = realpath("/proc/self/exe", NULL), *found = NULL, *slash = NULL;
    for (int level = 0; level < MOST_LEVELS_UP && !found && path && (slash = strrchr(path, '/')); level++) {
        *slash = '\0';
        char *installed = text_format("%s/share/ninefold", path);
        if (has_game_files(path) || has_game_files(installed))
            found = mem_copy_text(has_game_files(path) ? path : installed);
        free(installed);
    }
    free(path);
    if (!found)
        error_set(err,
                  "cannot find assets/, shaders/ and mods/ beside the executable or in ../share/ninefold");
    return found;
}

char *folders_user(Error *err) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && *data) return text_format("%s/ninefold", data);
    if (home && *home) return text_format("%s/.local/share/ninefold", home);
    error_set(err, "neither XDG_DATA_HOME nor HOME is set; name a folder with --data");
    return NULL;
}
