#include "content/registry.h"

#include <assert.h>

void registry_init(Registry *registry, const char *kind, const char *plural, size_t definition_size) {
    *registry = (Registry){.kind = kind, .plural = plural, .definition_size = definition_size};
    array_push(&registry->states, (StateName){.id = ""});
}

void registry_deinit(Registry *registry) {
    map_deinit(&registry->definitions);
    map_deinit(&registry->aliases);
    map_deinit(&registry->states_by_id);
    array_deinit(&registry->states);
    arena_deinit(&registry->arena);
}

bool name_check(const char *name, Error *err) {
    if (strlen(name) > NAME_MAX_BYTES)
        return error_set(err, "the name \"%.20s...\" is longer than %d characters", name, NAME_MAX_BYTES);
    return text_is_snake_case(name) ||
           error_set(err, "\"%s\" is not a valid name: use lower-case letters, digits and _, with no dot",
                     name);
}

static StateId add_state(Registry *registry, const Definition *definition, const char *id) {
    MapEntry *entry = map_insert(&registry->states_by_id, TEXT_KEY(id));
    entry->number = registry->states.count;
    array_push(&registry->states, (StateName){definition, entry->key});
    return (StateId)entry->number;
}

static void add_states(Registry *registry, Definition *definition) {
    definition->first_state = (StateId)registry->states.count;
    Text id = {0};
    for (uint32_t state = 0; state < definition->state_count; state++) {
        text_truncate(&id, 0);
        text_add(&id, TEXT_KEY(definition->id));
        char joint = '[';
        for (uint32_t i = 0, rest = state; i < definition->property_count; i++) {
            const Property *property = &definition->properties[i];
            uint32_t value = rest % property->count;
            rest /= property->count;
            if (property->quiet && !value) continue;
            text_print(&id, "%c%s=%s", joint, property->name, property->values[value]);
            joint = ',';
        }
        if (joint == ',') text_add(&id, TEXT_KEY("]"));
        add_state(registry, definition, id.items);
    }
    array_deinit(&id);
}

void *registry_add(Registry *registry, const char *mod, const char *name, const Property *properties,
                   uint32_t property_count, Error *err) {
    uint64_t states = 1;
    for (uint32_t i = 0; i < property_count && states <= DEFINITION_MAX_STATES; i++)
        states *= properties[i].count;
    if (!name_check(name, err)) return NULL;
    if (states > DEFINITION_MAX_STATES || registry->states.count + states > REGISTRY_MAX_STATES) {
        error_set(err, "too many states: one %s may have %d, and all together %d", registry->kind,
                  DEFINITION_MAX_STATES, REGISTRY_MAX_STATES);
        return NULL;
    }
    char *id = text_format("%s.%s.%s", mod, registry->kind, name);
    MapEntry *entry = map_insert(&registry->definitions, TEXT_KEY(id));
    free(id);
    if (entry->pointer) {
        error_set(err, "%s is defined twice", (char *)entry->key);
        return NULL;
    }
    Definition *definition = entry->pointer = arena_push(&registry->arena, 1, registry->definition_size);
    *definition = (Definition){.id = entry->key,
                               .mod = arena_copy_text(&registry->arena, mod),
                               .name = strrchr(entry->key, '.') + 1,
                               .properties = properties,
                               .property_count = property_count,
                               .state_count = (uint32_t)states};
    add_states(registry, definition);
    return definition;
}

bool registry_add_alias(Registry *registry, const char *mod, const char *alias, const Definition *definition,
                        Error *err) {
    char *id =
        strchr(alias, '.') ? mem_copy_text(alias) : text_format("%s.%s.%s", mod, registry->kind, alias);
    const char *kind = strchr(id, '.') + 1, *name = strrchr(id, '.') + 1;
    bool ok = (size_t)(name - kind) == strlen(registry->kind) + 1 && text_starts_with(kind, registry->kind)
                  ? name_check(name, err)
                  : error_set(err, "expected a name or MOD.%s.NAME, not \"%.100s\"", registry->kind, alias);
    if (ok) map_insert(&registry->aliases, TEXT_KEY(id))->pointer = (Definition *)definition;
    free(id);
    return ok;
}

StateId registry_add_placeholder(Registry *registry, const char *state_id) {
    Definition *definition = arena_push(&registry->arena, 1, registry->definition_size);
    const char *id = arena_copy_text(&registry->arena, state_id);
    *definition = (Definition){.id = id, .mod = "", .name = id, .state_count = 1, .placeholder = true};
    return definition->first_state = add_state(registry, definition, id);
}

static const Definition *find_by_id(const Registry *registry, const char *id) {
    const Definition *found = map_get(&registry->definitions, TEXT_KEY(id));
    return found ? found : map_get(&registry->aliases, TEXT_KEY(id));
}

static const Definition *find_exactly(const Registry *registry, const char *mod, const char *id) {
    if (strchr(id, '.')) return find_by_id(registry, id);
    if (mod && *mod) {
        char *full = text_format("%s.%s.%s", mod, registry->kind, id);
        const Definition *found = find_by_id(registry, full);
        free(full);
        return found;
    }
    for (size_t i = 0; i < registry_count(registry); i++) {
        const Definition *definition = registry_at(registry, i);
        if (text_equal(definition->name, id)) return definition;
    }
    for (size_t i = 0; i < registry->aliases.entries.count; i++) {
        const MapEntry *alias = &registry->aliases.entries.items[i];
        if (text_equal(strrchr(alias->key, '.') + 1, id)) return alias->pointer;
    }
    return NULL;
}

