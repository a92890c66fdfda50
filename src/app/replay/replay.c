#include "app/replay/replay.h"

#include <inttypes.h>
#include <stdio.h>

#include "app/replay/recording.h"
#include "core/os/file.h"
#include "core/os/system.h"
#include "save/library.h"

typedef struct {
    App *app;
    RecordingReader reader;
    int64_t ticks;
    bool has_mods; // The first have been checked, so any more are a reload.
} Replay;

static bool enter(Replay *replay, const char *save, Error *err) {
    Entry entry;
    const RecordedStart *start = &entry.start;
    bool ok = recording_next(&replay->reader, NULL, &entry, err) &&
              file_write(save, start->save.items, start->save.count, err);
    if (ok) {
        GameDesc desc = app_describe_game(replay->app);
        desc.path = save;
        desc.replays = true;
        desc.backup_interval = 0;
        desc.seed = start->seed;
        desc.preset = start->preset;
        desc.difficulty = start->difficulty;
        desc.player = start->player;
        desc.creative = start->creative;
        desc.cell_radius = start->cell_radius;
        desc.residency = start->residency;
        ok = app_enter_at_once(replay->app, &desc, err) ||
             error_set(err, "%s cannot begin: %s", replay->reader.path, err->message);
    }
    entry_deinit(&entry);
    return ok;
}

// A reload that failed for some mod took effect for the others, and the comparison tells whether it did
// again.
static bool follow_mods(Replay *replay, const RecordedMods *then, Error *err) {
    if (replay->has_mods) {
        Map choices = {0};
        JsonDocument *document = json_parse(replay->reader.path, TEXT_KEY(then->choices), err);
        JSON_EACH(choice, json_root(document))
            map_insert(&choices, TEXT_KEY(json_key(choice)))->number = json_bool(choice);
        app_reload(replay->app, &choices, err);
        json_destroy(document);
        map_deinit(&choices);
    }
    replay->has_mods = true;
    Entry now = entry_of_mods(&replay->app->game->mods);
    bool ok = !text_equal(now.mods.running, then->running)
                  ? error_set(err, "%s needs the mods %s, and not %s", replay->reader.path, then->running,
                              now.mods.running)
                  : now.mods.numbering == then->numbering ||
                        error_set(err, "%s was recorded with other files in the mods %s", replay->reader.path,
                                  then->running);
    entry_deinit(&now);
    return ok;
}

// The client only looks on, so that a reload finds it as it would in play.
static void take_step(Replay *replay, Entry *entry) {
    GameContext *game = replay->app->game;
    if (entry->kind == SIM_COMMAND && entry->command.kind == COMMAND_HORIZON) entry->command.count = 0;
    if (entry->kind == SIM_COMMAND) entry->command.sender = game->channel;
    sim_repeat(game->sim, (SimStep)entry->kind, &entry->command);
    *entry = (Entry){.kind = SIM_SETTLE};
    client_receive(game->client, 0);
    client_frame(game->client, 1, 1);
}

static bool finish(const Replay *replay, uint64_t recorded, Error *err) {
    uint64_t hash = 0;
    sim_pause(replay->app->game->sim);
    if (!sim_hash(replay->app->game->sim, &hash, err)) return false;
    printf("{\"ok\":%s,\"ticks\":%" PRId64 ",\"hash\":\"%016" PRIx64 "\"}\n",
           hash == recorded ? "true" : "false", replay->ticks, hash);
    return hash == recorded ||
           error_set(err, "%s ended with the hash %016" PRIx64 " when it was recorded; has a mod changed?",
                     replay->reader.path, recorded);
}

static bool play(Replay *replay, Error *err) {
    for (bool ok = true; ok;) {
        if (!app_is_running(replay->app))
            return error_set(err, "stopped after %" PRId64 " ticks", replay->ticks);
        Entry entry;
        ok = recording_next(&replay->reader, replay->app->game->mods.content, &entry, err) ||
             error_set(err, "%s, after %" PRId64 " ticks", err->message, replay->ticks);
        if (ok && entry.kind == ENTRY_END) return finish(replay, entry.hash, err);
        replay->ticks += entry.kind == SIM_ADVANCE;
        if (ok && entry.kind == ENTRY_MODS) ok = follow_mods(replay, &entry.mods, err);
        else if (ok) take_step(replay, &entry);
        entry_deinit(&entry);
    }
    return false;
}

bool app_replay(App *app, Error *err) {
    Replay replay = {.app = app};
    char *save = text_format("%s/replay-%016" PRIx64 ".db", app->cache_folder, system_random());
    app_apply_settings(app);
    bool ok = recording_open(&replay.reader, app->options->replay, err) && enter(&replay, save, err) &&
              play(&replay, err);
    app_close_game(app, &(Error){0});
    if (file_kind(save) != FILE_MISSING) library_delete(save, &(Error){0});
    array_deinit(&replay.reader.file);
    free(save);
    return ok;
}
