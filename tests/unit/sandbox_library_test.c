// The functions that the sandbox has in place of Lua's own: the same where they should be, and repeatable.
#include <lualib.h>

#include "support/cage.h"

// Pushes one of Lua's own functions, by its library and name, from the untouched state that is its upvalue.
static int push_stock(lua_State *L) {
    lua_State *stock = lua_touserdata(L, lua_upvalueindex(1));
    lua_getglobal(stock, lua_tostring(L, 1));
    lua_getfield(stock, -1, lua_tostring(L, 2));
    lua_pushcfunction(L, lua_tocfunction(stock, -1));
    lua_pop(stock, 2);
    return 1;
}

static const char ORACLE_PRELUDE[] =
    "random = math.random "
    "function pick(list) return list[random(#list)] end "
    "function show(...) local all = table.pack(...) "
    "  for i = 1, all.n do all[i] = type(all[i]) == 'table' and 'table' or ('%q'):format(all[i]) end "
    "  return table.concat(all, ', ') end "
    "function agree(ours, theirs, ...) "
    "  if ours ~= theirs then error(('for %s:\\n%s\\nbut Lua gives\\n%s'):format(show(...), ours, theirs)) "
    "end end";

static void check_against_lua(const char *source, const char *result) {
    lua_State *stock = luaL_newstate();
    luaL_openlibs(stock);
    Cage cage;
    cage_init(&cage);
    cage.work = INT64_MAX;
    vm_seed(cage.mod, test_seeded().state);
    cage_define(&cage, "stock", push_stock, stock);
    cage_gives(&cage, ORACLE_PRELUDE, "");
    // In rounds, since one long call would meet the time limit on a slow machine.
    for (int round = 0; round < 10; round++) cage_gives(&cage, source, result);
    cage_deinit(&cage);
    lua_close(stock);
}

TEST(patterns_match_and_fail_as_in_lua) {
    check_against_lua(
        "local ITEMS = {'a', 'a', 'b', '.', '.', '%a', '%d', '%S', '%W', '%p', '%z', '%%', '%(', '[ab]', "
        "'[^a]', '[a-c]', "
        "  '[%d(]', '[]a]', '[a-]', '[^%s%]]', '(', ')', '()', '(.)', '(a*)', '(.-)', '%1', '%2', '%0', "
        "'%b()', '%baa', '%b', "
        "  '%f[%w]', '%f[^a]', '%f', '^', '$', '%', '[', ']', '\\0', '\\200', '*', '+', '-', '?', '*', '+', "
        "'-', '?'} "
        "local BYTES = {'a', 'a', 'a', 'b', 'b', 'C', '1', ' ', '(', ')', ']', '%', '-', '^', '$', '\\0', "
        "'\\200'} "
        "local REPLACEMENTS = {'', 'x', '%0%0', '<%1>', '%2', '%%', '%', '%x', 7, {a = 'A', b = false, [1] = "
        "1, C = {}}, "
        "  function(a, b) return b or a ~= 'a' and a end} "
        "local function some(list, most) local s = '' for i = 1, random(0, most) do s = s .. pick(list) end "
        "return s end "
        "local function all(gmatch, ...) local s = '' for a, b in gmatch(...) do s = s .. show(a, b) end "
        "return s end "
        "local function compare(name, ...) "
        "  agree(show(pcall(string[name], ...)), show(pcall(stock('string', name), ...)), name, ...) end "
        "local found = 0 "
        "for i = 1, 1200 do "
        "  local s, p, from = some(BYTES, 12), some(ITEMS, 5), random(3) == 1 and random(-14, 14) or nil "
        "  compare('find', s, p, from, random(8) == 1) "
        "  compare('match', s, p, from) "
        "  compare('gsub', s, p, pick(REPLACEMENTS), from) "
        "  agree(show(pcall(all, string.gmatch, s, p, from)), show(pcall(all, stock('string', 'gmatch'), s, "
        "p, from)), s, p) "
        "  local ok, at = pcall(string.find, s, p) "
        "  if ok and at then found = found + 1 end "
        "end "
        "return found > 200",
        "true");
}

