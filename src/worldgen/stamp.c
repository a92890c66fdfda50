#include "worldgen/stamp.h"

const Document *stamp_find(const Content *content, const char *mod, const char *id, Error *err) {
    bool only_feature = content_kind_of(content, id) == KIND_FEATURE;
    const Document *found =
        registry_find(&content->registries[only_feature ? KIND_FEATURE : KIND_STRUCTURE], mod, id, err);
    return found ? found : registry_find(&content->registries[KIND_FEATURE], mod, id, &(Error){0});
}

Stamp stamp_read(const Content *content, const Document *document, Arena *arena) {
    Problems reported_on_loading = {0};
    const char *mod = document->definition.mod;
    Stamp stamp = {.definition = &document->definition};
    if (content_kind_of(content, document->definition.id) == KIND_FEATURE) {
        Feature *feature = arena_push(arena, 1, sizeof *feature);
        if (feature_read(feature, content, mod, document->json, arena, &reported_on_loading))
            stamp.feature = feature;
    } else {
        Structure *structure = arena_push(arena, 1, sizeof *structure);
        if (structure_read(structure, content, mod, document->json, arena, &reported_on_loading))
            stamp.structure = structure;
    }
    problems_deinit(&reported_on_loading);
    return stamp;
}

void stamp_paint(Stamp stamp, Canvas *canvas, BlockPos foot, uint64_t seed) {
    int64_t x = foot.x - canvas->at.x * CHUNK_EDGE, z = foot.z - canvas->at.z * CHUNK_EDGE;
    if (!stamp.feature && !stamp.structure) return;
    int reach = stamp.feature ? stamp.feature->reach : stamp.structure->reach;
    if (x < -reach || z < -reach || x >= CHUNK_EDGE + reach || z >= CHUNK_EDGE + reach) return;
    Origin origin = {(int)x, (int)foot.y, (int)z};
    Random random = stamp_random(foot, seed);
    if (stamp.feature) stamp.feature->type->place(stamp.feature, canvas, origin, random);
    else structure_paint(stamp.structure, canvas, origin, random);
}
