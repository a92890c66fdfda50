#include "content/content.h"

void content_destroy(Content *content) {
    if (!content) return;
    for (int kind = 0; kind < KIND_COUNT; kind++) registry_deinit(&content->registries[kind]);
    for (size_t i = 0; i < content->textures.count; i++) image_deinit(&content->textures.items[i]);
    for (size_t i = 0; i < content->documents.count; i++) json_destroy(content->documents.items[i]);
    array_deinit(&content->textures);
    array_deinit(&content->documents);
    array_deinit(&content->kits);
    text_list_deinit(&content->mods);
    arena_deinit(&content->arena);
    free(content);
}

const Definition *content_find(const Content *content, const char *id, Error *err) {
    const char *dot = strchr(id, '.');
    for (int kind = 0; dot && kind < KIND_COUNT; kind++) {
        const Registry *registry = &content->registries[kind];
        if (text_starts_with(dot + 1, registry->kind) && dot[1 + strlen(registry->kind)] == '.')
            return registry_find(registry, NULL, id, err);
    }
    error_set(err, "expected MOD.KIND.NAME with the kind block, item, entity or dimension, not \"%.100s\"",
              id);
    return NULL;
}

StateId content_read_state(const Content *content, Kind kind, const char *mod, Json id, Problems *problems) {
    if (!json_expect(id, JSON_STRING, problems)) return STATE_NONE;
    Error err;
    StateId state = registry_find_state(&content->registries[kind], mod, json_string(id), &err);
    if (!state) json_report(id, problems, PROBLEM_ERROR, "%s", err.message);
    return state;
}
