// Reads entities/NAME.json, dimensions/NAME.json and game.json.
#include "content/load/loader.h"
#include "core/json/writer.h"

typedef struct {
    Json name, components;
} EntityFields;

typedef struct {
    Json air, player, dropped_item, dimension, world, kits;
} GameFields;

static const Field ENTITY_FIELDS[] = {
    {FIELD(EntityFields, name, FIELD_TEXT)},
    {FIELD(EntityFields, components, FIELD_OBJECT)},
    {0},
};
static const Field DIMENSION_FIELDS[] = {
    {FIELD(Dimension, bottom, FIELD_INT), .min = -WORLD_MAX_HEIGHT, .max = WORLD_MAX_HEIGHT},
    {FIELD(Dimension, height, FIELD_INT), .min = CHUNK_EDGE, .max = WORLD_MAX_HEIGHT},
    {FIELD(Dimension, generators, FIELD_OBJECT)},
    {0},
};
static const Field GAME_FIELDS[] = {
    {FIELD(GameFields, air, FIELD_TEXT)},
    {FIELD(GameFields, player, FIELD_TEXT)},
    {FIELD(GameFields, dropped_item, FIELD_TEXT)},
    {FIELD(GameFields, dimension, FIELD_TEXT)},
    {FIELD(GameFields, world, FIELD_TEXT)},
    {FIELD(GameFields, kits, FIELD_OBJECT)},
    {0},
};

// A copy that outlives the resource manager's cache.
static Json keep(Loader *loader, const Definition *definition, Json value) {
    if (!json_exists(value)) return (Json){0};
    JsonWriter writer = {0};
    json_write_value(&writer, NULL, value);
    Error err;
    JsonDocument *document = json_parse(definition->id, writer.text.items, writer.text.count, &err);
    if (!document) json_report(value, loader->problems, PROBLEM_ERROR, "%s", err.message);
    array_push(&loader->content->documents, document);
    array_deinit(&writer.text);
    return json_root(document);
}

void loader_define_entity(Loader *loader, Definition *definition, Json json) {
    EntityFields fields = {0};
    fields_read(json, ENTITY_FIELDS, &fields, loader->problems);
    if (loader->desc->check_components)
        loader->desc->check_components(loader->content, loader->mod->id, fields.components, loader->problems);
    ((EntityType *)definition)->components = keep(loader, definition, fields.components);
}

void loader_define_dimension(Loader *loader, Definition *definition, Json json) {
    Dimension *dimension = (Dimension *)definition;
    dimension->bottom = -128;
    dimension->height = 384;
    fields_read(json, DIMENSION_FIELDS, dimension, loader->problems);
    if (dimension->bottom % CHUNK_EDGE || dimension->height % CHUNK_EDGE)
        json_report(json, loader->problems, PROBLEM_ERROR,
                    "\"bottom\" and \"height\" must be multiples of 16");
    if (loader->desc->check_generator)
        JSON_EACH(generator, dimension->generators)
            loader->desc->check_generator(loader->content, loader->mod->id, generator, loader->problems);
    dimension->generators = keep(loader, definition, dimension->generators);
}

static const void *find_or_keep(Loader *loader, Kind kind, Json id, const void *current) {
    if (!json_exists(id)) return current;
    Error err;
    const void *found =
        registry_find(&loader->content->registries[kind], loader->mod->id, json_string(id), &err);
    if (!found) json_report(id, loader->problems, PROBLEM_ERROR, "%s", err.message);
    return found;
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
    if (json_exists(place) && type && !json_exists(json_get(type->components, component)))
        json_report(place, loader->problems, PROBLEM_ERROR, "%s needs the component \"%s\" to play this part",
                    type->definition.id, component);
}

void loader_read_game(Loader *loader, Json json) {
    Content *content = loader->content;
    GameFields fields = {0};
    fields_read(json, GAME_FIELDS, &fields, loader->problems);
    if (json_exists(fields.air))
        content->air = content_read_state(content, KIND_BLOCK, loader->mod->id, fields.air, loader->problems);
    content->player = find_or_keep(loader, KIND_ENTITY, fields.player, content->player);
    content->dropped_item = find_or_keep(loader, KIND_ENTITY, fields.dropped_item, content->dropped_item);
    content->start_dimension =
        find_or_keep(loader, KIND_DIMENSION, fields.dimension, content->start_dimension);
    expect_component(loader, fields.player, content->player, "player");
    expect_component(loader, fields.player, content->player, "inventory");
    expect_component(loader, fields.dropped_item, content->dropped_item, "item");
    expect_component(loader, fields.dropped_item, content->dropped_item, "puppet_spawner");
    Error err;
    if (name_check(json_string(fields.world), &err))
        content->start_world = arena_copy_text(&content->arena, json_string(fields.world));
    else if (json_exists(fields.world))
        json_report(fields.world, loader->problems, PROBLEM_ERROR, "%s", err.message);
    JSON_EACH(kit, fields.kits) read_kit(loader, kit);
}
