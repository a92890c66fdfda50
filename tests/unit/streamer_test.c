// Streaming cells round travellers and tickets.
// Also runs under ThreadSanitizer.
#include "support/playground.h"

static Position place(int64_t x, int64_t z) {
    return position_at((BlockPos){x, 0, z}, vec3_of(0.5F, 0, 0.5F));
}

static void go(Playground *ground, Traveller *traveller, int64_t x, int64_t z) {
    traveller_move(traveller, place(x, z));
    streamer_settle(&ground->world->streamer);
}

static size_t columns_held(const Playground *ground) { return ground->world->terrain.columns.entries.count; }

TEST(a_traveller_holds_the_nine_cells_round_it_and_no_more) {
    Playground ground;
    playground_init(&ground, SHALLOW_RECIPE, 2);
    WorldStreamer *streamer = &ground.world->streamer;
    Traveller traveller = {.radius = 1};
    streamer_add_traveller(streamer, &traveller);
    for (int64_t home = 0; home >= -FAR_AWAY; home -= FAR_AWAY) {
        go(&ground, &traveller, home, home);
        assert_int_equal(streamer_cells_loaded(streamer), 9);
        assert_int_equal(columns_held(&ground), 9 * CELL_COLUMNS);
        assert_true(terrain_block(&ground.world->terrain, (BlockPos){home - 192, 0, home + 191}));
        assert_false(terrain_block(&ground.world->terrain, (BlockPos){home - 193, 0, home}));
        assert_false(terrain_block(&ground.world->terrain, (BlockPos){home, 0, home + 192}));
    }
    streamer_remove_traveller(streamer, &traveller);
    streamer_settle(streamer);
    assert_int_equal(columns_held(&ground) + streamer->cells.entries.count, 0);
    playground_deinit(&ground);
}

typedef ARRAY(WrapEvent) Wraps;
static void note_wrap(void *wraps, WrapEvent event) { array_push((Wraps *)wraps, event); }

TEST(crossing_a_border_wraps_the_offset_and_is_broadcast_once) {
    Traveller traveller = {.position = place(62, -64), .radius = 1};
    Wraps wraps = {0};
    traveller_listen(&traveller, (WrapListener){note_wrap, &wraps});
    for (int i = 0; i < 4; i++)
        traveller_move(&traveller, position_moved(traveller.position, vec3_of(1, 0, 0)));
    assert_true(traveller.position.offset.x == -61.5F);
    traveller_move(&traveller, position_moved(traveller.position, vec3_of(0, 0, -1)));
    check(wraps.count == 2, "%zu wraps", wraps.count);
    assert_memory_equal(wraps.items, ((WrapEvent[]){{{0, 0}, {1, 0}}, {{1, 0}, {1, -1}}}),
                        2 * sizeof(WrapEvent));
    array_deinit(&wraps);
    traveller_deinit(&traveller);
}

TEST(pacing_across_a_border_reloads_nothing) {
    Playground ground;
    playground_init(&ground, SHALLOW_RECIPE, 2);
    Traveller traveller = {.radius = 1};
    streamer_add_traveller(&ground.world->streamer, &traveller);
    go(&ground, &traveller, 60, 0);
    go(&ground, &traveller, 68, 0);
    Column *westmost = terrain_column(&ground.world->terrain, (ColumnPos){-12, 0});
    check(westmost, "the cells behind were let go at the border");
    column_retain(westmost);
    for (int i = 0; i < 20; i++) {
        go(&ground, &traveller, i % 2 ? 80 : 48, 0);
        assert_int_equal(ground.world->streamer.cell_loads, 12);
        assert_int_equal(streamer_cells_loaded(&ground.world->streamer), 9);
    }
    assert_ptr_equal(terrain_column(&ground.world->terrain, westmost->at), westmost);
    column_release(westmost);
    playground_deinit(&ground);
}

