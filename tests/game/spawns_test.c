// The rules in spawns/. They are tried on level land, which is quick to make, but not in the flat preset.
#include "sim/wildlife/rules.h"
#include "support/generated.h"
#include "support/scripted.h"
#include "support/workshop.h"

#define LAUNCH "--headless --seed nine --mode creative --set mods.watch=false"

// Its creatures stand still, so each is found where it appeared.
static const char MOD[] =
    "game.patch('base.dimension.overworld', {bottom = -16, height = 32,\n"
    "  generators = {['-default'] = true}})\n"
    "game.patch('base.dimension.overworld', {generators = {default = {\n"
    "  type = 'layers', layers = {{block = 'base.block.grass', top = -1}}}}})\n"
    "for _, name in ipairs{'imp', 'hare', 'crab', 'yeti', 'mole'} do\n"
    "  game.define('entity', name, {components = {health = {}, puppet_spawner = {size = {0.6, 1.8}}}})\n"
    "end\n"
    "game.define('tag', 'beach', {blocks = {'base.block.sand'}})\n"
    "local function rule(name, fields)\n"
    "  fields.seconds, fields.distance = 1, {16, 30}\n"
    "  game.define('spawn', name, fields)\n"
    "end\n"
    "rule('imp', {monster = true, light = {0, 4}, time = {19, 5}, cap = 6})\n"
    "rule('hare', {group = {2, 3}, cap = 7, components = {health = {max = 3}}})\n"
    "rule('crab', {ground = 'beach'})\n"
    "rule('yeti', {biomes = {'base.biome.peaks'}})\n"
    "rule('mole', {dimensions = {'base.dimension.cellar'}})\n"
    "local function command(name, arguments, run)\n"
    "  game.define('command', name, {arguments = arguments, on_command = run})\n"
    "end\n"
    "command('torches', '', function(e)\n"
    "  local at = game.entity(e.player).position\n"
    "  for x = -35, 35, 10 do for z = -35, 35, 10 do\n"
    "    game.set({at.x // 1 + x, 0, at.z // 1 + z}, 'base.block.torch')\n"
    "  end end\n"
    "end)\n"
    "command('name', 'REF', function(e) game.change(e.args[1], {label = {text = 'Fiver'}}) end)\n"
    "command('keep', 'REF', function(e) game.keep(e.args[1]) end)\n";

static Game *game;

static TextList find(const char *type) {
    TextList refs = {0};
    JSON_EACH(entity, field(game_ask(game, "near ~,~,~ 100"), "entities")) {
        if (text_equal(string(entity, "base"), type)) array_push(&refs, mem_copy_text(string(entity, "ref")));
    }
    return refs;
}

static size_t count(const char *type) {
    TextList refs = find(type);
    size_t found = refs.count;
    text_list_deinit(&refs);
    return found;
}

static void go_to(int x, int z, const char *time) {
    game_ask(game, "tp %d.5,0,%d.5\nlook 0 0\ntime %s\nspawning on", x, z, time);
}

TEST(creatures_come_up_to_their_cap_where_their_rules_hold_and_never_in_view) {
    go_to(0, 0, "12:00");
    game_ask(game, "wait 15");
    TextList hares = find("m.entity.hare");
    assert_in_range(hares.count, 6, 7);
    for (size_t i = 0; i < hares.count; i++) {
        Place at = game_place(game, hares.items[i]);
        check_near(hypot(at.x - 0.5, at.z - 0.5), 23, 7);
        check(at.z >= 0.5 && at.y == 0, "%s appeared ahead of the player, or off the ground", hares.items[i]);
        assert_int_equal(number(game_ask(game, "get %s", hares.items[i]), "components.health.current"), 3);
    }
    text_list_deinit(&hares);
    assert_int_equal(
        count("m.entity.imp") + count("m.entity.crab") + count("m.entity.yeti") + count("m.entity.mole"), 0);
    game_ask(game, "fill -30,-1,0 30,-1,30 sand\nwait 5");
    assert_true(count("m.entity.crab"));
}

