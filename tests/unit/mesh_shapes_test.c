// What the mesher makes of liquids, wind and open space, read back from its vertices.
#include "mesh/mesh.h"
#include "mesh/rooms.h"
#include "support/land.h"

typedef struct {
    Content *content;
    Mesher *mesher;
    Terrain terrain;
    Mesh mesh; // Of the chunk from 0,0,0 to 15,15,15.
} Plot;

static int start(void **state) {
    Plot *plot = *state = mem_alloc(1, sizeof *plot);
    plot->content = test_content(NULL, NULL);
    plot->mesher = mesher_create(plot->content);
    land_init(&plot->terrain, plot->content, (BlockPos){0}, 1);
    return 0;
}

static int stop(void **state) {
    Plot *plot = *state;
    mesh_deinit(&plot->mesh);
    terrain_deinit(&plot->terrain);
    mesher_destroy(plot->mesher);
    content_destroy(plot->content);
    free(plot);
    return 0;
}

static void put(Plot *plot, int x, int y, int z, const char *id) {
    terrain_set(&plot->terrain, (BlockPos){x, y, z}, test_block(plot->content, id));
}

static uint32_t bake(Plot *plot) {
    Column *window[WINDOW_COLUMNS];
    for (int i = 0; i < WINDOW_COLUMNS; i++)
        window[i] = terrain_column(&plot->terrain, window_column((ColumnPos){0}, i));
    mesh_deinit(&plot->mesh);
    plot->mesh = mesh_bake(plot->mesher, (MeshSite){window, 1});
    return mesh_quad_count(&plot->mesh.layout);
}

// In steps, with any overlap taken off.
static int place_of(Vertex vertex, int axis) {
    int steps = (int)(axis == 1 ? vertex.y_tile & 0x3FFFF : vertex.xz >> (axis ? 15 : 0) & 0x7FFF);
    steps += (steps % VERTEX_STEPS == VERTEX_STEPS - 1) - (steps % VERTEX_STEPS == 1);
    return steps - (VERTEX_BIAS + (axis == 1 ? CHUNK_EDGE : 0)) * VERTEX_STEPS;
}

static int surface_field(Vertex vertex, int first, int bits) {
    return (int)(vertex.surface >> first) & ((1 << bits) - 1);
}

static void neighbouring_surfaces_meet_whatever_their_levels(void **state) {
    Plot *plot = *state;
    Random random = test_seeded();
    for (int i = 0; i < CHUNK_AREA; i++) {
        char *id = text_format("water[level=%d]", random_between(&random, 1, FLUID_FULL));
        put(plot, i / CHUNK_EDGE, 0, i % CHUNK_EDGE, i % 7 ? id : "stone_slab[wet=true]");
        free(id);
    }
    int heights[CHUNK_EDGE + 1][CHUNK_EDGE + 1] = {0}, tops = 0;
    for (uint32_t i = 0, count = bake(plot); i < count; i++) {
        Owner owner = plot->mesh.layout.owners.items[i];
        tops += owner.is_top * (1 + owner.more);
        for (const Vertex *at = plot->mesh.quads[i].corners;
             owner.is_liquid && at < plot->mesh.quads[i].corners + 4; at++) {
            int x = place_of(*at, 0) / VERTEX_STEPS, y = place_of(*at, 1),
                z = place_of(*at, 2) / VERTEX_STEPS;
            check(owner.is_top || x % CHUNK_EDGE == 0 || z % CHUNK_EDGE == 0,
                  "a face inside the water at %d,%d", x, z);
            check(!y || !heights[x][z] || heights[x][z] == y, "a step at %d,%d", x, z);
            if (y) heights[x][z] = y;
        }
    }
    assert_int_equal(tops, CHUNK_AREA);
}

static void a_stream_slopes_and_runs_downhill_and_a_fall_is_a_full_column(void **state) {
    Plot *plot = *state;
    land_fill(&plot->terrain, (BlockPos){0, 0, 3}, (BlockPos){9, 0, 5}, "stone");
    for (int x = 1; x <= 6; x++)
        put(plot, x, 0, 4,
            (const char *[]){"water", "water[level=7]", "water[level=6]", "water[level=5]", "water[level=4]",
                             "water[level=3]"}[x - 1]);
    for (int y = 0; y < 4; y++) put(plot, 12, y, 12, "water[level=2]");
    int slopes = 0, walls = 0;
    for (uint32_t i = 0, count = bake(plot); i < count; i++) {
        Owner owner = plot->mesh.layout.owners.items[i];
        const Vertex *at = plot->mesh.quads[i].corners;
        int east = surface_field(*at, SURFACE_FLOW, 4) - FLOW_STILL,
            south = surface_field(*at, SURFACE_FLOW + 4, 4) - FLOW_STILL;
        if (owner.is_top && (owner.key & 15) == 4) {
            bool first_is_west = place_of(at[0], 0) < place_of(at[2], 0);
            slopes += east > 0 && south == 0 &&
                      place_of(at[first_is_west ? 0 : 2], 1) > place_of(at[first_is_west ? 2 : 0], 1);
        }
        if (owner.is_liquid && (owner.key & 15) == 12 && (owner.key >> 4 & 15) < 3)
            walls += south > 0 && abs(place_of(at[0], 1) - place_of(at[2], 1)) == VERTEX_STEPS;
    }
    assert_int_equal(slopes, 6);
    assert_int_equal(walls, 3 * 4);
}

