// What a player does in a form. Nothing in a command is trusted.
#include "sim/forms/forms.h"

void forms_open_inventory(Sim *sim, Player *player) {
    const Form *form = content_inventory_form(sim->content);
    FormHolder holder;
    holder_of(sim, &(Target){.entity = player->entity}, &holder);
    if (form) forms_open(sim, player, form, &holder);
}

static bool holder_has_changed(const Counter *counter, const ItemStack *before) {
    for (int slot = 0; slot < counter->form->slot_count; slot++) {
        const ItemStack *now = counter_stack(counter, slot);
        if (now && counter->form->slots[slot].store >= STORE_HOLDER &&
            (!stacks_alike(*now, before[slot]) || now->count != before[slot].count))
            return true;
    }
    return false;
}

// By slot, so that to swap one stack for another is to take it.
static int count_taken(const Counter *counter, const ItemStack *before) {
    int taken = 0;
    for (int slot = 0; slot < counter->form->slot_count; slot++) {
        const ItemStack *now = counter_stack(counter, slot);
        if (now && counter->form->slots[slot].store >= STORE_HOLDER)
            taken += MAX(before[slot].count - (stacks_alike(*now, before[slot]) ? now->count : 0), 0);
    }
    return taken;
}

static void log_changes(Sim *sim, const Entity *holder, const Counter *counter, const ItemStack *before) {
    for (int slot = 0; slot < counter->form->slot_count; slot++) {
        const ItemStack *now = counter_stack(counter, slot);
        if (!now || counter->form->slots[slot].store != STORE_HOLDER) continue;
        bool alike = stacks_alike(*now, before[slot]);
        if (!alike) deeds_note_stack(sim, holder, before[slot], -before[slot].count);
        deeds_note_stack(sim, holder, *now, now->count - (alike ? before[slot].count : 0));
    }
}

static void tell_of_dressing(const Sim *sim, const Player *player, const Counter *counter,
                             const ItemStack *before) {
    for (int slot = 0; slot < counter->form->slot_count; slot++) {
        const ItemStack *now = counter_stack(counter, slot);
        if (now && counter->form->slots[slot].store == STORE_WORN && now->count &&
            now->item != before[slot].item)
            view_send_happening(sim, player->place,
                                (Happening){HAPPEN_EQUIP, player->entity->position, .item = now->item,
                                            .puppet = player->puppet->id},
                                NULL);
    }
}

void forms_click(Sim *sim, Player *player, const FormClick *click) {
    if (!forms_current(sim, player)) return;
    FormHolder holder = player->forms->screen.holder;
    Counter counter = holder_counter(sim, &player->forms->screen, player);
    ItemStack before[FORM_MAX_SLOTS] = {0};
    for (int slot = 0; slot < counter.form->slot_count; slot++)
        if (counter_stack(&counter, slot)) before[slot] = *counter_stack(&counter, slot);

    ClickResult result = counter_click(&counter, click);
    for (size_t i = 0; i < result.thrown.count; i++) loose_throw(sim, player, result.thrown.items[i]);
    array_deinit(&result.thrown);
    player_inventory_changed(sim, player);
    tell_of_dressing(sim, player, &counter, before);
    if (holder_has_changed(&counter, before)) {
        sim_touch(sim, holder_entity(sim, &holder));
        log_changes(sim, holder_entity(sim, &holder), &counter, before);
        GameEvent event = holder_event(sim, &holder, ON_INVENTORY, player);
        event.amount = (float)count_taken(&counter, before);
        events_emit(sim, &event);
    }
    if (!result.recipe) return;
    const Definition *item = content_definition(sim->content, KIND_ITEM, result.made.item);
    events_emit(
        sim, &(GameEvent){
                 ON_CRAFT, {&result.recipe->definition, item}, player, player->place, .stack = result.made});
}

// Valid UTF-8 on one line, of at most that many characters.
static void write_typed(JsonWriter *out, const char *text, int length) {
    char *clean = text_printable(text, (size_t)length, "");
    json_write_string(out, NULL, clean);
    free(clean);
}

// False if a listener refuses it.
static bool offer(Sim *sim, Player *player, const Form *form, const FormHolder *holder,
                  const FormWidget *widget, const char *json) {
    if (!widget->name) return true;
    JsonDocument *value = json_parse_own(widget->name, json, &(Error){0});
    GameEvent event = holder_event(sim, holder, ON_FORM, player);
    event.subjects[0] = &form->definition;
    event.subjects[1] = NULL;
    event.widget = widget->name;
    event.data = json_root(value);
    bool allowed = events_emit(sim, &event);
    json_destroy(value);
    return allowed;
}

// Listeners see the new value in place, and may set another.
static void change_value(Sim *sim, Player *player, const Form *form, int index, const char *json) {
    FormHolder holder = player->forms->screen.holder;
    const FormWidget *widget = &form->widgets[index];
    FormValue old = form_values_get(sim, &holder, widget, NULL);
    form_values_set(sim, form, &holder, index, json);
    if (!offer(sim, player, form, &holder, widget, json) && holder_exists(sim, &holder)) {
        if (old.text) form_values_set_text(sim, form, &holder, index, old.text);
        else if (old.set) form_values_set(sim, form, &holder, index, old.on ? "true" : "false");
        else form_values_set(sim, form, &holder, index, NULL);
    }
    free(old.text);
}

static void press(Sim *sim, Player *player, const Form *form, const FormWidget *button) {
    Showing screen = player->forms->screen;
    FormValue value = form_values_get(sim, &screen.holder, button, NULL);
    free(value.text);
    if ((value.set && !value.on) || !offer(sim, player, form, &screen.holder, button, "true")) return;
    if (button->closes && player->forms->screen.serial == screen.serial) forms_close(sim, player);
}

void forms_operate(Sim *sim, Player *player, int widget, bool on, const char *text) {
    const Form *form = forms_current(sim, player);
    if (!form || widget < 0 || widget >= form->widget_count) return;
    FormWidgetKind kind = form->widgets[widget].kind;
    if (kind == FORM_BUTTON) press(sim, player, form, &form->widgets[widget]);
    if (kind == FORM_TOGGLE) change_value(sim, player, form, widget, on ? "true" : "false");
    if (kind != FORM_FIELD) return;
    JsonWriter typed = {0};
    write_typed(&typed, text, form->widgets[widget].length);
    change_value(sim, player, form, widget, text_string(&typed.text));
    array_deinit(&typed.text);
}

void forms_command(Sim *sim, Player *player, const Command *command) {
    FormCommand *asked = command->form;
    bool current = asked->serial == player->forms->screen.serial;
    player->forms->owes_answer = true;
    asked->text[FORM_VALUE_BYTES] = '\0';
    if (asked->ask == FORM_ASK_INVENTORY && !player->forms->screen.form) forms_open_inventory(sim, player);
    if (asked->ask == FORM_ASK_CLOSE && (current || !asked->serial)) forms_close(sim, player);
    if (asked->ask == FORM_ASK_CLICK && current) forms_click(sim, player, &asked->click);
    if (asked->ask == FORM_ASK_WIDGET && current)
        forms_operate(sim, player, asked->widget, asked->on, asked->text);
}
