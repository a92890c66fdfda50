// Every way for a script to catch an error: pcall, xpcall and coroutines. Each makes a charge when it gets
// control back, and that raises the error again if the mod has been stopped.
#include "script/sandbox/budget.h"
#include "script/sandbox/library/library.h"
#include "script/sandbox/trace.h"

enum {
    CATCH_WORK = 10,
    ERROR_WORK = 100,
    SPARE_SLOTS = 4,
    MOST_NESTED_CLOSES = 3, // Lua 5.4.4 lets each one use the whole allowance of C calls again.
};

// Returns what pcall would, given the results or the error that lie above `base`.
static int return_outcome(lua_State *L, bool ok, int base) {
    luaL_checkstack(L, SPARE_SLOTS, NULL);
    vm_charge(L, ok ? CATCH_WORK : ERROR_WORK);
    if (!ok) trace_restore_name(L);
    lua_pushboolean(L, ok);
    lua_insert(L, base + 1);
    return lua_gettop(L) - base;
}

static int finish_pcall(lua_State *L, int status, lua_KContext base) {
    return return_outcome(L, status == LUA_OK || status == LUA_YIELD, (int)base);
}

static int protected_call(lua_State *L) {
    luaL_checkany(L, 1);
    return finish_pcall(L, lua_pcallk(L, lua_gettop(L) - 1, LUA_MULTRET, 0, 0, finish_pcall), 0);
}

// Lua's own xpcall runs the handler where the error was raised, which may be inside the hook, uncounted.
// Without the debug library there is nothing to see there, so ours runs it afterwards.
static int finish_xpcall(lua_State *L, int status, lua_KContext handler) {
    int results = finish_pcall(L, status, handler);
    if (lua_toboolean(L, -results)) return results;
    lua_pushvalue(L, (int)handler);
    lua_insert(L, -2);
    lua_pcall(L, 1, 1, 0);
    vm_charge(L, CATCH_WORK);
    return results;
}

static int handled_call(lua_State *L) {
    luaL_checktype(L, 2, LUA_TFUNCTION);
    lua_pushvalue(L, 1);
    lua_copy(L, 2, 1);
    lua_replace(L, 2);
    return finish_xpcall(L, lua_pcallk(L, lua_gettop(L) - 2, LUA_MULTRET, 0, 1, finish_xpcall), 1);
}

const luaL_Reg CATCH_FUNCTIONS[] = {{"pcall", protected_call}, {"xpcall", handled_call}, {0}};

typedef enum { STATUS_RUNNING, STATUS_SUSPENDED, STATUS_NORMAL, STATUS_DEAD } Status;
static const char *const STATUS_NAMES[] = {"running", "suspended", "normal", "dead"};

// Set on a coroutine that a stop ended. Its hook may be switched off for good, so it must never run again.
static bool *abandoned(lua_State *thread) { return lua_getextraspace(thread); }

void coroutines_start(lua_State *L) { *abandoned(L) = false; } // New threads copy the main one's.

static Status status_of(lua_State *L, lua_State *thread) {
    const Vm *vm = vm_of(L);
    if (thread == L || (thread == vm->main && L == vm->run->home)) return STATUS_RUNNING;
    if (*abandoned(thread)) return STATUS_DEAD;
    if (lua_status(thread) != LUA_OK) return lua_status(thread) == LUA_YIELD ? STATUS_SUSPENDED : STATUS_DEAD;
    if (lua_getstack(thread, 0, &(lua_Debug){0})) return STATUS_NORMAL;
    return lua_gettop(thread) ? STATUS_SUSPENDED : STATUS_DEAD;
}

static lua_State *check_thread(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTHREAD);
    return lua_tothread(L, 1);
}

static void enter(lua_State *L, lua_State *thread) {
    Run *run = vm_of(L)->run;
    run->thread = thread;
    budget_arm(run);
}

static void leave(lua_State *L, lua_State *thread) {
    *abandoned(thread) |= mod_is_stopped(vm_of(L)->run->mod);
    enter(L, L);
    vm_charge(L, CATCH_WORK);
}

