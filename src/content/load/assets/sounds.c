// Gives the Content its sounds and its music. Decoding Ogg is slow, so that waits until a file is played.
#include "content/cue.h"
#include "content/load/loader.h"

static Clip *keep(Loader *loader, const char *id, Clip *clip) {
    if (clip) map_insert(&loader->content->sounds, TEXT_KEY(id))->pointer = clip;
    return clip;
}

static bool plays_to_its_end(const Text *bytes, Error *err) {
    enum { PIECE = 4096 };
    int16_t samples[PIECE * 2];
    Sound format;
    SoundReader *reader = sound_reader_create(bytes->items, bytes->count, &format, err);
    bool ok = reader != NULL;
    for (size_t done = 0; ok && done < format.length; done += PIECE)
        ok = sound_read(reader, samples, MIN(format.length - done, PIECE), err);
    sound_reader_destroy(reader);
    return ok;
}

static Clip *encoded_clip(Loader *loader, const ModFile *file) {
    Error err;
    const Text *bytes = files_bytes(loader, file, &err);
    if (!bytes) problems_add(loader->problems, PROBLEM_WARNING, "%s", err.message);
    else if (!(loader->desc->check_everything ? plays_to_its_end(bytes, &err)
                                              : sound_glance(bytes->items, bytes->count, &err)))
        problems_add(loader->problems, PROBLEM_WARNING, "%s: %s", file->origin, err.message);
    else if (pipeline_hold(loader, file, bytes->count)) return clip_of_bytes(bytes, file->origin);
    return NULL;
}

static bool can_wait(const Loader *loader, const AssetSlot *slot) {
    for (size_t i = 0; i < loader->stages.count; i++)
        if (loader->stages.items[i].role == STAGE_TRANSFORM && loader->stages.items[i].kind == ASSET_SOUND)
            return false;
    return !loader->desc->check_everything && !slot->recipe && slot->progress == SLOT_UNMADE &&
           text_ends_with(slot->source->path, ".ogg");
}

Clip *loader_clip(Loader *loader, AssetSlot *slot) {
    if (slot->taken) return slot->clip;
    slot->taken = true;
    Asset asset;
    if (can_wait(loader, slot)) slot->clip = encoded_clip(loader, slot->source);
    else if (pipeline_take(loader, slot, &asset)) slot->clip = clip_of_sound(asset.sound, slot->id);
    if (slot->clip) bundling_keep_asset(loader, slot, NULL);
    // Else it would be held twice and counted once. A recipe that starts from it makes it again.
    if (slot->progress == SLOT_MADE) {
        asset_deinit(&slot->made);
        slot->progress = SLOT_UNMADE;
    }
    return keep(loader, slot->id, slot->clip);
}

static bool is_music(const char *path) {
    return text_starts_with(path, "music/") &&
           (text_ends_with(path, ".ogg") || text_ends_with(path, ".wav") || text_ends_with(path, ".flac"));
}

bool loader_replace_music(const Shelf *shelf, const ModFile *patch, const char *path) {
    ModFile *file = NULL;
    for (size_t i = 0; is_music(path) && (file = shelf_at(shelf, i)); i++) {
        size_t stem = (size_t)(strrchr(path, '.') - path);
        if (!is_music(file->path) || strncmp(file->path, path, stem + 1) != 0) continue;
        file->resource = patch->resource;
        file->origin = patch->origin;
        return true;
    }
    return false;
}

void loader_read_music(Loader *loader, Shelf *shelf) {
    Content *content = loader->content;
    const ModFile *file = NULL;
    for (size_t i = 0; (file = shelf_at(shelf, i)); i++) {
        if (!is_music(file->path)) continue;
        if (!content->music) content->music = arena_push(&content->arena, 1, sizeof(Music));
        if (content->music->count == MUSIC_MAX_PIECES) {
            problems_add(loader->problems, PROBLEM_WARNING, "%s: past the limit of %d pieces of music",
                         file->origin, MUSIC_MAX_PIECES);
            return;
        }
        char *id = text_format("%s.music.%s", shelf->mod->id, file->path + strlen("music/"));
        Clip *piece = keep(loader, id, encoded_clip(loader, file));
        free(id);
        if (!piece) continue;
        bundling_keep_file(loader, shelf, file, NULL);
        content->music->pieces[content->music->count++] = piece;
    }
}
