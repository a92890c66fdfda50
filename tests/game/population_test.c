// Instances, sites, loot, residency and unique items, in one flat game that has a mod's hut far from the
// start.
#include "core/os/file.h"
#include "support/yard.h"

#define HUT "hut:1:1280:0:"
#define AT_THE_HUT "{\"structure\": \"hut\", \"marker\": "
#define OPTIONS FLAT "--mode survival --set mods.watch=false --set world.entity_residency=10"

static const char *const FILES[][2] = {
    {"mod.json", "{\"id\": \"folk\", \"depends\": {\"base\": \"*\"}}"},
    {"worlds/surface.json", "{\"dimension\": \"base.dimension.overworld\", \"cells\": {\"10,0\": \"plot\"}}"},
    {"cells/plot.json", "{\"place\": [{\"id\": \"folk.structure.hut\", \"at\": [0, 0, 0]}]}"},
    {"structures/hut.json",
     "{\"chance\": 0, \"sink\": 0, \"turns\": false, \"palette\": {\"C\": \"base.block.chest\"},"
     "\"layers\": [[\"C...C\"]], \"names\": [\"Ann\", \"Bet\"],"
     "\"markers\": [{\"name\": \"cot\", \"at\": [0, 0, 3]}, {\"name\": \"cot\", \"at\": [4, 0, 3]},"
     "  {\"name\": \"step\", \"at\": [2, 0, 6]}],"
     "\"spawns\": [{\"name\": \"host\", \"type\": \"person\", \"at\": [2, 0, 2], \"named\": true},"
     "  {\"name\": \"urn\", \"type\": \"base.entity.chest\", \"at\": [2, 0, -3]},"
     "  {\"name\": \"larder\", \"at\": [0, 0, 0],"
     "    \"components\": {\"loot\": {\"table\": \"larder\"}, \"owner\": {\"entity\": \"host\"}}},"
     "  {\"name\": \"hoard\", \"at\": [4, 0, 0], \"components\": {\"loot\": {\"table\": \"larder\"}}}]}"},
    {"entities/person.json", "{\"components\": {\"health\": {}, \"puppet_spawner\": {}, \"walker\": {},"
                             "\"origin\": {\"replace_after\": 0.01}}}"},
    {"entities/dealer.json",
     "{\"components\": {\"puppet_spawner\": {}, \"interactive\": {}, \"trader\": {"
     "\"currency\": \"base.item.coin\", \"buys\": [{\"item\": \"relic\", \"price\": 5}]}}}"},
    {"entities/relic.json", "{\"components\": {\"label\": {\"text\": \"plain\"}}}"},
    {"items/relic.json", "{\"texture\": \"base.texture.stone\", \"entity\": \"relic\"}"},
    {"loot/larder.json", "{\"always\": [{\"item\": \"base.item.dirt\", \"count\": 70},"
                         "{\"item\": \"base.item.stick\", \"ref\": \"sceptre\"}]}"},
    {"loot/dice.json", "{\"rolls\": 200, \"pick\": [{\"item\": \"base.item.dirt\", \"weight\": 3},"
                       "{\"item\": \"base.item.sand\", \"chance\": 0.5}]}"},
    {"instances/ada.json", "{\"base\": \"person\", \"at\": " AT_THE_HUT "\"cot\"}}"},
    {"instances/bob.json",
     "{\"base\": \"person\", \"at\": " AT_THE_HUT "\"step\"}, \"markers\": {\"bed\": \"cot\"}}"},
    {"instances/doomed.json", "{\"base\": \"base.entity.chest\", \"at\": [900, 0, 0]}"},
    {"instances/post.json", "{\"base\": \"base.entity.chest\", \"at\": [900, 0, 9], \"components\": "
                            "{\"health\": {\"max\": 5}, \"label\": {\"text\": \"old\"}}}"},
};

