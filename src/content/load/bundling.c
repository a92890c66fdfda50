// Filling a Bundle as the host loads, and what is different about loading from one.
#include <zstd.h>

#include "content/load/loader.h"
#include "core/json/pack.h"

// What the pipeline made is kept as it lies in memory: three numbers of 4 bytes, and then a zstd frame.
#define PIXELS_ENDING ".pixels"
#define SAMPLES_ENDING ".samples"
typedef struct {
    int32_t across, down; // Width and height, or channels and length.
    float pace;           // Seconds for each frame, or samples in a second.
} Header;

static void keep(const Shelf *shelf, BundleFile file) {
    file.mod = mem_copy_text(shelf->mod->id);
    array_push(&((Shelf *)shelf)->bundled, file);
}

void bundling_keep_file(Loader *loader, const Shelf *shelf, const ModFile *file, const char *stem) {
    const Text *bytes = loader->desc->fills ? files_bytes(loader, file, &(Error){0}) : NULL;
    if (!bytes) return;
    BundleFile kept = {.path =
                           stem ? text_join(stem, strrchr(file->path, '.'), "") : mem_copy_text(file->path)};
    text_add(&kept.bytes, text_string(bytes), bytes->count);
    keep(shelf, kept);
}

static void keep_json(Loader *loader, const Shelf *shelf, const ModFile *file, const char *path, Json json) {
    if (file->resource && !file->patch && file->author == shelf->mod && json.node == file->json.node) {
        bundling_keep_file(loader, shelf, file, NULL);
        return;
    }
    BundleFile kept = {.path = mem_copy_text(path), .packed = true, .bytes.items = json_pack(json)};
    kept.bytes.count = strlen(kept.bytes.items);
    keep(shelf, kept);
}

static void keep_made(const AssetSlot *slot, const char *stem, const Asset *asset) {
    bool picture = slot->kind == ASSET_TEXTURE;
    Header header =
        picture ? (Header){asset->image.width, asset->image.height, asset->frame_seconds}
                : (Header){asset->sound.channels, (int32_t)asset->sound.length, (float)asset->sound.rate};
    BundleFile kept = {.path = text_join(stem, picture ? PIXELS_ENDING : SAMPLES_ENDING, "")};
    size_t room = ZSTD_compressBound(asset_bytes(asset));
    char *packed = mem_alloc(1, room);
    text_add(&kept.bytes, &header, sizeof header);
    text_add(&kept.bytes, packed, ZSTD_compress(packed, room, asset_memory(asset), asset_bytes(asset), 1));
    free(packed);
    keep(slot->shelf, kept);
}

static bool is_as_in_its_file(const AssetSlot *slot, const Asset *asset) {
    const Asset *made = &slot->made;
    bool known = false;
    for (const Stage *stage = BUILT_IN_STAGES; !slot->recipe && stage->run; stage++)
        known |= stage->role == STAGE_DECODER && stage->kind == slot->kind &&
                 text_ends_with(slot->source->path, stage->name);
    return known && asset->image.width == made->image.width && asset->frame_seconds == made->frame_seconds &&
           asset->sound.rate == made->sound.rate && asset->sound.channels == made->sound.channels &&
           asset_bytes(asset) == asset_bytes(made) &&
           (!asset_bytes(made) || !memcmp(asset_memory(asset), asset_memory(made), asset_bytes(made)));
}

void bundling_keep_asset(Loader *loader, AssetSlot *slot, const Asset *asset) {
    if (!loader->desc->fills || slot->bundled) return;
    slot->bundled = true;
    char *stem = text_join(ASSET_INFO[slot->kind].folder, slot->name, "");
    char *path = text_join(stem, ".json", "");
    if (asset && ASSET_INFO[slot->kind].is_json)
        keep_json(loader, slot->shelf, slot->source, path, asset->json);
    else if (asset && !is_as_in_its_file(slot, asset)) keep_made(slot, stem, asset);
    else bundling_keep_file(loader, slot->shelf, slot->source, stem);
    free(stem);
    free(path);
}

// The land's and the people's definitions would give away what players are meant to find.
static bool is_for_players(const char *path) {
    for (AssetKind kind = 0; kind < ASSET_KINDS; kind++) // An asset goes as such, or not at all.
        if (text_starts_with(path, ASSET_INFO[kind].folder)) return false;
    Kind kind = loader_kind_of_path(path);
    return kind < KIND_STRUCTURE || kind == KIND_DIMENSION || kind == KIND_COUNT;
}

