#include "mesh/splice.h"

// Reads L for rising keys, in one walk rather than a search for each.
typedef struct {
    const MeshLayout *layout;
    uint32_t offset;
} Walk;

static uint32_t summed_offset(Walk *walk, int key) {
    while (walk->offset < walk->layout->owners.count && walk->layout->owners.items[walk->offset].key <= key)
        walk->offset++;
    return walk->offset;
}

static void add_run(QuadRuns *runs, MeshLayout *layout, const Owner *owners, uint32_t from, uint32_t count) {
    if (!count) return;
    uint32_t to = (uint32_t)layout->owners.count;
    memcpy(layout->owners.items + to, owners + from, count * sizeof *owners);
    layout->owners.count += count;
    QuadRun last = runs->count ? runs->items[runs->count - 1] : (QuadRun){0};
    if (last.count && last.from + last.count == from && last.to + last.count == to)
        runs->items[runs->count - 1].count += count;
    else array_push(runs, (QuadRun){from, to, count});
}

// The blocks from `first` to `last` of one list own [L[first - 1], L[last]) in both meshes. What lies before
// that range shifts by all the differences so far, and the range itself is replaced.
static void replace_range(Splice *splice, MeshLayout *result, Walk *old, Walk *fresh, int first, int last) {
    uint32_t unchanged = old->offset;
    add_run(&splice->kept, result, old->layout->owners.items, unchanged,
            summed_offset(old, first - 1) - unchanged);
    summed_offset(old, last);
    uint32_t begin = fresh->offset;
    add_run(&splice->uploads, result, fresh->layout->owners.items, begin, summed_offset(fresh, last) - begin);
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
    Mesh rows = mesh_bake_rows(mesher, site, dirty);
    Splice splice = {.fresh = rows.quads, .old_count = mesh_quad_count(layout)};
    MeshLayout result = {0};
    array_reserve(&result.owners, (size_t)splice.old_count + mesh_quad_count(&rows.layout) + 1);
    int ranges[CHUNK_AREA / 2][2];
    size_t range_count = find_ranges(dirty, ranges);
    Walk old = {layout, 0}, fresh = {&rows.layout, 0};
    for (int list = 0; list < LIST_COUNT; list++)
        for (size_t i = 0; i < range_count; i++)
            replace_range(&splice, &result, &old, &fresh, mesh_key(list, ranges[i][0]),
                          mesh_key(list, ranges[i][1]));
    add_run(&splice.kept, &result, layout->owners.items, old.offset, splice.old_count - old.offset);
    array_deinit(&rows.layout.owners);
    array_deinit(&layout->owners);
    *layout = result;
    mesh_layout_index(layout);
    splice.new_count = mesh_quad_count(layout);
    return splice;
}

void splice_deinit(Splice *splice) {
    array_deinit(&splice->kept);
    array_deinit(&splice->uploads);
    free(splice->fresh);
}