static const char LUA[] =
    "local function command(name, run)\n"
    "  game.define('command', name, {arguments = '[A] [B] [C]', on_command = function(e) return "
    "run(table.unpack(e.args)) end})\n"
    "end\n"
    "local born = {}\n"
    "game.on('spawn', function(e) born[e.entity] = (born[e.entity] or 0) + 1 end)\n"
    "command('born', function(ref) return {times = born[ref] or 0} end)\n"
    "command('marker', function(name, whose) return game.address({marker = name}, whose) end)\n"
    "command('who', function(name)\n"
    "  return {ref = game.who{structure = 'folk.structure.hut', entity = name} or ''}\n"
    "end)\n"
    "command('remove', function(ref) game.remove(ref) end)\n"
    "command('empty', function(ref) game.change(ref, {inventory = {items = {}}}) end)\n"
    "command('write', function(ref, text) game.change(ref, {label = {text = text}, owner = {entity = "
    "'ada'}}) end)\n"
    "command('forge', function(ref, into)\n"
    "  local stack = game.entity(ref).components.item\n"
    "  if into then game.give(into, stack) else game.drop('player', stack) end\n"
    "end)\n"
    "command('dice', function()\n"
    "  local counts = {}\n"
    "  for _, stack in ipairs(game.roll_loot('folk.loot.dice')) do\n"
    "    local name = stack.id:match('%w+$')\n"
    "    counts[name] = (counts[name] or 0) + stack.count\n"
    "  end\n"
    "  return counts\n"
    "end)\n";

static Game *game;
static char *folk; // The mod's folder.

static int set_up(__attribute__((unused)) void **unused) {
    game = game_create();
    folk = text_format("%s/mods/folk", game->folder);
    for (size_t i = 0; i < COUNT_OF(FILES); i++) test_write(folk, FILES[i][0], FILES[i][1]);
    scripted_mod(game, "m", "\"depends\": {\"base\": \"*\"}, \"optional\": {\"folk\": \"*\"}", LUA);
    game_start(game, OPTIONS);
    return 0;
}

// The status is 1 once a command has been refused.
static void quit(void) {
    assert_in_range(game_wait(game), 0, 1);
    check(!strstr(text_string(&game->warned), ".lua"), "%s", text_string(&game->warned));
}

static int tear_down(__attribute__((unused)) void **unused) {
    quit();
    game_destroy(game);
    free(folk);
    return 0;
}

static void restart(void) {
    quit();
    game_start(game, OPTIONS);
}

// Free the result.
static char *who(const char *name) { return mem_copy_text(string(game_ask(game, "who %s", name), "ref")); }

static int held_by(const char *ref, const char *item) {
    return yard_count(field(game_ask(game, "get %s", ref), "components.inventory"), item);
}

TEST(instances_take_markers_of_their_own_before_any_of_the_land_is_loaded) {
    Place ada = game_place(game, "ada"), bob = game_place(game, "folk.instance.bob");
    check_near(fabs(ada.x - 1280.5), 2, 0);
    check_near(bob.x, 1280.5, 0);
    check_near(number(game_ask(game, "marker cot ada"), "x"), ada.x, 0);
    check_near(number(game_ask(game, "marker bed bob"), "x"), 2 * 1280.5 - ada.x, 0);
    check_near(number(game_ask(game, "marker home bob"), "z"), bob.z, 0);
    check_near(number(game_ask(game, "born ada"), "times"), 1, 0);
    assert_false(json_bool(field(game_ask(game, "get " HUT "host"), "puppet")));
    game_refuses(game, "spawn chest 0,0,9 ada", "already an entity");
    game_refuses(game, "get hut:1:1281:0:host", "no entity");
}

TEST(a_sites_chests_are_filled_once_and_its_unique_loot_is_in_one_of_them) {
    char *larder = who("larder");
    assert_string_equal(string(game_ask(game, "get %s", larder), "components.owner.entity"), HUT "host");
    assert_int_equal(held_by(larder, "dirt"), 70);
    assert_string_equal(string(game_ask(game, "get sceptre"), "holder"), larder);
    game_ask(game, "tp 1282.5,0,4\nset 1282,0,0 air\nwait 0.1");
    assert_int_equal(game_lying(game, "base.item.dirt"), 70);
    assert_int_equal(game_lying(game, "base.item.stick"), 0);
    game_ask(game, "empty %s\nremove " HUT "urn\nremove doomed\ntp 0,0,0", larder);
    restart();
    game_ask(game, "tp 1282.5,0,4\nset 1282,0,0 chest\nwait 0.1");
    assert_int_equal(held_by(larder, "dirt") + held_by("@1:1282:0:0", "dirt"), 0);
    game_refuses(game, "get " HUT "urn", "no entity");
    game_refuses(game, "get doomed", "no entity");
    game_refuses(game, "get sceptre", "no entity");
    check_near(number(game_ask(game, "born " HUT "host"), "times"), 0, 0);
    free(larder);
}

