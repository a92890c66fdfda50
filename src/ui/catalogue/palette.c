// The creative palette: every item, to be taken for nothing.
#include "ui/catalogue/state.h"

static const char *const GROUP_KEYS[GROUPS] = {"catalogue.all",  "catalogue.blocks", "catalogue.fittings",
                                               "catalogue.gear", "catalogue.food",   "catalogue.materials"};

static ItemGroup group_of(const Content *content, const ItemState *item) {
    const Gear *gear = &item->gear;
    if (gear->food) return GROUP_FOOD;
    if (gear->tool || gear->durability || gear->damage > 0 || gear->draw > 0 || gear->protection > 0)
        return GROUP_GEAR;
    if (!item->places) return GROUP_MATERIALS;
    return content->blocks[item->places].solid && item->model ? GROUP_BLOCKS : GROUP_FITTINGS;
}

static int by_likeness(const void *first, const void *second) {
    const Listing *a = first, *b = second;
    int order = COMPARE(a->group, b->group);
    if (!order) order = COMPARE(a->usual, b->usual);
    if (!order) order = COMPARE(b->kin, a->kin);
    if (!order) order = strcmp(a->material, b->material);
    if (!order) order = strcmp(a->family, b->family);
    if (!order) order = COMPARE(a->durability, b->durability);
    return order ? order : COMPARE(a->item, b->item);
}

static int mod_number(Palette *palette, const char *mod) {
    for (size_t i = palette->mods.count; --i > 0;)
        if (text_equal(palette->mods.items[i], mod)) return (int)i;
    array_push(&palette->mods, mod);
    return (int)palette->mods.count - 1;
}

static size_t place_in_kit(const Content *content, StateId item) {
    for (size_t i = 0; content->kits.count && i < content->kits.items[0].count; i++)
        if (content->kits.items[0].items[i] == item) return i;
    return SIZE_MAX;
}

static void index_items(Palette *palette, const Content *content) {
    Map kin = {0};
    array_push(&palette->mods, NULL);
    for (StateId id = 1; id < content_state_count(content, KIND_ITEM); id++) {
        const Definition *definition = content_definition(content, KIND_ITEM, id);
        if (definition->placeholder) continue;
        const ItemState *item = &content->items[id];
        const Substance *material = item->places ? content->blocks[item->places].material : NULL;
        const char *last = strrchr(definition->name, '_');
        array_push(&palette->all, (Listing){.item = id,
                                            .group = group_of(content, item),
                                            .mod = mod_number(palette, definition->mod),
                                            .usual = place_in_kit(content, id),
                                            .material = material ? material->definition.id : "",
                                            .family = last ? last + 1 : definition->name,
                                            .durability = item->gear.durability});
        if (material) map_insert(&kin, TEXT_KEY(material->definition.id))->number++;
    }
    for (size_t i = 0; i < palette->all.count; i++)
        palette->all.items[i].kin = map_insert(&kin, TEXT_KEY(palette->all.items[i].material))->number;
    map_deinit(&kin);
    array_sort(&palette->all, by_likeness);
    for (size_t i = palette->all.count; i-- > 0;)
        palette->icons[palette->all.items[i].group] = &content->items[palette->all.items[i].item];
    palette->indexed = true;
}

static void filter(Catalogue *catalogue) {
    Palette *palette = &catalogue->palette;
    palette->shown.count = 0;
    for (Match wanted = MATCH_START; wanted < MATCH_NONE; wanted++)
        for (size_t i = 0; i < palette->all.count; i++) {
            const Listing *listing = &palette->all.items[i];
            if ((!palette->group || (int)listing->group == palette->group) &&
                (!palette->mod || listing->mod == palette->mod) &&
                search_match(&palette->search, &catalogue->items[listing->item]) == wanted)
                array_push(&palette->shown, listing->item);
        }
    palette->filtered = true;
}

static bool mod_choice(Palette *palette, Ui *ui, Rect rect) {
    const char **names = mem_alloc(palette->mods.count, sizeof(const char *));
    for (size_t i = 0; i < palette->mods.count; i++)
        names[i] = i ? ui_mod_name(ui, palette->mods.items[i]) : ui_say(ui, "catalogue.all_mods");
    bool changed = ui_choice(ui, rect, names, (int)palette->mods.count, &palette->mod);
    free(names);
    return changed;
}

static void filters(Palette *palette, Ui *ui, Rect *area) {
    bool changed = search_field(&palette->search, ui, rect_cut_top(area, LINE_ROW, ROW_GAP), &palette->group);
    const char *titles[GROUPS];
    for (int i = 0; i < GROUPS; i++) titles[i] = ui_say(ui, GROUP_KEYS[i]);
    changed |= ui_icon_tabs(ui, rect_cut_top(area, TAB_ROW, ROW_GAP), titles, palette->icons, GROUPS,
                            &palette->group);
    if (palette->mods.count > 2)
        changed |= mod_choice(palette, ui, rect_cut_bottom(area, LINE_ROW - 2, ROW_GAP));
    if (changed) {
        palette->filtered = false;
        palette->scroll.offset = 0;
    }
}

static bool offer(Ui *ui, Rect rect, const Counter *counter, StateId item, FormClick *click) {
    ItemStack one = {.item = item, .count = 1}, cursor = counter_cursor(counter);
    UiTouch touch = ui_slot(ui, rect, counter->content, one);
    if (!touch.pointed && !touch.focused) return false;
    ui_tooltip(ui, ui_print(ui, "%s\n%s", ui_describe(ui, counter->content, one),
                            content_item_id(counter->content, item)));
    FormClick asked = {
        .kind = CLICK_CONJURE, .slot = NO_SLOT, .item = item, .count = counter->content->items[item].stack};
    for (int i = 0; touch.pointed && i < CARRIED_ROW; i++)
        if (ui_pressed(ui, (Input)(INPUT_KEY_1 + i))) {
            asked.kind = CLICK_STOCK;
            asked.hotbar = i;
        }
    bool single = touch.pointed && (ui_pressed(ui, INPUT_MOUSE_RIGHT) || ui_pressed(ui, INPUT_PAD_X));
    asked.all = quick_press(ui, touch);
    if (single) asked.count = 1;
    if (asked.kind == CLICK_CONJURE && !asked.all) {
        if (!touch.pressed && !single && !(touch.pointed && ui_pressed(ui, INPUT_MOUSE_MIDDLE))) return false;
        if (cursor.count && cursor.item != item) asked.kind = CLICK_BIN;
    }
    *click = asked;
    return true;
}

bool catalogue_palette(Catalogue *catalogue, Ui *ui, Rect area, const Counter *counter, FormClick *click) {
    Palette *palette = &catalogue->palette;
    catalogue_prepare(catalogue, counter->content, ui);
    if (!palette->indexed) index_items(palette, counter->content);
    filters(palette, ui, &area);
    if (!palette->filtered) filter(catalogue);

    bool asked = false;
    int columns = 0;
    UiList list = grid_begin(ui, area, &palette->scroll, palette->shown.count, &columns);
    while (ui_list_next(ui, &list))
        for (int i = list.index * columns; i < MIN((list.index + 1) * columns, (int)palette->shown.count);
             i++)
            asked |= offer(ui, rect_cut_left(&list.row, UI_SLOT, 0), counter, palette->shown.items[i], click);
    return asked;
}
