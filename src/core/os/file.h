// file.h: files and folders. Every message begins with the path.
#pragma once
#include "core/text.h"

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_OTHER } FileKind;

FileKind file_kind(const char *path); // Follows links.
int64_t file_date(const char *path);  // Of its last change, as clock_date counts; 0 if it is missing.
uint64_t file_size(const char *path); // Likewise 0.
NEVER_NULL char *file_absolute(const char *path); // Free the result.
// Whether `path`, with links followed, lies in `folder` or is that folder.
bool file_is_inside(const char *path, const char *folder);

// Appends the whole file to `out`. A file larger than `limit` bytes is refused.
bool file_read(const char *path, size_t limit, Text *out, Error *err);
// Likewise, but refuses a link that leads out of `folder`. The folders on the way are not looked at.
bool file_read_within(const char *path, const char *folder, size_t limit, Text *out, Error *err);
// Appends at most the first `size` bytes.
bool file_read_start(const char *path, size_t size, Text *out, Error *err);
// Replaces the file in one step, so a crash leaves the old one or the new one. Makes missing folders.
bool file_write(const char *path, const void *bytes, size_t size, Error *err);
bool file_write_secret(const char *path, const void *bytes, size_t size, Error *err); // For its owner alone.
// Into the file as it is, which is made if need be. It does not wait for the disk.
bool file_write_at(const char *path, uint64_t offset, const void *bytes, size_t size, Error *err);
bool file_sync(const char *path, Error *err); // Waits until it is on the disk.
void file_touch(const char *path);            // Its date becomes now.
bool file_make_parent(const char *path, Error *err);
bool file_rename(const char *from, const char *to, Error *err);
bool file_set_aside(const char *path, Error *err); // As PATH.damaged, or with a number after that.
void file_remove(const char *path);

bool folder_make(const char *path, Error *err);                  // With its parents; fine if it exists.
void folder_remove(const char *path);                            // If it is empty.
uint64_t folder_room(const char *path);                          // Free bytes on its disk.
bool folder_list(const char *path, TextList *names, Error *err); // Sorted, without hidden names.
// Likewise, with a mark after each name: / for a folder, @ for a link and a space for a file. Anything else
// is left out. It asks about no file by itself, which matters for thousands.
bool folder_list_marked(const char *path, TextList *names, Error *err);

// A lock on a file that the system releases however the process ends. Zero holds nothing.
typedef struct {
    int descriptor_plus_one;
} FileLock;

typedef enum { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED } LockResult;
LockResult file_lock(FileLock *lock, const char *path, Error *err);
void file_unlock(FileLock *lock);
