#include "stream/streamer.h"

// Few enough that a turn or a teleport soon changes what is being made, and that no frame gets a flood.
enum { MOST_JOBS = 64, COLUMNS_PER_TICK = 32, CELL_DATA = -1 };

typedef struct {
    Job job;
    const Content *content;
    WorldCell *cell;
    int index; // Of the column, or CELL_DATA.
    Column *column;
} CellJob;

typedef struct {
    WorldCell *cell;
    int index;
    float delay;
} Wish;

static WorldCell *cell_at(const WorldStreamer *streamer, size_t index) {
    return streamer->cells.entries.items[index].pointer;
}

const WorldCell *streamer_cell(const WorldStreamer *streamer, CellPos at) {
    return map_get(&streamer->cells, VALUE_KEY(at));
}

static void run_job(Job *job, Arena *scratch) {
    CellJob *self = (CellJob *)job;
    CellSource *source = self->cell->source;
    if (self->index != CELL_DATA) {
        self->column = source->column(source, cell_column(self->cell->at, self->index), scratch);
        light_column(self->content, &self->column);
    } else if (source->load) source->load(source, self->cell);
}

static void submit(WorldStreamer *streamer, WorldCell *cell, int index) {
    CellJob *job = mem_alloc(1, sizeof *job);
    job->job.run = run_job;
    job->content = streamer->terrain->content;
    job->cell = cell;
    job->index = index;
    if (index != CELL_DATA) cell->loading |= column_bit(index);
    job_group_submit(&streamer->jobs, &job->job);
}

static bool take_one(WorldStreamer *streamer, bool wait) {
    CellJob *job = (CellJob *)job_group_take(&streamer->jobs, wait);
    if (!job) return false;
    WorldCell *cell = job->cell;
    if (job->index == CELL_DATA) {
        cell->has_data = true;
        if (streamer->hooks.cell_loaded) streamer->hooks.cell_loaded(streamer->hooks.user, cell);
    } else {
        cell->loading &= ~column_bit(job->index);
        if (!job->job.cancelled) {
            terrain_put(streamer->terrain, &job->column, 1);
            cell->present |= column_bit(job->index);
        }
    }
    column_release(job->column);
    free(job);
    return true;
}

static WorldCell *open_cell(WorldStreamer *streamer, CellPos at) {
    MapEntry *entry = map_insert(&streamer->cells, VALUE_KEY(at));
    if (entry->pointer) return entry->pointer;
    WorldCell *cell = entry->pointer = mem_alloc(1, sizeof *cell);
    cell->at = at;
    cell->source = world_map_source(streamer->map, at);
    submit(streamer, cell, CELL_DATA);
    return cell;
}

static void want_range(WorldStreamer *streamer, const Traveller *traveller) {
    CellPos home = traveller->position.cell;
    for (int64_t x = home.x - traveller->radius; x <= home.x + traveller->radius; x++)
        for (int64_t z = home.z - traveller->radius; z <= home.z + traveller->radius; z++) {
            WorldCell *cell = open_cell(streamer, (CellPos){x, z});
            streamer->cell_loads += !cell->whole;
            cell->in_range = cell->whole = true;
            cell->wanted = ALL_COLUMNS;
        }
}

static void want_ticket(WorldStreamer *streamer, const Ticket *ticket) {
    for (ColumnPos at = ticket->min; at.x <= ticket->max.x; at.x++)
        for (at.z = ticket->min.z; at.z <= ticket->max.z; at.z++)
            open_cell(streamer, cell_of(at))->wanted |= column_bit(column_in_cell(at));
}

bool streamer_keeps(const WorldStreamer *streamer, CellPos at) {
    for (size_t i = 0; i < streamer->travellers.count; i++)
        if (traveller_keeps(streamer->travellers.items[i], at)) return true;
    return false;
}

static void decide_what_is_wanted(WorldStreamer *streamer) {
    for (size_t i = 0; i < streamer->cells.entries.count; i++) {
        WorldCell *cell = cell_at(streamer, i);
        cell->in_range = false;
        cell->whole &= streamer_keeps(streamer, cell->at);
        cell->wanted = cell->whole ? ALL_COLUMNS : 0;
    }
    for (size_t i = 0; i < streamer->travellers.count; i++)
        want_range(streamer, streamer->travellers.items[i]);
    for (size_t i = 0; i < streamer->tickets.count; i++) want_ticket(streamer, streamer->tickets.items[i]);
}

static void release_what_is_not(WorldStreamer *streamer) {
    for (Job *job = streamer->jobs.oldest; job; job = job->next) {
        const CellJob *own = (CellJob *)job;
        if (own->index != CELL_DATA && !(own->cell->wanted & column_bit(own->index))) job->cancelled = true;
    }
    for (size_t i = streamer->cells.entries.count; i-- > 0;) {
        WorldCell *cell = cell_at(streamer, i);
        for (ColumnSet spare = cell->present & ~cell->wanted; spare; spare &= spare - 1)
            terrain_remove(streamer->terrain, cell_column(cell->at, __builtin_ctzll(spare)));
        cell->present &= cell->wanted;
        if (cell->wanted || cell->loading || !cell->has_data) continue;
        if (cell->source->release) cell->source->release(cell->source, cell);
        map_remove(&streamer->cells, VALUE_KEY(cell->at));
        free(cell);
    }
}

static int by_delay(const void *a, const void *b) {
    return COMPARE(((const Wish *)a)->delay, ((const Wish *)b)->delay);
}

