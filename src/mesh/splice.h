// splice.h: turns a chunk's old mesh into its new one by moving what is kept and uploading only what is new.
#pragma once
#include "mesh/mesh.h"

// In quads, within the chunk's mesh.
typedef struct {
    uint32_t from, to, count;
} QuadRun;
typedef ARRAY(QuadRun) QuadRuns;

typedef struct {
    QuadRuns kept;    // From the old mesh to the new, in order. Those before the first change stay put.
    QuadRuns uploads; // From `fresh` to the new mesh.
    MeshQuad *fresh;
    uint32_t old_count, new_count;
} Splice;

// Plans the change for every block in `dirty`, in one pass, and brings `layout` up to date.
Splice splice_plan(const Mesher *mesher, MeshSite site, const BlockMask *dirty, MeshLayout *layout);
void splice_deinit(Splice *splice);
