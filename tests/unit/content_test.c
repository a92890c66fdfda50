// Blocks, items, states and models, as mods define them.
#include <math.h>

#include "support/workshop.h"

#define MANIFEST "m/mod.json", "{\"id\": \"m\"}"

static const BlockState *block(const Workshop *shop, const char *id) {
    return &shop->content->blocks[test_block(shop->content, id)];
}

static StateId item(const Workshop *shop, const char *id) {
    Error err;
    StateId state = content_item(shop->content, NULL, id, &err);
    check(state, "%s", err.message);
    return state;
}

TEST(the_ruby_mod_adds_its_block_and_items) {
    Workshop shop;
    workshop_init(
        &shop,
        FILES(
            "ruby/mod.json",
            "{\"id\": \"ruby\", \"name\": \"Ruby\", \"version\": \"1.0.0\", \"depends\": {\"base\": \"*\"}}",
            "ruby/blocks/ruby_ore.json", "{\"hardness\": 3, \"light\": [15, 2, 2], \"drops\": \"ruby\"}",
            "ruby/items/ruby.json", "{}", "ruby/textures/ruby_ore.png", NULL, "ruby/textures/ruby.png", NULL,
            "ruby/init.lua", ""));
    check_silent(&shop);
    const BlockState *ore = block(&shop, "ruby.block.ruby_ore");
    assert_true(ore->opaque && ore->solid && ore->hardness == 3 && ore->model.quad_count == 6);
    assert_true(light_level(ore->emission, 1) == 15 && light_level(ore->emission, 3) == 2);
    assert_int_equal(shop.content->textures.items[ore->model.quads[0].texture].pixels[0].r, 255);
    assert_int_equal(ore->drops, item(&shop, "ruby.item.ruby"));
    const ItemState *gem = &shop.content->items[ore->drops],
                    *held = &shop.content->items[item(&shop, "ruby.item.ruby_ore")];
    assert_true(gem->texture != TEXTURE_MISSING && !gem->model && !gem->places);
    assert_int_equal(held->places, test_block(shop.content, "ruby_ore"));
    assert_string_equal(held->title, "Ruby Ore");
    workshop_deinit(&shop);
}

TEST(any_definition_is_found_by_its_full_id) {
    static const char *const FOUND[] = {"base.block.stone", "base.item.stone", "base.entity.player",
                                        "base.dimension.overworld"};
    static const char *const MISSED[][2] = {{"base.block.stoen", "did you mean \"base.block.stone\""},
                                            {"base.item.air", "no item"},
                                            {"base.blocks.stone", "MOD.KIND.NAME"},
                                            {"stone", "MOD.KIND.NAME"},
                                            {"base.block", "MOD.KIND.NAME"},
                                            {"", "MOD.KIND.NAME"}};
    Content *content = test_content(NULL, NULL);
    Error err;
    for (size_t i = 0; i < COUNT_OF(FOUND); i++) {
        const Definition *found = content_find(content, FOUND[i], &err);
        check(found && text_equal(found->id, FOUND[i]), "%s", FOUND[i]);
    }
    for (size_t i = 0; i < COUNT_OF(MISSED); i++) {
        assert_null(content_find(content, MISSED[i][0], &err));
        check_contains(err.message, MISSED[i][1]);
    }
    content_destroy(content);
}

TEST(properties_combine_into_states_for_blocks_and_items) {
    Workshop shop;
    workshop_init(
        &shop, FILES(MANIFEST, "m/textures/oven.png", NULL, "m/textures/wand.png", NULL, "m/blocks/oven.json",
                     "{\"properties\": {\"lit\": [false, true], \"heat\": [0, 1, 2]}, \"variants\": "
                     "{\"lit=true\": {\"hardness\": 5}, \"lit=true,heat=2\": {\"light\": [9, 0, 0]}}}",
                     "m/items/wand.json",
                     "{\"properties\": {\"charge\": [\"empty\", \"full\"]}, \"variants\": {\"charge=full\": "
                     "{\"stack\": 1}}}"));
    check_silent(&shop);
    const Content *content = shop.content;
    assert_string_equal(content_block_id(content, test_block(content, "oven[heat=2]")),
                        "m.block.oven[lit=false,heat=2]");
    assert_ptr_equal(block(&shop, "oven[heat=2, lit=true]"), block(&shop, "m.block.oven[lit=true,heat=2]"));
    assert_true(block(&shop, "oven")->hardness == 1 && block(&shop, "oven[lit=true]")->hardness == 5);
    assert_true(block(&shop, "oven[lit=true,heat=2]")->emission && !block(&shop, "oven[heat=2]")->emission);
    assert_true(content->items[item(&shop, "wand[charge=full]")].stack == 1 &&
                content->items[item(&shop, "wand")].stack == 64);
    for (StateId state = 1; state < content_state_count(content, KIND_BLOCK); state++)
        if (state != content->placeholder)
            assert_int_equal(test_block(content, content_block_id(content, state)), state);
    static const char *const WRONG[][2] = {{"oven[heat=3]", "expected one of 0, 1, 2"},
                                           {"oven[haet=1]", "did you mean \"heat\""},
                                           {"oven[lit]", "PROPERTY=VALUE"},
                                           {"oven[lit=true", "expected a ]"},
                                           {"[]", "no block"}};
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
        Error err;
        assert_false(content_block(content, NULL, WRONG[i][0], &err));
        check_contains(err.message, WRONG[i][1]);
    }
    workshop_deinit(&shop);
}