TEST(a_long_trip_holds_no_more_than_a_short_one) {
    Playground ground;
    playground_init(&ground, SHALLOW_RECIPE, 2);
    Traveller traveller = {.radius = 1};
    streamer_add_traveller(&ground.world->streamer, &traveller);
    for (int64_t x = 0; x < 1500; x += 20) {
        go(&ground, &traveller, x, -x * 2 / 3);
        assert_in_range(ground.world->streamer.cells.entries.count, 9, 16);
        assert_int_equal(columns_held(&ground), ground.world->streamer.cells.entries.count * CELL_COLUMNS);
    }
    playground_deinit(&ground);
}

TEST(teleporting_while_cells_load_leaves_only_the_last_place) {
    Random random = test_seeded();
    Playground ground;
    playground_init(&ground, SHALLOW_RECIPE, 4);
    WorldStreamer *streamer = &ground.world->streamer;
    Traveller traveller = {.radius = 1};
    streamer_add_traveller(streamer, &traveller);
    for (int i = 0; i < 300; i++) {
        if (i % 3 == 0) traveller_move(&traveller, place(random_between(&random, -4, 4) * INT64_C(200), 0));
        streamer_update(streamer);
    }
    go(&ground, &traveller, 0, 0);
    assert_int_equal(streamer->cells.entries.count, 9);
    assert_int_equal(columns_held(&ground), 9 * CELL_COLUMNS);
    assert_false(streamer_is_reading_cells(streamer));
    traveller_move(&traveller, place(5000, 0));
    streamer_update(streamer);
    assert_true(streamer->jobs.count > 0); // The world is destroyed with these still out.
    playground_deinit(&ground);
}

TEST(the_ground_under_a_traveller_is_asked_for_first) {
    Playground ground;
    playground_init(&ground, SHALLOW_RECIPE, 2);
    Traveller traveller = {.position = place(40, 40), .radius = 1};
    streamer_add_traveller(&ground.world->streamer, &traveller);
    while (!terrain_has_surroundings(&ground.world->terrain, (ColumnPos){2, 2}))
        streamer_update(&ground.world->streamer);
    assert_true(columns_held(&ground) < CELL_COLUMNS);
    playground_deinit(&ground);
}

TEST(a_ticket_holds_its_own_columns_until_it_is_removed) {
    Playground ground;
    playground_init(&ground, SHALLOW_RECIPE, 2);
    WorldStreamer *streamer = &ground.world->streamer;
    Ticket wide = ticket_around((Region){{63, 0, -65}, {64, 0, -64}}), narrow = {{4, -4}, {4, -4}};
    streamer_add_ticket(streamer, &wide);
    streamer_add_ticket(streamer, &narrow);
    assert_false(streamer_holds(streamer, &wide));
    streamer_settle(streamer);
    assert_true(streamer_holds(streamer, &wide));
    assert_int_equal(columns_held(&ground), 16);
    assert_int_equal(streamer->cell_loads + (int64_t)streamer_cells_loaded(streamer), 0);
    streamer_remove_ticket(streamer, &wide);
    streamer_settle(streamer);
    assert_true(streamer_holds(streamer, &narrow) && !streamer_holds(streamer, &wide));
    assert_int_equal(columns_held(&ground), 1);
    playground_deinit(&ground);
}

TEST(a_mapped_cell_has_its_own_generator) {
    Playground ground;
    playground_init(&ground, SHALLOW_RECIPE, 2);
    StateId sand = test_block(ground.content, "sand"), stone = test_block(ground.content, "stone");
    assert_int_equal(playground_visit(&ground, (BlockPos){63, -1, 0}), stone);
    assert_int_equal(playground_visit(&ground, (BlockPos){64, -1, -64}), sand);
    assert_int_equal(playground_visit(&ground, (BlockPos){191, -1, 63}), sand);
    assert_int_equal(playground_visit(&ground, (BlockPos){191, -1, 64}), stone);
    assert_non_null(map_find(&ground.world->layout.names, TEXT_KEY("base.block.sand")));
    playground_deinit(&ground);
}

