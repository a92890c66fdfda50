// Block models, templates, and the states that liquids add.
#include <math.h>

#include "support/workshop.h"

#define MANIFEST "m/mod.json", "{\"id\": \"m\", \"depends\": {\"base\": \"*\"}}", "m/textures/a.png", NULL

static const BlockState *state(const Workshop *shop, const char *id) {
    return &shop->content->blocks[test_block(shop->content, id)];
}

static const char *id_of(const Workshop *shop, const char *id) {
    return content_block_id(shop->content, state(shop, id)->id);
}

static const Quad *quad_facing(const Model *model, Face face) {
    for (uint32_t i = 0; i < model->quad_count; i++)
        if (model->quads[i].facing == face) return &model->quads[i];
    check(false, "nothing faces %s", FACE_NAMES[face]);
}

TEST(the_usual_parents_are_built_in_under_every_spelling) {
    static const char *const SPELLINGS[] = {"", "block/", "minecraft:", "minecraft:block/"};
    char *names = mem_copy_text(
        "cube cube_all cube_column cube_column_horizontal cube_bottom_top cube_top orientable "
        "orientable_vertical "
        "orientable_with_bottom cross tinted_cross crop slab slab_top stairs inner_stairs outer_stairs "
        "fence_post "
        "fence_side carpet leaves ladder door_bottom_left door_top_right_open template_trapdoor_open "
        "template_glass_pane_side template_torch template_torch_wall template_fence_gate template_wall_post");
    Workshop shop;
    workshop_init(&shop, FILES(MANIFEST));
    int count = 0;
    for (char *rest = NULL, *name = strtok_r(names, " ", &rest); name; name = strtok_r(NULL, " ", &rest)) {
        char *block = text_format("m/blocks/b%d.json", count), *model = text_format("m/models/%s.json", name);
        char *uses = text_format("{\"model\": \"%s\", \"texture\": \"a\"}", name),
             *child = text_format("{\"parent\": \"%s%s\"}", SPELLINGS[count++ % 4], name);
        test_write(shop.folder, block, uses);
        test_write(shop.folder, model, child);
        free(block), free(model), free(uses), free(child);
    }
    workshop_load(&shop);
    check_silent(&shop);
    for (int i = 0; i < count; i++) {
        char *id = text_format("m.block.b%d", i);
        check(state(&shop, id)->model.quad_count, "%s is empty", id);
        free(id);
    }
    free(names);
    workshop_deinit(&shop);
}

TEST(a_childs_textures_reach_the_faces_of_its_parent) {
    Workshop shop;
    workshop_init(&shop, FILES(MANIFEST, "m/textures/block/b.png", NULL, "m/blocks/a.json",
                               "{\"model\": \"oven\", \"rotate\": [0, 90]}", "m/models/block/oven.json",
                               "{\"parent\": \"minecraft:block/orientable\", \"textures\": {\"front\": "
                               "\"m:block/b\", \"top\": \"base:block/stone\", \"side\": \"#top\"}}"));
    check_silent(&shop);
    const Model *model = &state(&shop, "m.block.a")->model;
    for (Face face = 0; face < FACE_COUNT; face++) {
        bool is_stone = quad_facing(model, face)->texture == state(&shop, "stone")->model.quads[0].texture;
        assert_true(is_stone == (face != FACE_EAST) && quad_facing(model, face)->cull == face);
    }
    workshop_deinit(&shop);
}

TEST(with_uv_lock_every_face_of_turned_stairs_shows_what_a_plain_cube_would) {
    Workshop shop;
    workshop_init(&shop, FILES(MANIFEST));
    const Definition *stairs = &state(&shop, "plank_stairs")->type->definition;
    for (StateId id = stairs->first_state; id < stairs->first_state + stairs->state_count; id++) {
        const Model *model = &shop.content->blocks[id].model;
        for (uint32_t i = 0; i < model->quad_count * 4; i++) {
            const Quad *quad = &model->quads[i / 4],
                       *side = quad_facing(&state(&shop, "planks")->model, quad->facing);
            Vec3 from = glms_vec3_sub(quad->corners[i % 4], side->corners[0]);
            float u = glms_vec3_dot(from, glms_vec3_sub(side->corners[3], side->corners[0])),
                  v = glms_vec3_dot(from, glms_vec3_sub(side->corners[1], side->corners[0]));
            check(fabsf(quad->uv[i % 4][0] - u) + fabsf(quad->uv[i % 4][1] - v) < 1e-5F, "%s",
                  content_block_id(shop.content, id));
        }
    }
    workshop_deinit(&shop);
}

