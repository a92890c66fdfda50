#include <stdio.h>
#include <unistd.h>

#include "core/os/file.h"
#include "core/os/system.h"
#include "core/os/watch.h"
#include "support/test.h"

// A folder that holds `mods`, which is watched, and `away`, which is not.
typedef struct {
    char *folder;
    Watch *watch;
    TextList paths;
} Scene;

static const char *at(Scene *scene, const char *path) {
    array_push(&scene->paths, text_format("%s/%s", scene->folder, path));
    return scene->paths.items[scene->paths.count - 1];
}

static Scene scene_begin(void) {
    Scene scene = {.folder = test_folder_create(), .watch = watch_create()};
    test_write(scene.folder, "mods/ore/blocks/tin.json", "{}");
    test_write(scene.folder, "mods/ore/.git/index", "");
    test_write(scene.folder, "away/gems/blocks/ruby.json", "{}");
    assert_true(watch_add(scene.watch, at(&scene, "mods"), &(Error){0}));
    return scene;
}

static void scene_end(Scene *scene) {
    watch_destroy(scene->watch);
    test_folder_destroy(scene->folder);
    text_list_deinit(&scene->paths);
}

static FILE *start_writing(Scene *scene, const char *path) {
    FILE *file = fopen(at(scene, path), "we");
    check(file && fputs("half", file) >= 0 && fflush(file) == 0, "cannot write %s", path);
    return file;
}

static void write_in_place(Scene *scene, const char *path) { fclose(start_writing(scene, path)); }

static void move(Scene *scene, const char *from, const char *to) {
    assert_int_equal(rename(at(scene, from), at(scene, to)), 0);
}

static bool changes_within(Scene *scene, double seconds) {
    for (double end = clock_seconds() + seconds; clock_seconds() < end; clock_sleep(0.005))
        if (watch_take_change(scene->watch)) return true;
    return false;
}

#define check_quiet(scene) assert_false(changes_within(scene, 0.1))
#define check_one_change(scene) (assert_true(changes_within(scene, 5)), check_quiet(scene))

TEST(a_burst_of_changes_is_reported_once_when_it_is_over) {
    Scene scene = scene_begin();
    check_quiet(&scene);
    for (int i = 0; i < 10; i++, clock_sleep(0.01)) {
        write_in_place(&scene, "mods/ore/blocks/tin.json");
        assert_false(watch_take_change(scene.watch));
    }
    check_one_change(&scene);
    file_remove(at(&scene, "mods/ore/blocks/tin.json"));
    check_one_change(&scene);
    scene_end(&scene);
}

TEST(saving_by_rename_counts_and_backups_and_hidden_files_do_not) {
    Scene scene = scene_begin();
    write_in_place(&scene, "mods/ore/blocks/.tin.json.swp");
    write_in_place(&scene, "mods/ore/blocks/tin.json~");
    write_in_place(&scene, "mods/ore/blocks/#tin.json#");
    write_in_place(&scene, "mods/ore/blocks/tin.json.tmp");
    write_in_place(&scene, "mods/ore/.git/index");
    test_write(scene.folder, "mods/.cache/file", "");
    check_quiet(&scene);
    move(&scene, "mods/ore/blocks/tin.json.tmp", "mods/ore/blocks/tin.json");
    check_one_change(&scene);
    scene_end(&scene);
}

TEST(a_folder_is_watched_from_when_it_is_moved_in_until_it_is_moved_out) {
    Scene scene = scene_begin();
    move(&scene, "away/gems", "mods/gems");
    check_one_change(&scene);
    write_in_place(&scene, "mods/gems/blocks/ruby.json");
    check_one_change(&scene);
    move(&scene, "mods/gems", "away/gems");
    check_one_change(&scene);
    write_in_place(&scene, "away/gems/blocks/ruby.json");
    check_quiet(&scene);
    scene_end(&scene);
}

TEST(links_are_followed_even_in_a_circle) {
    Scene scene = scene_begin();
    assert_int_equal(symlink(at(&scene, "away/gems"), at(&scene, "mods/gems")), 0);
    assert_int_equal(symlink(at(&scene, "mods"), at(&scene, "away/gems/circle")), 0);
    check_one_change(&scene);
    write_in_place(&scene, "away/gems/blocks/ruby.json");
    check_one_change(&scene);
    file_remove(at(&scene, "mods/gems"));
    check_one_change(&scene);
    write_in_place(&scene, "away/gems/blocks/ruby.json");
    check_quiet(&scene);
    scene_end(&scene);
}