// Replaces the arguments on top of the stack with what the thread yields or returns, or with an error.
static bool resume(lua_State *L, lua_State *thread, int arguments) {
    vm_charge(L, CATCH_WORK + arguments);
    Status status = status_of(L, thread);
    if (status != STATUS_SUSPENDED || !lua_checkstack(thread, arguments)) {
        lua_pop(L, arguments);
        if (status == STATUS_SUSPENDED) lua_pushliteral(L, "too many arguments to resume");
        else if (status == STATUS_DEAD) lua_pushliteral(L, "cannot resume dead coroutine");
        else lua_pushliteral(L, "cannot resume non-suspended coroutine");
        return false;
    }
    lua_xmove(L, thread, arguments);
    int results = 0;
    enter(L, thread);
    int outcome = lua_resume(thread, L, arguments, &results);
    leave(L, thread);
    bool ok = outcome == LUA_OK || outcome == LUA_YIELD;
    if (ok && !lua_checkstack(L, results + SPARE_SLOTS)) {
        lua_pop(thread, results);
        lua_pushliteral(L, "too many results to resume");
        return false;
    }
    lua_xmove(thread, L, ok ? results : 1);
    return ok;
}

// Runs the thread's pending __close methods. On a failure, now or when it died, pushes the error.
static bool unwind(lua_State *L, lua_State *thread) {
    Vm *vm = vm_of(L);
    if (*abandoned(thread)) return true;
    if (vm->nested_closes == MOST_NESTED_CLOSES)
        luaL_error(L, "coroutines are closing one another too deeply");
    vm->nested_closes++;
    enter(L, thread);
    bool ok = lua_resetthread(thread) == LUA_OK;
    vm->nested_closes--;
    leave(L, thread);
    if (!ok) lua_xmove(thread, L, 1);
    return ok;
}

static int create(lua_State *L) {
    luaL_checktype(L, 1, LUA_TFUNCTION);
    vm_charge(L, HOOK_INTERVAL);
    lua_State *thread = lua_newthread(L);
    lua_pushvalue(L, 1);
    lua_xmove(L, thread, 1);
    return 1;
}

static int resume_protected(lua_State *L) {
    lua_State *thread = check_thread(L);
    return return_outcome(L, resume(L, thread, lua_gettop(L) - 1), 1);
}

static int resume_wrapped(lua_State *L) {
    lua_State *thread = lua_tothread(L, lua_upvalueindex(1));
    if (resume(L, thread, lua_gettop(L))) return lua_gettop(L);
    if (lua_status(thread) > LUA_YIELD) unwind(L, thread);
    return lua_error(L);
}

static int wrap(lua_State *L) {
    create(L);
    lua_pushcclosure(L, resume_wrapped, 1);
    return 1;
}

static int close_thread(lua_State *L) {
    lua_State *thread = check_thread(L);
    Status status = status_of(L, thread);
    if (status == STATUS_RUNNING || status == STATUS_NORMAL)
        return luaL_error(L, "cannot close a %s coroutine", STATUS_NAMES[status]);
    lua_settop(L, 1);
    return return_outcome(L, unwind(L, thread), 1);
}

static int tell_status(lua_State *L) {
    lua_pushstring(L, STATUS_NAMES[status_of(L, check_thread(L))]);
    return 1;
}

// A nested run borrows its caller's thread, which may be another mod's coroutine, so it hears of the main
// one.
static int tell_running(lua_State *L) {
    bool at_home = L == vm_of(L)->run->home;
    if (at_home) lua_rawgeti(L, LUA_REGISTRYINDEX, LUA_RIDX_MAINTHREAD);
    else lua_pushthread(L);
    lua_pushboolean(L, at_home);
    return 2;
}

const luaL_Reg COROUTINE_FUNCTIONS[] = {
    {"close", close_thread},
    {"create", create},
    {"resume", resume_protected},
    {"running", tell_running},
    {"status", tell_status},
    {"wrap", wrap},
    {0},
};
