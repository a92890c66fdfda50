#include "support/cage.h"

void cage_init(Cage *cage) {
    *cage = (Cage){.vm = vm_create(), .origin = "test.lua", .work = CAGE_WORK};
    cage->mod = vm_add_mod(cage->vm, "test");
}

void cage_deinit(Cage *cage) {
    vm_destroy(cage->vm);
    array_deinit(&cage->said);
}

typedef struct {
    Cage *cage;
    const char *text;
    lua_CFunction function;
    void *upvalue;
} Request;

static void define(lua_State *L, void *context) {
    const Request *request = context;
    vm_push_globals(L, request->cage->mod);
    lua_pushlightuserdata(L, request->upvalue);
    lua_pushcclosure(L, request->function, 1);
    lua_setfield(L, -2, request->text);
}

void cage_define(Cage *cage, const char *name, lua_CFunction function, void *upvalue) {
    assert_int_equal(vm_run(cage->mod, define, &(Request){cage, name, function, upvalue}, &cage->said),
                     VM_OK);
}

static void run_source(lua_State *L, void *context) {
    const Request *request = context;
    Cage *cage = request->cage;
    vm_load(L, cage->mod, cage->origin, request->text, strlen(request->text));
    lua_call(L, 0, LUA_MULTRET);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    for (int i = 1, count = lua_gettop(L); i <= count; i++) {
        text_print(&cage->said, "%s%s", i > 1 ? " " : "", luaL_tolstring(L, i, NULL));
        lua_pop(L, 1);
    }
}

VmResult cage_run(Cage *cage, const char *source) {
    text_truncate(&cage->said, 0);
    vm_refill(cage->mod, INT64_MAX, cage->work);
    return vm_run(cage->mod, run_source, &(Request){.cage = cage, .text = source}, &cage->said);
}

void cage_gives(Cage *cage, const char *source, const char *result) {
    bool ok = cage_run(cage, source) == VM_OK && text_equal(text_string(&cage->said), result);
    check(ok, "%.400s\nshould give: %s\nbut gave: %s", source, result, text_string(&cage->said));
}

void cage_fails(Cage *cage, const char *source, VmResult how, const char *part_of_report) {
    bool ok = cage_run(cage, source) == how && strstr(text_string(&cage->said), part_of_report);
    check(ok, "%.400s\nshould %s with: %s\nbut gave: %s", source, how == VM_STOPPED ? "stop" : "fail",
          part_of_report, text_string(&cage->said));
}
