// The scripts' life: running each mod's init.lua, finding its other files, and reporting what goes wrong.
#include "script/api.h"

enum { MOST_SOURCE_BYTES = 32 << 20, MOST_REPORTS = 100, WORK_TO_COMPARE_PATH = 1000 };

static void clear(Scripts *scripts) {
    land_destroy(scripts->land);
    listeners_deinit(scripts);
    map_deinit(&scripts->painters);
    for (size_t i = 0; !scripts->for_land && i < scripts->by_id.entries.count; i++) {
        Script *script = scripts->by_id.entries.items[i].pointer;
        for (size_t s = 0; s < script->sources.entries.count; s++) {
            Source *source = script->sources.entries.items[s].pointer;
            free(source->origin);
            array_deinit(&source->bytes);
        }
        map_deinit_freeing(&script->sources);
        map_deinit(&script->imports);
        map_deinit(&script->reported);
        text_list_deinit(&script->former_ids);
    }
    map_deinit_freeing(&scripts->by_id);
    array_deinit(&scripts->loads);
    vm_destroy(scripts->vm);
    *scripts = (Scripts){0};
}

Scripts *scripts_create(void) { return mem_alloc(1, sizeof(Scripts)); }

void scripts_destroy(Scripts *scripts) {
    if (scripts) clear(scripts);
    free(scripts);
}

static const char *first_file(const Script *script) {
    return script->scripts->for_land ? LAND_FILE : FIRST_FILE;
}

// Pushes what the file returns, running it the first time.
static void push_required(lua_State *L, const Script *script, const char *path, const Source *source) {
    lua_rawgeti(L, LUA_REGISTRYINDEX, script->required);
    if (lua_getfield(L, -1, path) != LUA_TNIL && !lua_rawequal(L, -1, -2)) return;
    if (!lua_isnil(L, -1)) script_fail(L, "%s is required while it is running, or after it failed", path);
    lua_pushvalue(L, -2); // The table itself marks a file that has begun.
    lua_setfield(L, -3, path);
    vm_load(L, script->vm, source->origin, text_string(&source->bytes), source->bytes.count);
    lua_call(L, 0, 1);
    if (lua_isnil(L, -1)) {
        lua_pop(L, 1);
        lua_pushboolean(L, true);
    }
    lua_pushvalue(L, -1);
    lua_setfield(L, -4, path);
}

int script_require(lua_State *L, Script *script) {
    const char *name = argument_text(L, 1);
    if (strlen(name) > PATH_PART_BYTES) script_fail(L, "that name is too long for a file");
    char stem[PATH_PART_BYTES + 1];
    memcpy(stem, name, strlen(name) + 1);
    text_lower(stem);
    if (text_ends_with(stem, ".lua")) stem[strlen(stem) - strlen(".lua")] = '\0';
    for (char *dot = strchr(stem, '.'); dot; dot = strchr(dot, '.')) *dot = '/';
    const char *path = lua_pushfstring(L, "%s.lua", stem);
    if (!map_find(&script->sources, TEXT_KEY(path)) &&
        map_find(&script->sources, TEXT_KEY(lua_pushfstring(L, "%s/" FIRST_FILE, stem))))
        path = lua_pushfstring(L, "%s/" FIRST_FILE, stem);
    const Source *source = map_get(&script->sources, TEXT_KEY(path));
    if (source) {
        push_required(L, script, path, source);
        return 1;
    }
    NearMatch near = {.word = path};
    vm_charge(L, WORK_TO_COMPARE_PATH * (int64_t)script->sources.entries.count);
    for (size_t i = 0; i < script->sources.entries.count; i++)
        near_match_offer(&near, script->sources.entries.items[i].key);
    script_fail(L, "%s has no file %s%s; require reaches only a mod's own, and game.import another's",
                script->id, path, near_match_hint(&near));
}