TEST(a_newcomer_takes_the_place_of_the_dead_once_nobody_is_looking) {
    char *name = mem_copy_text(string(game_ask(game, "get " HUT "host"), "components.label.text"));
    game_ask(game, "hurt " HUT "host 100\nwait 15");
    assert_string_equal(string(game_ask(game, "who host"), "ref"), "");
    game_ask(game, "tp 0,0,0\nwait 30");
    char *newcomer = who("host");
    check(text_starts_with(newcomer, HUT "host:"), "the host is \"%s\"", newcomer);
    assert_string_not_equal(string(game_ask(game, "get %s", newcomer), "components.label.text"), name);
    game_refuses(game, "get " HUT "host", "no entity");
    free(newcomer);
    free(name);
}

TEST(entities_leave_memory_when_left_alone_and_a_query_does_not_keep_them) {
    game_ask(game, "wait 12");
    assert_int_equal(game_stat(game, "entities_resident"), 1);
    game_ask(game, "get ada\nwait 8\nsave");
    assert_int_equal(game_stat(game, "entities_resident"), 2);
    game_ask(game, "wait 2\nsave");
    assert_int_equal(game_stat(game, "entities_resident"), 1);
    assert_true(json_count(field(game_ask(game, "near 1280,0,0 100"), "entities")) > 3);
    game_ask(game, "save");
    assert_int_equal(game_stat(game, "entities_resident"), 1);
}

TEST(someone_who_is_led_somewhere_new_is_there_an_hour_later) {
    game_ask(game, "spawn villager 3,0,3 guest\nsend guest 700,0,-300\ntp -900,0,0\nwait 60");
    Place on_the_way = game_place(game, "guest");
    check(on_the_way.x > 50 && on_the_way.x < 650, "it is at x = %.1f", on_the_way.x);
    Json near = game_ask(game, "near %.1f,0,%.1f 1", on_the_way.x, on_the_way.z);
    assert_string_equal(string(near, "entities.0.ref"), "guest");
    restart();
    game_ask(game, "skip 3\nsave"); // An hour of play.
    assert_int_equal(game_stat(game, "entities_resident"), 1);
    game_ask(game, "tp 700,0,-290\nwait 1");
    check_near(game_place(game, "guest").x, 700, 2);
    check_near(game_place(game, "guest").z, -300, 2);
    assert_true(json_bool(field(game_ask(game, "get guest"), "puppet")));
}

static void check_relic(const char *ref, const char *holder) {
    Json relic = game_ask(game, "get %s", ref);
    assert_string_equal(json_string(json_get(relic, "holder")), holder);
    assert_true(json_bool(field(relic, "puppet")) == !*holder);
    assert_string_equal(string(relic, "base"), "folk.entity.relic");
    assert_string_equal(string(relic, "components.label.text"), "mine");
    assert_string_equal(string(relic, "components.owner.entity"), "ada");
}