TEST(the_table_library_agrees_with_lua) {
    check_against_lua(
        "local function outcome(f, size, ...) "
        "  local t, held = {}, '' "
        "  for i = 1, size do t[i] = i * 7 % 5 end "
        "  local results = table.pack(pcall(f, t, ...)) "
        "  for k, v in pairs(t) do held = held .. k .. '=' .. v .. ' ' end "
        "  return results[1] and show(table.unpack(results, 1, results.n)) .. held or 'an error' end "
        "local function compare(name, ...) local size = random(0, 6) "
        "  agree(outcome(table[name], size, ...), outcome(stock('table', name), size, ...), name, size, ...) "
        "end "
        "local function place() return random(-1, 8) end "
        "local function maybe() return random(2) == 1 and place() or nil end "
        "for i = 1, 150 do "
        "  compare('insert') compare('insert', 'x') compare('insert', place(), 'x') compare('remove', "
        "maybe()) "
        "  compare('move', place(), place(), place()) compare('move', 1, 2, math.maxinteger) "
        "  compare('concat', pick{'', ', '}, maybe(), maybe()) compare('unpack', maybe(), maybe()) "
        "  compare('unpack', math.mininteger, math.maxinteger) compare('sort') "
        "end",
        "");
}

TEST(sorting_keeps_equal_elements_in_order) {
    check_against_lua("for size = 0, 70 do "
                      "  local ours, theirs = {}, {} "
                      "  for i = 1, size do ours[i] = random(5) * 100 + i; theirs[i] = ours[i] end "
                      "  table.sort(ours, function(a, b) return a // 100 < b // 100 end) "
                      "  stock('table', 'sort')(theirs) "
                      "  agree(table.concat(ours, ' '), table.concat(theirs, ' '), size) "
                      "end",
                      "");
}

TEST(walks_visit_what_lua_does_in_order_while_keys_are_removed) {
    check_against_lua(
        "local function rank(k) return type(k) == 'string' and 3 or k > 0 and 1 or 2 end "
        "for i = 1, 100 do "
        "  local t, expected, visited, removed = {}, {}, {}, {} "
        "  for k = 1, random(0, 8) do t[k] = true end "
        "  for k = 1, random(0, 12) do t[pick{random(-5, 15), 'k' .. random(20)}] = false end "
        "  for k in stock('_G', 'next'), t do expected[#expected + 1] = k end "
        "  table.sort(expected, function(a, b) return rank(a) < rank(b) or rank(a) == rank(b) and a < b end) "
        "  for k in pick{next, (pairs(t))}, t do "
        "    visited[#visited + 1] = k "
        "    if random(4) == 1 then for _ in next, t do end end "
        "    local at = random(#expected) "
        "    t[expected[at]] = nil "
        "    if at > #visited then table.remove(expected, at) end "
        "  end "
        "  agree(table.concat(visited, ' '), table.concat(expected, ' ')) "
        "end",
        "");
}

static int make_userdata(lua_State *L) { return lua_newuserdatauv(L, 3, (int)lua_tointeger(L, 1)) != NULL; }

TEST(keys_of_every_type_have_their_place) {
    Cage cage;
    cage_init(&cage);
    cage_define(&cage, "userdata", make_userdata, NULL);
    cage_gives(&cage,
               "local keys = {1, 2, 9, -3, 0, -0.5, 1.5, '', 'B', 'a', 'a\\0', 'ab', false, true, type} "
               "for i = 1, 50 do for _, key in ipairs{{}, function() return i end, coroutine.create(type), "
               "  userdata(i % 3), coroutine.wrap(type)} do keys[#keys + 1] = key end end "
               "local t, count = {}, 0 "
               "for i = #keys, 1, -1 do t[keys[i]] = i end "
               "for _, i in pairs(t) do count = count + 1 assert(i == count) end "
               "return count, next(t)",
               "265 1 1");
    cage_gives(&cage, "return next({}), next({b = 1, a = 2})", "nil a 2");
    cage_gives(&cage, "local t = {a = 1, b = 2, d = 4} next(t, 'a') t.c = 3 next(t) return next(t, 'b')",
               "c 3");
    cage_gives(&cage, "return pairs(setmetatable({}, {__pairs = function() return 1, 2, 3 end}))", "1 2 3");
    cage_deinit(&cage);
}

TEST(a_walk_costs_little_more_than_its_length) {
    Cage cage;
    cage_init(&cage);
    cage_gives(&cage, "list, set = {}, {} for i = 1, 10000 do list[i], set['k' .. i] = i, {{{i}}} end", "");
    cage.work = 100000;
    cage_gives(&cage, "for _ in pairs(list) do end", "");
    cage.work = 600000;
    cage_gives(&cage, "for _ in pairs(set) do end", "");
    cage_gives(&cage, "for _, v in next, set do for _ in next, v do end end", "");
    cage_deinit(&cage);
}

