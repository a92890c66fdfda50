// A tile of the horizon travels as its ground and its lumps, each in a zstd frame. Any bytes there are safe
// to draw.
#include <zstd.h>

#include "net/wire/codec.h"

// Like bytes of neighbours go together, as differences, which packs to half the size.
static void shuffle(uint8_t *plain, uint8_t *planes, size_t count, size_t size, bool back) {
    for (size_t byte = 0; byte < size; byte++)
        for (size_t i = 0, last = 0; i < count; last = plain[i++ * size + byte]) {
            if (back) plain[i * size + byte] = (uint8_t)(planes[byte * count + i] + last);
            else planes[byte * count + i] = (uint8_t)(plain[i * size + byte] - last);
        }
}

static void wire_packed(Wire *wire, void *items, size_t count, size_t size) {
    if (!count || wire->fault) return;
    size_t most = ZSTD_compressBound(count * size), length = 0;
    uint8_t *planes = mem_alloc(count, size), *packed = mem_alloc(most, 1);
    if (!wire_reads(wire)) {
        shuffle(items, planes, count, size, false);
        length = ZSTD_compress(packed, most, planes, count * size, 1);
    }
    wire_bytes(wire, packed, WIRE_WHOLE(wire, length, 0, (int64_t)most));
    if (wire_reads(wire) &&
        wire_expect(wire, ZSTD_decompress(planes, count * size, packed, length) == count * size,
                    "a tile is damaged"))
        shuffle(items, planes, count, size, true);
    free(planes), free(packed);
}

void wire_tile(Wire *wire, HorizonTile *tile) {
    WIRE_WHOLE(wire, tile->key.level, 0, HORIZON_LEVELS - 1);
    int64_t furthest = WORLD_LIMIT / tile_edge(tile->key.level) + HORIZON_RING;
    WIRE_WHOLE(wire, tile->key.x, -furthest, furthest);
    WIRE_WHOLE(wire, tile->key.z, -furthest, furthest);
    WIRE_FLAGS(wire, &tile->has_ground);
    wire_packed(wire, tile->ground.heights, TILE_POSTS * TILE_POSTS, sizeof(uint16_t));
    wire_packed(wire, tile->ground.colors, TILE_TEXELS * TILE_TEXELS, sizeof(Color));
    size_t count = (size_t)wire_whole(wire, (int64_t)tile->lumps.count, 0, TILE_MAX_LUMPS);
    if (wire_reads(wire) && count) {
        tile->lumps.items = mem_alloc(count, sizeof(Lump));
        tile->lumps.count = tile->lumps.capacity = count;
    }
    wire_packed(wire, tile->lumps.items, count, sizeof(Lump));
}
