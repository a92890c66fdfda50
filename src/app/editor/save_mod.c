// Writes the draft's files into a mod. A record in the mod has a hash of each as it was last written, by
// which a modder's own changes are told from ours.
#include <inttypes.h>

#include "app/editor/editor.h"
#include "core/json/tidy.h"
#include "core/os/file.h"

#define RECORD ".ninefold/saved.json"

static char *folder_of(const App *app, const char *id) { return text_join(app->mods_folder, "/", id); }

bool save_mod_check(const App *app, const char *id, Error *err) {
    if (!name_check(id, err)) return false;
    char *folder = folder_of(app, id);
    const Mod *twin = app->game->link ? NULL : map_get(&app->game->mods.mods.by_id, TEXT_KEY(id));
    bool ok = !twin || text_equal(twin->mount, folder) ||
              error_set(err, "%s already has the id %s; choose another", twin->mount, id);
    free(folder);
    return ok;
}

// A server may have sent it, so it must be one of the few kinds that the editor makes.
static bool is_ours_to_write(const char *path) {
    static const char *const FOLDERS[] = {"structures/", "instances/", "schedules/", "worlds/",
                                          "cells/",      "networks/",  "dimensions/"};
    bool ours = text_equal(path, "mod.json");
    for (size_t i = 0; i < COUNT_OF(FOLDERS) && text_ends_with(path, ".json"); i++) {
        if (!text_starts_with(path, FOLDERS[i])) continue;
        char *name = text_format("%.*s", (int)(strlen(path) - strlen(FOLDERS[i]) - strlen(".json")),
                                 path + strlen(FOLDERS[i]));
        ours = name_check(name, &(Error){0});
        free(name);
    }
    return ours;
}

static char *hash_of(const char *text) { return text_format("%016" PRIx64, hash_bytes(TEXT_KEY(text))); }

// "" if it is missing. Line endings and a BOM are no change.
static char *hash_on_disk(const char *path) {
    Text bytes = {0};
    if (file_kind(path) == FILE_MISSING) return mem_copy_text("");
    char *text = file_read(path, JSON_MAX_BYTES, &bytes, &(Error){0})
                     ? text_decode(text_string(&bytes), bytes.count)
                     : NULL;
    char *hash = text ? hash_of(text) : mem_copy_text("unreadable");
    array_deinit(&bytes);
    free(text);
    return hash;
}

typedef enum { FATE_STAYS, FATE_WRITTEN, FATE_DISPUTED } Fate;

// A file that they have changed stays theirs while we have nothing new for it. The manifest is always theirs.
static Fate fate_of(const char *folder, Json file, Json record) {
    char *path = text_join(folder, "/", json_key(file));
    char *there = hash_on_disk(path);
    char *ours = hash_of(json_string(file));
    const char *last = json_string(json_get(record, json_key(file)));
    bool is_theirs = *there && !text_equal(there, last);
    bool is_news = !text_equal(ours, last) && !text_equal(json_key(file), "mod.json");
    Fate fate = FATE_STAYS;
    if (!text_equal(there, ours) && !is_theirs) fate = FATE_WRITTEN;
    else if (!text_equal(there, ours) && is_news) fate = FATE_DISPUTED;
    free(path), free(there), free(ours);
    return fate;
}

static bool write_in(const char *folder, const char *name, const char *text, Error *err) {
    char *path = text_join(folder, "/", name);
    bool ok = file_write(path, TEXT_KEY(text), err);
    free(path);
    return ok;
}

// What the draft no longer has goes, unless they have changed it.
static void remove_stale(const char *folder, Json files, Json record) {
    JSON_EACH(entry, record) {
        if (json_exists(json_get(files, json_key(entry))) || !is_ours_to_write(json_key(entry))) continue;
        char *path = text_join(folder, "/", json_key(entry)), *there = hash_on_disk(path);
        if (text_equal(there, json_string(entry))) file_remove(path);
        free(path), free(there);
    }
}

