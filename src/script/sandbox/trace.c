#include "script/sandbox/trace.h"

#include <stdio.h>

enum {
    ALIAS_BYTES = LUA_IDSIZE - 1,
    LONGEST_ORIGIN = 8192, // How far into a message its place is looked for.
    SHOWN_MESSAGE_BYTES = 2000,
    SHOWN_FRAMES = 20,
};

static void remember_name(Vm *vm, const char *name, const char *origin) {
    MapEntry *entry = map_insert(&vm->origins, TEXT_KEY(name));
    if (!entry->pointer) entry->pointer = mem_copy_text(origin);
}

const char *trace_push_chunk_name(lua_State *L, const char *origin) {
    size_t size = strlen(origin);
    remember_name(vm_of(L), origin, origin);
    if (size <= ALIAS_BYTES) return lua_pushfstring(L, "=%s", origin);
    char alias[ALIAS_BYTES + 1];
    size_t start = (size_t)snprintf(alias, sizeof alias, "%08x...", (unsigned)hash_bytes(origin, size));
    memcpy(alias + start, origin + size - (ALIAS_BYTES - start), sizeof alias - start);
    remember_name(vm_of(L), alias, origin);
    return lua_pushfstring(L, "=%s", alias);
}

// The script whose name and a colon begin the message, or NULL.
static const MapEntry *leading_origin(const Vm *vm, const char *message) {
    enum { MOST_COLONS = 8 };
    for (size_t size = 0, colons = 0; message[size] && size < LONGEST_ORIGIN && colons < MOST_COLONS;
         size++) {
        if (message[size] != ':') continue;
        const MapEntry *entry = map_find(&vm->origins, message, size);
        if (entry) return entry;
        colons++;
    }
    return NULL;
}

void trace_restore_name(lua_State *L) {
    if (lua_type(L, -1) != LUA_TSTRING) return;
    size_t size = 0;
    const char *message = lua_tolstring(L, -1, &size);
    const char *origin = size > ALIAS_BYTES ? map_get(&vm_of(L)->origins, message, ALIAS_BYTES) : NULL;
    if (!origin) return;
    lua_pushstring(L, origin);
    lua_pushlstring(L, message + ALIAS_BYTES, size - ALIAS_BYTES);
    lua_concat(L, 2);
    lua_replace(L, -2);
}

// Finds the first script at or above `*level`, and steps past it. C functions mean nothing to a mod's author.
static bool next_script(lua_State *L, int *level, lua_Debug *frame) {
    while (L && lua_getstack(L, (*level)++, frame))
        if (lua_getinfo(L, "Sln", frame) && frame->currentline > 0) return true;
    return false;
}

static const char *origin_of(const Vm *vm, const lua_Debug *frame) {
    const char *origin = map_get(&vm->origins, TEXT_KEY(frame->short_src));
    return origin ? origin : frame->short_src;
}

const char *vm_push_place(lua_State *L) {
    lua_Debug frame;
    if (!next_script(L, &(int){0}, &frame)) return lua_pushliteral(L, "?");
    return lua_pushfstring(L, "%s:%d", origin_of(vm_of(L), &frame), frame.currentline);
}

static void add_headline(const VmMod *mod, lua_State *traced, const char *message, Text *report) {
    const MapEntry *origin = leading_origin(mod->vm, message);
    lua_Debug frame;
    if (origin) text_print(report, "%s", (const char *)origin->pointer);
    else if (next_script(traced, &(int){0}, &frame))
        text_print(report, "%s:%d: ", origin_of(mod->vm, &frame), frame.currentline);
    else text_print(report, "%s: ", mod->id);
    text_print(report, "%.*s", SHOWN_MESSAGE_BYTES, message + (origin ? origin->key_size : 0));
}

void trace_report(const VmMod *mod, lua_State *traced, const char *message, Text *report) {
    add_headline(mod, traced, message, report);
    lua_Debug frame;
    for (int level = 0, shown = 0; next_script(traced, &level, &frame); shown++) {
        if (shown == 0) text_print(report, "\nstack traceback:");
        if (shown == SHOWN_FRAMES) {
            text_print(report, "\n    ...");
            return;
        }
        text_print(report, "\n    %s:%d: in ", origin_of(mod->vm, &frame), frame.currentline);
        if (text_equal(frame.what, "main")) text_print(report, "the main chunk");
        else if (frame.name) text_print(report, "function '%.60s'", frame.name);
        else text_print(report, "the function at line %d", frame.linedefined);
    }
}
