// Who listens to what, and telling them.
#include "core/hash.h"
#include "script/api.h"

enum { MOST_LISTENERS = 100000 };

// Some events come only to blocks that are marked for them. NULL for the rest.
static bool *mark_for(BlockState *block, GameEventKind event) {
    switch (event) {
    case ON_RANDOM_TICK: return &block->ticks;
    case ON_TOUCH: return &block->senses;
    case ON_CHANGE: return &block->watched;
    default: return NULL;
    }
}
static bool needs_marks(GameEventKind event) { return mark_for(&(BlockState){0}, event) != NULL; }

void listeners_add(lua_State *L, Script *script, GameEventKind kind, const char *filter, int function_index) {
    Scripts *scripts = script->scripts;
    luaL_checktype(L, function_index, LUA_TFUNCTION);
    if (filter && !*EVENTS[kind].filters) script_fail(L, "\"%s\" takes no filter", EVENTS[kind].name);
    if (!filter && needs_marks(kind)) script_fail(L, "\"%s\" needs a filter", EVENTS[kind].name);
    if (filter && strlen(filter) > PATH_PART_BYTES) script_fail(L, "that filter is too long to be an id");
    if (scripts->listener_count == MOST_LISTENERS)
        script_fail(L, "the limit is %d listeners", MOST_LISTENERS);
    const char *origin = vm_push_place(L);
    lua_pushvalue(L, function_index);
    int function = luaL_ref(L, LUA_REGISTRYINDEX);
    array_push(&scripts->listeners[kind], (Listener){script, function, filter ? mem_copy_text(filter) : NULL,
                                                     .origin = mem_copy_text(origin)});
    scripts->listener_count++;
    lua_pop(L, 1);
}

void listeners_deinit(Scripts *scripts) {
    for (GameEventKind kind = 0; kind < GAME_EVENT_KINDS; kind++) {
        for (size_t i = 0; i < scripts->listeners[kind].count; i++) {
            free(scripts->listeners[kind].items[i].filter);
            free(scripts->listeners[kind].items[i].origin);
        }
        array_deinit(&scripts->listeners[kind]);
    }
}

static void mark_blocks(Content *content, GameEventKind event, const Listener *listener) {
    for (BlockState *block = content->blocks;
         block < content->blocks + content_state_count(content, KIND_BLOCK); block++)
        *mark_for(block, event) |= listener->by_tag ? block_has_tag(block, (const Tag *)listener->subject)
                                                    : (const Definition *)block->type == listener->subject;
}

// A bare name is tried as each kind that the event allows, in turn.
static bool resolve(Content *content, GameEventKind event, Listener *listener, Error *err) {
    if (text_starts_with(EVENTS[event].filters, "name") && !strchr(listener->filter, '.'))
        return name_check(listener->filter, err);
    Kind named = content_kind_of(content, listener->filter);
    error_set(err, "the filter of \"%s\" names one of: %s; not \"%s\"", EVENTS[event].name,
              EVENTS[event].filters, listener->filter);
    for (Kind kind = 0; kind < KIND_COUNT && !listener->subject; kind++) {
        if (!strstr(EVENTS[event].filters, KINDS[kind].name) ||
            (strchr(listener->filter, '.') && kind != named))
            continue;
        Error miss;
        listener->subject =
            registry_find(&content->registries[kind], listener->script->id, listener->filter, &miss);
        listener->by_tag = kind == KIND_TAG;
        if (!listener->subject && !strstr(err->message, "did you mean") &&
            (strstr(miss.message, "did you mean") || text_starts_with(err->message, "the filter")))
            *err = miss;
    }
    if (event == ON_USE && listener->subject && content_kind_of(content, listener->subject->id) == KIND_BLOCK)
        for (uint32_t i = 0; i < listener->subject->state_count; i++)
            content->blocks[listener->subject->first_state + i].usable = true;
    if (needs_marks(event) && listener->subject) mark_blocks(content, event, listener);
    return listener->subject != NULL;
}

void listeners_resolve(Scripts *scripts) {
    for (GameEventKind kind = 0; kind < GAME_EVENT_KINDS; kind++)
        for (size_t i = 0; i < scripts->listeners[kind].count; i++) {
            Listener *listener = &scripts->listeners[kind].items[i];
            Error err;
            if (!listener->filter || listener->script->stopped ||
                resolve(scripts->loader->content, kind, listener, &err))
                continue;
            error_set(&err, "%s: %s", listener->origin, err.message);
            loader_blame(scripts->loader, listener->script->mod, err.message);
        }
}

static bool wants(const Listener *listener, const GameEvent *event) {
    if (event->mod && !script_is(listener->script, event->mod)) return false;
    if (!listener->subject) return !listener->filter || text_equal(listener->filter, event->name);
    for (size_t i = 0; i < COUNT_OF(event->subjects); i++)
        if (listener->by_tag
                ? event->subjects[i] && content_has_tag((const Tag *)listener->subject, event->subjects[i])
                : listener->subject == event->subjects[i])
            return true;
    return false;
}

