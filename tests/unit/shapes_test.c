// Slabs, stairs, fences, doors and the like: placing them, joining them, and moving among them.
#include "support/land.h"
#include "voxel/motion/raycast.h"
#include "voxel/rules/building.h"

static Content *content;
static Terrain terrain;

static int load(__attribute__((unused)) void **unused) {
    content = test_content(NULL, NULL);
    land_init(&terrain, content, (BlockPos){0}, 2);
    return 0;
}

static int unload(__attribute__((unused)) void **unused) {
    terrain_deinit(&terrain);
    content_destroy(content);
    return 0;
}

static int clear(__attribute__((unused)) void **unused) {
    land_fill(&terrain, (BlockPos){-8, 0, -8}, (BlockPos){8, 12, 8}, "air");
    land_fill(&terrain, (BlockPos){-8, -4, -8}, (BlockPos){8, -1, 8}, "stone");
    return 0;
}

static Builder facing(float yaw) { return (Builder){.position.offset.raw = {0.5F, 4, 0.5F}, .yaw = yaw}; }

static size_t carry_out(EditPlan plan) {
    for (size_t i = 0; i < plan.count; i++) terrain_set(&terrain, plan.edits[i].at, plan.edits[i].state);
    return plan.count;
}

static size_t click(float yaw, Click where, const char *id) {
    Builder builder = facing(yaw);
    return carry_out(plan_place(&terrain, &builder, where, test_block(content, id)));
}

static size_t stand(float yaw, int x, int z, const char *id) {
    return click(yaw, (Click){{x, -1, z}, FACE_UP, vec3_of(0.3F, 1, 0.3F)}, id);
}

static size_t dig(int x, int y, int z) {
    Builder builder = facing(0);
    return carry_out(plan_dig(&terrain, &builder, (BlockPos){x, y, z}));
}

static void toggle(int x, int y, int z) {
    Builder builder = facing(0);
    carry_out(plan_toggle(&terrain, &builder, (BlockPos){x, y, z}));
}

static void put(int x, int y, int z, const char *id) {
    terrain_set(&terrain, (BlockPos){x, y, z}, test_block(content, id));
}

#define check_block(x, y, z, id)                                                                             \
    assert_string_equal(content_block_id(content, terrain_block(&terrain, (BlockPos){x, y, z})),             \
                        "base.block." id)

static bool covers(BlockPos at, float x, float y, float z) {
    Ray ray = {position_at(at, vec3_of(x, y, z)), vec3_of(0, 1, 0), .reach = 0.001F};
    return raycast(&terrain, &ray).kind == HIT_BLOCK;
}

TEST(a_slab_goes_in_the_half_that_was_clicked_and_two_make_a_block) {
    put(0, 0, 0, "stone");
    click(0, (Click){{0, 0, 0}, FACE_EAST, vec3_of(1, 0.8F, 0.5F)}, "plank_slab");
    click(0, (Click){{0, 0, 0}, FACE_WEST, vec3_of(0, 0.2F, 0.5F)}, "plank_slab");
    check_block(1, 0, 0, "plank_slab[half=top]");
    check_block(-1, 0, 0, "plank_slab");
    click(0, (Click){{-1, 0, 0}, FACE_UP, vec3_of(0.5F, 0.5F, 0.5F)}, "plank_slab");
    check_block(-1, 0, 0, "plank_slab[half=double]");
    click(0, (Click){{1, 0, 0}, FACE_UP, vec3_of(0.5F, 1, 0.5F)}, "plank_slab");
    check_block(1, 1, 0, "plank_slab");
    assert_int_equal(stand(0, 1, 0, "stone_slab"), 0);
    stand(0, 1, 0, "plank_slab");
    const BlockState *doubled = terrain_state(&terrain, (BlockPos){1, 0, 0});
    assert_true(doubled->opaque && doubled->drop_count == 2);
}