TEST(wild_ones_vanish_when_far_unless_they_are_named_or_kept) {
    TextList hares = find("m.entity.hare");
    game_ask(game, "name %s\nkeep %s\nspawning off\nsave\ntp 900,0,0", hares.items[0], hares.items[1]);
    game_quit(game);
    game_start(game, LAUNCH);
    assert_false(json_bool(field(game_ask(game, "spawning"), "spawning")));
    game_ask(game, "get %s\nget %s\ntp 0,0,0\nwait 3", hares.items[0], hares.items[1]);
    assert_int_equal(count("m.entity.hare"), 2);
    assert_int_equal(count("m.entity.crab"), 0);
    text_list_deinit(&hares);
}

TEST(monsters_come_at_night_and_fade_by_day) {
    go_to(-40, -40, "23:00");
    game_ask(game, "wait 12");
    assert_int_equal(count("m.entity.imp"), 6);
    assert_true(count("base.entity.ghoul") + count("base.entity.bone_archer") + count("base.entity.spider"));
    game_ask(game, "reload\ntime 07:00\nwait 45"); // They keep to their rules through a reload.
    assert_int_equal(count("m.entity.imp") + count("base.entity.ghoul") + count("base.entity.bone_archer") +
                         count("base.entity.spider"),
                     0);
}

TEST(there_are_no_monsters_on_peaceful_or_among_torches) {
    game_ask(game, "time 23:00\nwait 4");
    assert_true(count("m.entity.imp"));
    game_ask(game, "difficulty peaceful\nwait 4");
    assert_int_equal(count("m.entity.imp"), 0);
    game_ask(game, "torches\ndifficulty normal\nwait 10");
    assert_int_equal(count("m.entity.imp"), 0);
    game_refuses(game, "spawning sometimes", "expected on or off");
    assert_int_equal(game_wait(game), 1); // For that refusal.
}

TEST(mistakes_in_a_rule_are_reported_and_biomes_are_told_apart) {
    Workshop shop;
    workshop_init(&shop,
                  FILES("m/mod.json", "{\"id\": \"m\"}", "m/spawns/nobody.json", "{}", "m/spawns/a.json",
                        "{\"entity\": \"base.entity.sheeep\",\n\"group\": [4, 2],\n\"cap\": 65,\n"
                        "\"biomes\": [\"base.biome.medow\"], \"distance\": [2, 30]}",
                        "m/entities/ghost.json", "{}", "m/spawns/ghost.json", "{}"));
    check_said(&shop, "did you mean \"base.entity.sheep\"");
    check_said(&shop, "a.json:2:10: expected the least of \"group\" first");
    check_said(&shop, "a.json:3:8:");
    check_said(&shop, "did you mean \"base.biome.meadow\"");
    check_said(&shop, "a.json:4:46:");
    check_said(&shop, "nobody.json:1:1: \"entity\" is missing");
    check_said(&shop, "m.entity.ghost has no puppet_spawner");

    // What `locate` finds by its own reckoning is where a rule for that biome holds.
    Generator *land = preset_generator(shop.content, "default", 9);
    const Document *file = (const Document *)content_find(shop.content, "base.spawn.deer", &(Error){0});
    SpawnRule deer;
    assert_true(spawn_rule_read(&deer, shop.content, &file->definition, file->json, &(Problems){0}));
    static const char *const BIOMES[] = {"base.biome.pine_forest", "base.biome.meadow",
                                         "base.biome.glow_grotto"};
    for (size_t i = 0; i < COUNT_OF(BIOMES); i++) {
        BlockPos at = {0};
        assert_true(land->type->locate(land, content_find(shop.content, BIOMES[i], &(Error){0}), &at));
        assert_string_equal(land->type->biome(land, at), BIOMES[i]);
        assert_int_equal(spawn_rule_holds_in_biome(&deer, shop.content, BIOMES[i]), i == 0);
    }
    generator_destroy(land);
    workshop_deinit(&shop);
}

static int start(void **state) {
    (void)state;
    scripted_mod(game = game_create(), "m", "\"depends\": {\"base\": \"*\"}", MOD);
    game_start(game, LAUNCH);
    return 0;
}

static int stop(void **state) {
    (void)state;
    game_destroy(game);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(creatures_come_up_to_their_cap_where_their_rules_hold_and_never_in_view),
        cmocka_unit_test(wild_ones_vanish_when_far_unless_they_are_named_or_kept),
        cmocka_unit_test(monsters_come_at_night_and_fade_by_day),
        cmocka_unit_test(there_are_no_monsters_on_peaceful_or_among_torches),
        cmocka_unit_test(mistakes_in_a_rule_are_reported_and_biomes_are_told_apart),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
