// Light and the change log, against a slow relight of plain arrays.
#include "support/land.h"

// 4x4 columns round a corner where four cells meet. Edits stay in the middle 2x2, which have surroundings.
enum { SPAN = 4, EDGE = SPAN * CHUNK_EDGE, HEIGHT = 48, VOLUME = EDGE * HEIGHT * EDGE };
static const Region WHOLE = {{32, -16, -96}, {95, 31, -33}}, INNER = {{48, -16, -80}, {79, 31, -49}};
static const char *const PALETTE[] = {"air",
                                      "air",
                                      "air",
                                      "stone",
                                      "stone",
                                      "glass",
                                      "leaves",
                                      "water",
                                      "murk",
                                      "torch",
                                      "lamp",
                                      "red",
                                      "green",
                                      "blue",
                                      "ember",
                                      "red_glass",
                                      "blue_glass",
                                      "plank_slab",
                                      "plank_slab[half=top]",
                                      "stone_stairs[facing=west]",
                                      "stone_stairs[half=top,shape=inner_left,wet=true]"};

static Content *content;

static int set_up(__attribute__((unused)) void **unused) {
    char *folder = test_folder_create();
    test_write(folder, "mod.json", "{\"id\": \"lamps\"}");
    test_write(folder, "blocks/red.json", "{\"texture\": \"base:stone\", \"light\": [15, 2, 0]}");
    test_write(folder, "blocks/green.json", "{\"texture\": \"base:glass\", \"light\": [0, 12, 3]}");
    test_write(folder, "blocks/blue.json", "{\"texture\": \"base:stone\", \"light\": [1, 0, 15]}");
    test_write(folder, "blocks/murk.json", "{\"texture\": \"base:glass\", \"opacity\": 4}");
    test_write(folder, "blocks/ember.json",
               "{\"texture\": \"base:glass\", \"opacity\": 3, \"light\": [4, 1, 0]}");
    content = test_content(folder, NULL);
    test_folder_destroy(folder);
    return 0;
}

static int tear_down(__attribute__((unused)) void **unused) {
    content_destroy(content);
    return 0;
}

typedef struct {
    StateId states[VOLUME];
    Light light[VOLUME];
} Picture;

static int place_of(BlockPos at) {
    return (int)(((at.x - WHOLE.min.x) * HEIGHT + at.y - WHOLE.min.y) * EDGE + at.z - WHOLE.min.z);
}

static Picture *picture_of(const Terrain *terrain) {
    Picture *picture = mem_alloc(1, sizeof *picture);
    for (size_t i = 0; i < terrain->columns.entries.count; i++) {
        const Column *column = terrain->columns.entries.items[i].pointer;
        BlockPos corner = {column->at.x * CHUNK_EDGE, WHOLE.min.y, column->at.z * CHUNK_EDGE};
        Region region = {corner, {corner.x + CHUNK_EDGE - 1, WHOLE.max.y, corner.z + CHUNK_EDGE - 1}};
        EACH_BLOCK(at, region) {
            const Section *section = &column->sections[(at.y - corner.y) / CHUNK_EDGE];
            picture->states[place_of(at)] = chunk_get(section->blocks, block_index_of(at));
            picture->light[place_of(at)] = section_light(section, block_index_of(at));
        }
    }
    return picture;
}

static int entering(int level, int channel, StateId from, StateId to, Face way) {
    const BlockState *block = &content->blocks[to];
    if (content->blocks[from].shutters & face_bit(way) || block->shutters & face_bit(face_opposite(way)))
        return 0;
    if (channel == 0 && way == FACE_DOWN && level == LIGHT_MAX && !block->opacity) return level;
    return MAX(level - MAX(block->opacity, 1) - light_level(block->filter, channel), 0);
}

// Settles the brightest blocks first. Going backward, each block comes before the one below it.
static void relight(const StateId *states, int channel, uint8_t *levels) {
    static const int STRIDES[3] = {HEIGHT * EDGE, EDGE, 1}, SIZES[3] = {EDGE, HEIGHT, EDGE};
    for (int i = 0; i < VOLUME; i++) {
        bool under_sky = channel == 0 && i / EDGE % HEIGHT == HEIGHT - 1;
        levels[i] = (uint8_t)(under_sky ? entering(LIGHT_MAX, 0, content->air, states[i], FACE_DOWN)
                                        : light_level(content->blocks[states[i]].emission, channel));
    }
    for (int level = LIGHT_MAX; level > 1; level--)
        for (const uint8_t *at = levels + VOLUME; (at = memrchr(levels, level, (size_t)(at - levels)));)
            for (Face face = 0; face < FACE_COUNT; face++) {
                int i = (int)(at - levels), axis = face_axis(face), to = i + face_sign(face) * STRIDES[axis];
                int along = i / STRIDES[axis] % SIZES[axis] + face_sign(face);
                if (along < 0 || along >= SIZES[axis]) continue;
                int offered = entering(level, channel, states[i], states[to], face);
                if (offered > levels[to]) levels[to] = (uint8_t)offered;
            }
}

