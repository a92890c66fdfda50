// clicks.h: what a click in a form does to the stacks. The simulation runs it on the real inventories, and
// the client on its copies, to show the result at once. Any FormClick is safe: one that makes no sense does
// nothing.
#pragma once
#include "protocol/forms.h"

// The stacks in front of one player. A store may be shorter than the form expects, and two may be the same.
typedef struct {
    const Content *content;
    const Form *form;
    Stacks stores[STORES];
    bool creative;
} Counter;

// What a click did besides moving stacks.
typedef struct {
    ARRAY(ItemStack) thrown; // Yours to put in the world, and to deinit.
    const CraftRecipe *recipe;
    ItemStack made; // By that recipe, in all.
} ClickResult;

ClickResult counter_click(const Counter *counter, const FormClick *click);

ItemStack *counter_stack(const Counter *counter, int slot); // NULL for a result, and where there is no slot.
ItemStack counter_shown(const Counter *counter, int slot);  // A result too.
ItemStack counter_cursor(const Counter *counter);
int counter_room(const Counter *counter, int slot, ItemStack kind); // For a player to add so many like it.
