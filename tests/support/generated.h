// generated.h: generators and the land that they make, without a world round them.
#pragma once
#include "support/land.h"
#include "worldgen/generator.h"

Generator *preset_generator(const Content *content, const char *preset, uint64_t seed); // The overworld's.
Generator *recipe_generator(const Content *content, const char *recipe); // As a save would make it.

Column *generated_column(const Generator *generator, ColumnPos at);
// The columns to `radius` on each side of the one that holds `middle`, unlit.
Terrain generated_terrain(const Generator *generator, BlockPos middle, int radius);
Region generated_region(const Generator *generator, BlockPos middle, int radius);    // All that those hold.
BlockPos generated_place(const Generator *generator, const char *id, BlockPos from); // It must be found.