TEST(a_bad_model_or_rule_is_reported_by_file_and_the_game_starts_without_its_mod) {
    static const char *const CASES[][2] = {
        {"{\"model\": \"orphan\"}", "orphan.json:1:12: no model \"block/gone\""},
        {"{\"model\": \"hen\"}", ".json:1:12: these models' parents go round in a circle"},
        {"{\"template\": \"stairs\"}",
         "a.json:1:14: no template \"stairs\" (did you mean \"base.template.stairs\""},
        {"{\"template\": \"t\"}", "t.json:1:14: a template cannot have a template"},
        {"{\"parts\": [{\"model\": \"slab\", \"when\": \"up=true\"}]}",
         "a.json:1:38: m.block.a has no property \"up\""},
        {"{\"toggles\": \"open\"}", "has no property \"open\""},
        {"{\"connects\": \"base.tag.fences\"}", "has no property \"north\""},
        {"{\"quiet\": [\"lit\"]}", "a.json:1:12: expected the name of one of its properties"},
        {"{\"grows\": {\"seconds\": 5}}", "expected either \"into\" or \"feature\""},
        {"{\"liquid\": true, \"properties\": {\"level\": [1]}}", "call yours something else"},
        {"{\"properties\": {\"p\": [1, 2]}, \"variants\": {\"p=2\": {\"liquid\": true}}}",
         "cannot be set by a variant"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Workshop shop;
        workshop_init(&shop, FILES(MANIFEST, "m/blocks/a.json", CASES[i][0], "m/models/orphan.json",
                                   "{\"parent\": \"m:block/gone\"}", "m/models/hen.json",
                                   "{\"parent\": \"egg\"}", "m/models/egg.json", "{\"parent\": \"hen\"}",
                                   "m/templates/t.json", "{\"template\": \"t\"}"));
        check_said(&shop, CASES[i][1]);
        check_order(&shop, "base");
        workshop_deinit(&shop);
    }
}

TEST(a_face_that_can_have_no_texture_is_reported_in_its_model) {
    Workshop shop;
    workshop_init(&shop, FILES(MANIFEST, "m/blocks/a.json", "{\"model\": \"bare\"}", "m/blocks/b.json",
                               "{\"model\": \"loop\"}", "m/models/bare.json",
                               "{\"parent\": \"cube_all\",\n\"textures\": {\"all\": \"#missing\"}}",
                               "m/models/loop.json",
                               "{\"parent\": \"cube_all\",\n\"textures\": {\"all\": \"#all\"}}"));
    check_said(&shop, "bare.json:2:21: this face was given no texture");
    check_said(&shop, "loop.json:2:21: these texture variables go round in a circle");
    check_order(&shop, "base m");
    workshop_deinit(&shop);
}

TEST(a_mods_block_takes_a_template_and_quiet_properties_stay_out_of_ids) {
    Workshop shop;
    workshop_init(&shop, FILES(MANIFEST, "m/blocks/a.json",
                               "{\"template\": \"base.template.fence\", \"hardness\": 7}"));
    check_silent(&shop);
    const BlockState *post = state(&shop, "m.block.a"),
                     *joined = state(&shop, "m.block.a[wet=true,east=true]");
    assert_true(joined->hardness == 7 && joined->tall && joined->model.quad_count > post->model.quad_count);
    assert_true(block_has_tag(post, state(&shop, "fence")->type->connects));
    assert_true(!post->fluid && joined->source && joined->fluid == state(&shop, "water")->id);
    assert_string_equal(id_of(&shop, "m.block.a[wet=true,east=true,north=false]"),
                        "m.block.a[east=true,wet=true]");
    assert_string_equal(id_of(&shop, "water[level=source]"), "base.block.water");
    assert_string_equal(id_of(&shop, "torch"), "base.block.torch[facing=up]");
    assert_int_equal(state(&shop, "water[level=3]")->fluid_level, 3);
    assert_false(state(&shop, "plank_slab[half=double,wet=true]")->fluid);
    workshop_deinit(&shop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_parents_are_built_in_under_every_spelling),
        cmocka_unit_test(a_childs_textures_reach_the_faces_of_its_parent),
        cmocka_unit_test(with_uv_lock_every_face_of_turned_stairs_shows_what_a_plain_cube_would),
        cmocka_unit_test(a_bad_model_or_rule_is_reported_by_file_and_the_game_starts_without_its_mod),
        cmocka_unit_test(a_face_that_can_have_no_texture_is_reported_in_its_model),
        cmocka_unit_test(a_mods_block_takes_a_template_and_quiet_properties_stay_out_of_ids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
