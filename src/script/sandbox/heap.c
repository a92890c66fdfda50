#include "script/sandbox/heap.h"

#include "script/sandbox/budget.h"

enum {
    REFUSED_BYTES = 3 * VM_MOD_MAX_BYTES, // Room for a table that fills the cap to double.
    HUGE_STRING_BYTES = 1 << 20,
    ALLOCATION_WORK = 5,
    STEP_BYTES = 32 << 10,
    STEP_BYTES_PER_METATABLE = 64, // Each step visits them all, so more of them make steps rarer.
};

enum { JANITOR_METATABLES = 1, JANITOR_MODE_KEY }; // The janitor's stack.

// In front of every block.
typedef struct {
    VmMod *owner; // NULL for what was made outside any run.
    uint64_t serial;
} Tag;

static void remove_mode(lua_State *janitor, int metatable) {
    lua_pushvalue(janitor, JANITOR_MODE_KEY);
    if (lua_rawget(janitor, metatable) != LUA_TNIL) {
        lua_pushvalue(janitor, JANITOR_MODE_KEY);
        lua_pushnil(janitor);
        lua_rawset(janitor, metatable);
    }
    lua_pop(janitor, 1);
}

// Allocates nothing, so it is safe wherever a collection is.
static void remove_every_mode(Heap *heap) {
    heap->metatables = 0;
    for (lua_pushnil(heap->janitor); lua_next(heap->janitor, JANITOR_METATABLES); heap->metatables++) {
        lua_pop(heap->janitor, 1);
        remove_mode(heap->janitor, lua_gettop(heap->janitor));
    }
}

void heap_forbid_weakness(lua_State *L, int metatable) {
    lua_State *janitor = vm_of(L)->heap.janitor;
    lua_pushvalue(L, metatable);
    lua_xmove(L, janitor, 1);
    remove_mode(janitor, lua_gettop(janitor));
    lua_pushvalue(janitor, JANITOR_METATABLES);
    lua_xmove(janitor, L, 2);
    // Adding to the set may raise an error, which only the running thread can catch.
    lua_insert(L, -2);
    lua_pushboolean(L, true);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

void heap_start(Vm *vm) {
    lua_gc(vm->main, LUA_GCSTOP);
    lua_State *janitor = vm->heap.janitor = lua_newthread(vm->main);
    luaL_ref(vm->main, LUA_REGISTRYINDEX);
    lua_newtable(janitor);
    lua_newtable(janitor);
    lua_pushliteral(janitor, "k");
    lua_setfield(janitor, -2, "__mode");
    lua_setmetatable(janitor, JANITOR_METATABLES);
    lua_pushliteral(janitor, "__mode");
}

static lua_State *prepare_to_collect(Vm *vm) {
    remove_every_mode(&vm->heap);
    vm->heap.fresh_bytes = 0;
    return vm->run->thread;
}

void heap_step(Vm *vm) {
    size_t fresh = vm->heap.fresh_bytes;
    if (fresh < STEP_BYTES + STEP_BYTES_PER_METATABLE * vm->heap.metatables) return;
    lua_gc(prepare_to_collect(vm), LUA_GCSTEP, (int)(MIN(fresh, VM_MAX_BYTES) >> 10));
}

void heap_collect(Vm *vm) { lua_gc(prepare_to_collect(vm), LUA_GCCOLLECT); }

bool heap_is_over_cap(const VmMod *mod) {
    const Vm *vm = mod->vm;
    if (mod->bytes > VM_MOD_MAX_BYTES) return true;
    // Small mods did not fill the heap, and all of them together can add only an eighth to it.
    return vm->heap.bytes > VM_MAX_BYTES && mod->bytes > VM_MAX_BYTES / 8 / vm->mods.count;
}

static void *refuse(Vm *vm, int kind) {
    if (!vm->run) return NULL;
    // Lua makes objects only while its stack is fit to be read; a plain block may be that very stack.
    budget_stop(vm->run, LIMIT_MEMORY, kind == LUA_TNIL ? NULL : vm->run->thread);
    remove_every_mode(&vm->heap); // An emergency collection follows.
    return NULL;
}

static void count_bytes(Vm *vm, VmMod *owner, size_t removed, size_t added) {
    vm->heap.bytes = vm->heap.bytes - removed + added;
    if (owner) owner->bytes = owner->bytes - removed + added;
}

static void charge_growth(Run *run, int kind, size_t growth) {
    VmMod *mod = run->mod;
    bool huge = kind == LUA_TSTRING && growth >= HUGE_STRING_BYTES;
    mod->work -= ALLOCATION_WORK + (int64_t)(growth / BYTES_PER_WORK);
    mod->made_huge_string |= huge;
    if (huge || heap_is_over_cap(mod)) budget_arm(run);
}

void *heap_allocate(void *context, void *memory, size_t old_size, size_t size) {
    Vm *vm = context;
    Tag *old = memory ? (Tag *)memory - 1 : NULL;
    int kind = old ? LUA_TNIL : (int)old_size; // For a new block, Lua passes its type in place of a size.
    if (!old) old_size = 0;
    VmMod *old_owner = old ? old->owner : NULL;
    if (size == 0) {
        count_bytes(vm, old_owner, old_size, 0);
        free(old);
        return NULL;
    }

    // A block goes to whoever grows it, unless it is the state's own, as the table of all strings is.
    bool charged = vm->run && size > old_size && (!old || old_owner);
    VmMod *owner = charged ? vm->run->mod : old_owner;
    if (charged && size - old_size > REFUSED_BYTES - MIN(owner->bytes, REFUSED_BYTES))
        return refuse(vm, kind);
    Tag *tag = realloc(old, sizeof *tag + size + (kind == LUA_TUSERDATA ? sizeof tag->serial : 0));
    if (!tag) return refuse(vm, kind);

    bool is_object = kind >= LUA_TTABLE && kind <= LUA_TTHREAD;
    *tag = (Tag){owner, is_object ? ++vm->heap.objects_made : 0};
    // Lua tells where a userdata ends, but not where its block begins.
    if (kind == LUA_TUSERDATA) memcpy((char *)(tag + 1) + size, &tag->serial, sizeof tag->serial);
    count_bytes(vm, old_owner, old_size, 0);
    count_bytes(vm, owner, 0, size);
    if (size > old_size) vm->heap.fresh_bytes += size - old_size;
    if (charged) charge_growth(vm->run, kind, size - old_size);
    return tag + 1;
}

static bool is_bare_function(lua_State *L, int index) {
    if (!lua_iscfunction(L, index)) return false;
    if (!lua_getupvalue(L, index, 1)) return true;
    lua_pop(L, 1);
    return false;
}

uint64_t heap_serial(lua_State *L, int index) {
    const Tag *block = lua_topointer(L, index);
    uint64_t serial = 0;
    switch (lua_type(L, index)) {
    case LUA_TTABLE: return block[-1].serial;
    case LUA_TFUNCTION: return is_bare_function(L, index) ? 0 : block[-1].serial;
    case LUA_TTHREAD: return ((const Tag *)lua_getextraspace(lua_tothread(L, index)))[-1].serial;
    case LUA_TUSERDATA:
        memcpy(&serial, (char *)lua_touserdata(L, index) + lua_rawlen(L, index), sizeof serial);
        return serial;
    default: return 0;
    }
}
