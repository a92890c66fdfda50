// inotify watches single folders, not trees. Rather than follow each move, which a full queue could lose, we
// note that the tree's shape has changed and walk it again once things are quiet.
#include "core/os/watch.h"

#include <dirent.h>
#include <errno.h>
#include <stdalign.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "core/map.h"
#include "core/os/file.h"
#include "core/os/system.h"

enum {
    MOST_DEPTH = 16,
    APPEARED = IN_CREATE | IN_MOVED_TO,
    VANISHED = IN_DELETE | IN_MOVED_FROM,
    ITSELF_VANISHED = IN_DELETE_SELF | IN_MOVE_SELF,
    EVENTS = APPEARED | VANISHED | ITSELF_VANISHED | IN_MODIFY | IN_CLOSE_WRITE,
};
static const double QUIET_SECONDS = 0.06, PATIENCE_SECONDS = 1.2, MISSING_RETRY_SECONDS = 0.25;

// What the last walk found.
typedef struct {
    Map paths;        // By watch descriptor.
    Map links;        // The keys are their paths.
    TextList missing; // Roots and links that lead nowhere. Nothing can watch those, so they are polled.
    bool exhausted;   // The system refused a watch.
} Tree;

struct Watch {
    int inotify; // Negative if the system had none to give.
    TextList roots;
    Tree tree;
    Map open_files; // Paths that were written and not yet closed, to when that was first seen, as a double.
    bool changed, reshaped;
    double quiet_at, retry_at; // By clock_seconds.
};

Watch *watch_create(void) {
    Watch *watch = mem_alloc(1, sizeof *watch);
    watch->inotify = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    return watch;
}

static void tree_deinit(Tree *tree) {
    map_deinit_freeing(&tree->paths);
    map_deinit(&tree->links);
    text_list_deinit(&tree->missing);
}

void watch_destroy(Watch *watch) {
    if (!watch) return;
    if (watch->inotify >= 0) close(watch->inotify);
    text_list_deinit(&watch->roots);
    tree_deinit(&watch->tree);
    map_deinit_freeing(&watch->open_files);
    free(watch);
}

static bool is_ignored(const char *name, bool is_folder) {
    static const char *const ENDINGS[] = {"~", "#", ".bak", ".tmp", ".swp", ".part", ".crdownload", "___"};
    bool is_scratch = text_equal(name, "4913"); // Vim makes this to learn whether it may write here.
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) is_scratch |= text_ends_with(name, ENDINGS[i]);
    return name[0] == '.' || (is_scratch && !is_folder);
}

// A link may lead to a file, such as a zip, which is then watched on its own.
static void walk(Watch *watch, const char *path, int depth) {
    Tree *tree = &watch->tree;
    int descriptor = inotify_add_watch(watch->inotify, path, EVENTS);
    if (descriptor < 0) {
        if (errno == ENOENT) array_push(&tree->missing, mem_copy_text(path));
        else tree->exhausted |= errno == ENOSPC || errno == ENOMEM || errno == EBADF;
        return;
    }
    MapEntry *known = map_insert(&tree->paths, VALUE_KEY(descriptor));
    if (known->pointer) return; // A folder has one descriptor however it is reached, which ends any cycle.
    known->pointer = mem_copy_text(path);
    DIR *folder = depth < MOST_DEPTH ? opendir(path) : NULL;
    if (!folder) return;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (entry->d_type == DT_REG || is_ignored(entry->d_name, true)) continue;
        char *inner = text_format("%s/%s", path, entry->d_name);
        if (entry->d_type == DT_LNK) map_insert(&tree->links, TEXT_KEY(inner));
        if (entry->d_type == DT_LNK || file_kind(inner) == FILE_FOLDER) walk(watch, inner, depth + 1);
        free(inner);
    }
    closedir(folder);
}

bool watch_add(Watch *watch, const char *folder, Error *err) {
    bool known = false;
    for (size_t i = 0; i < watch->roots.count; i++) known |= text_equal(watch->roots.items[i], folder);
    if (!known) {
        array_push(&watch->roots, mem_copy_text(folder));
        walk(watch, folder, 0);
    }
    return !watch->tree.exhausted ||
           error_set(err, "%s: cannot watch it for changes; raise the system's fs.inotify limits", folder);
}

