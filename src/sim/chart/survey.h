// survey.h: what a column looks like from above.
#pragma once
#include "protocol/chart.h"

// How a block state shows on the map.
typedef struct {
    bool known;
    bool shows; // It covers enough of the ground, as a flower or a torch does not.
    Color color;
    BiomeTint tint;
} MapInk;
typedef ARRAY(MapInk) Inks; // By StateId, and filled as they are met. Empty it when the content changes.

// Writes its part of its cell's tile.
void survey_column(Inks *inks, const Content *content, const Column *column, ChartTile *tile);
