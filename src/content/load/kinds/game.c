// Reads components/, entities/, dimensions/, the Documents' folders and game.json.
#include "content/load/loader.h"

typedef struct {
    Json name, components, defaults, tags, aliases;
} EntityFields;

typedef struct {
    Json air, water, player, dropped_item, falling_block, doorway, dimension, world, kits;
} GameFields;

typedef struct {
    int bottom, height;
    Json generators, aliases;
} DimensionFields;

const Field COMPONENT_FIELDS[] = {
    {FIELD(EntityFields, defaults, FIELD_OBJECT), .doc = "every field that it has, with its first value"},
    ALIAS_FIELD(EntityFields),
    {0},
};
const Field ENTITY_FIELDS[] = {
    {FIELD(EntityFields, name, FIELD_TEXT), .doc = "what players call it"},
    {FIELD(EntityFields, components, FIELD_OBJECT), .extension = "components",
     .doc = "the parts that it is made of"},
    TAGS_FIELD(EntityFields),
    ALIAS_FIELD(EntityFields),
    {0},
};
const Field DIMENSION_FIELDS[] = {
    {FIELD(DimensionFields, bottom, FIELD_INT), .min = -WORLD_MAX_HEIGHT, .max = WORLD_MAX_HEIGHT,
     .doc = "its lowest y, a multiple of 16"},
    {FIELD(DimensionFields, height, FIELD_INT), .min = CHUNK_EDGE, .max = WORLD_MAX_HEIGHT,
     .doc = "a multiple of 16"},
    {FIELD(DimensionFields, generators, FIELD_OBJECT), .extension = "generator", .is_map = true,
     .doc = "by preset; default serves the rest"},
    ALIAS_FIELD(DimensionFields),
    {0},
};
const Field GAME_FIELDS[] = {
    {FIELD(GameFields, air, FIELD_TEXT), .doc = "the block that is nothing"},
    {FIELD(GameFields, water, FIELD_TEXT), .doc = "the liquid that wet blocks hold"},
    {FIELD(GameFields, player, FIELD_TEXT), .doc = "the entity type of players"},
    {FIELD(GameFields, dropped_item, FIELD_TEXT), .doc = "the entity type of items that lie about"},
    {FIELD(GameFields, falling_block, FIELD_TEXT), .doc = "the entity type of blocks while they fall"},
    {FIELD(GameFields, doorway, FIELD_TEXT), .doc = "the entity type of the doors that the game makes"},
    {FIELD(GameFields, dimension, FIELD_TEXT), .doc = "where a new save begins"},
    {FIELD(GameFields, world, FIELD_TEXT), .doc = "the name of its first world"},
    {FIELD(GameFields, kits, FIELD_OBJECT),
     .doc = "by preset, the items that a new creative player is given"},
    {0},
};

void loader_define_component(Loader *loader, Definition *definition, Json json) {
    EntityFields fields = {0};
    fields_read(json, COMPONENT_FIELDS, &fields, loader->problems);
    ((Document *)definition)->json = loader_keep(loader, definition->id, fields.defaults);
}

void loader_define_entity(Loader *loader, Definition *definition, Json json) {
    EntityFields fields = {0};
    fields_read(json, ENTITY_FIELDS, &fields, loader->problems);
    loader_join_tags(loader, definition, json);
    if (loader->desc->check_components)
        loader->desc->check_components(loader->content, loader->mod->id, fields.components, loader->problems);
    ((EntityType *)definition)->components = loader_keep(loader, definition->id, fields.components);
}

void loader_define_document(Loader *loader, Definition *definition, Json json) {
    ((Document *)definition)->json = loader_keep(loader, definition->id, json);
}

void loader_define_dimension(Loader *loader, Definition *definition, Json json) {
    DimensionFields fields = {.bottom = -128, .height = 384};
    fields_read(json, DIMENSION_FIELDS, &fields, loader->problems);
    if (fields.bottom % CHUNK_EDGE || fields.height % CHUNK_EDGE)
        json_report(json, loader->problems, PROBLEM_ERROR,
                    "\"bottom\" and \"height\" must be multiples of 16");
    if (loader->desc->check_generator)
        JSON_EACH(generator, fields.generators)
            loader->desc->check_generator(loader->content, loader->mod->id, generator, loader->problems);
    *(Dimension *)definition = (Dimension){*definition, fields.bottom, fields.height,
                                           loader_keep(loader, definition->id, fields.generators)};
}

static const void *find_or_keep(Loader *loader, Kind kind, Json id, const void *current) {
    return json_exists(id) ? content_read(loader->content, kind, NULL, id, loader->problems) : current;
}

static void read_kit(Loader *loader, Json json) {
    Content *content = loader->content;
    if (!json_expect(json, JSON_ARRAY, loader->problems)) return;
    StateId *items = arena_push(&content->arena, json_count(json), sizeof *items);
    Kit kit = {arena_copy_text(&content->arena, json_key(json)), items, 0};
    JSON_EACH(item, json)
        items[kit.count++] = content_read_state(content, KIND_ITEM, loader->mod->id, item, loader->problems);
    array_push(&content->kits, kit);
}

static void expect_component(Loader *loader, Json place, const EntityType *type, const char *component) {
    if (json_exists(place) && type && json_type(json_get(type->components, component)) != JSON_OBJECT)
        json_report(place, loader->problems, PROBLEM_ERROR, "%s needs the component \"%s\" to play this part",
                    type->definition.id, component);
}

void loader_read_game(Loader *loader, Json json) {
    Content *content = loader->content;
    GameFields fields = {0};
    fields_read(json, GAME_FIELDS, &fields, loader->problems);
    if (json_exists(fields.air))
        content->air = content_read_state(content, KIND_BLOCK, loader->mod->id, fields.air, loader->problems);
    if (json_exists(fields.water)) loader_wet_blocks(loader, fields.water);
    content->player = find_or_keep(loader, KIND_ENTITY, fields.player, content->player);
    content->dropped_item = find_or_keep(loader, KIND_ENTITY, fields.dropped_item, content->dropped_item);
    content->falling_block = find_or_keep(loader, KIND_ENTITY, fields.falling_block, content->falling_block);
    content->doorway = find_or_keep(loader, KIND_ENTITY, fields.doorway, content->doorway);
    content->start_dimension =
        find_or_keep(loader, KIND_DIMENSION, fields.dimension, content->start_dimension);
    expect_component(loader, fields.player, content->player, "player");
    expect_component(loader, fields.player, content->player, "inventory");
    expect_component(loader, fields.dropped_item, content->dropped_item, "item");
    expect_component(loader, fields.dropped_item, content->dropped_item, "puppet_spawner");
    expect_component(loader, fields.falling_block, content->falling_block, "puppet_spawner");
    expect_component(loader, fields.doorway, content->doorway, "door");
    Error err;
    if (name_check(json_string(fields.world), &err))
        content->start_world = arena_copy_text(&content->arena, json_string(fields.world));
    else if (json_exists(fields.world))
        json_report(fields.world, loader->problems, PROBLEM_ERROR, "%s", err.message);
    JSON_EACH(kit, fields.kits) read_kit(loader, kit);
}
