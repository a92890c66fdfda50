// Runs a compiled expression by walking its tree.
#include <math.h>

#include "content/rig/molang/tree.h"

typedef struct {
    MolangState *state;
    bool returned;
} Run;

static float value_of(const Molang *node, Run *run);

static float call(const Molang *node, Run *run) {
    const MolangFunction *function = node->function;
    float arguments[3] = {0};
    for (int i = 0; i < function->arity; i++) arguments[i] = value_of(node->parts[i], run);
    float result =
        function->pure ? function->pure(arguments) : function->chance(arguments, &run->state->random);
    return isfinite(result) ? result : 0;
}

static float value_of(const Molang *node, Run *run) {
    const Molang *const *parts = node->parts;
    MolangState *state = run->state;
    float first = 0;
    switch (node->kind) {
    case NODE_NUMBER: return node->number;
    case NODE_QUERY: return state->queries[node->slot];
    case NODE_VARIABLE: return state->variables[node->slot];
    case NODE_ASSIGN:
        molang_assign(state, node->slot, value_of(parts[0], run));
        return state->variables[node->slot];
    case NODE_CALL: return call(node, run);
    case NODE_CHOOSE: return value_of(parts[value_of(parts[0], run) != 0 ? 1 : 2], run);
    case NODE_AND: return (float)(value_of(parts[0], run) != 0 && value_of(parts[1], run) != 0);
    case NODE_OR: return (float)(value_of(parts[0], run) != 0 || value_of(parts[1], run) != 0);
    case NODE_OTHERWISE: {
        bool unset = parts[0]->kind == NODE_VARIABLE && !(state->assigned >> parts[0]->slot & 1);
        return value_of(parts[unset ? 1 : 0], run);
    }
    case NODE_THEN: first = value_of(parts[0], run); return run->returned ? first : value_of(parts[1], run);
    case NODE_RETURN:
        first = value_of(parts[0], run);
        run->returned = true;
        return first;
    }
    return 0;
}

float molang_run(const Molang *code, MolangState *state) { return value_of(code, &(Run){.state = state}); }

bool molang_is_constant(const Molang *code) { return code->kind == NODE_NUMBER; }

int molang_find_variable(const MolangNames *names, const char *name) {
    for (int slot = 0; slot < names->count; slot++)
        if (text_equal(names->names[slot], name)) return slot;
    return -1;
}
