// The folder of saves: names, and what may be done to a save in each state.
#include "core/os/file.h"
#include "save/library.h"
#include "support/test.h"

static int make_folder(void **state) { return !(*state = test_folder_create()); }
static int remove_folder(void **state) { return test_folder_destroy(*state), 0; }

static char *create(const char *folder, const char *title) {
    Error err;
    char *path = library_create(folder, title, &err);
    check(path, "%s", err.message);
    return path;
}

static void write_note(const char *path, const char *text) {
    Error err;
    Save *save = save_open(path, &err);
    check(save && save_write_meta(save, "note", text, &err), "%s", err.message);
    save_close(save);
}

static void check_note(const char *path, const char *expected) {
    Error err;
    Text text = {0};
    Save *save = save_open(path, &err);
    check(save && save_read_meta(save, "note", &text, &err) == READ_FOUND, "%s has no note", path);
    assert_string_equal(text.items, expected);
    array_deinit(&text);
    save_close(save);
}

static const SaveEntry *find(const SaveEntries *entries, const char *path) {
    for (size_t i = 0; i < entries->count; i++)
        if (text_equal(entries->items[i].path, path)) return &entries->items[i];
    check(false, "%s is not listed", path);
}

static void check_listed(const char *folder, const char *path, const char *title, SaveStatus status) {
    SaveEntries entries = library_list(folder);
    assert_string_equal(find(&entries, path)->title, title);
    assert_int_equal(find(&entries, path)->status, status);
    save_entries_deinit(&entries);
}

// Every name, and every byte.
static Text contents(const char *folder) {
    TextList names = {0};
    Text all = {0};
    assert_true(folder_list(folder, &names, &(Error){0}));
    for (size_t i = 0; i < names.count; i++) {
        char *path = text_join(folder, "/", names.items[i]);
        text_print(&all, "%s\n", names.items[i]);
        assert_true(file_read(path, 1 << 20, &all, &(Error){0}));
        free(path);
    }
    text_list_deinit(&names);
    return all;
}

static void any_name_makes_a_save_of_its_own_inside_the_folder(void **state) {
    Text longest = {0};
    while (longest.count < SAVE_TITLE_MAX_BYTES - 4) text_print(&longest, "世界");
    const char *titles[] = {"Farm",        "farm",       "FARM",    "Farm",  "Farm 2",
                            "../up",       "/etc/x",     "a/b",     "a_b",   "a\\b",
                            ".",           "..",         ".hidden", "x.db",  "%s%n'; DROP TABLE meta;--",
                            "what?#%41",   " lead ",     "Ферма",   "ферма", "مزرعة 🌾",
                            longest.items, longest.items};
    TextList paths = {0};
    for (size_t i = 0; i < COUNT_OF(titles); i++) array_push(&paths, create(*state, titles[i]));
    SaveEntries entries = library_list(*state);
    assert_int_equal(entries.count, COUNT_OF(titles));
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        assert_string_equal(find(&entries, paths.items[i])->title, titles[i]);
        assert_int_equal(find(&entries, paths.items[i])->status, SAVE_READY);
        for (size_t other = 0; other < i; other++)
            assert_false(text_equal_any_case(paths.items[i], paths.items[other]));
    }
    assert_true(text_ends_with(paths.items[0], "/Farm.db"));
    save_entries_deinit(&entries);
    text_list_deinit(&paths);
    array_deinit(&longest);
}

static void a_name_that_cannot_be_shown_is_refused(void **state) {
    static const char *const TITLES[] = {"", "   ", "two\nlines", "\xFF"};
    Error err;
    for (size_t i = 0; i < COUNT_OF(TITLES); i++) {
        assert_null(library_create(*state, TITLES[i], &err));
        check_contains(err.message, "printable");
    }
}

static void renaming_moves_the_file_and_its_picture_and_replaces_nothing(void **state) {
    char *farm = create(*state, "farm"), *mine = create(*state, "mine");
    write_note(farm, "wheat"), write_note(mine, "tin");
    test_write(*state, "farm.db" SAVE_PICTURE_ENDING, "picture");
    Error err;
    char *capital = library_rename(farm, "Farm", &err);
    assert_true(text_ends_with(capital, "/Farm.db"));
    char *twin = library_rename(capital, "mine", &err), *picture = text_join(twin, SAVE_PICTURE_ENDING, "");
    check_listed(*state, twin, "mine", SAVE_READY);
    check_note(twin, "wheat"), check_note(mine, "tin");
    assert_int_equal(file_kind(picture), FILE_REGULAR);
    assert_int_equal(file_kind(farm), FILE_MISSING);
    assert_null(library_rename(farm, "ghost", &err));
    check_contains(err.message, "no longer there");
    free(farm), free(mine), free(capital), free(twin), free(picture);
}

