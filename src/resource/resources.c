#include "resource/resources.h"

typedef struct {
    Resource resource;
    ResourceSource *source;
    const char *source_path;
    bool cached;
    Text bytes;
    JsonDocument *json;
} Entry;

typedef struct {
    ResourceSource *source;
    Map entries; // Path to Entry, in the order of the paths.
} Mount;

struct ResourceManager {
    Arena arena;
    ARRAY(Mount *) mounts; // Replaced ones too, since their resources may still be borrowed.
    Map mounts_by_name;
    ARRAY(Entry *) cached;
};

ResourceManager *resources_create(void) { return mem_alloc(1, sizeof(ResourceManager)); }

void resources_destroy(ResourceManager *resources) {
    if (!resources) return;
    resources_drop_bytes(resources);
    for (size_t i = 0; i < resources->mounts.count; i++) {
        Mount *mount = resources->mounts.items[i];
        mount->source->destroy(mount->source);
        map_deinit(&mount->entries);
    }
    array_deinit(&resources->mounts);
    map_deinit(&resources->mounts_by_name);
    arena_deinit(&resources->arena);
    free(resources);
}

static bool add_entry(Arena *arena, Mount *mount, const char *source_path, Problems *problems) {
    char *origin = text_join(mount->source->origin, "/", source_path), *path = mem_copy_text(source_path);
    text_lower(path);
    MapEntry *slot = map_insert(&mount->entries, TEXT_KEY(path));
    const Entry *twin = slot->pointer;
    if (twin)
        problems_add(problems, PROBLEM_ERROR, "%s: differs only in letter case from %s; remove one", origin,
                     twin->resource.origin);
    else {
        Entry entry = {.resource = {slot->key, arena_copy_text(arena, origin)}, .source = mount->source};
        entry.source_path = entry.resource.origin + strlen(mount->source->origin) + 1;
        slot->pointer = arena_copy(arena, &entry, sizeof entry);
    }
    free(origin);
    free(path);
    return !twin;
}

bool resources_mount(ResourceManager *resources, const char *name, ResourceSource *source,
                     Problems *problems) {
    Mount *mount = arena_push(&resources->arena, 1, sizeof *mount);
    mount->source = source;
    array_push(&resources->mounts, mount);
    map_insert(&resources->mounts_by_name, TEXT_KEY(name))->pointer = mount;
    TextList paths = {0};
    Error err;
    bool ok = source->list(source, &paths, &err) || problems_add(problems, PROBLEM_ERROR, "%s", err.message);
    if (!source->ordered) text_list_sort(&paths);
    for (size_t i = 0; i < paths.count; i++)
        ok &= add_entry(&resources->arena, mount, paths.items[i], problems);
    text_list_deinit(&paths);
    return ok;
}

bool resources_is_mounted(const ResourceManager *resources, const char *name) {
    return map_find(&resources->mounts_by_name, TEXT_KEY(name)) != NULL;
}

const Resource *resources_find(const ResourceManager *resources, const char *name, const char *path) {
    const Mount *mount = map_get(&resources->mounts_by_name, TEXT_KEY(name));
    char *lower = mem_copy_text(path);
    text_lower(lower);
    const Resource *found = mount ? map_get(&mount->entries, TEXT_KEY(lower)) : NULL;
    free(lower);
    return found;
}

const Resource *resources_at(const ResourceManager *resources, const char *name, size_t index) {
    const Mount *mount = map_get(&resources->mounts_by_name, TEXT_KEY(name));
    return mount && index < mount->entries.entries.count ? mount->entries.entries.items[index].pointer : NULL;
}

const Text *resources_bytes(ResourceManager *resources, const Resource *resource, Error *err) {
    Entry *entry = (Entry *)resource;
    if (entry->cached) return &entry->bytes;
    if (!entry->source->read(entry->source, entry->source_path, &entry->bytes, err)) {
        array_deinit(&entry->bytes);
        return NULL;
    }
    entry->cached = true;
    array_push(&resources->cached, entry);
    return &entry->bytes;
}

bool resource_read_freely(const Resource *resource, Text *bytes) {
    const Entry *entry = (const Entry *)resource;
    return entry->source->shared &&
           entry->source->read(entry->source, entry->source_path, bytes, &(Error){0});
}

Json resources_json(ResourceManager *resources, const Resource *resource, Problems *problems) {
    Entry *entry = (Entry *)resource;
    Error err;
    const Text *bytes = resources_bytes(resources, resource, &err);
    if (bytes && !entry->json) entry->json = json_parse(resource->origin, bytes->items, bytes->count, &err);
    if (!entry->json) problems_add(problems, PROBLEM_ERROR, "%s", err.message);
    return json_root(entry->json);
}

bool resources_image(ResourceManager *resources, const Resource *resource, Image *out, Error *err) {
    const Text *bytes = resources_bytes(resources, resource, err);
    if (!bytes) return false;
    return image_decode(bytes->items, bytes->count, out, err) ||
           error_set(err, "%s: %s", resource->origin, err->message);
}

void resources_drop_bytes(ResourceManager *resources) {
    for (size_t i = 0; i < resources->cached.count; i++) {
        Entry *entry = resources->cached.items[i];
        array_deinit(&entry->bytes);
        json_destroy(entry->json);
        entry->json = NULL;
        entry->cached = false;
    }
    array_deinit(&resources->cached);
}

size_t resources_cached_bytes(const ResourceManager *resources) {
    size_t total = 0;
    for (size_t i = 0; i < resources->cached.count; i++) total += resources->cached.items[i]->bytes.count;
    return total;
}