static void roots_hold_still_and_a_tall_plant_stays_in_one_piece(void **state) {
    Plot *plot = *state;
    for (int y = 0; y < 3; y++) put(plot, 2, y, 2, "reeds");
    for (int z = 0; z < CHUNK_EDGE; z++) put(plot, 8, 0, z, "tall_grass");
    uint64_t offsets = 0;
    for (uint32_t i = 0, count = bake(plot); i < count; i++) {
        for (const Vertex *at = plot->mesh.quads[i].corners; at < plot->mesh.quads[i].corners + 4; at++)
            assert_int_equal(surface_field(*at, SURFACE_SWAYS, 1), place_of(*at, 1) > 0);
        const Vertex *at = plot->mesh.quads[i].corners;
        int middle = (place_of(at[0], 0) + place_of(at[2], 0)) / 2;
        if (middle > 8 * VERTEX_STEPS) offsets |= (uint64_t)1 << middle % VERTEX_STEPS / 2;
    }
    assert_true(__builtin_popcountll(offsets) > 6);
}

static void leaves_hold_still_exactly_where_they_touch_wood(void **state) {
    Plot *plot = *state;
    land_fill(&plot->terrain, (BlockPos){2, 3, 2}, (BlockPos){12, 5, 12}, "leaves");
    land_fill(&plot->terrain, (BlockPos){7, 0, 7}, (BlockPos){7, 5, 7}, "log");
    int held = 0;
    for (uint32_t i = 0, count = bake(plot); i < count; i++)
        for (int k = 0; plot->mesh.layout.owners.items[i].is_foliage && k < 4; k++) {
            Vertex at = plot->mesh.quads[i].corners[k];
            int x = place_of(at, 0) / VERTEX_STEPS, z = place_of(at, 2) / VERTEX_STEPS;
            bool touches = (x == 7 || x == 8) && (z == 7 || z == 8);
            assert_int_equal(surface_field(at, SURFACE_SWAYS, 1), !touches);
            held += touches;
        }
    assert_true(held >= 8);
}

// Labels a room a block at a time, and notes where it meets the sides.
static void plain_flood(bool open[CHUNK_VOLUME], int first, Opening openings[FACE_COUNT]) {
    int stack[CHUNK_VOLUME] = {first}, count = 1;
    open[first] = false;
    while (count) {
        int index = stack[--count], at[3] = {index >> 8, index >> 4 & 15, index & 15};
        for (Face face = 0; face < FACE_COUNT; face++) {
            int axis = face_axis(face), next = index + face_sign(face) * (1 << 4 * (2 - axis));
            if (at[axis] == (face & 1 ? 15 : 0))
                for (int k = 0; k < 2; k++)
                    openings[face].spans[k] |= (uint16_t)(1 << at[(axis + 1 + k) % 3]);
            else if (open[next]) open[next] = false, stack[count++] = next;
        }
    }
}

static void rooms_equal_a_plain_flood(void **state) {
    Plot *plot = *state;
    Random random = test_seeded();
    for (int round = 0; round < 200; round++) {
        StateId states[CHUNK_VOLUME];
        bool open[CHUNK_VOLUME];
        float share = powf(random_unit(&random), 3);
        for (int i = 0; i < CHUNK_VOLUME; i++) {
            states[i] =
                random_unit(&random) < share ? plot->content->air : test_block(plot->content, "stone");
            if (i % 200 == 0 && round % 2) states[i] = (StateId)random_between(&random, 1, 3 + round / 4);
            open[i] = !plot->content->blocks[states[i]].opaque;
        }
        Column *column = column_create((ColumnPos){0}, (WorldShape){0, CHUNK_EDGE});
        column->sections[0].blocks = chunk_pack(states);
        Rooms rooms = rooms_of(plot->content, column, 0), plain = {0};
        for (int i = 0; i < CHUNK_VOLUME; i++) {
            Opening *last = plain.openings[MIN(plain.count, MOST_ROOMS - 1)];
            if (open[i]) plain_flood(open, i, last);
            if (plain.count < MOST_ROOMS &&
                memcmp(last, (Opening[FACE_COUNT]){0}, sizeof plain.openings[0]) != 0)
                plain.count++;
        }
        check(!rooms.known || (rooms.count == plain.count &&
                               !memcmp(rooms.openings, plain.openings, sizeof plain.openings)),
              "round %d differs", round);
        column_release(column);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(neighbouring_surfaces_meet_whatever_their_levels, start, stop),
        cmocka_unit_test_setup_teardown(a_stream_slopes_and_runs_downhill_and_a_fall_is_a_full_column, start,
                                        stop),
        cmocka_unit_test_setup_teardown(roots_hold_still_and_a_tall_plant_stays_in_one_piece, start, stop),
        cmocka_unit_test_setup_teardown(leaves_hold_still_exactly_where_they_touch_wood, start, stop),
        cmocka_unit_test_setup_teardown(rooms_equal_a_plain_flood, start, stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
