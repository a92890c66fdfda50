#include "client/land/meshes.h"

enum {
    COLUMNS_PER_FRAME = 32,
    // A splice of a whole chunk costs about what a bake does, and this many fit in a few milliseconds. An
    // avalanche of edits beyond them goes to the workers.
    SPLICES_PER_CALL = 96,
};

typedef struct {
    Job job;
    const Content *content;
    const Mesher *mesher;
    Ground ground;
    Column *columns[WINDOW_COLUMNS];
    bool far;
    SectionSet sections, with_faces, left_out;
    Rooms rooms[COLUMN_MAX_SECTIONS];
    Mesh meshes[];
} BakeJob;

typedef struct {
    CellMeshes *cell;
    int index;
    float distance;
} Candidate;

static SectionSet section_bit(int64_t section) {
    return section >= 0 && section < 64 ? (SectionSet)1 << section : 0;
}
static int section_count(const Meshes *meshes) { return meshes->mirror->terrain.shape.height / CHUNK_EDGE; }
static SectionSet all_sections(const Meshes *meshes) { return section_bit(section_count(meshes)) - 1; }
static int64_t lowest_chunk(const Meshes *meshes) {
    return meshes->mirror->terrain.shape.bottom / CHUNK_EDGE;
}

CellMeshes *meshes_cell_for(const Meshes *meshes, ColumnPos column) {
    CellPos at = cell_of(column);
    return map_get(&meshes->cells, VALUE_KEY(at));
}

const Ground *meshes_ground(const Meshes *meshes, ColumnPos column) {
    return meshes_show(meshes, column)
               ? &meshes_cell_for(meshes, column)->columns[column_in_cell(column)].ground
               : NULL;
}

static void open_window(const Meshes *meshes, ColumnPos at, Column *columns[WINDOW_COLUMNS]) {
    for (int i = 0; i < WINDOW_COLUMNS; i++)
        columns[i] = terrain_column(&meshes->mirror->terrain, window_column(at, i));
}

static void splice_chunk(Meshes *meshes, CellMeshes *cell, int column, int section, const BlockMask *dirty) {
    Column *columns[WINDOW_COLUMNS];
    open_window(meshes, cell_column(cell->at, column), columns);
    ChunkMesh *chunk = cell_chunk_mesh(cell, column, section);
    Splice splice = splice_plan(meshes->mesher, (MeshSite){columns, section}, dirty, &chunk->layout);
    chunk->rooms = rooms_of(meshes->mirror->content, columns[WINDOW_MIDDLE], section);
    if (splice.uploads.count || splice.new_count != splice.old_count) {
        meshes->sink.splice(meshes->sink.user, cell, chunk, &splice);
        meshes->splices++;
    }
    splice_deinit(&splice);
}

// Once for each column with an edit of its own, however many of its chunks that reaches.
static void survey_edits(Meshes *meshes) {
    const Map *edits = &meshes->mirror->edits.masks;
    Map done = {0};
    for (size_t i = 0; i < edits->entries.count; i++) {
        const ChunkPos *chunk = edits->entries.items[i].key;
        ColumnPos at = {chunk->x, chunk->z};
        const Column *column = terrain_column(&meshes->mirror->terrain, at);
        if (!column || !meshes_show(meshes, at) || map_insert(&done, VALUE_KEY(at))->number++) continue;
        meshes_cell_for(meshes, at)->columns[column_in_cell(at)].ground =
            ground_of(meshes->mirror->content, column);
    }
    map_deinit(&done);
}

void meshes_splice(Meshes *meshes) {
    survey_edits(meshes);
    ChangeLog dirty = {0};
    mesh_spread(&meshes->mirror->terrain, &meshes->mirror->edits, &dirty);
    change_log_clear(&meshes->mirror->edits);
    for (size_t i = 0; i < dirty.masks.entries.count; i++) {
        ChunkPos at = *(ChunkPos *)dirty.masks.entries.items[i].key;
        const BlockMask *mask = dirty.masks.entries.items[i].pointer;
        ColumnPos column = {at.x, at.z};
        CellMeshes *cell = meshes_cell_for(meshes, column);
        SectionSet bit = section_bit(at.y - lowest_chunk(meshes)) & all_sections(meshes);
        if (!cell || !bit) continue;
        ColumnMeshes *state = &cell->columns[column_in_cell(column)];
        if (state->baking & bit) mask_add(change_log_mask(&meshes->late, at), mask);
        if (!state->baked) continue;
        if (i < SPLICES_PER_CALL)
            splice_chunk(meshes, cell, column_in_cell(column), (int)(at.y - lowest_chunk(meshes)), mask);
        else state->stale |= bit, state->edited = true;
    }
    change_log_clear(&dirty);
}

