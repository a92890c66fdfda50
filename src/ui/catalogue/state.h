// state.h: the inside of a Catalogue, for the files in this folder.
#pragma once
#include "ui/catalogue/catalogue.h"
#include "ui/widgets/theme.h"

enum { SEARCH_LIMIT = 40, LINE_ROW = 18, TAB_ROW = 22, ROW_GAP = 3 };

// An item as the search sees it: folded, as in ui/text/fold.h.
typedef struct {
    const char *words; // Its name in the player's language, a newline, and the last part of its id.
    const char *id;
} ItemWords;

typedef struct {
    TextEdit edit;
    Text folded;
    int tab; // That was open before it began.
} ItemSearch;

typedef enum { MATCH_START, MATCH_WITHIN, MATCH_NONE } Match; // The best first.

typedef enum {
    GROUP_ALL,
    GROUP_BLOCKS,
    GROUP_FITTINGS,
    GROUP_GEAR,
    GROUP_FOOD,
    GROUP_MATERIALS,
    GROUPS
} ItemGroup;

// An item's place in the palette, where like stands by like: all the planks, and each tool by its tier.
typedef struct {
    StateId item;
    ItemGroup group;
    int mod;      // An index into the palette's.
    size_t usual; // Its place in what a creative player starts with, which leads; or SIZE_MAX.
    size_t kin;   // How many items are of its block's material. The commonest come first.
    const char *material, *family; // The second is the last word of its id.
    int durability;
} Listing;

typedef struct {
    ItemSearch search;
    int group, mod; // Mod 0 is all of them.
    bool indexed, filtered;
    ARRAY(const char *) mods; // Those with items.
    const ItemState *icons[GROUPS];
    ARRAY(Listing) all;
    ARRAY(StateId) shown;
    UiScroll scroll;
} Palette;

typedef enum { RECIPE_READY, RECIPE_ELSEWHERE, RECIPE_LACKING, RECIPE_STATUSES } RecipeStatus;

typedef struct {
    const CraftRecipe *recipe;
    RecipeStatus status; // ELSEWHERE: the player has all that it takes, but this form cannot make it.
} BookEntry;

typedef struct {
    ItemSearch search;
    int kind; // 0 is all of them.
    bool only_ready;
    const Form *form;
    ARRAY(const RecipeKind *) kinds; // Those with recipes, after a NULL.
    int page_rows;                   // Of the tallest recipe.
    ARRAY(ItemStack) owned;
    uint64_t stamp; // Of all that `shown` was worked out from.
    ARRAY(BookEntry) shown;
    const CraftRecipe *open;
    UiScroll scroll;
} Book;

struct Catalogue {
    const Content *content;
    uint64_t language; // A hash of its code.
    uint64_t visit;
    Arena arena;
    ItemWords *items; // By StateId.
    Palette palette;
    Book book;
};

// catalogue.c
void catalogue_prepare(Catalogue *catalogue, const Content *content, Ui *ui);
// A search turns `*tab` to 0, so that it looks everywhere, and an empty one turns it back.
bool search_field(ItemSearch *search, Ui *ui, Rect rect, int *tab); // Whether it changed.
void search_set(ItemSearch *search, const char *text, int *tab);
Match search_match(const ItemSearch *search, const ItemWords *item);
// Paints the place for a grid of `count` slots, and begins its list of rows.
UiList grid_begin(Ui *ui, Rect area, UiScroll *scroll, size_t count, int *columns);
bool quick_press(Ui *ui, UiTouch touch); // With Shift, or by the pad's Y.

// page.c
int page_rows(const CraftRecipe *recipe);
int page_height(const Book *book);
RecipeStatus recipe_status(const Book *book, const Counter *counter, const CraftRecipe *recipe);
const char *recipe_place(Ui *ui, const Counter *counter, const CraftRecipe *recipe);
StateId recipe_icon(const CraftRecipe *recipe); // What it makes, or else what it takes.
// Returns the ingredient that was clicked, or STATE_NONE.
StateId page_show(const Book *book, Ui *ui, Rect area, const Counter *counter, const CraftRecipe *recipe);
