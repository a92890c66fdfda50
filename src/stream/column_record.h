// column_record.h: a column's blocks as bytes for the save, with string ids and no light. Any thread.
// docs/saves.md has the format.
#pragma once
#include "voxel/column.h"

// Also adds the id of each state that it wrote to the keys of `names`.
void column_encode(const Content *content, const Column *column, Text *bytes, Map *names);
Column *column_decode(const Content *content, ColumnPos at, WorldShape shape, const Text *bytes, Error *err);
