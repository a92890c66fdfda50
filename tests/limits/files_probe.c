// The limits on files that only the menus reach, or that need a full disk.
#include <sys/statvfs.h>

#include "app/menus/menus.h"
#include "app/modding/install.h"
#include "app/network/network.h"
#include "app/replay/recording.h"
#include "core/os/file.h"
#include "limits/probe.h"
#include "save/library.h"

static void install(__attribute__((unused)) int64_t size, Finding *found) {
    char *zip = probe_path("dropped.zip"), *phrase = NULL;
    TextList folders = {0};
    array_push(&folders, probe_path("mods"));
    if (install_mod(&(InstallDesc){zip, folders.items[0], &folders, false}, &phrase) != INSTALL_DONE)
        error_set(&found->complaint, "%s", phrase);
    text_list_deinit(&folders);
    free(zip), free(phrase);
}

static void title(int64_t size, Finding *found) {
    char *folder = probe_path("saves"), *text = memset(mem_alloc((size_t)size + 1, 1), 'x', (size_t)size);
    char *path = library_create(folder, text, &found->complaint);
    SaveEntries saves = library_list(folder);
    check(path ? saves.count == 1 && text_equal(saves.items[0].title, text) : !saves.count,
          "the list differs");
    save_entries_deinit(&saves);
    free(folder), free(text), free(path);
}

static void picture(__attribute__((unused)) int64_t size, Finding *found) {
    char *path = probe_path("save.db");
    Image image = {0};
    if (!host_read_picture(NULL, path, &image)) error_set(&found->complaint, "it is not shown");
    image_deinit(&image);
    free(path);
}

static uint64_t free_bytes;

// In place of the library's, so that no real disk has to be filled.
int statvfs(__attribute__((unused)) const char *file, struct statvfs *buf) {
    *buf = (struct statvfs){.f_frsize = 1, .f_bavail = free_bytes};
    return 0;
}

static void room(int64_t size, Finding *found) {
    char *path = probe_path("save.db");
    Error err;
    Save *save = save_open(path, &err);
    check(save, "%s", err.message);
    free_bytes = (uint64_t)size + file_size(path);
    save_keep_backups(save, 1);
    save_close(save);
    BackupEntries backups = library_list_backups(path);
    if (!backups.count) error_set(&found->complaint, "no backup was made");
    backup_entries_deinit(&backups);
    free(path);
}

static void damaged(int64_t size, Finding *found) {
    char *folder = probe_path("user"), *path = probe_path("user/settings.json");
    Error err;
    for (int64_t i = 0; i < size; i++) {
        test_write(folder, "settings.json", "{");
        check(file_set_aside(path, &err), "%s", err.message);
    }
    TextList names = {0};
    check(folder_list(folder, &names, &err), "%s", err.message);
    found->count = (int64_t)names.count;
    text_list_deinit(&names);
    free(folder), free(path);
}

// The list is only read: none of them is called.
static void servers(int64_t size, Finding *found) {
    char *folder = probe_path("user");
    Text file = {0};
    for (int64_t i = 0; i < size; i++)
        text_print(&file, "%c{\"address\": \"127.0.0.1:%d\"}", i ? ',' : '[', (int)(1 + i % 65535));
    text_print(&file, "]");
    test_write(folder, "servers.json", file.items);
    KnownServers known = {0};
    known_servers_read(folder, &known, &found->complaint);
    found->count = (int64_t)known.count;
    array_deinit(&known), array_deinit(&file);
    free(folder);
}

// The file has a hole in place of all but its last tick.
static void recording(int64_t size, Finding *found) {
    char *path = probe_path("game.rec");
    RecordingWriter writer = {.path = path};
    check(recording_begin(&writer, &found->complaint), "%s", found->complaint.message);
    recording_add(&writer, &(Entry){.kind = SIM_ADVANCE});
    writer.written = (uint64_t)size - writer.block.count;
    if (recording_flush(&writer, &found->complaint)) assert_int_equal(file_size(path), size);
    array_deinit(&writer.block);
    free(path);
}

int main(int argc, char **argv) {
    static const Probe PROBES[] = {{"install", install},    {"title", title},     {"picture", picture},
                                   {"room", room},          {"damaged", damaged}, {"servers", servers},
                                   {"recording", recording}};
    return probe_main(argc, argv, PROBES, COUNT_OF(PROBES));
}
