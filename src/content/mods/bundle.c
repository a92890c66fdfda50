#include "content/mods/bundle.h"

#define MOUNT_PREFIX "server:"

Bundle *bundle_create(void) { return bundle_retain(mem_alloc(1, sizeof(Bundle))); }

Bundle *bundle_retain(Bundle *bundle) {
    bundle->references++;
    return bundle;
}

void bundle_file_deinit(BundleFile *file) {
    free(file->mod);
    free(file->path);
    array_deinit(&file->bytes);
}

void bundle_release(Bundle *bundle) {
    if (!bundle || --bundle->references > 0) return;
    for (size_t i = 0; i < bundle->files.count; i++) bundle_file_deinit(&bundle->files.items[i]);
    array_deinit(&bundle->files);
    text_list_deinit(&bundle->placeholders);
    text_list_deinit(&bundle->usable);
    free(bundle);
}

typedef struct {
    ResourceSource source;
    Map files; // Path to BundleFile.
} BundleSource;

static bool list(ResourceSource *source, TextList *paths, Error *err) {
    (void)err;
    const Map *files = &((BundleSource *)source)->files;
    for (size_t i = 0; i < files->entries.count; i++)
        array_push(paths, mem_copy_text(files->entries.items[i].key));
    return true;
}

static bool read_one(ResourceSource *source, const char *path, Text *bytes, Error *err) {
    (void)err;
    const BundleFile *file = map_get(&((BundleSource *)source)->files, TEXT_KEY(path));
    text_add(bytes, text_string(&file->bytes), file->bytes.count);
    return true;
}

static void destroy(ResourceSource *source) {
    map_deinit(&((BundleSource *)source)->files);
    free((char *)source->origin);
    free(source);
}

void bundle_mount(const Bundle *bundle, ModManager *mods, Problems *problems) {
    for (size_t next = 0; next < bundle->files.count;) {
        const char *mod = bundle->files.items[next].mod;
        BundleSource *own = mem_alloc(1, sizeof *own);
        own->source = (ResourceSource){
            text_join(MOUNT_PREFIX, mod, ""), list, read_one, destroy, .shared = true, .ordered = true};
        for (; next < bundle->files.count && text_equal(bundle->files.items[next].mod, mod); next++)
            map_insert(&own->files, TEXT_KEY(bundle->files.items[next].path))->pointer =
                &bundle->files.items[next];
        mods_add_source(mods, &own->source, problems);
    }
    for (size_t i = 0; i < mods_count(mods); i++) mods_at(mods, i)->on = true;
}
