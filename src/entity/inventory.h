// inventory.h: moving items into and out of an Inventory. Nothing here makes or loses one.
#pragma once
#include "entity/components.h"

int64_t inventory_room(const Inventory *inventory, const Content *content, ItemStack kind);
// Tops up stacks first, then takes empty slots in order. Returns how many did not fit.
int inventory_add(Inventory *inventory, const Content *content, ItemStack stack);
ItemStack inventory_take(Inventory *inventory, int slot, int most);
// The first slot with it (STATE_NONE: empty), or -1.
int inventory_find(const Inventory *inventory, StateId item);
void inventory_swap(Inventory *inventory, int a, int b);
