// Every way that we know for a script to hang the game, exhaust its memory or overflow its stack.
#include "support/cage.h"

static const char PRELUDE[] =
    "function spin() while true do end end "
    "function closer(f) return setmetatable({}, {__close = f}) end "
    "endless = setmetatable({}, {__len = function() return 1 << 60 end}) "
    "function text(size, piece) return (piece or 'a'):rep(1024):rep(size // 1024) end";

static void check_each(const char *const *sources, size_t count, int64_t work, VmResult how,
                       const char *why) {
    for (size_t i = 0; i < count; i++) {
        Cage cage;
        cage_init(&cage);
        cage_gives(&cage, PRELUDE, "");
        cage.work = work;
        cage_fails(&cage, sources[i], how, why);
        check_contains(text_string(&cage.said), "\n    test.lua:1: in ");
        assert_true(text_starts_with(text_string(&cage.said), "test.lua:1: "));
        assert_int_equal(cage_run(&cage, "return"), how == VM_STOPPED ? VM_STOPPED : VM_OK);
        cage.mod = vm_add_mod(cage.vm, "bystander");
        cage_gives(&cage, "local sum = 0 for i = 1, 1000 do sum = sum + i end return sum", "500500");
        cage_deinit(&cage);
    }
}

TEST(nothing_swallows_the_end_of_the_budget) {
    static const char *const SOURCES[] = {
        "spin()",
        "pcall(spin)",
        "while true do pcall(spin) end",
        "while true do xpcall(spin, spin) end",
        "xpcall(error, spin)",
        "while true do coroutine.resume(coroutine.create(spin)) end",
        "while true do coroutine.wrap(function() while true do pcall(spin) end end)() end",
        "local a <close>, b = closer(spin) local c <close> = closer(spin) spin()",
        "coroutine.wrap(function() local a <close> = closer(spin) spin() end)()",
        "coroutine.wrap(function() local a <close> = closer(spin) error() end)()",
        "coroutine.wrap(pcall)(function() local a <close> = closer(coroutine.yield) spin() end)",
        "local c = coroutine.create(function() local a <close> = closer(spin) coroutine.yield() end) "
        "coroutine.resume(c) coroutine.close(c)",
        "error(setmetatable({}, {__tostring = spin}))",
        "local function fork(n) if n > 0 then coroutine.wrap(fork)(n - 1) coroutine.wrap(fork)(n - 1) end "
        "end fork(60)",
        "for _ in pairs(setmetatable({}, {__pairs = spin})) do end",
        "for _ in ipairs(setmetatable({}, {__index = rawlen})) do end",
        "table.sort({1, 2}, spin)",
    };
    check_each(SOURCES, COUNT_OF(SOURCES), CAGE_WORK / 4, VM_STOPPED, "budget of work");
}

TEST(one_library_call_cannot_outlast_the_budget) {
    static const char *const SOURCES[] = {
        "(''):rep(1e15)",
        "table.move({}, 1, 1e15, 2)",
        "table.insert(endless, 1, 0)",
        "table.remove(endless, 1)",
        "local calls = 0 "
        "table.insert(setmetatable({}, {__len = function() calls = calls + 1 return 1 << 60 // calls end}), "
        "1, 0)",
        "table.concat(setmetatable({}, {__index = rawlen}), '', 1, 1e15)",
        "table.sort(setmetatable({}, {__index = rawlen, __len = function() return 100000 end}))",
        "local _ = ('a'):rep(40):find(('a?'):rep(40) .. ('a'):rep(40) .. 'b')",
        "text(1 << 12):match('.-.-.-.-.-b')",
        "text(1 << 16):gsub('a*b', '')",
        "for _ in text(1 << 16, '('):gmatch('%b()') do end",
        "text(1 << 16):find('(a*)%1b')",
        "text(1 << 16):find('[' .. text(1 << 16, 'b') .. ']')",
        "text(1 << 16):gsub('()', text(1 << 10, '%0'))",
    };
    check_each(SOURCES, COUNT_OF(SOURCES), CAGE_WORK / 4, VM_STOPPED, "budget of work");
}

