// What a mod can reach, and what it is told when it goes wrong.
#include "support/cage.h"

static const char LIST_KEYS[] = "function keys(t) local all = {} for k in pairs(t) do all[#all + 1] = k end "
                                "return table.concat(all, ' ') end";

TEST(the_globals_hold_nothing_that_leads_outside) {
    Cage cage;
    cage_init(&cage);
    cage_gives(&cage, LIST_KEYS, "");
    cage_gives(&cage, "return keys(_G)",
               "_G _VERSION assert coroutine error getmetatable ipairs keys math next pairs pcall rawequal "
               "rawget rawlen rawset select setmetatable string table tonumber tostring type utf8 xpcall");
    cage_gives(
        &cage, "return keys(string)",
        "byte char find format gmatch gsub len lower match pack packsize rep reverse sub unpack upper");
    cage_gives(&cage, "return getmetatable(''), ('').dump, ('x'):rep(3), ('').rep == string.rep, '2' + 3",
               "false nil xxx true 5");
    cage_deinit(&cage);
}

TEST(bytecode_and_outsize_scripts_are_refused) {
    Cage cage;
    cage_init(&cage);
    cage_fails(&cage, LUA_SIGNATURE "T", VM_ERROR, "test.lua:1: this is bytecode");
    cage_fails(&cage, "\xEF\xBB\xBF" LUA_SIGNATURE "T", VM_ERROR, "binary chunk");
    char *blank = memset(mem_alloc(VM_SOURCE_MAX_BYTES + 2, 1), ' ', VM_SOURCE_MAX_BYTES + 1);
    cage_fails(&cage, blank, VM_ERROR, "test.lua:1: larger than the limit of 4 MB");
    free(blank);
    cage_gives(&cage, "\xEF\xBB\xBF-- Saved by Notepad.\r\nreturn 'caf\xE9'", "café");
    cage_deinit(&cage);
}

TEST(no_mod_can_alter_what_another_sees) {
    Cage cage;
    cage_init(&cage);
    cage_gives(&cage,
               "secret = 1; string.rep, table.concat, math.pi, utf8.char, coroutine.wrap, pairs = nil "
               "return ('x'):rep(2)",
               "xx");
    cage.mod = vm_add_mod(cage.vm, "other");
    cage_gives(&cage,
               "return secret, string.rep('x', 2), table.concat{1, 2}, math.pi // 1, utf8.char(65), "
               "type(coroutine.wrap), type(pairs)",
               "nil xx 12 3.0 A function function");
    cage_deinit(&cage);
}

TEST(a_mod_starts_small_and_with_no_budget) {
    Cage cage;
    cage_init(&cage);
    for (int i = 0; i < 200; i++) assert_in_range(vm_memory_used(vm_add_mod(cage.vm, "m")), 1000, 8000);
    cage.work = 0;
    cage_fails(&cage, "return 1", VM_STOPPED, "budget of work");
    cage_deinit(&cage);
}

TEST(nothing_shows_an_address_or_the_collector) {
    static const char NAMES[] =
        "return tostring({}) .. ('%s %s'):format(function() end, coroutine.create(type))";
    Cage cage, twin;
    cage_init(&cage);
    cage_init(&twin);
    assert_int_equal(cage_run(&twin, NAMES), VM_OK);
    check_contains(text_string(&twin.said), "table: 0x");
    cage_gives(&cage, NAMES, text_string(&twin.said));
    cage_fails(&cage, "return ('%p'):format({})", VM_ERROR, "may not use '%p'");
    cage_fails(&cage, "setmetatable({}, {__gc = true})", VM_ERROR, "may not use __gc");
    cage.work *= 10;
    cage_gives(&cage,
               "local late = {} "
               "local a, b = setmetatable({{}}, {__mode = 'v'}), setmetatable({{}}, late) "
               "setmetatable({}, late) late.__mode, late.__gc = 'v', function() finalized = true end "
               "for i = 1, 100000 do local garbage = {i} end "
               "return #a, #b, finalized",
               "1 1 nil");
    cage_deinit(&twin);
    cage_deinit(&cage);
}

TEST(an_error_is_reported_with_its_place_and_the_mod_goes_on) {
    Cage cage;
    cage_init(&cage);
    cage_fails(&cage, "local function inner()\n  ('x'):gsub('.', function() error('no') end)\nend\ninner()",
               VM_ERROR, "");
    assert_string_equal(text_string(&cage.said), "test.lua:2: no\nstack traceback:\n"
                                                 "    test.lua:2: in the function at line 2\n"
                                                 "    test.lua:2: in function 'inner'\n"
                                                 "    test.lua:4: in the main chunk");
    cage_fails(&cage, "\nerror('bare', 0)", VM_ERROR, "test.lua:2: bare\n");
    cage_fails(&cage, "error({})", VM_ERROR, "test.lua:1: an error was raised with a table value");
    cage_fails(&cage, "error(setmetatable({}, {__tostring = function() return 'mine' end}))", VM_ERROR,
               "test.lua:1: mine");
    cage_fails(&cage, "error(setmetatable({}, {__tostring = error}))", VM_ERROR, "with a table value");
    cage_fails(&cage, "string.rep()", VM_ERROR, "test.lua:1: bad argument #1 to 'rep'");
    cage_fails(&cage, "\n\nx = = 1", VM_ERROR, "test.lua:3: unexpected symbol");
    cage_fails(&cage, "coroutine.yield()", VM_ERROR, "outside a coroutine");
    cage_gives(&cage, "return 'still here'", "still here");
    cage_deinit(&cage);
}

