// The base mod's villages on generated land, left alone. The player waits in a cellar of their own.
#include "support/scripted.h"

enum { CENSUS = 1, TRADER, STOCK, KILL }; // As Lua counts them.

static const char LOADING[] =
    "local function place(nth) return {structure = 'base.structure.village', nth = nth, marker = 'square'} "
    "end\n"
    "local function who(nth, name)\n"
    "  return game.who{structure = 'base.structure.village', nth = nth, entity = name}\n"
    "end\n"
    "local NAMES = {'innkeeper', 'smith', 'trader', 'farmer', 'villager', 'guard', 'guard_2'}\n"
    "local function carried(ref, item)\n"
    "  local count = 0\n"
    "  for _, stack in ipairs(game.entity(ref).components.inventory.items) do\n"
    "    if stack.id == item then count = count + stack.count end\n"
    "  end\n"
    "  return count\n"
    "end\n"
    "local function is_at(ref, nth)\n"
    "  local here, there = game.entity(ref).position, game.address(place(nth))\n"
    "  return math.abs(here.x - there.x) < 90 and math.abs(here.z - there.z) < 90\n"
    "end\n";

static const char *const SNIPPET_TEXTS[] = {
    [CENSUS - 1] = "local missing = {}\n"
                   "for nth = 0, 1 do for _, name in ipairs(NAMES) do\n"
                   "  local ref = who(nth, name)\n"
                   "  if not (ref and (name == 'trader' or is_at(ref, nth))) then missing[#missing + 1] = "
                   "name .. nth end\n"
                   "end end\n"
                   "for _, id in ipairs(game.list('instances')) do\n"
                   "  local entity = game.entity(id)\n"
                   "  local essential = entity and (entity.components.damageable or {}).essential\n"
                   "  if log[id] and not essential then missing[#missing + 1] = id end\n"
                   "  log[id] = essential\n"
                   "end\n"
                   "return table.concat(missing, ' ')",
    [TRADER - 1] = "local ref = who(0, 'trader')\n"
                   "return (is_at(ref, 0) and 'home' or is_at(ref, 1) and 'away' or 'road') .. ' ' ..\n"
                   "  game.entity(ref).components.brain.doing",
    [STOCK - 1] =
        "local trader = who(0, 'trader')\n"
        "return {arrows = carried(trader, 'base.item.arrow'), coins = carried(trader, 'base.item.coin'),\n"
        "  coal = carried(who(1, 'smith'), 'base.item.coal')}",
    [KILL - 1] = "game.hurt(who(0, 'smith'), 1000) return who(0, 'smith')",
    NULL,
};

static Game *game;

static int set_up(__attribute__((unused)) void **unused) {
    game = game_create();
    scripted_write(game, LOADING, SNIPPET_TEXTS);
    game_start(game, "--headless --seed 3 --mode creative --set mods.watch=false");
    game_ask(game, "create /base.dimension.cellar/den\ntp /base.dimension.cellar/den/0,2,0\ntime 12:00");
    return 0;
}

static int tear_down(__attribute__((unused)) void **unused) {
    game_quit(game);
    check(!strstr(text_string(&game->warned), "no way"), "%s", text_string(&game->warned));
    return game_destroy(game), 0;
}

static double stock(const char *name) {
    return number(field(game_ask(game, "try %d", STOCK), "result"), name);
}

TEST(a_trader_walks_to_the_next_village_trades_there_and_comes_home) {
    scripted_expect(game, CENSUS, "''");
    game_ask(game, "skip 0.5");
    scripted_expect(game, TRADER, "'home sleeping'");
    double arrows = stock("arrows"), coins = stock("coins");
    game_ask(game, "skip 0.31");
    scripted_expect(game, TRADER, "'road travelling'");
    game_ask(game, "skip 0.4");
    scripted_expect(game, TRADER, "'away trading'");
    check(stock("coal") > 0 && (stock("arrows") != arrows || stock("coins") != coins), "no trade: %s",
          game_last_line(game));
    game_ask(game, "skip 1");
    scripted_expect(game, TRADER, "'home trading'");
}

TEST(after_thirty_days_the_villages_are_peopled_and_the_essential_live) {
    scripted_expect(game, CENSUS, "''");
    scripted_expect(game, KILL, "null");
    scripted_expect(game, CENSUS, "'smith0'");
    game_ask(game, "skip 30");
    check(game_stat(game, "entities_resident") < 300, "the world stayed awake: %s", game_last_line(game));
    scripted_expect(game, CENSUS, "''");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trader_walks_to_the_next_village_trades_there_and_comes_home),
        cmocka_unit_test(after_thirty_days_the_villages_are_peopled_and_the_essential_live),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