static void a_copy_goes_its_own_way_and_deleting_leaves_nothing(void **state) {
    char *farm = create(*state, "farm");
    write_note(farm, "wheat");
    test_write(*state, "farm.db" SAVE_PICTURE_ENDING, "picture");
    Error err;
    char *copy = library_copy(farm, "farm/2", &err);
    check(copy, "%s", err.message);
    check_note(copy, "wheat");
    write_note(copy, "rye");
    check_note(farm, "wheat");
    check_listed(*state, copy, "farm/2", SAVE_READY), check_listed(*state, farm, "farm", SAVE_READY);
    assert_true(library_delete(farm, &err));
    check_note(copy, "rye");
    assert_true(library_delete(copy, &err));
    assert_int_equal(contents(*state).count, 0);
    free(farm), free(copy);
}

static void an_open_save_is_listed_as_such_and_cannot_be_changed(void **state) {
    char *path = create(*state, "a/b");
    Error err;
    Save *save = save_open(path, &err);
    assert_true(save_write_meta(save, SAVE_MODE_KEY, "creative", &err));
    SaveEntries entries = library_list(*state);
    assert_true(find(&entries, path)->creative); // Which is only in its log as yet.
    check_listed(*state, path, "a/b", SAVE_IN_USE);
    assert_false(library_rename(path, "c", &err) || library_copy(path, "c", &err) ||
                 library_delete(path, &err));
    check_contains(err.message, "already open");
    save_close(save);
    check_listed(*state, path, "a/b", SAVE_READY);
    save_entries_deinit(&entries);
    free(path);
}

static void a_damaged_or_newer_save_is_listed_with_its_reason_and_left_as_it_is(void **state) {
    enum { FORMAT_AT = 63 };
    char *newer = create(*state, "newer"), *half = create(*state, "half"),
         *diary = text_join(*state, "/diary.db", "");
    free(create(*state, "sound"));
    Text bytes = {0};
    Error err;
    assert_true(file_read(newer, 1 << 20, &bytes, &err) && file_write(half, bytes.items, 5000, &err));
    bytes.items[FORMAT_AT]++;
    assert_true(file_write(newer, bytes.items, bytes.count, &err));
    test_write(*state, "diary.db", "Dear diary,");
    Text before = contents(*state);
    check_listed(*state, newer, "newer", SAVE_NEWER);
    check_listed(*state, half, "half", SAVE_DAMAGED), check_listed(*state, diary, "diary", SAVE_DAMAGED);
    assert_false(library_rename(newer, "x", &err) || library_copy(newer, "x", &err) ||
                 library_rename(diary, "x", &err));
    Text after = contents(*state);
    assert_int_equal(before.count, after.count);
    assert_memory_equal(before.items, after.items, before.count);
    array_deinit(&before), array_deinit(&after), array_deinit(&bytes);
    free(newer), free(half), free(diary);
}

static void the_last_played_comes_first(void **state) {
    static const char *const SAVES[][2] = {{"a", "200"}, {"b", "3000"}, {"c", "100"}};
    for (size_t i = 0; i < COUNT_OF(SAVES); i++) {
        char *path = create(*state, SAVES[i][0]);
        Save *save = save_open(path, &(Error){0});
        assert_true(save_write_meta(save, SAVE_PLAYED_KEY, SAVES[i][1], &(Error){0}));
        save_close(save);
        free(path);
    }
    SaveEntries entries = library_list(*state);
    for (size_t i = 0; i < entries.count; i++) assert_int_equal(*entries.items[i].title, "bac"[i]);
    assert_int_equal(entries.count, 3);
    save_entries_deinit(&entries);
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, make_folder, remove_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(any_name_makes_a_save_of_its_own_inside_the_folder),
        IN_FOLDER(a_name_that_cannot_be_shown_is_refused),
        IN_FOLDER(renaming_moves_the_file_and_its_picture_and_replaces_nothing),
        IN_FOLDER(a_copy_goes_its_own_way_and_deleting_leaves_nothing),
        IN_FOLDER(an_open_save_is_listed_as_such_and_cannot_be_changed),
        IN_FOLDER(a_damaged_or_newer_save_is_listed_with_its_reason_and_left_as_it_is),
        IN_FOLDER(the_last_played_comes_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
