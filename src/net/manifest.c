#include "net/manifest.h"

enum { PATH_MAX_BYTES = 1024, ID_MAX_BYTES = 4096 };

void wire_label(Wire *wire, FileLabel *label, size_t most_bytes) {
    wire_bytes(wire, label->digest.bytes, DIGEST_BYTES);
    WIRE_WHOLE(wire, label->size, 0, (int64_t)most_bytes);
}

static void wire_ids(Wire *wire, TextList *ids) {
    int64_t count = wire_whole(wire, (int64_t)ids->count, 0, 3 * REGISTRY_MAX_STATES);
    for (int64_t i = 0; i < count && !wire->fault; i++) {
        if (wire_reads(wire)) array_push(ids, NULL);
        wire_text(wire, &ids->items[i], ID_MAX_BYTES);
    }
}

// A path here is only a name within its mod, and never reaches the disk.
void wire_manifest(Wire *wire, Bundle *bundle, FileLabels *labels) {
    wire_bytes(wire, &bundle->numbering, sizeof bundle->numbering);
    wire_ids(wire, &bundle->placeholders);
    wire_ids(wire, &bundle->usable);
    int64_t count = wire_whole(wire, (int64_t)bundle->files.count, 0, BUNDLE_MAX_FILES);
    uint64_t bytes = 0;
    for (int64_t i = 0; i < count && !wire->fault; i++) {
        if (wire_reads(wire)) array_push(&bundle->files, (BundleFile){0});
        if (labels->count == (size_t)i) array_push(labels, (FileLabel){0});
        BundleFile *file = &bundle->files.items[i];
        wire_text(wire, &file->mod, NAME_MAX_BYTES);
        wire_text(wire, &file->path, PATH_MAX_BYTES);
        WIRE_FLAGS(wire, &file->packed);
        wire_label(wire, &labels->items[i], BUNDLE_FILE_MAX_BYTES);
        wire_expect(wire, name_check(file->mod, &(Error){0}), "a mod's id is not a name");
        wire_expect(wire, (bytes += labels->items[i].size) <= BUNDLE_MAX_BYTES,
                    "they are past the limit of 2 GB");
    }
}

Offer *offer_create(Bundle *bundle, Error *err) {
    Offer *offer = offer_retain(mem_alloc(1, sizeof *offer));
    offer->bundle = bundle_retain(bundle);
    FileLabels labels = {0};
    Wire wire = wire_writer(&offer->manifest);
    for (size_t i = 0; i < bundle->files.count; i++) {
        const Text *bytes = &bundle->files.items[i].bytes;
        array_push(&labels, (FileLabel){digest_of(bytes), bytes->count});
        offer->bytes += bytes->count;
        wire_expect(&wire, bytes->count <= BUNDLE_FILE_MAX_BYTES, "a file is past the limit of 64 MB");
    }
    wire_manifest(&wire, bundle, &labels);
    array_deinit(&labels);
    offer->label = (FileLabel){digest_of(&offer->manifest), offer->manifest.count};
    offer->bytes += offer->manifest.count;
    if (wire_expect(&wire,
                    bundle->files.count <= BUNDLE_MAX_FILES && offer->manifest.count <= MANIFEST_MAX_BYTES,
                    "they are past the limit of 200,000 files"))
        return offer;
    offer_release(offer);
    error_set(err, "the mods cannot be sent to players: %s", wire.fault);
    return NULL;
}

Offer *offer_retain(Offer *offer) {
    offer->references++;
    return offer;
}

void offer_release(Offer *offer) {
    if (!offer || --offer->references > 0) return;
    bundle_release(offer->bundle);
    array_deinit(&offer->manifest);
    free(offer);
}

const Text *offer_file(const Offer *offer, size_t index) {
    if (!index) return &offer->manifest;
    return index <= offer->bundle->files.count ? &offer->bundle->files.items[index - 1].bytes : NULL;
}
