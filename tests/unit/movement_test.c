// Collision and movement.
#include <math.h>

#include "support/land.h"
#include "voxel/motion/movement.h"

SHARE_BASE_CONTENT()

static const MoveInput STILL = {0}, EASTWARD = {.pose.yaw = 90, .forward = 1};

static Body standing_at(BlockPos block) {
    return (Body){.position = position_at(block, vec3_of(0.5F, 0, 0.5F)), .on_ground = true};
}

static Body run(const Terrain *terrain, Body body, MoveInput input, int ticks) {
    for (int i = 0; i < ticks; i++) movement_step(&body, terrain, &input);
    return body;
}

#define check_near(value, expected, slack)                                                                   \
    check(fabsf((value) - (expected)) <= (slack), "%s is %.4f, not %.4f", #value, (double)(value),           \
          (double)(expected))

static void scatter(Terrain *terrain, Random random, Region region, int count) {
    static const char *const KINDS[] = {"glass", "glass", "plank_slab", "poppy"};
    for (int i = 0; i < count; i++) {
        BlockPos at = random_block_in(&random, region);
        terrain_set(terrain, at, test_block(content, KINDS[i % 4]));
    }
}

// How far the player is inside any solid box, by the shallowest way out.
static float depth_in_blocks(const Terrain *terrain, Position position) {
    BlockPos feet = position_block(position);
    Region near = region_grown((Region){feet, feet}, 2);
    float deepest = 0;
    EACH_BLOCK(at, near) {
        const BlockState *block = terrain_state(terrain, at);
        Box body = body_box(position_delta(position_at(at, glms_vec3_zero()), position), PLAYER_SIZE);
        for (uint32_t i = 0; block->solid && i < block->model.box_count; i++) {
            Box box = block->model.boxes[i];
            Vec3 ways_out =
                glms_vec3_minv(glms_vec3_sub(body.max, box.min), glms_vec3_sub(box.max, body.min));
            deepest = fmaxf(deepest, glms_vec3_min(ways_out));
        }
    }
    return deepest;
}

TEST(no_speed_tunnels_through_a_wall_floor_or_ceiling) {
    Random random = test_seeded();
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){64, 0, 64}, 1);
    land_fill(&terrain, (BlockPos){66, 5, 66}, (BlockPos){76, 15, 76}, "glass");
    land_fill(&terrain, (BlockPos){67, 6, 67}, (BlockPos){75, 14, 75}, "air");
    Body body = standing_at((BlockPos){70, 6, 70});
    for (int i = 0; i < 2000; i++) {
        Vec3 distance;
        for (int axis = 0; axis < 3; axis++)
            distance.raw[axis] = (random_unit(&random) - 0.5F) * (float)(1 << i % 10);
        body_move(&body, &terrain, &(MoveRules){PLAYER_SIZE, 0.6F, false, NULL}, distance);
        BlockPos at = position_block(body.position);
        check(at.x >= 67 && at.x <= 75 && at.y >= 6 && at.y <= 14 && at.z >= 67 && at.z <= 75,
              "move %d left the room for %lld,%lld,%lld", i, XYZ(at));
    }
    terrain_deinit(&terrain);
}

TEST(a_move_never_ends_inside_a_block) {
    Random random = test_seeded();
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){64, 0, 64}, 1);
    scatter(&terrain, random, (Region){{48, 0, 48}, {95, 8, 95}}, 2500);
    Body body = standing_at((BlockPos){64, 10, 64});
    for (int i = 0; i < 8000; i++) {
        Vec3 distance;
        for (int axis = 0; axis < 3; axis++)
            distance.raw[axis] = (random_unit(&random) - 0.5F) * (float)(1 + i % 5);
        distance.y -= 0.3F;
        body_move(&body, &terrain, &(MoveRules){PLAYER_SIZE, 0.6F, i % 7 == 0, NULL}, distance);
        check(depth_in_blocks(&terrain, body.position) < 0.002F, "move %d ended in a block", i);
    }
    terrain_deinit(&terrain);
}

