#include "script/sandbox/vm.h"

#include "script/sandbox/budget.h"
#include "script/sandbox/heap.h"
#include "script/sandbox/library/library.h"
#include "script/sandbox/order.h"
#include "script/sandbox/trace.h"
#include "script/sandbox/values.h"

Vm *vm_create(void) {
    Vm *vm = mem_alloc(1, sizeof *vm);
    vm->main = lua_newstate(heap_allocate, vm);
    if (!vm->main) {
        log_line("out of memory for Lua");
        abort();
    }
    heap_start(vm);
    library_start(vm->main);
    return vm;
}

void vm_destroy(Vm *vm) {
    if (!vm) return;
    lua_close(vm->main);
    for (size_t i = 0; i < vm->mods.count; i++) {
        VmMod *mod = vm->mods.items[i];
        array_deinit(&mod->stop_report);
        free(mod->id);
        free(mod);
    }
    array_deinit(&vm->mods);
    map_deinit_freeing(&vm->origins);
    free(vm);
}

static void make_globals(lua_State *L, void *mod) {
    library_push_globals(L);
    ((VmMod *)mod)->globals = luaL_ref(L, LUA_REGISTRYINDEX);
}

VmMod *vm_add_mod(Vm *vm, const char *id) {
    VmMod *mod = mem_alloc(1, sizeof *mod);
    *mod = (VmMod){.vm = vm, .id = mem_copy_text(id), .globals = LUA_NOREF};
    array_push(&vm->mods, mod);
    vm_seed(mod, hash_bytes(id, strlen(id)));
    Text report = {0};
    if (vm_run(mod, make_globals, mod, &report) != VM_OK) log_line("%s", text_string(&report));
    array_deinit(&report);
    mod->work = 0;
    return mod;
}

void vm_seed(VmMod *mod, uint64_t seed) { mod->random = (Random){seed}; }

void vm_refill(VmMod *mod, int64_t work, int64_t most) {
    int64_t total = 0;
    mod->work = __builtin_add_overflow(mod->work, work, &total) ? most : MIN(total, most);
}

size_t vm_memory_used(const VmMod *mod) { return mod->bytes; }

void vm_push_globals(lua_State *L, const VmMod *mod) { lua_rawgeti(L, LUA_REGISTRYINDEX, mod->globals); }

// Leaves the text on the stack. What cannot be shown is described, since no second error may come of it.
static const char *push_error_text(lua_State *L, int error) {
    if (lua_isstring(L, error)) return lua_tostring(L, error);
    if (luaL_getmetafield(L, error, "__tostring") != LUA_TNIL) {
        lua_pushvalue(L, error);
        if (lua_pcall(L, 1, 1, 0) == LUA_OK && lua_isstring(L, -1)) return lua_tostring(L, -1);
    }
    return lua_pushfstring(L, "an error was raised with a %s value", luaL_typename(L, error));
}

// Runs where the error was raised, while there is still a stack to trace.
static int report_error(lua_State *L) {
    Run *run = vm_of(L)->run;
    if (mod_is_stopped(run->mod)) return 1; // Raised by the hook, perhaps, inside which nothing is counted.
    const char *message = push_error_text(L, 1);
    text_truncate(&run->error_report, 0);
    trace_report(run->mod, L, message, &run->error_report);
    lua_settop(L, 1);
    return 1;
}

typedef struct {
    void (*body)(lua_State *L, void *context);
    void *context;
} Call;

static int call_body(lua_State *L) {
    const Call *call = lua_touserdata(L, 1);
    Run *run = vm_of(L)->run;
    lua_pop(L, 1);
    if (!run->outer) order_forget(L);
    call->body(L, call->context);
    budget_check_memory(run);
    return 0;
}

static bool call_protected(Run *run, Call *call) {
    lua_State *L = run->home;
    if (!lua_checkstack(L, 3)) return false;
    int top = lua_gettop(L);
    lua_pushcfunction(L, report_error);
    lua_pushcfunction(L, call_body);
    lua_pushlightuserdata(L, call);
    int status = lua_pcall(L, 1, 0, top + 1);
    lua_settop(L, top);
    return status == LUA_OK;
}

VmResult vm_run(VmMod *mod, void (*body)(lua_State *L, void *context), void *context, Text *report) {
    if (mod_is_stopped(mod)) return VM_STOPPED;
    Vm *vm = mod->vm;
    // A nested run stays on the running thread, whose count of C calls is what guards the C stack.
    lua_State *L = vm->run ? vm->run->thread : vm->main;
    Run run = {.outer = vm->run, .mod = mod, .home = L, .thread = L};
    vm->run = &run;
    budget_begin(&run);
    bool ok = call_protected(&run, &(Call){body, context});
    budget_end(&run);
    vm->run = run.outer;

    VmResult result = ok ? VM_OK : VM_ERROR;
    if (mod_is_stopped(mod)) result = VM_STOPPED;
    if (result == VM_ERROR && !run.error_report.count)
        trace_report(mod, NULL, "stack overflow, or not enough memory", &run.error_report);
    if (result != VM_OK)
        text_print(report, "%s", text_string(result == VM_STOPPED ? &mod->stop_report : &run.error_report));
    array_deinit(&run.error_report);
    return result;
}

// Some sources take the compiler quadratic time, so it is fed in pieces, between which it can be stopped.
static const char *read_piece(lua_State *L, void *context, size_t *size) {
    enum { PIECE_BYTES = 1024 };
    const char **rest = context, *piece = *rest;
    *size = strnlen(piece, PIECE_BYTES);
    *rest += *size;
    vm_charge(L, (int64_t)*size);
    return piece;
}

void vm_load(lua_State *L, const VmMod *mod, const char *origin, const void *bytes, size_t size) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    lua_pushnil(L);
    int result = lua_gettop(L);
    const char *name = trace_push_chunk_name(L, origin);
    if (size > VM_SOURCE_MAX_BYTES) {
        lua_pushfstring(L, "%s:1: larger than the limit of %d MB for a script", origin,
                        VM_SOURCE_MAX_BYTES >> 20);
        lua_error(L);
    }
    if (size && *(const char *)bytes == LUA_SIGNATURE[0]) {
        lua_pushfstring(L, "%s:1: this is bytecode, which mods may not use; ship the source", origin);
        lua_error(L);
    }
    void **text = values_push_guard(L, free);
    const char *rest = *text = text_decode(bytes, size);
    if (lua_load(L, read_piece, &rest, name, "t") != LUA_OK) {
        trace_restore_name(L);
        lua_error(L);
    }
    vm_push_globals(L, mod);
    lua_setupvalue(L, -2, 1);
    lua_replace(L, result);
    lua_settop(L, result);
}
