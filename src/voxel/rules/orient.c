#include "voxel/rules/orient.h"

typedef const char *const Swap[2];

static StateId swapped(const Definition *block, StateId state, const Swap *swaps, size_t count) {
    StateId result = state;
    for (uint32_t p = 0; p < block->property_count; p++)
        for (size_t i = 0; i < count; i++) {
            const char *name = block->properties[p].name, *value = state_value(block, state, name);
            if (text_equal(value, swaps[i][0])) result = state_set(block, result, name, swaps[i][1]);
            if (text_equal(name, swaps[i][0])) result = state_set(block, result, swaps[i][1], value);
        }
    return result;
}

StateId state_turned(const Content *content, StateId state) {
    static const Swap TURNS[] = {{"north", "east"}, {"east", "south"}, {"south", "west"},
                                 {"west", "north"}, {"x", "z"},        {"z", "x"}};
    return swapped(&content->blocks[state].type->definition, state, TURNS, COUNT_OF(TURNS));
}

StateId state_mirrored(const Content *content, StateId state, int axis) {
    static const Swap SIDES[2][2] = {{{"east", "west"}, {"west", "east"}},
                                     {{"north", "south"}, {"south", "north"}}};
    const Definition *block = &content->blocks[state].type->definition;
    state = swapped(block, state, SIDES[axis != 0], 2);
    for (uint32_t p = 0; p < block->property_count; p++) {
        const char *name = block->properties[p].name, *value = state_value(block, state, name);
        bool left = text_ends_with(value, "left");
        if (!left && !text_ends_with(value, "right")) continue;
        char *other = text_format("%.*s%s", (int)(strlen(value) - strlen(left ? "left" : "right")), value,
                                  left ? "right" : "left");
        state = state_set(block, state, name, other);
        free(other);
    }
    return state;
}
