#include "resource/read_ahead.h"

#include "core/os/thread.h"

enum { MOST_BYTES = 32 << 20 }; // Read and decoded, since some may never be asked for.

struct ReadAhead {
    Thread *thread;
    Map images; // The address of a Resource to its Image.
};

static void decode_all(void *context) {
    const Map *images = context;
    size_t spent = 0;
    for (size_t i = 0; i < images->entries.count && spent < MOST_BYTES; i++) {
        const MapEntry *entry = &images->entries.items[i];
        Image *image = entry->pointer;
        Text bytes = {0};
        Error unreported;
        if (resource_read_freely(*(const Resource **)entry->key, &bytes) &&
            image_decode(bytes.items, bytes.count, image, &unreported))
            spent += image_bytes(image);
        spent += bytes.count;
        array_deinit(&bytes);
    }
}

ReadAhead *read_ahead_create(const ResourceList *pictures) {
    ReadAhead *ahead = mem_alloc(1, sizeof *ahead);
    for (size_t i = 0; i < pictures->count; i++) {
        MapEntry *entry = map_insert(&ahead->images, &pictures->items[i], sizeof(const Resource *));
        if (!entry->pointer) entry->pointer = mem_alloc(1, sizeof(Image));
    }
    ahead->thread =
        thread_start(&(ThreadDesc){.name = "read ahead", .run = decode_all, .context = &ahead->images});
    return ahead;
}

bool read_ahead_take(ReadAhead *ahead, const Resource *picture, Image *out) {
    thread_join(ahead->thread);
    ahead->thread = NULL;
    Image *image = map_get(&ahead->images, &picture, sizeof(const Resource *));
    if (!image || !image->pixels) return false;
    *out = *image;
    *image = (Image){0};
    return true;
}

void read_ahead_destroy(ReadAhead *ahead) {
    if (!ahead) return;
    thread_join(ahead->thread);
    for (size_t i = 0; i < ahead->images.entries.count; i++)
        image_deinit(ahead->images.entries.items[i].pointer);
    map_deinit_freeing(&ahead->images);
    free(ahead);
}
