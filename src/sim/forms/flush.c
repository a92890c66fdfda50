// Tells a client what its forms show, whenever that differs from what it last heard.
#include "sim/forms/forms.h"

static const float PROGRESS_STEPS = 256; // Finer ones would not show, and would be sent at every tick.

typedef ARRAY(const char *) DataSeen;

// Mods' data is not the client's to read, but it must know which stacks merge.
static ItemStack marked(ItemStack stack, DataSeen *seen) {
    if (!stack.data) return stack;
    size_t n = 0;
    while (n < seen->count && seen->items[n] != stack.data) n++;
    if (n == seen->count) array_push(seen, stack.data);
    stack.data = form_data_mark(n);
    return stack;
}

// Of the holder's slots, only those that the form has.
static void copy_stacks(FormChange *change, const Counter *counter) {
    const Form *form = counter->form;
    int counts[STORES] = {0};
    for (Store store = 0; store < STORE_HOLDER && !form->is_hud; store++)
        counts[store] = counter->stores[store].count;
    int whole[STORES];
    memcpy(whole, counts, sizeof whole);
    for (const FormSlot *slot = form->slots; slot < form->slots + form->slot_count; slot++)
        if (counter_stack(counter, (int)(slot - form->slots)))
            counts[slot->store] = MAX(counts[slot->store], slot->index + 1);
    DataSeen seen = {0};
    for (Store store = 0; store < STORES; store++) {
        change->stores[store] = (Stacks){mem_alloc((size_t)counts[store], sizeof(ItemStack)), counts[store]};
        for (int i = 0; i < whole[store]; i++)
            change->stores[store].stacks[i] = marked(counter->stores[store].stacks[i], &seen);
    }
    for (const FormSlot *slot = form->slots; slot < form->slots + form->slot_count; slot++) {
        const ItemStack *stack = counter_stack(counter, (int)(slot - form->slots));
        if (stack) change->stores[slot->store].stacks[slot->index] = marked(*stack, &seen);
    }
    array_deinit(&seen);
}

static void copy_values(const Sim *sim, FormChange *change, Showing *showing, const Form *form) {
    bool moving = false;
    change->value_count = form->widget_count;
    change->values = mem_alloc((size_t)form->widget_count, sizeof *change->values);
    for (int i = 0; i < form->widget_count; i++) {
        FormValue *value = &change->values[i];
        if (showing->stale) {
            *value = form_values_get(sim, &showing->holder, &form->widgets[i], &moving);
            value->fraction = ceilf(value->fraction * PROGRESS_STEPS) / PROGRESS_STEPS;
        } else {
            *value = showing->sent->values[i];
            if (value->text) value->text = mem_copy_text(value->text);
        }
    }
    showing->stale = moving;
}

static void send(const Player *player, FormChange *change) {
    channel_send_change(player->channel,
                        (Change){.kind = CHANGE_FORM, .sequence = player->sequence, .form = change});
}

static void flush(const Sim *sim, const Player *player, Showing *showing, bool is_hud, bool anyway) {
    if (!showing->form && !anyway) return;
    FormChange *change = mem_alloc(1, sizeof *change);
    *change = (FormChange){showing->serial, is_hud, .form = showing->form};
    if (showing->form) {
        Counter counter = holder_counter(sim, showing, player);
        copy_stacks(change, &counter);
        copy_values(sim, change, showing, counter.form);
    }
    if (anyway || !showing->sent || !form_change_equal(change, showing->sent))
        send(player, form_change_copy(change));
    form_change_destroy(showing->sent);
    showing->sent = change;
}

void forms_flush(Sim *sim, Player *player) {
    struct PlayerForms *forms = player->forms;
    flush(sim, player, &forms->screen, false, forms->owes_answer);
    forms->owes_answer = false;
    for (size_t i = 0; i < forms->huds.count;) {
        Showing *hud = &forms->huds.items[i];
        flush(sim, player, hud, true, !hud->form);
        if (hud->form) i++;
        else {
            form_change_destroy(hud->sent);
            array_remove(&forms->huds, i);
        }
    }
}