// Storing a position rounds it, which can turn a touch into the slightest of overlaps.
TEST(a_body_that_grazes_a_corner_is_still_held_by_that_wall) {
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){40, 0, 40}, 1);
    land_fill(&terrain, (BlockPos){41, 0, 41}, (BlockPos){41, 2, 45}, "glass");
    const MoveRules rules = {.size = PLAYER_SIZE};
    for (int i = 0; i < 4000; i++) {
        Body body = {.position = position_at((BlockPos){40, 0, 40}, vec3_of(0.3F, 0, 0.69F))};
        body_move(&body, &terrain, &rules, vec3_of(0.4F + (float)i * 3e-7F, 0, 0.3F));
        bool beside_the_wall = body.position.offset.z > 40.9F;
        body_move(&body, &terrain, &rules, vec3_of(3, 0, 0));
        check(!beside_the_wall || body.position.offset.x < 41, "graze %d went through", i);
    }
    terrain_deinit(&terrain);
}

TEST(walking_sprinting_and_sneaking_have_their_speeds_in_any_direction) {
    static const struct {
        MoveInput input;
        float speed;
    } GAITS[] = {
        {{.forward = 1}, 4.32F},
        {{.forward = 1, .right = 1}, 4.32F},
        {{.pose.yaw = 200, .forward = 1, .sprint = true}, 5.6F},
        {{.forward = -1, .sprint = true}, 4.32F},
        {{.right = -1, .sneak = true}, 1.3F},
    };
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){0}, 2);
    for (size_t i = 0; i < COUNT_OF(GAITS); i++) {
        Body from = run(&terrain, standing_at((BlockPos){0}), GAITS[i].input, TICKS_PER_SECOND);
        Body to = run(&terrain, from, GAITS[i].input, TICKS_PER_SECOND);
        check_near(glms_vec3_norm(position_delta(from.position, to.position)), GAITS[i].speed, 0.01F);
        Body stopped = run(&terrain, to, STILL, TICKS_PER_SECOND / 2);
        assert_true(position_equal(stopped.position, run(&terrain, stopped, STILL, 10).position));
    }
    Body north = run(&terrain, standing_at((BlockPos){0}), GAITS[0].input, 20);
    Body right = run(&terrain, standing_at((BlockPos){0}), (MoveInput){.right = 1}, 20);
    assert_true(north.position.offset.z < -1 && right.position.offset.x > 2);
    terrain_deinit(&terrain);
}

TEST(a_walker_steps_up_a_slab_and_not_a_block_nor_under_a_low_roof) {
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){0}, 2);
    land_fill(&terrain, (BlockPos){2, 0, 0}, (BlockPos){9, 0, 0}, "plank_slab");
    land_fill(&terrain, (BlockPos){2, 0, 3}, (BlockPos){9, 0, 3}, "stone");
    land_fill(&terrain, (BlockPos){2, 0, 6}, (BlockPos){9, 0, 6}, "plank_slab");
    land_fill(&terrain, (BlockPos){2, 2, 6}, (BlockPos){9, 2, 6}, "stone");
    Body body = run(&terrain, standing_at((BlockPos){0}), EASTWARD, TICKS_PER_SECOND);
    assert_true(body.position.offset.x > 4 && body.position.offset.y == 0.5F && body.on_ground);
    for (int z = 3; z <= 6; z += 3) {
        body = run(&terrain, standing_at((BlockPos){0, 0, z}), EASTWARD, TICKS_PER_SECOND);
        check_near(body.position.offset.x, 1.7F, 0.001F);
        assert_true(body.position.offset.y == 0 && body.against_wall);
    }
    terrain_deinit(&terrain);
}

