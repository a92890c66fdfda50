#include "core/os/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static bool fail(Error *err, const char *path, const char *verb) {
    return error_set(err, "%s: cannot %s: %s", path, verb, strerror(errno));
}

FileKind file_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return FILE_MISSING;
    if (S_ISDIR(status.st_mode)) return FILE_FOLDER;
    return S_ISREG(status.st_mode) ? FILE_REGULAR : FILE_OTHER;
}

int64_t file_date(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtime : 0;
}

uint64_t file_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (uint64_t)status.st_size : 0;
}

char *file_absolute(const char *path) {
    char *here = *path == '/' ? NULL : realpath(".", NULL);
    char *whole = text_join(here ? here : "", here ? "/" : "", path);
    free(here);
    return whole;
}

bool file_is_inside(const char *path, const char *folder) {
    char *inner = realpath(path, NULL), *outer = realpath(folder, NULL);
    bool inside = inner && outer && text_starts_with(inner, outer) && strchr("/", inner[strlen(outer)]);
    free(inner);
    free(outer);
    return inside;
}

// Closes the file. A regular file's size saves asking again to find its end.
static bool read_and_close(int file, const char *path, size_t most, size_t known_size, Text *out,
                           Error *err) {
    enum { PIECE_BYTES = 16384 };
    ssize_t got = 0;
    for (size_t total = 0; total < most && (!total || total != known_size); total += (size_t)got) {
        size_t step = MIN(most - total, known_size > total ? known_size - total : PIECE_BYTES);
        array_reserve(out, out->count + step + 1);
        got = read(file, out->items + out->count, step);
        out->count += (size_t)MAX(got, 0);
        out->items[out->count] = '\0';
        if (got <= 0) break;
    }
    if (got < 0) fail(err, path, "read it");
    close(file);
    return got >= 0;
}

bool file_read_start(const char *path, size_t size, Text *out, Error *err) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    return file >= 0 ? read_and_close(file, path, size, 0, out, err) : fail(err, path, "read it");
}

static bool read_whole(int file, const char *path, size_t limit, Text *out, Error *err) {
    if (file < 0) return fail(err, path, "read it");
    struct stat status;
    size_t before = out->count, size = fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
    if (!read_and_close(file, path, size <= limit ? MIN(limit, SIZE_MAX - 1) + 1 : 0, size, out, err))
        return false;
    return (size <= limit && out->count - before <= limit) ||
           error_set(err, "%s: larger than the limit of %zu MB", path, limit >> 20);
}

bool file_read(const char *path, size_t limit, Text *out, Error *err) {
    return read_whole(open(path, O_RDONLY | O_CLOEXEC), path, limit, out, err);
}

bool file_read_within(const char *path, const char *folder, size_t limit, Text *out, Error *err) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
    if (file >= 0 || errno != ELOOP) return read_whole(file, path, limit, out, err);
    return file_is_inside(path, folder) ? file_read(path, limit, out, err)
                                        : error_set(err, "%s: this link leads out of %s", path, folder);
}

static bool write_through(const char *path, const void *bytes, size_t size, bool secret) {
    FILE *file = fopen(path, "wbe");
    if (!file) return false;
    if (secret) fchmod(fileno(file), 0600); // Some file systems have no owners.
    bool ok = fwrite(bytes, 1, size, file) == size && fflush(file) == 0;
    ok = ok && (fsync(fileno(file)) == 0 || errno == EINVAL); // Pipes and devices cannot sync.
    return fclose(file) == 0 && ok;
}

bool file_make_parent(const char *path, Error *err) {
    char *parent = mem_copy_text(path), *slash = strrchr(parent, '/');
    if (slash) *slash = '\0';
    bool ok = !slash || !*parent || folder_make(parent, err);
    free(parent);
    return ok;
}

static bool replace(const char *path, const void *bytes, size_t size, bool secret, Error *err) {
    // Renaming over a device or a pipe would replace it.
    if (file_kind(path) == FILE_OTHER)
        return write_through(path, bytes, size, false) || fail(err, path, "write it");
    if (!file_make_parent(path, err)) return false;
    char *draft = text_format("%s.%ld.part", path, (long)getpid());
    bool ok = (write_through(draft, bytes, size, secret) && rename(draft, path) == 0) ||
              fail(err, path, "write it");
    if (!ok) file_remove(draft);
    free(draft);
    return ok;
}

