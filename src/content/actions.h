// actions.h: everything that a player can do, by string id. Keys, buttons and console lines all end here.
// Belongs to the main thread. Zero is an empty registry.
#pragma once
#include "core/map.h"
#include "core/text.h"

// Which bindings are listened to: those of play, those of the open console, or the editor's and then play's.
typedef enum { CONTEXT_GAME, CONTEXT_CONSOLE, CONTEXT_EDITOR, CONTEXT_COUNT } ActionContext;
extern const char *const CONTEXT_NAMES[CONTEXT_COUNT];

typedef struct Action {
    const char *id;
    const char *inputs; // Its default bindings, with spaces between.
    // Called when it is pressed; also when it is released if `held`, and for key repeats if `repeats`.
    void (*run)(void *user, int argument, bool down);
    int argument;
    ActionContext context;
    bool held, repeats;
    void *user;
    const char *toggled_by; // A setting that, while true, has one press hold it and the next let go. Or NULL.
    const char *mod, *title; // Of a mod's action: the mod as players know it, and a phrase or NULL.
} Action;

typedef struct {
    Map by_id;
} Actions;

void actions_add(Actions *actions, const Action *action, void *user); // Copies it; its strings must last.
const Action *actions_find(const Actions *actions, const char *id, Error *err);
static inline size_t actions_count(const Actions *actions) { return actions->by_id.entries.count; }
static inline const Action *actions_at(const Actions *actions, size_t index) {
    return actions->by_id.entries.items[index].pointer;
}
void actions_deinit(Actions *actions);