// A thousand instructions are well within the budget, so only the charge for the call can stop these.
TEST(library_calls_cost_more_for_larger_arguments) {
    static const char *const CALLS[] = {
        "s:find('b', 1, true)",
        "s:find('b')",
        "s:byte(1, 50000)",
        "s:upper()",
        "s:reverse()",
        "s:sub(2)",
        "s .. s",
        "('%s'):format(s)",
        "('%q'):format(s)",
        "s:format()",
        "tonumber(spaces)",
        "pcall(function() return spaces + 1 end)",
        "string.pack('c250000', '')",
        "spaces:packsize()",
        "spaces:unpack('')",
        "utf8.len(s)",
        "utf8.offset(s, 250000)",
        "utf8.codepoint(s, 1, 50000)",
        "pcall(utf8.codes('a'), tail, 1)",
        "table.unpack({}, 1, 50000)",
        "table.concat(list)",
        "table.sort(list)",
        "table.sort{s, s, s, s, s}",
        "table.insert(list, 1, 0)",
        "next(set)",
        "for _ in pairs(set) do break end",
        "pcall(error, '', 100000)",
    };
    for (size_t i = 0; i < COUNT_OF(CALLS); i++) {
        char *source =
            text_format("local s, spaces, tail = text(1 << 18), text(1 << 18, ' '), text(1 << 18, '\\x80') "
                        "local list, set = {}, {} for i = 1, 5000 do list[i], set[-i] = i, i end "
                        "for i = 1, 200 do %s%s end",
                        text_starts_with(CALLS[i], "for") ? "" : "local _ = ", CALLS[i]);
        check_each((const char *[]){source}, 1, CAGE_WORK / 4, VM_STOPPED, "budget of work");
        free(source);
    }
}

TEST(reading_a_long_string_piece_by_piece_is_cheap) {
    Cage cage;
    cage_init(&cage);
    cage_gives(&cage,
               "local s, n = ('word '):rep(1000):rep(200), 0 "
               "for i = 1, 5000, 5 do "
               "  n = n + #s:sub(i, i) + s:byte(i) + s:find(' ', i, true) - i + #s:match('^%a+', i) "
               "        + utf8.len(s, i, i + 1) + utf8.offset(s, 2, i) - i + utf8.codepoint(s, i) end "
               "return n",
               "250000");
    cage_deinit(&cage);
}

TEST(the_clock_stops_what_cannot_be_counted) {
    static const char *const SOURCES[] = {"local s = text(1 << 22, '\\0') while s <= s do end"};
    check_each(SOURCES, COUNT_OF(SOURCES), INT64_MAX, VM_STOPPED, "time limit of 3 seconds");
}

TEST(compiling_is_charged_as_it_goes) {
    Cage cage;
    cage_init(&cage);
    Text source = {0};
    text_print(&source, "local a = a");
    while (source.count < 1 << 20) text_print(&source, " and a");
    cage.work = 20000; // To the end, this would take minutes.
    cage_fails(&cage, source.items, VM_STOPPED, "budget of work");
    array_deinit(&source);
    cage_deinit(&cage);
}

TEST(the_budget_is_refilled_up_to_its_limit) {
    Cage cage;
    cage_init(&cage);
    cage.work = 15000;
    for (int i = 0; i < 10; i++) cage_gives(&cage, "for i = 1, 10000 do end", "");
    cage_fails(&cage, "for i = 1, 20000 do end", VM_STOPPED, "budget of work");
    cage_deinit(&cage);
}

TEST(running_out_of_memory_stops_the_mod_even_in_a_pcall) {
    static const char *const SOURCES[] = {
        "pcall(string.rep, 'x', 1e12)",
        "pcall(string.pack, 'c2000000000', '')",
        "local s = text(1 << 24) pcall(string.format, '%s%s%s%s%s', s, s, s, s, s)",
        "local s = text(1 << 20) pcall(function() while true do s = s .. s end end)",
        "local s = text(1 << 24) pcall(function() return s..s..s..s..s..s..s..s..s..s..s..s..s..s..s..s end)",
        "local s, t = text(1 << 20), {} pcall(function() while true do t[#t + 1] = s .. #t end end)",
        "local t = {} pcall(function() for i = 1, math.huge do t[i] = i end end)",
        "pcall(string.gsub, text(1 << 10), '.', text(1 << 20))",
        "pcall(table.concat, {text(1 << 10):byte(1, -1)}, text(1 << 20))",
        "pcall(table.sort, setmetatable({}, {__len = function() return 2e9 end}))",
        "coroutine.resume(coroutine.create(text), 1 << 30)",
    };
    check_each(SOURCES, COUNT_OF(SOURCES), INT64_MAX, VM_STOPPED, "memory limit of 64 MB");
}

