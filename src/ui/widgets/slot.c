// Item slots, and what their tooltips say.
#include "ui/widgets/state.h"

UiTouch ui_slot(Ui *ui, Rect rect, const Content *content, ItemStack stack) {
    UiTouch touch = ui_touch(ui, rect);
    ui_name(ui, stack.count ? content_item_id(content, stack.item) : "");
    Rect icon = rect_centred(rect, ICON_SIZE, ICON_SIZE);
    Bevel bevel = touch.pointed ? bevel_lit(BEVEL_SLOT) : BEVEL_SLOT;
    paint_sunken(ui->painter, rect, touch.disabled ? BEVEL_WELL : bevel);
    if (touch.ringed) paint_outline(ui->painter, rect, COLOR_ACCENT);
    paint_stack(ui->painter, icon.x, icon.y, content, stack);
    if (touch.pointed) ui_tooltip(ui, ui_describe(ui, content, stack));
    return touch;
}

const char *ui_mod_name(Ui *ui, const char *mod) {
    const char *name = lang_find(ui->lang, ui_print(ui, "%s.name", mod));
    return name ? name : mod;
}

static void add_figure(Ui *ui, Text *text, const char *key, float value) {
    if (value > 0) text_print(text, "\n%s", ui_say_with(ui, key, ui_print(ui, "%.4g", value)));
}

static void add_food(Ui *ui, Text *text, const Food *food) {
    add_figure(ui, text, "tooltip.hunger", food->hunger);
    add_figure(ui, text, "tooltip.heal", food->heal);
    for (size_t i = 0; i < food->dose_count; i++) {
        const Dose *dose = &food->doses[i];
        int seconds = (int)dose->seconds;
        text_print(text, "\n%s (%d:%02d)",
                   lang_title(ui->lang, &dose->effect->definition, dose->effect->title), seconds / 60,
                   seconds % 60);
    }
}

const char *ui_describe(Ui *ui, const Content *content, ItemStack stack) {
    if (!stack.count) return "";
    const Gear *gear = &content->items[stack.item].gear;
    const Definition *definition = content_definition(content, KIND_ITEM, stack.item);
    const char *about = lang_find(ui->lang, ui_print(ui, "%s.about", definition->id));
    Text text = {0};
    text_print(&text, "%s", lang_item(ui->lang, content, stack.item));
    if (about) text_print(&text, "\n%s", about);
    add_figure(ui, &text, "tooltip.tier", gear->tool ? (float)gear->tier : 0);
    add_figure(ui, &text, "tooltip.damage", gear->damage);
    add_figure(ui, &text, "tooltip.protection", gear->protection);
    if (gear->food) add_food(ui, &text, gear->food);
    if (gear->durability)
        text_print(&text, "\n%s",
                   ui_say_with(ui, "tooltip.durability",
                               ui_print(ui, "%d", MAX(gear->durability - stack.wear, 0)),
                               ui_print(ui, "%d", gear->durability)));
    if (content->player && !definition->placeholder &&
        !text_equal(definition->mod, content->player->definition.mod))
        text_print(&text, "\n%s", ui_say_with(ui, "tooltip.mod", ui_mod_name(ui, definition->mod)));
    const char *kept = arena_copy_text(&ui->arena, text.items);
    array_deinit(&text);
    return kept;
}