static int push_place(lua_State *L) { return vm_push_place(L) != NULL; }

#define LONG_NAME "mods/a_folder_with_a_very_long_name/and/a/good/many/more/folders/under/it/main.lua"

TEST(long_file_names_are_shown_in_full) {
    Cage cage;
    cage_init(&cage);
    cage_define(&cage, "place", push_place, NULL);
    cage.origin = "/one/" LONG_NAME;
    cage_gives(&cage, "function broken() return nil + 1 end", "");
    cage.origin = "/two/" LONG_NAME;
    cage_fails(&cage, "broken()", VM_ERROR, "\n    /two/" LONG_NAME ":1: in the main chunk");
    assert_true(text_starts_with(text_string(&cage.said), "/one/" LONG_NAME ":1: attempt to"));
    cage_fails(&cage, "end", VM_ERROR, "/two/" LONG_NAME ":1: <eof> expected");
    cage_gives(&cage, "return pcall(function() error('no') end)", "false /two/" LONG_NAME ":1: no");
    cage_gives(&cage, "\nreturn (place())", "/two/" LONG_NAME ":2");
    cage_fails(&cage, "while true do end", VM_STOPPED, "/two/" LONG_NAME ":1: the mod \"test\" was stopped");
    cage_deinit(&cage);
}

// Runs its argument in the cage that is its upvalue, and returns the result and what was said.
static int run_in(lua_State *L) {
    Cage *other = lua_touserdata(L, lua_upvalueindex(1));
    lua_pushinteger(L, cage_run(other, luaL_checkstring(L, 1)));
    lua_pushlstring(L, text_string(&other->said), strcspn(text_string(&other->said), ";\n"));
    text_truncate(&other->said, 0);
    return 2;
}

TEST(one_mod_is_stopped_while_the_one_that_called_it_goes_on) {
    Cage cage;
    cage_init(&cage);
    Cage other = {.mod = vm_add_mod(cage.vm, "other"), .origin = "other.lua", .work = 10 * CAGE_WORK};
    cage_define(&cage, "run_other", run_in, &other);
    cage_gives(&cage, "return coroutine.wrap(run_other)('return select(2, coroutine.running())')", "0 true");
    cage_gives(&cage, "return run_other('error(\"no\")')", "1 other.lua:1: no");
    cage_gives(&cage,
               "return coroutine.wrap(function() local result, said = run_other('while true do end') "
               "for i = 1, 1000 do end return result, said end)()",
               "2 other.lua:1: the mod \"other\" was stopped: it used up its budget of work");
    cage_gives(&cage, "return run_other('return 1')", "2 ");
    array_deinit(&other.said);
    cage_deinit(&cage);
}

TEST(nested_runs_hide_neither_a_loop_nor_recursion) {
    Cage cage;
    cage_init(&cage);
    Cage other = {.mod = vm_add_mod(cage.vm, "other"), .origin = "other.lua", .work = CAGE_WORK};
    cage_define(&cage, "run_other", run_in, &other);
    cage_define(&other, "run_other", run_in, &other);
    cage_gives(
        &other,
        "function dive() local _, said = coroutine.wrap(run_other)('dive()') deepest = deepest or said end "
        "dive() return deepest:match('stack overflow')",
        "stack overflow");
    cage_fails(&cage, "while true do run_other('') end", VM_STOPPED, "budget of work");
    array_deinit(&other.said);
    cage_deinit(&cage);
}

// Hands a value from one mod to another.
static int swap(lua_State *L) {
    lua_getfield(L, LUA_REGISTRYINDEX, "swapped");
    lua_pushvalue(L, 1);
    lua_setfield(L, LUA_REGISTRYINDEX, "swapped");
    return 1;
}

TEST(a_coroutine_that_a_stop_ended_never_runs_again) {
    Cage cage;
    cage_init(&cage);
    cage_define(&cage, "swap", swap, NULL);
    cage_fails(&cage,
               "local function spin() while true do end end "
               "local thread = coroutine.create(function() "
               "  local last <close> = setmetatable({}, {__close = spin}) spin() end) "
               "swap(thread) coroutine.resume(thread)",
               VM_STOPPED, "budget of work");
    cage.mod = vm_add_mod(cage.vm, "heir");
    cage_define(&cage, "swap", swap, NULL);
    cage_gives(&cage, "local thread = swap(nil) return coroutine.status(thread), coroutine.close(thread)",
               "dead true");
    cage_deinit(&cage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_globals_hold_nothing_that_leads_outside),
        cmocka_unit_test(bytecode_and_outsize_scripts_are_refused),
        cmocka_unit_test(no_mod_can_alter_what_another_sees),
        cmocka_unit_test(a_mod_starts_small_and_with_no_budget),
        cmocka_unit_test(nothing_shows_an_address_or_the_collector),
        cmocka_unit_test(an_error_is_reported_with_its_place_and_the_mod_goes_on),
        cmocka_unit_test(long_file_names_are_shown_in_full),
        cmocka_unit_test(one_mod_is_stopped_while_the_one_that_called_it_goes_on),
        cmocka_unit_test(nested_runs_hide_neither_a_loop_nor_recursion),
        cmocka_unit_test(a_coroutine_that_a_stop_ended_never_runs_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
