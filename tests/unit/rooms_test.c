// Mazes, and the barrows that are built on them.
#include "support/generated.h"
#include "support/workshop.h"
#include "worldgen/rooms/rooms.h"

SHARE_BASE_CONTENT()

static void check_joins(const Maze *maze, const MazeDesc *desc) {
    int gates[MAZE_MAX_WINGS] = {0}, doors[MAZE_MAX_ROOMS] = {0};
    bool reached[MAZE_MAX_ROOMS] = {true};
    for (const MazeJoin *join = maze->joins; join < maze->joins + maze->join_count; join++) {
        const MazeRoom *from = &maze->rooms[join->from], *to = &maze->rooms[join->to];
        assert_true(to->x == from->x + heading_x(join->heading) &&
                    to->z == from->z + heading_z(join->heading));
        assert_in_range(from->floor - to->floor, 0, MAZE_MAX_DROP);
        assert_in_range(to->wing - from->wing, 0, 1);
        assert_true(reached[join->from]);
        for (const MazeJoin *other = maze->joins; other < join; other++)
            assert_false(MIN(other->from, other->to) == MIN(join->from, join->to) &&
                         MAX(other->from, other->to) == MAX(join->from, join->to));
        reached[join->to] = true;
        gates[to->wing] += to->wing != from->wing;
        doors[join->from]++, doors[join->to]++;
    }
    for (int wing = 1; wing < desc->wing_count; wing++) assert_int_equal(gates[wing], 1);
    for (int i = 0; i < maze->room_count; i++)
        assert_true(reached[i] && (maze->rooms[i].role != ROOM_LAST || doors[i] == 1));
}

TEST(every_maze_is_whole_with_one_way_into_each_wing) {
    Random random = test_seeded();
    Maze *maze = mem_alloc(1, sizeof *maze);
    for (int run = 0; run < 150; run++) {
        MazeDesc desc = {.wing_count = random_between(&random, 1, MAZE_MAX_WINGS),
                         .depth = random_between(&random, 0, 30),
                         .loops = random_unit(&random)};
        int expected = 0;
        for (int i = 0; i < desc.wing_count; i++) {
            int count = random_between(&random, 0, run % 10 ? 6 : WING_MAX_ROOMS);
            desc.wings[i] = (WingDesc){{count, count}, random_between(&random, 0, 1)};
            expected += 1 + count + desc.wings[i].has_last;
        }
        maze_grow(maze, &desc, random_next(&random));
        assert_int_equal(maze->room_count, expected);
        for (const MazeRoom *room = maze->rooms; room < maze->rooms + expected; room++) {
            assert_in_range(-room->floor, 0, desc.depth);
            for (const MazeRoom *other = maze->rooms; other < room; other++)
                assert_false(other->x == room->x && other->z == room->z);
        }
        check_joins(maze, &desc);
    }
    free(maze);
}

// Saves generate again whatever was not changed. If this fails, make the change in a new version.
TEST(the_first_version_keeps_its_mazes) {
    Maze *maze = mem_alloc(1, sizeof *maze);
    maze_grow(maze, &(MazeDesc){{{{9, 20}, true}, {{3, 9}, true}}, 2, 12, 0.5F}, 9);
    uint64_t hash = hash_bytes(maze->rooms, sizeof maze->rooms) ^ hash_bytes(maze->joins, sizeof maze->joins);
    check(hash == 0xe79410da105d7e55U, "%llx", (unsigned long long)hash);
    free(maze);
}

// One who walks through a barrow's real blocks, which are generated as they are met.
typedef struct {
    Generator *generator;
    Terrain terrain;
    SiteRecord site;
    Map reached;
} Explorer;

static const BlockState *block_at(Explorer *explorer, BlockPos at, int up) {
    ColumnPos column = column_of(at);
    MapEntry *entry = map_insert(&explorer->terrain.columns, VALUE_KEY(column));
    if (!entry->pointer) entry->pointer = generated_column(explorer->generator, column);
    at.y += up;
    return &content->blocks[terrain_block(&explorer->terrain, at)];
}

