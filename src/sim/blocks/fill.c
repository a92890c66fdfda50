// Changing a box of blocks at once. A large one goes in by whole chunks, and then only the blocks that could
// react to it are looked at.
#include "sim/state.h"

enum {
    MOST_SINGLE_EDITS = 64, // A fill of no more blocks than this is made one edit at a time.
    MOST_JOINED = 1 << 16,  // In a larger one, fences and panes are left unjoined.
};

typedef struct {
    Sim *sim;
    StreamedWorld *place;
    Terrain *terrain;
    Region region;
    Filling filling;
    Terrain before; // Snapshots of the region's columns.
    EditPlan plan;
} Fill;

static void clear_if_replaced(void *user, BookId book, const char *subject, const char *key,
                              const char *text) {
    (void)text;
    const Fill *fill = user;
    BlockPos at;
    if (topic_read_block(subject, &at) && region_holds(fill->region, at) &&
        edits_change_type(fill->sim, terrain_block(fill->terrain, at),
                          filling_at(fill->filling, fill->region, at)))
        notes_set(&fill->sim->notes, book, subject, key, NULL);
}

static int64_t fill_one_by_one(const Fill *fill) {
    int64_t changed = 0;
    REGION_EACH(at, fill->region) {
        StateId state = filling_at(fill->filling, fill->region, at);
        changed += state && edits_put(fill->sim, fill->place, (BlockEdit){at, state});
    }
    return changed;
}

static bool may_hold_watched(const Terrain *terrain, BlockPos at) {
    const Chunk *chunk =
        terrain_column(terrain, column_of(at))->sections[(at.y - terrain->shape.bottom) / CHUNK_EDGE].blocks;
    for (int i = 0; i < chunk->palette_count; i++)
        if (terrain->content->blocks[chunk->palette[i]].watched) return true;
    return false;
}

static void note_watched(const Fill *fill) {
    ChunkPos first = chunk_of(fill->region.min), last = chunk_of(fill->region.max);
    Region chunks = {{first.x, first.y, first.z}, {last.x, last.y, last.z}};
    REGION_EACH(chunk, chunks) {
        BlockPos low = chunk_corner((ChunkPos){chunk.x, chunk.y, chunk.z});
        Region part = {low, block_at_index(low, CHUNK_VOLUME - 1)};
        if (!may_hold_watched(&fill->before, low) && !may_hold_watched(fill->terrain, low)) continue;
        REGION_EACH(at, part)
            events_note_watched(fill->sim, (WatchedChange){fill->place, at, terrain_block(&fill->before, at),
                                                           terrain_block(fill->terrain, at)});
    }
}

static int64_t fill_by_chunks(Fill *fill) {
    Sim *sim = fill->sim;
    CellPos first = cell_of(column_of(fill->region.min)), last = cell_of(column_of(fill->region.max));
    for (CellPos cell = first; cell.x <= last.x; cell.x++)
        for (cell.z = first.z; cell.z <= last.z; cell.z++)
            notes_each(&sim->notes, (BookId){fill->place->world->id, cell}, clear_if_replaced, fill);
    FillResult result = world_fill(fill->place->world, fill->region, fill->filling);
    for (size_t i = 0; i < sim->players.count; i++)
        if (sim->players.items[i]->place == fill->place)
            view_send_columns(sim->players.items[i], &result.relit);
    int64_t changed = result.blocks;
    fill->place->edits++;
    if (changed && events_heard(sim, ON_CHANGE)) note_watched(fill);
    if (changed) fixtures_sweep(sim, fill->place, fill->region);
    if (changed) events_note_change(sim, fill->place, fill->region);
    fill_result_deinit(&result);
    return changed;
}

// Most of a fill's surface is stone against air, or the like, and this is all that is asked of it.
static bool is_inert(const BlockState *block) {
    return !block->fluid && !block->falls && !block->soil && !block->is_soil && !block->growth &&
           !block->decay && block->support == FACE_NONE && !block->pair && block->type &&
           !block->type->connects && !block->type->corners;
}