int script_import(lua_State *L, Script *script) {
    const char *id = argument_text(L, 1);
    if (!map_find(&script->imports, TEXT_KEY(id)))
        script_fail(L, "name \"%.64s\" in \"depends\" or \"optional\" of mod.json to import from it", id);
    const Script *other = map_get(&script->scripts->by_id, TEXT_KEY(id));
    if (!other || other->stopped) return 0;
    if (!other->vm) {
        lua_newtable(L);
        return 1;
    }
    lua_rawgeti(L, LUA_REGISTRYINDEX, other->required);
    if (lua_getfield(L, -1, first_file(script)) == LUA_TBOOLEAN || lua_rawequal(L, -1, -2)) lua_newtable(L);
    return 1;
}

static void gather_sources(Script *script, Loader *loader) {
    const Shelf *shelf = files_shelf(loader, script->id);
    size_t total = 0;
    const ModFile *file = NULL;
    for (size_t i = 0; (file = shelf_at(shelf, i)); i++) {
        if (!text_ends_with(file->path, ".lua")) continue;
        Error err;
        const Text *bytes = files_bytes(loader, file, &err);
        if (bytes && (total += bytes->count) > MOST_SOURCE_BYTES) {
            bytes = NULL;
            error_set(&err, "%s: past the limit of %d MB of Lua in a mod", file->origin,
                      MOST_SOURCE_BYTES >> 20);
        }
        if (!bytes) {
            problems_add(loader->problems, PROBLEM_ERROR, "%s", err.message);
            return;
        }
        Source source = {.origin = mem_copy_text(file->origin)};
        text_add(&source.bytes, bytes->items, bytes->count);
        map_insert(&script->sources, TEXT_KEY(file->path))->pointer = mem_copy(&source, sizeof source);
    }
}

static void start(lua_State *L, void *context) {
    Script *script = context;
    api_install(L, script);
    lua_newtable(L);
    script->required = luaL_ref(L, LUA_REGISTRYINDEX);
    const Source *first = map_get(&script->sources, TEXT_KEY(first_file(script)));
    push_required(L, script, first_file(script), first);
}

VmResult script_start(Script *script, Text *report) {
    Scripts *scripts = script->scripts;
    if (!scripts->vm) scripts->vm = vm_create();
    script->vm = vm_add_mod(scripts->vm, script->id);
    vm_refill(script->vm, WORK_TO_LOAD, WORK_TO_LOAD);
    scripts->defining = true;
    VmResult result = vm_run(script->vm, start, script, report);
    scripts->defining = false;
    script->stopped = result != VM_OK;
    return result;
}

typedef struct {
    const VmMod *vm;
    const Source *source;
} Compilation;

static void compile(lua_State *L, void *context) {
    const Compilation *job = context;
    vm_load(L, job->vm, job->source->origin, text_string(&job->source->bytes), job->source->bytes.count);
}

// A file that is required only later would otherwise keep its mistakes until then.
static void check_syntax(const Script *script, Problems *problems) {
    for (size_t i = 0; i < script->sources.entries.count; i++) {
        Text report = {0};
        if (vm_run(script->vm, compile, &(Compilation){script->vm, script->sources.entries.items[i].pointer},
                   &report) == VM_ERROR) {
            text_truncate(&report, strcspn(report.items, "\n"));
            if (!strstr(problems->last_error.message, report.items))
                problems_add(problems, PROBLEM_WARNING, "%s", report.items);
        }
        array_deinit(&report);
    }
}

static void begin_loading(void *user, Loader *loader) {
    Scripts *scripts = user;
    clear(scripts);
    scripts->loader = loader;
    scripts->land = land_create(scripts, loader->content);
}

static void load_mod(void *user, const Mod *mod) {
    Scripts *scripts = user;
    Loader *loader = scripts->loader;
    MapEntry *entry = map_insert(&scripts->by_id, TEXT_KEY(mod->id));
    Script *script = entry->pointer = mem_copy(&(Script){scripts, entry->key, .mod = mod}, sizeof *script);
    JSON_EACH(need, mod->depends) map_insert(&script->imports, TEXT_KEY(json_key(need)));
    JSON_EACH(wish, mod->optional) map_insert(&script->imports, TEXT_KEY(json_key(wish)));
    JSON_EACH(former, mod->aliases) array_push(&script->former_ids, mem_copy_text(json_string(former)));
    gather_sources(script, loader);
    if (map_find(&script->sources, TEXT_KEY(LAND_FILE))) land_add_mod(scripts->land, script, loader);
    if (!map_find(&script->sources, TEXT_KEY(FIRST_FILE))) return;
    Text report = {0};
    if (script_start(script, &report) != VM_OK)
        problems_add(loader->problems, PROBLEM_ERROR, "%s", text_string(&report));
    if (loader->desc->check_everything) check_syntax(script, loader->problems);
    array_deinit(&report);
}

