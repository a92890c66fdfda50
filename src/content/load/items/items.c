// Reads items/NAME.json, and makes the item that comes with each block.
#include "content/load/loader.h"

typedef struct {
    Json name, texture, textures, model, places, properties, quiet, variants, tags, aliases;
    Json tool, armour, food, entity;
    bool unique;
    int stack, durability, tint[3];
    float damage, draw;
} ItemFields;

const Field ITEM_FIELDS[] = {
    {FIELD(ItemFields, name, FIELD_TEXT), .doc = "what players call it"},
    {FIELD(ItemFields, texture, FIELD_TEXT),
     .doc = "a flat picture; by default its own name, or its block's looks"},
    {FIELD(ItemFields, textures, FIELD_OBJECT), .doc = "for its model's variables"},
    {FIELD(ItemFields, model, FIELD_TEXT), .doc = "a model instead of a picture"},
    {FIELD(ItemFields, tint, FIELD_INT), .max = 255, .count = 3, .doc = "multiplies its colours"},
    {FIELD(ItemFields, stack, FIELD_INT), .min = 1, .max = STACK_MAX, .doc = "how many share a slot"},
    {FIELD(ItemFields, places, FIELD_TEXT), .doc = "a block state; by default the block of its name"},
    {FIELD(ItemFields, tool, FIELD_OBJECT), .fields = TOOL_FIELDS, .doc = "what it digs faster"},
    {FIELD(ItemFields, durability, FIELD_INT), .max = WEAR_MAX,
     .doc = "uses before it breaks; it does not stack then"},
    {FIELD(ItemFields, damage, FIELD_FLOAT), .max = 1000, .doc = "the harm of a blow with it"},
    {FIELD(ItemFields, draw, FIELD_FLOAT), .max = 60, .doc = "seconds to draw it fully, as a bow"},
    {FIELD(ItemFields, armour, FIELD_OBJECT), .fields = ARMOUR_FIELDS,
     .doc = "where it is worn, and what it spares"},
    {FIELD(ItemFields, food, FIELD_OBJECT), .fields = FOOD_FIELDS, .doc = "what eating or drinking it does"},
    {FIELD(ItemFields, unique, FIELD_BOOL), .doc = "each one is an entity, with a RefID that it keeps"},
    {FIELD(ItemFields, entity, FIELD_TEXT),
     .doc = "makes it unique, with the components of this entity type"},
    STATE_FIELDS(ItemFields, ITEM_FIELDS),
    TAGS_FIELD(ItemFields),
    ALIAS_FIELD(ItemFields),
    {0},
};

static const char *title_of(Loader *loader, const Definition *definition, Json given) {
    if (!json_exists(given)) { // The block's file may give one.
        char *path = text_format("blocks/%s.json", definition->name);
        ModFile *file = shelf_find(files_shelf(loader, definition->mod), path);
        if (file) given = json_get(files_json(loader, file), "name");
        free(path);
    }
    return loader_title(loader, definition, given);
}

// Plants and other things that one walks through read better as their picture than as a tiny model.
static void look_like_block(const Content *content, ItemState *item) {
    const BlockState *block = &content->blocks[item->places];
    if (block->type && block->id == block->type->definition.first_state)
        block = &content->blocks[block->type->icon];
    if (!block->model.quad_count) return;
    item->tint = block->tint;
    if (block->solid || block->model.is_cube) item->model = &block->model;
    else item->texture = block->model.quads[0].texture;
}

static void define_state(Loader *loader, const Definition *definition, StateId id, Json json) {
    Content *content = loader->content;
    ItemFields fields = {.stack = 64, .tint = {255, 255, 255}};
    loader_read_state(loader, definition, id, json, ITEM_FIELDS, &fields);
    ItemState *item = &content->items[id];
    fields.unique |= json_exists(fields.entity);
    *item = (ItemState){
        .title = title_of(loader, definition, fields.name),
        .stack = fields.durability || fields.unique ? 1 : fields.stack,
        .unique = fields.unique,
        .gear = {.durability = fields.durability, .damage = fields.damage, .draw = fields.draw},
        .tint = color_of_levels(fields.tint),
        .places = json_exists(fields.places) ? content_read_state(content, KIND_BLOCK, loader->mod->id,
                                                                  fields.places, loader->problems)
                                             : loader_namesake(loader, definition, KIND_BLOCK),
    };
    if (json_exists(fields.entity))
        item->entity = content_read(content, KIND_ENTITY, loader->mod->id, fields.entity, loader->problems);
    loader_read_gear(loader, &item->gear, fields.tool, fields.armour, fields.food);
    bool named = json_exists(fields.texture);
    ModelDesc look = {.parts = &(ModelPart){.model = fields.model},
                      .part_count = 1,
                      .textures = fields.textures,
                      .texture = named ? json_string(fields.texture) : definition->name,
                      .texture_place = named ? fields.texture : json};
    if (json_exists(fields.model)) {
        Model model = loader_model(loader, &look);
        item->model = arena_copy(&content->arena, &model, sizeof model);
    } else if (named || !item->places)
        item->texture = loader_texture(loader, look.texture, look.texture_place);
    else look_like_block(content, item);
}

void loader_define_item(Loader *loader, Definition *definition, Json json) {
    loader_join_tags(loader, definition, json);
    for (uint32_t i = 0; i < definition->state_count; i++)
        define_state(loader, definition, definition->first_state + i, json);
}
