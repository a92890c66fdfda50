// Stacks, and the forms that show them.
#include "protocol/forms.h"
#include "net/wire/codec.h"

enum { STORE_MAX_SLOTS = 4096 };

// A unique item's RefID stays on the server, and the client only learns that it has one.
void wire_stack(Wire *wire, ItemStack *stack) {
    wire_state(wire, &stack->item, KIND_ITEM);
    if (!stack->item) return;
    bool marked = stack->data, unique = stack->ref;
    WIRE_WHOLE(wire, stack->count, 1, STACK_MAX);
    WIRE_WHOLE(wire, stack->wear, 0, WEAR_MAX);
    WIRE_FLAGS(wire, &marked, &unique);
    if (marked) {
        int64_t mark = wire_reads(wire) ? 0 : stack->data - form_data_mark(0);
        stack->data = form_data_mark((size_t)wire_whole(wire, mark, 0, FORM_MAX_MARKS));
    }
    if (unique) stack->ref = form_data_mark(0);
}

static void wire_value(Wire *wire, FormValue *value) {
    WIRE_FLAGS(wire, &value->set, &value->on);
    if (!value->set) return;
    wire_float(wire, &value->fraction, 0, 1);
    wire_state(wire, &value->item, KIND_ITEM);
    wire_text_or_null(wire, &value->text, PHRASE_MAX_BYTES);
}

void wire_form(Wire *wire, FormChange *form) {
    WIRE_WHOLE(wire, form->serial, 0, UINT32_MAX);
    WIRE_FLAGS(wire, &form->is_hud);
    wire_state(wire, &form->form, KIND_FORM);
    for (Stacks *store = form->stores; store < form->stores + STORES; store++) {
        if (WIRE_WHOLE(wire, store->count, 0, STORE_MAX_SLOTS) && wire_reads(wire))
            store->stacks = mem_alloc((size_t)store->count, sizeof *store->stacks);
        for (int i = 0; i < store->count; i++) wire_stack(wire, &store->stacks[i]);
    }
    if (WIRE_WHOLE(wire, form->value_count, 0, FORM_MAX_WIDGETS + 1) && wire_reads(wire))
        form->values = mem_alloc((size_t)form->value_count, sizeof *form->values);
    for (int i = 0; i < form->value_count; i++) wire_value(wire, &form->values[i]);
    const Form *shown = wire_reads(wire) ? content_form(wire->content, form->form) : NULL;
    wire_expect(wire, !shown || (shown->widget_count == form->value_count && shown->is_hud == form->is_hud),
                "a form does not match its definition");
}