static bool write_files(const char *folder, Json files, Json record, OnChanges how, JsonWriter *out,
                        Error *err) {
    JsonWriter fresh = {0};
    bool ok = true;
    json_begin_object(&fresh, NULL);
    json_begin_array(out, "written");
    JSON_EACH(file, files) {
        Fate fate = fate_of(folder, file, record);
        bool writes = ok && (fate == FATE_WRITTEN || (fate == FATE_DISPUTED && how == CHANGES_OVERWRITE));
        if (writes && (ok = write_in(folder, json_key(file), json_string(file), err)))
            json_write_string(out, NULL, json_key(file));
        char *hash = hash_of(json_string(file));
        json_write_string(
            &fresh, json_key(file),
            ok && (writes || fate == FATE_STAYS) ? hash : json_string(json_get(record, json_key(file))));
        free(hash);
    }
    json_end_object(&fresh);
    json_end_array(out);
    if (ok) remove_stale(folder, files, record);
    JsonDocument *document = json_parse_own(RECORD, fresh.text.items, err);
    char *text = json_tidy(json_root(document));
    ok = write_in(folder, RECORD, text, ok ? err : &(Error){0}) && ok;
    free(text);
    json_destroy(document);
    array_deinit(&fresh.text);
    return ok;
}

// Names the first few. `count` is how many came before.
static void add_to_summary(Text *summary, size_t count, const char *separator, const char *item) {
    enum { MOST_NAMED = 5 };
    if (count <= MOST_NAMED)
        text_print(summary, "%s%s", count ? separator : "", count < MOST_NAMED ? item : "…");
}

static bool check_undisputed(App *app, const char *folder, Json files, Json record, OnChanges how,
                             Error *err) {
    Text names = {0};
    size_t disputed = 0;
    JSON_EACH(file, files) {
        if (!is_ours_to_write(json_key(file))) {
            array_deinit(&names);
            return error_set(err, "\"%.100s\" is no file of a draft", json_key(file));
        }
        if (how == CHANGES_ASK && fate_of(folder, file, record) == FATE_DISPUTED)
            add_to_summary(&names, disputed++, ", ", json_key(file));
    }
    if (disputed)
        error_set(err,
                  "%s: you have changed %s; nothing was written. Add keep to save the rest, or overwrite.",
                  folder, names.items);
    free(app->stay.panel.conflict);
    app->stay.panel.conflict = disputed && app->stay.panel.open ? text_take(&names) : NULL;
    array_deinit(&names);
    return !disputed;
}

// As --check would. Returns a summary to free, or NULL if there are none.
static char *list_problems(const App *app, const char *folder, JsonWriter *out) {
    ModSet trial;
    Text summary = {0};
    Problems problems = {0};
    modset_init(&trial, &(ModSetDesc){app->assets, &app->mod_folders, .check = true}, &problems, &(Error){0});
    json_begin_array(out, "problems");
    for (size_t i = 0, listed = 0; i < problems_count(&problems); i++) {
        const char *message = problems_message(&problems, i);
        if (!text_starts_with(message, folder)) continue;
        json_write_string(out, NULL, message);
        add_to_summary(&summary, listed++, "\n", message + strlen(folder) + (message[strlen(folder)] == '/'));
    }
    json_end_array(out);
    modset_deinit(&trial);
    problems_deinit(&problems);
    return summary.count ? text_take(&summary) : NULL;
}

// Takes `problems`.
static void report(EditorPanel *panel, const char *folder, Json left_out, char *problems) {
    Text names = {0};
    size_t count = 0;
    JSON_EACH(name, left_out) add_to_summary(&names, count++, ", ", json_string(name));
    save_report_deinit(&panel->report);
    panel->report = (SaveReport){mem_copy_text(folder), count ? text_take(&names) : NULL, problems};
    if (!panel->open) save_report_deinit(&panel->report);
}

// In the save that it is made in, it would put a second of everything beside the draft.
static void switch_off_here(App *app, const char *id) {
    if (app->game->link || map_find(&app->game->mods.choices, TEXT_KEY(id))) return;
    map_insert(&app->game->mods.choices, TEXT_KEY(id))->number = false;
    app_reload(app, &app->game->mods.choices, &(Error){0});
}

bool save_mod_write(App *app, const char *id, OnChanges how, Json reply, JsonWriter *out, Error *err) {
    char *folder = folder_of(app, id), *path = text_join(folder, "/", RECORD);
    JsonDocument *record = json_parse_file(path, &(Error){0});
    Json files = json_get(reply, "files");
    json_write_string(out, "folder", folder);
    bool ok = check_undisputed(app, folder, files, json_root(record), how, err) &&
              write_files(folder, files, json_root(record), how, out, err);
    if (ok && json_count(json_get(reply, "left_out")))
        json_write_value(out, "left_out", json_get(reply, "left_out"));
    if (ok) {
        switch_off_here(app, id);
        report(&app->stay.panel, folder, json_get(reply, "left_out"), list_problems(app, folder, out));
    }
    json_destroy(record);
    free(path), free(folder);
    return ok;
}
