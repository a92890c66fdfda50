// Finds the textures that the engine itself draws with.
#include "content/trimmings.h"
#include "content/load/loader.h"

static const char *const NAMES[TRIM_COUNT] = {"white",   "heart",   "food",    "armour",  "breath", "crack_0",
                                              "crack_1", "crack_2", "crack_3", "crack_4", "crack_5"};

void loader_take_trimmings(Loader *loader) {
    Trimmings *trimmings = arena_push(&loader->content->arena, 1, sizeof *trimmings);
    for (Trimming trimming = 0; trimming < TRIM_COUNT; trimming++) {
        char *stem = text_format("textures/trimmings/%s", NAMES[trimming]);
        AssetSlot *slot = NULL;
        for (size_t i = loader->shelves.entries.count; !slot && i-- > 0;) // The engine's comes last.
            slot = map_get(&((Shelf *)loader->shelves.entries.items[i].pointer)->assets, TEXT_KEY(stem));
        trimmings->of[trimming] = loader_texture_in(loader, slot);
        free(stem);
    }
    loader->content->trimmings = trimmings;
}