static void check_equals_a_full_relight(const Terrain *terrain) {
    Picture *picture = picture_of(terrain);
    uint8_t *levels = mem_alloc(VOLUME, 1);
    for (int channel = 0; channel < 4; channel++) {
        relight(picture->states, channel, levels);
        for (int i = 0; i < VOLUME; i++)
            check(light_level(picture->light[i], channel) == levels[i],
                  "channel %d of place %d is %d, not %d", channel, i, light_level(picture->light[i], channel),
                  levels[i]);
    }
    free(levels);
    free(picture);
}

static StateId random_state(Random *random) {
    return test_block(content, PALETTE[random_between(random, 0, (int)COUNT_OF(PALETTE) - 1)]);
}

static void random_fill(Terrain *terrain, Random *random, Region within) {
    BlockPos from = random_block_in(random, within), to = random_block_in(random, within);
    to.y = CLAMP(to.y, from.y - 3, from.y + 3);
    FillResult result = terrain_fill(terrain, region_between(from, to), random_state(random));
    fill_result_deinit(&result);
}

// Close together, so that they build on one another.
static void random_edits(Terrain *terrain, Random *random, int count) {
    Region patch = region_grown(region_between((BlockPos){0}, (BlockPos){0}), 2);
    BlockPos middle = random_block_in(random, INNER);
    for (int i = 0; i < count; i++) {
        BlockPos step = random_block_in(random, patch);
        BlockPos at = {CLAMP(middle.x + step.x, INNER.min.x, INNER.max.x),
                       CLAMP(middle.y + step.y, INNER.min.y, INNER.max.y),
                       CLAMP(middle.z + step.z, INNER.min.z, INNER.max.z)};
        terrain_set(terrain, at, random_state(random));
    }
}

static void roofed_land_init(Terrain *terrain) {
    terrain_init(terrain, content, LAND_SHAPE);
    ColumnPos first = column_of(WHOLE.min);
    for (int i = 0; i < SPAN * SPAN; i++) {
        Column *column = land_column(content, (ColumnPos){first.x + i / SPAN, first.z + i % SPAN});
        terrain_put(terrain, &column, 1);
        column_release(column);
    }
    land_fill(terrain, (BlockPos){40, 15, -90}, (BlockPos){72, 16, -50}, "stone");
}

TEST(light_after_edits_and_fills_equals_a_full_relight) {
    Random random = test_seeded();
    Terrain terrain;
    roofed_land_init(&terrain);
    for (int round = 0; round < 8; round++) {
        random_fill(&terrain, &random, INNER);
        for (int patch = 0; patch < 4; patch++) random_edits(&terrain, &random, 25);
        check_equals_a_full_relight(&terrain);
    }
    terrain_deinit(&terrain);
}

TEST(taking_every_lamp_and_roof_away_leaves_plain_daylight) {
    Random random = test_seeded();
    Terrain terrain, fresh;
    roofed_land_init(&terrain);
    roofed_land_init(&fresh);
    BlockPos places[60];
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        places[i] = random_block_in(&random, INNER);
        if (i % 4 == 0) places[i].y = i % 8 ? INNER.max.y : 0;
        terrain_set(&terrain, places[i], random_state(&random));
    }
    check_equals_a_full_relight(&terrain);
    for (size_t i = 0; i < COUNT_OF(places); i++)
        terrain_set(&terrain, places[i], terrain_block(&fresh, places[i]));
    Picture *after = picture_of(&terrain), *before = picture_of(&fresh);
    assert_true(memcmp(after, before, sizeof *after) == 0);
    free(after), free(before);
    terrain_deinit(&terrain);
    terrain_deinit(&fresh);
}

