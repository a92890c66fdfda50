// The far land: its tiles against the real blocks, its picture, and its way to a guest.
#include "net/wire/codec.h"
#include "stream/horizon/tiles.h"
#include "support/party.h"
#include "support/playground.h"
#include "support/stage.h"

static HorizonTile *tile_of(const Playground *ground, TileKey key) {
    Arena scratch = {0};
    atomic_bool cancelled = false;
    HorizonTile *tile = horizon_tile_make(ground->world, key, &cancelled, &scratch);
    arena_deinit(&scratch);
    return tile;
}

static float height_of(const HorizonTile *tile, const World *world, int x, int z) {
    return (float)tile->ground.heights[z + 1][x + 1] / HEIGHT_STEPS + (float)world->layout.shape.bottom;
}

static bool lump_holds(const HorizonTile *tile, WorldShape shape, BlockPos at, int margin) {
    BlockPos own = block_minus(at, tile_corner(tile->key));
    const int64_t middle[3] = {2 * own.x + 1, 2 * (own.y - shape.bottom) + 1, 2 * own.z + 1};
    for (size_t i = 0; i < tile->lumps.count; i++) {
        bool holds = true;
        for (int axis = 0; axis < 3; axis++)
            holds &= middle[axis] >= tile->lumps.items[i].min[axis] - 2 * margin &&
                     middle[axis] <= tile->lumps.items[i].max[axis] + 2 * margin;
        if (holds) return true;
    }
    return false;
}

typedef struct {
    int posts, true_posts, leaves, covered_leaves, open, covered_open;
} Likeness;

static void compare_column(const HorizonTile *tile, const World *world, const Column *column, Likeness *out) {
    const Content *content = world->terrain.content;
    for (int i = 0; i < 16; i++) {
        BlockPos at = {column->at.x * CHUNK_EDGE + i / 4 * 4, column->shape.bottom + column->shape.height,
                       column->at.z * CHUNK_EDGE + i % 4 * 4};
        const BlockState *block = NULL;
        do {
            int level = (int)--at.y - column->shape.bottom;
            block =
                &content->blocks[chunk_get(column->sections[level / CHUNK_EDGE].blocks, block_index_of(at))];
        } while (!block->model.is_cube && !block->fluid);
        BlockPos own = block_minus(at, tile_corner(tile->key));
        if (block->decay) out->leaves++, out->covered_leaves += lump_holds(tile, column->shape, at, 2);
        else {
            out->posts++, out->true_posts += fabsf(height_of(tile, world, (int)own.x / 4, (int)own.z / 4) -
                                                   (float)at.y - 1) <= 1;
            out->open++,
                out->covered_open += lump_holds(tile, column->shape, block_plus(at, (BlockPos){.y = 6}), 0);
        }
    }
}

TEST(a_tile_has_the_heights_and_the_trees_of_the_real_blocks) {
    Playground ground;
    playground_init(&ground, NULL, 1);
    const Generator *generator = ground.world->layout.generator;
    BlockPos wood = {FAR_AWAY, 0, 0};
    assert_true(generator->type->locate(
        generator, registry_find(&ground.content->registries[KIND_BIOME], NULL, "oak_forest", &(Error){0}),
        &wood));
    HorizonTile *tile = tile_of(&ground, tile_holding(0, wood));
    Likeness found = {0};
    Arena scratch = {0};
    for (int i = 0; i < CELL_COLUMNS; i++, arena_reset(&scratch)) {
        Column *column = generator_column(
            generator,
            (ColumnPos){tile->key.x * CELL_SPAN + i / CELL_SPAN, tile->key.z * CELL_SPAN + i % CELL_SPAN},
            &scratch);
        compare_column(tile, ground.world, column, &found);
        column_release(column);
    }
    check(found.true_posts > found.posts * 0.95, "%d of %d heights", found.true_posts, found.posts);
    check(found.leaves > 50 && found.covered_leaves > found.leaves * 0.85, "%d of %d leaves",
          found.covered_leaves, found.leaves);
    check(found.covered_open < found.open * 0.05, "%d of %d open places have a lump", found.covered_open,
          found.open);
    arena_deinit(&scratch);
    horizon_tile_destroy(tile);
    playground_deinit(&ground);
}

