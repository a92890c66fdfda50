// The save file: what goes in comes out, and nothing that goes wrong loses it.
// Also runs under ThreadSanitizer.
#include <signal.h>
#include <sys/resource.h>

#include "core/os/file.h"
#include "save/library.h"
#include "stream/column_record.h"
#include "support/playground.h"
#include "support/sql.h"

static void add_entity(SaveBatch *batch, const char *ref, const char *data, bool indexed) {
    array_push(&batch->entities, (EntityRow){mem_copy_text(ref),
                                             mem_copy_text("base.entity.item"),
                                             data ? mem_copy_text(data) : NULL,
                                             1,
                                             {FAR_AWAY, -3},
                                             .indexed = indexed});
}

static void commit(Save *save, SaveBatch *batch) {
    Error err;
    uint64_t serial = save_serial(save);
    save_give_batch(save, batch);
    assert_false(save_holds(save, serial));
    check(save_take_result(save, true, &err) == WRITE_DONE, "%s", err.message);
    assert_true(save_holds(save, serial));
}

TEST(meta_worlds_names_and_entities_read_back_after_reopening) {
    Playground ground;
    playground_init(&ground, SHALLOW_RECIPE, 1);
    SaveBatch batch = {0};
    map_insert(&batch.meta, TEXT_KEY("seed"))->pointer = mem_copy_text("it's \"né\"");
    map_insert(&batch.meta, TEXT_KEY("blank"))->pointer = mem_copy_text("");
    map_insert(&batch.names, TEXT_KEY("ruby.item.ruby"));
    array_push(&batch.worlds, (WorldRow){1, mem_copy_text("/a/b"), mem_copy_text("{}")});
    add_entity(&batch, "kept", "{\"n\":1}", true);
    add_entity(&batch, "gone", "{}", true);
    add_entity(&batch, "player", "{}", false);
    commit(ground.save, &batch);
    add_entity(&batch, "gone", NULL, true);
    commit(ground.save, &batch);
    playground_reopen(&ground);

    Error err;
    Text seed = {0}, blank = {0}, absent = {0};
    assert_int_equal(save_read_meta(ground.save, "seed", &seed, &err), READ_FOUND);
    assert_string_equal(text_string(&seed), "it's \"né\"");
    assert_int_equal(save_read_meta(ground.save, "blank", &blank, &err), READ_FOUND);
    assert_int_equal(save_read_meta(ground.save, "nothing", &absent, &err), READ_ABSENT);
    TextList names = {0};
    WorldRows worlds = {0};
    EntityRows rows = {0};
    check(save_read_names(ground.save, &names, &err) && names.count == 1, "expected one name");
    check(save_read_worlds(ground.save, &worlds, &err) && worlds.count == 1, "expected one world");
    assert_string_equal(worlds.items[0].path, "/a/b");
    assert_true(save_read_cell_entities(ground.save, 1, (CellPos){FAR_AWAY, -3}, &rows, &err));
    assert_true(save_read_entity(ground.save, "gone", &rows, &err));
    check(save_read_entity(ground.save, "player", &rows, &err) && rows.count == 2, "expected two entities");
    assert_string_equal(rows.items[0].data, "{\"n\":1}");
    assert_true(rows.items[0].indexed && rows.items[0].cell.x == FAR_AWAY && !rows.items[1].indexed);
    array_deinit(&seed), array_deinit(&blank);
    text_list_deinit(&names), world_rows_deinit(&worlds), entity_rows_deinit(&rows);
    playground_deinit(&ground);
}

TEST(reading_meta_into_a_used_text_still_tells_absent_from_found) {
    Playground ground;
    playground_init(&ground, SHALLOW_RECIPE, 1);
    Text value = {0};
    text_print(&value, "left over");
    assert_int_equal(save_read_meta(ground.save, "nothing", &value, &(Error){0}), READ_ABSENT);
    array_deinit(&value);
    playground_deinit(&ground);
}

static Content *content_with_many_states(void) {
    char *folder = test_folder_create();
    test_write(folder, "mod.json", "{\"id\": \"many\"}");
    test_write(folder, "blocks/dial.json",
               "{\"draw\": \"none\", \"properties\": {\"a\": [0,1,2,3,4,5,6], \"b\": [0,1,2,3,4,5,6], \"c\": "
               "[0,1,2,3,4,5,6]}}");
    Content *content = test_content(folder, NULL);
    test_folder_destroy(folder);
    return content;
}