TEST(a_linked_file_is_watched_however_often_it_is_replaced) {
    Scene scene = scene_begin();
    test_write(scene.folder, "away/gems.zip", "old");
    assert_int_equal(symlink(at(&scene, "away/gems.zip"), at(&scene, "mods/gems.zip")), 0);
    for (int i = 0; i < 3; i++) {
        check_one_change(&scene);
        test_write(scene.folder, "away/gems.zip", "new");
    }
    scene_end(&scene);
}

TEST(a_folder_that_is_taken_away_is_watched_again_when_it_returns) {
    Scene scene = scene_begin();
    move(&scene, "mods", "old");
    check_one_change(&scene);
    move(&scene, "away", "mods");
    check_one_change(&scene);
    write_in_place(&scene, "mods/gems/blocks/ruby.json");
    check_one_change(&scene);
    scene_end(&scene);
}

TEST(a_file_that_is_half_written_holds_the_change_back) {
    Scene scene = scene_begin();
    FILE *file = start_writing(&scene, "mods/ore/blocks/tin.json");
    assert_false(changes_within(&scene, 0.3));
    fclose(file);
    check_one_change(&scene);
    scene_end(&scene);
}

TEST(a_file_that_is_never_closed_holds_nothing_back_for_long) {
    Scene scene = scene_begin();
    FILE *log = start_writing(&scene, "mods/ore/log.txt");
    for (double end = clock_seconds() + 5; !changes_within(&scene, 0.02); fflush(log)) {
        assert_true(clock_seconds() < end);
        fputs("more", log);
    }
    fputs("and more", log);
    fflush(log);
    check_quiet(&scene);
    write_in_place(&scene, "mods/ore/blocks/tin.json");
    assert_true(changes_within(&scene, 1));
    fclose(log);
    scene_end(&scene);
}

TEST(a_folder_made_while_the_queue_was_full_is_found) {
    Scene scene = scene_begin();
    Text limit = {0};
    assert_true(file_read("/proc/sys/fs/inotify/max_queued_events", 100, &limit, &(Error){0}));
    // Like events in a row are merged, so two files take turns.
    FILE *files[] = {start_writing(&scene, "mods/.a"), start_writing(&scene, "mods/.b")};
    for (long i = strtol(text_string(&limit), NULL, 10); i > 0; i--)
        assert_int_equal(pwrite(fileno(files[i % 2]), "x", 1, 0), 1);
    move(&scene, "away/gems", "mods/gems");
    check_one_change(&scene);
    write_in_place(&scene, "mods/gems/blocks/ruby.json");
    check_one_change(&scene);
    fclose(files[0]);
    fclose(files[1]);
    array_deinit(&limit);
    scene_end(&scene);
}

TEST(forgetting_drops_what_has_happened_and_nothing_after) {
    Scene scene = scene_begin();
    move(&scene, "away/gems", "mods/gems");
    watch_forget(scene.watch);
    check_quiet(&scene);
    write_in_place(&scene, "mods/gems/blocks/ruby.json");
    check_one_change(&scene);
    scene_end(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_burst_of_changes_is_reported_once_when_it_is_over),
        cmocka_unit_test(saving_by_rename_counts_and_backups_and_hidden_files_do_not),
        cmocka_unit_test(a_folder_is_watched_from_when_it_is_moved_in_until_it_is_moved_out),
        cmocka_unit_test(links_are_followed_even_in_a_circle),
        cmocka_unit_test(a_linked_file_is_watched_however_often_it_is_replaced),
        cmocka_unit_test(a_folder_that_is_taken_away_is_watched_again_when_it_returns),
        cmocka_unit_test(a_file_that_is_half_written_holds_the_change_back),
        cmocka_unit_test(a_file_that_is_never_closed_holds_nothing_back_for_long),
        cmocka_unit_test(a_folder_made_while_the_queue_was_full_is_found),
        cmocka_unit_test(forgetting_drops_what_has_happened_and_nothing_after),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
