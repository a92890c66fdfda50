// state.h: the inside of Scripts: each mod's Lua, its listeners and its painters. api.h has what they call.
#pragma once
#include "content/load/loader.h"
#include "script/sandbox/values.h"
#include "script/scripts.h"
#include "sim/state.h"
#include "worldgen/scripted.h"

#define FIRST_FILE "init.lua"
#define LAND_FILE "worldgen.lua"

// In units of work. A mod's budget refills a little each tick, and wholly for a console command.
enum { WORK_TO_LOAD = 100000000, WORK_IN_HAND = 50000000, WORK_PER_TICK = 1000000 };
enum { WORK_PER_EVENT = 1500 }; // More again for each event that the mod cannot pace itself.
enum { DATA_MAX_BYTES = 1 << 20, DATA_MAX_DEPTH = 32 };

typedef struct {
    char *origin;
    Text bytes;
} Source;

// One mod's.
typedef struct {
    Scripts *scripts;
    const char *id;
    const Mod *mod; // While loading.
    VmMod *vm;
    Map sources;  // A Lua file's path to its Source.
    int required; // A registry reference to what its files returned, by path.
    Map imports;  // The ids of the mods that its manifest names.
    TextList former_ids;
    size_t entity_bytes; // At most this much of its data is on entities in memory.
    Map reported;        // Errors already shown.
    int64_t refilled_at; // The tick.
    int pending_loads;   // Its share of `loads`.
    bool stopped;
    bool paints; // Its worldgen.lua loaded.
    int states;  // There, a registry reference to the blocks that it has named.
} Script;

typedef struct {
    Script *script;
    int function; // A registry reference.
    char *filter, *origin;
    const Definition *subject; // What the filter names, or a tag that it must have. NULL for a timer's name.
    bool by_tag;
} Listener;

typedef struct {
    Script *script;
    int function;
    StreamedWorld *place;
    Ticket ticket;
} PendingLoad;

// One call of a painter.
typedef struct {
    const Content *content;
    const ScriptUse *source;
    Canvas *canvas;
    uint64_t seed;
    const Feature *feature; // NULL for a generator,
    BlockPos origin;        // and then this is zero.
    Script *script;
    int function;
} Painting;

typedef struct Land Land;

// The simulation has one, and each busy worker another, which is `for_land` and borrows the first one's
// sources.
struct Scripts {
    Land *land;
    bool for_land;
    Map painters; // Ids to registry references.
    Painting *painting;
    Vm *vm;
    Map by_id;
    ARRAY(Listener) listeners[GAME_EVENT_KINDS];
    ARRAY(PendingLoad *) loads;
    size_t listener_count;
    int nested_deeds;       // Calls of game.hurt and game.crime whose listeners are being heard.
    Loader *loader;         // While loading,
    bool defining;          // and in the part of it when init.lua runs.
    Sim *sim;               // While an event is being heard,
    const GameEvent *event; // and that event.
};

// scripts.c
// Runs it with its budget brought up to date, and shows any error. False if there was one, and then `err` has
// its first line.
bool script_run(Script *script, void (*body)(lua_State *L, void *context), void *context, Error *err);
VmResult script_start(Script *script, Text *report);   // Runs its first file.
bool script_is(const Script *script, const char *mod); // By its id or a former one.
int script_require(lua_State *L, Script *script);      // These two are `require` and `game.import`.
int script_import(lua_State *L, Script *script);

// land.c
Land *land_create(const Scripts *main, Content *content);
void land_destroy(Land *land); // Accepts NULL.
void land_add_mod(Land *land, Script *script, Loader *loader);
void land_try(Land *land, Loader *loader); // Once all is defined. A painter that fails is its mod's error.
void land_show_failures(Land *land, const Sim *sim);

// api/canvas.c
void canvas_call_painter(lua_State *L, void *worker);

// listeners.c
void listeners_add(lua_State *L, Script *script, GameEventKind kind, const char *filter, int function_index);
void listeners_resolve(Scripts *scripts); // Once everything is defined.
void listeners_deinit(Scripts *scripts);
bool listeners_emit(void *scripts, Sim *sim, const GameEvent *event);

// events.c
typedef struct {
    const char *name, *type, *doc;
    void (*push)(lua_State *L, const Sim *sim, const GameEvent *event);
} EventField;

typedef struct {
    const char *name;
    const char *fields;  // Their names, with spaces between.
    const char *filters; // The kinds that a filter may name, likewise.
    const char *doc;
    const char *cancelled; // What returning false does; NULL for nothing.
} EventInfo;

extern const EventInfo EVENTS[GAME_EVENT_KINDS];
GameEventKind event_read_kind(lua_State *L, const char *name);
// Steps along an EventInfo's fields; NULL at the end.
const EventField *event_next_field(const char **cursor);
void event_push(lua_State *L, const Sim *sim, const GameEvent *event);

// loads.c: the ground that game.load holds until its callback has run.
void loads_add(Script *script, int function, StreamedWorld *place, Ticket ticket);
void loads_update(Scripts *scripts); // Each tick.
void loads_let_go(void *scripts);
