// One recipe in the book: what it takes, what it makes, and where.
#include "ui/catalogue/state.h"

enum { CELL = 18, LEAST_ROWS = 3, MOST_ARROW_WIDTH = 40 };
#define CYCLE_SECONDS 1.0 // For each of the items that an ingredient may be.
#define BEVEL_LACKING ((Bevel){{98, 42, 40, 255}, {156, 80, 66, 255}, {46, 22, 24, 255}})

static int page_columns(const CraftRecipe *recipe) {
    if (recipe->width) return recipe->width;
    int count = recipe->ingredient_count;
    if (count <= 4) return CLAMP(count, 1, 2);
    return count <= LEAST_ROWS * LEAST_ROWS ? LEAST_ROWS : CRAFT_GRID_MAX;
}

int page_rows(const CraftRecipe *recipe) {
    return recipe->height ? recipe->height : (recipe->ingredient_count - 1) / page_columns(recipe) + 1;
}

int page_height(const Book *book) { return LINE_HEIGHT + 2 + MAX(book->page_rows, LEAST_ROWS) * CELL; }

StateId recipe_icon(const CraftRecipe *recipe) {
    return recipe->result.count ? recipe->result.item : recipe->ingredients[0].items[0];
}

static bool made_in(const Form *form, const CraftRecipe *recipe) {
    return form && form->book == recipe->kind &&
           (!form->grid || craft_fits(recipe, form->grid->columns, form_grid_rows(form->grid)));
}

RecipeStatus recipe_status(const Book *book, const Counter *counter, const CraftRecipe *recipe) {
    if (!craft_plan(counter->content, recipe, book->owned.items, (int)book->owned.count, 1, NULL))
        return RECIPE_LACKING;
    return made_in(counter->form, recipe) ? RECIPE_READY : RECIPE_ELSEWHERE;
}

static bool made_by_hand(const Counter *counter, const CraftRecipe *recipe) {
    return made_in(counter->form && counter->form->is_inventory ? counter->form
                                                                : content_inventory_form(counter->content),
                   recipe);
}

const char *recipe_place(Ui *ui, const Counter *counter, const CraftRecipe *recipe) {
    const RecipeKind *kind = recipe->kind;
    if (made_by_hand(counter, recipe)) return ui_say(ui, "catalogue.by_hand");
    if (!kind->station || !kind->output) return lang_title(ui_lang(ui), &kind->definition, kind->title);
    return ui_say_with(ui, "catalogue.station", lang_item(ui_lang(ui), counter->content, kind->station));
}

// Whether what is carried runs out before this ingredient, counting those like it that come earlier.
static bool lacks(const Book *book, const CraftRecipe *recipe, int index) {
    const Ingredient *ingredient = &recipe->ingredients[index];
    int spare = 0;
    for (size_t i = 0; i < book->owned.count; i++)
        if (ingredient_accepts(ingredient, book->owned.items[i].item)) spare += book->owned.items[i].count;
    for (int i = 0; i <= index; i++) {
        const Ingredient *earlier = &recipe->ingredients[i];
        spare -= earlier->item_count == ingredient->item_count && earlier->items[0] == ingredient->items[0];
    }
    return spare < 0;
}

// Each in turn, but only what the player has if any of it will do: the rest would look like something to
// find.
static StateId example_of(const Book *book, const Ingredient *ingredient, double seconds) {
    size_t turn = (size_t)(fmax(seconds, 0) / CYCLE_SECONDS), fitting = 0;
    for (size_t i = 0; i < book->owned.count; i++)
        fitting += ingredient_accepts(ingredient, book->owned.items[i].item);
    for (size_t i = 0, passed = 0; fitting && i < book->owned.count; i++)
        if (ingredient_accepts(ingredient, book->owned.items[i].item) && passed++ == turn % fitting)
            return book->owned.items[i].item;
    return ingredient->items[turn % ingredient->item_count];
}

