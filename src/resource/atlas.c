#include "resource/atlas.h"

int atlas_tile_edge(const Image *image) {
    int edge = ATLAS_SMALLEST_TILE;
    while (edge < image->width || edge < image->height) edge *= 2;
    return edge;
}

// Clear pixels take the mean colour, so whatever an editor left in them never shows as a fringe.
static Image stretched(const Image *image, int edge) {
    Image tile = image_create(edge, edge);
    uint64_t sum[3] = {0}, weight = 0;
    for (int y = 0; y < edge; y++)
        for (int x = 0; x < edge; x++) {
            Color c = *image_at(image, (2 * x + 1) * image->width / (2 * edge),
                                (2 * y + 1) * image->height / (2 * edge));
            *image_at(&tile, x, y) = c;
            sum[0] += (uint64_t)c.r * c.a, sum[1] += (uint64_t)c.g * c.a, sum[2] += (uint64_t)c.b * c.a;
            weight += c.a;
        }
    weight = MAX(weight, 1);
    Color mean = {(uint8_t)(sum[0] / weight), (uint8_t)(sum[1] / weight), (uint8_t)(sum[2] / weight), 0};
    for (int i = 0; i < edge * edge; i++)
        if (!tile.pixels[i].a) tile.pixels[i] = mean;
    return tile;
}

static Image halved(const Image *tile) {
    Image half = image_create(tile->width / 2, tile->height / 2);
    for (int y = 0; y < half.height; y++)
        for (int x = 0; x < half.width; x++) {
            int r = 0, g = 0, b = 0, a = 0, weight = 0;
            for (int i = 0; i < 4; i++) {
                Color c = *image_at(tile, 2 * x + i % 2, 2 * y + i / 2);
                int share = c.a * 16 + 1;
                r += c.r * share, g += c.g * share, b += c.b * share, a += c.a, weight += share;
            }
            *image_at(&half, x, y) =
                (Color){(uint8_t)((r + weight / 2) / weight), (uint8_t)((g + weight / 2) / weight),
                        (uint8_t)((b + weight / 2) / weight), (uint8_t)((a + 2) / 4)};
        }
    return half;
}

// The even bits of n. Tiles laid along this Z-shaped curve, largest first, fill a square without gaps.
static int even_bits(size_t n) {
    int out = 0;
    for (int bit = 0; n; bit++, n >>= 2) out |= (int)(n & 1) << bit;
    return out;
}

static AtlasTile place(Atlas *atlas, const Image *image, size_t first_pixel) {
    size_t layer_area = (size_t)atlas->edge * (size_t)atlas->edge, layer = first_pixel / layer_area;
    int x = even_bits(first_pixel % layer_area), y = even_bits(first_pixel % layer_area >> 1);
    Image tile = stretched(image, atlas_tile_edge(image));
    float edge = (float)atlas->edge;
    AtlasTile placed = {(float)x / edge, (float)y / edge, (float)tile.width / edge, (float)layer};
    for (int level = 0; level < ATLAS_LEVELS; level++) {
        Image target = {atlas->edge >> level, atlas->edge >> level,
                        atlas->levels[level] + layer * (layer_area >> 2 * level)};
        for (int row = 0; row < tile.height; row++)
            memcpy(image_at(&target, x >> level, (y >> level) + row), image_at(&tile, 0, row),
                   (size_t)tile.width * sizeof(Color));
        Image half = halved(&tile);
        image_deinit(&tile);
        tile = half;
    }
    image_deinit(&tile);
    return placed;
}

bool atlas_init(Atlas *atlas, const Image *images, size_t count, int max_layers, int max_edge, Error *err) {
    size_t area = 0, edge = ATLAS_SMALLEST_TILE;
    for (size_t i = 0; i < count; i++) {
        size_t tile_edge = (size_t)atlas_tile_edge(&images[i]);
        area += tile_edge * tile_edge;
        edge = MAX(edge, tile_edge);
    }
    while (area > edge * edge * (size_t)max_layers) edge *= 2;
    *atlas = (Atlas){.edge = (int)edge, .layers = (int)((area + edge * edge - 1) / (edge * edge))};
    if (atlas->edge > max_edge)
        return error_set(err,
                         "the mods' textures need layers %d pixels wide, and this graphics card stops at %d",
                         atlas->edge, max_edge);
    for (int level = 0; level < ATLAS_LEVELS; level++)
        atlas->levels[level] = mem_alloc((size_t)atlas->layers * (edge * edge >> 2 * level), sizeof(Color));
    atlas->tiles = mem_alloc(count, sizeof *atlas->tiles);
    size_t used = 0;
    for (; edge >= ATLAS_SMALLEST_TILE; edge /= 2)
        for (size_t i = 0; i < count; i++) {
            if ((size_t)atlas_tile_edge(&images[i]) != edge) continue;
            atlas->tiles[i] = place(atlas, &images[i], used);
            used += edge * edge;
        }
    return true;
}

void atlas_deinit(Atlas *atlas) {
    for (int level = 0; level < ATLAS_LEVELS; level++) free(atlas->levels[level]);
    free(atlas->tiles);
}