TEST(a_column_record_round_trips_and_damage_to_it_is_an_error_or_another_column) {
    Random random = test_seeded();
    Content *content = content_with_many_states();
    Column *column = land_column(content, (ColumnPos){-3, 9});
    int last_state = (int)content_state_count(content, KIND_BLOCK) - 1;
    for (int i = 0; i < CHUNK_VOLUME; i += 2) {
        chunk_set(&column->sections[1].blocks, i, (StateId)random_between(&random, 1, 5));
        chunk_set(&column->sections[2].blocks, i, (StateId)random_between(&random, 1, last_state));
    }
    assert_int_equal(column->sections[2].blocks->bits, 16);
    Text bytes = {0};
    Map names = {0};
    Error err;
    column_encode(content, column, &bytes, &names);
    assert_non_null(map_find(&names, TEXT_KEY("base.block.stone")));
    Column *read = column_decode(content, column->at, LAND_SHAPE, &bytes, &err);
    check(read && columns_hold_the_same_blocks(column, read), "it did not read back");
    column_release(read);
    for (int round = 0; round < 400; round++) {
        size_t size = round % 4 ? bytes.count : (size_t)random_between(&random, 0, (int)bytes.count - 1);
        Text damaged = {mem_copy(bytes.items, size), size, size};
        if (round % 4)
            damaged.items[random_between(&random, 0, round % 2 ? 150 : (int)size - 1)] =
                (char)random_next(&random);
        err.message[0] = '\0';
        read = column_decode(content, column->at, LAND_SHAPE, &damaged, &err);
        assert_true(read ? size == bytes.count : *err.message);
        for (int i = 0; read && i < CHUNK_VOLUME; i += 7)
            assert_in_range(chunk_get(read->sections[2].blocks, i), 1, last_state);
        column_release(read);
        array_deinit(&damaged);
    }
    array_deinit(&bytes);
    map_deinit(&names);
    column_release(column);
    content_destroy(content);
}

static void check_refused_untouched(const char *path, const char *why) {
    Text before = {0}, after = {0};
    Error err;
    assert_true(file_read(path, 1 << 20, &before, &err));
    assert_null(save_open(path, &err));
    check_contains(err.message, path);
    check_contains(err.message, why);
    assert_true(file_read(path, 1 << 20, &after, &err));
    assert_true(before.count == after.count &&
                !memcmp(text_string(&before), text_string(&after), after.count));
    array_deinit(&before), array_deinit(&after);
}

TEST(a_stranger_a_newer_save_or_half_a_save_is_refused_and_left_untouched) {
    char *folder = test_folder_create(), *path = text_format("%s/a.db", folder);
    test_write(folder, "a.db", "Dear diary,");
    check_refused_untouched(path, "not a Ninefold save");
    test_write(folder, "a.db", "");
    check_refused_untouched(path, "not a Ninefold save");
    run_sql(path, "CREATE TABLE meta (key, value)");
    check_refused_untouched(path, "not a Ninefold save");
    file_remove(path);
    Error err;
    save_close(save_open(path, &err));
    Text start = {0};
    assert_true(file_read_start(path, 5000, &start, &err));
    run_sql(path, "PRAGMA user_version = 5");
    check_refused_untouched(path, "newer version");
    assert_true(file_write(path, start.items, start.count, &err));
    check_refused_untouched(path, "malformed");
    array_deinit(&start);
    free(path);
    test_folder_destroy(folder);
}

static void check_migration_from(int format) {
    char *folder = test_folder_create(), *path = text_format("%s/a.db", folder);
    Error err;
    save_close(save_open(path, &err));
    make_older(path, format);
    run_sql(path, "INSERT INTO entities (ref, base, world, data) VALUES ('old', 'a.entity.b', 1, '{}')");
    Save *save = save_open(path, &err);
    check(save, "%s", err.message);
    EntityRows rows = {0};
    check(save_read_entity(save, "old", &rows, &err) && rows.count == 1, "expected the entity");
    assert_int_equal(rows.items[0].wake, 0);
    assert_int_equal(save_read_ledger(save, "old", &(Text){0}, &err), READ_ABSENT);
    check(save_read_deeds(save, &(DeedQuery){.who = "ada", .most = 1}, &(DeedRows){0}, &err), "%s",
          err.message);
    entity_rows_deinit(&rows);
    save_close(save);
    assert_int_equal(run_sql(path, "SELECT count(crc) FROM entities"), 1);
    BackupEntries backups = library_list_backups(path);
    assert_true(backups.count == 1 && backups.items[0].kind == BACKUP_MIGRATED);
    assert_int_equal(run_sql(backups.items[0].path, "PRAGMA user_version"), format);
    assert_int_equal(run_sql(backups.items[0].path, "SELECT count(*) FROM entities"), 1);
    backup_entries_deinit(&backups);
    free(path);
    test_folder_destroy(folder);
}