TEST(a_jump_clears_one_block_and_not_one_and_a_half) {
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){0}, 2);
    land_fill(&terrain, (BlockPos){2, 0, 0}, (BlockPos){14, 0, 3}, "stone");
    land_fill(&terrain, (BlockPos){2, 1, 3}, (BlockPos){14, 1, 3}, "plank_slab");
    MoveInput leaping = {.pose.yaw = 90, .forward = 1, .jump = true};
    Body low = run(&terrain, run(&terrain, standing_at((BlockPos){0}), leaping, 60), STILL, 40);
    Body high = run(&terrain, run(&terrain, standing_at((BlockPos){0, 0, 3}), leaping, 120), STILL, 40);
    assert_true(low.position.offset.y == 1 && low.position.offset.x > 2);
    assert_true(high.position.offset.y == 0 && high.position.offset.x < 2);
    terrain_deinit(&terrain);
}

TEST(sneaking_holds_at_every_edge_and_walking_does_not) {
    Random random = test_seeded();
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){0}, 2);
    land_fill(&terrain, (BlockPos){0, 0, 0}, (BlockPos){1, 0, 0}, "stone");
    Body body = standing_at((BlockPos){0, 1, 0});
    for (int i = 0; i < 200; i++) {
        body = run(&terrain, body,
                   (MoveInput){.pose.yaw = random_unit(&random) * 360, .forward = 1, .sneak = true}, 60);
        check(body.position.offset.y == 1 && body.on_ground, "fell on try %d", i);
    }
    assert_true(run(&terrain, body, EASTWARD, 60).position.offset.y == 0);
    terrain_deinit(&terrain);
}

TEST(a_body_is_held_until_the_ground_round_it_is_loaded) {
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){0}, 1);
    terrain_remove(&terrain, (ColumnPos){1, 1});
    Body start = {.position = position_at((BlockPos){3, 20, 3}, glms_vec3_zero())};
    Body body = run(&terrain, start, EASTWARD, 100);
    assert_true(position_equal(body.position, start.position));
    Column *missing = land_column(content, (ColumnPos){1, 1});
    terrain_put(&terrain, &missing, 1);
    column_release(missing);
    body = run(&terrain, body, STILL, 100);
    assert_true(body.position.offset.y == 0 && body.on_ground);
    terrain_deinit(&terrain);
}

TEST(a_path_is_the_same_to_the_bit_a_hundred_billion_blocks_out) {
    Random random = test_seeded();
    const BlockPos middles[2] = {{64, 0, -64}, {FAR_AWAY + 64, 0, -FAR_AWAY - 64}};
    Terrain terrains[2];
    Body bodies[2];
    for (int i = 0; i < 2; i++) {
        BlockPos middle = middles[i];
        land_init(&terrains[i], content, middle, 3);
        scatter(&terrains[i], random,
                (Region){{middle.x - 16, 0, middle.z - 16}, {middle.x + 16, 1, middle.z + 16}}, 200);
        bodies[i] = standing_at((BlockPos){middle.x, 3, middle.z});
    }
    int wraps = 0;
    for (int turn = 0; turn < 150; turn++) {
        Vec3 home = position_delta(bodies[0].position, position_at(middles[0], glms_vec3_zero()));
        float yaw = glm_deg(atan2f(home.x, -home.z)) + random_unit(&random) * 90 - 45;
        MoveInput input = {.pose.yaw = yaw, .forward = 1, .jump = turn % 3 == 0, .sprint = turn % 2};
        CellPos before = bodies[0].position.cell;
        for (int i = 0; i < 2; i++) bodies[i] = run(&terrains[i], bodies[i], input, 20);
        wraps += !cell_equal(before, bodies[0].position.cell);
        assert_memory_equal(&bodies[0].position.offset, &bodies[1].position.offset, sizeof(Vec3));
        assert_int_equal(bodies[1].position.cell.x - bodies[0].position.cell.x, FAR_AWAY / CELL_EDGE);
    }
    assert_true(wraps > 5);
    for (int i = 0; i < 2; i++) terrain_deinit(&terrains[i]);
}

