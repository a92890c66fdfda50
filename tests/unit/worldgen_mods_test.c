// What mods can do to the land, and what they cannot do to a world that exists.
#include "stream/world.h"
#include "support/generated.h"
#include "support/workshop.h"
#include "worldgen/scripted.h"

#define MANIFEST "m/mod.json", "{\"id\": \"m\", \"depends\": {\"base\": \"*\"}}"
#define BLOCK(name) "m/blocks/" name ".json", "{\"texture\": \"base.texture.stone\"}"

static char *recipe_for(const Content *content) {
    return recipe_write(&(RecipeDesc){content, content->start_dimension, "default", .seed = "kept"});
}

static const char *id_at(const Terrain *terrain, BlockPos at) {
    return content_block_id(terrain->content, terrain_block(terrain, at));
}

static int count_in(const Generator *generator, BlockPos middle, int radius, const char *id) {
    Terrain terrain = generated_terrain(generator, middle, radius);
    StateId wanted = test_block(generator->content, id);
    int count = 0;
    for (size_t i = 0; i < terrain.columns.entries.count; i++) {
        const Column *column = terrain.columns.entries.items[i].pointer;
        for (int n = 0; n < column->section_count * CHUNK_VOLUME; n++)
            count += chunk_get(column->sections[n / CHUNK_VOLUME].blocks, n % CHUNK_VOLUME) == wanted;
    }
    terrain_deinit(&terrain);
    return count;
}

TEST(an_ore_and_a_feature_appear_in_an_old_world_and_move_nothing_else) {
    Content *before = test_content(NULL, NULL);
    char *recipe = recipe_for(before);
    Workshop shop;
    workshop_init(&shop,
                  FILES(MANIFEST, BLOCK("ruby"), BLOCK("egg"), "m/ores/ruby.json", "{}",
                        "m/features/egg.json", "{\"block\": \"egg\", \"chance\": 0.05}", "m/biomes/new.json",
                        "{\"lift\": 60}", "m/patches/base/biomes/meadow.json", "{\"hills\": 60}"));
    check_silent(&shop);
    Generator *old = recipe_generator(before, recipe), *fresh = recipe_generator(shop.content, recipe);
    BlockPos start = old->type->spawn(old).feet, meadow = generated_place(old, "base.biome.meadow", start);
    assert_true(block_equal(start, fresh->type->spawn(fresh).feet));
    Terrain was = generated_terrain(old, meadow, 1), is = generated_terrain(fresh, meadow, 1);
    int rubies = 0, eggs = 0;
    EACH_BLOCK(at, generated_region(old, meadow, 1)) {
        const char *id = id_at(&is, at);
        rubies += text_equal(id, "m.block.ruby"), eggs += text_equal(id, "m.block.egg");
        bool under_egg = text_equal(id_at(&is, block_beside(at, FACE_UP)), "m.block.egg"); // Turf dies there.
        check(*id == 'm' || under_egg || text_equal(id, id_at(&was, at)), "%lld,%lld,%lld became %s", XYZ(at),
              id);
    }
    assert_true(rubies > 50 && eggs > 10);
    terrain_deinit(&was), terrain_deinit(&is);
    generator_destroy(old), generator_destroy(fresh);
    free(recipe);
    content_destroy(before);
    workshop_deinit(&shop);
}

