#include "resource/atlas.h"

// Up to this many pixels in all, small pictures are enlarged so that each can have a layer to itself.
enum { ROOMY_AREA = 1 << 21 };

// A square within one level of a layer.
typedef struct {
    Color *pixels;
    int edge, stride;
} Square;

int atlas_tile_edge(const Image *image) {
    int edge = ATLAS_SMALLEST_TILE;
    while (edge < image->width || edge < image->height) edge *= 2;
    return edge;
}

// Returns whether every pixel is opaque.
static bool stretch(const Image *image, Square tile) {
    int shift = __builtin_ctz((unsigned)tile.edge) + 1, alphas = 255;
    for (int y = 0; y < tile.edge; y++) {
        const Color *from = image_at(image, 0, (2 * y + 1) * image->height >> shift);
        Color *to = tile.pixels + y * tile.stride;
        for (int x = 0; x < tile.edge; x++) alphas &= (to[x] = from[(2 * x + 1) * image->width >> shift]).a;
    }
    return alphas == 255;
}

// Clear pixels take the mean colour, so whatever an editor left in them never shows as a fringe.
static void fill_holes(Square tile) {
    uint64_t sum[3] = {0}, weight = 0;
    for (Color *row = tile.pixels; row < tile.pixels + tile.edge * tile.stride; row += tile.stride)
        for (const Color *c = row; c < row + tile.edge; c++) {
            sum[0] += (uint64_t)c->r * c->a;
            sum[1] += (uint64_t)c->g * c->a;
            sum[2] += (uint64_t)c->b * c->a;
            weight += c->a;
        }
    weight = MAX(weight, 1);
    Color mean = {(uint8_t)(sum[0] / weight), (uint8_t)(sum[1] / weight), (uint8_t)(sum[2] / weight), 0};
    for (Color *row = tile.pixels; row < tile.pixels + tile.edge * tile.stride; row += tile.stride)
        for (Color *c = row; c < row + tile.edge; c++)
            if (!c->a) *c = mean;
}

static Color weighted_mean(const Color four[4]) {
    int r = 0, g = 0, b = 0, a = 0, weight = 0;
    for (int i = 0; i < 4; i++) {
        int share = four[i].a * 16 + 1;
        r += four[i].r * share;
        g += four[i].g * share;
        b += four[i].b * share;
        a += four[i].a;
        weight += share;
    }
    return (Color){(uint8_t)((r + weight / 2) / weight), (uint8_t)((g + weight / 2) / weight),
                   (uint8_t)((b + weight / 2) / weight), (uint8_t)((a + 2) / 4)};
}

// Two channels at a time, with no division.
static Color plain_mean(const Color four[4]) {
    uint32_t words[4], even = 0x20002, odd = 0x20002;
    memcpy(words, four, sizeof words);
    for (int i = 0; i < 4; i++) {
        even += words[i] & 0xFF00FF;
        odd += words[i] >> 8 & 0xFF00FF;
    }
    Color mean;
    memcpy(&mean, &(uint32_t){(even >> 2 & 0xFF00FF) | (odd << 6 & 0xFF00FF00)}, sizeof mean);
    return mean;
}

static void halve(Square from, Square to, bool opaque) {
    for (int y = 0; y < to.edge; y++)
        for (int x = 0; x < to.edge; x++) {
            const Color *at = from.pixels + 2 * (y * from.stride + x);
            Color four[4] = {at[0], at[1], at[from.stride], at[from.stride + 1]};
            to.pixels[y * to.stride + x] = opaque ? plain_mean(four) : weighted_mean(four);
        }
}

// The even bits of n. Tiles laid along this Z-shaped curve, largest first, fill a square without gaps.
static int even_bits(size_t n) {
    int out = 0;
    for (int bit = 0; n; bit++, n >>= 2) out |= (int)(n & 1) << bit;
    return out;
}

static AtlasTile place(Atlas *atlas, const Image *image, int tile_edge, size_t first_pixel) {
    size_t layer_area = (size_t)atlas->edge * (size_t)atlas->edge, layer = first_pixel / layer_area;
    int x = even_bits(first_pixel % layer_area), y = even_bits(first_pixel % layer_area >> 1);
    Square levels[ATLAS_LEVELS];
    for (int level = 0; level < ATLAS_LEVELS; level++) {
        Image whole = {atlas->edge >> level, atlas->edge >> level,
                       atlas->levels[level] + layer * (layer_area >> 2 * level)};
        levels[level] = (Square){image_at(&whole, x >> level, y >> level), tile_edge >> level, whole.width};
    }
    bool opaque = stretch(image, levels[0]);
    if (!opaque) fill_holes(levels[0]);
    for (int level = 1; level < ATLAS_LEVELS; level++) halve(levels[level - 1], levels[level], opaque);
    float edge = (float)atlas->edge;
    return (AtlasTile){(float)x / edge, (float)y / edge, (float)tile_edge / edge, (float)layer};
}

static void allocate(Atlas *atlas, size_t edge, size_t layers, size_t count) {
    *atlas = (Atlas){.edge = (int)edge, .layers = (int)layers, .tiles = mem_alloc(count, sizeof(AtlasTile))};
    for (int level = 0; level < ATLAS_LEVELS; level++)
        atlas->levels[level] = mem_alloc(layers * (edge * edge >> 2 * level), sizeof(Color));
}

bool atlas_init(Atlas *atlas, const Image *images, size_t count, int max_layers, int max_edge, Error *err) {
    size_t area = 0, edge = ATLAS_SMALLEST_TILE;
    for (size_t i = 0; i < count; i++) {
        size_t tile_edge = (size_t)atlas_tile_edge(&images[i]);
        area += tile_edge * tile_edge;
        edge = MAX(edge, tile_edge);
    }
    bool roomy = count <= (size_t)max_layers && count * edge * edge <= ROOMY_AREA;
    if (roomy) area = count * edge * edge;
    while (area > edge * edge * (size_t)max_layers) edge *= 2;
    if (edge > (size_t)max_edge)
        return error_set(err,
                         "the mods' textures need layers %zu pixels wide, and this graphics card stops at %d",
                         edge, max_edge);
    allocate(atlas, edge, (area + edge * edge - 1) / (edge * edge), count);
    for (size_t used = 0; used < area; edge /= 2)
        for (size_t i = 0; i < count; i++) {
            if (!roomy && (size_t)atlas_tile_edge(&images[i]) != edge) continue;
            atlas->tiles[i] = place(atlas, &images[i], (int)edge, used);
            used += edge * edge;
        }
    return true;
}

void atlas_init_alone(Atlas *atlas, const Image *image, int edge) {
    allocate(atlas, (size_t)edge, 1, 1);
    atlas->tiles[0] = place(atlas, image, edge, 0);
}

void atlas_deinit(Atlas *atlas) {
    for (int level = 0; level < ATLAS_LEVELS; level++) free(atlas->levels[level]);
    free(atlas->tiles);
}
