#include "support/arena.h"

static const char PEOPLE[] =
    "local function person(name, covens, brain, more)\n"
    "  local parts = {health = {max = 20}, walker = {opens_doors = true}, coven_member = {covens = covens},\n"
    "    puppet_spawner = {size = {0.6, 1.8}, rig = 'base.rig.villager'}, brain = brain}\n"
    "  for key, value in pairs(more or {}) do parts[key] = value end\n"
    "  if brain then brain.roam = brain.roam or 0 end\n"
    "  game.define('entity', name, {components = parts})\n"
    "end\n"
    "game.define('tag', 'vermin', {entities = {'rat'}})\n"
    "game.define('coven', 'red', {covens = {blue = -100}, players = -100})\n"
    "game.define('coven', 'blue', {})\n"
    "game.define('coven', 'green', {creatures = {['base.entity.spider'] = -100}, tags = {vermin = -60}})\n"
    "game.define('coven', 'orange', {ranks = {'pip', 'peel'}, fine = {item = 'base.item.coin'}, forgives = "
    "40,\n"
    "  lines = {cold = {'cold'}, neutral = {'neutral'}, warm = {'warm'}, theft = {'thief'}}})\n"
    "for _, name in ipairs{'red', 'blue', 'green', 'orange'} do\n"
    "  person(name, {name}, {attack = {damage = 4}})\n"
    "end\n"
    "person('rat', {}) person('post', {'blue'}, nil, {health = {max = 1000}})\n"
    "command('put', 'REF TYPE XYZ [YAW]', function(e)\n"
    "  game.move(game.spawn(e.args[2], e.args[3], nil, e.args[1]), e.args[3], tonumber(e.args[4] or 0))\n"
    "end)\n"
    "command('opinion', 'WHO OF', function(e) return {opinion = game.opinion(e.args[1], e.args[2])} end)\n"
    "command('lives', 'WHO', function(e) return {lives = game.entity(e.args[1]) ~= nil} end)\n"
    "command('clear', '', function(e)\n"
    "  for _, ref in ipairs(game.near(e.player, 200)) do if ref ~= e.player then game.remove(ref) end end\n"
    "  game.change(e.player, {standing = {covens = {}}, coven_member = {covens = {}}})\n"
    "end)\n"
    "local heard = {}\n"
    "local function note(name, field)\n"
    "  game.on(name, function(e) heard[#heard + 1] = e.entity .. ' ' .. name .. ' ' .. e[field] end)\n"
    "end\n"
    "note('sight', 'by') note('activity', 'name') note('crime', 'cause')\n"
    "command('heard', '', function()\n"
    "  local events = table.concat(heard, ', ')\n"
    "  heard = {}\n"
    "  return {events = events}\n"
    "end)\n";

Game *arena_create(const char *loading) {
    char *lua = text_format("%s%s", PEOPLE, loading);
    Game *game = yard_create(lua);
    free(lua);
    return game;
}

void arena_begin(Game *game) {
    game_ask(game, "release player.sneak\nrelease player.move.forward\nrelease player.sprint");
    yard_begin(game, -60, 60);
    game_ask(game, "fill -16,0,-24 16,4,16 air\nclear\ntime 12:00\ndifficulty normal\nheard");
}

const char *arena_brain(Game *game, const char *ref, const char *name) {
    return string(field(game_ask(game, "get %s", ref), "components.brain"), name);
}

double arena_opinion(Game *game, const char *who, const char *of) {
    return number(game_ask(game, "opinion %s %s", who, of), "opinion");
}

double arena_distance(Game *game, const char *ref, double x, double z) {
    Place place = game_place(game, ref);
    return hypot(place.x - x, place.z - z);
}

bool arena_lives(Game *game, const char *ref) {
    return json_bool(field(game_ask(game, "lives %s", ref), "lives"));
}

void arena_await(Game *game, const char *ref, const char *doing, double seconds) {
    static const double STEP = 0.25;
    for (int step = 0; !text_equal(arena_brain(game, ref, "doing"), doing); step++) {
        check(step * STEP < seconds, "%s is not %s after %g s: %s", ref, doing, seconds,
              game_last_line(game));
        game_ask(game, "wait %g", STEP);
    }
}