static void finish_loading(void *user) {
    Scripts *scripts = user;
    listeners_resolve(scripts);
    land_try(scripts->land, scripts->loader);
    for (size_t i = 0; i < scripts->by_id.entries.count; i++) {
        Script *script = scripts->by_id.entries.items[i].pointer;
        script->mod = NULL;
        if (script->vm) vm_refill(script->vm, WORK_IN_HAND, WORK_IN_HAND);
    }
    scripts->loader = NULL;
}

ContentScripts scripts_for_loading(Scripts *scripts) {
    return (ContentScripts){begin_loading, load_mod, finish_loading, scripts};
}

bool script_is(const Script *script, const char *mod) {
    for (size_t i = 0; i < script->former_ids.count; i++)
        if (text_equal(script->former_ids.items[i], mod)) return true;
    return text_equal(script->id, mod);
}

static bool is_running(void *user, const char *mod) {
    const Map *all = &((Scripts *)user)->by_id;
    const Script *script = map_get(all, TEXT_KEY(mod));
    for (size_t i = 0; !script && i < all->entries.count; i++)
        if (script_is(all->entries.items[i].pointer, mod)) script = all->entries.items[i].pointer;
    return script && script->vm && !script->stopped;
}

static void show_failures(void *user, const Sim *sim) { land_show_failures(((Scripts *)user)->land, sim); }

SimHooks scripts_hooks(Scripts *scripts) {
    SimHooks hooks = {listeners_emit, is_running, loads_let_go,
                      show_failures,  scripts,    .heard = scripts->vm ? 1 << ON_START : 0};
    for (GameEventKind kind = 0; kind < GAME_EVENT_KINDS; kind++)
        if (scripts->listeners[kind].count) hooks.heard |= (uint64_t)1 << kind;
    return hooks;
}

// A mistake in a listener comes again every tick, so each is shown once.
static void show(Script *script, const char *report) {
    Map *reported = &script->reported;
    if (!script->stopped && (reported->entries.count == MOST_REPORTS ||
                             map_insert(reported, report, strcspn(report, "\n"))->number++))
        return;
    char *notice =
        script->stopped
            ? text_format("%s\nThe mod %s is stopped until the next reload.", report, script->id)
            : text_format("%s\nThat was an error in the mod %s, which goes on.", report, script->id);
    view_send_notice(script->scripts->sim, notice);
    free(notice);
}

bool script_run(Script *script, void (*body)(lua_State *L, void *context), void *context, Error *err) {
    if (script->stopped) return error_set(err, "the mod %s is stopped until the next reload", script->id);
    const Scripts *scripts = script->scripts;
    int64_t ticks = scripts->sim->ticks - script->refilled_at, most_ticks = WORK_IN_HAND / WORK_PER_TICK;
    vm_refill(script->vm,
              (scripts->event->kind == ON_COMMAND ? most_ticks : MIN(ticks, most_ticks)) * WORK_PER_TICK,
              WORK_IN_HAND);
    if (scripts->event->kind == ON_NEIGHBOUR || scripts->event->kind == ON_RANDOM_TICK ||
        scripts->event->kind == ON_TIMER || scripts->event->kind == ON_CHANGE)
        vm_refill(script->vm, WORK_PER_EVENT, WORK_IN_HAND);
    script->refilled_at = scripts->sim->ticks;
    Text report = {0};
    VmResult result = vm_run(script->vm, body, context, &report);
    if (result == VM_OK) return true;
    while (text_ends_with(text_string(&report), "\n")) text_truncate(&report, report.count - 1);
    script->stopped = result == VM_STOPPED;
    show(script, text_string(&report));
    error_set(err, "%.*s", (int)strcspn(text_string(&report), "\n"), text_string(&report));
    array_deinit(&report);
    return false;
}
