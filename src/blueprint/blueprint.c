#include "blueprint/blueprint.h"

#include <inttypes.h>

#include "voxel/rules/orient.h"

bool blueprint_check_size(BlockPos size, Error *err) {
    if (MIN(MIN(size.x, size.y), size.z) < 1) return error_set(err, "it has no blocks");
    return (MAX(MAX(size.x, size.y), size.z) <= BLUEPRINT_MAX_EDGE &&
            size.x * size.y * size.z <= BLUEPRINT_MAX_BLOCKS) ||
           error_set(err,
                     "it is %" PRId64 "x%" PRId64 "x%" PRId64
                     "; the limit is %d blocks each way, and %d in all",
                     size.x, size.y, size.z, BLUEPRINT_MAX_EDGE, BLUEPRINT_MAX_BLOCKS);
}

bool blueprint_init(Blueprint *blueprint, BlockPos size, Error *err) {
    *blueprint = (Blueprint){0};
    if (!blueprint_check_size(size, err)) return false;
    blueprint->size = size;
    blueprint->blocks = mem_alloc(blueprint_volume(blueprint), sizeof(Swatch));
    return true;
}

bool blueprint_capture(Blueprint *blueprint, const Terrain *terrain, Region region, Error *err) {
    if (!blueprint_init(blueprint, region_size(region), err)) return false;
    size_t sheet = (size_t)(blueprint->size.y * blueprint->size.z);
    Swatch *known = mem_alloc(content_state_count(terrain->content, KIND_BLOCK), sizeof *known);
    StateId *states = mem_alloc(sheet * CHUNK_EDGE, sizeof *states);
    Swatch *out = blueprint->blocks;
    for (Region part = region; part.min.x <= region.max.x; part.min.x = part.max.x + 1) {
        part.max.x = MIN(region.max.x, part.min.x | (CHUNK_EDGE - 1));
        terrain_read(terrain, part, states);
        for (const StateId *state = states, *end = states + region_volume(part); state < end; state++) {
            if (!known[*state]) known[*state] = blueprint_swatch(blueprint, terrain->content, *state);
            *out++ = known[*state];
        }
    }
    free(states);
    free(known);
    return true;
}

void blueprint_deinit(Blueprint *blueprint) {
    map_deinit(&blueprint->palette);
    free(blueprint->blocks);
    *blueprint = (Blueprint){0};
}

Swatch blueprint_swatch(Blueprint *blueprint, const Content *content, StateId state) {
    if (!state || blueprint->palette.entries.count == UINT16_MAX) return 0;
    const MapEntry *entry = map_insert(&blueprint->palette, TEXT_KEY(content_block_id(content, state)));
    return (Swatch)(entry - blueprint->palette.entries.items + 1);
}

StateId *blueprint_states(const Blueprint *blueprint, const Content *content) {
    StateId *states = mem_alloc(blueprint->palette.entries.count + 1, sizeof *states);
    for (size_t i = 0; i < blueprint->palette.entries.count; i++)
        states[i + 1] = registry_find_saved(&content->registries[KIND_BLOCK],
                                            blueprint->palette.entries.items[i].key, &(Error){0});
    return states;
}

int64_t blueprint_count(const Blueprint *blueprint, const Content *content) {
    StateId *states = blueprint_states(blueprint, content);
    int64_t count = 0;
    for (size_t i = 0; i < blueprint_volume(blueprint); i++)
        count += states[blueprint->blocks[i]] && states[blueprint->blocks[i]] != content->air;
    free(states);
    return count;
}

static StateId state_flipped(const Content *content, StateId state, Flip flip) {
    if (flip == FLIP_TURN) return state_turned(content, state);
    return state_mirrored(content, state, flip == FLIP_X ? 0 : 2);
}

static BlockPos place_flipped(BlockPos at, BlockPos size, Flip flip) {
    if (flip == FLIP_TURN) return (BlockPos){size.z - 1 - at.z, at.y, at.x};
    if (flip == FLIP_X) return (BlockPos){size.x - 1 - at.x, at.y, at.z};
    return (BlockPos){at.x, at.y, size.z - 1 - at.z};
}

void blueprint_flip(Blueprint *blueprint, const Content *content, Flip flip) {
    BlockPos size = blueprint->size;
    Blueprint flipped;
    if (!blueprint_init(&flipped, flip == FLIP_TURN ? (BlockPos){size.z, size.y, size.x} : size, &(Error){0}))
        return;
    StateId *states = blueprint_states(blueprint, content);
    Swatch *swatches = mem_alloc(blueprint->palette.entries.count + 1, sizeof *swatches);
    for (size_t i = 1; i <= blueprint->palette.entries.count; i++)
        if (states[i])
            swatches[i] = blueprint_swatch(&flipped, content, state_flipped(content, states[i], flip));
    const Swatch *old = blueprint->blocks;
    Region whole = blueprint_region(blueprint, (BlockPos){0});
    REGION_EACH(at, whole) *blueprint_at(&flipped, place_flipped(at, size, flip)) = swatches[*old++];
    free(swatches);
    free(states);
    blueprint_deinit(blueprint);
    *blueprint = flipped;
}
