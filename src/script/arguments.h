// arguments.h: reading what scripts pass. Each call raises an error for a value that is not what it asks for.
// An error jumps past C's clean-up, so hold no memory across one of these, except through a guard.
#pragma once
#include "script/state.h"

#define NOT_LOADED "that ground is not loaded; game.load brings it in"
extern const char *const COORDINATE_NAMES[3];

_Noreturn void script_fail(lua_State *L, const char *format, ...) PRINTF_LIKE(2); // After FILE:LINE.
void raise_problems(lua_State *L, Problems *problems); // If there are any. Deinits them.

const char *argument_text(lua_State *L, int index); // With no zero byte in it.
const char *argument_name(lua_State *L, int index); // In snake case.
double argument_number(lua_State *L, int index, double min, double max);
Vec3 argument_direction(lua_State *L, int index);                  // Of length 1.
Json argument_json(lua_State *L, const Script *script, int index); // Pushes what keeps it alive.
const char *argument_data(lua_State *L, int index);                // Pushes its JSON text.

// An id, whose bare name is the script's own.
StateId argument_state(lua_State *L, const Script *script, int index, Kind kind);
const void *argument_definition(lua_State *L, const Script *script, int index, Kind kind);

// A Place: coordinates, a path or a RefID. The first is false for an entity that is gone.
bool argument_find(lua_State *L, const Script *script, int index, Target *out);
Target argument_target(lua_State *L, const Script *script, int index);
Target argument_entity(lua_State *L, const Script *script, int index);
Target argument_standing_place(lua_State *L, const Script *script, int index); // Not under the world.
Target argument_loaded(lua_State *L, const Script *script, int index);         // A block that may be changed.
// Two Places. Unless `place` is NULL, all between them must be such blocks, and it gets their world.
Region argument_corners(lua_State *L, const Script *script, int first, StreamedWorld **place);
bool region_is_loaded(const StreamedWorld *place, Region region);

// api/stacks.c
ItemStack *argument_slot(lua_State *L, int index, const Entity *entity); // That of the Slot there.
ItemStack argument_stack(lua_State *L, Script *script, int index); // An id or a table; a count may follow.

// api/phrases.c. Each pushes what it returns.
const char *argument_phrase(lua_State *L, const Script *script, int index); // Text, or {KEY, ARGUMENT...}.
const char *argument_printable(lua_State *L, int index); // Cut short, and with no control character but \n.
void push_as_text(lua_State *L, const Script *script, int index); // By the mod's own `tostring`.
