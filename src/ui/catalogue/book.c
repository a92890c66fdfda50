// The recipe book: what can be made first, and under the list the page of one recipe.
#include "ui/catalogue/state.h"

#define BEVEL_READY ((Bevel){{54, 84, 46, 255}, {112, 150, 74, 255}, {28, 42, 28, 255}})
#define BEVEL_UNMADE ((Bevel){BEVEL_WELL.face, BEVEL_SLOT.face, BEVEL_WELL.shade})

static void index_kinds(Book *book, const Content *content) {
    const Registry *kinds = &content->registries[KIND_RECIPE_KIND];
    array_push(&book->kinds, NULL);
    for (size_t i = 0; i < registry_count(kinds); i++) {
        const RecipeKind *kind = registry_at(kinds, i);
        if (kind->first) array_push(&book->kinds, kind);
        for (const CraftRecipe *recipe = kind->first; recipe; recipe = recipe->next)
            book->page_rows = MAX(book->page_rows, page_rows(recipe));
    }
}

static void turn_to(Book *book, const Form *form) {
    book->form = form;
    book->open = NULL;
    search_set(&book->search, "", &book->kind);
    book->kind = book->scroll.offset = 0;
    for (size_t i = 0; form && i < book->kinds.count; i++)
        if (book->kinds.items[i] == form->book) book->kind = (int)i;
}

// What lies in the grid counts, since filling it puts that back first.
static void take_stock(Book *book, const Counter *counter) {
    book->owned.count = 0;
    Stacks carried = counter->stores[STORE_CARRIED], workspace = counter->stores[STORE_WORKSPACE];
    for (int i = 0; i < carried.count; i++)
        if (carried.stacks[i].count) array_push(&book->owned, carried.stacks[i]);
    for (int i = WORKSPACE_GRID; i < workspace.count; i++)
        if (workspace.stacks[i].count) array_push(&book->owned, workspace.stacks[i]);
}

static uint64_t stamp_of(const Book *book) {
    uint64_t stamp = hash_point(hash_bytes(book->search.folded.items, book->search.folded.count), book->kind,
                                book->only_ready);
    stamp = hash_mix(stamp + (uintptr_t)book->form);
    for (size_t i = 0; i < book->owned.count; i++)
        stamp = hash_point(stamp, book->owned.items[i].item, book->owned.items[i].count);
    return stamp;
}

static Match recipe_match(const Catalogue *catalogue, const CraftRecipe *recipe) {
    const ItemSearch *search = &catalogue->book.search;
    if (recipe->result.count) return search_match(search, &catalogue->items[recipe->result.item]);
    Match best = MATCH_NONE;
    for (int i = 0; i < recipe->ingredient_count; i++)
        for (size_t k = 0; k < recipe->ingredients[i].item_count; k++) {
            Match match = search_match(search, &catalogue->items[recipe->ingredients[i].items[k]]);
            best = MIN(best, match);
        }
    return best;
}

static void filter(Catalogue *catalogue, const Counter *counter) {
    Book *book = &catalogue->book;
    ARRAY(BookEntry) ranks[RECIPE_STATUSES][MATCH_NONE] = {0};
    for (size_t i = 1; i < book->kinds.count; i++) {
        const RecipeKind *kind = book->kinds.items[i];
        if (book->kind ? (int)i != book->kind : !kind->output) continue; // Fuel is not a thing to make.
        for (const CraftRecipe *recipe = kind->first; recipe; recipe = recipe->next) {
            Match match = recipe_match(catalogue, recipe);
            if (match == MATCH_NONE) continue;
            RecipeStatus status = recipe_status(book, counter, recipe);
            if (status != RECIPE_LACKING || !book->only_ready)
                array_push(&ranks[status][match], (BookEntry){recipe, status});
        }
    }
    book->shown.count = 0;
    for (int status = 0; status < RECIPE_STATUSES; status++)
        for (int match = 0; match < MATCH_NONE; match++) {
            for (size_t i = 0; i < ranks[status][match].count; i++)
                array_push(&book->shown, ranks[status][match].items[i]);
            array_deinit(&ranks[status][match]);
        }
}

static bool ready_switch(Book *book, Ui *ui, Rect rect) {
    static const int TICK[] = {2, 3, 4, 3, 2, 1, 0}; // The top of each column of a tick mark.
    bool clicked = ui_button_styled(ui, rect, "", book->only_ready ? BUTTON_PRIMARY : BUTTON_PLAIN);
    book->only_ready ^= clicked;
    const char *label = ui_say(ui, book->only_ready ? "catalogue.showing_ready" : "catalogue.showing_all");
    ui_name(ui, label);
    ui_tooltip(ui, label);
    Rect mark = rect_centred(rect, (int)COUNT_OF(TICK), 7);
    for (int x = 0; x < mark.width; x++)
        paint_rect(ui_painter(ui), mark.x + x, mark.y + TICK[x], 1, 2,
                   book->only_ready ? COLOR_TEXT : BEVEL_OAK.shade);
    return clicked;
}

