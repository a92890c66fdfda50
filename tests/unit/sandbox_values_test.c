#include "script/sandbox/values.h"
#include "support/cage.h"

static int encode(lua_State *L) { return values_to_json(L, 1, (size_t)luaL_optinteger(L, 2, 10000)) != NULL; }

static int decode(lua_State *L) {
    values_push_json_text(L, luaL_checkstring(L, 1));
    return 1;
}

static void json_cage_init(Cage *cage) {
    cage_init(cage);
    cage_define(cage, "encode", encode, NULL);
    cage_define(cage, "decode", decode, NULL);
}

TEST(tables_are_written_as_lists_or_as_objects_in_order) {
    Cage cage;
    json_cage_init(&cage);
    cage_gives(&cage, "return encode{z = {1, 2.5, 'é\"\\n'}, a = {}, m = false, n = decode('null')}",
               "{\"a\":{},\"m\":false,\"n\":null,\"z\":[1,2.5,\"é\\\"\\u000a\"]}");
    cage_gives(&cage, "return encode(nil), encode('{'), encode{'[', '['}", "null \"{\" [\"[\",\"[\"]");
    cage_deinit(&cage);
}

TEST(values_come_back_exactly) {
    Cage cage;
    json_cage_init(&cage);
    cage_gives(&cage,
               "for _, v in ipairs{0, 1 << 53, -(1 << 53), 0.1, 1 / 3, 1e300, 5e-324, '', "
               "'\\r\\n\\u{FFFD}\\u{FEFF}// x', true} do "
               "  local back = decode(encode(v)) "
               "  assert(back == v and (type(v) ~= 'number' or math.type(back) == math.type(v)), v) end "
               "local deep = {} for i = 2, 64 do deep = {deep} end "
               "return #encode(decode(encode(deep))), decode('2.0'), #decode('[null, null]')",
               "128 2 2");
    cage_fails(&cage, "decode('[1, 2')", VM_ERROR, "test.lua:1: JSON:1:1: this bracket is never closed");
    cage_deinit(&cage);
}

TEST(what_json_cannot_hold_is_refused_by_its_field) {
    static const char *const CASES[][2] = {
        {"encode{a = {1, {b = type}}}", "the field \"a[2].b\" is a function"},
        {"encode(0 / 0)", "the value is not a finite number"},
        {"encode{seed = (1 << 53) + 1}", "\"seed\" is an integer past 2^53"},
        {"encode{a = {1, nil, 3}}", "\"a\" must have either the keys 1 to n"},
        {"encode{a = {1, x = 2}}", "\"a\" must have either"},
        {"encode{a = {[2] = 2}}", "\"a\" must have either"},
        {"encode{a = 'x\\0'}", "\"a\" is not UTF-8"},
        {"encode{a = {['\\xff'] = 1}}", "\"a\" has a key that is not UTF-8"},
        {"local t = {} t.t = t encode(t)", "\"t.t.t.t.t.t.t.t...\" holds itself"},
        {"encode({'12345'}, 8)", "past the limit of 8 bytes"},
        {"local t = {} for i = 1, 60 do t = {t, t} end encode(t)", "past the limit of 10000 bytes"},
    };
    Cage cage;
    json_cage_init(&cage);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) cage_fails(&cage, CASES[i][0], VM_ERROR, CASES[i][1]);
    cage_gives(&cage, "return encode({'12345'}, 9)", "[\"12345\"]");
    cage_fails(&cage, "local t = {} for i = 1, 60 do t = {t, t} end encode(t, 1 << 40)", VM_STOPPED,
               "budget of work");
    cage_deinit(&cage);
}

static void count_release(void *count) { ++*(int *)count; }

// Calls its argument while it holds a guard.
static int guarded(lua_State *L) {
    *values_push_guard(L, count_release) = lua_touserdata(L, lua_upvalueindex(1));
    lua_pushvalue(L, 1);
    lua_call(L, 0, 0);
    return 0;
}

TEST(a_guard_is_released_once_however_its_function_ends) {
    int released = 0;
    Cage cage;
    cage_init(&cage);
    cage_define(&cage, "guarded", guarded, &released);
    cage_gives(&cage, "guarded(function() end) pcall(guarded, error)", "");
    assert_int_equal(released, 2);
    cage_fails(&cage, "guarded(function() while true do end end)", VM_STOPPED, "budget of work");
    assert_int_equal(released, 3);
    cage.mod = vm_add_mod(cage.vm, "other");
    cage_define(&cage, "guarded", guarded, &released);
    cage_gives(&cage, "coroutine.resume(coroutine.create(guarded), error)", "");
    cage_deinit(&cage);
    assert_int_equal(released, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_are_written_as_lists_or_as_objects_in_order),
        cmocka_unit_test(values_come_back_exactly),
        cmocka_unit_test(what_json_cannot_hold_is_refused_by_its_field),
        cmocka_unit_test(a_guard_is_released_once_however_its_function_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
