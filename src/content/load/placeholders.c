// Stand-ins for what a save holds and no mod defines now. Each keeps its id, so it is saved as it was.
#include "content/load/loader.h"

static const Color WHITE = {255, 255, 255, 255};

static void declare(Content *content, const char *id) {
    Kind kind = content_kind_of(content, id);
    if (kind != KIND_BLOCK && kind != KIND_ITEM && kind != KIND_ENTITY) return;
    Registry *registry = &content->registries[kind];
    if (map_find(&registry->states_by_id, TEXT_KEY(id))) return;
    if (!registry_find_nearest(registry, id) || !registry_find_state(registry, NULL, id, &(Error){0}))
        registry_add_placeholder(registry, id);
}

void loader_declare_placeholders(Loader *loader) {
    const ContentDesc *desc = loader->desc;
    loader->content->placeholder =
        registry_add_placeholder(&loader->content->registries[KIND_BLOCK], "placeholder");
    const TextList *ids = desc->from ? &desc->from->placeholders : desc->saved_ids;
    for (size_t i = 0; ids && i < ids->count; i++) declare(loader->content, ids->items[i]);
    for (Kind kind = 0; desc->previous && !desc->from && kind <= KIND_ENTITY; kind++)
        for (StateId state = 1; state < content_state_count(desc->previous, kind); state++)
            declare(loader->content, registry_state_id(&desc->previous->registries[kind], state));
}

static const Definition *placeholder_at(const Content *content, Kind kind, StateId state) {
    const Definition *definition = content_definition(content, kind, state);
    return definition->placeholder ? definition : NULL;
}

void loader_define_placeholders(Loader *loader) {
    Content *content = loader->content;
    TextureId texture = loader_texture_in(loader, loader_own(loader, ASSET_TEXTURE, "placeholder"));
    BlockState stand_in = {.opacity = LIGHT_MAX,
                           .opaque = true,
                           .solid = true,
                           .pickable = true,
                           .support = FACE_NONE,
                           .tint = WHITE,
                           .biome_tint = TINT_NONE,
                           .hardness = -1,
                           .model = loader_plain_cube(loader, texture)};
    for (StateId id = 1; id < content_state_count(content, KIND_BLOCK); id++)
        if ((stand_in.type = (const BlockType *)placeholder_at(content, KIND_BLOCK, id)))
            content->blocks[id] = stand_in;
    for (StateId id = 1; id < content_state_count(content, KIND_ITEM); id++) {
        if (!placeholder_at(content, KIND_ITEM, id)) continue;
        char *title = text_format("%s" PLACEHOLDER_LABEL, content_item_id(content, id));
        content->items[id] = (ItemState){.title = arena_copy_text(&content->arena, title),
                                         .stack = STACK_MAX,
                                         .texture = texture,
                                         .tint = WHITE};
        free(title);
    }
    BlockState *unloaded = &content->blocks[STATE_NONE];
    *unloaded = stand_in;
    unloaded->type = NULL;
    unloaded->pickable = false;
    unloaded->model.quad_count = 0;
}

// One that has only lost a property looks and acts like the state that is nearest.
void loader_dress_placeholders(Loader *loader) {
    Content *content = loader->content;
    for (Kind kind = KIND_BLOCK; kind <= KIND_ITEM; kind++)
        for (StateId id = 1; id < content_state_count(content, kind); id++) {
            const Definition *placeholder = placeholder_at(content, kind, id);
            StateId like =
                placeholder ? registry_find_nearest(&content->registries[kind], placeholder->id) : STATE_NONE;
            if (like && kind == KIND_BLOCK) content->blocks[id] = content->blocks[like];
            if (like && kind == KIND_ITEM) content->items[id] = content->items[like];
        }
}
