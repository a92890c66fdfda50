#include "net/guest/fetch.h"

#include "core/os/file.h"
#include "net/guest/cache.h"

enum { BYTES_PER_TURN = 4 << 20, MOST_ASKED = 256, DISK_TO_SPARE = 256 << 20 };

typedef struct {
    size_t index; // As the server counts.
    FileLabel label;
    Text *bytes;
    bool resumed;
} Want;

struct Fetch {
    const LinkDesc *desc;
    Connection *connection;
    uint64_t *allowance;
    FetchProgress progress;
    Text manifest;
    Bundle *bundle;    // NULL until the manifest is here.
    FileLabels labels; // By the server's index, so the manifest's first.

    size_t checked;
    Map first_with;             // A digest to the index that is wanted for it.
    ResourceManager *resources; // NULL until the installed mods are needed.
    ModManager installed;

    ARRAY(Want) wants;
    size_t asked, whole; // How many of them.
    bool caches, has_cached;
};

Fetch *fetch_create(const LinkDesc *desc, Connection *connection, uint64_t *allowance, FileLabel manifest) {
    Fetch *fetch = mem_alloc(1, sizeof *fetch);
    *fetch = (Fetch){desc, connection, allowance, .progress.total = manifest.size};
    array_push(&fetch->labels, manifest);
    return fetch;
}

void fetch_destroy(Fetch *fetch) {
    if (!fetch) return;
    if (fetch->has_cached) cache_trim(fetch->desc->cache, fetch->desc->cache_bytes);
    mods_deinit(&fetch->installed);
    resources_destroy(fetch->resources);
    bundle_release(fetch->bundle);
    array_deinit(&fetch->manifest);
    array_deinit(&fetch->labels);
    array_deinit(&fetch->wants);
    map_deinit(&fetch->first_with);
    free(fetch);
}

static void fail(Fetch *fetch, const char *what, const char *why) {
    fetch->progress.stage = FETCH_FAILED;
    error_set(&fetch->progress.failure, "%s: %s", what, why);
}

static Text *bytes_of(Fetch *fetch, size_t index) {
    return index ? &fetch->bundle->files.items[index - 1].bytes : &fetch->manifest;
}

static bool read_installed(Fetch *fetch, BundleFile *file, FileLabel label) {
    if (!fetch->resources) {
        Problems unheeded = {0};
        fetch->resources = resources_create();
        mods_init(&fetch->installed, fetch->resources);
        if (fetch->desc->mod_folders)
            mods_add_folders(&fetch->installed, fetch->desc->mod_folders, &unheeded);
        problems_deinit(&unheeded);
    }
    const Mod *mod = map_get(&fetch->installed.by_id, TEXT_KEY(file->mod));
    const Resource *own = mod ? resources_find(fetch->resources, mod->mount, file->path) : NULL;
    const Text *bytes = own ? resources_bytes(fetch->resources, own, &(Error){0}) : NULL;
    bool same = bytes && bytes->count == label.size && digest_equal(digest_of(bytes), label.digest);
    if (same) text_add(&file->bytes, bytes->items, bytes->count);
    resources_drop_bytes(fetch->resources);
    return same;
}

static void check(Fetch *fetch, size_t index) {
    FileLabel label = fetch->labels.items[index];
    Text *bytes = bytes_of(fetch, index);
    if (!label.size || map_find(&fetch->first_with, VALUE_KEY(label)) ||
        (index && read_installed(fetch, &fetch->bundle->files.items[index - 1], label)) ||
        cache_read(fetch->desc->cache, label, bytes))
        return;
    map_insert(&fetch->first_with, VALUE_KEY(label))->number = index;
    cache_read_part(fetch->desc->cache, label, bytes);
    array_push(&fetch->wants, (Want){index, label, bytes, bytes->count > 0});
}

// With no room on the disk it is played from memory.
static void begin_download(Fetch *fetch) {
    uint64_t cost = 0, missing = 0;
    for (size_t i = fetch->whole; i < fetch->wants.count; i++) {
        const Want *want = &fetch->wants.items[i];
        missing += want->label.size - want->bytes->count;
        cost += cache_cost(want->label.size - want->bytes->count);
    }
    fetch->progress = (FetchProgress){FETCH_DOWNLOADING, .total = missing};
    if (cost > *fetch->allowance) fetch->progress = (FetchProgress){FETCH_TOO_LARGE, .total = cost};
    else *fetch->allowance -= cost;
    fetch->caches = cost && folder_make(fetch->desc->cache, &(Error){0}) &&
                    folder_room(fetch->desc->cache) > cost + DISK_TO_SPARE;
}

