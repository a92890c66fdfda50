// That survival can have every item, and that no round of recipes makes something from nothing.
#include "content/form.h"
#include "sim/wildlife/rules.h"
#include "support/generated.h"
#include "support/workshop.h"
#include "worldgen/wilds/wilds.h"

#define MOD "m/mod.json", "{\"id\": \"m\"}"
#define LOOKS "\"texture\": \"base.texture.stone\""
#define PLAIN "{" LOOKS "}"

// What a player who starts with nothing can come by. It only grows.
typedef struct {
    const Content *content;
    bool *blocks, *items; // By StateId: those that can stand in the world, and be carried.
    bool grew;
} Reach;

static const void *find(const Content *content, const char *id) {
    Error err;
    const Definition *found = content_find(content, id, &err);
    check(found, "%s", err.message);
    return found;
}

static void add(Reach *reach, bool *set, StateId state) {
    if (state && !set[state]) set[state] = reach->grew = true;
}

static void add_choice(Reach *reach, BlockChoice choice) {
    for (size_t i = 0; i < choice.count; i++) add(reach, reach->blocks, choice.states[i]);
}

static void add_grown(Reach *reach, const Document *feature) {
    FeatureBlocks blocks = feature_blocks(reach->content, feature, 9);
    for (size_t i = 0; i < blocks.count; i++) add(reach, reach->blocks, blocks.items[i].state);
    array_deinit(&blocks);
}

// Structures are left out, so that nothing depends on finding a ruin and pulling it down.
static void add_land(Reach *reach) {
    static const float TOO_RARE = 0.005F; // Below this, a whole biome may have none of a feature.
    Generator *generator = preset_generator(reach->content, "default", 9);
    assert_ptr_equal(generator->type, &WILDS_GENERATOR);
    const Wilds *wilds = (const Wilds *)generator;
    const Material common[] = {wilds->rock, wilds->deep_rock, wilds->bedrock, wilds->water,
                               wilds->lava, wilds->ice,       wilds->snow};
    for (size_t i = 0; i < COUNT_OF(common); i++) add_choice(reach, common[i].choice);
    for (const Biome *biome = wilds->biome_list; biome < wilds->biome_list + wilds->biome_count; biome++) {
        const Material own[] = {biome->ground, biome->soil,    biome->shore, biome->bed,
                                biome->snowy,  biome->patches, biome->strata};
        for (size_t i = 0; i < COUNT_OF(own); i++) add_choice(reach, own[i].choice);
    }
    for (const WildOre *ore = wilds->ores; ore < wilds->ores + wilds->ore_count; ore++)
        if (ore->habitat.best_chance > 0 && ore->ore.veins > 0) add_choice(reach, ore->ore.block);
    for (const WildFeature *wild = wilds->features; wild < wilds->features + wilds->feature_count; wild++) {
        const Feature *feature = &wild->feature;
        const BlockChoice parts[] = {feature->block, feature->tip, feature->trunk, feature->leaves,
                                     feature->hanging};
        float plenty = wild->habitat.best_chance * (feature->patch ? feature->cover : 1);
        for (size_t i = 0; plenty >= TOO_RARE && i < COUNT_OF(parts); i++) add_choice(reach, parts[i]);
    }
    generator_destroy(generator);
}

static const void *named(const Reach *reach, Kind kind, Json id) {
    return registry_find(&reach->content->registries[kind], json_owner(id), json_string(id), &(Error){0});
}

// What the loot tables give that this JSON names, itself or through the types of its entities.
static void add_loot(Reach *reach, Json json, bool is_table) {
    JSON_EACH(member, json) {
        const char *key = json_key(member);
        const Document *table =
            text_equal(key, "loot") || text_equal(key, "table") ? named(reach, KIND_LOOT, member) : NULL;
        const EntityType *type = text_equal(key, "type") ? named(reach, KIND_ENTITY, member) : NULL;
        const Definition *item = is_table && text_equal(key, "item") ? named(reach, KIND_ITEM, member) : NULL;
        if (item) add(reach, reach->items, item->first_state);
        add_loot(reach, table ? table->json : type ? type->components : member, is_table || table);
    }
}

static void add_creatures(Reach *reach) {
    const Registry *files = &reach->content->registries[KIND_SPAWN];
    for (size_t i = 0; i < registry_count(files); i++) {
        const Document *file = registry_at(files, i);
        SpawnRule rule;
        assert_true(spawn_rule_read(&rule, reach->content, &file->definition, file->json, &(Problems){0}));
        if (rule.cap) add_loot(reach, rule.type->components, false);
    }
    // A script gives this, as creatures_test.c shows.
    add(reach, reach->items, content_item(reach->content, "base", "milk_bucket", &(Error){0}));
}

