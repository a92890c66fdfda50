// Recipes as scripts see them.
#include "support/scripted.h"

static const char PRESS[] =
    "game.define('recipe_kind', 'press', {grid = {3, 2}, seconds = 5}) "
    "game.define('recipe', 'juice', {kind = 'press', pattern = {'a', 'b'}, result = 'base.item.ice', count = "
    "2, "
    "key = {a = '#base.tag.coals', b = {item = 'base.item.water', leaves = 'base.item.bowl'}}}) "
    "local function brief(r) return r and {r.id, r.result.id, r.result.count, r.seconds, r.leftovers[5].id} "
    "end ";

TEST(a_machine_finds_what_its_inputs_make_and_lists_its_kind_through_a_reload) {
    Game *game = scripted_start(
        PRESS, SNIPPETS("return brief(game.recipe('press', {false, 'base.item.coal', [5] = {id = "
                        "'base.item.water', count = 9}}))",
                        "return game.recipe('press', {'base.item.coal', 'base.item.water'}) == nil",
                        "return game.recipe('press', {'base.item.coal', 'base.item.water'}, 1).id",
                        "local r = game.recipes('press') return {#r, r[1].shaped, #r[1].inputs[1], "
                        "r[1].inputs[2][1], r[1].inputs[2].cell}",
                        "local r = game.recipe('base.recipe_kind.fuel', {'base.item.charcoal'}) return "
                        "{r.seconds, r.result == nil}",
                        "game.recipe('press', {[7] = 'base.item.coal'})", "game.recipes('pres')"));
    scripted_expect(game, 1, "['m.recipe.juice','base.item.ice',2,5,'base.item.bowl']");
    scripted_expect(game, 2, "true");
    assert_true(has_id(game_ask(game, "reload\nlist recipes"), "base.recipe.birch_planks"));
    scripted_expect(game, 3, "'m.recipe.juice'");
    scripted_expect(game, 4, "[1,true,2,'base.item.water',4]");
    scripted_expect(game, 5, "[64,true]");
    game_refuses(game, "try 6", "expected a list of up to 6 inputs");
    game_refuses(game, "try 7", "did you mean");
    assert_int_equal(game_wait(game), 1);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_machine_finds_what_its_inputs_make_and_lists_its_kind_through_a_reload),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