static float delay_of(const WorldStreamer *streamer, const WorldCell *cell, int index) {
    // Only a ticket wants part of a cell, and a command is waiting on it.
    float least = cell->whole ? FLT_MAX : 0;
    for (size_t i = 0; i < streamer->travellers.count; i++)
        least = fminf(least, traveller_delay(streamer->travellers.items[i], cell_column(cell->at, index)));
    return least;
}

static void ask_for_missing(WorldStreamer *streamer, size_t most_jobs) {
    ARRAY(Wish) wishes = {0};
    for (size_t i = 0; streamer->jobs.count < most_jobs && i < streamer->cells.entries.count; i++) {
        WorldCell *cell = cell_at(streamer, i);
        for (ColumnSet missing = cell->wanted & ~cell->present & ~cell->loading; missing;
             missing &= missing - 1) {
            int index = __builtin_ctzll(missing);
            array_push(&wishes, (Wish){cell, index, delay_of(streamer, cell, index)});
        }
    }
    array_sort(&wishes, by_delay);
    for (size_t i = 0; i < wishes.count && streamer->jobs.count < most_jobs; i++)
        submit(streamer, wishes.items[i].cell, wishes.items[i].index);
    array_deinit(&wishes);
}

static void plan(WorldStreamer *streamer, size_t most_jobs) {
    decide_what_is_wanted(streamer);
    release_what_is_not(streamer);
    ask_for_missing(streamer, most_jobs);
}

void streamer_update(WorldStreamer *streamer) {
    for (int i = 0; i < COLUMNS_PER_TICK && take_one(streamer, false); i++) continue;
    plan(streamer, MOST_JOBS);
}

void streamer_settle(WorldStreamer *streamer) {
    plan(streamer, SIZE_MAX);
    while (streamer->jobs.count) {
        while (take_one(streamer, true)) continue;
        plan(streamer, SIZE_MAX);
    }
}

void streamer_pause(WorldStreamer *streamer) {
    for (Job *job = streamer->jobs.oldest; job; job = job->next)
        if (((CellJob *)job)->index != CELL_DATA) job->cancelled = true;
    while (take_one(streamer, true)) continue;
}

void streamer_change_sources(WorldStreamer *streamer) {
    for (size_t i = 0; i < streamer->cells.entries.count; i++)
        cell_at(streamer, i)->source = world_map_source(streamer->map, cell_at(streamer, i)->at);
}

void streamer_forget_columns(WorldStreamer *streamer) {
    for (size_t i = 0; i < streamer->cells.entries.count; i++)
        for (WorldCell *cell = cell_at(streamer, i); cell->present; cell->present &= cell->present - 1)
            terrain_remove(streamer->terrain, cell_column(cell->at, __builtin_ctzll(cell->present)));
}

void streamer_init(WorldStreamer *streamer, Terrain *terrain, const WorldMap *map, JobPool *pool,
                   StreamerHooks hooks) {
    *streamer = (WorldStreamer){.terrain = terrain, .map = map, .hooks = hooks};
    job_group_init(&streamer->jobs, pool);
}

void streamer_deinit(WorldStreamer *streamer) {
    array_deinit(&streamer->travellers);
    array_deinit(&streamer->tickets);
    streamer->hooks = (StreamerHooks){0};
    streamer_settle(streamer);
    job_group_deinit(&streamer->jobs);
    map_deinit(&streamer->cells);
}

void streamer_add_traveller(WorldStreamer *streamer, Traveller *traveller) {
    array_push(&streamer->travellers, traveller);
}
void streamer_add_ticket(WorldStreamer *streamer, const Ticket *ticket) {
    array_push(&streamer->tickets, ticket);
}

void streamer_remove_traveller(WorldStreamer *streamer, const Traveller *traveller) {
    for (size_t i = streamer->travellers.count; i-- > 0;)
        if (streamer->travellers.items[i] == traveller) array_remove(&streamer->travellers, i);
}

void streamer_remove_ticket(WorldStreamer *streamer, const Ticket *ticket) {
    for (size_t i = streamer->tickets.count; i-- > 0;)
        if (streamer->tickets.items[i] == ticket) array_remove(&streamer->tickets, i);
}

Ticket ticket_around(Region region) {
    region = region_grown(region, CHUNK_EDGE);
    return (Ticket){column_of(region.min), column_of(region.max)};
}

bool streamer_holds(const WorldStreamer *streamer, const Ticket *ticket) {
    for (ColumnPos at = ticket->min; at.x <= ticket->max.x; at.x++)
        for (at.z = ticket->min.z; at.z <= ticket->max.z; at.z++) {
            const WorldCell *cell = streamer_cell(streamer, cell_of(at));
            if (!cell || !cell->has_data || !(cell->present & column_bit(column_in_cell(at)))) return false;
        }
    return true;
}

size_t streamer_cells_loaded(const WorldStreamer *streamer) {
    size_t count = 0;
    for (size_t i = 0; i < streamer->cells.entries.count; i++) {
        const WorldCell *cell = cell_at(streamer, i);
        count += cell->in_range && cell->has_data && cell->present == ALL_COLUMNS;
    }
    return count;
}

bool streamer_is_reading_cells(const WorldStreamer *streamer) {
    for (size_t i = 0; i < streamer->cells.entries.count; i++)
        if (!cell_at(streamer, i)->has_data) return true;
    return false;
}