static void add_gifts(Reach *reach, Json json) {
    JSON_EACH(member, json) {
        const Definition *item =
            text_equal(json_key(member), "give") ? named(reach, KIND_ITEM, member) : NULL;
        if (item) add(reach, reach->items, item->first_state);
        add_gifts(reach, member);
    }
}

// These come last, so that nothing else depends on finding them.
static void add_treasures(Reach *reach) {
    const Registry *files = &reach->content->registries[KIND_STRUCTURE];
    for (size_t i = 0; i < registry_count(files); i++)
        add_loot(reach, ((const Document *)registry_at(files, i))->json, false);
    const Registry *quests = &reach->content->registries[KIND_QUEST];
    for (size_t i = 0; i < registry_count(quests); i++)
        add_gifts(reach, ((const Document *)registry_at(quests, i))->json);
}

static bool can_harvest(const Reach *reach, const BlockState *block) {
    if (block->hardness < 0 || !block->pickable) return false;
    for (StateId item = STATE_NONE; item < content_state_count(reach->content, KIND_ITEM); item++)
        if ((!item || reach->items[item]) && gear_harvests(&reach->content->items[item].gear, block))
            return true;
    return false;
}

static bool has_ground(const Reach *reach, const Tag *tag) {
    for (StateId id = 1; tag && id < content_state_count(reach->content, KIND_BLOCK); id++)
        if (reach->blocks[id] && block_has_tag(&reach->content->blocks[id], tag)) return true;
    return !tag;
}

static void follow_block(Reach *reach, const BlockState *block) {
    if (can_harvest(reach, block)) {
        add(reach, reach->items, block->drops);
        for (size_t i = 0; i < block->bonus_count; i++)
            if (block->bonuses[i].chance > 0 && block->bonuses[i].most)
                add(reach, reach->items, block->bonuses[i].item);
    }
    if (block->decay && block->decay->chance > 0) add(reach, reach->items, block->decay->drops);
    add(reach, reach->blocks, block->soil);
    if (block->growth && has_ground(reach, block->growth->on)) {
        add(reach, reach->blocks, block->growth->into);
        if (block->growth->feature) add_grown(reach, block->growth->feature);
    }
    for (size_t i = 0; i < block->type->flow.meeting_count; i++) {
        const Meeting *meeting = &block->type->flow.meetings[i];
        if (reach->blocks[meeting->other])
            add_choice(reach,
                       (BlockChoice){(StateId[]){meeting->still, meeting->flowing, meeting->beneath}, 3});
    }
}

static const BlockState *placed(const Content *content, StateId item) { // NULL if it places nothing.
    StateId state = content->items[item].places;
    const BlockType *type = content->blocks[state].type;
    for (size_t i = 0; type && i < type->placement_count; i++)
        if (type->placements[i].rule == PLACE_BY_PLAYER)
            state = state_set(&type->definition, state, type->placements[i].property, "true");
    return type ? &content->blocks[state] : NULL;
}

// These recipes tell what scripts do when an item is used on a block.
static bool is_done_on_the_land(const CraftRecipe *recipe) {
    return text_equal(recipe->kind->definition.id, "base.recipe_kind.using");
}

static bool has_inputs(const Reach *reach, const CraftRecipe *recipe) {
    for (int i = 0; i < recipe->ingredient_count; i++) {
        bool has = false;
        for (size_t k = 0; k < recipe->ingredients[i].item_count; k++) {
            StateId item = recipe->ingredients[i].items[k];
            has |= reach->items[item] ||
                   (is_done_on_the_land(recipe) && reach->blocks[reach->content->items[item].places]);
        }
        if (!has) return false;
    }
    return true;
}

static bool has_means(const Reach *reach, const CraftRecipe *recipe) {
    const RecipeKind *kind = recipe->kind;
    bool fuelled = !kind->fuel;
    for (const CraftRecipe *fuel = fuelled ? NULL : kind->fuel->first; fuel; fuel = fuel->next)
        fuelled |= has_inputs(reach, fuel);
    const Form *hand = content_inventory_form(reach->content);
    bool by_hand = hand->book == kind && craft_fits(recipe, hand->grid->columns, form_grid_rows(hand->grid));
    return fuelled && (by_hand || !kind->station || reach->items[kind->station]);
}

