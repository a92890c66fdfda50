#include "support/scripted.h"

#include "core/json/writer.h"

void scripted_mod(const Game *game, const char *id, const char *manifest_fields, const char *lua) {
    char *folder = text_format("%s/mods/%s", game->folder, id);
    char *manifest = text_format("{\"id\": \"%s\", %s}", id, manifest_fields);
    test_write(folder, "mod.json", manifest);
    test_write(folder, "init.lua", lua);
    free(manifest);
    free(folder);
}

void scripted_write(const Game *game, const char *loading, const char *const *snippets) {
    Text lua = {0};
    text_print(&lua, "local log, STONE = {}, 'base.block.stone' %s\nlocal snippets = {\n", loading);
    for (; *snippets; snippets++) text_print(&lua, "function(e) %s end,\n", *snippets);
    text_print(&lua, "}\ngame.define('command', 'try', {arguments = 'N [PATH]', on_command = function(e)\n"
                     "  local result = snippets[tonumber(e.args[1])](e)\n"
                     "  return {result = result == nil and game.null or result}\nend})");
    scripted_mod(game, "m", "\"depends\": {\"base\": \"*\"}, \"optional\": {\"lib\": \"*\"}", lua.items);
    array_deinit(&lua);
}

Game *scripted_start(const char *loading, const char *const *snippets) {
    Game *game = game_create();
    scripted_write(game, loading, snippets);
    game_start(game, FLAT "--set mods.watch=false");
    return game;
}

void scripted_expect(Game *game, int snippet, const char *json) {
    JsonWriter result = {0};
    json_write_value(&result, NULL, field(game_ask(game, "try %d", snippet), "result"));
    for (char *at = result.text.items; (at = strchr(at, '"'));) *at = '\''; // Easier to write in C.
    check(text_equal(result.text.items, json), "snippet %d gave %s, not %s", snippet, result.text.items,
          json);
    array_deinit(&result.text);
}
