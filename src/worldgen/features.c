#include "worldgen/features.h"

#include "worldgen/scripted.h"
#include "worldgen/shapes/shapes.h"

static const char *const FOOTING_NAMES[] = {"ground",        "shore", "snowfield", "cliff", "bed",
                                            "water_surface", "floor", "ceiling",   NULL};

static const char *const TYPE_NAMES[] = {"plant", "tree", "boulder", "spike", "fallen_log", "script", NULL};
static const FeatureType *const TYPES[] = {&PLANT_FEATURE, &TREE_FEATURE, &BOULDER_FEATURE,
                                           &SPIKE_FEATURE, &LOG_FEATURE,  &SCRIPT_FEATURE};

typedef struct {
    Feature feature;
    int type;
    Json block, tip, trunk, leaves, hanging, script, settings;
} Written;

const Field FEATURE_FIELDS[] = {
    {FIELD(Written, type, FIELD_CHOICE), .choices = TYPE_NAMES, .doc = "what sort of thing it is"},
    {FIELD(Written, block, FIELD_ANY), .doc = "what it is made of: a block, or a list to choose from"},
    {FIELD(Written, tip, FIELD_ANY), .doc = "the last block of a plant or spike, or what tops a boulder"},
    {FIELD(Written, trunk, FIELD_TEXT), .doc = "the wood of a tree or fallen log"},
    {FIELD(Written, leaves, FIELD_ANY), .doc = "a tree's crown: a block, or a list to choose from"},
    {FIELD(Written, hanging, FIELD_ANY), .doc = "what hangs here and there under a tree's crown"},
    {FIELD(Feature, shape, FIELD_CHOICE), .choices = TREE_SHAPE_NAMES, .doc = "how a tree grows"},
    {FIELD(Feature, height, FIELD_INT), .min = 1, .max = FEATURE_MAX_HEIGHT, .count = 2,
     .doc = "least and most; a fallen log's length"},
    {FIELD(Feature, radius, FIELD_FLOAT), .min = 0.5, .max = FEATURE_MAX_RADIUS, .count = 2,
     .doc = "least and most, of a crown, boulder or spike"},
    {FIELD(Written, script, FIELD_TEXT), .doc = "the function that paints a scripted one"},
    {FIELD(Written, settings, FIELD_OBJECT), .doc = "handed to that function"},
    {FIELD(Feature, reach, FIELD_INT), .max = FEATURE_MAX_REACH,
     .doc = "how far a scripted one spreads from its foot"},
    {FIELD(Feature, on, FIELD_CHOICE), .choices = FOOTING_NAMES, .doc = "what it grows on"},
    {FIELD(Feature, biomes, FIELD_LIST), .doc = "where it grows, besides the biomes that name it"},
    {FIELD(Feature, chance, FIELD_FLOAT), .max = 1,
     .doc = "for each plot in those biomes; with no \"biomes\", in all"},
    {FIELD(Feature, spacing, FIELD_INT), .min = 1, .max = 1024,
     .doc = "the width of a plot, which holds one"},
    {FIELD(Feature, patch, FIELD_INT), .max = 4096, .doc = "the width of its patches; 0 spreads it evenly"},
    {FIELD(Feature, cover, FIELD_FLOAT), .max = 1, .doc = "the share of the ground that its patches take"},
    {FIELD(Feature, slope, FIELD_FLOAT), .max = 100,
     .doc = "the steepest ground that it takes: fall for each block"},
    {FIELD(Feature, altitude, FIELD_INT), .min = -2 * WORLD_MAX_HEIGHT, .max = 2 * WORLD_MAX_HEIGHT,
     .count = 2, .doc = "the least and most y of its foot"},
    {FIELD(Feature, depth, FIELD_INT), .min = 1, .max = WORLD_MAX_HEIGHT, .count = 2,
     .doc = "least and most, of the water that it is in or on, or of the cave"},
    {0},
};

BlockChoice choice_read(const Content *content, const char *mod, Json json, Arena *arena,
                        Problems *problems) {
    if (!json_exists(json)) return (BlockChoice){0};
    bool list = json_type(json) == JSON_ARRAY;
    size_t count = list ? json_count(json) : 1;
    if (!count || count > MOST_CHOICES) {
        json_report(json, problems, PROBLEM_ERROR, "expected a block, or a list of 1 to %d", MOST_CHOICES);
        return (BlockChoice){0};
    }
    StateId *states = arena_push(arena, count, sizeof *states);
    Json id = list ? json_first(json) : json;
    for (size_t i = 0; i < count; i++, id = json_next(id))
        states[i] = content_read_state(content, KIND_BLOCK, mod, id, problems);
    return (BlockChoice){states, count};
}

void range_check(Json object, const char *name, Problems *problems) {
    Json range = json_get(object, name), least = json_first(range);
    if (json_count(range) == 2 && json_number(least) > json_number(json_next(least)))
        json_report(range, problems, PROBLEM_ERROR, "\"%s\" is [LEAST, MOST]", name);
}

