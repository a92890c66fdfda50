#include "content/crafting.h"

#include <assert.h>

// Something that can stand for a recipe's ingredients.
typedef struct {
    uint32_t suits; // A bit for each that accepts it.
    int room;       // How many of them it is enough for.
} Offer;

// Gives every ingredient an offer. First come, first served would fail where tags overlap, so an ingredient
// may take an offer from another that can move on: bipartite matching, by augmenting paths.
typedef struct {
    const Offer *offers;
    int offer_count, count;
    int chosen[CRAFT_CELLS_MAX]; // By ingredient: its offer, or -1.
    uint32_t asked;              // The ingredients that this search has asked to move.
} Matching;

static bool find_offer(Matching *matching, int ingredient) {
    matching->asked |= 1U << ingredient;
    for (int offer = 0; offer < matching->offer_count; offer++) {
        if (!(matching->offers[offer].suits >> ingredient & 1) || matching->chosen[ingredient] == offer)
            continue;
        int room = matching->offers[offer].room;
        for (int i = 0; i < matching->count; i++) room -= matching->chosen[i] == offer;
        for (int i = 0; !room && i < matching->count; i++)
            room = matching->chosen[i] == offer && !(matching->asked >> i & 1) && find_offer(matching, i);
        if (!room) continue;
        matching->chosen[ingredient] = offer;
        return true;
    }
    return false;
}

static bool match_all(Matching *matching) {
    for (int i = 0; i < matching->count; i++) matching->chosen[i] = -1;
    for (int i = 0; i < matching->count; i++) {
        matching->asked = 0;
        if (!find_offer(matching, i)) return false;
    }
    return true;
}

bool ingredient_accepts(const Ingredient *ingredient, StateId item) {
    size_t low = 0, high = ingredient->item_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (ingredient->items[middle] < item) low = middle + 1;
        else high = middle;
    }
    return low < ingredient->item_count && ingredient->items[low] == item;
}

static uint32_t suited_by(const CraftRecipe *recipe, StateId item) {
    uint32_t suits = 0;
    for (int i = 0; i < recipe->ingredient_count; i++)
        suits |= (uint32_t)ingredient_accepts(&recipe->ingredients[i], item) << i;
    return suits;
}

bool craft_is_input(const RecipeKind *kind, StateId item) {
    for (const CraftRecipe *recipe = kind->first; recipe; recipe = recipe->next)
        if (suited_by(recipe, item)) return true;
    return false;
}

// What lies in a grid.
typedef struct {
    const ItemStack *cells;
    int stride, count;            // The grid's width, and how many cells are filled.
    int left, top, right, bottom; // The outermost that are.
} Layout;

// These two put each ingredient's cell in `where`.
static bool match_pattern(const CraftRecipe *recipe, const Layout *layout, bool mirrored, int *where) {
    if (recipe->width != layout->right - layout->left + 1 ||
        recipe->height != layout->bottom - layout->top + 1)
        return false;
    for (int i = 0; i < recipe->ingredient_count; i++) {
        const Ingredient *wanted = &recipe->ingredients[i];
        int x = mirrored ? layout->right - wanted->x : layout->left + wanted->x;
        where[i] = (layout->top + wanted->y) * layout->stride + x;
        if (!ingredient_accepts(wanted, layout->cells[where[i]].item)) return false;
    }
    return true;
}

static bool match_heap(const CraftRecipe *recipe, const Layout *layout, int *where) {
    Offer offers[CRAFT_CELLS_MAX];
    Matching matching = {offers, (layout->bottom + 1) * layout->stride, .count = recipe->ingredient_count};
    for (int cell = 0; cell < matching.offer_count; cell++)
        offers[cell] = (Offer){suited_by(recipe, layout->cells[cell].item), 1};
    bool matched = match_all(&matching);
    memcpy(where, matching.chosen, sizeof matching.chosen);
    return matched;
}

static bool match_recipe(const CraftRecipe *recipe, const Layout *layout, int *where) {
    if (recipe->ingredient_count != layout->count) return false;
    if (!recipe->width) return match_heap(recipe, layout, where);
    return match_pattern(recipe, layout, false, where) || match_pattern(recipe, layout, true, where);
}

