// The saves, for the menus.
#include "app/menus/menus.h"
#include "core/os/file.h"
#include "save/library.h"

enum { PICTURE_MAX_BYTES = 4 << 20 };

SaveCards host_list_saves(void *user) {
    static const char *const OBSTACLES[] = {[SAVE_READY] = NULL,
                                            [SAVE_IN_USE] = "saves.in_use",
                                            [SAVE_NEWER] = "saves.newer",
                                            [SAVE_DAMAGED] = "saves.damaged"};
    SaveEntries entries = library_list(((App *)user)->saves_folder);
    SaveCards cards = {0};
    for (size_t i = 0; i < entries.count; i++) {
        const SaveEntry *entry = &entries.items[i];
        array_push(&cards, (SaveCard){mem_copy_text(entry->path), mem_copy_text(entry->title),
                                      OBSTACLES[entry->status], entry->status == SAVE_IN_USE, entry->creative,
                                      .played = entry->played});
    }
    save_entries_deinit(&entries);
    return cards;
}

BackupCards host_list_backups(const char *path) {
    static const char *const REASONS[BACKUP_KINDS] = {[BACKUP_REGULAR] = "backups.regular",
                                                      [BACKUP_MIGRATED] = "backups.migrated",
                                                      [BACKUP_REPLACED] = "backups.replaced"};
    BackupEntries entries = library_list_backups(path);
    BackupCards cards = {0};
    for (size_t i = 0; i < entries.count; i++) {
        const BackupEntry *entry = &entries.items[i];
        if (entry->kind != BACKUP_DAMAGED)
            array_push(&cards, (BackupCard){mem_copy_text(entry->path), REASONS[entry->kind], entry->date,
                                            entry->bytes});
    }
    backup_entries_deinit(&entries);
    return cards;
}

bool host_read_picture(void *user, const char *path, Image *out) {
    (void)user;
    char *file = text_join(path, SAVE_PICTURE_ENDING, "");
    Text bytes = {0};
    Error err;
    bool ok = file_kind(file) == FILE_REGULAR && file_read(file, PICTURE_MAX_BYTES, &bytes, &err) &&
              image_decode(bytes.items, bytes.count, out, &err);
    array_deinit(&bytes);
    free(file);
    return ok;
}

// Until the mods have loaded, those that the command line offers.
TextList host_list_presets(void *user) {
    const GameContext *loaded = app_loaded(user);
    TextList presets = {0};
    array_push(&presets, mem_copy_text("default"));
    if (!loaded) array_push(&presets, mem_copy_text("flat"));
    else
        JSON_EACH(generator, loaded->mods.content->start_dimension->generators) {
            if (!text_equal(json_key(generator), "default"))
                array_push(&presets, mem_copy_text(json_key(generator)));
        }
    return presets;
}

bool host_create_save(void *user, const NewSave *save, Error *err) {
    App *app = user;
    char *path = library_create(app->saves_folder, save->title, err);
    if (!path) return false;
    GameDesc desc = app_describe_game(app);
    desc.path = path;
    desc.seed = *save->seed ? save->seed : NULL;
    desc.preset = save->preset;
    desc.creative = save->creative;
    desc.difficulty = DIFFICULTY_NAMES[save->difficulty];
    desc.choices = save->choices;
    app->stay.is_new = true;
    app_enter(app, &desc);
    free(path);
    return true;
}

void host_play_save(void *user, const char *path) {
    GameDesc desc = app_describe_game(user);
    desc.path = path;
    app_enter(user, &desc);
}
