// load.h: turns the mods' files into a Content.
#pragma once
#include "content/content.h"
#include "content/mods.h"

// Checks a part of a definition that a folder above this one gives meaning to. `mod` owns its bare names.
typedef void (*ContentCheck)(const Content *content, const char *mod, Json value, Problems *problems);

typedef struct {
    ModManager *mods;
    ContentCheck check_components, check_generator; // Either may be NULL.
    const TextList *saved_ids; // The states that a save names. Each that no mod defines gets a placeholder.
    bool decode_everything;    // Pictures and models that nothing uses, too.
} ContentDesc;

// A mod with an error is skipped, with those that need it, and the rest load as if they were not there.
// Fails only if what remains is not a game.
Content *content_load(const ContentDesc *desc, Problems *problems, Error *err);