TEST(every_state_of_stairs_is_high_where_its_name_says) {
    const Definition *stairs = &content->blocks[test_block(content, "stone_stairs")].type->definition;
    for (StateId id = stairs->first_state; id < stairs->first_state + stairs->state_count; id++) {
        const BlockState *block = &content->blocks[id];
        terrain_set(&terrain, (BlockPos){0}, id);
        Face ahead = face_named(block_value(block, "facing")), left = face_left_of(ahead);
        const char *shape = block_value(block, "shape");
        float step = text_equal(block_value(block, "half"), "top") ? 0.25F : 0.75F;
        for (int quarter = 0; quarter < 4; quarter++) {
            bool far = quarter & 1, on_left = quarter & 2, named = on_left == text_ends_with(shape, "left");
            bool high = *shape == 'i' ? far || named : *shape == 'o' ? far && named : far;
            Vec3 at = {0};
            at.raw[face_axis(ahead)] = 0.5F + (float)face_sign(ahead) * (far ? 0.25F : -0.25F);
            at.raw[face_axis(left)] = 0.5F + (float)face_sign(left) * (on_left ? 0.25F : -0.25F);
            check(covers((BlockPos){0}, at.x, step, at.z) == high &&
                      covers((BlockPos){0}, at.x, 1 - step, at.z),
                  "quarter %d of %s", quarter, content_block_id(content, id));
        }
    }
}

TEST(stairs_rise_away_from_the_player_and_bend_at_corners) {
    stand(0, 0, 0, "plank_stairs");
    check_block(0, 0, 0, "plank_stairs[facing=north]");
    stand(90, 0, -1, "stone_stairs");
    check_block(0, 0, 0, "plank_stairs[facing=north,shape=outer_right]");
    dig(0, 0, -1);
    stand(270, 0, 1, "plank_stairs");
    check_block(0, 0, 0, "plank_stairs[facing=north,shape=inner_left]");
    stand(0, -1, 0, "plank_stairs");
    check_block(0, 0, 0, "plank_stairs[facing=north]");
    put(3, 2, 0, "stone");
    click(180, (Click){{3, 2, 0}, FACE_DOWN, vec3_of(0.5F, 0, 0.5F)}, "plank_stairs");
    check_block(3, 1, 0, "plank_stairs[facing=south,half=top]");
}

TEST(fences_join_fences_solid_sides_and_the_ends_of_gates) {
    stand(0, 0, 0, "fence");
    stand(0, 1, 0, "birch_fence");
    stand(0, 0, 1, "stone");
    stand(0, -1, 0, "gate");
    stand(0, 0, -1, "gate");
    stand(0, 2, 0, "plank_slab");
    check_block(0, 0, 0, "fence[east=true,south=true,west=true]");
    check_block(1, 0, 0, "birch_fence[west=true]");
    dig(0, 0, 0);
    check_block(1, 0, 0, "birch_fence");
}

TEST(joints_kept_up_edit_by_edit_equal_those_worked_out_afresh) {
    static const char *const KINDS[] = {"fence", "glass_pane",   "brick_wall",   "gate",
                                        "stone", "plank_stairs", "plank_stairs", "stone_stairs"};
    Random random = test_seeded();
    Region yard = {{-2, 0, -2}, {2, 0, 2}};
    for (int i = 0; i < 1500; i++) {
        BlockPos spot = random_block_in(&random, yard);
        float yaw = (float)random_between(&random, 0, 3) * 90;
        if (!dig((int)spot.x, 0, (int)spot.z) || i % 2)
            stand(yaw, (int)spot.x, (int)spot.z, KINDS[random_between(&random, 0, (int)COUNT_OF(KINDS) - 1)]);
        EACH_BLOCK(at, yard) {
            const BlockState *block = terrain_state(&terrain, at);
            const Definition *type = &block->type->definition;
            StateId plain =
                block->type->connects ? type->first_state : state_set(type, block->id, "shape", "straight");
            check(plan_joined(&(EditPlan){0}, &terrain, at, plain) == block->id, "edit %d left %s", i,
                  content_block_id(content, block->id));
        }
    }
}

TEST(a_door_is_two_blocks_that_swing_and_break_together) {
    assert_int_equal(stand(0, 0, 0, "door"), 2);
    stand(0, 1, 0, "door");
    check_block(0, 1, 0, "door[facing=north,half=upper,hinge=left,open=false]");
    check_block(1, 0, 0, "door[facing=north,half=lower,hinge=right,open=false]");
    assert_true(covers((BlockPos){0, 1, 0}, 0.5F, 0.5F, 0.9F));
    toggle(0, 1, 0);
    toggle(1, 0, 0);
    for (int y = 0; y < 2; y++)
        assert_true(covers((BlockPos){0, y, 0}, 0.1F, 0.5F, 0.5F) &&
                    covers((BlockPos){1, y, 0}, 0.9F, 0.5F, 0.5F) &&
                    !covers((BlockPos){0, y, 0}, 0.5F, 0.5F, 0.9F));
    assert_int_equal(dig(0, 1, 0), 2);
    assert_int_equal(dig(1, -1, 0), 3);
    check_block(1, 1, 0, "air");
    put(3, 1, 0, "stone");
    assert_int_equal(stand(0, 3, 0, "door"), 0);
}

