// Paints a column's rock, soil, water and caves from its Lines.
#include "worldgen/wilds/wilds.h"

enum { LINING_DEPTH = 6 };

typedef struct {
    const Wilds *wilds;
    Canvas *canvas;
    const Line *line;
    NoisePoint at;
    int x, z;
} Brush;

static void fill(const Brush *brush, int from_y, int to_y, StateId state) {
    canvas_pillar(brush->canvas, brush->x, brush->z, from_y, to_y, state);
}

// The canvas is already rock up to `filled`, and deep rock up to `deep_filled`.
static void paint_rock(const Brush *brush, int deep_filled, int filled) {
    const Wilds *wilds = brush->wilds;
    const Line *line = brush->line;
    int bottom = brush->canvas->shape.bottom, deep = wilds->deep_level + (int)(line->edge * 4);
    StateId rock = material_pick(&wilds->rock, line->hash);
    fill(brush, wilds->rock.choice.count > 1 ? bottom : filled + 1, line->top, rock);
    fill(brush, wilds->deep_rock.choice.count > 1 ? bottom : deep_filled + 1, MIN(deep, line->top),
         material_pick(&wilds->deep_rock, line->hash));
    for (int y = wilds->sea_level - STRATA_DEPTH; line->biome->strata.choice.count && y <= line->top; y++)
        canvas_set(brush->canvas, brush->x, y, brush->z, line_rock(wilds, line, y));
}

static void paint_cover(const Brush *brush) {
    const Wilds *wilds = brush->wilds;
    const Line *line = brush->line;
    // Whatever roofs a hollow stays rock, since sand would fall in.
    int lowest = line->hollow_count ? line->hollows[line->hollow_count - 1].roof + 2 : INT32_MIN;
    if (line->footing == ON_CLIFF) return;
    // Soil is never deep enough to show as a stripe on a slope.
    int depth = line->slope > 1 ? 0 : 2 + (int)(line->hash & 1);
    StateId soil =
        line->footing == ON_GROUND ? material_pick(&line->biome->soil, line->hash << 8) : line->cover;
    if (line->footing == ON_SNOW) depth = MIN((int)line->slope, 3);
    fill(brush, MAX(line->top - depth, lowest), line->top - 1, soil);
    fill(brush, MAX(line->top, lowest), line->top, line->cover);
    if (line->footing != ON_BED) return;
    fill(brush, line->top + 1, wilds->sea_level - 2, material_pick(&wilds->water, 0));
    fill(brush, wilds->sea_level - 1, wilds->sea_level - 1, line_surface(wilds, line).block);
}

static StateId cave_floor(const Brush *brush, const Hollow *hollow, const Biome *biome) {
    const Wilds *wilds = brush->wilds;
    int pools = hollow->layer == LAYER_DEEP ? wilds->lava_level : wilds->lake_level;
    StateId wet =
        material_pick(hollow->floor < hollow->dry_from ? &biome->bed : &biome->shore, brush->line->hash);
    return wet && hollow->floor <= pools
               ? wet
               : line_patched(wilds, biome, &biome->ground, brush->at, brush->line->hash);
}

// Changes the rock above or below a cave, but never near enough to the surface to show there.
static void line_cave(const Brush *brush, int y, StateId state) {
    StateId old = canvas_get(brush->canvas, brush->x, y, brush->z);
    if (state && y + LINING_DEPTH < brush->line->top && brush->wilds->generator.content->blocks[old].opaque)
        canvas_set(brush->canvas, brush->x, y, brush->z, state);
}

static StateId stratum(BlockChoice strata, int y) {
    return strata.states[(size_t)(y + 2 * WORLD_MAX_HEIGHT) / 2 % strata.count];
}

static void paint_hollow(const Brush *brush, const Hollow *hollow) {
    const Wilds *wilds = brush->wilds;
    const Line *line = brush->line;
    const Material *liquid = hollow->layer == LAYER_DEEP ? &wilds->lava : &wilds->water;
    fill(brush, hollow->floor, MIN(hollow->dry_from - 1, hollow->roof), material_pick(liquid, 0));
    fill(brush, hollow->dry_from, hollow->roof, wilds->generator.content->air);
    const Biome *biome =
        hollow->layer > LAYER_SEA ? land_nearest_biome(wilds, hollow->layer, line->land.climate) : NULL;
    if (!biome) return;
    // A cave's walls are the floors and roofs of the lines beside it, seen from the side.
    for (int i = 1; biome->strata.choice.count && i <= LINING_DEPTH; i++) {
        line_cave(brush, hollow->floor - i, stratum(biome->strata.choice, hollow->floor - i));
        line_cave(brush, hollow->roof + i, stratum(biome->strata.choice, hollow->roof + i));
    }
    for (int i = 1; i <= 2; i++) line_cave(brush, hollow->roof + i, material_pick(&biome->soil, line->hash));
    bool roofs_another = hollow > line->hollows && hollow[-1].roof == hollow->floor - 2; // Gravel would fall.
    if (!roofs_another) line_cave(brush, hollow->floor - 1, cave_floor(brush, hollow, biome));
}

void ground_paint(Survey *survey, Canvas *canvas) {
    const Wilds *wilds = survey->wilds;
    int bottom = canvas->shape.bottom, lowest = INT32_MAX;
    for (int i = 0; i < CHUNK_AREA; i++) lowest = MIN(lowest, survey->lines[i].top);
    // Whole sections first, which cost nothing.
    int filled = (int)floor_div(lowest + 1, CHUNK_EDGE) * CHUNK_EDGE - 1;
    int deep_filled = MIN((int)floor_div(wilds->deep_level - 4, CHUNK_EDGE) * CHUNK_EDGE - 1, filled);
    canvas_layer(canvas, bottom, filled, material_pick(&wilds->rock, 0));
    canvas_layer(canvas, bottom, deep_filled, material_pick(&wilds->deep_rock, 0));
    for (int i = 0; i < CHUNK_AREA; i++) {
        const Line *line = &survey->lines[i];
        Brush brush = {wilds,  canvas, line, noise_point(survey->west + (i >> 4), survey->north + (i & 15)),
                       i >> 4, i & 15};
        paint_rock(&brush, deep_filled, filled);
        paint_cover(&brush);
        for (int n = 0; n < line->hollow_count; n++) paint_hollow(&brush, &line->hollows[n]);
        fill(&brush, bottom, bottom + (int)(line->hash >> 8 & 0xFF) % (BEDROCK_DEPTH - 1),
             material_pick(&wilds->bedrock, line->hash));
    }
}
