// Paints a column's rock, soil, water and caves from its Lines.
#include "worldgen/wilds/wilds.h"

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
    if (line->footing == ON_SNOW) depth = line->slope < 2;
    fill(brush, MAX(line->top - depth, lowest), line->top - 1, soil);
    fill(brush, MAX(line->top, lowest), line->top, line->cover);
    if (line->footing != ON_BED) return;
    fill(brush, line->top + 1, wilds->sea_level - 2, material_pick(&wilds->water, 0));
    fill(brush, wilds->sea_level - 1, wilds->sea_level - 1, line_surface(wilds, line).block);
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
    const Material *plain =
        hollow->dry_from > hollow->floor ? &biome->bed
        : hollow->dry_from == hollow->floor && hollow->layer != LAYER_TUNNEL &&
                hollow->floor == (hollow->layer == LAYER_DEEP ? wilds->lava_level : wilds->lake_level)
            ? &biome->shore
            : &biome->ground;
    StateId floor = plain == &biome->ground || !plain->choice.count
                        ? line_patched(wilds, biome, &biome->ground, brush->at, line->hash)
                        : material_pick(plain, line->hash);
    bool held = hollow == line->hollows || hollow[-1].roof < hollow->floor - 2;
    if (floor && held) fill(brush, hollow->floor - 1, hollow->floor - 1, floor);
    if (biome->soil.choice.count && hollow->roof + 8 < line->top)
        fill(brush, hollow->roof + 1, hollow->roof + 2, material_pick(&biome->soil, line->hash));
    for (int i = 1; biome->strata.choice.count && i <= 6; i++) { // The walls are these, seen from the side.
        int ends[2] = {hollow->floor - 1 - i, hollow->roof + 2 + i};
        for (int end = 0; end < 2; end++)
            if (ends[end] + 8 < line->top &&
                wilds->generator.content->blocks[canvas_get(brush->canvas, brush->x, ends[end], brush->z)]
                    .opaque)
                fill(brush, ends[end], ends[end],
                     biome->strata.choice.states[(unsigned)(ends[end] + 4 * WORLD_MAX_HEIGHT) / 2 %
                                                 biome->strata.choice.count]);
    }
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