TEST(what_is_placed_in_water_is_wet_and_leaves_water_when_dug) {
    land_fill(&terrain, (BlockPos){0, 0, 0}, (BlockPos){3, 2, 0}, "water");
    put(3, 0, 0, "water[level=3]");
    for (int x = 0; x < 4; x++) stand(0, x, 0, x == 1 ? "lily_pad" : "plank_slab");
    check_block(0, 0, 0, "plank_slab[wet=true]");
    check_block(1, 3, 0, "lily_pad");
    check_block(3, 0, 0, "plank_slab");
    dig(0, 0, 0);
    check_block(0, 0, 0, "water");
    click(0, (Click){{2, 0, 0}, FACE_UP, vec3_of(0.5F, 0.5F, 0.5F)}, "plank_slab");
    check_block(2, 0, 0, "plank_slab[half=double]");
    click(0, (Click){{3, 0, 0}, FACE_EAST, vec3_of(1, 0.2F, 0.5F)}, "water");
    check_block(3, 0, 0, "plank_slab[wet=true]");
}

TEST(a_stack_of_reeds_breaks_from_where_it_is_cut) {
    land_fill(&terrain, (BlockPos){0, 0, 0}, (BlockPos){0, 5, 0}, "reeds");
    assert_int_equal(dig(0, 2, 0), 4);
    check_block(0, 1, 0, "reeds");
}

// Starts south of the origin and heads north.
static Vec3 walk(MoveInput input, int ticks) {
    Body body = {.position.offset.raw = {0.5F, 0, 2.5F}};
    for (int i = 0; i < ticks; i++) movement_step(&body, &terrain, &input);
    return body.position.offset;
}

TEST(a_fence_or_shut_gate_cannot_be_jumped_and_an_open_gate_lets_one_by) {
    const MoveInput leaping = {.forward = 1, .jump = true, .sprint = true};
    for (int x = -2; x <= 2; x++) stand(0, x, 0, "fence");
    assert_true(walk(leaping, 200).z > 0.9F);
    dig(0, 0, 0);
    stand(0, 0, 0, "gate");
    assert_true(walk(leaping, 200).z > 0.9F);
    toggle(0, 0, 0);
    assert_true(walk((MoveInput){.forward = 1}, 60).z < -2);
}

TEST(stairs_are_walked_up_and_a_ladder_is_climbed_to_its_top) {
    for (int i = 0; i < 3; i++) put(0, i, -i, "plank_stairs[facing=north]");
    assert_true(walk((MoveInput){.forward = 1}, 46).y == 3);
    land_fill(&terrain, (BlockPos){0, 0, 0}, (BlockPos){0, 4, -8}, "stone");
    for (int y = 0; y < 5; y++) click(0, (Click){{0, y, 0}, FACE_SOUTH, vec3_of(0.5F, 0.5F, 1)}, "ladder");
    check_block(0, 4, 1, "ladder[facing=south]");
    Vec3 top = walk((MoveInput){.forward = 1}, 120);
    assert_true(top.y == 5 && top.z < 0);
    Body hanging = {.position.offset.raw = {0.5F, 3, 1.6F}};
    for (int i = 0; i < 40; i++) movement_step(&hanging, &terrain, &(MoveInput){.sneak = true});
    assert_true(hanging.position.offset.y == 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_slab_goes_in_the_half_that_was_clicked_and_two_make_a_block, clear),
        cmocka_unit_test_setup(every_state_of_stairs_is_high_where_its_name_says, clear),
        cmocka_unit_test_setup(stairs_rise_away_from_the_player_and_bend_at_corners, clear),
        cmocka_unit_test_setup(fences_join_fences_solid_sides_and_the_ends_of_gates, clear),
        cmocka_unit_test_setup(joints_kept_up_edit_by_edit_equal_those_worked_out_afresh, clear),
        cmocka_unit_test_setup(a_door_is_two_blocks_that_swing_and_break_together, clear),
        cmocka_unit_test_setup(what_is_placed_in_water_is_wet_and_leaves_water_when_dug, clear),
        cmocka_unit_test_setup(a_stack_of_reeds_breaks_from_where_it_is_cut, clear),
        cmocka_unit_test_setup(a_fence_or_shut_gate_cannot_be_jumped_and_an_open_gate_lets_one_by, clear),
        cmocka_unit_test_setup(stairs_are_walked_up_and_a_ladder_is_climbed_to_its_top, clear),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
