// Picking a block, and the rules for digging and placing it.
#include <math.h>

#include "support/land.h"
#include "voxel/motion/raycast.h"
#include "voxel/rules/building.h"

SHARE_BASE_CONTENT()

static bool point_in_pickable(const Terrain *terrain, BlockPos at, Vec3 point, float slack) {
    const BlockState *block = terrain_state(terrain, at);
    for (uint32_t i = 0; block->pickable && i < block->model.box_count; i++) {
        Box box = block->model.boxes[i];
        if (glms_vec3_min(glms_vec3_minv(glms_vec3_sub(point, box.min), glms_vec3_sub(box.max, point))) >
            -slack)
            return true;
    }
    return false;
}

static Vec3 point_in_block(const Ray *ray, float distance, BlockPos at) {
    return glms_vec3_muladds(ray->direction, distance,
                             position_delta(position_at(at, glms_vec3_zero()), ray->origin));
}

TEST(a_ray_stops_where_creeping_along_it_first_meets_a_block) {
    static const char *const KINDS[] = {"glass", "plank_slab", "poppy", "water"};
    Random random = test_seeded();
    BlockPos middle = {FAR_AWAY + 64, 4, -64};
    Terrain terrain;
    land_init(&terrain, content, middle, 2);
    for (int i = 0; i < 400; i++)
        terrain_set(&terrain, random_block_in(&random, region_grown((Region){middle, middle}, 7)),
                    test_block(content, KINDS[i % 4]));
    int hits = 0;
    for (int i = 0; i < 1500; i++) {
        Ray ray = {.reach = 6};
        ray.origin = position_at(random_block_in(&random, region_grown((Region){middle, middle}, 3)),
                                 glms_vec3_zero());
        for (int axis = 0; axis < 3; axis++) ray.origin.offset.raw[axis] += random_unit(&random) * 0.99F;
        float yaw = random_unit(&random) * 360;
        ray.direction = look_direction(yaw, random_unit(&random) * 180 - 90);
        if (i % 5 == 0) ray.direction = glms_vec3_zero(), ray.direction.raw[i % 3] = i % 2 ? 1 : -1;
        RayHit hit = raycast(&terrain, &ray);
        for (int step = 0; (float)step / 50 < hit.distance; step++) {
            float along = (float)step / 50;
            BlockPos at = position_block(position_moved(ray.origin, glms_vec3_scale(ray.direction, along)));
            check(!point_in_pickable(&terrain, at, point_in_block(&ray, along, at), -0.001F),
                  "ray %d passed a block", i);
        }
        if (hit.kind == HIT_NOTHING) assert_true(hit.distance == ray.reach);
        if (hit.kind != HIT_BLOCK) continue;
        hits++;
        Vec3 point = point_in_block(&ray, hit.distance, hit.block);
        check(point_in_pickable(&terrain, hit.block, point, 0.001F), "ray %d hit thin air", i);
        point.raw[face_axis(hit.face)] += (float)face_sign(hit.face) * 0.01F;
        check(hit.distance == 0 || !point_in_pickable(&terrain, hit.block, point, 0),
              "ray %d has the wrong face", i);
    }
    assert_in_range(hits, 300, 1400);
    terrain_deinit(&terrain);
}

TEST(one_ray_picks_the_nearer_of_a_block_and_a_body) {
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){64, 0, 0}, 1);
    RayTarget targets[] = {{position_at((BlockPos){66, 0, 0}, vec3_of(0.5F, 0, 0.5F)), PLAYER_SIZE},
                           {position_at((BlockPos){65, 0, 0}, vec3_of(0.5F, 0, 0.5F)), PLAYER_SIZE}};
    Ray ray = {position_at((BlockPos){62, 1, 0}, vec3_of(0.5F, 0.5F, 0.5F)), vec3_of(1, 0, 0), 5, targets,
               .target_count = 2};
    terrain_set(&terrain, (BlockPos){67, 1, 0}, test_block(content, "stone"));
    RayHit hit = raycast(&terrain, &ray);
    assert_true(hit.kind == HIT_TARGET && hit.target == 1 && fabsf(hit.distance - 2.7F) < 0.001F);
    terrain_set(&terrain, (BlockPos){64, 1, 0}, test_block(content, "stone"));
    hit = raycast(&terrain, &ray);
    assert_true(hit.kind == HIT_BLOCK && hit.block.x == 64 && hit.face == FACE_WEST);
    terrain_deinit(&terrain);
}

static const Builder BUILDER = {.position.offset.raw = {0.5F, 0, 0.5F}};
static const BlockPos POST = {3, 1, 0};

