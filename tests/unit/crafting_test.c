#include "content/crafting.h"
#include "support/workshop.h"

SHARE_BASE_CONTENT()

static StateId item_in(const Content *from, const char *name) {
    Error err;
    StateId found = content_item(from, NULL, name, &err);
    check(found, "%s", err.message);
    return found;
}
static StateId item(const char *name) { return item_in(content, name); }

// `grid` has a name for each of 3x3 cells, or a dot. Gives the recipe's name, or "".
static const char *made(const Content *from, const char *kind, const char *grid, ItemStack *left) {
    ItemStack cells[9] = {0};
    char *copy = mem_copy_text(grid), *rest = NULL;
    ItemStack *cell = cells;
    for (char *name = strtok_r(copy, " ", &rest); name; name = strtok_r(NULL, " ", &rest), cell++)
        if (*name != '.') *cell = (ItemStack){item_in(from, name), .count = 2, .wear = 7};
    free(copy);
    const CraftRecipe *recipe = craft_match(
        registry_find(&from->registries[KIND_RECIPE_KIND], NULL, kind, &(Error){0}), cells, 3, 3, left);
    return recipe ? recipe->definition.name : "";
}

TEST(a_pattern_matches_anywhere_and_mirrored_but_not_turned_or_with_more_beside_it) {
    static const char *const CASES[][2] = {
        {"planks . . birch_planks", "stick"},
        {". . . . . pine_planks . . planks", "stick"},
        {"planks . . . . . planks", ""},
        {"planks dirt . planks", ""},
        {"granite slate . tuff stick . . stick", "stone_axe"},
        {". granite slate . stick tuff . stick", "stone_axe"},
        {". stick . tuff stick . granite slate", ""},
        {". . tin_ingot copper_ingot . . . copper_ingot", "bronze_ingot"},
        {"tin_ingot tin_ingot copper_ingot", ""},
        {". . . . cherry_log", "cherry_planks"},
        {".", ""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(made(content, "crafting", CASES[i][0], NULL), CASES[i][1]);
    const RecipeKind *smelting =
        (const RecipeKind *)content_find(content, "base.recipe_kind.smelting", &(Error){0});
    assert_true(craft_is_input(smelting, item("pine_log")) &&
                craft_is_input(smelting->fuel, item("charcoal")));
    assert_false(craft_is_input(smelting, item("stick")) || craft_is_input(smelting, STATE_NONE));
}

// A recipe of made-up ingredients, which overlap as tags do. Its items are 1 to SORTS.
enum { SORTS = 4, MOST_INPUTS = 5, SLOTS = 6 };
typedef struct {
    RecipeKind kind;
    CraftRecipe recipe;
    Ingredient inputs[MOST_INPUTS];
    StateId items[MOST_INPUTS][SORTS];
} Sample;

static void sample_init(Sample *sample, Random *random, int count, bool shaped) { // Shaped, it is 3 by 2.
    *sample = (Sample){.kind.first = &sample->recipe,
                       .recipe = {.kind = &sample->kind,
                                  .ingredients = sample->inputs,
                                  .ingredient_count = count,
                                  .width = shaped * 3,
                                  .height = shaped * 2}};
    for (int i = 0, gap = random_between(random, 0, 5); i < count; i++) {
        Ingredient *input = &sample->inputs[i];
        int cell = i + (i >= gap), set = random_between(random, 1, (1 << SORTS) - 1);
        *input = (Ingredient){sample->items[i], .x = cell % 3, .y = cell / 3, .leaves = (StateId)i + 1};
        for (StateId sort = 0; sort < SORTS; sort++)
            if (set >> sort & 1) sample->items[i][input->item_count++] = sort + 1;
    }
}

static bool lists(const Ingredient *input, StateId wanted) {
    for (size_t i = 0; i < input->item_count; i++)
        if (input->items[i] == wanted) return true;
    return false;
}

// The oracle: tries every stack for every ingredient, taking `times` from each.
static bool can_take(const CraftRecipe *recipe, int next, ItemStack *stacks, int count, int times) {
    bool can = next == recipe->ingredient_count;
    for (int i = 0; i < count && !can; i++) {
        if (stacks[i].count < times || !lists(&recipe->ingredients[next], stacks[i].item)) continue;
        stacks[i].count -= times;
        can = can_take(recipe, next + 1, stacks, count, times);
        stacks[i].count += times;
    }
    return can;
}

TEST(shapeless_inputs_match_exactly_when_some_order_of_them_does) {
    Random random = test_seeded();
    int matched = 0;
    for (int round = 0; round < 5000; round++) {
        Sample sample;
        int count = random_between(&random, 1, MOST_INPUTS), filled = 0;
        sample_init(&sample, &random, count, false);
        ItemStack cells[9] = {0}, left[9];
        for (int i = 0; i < count + (round % 8 == 0); i++)
            cells[random_between(&random, 0, 8)] =
                (ItemStack){(StateId)random_between(&random, 1, SORTS), .count = 1};
        for (int i = 0; i < 9; i++) filled += cells[i].count;
        bool found = craft_match(&sample.kind, cells, 3, 3, left);
        assert_int_equal(found, filled == count && can_take(&sample.recipe, 0, cells, 9, 1));
        int used = 0; // Each ingredient leaves its own number, which shows what it was matched with.
        for (int i = 0; found && i < 9; i++)
            if (left[i].count && lists(&sample.inputs[left[i].item - 1], cells[i].item))
                used |= 1 << (left[i].item - 1);
        assert_int_equal(used, found ? (1 << count) - 1 : 0);
        matched += found;
    }
    assert_in_range(matched, 1000, 4000);
}

TEST(a_plan_makes_as_many_as_any_way_of_filling_the_grid_could) {
    const Content sorts = {
        .items = (ItemState[SORTS + 1]){{0}, {.stack = 64}, {.stack = 64}, {.stack = 64}, {.stack = 64}}};
    Random random = test_seeded();
    for (int round = 0; round < 2000; round++) {
        Sample sample;
        sample_init(&sample, &random, random_between(&random, 1, MOST_INPUTS), false);
        ItemStack stacks[SLOTS], piles[SLOTS] = {0}; // Alike stacks are heaped on the first.
        for (int i = 0; i < SLOTS; i++) {
            ItemStack sort = {(StateId)random_between(&random, 1, SORTS),
                              .wear = random_between(&random, 0, 1)};
            stacks[i] = stack_of(sort, random_between(&random, 0, 12));
            int first = 0;
            while (!stacks_alike(stacks[first], stacks[i])) first++;
            piles[first] = stack_of(stacks[i], piles[first].count + stacks[i].count);
        }
        int most = random_between(&random, 1, 16), best = 0, slots[CRAFT_CELLS_MAX];
        while (best < most && can_take(&sample.recipe, 0, piles, SLOTS, best + 1)) best++;
        assert_int_equal(craft_plan(&sorts, &sample.recipe, stacks, SLOTS, most, slots), best);
        for (int i = 0; best && i < sample.recipe.ingredient_count; i++)
            assert_true(lists(&sample.inputs[i], stacks[slots[i]].item) &&
                        (piles[slots[i]].count -= best) >= 0);
    }
    const ItemStack logs[] = {{item("log"), .count = 64}, {item("log"), .count = 64}};
    const CraftRecipe *planks = (const CraftRecipe *)content_find(content, "base.recipe.planks", &(Error){0});
    assert_int_equal(craft_plan(content, planks, logs, 2, 1000, NULL), 64); // A cell holds one stack.
}

static bool some_grid_matches_both(const Sample *a, const Sample *b, ItemStack *cells, int next) {
    if (next == a->recipe.ingredient_count) return craft_match(&b->kind, cells, 3, 2, NULL);
    const Ingredient *input = &a->inputs[next];
    for (size_t i = 0; i < input->item_count; i++) {
        cells[input->y * 3 + input->x] = (ItemStack){input->items[i], .count = 1};
        if (some_grid_matches_both(a, b, cells, next + 1)) return true;
    }
    return false;
}

TEST(two_recipes_clash_exactly_when_some_grid_matches_both) {
    Random random = test_seeded();
    int clashes = 0;
    for (int round = 0; round < 2000; round++) {
        Sample a, b;
        sample_init(&a, &random, MOST_INPUTS, round % 3 > 0);
        sample_init(&b, &random, MOST_INPUTS, round % 3 > 1);
        b.recipe.kind = &a.kind;
        bool expected = some_grid_matches_both(&a, &b, (ItemStack[6]){0}, 0);
        assert_int_equal(craft_clash(&a.recipe, &b.recipe), expected);
        assert_int_equal(craft_clash(&b.recipe, &a.recipe), expected);
        clashes += expected;
    }
    assert_in_range(clashes, 500, 1800);
}

#define GEM "m/mod.json", "{\"id\": \"m\"}", "m/items/gem.json", "{\"texture\": \"base.texture.stone\"}"

TEST(a_mod_adds_kinds_and_families_and_is_told_what_it_overrides) {
    Workshop shop;
    workshop_init(
        &shop,
        FILES(
            GEM, "m/recipe_kinds/press.json", "{\"grid\": [3, 3], \"seconds\": 5}", "m/recipes/gem.json",
            "{\"kind\": \"press\", \"pattern\": [\"   \", \" AB\"], \"key\": {\"A\": {\"item\": "
            "\"#base.tag.hoes\", \"stays\": true},"
            " \"B\": \"base.tag.logs\"}, \"family\": {\"wet\": {\"result\": \"gem\", \"seconds\": 2,"
            " \"key\": {\"B\": {\"item\": [\"gem\", \"base.item.ice\"], \"leaves\": \"base.item.bowl\"}}}}}",
            "m/recipes/rival.json",
            "{\"inputs\": [\"base.item.pine_planks\", \"base.item.planks\"], \"result\": \"gem\"}",
            "m/tags/none.json", "{}", "m/recipes/idle.json",
            "{\"inputs\": [\"#none\"], \"result\": \"gem\"}"));
    check_said(&shop, "rival.json:1:1: m.recipe.rival matches the same inputs as base.recipe.stick");
    check_said(&shop, "idle.json:1:13: no item fits this");
    assert_string_equal(made(shop.content, "crafting", "planks . . pine_planks", NULL), "rival");
    ItemStack left[9];
    assert_string_equal(made(shop.content, "press", "iron_hoe log", left), "gem");
    assert_string_equal(made(shop.content, "press", ". . . ice iron_hoe", left), "wet");
    assert_true(left[3].item == item_in(shop.content, "bowl") && !left[3].wear && !left[0].count);
    assert_true(left[4].item == item_in(shop.content, "iron_hoe") && left[4].count == 1 && left[4].wear == 7);
    const CraftRecipe *gem = (const CraftRecipe *)content_find(shop.content, "m.recipe.gem", &(Error){0});
    assert_true(gem->width == 2 && gem->height == 1 && gem->seconds == 5 && gem->next->seconds == 2);
    workshop_deinit(&shop);
}

TEST(each_mistake_in_a_recipe_is_reported_at_its_place) {
    static const char *const CASES[][2] = {
        {"{}", "1:1: expected either \"pattern\" or \"inputs\""},
        {"{\"inputs\": [\"gme\"]}", "1:13: no item \"gme\""},
        {"{\"inputs\": [\"#planks\"]}", "1:13: no tag \"planks\" (did you mean \"base.tag.planks\"?)"},
        {"{\"inputs\": [3]}", "1:13: expected"},
        {"{\"inputs\": []}", "1:12: expected 1 to 9 ingredients"},
        {"{\"inputs\": [\"gem\"]}", "1:1: expected a \"result\""},
        {"{\"inputs\": [\"gem\"], \"result\": \"gem\", \"count\": 65}", "1:1: it makes 65, but a stack"},
        {"{\"inputs\": [{\"item\": \"gem\", \"stays\": true, \"leaves\": \"gem\"}]}",
         "1:54: what stays cannot"},
        {"{\"pattern\": [\"ab\"], \"key\": {\"a\": \"gem\"}}", "1:14: \"key\" does not say what \"b\""},
        {"{\"pattern\": [\"aaaa\"], \"key\": {\"a\": \"gem\"}}",
         "1:14: the grid of base.recipe_kind.crafting is 3"},
        {"{\"pattern\": [\"\", \"\", \"\", \"a\"]}", "1:26: the grid of"},
        {"{\"pattern\": [\"я\"]}", "1:14: expected only ASCII"},
        {"{\"pattern\": [\" \"]}", "1:13: expected at least one"},
        {"{\"pattern\": [\"a\"], \"kind\": \"base.recipe_kind.fuel\"}",
         "1:13: base.recipe_kind.fuel has no grid"},
        {"{\"result\": \"gem\", \"inputs\": [\"gem\"], \"kind\": \"base.recipe_kind.fuel\"}",
         "1:12: base.recipe_kind.fuel has no output"},
        {"{\"family\": {\"r0\": {}}}", "1:19: m.recipe.r0 is defined twice"},
        {"{\"family\": {\"x\": {\"family\": {}}}}", "1:29: a member of a family cannot"},
    };
    char *folder = test_folder_create();
    const char *const gem[] = {GEM};
    for (size_t i = 0; i < COUNT_OF(gem); i += 2) test_write(folder, gem[i], gem[i + 1]);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char *path = text_format("m/recipes/r%zu.json", i);
        test_write(folder, path, CASES[i][0]);
        free(path);
    }
    Problems problems = {0};
    content_destroy(test_content(folder, &problems));
    Text said = {0};
    for (size_t i = 0; i < problems_count(&problems); i++)
        text_print(&said, "%s\n", problems_message(&problems, i));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char *expected = text_format("/r%zu.json:%s", i, CASES[i][1]);
        check_contains(text_string(&said), expected);
        free(expected);
    }
    array_deinit(&said);
    problems_deinit(&problems);
    test_folder_destroy(folder);
}

