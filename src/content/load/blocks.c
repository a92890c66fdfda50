// Reads blocks/NAME.json.
#include "content/load/loader.h"

enum { DRAW_NONE = PASS_COUNT, DRAW_BY_TEXTURE, OPACITY_BY_SHAPE = -1 };

typedef struct {
    Json name, texture, textures, model, drops, placement, properties, variants, tags, aliases;
    int rotate[2], light[3], tint[3], draw, opacity, support, biome_tint;
    float hardness, box[6];
    bool solid, liquid, replaceable, usable, sways, joins, item;
} BlockFields;

static const char *const DRAW_NAMES[] = {"opaque", "cutout", "detail", "translucent", "none", NULL};
static const char *const RULE_NAMES[] = {"axis", "face", "look", NULL};

const Field BLOCK_FIELDS[] = {
    {FIELD(BlockFields, name, FIELD_TEXT), .doc = "what its item is called"},
    {FIELD(BlockFields, texture, FIELD_TEXT), .doc = "a picture in textures/; by default its own name"},
    {FIELD(BlockFields, textures, FIELD_OBJECT),
     .doc = "by side (top, bottom, side, end, north...) or by a model's variables"},
    {FIELD(BlockFields, model, FIELD_TEXT), .doc = "a file in models/, or a built-in one; by default cube"},
    {FIELD(BlockFields, rotate, FIELD_INT), .max = 270, .count = 2,
     .doc = "quarter turns in degrees, about x and then y"},
    {FIELD(BlockFields, draw, FIELD_CHOICE), .choices = DRAW_NAMES,
     .doc = "by default as its textures' alpha needs"},
    {FIELD(BlockFields, tint, FIELD_INT), .max = 255, .count = 3,
     .doc = "multiplies faces that have a tintindex"},
    {FIELD(BlockFields, biome_tint, FIELD_CHOICE), .choices = TINT_NAMES,
     .doc = "those faces take this tint from the biome too"},
    {FIELD(BlockFields, sways, FIELD_BOOL), .doc = "the wind moves it"},
    {FIELD(BlockFields, joins, FIELD_BOOL), .doc = "a see-through cube shows no face toward its own kind"},
    {FIELD(BlockFields, light, FIELD_INT), .max = LIGHT_MAX, .count = 3,
     .doc = "the red, green and blue that it gives off"},
    {FIELD(BlockFields, opacity, FIELD_INT), .max = LIGHT_MAX, .doc = "levels of light lost on entering it"},
    {FIELD(BlockFields, solid, FIELD_BOOL), .doc = "bodies collide with it"},
    {FIELD(BlockFields, liquid, FIELD_BOOL), .doc = "bodies swim in it, and rays pass through"},
    {FIELD(BlockFields, replaceable, FIELD_BOOL), .doc = "a placed block takes its place"},
    {FIELD(BlockFields, usable, FIELD_BOOL),
     .doc = "using it places nothing against it, unless the player sneaks"},
    {FIELD(BlockFields, box, FIELD_FLOAT), .max = 16, .count = 6,
     .doc = "one box to collide with and aim at, in sixteenths"},
    {FIELD(BlockFields, support, FIELD_CHOICE), .choices = FACE_NAMES,
     .doc = "the side on which it needs a solid cube"},
    {FIELD(BlockFields, hardness, FIELD_FLOAT), .min = -1, .max = 100000,
     .doc = "seconds to dig in survival; -1 is never"},
    {FIELD(BlockFields, drops, FIELD_ANY), .doc = "an item, or false for nothing; by default its own"},
    {FIELD(BlockFields, item, FIELD_BOOL), .doc = "whether it comes with an item"},
    {FIELD(BlockFields, placement, FIELD_OBJECT),
     .doc = "properties to how placing sets them: axis, face or look"},
    STATE_FIELDS(BlockFields, BLOCK_FIELDS),
    TAGS_FIELD(BlockFields),
    ALIAS_FIELD(BlockFields),
    {0},
};

static Pass pass_for_textures(const Loader *loader, const Model *model) {
    static const Pass PASSES[] = {
        [ALPHA_OPAQUE] = PASS_OPAQUE, [ALPHA_CUT_OUT] = PASS_CUT_OUT, [ALPHA_BLENDED] = PASS_TRANSLUCENT};
    Pass pass = PASS_OPAQUE;
    for (uint32_t i = 0; i < model->quad_count; i++)
        pass = MAX(pass, PASSES[loader->texture_alphas.items[model->quads[i].texture]]);
    return pass;
}

