#include "support/yard.h"

static const char COMMANDS[] =
    "local function command(name, arguments, run)\n"
    "  game.define('command', name, {arguments = arguments, on_command = run})\n"
    "end\n"
    "command('hold', '[ITEM] [COUNT]', function(e)\n"
    "  local item = e.args[1] and 'base.item.' .. e.args[1]\n"
    "  game.set_slot({ref = e.player, slot = 'hand'}, item, tonumber(e.args[2] or 1))\n"
    "end)\n"
    "command('kill', '', function(e) game.hurt(e.player, 1000) end)\n"
    "command('reset', '', function(e)\n"
    "  game.change(e.player, {health = {current = 20}, vitals = {food = 12, burning = 0}})\n"
    "  for _, name in ipairs{'inventory', 'armour', 'workspace'} do\n"
    "    for _, stack in ipairs(game.entity(e.player).components[name].items) do\n"
    "      game.set_slot({ref = e.player, inventory = name, slot = stack.slot}, nil)\n"
    "    end\n"
    "  end\n"
    "end)\n";

static void start(Game *game) { game_start(game, FLAT "--mode survival --set mods.watch=false"); }

static void quit(Game *game) {
    game_quit(game);
    const char *log = text_string(&game->warned);
    check(!strstr(log, ".lua") && !strstr(log, "was stopped"), "%s", log);
}

Game *yard_create(const char *loading) {
    Game *game = game_create();
    char *lua = text_format("%s%s", COMMANDS, loading);
    scripted_mod(game, "m", "\"depends\": {\"base\": \"*\"}", lua);
    free(lua);
    start(game);
    return game;
}

void yard_restart(Game *game) {
    quit(game);
    start(game);
}

void yard_destroy(Game *game) {
    quit(game);
    game_destroy(game);
}

void yard_begin(Game *game, int x, int z) {
    game_ask(game, "mode survival\nform close\nreset\nhotbar.select.1\ntp %.1f,0,%.1f\nlook 0 0", x + 0.5,
             z + 0.5);
}

void yard_use(Game *game, int x, int y, int z) {
    static const double EYE = 1.62, AIM = 0.05, WAY = 2;
    double rise = y < 0 ? y + 1 - EYE : y + AIM - EYE; // A block of the ground is met at its top.
    game_ask(game, "tp %.1f,0,%.1f\nlook 0 %.2f\nplayer.use", x + 0.5, z + 0.5 + WAY,
             atan2(rise, WAY) * 180 / GLM_PI);
}

int yard_count(Json inventory, const char *item) {
    int total = 0;
    JSON_EACH(stack, field(inventory, "items")) {
        if (text_equal(string(stack, "id") + strlen("base.item."), item))
            total += (int)number(stack, "count");
    }
    return total;
}

double yard_health(Game *game, const char *ref) {
    return number(game_ask(game, "get %s", ref), "components.health.current");
}
