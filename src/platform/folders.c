#include "platform/folders.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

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

// In a child, which forks again so that nobody has to wait for the program. If that cannot start, `report`
// gets the reason.
static void become(char *const *arguments, int report) {
    pid_t orphan = fork();
    if (orphan > 0) _exit(0);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC); // A script's lines and replies are not for it.
    dup2(nowhere, STDIN_FILENO);
    dup2(nowhere, STDOUT_FILENO);
    if (orphan == 0 && setsid() >= 0) execvp(arguments[0], arguments);
    _exit(write(report, &(int){errno}, sizeof(int)) < 0);
}

bool folders_show(const char *folder, Error *err) {
    char *whole = realpath(folder, NULL); // It begins with a slash, so it cannot pass for an option.
    int ends[2], reason = 0;
    if (whole && pipe2(ends, O_CLOEXEC) == 0) {
        pid_t child = fork();
        if (child == 0) become((char *[]){"xdg-open", whole, NULL}, ends[1]);
        if (child < 0) reason = errno;
        close(ends[1]);
        if (child > 0 && waitpid(child, NULL, 0) > 0 && read(ends[0], &reason, sizeof reason) < 0)
            reason = errno;
        close(ends[0]);
    } else reason = errno;
    free(whole);
    return !reason || error_set(err, "%s: cannot show it with xdg-open: %s", folder, strerror(reason));
}
