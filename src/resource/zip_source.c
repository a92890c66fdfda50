// Finds the mod in a zip, and refuses a zip that is not fit to be one. Only the directory is kept: the file
// is opened anew for each read, and the CRC tells if it is no longer the same.
#include <errno.h>

#include "resource/resources.h"
#include "resource/zip_format.h"

enum {
    MOST_WRAPPERS = 2,
    MOST_UNPACKED_BYTES = 1 << 30,
    MOST_PACKED_BYTES = 2 * RESOURCE_MAX_BYTES, // Packing makes some files a little larger.
};

typedef struct {
    ResourceSource source;
    ZipEntries entries;
    Map files; // Each path within the mod, to its entry. Empty until the directory has been read.
} ZipSource;

static size_t folder_part_size(const char *path) {
    size_t size = strlen(path);
    while (size && path[size - 1] != '/') size--;
    return size;
}

static const char *base_name(const char *path) { return path + folder_part_size(path); }

static int folders_above(const char *path) {
    int count = 0;
    for (; *path; path++) count += *path == '/';
    return count;
}

static bool leads_outside(const char *name) {
    if (name[0] == '/' || (name[0] && name[1] == ':')) return true;
    for (const char *dots = name; (dots = strstr(dots, "..")); dots++)
        if ((dots == name || dots[-1] == '/') && (dots[2] == '/' || !dots[2])) return true;
    return false;
}

// Not a folder, a hidden file, or what macOS adds to every zip.
static bool is_content(const char *name) {
    return *base_name(name) && name[0] != '.' && !strstr(name, "/.") &&
           !text_starts_with(name, "__MACOSX/") && !strstr(name, "/__MACOSX/");
}

static bool refuse(const ZipEntry *entry, const char *why, Error *err) {
    return error_set(err, "\"%.200s\" %s", entry->name, why);
}

static bool check_paths(const ZipEntries *entries, Error *err) {
    for (size_t i = 0; i < entries->count; i++) {
        const ZipEntry *entry = &entries->items[i];
        if (leads_outside(entry->name)) return refuse(entry, "leads out of the mod", err);
        if (entry->is_link)
            return refuse(entry, "is a link, which could lead out of the mod; zip the file itself", err);
    }
    return true;
}

static bool is_manifest(const char *name) {
    return is_content(name) && folders_above(name) <= MOST_WRAPPERS &&
           text_equal_any_case(base_name(name), "mod.json");
}

// Whether the entry lies in the same folder as the manifest, or further in.
static bool is_beside(const char *name, const char *manifest) {
    return strncmp(name, manifest, folder_part_size(manifest)) == 0;
}

// The one nearest the top. A mod.json further inside that mod is just one of its files.
static const char *find_manifest(const ZipEntries *entries, Error *err) {
    const ZipEntry *found = NULL;
    for (size_t i = 0; i < entries->count; i++) {
        const ZipEntry *entry = &entries->items[i];
        if (is_manifest(entry->name) && (!found || folders_above(entry->name) < folders_above(found->name)))
            found = entry;
    }
    if (!found) {
        error_set(err, "holds no mod.json, at the top or up to %d folders down", MOST_WRAPPERS);
        return NULL;
    }
    for (size_t i = 0; i < entries->count; i++) {
        const char *name = entries->items[i].name;
        if (!is_manifest(name) || is_beside(name, found->name)) continue;
        error_set(err, "holds several mods (\"%.150s\" and \"%.150s\"); unpack it, or zip each on its own",
                  found->name, name);
        return NULL;
    }
    return found->name;
}

static bool check_file(const ZipEntry *entry, const char *path, uint64_t bytes_before, Error *err) {
    Error why;
    if (entry->is_encrypted) error_set(&why, "is encrypted; zip the mod without a password");
    else if (entry->method != ZIP_STORED && entry->method != ZIP_DEFLATED)
        error_set(&why, "is packed in a way that cannot be read; choose Deflate");
    else if (folders_above(path) > SOURCE_MAX_DEPTH)
        error_set(&why, "is in folders nested more than %d deep", SOURCE_MAX_DEPTH);
    else if (entry->size > RESOURCE_MAX_BYTES || entry->packed_size > MOST_PACKED_BYTES)
        error_set(&why, "is larger than the limit of %d MB", RESOURCE_MAX_BYTES >> 20);
    else if (bytes_before + entry->size > MOST_UNPACKED_BYTES)
        error_set(&why, "takes the mod past the limit of %d MB unpacked", MOST_UNPACKED_BYTES >> 20);
    else return true;
    return refuse(entry, why.message, err);
}

static bool index_files(ZipSource *zip, Error *err) {
    const char *manifest = find_manifest(&zip->entries, err);
    if (!manifest) return false;
    uint64_t bytes = 0;
    for (size_t i = 0; i < zip->entries.count; i++) {
        ZipEntry *entry = &zip->entries.items[i];
        if (!is_content(entry->name) || !is_beside(entry->name, manifest)) continue;
        const char *path = entry->name + folder_part_size(manifest);
        if (!check_file(entry, path, bytes, err)) return false;
        bytes += entry->size;
        MapEntry *file = map_insert(&zip->files, TEXT_KEY(path));
        if (file->pointer) return refuse(entry, "is in the zip twice; zip the mod afresh", err);
        file->pointer = entry;
    }
    return true;
}

static void forget_directory(ZipSource *zip) {
    map_deinit(&zip->files);
    zip_entries_deinit(&zip->entries);
}

static bool read_directory(ZipSource *zip, FILE *file, Error *err) {
    bool ok = zip_read_directory(file, SOURCE_MAX_FILES, &zip->entries, err) &&
              check_paths(&zip->entries, err) && index_files(zip, err);
    if (!ok) forget_directory(zip);
    return ok;
}

// Reads the directory the first time. Close the result.
static FILE *open_zip(ZipSource *zip, Error *err) {
    FILE *file = fopen(zip->source.origin, "rbe");
    if (file && (zip->files.entries.count || read_directory(zip, file, err))) return file;
    if (file) fclose(file);
    else error_set(err, "cannot read it: %s", strerror(errno));
    error_set(err, "%s: %s", zip->source.origin, err->message);
    return NULL;
}

static bool list(ResourceSource *source, TextList *paths, Error *err) {
    ZipSource *zip = (ZipSource *)source;
    FILE *file = open_zip(zip, err);
    if (!file) return false;
    fclose(file);
    for (size_t i = 0; i < zip->files.entries.count; i++)
        array_push(paths, mem_copy_text(zip->files.entries.items[i].key));
    return true;
}

static bool read_one(ResourceSource *source, const char *path, Text *bytes, Error *err) {
    ZipSource *zip = (ZipSource *)source;
    FILE *file = open_zip(zip, err);
    if (!file) return false;
    const ZipEntry *entry = map_get(&zip->files, TEXT_KEY(path));
    bool ok = entry ? zip_unpack(file, entry, bytes, err) : error_set(err, "there is no such file");
    fclose(file);
    return ok || error_set(err, "%s/%s: %s", source->origin, path, err->message);
}

static void destroy(ResourceSource *source) {
    forget_directory((ZipSource *)source);
    free((char *)source->origin);
    free(source);
}

ResourceSource *zip_source_create(const char *file) {
    ZipSource *zip = mem_alloc(1, sizeof *zip);
    zip->source = (ResourceSource){mem_copy_text(file), list, read_one, destroy, .shared = false};
    return &zip->source;
}