static void find_limbs(Feature *feature) {
    static const char *const AXES[] = {"axis=x", "axis=y", "axis=z"};
    StateId trunk = choice_pick(feature->trunk, 0);
    for (int axis = 0; trunk && axis < 3; axis++) {
        const Definition *log = &feature->content->blocks[trunk].type->definition;
        StateId turned = state_with(log, trunk, AXES[axis], &(Error){0});
        feature->limbs[axis] = turned ? turned : trunk;
    }
}

bool feature_read(Feature *feature, const Content *content, const char *mod, Json json, Arena *arena,
                  Problems *problems) {
    size_t errors = problems->errors;
    Written written = {.feature = {.content = content,
                                   .altitude = {-2 * WORLD_MAX_HEIGHT, 2 * WORLD_MAX_HEIGHT},
                                   .depth = {1, WORLD_MAX_HEIGHT},
                                   .chance = json_exists(json_get(json, "biomes")) ? 0.1F : 0,
                                   .cover = 0.35F,
                                   .slope = 100}};
    if (!fields_read(json, FEATURE_FIELDS, &written, problems)) return false;
    *feature = written.feature;
    feature->type = TYPES[written.type];
    feature->block = choice_read(content, mod, written.block, arena, problems);
    feature->tip = choice_read(content, mod, written.tip, arena, problems);
    feature->trunk = choice_read(content, mod, written.trunk, arena, problems);
    feature->leaves = choice_read(content, mod, written.leaves, arena, problems);
    feature->hanging = choice_read(content, mod, written.hanging, arena, problems);
    if (json_exists(written.script)) feature->script = script_read(content, json, mod, arena, problems);
    JSON_EACH(biome, feature->biomes) content_read(content, KIND_BIOME, mod, biome, problems);
    static const char *const RANGES[] = {"height", "radius", "altitude", "depth"};
    for (size_t i = 0; i < COUNT_OF(RANGES); i++) range_check(json, RANGES[i], problems);
    if (problems->errors != errors) return false;
    find_limbs(feature);
    feature->type->read(feature, json, problems);
    if (!feature->spacing) feature->spacing = feature->reach + 1;
    if (feature->spacing * 4 < feature->reach)
        json_report(json_get(json, "spacing"), problems, PROBLEM_ERROR,
                    "something this wide needs a \"spacing\" of at least %d", (feature->reach + 3) / 4);
    return problems->errors == errors;
}

bool feature_put(const Feature *feature, Canvas *canvas, int x, int y, int z, StateId state) {
    const BlockState *blocks = feature->content->blocks, *old = &blocks[canvas_get(canvas, x, y, z)];
    if (!state || old->solid || (old->id != feature->content->air && !old->liquid && !blocks[state].solid))
        return false;
    if (feature->on == ON_BED && !blocks[state].solid && !old->fluid && feature->depth[1] > 1) return false;
    if (old->fluid && blocks[state].wet && !blocks[state].decay) state = blocks[state].wet;
    if (!blocks[state].opaque && blocks[state].fluid != old->fluid) return false;
    canvas_set(canvas, x, y, z, state);
    return true;
}

static void collect(const Canvas *canvas, Origin origin, StateId air, FeatureBlocks *blocks) {
    for (int section = 0; section < canvas->shape.height / CHUNK_EDGE; section++)
        for (int i = 0; canvas->painted[section] && i < CHUNK_VOLUME; i++) {
            FeatureBlock block = {(i >> 8) - origin.x, section * CHUNK_EDGE + (i >> 4 & 15),
                                  (i & 15) - origin.z, canvas->painted[section][i]};
            if (block.state != air) array_push(blocks, block);
        }
}

FeatureBlocks feature_blocks(const Content *content, const Document *document, uint64_t seed) {
    FeatureBlocks blocks = {0};
    Arena scratch = {0};
    Problems problems = {0};
    Feature feature;
    bool sound =
        feature_read(&feature, content, document->definition.mod, document->json, &scratch, &problems);
    for (int i = 0; sound && i < 9; i++) {
        ColumnPos at = {i / 3 - 1, i % 3 - 1};
        Origin origin = {CHUNK_EDGE / 2 - (int)at.x * CHUNK_EDGE, 0, CHUNK_EDGE / 2 - (int)at.z * CHUNK_EDGE};
        Canvas canvas;
        canvas_init(&canvas, at, (WorldShape){0, FEATURE_MAX_HEIGHT + CHUNK_EDGE}, content->air, &scratch);
        feature.type->place(&feature, &canvas, origin, (Random){seed});
        collect(&canvas, origin, content->air, &blocks);
    }
    problems_deinit(&problems);
    arena_deinit(&scratch);
    return blocks;
}
