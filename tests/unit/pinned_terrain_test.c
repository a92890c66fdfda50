// Saves generate again whatever was not changed, so a version of a generator may never make other blocks. If
// this fails, undo the change, or make it in a new version. Its definitions are its own, not the base mod's.
// Also runs under ThreadSanitizer, which uses no AVX2.
#include "resource/resources.h"
#include "stream/world.h"
#include "support/generated.h"

static const char *const FILES[][2] = {
    {"mod.json", "{\"id\": \"pin\"}"},
    {"game.json",
     "{\"air\": \"air\", \"water\": \"brine\", \"player\": \"player\", \"dropped_item\": \"item\","
     " \"falling_block\": \"item\", \"dimension\": \"land\", \"world\": \"first\"}"},
    {"entities/player.json", "{\"components\": {\"player\": {}, \"inventory\": {}}}"},
    {"entities/item.json", "{\"components\": {\"item\": {}, \"puppet_spawner\": {}}}"},
    {"blocks/air.json", "{\"draw\": \"none\", \"replaceable\": true, \"item\": false}"},
    {"blocks/brine.json", "{\"liquid\": true}"},
    {"blocks/melt.json", "{\"liquid\": true}"},
    {"blocks/herb.json", "{\"model\": \"cross\", \"solid\": false}"},
    {"blocks/a.json", "{}"},
    {"blocks/b.json", "{}"},
    {"blocks/c.json", "{}"},
    {"blocks/d.json", "{}"},
    {"blocks/leaf.json", "{\"draw\": \"cutout\"}"},
    {"blocks/gem.json", "{}"},
    {"dimensions/land.json",
     "{\"generators\": {\"default\": {\"type\": \"wilds\", \"version\": 1, \"rock\": \"a\", \"deep_rock\": "
     "\"b\","
     " \"bedrock\": \"c\", \"water\": \"brine\", \"lava\": \"melt\", \"ice\": \"d\", \"snow\": \"d\","
     " \"ground\": \"c\", \"soil\": \"b\", \"shore\": \"d\"}}}"},
    {"biomes/low.json",
     "{\"dunes\": 4, \"patches\": [\"a\", \"d\"], \"features\": {\"herb\": 0.3, \"rock\": 0.3}}"},
    {"biomes/high.json",
     "{\"cliffs\": 20, \"spires\": 20, \"snow_line\": 30, \"strata\": [\"a\", \"b\", \"c\"]}"},
    {"biomes/sea.json", "{\"layer\": \"sea\", \"bed\": \"b\"}"},
    {"biomes/hall.json",
     "{\"layer\": \"cavern\", \"ground\": \"d\", \"soil\": \"c\", \"features\": {\"fang\": 1}}"},
    {"ores/gem.json", "{\"richest\": -40}"},
    {"features/herb.json", "{\"block\": \"herb\", \"height\": [1, 3], \"patch\": 12}"},
    {"features/rock.json",
     "{\"type\": \"boulder\", \"block\": [\"a\", \"b\"], \"tip\": \"c\", \"spacing\": 16}"},
    {"features/fang.json", "{\"type\": \"spike\", \"block\": \"c\", \"on\": \"ceiling\", \"spacing\": 8}"},
    {"structures/hut.json",
     "{\"palette\": {\"#\": [\"a\", \"gem\"]}, \"near_start\": [20, 30], \"decay\": 0.8,"
     " \"foundation\": \"b\", \"layers\": [[\"####\", \"####\"], [\"#  #\"], [\"####\"]]}"},
};
static const char *const SHAPES[] = {"round",   "slender", "cone", "flat", "spreading",
                                     "weeping", "giant",   "palm", "bush", "mushroom"};

static Content *load(const char *folder) {
    for (size_t i = 0; i < COUNT_OF(FILES); i++) test_write(folder, FILES[i][0], FILES[i][1]);
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        char *path = text_format("features/%s.json", SHAPES[i]);
        char *text =
            text_format("{\"type\": \"tree\", \"shape\": \"%s\", \"trunk\": \"b\", \"leaves\": \"leaf\","
                        " \"spacing\": 24, \"chance\": 0.4}",
                        SHAPES[i]);
        test_write(folder, path, text);
        free(path), free(text);
    }
    Problems problems = {0}; // It has no textures, which is only a warning.
    ResourceManager *resources = resources_create();
    resources_mount(resources, ENGINE_MOUNT, folder_source_create("assets"), &problems);
    ModManager mods;
    mods_init(&mods, resources);
    mods_add_folder(&mods, folder, &problems);
    ContentDesc desc = {.mods = &mods};
    world_add_content_checks(&desc);
    Error err;
    Content *content = content_load(&desc, &problems, &err);
    check(!problems.errors, "%s", problems.last_error.message);
    check(content, "%s", err.message);
    problems_deinit(&problems);
    mods_deinit(&mods);
    resources_destroy(resources);
    return content;
}

static uint64_t add_column(uint64_t hash, const Generator *generator, const uint64_t *names, ColumnPos at) {
    Column *column = generated_column(generator, at);
    for (int i = 0; i < column->section_count * CHUNK_VOLUME; i++)
        hash = hash * 31 + names[chunk_get(column->sections[i / CHUNK_VOLUME].blocks, i % CHUNK_VOLUME)];
    column_release(column);
    return hash_mix(hash);
}

TEST(version_1_of_the_wilds_makes_the_blocks_that_it_always_has) {
    char *folder = test_folder_create();
    Content *content = load(folder);
    uint64_t *names = mem_alloc(content_state_count(content, KIND_BLOCK), sizeof *names), hash = 0;
    for (StateId state = 1; state < content_state_count(content, KIND_BLOCK); state++)
        names[state] =
            hash_bytes(TEXT_KEY(content->registries[KIND_BLOCK].states.items[state].definition->id));
    char *recipe =
        recipe_write(&(RecipeDesc){content, content->start_dimension, "default", .seed = "pinned"});
    Generator *generator = recipe_generator(content, recipe);
    ColumnPos start = column_of(generator->type->spawn(generator).feet);
    for (int i = 0; i < 25; i++)
        hash = add_column(hash, generator, names, (ColumnPos){start.x + i / 5 - 2, start.z + i % 5 - 2});
    for (int64_t i = 0; i < 300; i++)
        hash = add_column(hash, generator, names, (ColumnPos){i * i * i * 233, -i * 7});
    assert_int_equal(hash, 0xd7db8700327b93afU);
    generator_destroy(generator);
    free(recipe), free(names);
    content_destroy(content);
    test_folder_destroy(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_of_the_wilds_makes_the_blocks_that_it_always_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
