// Taking what a grid makes.
#include "protocol/clicks/moves.h"

typedef struct {
    const CraftRecipe *recipe; // NULL if the grid makes nothing.
    ItemStack *cells;
    int cell_count;
    ItemStack left[FORM_GRID_EDGE * FORM_GRID_EDGE];
} Match;

static Match match_grid(const Counter *counter) {
    const FormWidget *grid = counter->form->grid;
    Stacks workspace = counter->stores[STORE_WORKSPACE];
    Match match = {.cell_count = grid->slot_count - 1};
    if (workspace.count < WORKSPACE_GRID + match.cell_count) return match;
    match.cells = workspace.stacks + WORKSPACE_GRID;
    match.recipe =
        craft_match(counter->form->book, match.cells, grid->columns, form_grid_rows(grid), match.left);
    if (match.recipe && !match.recipe->result.count) match.recipe = NULL;
    return match;
}

ItemStack crafting_result(const Counter *counter) {
    Match match = match_grid(counter);
    return match.recipe ? match.recipe->result : (ItemStack){0};
}

// Returns what is made, and has yet to be put somewhere.
static ItemStack use_up(Match *match, ClickResult *result) {
    for (int i = 0; i < match->cell_count; i++)
        match->cells[i] = stack_of(match->cells[i], match->cells[i].count - 1);
    result->recipe = match->recipe;
    result->made = stack_of(match->recipe->result, result->made.count + match->recipe->result.count);
    return match->recipe->result;
}

static void return_leftovers(const Counter *counter, Match *match, ClickResult *result) {
    for (int i = 0; i < match->cell_count; i++) {
        ItemStack *left = &match->left[i];
        pour(left, &match->cells[i], room_beside(counter, match->cells[i], *left));
        carry(counter, left);
        if (left->count) array_push(&result->thrown, *left);
    }
}

// False, and nothing is made, unless all of it has somewhere to go.
static bool make_one(const Counter *counter, const FormClick *click, ClickResult *result) {
    Match match = match_grid(counter);
    if (!match.recipe || (result->recipe && match.recipe != result->recipe)) return false;
    ItemStack made = match.recipe->result;
    ItemStack *into = click->kind == CLICK_SWAP ? hotbar_of(counter, click) : cursor_of(counter);
    if (click->kind == CLICK_SEND) {
        if (carry_room(counter, made) < made.count) return false;
        made = use_up(&match, result);
        carry(counter, &made);
    } else if (click->kind == CLICK_DROP) {
        made = use_up(&match, result);
        array_push(&result->thrown, made);
    } else {
        if (!into || (into->count && room_beside(counter, *into, made) < made.count)) return false;
        made = use_up(&match, result);
        pour(&made, into, made.count);
    }
    return_leftovers(counter, &match, result);
    return true;
}

// A recipe whose ingredients all stay would go on for ever.
void click_result(const Counter *counter, const FormClick *click, ClickResult *result) {
    int most = click->kind == CLICK_SEND ? STACK_MAX : 1;
    if (click->kind == CLICK_DROP && click->all)
        most = counter->content->items[crafting_result(counter).item].stack;
    while (make_one(counter, click, result) && result->made.count < most) continue;
}
