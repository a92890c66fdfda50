// Reads blocks/NAME.json.
#include "content/load/blocks/fields.h"

static const char *const DRAW_NAMES[] = {"opaque", "cutout", "detail", "translucent", "none", NULL};

const Field BLOCK_FIELDS[] = {
    {FIELD(BlockFields, template, FIELD_TEXT), .doc = "a file in templates/ whose fields it starts from"},
    {FIELD(BlockFields, name, FIELD_TEXT), .doc = "what its item is called"},
    {FIELD(BlockFields, texture, FIELD_TEXT), .doc = "a picture in textures/; by default its own name"},
    {FIELD(BlockFields, textures, FIELD_OBJECT),
     .doc = "by side (top, bottom, side, end, north...) or by a model's variables"},
    {FIELD(BlockFields, model, FIELD_TEXT), .doc = "a file in models/, or a built-in one; by default cube"},
    {FIELD(BlockFields, rotate, FIELD_INT), .max = 270, .count = 2,
     .doc = "quarter turns in degrees, about x and then y"},
    {FIELD(BlockFields, uvlock, FIELD_BOOL), .doc = "its textures stay as they were while it turns"},
    {FIELD(BlockFields, parts, FIELD_LIST), .fields = PART_FIELDS,
     .doc = "more models, each for some states"},
    {FIELD(BlockFields, icon, FIELD_TEXT), .doc = "the state that its item looks like, such as east=true"},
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
    {FIELD(BlockFields, filter, FIELD_INT), .max = LIGHT_MAX, .count = 3,
     .doc = "further levels of red, green and blue light lost"},
    {FIELD(BlockFields, solid, FIELD_BOOL), .doc = "bodies collide with it"},
    {FIELD(BlockFields, tall, FIELD_BOOL), .doc = "bodies cannot jump over it"},
    {FIELD(BlockFields, climbable, FIELD_BOOL), .doc = "players climb it"},
    {FIELD(BlockFields, liquid, FIELD_BOOL), .doc = "it flows, bodies swim in it, and rays pass through"},
    {FIELD(BlockFields, flow, FIELD_OBJECT), .fields = FLOW_FIELDS, .doc = "how a liquid does so"},
    {FIELD(BlockFields, washes_away, FIELD_BOOL), .doc = "a flowing liquid breaks it"},
    {FIELD(BlockFields, falls, FIELD_BOOL), .doc = "with nothing under it"},
    {FIELD(BlockFields, grows, FIELD_OBJECT), .fields = GROWTH_FIELDS, .doc = "what it becomes in time"},
    {FIELD(BlockFields, decays, FIELD_OBJECT), .fields = DECAY_FIELDS,
     .doc = "when it withers, as leaves do"},
    {FIELD(BlockFields, spreads, FIELD_TEXT), .doc = "a block that it spreads onto, and becomes under cover"},
    {FIELD(BlockFields, replaceable, FIELD_BOOL), .doc = "a placed block takes its place"},
    {FIELD(BlockFields, usable, FIELD_BOOL),
     .doc = "using it places nothing against it, unless the player sneaks"},
    {FIELD(BlockFields, public, FIELD_BOOL),
     .doc = "anyone may use it in a protected area; so is any that toggles"},
    {FIELD(BlockFields, box, FIELD_FLOAT), .max = 16, .count = 6,
     .doc = "one box to collide with and aim at, in sixteenths"},
    {FIELD(BlockFields, support, FIELD_CHOICE), .choices = FACE_NAMES,
     .doc = "the side on which it needs something firm"},
    {FIELD(BlockFields, rests_on, FIELD_TEXT), .doc = "a tag that its support must have"},
    {FIELD(BlockFields, stacks, FIELD_BOOL), .doc = "its own kind supports it too"},
    {FIELD(BlockFields, floats, FIELD_BOOL), .doc = "a still liquid supports it too"},
    {FIELD(BlockFields, connects, FIELD_TEXT),
     .doc = "a tag: its north, east, south and west are true toward those, and toward solid sides"},
    {FIELD(BlockFields, links, FIELD_LIST),
     .doc = "the sides from which others connect to it; by default all"},
    {FIELD(BlockFields, corners, FIELD_TEXT), .doc = "a tag: its shape bends to meet those, as stairs do"},
    {FIELD(BlockFields, toggles, FIELD_TEXT), .doc = "a property that using it steps through"},
    {FIELD(BlockFields, pair, FIELD_OBJECT), .fields = PAIR_FIELDS,
     .doc = "it is half of a block, as in a door"},
    {FIELD(BlockFields, doubles, FIELD_TEXT), .doc = "how it changes when another is placed in it"},
    {FIELD(BlockFields, hardness, FIELD_FLOAT), .min = -1, .max = 100000,
     .doc = "seconds to dig by hand in survival; -1 is never"},
    {FIELD(BlockFields, material, FIELD_TEXT), .doc = "a file in materials/, for its sounds and its tool"},
    {FIELD(BlockFields, tool, FIELD_TEXT), .doc = "the kind that digs it faster; by default its material's"},
    {FIELD(BlockFields, tier, FIELD_INT), .max = 100,
     .doc = "the least that the tool needs for it to drop anything"},
    {FIELD(BlockFields, hurts, FIELD_OBJECT), .fields = HAZARD_FIELDS, .doc = "what touching it does"},
    {FIELD(BlockFields, cushion, FIELD_FLOAT), .max = 1, .doc = "the share of a fall's harm that it spares"},
    {FIELD(BlockFields, entity, FIELD_TEXT), .doc = "the type of an entity that lives in each such block"},
    {FIELD(BlockFields, bonus, FIELD_LIST), .fields = BONUS_FIELDS, .doc = "what it may drop as well"},
    {FIELD(BlockFields, drops, FIELD_ANY), .doc = "an item, or false for nothing; by default its own"},
    {FIELD(BlockFields, drop_count, FIELD_INT), .min = 1, .max = 64, .doc = "how many of that"},
    {FIELD(BlockFields, item, FIELD_BOOL), .doc = "whether it comes with an item"},
    {FIELD(BlockFields, placement, FIELD_OBJECT),
     .doc = "properties to how placing sets them: axis, face, look, back, wall, half, hinge or player"},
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

static Light colour_levels(const int levels[3]) {
    return (Light)(levels[0] << 4 | levels[1] << 8 | levels[2] << 12);
}

static void derive_from_shape(const Loader *loader, BlockState *state, const BlockFields *fields) {
    const Model *model = &state->model;
    state->pass = fields->draw < PASS_COUNT ? (Pass)fields->draw : pass_for_textures(loader, model);
    state->opaque = model->is_cube && state->pass == PASS_OPAQUE && !state->liquid;
    state->joins = fields->joins && model->is_cube;
    state->pickable = model->box_count && !state->liquid;
    state->solid = fields->solid && state->pickable;
    state->tall = fields->tall && state->solid;
    if (fields->opacity != OPACITY_BY_SHAPE) state->opacity = (uint8_t)fields->opacity;
    else if (state->opaque) state->opacity = LIGHT_MAX;
    else if (state->solid && state->pass == PASS_OPAQUE && model->quad_count)
        state->shutters = model->closed_sides;
}

// From the property that states.c adds, which comes last.
static void derive_fluid(Loader *loader, BlockState *state, Json json) {
    const Definition *definition = &state->type->definition;
    const Property *level = definition_property(definition, "level");
    if (state->liquid && (!level || level->count != FLUID_FULL + 1))
        json_report(json, loader->problems, PROBLEM_ERROR, "\"liquid\" cannot be set by a variant");
    else if (state->liquid) {
        uint32_t index = (state->id - definition->first_state) / (definition->state_count / level->count);
        state->fluid = definition->first_state;
        state->source = index == 0;
        state->fluid_level = (uint8_t)(index ? index : FLUID_FULL);
    } else if (definition_property(definition, "wet") && !state->model.is_cube) {
        state->dry = state_set(definition, state->id, "wet", "false");
        state->wet = state_set(definition, state->id, "wet", "true");
    }
}

static StateId read_drops(Loader *loader, const BlockState *state, Json drops) {
    if (!json_exists(drops)) return state->item;
    if (json_type(drops) == JSON_NULL || (json_type(drops) == JSON_BOOL && !json_bool(drops)))
        return STATE_NONE;
    return content_read_state(loader->content, KIND_ITEM, loader->mod->id, drops, loader->problems);
}

static void define_state(Loader *loader, BlockType *type, StateId id, Json json, Map *models) {
    BlockFields fields = {.draw = DRAW_BY_TEXTURE,
                          .opacity = OPACITY_BY_SHAPE,
                          .support = FACE_NONE,
                          .biome_tint = TINT_NONE,
                          .hardness = 1,
                          .drop_count = 1,
                          .tint = {255, 255, 255},
                          .box = {-1},
                          .solid = true,
                          .joins = true};
    loader_read_state(loader, &type->definition, id, json, BLOCK_FIELDS, &fields);
    if (id == type->definition.first_state) loader_read_type_rules(loader, type, &fields);
    BlockState *state = &loader->content->blocks[id];
    *state = (BlockState){
        .id = id,
        .type = type,
        .is_soil = state->is_soil, // Other blocks say so.
        .emission = colour_levels(fields.light),
        .filter = colour_levels(fields.filter),
        .tint = color_of_levels(fields.tint),
        .biome_tint = (BiomeTint)fields.biome_tint,
        .sways = fields.sways,
        .liquid = fields.liquid,
        .replaceable = fields.replaceable || fields.liquid,
        .usable = fields.usable || type->toggles,
        .is_public = fields.public || type->toggles,
        .climbable = fields.climbable,
        .washes_away = fields.washes_away || fields.replaceable || fields.liquid,
        .falls = fields.falls,
        .support = (Face)fields.support,
        .stacks = fields.stacks,
        .floats = fields.floats,
        .hardness = fields.hardness,
        .drop_count = fields.drop_count,
        .item = loader_namesake(loader, &type->definition, KIND_ITEM),
    };
    state->model = loader_block_model(loader, state, &fields, json, models);
    state->drops = read_drops(loader, state, fields.drops);
    derive_from_shape(loader, state, &fields);
    derive_fluid(loader, state, json);
    loader_read_state_rules(loader, state, &fields);
    loader_read_substance(loader, state, &fields);
}

void loader_define_block(Loader *loader, Definition *definition, Json json) {
    loader_join_tags(loader, definition, loader_template(loader, json));
    loader_join_tags(loader, definition, json);
    Map models = {0};
    for (uint32_t i = 0; i < definition->state_count; i++)
        define_state(loader, (BlockType *)definition, definition->first_state + i, json, &models);
    map_deinit_freeing(&models);
}

void loader_wet_blocks(Loader *loader, Json water) {
    Content *content = loader->content;
    const BlockState *liquid =
        &content->blocks[content_read_state(content, KIND_BLOCK, NULL, water, loader->problems)];
    if (liquid->type && !liquid->liquid)
        json_report(water, loader->problems, PROBLEM_ERROR, "expected a block that is a liquid");
    content->water = liquid->fluid;
    for (StateId id = 1; content->water && id < content_state_count(content, KIND_BLOCK); id++) {
        BlockState *state = &content->blocks[id];
        if (!state->wet || state->wet != state->id) continue;
        state->fluid = content->water;
        state->fluid_level = FLUID_FULL;
        state->source = true;
        state->opacity = MAX(state->opacity, liquid->opacity);
        state->filter = state->filter ? state->filter : liquid->filter;
    }
}