static void follow_recipe(Reach *reach, const CraftRecipe *recipe) {
    if (!recipe->result.count || !has_inputs(reach, recipe) || !has_means(reach, recipe)) return;
    const BlockState *block = placed(reach->content, recipe->result.item);
    bool stays_in_the_land = is_done_on_the_land(recipe) && block && block->item == recipe->result.item;
    if (stays_in_the_land) add(reach, reach->blocks, block->id);
    else add(reach, reach->items, recipe->result.item);
    for (int i = 0; i < recipe->ingredient_count; i++)
        add(reach, reach->items, recipe->ingredients[i].leaves);
}

#define EACH_RECIPE(recipe, content)                                                                         \
    for (size_t kind_ = 0; kind_ < registry_count(&(content)->registries[KIND_RECIPE_KIND]); kind_++)        \
        for (const CraftRecipe *(recipe) =                                                                   \
                 ((RecipeKind *)registry_at(&(content)->registries[KIND_RECIPE_KIND], kind_))->first;        \
             (recipe); (recipe) = (recipe)->next)

// The ids of the items that cannot be had, each followed by a space. Free it.
static char *unreachable(const Content *content) {
    size_t blocks = content_state_count(content, KIND_BLOCK), items = content_state_count(content, KIND_ITEM);
    Reach reach = {content, mem_alloc(blocks, sizeof(bool)), .items = mem_alloc(items, sizeof(bool))};
    for (add_land(&reach), add_creatures(&reach); reach.grew;) {
        reach.grew = false;
        for (StateId id = 1; id < blocks; id++)
            if (reach.blocks[id]) follow_block(&reach, &content->blocks[id]);
        for (StateId id = 1; id < items; id++) {
            const ItemState *item = &content->items[id];
            if (reach.items[id] && item->places) add(&reach, reach.blocks, placed(content, id)->id);
            if (reach.items[id] && item->gear.food) add(&reach, reach.items, item->gear.food->leaves);
        }
        EACH_RECIPE(recipe, content) follow_recipe(&reach, recipe);
    }
    add_treasures(&reach);
    Text missing = {0};
    for (StateId id = 1; id < items; id++)
        if (!reach.items[id]) text_print(&missing, "%s ", content_item_id(content, id));
    free(reach.blocks);
    free(reach.items);
    return text_take(&missing);
}

// If every item can be given a worth above zero that no recipe adds to, then no round of them gains anything.
// These two lower the worth of what comes out until it is no more than what went in, and say if they had to.
static bool cheapen_result(const CraftRecipe *recipe, double *worth) {
    double spent = 0;
    for (const Ingredient *input = recipe->ingredients;
         input < recipe->ingredients + recipe->ingredient_count; input++) {
        double least = INFINITY;
        for (size_t i = 0; i < input->item_count; i++) least = fmin(least, worth[input->items[i]]);
        if (!input->stays) spent += least - worth[input->leaves];
    }
    bool gathered = is_done_on_the_land(recipe) && spent == 0; // As berries are, which grow again.
    if (gathered || worth[recipe->result.item] * recipe->result.count <= spent * (1 + 1e-9)) return false;
    if (recipe->result.count) worth[recipe->result.item] = spent / recipe->result.count;
    return true;
}

// Placing an item and digging it up again is a recipe too, with its drops taken on average.
static bool cheapen_drops(StateId item, const BlockState *block, double *worth) {
    double kept = 1, spent = worth[item], gained = 0;
    for (size_t i = 0; i < block->bonus_count; i++) {
        const Bonus *bonus = &block->bonuses[i];
        double value = worth[bonus->item] * bonus->chance * (bonus->least + bonus->most) / 2;
        if (bonus->instead && bonus->least) kept *= 1 - (double)bonus->chance;
        if (bonus->item == item) spent -= value;
        else gained += value;
    }
    if (block->drops == item) spent -= worth[item] * block->drop_count * kept;
    else gained += worth[block->drops] * block->drop_count * kept;
    if (gained <= spent * (1 + 1e-9)) return false;
    if (spent <= 0) return true;
    if (block->drops != item) worth[block->drops] *= spent / gained;
    for (size_t i = 0; i < block->bonus_count; i++)
        if (block->bonuses[i].item != item) worth[block->bonuses[i].item] *= spent / gained;
    return true;
}