// A chunk's faces depend on its neighbours, so theirs are outdated with it.
static void outdate(Meshes *meshes, ColumnPos at, SectionSet sections, bool edited) {
    for (int i = 0; sections && i < WINDOW_COLUMNS; i++) {
        ColumnPos beside = window_column(at, i);
        CellMeshes *cell =
            terrain_column(&meshes->mirror->terrain, beside) ? meshes_cell_for(meshes, beside) : NULL;
        if (!cell) continue;
        ColumnMeshes *state = &cell->columns[column_in_cell(beside)];
        state->stale |= (sections | sections << 1 | sections >> 1) & all_sections(meshes);
        state->edited |= edited;
    }
}

static void open_cell(Meshes *meshes, CellPos at) {
    MapEntry *entry = map_insert(&meshes->cells, VALUE_KEY(at));
    if (entry->pointer) return;
    int sections = section_count(meshes);
    CellMeshes *cell = entry->pointer =
        mem_alloc(1, sizeof *cell + (size_t)sections * CELL_COLUMNS * sizeof(ChunkMesh));
    cell->at = at;
    cell->section_count = sections;
}

void meshes_put_columns(Meshes *meshes, const ColumnList *columns) {
    Terrain *terrain = &meshes->mirror->terrain;
    for (size_t i = 0; i < columns->count; i++) {
        const Column *fresh = columns->items[i], *old = terrain_column(terrain, fresh->at);
        SectionSet changed = 0;
        for (int s = 0; old && s < fresh->section_count; s++)
            if (!section_equal(&old->sections[s], &fresh->sections[s])) changed |= section_bit(s);
        outdate(meshes, fresh->at, changed, true);
        open_cell(meshes, cell_of(fresh->at));
    }
    ChangeLog stitched = {0};
    terrain->changes = &stitched;
    terrain_put(terrain, columns->items, columns->count);
    terrain->changes = &meshes->mirror->edits;
    for (size_t i = 0; i < columns->count; i++) {
        ColumnPos at = columns->items[i]->at;
        const ColumnMeshes *state = &meshes_cell_for(meshes, at)->columns[column_in_cell(at)];
        if (!state->baked && !state->baking) outdate(meshes, at, all_sections(meshes), false);
    }
    for (size_t i = 0; i < stitched.masks.entries.count; i++) {
        ChunkPos at = *(ChunkPos *)stitched.masks.entries.items[i].key;
        outdate(meshes, (ColumnPos){at.x, at.z}, section_bit(at.y - lowest_chunk(meshes)), false);
    }
    change_log_clear(&stitched);
}

static void bake(Job *job, Arena *scratch) {
    (void)scratch;
    BakeJob *self = (BakeJob *)job;
    self->ground = ground_of(self->content, self->columns[WINDOW_MIDDLE]);
    if (self->far) self->left_out = self->sections & column_caves(self->columns[WINDOW_MIDDLE]);
    for (SectionSet rest = self->sections & ~self->left_out; rest; rest &= rest - 1) {
        MeshSite site = {self->columns, __builtin_ctzll(rest)};
        self->rooms[site.section] = rooms_of(self->content, self->columns[WINDOW_MIDDLE], site.section);
        if (!mesh_may_have_faces(self->mesher, site)) continue;
        self->meshes[site.section] = mesh_bake(self->mesher, site);
        self->with_faces |= section_bit(site.section);
    }
}

static void submit(Meshes *meshes, CellMeshes *cell, int index) {
    BakeJob *job = mem_alloc(1, sizeof *job + (size_t)cell->section_count * sizeof(Mesh));
    job->job.run = bake;
    job->content = meshes->mirror->content;
    job->mesher = meshes->mesher;
    job->far = far_caves_include(&meshes->far_caves, cell_column(cell->at, index));
    open_window(meshes, cell_column(cell->at, index), job->columns);
    for (int i = 0; i < WINDOW_COLUMNS; i++)
        if (job->columns[i]) column_retain(job->columns[i]);
    job->sections = cell->columns[index].baking = cell->columns[index].stale;
    cell->columns[index].stale = 0;
    job_group_submit(&meshes->jobs, &job->job);
}

