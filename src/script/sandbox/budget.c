#include "script/sandbox/budget.h"

#include "core/os/system.h"
#include "script/sandbox/heap.h"
#include "script/sandbox/trace.h"

enum {
    WARY_HOOK_INTERVAL = 8, // One instruction can take a tenth of a second to compare huge strings.
    WORK_PER_CLOCK_READING = 1000,
    RUNAWAY_DEPTH = 1000,
};
static const double SECONDS_PER_LOOK = 0.05;
static const int64_t MOST_DEBT = INT64_MIN / 2; // Leaves room for the allocator to go on subtracting.

static void describe_limit(const VmMod *mod, Limit limit, Error *out) {
    if (limit == LIMIT_WORK) error_set(out, "it used up its budget of work");
    else if (limit == LIMIT_TIME)
        error_set(out, "one call ran past the time limit of %d seconds", VM_CALL_MAX_SECONDS);
    else if (mod->bytes <= VM_MOD_MAX_BYTES && heap_is_over_cap(mod))
        error_set(out, "all mods together went past their memory limit of %d MB", VM_MAX_BYTES >> 20);
    else error_set(out, "it went past its memory limit of %d MB", VM_MOD_MAX_BYTES >> 20);
}

void budget_stop(Run *run, Limit limit, lua_State *traced) {
    VmMod *mod = run->mod;
    if (mod_is_stopped(mod)) return;
    Error why;
    describe_limit(mod, limit, &why);
    bool is_deep = traced && lua_getstack(traced, RUNAWAY_DEPTH, &(lua_Debug){0});
    const char *hint = "";
    if (is_deep) hint = "; is there recursion that never ends?";
    else if (limit == LIMIT_WORK) hint = "; is there a loop that never ends?";
    error_set(&why, "the mod \"%s\" was stopped: %s%s", mod->id, why.message, hint);
    trace_report(mod, traced, why.message, &mod->stop_report);
    budget_arm(run);
}

// Processor time takes a system call to read, so a run is not timed until the wall clock shows it to be long.
static void check_clock(Run *run) {
    double now = clock_seconds();
    run->unclocked_work = 0;
    if (now < run->next_look) return;
    run->next_look = now + SECONDS_PER_LOOK;
    double used = clock_thread_seconds();
    if (run->first_look_seconds == 0) run->first_look_seconds = used;
    if (used - run->first_look_seconds > VM_CALL_MAX_SECONDS) budget_stop(run, LIMIT_TIME, run->thread);
}

void budget_check_memory(Run *run) {
    VmMod *mod = run->mod;
    heap_step(mod->vm);
    if (mod_is_stopped(mod) || !heap_is_over_cap(mod)) return;
    heap_collect(mod->vm);
    mod->work -= (int64_t)(mod->bytes / BYTES_PER_WORK); // Or living at the cap would collect for free.
    if (heap_is_over_cap(mod)) budget_stop(run, LIMIT_MEMORY, run->thread);
}

void vm_charge(lua_State *L, int64_t work) {
    Run *run = vm_of(L)->run;
    VmMod *mod = run->mod;
    work = CLAMP(work, 0, -MOST_DEBT);
    mod->work = mod->work < MOST_DEBT + work ? MOST_DEBT : mod->work - work;
    budget_check_memory(run);
    if (mod->work < 0) budget_stop(run, LIMIT_WORK, L);
    if ((run->unclocked_work += work) >= WORK_PER_CLOCK_READING) check_clock(run);
    if (!mod_is_stopped(mod)) return;
    budget_arm(run);
    lua_pushliteral(L, "the mod was stopped");
    lua_error(L);
}

void budget_charge_bytes(lua_State *L, size_t bytes) { vm_charge(L, 1 + (int64_t)(bytes / BYTES_PER_WORK)); }

void budget_expect_bytes(lua_State *L, double bytes) {
    if (bytes > VM_MOD_MAX_BYTES) budget_stop(vm_of(L)->run, LIMIT_MEMORY, L);
    vm_charge(L, 1);
}

static void count_instructions(lua_State *L, lua_Debug *event) {
    (void)event;
    Run *run = vm_of(L)->run;
    check_clock(run);
    vm_charge(L, lua_gethookcount(L));
    budget_arm(run);
}

static int hook_interval(const VmMod *mod) {
    if (mod_is_stopped(mod) || mod->work < 0 || heap_is_over_cap(mod)) return 1;
    return mod->made_huge_string ? WARY_HOOK_INTERVAL : HOOK_INTERVAL;
}

// Setting the hook starts its count again, so it is left alone when it is right.
void budget_arm(Run *run) {
    int interval = hook_interval(run->mod);
    if (lua_gethookcount(run->thread) != interval)
        lua_sethook(run->thread, count_instructions, LUA_MASKCOUNT, interval);
}

void budget_begin(Run *run) {
    run->next_look = clock_seconds() + SECONDS_PER_LOOK;
    // The count starts again, so that no mod pays for another's instructions.
    lua_sethook(run->thread, count_instructions, LUA_MASKCOUNT, hook_interval(run->mod));
}

// A caller that does little between nested runs never reaches its hook, so the hook's work is done here.
void budget_end(Run *run) {
    Run *caller = run->outer;
    if (!caller) return;
    if (mod_is_stopped(run->mod)) caller->first_look_seconds = 0; // It is not to blame for that time.
    caller->mod->work -= HOOK_INTERVAL;
    check_clock(caller);
    budget_arm(caller);
}
