// unique.h: items that are entities. Such a stack has a RefID. While it lies in the world it is that entity,
// and in an inventory the entity is put away and knows its holder. Whoever moves stacks need only touch the
// holders: a new one is then given its entity, and a copy vanishes.
#pragma once
#include "sim/state.h"

// The entity that lies there for a stack that has just left an inventory. NULL unless the stack is unique,
// and the only one with its RefID.
Entity *unique_lay_down(Sim *sim, ItemStack stack, Location at);
static inline bool unique_is_lying(const Entity *entity) {
    const LooseItem *item = entity->components.item;
    return item && !entity->holder && item->stack.ref && text_equal(item->stack.ref, entity->ref);
}
void unique_put_away(Sim *sim, Entity *item, const Entity *holder);
