#include "protocol/clicks/moves.h"

static bool is_result(const Counter *counter, int slot) {
    return slot >= 0 && slot < counter->form->slot_count && counter->form->slots[slot].store == STORE_RESULT;
}

ItemStack *counter_stack(const Counter *counter, int slot) {
    if (slot < 0 || slot >= counter->form->slot_count || is_result(counter, slot)) return NULL;
    const FormSlot *place = &counter->form->slots[slot];
    Stacks store = counter->stores[place->store];
    return place->index < store.count ? &store.stacks[place->index] : NULL;
}

ItemStack counter_shown(const Counter *counter, int slot) {
    const ItemStack *stack = counter_stack(counter, slot);
    if (stack) return *stack;
    return is_result(counter, slot) ? crafting_result(counter) : (ItemStack){0};
}

ItemStack counter_cursor(const Counter *counter) {
    return counter->stores[STORE_WORKSPACE].count ? *cursor_of(counter) : (ItemStack){0};
}

static int capacity(const Counter *counter, int slot, ItemStack kind) {
    return slot_capacity(&counter->form->slots[slot], counter->content, kind.item);
}

int counter_room(const Counter *counter, int slot, ItemStack kind) {
    const ItemStack *there = counter_stack(counter, slot);
    if (!there || !kind.count || (there->count && !stacks_alike(*there, kind))) return 0;
    return MAX(capacity(counter, slot, kind) - there->count, 0);
}

// Between a slot and the cursor or a slot of the hotbar, if the slot can take all that comes.
static void exchange(const Counter *counter, int slot, ItemStack *other) {
    ItemStack *there = counter_stack(counter, slot), kept = *there;
    if (other->count && other->count > capacity(counter, slot, *other)) return;
    *there = *other;
    *other = kept;
}

static void press(const Counter *counter, int slot, bool whole) {
    ItemStack *there = counter_stack(counter, slot), *cursor = cursor_of(counter);
    if (!cursor->count) pour(there, cursor, whole ? there->count : (there->count + 1) / 2);
    else if (there->count && !stacks_alike(*there, *cursor)) exchange(counter, slot, cursor);
    else if (!capacity(counter, slot, *cursor)) pour(there, cursor, room_beside(counter, *cursor, *there));
    else pour(cursor, there, MIN(counter_room(counter, slot, *cursor), whole ? cursor->count : 1));
}

static void swap(const Counter *counter, int slot, ItemStack *hand) {
    ItemStack *there = counter_stack(counter, slot);
    if (!there->count) pour(hand, there, counter_room(counter, slot, *hand));
    else if (stacks_alike(*there, *hand) && !capacity(counter, slot, *hand))
        pour(there, hand, room_beside(counter, *hand, *there));
    else exchange(counter, slot, hand);
}

static void drop(ItemStack *from, bool all, ClickResult *result) {
    ItemStack thrown = {0};
    if (pour(from, &thrown, all ? from->count : 1)) array_push(&result->thrown, thrown);
}

// Odd ends go first, so that whole stacks stay whole.
static void gather(const Counter *counter) {
    ItemStack *cursor = cursor_of(counter);
    for (int whole_too = 0; cursor->count && whole_too < 2; whole_too++)
        for (int slot = 0; slot < counter->form->slot_count; slot++) {
            ItemStack *there = counter_stack(counter, slot);
            if (there && (whole_too || room_beside(counter, *there, *cursor)))
                pour(there, cursor, room_beside(counter, *cursor, *there));
        }
}

static void spread(const Counter *counter, const FormClick *click) {
    ItemStack *cursor = cursor_of(counter);
    int slots[FORM_MAX_SPREAD], count = 0;
    for (int i = 0; i < MIN(click->count, FORM_MAX_SPREAD) && count < cursor->count; i++) {
        bool fresh = counter_room(counter, click->spread[i], *cursor) > 0;
        for (int k = 0; k < count; k++) fresh &= slots[k] != click->spread[i];
        if (fresh) slots[count++] = click->spread[i];
    }
    int share = click->all && count ? cursor->count / count : 1;
    for (int i = 0; i < count; i++)
        pour(cursor, counter_stack(counter, slots[i]), MIN(share, counter_room(counter, slots[i], *cursor)));
}

static bool is_defined(const Content *content, Kind kind, StateId state) {
    return state && state < content_state_count(content, kind) &&
           !content_definition(content, kind, state)->placeholder;
}

static void conjure(const Counter *counter, const FormClick *click, ItemStack *hand) {
    if (!is_defined(counter->content, KIND_ITEM, click->item) || click->count <= 0) return;
    int most = counter->content->items[click->item].stack;
    ItemStack fresh = {click->item, .count = MIN(click->count, most)}, *cursor = cursor_of(counter);
    if (click->kind == CLICK_STOCK) {
        if (hand) *hand = fresh;
    } else if (click->all) carry(counter, &fresh);
    else if (stacks_alike(*cursor, fresh)) pour(&fresh, cursor, room_beside(counter, *cursor, fresh));
    else *cursor = fresh;
}

static void click_creatively(const Counter *counter, const FormClick *click, ItemStack *hand) {
    ItemStack *cursor = cursor_of(counter), shown = counter_shown(counter, click->slot);
    Stacks carried = counter->stores[STORE_CARRIED];
    if (click->kind == CLICK_COPY && shown.count && !shown.ref && !cursor->count)
        *cursor = stack_of(shown, counter->content->items[shown.item].stack);
    if (click->kind == CLICK_BIN) {
        *cursor = (ItemStack){0};
        for (int i = 0; click->all && i < carried.count; i++) carried.stacks[i] = (ItemStack){0};
    }
    if (click->kind == CLICK_CONJURE || click->kind == CLICK_STOCK) conjure(counter, click, hand);
}

ItemStack *hotbar_of(const Counter *counter, const FormClick *click) {
    Stacks carried = counter->stores[STORE_CARRIED];
    bool exists = click->hotbar >= 0 && click->hotbar < MIN(HOTBAR_SLOTS, carried.count);
    return exists ? &carried.stacks[click->hotbar] : NULL;
}

ClickResult counter_click(const Counter *counter, const FormClick *click) {
    ClickResult result = {0};
    if (!counter->stores[STORE_WORKSPACE].count) return result;
    ItemStack *there = counter_stack(counter, click->slot), *hand = hotbar_of(counter, click);
    if (click->kind <= CLICK_DROP && is_result(counter, click->slot)) click_result(counter, click, &result);
    else if (click->kind <= CLICK_RIGHT && there) press(counter, click->slot, click->kind == CLICK_LEFT);
    else if (click->kind == CLICK_SEND && there) click_send(counter, click->slot);
    else if (click->kind == CLICK_SWAP && there && hand) swap(counter, click->slot, hand);
    else if (click->kind == CLICK_DROP && (there || click->slot == NO_SLOT))
        drop(there ? there : cursor_of(counter), click->all, &result);
    else if (click->kind == CLICK_GATHER) gather(counter);
    else if (click->kind == CLICK_SPREAD) spread(counter, click);
    else if (click->kind == CLICK_FILL && is_defined(counter->content, KIND_RECIPE, click->recipe))
        click_fill(counter,
                   (const CraftRecipe *)content_definition(counter->content, KIND_RECIPE, click->recipe),
                   click->all);
    else if (counter->creative) click_creatively(counter, click, hand);
    return result;
}