// The id that it placed, or "".
static const char *place(Terrain *terrain, BlockPos clicked, Face face, const char *id) {
    EditPlan plan =
        plan_place(terrain, &BUILDER, (Click){.block = clicked, .face = face}, test_block(content, id));
    if (!plan.count) return "";
    assert_true(terrain_set(terrain, plan.edits[0].at, plan.edits[0].state));
    return content_block_id(content, plan.edits[0].state);
}

TEST(torches_hang_on_walls_and_fall_with_them) {
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){0}, 2);
    terrain_set(&terrain, POST, test_block(content, "stone"));
    assert_string_equal(place(&terrain, POST, FACE_WEST, "torch"), "base.block.torch[facing=west]");
    assert_string_equal(place(&terrain, POST, FACE_EAST, "torch"), "base.block.torch[facing=east]");
    assert_string_equal(place(&terrain, POST, FACE_NORTH, "torch"), "base.block.torch[facing=north]");
    assert_string_equal(place(&terrain, POST, FACE_SOUTH, "torch"), "base.block.torch[facing=south]");
    assert_string_equal(place(&terrain, POST, FACE_UP, "poppy"), "base.block.poppy");
    assert_string_equal(place(&terrain, POST, FACE_DOWN, "torch"), "base.block.torch[facing=up]");
    for (Face side = 0; side < FACE_COUNT; side++) {
        Box box = terrain_state(&terrain, block_beside(POST, side))->model.bounds;
        int axis = face_axis(side);
        check(axis == 1 || (face_sign(side) > 0 ? box.min.raw[axis] == 0 : box.max.raw[axis] == 1),
              "the %s torch does not touch its wall", FACE_NAMES[side]);
    }
    EditPlan plan = plan_dig(&terrain, &BUILDER, POST);
    assert_int_equal(plan.count, 6);
    for (size_t i = 0; i < plan.count; i++)
        assert_true(plan.edits[i].state == content->air && plan.edits[i].at.y > 0);
    terrain_deinit(&terrain);
}

TEST(a_log_lies_along_the_face_that_was_clicked) {
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){0}, 2);
    terrain_set(&terrain, POST, test_block(content, "stone"));
    assert_string_equal(place(&terrain, POST, FACE_EAST, "log"), "base.block.log[axis=x]");
    assert_string_equal(place(&terrain, POST, FACE_DOWN, "log"), "base.block.log[axis=y]");
    assert_string_equal(place(&terrain, POST, FACE_NORTH, "log"), "base.block.log[axis=z]");
    terrain_deinit(&terrain);
}

TEST(nothing_solid_is_placed_into_the_builder_and_no_plant_on_nothing) {
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){0}, 2);
    assert_string_equal(place(&terrain, (BlockPos){0, -1, 0}, FACE_UP, "stone"), "");
    assert_string_equal(place(&terrain, (BlockPos){0, -1, 0}, FACE_UP, "poppy"), "base.block.poppy");
    assert_string_equal(place(&terrain, (BlockPos){0, 0, 0}, FACE_UP, "poppy"), "");
    assert_string_equal(place(&terrain, (BlockPos){1, -1, 0}, FACE_UP, "tall_grass"),
                        "base.block.tall_grass");
    assert_string_equal(place(&terrain, (BlockPos){1, 0, 0}, FACE_EAST, "stone"), "base.block.stone");
    assert_int_equal(terrain_block(&terrain, (BlockPos){1, 0, 0}), test_block(content, "stone"));
    terrain_deinit(&terrain);
}

TEST(nothing_is_dug_out_of_reach_in_air_or_beside_unloaded_land) {
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){0}, 1);
    assert_int_equal(plan_dig(&terrain, &BUILDER, (BlockPos){2, -1, 2}).count, 1);
    assert_int_equal(plan_dig(&terrain, &BUILDER, (BlockPos){12, -1, 2}).count, 0);
    assert_int_equal(plan_dig(&terrain, &BUILDER, (BlockPos){2, 0, 2}).count, 0);
    assert_int_equal(plan_dig(&terrain, &BUILDER, (BlockPos){-1, -1, 2}).count, 0);
    terrain_deinit(&terrain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_stops_where_creeping_along_it_first_meets_a_block),
        cmocka_unit_test(one_ray_picks_the_nearer_of_a_block_and_a_body),
        cmocka_unit_test(torches_hang_on_walls_and_fall_with_them),
        cmocka_unit_test(a_log_lies_along_the_face_that_was_clicked),
        cmocka_unit_test(nothing_solid_is_placed_into_the_builder_and_no_plant_on_nothing),
        cmocka_unit_test(nothing_is_dug_out_of_reach_in_air_or_beside_unloaded_land),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
