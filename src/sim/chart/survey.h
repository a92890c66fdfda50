// survey.h: what a column looks like from above.
#pragma once
#include "protocol/chart.h"
#include "voxel/ink.h"

// Writes its part of its cell's tile.
void survey_column(Inks *inks, const Content *content, const Column *column, ChartTile *tile);
