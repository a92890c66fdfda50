#include "fuzz/parcel.h"

void parcel_add(Text *parcel, const char *mod, const char *path, const char *text) {
    text_print(parcel, "%s%s/%s\n%s", parcel->count ? "\f" : "", mod, path, text);
}

// A bundle has each mod's files together.
static void put(Bundle *bundle, BundleFile file) {
    size_t place = bundle->files.count;
    for (size_t i = 0; i < bundle->files.count; i++) {
        BundleFile *other = &bundle->files.items[i];
        if (!text_equal(other->mod, file.mod)) continue;
        place = i + 1;
        if (!text_equal(other->path, file.path)) continue;
        bundle_file_deinit(other), *other = file;
        return;
    }
    array_push(&bundle->files, file);
    BundleFile *slot = &bundle->files.items[place];
    memmove(slot + 1, slot, (bundle->files.count - 1 - place) * sizeof file);
    *slot = file;
}

void parcel_unpack(const char *parcel, Bundle *into) {
    for (const char *at = parcel, *end = NULL; *at; at = end + (*end != '\0')) {
        const char *slash = at + strcspn(at, "/\n\f"), *line_end = at + strcspn(at, "\n\f");
        end = strchrnul(at, '\f');
        if (*slash != '/' || *line_end != '\n') continue;
        BundleFile file = {text_format("%.*s", (int)(slash - at), at),
                           .path = text_format("%.*s", (int)(line_end - slash - 1), slash + 1)};
        text_add(&file.bytes, line_end + 1, (size_t)(end - line_end - 1));
        put(into, file);
    }
}

static const char *name_of(const char *path) { return strrchr(path, '/') + 1; }

BaseIndex base_index_of(void) {
    BaseIndex index = {.paths = files_under("mods/base")};
    for (size_t i = 0; i < index.paths.count; i++) {
        char *path = index.paths.items[i];
        MapEntry *entry = map_insert(&index.by_stem, name_of(path), strcspn(name_of(path), "."));
        if (!entry->pointer) entry->pointer = mem_alloc(1, sizeof(TextList));
        array_push((TextList *)entry->pointer, path);
    }
    return index;
}

void base_index_deinit(BaseIndex *index) {
    for (size_t i = 0; i < index->by_stem.entries.count; i++)
        array_deinit((TextList *)index->by_stem.entries.items[i].pointer);
    map_deinit_freeing(&index->by_stem), text_list_deinit(&index->paths);
}

static void take_named(const BaseIndex *index, const char *name, Map *taken) {
    name += *name == '#';
    const TextList *paths = map_get(&index->by_stem, name, strcspn(name, "\"[."));
    for (size_t i = 0; paths && i < paths->count; i++) map_insert(taken, TEXT_KEY(paths->items[i]));
}

static bool is_in(const char *path, const char *folders) {
    char *folder = text_format(" %.*s ", (int)strcspn(path, "/"), path);
    bool found = strstr(folders, folder) != NULL;
    free(folder);
    return found;
}

static void add_stand_in(Text *parcel, const char *path) {
    if (is_in(path, " textures ")) {
        char *picture = text_format("%.*s.png", (int)strcspn(path, "."), path);
        parcel_add(parcel, "base", picture, ""), free(picture);
    } else if (is_in(path, " tags blocks items cues particles materials effects entities ") &&
               !strstr(path, "/air.") && !strstr(path, "/player.") && !strstr(path, "/item."))
        parcel_add(parcel, "base", path, "{}");
}

Text parcel_of(const BaseIndex *index, const char *first, bool company) {
    Text parcel = {0};
    Map taken = {0};
    map_insert(&taken, TEXT_KEY(first));
    if (company) take_named(index, name_of(first), &taken);
    if (strstr(first, "/recipes/")) take_named(index, "crafting", &taken);
    for (size_t next = 0; next < taken.entries.count; next++) {
        const char *whole = taken.entries.items[next].key, *path = whole + strlen(BASE_FOLDER);
        if (next && !is_in(path, " templates models animations recipe_kinds ")) {
            add_stand_in(&parcel, path);
            continue;
        }
        Text text = file_bytes(whole);
        parcel_add(&parcel, "base", path, text.items);
        for (const char *quote = text.items; company && (quote = strchr(quote, '"')); quote++)
            take_named(index, quote + 1, &taken);
        array_deinit(&text);
    }
    map_deinit(&taken);
    return parcel;
}
