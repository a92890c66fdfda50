// The events that wait until nothing is half done: neighbours changing, wraps, and cells coming and going.
#include "sim/state.h"

enum { DELIVERIES_PER_TICK = 2048, MOST_WAITING = 1 << 18 };

typedef struct {
    StreamedWorld *place;
    CellPos at;
} ActiveCell;

void events_deinit(Events *events) {
    array_deinit(&events->watched);
    array_deinit(&events->changed);
    array_deinit(&events->wraps);
    map_deinit(&events->active_cells);
}

void events_note_change(Sim *sim, StreamedWorld *place, Region region) {
    Events *events = &sim->events;
    if (events_heard(sim, ON_NEIGHBOUR) && events->changed.count - events->next_changed < MOST_WAITING)
        array_push(&events->changed, (ChangedRegion){place, region, 0});
}

void events_note_watched(Sim *sim, WatchedChange change) {
    const BlockState *blocks = sim->content->blocks;
    if (change.old != change.now && (blocks[change.old].watched || blocks[change.now].watched) &&
        sim->events.watched.count < MOST_WAITING)
        array_push(&sim->events.watched, change);
}

void events_translate(Sim *sim, const Translation *translation) {
    for (size_t i = 0; i < sim->events.watched.count; i++) {
        WatchedChange *change = &sim->events.watched.items[i];
        change->old = translation->states[KIND_BLOCK][change->old];
        change->now = translation->states[KIND_BLOCK][change->now];
    }
}

void events_note_wrap(Sim *sim, Player *player, WrapEvent wrap) {
    if (events_heard(sim, ON_WRAP) && sim->events.wraps.count < MOST_WAITING)
        array_push(&sim->events.wraps, (GameEvent){ON_WRAP, .player = player, .place = player->place,
                                                   .cell = wrap.to, .from_cell = wrap.from});
}

// The region's outer blocks, a side at a time. False past the last.
static bool nth_on_surface(Region region, int64_t n, BlockPos *at, Face *face) {
    int64_t min[3] = {region.min.x, region.min.y, region.min.z};
    int64_t max[3] = {region.max.x, region.max.y, region.max.z};
    for (*face = 0; *face < FACE_COUNT; ++*face) {
        int axis = face_axis(*face), u = (axis + 1) % 3, v = (axis + 2) % 3;
        int64_t width = max[u] - min[u] + 1, area = width * (max[v] - min[v] + 1), place[3];
        if (n >= area) {
            n -= area;
            continue;
        }
        place[axis] = face_sign(*face) > 0 ? max[axis] : min[axis];
        place[u] = min[u] + n % width;
        place[v] = min[v] + n / width;
        *at = (BlockPos){place[0], place[1], place[2]};
        return true;
    }
    return false;
}

static void deliver_neighbours(Sim *sim) {
    Events *events = &sim->events;
    while (events->next_changed < events->changed.count && events->delivered < DELIVERIES_PER_TICK) {
        ChangedRegion *changed = &events->changed.items[events->next_changed];
        GameEvent event = {ON_NEIGHBOUR, .place = changed->place};
        if (!nth_on_surface(changed->region, changed->told++, &event.from, &event.face)) {
            events->next_changed++;
            continue;
        }
        events->delivered++;
        event.at = block_beside(event.from, event.face);
        event.face ^= 1; // The opposite one.
        event.block = terrain_block(&event.place->world->terrain, event.at);
        event.subjects[0] = (const Definition *)sim->content->blocks[event.block].type;
        if (event.block) events_emit(sim, &event);
    }
    if (!events->next_changed) return;
    events->changed.count -= events->next_changed;
    memmove(events->changed.items, events->changed.items + events->next_changed,
            events->changed.count * sizeof(ChangedRegion));
    events->next_changed = 0;
}

static void deliver_watched(Sim *sim) {
    Events *events = &sim->events;
    size_t told = 0;
    for (; told < events->watched.count && events->delivered < DELIVERIES_PER_TICK; events->delivered++) {
        WatchedChange change = events->watched.items[told++];
        const BlockState *blocks = sim->content->blocks;
        events_emit(sim, &(GameEvent){ON_CHANGE,
                                      {(const Definition *)blocks[change.now].type,
                                       (const Definition *)blocks[change.old].type},
                                      .place = change.place,
                                      .block = change.now,
                                      .old = change.old,
                                      .at = change.at});
    }
    if (!told) return;
    events->watched.count -= told;
    memmove(events->watched.items, events->watched.items + told,
            events->watched.count * sizeof(WatchedChange));
}

