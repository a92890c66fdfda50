// resources.h: the resource manager. Sources are mounted under names, and their files are found by path in
// any letter case. Bytes are read once and cached until loading ends. Belongs to one thread.
// Use: resources_create, resources_mount, find and decode, resources_drop_bytes.
#pragma once
#include "core/json/json.h"
#include "resource/image.h"

enum { RESOURCE_MAX_BYTES = 64 << 20, SOURCE_MAX_FILES = 100000, SOURCE_MAX_DEPTH = 12 };

// Somewhere that files come from. Paths are relative, with / between folders.
typedef struct ResourceSource {
    const char *origin; // What messages call it.
    bool (*list)(struct ResourceSource *source, TextList *paths, Error *err);
    bool (*read)(struct ResourceSource *source, const char *path, Text *bytes, Error *err);
    void (*destroy)(struct ResourceSource *source);
    bool shared;  // Any thread may read at any time.
    bool ordered; // Its files keep the order in which it lists them.
} ResourceSource;

ResourceSource *folder_source_create(const char *folder);
// The mod in a zip: paths are relative to its mod.json, whatever folders are wrapped round that.
ResourceSource *zip_source_create(const char *file);

// One file. Borrowed for as long as its manager lives.
typedef struct {
    const char *path;   // Within its mount, in lower case: "textures/stone.png".
    const char *origin; // Where a person finds it: "mods/base/textures/Stone.PNG".
} Resource;

typedef struct ResourceManager ResourceManager;
#define ENGINE_MOUNT "engine" // The default source: what the engine needs before any mod loads.

ResourceManager *resources_create(void);
void resources_destroy(ResourceManager *resources); // Accepts NULL.
// Takes the source. Two files that differ only in case are an error. Mounting a name again replaces it.
bool resources_mount(ResourceManager *resources, const char *mount, ResourceSource *source,
                     Problems *problems);

bool resources_is_mounted(const ResourceManager *resources, const char *mount);
const Resource *resources_find(const ResourceManager *resources, const char *mount, const char *path);
// In the order of their paths, unless the source is `ordered`. NULL past the last.
const Resource *resources_at(const ResourceManager *resources, const char *mount, size_t index);

const Text *resources_bytes(ResourceManager *resources, const Resource *resource, Error *err);
// Uncached, and on any thread. False unless its source is `shared`.
bool resource_read_freely(const Resource *resource, Text *bytes);
// The document is cached with the bytes, and dropped with them.
Json resources_json(ResourceManager *resources, const Resource *resource, Problems *problems);
bool resources_image(ResourceManager *resources, const Resource *resource, Image *out, Error *err);

void resources_drop_bytes(ResourceManager *resources);
size_t resources_cached_bytes(const ResourceManager *resources);
