#include "content/actions.h"

#include <assert.h>

const char *const CONTEXT_NAMES[CONTEXT_COUNT] = {"game", "console", "editor"};

void actions_add(Actions *actions, const Action *action, void *user) {
    MapEntry *entry = map_insert(&actions->by_id, TEXT_KEY(action->id));
    assert(!entry->pointer);
    Action *copy = entry->pointer = mem_copy(action, sizeof *action);
    copy->user = user;
}

const Action *actions_find(const Actions *actions, const char *id, Error *err) {
    const Action *found = map_get(&actions->by_id, TEXT_KEY(id));
    if (found) return found;
    NearMatch near = {.word = id};
    for (size_t i = 0; i < actions_count(actions); i++) near_match_offer(&near, actions_at(actions, i)->id);
    error_set(err, "no action \"%.100s\"%s; \"list actions\" shows them all", id, near_match_hint(&near));
    return NULL;
}

void actions_deinit(Actions *actions) { map_deinit_freeing(&actions->by_id); }