static bool is(const BlockState *block, const char *name) {
    return text_equal(block->type->definition.name, name);
}

// Bars count as open in the wings that there are keys for.
static bool is_clear(Explorer *explorer, BlockPos at, int up, int keys) {
    const BlockState *block = block_at(explorer, at, up);
    for (int side = 0; is(block, "grille") && side < 3; side++) {
        const BlockState *beside = block_at(explorer, (BlockPos){at.x + side - 1, at.y, at.z}, 1);
        if (is(beside, "iron_lock") || is(beside, "gold_lock")) block = beside;
    }
    return is(block, "iron_lock")   ? keys >= 1
           : is(block, "gold_lock") ? keys >= 2
                                    : (!block->solid || is(block, "red_carpet")) && !block->hazard;
}

static bool can_stand(Explorer *explorer, BlockPos at, int keys) {
    const BlockState *floor = block_at(explorer, at, -1);
    return floor->solid && !is(floor, "false_floor") && !is(floor, "red_carpet") &&
           is_clear(explorer, at, 0, keys) && is_clear(explorer, at, 1, keys);
}

// With `digs`, through all that can be broken.
static void explore(Explorer *explorer, int keys, bool digs) {
    map_deinit(&explorer->reached);
    BlockPos start = explorer->generator->type->spawn(explorer->generator).feet;
    map_insert(&explorer->reached, VALUE_KEY(start));
    for (size_t next = 0; next < explorer->reached.entries.count; next++) {
        BlockPos from = *(const BlockPos *)explorer->reached.entries.items[next].key;
        for (int i = 0; i < 27; i++) {
            BlockPos to = {from.x + i % 3 - 1, from.y + i / 9 - 1, from.z + i / 3 % 3 - 1};
            int64_t level = llabs(to.x - from.x) + llabs(to.z - from.z);
            if (digs ? level + llabs(to.y - from.y) == 1 && block_at(explorer, to, 0)->hardness >= 0
                     : level == 1 && can_stand(explorer, to, keys))
                map_insert(&explorer->reached, VALUE_KEY(to));
        }
    }
}

static bool has_come_to(const Explorer *explorer, const char *name) {
    for (size_t i = 0; i < explorer->site.spawns.count; i++) {
        const SiteSpawn *spawn = &explorer->site.spawns.items[i];
        for (int heading = 0; text_equal(spawn->name, name) && heading < 4; heading++) {
            BlockPos beside = {spawn->at.x + heading_x(heading), spawn->at.y,
                               spawn->at.z + heading_z(heading)};
            if (map_find(&explorer->reached, VALUE_KEY(beside))) return true;
        }
    }
    return false;
}

static Explorer enter(const char *dimension_id, uint64_t seed) {
    const Dimension *dimension = (const Dimension *)content_find(content, dimension_id, &(Error){0});
    GeneratorDesc desc = {content,
                          "base",
                          json_get(dimension->generators, "default"),
                          {dimension->bottom, dimension->height},
                          .seed = seed};
    Problems problems = {0};
    Explorer explorer = {.generator = generator_create(&desc, &problems)};
    terrain_init(&explorer.terrain, content, desc.shape);
    SiteKeys keys = {0};
    sites_list(explorer.generator, (Region){.min = {0}}, &keys);
    assert_int_equal(keys.count, 1);
    site_describe(explorer.generator, keys.items[0], &explorer.site);
    array_deinit(&keys);
    return explorer;
}

static void leave(Explorer *explorer) {
    map_deinit(&explorer->reached);
    site_record_deinit(&explorer->site);
    terrain_deinit(&explorer->terrain);
    generator_destroy(explorer->generator);
}