const CraftRecipe *craft_match(const RecipeKind *kind, const ItemStack *cells, int width, int height,
                               ItemStack *left) {
    assert(width > 0 && width * height <= CRAFT_CELLS_MAX);
    Layout layout = {cells, width, .left = width, .top = height};
    for (int cell = 0; cell < width * height; cell++) {
        if (left) left[cell] = (ItemStack){0};
        if (!cells[cell].count) continue;
        layout.count++;
        layout.left = MIN(layout.left, cell % width);
        layout.right = MAX(layout.right, cell % width);
        layout.top = MIN(layout.top, cell / width);
        layout.bottom = cell / width;
    }
    const CraftRecipe *found = NULL;
    int where[CRAFT_CELLS_MAX];
    for (const CraftRecipe *recipe = kind->first; recipe; recipe = recipe->next)
        if (match_recipe(recipe, &layout, where)) found = recipe;
    if (!found || !left || !match_recipe(found, &layout, where)) return found;
    for (int i = 0; i < found->ingredient_count; i++) {
        const Ingredient *used = &found->ingredients[i];
        if (used->stays) left[where[i]] = stack_of(cells[where[i]], 1);
        else if (used->leaves) left[where[i]] = (ItemStack){used->leaves, .count = 1};
    }
    return found;
}

// Alike stacks, counted together.
typedef struct {
    int slot, total; // The first of them.
} Pile;

int craft_plan(const Content *content, const CraftRecipe *recipe, const ItemStack *stacks, int stack_count,
               int most, int slots[CRAFT_CELLS_MAX]) {
    ARRAY(Pile) piles = {0};
    ARRAY(Offer) offers = {0};
    for (int slot = 0; slot < stack_count; slot++) {
        uint32_t suits = suited_by(recipe, stacks[slot].item);
        if (!suits) continue;
        size_t i = 0;
        while (i < piles.count && !stacks_alike(stacks[piles.items[i].slot], stacks[slot])) i++;
        if (i == piles.count) {
            array_push(&piles, (Pile){slot, 0});
            array_push(&offers, (Offer){suits, 0});
        }
        piles.items[i].total += stacks[slot].count;
    }
    Matching matching = {offers.items, (int)offers.count, .count = recipe->ingredient_count};
    int best = 0; // What is enough for some times is enough for fewer, so halving finds the most.
    for (int high = piles.count ? MIN(most, STACK_MAX) : 0; best < high;) {
        int times = (best + high + 1) / 2;
        for (size_t i = 0; i < piles.count; i++) {
            const Pile *pile = &piles.items[i];
            offers.items[i].room =
                times <= content->items[stacks[pile->slot].item].stack ? pile->total / times : 0;
        }
        if (match_all(&matching)) best = times;
        else high = times - 1;
        for (int i = 0; slots && best == times && i < matching.count; i++)
            slots[i] = piles.items[matching.chosen[i]].slot;
    }
    array_deinit(&piles);
    array_deinit(&offers);
    return best;
}

static bool overlap(const Ingredient *a, const Ingredient *b) {
    if (a->item_count > b->item_count) return overlap(b, a);
    for (size_t i = 0; i < a->item_count; i++)
        if (ingredient_accepts(b, a->items[i])) return true;
    return false;
}

// `a` as it stands or mirrored, laid over `b`. If either is shapeless, places make no difference.
static bool clash_as(const CraftRecipe *a, const CraftRecipe *b, bool mirrored) {
    Offer offers[CRAFT_CELLS_MAX];
    Matching matching = {offers, a->ingredient_count, .count = b->ingredient_count};
    for (int i = 0; i < a->ingredient_count; i++) {
        const Ingredient *own = &a->ingredients[i];
        int x = mirrored ? a->width - 1 - own->x : own->x;
        offers[i] = (Offer){.room = 1};
        for (int k = 0; k < b->ingredient_count; k++) {
            const Ingredient *other = &b->ingredients[k];
            bool meets = !a->width || !b->width || (other->x == x && other->y == own->y);
            offers[i].suits |= (uint32_t)(meets && overlap(own, other)) << k;
        }
        if (!offers[i].suits) return false;
    }
    return match_all(&matching);
}

bool craft_clash(const CraftRecipe *a, const CraftRecipe *b) {
    if (a->kind != b->kind || a->ingredient_count != b->ingredient_count) return false;
    if (!a->width || !b->width) return clash_as(a, b, false);
    return a->width == b->width && a->height == b->height && (clash_as(a, b, false) || clash_as(a, b, true));
}