TEST(a_save_of_each_earlier_format_is_brought_up_to_date_with_its_entities) {
    for (int format = 1; format <= 3; format++) check_migration_from(format);
}

TEST(a_save_that_is_open_is_refused_by_name_until_it_is_closed) {
    Playground ground;
    playground_init(&ground, SHALLOW_RECIPE, 1);
    playground_build(&ground, (BlockPos){0}, "glass");
    playground_commit(&ground);
    check_refused_untouched(ground.path, "already open");
    playground_build(&ground, (BlockPos){0}, "lamp");
    playground_commit(&ground);
    playground_reopen(&ground);
    assert_int_equal(playground_visit(&ground, (BlockPos){0}), test_block(ground.content, "lamp"));
    playground_deinit(&ground);
}

TEST(a_full_disk_loses_nothing_and_the_next_batch_succeeds) {
    Playground ground;
    playground_init(&ground, SHALLOW_RECIPE, 2);
    BlockPos early = {0}, late = {500, 0, 0};
    StateId glass = test_block(ground.content, "glass");
    playground_build(&ground, early, "glass");
    playground_commit(&ground);
    playground_build(&ground, late, "glass");

    struct rlimit usual;
    Error err;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, usual.rlim_max}), 0);
    playground_begin_commit(&ground);
    WriteResult result = playground_finish_commit(&ground, &err);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_int_equal(result, WRITE_FAILED);
    check_contains(err.message, ground.path);
    assert_int_equal(run_sql(ground.path, "SELECT count(*) FROM columns"), 1);
    assert_true(playground_visit(&ground, early) == glass && playground_visit(&ground, late) == glass);

    playground_commit(&ground);
    playground_reopen(&ground);
    assert_true(playground_visit(&ground, early) == glass && playground_visit(&ground, late) == glass);
    playground_deinit(&ground);
}

TEST(a_damaged_column_is_set_aside_once_and_its_land_can_be_built_on_again) {
    Playground ground;
    playground_init(&ground, SHALLOW_RECIPE, 2);
    BlockPos at = {0}, beside = {16, 0, 0};
    playground_build(&ground, at, "glass");
    playground_build(&ground, beside, "glass");
    playground_commit(&ground);
    run_sql(ground.path, "UPDATE columns SET data = x'0123456789' WHERE x = 0");
    assert_int_equal(playground_visit(&ground, at), ground.content->air);
    playground_build(&ground, at, "lamp");
    playground_begin_commit(&ground);
    playground_build(&ground, at, "bricks");
    assert_int_equal(playground_finish_commit(&ground, &(Error){0}), WRITE_DONE);
    playground_commit(&ground);
    playground_reopen(&ground);
    assert_int_equal(playground_visit(&ground, at), test_block(ground.content, "bricks"));
    assert_int_equal(playground_visit(&ground, beside), test_block(ground.content, "glass"));
    assert_int_equal(run_sql(ground.path, "SELECT count(*) FROM damaged_columns WHERE data = x'0123456789'"),
                     1);
    assert_int_equal(run_sql(ground.path, "SELECT count(*) FROM damaged_columns"), 1);
    playground_deinit(&ground);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(meta_worlds_names_and_entities_read_back_after_reopening),
        cmocka_unit_test(reading_meta_into_a_used_text_still_tells_absent_from_found),
        cmocka_unit_test(a_column_record_round_trips_and_damage_to_it_is_an_error_or_another_column),
        cmocka_unit_test(a_stranger_a_newer_save_or_half_a_save_is_refused_and_left_untouched),
        cmocka_unit_test(a_save_of_each_earlier_format_is_brought_up_to_date_with_its_entities),
        cmocka_unit_test(a_save_that_is_open_is_refused_by_name_until_it_is_closed),
        cmocka_unit_test(a_full_disk_loses_nothing_and_the_next_batch_succeeds),
        cmocka_unit_test(a_damaged_column_is_set_aside_once_and_its_land_can_be_built_on_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
