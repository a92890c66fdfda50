// overlay.h: what players have changed in one world, laid over its cells' other sources. A changed column is
// kept here until the save holds it, so its cell may leave memory at any time and lose nothing.
// Its sources run on workers; the calls below belong to the simulation's thread.
#pragma once
#include "stream/cell.h"
#include "voxel/translate.h"

typedef struct SaveOverlay SaveOverlay;

SaveOverlay *overlay_create(Save *save, int64_t world, const Terrain *terrain); // For its content and shape.
void overlay_destroy(SaveOverlay *overlay);                                     // After its sources.
CellSource *overlay_source_create(SaveOverlay *overlay, CellSource *under);     // Takes `under`.

// From any thread: adds the changed columns between two corners, some of them perhaps twice.
void overlay_list_changed(SaveOverlay *overlay, ColumnPos first, ColumnPos last, int most, ColumnPlaces *out);

void overlay_keep(SaveOverlay *overlay, Column *changed); // Adds a reference of its own.
void overlay_add_to_batch(SaveOverlay *overlay, SaveBatch *batch);
void overlay_forget_saved(SaveOverlay *overlay);
bool overlay_is_empty(SaveOverlay *overlay);
void overlay_translate(SaveOverlay *overlay, const Translation *translation); // While no worker is using it.
