// Undo and redo. Blocks are remembered as the chunks on each side of a change, which the terrain shares for
// as long as it can; only the blocks that differ between the two are put back, so what was built by hand
// beside them stays.
#include "sim/editor/state.h"

enum { HISTORY_MAX_BYTES = 128 << 20, HISTORY_MAX_PATCHES = 1 << 16, THINGS_AT_ONCE = 256 };

static void patch_deinit(Desk *desk, Patch *patch) {
    desk->bytes -= patch->bytes;
    for (size_t i = 0; i < 2 * patch->chunks.count; i++)
        chunk_release(patch->chunks.items[i / 2].sides[i % 2]);
    array_deinit(&patch->chunks);
    free(patch->name);
    free(patch->sides[0]);
    free(patch->sides[1]);
}

static void forget_undone(Desk *desk) {
    while (desk->history.count > desk->done) patch_deinit(desk, &desk->history.items[--desk->history.count]);
}

void history_deinit(Desk *desk) {
    desk->done = 0;
    forget_undone(desk);
    array_deinit(&desk->history);
}

static size_t size_of(const Patch *patch) {
    size_t bytes = sizeof *patch + patch->chunks.capacity * sizeof(ChunkChange);
    for (size_t i = 0; i < 2 * patch->chunks.count; i++) {
        const Chunk *chunk = patch->chunks.items[i / 2].sides[i % 2];
        bytes +=
            sizeof *chunk + chunk->palette_count * sizeof(StateId) + (size_t)chunk->bits * CHUNK_VOLUME / 8;
    }
    for (int side = 0; side < 2; side++) bytes += patch->sides[side] ? strlen(patch->sides[side]) : 0;
    return bytes;
}

// Whole steps go, and an eighth at a time. The latest always stays.
static void forget_oldest(Desk *desk, int64_t latest) {
    Patch *patches = desk->history.items;
    size_t gone = 0;
    for (int64_t step = 0; patches[gone].step != latest; patch_deinit(desk, &patches[gone++])) {
        if (patches[gone].step != step && desk->bytes <= (size_t)HISTORY_MAX_BYTES / 8 * 7 &&
            desk->history.count - gone <= (size_t)HISTORY_MAX_PATCHES / 8 * 7)
            break;
        step = patches[gone].step;
    }
    desk->done = desk->history.count -= gone;
    memmove(patches, patches + gone, desk->history.count * sizeof *patches);
}

void history_add(Sim *sim, Request *request, Patch patch) {
    Desk *desk = desk_of(sim, request);
    forget_undone(desk);
    patch.step = work_of(sim, request)->step;
    desk->bytes += patch.bytes = size_of(&patch);
    array_push(&desk->history, patch);
    desk->done++;
    sim->editor->revision++;
    if (desk->bytes > HISTORY_MAX_BYTES || desk->done > HISTORY_MAX_PATCHES) forget_oldest(desk, patch.step);
}

void history_count(const Desk *desk, int64_t *undoable, int64_t *redoable) {
    *undoable = *redoable = 0;
    for (size_t i = 0; i < desk->history.count; i++) {
        bool begins_step =
            !i || i == desk->done || desk->history.items[i].step != desk->history.items[i - 1].step;
        if (i < desk->done) *undoable += begins_step;
        else *redoable += begins_step;
    }
}

static int64_t restore_blocks(Sim *sim, StreamedWorld *place, const Patch *patch, int side) {
    static const Region EVERYWHERE = {{INT64_MIN, INT64_MIN, INT64_MIN}, {INT64_MAX, INT64_MAX, INT64_MAX}};
    BlockPos size = region_size(patch->region);
    StateId *each = mem_alloc((size_t)region_volume(patch->region), sizeof *each);
    for (size_t c = 0; c < patch->chunks.count; c++) {
        const ChunkChange *change = &patch->chunks.items[c];
        StateId wanted[CHUNK_VOLUME], other[CHUNK_VOLUME];
        chunk_get_run(change->sides[side], 0, CHUNK_VOLUME, wanted);
        chunk_get_run(change->sides[!side], 0, CHUNK_VOLUME, other);
        BlockPos corner = block_minus(chunk_corner(change->at), patch->region.min);
        for (int i = 0; i < CHUNK_VOLUME; i++) {
            BlockPos at = block_at_index(corner, i);
            if (wanted[i] != other[i]) each[(at.x * size.y + at.y) * size.z + at.z] = wanted[i];
        }
    }
    int64_t changed = worlds_fill(sim, place, patch->region,
                                  (Filling){.each = each, .as_given = true, .whole = &EVERYWHERE});
    free(each);
    return changed;
}

static float share_done(const Desk *desk, size_t at, bool forward) {
    const Patch *patches = desk->history.items;
    size_t first = at, last = at;
    while (first && patches[first - 1].step == patches[at].step) first--;
    while (last + 1 < desk->history.count && patches[last + 1].step == patches[at].step) last++;
    return (float)(forward ? at - first : last - at) / (float)(last - first + 1);
}

// A slice of blocks in each run. `until` is the step.
static bool retrace(Sim *sim, Request *request, bool forward) {
    Desk *desk = desk_of(sim, request);
    for (int budget = THINGS_AT_ONCE; forward ? desk->done < desk->history.count : desk->done > 0;) {
        size_t at = desk->done - !forward;
        const Patch *patch = &desk->history.items[at];
        if (request->until && patch->step != request->until) break;
        if (request->cancelled)
            return error_set(&request->error, "cancelled part of the way; undo or redo goes on from there");
        request->until = patch->step;
        if (budget <= 0) {
            painting_show_progress(request, share_done(desk, at, forward));
            request->waiting = true;
            return false;
        }
        StreamedWorld *place = worlds_find_id(sim, patch->world);
        if (place && !request_load(request, place, patch->region)) return false;
        if (patch->name) {
            twins_change(sim, patch->name, patch->sides[forward]);
            request->others++;
        } else if (place) request->changed += restore_blocks(sim, place, patch, forward);
        budget -= patch->name ? 1 : THINGS_AT_ONCE;
        desk->done = at + forward;
        sim->editor->revision++;
    }
    if (!request->until)
        return error_set(&request->error, "there is nothing to %s", forward ? "redo" : "undo");
    json_write_integer(&request->reply, "changed", request->changed);
    json_write_integer(&request->reply, "objects", request->others);
    return true;
}

static bool undo(Sim *sim, Request *request, const char *const *args) {
    (void)args;
    return retrace(sim, request, false);
}
static bool redo(Sim *sim, Request *request, const char *const *args) {
    (void)args;
    return retrace(sim, request, true);
}

// A caller's own lines were marked as this one came, since it waits behind them. A server's console stops
// anyone's.
static bool cancel(Sim *sim, Request *request, const char *const *args) {
    (void)args;
    for (size_t i = 0; i < sim->hosting.callers.count; i++) {
        const Caller *caller = sim->hosting.callers.items[i];
        if (caller->requests.count &&
            (!request->player || caller->requests.items[0]->player == request->player))
            caller->requests.items[0]->cancelled = true;
    }
    return true;
}

const ConsoleCommand HISTORY_COMMANDS[] = {
    {{"undo", "", "takes back the last set, fill, import or tool of the editor"}, undo, USE_ALONE},
    {{"redo", "", "does it again"}, redo, USE_ALONE},
    {{"cancel", "", "stops the large fill, paste or undo that is under way"}, cancel, USE_TOOL | USE_URGENT},
    {{0}, NULL, 0},
};
