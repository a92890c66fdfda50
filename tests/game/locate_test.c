// The `locate` command, in the real game.
#include "support/game.h"

TEST(locate_leads_to_what_it_names_and_says_when_there_is_none) {
    Game *game = game_create();
    test_write(game->folder, "mods/m/mod.json", "{\"id\": \"m\", \"depends\": {\"base\": \"*\"}}");
    test_write(game->folder, "mods/m/biomes/elsewhere.json", "{\"listed_only\": true}");
    test_write(game->folder, "mods/m/structures/hoard.json",
               "{\"unique\": true, \"palette\": {\"$\": \"base.block.diamond_block\"}, \"layers\": [[\"$\"], "
               "[\"$\"]]}");
    game_start(game, "--headless --seed nine");
    char *path = mem_copy_text(string(game_ask(game, "locate m.structure.hoard"), "path"));
    check_contains(path, SURFACE "/");
    assert_string_equal(game_block(game, path), "base.block.diamond_block");
    assert_string_equal(string(game_ask(game, "locate hoard"), "path"), path);
    check_contains(string(game_ask(game, "locate base.biome.desert"), "path"), SURFACE "/");
    game_refuses(game, "locate elsewhere", "has no m.biome.elsewhere within 8192 blocks");
    game_refuses(game, "locate dessert", "did you mean \"desert\"");
    assert_int_equal(game_wait(game), 1);
    game_start(game, FLAT "--save level");
    game_refuses(game, "locate hoard", "has no m.structure.hoard");
    assert_int_equal(game_wait(game), 1);
    free(path);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(locate_leads_to_what_it_names_and_says_when_there_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
