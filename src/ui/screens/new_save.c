// What a new save is to be like.
#include "ui/screens/state.h"

enum { WIDTH = 280, SEED_CHARACTERS = 200, MOST_PRESETS = 32, ROWS = 7 };

static bool is_taken(const SaveCards *cards, const char *title) {
    for (size_t i = 0; i < cards->count; i++)
        if (text_equal(cards->items[i].title, title)) return true;
    return false;
}

void new_save_open(Menus *menus, Ui *ui) {
    NewSaveScreen *form = &menus->new_save;
    const char *first = ui_say(ui, "new_save.first_name"), *title = first;
    for (int number = 2; is_taken(&menus->saves.cards, title); number++)
        title = ui_print(ui, "%s %d", first, number);
    form->name.limit = SAVE_NAME_CHARACTERS;
    form->seed.limit = SEED_CHARACTERS;
    text_edit_set(&form->name, title);
    text_edit_select(&form->name, 0, form->name.text.count);
    text_edit_set(&form->seed, "");
    text_list_deinit(&form->presets);
    form->presets = menus->host.list_presets(menus->host.user);
    form->mode = form->preset = 0;
    form->difficulty = DIFFICULTY_NORMAL;
}

static void choose_preset(NewSaveScreen *form, Ui *ui, Rect rect) {
    const char *options[MOST_PRESETS];
    int count = (int)MIN(form->presets.count, MOST_PRESETS);
    for (int i = 0; i < count; i++) {
        const char *name = lang_find(ui_lang(ui), ui_print(ui, "preset.%s", form->presets.items[i]));
        options[i] = name ? name : form->presets.items[i];
    }
    ui_choice(ui, rect, options, count, &form->preset);
}

static void create(Menus *menus) {
    const NewSaveScreen *form = &menus->new_save;
    NewSave save = {.title = text_edit_string(&form->name),
                    .seed = text_edit_string(&form->seed),
                    .preset = form->presets.items[form->preset],
                    .creative = form->mode,
                    .difficulty = (Difficulty)form->difficulty,
                    .choices = &form->choices};
    Error err;
    if (!menus->host.create_save(menus->host.user, &save, &err)) menus_fail(menus, "new_save.failed", &err);
}

void new_save_pass(Menus *menus, Ui *ui) {
    NewSaveScreen *form = &menus->new_save;
    Rect area = ui_window(ui, ui_say(ui, "new_save.title"), WIDTH, ROWS * (UI_ROW + UI_GAP));
    Rect buttons = rect_cut_bottom(&area, UI_ROW, UI_GAP);
    ui_focus_first(ui);
    bool go = ui_field(ui, labelled_row(ui, &area, "new_save.name"), &form->name, ui_say(ui, "new_save.name"))
                  .submitted;
    go |=
        ui_field(ui, labelled_row(ui, &area, "new_save.seed"), &form->seed, ui_say(ui, "new_save.seed_hint"))
            .submitted;
    go &= ui_device(ui) != DEVICE_PAD; // Its keyboard is only being put away.
    mode_row(ui, &area, &form->mode);
    difficulty_row(ui, &area, &form->difficulty);
    choose_preset(form, ui, labelled_row(ui, &area, "new_save.land"));
    if (ui_button(ui, labelled_row(ui, &area, "menu.mods"), ui_say(ui, "new_save.choose_mods"))) {
        menus->mods.target = FOR_NEW_SAVE;
        menus_push(menus, SCREEN_MODS);
    }
    const char *title = text_edit_string(&form->name);
    bool named = title[strspn(title, " ")];
    bool back = ui_button(ui, rect_column(buttons, 0, 2, UI_GAP), ui_say(ui, "menu.back"));
    ui_disable(ui, !named);
    go |= ui_button_styled(ui, rect_column(buttons, 1, 2, UI_GAP), ui_say(ui, "new_save.create"),
                           BUTTON_PRIMARY);
    ui_disable(ui, false);
    if (back || ui_back(ui)) menus_back(menus);
    else if (go && named) create(menus);
}
