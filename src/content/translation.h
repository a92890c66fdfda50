// translation.h: a reload. A fresh Content is swapped into the place of the live one, so that every pointer
// to it stays good, and whoever holds its numbers or definitions translates them.
#pragma once
#include "content/content.h"

enum { CHANGED_NUMBER = 1, CHANGED_LIGHT = 2, CHANGED_LOOKS = 4 }; // The bits of `block_changes`.

typedef struct {
    Content *old;
    StateId *states[KIND_COUNT]; // By old StateId. STATE_NONE for a kind that has no placeholders.
    uint8_t *block_changes;      // By old StateId.
    bool land_changed;           // Generators would now make something else.
} Translation;

bool translation_is_whole(const Content *live, const Content *fresh); // Every block has one to become.
// Nothing may be reading `live`. Takes `fresh`, which must have been loaded with `live` as its previous.
void translation_init(Translation *translation, Content *live, Content *fresh);
void translation_deinit(Translation *translation); // With the old content.