TEST(each_mod_has_its_own_repeatable_random_numbers) {
    static const char DRAW[] = "return math.random(), math.random(1000), math.random(0)";
    Cage cage;
    cage_init(&cage);
    assert_int_equal(cage_run(&cage, DRAW), VM_OK);
    char *first = text_take(&cage.said);
    cage.mod = vm_add_mod(cage.vm, "other");
    assert_int_equal(cage_run(&cage, DRAW), VM_OK);
    assert_string_not_equal(text_string(&cage.said), first);
    cage.mod = vm_add_mod(cage.vm, "test");
    cage_gives(&cage, DRAW, first);
    vm_seed(cage.mod, 5);
    cage_gives(&cage, "local a = math.random(0) math.randomseed(5) return a == math.random(0)", "true");
    cage_gives(&cage,
               "local seen = {} for i = 1, 200 do seen[math.random(-1, 1) + 2] = 'x' end "
               "return table.concat(seen), seen[0], math.random(7, 7)",
               "xxx nil 7");
    cage_fails(&cage, "math.random(2, 1)", VM_ERROR, "interval is empty");
    free(first);
    cage_deinit(&cage);
}

TEST(coroutines_and_protected_calls_behave_as_in_lua) {
    static const char *const SOURCES[] = {
        "return pcall(function(...) return ... end, 1, nil, 3)",
        "return xpcall(error, function(e) return e .. '!' end, 'no')",
        "return xpcall(math.max, error, 1, 2)",
        "local f = coroutine.wrap(function(a) return pcall(function() error(coroutine.yield(a), 0) end) end) "
        "return f(1), f('late')",
        "local f = coroutine.wrap(xpcall) return f(function() error(coroutine.yield(1), 0) end, "
        "string.upper), f('x')",
        "local c = coroutine.create(function(...) coroutine.yield(...) end) "
        "return coroutine.status(c), select(3, coroutine.resume(c, 1, 2)), coroutine.resume(c), "
        "coroutine.status(c), coroutine.resume(c)",
        "local main, is = coroutine.running() return is, coroutine.status(main), coroutine.isyieldable(), "
        "coroutine.wrap(function() return coroutine.status(main), select(2, coroutine.running()), "
        "coroutine.resume(main) end)()",
        "local closed local c = coroutine.create(function() "
        "local a <close> = setmetatable({}, {__close = function() closed = true end}) coroutine.yield() end) "
        "coroutine.resume(c) return coroutine.close(c), closed, coroutine.status(c)",
        "local c = coroutine.create(error) return select(2, coroutine.resume(c, 'no')), coroutine.close(c)",
        "return pcall(coroutine.close, coroutine.running())",
        "local s = '' for at, code in utf8.codes('añb') do s = s .. at .. ':' .. code end return s",
        "return ('%5s|%-4d|%%|%s|%q'):format(true, 3, setmetatable({}, {__tostring = function() return 'x' "
        "end}), 'a')",
    };
    Cage cage;
    cage_init(&cage);
    lua_State *stock = luaL_newstate();
    luaL_openlibs(stock);
    for (size_t i = 0; i < COUNT_OF(SOURCES); i++) {
        check(!luaL_dostring(stock, SOURCES[i]), "%s", lua_tostring(stock, -1));
        Text expected = {0};
        for (int at = 1, count = lua_gettop(stock); at <= count; at++)
            text_print(&expected, "%s%s", at > 1 ? " " : "", luaL_tolstring(stock, at, NULL));
        cage_gives(&cage, SOURCES[i], text_string(&expected));
        array_deinit(&expected);
        lua_settop(stock, 0);
    }
    lua_close(stock);
    cage_deinit(&cage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_match_and_fail_as_in_lua),
        cmocka_unit_test(the_table_library_agrees_with_lua),
        cmocka_unit_test(sorting_keeps_equal_elements_in_order),
        cmocka_unit_test(walks_visit_what_lua_does_in_order_while_keys_are_removed),
        cmocka_unit_test(keys_of_every_type_have_their_place),
        cmocka_unit_test(a_walk_costs_little_more_than_its_length),
        cmocka_unit_test(each_mod_has_its_own_repeatable_random_numbers),
        cmocka_unit_test(coroutines_and_protected_calls_behave_as_in_lua),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