static bool show_cell(Ui *ui, Rect rect, const Content *content, ItemStack stack, Bevel bevel) {
    UiTouch touch = ui_touch(ui, rect);
    ui_name(ui, lang_item(ui_lang(ui), content, stack.item));
    Rect icon = rect_centred(rect, ICON_SIZE, ICON_SIZE);
    paint_sunken(ui_painter(ui), rect, touch.pointed ? bevel_lit(bevel) : bevel);
    if (touch.ringed) paint_outline(ui_painter(ui), rect, COLOR_ACCENT);
    paint_stack(ui_painter(ui), icon.x, icon.y, content, stack);
    if (touch.pointed) ui_tooltip(ui, ui_describe(ui, content, stack));
    return touch.clicked;
}

static StateId show_ingredients(const Book *book, Ui *ui, Rect grid, const Content *content,
                                const CraftRecipe *recipe) {
    int columns = page_columns(recipe);
    for (int i = 0; i < grid.width / CELL * (grid.height / CELL); i++)
        paint_sunken(ui_painter(ui),
                     (Rect){grid.x + i % columns * CELL, grid.y + i / columns * CELL, CELL, CELL},
                     BEVEL_WELL);
    StateId clicked = STATE_NONE;
    for (int i = 0; i < recipe->ingredient_count; i++) {
        const Ingredient *ingredient = &recipe->ingredients[i];
        int cell = craft_cell(recipe, i, columns);
        ItemStack stack = {.item = example_of(book, ingredient, ui_seconds(ui)), .count = 1};
        if (show_cell(ui, (Rect){grid.x + cell % columns * CELL, grid.y + cell / columns * CELL, CELL, CELL},
                      content, stack, lacks(book, recipe, i) ? BEVEL_LACKING : BEVEL_SLOT))
            clicked = stack.item;
        if (ingredient->item_count > 1)
            ui_tooltip(ui, ui_print(ui, "%s\n%s", lang_item(ui_lang(ui), content, stack.item),
                                    ui_say_with(ui, "catalogue.or_others",
                                                ui_print(ui, "%zu", ingredient->item_count))));
    }
    return clicked;
}

static void show_process(Ui *ui, Rect rect, const Counter *counter, const CraftRecipe *recipe) {
    Painter *painter = ui_painter(ui);
    Rect arrow = rect_centred(rect, MIN(rect.width - UI_PAD, ICON_SIZE), 7);
    paint_arrow(painter, rect_cut_right(&arrow, 4, 0), 1, 0, COLOR_DIM);
    paint_fill(painter, rect_inset(arrow, 0, 2), COLOR_DIM);
    if (recipe->kind->station && !made_by_hand(counter, recipe) && rect.width >= ICON_SIZE)
        paint_item(painter, rect_centred(rect, ICON_SIZE, 0).x, arrow.y - ICON_SIZE - 2,
                   &counter->content->items[recipe->kind->station]);
    if (recipe->seconds > 0)
        paint_label(painter, rect.x + rect.width / 2, rect_bottom(arrow) + 2,
                    ui_say_with(ui, "catalogue.seconds", ui_print(ui, "%.4g", recipe->seconds)), 0.5F,
                    COLOR_DIM);
}

StateId page_show(const Book *book, Ui *ui, Rect area, const Counter *counter, const CraftRecipe *recipe) {
    ui_label(ui, rect_cut_top(&area, LINE_HEIGHT, 2), recipe_place(ui, counter, recipe), 0.5F,
             made_in(counter->form, recipe) ? COLOR_DIM : COLOR_ACCENT);
    int grid_width = page_columns(recipe) * CELL, result_width = recipe->result.count ? UI_SLOT + 2 : 0;
    int between = CLAMP(area.width - grid_width - result_width, 0, MOST_ARROW_WIDTH);
    area = rect_centred(area, grid_width + between + result_width, area.height);
    Rect grid = rect_centred(rect_cut_left(&area, grid_width, 0), grid_width, page_rows(recipe) * CELL);
    StateId clicked = show_ingredients(book, ui, grid, counter->content, recipe);
    show_process(ui, rect_cut_left(&area, between, 0), counter, recipe);
    if (result_width)
        show_cell(ui, rect_centred(area, result_width, result_width), counter->content, recipe->result,
                  BEVEL_SLOT);
    return clicked;
}
