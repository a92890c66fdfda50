#include "ui/screens/settings/keys_table.h"

// An action of the engine's goes under the first that its id fits.
static const struct {
    const char *heading, *starts[6];
} SUBJECTS[] = {
    {"keys.moving", {"player.move.", "player.jump", "player.sneak", "player.sprint", "player.fly"}},
    {"keys.playing", {"player."}},
    {"keys.game", {"game."}},
    {"keys.hotbar", {"hotbar."}},
    {"keys.console", {"console."}},
    {"keys.editor", {"editor.", "overlay."}},
    {"keys.other", {""}},
};

enum { BEFORE_MODS = 3 }; // The rest are long, and seldom changed.

static size_t subject_of(const Action *action) {
    for (size_t subject = 0;; subject++)
        for (const char *const *start = SUBJECTS[subject].starts; *start; start++)
            if (text_starts_with(action->id, *start)) return subject;
}

static void add(KeysLines *lines, const Action *action, const char *heading) {
    if (!lines->count || !text_equal(lines->items[lines->count - 1].heading, heading))
        array_push(lines, (KeysLine){NULL, heading, action->mod != NULL});
    array_push(lines, (KeysLine){action, heading, action->mod != NULL});
}

static void add_subject(KeysLines *lines, const Actions *actions, size_t subject) {
    for (size_t i = 0; i < actions_count(actions); i++) {
        const Action *action = actions_at(actions, i);
        if (!action->mod && subject_of(action) == subject) add(lines, action, SUBJECTS[subject].heading);
    }
}

KeysLines keys_lines(const Actions *actions) {
    KeysLines lines = {0};
    for (size_t subject = 0; subject < BEFORE_MODS; subject++) add_subject(&lines, actions, subject);
    for (size_t i = 0; i < actions_count(actions); i++) // Each mod's were registered together.
        if (actions_at(actions, i)->mod) add(&lines, actions_at(actions, i), actions_at(actions, i)->mod);
    for (size_t subject = BEFORE_MODS; subject < COUNT_OF(SUBJECTS); subject++)
        add_subject(&lines, actions, subject);
    return lines;
}

static void fill(KeySlots *row, KeySlot slot) {
    bool on_pad = input_device(slot.trigger.input) == DEVICE_PAD;
    int column = on_pad ? PAD_COLUMN : row->slots[0].state != SLOT_EMPTY;
    if (row->slots[column].state == SLOT_EMPTY) row->slots[column] = slot;
}

static bool is_placed_in(KeySlot slot, int column, const uint8_t *placed) {
    return slot.state == SLOT_BOUND && placed[slot.trigger.input] == column + 1;
}

KeySlots keys_slots(const Bindings *bindings, const Action *action, const uint8_t placed[INPUT_COUNT]) {
    Triggers bound = bindings_of(bindings, action), defaults = action_defaults(action);
    KeySlots row = {0};
    // With more than there is room for, what the player has just chosen must show.
    for (int chosen = 1; chosen >= 0; chosen--)
        for (size_t i = 0; i < bound.count; i++) {
            Trigger trigger = bound.items[i];
            if ((placed[trigger.input] != 0) == chosen)
                fill(&row, (KeySlot){keys_is_fixed(trigger.input) ? SLOT_FIXED : SLOT_BOUND, trigger});
        }
    for (size_t i = 0; i < defaults.count; i++) {
        int column = input_device(defaults.items[i].input) == DEVICE_PAD ? PAD_COLUMN : 0;
        if (row.slots[column].state == SLOT_EMPTY &&
            bindings_target(bindings, action->context, defaults.items[i]))
            row.slots[column] = (KeySlot){SLOT_TAKEN, defaults.items[i]};
    }
    KeySlot first = row.slots[0];
    if (is_placed_in(first, 1, placed) || is_placed_in(row.slots[1], 0, placed)) {
        row.slots[0] = row.slots[1];
        row.slots[1] = first;
    }
    return row;
}