TEST(garbage_and_other_mods_do_not_count_against_a_mod) {
    Cage cage;
    cage_init(&cage);
    cage.work = INT64_MAX;
    VmMod *first = cage.mod;
    for (int i = 0; i < 2; i++) {
        cage_gives(&cage, PRELUDE, "");
        cage_gives(&cage, "kept = {} for i = 1, 5 do kept[i] = text(10 << 20) end", "");
        cage_gives(&cage, "for i = 1, 20 do local a = text(3 << 20) .. i; a = table.concat{a, i} end", "");
        assert_in_range(vm_memory_used(cage.mod), 50 << 20, VM_MOD_MAX_BYTES);
        cage.mod = vm_add_mod(cage.vm, "next");
    }
    VmMod *last = cage.mod;
    cage.mod = first;
    cage_gives(&cage, "kept = nil", "");
    cage.mod = last;
    cage_gives(&cage, "local s = ('a'):rep(1 << 10):rep(1 << 12) for i = 1, 60 do local a = s .. i end", "");
    assert_in_range(vm_memory_used(first), 1, 1 << 20);
    cage_deinit(&cage);
}

TEST(all_mods_together_have_a_limit_that_spares_the_small_ones) {
    Cage cage;
    cage_init(&cage);
    cage.work = INT64_MAX;
    VmMod *small = cage.mod;
    int admitted = -1;
    do {
        cage.mod = vm_add_mod(cage.vm, "hoarder");
    } while (++admitted < 20 && cage_run(&cage, "local s = ('a'):rep(1 << 10):rep(1 << 10) "
                                                "for i = 1, 60 do _G[i] = s .. i end") == VM_OK);
    assert_in_range(admitted, 16, 17);
    check_contains(text_string(&cage.said), "all mods together went past their memory limit of 1024 MB");
    cage.mod = small;
    cage_gives(&cage, "return #('a'):rep(1000)", "1000");
    cage_deinit(&cage);
}

TEST(endless_recursion_is_an_ordinary_error) {
    static const char *const SOURCES[] = {
        "local function f(a, b, c) return 1 + f(a, b, c) end f()",
        "local t = setmetatable({}, {__index = function(t, k) return t[k] + 1 end}) return t.x",
        "local function f() return (('a'):gsub('a', f)) end f()",
        "local function f() table.sort({1, 2}, f) end f()",
        "local function f() error(select(2, pcall(f)), 0) end f()",
        "local function f() error(select(2, xpcall(f, tostring)), 0) end f()",
        "local function f() coroutine.wrap(f)() end f()",
        "local _ = tostring(setmetatable({}, {__tostring = function(t) return (('%s'):format(t)) end}))",
    };
    check_each(SOURCES, COUNT_OF(SOURCES), 10 * CAGE_WORK, VM_ERROR, "stack overflow");
}

TEST(recursion_that_meets_a_limit_first_is_named_as_the_cause) {
    static const char *const SOURCES[] = {"local function f() return 1 + f() end f()"};
    check_each(SOURCES, COUNT_OF(SOURCES), CAGE_WORK / 4, VM_STOPPED, "is there recursion that never ends?");
}

TEST(coroutines_that_close_one_another_cannot_overflow_the_c_stack) {
    static const char *const SOURCES[] = {
        "local function dive(n, f) if n == 0 then f() else ('a'):gsub('a', function() dive(n - 1, f) end) "
        "end end "
        "local last = coroutine.create(type) "
        "for i = 1, 500 do local before = last "
        "  last = coroutine.create(function() "
        "    local a <close> = closer(function() dive(180, function() assert(coroutine.close(before)) end) "
        "end) "
        "    coroutine.yield() end) "
        "  coroutine.resume(last) end "
        "error(select(2, coroutine.close(last)), 0)",
    };
    check_each(SOURCES, COUNT_OF(SOURCES), CAGE_WORK, VM_ERROR, "closing one another too deeply");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_swallows_the_end_of_the_budget),
        cmocka_unit_test(one_library_call_cannot_outlast_the_budget),
        cmocka_unit_test(library_calls_cost_more_for_larger_arguments),
        cmocka_unit_test(reading_a_long_string_piece_by_piece_is_cheap),
        cmocka_unit_test(the_clock_stops_what_cannot_be_counted),
        cmocka_unit_test(compiling_is_charged_as_it_goes),
        cmocka_unit_test(the_budget_is_refilled_up_to_its_limit),
        cmocka_unit_test(running_out_of_memory_stops_the_mod_even_in_a_pcall),
        cmocka_unit_test(garbage_and_other_mods_do_not_count_against_a_mod),
        cmocka_unit_test(all_mods_together_have_a_limit_that_spares_the_small_ones),
        cmocka_unit_test(endless_recursion_is_an_ordinary_error),
        cmocka_unit_test(recursion_that_meets_a_limit_first_is_named_as_the_cause),
        cmocka_unit_test(coroutines_that_close_one_another_cannot_overflow_the_c_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