static void emit_for_cell(Sim *sim, GameEventKind kind, ActiveCell cell, Player *player) {
    if (cell.place && events_heard(sim, kind))
        events_emit(sim, &(GameEvent){kind,
                                      {map_get(&cell.place->world->layout.cells, VALUE_KEY(cell.at))},
                                      player,
                                      cell.place,
                                      .cell = cell.at});
}

// A player enters a cell once it is all there, and leaves it before it is let go.
static void follow_players(Sim *sim) {
    for (size_t i = 0; i < sim->players.count; i++) {
        Player *player = sim->players.items[i];
        ActiveCell was = {player->entered, player->entered_cell};
        ActiveCell now = {player->place, player->entity->position.cell};
        if (was.place == now.place && cell_equal(was.at, now.at)) continue;
        player->entered = NULL;
        emit_for_cell(sim, ON_CELL_LEAVE, was, player);
        if (!events_cell_is_active(sim, now.place, now.at)) continue;
        player->entered = now.place;
        player->entered_cell = now.at;
        emit_for_cell(sim, ON_CELL_ENTER, now, player);
    }
}

void events_forget(Sim *sim, Player *player) {
    emit_for_cell(sim, ON_CELL_LEAVE, (ActiveCell){player->entered, player->entered_cell}, player);
    for (size_t i = sim->events.wraps.count; i-- > 0;)
        if (sim->events.wraps.items[i].player == player) array_remove(&sim->events.wraps, i);
}

void events_tick_cells(Sim *sim) {
    for (size_t i = 0; events_heard(sim, ON_CELL_TICK) && i < sim->events.active_cells.entries.count; i++)
        emit_for_cell(sim, ON_CELL_TICK, *(ActiveCell *)sim->events.active_cells.entries.items[i].key, NULL);
}

void events_deliver(Sim *sim) {
    Events *events = &sim->events;
    size_t count = events->wraps.count; // A listener may cause more, which wait for the next time.
    for (size_t i = 0; i < count; i++) {
        GameEvent wrap = events->wraps.items[i];
        events_emit(sim, &wrap);
    }
    events->wraps.count -= count;
    if (count)
        memmove(events->wraps.items, events->wraps.items + count, events->wraps.count * sizeof(GameEvent));
    follow_players(sim);
    deliver_watched(sim);
    deliver_neighbours(sim);
}

bool events_cell_is_active(const Sim *sim, StreamedWorld *place, CellPos at) {
    ActiveCell cell = {place, at};
    return map_find(&sim->events.active_cells, VALUE_KEY(cell)) != NULL;
}

void events_release_cells(Sim *sim) {
    Map *active = &sim->events.active_cells;
    for (size_t i = active->entries.count; i-- > 0;) {
        ActiveCell cell = *(ActiveCell *)active->entries.items[i].key;
        if (streamer_keeps(&cell.place->world->streamer, cell.at)) continue;
        emit_for_cell(sim, ON_CELL_RELEASE, cell, NULL);
        map_remove(active, VALUE_KEY(cell));
    }
}

void events_load_cells(Sim *sim, StreamedWorld *place) {
    const Map *cells = &place->world->streamer.cells;
    for (size_t i = 0; i < cells->entries.count; i++) {
        const WorldCell *loaded = cells->entries.items[i].pointer;
        ActiveCell cell = {place, loaded->at};
        if (!loaded->in_range || loaded->present != ALL_COLUMNS ||
            map_insert(&sim->events.active_cells, VALUE_KEY(cell))->number++)
            continue;
        timers_arm(sim, (BookId){place->world->id, cell.at});
        emit_for_cell(sim, ON_CELL_LOAD, cell, NULL);
    }
    follow_players(sim);
}

void events_start(Sim *sim) {
    sim->started = true;
    worlds_add_planned(sim);
    map_deinit(&sim->events.active_cells);
    timers_arm(sim, GAME_BOOK);
    SYSTEMS_CALL(start, sim);
    events_emit(sim, &(GameEvent){.kind = ON_START});
}