TEST(changes_survive_leaving_before_during_and_after_a_commit) {
    static const char *const KINDS[] = {"glass", "lamp", "log[axis=x]", "air"};
    Random random = test_seeded();
    Playground ground;
    playground_init(&ground, SHALLOW_RECIPE, 3);
    const BlockPos places[] = {{0, -1, 0}, {1, -1, 0}, {64, -1, 0}, {-FAR_AWAY, -16, FAR_AWAY}};
    size_t built[COUNT_OF(places)] = {0};
    Error err;
    for (size_t i = 0; i < COUNT_OF(places); i++) playground_build(&ground, places[i], KINDS[0]);
    for (int step = 0; step < 120; step++) {
        int which = random_between(&random, 0, (int)COUNT_OF(places) - 1),
            deed = random_between(&random, 0, 3);
        assert_int_equal(playground_visit(&ground, places[which]),
                         test_block(ground.content, KINDS[built[which] % 4]));
        if (deed < 2) playground_build(&ground, places[which], KINDS[++built[which] % 4]);
        else if (!save_is_writing(ground.save)) playground_begin_commit(&ground);
        else assert_int_equal(playground_finish_commit(&ground, &err), WRITE_DONE);
    }
    playground_finish_commit(&ground, &err);
    playground_commit(&ground);
    playground_reopen(&ground);
    for (size_t i = 0; i < COUNT_OF(places); i++)
        assert_int_equal(playground_visit(&ground, places[i]),
                         test_block(ground.content, KINDS[built[i] % 4]));
    playground_deinit(&ground);
}

TEST(a_fill_is_saved_and_its_light_returns_with_it) {
    Playground ground;
    playground_init(&ground, SHALLOW_RECIPE, 2);
    Region lamps = {{60, 0, 0}, {64, 0, 0}};
    Ticket ticket = ticket_around(lamps);
    streamer_add_ticket(&ground.world->streamer, &ticket);
    streamer_settle(&ground.world->streamer);
    FillResult result =
        world_fill(ground.world, lamps, (Filling){.state = test_block(ground.content, "lamp")});
    assert_true(result.blocks == 5 && result.changed.count == 2);
    fill_result_deinit(&result);
    playground_commit(&ground);
    SaveBatch next = {0};
    overlay_add_to_batch(ground.world->overlay, &next);
    assert_int_equal(next.columns.count, 0); // What the save holds is not kept in memory.
    playground_reopen(&ground);
    streamer_add_ticket(&ground.world->streamer, &ticket);
    streamer_settle(&ground.world->streamer);
    assert_int_equal(light_level(terrain_light(&ground.world->terrain, (BlockPos){66, 0, -1}), 1), 12);
    playground_deinit(&ground);
}

TEST(hills_and_their_light_are_the_same_with_one_worker_or_eight) {
    Playground grounds[2];
    Ticket ticket = {{2, -6}, {6, -2}};
    for (int i = 0; i < 2; i++) {
        playground_init(&grounds[i], NULL, i ? 8 : 1);
        streamer_add_ticket(&grounds[i].world->streamer, &ticket);
        streamer_settle(&grounds[i].world->streamer);
    }
    for (int i = 0; i < 25; i++) {
        ColumnPos at = {ticket.min.x + i / 5, ticket.min.z + i % 5};
        const Column *one = terrain_column(&grounds[0].world->terrain, at),
                     *eight = terrain_column(&grounds[1].world->terrain, at);
        for (int s = 0; s < one->section_count; s++)
            assert_true(section_equal(&one->sections[s], &eight->sections[s]));
    }
    for (int i = 0; i < 2; i++) playground_deinit(&grounds[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_traveller_holds_the_nine_cells_round_it_and_no_more),
        cmocka_unit_test(crossing_a_border_wraps_the_offset_and_is_broadcast_once),
        cmocka_unit_test(pacing_across_a_border_reloads_nothing),
        cmocka_unit_test(a_long_trip_holds_no_more_than_a_short_one),
        cmocka_unit_test(teleporting_while_cells_load_leaves_only_the_last_place),
        cmocka_unit_test(the_ground_under_a_traveller_is_asked_for_first),
        cmocka_unit_test(a_ticket_holds_its_own_columns_until_it_is_removed),
        cmocka_unit_test(a_mapped_cell_has_its_own_generator),
        cmocka_unit_test(changes_survive_leaving_before_during_and_after_a_commit),
        cmocka_unit_test(a_fill_is_saved_and_its_light_returns_with_it),
        cmocka_unit_test(hills_and_their_light_are_the_same_with_one_worker_or_eight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