TEST(a_biome_is_one_file_and_its_land_outlasts_its_mod) {
    Workshop shop;
    workshop_init(&shop,
                  FILES(MANIFEST, BLOCK("salt"), BLOCK("egg"), "m/biomes/flats.json",
                        "{\"ground\": \"salt\", \"lift\": 20, \"features\": {\"base.feature.cactus\": 1}}",
                        "m/features/egg.json", "{\"block\": \"egg\", \"biomes\": [\"flats\"]}"));
    check_silent(&shop);
    char *recipe = recipe_for(shop.content);
    Generator *generator = recipe_generator(shop.content, recipe);
    BlockPos flats = generated_place(generator, "m.biome.flats", (BlockPos){0});
    assert_true(count_in(generator, flats, 1, "m.block.egg") && count_in(generator, flats, 1, "cactus"));
    assert_int_equal(
        count_in(generator, generated_place(generator, "base.biome.ocean", flats), 0, "m.block.egg"), 0);

    Workshop without;
    workshop_init(&without, (const char *const[]){NULL});
    array_push(&without.saved_ids, mem_copy_text("m.block.salt"));
    workshop_load(&without);
    Generator *later = recipe_generator(without.content, recipe);
    int salty = 0;
    for (int i = 0; i < 400; i++) {
        int64_t x = flats.x + i / 20 * 5 - 50, z = flats.z + i % 20 * 5 - 50;
        Surface was = generator->type->sample(generator, x, z), is = later->type->sample(later, x, z);
        assert_int_equal(was.y, is.y);
        assert_string_equal(content_block_id(shop.content, was.block),
                            content_block_id(without.content, is.block));
        salty += was.block == test_block(shop.content, "m.block.salt");
    }
    assert_true(salty > 0);
    generator_destroy(generator), generator_destroy(later);
    free(recipe);
    workshop_deinit(&shop), workshop_deinit(&without);
}

TEST(a_structure_is_whole_across_borders_and_turns_with_its_blocks) {
    Workshop shop;
    workshop_init(&shop,
                  FILES(MANIFEST, BLOCK("deck"), BLOCK("pier"), "m/structures/jetty.json",
                        "{\"palette\": {\"#\": \"deck\", \"e\": \"base.block.brick_stairs[facing=east]\"},"
                        " \"spacing\": 128, \"roughness\": 24, \"foundation\": \"pier\", \"sink\": 0,"
                        " \"layers\": [[\"#########################\"]],"
                        " \"pieces\": [{\"at\": [[24, 1, 0]], \"layers\": [[\"e\"]]}]}"));
    check_silent(&shop);
    Generator *generator = preset_generator(shop.content, "default", 3);
    unsigned turns = 0;
    for (int64_t i = 0; i < 16; i++) {
        BlockPos middle =
            generated_place(generator, "m.structure.jetty", (BlockPos){i * FAR_AWAY / 16, 0, 0});
        Terrain terrain = generated_terrain(generator, middle, 1);
        for (Face face = 0; face < FACE_COUNT; face++) {
            int east = face_step(face, 0), south = face_step(face, 2);
            const BlockState *end = terrain_state(
                &terrain, (BlockPos){middle.x + 12 * east, middle.y + 1, middle.z + 12 * south});
            if (!text_equal(end->type->definition.name, "brick_stairs")) continue;
            assert_string_equal(block_value(end, "facing"), FACE_NAMES[face]);
            for (int along = -12; along <= 12; along++) {
                BlockPos at = {middle.x + along * east, middle.y, middle.z + along * south};
                assert_string_equal(id_at(&terrain, at), "m.block.deck");
                assert_true(terrain_state(&terrain, block_beside(at, FACE_DOWN))->opaque);
            }
            turns |= 1U << face;
        }
        terrain_deinit(&terrain);
    }
    assert_int_equal(__builtin_popcount(turns), 4);
    generator_destroy(generator);
    workshop_deinit(&shop);
}

