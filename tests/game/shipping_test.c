// What is promised of a release: it runs from where it is installed, and keeps to docs/limits.md.
#include "support/game.h"

// In it, $GAME is the executable and $SCRATCH an empty folder.
static void shell(const char *script) {
    char *folder = test_folder_create(), *program = game_executable();
    char *line = text_format("set -ex; GAME='%s' SCRATCH='%s'; %s", program, folder, script);
    assert_int_equal(system(line), 0); // NOLINT(cert-env33-c)
    free(line), free(program), test_folder_destroy(folder);
}

TEST(an_installed_game_runs_by_itself_and_can_be_taken_out_again) {
    shell("root=\"$SCRATCH/stage/my games\"\n"
          "mkdir -p \"$root/share/ninefold/mods/base/blocks\"\n"
          "echo stale > \"$root/share/ninefold/mods/base/blocks/of_the_last_release.json\"\n"
          "packaging/install \"$GAME\" \"$SCRATCH/stage\" '/my games'\n"
          "(cd / && echo 'set 0,0,0 stone' | \"$root/bin/ninefold\" --data \"$SCRATCH/data\" " FLAT ")\n"
          "grep -qx 'Exec=\"/my games/bin/ninefold\"' \"$root/share/applications/ninefold.desktop\"\n"
          "test -s \"$root/share/icons/hicolor/48x48/apps/ninefold.png\"\n"
          "test $(grep -c '^.BI ' \"$root/share/man/man6/ninefold.6\") = $(\"$GAME\" --help | grep -c '^  "
          "--')\n"
          "packaging/install '' \"$SCRATCH/stage\" '/my games'\n"
          "test -z \"$(find \"$root\" -type f)\"");
}

TEST(each_small_limit_is_exactly_where_the_table_says) {
    shell("/usr/bin/python3 -B tests/limits/limits.py \"$GAME\" --quick");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_installed_game_runs_by_itself_and_can_be_taken_out_again),
        cmocka_unit_test(each_small_limit_is_exactly_where_the_table_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