static void check_records_are_reached(Explorer *explorer) {
    const SiteRecord *site = &explorer->site;
    for (size_t i = 0; i < site->links.count; i++)
        check(map_find(&explorer->reached, VALUE_KEY(site->links.items[i].to)), "link %zu", i);
    for (const Marker *one = site->markers.items; one < site->markers.items + site->markers.count; one++)
        check(map_find(&explorer->reached, VALUE_KEY(one->at)), "%s is out of reach", one->name);
    for (const SiteSpawn *one = site->spawns.items; one < site->spawns.items + site->spawns.count; one++)
        check(one->type ? map_find(&explorer->reached, VALUE_KEY(one->at)) != NULL
                        : block_at(explorer, one->at, 0)->type->entity != NULL,
              "%s is misplaced at %lld,%lld,%lld", one->name, XYZ(one->at));
}

TEST(each_key_lies_before_its_lock_and_no_lock_can_be_dug_round) {
    static const char *const PRIZES[] = {"shrine_chest", "ossuary_chest", "hoard"};
    Random random = test_seeded();
    Map layouts = {0};
    for (size_t run = 1; run <= 5; run++) {
        Explorer explorer = enter("base.dimension.dungeon", random_next(&random));
        explore(&explorer, 0, true);
        assert_true(has_come_to(&explorer, PRIZES[0]) && !has_come_to(&explorer, PRIZES[1]));
        for (int keys = 0; keys < 3; keys++) {
            explore(&explorer, keys, false);
            for (int i = 0; i < 3; i++) assert_int_equal(has_come_to(&explorer, PRIZES[i]), i <= keys);
        }
        check_records_are_reached(&explorer);
        map_insert(&layouts, VALUE_KEY(((const Rooms *)explorer.generator)->maze.rooms));
        assert_int_equal(layouts.entries.count, run);
        leave(&explorer);
    }
    map_deinit(&layouts);
}

TEST(a_cellar_can_be_walked_to_its_markers) {
    Explorer explorer = enter("base.dimension.cellar", 9);
    explore(&explorer, 0, false);
    assert_int_equal(explorer.site.markers.count, 3);
    check_records_are_reached(&explorer);
    leave(&explorer);
}

TEST(a_saved_world_whose_room_has_gone_opens_and_cannot_be_built_on) {
    Generator *generator = recipe_generator(
        content,
        "{\"bottom\": -16, \"height\": 32, \"seed\": \"9\", \"mod\": \"base\", \"generator\": {\"type\": "
        "\"rooms\", \"rock\": \"base.block.stone\", \"wings\": [{\"first\": \"gone.structure.hall\"}]}}");
    Arena scratch = {0};
    Canvas canvas;
    canvas_init(&canvas, (ColumnPos){0}, generator->shape, content->air, &scratch);
    generator->type->paint(generator, &canvas);
    assert_true(canvas.unfinished);
    arena_deinit(&scratch);
    generator_destroy(generator);
}

TEST(mistakes_in_the_settings_are_named) {
    static const char *const CASES[][2] = {
        {"[]", "expected 1 to 8 wings"},
        {"[{}]", "\"rooms\" is missing"},
        {"[{\"first\": \"base.structure.barrow_hal\"}]", "barrow_hall"},
        {"[{\"rooms\": \"base.structure.barrow_hall\"}]", "\"passages\" is missing"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char *text = text_format("{\"generators\": {\"default\": {\"type\": \"rooms\", \"rock\": "
                                 "\"base.block.stone\", \"wings\": %s}}}",
                                 CASES[i][0]);
        Workshop shop;
        workshop_init(&shop, FILES("m/mod.json", "{\"id\": \"m\"}", "m/dimensions/d.json", text));
        workshop_load(&shop);
        check_said(&shop, "m/dimensions/d.json:1:");
        check_said(&shop, CASES[i][1]);
        workshop_deinit(&shop);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_maze_is_whole_with_one_way_into_each_wing),
        cmocka_unit_test(the_first_version_keeps_its_mazes),
        cmocka_unit_test(each_key_lies_before_its_lock_and_no_lock_can_be_dug_round),
        cmocka_unit_test(a_cellar_can_be_walked_to_its_markers),
        cmocka_unit_test(a_saved_world_whose_room_has_gone_opens_and_cannot_be_built_on),
        cmocka_unit_test(mistakes_in_the_settings_are_named),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