static void install_section(Meshes *meshes, CellMeshes *cell, BakeJob *job, int section) {
    ColumnPos at = job->columns[WINDOW_MIDDLE]->at;
    int column = column_in_cell(at);
    ChunkMesh *chunk = cell_chunk_mesh(cell, column, section);
    Mesh *mesh = &job->meshes[section];
    chunk->rooms = job->rooms[section];
    if (mesh->quads || mesh_quad_count(&chunk->layout)) {
        // A copy, since the worker's has room to spare, and would pin its heap among what is soon freed.
        free(chunk->layout.owners.items);
        chunk->layout = mesh->layout;
        chunk->layout.owners.capacity = mesh->layout.owners.count;
        chunk->layout.owners.items =
            mesh->quads ? mem_copy(mesh->layout.owners.items, mesh->layout.owners.count * sizeof(Owner))
                        : NULL;
        meshes->sink.upload(meshes->sink.user, cell, chunk, mesh->quads);
    }
    ChunkPos key = {at.x, lowest_chunk(meshes) + section, at.z};
    const BlockMask *missed = map_get(&meshes->late.masks, VALUE_KEY(key));
    if (missed) splice_chunk(meshes, cell, column, section, missed);
}

static void fetch_caves_if_near(const Meshes *meshes, ColumnMeshes *state, ColumnPos at) {
    if (!far_caves_include(&meshes->far_caves, at)) state->stale |= state->left_out;
}

void meshes_follow(Meshes *meshes, Position player) {
    if (!far_caves_follow(&meshes->far_caves, player, meshes->mirror->cell_radius)) return;
    for (size_t c = 0; c < meshes_cell_count(meshes); c++)
        for (int i = 0; i < CELL_COLUMNS; i++) {
            CellMeshes *cell = meshes_cell(meshes, c);
            fetch_caves_if_near(meshes, &cell->columns[i], cell_column(cell->at, i));
        }
}

static bool take_bake(Meshes *meshes, bool wait) {
    BakeJob *job = (BakeJob *)job_group_take(&meshes->jobs, wait);
    if (!job) return false;
    ColumnPos at = job->columns[WINDOW_MIDDLE]->at;
    CellMeshes *cell = job->job.cancelled ? NULL : meshes_cell_for(meshes, at);
    for (SectionSet rest = job->sections; rest; rest &= rest - 1) {
        if (cell) install_section(meshes, cell, job, __builtin_ctzll(rest));
        mesh_deinit(&job->meshes[__builtin_ctzll(rest)]);
    }
    if (cell) {
        ColumnMeshes *state = &cell->columns[column_in_cell(at)];
        state->baking = 0;
        state->baked = true;
        state->left_out = (state->left_out & ~job->sections) | job->left_out;
        fetch_caves_if_near(meshes, state, at);
        state->edited &= state->stale != 0;
        // If the column has changed meanwhile, the job measured what is no longer there.
        const Column *now = terrain_column(&meshes->mirror->terrain, at);
        state->ground =
            now == job->columns[WINDOW_MIDDLE] ? job->ground : ground_of(meshes->mirror->content, now);
        meshes->bakes += __builtin_popcountll(job->with_faces);
    }
    for (int i = 0; i < WINDOW_COLUMNS; i++) column_release(job->columns[i]);
    free(job);
    if (!meshes->jobs.count) change_log_clear(&meshes->late);
    return true;
}

// Baking before a neighbour that is on its way would only have to be done again.
static bool has_neighbours(const Meshes *meshes, ColumnPos at, CellPos home) {
    for (int i = 0; i < WINDOW_COLUMNS; i++) {
        ColumnPos beside = window_column(at, i);
        if (cell_distance(cell_of(beside), home) <= meshes->mirror->cell_radius &&
            !terrain_column(&meshes->mirror->terrain, beside))
            return false;
    }
    return true;
}

static int by_distance(const void *a, const void *b) {
    return COMPARE(((const Candidate *)a)->distance, ((const Candidate *)b)->distance);
}

