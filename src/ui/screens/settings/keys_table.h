// keys_table.h: what the key bindings screen lists, apart from how it looks.
#pragma once
#include "input/bindings.h"

enum { PAD_COLUMN = 2, KEY_COLUMNS = 3 }; // The first two are for the keyboard and the mouse.

typedef struct {
    const Action *action; // NULL for a heading,
    const char *heading;  // which is a phrase, or a mod's name if
    bool of_a_mod;
} KeysLine;
typedef ARRAY(KeysLine) KeysLines;

KeysLines keys_lines(const Actions *actions); // The engine's by subject, and each mod's together.

typedef struct {
    enum {
        SLOT_EMPTY,
        SLOT_BOUND,
        SLOT_FIXED, // Escape or Start, without which there would be no way to the menus.
        SLOT_TAKEN, // The action has nothing on this device, and something else has this default of its.
    } state;
    Trigger trigger;
} KeySlot;

typedef struct {
    KeySlot slots[KEY_COLUMNS];
} KeySlots;

// `placed` is as in KeysScreen.
KeySlots keys_slots(const Bindings *bindings, const Action *action, const uint8_t placed[INPUT_COUNT]);
static inline bool keys_is_fixed(Input input) {
    return input == INPUT_KEY_ESCAPE || input == INPUT_PAD_START;
}
