#include "protocol/forms.h"

// Empty texts at different addresses, since stacks compare their data by address.
static const char MARKS[FORM_MAX_MARKS] = {0};

const char *form_data_mark(size_t n) { return &MARKS[MIN(n, sizeof MARKS - 1)]; }

FormChange *form_change_copy(const FormChange *change) {
    FormChange *copy = mem_copy(change, sizeof *change);
    for (Store store = 0; store < STORES; store++) {
        Stacks *stacks = &copy->stores[store];
        stacks->stacks =
            stacks->count ? mem_copy(stacks->stacks, (size_t)stacks->count * sizeof(ItemStack)) : NULL;
    }
    copy->values = mem_alloc((size_t)change->value_count, sizeof *copy->values);
    for (int i = 0; i < change->value_count; i++) {
        copy->values[i] = change->values[i];
        if (change->values[i].text) copy->values[i].text = mem_copy_text(change->values[i].text);
    }
    return copy;
}

static bool stacks_equal(Stacks a, Stacks b) {
    for (int i = 0; a.count == b.count && i < a.count; i++)
        if (!stacks_alike(a.stacks[i], b.stacks[i]) || a.stacks[i].count != b.stacks[i].count) return false;
    return a.count == b.count;
}

static bool values_equal(const FormValue *a, const FormValue *b) {
    return a->set == b->set && a->on == b->on && a->fraction == b->fraction && a->item == b->item &&
           (a->text && b->text ? text_equal(a->text, b->text) : a->text == b->text);
}

bool form_change_equal(const FormChange *a, const FormChange *b) {
    bool equal = a->serial == b->serial && a->form == b->form && a->value_count == b->value_count;
    for (Store store = 0; equal && store < STORES; store++)
        equal = stacks_equal(a->stores[store], b->stores[store]);
    for (int i = 0; equal && i < a->value_count; i++) equal = values_equal(&a->values[i], &b->values[i]);
    return equal;
}

void form_change_destroy(FormChange *change) {
    if (!change) return;
    for (Store store = 0; store < STORES; store++) free(change->stores[store].stacks);
    for (int i = 0; i < change->value_count; i++) free(change->values[i].text);
    free(change->values);
    free(change);
}

void form_command_destroy(FormCommand *command) { free(command); }
