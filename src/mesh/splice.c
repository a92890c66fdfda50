#include "mesh/splice.h"

typedef struct {
    const uint16_t *old_owners;
    uint32_t passed; // Old quads dealt with, whether kept or dropped.
    MeshLayout layout;
} Progress;

static void add_run(QuadRuns *runs, MeshLayout *layout, const uint16_t *owners, uint32_t from,
                    uint32_t count) {
    if (!count) return;
    uint32_t to = (uint32_t)layout->owners.count;
    memcpy(layout->owners.items + to, owners + from, count * sizeof *owners);
    layout->owners.count += count;
    QuadRun *last = runs->count ? &runs->items[runs->count - 1] : NULL;
    if (last && last->from + last->count == from && last->to + last->count == to) last->count += count;
    else array_push(runs, (QuadRun){from, to, count});
}

// The blocks from `first` to `last` of one list own [L[first - 1], L[last]) in both meshes. What lies before
// that range shifts by all the differences so far, and the range itself is replaced.
static void replace_range(Splice *splice, Progress *progress, const MeshLayout *old, const MeshLayout *fresh,
                          int first, int last) {
    uint32_t begin = mesh_summed_offset(old, first - 1), fresh_begin = mesh_summed_offset(fresh, first - 1);
    add_run(&splice->kept, &progress->layout, progress->old_owners, progress->passed,
            begin - progress->passed);
    add_run(&splice->uploads, &progress->layout, fresh->owners.items, fresh_begin,
            mesh_summed_offset(fresh, last) - fresh_begin);
    progress->passed = mesh_summed_offset(old, last);
}

// Runs of rows with a dirty block, as pairs of their first and last blocks.
static size_t find_ranges(const BlockMask *dirty, int ranges[CHUNK_AREA / 2][2]) {
    size_t count = 0;
    for (int row = 0; row < CHUNK_AREA; row++) {
        if (!dirty->rows[row]) continue;
        if (!row || !dirty->rows[row - 1]) ranges[count++][0] = row * CHUNK_EDGE;
        ranges[count - 1][1] = (row + 1) * CHUNK_EDGE - 1;
    }
    return count;
}

Splice splice_plan(const Mesher *mesher, MeshSite site, const BlockMask *dirty, MeshLayout *layout) {
    Mesh fresh = mesh_bake_rows(mesher, site, dirty);
    Splice splice = {.fresh = fresh.quads, .old_count = mesh_quad_count(layout)};
    Progress progress = {.old_owners = layout->owners.items};
    array_reserve(&progress.layout.owners, (size_t)splice.old_count + mesh_quad_count(&fresh.layout) + 1);
    int ranges[CHUNK_AREA / 2][2];
    size_t range_count = find_ranges(dirty, ranges);
    for (int list = 0; list < LIST_COUNT; list++) {
        if (layout->starts[list] == layout->starts[list + 1] &&
            fresh.layout.starts[list] == fresh.layout.starts[list + 1])
            continue;
        for (size_t i = 0; i < range_count; i++)
            replace_range(&splice, &progress, layout, &fresh.layout, mesh_key(list, ranges[i][0]),
                          mesh_key(list, ranges[i][1]));
    }
    add_run(&splice.kept, &progress.layout, progress.old_owners, progress.passed,
            splice.old_count - progress.passed);
    array_deinit(&fresh.layout.owners);
    array_deinit(&layout->owners);
    *layout = progress.layout;
    mesh_layout_index(layout);
    splice.new_count = mesh_quad_count(layout);
    return splice;
}

void splice_deinit(Splice *splice) {
    array_deinit(&splice->kept);
    array_deinit(&splice->uploads);
    free(splice->fresh);
}
