// state.h: what the files of this folder share.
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
    int64_t refilled_at;
    int pending_loads;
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
    int hurts_under_way;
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
int script_require(lua_State *L, Script *script);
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
const EventField *
event_next_field(const char **cursor); // Steps along an EventInfo's fields; NULL at the end.
void event_push(lua_State *L, const Sim *sim, const GameEvent *event);

// api.c
typedef enum { ANY_TIME, WHILE_LOADING, WHILE_PLAYING, WHILE_LAND_LOADS } Phase;

typedef struct {
    const char *name;       // "game.get", "print" or "Image:get".
    const char *parameters; // As the language server reads them: "place: Place, block?: string".
    const char *returns;    // Likewise; may be NULL.
    Phase phase;
    int (*run)(lua_State *L, Script *script);
    const char *doc;
} ApiFunction;

typedef struct {
    const char *title;
    const ApiFunction *functions; // Ends with a row of zeroes.
} ApiSection;

extern const ApiSection API[]; // Ends with a row of zeroes.
extern const ApiFunction DEFINING_API[], PIPELINE_API[], BLOCK_API[], BLOCK_FACT_API[], ENTITY_API[],
    MEMORY_API[], GENERAL_API[], STACK_API[], SURVIVAL_API[], FORM_API[], CRAFTING_API[], CHART_API[],
    CANVAS_API[], POPULATION_API[], TRAVEL_API[], BODIES_API[], LOOKS_API[], MINDS_API[], WILDLIFE_API[],
    TALES_API[], PLAYER_API[];
void api_install(lua_State *L, Script *script);
void api_set_class(lua_State *L, const char *name, lua_CFunction get_field); // Of the userdata on top.

// api/blocks.c
void loads_update(Scripts *scripts);
void loads_let_go(void *scripts);

Vec3 argument_direction(lua_State *L, int index); // Of length 1.

// api/entities.c
void script_pay_for_entity(lua_State *L, const Sim *sim); // Before making one.

// api/stacks.c
ItemStack *argument_slot(lua_State *L, int index, const Entity *entity); // That of the Slot there.
ItemStack argument_stack(lua_State *L, Script *script,
                         int index); // An id or a table, and perhaps a count next.

// api/general.c
const char *argument_phrase(lua_State *L, const Script *script,
                            int index); // Text, or {KEY, ARGUMENT...}. Pushes it.

// api/memory.c
void script_check_room(lua_State *L, Script *script, const Entity *entity,
                       size_t bytes); // Before adding those.

// arguments.c: each raises an error for a value that is not what it asks for.
_Noreturn void script_fail(lua_State *L, const char *format, ...) PRINTF_LIKE(2);
const char *argument_text(lua_State *L, int index); // With no zero byte in it.
const char *argument_name(lua_State *L, int index);
double argument_number(lua_State *L, int index, double min, double max);
bool argument_find(lua_State *L, const Script *script, int index,
                   Target *out); // False for an entity that is gone.
Target argument_target(lua_State *L, const Script *script, int index);
Target argument_entity(lua_State *L, const Script *script, int index);
Target argument_standing_place(lua_State *L, const Script *script, int index); // Not under the world.
Target argument_loaded(lua_State *L, const Script *script, int index);         // A block that may be changed.
Region argument_corners(lua_State *L, const Script *script, int first, StreamedWorld **place);
StateId argument_state(lua_State *L, const Script *script, int index, Kind kind);
Json argument_json(lua_State *L, const Script *script, int index); // Pushes what keeps it alive.
const char *argument_data(lua_State *L, int index);                // Pushes its JSON text.
bool is_loaded(const StreamedWorld *place, Region region);
void push_block_place(lua_State *L, const StreamedWorld *place, BlockPos at);
void push_position(lua_State *L, const StreamedWorld *place, Position position);
void push_stack(lua_State *L, const Sim *sim, ItemStack stack);
void raise_problems(lua_State *L, Problems *problems); // If there are any. Deinits them.