TEST(a_fault_is_reported_by_file_and_the_game_starts_without_the_mod) {
    static const char *const CASES[][3] = {
        {"m/biomes/a.json", "{\"ground\": \"base.block.gras\"}", "a.json:1:12: no block"},
        {"m/biomes/b.json", "{\"features\": {\"base.feature.oac\": 1}}", "b.json:1:15: no feature"},
        {"m/biomes/c.json", "{\"features\": {\"base.feature.oak\": 2}}", "from 0 to 1"},
        {"m/ores/d.json", "{}", "d.json:1:1: \"block\" is missing"},
        {"m/ores/e.json", "{\"block\": \"base.block.clay\", \"altitude\": [5, 1]}", "[LEAST, MOST]"},
        {"m/features/f.json", "{\"type\": \"tree\"}", "f.json:1:1: \"trunk\" is missing"},
        {"m/features/g.json", "{\"block\": [], \"biomes\": [\"base.biome.medow\"]}", "did you mean"},
        {"m/structures/h.json", "{\"palette\": {}, \"layers\": [[\"x\"]]}", "the palette has no \"x\""},
        {"m/structures/i.json", "{\"palette\": {}}", "needs \"layers\" or \"pieces\""},
        {"m/structures/j.json",
         "{\"palette\": {}, \"pieces\": [{\"at\": [[64, 0, 0]], \"layers\": [[\".\"]]}]}",
         "the limit is 64 blocks"},
        {"m/cells/k.json",
         "{\"boxes\": [{\"from\": [0, 0, 0], \"to\": [0, 900, 0], \"block\": \"base.block.cly\"}]}",
         "k.json:1:60: no block"},
        {"m/worlds/l.json", "{\"dimension\": \"base.dimension.overworld\", \"cells\": {\"0,0\": \"k\"}}",
         "a part of m.cell.k is outside this world"},
    };
    const char *files[2 * COUNT_OF(CASES) + 3] = {MANIFEST};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        files[2 * i + 2] = CASES[i][0], files[2 * i + 3] = CASES[i][1];
    Workshop shop;
    workshop_init(&shop, files);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) check_said(&shop, CASES[i][2]);
    check_order(&shop, "base");
    workshop_deinit(&shop);
}

static void place_beam(void *user, const Feature *feature, Canvas *canvas, Origin origin, Random random) {
    (void)random;
    assert_string_equal(feature->script.id, "m.script.beam");
    for (int x = -feature->reach; x <= feature->reach; x++)
        feature_put(feature, canvas, origin.x + x, origin.y, origin.z, *(const StateId *)user);
}

static bool paint_slab(void *user, const ScriptUse *script, const Generator *generator, Canvas *canvas) {
    (void)generator;
    assert_string_equal(script->settings, "{\"top\":7}");
    if (canvas->at.x == 2) canvas_layer(canvas, 5, 7, *(const StateId *)user);
    return true;
}

static bool has_any(void *user, const char *id, Error *err) {
    (void)user, (void)id, (void)err;
    return true;
}

TEST(scripts_paint_features_and_whole_worlds) {
    Workshop shop;
    workshop_init(&shop,
                  FILES(MANIFEST, "m/worldgen.lua", "game.paint('beam', type) game.paint('slab', type)",
                        "m/features/beam.json", "{\"type\": \"script\", \"script\": \"beam\", \"reach\": 12}",
                        "m/dimensions/slab.json",
                        "{\"generators\": {\"default\": {\"type\": \"script\", \"script\": \"slab\", "
                        "\"settings\": {\"top\": 7}}}}"));
    check_silent(&shop);
    StateId marble = test_block(shop.content, "marble");
    WorldgenScripts scripts = {place_beam, paint_slab, has_any, &marble};
    shop.content->worldgen_scripts = &scripts;
    FeatureBlocks beam = feature_blocks(
        shop.content, (const Document *)content_find(shop.content, "m.feature.beam", &(Error){0}), 1);
    assert_int_equal(beam.count, 25);
    const Dimension *slab = (const Dimension *)content_find(shop.content, "m.dimension.slab", &(Error){0});
    char *recipe = recipe_write(&(RecipeDesc){shop.content, slab, "default", .seed = ""});
    Generator *generator = recipe_generator(shop.content, recipe);
    BlockPos feet = generator->type->spawn(generator).feet;
    assert_true(feet.x == 32 && feet.y == 8 && generator->type->sample(generator, 40, 99).block == marble);
    generator_destroy(generator);
    free(recipe);
    array_deinit(&beam);
    workshop_deinit(&shop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ore_and_a_feature_appear_in_an_old_world_and_move_nothing_else),
        cmocka_unit_test(a_biome_is_one_file_and_its_land_outlasts_its_mod),
        cmocka_unit_test(a_structure_is_whole_across_borders_and_turns_with_its_blocks),
        cmocka_unit_test(a_fault_is_reported_by_file_and_the_game_starts_without_the_mod),
        cmocka_unit_test(scripts_paint_features_and_whole_worlds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
