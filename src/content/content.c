#include "content/content.h"

#include "core/hash.h"
#include "resource/clip.h"

const char *const TINT_NAMES[TINT_KINDS + 1] = {"grass_tint", "foliage_tint", "water_tint", NULL};

void content_destroy(Content *content) {
    if (!content) return;
    for (size_t i = 0; i < registry_count(&content->registries[KIND_TAG]); i++)
        map_deinit(&((Tag *)registry_at(&content->registries[KIND_TAG], i))->members);
    for (int kind = 0; kind < KIND_COUNT; kind++) registry_deinit(&content->registries[kind]);
    for (size_t i = 0; i < content->strips.count; i++) image_deinit(&content->strips.items[i].frames);
    for (size_t i = 0; i < content->sounds.entries.count; i++)
        clip_release(content->sounds.entries.items[i].pointer);
    array_deinit(&content->strips);
    map_deinit(&content->texture_ids);
    map_deinit(&content->sounds);
    map_deinit(&content->animations);
    for (size_t i = 0; i < content->textures.count; i++) image_deinit(&content->textures.items[i]);
    for (size_t i = 0; i < content->documents.count; i++) json_destroy(content->documents.items[i]);
    for (size_t i = 0; i < content->skins.count; i++) image_deinit(&content->skins.items[i]);
    array_deinit(&content->skins);
    array_deinit(&content->textures);
    array_deinit(&content->documents);
    array_deinit(&content->kits);
    text_list_deinit(&content->mods);
    arena_deinit(&content->arena);
    free(content);
}

uint64_t content_numbering(const Content *content) {
    uint64_t hash = 0;
    for (Kind kind = 0; kind < KIND_FEATURE; kind++)
        for (StateId state = 1; state < content_state_count(content, kind); state++)
            hash =
                hash_mix(hash) + hash_bytes(TEXT_KEY(registry_state_id(&content->registries[kind], state)));
    return hash;
}

Kind content_kind_of(const Content *content, const char *id) {
    const char *dot = strchr(id, '.');
    for (Kind kind = 0; dot && kind < KIND_COUNT; kind++) {
        const char *name = content->registries[kind].kind;
        if (text_starts_with(dot + 1, name) && dot[1 + strlen(name)] == '.') return kind;
    }
    return KIND_COUNT;
}

const Definition *content_find(const Content *content, const char *id, Error *err) {
    Kind kind = content_kind_of(content, id);
    if (kind < KIND_COUNT) return registry_find(&content->registries[kind], NULL, id, err);
    error_set(err, "expected MOD.KIND.NAME, with a kind such as block, item or entity, not \"%.100s\"", id);
    return NULL;
}

bool content_has_tag(const Tag *tag, const Definition *definition) {
    return map_find(&tag->members, TEXT_KEY(definition->id)) != NULL;
}

const void *content_read(const Content *content, Kind kind, const char *mod, Json id, Problems *problems) {
    return content_definition(content, kind, content_read_state(content, kind, mod, id, problems));
}

StateId content_read_state(const Content *content, Kind kind, const char *mod, Json id, Problems *problems) {
    if (!json_expect(id, JSON_STRING, problems)) return STATE_NONE;
    const Registry *registry = &content->registries[kind];
    const char *owner = json_owner(id), *text = json_string(id);
    Error err;
    StateId state = !owner && strchr(text, '.')
                        ? registry_find_saved(registry, text, &err)
                        : registry_find_state(registry, owner ? owner : mod, text, &err);
    if (!state) json_report(id, problems, PROBLEM_ERROR, "%s", err.message);
    return state;
}
