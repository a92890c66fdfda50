// Times the mesher on one generated cell of each seed, and prints a line of JSON for each. Needs a display.
#include <stdio.h>

#include "bench/stb_peer.h"
#include "core/os/system.h"
#include "platform/window.h"
#include "render/terrain/mesh_store.h"
#include "worldgen/generator.h"

enum { SEEDS = 3, BAKE_ROUNDS = 6, EDITS = 200 };
static const double MICROSECONDS = 1e6;

typedef struct {
    Terrain terrain;
    const Mesher *mesher;
    MeshSink sink;
    CellMeshes *spliced, *baked; // The same cell twice, kept up to date in the two ways.
    Random random;
} Bench;

// Cell 0,0 and a ring of columns round it, so that every chunk has its neighbours.
static void generate(Terrain *terrain, const Content *content, uint64_t seed) {
    const Dimension *dimension = content->start_dimension;
    GeneratorDesc desc = {.content = content,
                          .mod = dimension->definition.mod,
                          .settings = json_get(dimension->generators, "default"),
                          .shape = {dimension->bottom, dimension->height},
                          .seed = seed};
    Problems problems = {0};
    Generator *generator = generator_create(&desc, &problems);
    check(generator, "%s", problems_message(&problems, 0));
    terrain_init(terrain, content, desc.shape);
    Arena scratch = {0};
    for (int x = -CELL_SPAN / 2 - 1; x <= CELL_SPAN / 2; x++)
        for (int z = -CELL_SPAN / 2 - 1; z <= CELL_SPAN / 2; z++) {
            Column *column = generator_column(generator, (ColumnPos){x, z}, &scratch);
            light_column(content, &column);
            terrain_put(terrain, &column, 1);
            column_release(column);
            arena_reset(&scratch);
        }
    arena_deinit(&scratch);
    generator_destroy(generator);
}

static int section_count(const Bench *bench) { return bench->terrain.shape.height / CHUNK_EDGE; }
static int chunk_count(const Bench *bench) { return CELL_COLUMNS * section_count(bench); }
static int section_of(const Bench *bench, ChunkPos at) {
    return (int)at.y - bench->terrain.shape.bottom / CHUNK_EDGE;
}

static ChunkPos nth_chunk(const Bench *bench, int index) {
    ColumnPos column = cell_column((CellPos){0, 0}, index / section_count(bench));
    return (ChunkPos){column.x, bench->terrain.shape.bottom / CHUNK_EDGE + index % section_count(bench),
                      column.z};
}

static MeshSite open_site(const Bench *bench, ChunkPos at, Column *columns[WINDOW_COLUMNS]) {
    for (int i = 0; i < WINDOW_COLUMNS; i++)
        columns[i] = terrain_column(&bench->terrain, window_column((ColumnPos){at.x, at.z}, i));
    return (MeshSite){columns, section_of(bench, at)};
}

static ChunkMesh *mesh_at(const Bench *bench, CellMeshes *cell, ChunkPos at) {
    return cell_chunk_mesh(cell, column_in_cell((ColumnPos){at.x, at.z}), section_of(bench, at));
}

static uint32_t bake_and_discard(const Mesher *mesher, MeshSite site) {
    Mesh mesh = mesh_bake(mesher, site);
    uint32_t quads = mesh_quad_count(&mesh.layout);
    mesh_deinit(&mesh);
    return quads;
}

enum { OURS, STB_SHAPES, STB_CUBES, BAKER_COUNT };
typedef struct {
    double seconds[BAKER_COUNT];
    uint32_t quads[BAKER_COUNT];
} BakeCost;

