// The oracle of the summed-offset mesh: after any edits, the GPU's buffer equals a fresh bake, byte for byte.
// Also runs under ThreadSanitizer.
#include "mesh/mesher.h"
#include "render/terrain/mesh_store.h"
#include "support/land.h"
#include "support/stage.h"
#include "voxel/bulk.h"

enum { REACH = 5 }; // Columns: just past the borders of cell 0,0.

static void check_chunk(const Stage *stage, ColumnPos at, int section) {
    CellMeshes *cell = meshes_cell_for(stage->client.meshes, at);
    Column *window[WINDOW_COLUMNS];
    for (int k = 0; k < WINDOW_COLUMNS; k++)
        window[k] = terrain_column(&stage->client.mirror.terrain, window_column(at, k));
    MeshSite site = {window, section};
    int column = column_in_cell(at);
    Mesh fresh = mesh_bake(stage->client.meshes->mesher, site);
    const ChunkMesh *chunk = cell_chunk_mesh(cell, column, site.section);
    uint32_t count = mesh_quad_count(&fresh.layout);
    assert_memory_equal(chunk->layout.starts, fresh.layout.starts, sizeof fresh.layout.starts);
    Rooms rooms = rooms_of(stage->client.mirror.content, site.columns[WINDOW_MIDDLE], site.section);
    assert_memory_equal(chunk->rooms.openings, rooms.openings, sizeof rooms.openings);
    if (!count) return;
    MeshQuad *stored = mem_alloc(count, sizeof *stored);
    mesh_store_read(cell, chunk, stored);
    check(memcmp(stored, fresh.quads, count * sizeof *stored) == 0,
          "column %d, section %d differs from a fresh bake", column, site.section);
    assert_memory_equal(chunk->layout.owners.items, fresh.layout.owners.items, count * sizeof(Owner));
    assert_memory_equal(chunk->layout.roofs, fresh.layout.roofs, sizeof fresh.layout.roofs);
    free(stored);
    mesh_deinit(&fresh);
}