void meshes_update(Meshes *meshes, Position camera) {
    meshes_splice(meshes);
    // A wider view has more to bake, and longer frames in which to take it.
    int radius = meshes->mirror->cell_radius, share = COLUMNS_PER_FRAME * radius * radius;
    for (int i = 0; i < share && take_bake(meshes, false); i++) continue;
    ARRAY(Candidate) waiting = {0};
    for (size_t c = 0; c < meshes_cell_count(meshes); c++)
        for (int i = 0; i < CELL_COLUMNS; i++) {
            CellMeshes *cell = meshes_cell(meshes, c);
            ColumnPos at = cell_column(cell->at, i);
            if (!cell->columns[i].stale || cell->columns[i].baking ||
                !has_neighbours(meshes, at, camera.cell))
                continue;
            Vec3 to = glms_vec3_sub(
                block_in_cell((BlockPos){at.x * CHUNK_EDGE + 8, 0, at.z * CHUNK_EDGE + 8}, camera.cell),
                camera.offset);
            array_push(&waiting, (Candidate){cell, i, to.x * to.x + to.z * to.z});
        }
    array_sort(&waiting, by_distance);
    for (size_t i = 0; i < waiting.count && meshes->jobs.count < 2 * (size_t)share; i++)
        submit(meshes, waiting.items[i].cell, waiting.items[i].index);
    array_deinit(&waiting);
}

static bool any_unfinished(const Meshes *meshes, bool only_edited) {
    for (size_t c = 0; c < meshes_cell_count(meshes); c++)
        for (int i = 0; i < CELL_COLUMNS; i++) {
            const ColumnMeshes *state = &meshes_cell(meshes, c)->columns[i];
            if (only_edited ? state->edited : state->stale || state->baking) return true;
        }
    return false;
}

bool meshes_are_current(const Meshes *meshes) { return !any_unfinished(meshes, false); }
bool meshes_show(const Meshes *meshes, ColumnPos at) {
    const CellMeshes *cell = meshes_cell_for(meshes, at);
    return cell && cell->columns[column_in_cell(at)].baked;
}

bool meshes_show_edits(const Meshes *meshes) { return !any_unfinished(meshes, true); }

void meshes_drop_cell(Meshes *meshes, CellPos at) {
    CellMeshes *cell = map_get(&meshes->cells, VALUE_KEY(at));
    if (!cell) return;
    for (Job *job = meshes->jobs.oldest; job; job = job->next)
        if (cell_equal(cell_of(((BakeJob *)job)->columns[WINDOW_MIDDLE]->at), at)) job->cancelled = true;
    meshes->sink.drop(meshes->sink.user, cell);
    for (int i = 0; i < CELL_COLUMNS * cell->section_count; i++) free(cell->chunks[i].layout.owners.items);
    map_remove(&meshes->cells, VALUE_KEY(at));
    free(cell);
}

void meshes_drop_all(Meshes *meshes) {
    while (meshes_cell_count(meshes)) meshes_drop_cell(meshes, meshes_cell(meshes, 0)->at);
}

void meshes_bake_again(Meshes *meshes, CellPos home) {
    meshes_drop_all(meshes);
    const Map *columns = &meshes->mirror->terrain.columns;
    for (size_t i = 0; i < columns->entries.count; i++) {
        ColumnPos at = ((const Column *)columns->entries.items[i].pointer)->at;
        open_cell(meshes, cell_of(at));
        if (cell_distance(cell_of(at), home) <= meshes->mirror->cell_radius)
            meshes_cell_for(meshes, at)->columns[column_in_cell(at)].stale = all_sections(meshes);
    }
}

void meshes_pause(Meshes *meshes) {
    meshes_splice(meshes);
    while (take_bake(meshes, true)) continue;
}

void meshes_translate(Meshes *meshes, const Translation *translation) {
    mesher_destroy(meshes->mesher);
    meshes->mesher = mesher_create(meshes->mirror->content);
    const Map *columns = &meshes->mirror->terrain.columns;
    for (size_t c = 0; c < columns->entries.count; c++) {
        const Column *column = columns->entries.items[c].pointer;
        SectionSet changed = 0;
        for (int s = 0; s < column->section_count; s++)
            if (chunk_changes(column->sections[s].blocks, translation) & CHANGED_LOOKS)
                changed |= section_bit(s);
        outdate(meshes, column->at, changed, true);
    }
}

Meshes *meshes_create(Mirror *mirror, JobPool *pool, MeshSink sink) {
    Meshes *meshes = mem_alloc(1, sizeof *meshes);
    *meshes = (Meshes){.mirror = mirror, .mesher = mesher_create(mirror->content), .sink = sink};
    job_group_init(&meshes->jobs, pool);
    return meshes;
}

void meshes_destroy(Meshes *meshes) {
    if (!meshes) return;
    meshes_drop_all(meshes);
    while (take_bake(meshes, true)) continue;
    job_group_deinit(&meshes->jobs);
    map_deinit(&meshes->cells);
    mesher_destroy(meshes->mesher);
    free(meshes);
}