bool file_write(const char *path, const void *bytes, size_t size, Error *err) {
    return replace(path, bytes, size, false, err);
}

bool file_write_secret(const char *path, const void *bytes, size_t size, Error *err) {
    return replace(path, bytes, size, true, err);
}

bool file_write_at(const char *path, uint64_t offset, const void *bytes, size_t size, Error *err) {
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
    errno = file < 0 ? errno : ENOSPC; // What a short write means.
    bool ok = (file >= 0 && pwrite(file, bytes, size, (off_t)offset) == (ssize_t)size) ||
              fail(err, path, "write it");
    if (file >= 0) close(file);
    return ok;
}

bool file_sync(const char *path, Error *err) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    bool ok = (file >= 0 && fsync(file) == 0) || fail(err, path, "write it");
    if (file >= 0) close(file);
    return ok;
}

void file_touch(const char *path) { utimensat(AT_FDCWD, path, NULL, 0); }

bool file_rename(const char *from, const char *to, Error *err) {
    return rename(from, to) == 0 || fail(err, from, "rename it");
}

// An earlier damaged file is not overwritten, until there are MOST_DAMAGED_FILES.
bool file_set_aside(const char *path, Error *err) {
    enum { MOST_DAMAGED_FILES = 100 };
    char *aside = text_format("%s.damaged", path);
    for (int number = 2; number <= MOST_DAMAGED_FILES && file_kind(aside) != FILE_MISSING; number++) {
        free(aside);
        aside = text_format("%s.damaged.%d", path, number);
    }
    bool ok = file_rename(path, aside, err);
    if (ok) log_line("%s was damaged; it is kept as %s", path, aside);
    free(aside);
    return ok;
}

void file_remove(const char *path) { unlink(path); }

bool folder_make(const char *path, Error *err) {
    if (file_kind(path) == FILE_FOLDER) return true;
    if (!file_make_parent(path, err)) return false;
    return mkdir(path, 0777) == 0 || (errno == EEXIST && file_kind(path) == FILE_FOLDER) ||
           fail(err, path, "make this folder");
}

void folder_remove(const char *path) { rmdir(path); }

uint64_t folder_room(const char *path) {
    struct statvfs disk;
    return statvfs(path, &disk) == 0 ? (uint64_t)disk.f_bavail * disk.f_frsize : UINT64_MAX;
}

// NULL for a device or the like. A file system that does not say is treated as if it were all links.
static const char *mark_of(const struct dirent *entry) {
    if (entry->d_type == DT_LNK || entry->d_type == DT_UNKNOWN) return "@";
    if (entry->d_type == DT_DIR) return "/";
    return entry->d_type == DT_REG ? " " : NULL;
}

static bool list(const char *path, bool marked, TextList *names, Error *err) {
    DIR *folder = opendir(path);
    if (!folder) return fail(err, path, "open this folder");
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        const char *mark = marked ? mark_of(entry) : "";
        if (entry->d_name[0] != '.' && mark) array_push(names, text_join(entry->d_name, mark, ""));
    }
    closedir(folder);
    text_list_sort(names);
    return true;
}

bool folder_list(const char *path, TextList *names, Error *err) { return list(path, false, names, err); }
bool folder_list_marked(const char *path, TextList *names, Error *err) {
    return list(path, true, names, err);
}

LockResult file_lock(FileLock *lock, const char *path, Error *err) {
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) == 0) {
        lock->descriptor_plus_one = file + 1;
        return LOCK_TAKEN;
    }
    LockResult result = errno == EWOULDBLOCK ? LOCK_BUSY : LOCK_FAILED;
    fail(err, path, "lock it");
    if (file >= 0) close(file);
    return result;
}

void file_unlock(FileLock *lock) {
    if (lock->descriptor_plus_one) close(lock->descriptor_plus_one - 1);
    *lock = (FileLock){0};
}
