// registry.h: the definitions of one kind, found by full id (`base.block.log`), and their states, which are
// the combinations of their properties (`base.block.log[axis=y]`). State numbers live only in memory.
#pragma once
#include "core/map.h"
#include "core/text.h"

enum { NAME_MAX_BYTES = 64, DEFINITION_MAX_STATES = 4096, REGISTRY_MAX_STATES = 1 << 18 };

typedef uint32_t StateId;
enum { STATE_NONE = 0 }; // No definition owns it: an empty hand, or a block that is not loaded.

typedef struct {
    const char *name;
    const char *const *values; // The first is the default.
    uint32_t count;
    bool quiet; // Left out of a state's id while it has its default.
} Property;

// The first member of every kind of definition.
typedef struct {
    const char *id, *mod, *name;
    const Property *properties;
    uint32_t property_count, state_count;
    StateId first_state; // The default one. The rest follow it.
    bool placeholder;    // Stands in for something in the save that no mod defines now.
} Definition;

typedef struct {
    const Definition *definition;
    const char *id;
} StateName;

typedef struct {
    const char *kind, *plural;
    size_t definition_size;
    Arena arena;
    Map definitions; // By full id, in the order registered. Placeholders are left out.
    Map aliases;     // Former ids to definitions.
    ARRAY(StateName) states;
    Map states_by_id;
} Registry;

void registry_init(Registry *registry, const char *kind, const char *plural, size_t definition_size);
void registry_deinit(Registry *registry);

bool name_check(const char *name, Error *err); // Snake case, and within the limit.

// A zeroed definition of the registry's size, with its id and states. Keeps the pointer to `properties`.
void *registry_add(Registry *registry, const char *mod, const char *name, const Property *properties,
                   uint32_t property_count, Error *err);
// `alias` is a full id, or a name in `mod`. A definition that has that id itself comes first.
bool registry_add_alias(Registry *registry, const char *mod, const char *alias, const Definition *definition,
                        Error *err);
StateId registry_add_placeholder(Registry *registry, const char *state_id);

static inline size_t registry_count(const Registry *registry) { return registry->definitions.entries.count; }
static inline void *registry_at(const Registry *registry, size_t index) {
    return registry->definitions.entries.items[index].pointer;
}
static inline const char *registry_state_id(const Registry *registry, StateId state) {
    return registry->states.items[state].id;
}

#define ANY_MOD "" // As the owner of JSON that is in no mod, but is checked as a mod's is.
// A bare name belongs to `mod`; with no mod it belongs to the first that has one. Errors give the near match.
const void *registry_find(const Registry *registry, const char *mod, const char *id, Error *err);
StateId registry_find_state(const Registry *registry, const char *mod, const char *id, Error *err);
// For an id that a save or an older Content has, which may be a placeholder's.
StateId registry_find_saved(const Registry *registry, const char *id, Error *err);
// The state most like it of the definition that it names, with the properties that still fit. Or STATE_NONE.
StateId registry_find_nearest(const Registry *registry, const char *state_id);

const Property *definition_property(const Definition *definition, const char *name);               // Or NULL.
NEVER_NULL const char *state_value(const Definition *definition, StateId state, const char *name); // Or "".
// A property or value that the definition does not have leaves the state as it was.
StateId state_set(const Definition *definition, StateId state, const char *name, const char *value);
// Sets the properties in `assignments`, such as "axis=y,lit=true", and leaves the rest; or STATE_NONE.
StateId state_with(const Definition *definition, StateId state, const char *assignments, Error *err);
