// Laying a recipe's ingredients in a grid or a machine. It is worked out on copies, so it happens wholly or
// not at all.
#include "protocol/clicks/moves.h"

typedef struct {
    int slots[CRAFT_CELLS_MAX], count; // The form's slots that are to be filled.
    int width, height;
    ItemStack pool[CRAFT_CELLS_MAX + PLAYER_SLOTS]; // What is in those, and then what is carried.
    int pool_count;
} Layout;

static bool takes_part(const Content *content, const FormSlot *slot, const CraftRecipe *recipe) {
    for (const Ingredient *one = recipe->ingredients; one < recipe->ingredients + recipe->ingredient_count;
         one++)
        for (size_t i = 0; i < one->item_count; i++)
            if (slot_capacity(slot, content, one->items[i])) return true;
    return false;
}

// Whether a machine's slot is for the recipe. One that names another kind is not, though a log fits both.
static bool serves(const Counter *counter, const FormSlot *slot, const CraftRecipe *recipe) {
    const SlotFilter *filter = &slot->widget->filter;
    if (slot->store != STORE_HOLDER || slot->widget->output) return false;
    return slot_is_input_of(slot, recipe->kind) ||
           (counter->form->book == recipe->kind && filter->given && !filter->kinds.count &&
            takes_part(counter->content, slot, recipe));
}

static bool gather_pool(const Counter *counter, const CraftRecipe *recipe, Layout *layout) {
    const Form *form = counter->form;
    Stacks carried = counter->stores[STORE_CARRIED];
    bool gridded = form->grid && form->book == recipe->kind;
    // What is carried would count twice.
    if (!gridded && counter->stores[STORE_HOLDER].stacks == carried.stacks) return false;
    for (int slot = 0; slot < form->slot_count && layout->count < CRAFT_CELLS_MAX; slot++) {
        bool wanted = gridded ? form->slots[slot].store == STORE_WORKSPACE
                              : serves(counter, &form->slots[slot], recipe);
        if (!wanted || !counter_stack(counter, slot)) continue;
        layout->pool[layout->pool_count++] = *counter_stack(counter, slot);
        layout->slots[layout->count++] = slot;
    }
    for (int i = 0; i < carried.count; i++) layout->pool[layout->pool_count++] = carried.stacks[i];
    layout->width = layout->count ? form->slots[layout->slots[0]].widget->columns : 1;
    if (!gridded && !recipe->width) layout->width = MAX(layout->count, 1);
    layout->height = layout->count / layout->width;
    return craft_fits(recipe, layout->width, layout->height);
}

// How often what lies there now would make it.
static int times_laid(const CraftRecipe *recipe, const Layout *layout) {
    if (craft_match(recipe->kind, layout->pool, layout->width, layout->height, NULL) != recipe) return 0;
    int times = STACK_MAX;
    for (int i = 0; i < layout->count; i++)
        if (layout->pool[i].count) times = MIN(times, layout->pool[i].count);
    return times;
}

static int capacity_at(const Counter *counter, const Layout *layout, int cell, StateId item) {
    return slot_capacity(&counter->form->slots[layout->slots[cell]], counter->content, item);
}

// With no pattern, each takes the first free cell that accepts it. Returns how many times the cells hold.
static int place(const Counter *counter, const CraftRecipe *recipe, const Layout *layout,
                 const ItemStack *kinds, int *cells) {
    bool taken[CRAFT_CELLS_MAX] = {0};
    int times = STACK_MAX;
    for (int i = 0; i < recipe->ingredient_count; i++) {
        int cell = recipe->width ? craft_cell(recipe, i, layout->width) : 0;
        while (!recipe->width && cell < layout->count &&
               (taken[cell] || !capacity_at(counter, layout, cell, kinds[i].item)))
            cell++;
        if (cell >= layout->count) return 0;
        cells[i] = cell;
        taken[cell] = true;
        times = MIN(times, capacity_at(counter, layout, cell, kinds[i].item));
    }
    return times;
}

void click_fill(const Counter *counter, const CraftRecipe *recipe, bool all) {
    Layout layout = {0};
    if (!recipe->kind || !recipe->ingredient_count || !gather_pool(counter, recipe, &layout)) return;
    int sources[CRAFT_CELLS_MAX], cells[CRAFT_CELLS_MAX] = {0};
    int times = craft_plan(counter->content, recipe, layout.pool, layout.pool_count,
                           all ? STACK_MAX : times_laid(recipe, &layout) + 1, sources);
    if (!times) return;
    ItemStack kinds[CRAFT_CELLS_MAX], laid[CRAFT_CELLS_MAX] = {0};
    for (int i = 0; i < recipe->ingredient_count; i++) kinds[i] = layout.pool[sources[i]];
    int most = place(counter, recipe, &layout, kinds, cells);
    if (!most) return;
    for (int i = 0; i < recipe->ingredient_count; i++)
        for (ItemStack *from = layout.pool; from < layout.pool + layout.pool_count; from++)
            if (stacks_alike(*from, kinds[i]))
                pour(from, &laid[cells[i]], MIN(times, most) - laid[cells[i]].count);

    // What was in the slots and is not used must fit in the inventory.
    Counter trial = *counter;
    trial.stores[STORE_CARRIED].stacks = layout.pool + layout.count;
    for (int i = 0; i < layout.count; i++) {
        carry(&trial, &layout.pool[i]);
        if (layout.pool[i].count) return;
    }
    Stacks carried = counter->stores[STORE_CARRIED];
    for (int i = 0; i < carried.count; i++) carried.stacks[i] = layout.pool[layout.count + i];
    for (int i = 0; i < layout.count; i++) *counter_stack(counter, layout.slots[i]) = laid[i];
}
