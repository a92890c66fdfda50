// scripts.h: the mods' Lua. It runs while the content loads, on the thread that loads it, and from then on
// belongs to the simulation's thread. A reload makes new Scripts along with the new Content.
// Use: scripts_create, give scripts_for_loading to content_load and scripts_hooks to the simulation, and
// destroy it once the simulation has let go.
#pragma once
#include "content/load/load.h"
#include "sim/events.h"

typedef struct Scripts Scripts;

Scripts *scripts_create(void);
void scripts_destroy(Scripts *scripts); // Accepts NULL.
ContentScripts scripts_for_loading(Scripts *scripts);
SimHooks scripts_hooks(Scripts *scripts);

// The whole API, from the tables that bind it.
void scripts_write_reference(Text *markdown);
void scripts_write_definitions(Text *lua); // For the Lua language server.
