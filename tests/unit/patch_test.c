// Changing other mods, and the resource pipeline.
#include "core/json/patch.h"
#include "core/json/writer.h"
#include "support/workshop.h"

#define MOD(id) id "/mod.json", "{\"id\": \"" id "\", \"depends\": {\"base\": \"*\"}}"

static const BlockState *block(const Workshop *shop, const char *id) {
    return &shop->content->blocks[test_block(shop->content, id)];
}

static const Image *texture(const Workshop *shop, const char *id) {
    const MapEntry *entry = map_find(&shop->content->texture_ids, TEXT_KEY(id));
    check(entry, "no %s: %s", id, text_string(&shop->said));
    return &shop->content->textures.items[entry->number];
}

static void check_pixel(const Image *image, int x, int y, Color want) {
    Color got = *image_at(image, x, y);
    check(memcmp(&got, &want, sizeof got) == 0, "%d,%d is %d,%d,%d,%d", x, y, got.r, got.g, got.b, got.a);
}

TEST(a_patch_merges_adds_and_removes) {
    static const char *const CASES[][3] = {
        {"{'a':1,'o':{'x':1,'y':2}}", "{'a':null,'o':{'y':3,'z':{'+l':[1]}}}",
         "{'a':null,'o':{'x':1,'y':3,'z':{'l':[1]}}}"},
        {"{'l':[1,2],'m':[1]}", "{'+l':[3],'m':[2],'+n':[4]}", "{'l':[1,2,3],'m':[2],'n':[4]}"},
        {"{'l':[1,{'a':2},3],'gone':5}", "{'-l':[{'a':2}],'-gone':true}", "{'l':[1,3]}"},
        {"{'l':[1],'m':{},'n':[2]}", "{'+l':{},'+m':[3],'-n':{}}", "{'l':[1],'m':[3],'n':[2]}"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char *texts[3];
        for (int k = 0; k < 3; k++)
            for (char *at = texts[k] = mem_copy_text(CASES[i][k]); (at = strchr(at, '\''));) *at = '"';
        JsonDocument *target = json_parse("t", TEXT_KEY(texts[0]), &(Error){0}),
                     *patch = json_parse("p", TEXT_KEY(texts[1]), &(Error){0});
        Problems problems = {0};
        JsonDocument *result = json_patch(json_root(target), json_root(patch), false, &problems);
        JsonWriter out = {0};
        json_write_value(&out, NULL, json_root(result));
        assert_string_equal(out.text.items, texts[2]);
        assert_int_equal(problems_count(&problems), 0);
        json_destroy(result), json_destroy(patch), json_destroy(target), array_deinit(&out.text);
        for (int k = 0; k < 3; k++) free(texts[k]);
    }
}

TEST(a_patchs_bare_names_are_its_own_and_the_later_mod_wins_with_a_note) {
    Workshop shop;
    workshop_init(&shop,
                  FILES(MOD("a"), MOD("b"), "a/items/gem.json", "{}", "a/textures/gem.png", NULL,
                        "a/patches/base/blocks/grass.json",
                        "{\"drops\": \"gem\", \"hardness\": 7, \"textures\": {\"top\": \"gem\"}}",
                        "b/patches/base/blocks/grass.json", "{\"light\": [1, 2, 3],\n \"hardness\": 8}",
                        "b/patches/base/items/dirt.json", "{\"stack\": 5}"));
    check_order(&shop, "base a b");
    check_said(&shop, "b/patches/base/blocks/grass.json:2:2: note: a and b both change \"hardness\"");
    assert_ptr_equal(strchr(shop.said.items, '\n'), shop.said.items + shop.said.count - 1);
    const BlockState *grass = block(&shop, "base.block.grass");
    assert_true(grass->hardness == 8 && light_level(grass->emission, 3) == 3);
    assert_string_equal(content_item_id(shop.content, grass->drops), "a.item.gem");
    for (uint32_t i = 0; i < grass->model.quad_count; i++)
        assert_int_equal(&shop.content->textures.items[grass->model.quads[i].texture] ==
                             texture(&shop, "a.texture.gem"),
                         grass->model.quads[i].facing == FACE_UP);
    assert_int_equal(shop.content->items[block(&shop, "dirt")->item].stack, 5);
    workshop_deinit(&shop);
}

TEST(a_patch_that_breaks_another_mod_is_the_one_skipped) {
    static const char *const CASES[][3] = {
        {"b/patches/base/blocks/stone.json", "{\"hardness\": \"high\"}",
         "b/patches/base/blocks/stone.json:1:14:"},
        {"b/patches/base/blocks/stone.json", "{", "b/patches/base/blocks/stone.json:1:1:"},
        {"b/patches/base/entities/player.json", "{\"components\": {\"-inventory\": true}}",
         "base fails with this mod's changes"},
        {"b/patches/base/dimensions/overworld.json", "{\"height\": 100}", "multiples of 16"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Workshop shop;
        workshop_init(&shop, FILES(MOD("a"), MOD("b"), MOD("c"), "a/patches/base/blocks/stone.json",
                                   "{\"light\": [1, 0, 0]}", "c/patches/base/blocks/dirt.json",
                                   "{\"hardness\": 9}", CASES[i][0], CASES[i][1]));
        check_said(&shop, CASES[i][2]);
        check_order(&shop, "base a c");
        assert_true(block(&shop, "stone")->emission && block(&shop, "dirt")->hardness == 9);
        workshop_deinit(&shop);
    }
}

TEST(a_patch_for_nothing_is_reported_unless_its_mod_is_optional) {
    Workshop shop;
    workshop_init(&shop,
                  FILES("a/mod.json", "{\"id\": \"a\", \"optional\": {\"away\": \"*\"}}",
                        "a/patches/away/blocks/x.json", "{}", "a/patches/bsae/blocks/stone.json", "{}",
                        "a/patches/base/blocks/stoen.json", "{}", "a/patches/base/textures/dirtt.png", NULL));
    check_said(&shop, "no mod \"bsae\" (did you mean \"base\"?)");
    check_said(&shop, "did you mean \"blocks/stone.json\"");
    check_said(&shop, "did you mean \"textures/dirt.png\"");
    assert_null(strstr(shop.said.items, "away"));
    workshop_deinit(&shop);
}

TEST(a_texture_pack_replaces_pictures_and_what_is_made_from_them) {
    Workshop shop;
    workshop_init(&shop, FILES(MOD("a"), MOD("b"), "a/patches/base/textures/Stone.PNG", NULL,
                               "a/patches/base/textures/gold_ore.png", NULL));
    workshop_paint(&shop, "b/patches/base/textures/stone.png", 32, 32, (Color){0, 0, 200, 255});
    workshop_load(&shop);
    check_said(&shop, "a and b both replace base.texture.stone");
    check_pixel(texture(&shop, "base.texture.stone"), 31, 31, (Color){0, 0, 200, 255});
    const Image *iron = texture(&shop, "base.texture.iron_ore"),
                *gold = texture(&shop, "base.texture.gold_ore");
    int blue = 0, red = 0;
    for (int i = 0; i < 32 * 32; i++) blue += iron->pixels[i].b == 200 && !iron->pixels[i].r;
    for (int i = 0; i < 16 * 16; i++) red += gold->pixels[i].r == 255 && !gold->pixels[i].g;
    assert_true(iron->width == 32 && blue > 300 && blue < 1000 && red == 256);
    workshop_deinit(&shop);
}

TEST(any_mod_adds_to_a_tag) {
    Workshop shop;
    workshop_init(&shop, FILES(MOD("a"), "a/textures/x.png", NULL, "a/blocks/x.json",
                               "{\"tags\": [\"base.tag.logs\"]}", "a/patches/base/tags/logs.json",
                               "{\"blocks\": [\"base.block.hay\"], \"tags\": [\"fuel\"]}", "a/tags/fuel.json",
                               "{\"tags\": [\"base.tag.logs\"], \"items\": [\"base.item.glass\"]}"));
    check_silent(&shop);
    static const char *const MEMBERS[] = {"a.block.x", "a.item.x", "base.block.hay", "base.block.log",
                                          "base.item.glass"};
    for (int t = 0; t < 2; t++) {
        const Tag *tag =
            (const Tag *)content_find(shop.content, t ? "a.tag.fuel" : "base.tag.logs", &(Error){0});
        for (size_t i = 0; i < COUNT_OF(MEMBERS); i++)
            assert_true(content_has_tag(tag, content_find(shop.content, MEMBERS[i], &(Error){0})));
        assert_false(content_has_tag(tag, content_find(shop.content, "base.block.glass", &(Error){0})));
    }
    workshop_deinit(&shop);
}

TEST(luas_empty_table_is_an_empty_list_on_either_side_of_a_tags_patch) {
    Workshop shop;
    workshop_init(&shop, FILES(MOD("a"), "a/tags/full.json", "{\"blocks\": [\"base.block.hay\"]}",
                               "a/patches/a/tags/full.json", "{\"blocks\": {}}", "a/tags/bare.json",
                               "{\"blocks\": {}}", "a/patches/a/tags/bare.json",
                               "{\"blocks\": [\"base.block.hay\"]}"));
    check_silent(&shop);
    static const char *const TAGS[] = {"a.tag.full", "a.tag.bare"};
    for (size_t i = 0; i < COUNT_OF(TAGS); i++) {
        const Tag *tag = (const Tag *)content_find(shop.content, TAGS[i], &(Error){0});
        check(block_has_tag(block(&shop, "base.block.hay"), tag), "%s lacks its member", TAGS[i]);
    }
    workshop_deinit(&shop);
}

TEST(a_dimension_takes_aliases_without_a_warning) {
    Workshop shop;
    workshop_init(&shop,
                  FILES(MOD("a"), "a/patches/base/dimensions/overworld.json", "{\"aliases\": [\"home\"]}"));
    check_silent(&shop);
    assert_ptr_equal(content_find(shop.content, "a.dimension.home", &(Error){0}),
                     shop.content->start_dimension);
    workshop_deinit(&shop);
}

TEST(steps_tint_layer_crop_and_animate) {
    Workshop shop;
    workshop_init(
        &shop, FILES(MOD("a"), "a/blocks/x.json", "{}", "a/blocks/strip.json", "{}", "a/textures/x.json",
                     "{\"from\": \"white\", \"steps\": [{\"tint\": [200, 100, 0]}, {\"crop\": [1, 1, 2, 3]},"
                     " {\"layer\": {\"from\": \"veil\", \"steps\": [{\"tint\": [0, 0, 255]}]}}]}",
                     "a/textures/strip.json", "{\"steps\": [{\"animate\": 0.5}, {\"layer\": \"veil\"}]}"));
    workshop_paint(&shop, "a/textures/white.png", 4, 4, (Color){255, 255, 255, 255});
    workshop_paint(&shop, "a/textures/veil.png", 1, 1, (Color){255, 255, 255, 51});
    workshop_paint(&shop, "a/textures/strip.png", 2, 6, (Color){0, 0, 0, 255});
    workshop_load(&shop);
    check_silent(&shop);
    const Image *x = texture(&shop, "a.texture.x");
    assert_true(x->width == 2 && x->height == 3 && texture(&shop, "a.texture.strip")->height == 2);
    check_pixel(x, 1, 2, (Color){160, 80, 51, 255});
    const TextureStrip *strip = &shop.content->strips.items[shop.content->strips.count - 1];
    assert_true(strip->frames.height == 6 && strip->frame_seconds == 0.5F);
    check_pixel(&strip->frames, 1, 5, (Color){51, 51, 51, 255});
    workshop_deinit(&shop);
}

TEST(a_wrong_recipe_is_explained) {
    static const char *const CASES[][2] = {
        {"{\"steps\": [{\"tnit\": [1, 2, 3]}]}",
         "x.json:1:13: no step \"tnit\" for a texture (did you mean \"tint\"?)"},
        {"{\"steps\": [{\"crop\": [9, 9, 9, 9]}]}", "within the picture's 16x16"},
        {"{\"steps\": [{\"layer\": \"x\"}]}", "circle"},
        {"{\"steps\": [{\"crop\": [0, 0, 5, 7]}, {\"animate\": 1}]}", "square frames"},
        {"{\"from\": \"stone\"}", "did you mean \"base.texture.stone\""},
        {"{\"steps\": [{\"layer\": 3}]}", "must be an object"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Workshop shop;
        workshop_init(&shop, FILES(MOD("a"), "a/blocks/x.json", "{}", "a/textures/x.png", NULL,
                                   "a/textures/x.json", CASES[i][0]));
        check_said(&shop, CASES[i][1]);
        workshop_deinit(&shop);
    }
}

#define MAKERS                                                                                               \
    "game.file_type('sound', '.beep', function(text) local s = game.sound(#text, 8000) s:set(0, 0.5) "       \
    "return s end)"                                                                                          \
    "game.step('sound', 'gain', function(s, by) s:set(0, s:get(0) * by) end)"                                \
    "game.file_type('model', 'box', function(text) return {elements = {{from = {0, 0, 0}, to = {16, "        \
    "tonumber(text), 16}}}} end)"                                                                            \
    "game.file_type('animation', 'wave', function(text) return {length = #text} end)"                        \
    "game.transform('texture', function(image, id) if id == 'base.texture.stone' then image:set(0, 0, 1, "   \
    "2, 300) end end)"

TEST(scripts_add_file_types_steps_and_transforms_for_every_mod) {
    Workshop shop;
    workshop_init(&shop, FILES(MOD("a"), MOD("b"), MOD("c"), "a/init.lua", MAKERS, "b/sounds/ping.beep",
                               "12345", "b/sounds/ping.json", "{\"steps\": [{\"a.step.gain\": 0.5}]}",
                               "b/models/low.box", "4", "b/blocks/low.json", "{\"model\": \"low\"}",
                               "b/animations/hello.wave", "abc", "c/patches/b/sounds/ping.beep", "1234567"));
    check_silent(&shop);
    const Sound *ping = map_get(&shop.content->sounds, TEXT_KEY("b.sound.ping"));
    assert_true(ping->length == 7 && ping->rate == 8000 && ping->samples[0] == 8192);
    assert_true(block(&shop, "low")->model.bounds.max.y == 0.25F);
    assert_int_equal(
        json_number(
            json_get(json_root(map_get(&shop.content->animations, TEXT_KEY("b.animation.hello"))), "length")),
        3);
    check_pixel(texture(&shop, "base.texture.stone"), 0, 0, (Color){1, 2, 255, 255});
    workshop_deinit(&shop);
}

TEST(a_transform_that_fails_or_spoils_costs_only_its_own_mod) {
    static const char *const SCRIPTS[] = {
        "game.transform('texture', function(image) image:get(-1, 0) end)",
        "game.transform('texture', function() return 3 end)",
        "game.transform('texture', function() string.rep('x', 1 << 40) end)",
        "game.transform('model', function(model) model.elements = 5 end)"};
    for (size_t i = 0; i < COUNT_OF(SCRIPTS); i++) {
        Workshop shop;
        workshop_init(&shop, FILES(MOD("a"), MOD("b"), "a/init.lua", SCRIPTS[i]));
        check_order(&shop, "base b");
        workshop_deinit(&shop);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_patch_merges_adds_and_removes),
        cmocka_unit_test(a_patchs_bare_names_are_its_own_and_the_later_mod_wins_with_a_note),
        cmocka_unit_test(a_patch_that_breaks_another_mod_is_the_one_skipped),
        cmocka_unit_test(a_patch_for_nothing_is_reported_unless_its_mod_is_optional),
        cmocka_unit_test(a_texture_pack_replaces_pictures_and_what_is_made_from_them),
        cmocka_unit_test(any_mod_adds_to_a_tag),
        cmocka_unit_test(luas_empty_table_is_an_empty_list_on_either_side_of_a_tags_patch),
        cmocka_unit_test(a_dimension_takes_aliases_without_a_warning),
        cmocka_unit_test(steps_tint_layer_crop_and_animate),
        cmocka_unit_test(a_wrong_recipe_is_explained),
        cmocka_unit_test(scripts_add_file_types_steps_and_transforms_for_every_mod),
        cmocka_unit_test(a_transform_that_fails_or_spoils_costs_only_its_own_mod),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