// True if it found a folder that was not being watched.
static bool walk_again(Watch *watch) {
    Tree old = watch->tree;
    watch->tree = (Tree){0};
    watch->reshaped = false;
    for (size_t i = 0; i < watch->roots.count; i++) walk(watch, watch->roots.items[i], 0);
    size_t kept = 0;
    for (size_t i = 0; i < old.paths.entries.count; i++) {
        int descriptor = *(const int *)old.paths.entries.items[i].key;
        if (map_find(&watch->tree.paths, VALUE_KEY(descriptor))) kept++;
        else inotify_rm_watch(watch->inotify, descriptor);
    }
    tree_deinit(&old);
    return watch->tree.paths.entries.count > kept;
}

static void note_change(Watch *watch, bool reshaped, double now) {
    watch->changed = true;
    watch->reshaped |= reshaped;
    watch->quiet_at = now + QUIET_SECONDS;
}

static bool is_worth_waiting_for(const MapEntry *open_file, double now) {
    return now - *(const double *)open_file->pointer < PATIENCE_SECONDS;
}

// False for a write to a file that is being kept open, as a log is.
static bool track_writing(Watch *watch, const char *path, uint32_t mask, double now) {
    if (mask & IN_MODIFY) {
        MapEntry *file = map_insert(&watch->open_files, TEXT_KEY(path));
        if (!file->pointer) file->pointer = mem_copy(&now, sizeof now);
        return is_worth_waiting_for(file, now);
    }
    free(map_get(&watch->open_files, TEXT_KEY(path)));
    map_remove(&watch->open_files, TEXT_KEY(path));
    return true;
}

static void follow_event(Watch *watch, const struct inotify_event *event, double now) {
    if (event->mask & IN_Q_OVERFLOW) note_change(watch, true, now);
    const char *folder = map_get(&watch->tree.paths, VALUE_KEY(event->wd));
    const char *name = event->len ? event->name : "";
    if (!folder || !(event->mask & EVENTS) || is_ignored(name, event->mask & IN_ISDIR)) return;
    char *path = text_format("%s/%s", folder, name), target[1];
    bool is_link = (event->mask & APPEARED && readlink(path, target, sizeof target) >= 0) ||
                   (event->mask & (APPEARED | VANISHED) && map_find(&watch->tree.links, TEXT_KEY(path)));
    if (track_writing(watch, path, event->mask, now))
        note_change(watch, is_link || event->mask & (IN_ISDIR | ITSELF_VANISHED), now);
    free(path);
}

static void read_events(Watch *watch, double now) {
    enum { MOST_READS = 256 }; // More than a full queue, yet an end if someone writes as fast as we read.
    alignas(struct inotify_event) char buffer[16384];
    ssize_t size = 0;
    for (int reads = 0; reads < MOST_READS && (size = read(watch->inotify, buffer, sizeof buffer)) > 0;
         reads++)
        for (const char *at = buffer; at < buffer + size;) {
            const struct inotify_event *event = (const struct inotify_event *)at;
            follow_event(watch, event, now);
            at += sizeof *event + event->len;
        }
}

static void look_for_missing(Watch *watch, double now) {
    const TextList *missing = &watch->tree.missing;
    watch->retry_at = now + MISSING_RETRY_SECONDS;
    for (size_t i = 0; i < missing->count && !watch->reshaped; i++)
        if (file_kind(missing->items[i]) != FILE_MISSING) note_change(watch, true, now);
}

bool watch_take_change(Watch *watch) {
    double now = clock_seconds();
    read_events(watch, now);
    if (now >= watch->retry_at) look_for_missing(watch, now);
    if (!watch->changed || now < watch->quiet_at) return false;
    if (watch->reshaped && walk_again(watch)) {
        // It may only have seemed quiet, for want of those watches.
        note_change(watch, false, clock_seconds());
        return false;
    }
    for (size_t i = 0; i < watch->open_files.entries.count; i++)
        if (is_worth_waiting_for(&watch->open_files.entries.items[i], now)) return false;
    watch->changed = false;
    return true;
}

void watch_forget(Watch *watch) {
    double now = clock_seconds();
    read_events(watch, now);
    look_for_missing(watch, now);
    if (watch->reshaped) walk_again(watch);
    watch->changed = false;
}
