// crafting.h: recipes, their kinds, and what can be made from some stacks. All of it only reads the Content,
// so the simulation and the recipe book give the same answers. docs/crafting.md tells how mods write them.
// Use: craft_match for what lies in a grid or a machine; craft_plan to fill a grid from an inventory.
#pragma once
#include "content/content.h"

enum { CRAFT_GRID_MAX = 5, CRAFT_CELLS_MAX = CRAFT_GRID_MAX * CRAFT_GRID_MAX, INGREDIENT_MAX_ITEMS = 4096 };

// Stands for one item. Wear and data make no difference.
typedef struct {
    const StateId *items; // Any of these will do. They ascend, and there is at least one.
    size_t item_count;
    const Tag *tag; // If it was written as just a tag; else NULL.
    int x, y;       // Its place in a shaped recipe, from the top left.
    StateId leaves; // What is left of it, such as the bucket, or STATE_NONE.
    bool stays;     // It is not used up.
} Ingredient;

// Reach these through their kinds: the registry also names any that were left out for an empty tag.
typedef struct CraftRecipe {
    Definition definition;
    const struct RecipeKind *kind;
    struct CraftRecipe *next;      // Of its kind, in the order defined.
    int width, height;             // Of its pattern. Both 0 if it is shapeless.
    const Ingredient *ingredients; // One for each item that it takes; a pattern's go row by row.
    int ingredient_count;
    ItemStack result; // Empty in a kind that has no output.
    float seconds;
} CraftRecipe;

typedef struct RecipeKind {
    Definition definition;
    const char *title;
    StateId station;   // The item that stands for it, or STATE_NONE.
    int width, height; // The most that a recipe may fill. Without a grid, its inputs by 1.
    bool grid;         // Its recipes may have patterns.
    bool output;
    float seconds;                 // For recipes that do not say.
    const struct RecipeKind *fuel; // The kind whose inputs its station burns, or NULL.
    CraftRecipe *first, *last;     // Its recipes; NULL if it has none.
    size_t recipe_count;
} RecipeKind;

bool ingredient_accepts(const Ingredient *ingredient, StateId item);
bool craft_is_input(const RecipeKind *kind, StateId item); // Of any of its recipes.

// The recipe that one item from each filled cell makes, or NULL. `cells` go row by row, at most
// CRAFT_CELLS_MAX of them; a plain list has a height of 1. A pattern matches anywhere, and mirrored. Of two
// that match, the later wins. `left` may be NULL; it gets, for each cell, what is left of the item taken.
const CraftRecipe *craft_match(const RecipeKind *kind, const ItemStack *cells, int width, int height,
                               ItemStack *left);

static inline bool craft_fits(const CraftRecipe *recipe, int width, int height) {
    return recipe->width <= width && recipe->height <= height && recipe->ingredient_count <= width * height;
}
// Where an ingredient goes in a grid that the recipe fits.
static inline int craft_cell(const CraftRecipe *recipe, int ingredient, int width) {
    const Ingredient *at = &recipe->ingredients[ingredient];
    return recipe->width ? at->y * width + at->x : ingredient;
}

// How many times, up to `most`, one filling of a grid from these stacks can make it. A cell holds only alike
// items, and no more than a stack of them. If that is above 0 and `slots` is not NULL, it gets an index into
// `stacks` for each ingredient: take that many items for its cell from that stack, and from later ones alike.
int craft_plan(const Content *content, const CraftRecipe *recipe, const ItemStack *stacks, int stack_count,
               int most, int slots[CRAFT_CELLS_MAX]);

bool craft_clash(const CraftRecipe *a, const CraftRecipe *b); // Whether some inputs match both.