static void fill(Playground *ground, BlockPos from, BlockPos to, const char *id) {
    Ticket ticket = ticket_around((Region){from, to});
    streamer_add_ticket(&ground->world->streamer, &ticket), streamer_settle(&ground->world->streamer);
    FillResult result =
        world_fill(ground->world, (Region){from, to}, (Filling){.state = test_block(ground->content, id)});
    fill_result_deinit(&result);
    streamer_remove_ticket(&ground->world->streamer, &ticket), streamer_settle(&ground->world->streamer);
}

TEST(what_is_built_or_dug_shows_once_it_is_big_enough_whether_or_not_it_is_saved_yet) {
    static const BlockPos TOWER = {-300, 12, 300}, POST = {-340, 1, 300};
    Playground ground;
    playground_init(&ground, SHALLOW_RECIPE, 1);
    fill(&ground, (BlockPos){-304, 0, 296}, (BlockPos){-293, 13, 303}, "bricks");
    fill(&ground, (BlockPos){-340, 0, 300}, (BlockPos){-340, 1, 300}, "bricks");
    fill(&ground, (BlockPos){-260, -6, 310}, (BlockPos){-250, -1, 314}, "air");
    for (int saved = 0; saved < 2; saved++) {
        WorldShape shape = ground.world->layout.shape;
        for (int level = 0; level <= 4; level += 2) {
            HorizonTile *tile = tile_of(&ground, tile_holding(level, TOWER));
            assert_true(lump_holds(tile, shape, TOWER, 0));
            assert_int_equal(lump_holds(tile, shape, POST, 0), level == 0);
            assert_false(lump_holds(tile, shape, block_plus(TOWER, (BlockPos){.y = 2}), 0));
            horizon_tile_destroy(tile);
        }
        HorizonTile *west = tile_of(&ground, (TileKey){0, -3, 2}),
                    *east = tile_of(&ground, (TileKey){0, -2, 2});
        for (int z = 0; z <= TILE_SQUARES; z++) {
            check_near(height_of(east, ground.world, 0, z), z == 14 ? -6 : 0, 0);
            check_near(height_of(west, ground.world, TILE_SQUARES, z), z == 14 ? -6 : 0, 0);
        }
        horizon_tile_destroy(west), horizon_tile_destroy(east);
        playground_commit(&ground), playground_reopen(&ground);
    }
    playground_deinit(&ground);
}

// Black and very rough, and no level agrees with the next.
static HorizonTile *rough_tile(TileKey key) {
    HorizonTile *tile = mem_alloc(1, sizeof *tile);
    tile->key = key, tile->has_ground = true;
    for (int i = 0; i < TILE_POSTS * TILE_POSTS; i++)
        tile->ground.heights[i / TILE_POSTS][i % TILE_POSTS] =
            (uint16_t)(hash_point((uint64_t)key.level, key.x * TILE_SQUARES + i % TILE_POSTS,
                                  key.z * TILE_SQUARES + i / TILE_POSTS) %
                       (40 * HEIGHT_STEPS));
    for (int i = 0; i < TILE_TEXELS * TILE_TEXELS; i++)
        tile->ground.colors[i / TILE_TEXELS][i % TILE_TEXELS].a = INK_DRY;
    return tile;
}

// One in `lose` of the finer tiles never comes.
static void surround(Stage *stage, Random *random, int lose) {
    Horizon *horizon = &stage->client.horizon;
    horizon_forget(horizon), horizon->asked = 4096;
    for (int i = 0; i < horizon_levels(4096) * TILES_AROUND; i++) {
        TileKey key =
            tile_around(i / TILES_AROUND, position_block(stage->client.camera.eye), i % TILES_AROUND);
        if (key.level < 3 && random_between(random, 1, lose) == 1) continue;
        horizon_take(horizon, &(Change){CHANGE_HORIZON, .horizon = {4096, rough_tile(key)}});
    }
    horizon_follow(horizon, stage->client.camera.eye, 10);
}

