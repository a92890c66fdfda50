// What says what mods there are and what is in them. By its first byte an input is a zip (P), a file as
// json_pack writes it ([), the manifest that a server sends (M), or else a parcel of mod.json files.
#include <stdio.h>
#include <zlib.h>

#include "core/json/pack.h"
#include "fuzz/parcel.h"
#include "net/manifest.h"
#include "resource/zip_format.h"

static bool run_zip(const Text *input) {
    enum { MOST_UNPACKED = 1 << 20 };
    FILE *zip = fmemopen(input->items, input->count, "rb");
    ZipEntries entries = {0};
    bool ok = zip_read_directory(zip, SOURCE_MAX_FILES, &entries, &(Error){0});
    for (size_t i = 0; ok && i < entries.count; i++) {
        Text bytes = {0};
        const ZipEntry *entry = &entries.items[i];
        ok = entry->size <= MOST_UNPACKED && zip_unpack(zip, entry, &bytes, &(Error){0});
        require(!ok || bytes.count == entry->size, "an entry is not of the size that it claims");
        array_deinit(&bytes);
    }
    zip_entries_deinit(&entries), fclose(zip);
    return ok;
}

static bool run_packed(const Text *input) {
    Map owners = {0};
    map_insert(&owners, TEXT_KEY("a")), map_insert(&owners, TEXT_KEY("b"));
    JsonDocument *document = json_unpack("input", input, &owners, &(Error){0});
    if (document) free(json_pack(json_root(document)));
    json_destroy(document), map_deinit(&owners);
    return document != NULL;
}

static bool resolve(const Bundle *bundle) {
    ModManager mods;
    Problems problems = {0};
    mods_init(&mods, resources_create());
    bundle_mount(bundle, &mods, &problems);
    mods_resolve(&mods, &problems);
    bool ok = mods.order.count > 0;
    ResourceManager *resources = mods.resources;
    mods_deinit(&mods), resources_destroy(resources), problems_deinit(&problems);
    return ok;
}

static bool run(void *unused, const Text *input) {
    (void)unused;
    if (*input->items == 'P') return run_zip(input);
    if (*input->items == '[') return run_packed(input);
    Bundle *bundle = bundle_create();
    bool ok = false;
    if (*input->items == 'M') {
        Wire wire = wire_reader(input->items + 1, input->count - 1);
        FileLabels labels = {0};
        wire_manifest(&wire, bundle, &labels);
        if ((ok = wire_finish(&wire))) resolve(bundle);
        array_deinit(&labels);
    } else parcel_unpack(input->items, bundle), ok = resolve(bundle);
    bundle_release(bundle);
    return ok;
}

// An empty object in mod.json, stored or deflated.
static void seed_zip(Seeds *out, uint16_t method, const char *packed, uint32_t size) {
    Text zip = {0};
    uint32_t sizes[] = {(uint32_t)crc32(0, (const Bytef *)"{}", 2), size, 2}, directory = 0;
    for (int central = 0; central < 2; central++) {
        directory = (uint32_t)zip.count;
        text_add(&zip, central ? "PK\1\2\x14\3" : "PK\3\4", central ? 6 : 4);
        text_add(&zip, (uint16_t[]){20, 0, method, 0, 0}, 10), text_add(&zip, sizes, sizeof sizes);
        text_add(&zip, (uint16_t[9]){8}, central ? 18 : 4), text_print(&zip, "mod.json");
        if (!central) text_add(&zip, packed, size);
    }
    uint32_t places[] = {(uint32_t)zip.count - directory, directory};
    text_add(&zip, "PK\5\6\0\0\0\0\1\0\1\0", 12), text_add(&zip, places, sizeof places),
        text_add(&zip, "\0", 2);
    seeds_give(out, &zip);
}

static void seed(void *unused, Seeds *out) {
    static const char MODS[] =
        "a/"
        "mod.json\n{\"id\":\"a\",\"version\":\"1.2.3\",\"name\":\"A\",\"aliases\":[\"old\"],\"optional\":{"
        "\"c\":\"*\"}}\f"
        "b/mod.json\n{\"id\":\"b\",\"depends\":{\"a\":\">=1.2, <2\"},\"conflicts\":{\"d\":\"^1\"}}\f"
        "c/mod.json\n{\"id\":\"c\",\"optional\":{\"b\":\"~0.1\"}}\fd/"
        "mod.json\n{\"id\":\"d\",\"depends\":{\"old\":\"1\"}}";
    (void)unused;
    seed_zip(out, ZIP_STORED, "{}", 2), seed_zip(out, ZIP_DEFLATED, "\xab\xae\5\0", 4);
    seeds_add(out, TEXT_KEY("[{\"x\":[1,\"two\"],\"y\":null},\"a\",3,\"b\",2]"));
    seeds_add(out, TEXT_KEY(MODS));
    Bundle *bundle = bundle_create();
    parcel_unpack(MODS, bundle);
    array_push(&bundle->placeholders, mem_copy_text("m.block.lost[a=1]"));
    array_push(&bundle->usable, mem_copy_text("a.block.lever"));
    Offer *offer = offer_create(bundle, &(Error){0});
    Text manifest = {0};
    text_add(&manifest, "M", 1), text_add(&manifest, offer->manifest.items, offer->manifest.count);
    seeds_give(out, &manifest), offer_release(offer), bundle_release(bundle);
}

const FuzzTarget MANIFESTS = {"manifests", 4096, .seed = seed, run, .is_text = true};