// The ids of what still gains when the worths should long have settled, each followed by a space. Free it.
static char *gainful(const Content *content) {
    enum { ROUNDS = 100 };
    size_t items = content_state_count(content, KIND_ITEM);
    double *worth = mem_alloc(items, sizeof *worth);
    for (StateId id = 1; id < items; id++) worth[id] = 1;
    Text gains = {0};
    for (int round = 0; round < ROUNDS && (!round || gains.count); round++) {
        text_truncate(&gains, 0);
        EACH_RECIPE(recipe, content)
        if (cheapen_result(recipe, worth)) text_print(&gains, "%s ", recipe->definition.id);
        for (StateId id = 1; id < items; id++)
            if (worth[id] <= 0 || (placed(content, id) && cheapen_drops(id, placed(content, id), worth)))
                text_print(&gains, "%s ", content_item_id(content, id));
    }
    free(worth);
    return text_take(&gains);
}

static void expect(char *found, const char *expected) {
    assert_string_equal(found, expected);
    free(found);
}

TEST(every_item_but_bedrock_can_be_had_from_a_fresh_start_and_none_from_nothing) {
    Workshop shop;
    workshop_init(&shop, (const char *const[]){NULL});
    check_silent(&shop);
    expect(unreachable(shop.content), "base.item.bedrock ");
    const Tag *excused = find(shop.content, "base.tag.creative_only");
    assert_true(content_has_tag(excused, find(shop.content, "base.item.bedrock")));
    assert_int_equal(excused->members.entries.count, 2); // The block and its item.
    expect(gainful(shop.content), "");
    workshop_deinit(&shop);
}

TEST(an_item_is_named_if_it_lacks_a_source_a_tool_a_station_a_fuel_or_ground_to_grow_on) {
    Workshop shop;
    workshop_init(&shop,
                  FILES(MOD, "m/items/a_stray.json", PLAIN, "m/blocks/b_hard.json",
                        "{" LOOKS ", \"tool\": \"pickaxe\", \"tier\": 5}", "m/ores/b_hard.json", "{}",
                        "m/blocks/soft.json", "{" LOOKS ", \"tool\": \"pickaxe\", \"tier\": 4}",
                        "m/ores/soft.json", "{}", "m/recipe_kinds/press.json", "{\"station\": \"a_stray\"}",
                        "m/recipe_kinds/kiln.json", "{\"fuel\": \"oil\"}", "m/recipe_kinds/oil.json",
                        "{\"output\": false}", "m/recipes/oil.json",
                        "{\"kind\": \"oil\", \"inputs\": [\"a_stray\"]}", "m/items/c_pressed.json", PLAIN,
                        "m/recipes/c_pressed.json", "{\"kind\": \"press\", \"inputs\": [\"soft\"]}",
                        "m/items/d_fired.json", PLAIN, "m/recipes/d_fired.json",
                        "{\"kind\": \"kiln\", \"inputs\": [\"soft\"]}", "m/items/e_fruit.json", PLAIN,
                        "m/tags/nowhere.json", "{}", "m/blocks/ripe.json",
                        "{" LOOKS ", \"item\": false, \"drops\": \"e_fruit\"}", "m/blocks/seed.json",
                        "{" LOOKS ", \"grows\": {\"into\": \"ripe\", \"on\": \"nowhere\"}}",
                        "m/recipes/seed.json", "{\"inputs\": [\"soft\"]}"));
    check_silent(&shop);
    expect(unreachable(shop.content),
           "base.item.bedrock m.item.a_stray m.item.c_pressed m.item.d_fired m.item.e_fruit m.item.b_hard ");
    workshop_deinit(&shop);
}

TEST(a_workbench_that_needs_a_workbench_and_loops_that_gain_are_found_out) {
    Workshop shop;
    workshop_init(&shop, FILES(MOD, "m/patches/base/recipes/workbench.json",
                               "{\"pattern\": [\"MMM\", \" M \"]}", "m/recipes/glue.json",
                               "{\"inputs\": [\"base.item.log\", \"base.item.log\"], \"result\": "
                               "\"base.item.log\", \"count\": 3}",
                               "m/patches/base/blocks/sand.json",
                               "{\"bonus\": [{\"item\": \"base.item.flint\", \"chance\": 0.01}]}"));
    char *missing = unreachable(shop.content), *gains = gainful(shop.content);
    check_contains(missing, "base.item.wooden_pickaxe ");
    check(!strstr(missing, "base.item.stick "), "sticks need no workbench");
    check_contains(gains, "m.recipe.glue ");
    check_contains(gains, "base.item.sand ");
    free(missing);
    free(gains);
    workshop_deinit(&shop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_item_but_bedrock_can_be_had_from_a_fresh_start_and_none_from_nothing),
        cmocka_unit_test(an_item_is_named_if_it_lacks_a_source_a_tool_a_station_a_fuel_or_ground_to_grow_on),
        cmocka_unit_test(a_workbench_that_needs_a_workbench_and_loops_that_gain_are_found_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
