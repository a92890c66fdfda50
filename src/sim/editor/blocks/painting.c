// Changes to many blocks, a slice in each tick, each of which goes into the history.
#include <inttypes.h>

#include "sim/editor/state.h"

enum { SLICE_BLOCKS = 1 << 20, MARGIN = 2 }; // A fill's neighbours may join up, or break.

void painting_show_progress(const Request *request, float share) {
    if (request->caller->player)
        channel_send_change(request->caller->channel, (Change){.kind = CHANGE_PROGRESS, .share = share});
}

bool painting_fits(Request *request, StreamedWorld *place, Region region) {
    if (!request_check_height(request, place, region)) return false;
    if (request_load(request, place, region)) return request_check_land(request, place, region);
    if (request->cancelled) {
        request->waiting = false;
        return error_set(&request->error, "cancelled");
    }
    if (request->waiting && region_volume(region) > SLICE_BLOCKS) painting_show_progress(request, 0);
    return false;
}

// Slices are square, as tall as the whole, and cut along the borders of columns.
static int64_t find_slice(Region whole, int64_t index, Region *out) {
    *out = whole;
    if (region_volume(whole) <= SLICE_BLOCKS) return 1;
    int64_t edge =
        MAX((int64_t)sqrt((double)SLICE_BLOCKS / (double)region_size(whole).y) / CHUNK_EDGE, 1) * CHUNK_EDGE;
    BlockPos corner = chunk_corner(chunk_of(whole.min));
    int64_t across = (whole.max.x - corner.x) / edge + 1, down = (whole.max.z - corner.z) / edge + 1;
    corner.x += index % across * edge;
    corner.z += index / across * edge;
    out->min.x = MAX(whole.min.x, corner.x);
    out->max.x = MIN(whole.max.x, corner.x + edge - 1);
    out->min.z = MAX(whole.min.z, corner.z);
    out->max.z = MIN(whole.max.z, corner.z + edge - 1);
    return across * down;
}

// NULL if one state serves.
static StateId *states_for(const Content *content, const Painting *painting, Region slice) {
    if (!painting->blueprint && !painting->instead_of) return NULL;
    int64_t volume = region_volume(slice);
    StateId *each = mem_alloc((size_t)volume, sizeof *each), *out = each;
    if (painting->instead_of) {
        terrain_read(&painting->place->world->terrain, slice, each);
        for (; out < each + volume; out++)
            *out = content->blocks[*out].type == painting->instead_of ? painting->state : STATE_NONE;
        return each;
    }
    StateId *states = blueprint_states(painting->blueprint, content);
    Region own = {block_minus(slice.min, painting->region.min), block_minus(slice.max, painting->region.min)};
    REGION_EACH(at, own) *out++ = states[*blueprint_at(painting->blueprint, at)];
    free(states);
    return each;
}

static void put_fixtures_away(Sim *sim, Request *request, const Painting *painting, Region slice,
                              Filling filling) {
    EntityList fixtures = twins_fixtures_in(sim, painting->place->world->id, slice);
    for (size_t i = 0; i < fixtures.count; i++) {
        StateId state = filling_at(filling, slice, position_block(fixtures.items[i]->position));
        const Thing *thing = state && sim->content->blocks[state].type->entity != fixtures.items[i]->type
                                 ? twins_adopt_fixture(sim, fixtures.items[i])
                                 : NULL;
        if (thing) draft_remove(sim, request, thing->name);
    }
    array_deinit(&fixtures);
}

static Patch compare(const Terrain *before, const World *world, Region within) {
    Patch patch = {.world = world->id, .region = NO_REGION};
    for (size_t c = 0; c < before->columns.entries.count; c++) {
        const Column *old = before->columns.entries.items[c].pointer;
        const Column *now = terrain_column(&world->terrain, old->at);
        for (int i = 0; now && i < old->section_count; i++) {
            ChunkChange change = {{old->at.x, old->shape.bottom / CHUNK_EDGE + i, old->at.z},
                                  {old->sections[i].blocks, now->sections[i].blocks}};
            if (change.sides[0] == change.sides[1]) continue;
            chunk_retain(change.sides[0]);
            chunk_retain(change.sides[1]);
            array_push(&patch.chunks, change);
            StateId was[CHUNK_VOLUME], is[CHUNK_VOLUME];
            chunk_get_run(change.sides[0], 0, CHUNK_VOLUME, was);
            chunk_get_run(change.sides[1], 0, CHUNK_VOLUME, is);
            for (int n = 0; n < CHUNK_VOLUME; n++) {
                BlockPos at = block_at_index(chunk_corner(change.at), n);
                if (was[n] != is[n] && !region_holds(within, at)) within = region_with(within, at);
            }
        }
    }
    patch.region = within;
    return patch;
}

bool painting_run(Sim *sim, Request *request, const Painting *painting) {
    Work *work = work_of(sim, request);
    if (request->cancelled)
        return error_set(&request->error, "cancelled after %" PRId64 " blocks%s", request->changed,
                         request->changed ? ", which undo takes back" : "");
    Region slice;
    int64_t slices = find_slice(painting->region, work->slice++, &slice);
    StateId *each = states_for(sim->content, painting, slice);
    Filling filling = {each ? STATE_NONE : painting->state, each, !painting->joins, &painting->region};
    if (!painting->spills) put_fixtures_away(sim, request, painting, slice, filling);
    Terrain before;
    terrain_snapshot(&painting->place->world->terrain, region_grown(slice, MARGIN), &before);
    request->changed += worlds_fill(sim, painting->place, slice, filling);
    Patch patch = compare(&before, painting->place->world, slice);
    if (patch.chunks.count) history_add(sim, request, patch);
    terrain_deinit(&before);
    free(each);
    request->waiting = work->slice < slices;
    if (request->waiting) painting_show_progress(request, (float)work->slice / (float)slices);
    return !request->waiting;
}

bool editor_fill(Sim *sim, Request *request, StreamedWorld *place, Region region, StateId state) {
    return painting_fits(request, place, region) &&
           painting_run(sim, request, &(Painting){place, region, state, .joins = true, .spills = true});
}
