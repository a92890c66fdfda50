// light.h: sky light and coloured block light. Each channel loses the opacity of every block that it enters,
// and at least one level; only full sky light falls through clear blocks undimmed. A colour loses the block's
// filter on top of that, and nothing crosses a side where either block has a shutter.
// Light dies out within one chunk's width, so a change in a column reaches no further than its 8 neighbours.
#pragma once
#include "voxel/change_log.h"
#include "voxel/column.h"

enum { WINDOW_COLUMNS = 9, WINDOW_MIDDLE = 4 };

// A column and its neighbours, x first. A missing one is solid and dark. Shared columns are swapped for
// copies.
typedef struct {
    const Content *content;
    Column *columns[WINDOW_COLUMNS];
    ChangeLog *changes; // May be NULL.
} LightWindow;

static inline ColumnPos window_column(ColumnPos middle, int index) {
    return (ColumnPos){middle.x + index / 3 - 1, middle.z + index % 3 - 1};
}

void light_column(const Content *content, Column **column); // From nothing, as if it had no neighbours.
void light_stitch(LightWindow *window);                   // Lets light pass between the middle and the rest.
void light_update(LightWindow *window, BlockPos changed); // After one block of the middle column changed.

// The four channels a byte each (sky, green, red, blue), so that they can be added and compared at once.
static inline uint32_t light_widen(Light light) { return (light & 0x0F0FU) | (light & 0xF0F0U) << 12; }
