// api.h: the functions that scripts can call. Each file in api/ ends with a table of its own, from which they
// are bound and the reference is written.
#pragma once
#include "script/arguments.h"
#include "script/results.h"

typedef enum { ANY_TIME, WHILE_LOADING, WHILE_PLAYING, WHILE_LAND_LOADS } Phase;

typedef struct {
    const char *name;       // "game.get", "print" or "Image:get".
    const char *parameters; // As the language server reads them: "place: Place, block?: string".
    const char *returns;    // Likewise; may be NULL.
    Phase phase;
    int (*run)(lua_State *L, Script *script); // The script is NULL for a method.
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

void api_install(lua_State *L, Script *script);                              // Into its globals.
void api_set_class(lua_State *L, const char *name, lua_CFunction get_field); // Of the userdata on top.

// Begins a function that needs no Script.
#define UNOWNED(name) static int name(lua_State *L, __attribute__((unused)) Script *script)

// These two raise an error past their limits. Before making an entity:
void script_pay_for_entity(lua_State *L, const Sim *sim);
// Before adding that much data, to an entity or with NULL to anything new:
void script_check_room(lua_State *L, Script *script, const Entity *entity, size_t bytes);

int script_ray(lua_State *L, Script *script); // game.ray
