// What the palette and the book share: the search, and the grid of what it finds.
#include "ui/catalogue/state.h"
#include "ui/text/fold.h"

Catalogue *catalogue_create(void) {
    Catalogue *catalogue = mem_alloc(1, sizeof *catalogue);
    catalogue->palette.search.edit.limit = catalogue->book.search.edit.limit = SEARCH_LIMIT;
    return catalogue;
}

static void search_deinit(ItemSearch *search) {
    text_edit_deinit(&search->edit);
    array_deinit(&search->folded);
}

void catalogue_forget(Catalogue *catalogue) {
    Palette *palette = &catalogue->palette;
    Book *book = &catalogue->book;
    array_deinit(&palette->mods);
    array_deinit(&palette->all);
    array_deinit(&palette->shown);
    array_deinit(&book->kinds);
    array_deinit(&book->owned);
    array_deinit(&book->shown);
    *palette = (Palette){.search = palette->search, .group = palette->group, .scroll = palette->scroll};
    *book = (Book){.search = book->search, .only_ready = book->only_ready};
    book->search.tab = 0;
    arena_reset(&catalogue->arena);
    catalogue->content = NULL;
}

void catalogue_destroy(Catalogue *catalogue) {
    if (!catalogue) return;
    catalogue_forget(catalogue);
    search_deinit(&catalogue->palette.search);
    search_deinit(&catalogue->book.search);
    arena_deinit(&catalogue->arena);
    free(catalogue);
}

static void clear_searches(Catalogue *catalogue) {
    Palette *palette = &catalogue->palette;
    if (palette->search.folded.count) {
        palette->filtered = false;
        palette->scroll.offset = 0;
    }
    search_set(&palette->search, "", &palette->group);
    search_set(&catalogue->book.search, "", &catalogue->book.kind);
}

void catalogue_prepare(Catalogue *catalogue, const Content *content, Ui *ui) {
    if (catalogue->visit != ui_visits(ui)) clear_searches(catalogue);
    catalogue->visit = ui_visits(ui);
    const Lang *lang = ui_lang(ui);
    uint64_t language = hash_bytes(TEXT_KEY(lang_code(lang)));
    if (catalogue->content == content && catalogue->language == language) return;
    catalogue_forget(catalogue);
    catalogue->content = content;
    catalogue->language = language;
    size_t count = content_state_count(content, KIND_ITEM);
    catalogue->items = arena_push(&catalogue->arena, count, sizeof(ItemWords));
    Text text = {0};
    for (StateId item = 1; item < count; item++) {
        text_add_folded(&text, lang_item(lang, content, item));
        text_add(&text, "\n", 1);
        text_add_folded(&text, content_definition(content, KIND_ITEM, item)->name);
        catalogue->items[item].words = arena_copy_text(&catalogue->arena, text.items);
        text_truncate(&text, 0);
        text_add_folded(&text, content_item_id(content, item));
        catalogue->items[item].id = arena_copy_text(&catalogue->arena, text_string(&text));
        text_truncate(&text, 0);
    }
    array_deinit(&text);
}

// Each word is left ending in a zero byte.
static void fold_words(ItemSearch *search, int *tab) {
    bool was_empty = !search->folded.count, is_empty = !search->edit.text.count;
    if (was_empty && !is_empty) {
        search->tab = *tab;
        *tab = 0;
    }
    if (is_empty && !was_empty && !*tab) *tab = search->tab;
    array_deinit(&search->folded);
    text_add_folded(&search->folded, text_edit_string(&search->edit));
    for (size_t i = 0; i < search->folded.count; i++)
        if (search->folded.items[i] == ' ') search->folded.items[i] = '\0';
}

void search_set(ItemSearch *search, const char *text, int *tab) {
    text_edit_set(&search->edit, text);
    fold_words(search, tab);
}

bool search_field(ItemSearch *search, Ui *ui, Rect rect, int *tab) {
    const InputEvent *event = ui_peek(ui);
    if (event && event->kind == EVENT_PRESS && event->modifiers & MODIFIER_CONTROL &&
        event->code_point == 'f') {
        text_edit_select(&search->edit, 0, search->edit.text.count);
        ui_focus_next(ui);
    }
    Rect cross = rect_cut_right(&rect, search->edit.text.count ? rect.height - 2 : 0, 0);
    bool changed = ui_field(ui, rect, &search->edit, ui_say(ui, "catalogue.search")).changed;
    ui_scope(ui, "search");
    if (cross.width && ui_button(ui, cross, "×")) {
        text_edit_set(&search->edit, "");
        changed = true;
    }
    ui_scope(ui, "catalogue");
    if (changed) fold_words(search, tab);
    return changed;
}

// Every id has "item" in it, so only a word with a dot is looked for in the whole id.
Match search_match(const ItemSearch *search, const ItemWords *item) {
    const char *first = text_string(&search->folded);
    for (const char *word = first; word < first + search->folded.count; word += strlen(word) + 1)
        if (!strstr(item->words, word) && !(strchr(word, '.') && strstr(item->id, word))) return MATCH_NONE;
    return text_starts_with(item->words, first) ? MATCH_START : MATCH_WITHIN;
}

UiList grid_begin(Ui *ui, Rect area, UiScroll *scroll, size_t count, int *columns) {
    *columns = MAX((area.width - UI_SCROLLBAR) / UI_SLOT, 1);
    paint_sunken(ui_painter(ui), rect_inset(area, -1, -1), BEVEL_WELL);
    if (!count) {
        Rect middle = rect_centred(area, area.width - UI_PAD, 2 * LINE_HEIGHT);
        ui_paragraph(ui, &middle, ui_say(ui, "catalogue.nothing"), 0.5F, COLOR_FAINT);
    }
    return ui_list(ui, area, scroll, ((int)count + *columns - 1) / *columns, UI_SLOT);
}

bool quick_press(Ui *ui, UiTouch touch) {
    return (touch.pressed && ui_modifiers(ui) & MODIFIER_SHIFT) ||
           (touch.pointed && ui_pressed(ui, INPUT_PAD_Y));
}
