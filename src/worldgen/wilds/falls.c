// Waterfalls: a spring high in a cliff that stands by the water, and the cleft that it has worn down to it.
// The water is painted as it would settle, so nothing moves when it is disturbed.
#include "worldgen/towns/towns.h"

enum { TRIES = 40, DEEPEST_CLEFT = 8, LEAST_DROP = 8, MOST_DROP = 40, CLEFT_HALF = 2 };
_Static_assert(DEEPEST_CLEFT + 2 <= FALL_REACH && 2 * FALL_REACH < FALL_PLOT, "a fall stays within its plot");

static BlockPos step_from(const Fall *fall, int inward, int aside) {
    int east = face_step(fall->inward, 0), south = face_step(fall->inward, 2);
    return (BlockPos){fall->x + east * inward - south * aside, 0, fall->z + south * inward + east * aside};
}

static int height_at(const Wilds *wilds, const Fall *fall, int inward, int aside) {
    BlockPos at = step_from(fall, inward, aside);
    return round_down(land_at(wilds, at.x, at.z).height);
}

// The cleft goes in until the cliff stops climbing steeply. False if that is not high enough.
static bool climb(const Wilds *wilds, Fall *fall) {
    if (height_at(wilds, fall, DEEPEST_CLEFT, 0) < wilds->sea_level + LEAST_DROP) return false;
    int best = INT32_MIN;
    for (int depth = 2; depth <= DEEPEST_CLEFT; depth++) {
        int worth = MIN(height_at(wilds, fall, depth, 0), wilds->sea_level + MOST_DROP) - 2 * depth;
        if (worth > best) {
            best = worth;
            fall->depth = depth;
        }
    }
    fall->lip = wilds->sea_level + MOST_DROP;
    for (int aside = -CLEFT_HALF; aside <= CLEFT_HALF; aside += CLEFT_HALF) {
        BlockPos at = step_from(fall, fall->depth, aside);
        fall->lip = MIN(fall->lip, line_at(wilds, at.x, at.z).top - 2);
    }
    return fall->lip >= wilds->sea_level + LEAST_DROP;
}

bool fall_in_plot(const Wilds *wilds, int64_t plot_x, int64_t plot_z, Fall *fall) {
    static const Face SIDES[] = {FACE_WEST, FACE_EAST, FACE_NORTH, FACE_SOUTH};
    Random random = {hash_point(~wilds->generator.seed, plot_x, plot_z)};
    if (random_unit(&random) >= wilds->waterfalls) return false;
    for (int i = 0; i < TRIES; i++) {
        fall->x = plot_x * FALL_PLOT + random_between(&random, FALL_REACH, FALL_PLOT - FALL_REACH - 1);
        fall->z = plot_z * FALL_PLOT + random_between(&random, FALL_REACH, FALL_PLOT - FALL_REACH - 1);
        Land land = land_at(wilds, fall->x, fall->z);
        if (land.bank > FALL_PLOT && fabsf(land.inland) > 2 * FALL_PLOT) return false;
        if (land.height >= (float)wilds->sea_level - 1 || land.snow_line < (float)(wilds->sea_level + 16))
            continue;
        for (size_t side = 0; side < COUNT_OF(SIDES); side++) {
            fall->inward = SIDES[side];
            if (climb(wilds, fall)) return true;
        }
    }
    return false;
}

// Makes rock of what is neither rock nor water, where water would otherwise escape or sand would slide in.
static void wall_up(const Wilds *wilds, Canvas *canvas, int x, int z, int from_y, int to_y) {
    for (int y = from_y; y <= to_y; y++) {
        const BlockState *block = &wilds->generator.content->blocks[canvas_get(canvas, x, y, z)];
        if (!block->opaque && !block->liquid) canvas_set(canvas, x, y, z, material_pick(&wilds->rock, 0));
    }
}

static void paint_line(Survey *survey, Canvas *canvas, const Fall *fall, int inward, int aside) {
    const Wilds *wilds = survey->wilds;
    const Content *content = wilds->generator.content;
    BlockPos at = step_from(fall, inward, aside);
    int x = (int)(at.x - survey->west), z = (int)(at.z - survey->north), sea = wilds->sea_level;
    if (!canvas_holds(canvas, x, sea, z)) return;
    StateId water = material_pick(&wilds->water, 0);
    const BlockState *liquid = &content->blocks[water];
    bool cleft = inward >= 0 && inward < fall->depth && abs(aside) <= CLEFT_HALF;
    bool stream = abs(aside) < CLEFT_HALF;
    wall_up(wilds, canvas, x, z, sea - 3, sea - 1);
    if (cleft) {
        canvas_pillar(canvas, x, z, sea - 2, sea - 1, water);
        canvas_pillar(canvas, x, z, sea, survey->lines[x << 4 | z].top, content->air);
    }
    if (inward >= fall->depth && abs(aside) <= CLEFT_HALF) wall_up(wilds, canvas, x, z, sea, fall->lip);
    if (stream && inward == fall->depth) {
        canvas_set(canvas, x, fall->lip, z, water);
        wall_up(wilds, canvas, x, z, fall->lip + 1, fall->lip + 1);
    } else if (stream && inward == fall->depth - 1) {
        canvas_pillar(canvas, x, z, sea, fall->lip - 1, liquid_at_level(liquid, FLUID_FULL));
        canvas_set(canvas, x, fall->lip, z,
                   liquid_at_level(liquid, MAX(FLUID_FULL - liquid->type->flow.drop, 1)));
    }
}

static bool is_by_works(const Wilds *wilds, const Fall *fall) {
    BlockPos mouth = {fall->x, 0, fall->z};
    return towns_meet(wilds, NULL, region_grown((Region){mouth, mouth}, FALL_REACH + VERGE));
}

void falls_paint(Survey *survey, Canvas *canvas, Sites *sites) {
    const Wilds *wilds = survey->wilds;
    if (!wilds->generator.content->blocks[material_pick(&wilds->water, 0)].liquid) return;
    // A tree that reaches in must know of the fall that it gives way to.
    int margin = 2 * FEATURE_MAX_REACH - 1;
    for (int64_t x = floor_div(survey->west - margin, FALL_PLOT);
         x * FALL_PLOT < survey->west + CHUNK_EDGE + margin; x++)
        for (int64_t z = floor_div(survey->north - margin, FALL_PLOT);
             z * FALL_PLOT < survey->north + CHUNK_EDGE + margin; z++) {
            Fall fall;
            if (!fall_in_plot(wilds, x, z, &fall) || is_by_works(wilds, &fall)) continue;
            array_push(sites, (Site){.at = step_from(&fall, fall.depth / 2, 0), .reach = fall.depth / 2 + 2});
            for (int inward = -1; inward <= fall.depth + 1; inward++)
                for (int aside = -CLEFT_HALF - 1; aside <= CLEFT_HALF + 1; aside++)
                    paint_line(survey, canvas, &fall, inward, aside);
        }
}