static float seconds(const char *tool, const char *block) {
    return gear_dig_seconds(&content->items[tool ? item(tool) : STATE_NONE].gear,
                            &content->blocks[test_block(content, block)]);
}

TEST(each_tier_is_clearly_better_and_opens_the_ore_of_the_next) {
    static const char *const PICKAXES[] = {"wooden_pickaxe", "stone_pickaxe", "bronze_pickaxe",
                                           "iron_pickaxe"};
    static const char *const OPENS[] = {"stone", "tin_ore", "iron_ore", "diamond_ore"};
    assert_float_equal(seconds(NULL, "log"), 2.5, 0.1);
    assert_float_equal(seconds("wooden_pickaxe", "stone"), 1.1, 0.1);
    for (size_t i = 0; i < COUNT_OF(PICKAXES); i++) {
        const Gear *gear = &content->items[item(PICKAXES[i])].gear;
        const char *worse = i ? PICKAXES[i - 1] : NULL;
        for (size_t k = 0; k < COUNT_OF(OPENS); k++)
            assert_int_equal(gear_harvests(gear, &content->blocks[test_block(content, OPENS[k])]), k <= i);
        assert_true(seconds(PICKAXES[i], "stone") * 1.4F < seconds(worse, "stone"));
        assert_true(gear->durability > 2 * (worse ? content->items[item(worse)].gear.durability : 0));
    }
}

TEST(every_block_that_can_be_held_has_a_material) {
    for (StateId id = 1; id < content_state_count(content, KIND_BLOCK); id++) {
        const BlockState *block = &content->blocks[id];
        check(block->material || !block->item, "%s has none", content_block_id(content, id));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pattern_matches_anywhere_and_mirrored_but_not_turned_or_with_more_beside_it),
        cmocka_unit_test(shapeless_inputs_match_exactly_when_some_order_of_them_does),
        cmocka_unit_test(a_plan_makes_as_many_as_any_way_of_filling_the_grid_could),
        cmocka_unit_test(two_recipes_clash_exactly_when_some_grid_matches_both),
        cmocka_unit_test(a_mod_adds_kinds_and_families_and_is_told_what_it_overrides),
        cmocka_unit_test(each_mistake_in_a_recipe_is_reported_at_its_place),
        cmocka_unit_test(each_tier_is_clearly_better_and_opens_the_ore_of_the_next),
        cmocka_unit_test(every_block_that_can_be_held_has_a_material),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
