// streamer.h: keeps the 3x3 cells round each traveller loaded, and whatever tickets ask for.
// Columns are made and lit on workers, nearest first, and enter the Terrain only inside the calls below, in
// the order that they were asked for. Belongs to one thread.
#pragma once
#include "core/jobs.h"
#include "stream/traveller.h"
#include "stream/world_map.h"
#include "voxel/terrain.h"

// Holds a rectangle of columns in memory for a command.
typedef struct {
    ColumnPos min, max;
} Ticket;

typedef struct {
    void (*cell_loaded)(void *user, WorldCell *cell); // Its own data has arrived.
    void *user;
} StreamerHooks;

typedef struct {
    Terrain *terrain;
    const WorldMap *map;
    StreamerHooks hooks;
    JobGroup jobs;
    Map cells; // CellPos to WorldCell.
    ARRAY(Traveller *) travellers;
    ARRAY(const Ticket *) tickets;
    int64_t cell_loads; // How many times a cell has come into range and had to be loaded.
} WorldStreamer;

void streamer_init(WorldStreamer *streamer, Terrain *terrain, const WorldMap *map, JobPool *pool,
                   StreamerHooks hooks);
void streamer_deinit(WorldStreamer *streamer);

// Travellers and tickets are borrowed until they are removed.
void streamer_add_traveller(WorldStreamer *streamer, Traveller *traveller);
void streamer_remove_traveller(WorldStreamer *streamer, const Traveller *traveller);
void streamer_add_ticket(WorldStreamer *streamer, const Ticket *ticket);
void streamer_remove_ticket(WorldStreamer *streamer, const Ticket *ticket);
Ticket ticket_around(Region region); // With a column to spare on each side, which light needs.

void streamer_update(WorldStreamer *streamer); // Takes in one tick's share of finished work. Never waits.
void streamer_settle(WorldStreamer *streamer); // Waits until everything wanted is loaded.
void streamer_pause(WorldStreamer *streamer);  // Calls its jobs back. The next update asks again.
void streamer_change_sources(WorldStreamer *streamer); // While paused, after the map has changed.
void streamer_forget_columns(WorldStreamer *streamer); // Likewise. They are loaded again.

bool streamer_keeps(const WorldStreamer *streamer, CellPos at);            // Whether a traveller still does.
const WorldCell *streamer_cell(const WorldStreamer *streamer, CellPos at); // May be NULL.
bool streamer_holds(const WorldStreamer *streamer, const Ticket *ticket);
size_t streamer_cells_loaded(const WorldStreamer *streamer);   // In range, and complete.
bool streamer_is_reading_cells(const WorldStreamer *streamer); // Whether any cell's own data is on its way.