static void check_against_fresh_bakes(const Stage *stage) {
    const Terrain *terrain = &stage->client.mirror.terrain;
    for (size_t i = 0; i < terrain->columns.entries.count; i++) {
        const Column *column = terrain->columns.entries.items[i].pointer;
        for (int s = 0; s < column->section_count; s++) check_chunk(stage, column->at, s);
        Ground ground = ground_of(terrain->content, column);
        assert_memory_equal(meshes_ground(stage->client.meshes, column->at), &ground, sizeof ground);
    }
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

// Near the surface, round the corner where four cells meet.
static BlockPos random_place(const Terrain *terrain, Random *random) {
    BlockPos at = {random_between(random, 50, 76), terrain->shape.bottom + terrain->shape.height - 1,
                   random_between(random, -77, -51)};
    while (at.y > terrain->shape.bottom + 4 && !terrain_state(terrain, at)->opaque) at.y--;
    at.y += random_between(random, -4, 4);
    return at;
}

static void edit_at_random(Terrain *terrain, Random *random) {
    int states = (int)content_state_count(terrain->content, KIND_BLOCK);
    StateId state =
        random_between(random, 0, 1) ? terrain->content->air : (StateId)random_between(random, 1, states - 1);
    terrain_set(terrain, random_place(terrain, random), state);
}

TEST(the_buffer_equals_a_fresh_bake_after_thousands_of_edits) {
    Content *content = test_content(NULL, NULL);
    Stage *stage = stage_create(content, "default", REACH, 0);
    Meshes *meshes = stage->client.meshes;
    Random random = test_seeded();
    int64_t bakes = meshes->bakes;
    for (int edit = 1; edit <= 4000; edit++) {
        edit_at_random(&stage->client.mirror.terrain, &random);
        if (edit % 1000 == 0 || random_between(&random, 0, 2)) meshes_splice(meshes); // Some share a pass.
        if (edit % 1000 == 0) check_against_fresh_bakes(stage);
    }
    assert_int_equal(meshes->bakes, bakes);
    assert_true(meshes->splices > 2000);
    stage_destroy(stage);
    content_destroy(content);
}

TEST(the_buffer_equals_a_fresh_bake_after_edits_in_a_deep_sea) {
    static const char *const IDS[] = {"water",
                                      "water",
                                      "air",
                                      "stone",
                                      "lava",
                                      "glass",
                                      "water[level=3]",
                                      "torch",
                                      "stone_stairs[wet=true]",
                                      "red_pane[wet=true]"};
    Content *content = test_content(NULL, NULL);
    Stage *stage = stage_create(content, "flat", 2, 0);
    Random random = test_seeded();
    stage_fill(stage, (BlockPos){-12, -14, -12}, (BlockPos){12, 3, 12}, "water");
    for (int edit = 1; edit <= 600; edit++) {
        BlockPos at = random_block_in(&random, (Region){{-8, -15, -8}, {8, 5, 8}});
        terrain_set(&stage->client.mirror.terrain, at,
                    test_block(content, IDS[random_next(&random) % COUNT_OF(IDS)]));
        meshes_splice(stage->client.meshes);
        if (edit <= 10 || edit % 100 == 0) check_against_fresh_bakes(stage);
    }
    stage_destroy(stage);
    content_destroy(content);
}

TEST(an_edit_during_a_bake_is_not_lost_and_neither_is_the_bake) {
    Content *content = test_content(NULL, NULL);
    Stage *stage = stage_create(content, "default", REACH, 0);
    Terrain *terrain = &stage->client.mirror.terrain;
    Random random = test_seeded();
    for (int round = 0; round < 6; round++) {
        Terrain truth; // Stands for the simulation's.
        terrain_init(&truth, content, terrain->shape);
        for (size_t i = 0; i < terrain->columns.entries.count; i++)
            terrain_put(&truth, &(Column *){terrain->columns.entries.items[i].pointer}, 1);
        Region region = region_between(random_place(terrain, &random), random_place(terrain, &random));
        FillResult fill = terrain_fill(&truth, region, test_block(content, round % 2 ? "air" : "bricks"));
        meshes_put_columns(stage->client.meshes, &fill.relit);
        meshes_update(stage->client.meshes, (Position){.cell = {100, 100}});
        assert_true(stage->client.meshes->jobs.count > 0);
        for (int edit = 0; edit < 40; edit++) edit_at_random(terrain, &random);
        stage_settle(stage);
        check_against_fresh_bakes(stage);
        fill_result_deinit(&fill);
        terrain_deinit(&truth);
    }
    stage_destroy(stage);
    content_destroy(content);
}

TEST(far_caves_are_left_out_unseen_and_are_whole_once_the_player_is_near) {
    Content *content = test_content(NULL, NULL);
    Stage *stage = stage_create(content, "flat", 2, 0);
    Meshes *meshes = stage->client.meshes;
    const ChunkMesh *cave =
        cell_chunk_mesh(meshes_cell_for(meshes, (ColumnPos){0}), column_in_cell((ColumnPos){0}), 0);
    for (int64_t x = 400; x >= 0; x--) {
        meshes_follow(meshes, position_at((BlockPos){x, 0, 8}, vec3_of(0, 0, 0)));
        if (x == 400) stage_fill(stage, (BlockPos){2, -28, 2}, (BlockPos){15, -20, 9}, "air");
        if (x == 300)
            terrain_set(&stage->client.mirror.terrain, (BlockPos){4, -28, 4}, test_block(content, "torch"));
        stage_settle(stage);
        if (x > 300) assert_int_equal(mesh_quad_count(&cave->layout), 0);
        if (x == 16 + CELL_EDGE) check_chunk(stage, (ColumnPos){0}, 0); // As it leaves the fog.
    }
    assert_true(mesh_quad_count(&cave->layout) > 0);
    check_against_fresh_bakes(stage);
    stage_destroy(stage);
    content_destroy(content);
}

TEST(a_bake_is_the_same_with_avx2_and_without) {
    Content *content = test_content(NULL, NULL);
    Stage *stage = stage_create(content, "default", REACH, 0);
    stage->client.meshes->mesher->avx2 = false; // The meshes have been baked with it, where there is any.
    check_against_fresh_bakes(stage);
    stage_destroy(stage);
    content_destroy(content);
}

// The area of the faces of a mesh's opaque lists, with the overlap of merged quads rounded away.
static int opaque_area(const Mesh *mesh) {
    int area = 0;
    for (uint32_t i = 0; i < mesh->layout.starts[FACE_COUNT]; i++) {
        int a = (int)(mesh->quads[i].corners[0].xz >> 15 & 0x7FFF),
            b = (int)(mesh->quads[i].corners[2].xz >> 15 & 0x7FFF);
        area += MAX((abs(a - b) + VERTEX_STEPS / 2) / VERTEX_STEPS, 1);
    }
    return area;
}

TEST(exactly_the_exposed_faces_are_meshed_across_chunk_and_cell_borders) {
    Content *content = test_content(NULL, NULL);
    Stage *stage = stage_create(content, "default", REACH, 0);
    const Terrain *terrain = &stage->client.mirror.terrain;
    int quads = 0, faces = 0;
    for (ColumnPos at = {3, -5}; at.z < 0; at.z++) {
        Column *window[WINDOW_COLUMNS];
        for (int k = 0; k < WINDOW_COLUMNS; k++) window[k] = terrain_column(terrain, window_column(at, k));
        for (int section = 0; section < window[WINDOW_MIDDLE]->section_count; section++) {
            int exposed = 0;
            for (int i = 0; i < CHUNK_VOLUME; i++) {
                BlockPos block = {at.x * CHUNK_EDGE + (i >> 8),
                                  terrain->shape.bottom + section * CHUNK_EDGE + (i >> 4 & 15),
                                  at.z * CHUNK_EDGE + (i & 15)};
                for (Face face = 0; face < FACE_COUNT && terrain_state(terrain, block)->opaque; face++)
                    exposed += !terrain_state(terrain, block_beside(block, face))->opaque;
            }
            Mesh mesh = mesh_bake(stage->client.meshes->mesher, (MeshSite){window, section});
            assert_int_equal(opaque_area(&mesh), exposed);
            faces += exposed, quads += (int)mesh.layout.starts[FACE_COUNT];
            mesh_deinit(&mesh);
        }
    }
    check(quads > 0 && quads < faces, "%d quads for %d faces: none merged", quads, faces);
    stage_destroy(stage);
    content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bake_is_the_same_with_avx2_and_without),
        cmocka_unit_test(the_buffer_equals_a_fresh_bake_after_thousands_of_edits),
        cmocka_unit_test(the_buffer_equals_a_fresh_bake_after_edits_in_a_deep_sea),
        cmocka_unit_test(an_edit_during_a_bake_is_not_lost_and_neither_is_the_bake),
        cmocka_unit_test(far_caves_are_left_out_unseen_and_are_whole_once_the_player_is_near),
        cmocka_unit_test(exactly_the_exposed_faces_are_meshed_across_chunk_and_cell_borders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