// Keeps each baker's best time, which is the one that no other process broke into.
static void race(const Bench *bench, StbPeer *const peers[BAKER_COUNT], ChunkPos at, int round,
                 BakeCost *cost) {
    Column *columns[WINDOW_COLUMNS];
    MeshSite site = open_site(bench, at, columns);
    for (int who = STB_SHAPES; who < BAKER_COUNT; who++) stb_peer_load(peers[who], &bench->terrain, at);
    for (int turn = 0; turn < BAKER_COUNT; turn++) {
        int who = (turn + round) % BAKER_COUNT;
        double start = clock_seconds();
        cost->quads[who] = who == OURS ? bake_and_discard(bench->mesher, site) : stb_peer_mesh(peers[who]);
        double seconds = clock_seconds() - start;
        cost->seconds[who] = round ? MIN(cost->seconds[who], seconds) : seconds;
    }
}

static void time_bakes(const Bench *bench) {
    static const char *const NAMES[BAKER_COUNT] = {"bake", "stb_shapes", "stb_cubes"};
    StbPeer *peers[BAKER_COUNT] = {
        [STB_SHAPES] = stb_peer_create(true), [STB_CUBES] = stb_peer_create(false)};
    BakeCost *costs = mem_alloc((size_t)chunk_count(bench), sizeof *costs);
    int with_faces = 0;
    // Rounds are outermost, or the branch predictor would learn each chunk by heart.
    for (int round = 0; round < BAKE_ROUNDS; round++)
        for (int i = 0; i < chunk_count(bench); i++) {
            if (!mesh_quad_count(&mesh_at(bench, bench->baked, nth_chunk(bench, i))->layout)) continue;
            race(bench, peers, nth_chunk(bench, i), round, &costs[i]);
            with_faces += round == 0;
        }
    printf("\"chunks\":%d", with_faces);
    for (int who = 0; who < BAKER_COUNT; who++) {
        double seconds = 0, quads = 0;
        for (int i = 0; i < chunk_count(bench); i++)
            seconds += costs[i].seconds[who], quads += costs[i].quads[who];
        printf(",\"%s_us\":%.2f,\"%s_quads\":%.1f", NAMES[who], seconds * MICROSECONDS / with_faces,
               NAMES[who], quads / with_faces);
        free(peers[who]);
    }
    free(costs);
}

static void bake_into(const Bench *bench, CellMeshes *cell, ChunkPos at) {
    Column *columns[WINDOW_COLUMNS];
    MeshSite site = open_site(bench, at, columns);
    Mesh mesh = mesh_may_have_faces(bench->mesher, site) ? mesh_bake(bench->mesher, site) : (Mesh){0};
    ChunkMesh *chunk = mesh_at(bench, cell, at);
    MeshLayout old = chunk->layout;
    chunk->layout = mesh.layout;
    mesh.layout = old;
    bench->sink.upload(bench->sink.user, cell, chunk, mesh.quads);
    mesh_deinit(&mesh);
}

static void splice_into(const Bench *bench, CellMeshes *cell, ChunkPos at, const BlockMask *dirty) {
    Column *columns[WINDOW_COLUMNS];
    ChunkMesh *chunk = mesh_at(bench, cell, at);
    Splice splice = splice_plan(bench->mesher, open_site(bench, at, columns), dirty, &chunk->layout);
    if (splice.uploads.count || splice.new_count != splice.old_count)
        bench->sink.splice(bench->sink.user, cell, chunk, &splice);
    splice_deinit(&splice);
}

static double time_update(const Bench *bench, const ChangeLog *dirty, bool by_splice) {
    double start = clock_seconds();
    for (size_t i = 0; i < dirty->masks.entries.count; i++) {
        const MapEntry *entry = &dirty->masks.entries.items[i];
        ChunkPos at = *(const ChunkPos *)entry->key;
        if (by_splice) splice_into(bench, bench->spliced, at, entry->pointer);
        else bake_into(bench, bench->baked, at);
    }
    glFinish();
    return clock_seconds() - start;
}

typedef struct {
    double splice, bake; // In seconds.
} EditCost;