TEST(a_swimmer_can_climb_out_onto_the_shore) {
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){0}, 2);
    land_fill(&terrain, (BlockPos){-3, -4, -3}, (BlockPos){3, -1, 3}, "water");
    MoveInput input = {.pose.yaw = 90, .forward = 1, .jump = true};
    Body body = run(&terrain, run(&terrain, standing_at((BlockPos){0, -4, 0}), input, 140), STILL, 40);
    assert_true(body.position.offset.x > 4 && body.position.offset.y == 0);
    terrain_deinit(&terrain);
}

TEST(a_loose_object_comes_to_rest_floats_and_rises_out_of_blocks) {
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){0}, 1);
    land_fill(&terrain, (BlockPos){-9, -4, -9}, (BlockPos){-7, -1, -7}, "water");
    Body thrown = standing_at((BlockPos){0, 5, 0}), buried = standing_at((BlockPos){5, -3, 5}),
         sunk = standing_at((BlockPos){-8, -4, -8});
    thrown.velocity.x = 4;
    Body *bodies[] = {&thrown, &buried, &sunk};
    for (int i = 0; i < 3 * 400; i++)
        movement_drift(bodies[i % 3], &terrain, &(MoveRules){.size = {0.3F, 0.3F}});
    assert_true(thrown.position.offset.y == 0 && thrown.velocity.x == 0 && thrown.position.offset.x > 1);
    check_near(buried.position.offset.y, 0, 0.001F);
    check_near(sunk.position.offset.y, -0.2F, 0.2F);
    terrain_deinit(&terrain);
}

TEST(a_door_that_swings_into_a_body_does_not_lift_it_through_the_wall) {
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){0}, 1);
    land_fill(&terrain, (BlockPos){0, 2, 0}, (BlockPos){0, 6, 0}, "stone");
    land_fill(&terrain, (BlockPos){0}, (BlockPos){0}, "dark_door[facing=east,half=lower]");
    land_fill(&terrain, (BlockPos){0, 1, 0}, (BlockPos){0, 1, 0}, "dark_door[facing=east,half=upper]");
    Box leaf = terrain_state(&terrain, (BlockPos){0})->model.bounds;
    Body player = {position_at((BlockPos){0}, vec3_of((leaf.min.x + leaf.max.x) / 2, 0, 0.5F)),
                   .on_ground = true};
    Body walker = player;
    assert_true(depth_in_blocks(&terrain, player.position) > 0.1F);
    for (int i = 0; i < 40; i++)
        movement_walk(&walker, &terrain, &(MoveRules){.size = PLAYER_SIZE}, &(Effort){0});
    player = run(&terrain, run(&terrain, player, STILL, 40), EASTWARD, 40);
    assert_true(walker.position.offset.y == 0 && player.position.offset.y == 0 &&
                player.position.offset.x > 2);
    terrain_deinit(&terrain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_speed_tunnels_through_a_wall_floor_or_ceiling),
        cmocka_unit_test(a_move_never_ends_inside_a_block),
        cmocka_unit_test(a_body_that_grazes_a_corner_is_still_held_by_that_wall),
        cmocka_unit_test(walking_sprinting_and_sneaking_have_their_speeds_in_any_direction),
        cmocka_unit_test(a_walker_steps_up_a_slab_and_not_a_block_nor_under_a_low_roof),
        cmocka_unit_test(a_jump_clears_one_block_and_not_one_and_a_half),
        cmocka_unit_test(sneaking_holds_at_every_edge_and_walking_does_not),
        cmocka_unit_test(a_body_is_held_until_the_ground_round_it_is_loaded),
        cmocka_unit_test(a_path_is_the_same_to_the_bit_a_hundred_billion_blocks_out),
        cmocka_unit_test(a_swimmer_can_climb_out_onto_the_shore),
        cmocka_unit_test(a_loose_object_comes_to_rest_floats_and_rises_out_of_blocks),
        cmocka_unit_test(a_door_that_swings_into_a_body_does_not_lift_it_through_the_wall),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
