// Shift-click: where a stack belongs.
#include "protocol/clicks/moves.h"

// Tops up stacks first, then takes empty slots in order.
static void carry_between(const Counter *counter, ItemStack *stack, int first, int end) {
    Stacks carried = counter->stores[STORE_CARRIED];
    for (int use_empty = 0; use_empty < 2; use_empty++)
        for (int i = first; i < MIN(end, carried.count); i++)
            if (use_empty || carried.stacks[i].count)
                pour(stack, &carried.stacks[i], room_beside(counter, carried.stacks[i], *stack));
}

void carry(const Counter *counter, ItemStack *stack) { carry_between(counter, stack, 0, PLAYER_SLOTS); }

int carry_room(const Counter *counter, ItemStack kind) {
    Stacks carried = counter->stores[STORE_CARRIED];
    int room = 0;
    for (int i = 0; i < carried.count; i++) room += room_beside(counter, carried.stacks[i], kind);
    return room;
}

static bool is_destination(const FormSlot *slot, bool picky) {
    return slot->store != STORE_CARRIED && slot->store != STORE_WORKSPACE && slot_is_picky(slot) == picky;
}

static int put_between(const Counter *counter, ItemStack *stack, int first, int count, bool picky) {
    int moved = 0;
    for (int use_empty = 0; use_empty < 2; use_empty++)
        for (int slot = first; slot < first + count; slot++) {
            ItemStack *there = counter_stack(counter, slot);
            if (there && (use_empty || there->count) && is_destination(&counter->form->slots[slot], picky))
                moved += pour(stack, there, counter_room(counter, slot, *stack));
        }
    return moved;
}

static bool holder_wants(const Counter *counter, ItemStack kind) {
    for (int slot = 0; slot < counter->form->slot_count; slot++) {
        const FormSlot *place = &counter->form->slots[slot];
        if (place->store == STORE_HOLDER && slot_capacity(place, counter->content, kind.item)) return true;
    }
    return false;
}

// Only one filtered widget takes any: what is left of a stack of logs to char must not be burnt as well.
static bool put_away(const Counter *counter, ItemStack *stack) {
    const Form *form = counter->form;
    int moved = 0;
    for (int i = 0; i < form->widget_count && !moved; i++)
        moved = put_between(counter, stack, form->widgets[i].first_slot, form->widgets[i].slot_count, true);
    return moved + put_between(counter, stack, 0, form->slot_count, false) > 0;
}

void click_send(const Counter *counter, int slot) {
    const FormSlot *from = &counter->form->slots[slot];
    ItemStack *stack = counter_stack(counter, slot);
    if (!stack->count) return;
    if (from->store != STORE_CARRIED) carry(counter, stack);
    else if (put_away(counter, stack) || holder_wants(counter, *stack)) return;
    else if (from->index < HOTBAR_SLOTS) carry_between(counter, stack, HOTBAR_SLOTS, PLAYER_SLOTS);
    else carry_between(counter, stack, 0, HOTBAR_SLOTS);
}
