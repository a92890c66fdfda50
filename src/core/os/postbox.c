#include "core/os/postbox.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/un.h>
#include <unistd.h>

#include "core/os/file.h"
#include "core/os/lines.h"
#include "core/os/system.h"

enum { BACKLOG = 16, PATIENCE_SECONDS = 2 };

struct Postbox {
    char *path;
    int listener, caller; // -1 for no caller.
    double called;
    bool taken;
    Text line;
};

// A socket's path may have only some 100 bytes, so its folder is named through a descriptor.
static int open_socket(const char *path, bool listens) {
    const char *slash = strrchr(path, '/');
    char *folder_path = text_format("%.*s/", (int)(slash - path), path);
    int folder = open(folder_path, O_PATH | O_CLOEXEC);
    int own = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | (listens ? SOCK_NONBLOCK : 0), 0);
    free(folder_path);
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d%s", folder, slash);
    const struct sockaddr *named = (const struct sockaddr *)&address;
    bool ok = folder >= 0 && own >= 0;
    if (listens) ok = ok && !bind(own, named, sizeof address) && !chmod(path, 0600) && !listen(own, BACKLOG);
    else ok = ok && !connect(own, named, sizeof address);
    int cause = errno;
    if (folder >= 0) close(folder);
    if (!ok && own >= 0) close(own);
    errno = cause;
    return ok ? own : -1;
}

Postbox *postbox_create(const char *path, Error *err) {
    if (!file_make_parent(path, err)) return NULL;
    file_remove(path);
    int listener = open_socket(path, true);
    if (listener >= 0)
        return mem_copy(&(Postbox){mem_copy_text(path), listener, .caller = -1}, sizeof(Postbox));
    error_set(err, "%s: cannot listen there: %s", path, strerror(errno));
    return NULL;
}

static void hang_up(Postbox *postbox) {
    if (postbox->caller >= 0) close(postbox->caller);
    postbox->caller = -1;
    postbox->taken = false;
    array_deinit(&postbox->line);
}

void postbox_destroy(Postbox *postbox) {
    if (!postbox) return;
    hang_up(postbox);
    close(postbox->listener);
    file_remove(postbox->path);
    free(postbox->path);
    free(postbox);
}

char *postbox_take(Postbox *postbox) {
    if (postbox->caller < 0) {
        postbox->caller = accept4(postbox->listener, NULL, NULL, SOCK_CLOEXEC);
        postbox->called = clock_seconds();
    }
    if (postbox->caller < 0 || postbox->taken) return NULL;
    char bytes[LINE_MAX_BYTES + 1];
    ssize_t got = recv(postbox->caller, bytes, sizeof bytes - postbox->line.count, MSG_DONTWAIT);
    if (got > 0) text_add(&postbox->line, bytes, (size_t)got);
    const char *line = text_string(&postbox->line), *end = memchr(line, '\n', postbox->line.count);
    postbox->taken = end != NULL;
    if (end) return text_decode(line, (size_t)(end - line));
    if (!got || clock_seconds() - postbox->called > PATIENCE_SECONDS) hang_up(postbox);
    return NULL;
}

static bool send_line(int descriptor, const char *line) {
    char *whole = text_join(line, "\n", "");
    bool ok = send(descriptor, whole, strlen(whole), MSG_NOSIGNAL) == (ssize_t)strlen(whole);
    free(whole);
    return ok;
}

void postbox_answer(Postbox *postbox, const char *line) {
    struct timeval patience = {PATIENCE_SECONDS, 0};
    setsockopt(postbox->caller, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    send_line(postbox->caller, line);
    hang_up(postbox);
}

bool postbox_is_open(const char *path) {
    int own = open_socket(path, false);
    return own >= 0 && !close(own);
}

char *postbox_ask(const char *path, const char *line, Error *err) {
    int own = open_socket(path, false);
    if (own < 0) {
        error_set(err, "%s: cannot connect: %s", path, strerror(errno));
        return NULL;
    }
    Text answer = {0};
    char bytes[4096];
    bool sent = send_line(own, line);
    for (ssize_t got = 0; sent && (got = read(own, bytes, sizeof bytes)) > 0;)
        text_add(&answer, bytes, (size_t)got);
    close(own);
    if (text_ends_with(text_string(&answer), "\n")) {
        text_truncate(&answer, answer.count - 1);
        return text_take(&answer);
    }
    array_deinit(&answer);
    error_set(err, "%s: it stopped before it answered", path);
    return NULL;
}