// The edit and its light are not timed, since both ways need them. Whichever goes second finds a warm cache.
static EditCost edit(Bench *bench, BlockPos at, StateId state, bool splice_first) {
    ChangeLog changes = {0}, dirty = {0};
    bench->terrain.changes = &changes;
    terrain_set(&bench->terrain, at, state);
    bench->terrain.changes = NULL;
    mesh_spread(&bench->terrain, &changes, &dirty);
    double first = time_update(bench, &dirty, splice_first);
    double second = time_update(bench, &dirty, !splice_first);
    change_log_clear(&changes);
    change_log_clear(&dirty);
    return splice_first ? (EditCost){first, second} : (EditCost){second, first};
}

// The highest opaque block, far enough inside the cell that no light from there leaves it.
static BlockPos random_ground(Bench *bench) {
    int reach = CELL_HALF - CHUNK_EDGE - 2;
    BlockPos at = {.y = bench->terrain.shape.bottom + bench->terrain.shape.height - 1};
    at.x = random_between(&bench->random, -reach, reach);
    at.z = random_between(&bench->random, -reach, reach);
    while (at.y > bench->terrain.shape.bottom && !terrain_state(&bench->terrain, at)->opaque) at.y--;
    return at;
}

static int by_value(const void *a, const void *b) { return COMPARE(*(const double *)a, *(const double *)b); }

static double median_microseconds(double seconds[EDITS]) {
    qsort(seconds, EDITS, sizeof *seconds, by_value);
    return seconds[EDITS / 2] * MICROSECONDS;
}

// Each edit is undone, so that the next one meets untouched land.
static void time_edits(Bench *bench, const char *name, StateId state, int above_ground) {
    double splices[EDITS], bakes[EDITS];
    for (int i = 0; i < EDITS; i++) {
        BlockPos at = random_ground(bench);
        at.y += above_ground;
        StateId old = terrain_block(&bench->terrain, at);
        EditCost cost = edit(bench, at, state, i % 2);
        splices[i] = cost.splice, bakes[i] = cost.bake;
        edit(bench, at, old, true);
    }
    printf(",\"%s_splice_us\":%.2f,\"%s_bake_us\":%.2f", name, median_microseconds(splices), name,
           median_microseconds(bakes));
}

static CellMeshes *cell_create(const Bench *bench) {
    CellMeshes *cell = mem_alloc(1, sizeof *cell + (size_t)chunk_count(bench) * sizeof(ChunkMesh));
    cell->section_count = section_count(bench);
    for (int i = 0; i < chunk_count(bench); i++) bake_into(bench, cell, nth_chunk(bench, i));
    glFinish();
    return cell;
}

static void cell_destroy(const Bench *bench, CellMeshes *cell) {
    bench->sink.drop(bench->sink.user, cell);
    for (int i = 0; i < chunk_count(bench); i++) array_deinit(&cell->chunks[i].layout.owners);
    free(cell);
}

static void measure(const Content *content, const Mesher *mesher, MeshSink sink, uint64_t seed) {
    Bench bench = {.mesher = mesher, .sink = sink, .random = {seed}};
    generate(&bench.terrain, content, seed);
    bench.spliced = cell_create(&bench);
    bench.baked = cell_create(&bench);
    printf("{");
    time_bakes(&bench);
    time_edits(&bench, "dig", content->air, 0);
    time_edits(&bench, "torch", test_block(content, "torch"), 1);
    printf("}\n");
    check(glGetError() == GL_NO_ERROR, "OpenGL refused a call, so the times mean nothing");
    cell_destroy(&bench, bench.spliced);
    cell_destroy(&bench, bench.baked);
    terrain_deinit(&bench.terrain);
}

int main(void) {
    Error err;
    Window *window = window_create("mesh_bench", 64, 64, &err);
    check(window, "%s", err.message);
    check(gladLoadGL(window_gl_loader()), "cannot load OpenGL");
    Content *content = test_content(NULL, NULL);
    Mesher *mesher = mesher_create(content);
    MeshStore store;
    mesh_store_init(&store);
    for (uint64_t seed = 1; seed <= SEEDS; seed++) measure(content, mesher, mesh_store_sink(&store), seed);
    mesh_store_deinit(&store);
    mesher_destroy(mesher);
    content_destroy(content);
    window_destroy(window);
    return 0;
}
