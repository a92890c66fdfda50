// Reads one ingredient of a recipe, and lists the items that it accepts.
#include "content/load/items/ingredients.h"

typedef struct {
    Json item, leaves;
    bool stays;
} IngredientFields;

typedef ARRAY(StateId) ItemList;

static const Field INGREDIENT_FIELDS[] = {
    {FIELD(IngredientFields, item, FIELD_ANY), .required = true},
    {FIELD(IngredientFields, leaves, FIELD_TEXT)},
    {FIELD(IngredientFields, stays, FIELD_BOOL)},
    {0},
};

static void add_states(ItemList *items, const Definition *item) { // Accepts NULL.
    for (uint32_t i = 0; item && i < item->state_count; i++) array_push(items, item->first_state + i);
}

// Adds what an item's or a tag's name stands for, and returns the tag if it is one.
static const Tag *add_named(const Loader *loader, Json name, ItemList *items) {
    const Content *content = loader->content;
    const char *text = json_string(name);
    if (*text != '#' && content_kind_of(content, text) != KIND_TAG) {
        StateId item = loader_state(loader, KIND_ITEM, name);
        if (item && strchr(text, '[')) array_push(items, item);
        else add_states(items, content_definition(content, KIND_ITEM, item));
        return NULL;
    }
    Error err;
    const Tag *tag =
        registry_find(&content->registries[KIND_TAG], json_owner(name), text + (*text == '#'), &err);
    if (!tag) FAIL(name, "%s", err.message);
    for (size_t i = 0; tag && i < tag->members.entries.count; i++) {
        const char *member = tag->members.entries.items[i].key;
        add_states(items, map_get(&content->registries[KIND_ITEM].definitions, TEXT_KEY(member)));
    }
    return tag;
}

static int compare_states(const void *a, const void *b) {
    return COMPARE(*(const StateId *)a, *(const StateId *)b);
}

bool loader_read_ingredient(const Loader *loader, Json json, Ingredient *out) {
    size_t errors = loader->problems->errors;
    IngredientFields fields = {.item = json};
    if (json_type(json) == JSON_OBJECT && !fields_read(json, INGREDIENT_FIELDS, &fields, loader->problems))
        return false;
    if (fields.stays && json_exists(fields.leaves))
        FAIL(fields.leaves, "what stays cannot leave something too");
    *out = (Ingredient){.leaves = loader_state(loader, KIND_ITEM, fields.leaves), .stays = fields.stays};
    ItemList items = {0};
    if (json_type(fields.item) != JSON_ARRAY) out->tag = add_named(loader, fields.item, &items);
    else
        JSON_EACH(name, fields.item)
            if (items.count <= INGREDIENT_MAX_ITEMS) add_named(loader, name, &items);
    if (items.count > INGREDIENT_MAX_ITEMS)
        FAIL(json, "the limit is %d items for an ingredient", INGREDIENT_MAX_ITEMS);
    else if (items.count) {
        array_sort(&items, compare_states);
        for (size_t i = 0; i < items.count; i++)
            if (!i || items.items[i] != items.items[i - 1]) items.items[out->item_count++] = items.items[i];
        out->items = arena_copy(&loader->content->arena, items.items, out->item_count * sizeof(StateId));
    } else if (loader->problems->errors == errors) // A tag may wait for other mods to fill it.
        json_report(json, loader->problems, PROBLEM_WARNING, "no item fits this, so the recipe is left out");
    array_deinit(&items);
    return out->item_count && loader->problems->errors == errors;
}
