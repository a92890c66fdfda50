// Reads blocks/NAME.json.
#include "content/load/loader.h"

enum { DRAW_NONE = PASS_COUNT, DRAW_BY_TEXTURE, OPACITY_BY_SHAPE = -1 };

typedef struct {
    Json name, texture, textures, model, drops, placement, properties, variants;
    int rotate[2], light[3], tint[3], draw, opacity, support;
    float hardness, box[6];
    bool solid, liquid, replaceable, joins, item;
} BlockFields;

static const char *const DRAW_NAMES[] = {"opaque", "cutout", "detail", "translucent", "none", NULL};
static const char *const RULE_NAMES[] = {"axis", "face", "look", NULL};

static const Field BLOCK_FIELDS[] = {
    {FIELD(BlockFields, name, FIELD_TEXT)},
    {FIELD(BlockFields, texture, FIELD_TEXT)},
    {FIELD(BlockFields, textures, FIELD_OBJECT)},
    {FIELD(BlockFields, model, FIELD_TEXT)},
    {FIELD(BlockFields, rotate, FIELD_INT), .max = 270, .count = 2},
    {FIELD(BlockFields, draw, FIELD_CHOICE), .choices = DRAW_NAMES},
    {FIELD(BlockFields, tint, FIELD_INT), .max = 255, .count = 3},
    {FIELD(BlockFields, joins, FIELD_BOOL)},
    {FIELD(BlockFields, light, FIELD_INT), .max = LIGHT_MAX, .count = 3},
    {FIELD(BlockFields, opacity, FIELD_INT), .max = LIGHT_MAX},
    {FIELD(BlockFields, solid, FIELD_BOOL)},
    {FIELD(BlockFields, liquid, FIELD_BOOL)},
    {FIELD(BlockFields, replaceable, FIELD_BOOL)},
    {FIELD(BlockFields, box, FIELD_FLOAT), .max = 16, .count = 6},
    {FIELD(BlockFields, support, FIELD_CHOICE), .choices = FACE_NAMES},
    {FIELD(BlockFields, hardness, FIELD_FLOAT), .min = -1, .max = 100000},
    {FIELD(BlockFields, drops, FIELD_ANY)},
    {FIELD(BlockFields, item, FIELD_BOOL)},
    {FIELD(BlockFields, placement, FIELD_OBJECT)},
    {FIELD(BlockFields, properties, FIELD_OBJECT)},
    {FIELD(BlockFields, variants, FIELD_OBJECT)},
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
        .liquid = fields.liquid,
        .replaceable = fields.replaceable || fields.liquid,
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
    else if (json_type(fields.drops) != JSON_NULL)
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
    read_placements(loader, type, json_get(json, "placement"));
    for (uint32_t i = 0; i < definition->state_count; i++)
        define_state(loader, type, definition->first_state + i, json);
}

void loader_define_placeholders(Loader *loader) {
    Content *content = loader->content;
    Model cube = loader_missing_cube(loader);
    BlockState stand_in = {.opacity = LIGHT_MAX,
                           .opaque = true,
                           .solid = true,
                           .pickable = true,
                           .support = FACE_NONE,
                           .tint = {255, 255, 255, 255},
                           .hardness = 1,
                           .model = cube};
    for (StateId id = 1; id < content_state_count(content, KIND_BLOCK); id++) {
        stand_in.type = (const BlockType *)content->registries[KIND_BLOCK].states.items[id].definition;
        if (stand_in.type->definition.placeholder) content->blocks[id] = stand_in;
    }
    for (StateId id = 1; id < content_state_count(content, KIND_ITEM); id++)
        if (content->registries[KIND_ITEM].states.items[id].definition->placeholder)
            content->items[id] =
                (ItemState){.title = content_item_id(content, id), .stack = STACK_MAX, .tint = stand_in.tint};
    BlockState *unloaded = &content->blocks[STATE_NONE];
    *unloaded = stand_in;
    unloaded->type = NULL;
    unloaded->pickable = false;
    unloaded->model.quad_count = 0;
}