static void settle_edge(Fill *fill, BlockPos at, Face side) {
    const BlockState *old = terrain_state(&fill->before, at), *now = terrain_state(fill->terrain, at);
    if (old == now) return;
    BlockPos beyond = block_beside(at, side);
    const BlockState *outside = terrain_state(fill->terrain, beyond);
    if (is_inert(now) && is_inert(outside)) return;
    fill->plan.count = 0;
    if (!region_holds(fill->filling.whole ? *fill->filling.whole : fill->region, beyond))
        plan_reaction(&fill->plan, fill->terrain, at, old, side);
    edits_carry_out(fill->sim, fill->place, &fill->plan, false);
    if (old->decay) decay_check_soon(fill->sim, fill->place, beyond); // Its trunk may have been inside.
    if (outside->decay || (outside->liquid && !outside->source) || (now->soil && outside->is_soil))
        nature_note_change(fill->sim, fill->place, at, old);
    else {
        nature_wake(fill->sim, fill->place, at);
        nature_wake(fill->sim, fill->place, beyond);
    }
}

static Region side_of(Region region, Face side) {
    int64_t *min[] = {&region.min.x, &region.min.y, &region.min.z};
    int64_t *max[] = {&region.max.x, &region.max.y, &region.max.z};
    int axis = face_axis(side);
    *min[axis] = *max[axis] = face_sign(side) > 0 ? *max[axis] : *min[axis];
    return region;
}

// Whether two neighbours inside a mixed fill may have to react, of which the first has changed.
static bool may_react(const BlockState *blocks, StateId own, StateId beside, StateId beside_before) {
    if (beside != own) return !is_inert(&blocks[own]) || !is_inert(&blocks[beside]);
    return beside_before == beside && !is_inert(&blocks[own]);
}

static void settle_mixture(Fill *fill) {
    Region region = fill->region;
    BlockPos size = region_size(region);
    const int64_t strides[3] = {size.y * size.z, size.z, 1};
    const BlockState *blocks = fill->sim->content->blocks;
    StateId *old = mem_alloc(2 * (size_t)region_volume(region), sizeof *old);
    StateId *now = old + region_volume(region);
    terrain_read(&fill->before, region, old);
    terrain_read(fill->terrain, region, now);
    int64_t i = -1;
    REGION_EACH(at, region) {
        i++;
        for (Face side = 0; old[i] != now[i] && side < FACE_COUNT; side++) {
            int64_t beside = i + face_sign(side) * strides[face_axis(side)];
            if (!region_holds(region, block_beside(at, side)) ||
                may_react(blocks, now[i], now[beside], old[beside]))
                settle_edge(fill, at, side);
        }
    }
    free(old);
}

// Among new blocks of one state nothing can move, so only their surface is woken.
static void settle(Fill *fill) {
    if (fill->filling.each) settle_mixture(fill);
    for (Face side = 0; !fill->filling.each && side < FACE_COUNT; side++) {
        Region layer = side_of(fill->region, side);
        REGION_EACH(at, layer) settle_edge(fill, at, side);
    }
    const BlockType *type = fill->sim->content->blocks[fill->filling.state].type;
    if (fill->filling.as_given || region_volume(fill->region) > MOST_JOINED ||
        (type && !type->connects && !type->corners))
        return;
    fill->plan.count = 0;
    REGION_EACH(at, fill->region) {
        StateId state = filling_at(fill->filling, fill->region, at);
        StateId joined = plan_joined(&fill->plan, fill->terrain, at, state);
        if (joined != state) edits_put(fill->sim, fill->place, (BlockEdit){at, joined});
    }
}

int64_t worlds_fill(Sim *sim, StreamedWorld *place, Region region, Filling filling) {
    if (region_volume(region) == 1 && !filling.as_given) {
        StateId state = filling_at(filling, region, region.min);
        return state && worlds_set_block(sim, place, (BlockEdit){region.min, state});
    }
    Fill fill = {sim, place, &place->world->terrain, region, .filling = filling};
    terrain_snapshot(fill.terrain, region, &fill.before);
    int64_t changed =
        region_volume(region) <= MOST_SINGLE_EDITS ? fill_one_by_one(&fill) : fill_by_chunks(&fill);
    if (changed) settle(&fill);
    terrain_deinit(&fill.before);
    return changed;
}
