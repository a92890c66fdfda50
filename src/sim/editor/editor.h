// editor.h: what the rest of the simulation asks of the editor. Its tools are console commands, which the
// client's editor sends as anyone might type them. docs/editor.md tells it as a modder sees it.
#pragma once
#include "sim/console/request.h"
#include "worldgen/sites.h"

// A fill of loaded land that can be undone and cancelled. Call it each time that the request runs.
bool editor_fill(Sim *sim, Request *request, StreamedWorld *place, Region region, StateId state);
void editor_end_work(struct Work *work); // As its request ends. Accepts NULL.
void editor_translate(Sim *sim, const Translation *translation);

// What the draft means to the living world, so that it can be tried as it is made.
Json draft_fields(const Sim *sim, const Entity *entity); // Absent unless it is one of the draft's.
bool draft_find_marker(const Sim *sim, const char *name, const Entity *whose, uint32_t pick, Location *out);
// A cost of 0 is a gap. Either takes the place of anyone else's link between the same blocks.
void draft_each_link(const Sim *sim, int64_t world, void (*visit)(void *user, SiteLink link), void *user);
