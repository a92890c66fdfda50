// A mod's zip, dropped on the window.
#include "app/modding/install.h"
#include "core/os/file.h"
#include "support/test.h"

typedef struct {
    char *folder;
    TextList folders; // The game's mods, and the user's.
    char *phrase;
} Home;

static int set_up(void **state) {
    Home *home = *state = mem_alloc(1, sizeof *home);
    home->folder = test_folder_create();
    array_push(&home->folders, mem_copy_text("mods"));
    array_push(&home->folders, text_join(home->folder, "/mods", ""));
    return 0;
}

static int tear_down(void **state) {
    Home *home = *state;
    test_folder_destroy(home->folder);
    text_list_deinit(&home->folders);
    free(home->phrase), free(home);
    return 0;
}

static void pack(const Home *home, const char *manifest) {
    test_write(home->folder, "ruby-main/mod.json", manifest);
    char *line = text_format("cd '%s' && rm -f got.zip && zip -qr got.zip ruby-main", home->folder);
    assert_int_equal(system(line), 0); // NOLINT(cert-env33-c)
    free(line);
}

static InstallOutcome drop(Home *home, const char *name, bool replace) {
    char *zip = text_join(home->folder, "/", name);
    free(home->phrase);
    InstallOutcome outcome =
        install_mod(&(InstallDesc){zip, home->folders.items[1], &home->folders, replace}, &home->phrase);
    free(zip);
    return outcome;
}

static bool has(const Home *home, const char *name) {
    char *path = text_join(home->folder, "/", name);
    bool found = file_kind(path) != FILE_MISSING;
    free(path);
    return found;
}

static void a_mod_is_replaced_only_when_asked_and_the_old_one_is_kept(void **state) {
    Home *home = *state;
    test_write(home->folder, "mods/mine/mod.json", "{\"id\": \"ruby\", \"version\": \"1.0.0\"}");
    pack(home, "{\"id\": \"ruby\", \"version\": \"2.0.0\"}");
    assert_int_equal(drop(home, "got.zip", false), INSTALL_WOULD_REPLACE);
    assert_true(strstr(home->phrase, "1.0.0") && strstr(home->phrase, "2.0.0"));
    assert_true(has(home, "mods/mine/mod.json") && !has(home, "mods/ruby.zip"));
    assert_int_equal(drop(home, "got.zip", true), INSTALL_DONE);
    assert_true(has(home, "mods/" REPLACED_FOLDER "/ruby/mod.json") && !has(home, "mods/mine"));
    assert_true(has(home, "mods/ruby.zip") && has(home, "got.zip"));
    assert_int_equal(drop(home, "mods/ruby.zip", true), INSTALL_REFUSED);
    check_contains(home->phrase, "install.same");
}

static void a_file_of_the_same_name_is_not_overwritten(void **state) {
    Home *home = *state;
    test_write(home->folder, "mods/ruby.zip", "something else");
    pack(home, "{\"id\": \"ruby\"}");
    assert_int_equal(drop(home, "got.zip", false), INSTALL_DONE);
    assert_true(has(home, "mods/ruby_2.zip"));
}

static void what_is_not_a_new_mod_is_refused_with_the_reason(void **state) {
    Home *home = *state;
    test_write(home->folder, "notes.txt", "hello"), test_write(home->folder, "fake.zip", "hello");
    assert_int_equal(drop(home, "notes.txt", true), INSTALL_REFUSED);
    check_contains(home->phrase, "install.not_zip");
    assert_int_equal(drop(home, "fake.zip", true), INSTALL_REFUSED);
    check_contains(home->phrase, "fake.zip");
    pack(home, "{\"id\": \"../ruby\"}");
    assert_int_equal(drop(home, "got.zip", true), INSTALL_REFUSED);
    check_contains(home->phrase, "mod.json:1:");
    assert_false(has(home, "mods"));

    test_write(home->folder, "game/ruby/mod.json", "{\"id\": \"ruby\"}");
    free(home->folders.items[0]);
    home->folders.items[0] = text_join(home->folder, "/game", "");
    pack(home, "{\"id\": \"ruby\"}");
    assert_int_equal(drop(home, "got.zip", true), INSTALL_REFUSED);
    check_contains(home->phrase, "install.elsewhere");
    assert_true(has(home, "game/ruby/mod.json"));
}

#define AT_HOME(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(a_mod_is_replaced_only_when_asked_and_the_old_one_is_kept),
        AT_HOME(a_file_of_the_same_name_is_not_overwritten),
        AT_HOME(what_is_not_a_new_mod_is_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