static Model read_model(Loader *loader, const Definition *definition, const BlockFields *fields, Json json) {
    if (fields->draw == DRAW_NONE) return (Model){0};
    if (fields->rotate[0] % 90 || fields->rotate[1] % 90)
        json_report(json, loader->problems, PROBLEM_ERROR,
                    "\"rotate\" takes quarter turns: 0, 90, 180 or 270");
    bool named = json_exists(fields->texture);
    return loader_model(loader,
                        &(ModelDesc){.model = fields->model,
                                     .textures = fields->textures,
                                     .texture = named ? json_string(fields->texture) : definition->name,
                                     .texture_place = named ? fields->texture : json,
                                     .rotate = {fields->rotate[0], fields->rotate[1]}});
}

static void replace_boxes(Loader *loader, Model *model, const float units[6], const int rotate[2]) {
    Box box = {vec3_of(units[0] / 16, units[1] / 16, units[2] / 16),
               vec3_of(units[3] / 16, units[4] / 16, units[5] / 16)};
    model->bounds = box_turned(box, rotate);
    model->boxes = arena_copy(&loader->content->arena, &model->bounds, sizeof(Box));
    model->box_count = 1;
}

static void define_state(Loader *loader, const BlockType *type, StateId id, Json json) {
    BlockFields fields = {.draw = DRAW_BY_TEXTURE,
                          .opacity = OPACITY_BY_SHAPE,
                          .support = FACE_NONE,
                          .biome_tint = TINT_NONE,
                          .hardness = 1,
                          .tint = {255, 255, 255},
                          .box = {-1},
                          .solid = true,
                          .joins = true};
    loader_read_state(loader, &type->definition, id, json, BLOCK_FIELDS, &fields);
    BlockState *state = &loader->content->blocks[id];
    *state = (BlockState){
        .type = type,
        .model = read_model(loader, &type->definition, &fields, json),
        .emission = (Light)(fields.light[0] << 4 | fields.light[1] << 8 | fields.light[2] << 12),
        .tint = {(uint8_t)fields.tint[0], (uint8_t)fields.tint[1], (uint8_t)fields.tint[2], 255},
        .biome_tint = (BiomeTint)fields.biome_tint,
        .sways = fields.sways,
        .fluid = fields.liquid ? type->definition.first_state : STATE_NONE,
        .fluid_level = fields.liquid ? FLUID_FULL : 0,
        .liquid = fields.liquid,
        .replaceable = fields.replaceable || fields.liquid,
        .usable = fields.usable,
        .support = (Face)fields.support,
        .hardness = fields.hardness,
        .item = loader_namesake(loader, &type->definition, KIND_ITEM),
    };
    if (fields.box[0] >= 0) replace_boxes(loader, &state->model, fields.box, fields.rotate);
    state->pass = fields.draw < PASS_COUNT ? (Pass)fields.draw : pass_for_textures(loader, &state->model);
    state->opaque = state->model.is_cube && state->pass == PASS_OPAQUE && !state->liquid;
    state->joins = fields.joins && state->model.is_cube;
    state->pickable = state->model.box_count && !state->liquid;
    state->solid = fields.solid && state->pickable;
    state->opacity = (uint8_t)(fields.opacity != OPACITY_BY_SHAPE ? fields.opacity
                               : state->opaque                    ? LIGHT_MAX
                                                                  : 0);
    if (!json_exists(fields.drops)) state->drops = state->item;
    else if (json_type(fields.drops) != JSON_NULL &&
             (json_type(fields.drops) != JSON_BOOL || json_bool(fields.drops)))
        state->drops =
            content_read_state(loader->content, KIND_ITEM, loader->mod->id, fields.drops, loader->problems);
}

static void read_placements(Loader *loader, BlockType *type, Json json) {
    if (json_type(json) != JSON_OBJECT) return;
    const Definition *definition = &type->definition;
    Placement *placements =
        arena_push(&loader->content->arena, definition->property_count, sizeof *placements);
    type->placements = placements;
    JSON_EACH(member, json) {
        int rule = 0;
        uint32_t i = 0;
        while (i < definition->property_count &&
               !text_equal(definition->properties[i].name, json_key(member)))
            i++;
        Field choice = {.name = json_key(member), .type = FIELD_CHOICE, .choices = RULE_NAMES};
        if (i == definition->property_count)
            json_report_key(member, loader->problems, PROBLEM_ERROR, "this block has no property \"%s\"",
                            choice.name);
        else if (field_read(member, &choice, &rule, loader->problems))
            placements[type->placement_count++] =
                (Placement){definition->properties[i].name, (PlacementRule)rule};
    }
}

void loader_define_block(Loader *loader, Definition *definition, Json json) {
    BlockType *type = (BlockType *)definition;
    loader_join_tags(loader, definition, json);
    read_placements(loader, type, json_get(json, "placement"));
    for (uint32_t i = 0; i < definition->state_count; i++)
        define_state(loader, type, definition->first_state + i, json);
}