TEST(stained_glass_tints_a_lamp_and_a_roof_of_slabs_keeps_the_sun_out) {
    Terrain terrain;
    land_init(&terrain, content, (BlockPos){64, 0, 0}, 1);
    land_fill(&terrain, (BlockPos){62, -1, 5}, (BlockPos){66, -1, 5}, "air");
    land_fill(&terrain, (BlockPos){62, 0, 5}, (BlockPos){66, 0, 5}, "plank_slab");
    assert_int_equal(terrain_light(&terrain, (BlockPos){65, -1, 5}), 0);
    assert_int_equal(terrain_light(&terrain, (BlockPos){65, 0, 5}), LIGHT_SKY);
    terrain_set(&terrain, (BlockPos){63, -1, 5}, test_block(content, "lamp"));
    Light plain = terrain_light(&terrain, (BlockPos){65, -1, 5});
    terrain_set(&terrain, (BlockPos){64, -1, 5}, test_block(content, "red_glass"));
    Light tinted = terrain_light(&terrain, (BlockPos){65, -1, 5});
    assert_int_equal(light_level(tinted, 1), light_level(plain, 1));
    assert_true(light_level(plain, 2) > 10 && light_level(tinted, 2) < 4 && light_level(tinted, 3) < 4);
    terrain_set(&terrain, (BlockPos){64, -1, 5}, test_block(content, "glass"));
    assert_int_equal(terrain_light(&terrain, (BlockPos){65, -1, 5}), plain);
    terrain_deinit(&terrain);
}

TEST(columns_loaded_in_any_order_get_the_same_light) {
    Random random = test_seeded();
    Terrain built;
    roofed_land_init(&built);
    for (int i = 0; i < 6; i++) random_fill(&built, &random, WHOLE), random_edits(&built, &random, 20);
    for (int round = 0; round < 3; round++) {
        Column *columns[SPAN * SPAN];
        for (int i = 0; i < SPAN * SPAN; i++) {
            Column *column = column_retain(built.columns.entries.items[i].pointer);
            light_column(content, &column);
            int other = random_between(&random, 0, i);
            columns[i] = column;
            columns[i] = columns[other], columns[other] = column;
        }
        Terrain loaded;
        terrain_init(&loaded, content, LAND_SHAPE);
        for (int i = 0; i < SPAN * SPAN; i += 1 << round)
            terrain_put(&loaded, columns + i, (size_t)1 << round);
        for (int i = 0; i < SPAN * SPAN; i += 3) terrain_remove(&loaded, columns[i]->at);
        for (int i = 0; i < SPAN * SPAN; i += 3) terrain_put(&loaded, columns + i, 1);
        check_equals_a_full_relight(&loaded);
        for (int i = 0; i < SPAN * SPAN; i++) column_release(columns[i]);
        terrain_deinit(&loaded);
    }
    terrain_deinit(&built);
}

TEST(a_snapshot_never_changes) {
    Random random = test_seeded();
    Terrain terrain, held;
    roofed_land_init(&terrain);
    for (int i = 0; i < 4; i++) random_edits(&terrain, &random, 20);
    terrain_init(&held, content, LAND_SHAPE);
    for (size_t i = 0; i < terrain.columns.entries.count; i++) {
        Column *column = terrain.columns.entries.items[i].pointer;
        map_insert(&held.columns, VALUE_KEY(column->at))->pointer = column_retain(column);
    }
    Picture *before = picture_of(&held);
    for (int i = 0; i < 6; i++) random_edits(&terrain, &random, 20);
    random_fill(&terrain, &random, INNER);
    Picture *after = picture_of(&held), *edited = picture_of(&terrain);
    assert_true(memcmp(before, after, sizeof *after) == 0);
    assert_true(memcmp(before, edited, sizeof *edited) != 0);
    free(before), free(after), free(edited);
    terrain_deinit(&terrain);
    terrain_deinit(&held);
}

static bool logged(const ChangeLog *log, BlockPos at) {
    ChunkPos chunk = chunk_of(at);
    const BlockMask *mask = map_get(&log->masks, VALUE_KEY(chunk));
    return mask && mask_has(mask, block_index_of(at));
}

TEST(the_change_log_has_every_block_whose_state_or_light_changed) {
    Random random = test_seeded();
    Terrain terrain;
    roofed_land_init(&terrain);
    ChangeLog log = {0};
    terrain.changes = &log;
    Picture *before = picture_of(&terrain);
    for (int round = 0; round < 10; round++) {
        random_edits(&terrain, &random, 8);
        Picture *after = picture_of(&terrain);
        EACH_BLOCK(at, WHOLE) {
            int i = place_of(at);
            bool same = before->states[i] == after->states[i] && before->light[i] == after->light[i];
            check(same || logged(&log, at), "%lld,%lld,%lld changed unreported", XYZ(at));
        }
        change_log_clear(&log);
        free(before);
        before = after;
    }
    free(before);
    terrain_deinit(&terrain);
}