static bool kind_tabs(Book *book, Ui *ui, Rect rect, const Content *content) {
    size_t count = book->kinds.count;
    const char **titles = mem_alloc(count, sizeof(const char *));
    const ItemState **icons = mem_alloc(count, sizeof(const ItemState *));
    titles[0] = ui_say(ui, "catalogue.all");
    for (size_t i = 1; i < count; i++) {
        const RecipeKind *kind = book->kinds.items[i];
        titles[i] = lang_title(ui_lang(ui), &kind->definition, kind->title);
        icons[i] = &content->items[kind->station && kind->output ? kind->station : recipe_icon(kind->first)];
    }
    bool changed = ui_icon_tabs(ui, rect, titles, icons, (int)count, &book->kind);
    free(titles);
    free(icons);
    return changed;
}

static void filters(Book *book, Ui *ui, Rect *area, const Content *content) {
    Rect row = rect_cut_top(area, LINE_ROW, ROW_GAP), square = rect_cut_right(&row, LINE_ROW, 2);
    bool changed = search_field(&book->search, ui, row, &book->kind);
    changed |= ready_switch(book, ui, square);
    changed |= kind_tabs(book, ui, rect_cut_top(area, TAB_ROW, ROW_GAP), content);
    if (changed) {
        book->scroll.offset = 0;
        book->open = NULL;
    }
}

static Bevel bevel_of(RecipeStatus status) {
    if (status == RECIPE_READY) return BEVEL_READY;
    return status == RECIPE_ELSEWHERE ? BEVEL_SLOT : BEVEL_UNMADE;
}

static const char *advice_on(Ui *ui, const Counter *counter, BookEntry entry) {
    if (entry.status == RECIPE_ELSEWHERE) return recipe_place(ui, counter, entry.recipe);
    if (entry.status == RECIPE_LACKING) return ui_say(ui, "catalogue.lacking");
    return ui_say(ui, ui_device(ui) == DEVICE_PAD ? "catalogue.fill_by_pad" : "catalogue.fill");
}

static UiTouch show_entry(Ui *ui, Rect rect, const Counter *counter, BookEntry entry, bool open) {
    Painter *painter = ui_painter(ui);
    const CraftRecipe *recipe = entry.recipe;
    ItemStack stack = {.item = recipe_icon(recipe), .count = MAX(recipe->result.count, 1)};
    UiTouch touch = ui_touch(ui, rect);
    ui_name(ui, recipe->definition.id);
    Bevel bevel = bevel_of(entry.status);
    paint_sunken(painter, rect, touch.pointed ? bevel_lit(bevel) : bevel);
    Rect icon = rect_centred(rect, ICON_SIZE, ICON_SIZE);
    paint_stack(painter, icon.x, icon.y, counter->content, stack);
    if (entry.status == RECIPE_LACKING && !touch.pointed)
        paint_fill(painter, rect, color_faded(BEVEL_WELL.face, 0.45F));
    if (touch.ringed || open) paint_outline(painter, rect, touch.ringed ? COLOR_ACCENT : COLOR_BRASS);
    if (!touch.pointed) return touch;
    const char *advice = advice_on(ui, counter, entry);
    ui_tooltip(ui, ui_print(ui, "%s\n%s", lang_item(ui_lang(ui), counter->content, stack.item), advice));
    return touch;
}

static void show_page(Book *book, Ui *ui, Rect area, const Counter *counter, const CraftRecipe *recipe) {
    ui_scope(ui, "page");
    StateId wanted = recipe ? page_show(book, ui, area, counter, recipe) : STATE_NONE;
    if (!wanted) return;
    // How is that made, in turn?
    search_set(&book->search, lang_item(ui_lang(ui), counter->content, wanted), &book->kind);
    book->kind = book->scroll.offset = 0;
    book->only_ready = false;
    book->open = NULL;
}

bool catalogue_book(Catalogue *catalogue, Ui *ui, Rect area, const Counter *counter, FormClick *click) {
    Book *book = &catalogue->book;
    catalogue_prepare(catalogue, counter->content, ui);
    if (!book->kinds.count) index_kinds(book, counter->content);
    if (book->form != counter->form) turn_to(book, counter->form);
    filters(book, ui, &area, counter->content);
    take_stock(book, counter);
    if (book->stamp != stamp_of(book)) filter(catalogue, counter);
    book->stamp = stamp_of(book);

    Rect page = rect_cut_bottom(&area, page_height(book), ROW_GAP);
    const CraftRecipe *pointed = NULL;
    bool asked = false;
    int columns = 0;
    UiList list = grid_begin(ui, area, &book->scroll, book->shown.count, &columns);
    while (ui_list_next(ui, &list))
        for (int i = list.index * columns; i < MIN((list.index + 1) * columns, (int)book->shown.count); i++) {
            BookEntry entry = book->shown.items[i];
            UiTouch touch = show_entry(ui, rect_cut_left(&list.row, UI_SLOT, 0), counter, entry,
                                       entry.recipe == book->open);
            bool all = quick_press(ui, touch);
            if (touch.pointed) pointed = entry.recipe;
            if (!touch.pressed && !all) continue;
            ui_click_sound(ui);
            book->open = entry.recipe;
            asked = entry.status == RECIPE_READY;
            *click = (FormClick){.kind = CLICK_FILL,
                                 .slot = NO_SLOT,
                                 .all = all,
                                 .recipe = entry.recipe->definition.first_state};
        }
    const CraftRecipe *recipe = pointed ? pointed : book->open;
    if (!recipe && book->shown.count) recipe = book->shown.items[0].recipe;
    show_page(book, ui, page, counter, recipe);
    return asked;
}
