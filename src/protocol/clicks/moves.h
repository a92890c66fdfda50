// moves.h: what the files of this folder share. Stacks change only through `pour`, by exchange, and in
// crafting.c and the creative clicks, which is why no click makes or loses an item.
#pragma once
#include "protocol/clicks/clicks.h"

// Moves up to `most`, if `to` is empty or alike, and returns how many.
static inline int pour(ItemStack *from, ItemStack *to, int most) {
    int moved = MIN(from->count, most);
    if (moved <= 0 || from == to || (to->count && !stacks_alike(*from, *to))) return 0;
    *to = stack_of(*from, to->count + moved);
    *from = stack_of(*from, from->count - moved);
    return moved;
}

static inline ItemStack *cursor_of(const Counter *counter) {
    return &counter->stores[STORE_WORKSPACE].stacks[WORKSPACE_CURSOR];
}

static inline int room_beside(const Counter *counter, ItemStack there, ItemStack kind) {
    if (there.count && !stacks_alike(there, kind)) return 0;
    return MAX(counter->content->items[kind.item].stack - there.count, 0);
}

// clicks.c
ItemStack *hotbar_of(const Counter *counter, const FormClick *click); // NULL if it names none.

// sending.c
void carry(const Counter *counter, ItemStack *stack); // As much as fits goes into the player's inventory.
int carry_room(const Counter *counter, ItemStack kind);
void click_send(const Counter *counter, int slot);

// crafting.c
ItemStack crafting_result(const Counter *counter);
void click_result(const Counter *counter, const FormClick *click, ClickResult *result);

// filling.c
void click_fill(const Counter *counter, const CraftRecipe *recipe, bool all);