static void check_some(Fetch *fetch) {
    uint64_t end = fetch->progress.done + BYTES_PER_TURN;
    while (fetch->checked < fetch->labels.count && fetch->progress.done < end) {
        fetch->progress.done += cache_cost(fetch->labels.items[fetch->checked].size);
        check(fetch, fetch->checked++);
    }
    if (fetch->checked == fetch->labels.count) begin_download(fetch);
}

// In bunches, so that a thousand small files are not a thousand packets.
static void ask(Fetch *fetch) {
    if (fetch->asked - fetch->whole > MOST_ASKED / 2 || fetch->asked == fetch->wants.count) return;
    Text request = {0};
    Wire wire = wire_writer(&request);
    for (; fetch->asked < MIN(fetch->wants.count, fetch->whole + MOST_ASKED); fetch->asked++) {
        wire_whole(&wire, (int64_t)fetch->wants.items[fetch->asked].index, 0, INT64_MAX);
        wire_whole(&wire, (int64_t)fetch->wants.items[fetch->asked].bytes->count, 0, INT64_MAX);
    }
    connection_send(fetch->connection, FRAME_FETCH, request.items, request.count);
    array_deinit(&request);
}

static void read_manifest(Fetch *fetch) {
    FileLabels labels = {0};
    Wire wire = wire_reader(text_string(&fetch->manifest), fetch->manifest.count);
    fetch->bundle = bundle_create();
    wire_manifest(&wire, fetch->bundle, &labels);
    fetch->progress = (FetchProgress){.stage = FETCH_CHECKING};
    for (size_t i = 0; i < labels.count; i++) {
        array_push(&fetch->labels, labels.items[i]);
        fetch->progress.total += cache_cost(labels.items[i].size);
    }
    array_deinit(&labels);
    if (!wire_finish(&wire)) fail(fetch, "the list of mods", wire.fault);
}

// Files with the same bytes were fetched once.
static void fill_twins(Fetch *fetch) {
    for (size_t i = 1; i < fetch->labels.count; i++) {
        const MapEntry *first = map_find(&fetch->first_with, VALUE_KEY(fetch->labels.items[i]));
        if (first && first->number != i)
            text_add(bytes_of(fetch, i), bytes_of(fetch, first->number)->items, fetch->labels.items[i].size);
    }
    fetch->progress.stage = FETCH_DONE;
}

const FetchProgress *fetch_advance(Fetch *fetch) {
    if (fetch->progress.stage == FETCH_CHECKING) check_some(fetch);
    if (fetch->progress.stage != FETCH_DOWNLOADING) return &fetch->progress;
    if (fetch->whole < fetch->wants.count) ask(fetch);
    else if (fetch->bundle) fill_twins(fetch);
    else read_manifest(fetch);
    return &fetch->progress;
}

// If it was resumed, what was there before may be at fault, so it is asked for once more from its start.
static void finish(Fetch *fetch, Want want) {
    bool sound = digest_equal(digest_of(want.bytes), want.label.digest);
    if (fetch->caches || !sound) cache_finish_part(fetch->desc->cache, want.label, sound);
    fetch->whole++;
    if (sound) return;
    array_deinit(want.bytes);
    fetch->progress.total += want.label.size;
    if (want.resumed) array_push(&fetch->wants, (Want){want.index, want.label, want.bytes, false});
    else
        fail(fetch, want.index ? fetch->bundle->files.items[want.index - 1].path : "the list of mods",
             "it is not what its hash says");
}

void fetch_take_piece(Fetch *fetch, const Wire *piece) {
    size_t size = (size_t)(piece->end - piece->at);
    const Want *want = fetch->whole < fetch->asked ? &fetch->wants.items[fetch->whole] : NULL;
    if (fetch->progress.stage != FETCH_DOWNLOADING || !want || size > want->label.size - want->bytes->count) {
        if (fetch->progress.stage != FETCH_FAILED) fail(fetch, "a piece of a file", "it was not asked for");
        return;
    }
    text_add(want->bytes, piece->at, size);
    fetch->progress.done += size;
    Error err;
    fetch->has_cached |= fetch->caches;
    if (fetch->caches &&
        !cache_write_part(fetch->desc->cache, want->label, want->bytes, want->bytes->count - size, &err)) {
        log_line("%s; the rest is not cached", err.message);
        fetch->caches = false;
    }
    if (want->bytes->count == want->label.size) finish(fetch, *want);
}

Bundle *fetch_take_bundle(Fetch *fetch) {
    Bundle *bundle = fetch->bundle;
    fetch->bundle = NULL;
    return bundle;
}
