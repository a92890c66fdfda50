// From an overview to heights, colours and lumps.
#include "stream/horizon/easel.h"

enum { FATHOMLESS = 12 }; // As in the mesh.
// What the corners of blocks, and crowns, leave of the light.
static const float NOOKS = 0.93F, UNDER_TREES = 0.72F;

static Vec3 vector_of(Color color) { return vec3_of(color.r, color.g, color.b); }
static Color color_of(Vec3 color, int alpha) {
    return (Color){(uint8_t)MIN(color.x, 255), (uint8_t)MIN(color.y, 255), (uint8_t)MIN(color.z, 255),
                   (uint8_t)alpha};
}

static Vec3 blend_faces(Easel *easel, StateId state, const Climate *climate, float sides) {
    BlockInk ink = ink_of(&easel->inks, easel->content, state);
    return glms_vec3_lerp(vector_of(ink_tinted(ink, ink.top, climate)),
                          vector_of(ink_tinted(ink, ink.side, climate)), sides);
}

static int alpha_of(const Easel *easel, StateId state) {
    return easel->content->blocks[state].emission ? INK_LAMPLIT : INK_DRY;
}

// Whether it is just like the last, and lies against its east side.
static bool continues(const Lump *last, Lump next) {
    next.max[0] = next.min[0];
    next.min[0] = last->min[0];
    return memcmp(last, &next, sizeof next) == 0;
}

void easel_add_lump(Easel *easel, Box box, StateId state, const Climate *climate, bool fades) {
    Lump lump = {.color = color_of(blend_faces(easel, state, climate, 0.6F), alpha_of(easel, state)),
                 .fades = fades};
    for (int axis = 0; axis < 3; axis++) {
        float zero = axis == 1 ? (float)easel->world->layout.shape.bottom : 0;
        lump.min[axis] = (int16_t)lroundf(2 * (box.min.raw[axis] - zero));
        lump.max[axis] = (int16_t)lroundf(2 * (box.max.raw[axis] - zero));
    }
    size_t count = easel->tile->lumps.count;
    if (count && continues(&easel->tile->lumps.items[count - 1], lump))
        easel->tile->lumps.items[count - 1].max[0] = lump.max[0];
    else if (count < TILE_MAX_LUMPS) array_push(&easel->tile->lumps, lump);
}

static int glimpse_index(const Easel *easel, float along) {
    return CLAMP((int)floorf(along / (float)overview_step(&easel->overview)) + OVERVIEW_APRON, 0,
                 OVERVIEW_EDGE - 1);
}

static void add_standing(Easel *easel, const PlacedMass *standing) {
    Overview *overview = &easel->overview;
    ColumnPos column = column_of(standing->foot);
    const Mass *mass = &standing->mass;
    // Where the blocks are looked at they show it, or show that it is gone.
    if (mass->last_level < overview->key.level || map_find(&easel->built, VALUE_KEY(column))) return;
    BlockPos foot = block_minus(standing->foot, tile_corner(overview->key));
    Vec3 at = vec3_of((float)foot.x + 0.5F, (float)foot.y, (float)foot.z + 0.5F);
    Box box = {glms_vec3_add(at, mass->box.min), glms_vec3_add(at, mass->box.max)};
    // A ridge may be drawn lower than it is, and nothing should float over it.
    int post_x = glimpse_index(easel, at.x) & ~1, post_z = glimpse_index(easel, at.z) & ~1;
    float drawn = 0;
    for (int i = 0; i < 4; i++) drawn += easel->bare[post_z + (i & 2)][post_x + i % 2 * 2] / 4;
    if (mass->box.min.y <= 0 || overview->key.level == TREES_LEVEL) box.min.y -= MAX(at.y - drawn, 0) * 1.5F;
    easel_add_lump(easel, box, mass->block,
                   &overview->glimpses[glimpse_index(easel, at.z)][glimpse_index(easel, at.x)].climate,
                   mass->last_level == overview->key.level);
    if (mass->last_level != TREES_LEVEL) return;
    for (int z = glimpse_index(easel, box.min.z + 1); z <= glimpse_index(easel, box.max.z - 1); z++)
        for (int x = glimpse_index(easel, box.min.x + 1); x <= glimpse_index(easel, box.max.x - 1); x++)
            overview->glimpses[z][x].canopy = mass->block;
}