TEST(a_unique_item_is_one_entity_through_hands_the_ground_a_chest_a_grave_and_a_trade) {
    game_ask(game, "tp 0.5,0,0.5\nlook 0 0\nempty player\ngive folk.item.relic");
    char *ref = mem_copy_text(string(game_ask(game, "get player"), "components.inventory.items.0.ref"));
    game_ask(game, "write %s mine\nplayer.drop\nwait 2.5\nforge %s player\nforge %s", ref, ref, ref);
    check_relic(ref, "");
    assert_int_equal(game_carried(game, "folk.item.relic"), 0);
    assert_int_equal(json_count(field(game_ask(game, "near player 30"), "entities")), 2);
    game_ask(game, "tp %s\nwait 0.1\nforge %s player\nset 20,0,0 chest", ref, ref);
    check_relic(ref, "player:host");
    assert_int_equal(game_carried(game, "folk.item.relic"), 1);

    yard_use(game, 20, 0, 0);
    game_ask(game, "form send player.0\nmode creative\nform copy holder.0\nform close\nmode survival");
    assert_int_equal(game_carried(game, "folk.item.relic"), 0);
    game_ask(game, "tp 900,0,900\nwait 12");
    check_relic(ref, "@1:20:0:0");
    check_near(game_place(game, ref).x, 20.5, 0);
    game_ask(game, "set 20,0,0 air");
    game_ask(game, "tp %s\nwait 2\ntp %s\nwait 0.1\ntp 40.5,0,0.5\nhurt player 100\nplayer.respawn", ref,
             ref);
    check_relic(ref, "@1:40:0:0");
    yard_use(game, 40, 0, 0);
    check_relic(ref, "player:host");

    game_ask(game, "spawn dealer ~2,~,~ dealer\ntalk dealer\nchoose trade\nsell folk.item.relic");
    check_relic(ref, "dealer");
    game_ask(game, "give coin 9\nbuy folk.item.relic\nform close");
    check_relic(ref, "player:host");

    game_ask(game, "remove %s", ref);
    assert_int_equal(game_carried(game, "folk.item.relic"), 0);
    free(ref);
}

TEST(loot_is_picked_by_weight_and_chance_and_differs_from_roll_to_roll) {
    double dirt = 0, sand = 0, fewest = INFINITY, most = 0;
    for (int i = 0; i < 20; i++) {
        Json counts = game_ask(game, "dice");
        dirt += number(counts, "dirt"), sand += number(counts, "sand");
        fewest = fmin(fewest, number(counts, "dirt")), most = fmax(most, number(counts, "dirt"));
    }
    check_near(dirt, 4000 * 0.75, 120);
    check_near(sand, 4000 * 0.125, 90);
    assert_true(fewest < most);
}

TEST(edits_to_an_instance_show_where_the_save_has_no_change) {
    game_ask(game, "hurt post 2");
    test_write(folk, "instances/post.json",
               "{\"base\": \"base.entity.chest\", \"at\": [950, 0, 9], \"yaw\": 90, \"components\": "
               "{\"health\": {\"max\": 8}, \"label\": {\"text\": \"new\"}}}");
    Json post = game_ask(game, "reload\nget post");
    assert_string_equal(string(post, "components.label.text"), "new");
    check_near(number(post, "components.health.max"), 8, 0);
    check_near(number(post, "components.health.current"), 3, 0);
    check_near(number(post, "position.0"), 950, 0);
}

TEST(instances_stand_in_while_their_mod_is_away_and_the_destroyed_do_not_return_with_it) {
    char *away = text_format("%s/away", game->folder);
    assert_true(file_rename(folk, away, &(Error){0}));
    assert_true(json_bool(field(game_ask(game, "reload\nget post"), "placeholder")));
    restart();
    assert_true(json_bool(field(game_ask(game, "get post"), "placeholder")));
    game_ask(game, "tp 950,0,12\nwait 3\nsave");
    assert_true(file_rename(away, folk, &(Error){0}));
    Json post = game_ask(game, "reload\nget post");
    check_near(number(post, "components.health.current"), 3, 0);
    check_near(number(post, "yaw"), 90, 0);
    game_refuses(game, "get doomed", "no entity");
    game_refuses(game, "get " HUT "urn", "no entity");
    free(away);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(instances_take_markers_of_their_own_before_any_of_the_land_is_loaded),
        cmocka_unit_test(a_sites_chests_are_filled_once_and_its_unique_loot_is_in_one_of_them),
        cmocka_unit_test(a_newcomer_takes_the_place_of_the_dead_once_nobody_is_looking),
        cmocka_unit_test(entities_leave_memory_when_left_alone_and_a_query_does_not_keep_them),
        cmocka_unit_test(someone_who_is_led_somewhere_new_is_there_an_hour_later),
        cmocka_unit_test(a_unique_item_is_one_entity_through_hands_the_ground_a_chest_a_grave_and_a_trade),
        cmocka_unit_test(loot_is_picked_by_weight_and_chance_and_differs_from_roll_to_roll),
        cmocka_unit_test(edits_to_an_instance_show_where_the_save_has_no_change),
        cmocka_unit_test(instances_stand_in_while_their_mod_is_away_and_the_destroyed_do_not_return_with_it),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