TEST(a_wrong_definition_is_explained_and_its_mod_is_skipped) {
    static const char *const CASES[][3] = {
        {"m/blocks/ruby.ore.json", "{}", "\"ruby.ore\" is not a valid name"},
        {"m/blocks/ruby ore.json", "{}", "is not a valid name"},
        {"m/blocks/a.json", "3", "a.json:1:1: expected an object"},
        {"m/blocks/a.json", "{\"drops\": \"base.item.stoen\"}",
         "a.json:1:11: no item \"base.item.stoen\" (did you mean \"base.item.stone\"?)"},
        {"m/blocks/a.json", "{\"drops\": \"stone\"}", "did you mean \"base.item.stone\""},
        {"m/blocks/a.json", "{\"model\": \"nothing\"}", "no model \"nothing\""},
        {"m/blocks/a.json", "{\"model\": \"loop\"}", "circle"},
        {"m/blocks/a.json", "{\"rotate\": [45, 0]}", "quarter turns"},
        {"m/blocks/a.json", "{\"properties\": {\"p\": []}}", "list of 1 to"},
        {"m/blocks/a.json", "{\"properties\": {\"p\": [1, 1]}}", "listed twice"},
        {"m/blocks/a.json", "{\"variants\": {\"p=1\": {}}}", "no property \"p\""},
        {"m/blocks/a.json", "{\"textures\": {\"top\": 3}}", "a.json:1:22: \"top\" must be text"},
        {"m/items/a.json", "{\"stack\": 0}", "\"stack\" takes a whole number"},
        {"m/dimensions/a.json", "{\"height\": 100}", "multiples of 16"},
        {"m/dimensions/a.json", "{\"generators\": {\"default\": {\"type\": \"caves\"}}}", "no generator"},
        {"m/dimensions/a.json", "{\"generators\": {\"default\": {\"type\": \"wilds\"}}}",
         "\"rock\" is missing"},
        {"m/game.json", "{\"player\": \"base.entity.item\"}", "needs the component \"player\""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Workshop shop;
        workshop_init(
            &shop, FILES(MANIFEST, "m/models/loop.json", "{\"parent\": \"loop\"}", CASES[i][0], CASES[i][1]));
        check_said(&shop, CASES[i][2]);
        check_order(&shop, "base");
        workshop_deinit(&shop);
    }
}

TEST(a_missing_damaged_or_oversized_texture_shows_the_fallback_and_the_mod_loads) {
    Workshop shop;
    workshop_init(&shop, FILES(MANIFEST, "m/textures/tin.png", NULL, "m/blocks/a.json",
                               "{\"texture\": \"tinn\", \"hardnes\": 2}", "m/blocks/b.json", "{}",
                               "m/textures/b.png", "GIF89a", "m/blocks/c.json", "{}"));
    workshop_paint(&shop, "m/textures/c.png", IMAGE_MAX_EDGE + 1, 1, (Color){0});
    workshop_load(&shop);
    check_said(&shop, "a.json:1:13: no texture \"tinn\" (did you mean \"tin\"?)");
    check_said(&shop, "a.json:1:21: unknown field \"hardnes\" (did you mean \"hardness\"?)");
    check_said(&shop, "b.png: not a PNG");
    check_said(&shop, "c.png: 2049x1 pixels is past the limit");
    static const char *const IDS[] = {"m.block.a", "m.block.b", "m.block.c"};
    for (size_t i = 0; i < COUNT_OF(IDS); i++)
        assert_int_equal(block(&shop, IDS[i])->model.quads[0].texture, TEXTURE_MISSING);
    workshop_deinit(&shop);
}

TEST(a_texture_decides_how_its_block_is_drawn) {
    Content *content = test_content(NULL, NULL);
    const BlockState *stone = &content->blocks[test_block(content, "stone")],
                     *leaves = &content->blocks[test_block(content, "leaves")],
                     *water = &content->blocks[test_block(content, "water")];
    assert_true(stone->pass == PASS_OPAQUE && stone->opacity == LIGHT_MAX);
    assert_true(leaves->pass == PASS_CUT_OUT && !leaves->opaque && leaves->solid);
    assert_true(water->pass == PASS_TRANSLUCENT && !water->solid && !water->pickable);
    content_destroy(content);
}

TEST(saved_ids_that_no_mod_defines_get_placeholders_that_keep_their_names) {
    static const char *const IDS[] = {"gone.block.ore[rich=true]", "base.block.log[axis=w]", "gone.item.gem",
                                      "base.block.stone"};
    Workshop shop;
    workshop_init(&shop, FILES(MANIFEST));
    for (size_t i = 0; i < COUNT_OF(IDS); i++) array_push(&shop.saved_ids, mem_copy_text(IDS[i]));
    workshop_load(&shop);
    check_silent(&shop);
    for (size_t i = 0; i < 2; i++) {
        StateId state = registry_find_saved(&shop.content->registries[KIND_BLOCK], IDS[i], &(Error){0});
        const BlockState *stand_in = &shop.content->blocks[state];
        assert_true(stand_in->solid && stand_in->model.quad_count == 6);
        assert_string_equal(stand_in->type->definition.id, i ? "base.block.log" : IDS[i]);
        assert_string_equal(content_block_id(shop.content, state), IDS[i]);
        assert_false(content_block(shop.content, NULL, IDS[i], &(Error){0}));
    }
    StateId gem = registry_find_saved(&shop.content->registries[KIND_ITEM], IDS[2], &(Error){0});
    assert_string_equal(content_item_id(shop.content, gem), IDS[2]);
    assert_string_equal(shop.content->items[gem].title, "gone.item.gem (missing)");
    assert_false(block(&shop, IDS[3])->type->definition.placeholder);
    assert_null(content_find(shop.content, "gone.item.gem", &(Error){0}));
    workshop_deinit(&shop);
}

TEST(a_turned_log_shows_its_ends_along_its_axis_and_every_face_looks_outward) {
    static const char *const IDS[] = {"log[axis=x]", "log[axis=y]", "log[axis=z]"};
    Content *content = test_content(NULL, NULL);
    const Model *upright = &content->blocks[test_block(content, "log")].model;
    TextureId end = TEXTURE_MISSING;
    for (uint32_t i = 0; i < upright->quad_count; i++)
        if (upright->quads[i].facing == FACE_UP) end = upright->quads[i].texture;
    for (int axis = 0; axis < 3; axis++) {
        const Model *model = &content->blocks[test_block(content, IDS[axis])].model;
        assert_true(model->is_cube && model->quad_count == 6);
        for (const Quad *quad = model->quads; quad < model->quads + 6; quad++) {
            assert_int_equal(quad->cull, quad->facing);
            assert_int_equal(quad->texture == end, face_axis(quad->facing) == axis);
            assert_true(quad->corners[0].raw[face_axis(quad->facing)] ==
                        (face_sign(quad->facing) > 0 ? 1.0F : 0.0F));
        }
    }
    content_destroy(content);
}

TEST(a_model_turns_with_its_boxes_and_a_tilted_element_tilts) {
    Workshop shop;
    workshop_init(&shop, FILES(MANIFEST, "m/textures/t.png", NULL, "m/models/panel.json",
                               "{\"textures\": {\"0\": \"other:block/t\"}, \"elements\": [{\"from\": [0, 0, "
                               "0], \"to\": [16, 8, 4],"
                               " \"faces\": {\"north\": {\"texture\": \"#0\", \"cullface\": \"north\"}}}]}",
                               "m/blocks/panel.json", "{\"model\": \"panel\", \"rotate\": [0, 90]}"));
    check_silent(&shop);
    const Model *panel = &block(&shop, "panel")->model;
    assert_true(panel->quad_count == 1 && panel->quads[0].facing == FACE_EAST &&
                panel->quads[0].cull == FACE_EAST);
    assert_true(panel->quads[0].texture != TEXTURE_MISSING && !panel->is_cube);
    assert_true(glms_vec3_eqv(panel->boxes[0].min, vec3_of(0.75F, 0, 0)) &&
                glms_vec3_eqv(panel->boxes[0].max, vec3_of(1, 0.5F, 1)));
    const Model *cross = &block(&shop, "poppy")->model;
    assert_true(cross->quad_count >= 2);
    for (uint32_t i = 0; i < cross->quad_count; i++)
        assert_true(fabsf(fabsf(quad_normal(&cross->quads[i]).x) - sqrtf(0.5F)) < 0.001F);
    workshop_deinit(&shop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ruby_mod_adds_its_block_and_items),
        cmocka_unit_test(any_definition_is_found_by_its_full_id),
        cmocka_unit_test(properties_combine_into_states_for_blocks_and_items),
        cmocka_unit_test(a_wrong_definition_is_explained_and_its_mod_is_skipped),
        cmocka_unit_test(a_missing_damaged_or_oversized_texture_shows_the_fallback_and_the_mod_loads),
        cmocka_unit_test(a_texture_decides_how_its_block_is_drawn),
        cmocka_unit_test(saved_ids_that_no_mod_defines_get_placeholders_that_keep_their_names),
        cmocka_unit_test(a_turned_log_shows_its_ends_along_its_axis_and_every_face_looks_outward),
        cmocka_unit_test(a_model_turns_with_its_boxes_and_a_tilted_element_tilts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
