// change_log.h: which blocks have changed, in state or in light, since someone last looked. Zero is empty.
#pragma once
#include "voxel/chunk.h"

typedef struct {
    Map masks; // ChunkPos to BlockMask.
    ChunkPos recent_at;
    BlockMask *recent; // Changes come in runs, and most fall in the chunk of the one before.
} ChangeLog;

BlockMask *change_log_mask(ChangeLog *log, ChunkPos at);
static inline void change_log_add(ChangeLog *log, BlockPos at) {
    mask_set(change_log_mask(log, chunk_of(at)), block_index_of(at));
}
// Adds to `out` every changed block and its 26 neighbours: those whose faces may now look different.
void change_log_spread(const ChangeLog *log, ChangeLog *out);
void change_log_clear(ChangeLog *log); // Frees everything.