const void *registry_find(const Registry *registry, const char *mod, const char *id, Error *err) {
    const Definition *found = find_exactly(registry, mod, id);
    if (found) return found;
    // The name is what gets misspelt; the mod and kind in front would make every id look close.
    const char *dot = strrchr(id, '.'), *suggestion = NULL;
    NearMatch near = {.word = dot ? dot + 1 : id};
    for (size_t i = 0; i < registry_count(registry); i++) {
        const Definition *definition = registry_at(registry, i);
        near_match_offer(&near, definition->name);
        bool own = !dot && mod && text_equal(mod, definition->mod);
        if (near.best == definition->name) suggestion = own ? definition->name : definition->id;
    }
    near.best = suggestion;
    error_set(err, "no %s \"%.100s\"%s", registry->kind, id, near_match_hint(&near));
    return NULL;
}

const Property *definition_property(const Definition *definition, const char *name) {
    for (uint32_t i = 0; i < definition->property_count; i++)
        if (text_equal(definition->properties[i].name, name)) return &definition->properties[i];
    return NULL;
}

// How far apart two states lie that differ by one step of this property.
static uint32_t stride_of(const Definition *definition, const Property *property) {
    uint32_t stride = 1;
    for (const Property *before = definition->properties; before < property; before++)
        stride *= before->count;
    return stride;
}

static uint32_t value_index(const Definition *definition, StateId state, const Property *property) {
    assert(property->count > 0);
    return (state - definition->first_state) / stride_of(definition, property) % property->count;
}

const char *state_value(const Definition *definition, StateId state, const char *name) {
    const Property *property = definition_property(definition, name);
    return property ? property->values[value_index(definition, state, property)] : "";
}

StateId state_set(const Definition *definition, StateId state, const char *name, const char *value) {
    const Property *property = definition_property(definition, name);
    for (uint32_t v = 0; property && v < property->count; v++)
        if (text_equal(property->values[v], value))
            return state + (v - value_index(definition, state, property)) * stride_of(definition, property);
    return state;
}

static StateId assign(const Definition *definition, StateId state, const char *name, const char *value,
                      Error *err) {
    const Property *property = definition_property(definition, name);
    if (!property) {
        NearMatch near = {.word = name};
        for (uint32_t i = 0; i < definition->property_count; i++)
            near_match_offer(&near, definition->properties[i].name);
        error_set(err, "%s has no property \"%s\"%s", definition->id, name, near_match_hint(&near));
        return STATE_NONE;
    }
    StateId changed = state_set(definition, state, name, value);
    if (changed != state || text_equal(state_value(definition, state, name), value)) return changed;
    Text all = {0};
    for (uint32_t v = 0; v < property->count; v++)
        text_print(&all, "%s%s", v ? ", " : "", property->values[v]);
    error_set(err, "%s of %s cannot be \"%s\"; expected one of %s", name, definition->id, value,
              text_string(&all));
    array_deinit(&all);
    return STATE_NONE;
}

StateId state_with(const Definition *definition, StateId state, const char *assignments, Error *err) {
    char *copy = mem_copy_text(assignments), *rest = NULL;
    for (char *name = strtok_r(copy, ", ", &rest); name && state; name = strtok_r(NULL, ", ", &rest)) {
        char *equals = strchr(name, '=');
        if (equals) *equals = '\0';
        else error_set(err, "expected PROPERTY=VALUE, not \"%s\"", name);
        state = equals ? assign(definition, state, name, equals + 1, err) : STATE_NONE;
    }
    free(copy);
    return state;
}

StateId registry_find_state(const Registry *registry, const char *mod, const char *id, Error *err) {
    const MapEntry *exact = map_find(&registry->states_by_id, TEXT_KEY(id));
    if (exact && !registry->states.items[exact->number].definition->placeholder)
        return (StateId)exact->number;
    char *name = mem_copy_text(id), *bracket = strchr(name, '[');
    StateId state = STATE_NONE;
    if (bracket && !text_ends_with(name, "]")) error_set(err, "expected a ] at the end of \"%.100s\"", id);
    else {
        if (bracket) *bracket = name[strlen(id) - 1] = '\0';
        const Definition *definition = registry_find(registry, mod, name, err);
        if (definition)
            state = state_with(definition, definition->first_state, bracket ? bracket + 1 : "", err);
    }
    free(name);
    return state;
}

StateId registry_find_saved(const Registry *registry, const char *id, Error *err) {
    const MapEntry *exact = map_find(&registry->states_by_id, TEXT_KEY(id));
    return exact ? (StateId)exact->number : registry_find_state(registry, NULL, id, err);
}

StateId registry_find_nearest(const Registry *registry, const char *state_id) {
    char *copy = mem_copy_text(state_id), *rest = NULL;
    const char *part = strtok_r(copy, "[", &rest);
    const Definition *definition = part ? find_by_id(registry, part) : NULL;
    StateId state = definition ? definition->first_state : STATE_NONE;
    while (state && (part = strtok_r(NULL, ",]", &rest))) {
        StateId closer = state_with(definition, state, part, &(Error){0});
        if (closer) state = closer;
    }
    free(copy);
    return state;
}
