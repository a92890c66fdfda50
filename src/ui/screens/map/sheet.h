// sheet.h: the picture of the explored land: shaded hills and water on paper.
#pragma once
#include "client/chart.h"
#include "client/draw_list.h"

#define MAP_PAPER ((Color){198, 176, 142, 255})
#define MAP_INK ((Color){84, 58, 40, 255})

// Which land a sheet shows.
typedef struct {
    int64_t west, north; // In blocks, both multiples of `step`.
    int step;            // Blocks along a pixel's edge: a power of two from CHART_STEP to CELL_HALF.
    int width, height;   // In pixels, up to IMAGE_MAX_EDGE.
} MapExtent;

// Zero is an empty one.
typedef struct {
    Picture picture;
    MapExtent extent;
    uint64_t drawn_revision;
} MapSheet;

// Draws only if it is out of date.
void map_sheet_update(MapSheet *sheet, const Client *client, MapExtent extent);
void map_sheet_deinit(MapSheet *sheet);