TEST(no_sky_shows_through_the_land_wherever_one_is_and_whatever_tiles_are_missing) {
    Content *content = test_content(NULL, NULL);
    Stage *stage = stage_create(content, "flat", 0, 0);
    Random random = test_seeded();
    for (int view = 0; view < 12; view++) {
        stage_look(stage, vec3_of(random_unit(&random) * 9000, 330, random_unit(&random) * -9000),
                   random_unit(&random) * 360, -52);
        stage->client.camera.eye.cell.x += view % 2 * (FAR_AWAY / CELL_EDGE);
        surround(stage, &random, view % 3 ? 12 : INT32_MAX);
        Image picture = stage_picture(stage);
        int gaps = 0;
        for (int i = 0; i < picture.width * picture.height; i++) gaps += picture.pixels[i].b > 150;
        check(!gaps, "view %d has %d pixels of sky", view, gaps);
        image_deinit(&picture);
    }
    horizon_forget(&stage->client.horizon);
    stage_destroy(stage);
    content_destroy(content);
}

static void paint_by_level(Horizon *horizon) {
    for (int i = 0; i < HORIZON_LEVELS * HORIZON_SLOTS; i++) {
        HeldTile *held = &horizon->tiles[i / HORIZON_SLOTS][i % HORIZON_SLOTS];
        for (int k = 0; held->tile && k < TILE_TEXELS * TILE_TEXELS; k++)
            held->tile->ground.colors[k / TILE_TEXELS][k % TILE_TEXELS].r = i / HORIZON_SLOTS % 2 ? 255 : 0;
    }
}

TEST(leaving_out_the_far_land_that_is_hidden_changes_no_pixel) {
    Content *content = test_content(NULL, NULL);
    Stage *stage = stage_create(content, "flat", 1, 0);
    Random random = test_seeded();
    int quads[2] = {0};
    for (int view = 0; view < 10; view++) {
        stage_look(stage, vec3_of(random_unit(&random) * 9, 14 + (float)(view * view), 0),
                   random_unit(&random) * 360, -5);
        surround(stage, &random, INT32_MAX), paint_by_level(&stage->client.horizon);
        for (int i = 0; i < 3 * HORIZON_SLOTS * 60; i++) {
            HorizonTile *tile = stage->client.horizon.tiles[i % 3][i / 3 % HORIZON_SLOTS].tile;
            int16_t x = (int16_t)random_between(&random, 0, 2 * tile_edge(i % 3)),
                    z = (int16_t)random_between(&random, 0, 2 * tile_edge(i % 3)),
                    y = (int16_t)random_between(&random, 60, 110);
            if (tile)
                array_push(&tile->lumps, (Lump){{x, y, z},
                                                {(int16_t)(x + 22), (int16_t)(y + 20), (int16_t)(z + 18)},
                                                {0, (uint8_t)i, 0, INK_DRY},
                                                i % 2 == 0});
        }
        stage->view.thorough = true;
        Image plain = stage_picture(stage);
        quads[0] += renderer_stats(stage->renderer).far_quads, stage->view.thorough = false;
        assert_int_equal(pictures_differ(plain, stage_picture(stage), 0), 0);
        quads[1] += renderer_stats(stage->renderer).far_quads;
    }
    check(quads[1] < quads[0] * 0.9, "%d of %d quads were drawn", quads[1], quads[0]);
    horizon_forget(&stage->client.horizon);
    stage_destroy(stage);
    content_destroy(content);
}

