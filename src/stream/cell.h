// cell.h: a WorldCell, the unit of streaming, and the CellSource that it comes from.
#pragma once
#include "save/save.h"
#include "worldgen/plans.h"

typedef struct CellSource CellSource;

typedef uint64_t ColumnSet; // A bit for each of a cell's columns, by column_in_cell.
#define ALL_COLUMNS UINT64_MAX
static inline ColumnSet column_bit(int index) { return (ColumnSet)1 << index; }

// 128x128 blocks of a world. Its columns arrive one by one, and live in the world's Terrain.
typedef struct {
    CellPos at;
    CellSource *source;
    ColumnSet wanted, loading, present;
    bool in_range; // Of a traveller. Otherwise a ticket or a near border holds it, and it stands still.
    bool whole;    // It came into range, and has not been let go since.
    bool has_data; // Its source's `load` has finished.
    ColumnSet founded, peopled; // The simulation notes here which columns it has given entities, and puppets.
    EntityRows entities;        // Its own data, from `load`, for the streamer's hook to take.
    NoteRows notes;
} WorldCell;

// Where cells come from: a generator, or the save laid over another source. All but `column` and `destroy`
// may be NULL.
struct CellSource {
    // On a worker: reads the cell's own data. May use only that, and `at`.
    void (*load)(CellSource *source, WorldCell *cell);
    // On any number of workers at once: makes one column, not yet lit.
    Column *(*column)(CellSource *source, ColumnPos at, Arena *scratch);
    // Likewise: gives a column from elsewhere the climate that its own would have.
    void (*add_climate)(CellSource *source, Column *column);
    // On the simulation's thread, as the cell leaves memory: undoes `load`.
    void (*release)(CellSource *source, WorldCell *cell);
    void (*destroy)(CellSource *source);
};

// A generator, with a cell's file laid over it. What it points to must outlast the source.
typedef struct {
    const Generator *generator;
    CellPlan plan;
    // CellPos to the CellPlan of each hand-made cell, since what they place may reach over.
    const Map *mapped;
    bool provisional; // The mod that planned the world is away, so its columns must not be changed.
} GeneratedDesc;

CellSource *generator_source_create(const GeneratedDesc *desc);
