#include "entity/inventory.h"

static int room_in(ItemStack slot, const Content *content, ItemStack kind) {
    if (slot.count && !stacks_alike(slot, kind)) return 0;
    return MAX(content->items[kind.item].stack - slot.count, 0);
}

int64_t inventory_room(const Inventory *inventory, const Content *content, ItemStack kind) {
    int64_t room = 0;
    for (int slot = 0; slot < inventory->slots; slot++)
        room += room_in(inventory->stacks[slot], content, kind);
    return room;
}

int inventory_add(Inventory *inventory, const Content *content, ItemStack stack) {
    for (int use_empty = 0; use_empty < 2; use_empty++)
        for (int slot = 0; slot < inventory->slots && stack.count; slot++) {
            ItemStack *there = &inventory->stacks[slot];
            int room = there->count || use_empty ? room_in(*there, content, stack) : 0;
            int moved = MIN(room, stack.count);
            if (moved) *there = stack_of(stack, there->count + moved);
            stack.count -= moved;
        }
    return stack.count;
}

ItemStack inventory_take(Inventory *inventory, int slot, int most) {
    ItemStack *there = &inventory->stacks[slot], taken = stack_of(*there, MIN(there->count, most));
    *there = stack_of(*there, there->count - taken.count);
    return taken;
}

int inventory_find(const Inventory *inventory, StateId item) {
    for (int slot = 0; slot < inventory->slots; slot++)
        if (inventory->stacks[slot].item == item) return slot;
    return -1;
}

void inventory_swap(Inventory *inventory, int a, int b) {
    ItemStack held = inventory->stacks[a];
    inventory->stacks[a] = inventory->stacks[b];
    inventory->stacks[b] = held;
}