static void add_shelf(Loader *loader, Shelf *shelf) {
    bundling_keep_file(loader, shelf, shelf_find(shelf, "mod.json"), NULL);
    const ModFile *file = NULL;
    for (size_t i = 0; (file = shelf_at(shelf, i)); i++)
        if (json_exists(file->json) && is_for_players(file->path))
            keep_json(loader, shelf, file, file->path, file->json);
    for (size_t i = 0; i < shelf->bundled.count; i++)
        array_push(&loader->desc->fills->files, shelf->bundled.items[i]);
    shelf->bundled.count = 0;
}

void bundling_finish(Loader *loader) {
    Bundle *bundle = loader->desc->fills;
    const Content *content = loader->content;
    if (!bundle) return;
    for (size_t i = 0; i < loader->shelves.entries.count; i++)
        if (loader->shelves.entries.items[i].pointer != loader->engine)
            add_shelf(loader, loader->shelves.entries.items[i].pointer);
    for (Kind kind = 0; kind <= KIND_ENTITY; kind++)
        for (StateId state = 1; state < content_state_count(content, kind); state++) {
            const Definition *definition = content_definition(content, kind, state);
            const char *id = registry_state_id(&content->registries[kind], state);
            if (definition->placeholder) array_push(&bundle->placeholders, mem_copy_text(id));
            else if (kind == KIND_BLOCK && content->blocks[state].usable &&
                     !content->blocks[state].type->toggles)
                array_push(&bundle->usable, mem_copy_text(id));
        }
    bundle->numbering = content_numbering(content);
}

// These two make room for what the header promises. False if that cannot be so.
static bool prepare_picture(Asset *asset, Header header) {
    if (header.across > IMAGE_MAX_EDGE || header.down > IMAGE_MAX_EDGE) return false;
    if (header.pace != 0 && (header.pace < TICK_SECONDS || header.down % header.across)) return false;
    asset->image = image_create(header.across, header.down);
    asset->frame_seconds = header.pace;
    return true;
}

static bool prepare_sound(Asset *asset, Header header) {
    if (header.pace < 1 || header.across > 2 || header.down > SOUND_MAX_SAMPLES / header.across) return false;
    asset->sound = (Sound){(int)header.pace, header.across, (size_t)header.down, NULL};
    asset->sound.samples = mem_alloc(1, sound_bytes(&asset->sound));
    return true;
}

static bool unpack_made(Loader *loader, const Stage *stage, Asset *asset, const StageInput *input,
                        Text *why) {
    (void)loader;
    Header header = {0};
    const Text *bytes = input->bytes;
    if (bytes->count > sizeof header) memcpy(&header, bytes->items, sizeof header);
    bool ok = header.across > 0 && header.down > 0 && header.pace >= 0 && header.pace <= SOUND_MAX_RATE;
    ok = ok && (stage->kind == ASSET_TEXTURE ? prepare_picture(asset, header) : prepare_sound(asset, header));
    ok = ok && ZSTD_decompress(asset_memory(asset), asset_bytes(asset), bytes->items + sizeof header,
                               bytes->count - sizeof header) == asset_bytes(asset);
    if (!ok) text_print(why, "it is damaged");
    return ok;
}

// Packed files are read at once, since only now is it known which they are.
void bundling_open(Loader *loader) {
    const Bundle *bundle = loader->desc->from;
    array_push(&loader->stages, (Stage){STAGE_DECODER, ASSET_TEXTURE, PIXELS_ENDING, .run = unpack_made});
    array_push(&loader->stages, (Stage){STAGE_DECODER, ASSET_SOUND, SAMPLES_ENDING, .run = unpack_made});
    for (size_t i = 0; i < bundle->files.count; i++) {
        const BundleFile *given = &bundle->files.items[i];
        const Shelf *shelf = given->packed ? files_shelf(loader, given->mod) : NULL;
        ModFile *file = shelf ? shelf_find(shelf, given->path) : NULL;
        if (!file) continue;
        Error err;
        JsonDocument *document = json_unpack(file->origin, &given->bytes, &loader->shelves, &err);
        if (document) array_push(&loader->documents, document);
        else loader_blame(loader, shelf->mod, err.message);
        file->parsed = true;
        file->json = json_root(document);
    }
}

void bundling_mark_usable(Loader *loader) {
    const TextList *ids = &loader->desc->from->usable;
    for (size_t i = 0; i < ids->count; i++) {
        const MapEntry *state =
            map_find(&loader->content->registries[KIND_BLOCK].states_by_id, TEXT_KEY(ids->items[i]));
        if (state) loader->content->blocks[state->number].usable = true;
    }
}