typedef struct {
    const Listener *listener;
    bool cancelled;
} Hearing;

// A table gives the reply's fields, and anything else its "text".
static void take_reply(lua_State *L, const GameEvent *event, bool failed) {
    if (failed) error_set(event->error, "%s", lua_isstring(L, 2) ? lua_tostring(L, 2) : "the command failed");
    if (failed || lua_isnil(L, 1) || lua_isboolean(L, 1)) return;
    const char *text = argument_data(L, 1);
    JsonDocument *reply = json_parse_own("a reply", text, &(Error){0});
    Json root = json_root(reply);
    if (json_type(root) != JSON_OBJECT) json_write_value(event->reply, "text", root);
    else
        JSON_EACH(field, root) {
            if (!text_equal(json_key(field), "ok") && !text_equal(json_key(field), "error"))
                json_write_value(event->reply, json_key(field), field);
        }
    json_destroy(reply);
}

static void hear(lua_State *L, void *context) {
    Hearing *hearing = context;
    const Scripts *scripts = hearing->listener->script->scripts;
    lua_rawgeti(L, LUA_REGISTRYINDEX, hearing->listener->function);
    event_push(L, scripts->sim, scripts->event);
    lua_call(L, 1, 2);
    hearing->cancelled = lua_isboolean(L, 1) && !lua_toboolean(L, 1);
    if (scripts->event->kind == ON_CONDITION) hearing->cancelled = lua_toboolean(L, 1);
    if (scripts->event->kind != ON_COMMAND) return;
    hearing->cancelled |= lua_isnil(L, 1) && lua_isstring(L, 2);
    if (lua_istable(L, 1) && lua_getfield(L, 1, "ok") == LUA_TBOOLEAN && !lua_toboolean(L, -1)) {
        hearing->cancelled = true;
        lua_getfield(L, 1, "error");
        lua_replace(L, 2);
    }
    if (lua_type(L, 1) > LUA_TTABLE)
        luaL_error(L, "%s: a command must return a table or text, not a %s", hearing->listener->origin,
                   luaL_typename(L, 1));
    take_reply(L, scripts->event, hearing->cancelled);
}

// A command has one answer: that of the last mod to listen for it by name. Any with no filter may refuse it.
static bool run_command(Scripts *scripts, const GameEvent *event) {
    const Listener *owner = NULL;
    for (size_t i = 0; i < scripts->listeners[ON_COMMAND].count; i++) {
        Hearing hearing = {&scripts->listeners[ON_COMMAND].items[i], false};
        if (hearing.listener->filter) owner = wants(hearing.listener, event) ? hearing.listener : owner;
        else {
            JsonWriter unused = {0};
            GameEvent overheard = *event;
            overheard.reply = &unused;
            scripts->event = &overheard;
            script_run(hearing.listener->script, hear, &hearing, &(Error){0});
            scripts->event = event;
            array_deinit(&unused.text);
        }
        if (hearing.cancelled) return false;
    }
    if (!owner) return error_set(event->error, "no script runs %s", event->subjects[0]->id);
    Hearing hearing = {owner, false};
    return script_run(owner->script, hear, &hearing, event->error) && !hearing.cancelled;
}

// Each save, and each run of it, gets its own random numbers, and the same run the same ones.
static void seed_all(const Scripts *scripts) {
    uint64_t seed = hash_point(hash_bytes(TEXT_KEY(scripts->sim->seed)), scripts->sim->age, 0);
    for (size_t i = 0; i < scripts->by_id.entries.count; i++) {
        Script *script = scripts->by_id.entries.items[i].pointer;
        if (script->vm) vm_seed(script->vm, seed ^ hash_bytes(TEXT_KEY(script->id)));
        script->refilled_at = scripts->sim->ticks;
    }
}

static bool tell(Scripts *scripts, const GameEvent *event) {
    if (event->kind == ON_COMMAND) return run_command(scripts, event);
    if (event->kind == ON_START) seed_all(scripts);
    if (event->kind == ON_TICK) loads_update(scripts);
    for (size_t i = 0; i < scripts->listeners[event->kind].count; i++) {
        Hearing hearing = {&scripts->listeners[event->kind].items[i], false};
        Error shown_already;
        if (!wants(hearing.listener, event) || hearing.listener->script->stopped) continue;
        script_run(hearing.listener->script, hear, &hearing, &shown_already);
        if (hearing.cancelled && (EVENTS[event->kind].cancelled || event->kind == ON_CONDITION)) return false;
    }
    return true;
}

bool listeners_emit(void *user, Sim *sim, const GameEvent *event) {
    Scripts *scripts = user;
    const GameEvent *outer = scripts->event;
    scripts->sim = sim;
    scripts->event = event;
    bool allowed = tell(scripts, event);
    scripts->event = outer;
    return allowed;
}
