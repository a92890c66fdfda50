#include "content/translation.h"

static bool same_quad(const Quad *a, const Quad *b) {
    for (int i = 0; i < 4; i++)
        if (!glms_vec3_eqv(a->corners[i], b->corners[i]) || a->uv[i][0] != b->uv[i][0] ||
            a->uv[i][1] != b->uv[i][1])
            return false;
    return a->texture == b->texture && a->cull == b->cull && a->shaded == b->shaded && a->tinted == b->tinted;
}

static bool same_looks(const BlockState *a, const BlockState *b) {
    if (a->model.quad_count != b->model.quad_count) return false;
    for (uint32_t i = 0; i < a->model.quad_count; i++)
        if (!same_quad(&a->model.quads[i], &b->model.quads[i])) return false;
    return blocks_light_alike(a, b) && a->pass == b->pass && a->opaque == b->opaque && a->joins == b->joins &&
           a->liquid == b->liquid && !a->fluid == !b->fluid && a->fluid_level == b->fluid_level &&
           a->solid == b->solid && a->support == b->support && a->sways == b->sways &&
           a->biome_tint == b->biome_tint && memcmp(&a->tint, &b->tint, sizeof a->tint) == 0;
}

static bool same_land(const Content *a, const Content *b) {
    for (Kind kind = KIND_FEATURE; kind <= KIND_WORLD; kind++) {
        if (registry_count(&a->registries[kind]) != registry_count(&b->registries[kind])) return false;
        for (size_t i = 0; i < registry_count(&a->registries[kind]); i++) {
            const Document *first = registry_at(&a->registries[kind], i);
            const Document *second = registry_at(&b->registries[kind], i);
            if (!text_equal(first->definition.id, second->definition.id) ||
                !json_equal(first->json, second->json))
                return false;
        }
    }
    return a->land_stamp == b->land_stamp;
}

bool translation_is_whole(const Content *live, const Content *fresh) {
    for (StateId id = 1; id < content_state_count(live, KIND_BLOCK); id++)
        if (!registry_find_saved(&fresh->registries[KIND_BLOCK], content_block_id(live, id), &(Error){0}))
            return false;
    return true;
}

void translation_init(Translation *translation, Content *live, Content *fresh) {
    Content old = *live;
    *live = *fresh;
    *fresh = old;
    *translation =
        (Translation){.old = fresh, .block_changes = mem_alloc(content_state_count(&old, KIND_BLOCK), 1)};
    translation->land_changed = !same_land(&old, live);
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        StateId *states = translation->states[kind] =
            mem_alloc(content_state_count(&old, kind), sizeof *states);
        for (StateId id = 1; id < content_state_count(&old, kind); id++)
            states[id] = registry_find_saved(&live->registries[kind],
                                             registry_state_id(&old.registries[kind], id), &(Error){0});
    }
    for (StateId id = 1; id < content_state_count(&old, KIND_BLOCK); id++) {
        StateId now = translation->states[KIND_BLOCK][id];
        const BlockState *before = &old.blocks[id], *after = &live->blocks[now];
        translation->block_changes[id] =
            (uint8_t)((now != id) * CHANGED_NUMBER | !blocks_light_alike(before, after) * CHANGED_LIGHT |
                      !same_looks(before, after) * CHANGED_LOOKS);
    }
}

void translation_deinit(Translation *translation) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++) free(translation->states[kind]);
    free(translation->block_changes);
    content_destroy(translation->old);
}