TEST(a_change_spreads_to_exactly_its_26_neighbours) {
    Random random = test_seeded();
    for (int round = 0; round < 200; round++) {
        ChangeLog log = {0}, spread = {0}, expected = {0};
        for (int i = 0; i <= round % 8; i++) {
            BlockPos at = random_block_in(&random, region_grown((Region){0}, round % 2 ? 2 : 20));
            change_log_add(&log, at);
            Region around = region_grown((Region){at, at}, 1);
            EACH_BLOCK(near, around) change_log_add(&expected, near);
        }
        change_log_spread(&log, &spread);
        assert_int_equal(spread.masks.entries.count, expected.masks.entries.count);
        for (size_t i = 0; i < expected.masks.entries.count; i++) {
            const MapEntry *entry = &expected.masks.entries.items[i];
            const BlockMask *mask = map_get(&spread.masks, entry->key, entry->key_size);
            check(mask && memcmp(mask, entry->pointer, sizeof *mask) == 0, "round %d differs", round);
        }
        change_log_clear(&log), change_log_clear(&spread), change_log_clear(&expected);
    }
}

TEST(fill_and_count_agree_with_going_block_by_block) {
    Random random = test_seeded();
    Terrain terrain;
    roofed_land_init(&terrain);
    size_t size = content_state_count(content, KIND_BLOCK) * sizeof(int64_t);
    for (int round = 0; round < 6; round++) {
        BlockPos corner = random_block_in(&random, INNER);
        Region region = region_between(corner, random_block_in(&random, WHOLE));
        int64_t *counts = mem_alloc(1, size), *expected = mem_alloc(1, size), differing = 0;
        StateId state = random_state(&random);
        EACH_BLOCK(at, region) expected[terrain_block(&terrain, at)]++, differing++;
        terrain_count(&terrain, region, counts);
        assert_memory_equal(counts, expected, size);
        FillResult result = terrain_fill(&terrain, region, state);
        assert_int_equal(result.blocks, differing - expected[state]);
        EACH_BLOCK(at, region) assert_int_equal(terrain_block(&terrain, at), state);
        fill_result_deinit(&result);
        free(counts), free(expected);
    }
    terrain_deinit(&terrain);
}

static void check_section_light(const Section *section, const Light *expected) {
    for (int i = 0; i < CHUNK_VOLUME; i++) assert_int_equal(section_light(section, i), expected[i]);
}

TEST(packed_light_reads_the_same_in_less_room_and_can_be_written_again) {
    Random random = test_seeded();
    static const int KINDS_OF_ROW[] = {1, 20, 200, CHUNK_AREA};
    for (size_t k = 0; k < COUNT_OF(KINDS_OF_ROW); k++) {
        Column *column = column_create((ColumnPos){0}, (WorldShape){0, CHUNK_EDGE});
        column->sections[0].blocks = chunk_uniform(content->air);
        Light plain[CHUNK_VOLUME];
        int kinds = KINDS_OF_ROW[k], period = kinds * CHUNK_EDGE;
        for (int i = 0; i < CHUNK_VOLUME; i++)
            plain[i] = i < period ? (Light)random_between(&random, 0, UINT16_MAX) : plain[i - period];
        memcpy(section_write_light(&column->sections[0]), plain, sizeof plain);
        Column *snapshot = column_retain(column);
        column_pack_light(column);
        assert_false(snapshot->sections[0].grid->packed); // Another thread may be reading it.
        column_release(snapshot);
        column_pack_light(column);
        check_section_light(&column->sections[0], plain);
        assert_in_range(column->sections[0].grid->row_count, kinds, MIN(8 * kinds - 7, CHUNK_AREA));

        snapshot = column_retain(column);
        int at = random_between(&random, 0, CHUNK_VOLUME - 1);
        section_write_light(&column_unshare(&column)->sections[0])[at] ^= 1;
        check_section_light(&snapshot->sections[0], plain);
        plain[at] ^= 1;
        check_section_light(&column->sections[0], plain);
        column_release(snapshot), column_release(column);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_after_edits_and_fills_equals_a_full_relight),
        cmocka_unit_test(taking_every_lamp_and_roof_away_leaves_plain_daylight),
        cmocka_unit_test(stained_glass_tints_a_lamp_and_a_roof_of_slabs_keeps_the_sun_out),
        cmocka_unit_test(columns_loaded_in_any_order_get_the_same_light),
        cmocka_unit_test(packed_light_reads_the_same_in_less_room_and_can_be_written_again),
        cmocka_unit_test(a_snapshot_never_changes),
        cmocka_unit_test(the_change_log_has_every_block_whose_state_or_light_changed),
        cmocka_unit_test(a_change_spreads_to_exactly_its_26_neighbours),
        cmocka_unit_test(fill_and_count_agree_with_going_block_by_block),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
