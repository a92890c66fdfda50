#include "ui/screens/map/sheet.h"

#include <math.h>

enum { STRAIGHT = 5, DIAGONAL = 7, FAR = 200 }; // Distances, in fifths of a pixel.
static const float FRAYED_BLOCKS = 11; // How far in from the explored land's edge the paper may reach.
static const float RELIEF = 0.34F;     // The most that a slope brightens or darkens.

typedef struct {
    MapExtent extent;
    ChartSample *samples;
    uint8_t *distances; // To what is unexplored.
} Land;

static void gather(Land *land, const Client *client) {
    MapExtent e = land->extent;
    for (int y = 0; y < e.height; y++)
        for (int x = 0; x < e.width;) {
            BlockPos at = {e.west + (int64_t)x * e.step, 0, e.north + (int64_t)y * e.step};
            CellPos cell = cell_of(column_of(at));
            BlockPos corner = cell_block(cell, -CELL_HALF, 0, -CELL_HALF);
            const ChartTile *tile = client_chart_tile(client, cell);
            int64_t row = (at.z - corner.z) / CHART_STEP * CHART_EDGE;
            for (int64_t east = at.x - corner.x; east < CELL_EDGE && x < e.width; east += e.step, x++) {
                if (tile) land->samples[y * e.width + x] = tile->samples[row + east / CHART_STEP];
                land->distances[y * e.width + x] = land->samples[y * e.width + x].color ? FAR : 0;
            }
        }
}

// Once from the top left with `way` as 1, and once from the bottom right with -1.
static void spread_distances(const Land *land, int way) {
    int width = land->extent.width, height = land->extent.height;
    for (int row = 1; row < height; row++)
        for (int column = 1; column < width - 1; column++) {
            int index = row * width + column, back = way * width;
            uint8_t *at = &land->distances[way > 0 ? index : width * height - 1 - index];
            if (!*at) continue;
            int nearest =
                MIN(MIN(at[-way], at[-back]) + STRAIGHT, MIN(at[-back - 1], at[-back + 1]) + DIAGONAL);
            *at = (uint8_t)MIN(*at, nearest);
        }
}

// From 0 to 1, and fixed to the land so that it does not crawl as the map moves.
static float grain(int64_t x, int64_t z) {
    uint64_t bits = (uint64_t)x * 0x9E3779B97F4A7C15 ^ (uint64_t)z * 0xC2B2AE3D27D4EB4F;
    return (float)((bits ^ bits >> 29) * 0xBF58476D1CE4E5B9 >> 56) / 255;
}

static float waviness(int64_t x, int64_t z) {
    enum { SPAN = 8 };
    int64_t west = floor_div(x, SPAN), north = floor_div(z, SPAN);
    float u = (float)(x - west * SPAN) / SPAN, v = (float)(z - north * SPAN) / SPAN;
    return (grain(west, north) * (1 - u) + grain(west + 1, north) * u) * (1 - v) +
           (grain(west, north + 1) * (1 - u) + grain(west + 1, north + 1) * u) * v;
}

static uint8_t channel(float value) { return (uint8_t)CLAMP(value, 0.0F, 255.0F); }
static Color lit(Color c, float by) {
    return (Color){channel((float)c.r * by), channel((float)c.g * by), channel((float)c.b * by), 255};
}

static Color mixed(Color a, Color b, float share) {
    return (Color){channel((float)a.r + (float)(b.r - a.r) * share),
                   channel((float)a.g + (float)(b.g - a.g) * share),
                   channel((float)a.b + (float)(b.b - a.b) * share), 255};
}

// The sun is in the north-west, as on any map.
static Color land_color(const Land *land, int x, int y) {
    static const Color SHALLOWS = {214, 236, 226, 255}, SHADOW = {34, 38, 70, 255};
    static const Color SUNLIGHT = {255, 246, 206, 255};
    int width = land->extent.width;
    const ChartSample *at = &land->samples[y * width + x];
    Color color = chart_color(*at);
    if (at->depth) {
        float deep = sqrtf((float)(at->depth - 1) / (CHART_MOST_DEPTH - 1));
        return mixed(lit(color, 1.1F - 0.42F * deep), SHALLOWS, 0.3F * (1 - deep) * (1 - deep));
    }
    float rise = 0;
    const ChartSample *before[] = {x ? at - 1 : at, y ? at - width : at};
    const ChartSample *after[] = {x + 1 < width ? at + 1 : at, y + 1 < land->extent.height ? at + width : at};
    for (int axis = 0; axis < 2; axis++) {
        if (before[axis]->color) rise += (float)(at->height - before[axis]->height);
        if (after[axis]->color) rise += (float)(after[axis]->height - at->height) / 2;
    }
    float slope = rise / (float)land->extent.step, light = RELIEF * slope / (1 + fabsf(slope));
    return light > 0 ? mixed(lit(color, 1 + light * 0.6F), SUNLIGHT, light * 0.4F)
                     : mixed(color, SHADOW, -light * 1.5F);
}

static Color pixel_at(const Land *land, int x, int y) {
    MapExtent e = land->extent;
    int64_t east = e.west + (int64_t)x * e.step, south = e.north + (int64_t)y * e.step;
    float speck = grain(east, south);
    Color paper = lit(MAP_PAPER, 0.985F + 0.03F * speck);
    int distance = land->distances[y * e.width + x];
    if (!distance) return paper;
    Color color = mixed(lit(land_color(land, x, y), 0.98F + 0.04F * speck), paper, 0.08F);
    float inward = (float)distance / STRAIGHT, frayed = FRAYED_BLOCKS / (float)e.step;
    if (inward > frayed + 2) return color;
    inward -= frayed * (0.35F + 0.65F * waviness(east, south));
    if (inward <= 0) return paper;
    if (inward <= 1) return mixed(paper, MAP_INK, 0.55F);
    return inward <= 2 ? mixed(color, paper, 0.15F) : color;
}

void map_sheet_update(MapSheet *sheet, const Client *client, MapExtent extent) {
    MapExtent old = sheet->extent;
    if (sheet->drawn_revision == client_chart_revision(client) && old.west == extent.west &&
        old.north == extent.north && old.step == extent.step && old.width == extent.width &&
        old.height == extent.height)
        return;
    sheet->extent = extent;
    sheet->drawn_revision = client_chart_revision(client);
    size_t area = (size_t)extent.width * (size_t)extent.height;
    Land land = {extent, mem_alloc(area, sizeof *land.samples), mem_alloc(area, 1)};
    gather(&land, client);
    spread_distances(&land, 1);
    spread_distances(&land, -1);
    image_deinit(&sheet->picture.image);
    sheet->picture.image = image_create(extent.width, extent.height);
    for (int y = 0; y < extent.height; y++)
        for (int x = 0; x < extent.width; x++) *image_at(&sheet->picture.image, x, y) = pixel_at(&land, x, y);
    picture_changed(&sheet->picture);
    free(land.samples), free(land.distances);
}

void map_sheet_deinit(MapSheet *sheet) { image_deinit(&sheet->picture.image); }