// From straight above, so that hills do not pass before each other.
TEST(nothing_jumps_as_one_level_gives_way_to_the_next) {
    Content *content = test_content(NULL, NULL);
    Stage *stage = stage_create(content, "flat", 0, 0);
    stage_look(stage, vec3_of(20, 900, 7), 0, -90);
    surround(stage, &(Random){0}, INT32_MAX), paint_by_level(&stage->client.horizon);
    for (int step = 0; step < 16; step++) {
        Image before = stage_picture(stage);
        assert_true(abs(image_at(&before, 160, 90)->r - image_at(&before, 160, 40)->r) > 100);
        stage->client.camera.eye = position_moved(stage->client.camera.eye, vec3_of(2, 0, 0));
        horizon_follow(&stage->client.horizon, stage->client.camera.eye, 1);
        assert_int_equal(pictures_differ(before, stage_picture(stage), 90), 0);
    }
    horizon_forget(&stage->client.horizon);
    stage_destroy(stage);
    content_destroy(content);
}

static bool sees_tower(const Bot *bot, BlockPos at) {
    const HeldTile *held = horizon_find(&bot->client->horizon, tile_holding(1, at));
    return held && lump_holds(held->tile, bot->client->mirror.terrain.shape, at, 0);
}

TEST(a_guest_gets_as_much_as_the_server_allows_and_sees_a_far_tower_rise) {
    Party party;
    party_init(&party, NULL), party_open(&party, (Occasion){.rules = "{\"horizon\": 512}"});
    Bot *ada = party_join(&party, "Ada", 1);
    client_set_horizon(ada->client, 4096);
    for (int tick = 0; tick < 2000 && !ada->client->horizon.complete; tick++)
        party_step(&party, 1), client_frame(ada->client, TICK_SECONDS, 1);
    check_near(horizon_reach(&ada->client->horizon), 512, 0);
    assert_false(sees_tower(ada, (BlockPos){402, 30, 2}));
    party_ask(&party, NULL, "fill 400,0,0 407,40,7 bricks"), party_step(&party, TICKS_PER_SECOND);
    assert_true(sees_tower(ada, (BlockPos){402, 30, 2}));
    party_deinit(&party);
}

TEST(a_tile_crosses_the_wire_whole_and_a_damaged_one_is_refused_or_harmless) {
    Random random = test_seeded();
    Change sent = {CHANGE_HORIZON, .horizon = {4096, rough_tile((TileKey){3, -5, FAR_AWAY / 1024})}};
    array_push(&sent.horizon.tile->lumps, (Lump){{-3, 4, 5}, {6, 700, 8}, {1, 2, 3, 4}, 1});
    Text bytes = {0};
    Codec codec = {.has_world = true};
    Wire writer = wire_writer(&bytes);
    wire_change(&writer, &codec, &sent);
    for (int round = 0; round < 200; round++) {
        Change got = {0};
        Wire reader = wire_reader(bytes.items, bytes.count);
        wire_change(&reader, &codec, &got);
        if (!round) {
            assert_true(wire_finish(&reader) && tile_equal(got.horizon.tile->key, sent.horizon.tile->key));
            assert_memory_equal(&got.horizon.tile->ground, &sent.horizon.tile->ground, sizeof(TileGround));
            assert_memory_equal(got.horizon.tile->lumps.items, sent.horizon.tile->lumps.items, sizeof(Lump));
        }
        change_deinit(&got);
        bytes.items[random_between(&random, 1,
                                   round % 2     ? (int)bytes.count - 1
                                   : round < 150 ? 2
                                                 : 30)] ^= (char)(1 << round % 7);
    }
    change_deinit(&sent), array_deinit(&bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_has_the_heights_and_the_trees_of_the_real_blocks),
        cmocka_unit_test(what_is_built_or_dug_shows_once_it_is_big_enough_whether_or_not_it_is_saved_yet),
        cmocka_unit_test(no_sky_shows_through_the_land_wherever_one_is_and_whatever_tiles_are_missing),
        cmocka_unit_test(leaving_out_the_far_land_that_is_hidden_changes_no_pixel),
        cmocka_unit_test(nothing_jumps_as_one_level_gives_way_to_the_next),
        cmocka_unit_test(a_guest_gets_as_much_as_the_server_allows_and_sees_a_far_tower_rise),
        cmocka_unit_test(a_tile_crosses_the_wire_whole_and_a_damaged_one_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
