#include "content/form.h"

const Form *content_inventory_form(const Content *content) {
    const Registry *forms = &content->registries[KIND_FORM];
    for (size_t i = registry_count(forms); i-- > 0;) {
        const Form *form = registry_at(forms, i);
        if (form->is_inventory) return form;
    }
    return NULL;
}

int form_find_widget(const Form *form, const char *name, Error *err) {
    for (int i = 0; i < form->widget_count; i++)
        if (form->widgets[i].name && text_equal(form->widgets[i].name, name)) return i;
    NearMatch near = {.word = name};
    for (int i = 0; i < form->widget_count; i++)
        if (form->widgets[i].name) near_match_offer(&near, form->widgets[i].name);
    error_set(err, "%s has no widget \"%.64s\"%s", form->definition.id, name, near_match_hint(&near));
    return -1;
}

int form_find_slot(const Form *form, Store store, int index) {
    for (int i = 0; i < form->slot_count; i++)
        if (form->slots[i].store == store && form->slots[i].index == index) return i;
    return -1;
}

bool slot_is_input_of(const FormSlot *slot, const RecipeKind *kind) {
    const SlotFilter *filter = &slot->widget->filter;
    for (size_t i = 0; i < filter->kinds.count; i++)
        if (filter->kinds.items[i] == &kind->definition) return true;
    return false;
}

static bool filter_accepts(const SlotFilter *filter, const Content *content, StateId item) {
    const Definition *definition = content_definition(content, KIND_ITEM, item);
    for (size_t i = 0; i < filter->items.count; i++)
        if (filter->items.items[i] == definition) return true;
    for (size_t i = 0; i < filter->tags.count; i++)
        if (content_has_tag((const Tag *)filter->tags.items[i], definition)) return true;
    for (size_t i = 0; i < filter->kinds.count; i++)
        if (craft_is_input((const RecipeKind *)filter->kinds.items[i], item)) return true;
    return !filter->given;
}

int slot_capacity(const FormSlot *slot, const Content *content, StateId item) {
    const ItemState *state = &content->items[item];
    bool worn = slot_is_worn(slot);
    if (!item || slot->store == STORE_RESULT || slot->widget->output ||
        (worn && (int)gear_worn_on(&state->gear) != slot->index) ||
        !filter_accepts(&slot->widget->filter, content, item))
        return 0;
    return worn ? 1 : MIN(state->stack, slot->widget->limit);
}