// As shaders/terrain.frag colours it.
static Vec3 water_color(Vec3 texel, int depth) {
    float share = MIN((float)depth / FATHOMLESS, 1), deep = MIN(share * (2.3F - 1.3F * share), 1);
    for (int c = 0; c < 3; c++)
        texel.raw[c] *= glm_lerp(2.05F - 1.15F * texel.raw[c] / 255, 0.62F + 0.2F * texel.raw[c] / 255, deep);
    return texel;
}

static Color color_at(Easel *easel, int x, int z) {
    const Glimpse *glimpse = &easel->overview.glimpses[z][x];
    const BlockState *block = &easel->content->blocks[glimpse->top];
    // From afar a slope is seen at a slant, and so shows the sides of its blocks.
    Vec3 color =
        blend_faces(easel, glimpse->top, &glimpse->climate, 0.75F * glimpse->slope / (glimpse->slope + 0.6F));
    if (block->fluid && easel->content->blocks[block->fluid].pass == PASS_TRANSLUCENT)
        return color_of(water_color(color, glimpse->depth), INK_WATER);
    BlockPos at = overview_place(&easel->overview, x, z);
    float grain = 0.96F + 0.08F * random_unit(&(Random){hash_point(0, at.x, at.z)});
    if (glimpse->canopy) {
        Vec3 leaves = blend_faces(easel, glimpse->canopy, &glimpse->climate, 0);
        bool shade = easel->overview.key.level < TREES_LEVEL;
        color = shade ? glms_vec3_scale(color, UNDER_TREES) : glms_vec3_scale(leaves, 2 * grain - 1.12F);
    }
    return color_of(glms_vec3_scale(color, NOOKS * grain),
                    (int)((float)alpha_of(easel, glimpse->top) * (1 - easel->lamps[z][x])));
}

static void finish(Easel *easel) {
    HorizonTile *tile = easel->tile;
    float bottom = (float)easel->world->layout.shape.bottom;
    for (int z = 0; z < TILE_POSTS; z++)
        for (int x = 0; x < TILE_POSTS; x++) {
            const Glimpse *glimpse = &easel->overview.glimpses[2 * z][2 * x];
            tile->ground.heights[z][x] = (uint16_t)CLAMP(
                lroundf((glimpse->height + glimpse->canopy_height - bottom) * HEIGHT_STEPS), 0, UINT16_MAX);
        }
    for (int z = 0; tile->has_ground && z < TILE_TEXELS; z++)
        for (int x = 0; x < TILE_TEXELS; x++)
            tile->ground.colors[z][x] = color_at(easel, x + OVERVIEW_APRON, z + OVERVIEW_APRON);
    for (size_t i = 0; i < tile->lumps.count; i++) {
        Lump *lump = &tile->lumps.items[i];
        float lamp = easel->lamps[glimpse_index(easel, (float)lump->min[2] / 2)]
                                 [glimpse_index(easel, (float)lump->min[0] / 2)];
        lump->color.a = (uint8_t)((float)lump->color.a * (1 - 0.8F * lamp));
    }
}

HorizonTile *horizon_tile_make(const World *world, TileKey key, const atomic_bool *cancelled,
                               Arena *scratch) {
    const Generator *generator = world->layout.generator;
    Easel *easel = mem_alloc(1, sizeof *easel);
    HorizonTile *tile = easel->tile = mem_alloc(1, sizeof *tile);
    easel->world = world;
    easel->content = generator->content;
    easel->overview.key = tile->key = key;
    generator->type->overview(generator, &easel->overview, scratch);
    tile->has_ground = easel->overview.glimpses[0][0].top != easel->content->air;
    for (int z = 0; z < OVERVIEW_EDGE; z++)
        for (int x = 0; x < OVERVIEW_EDGE; x++) easel->bare[z][x] = easel->overview.glimpses[z][x].height;
    built_find(easel);
    for (size_t i = 0; i < easel->overview.standing.count; i++)
        add_standing(easel, &easel->overview.standing.items[i]);
    for (size_t i = 0; i < easel->built.entries.count && !*cancelled; i++) {
        ColumnPos at = *(const ColumnPos *)easel->built.entries.items[i].key;
        CellSource *source = world_map_source(&world->layout.map, cell_of(at));
        arena_reset(scratch);
        Column *column = source->column(source, at, scratch);
        built_look_at(easel, column, (int)easel->built.entries.items[i].number);
        column_release(column);
    }
    finish(easel);
    array_deinit(&easel->overview.standing);
    array_deinit(&easel->overview.built);
    array_deinit(&easel->inks);
    map_deinit(&easel->built);
    free(easel);
    return tile;
}
