#include "content/rig/molang.h"

int molang_find_variable(const MolangNames *names, const char *name) {
    for (int slot = 0; slot < names->count; slot++)
        if (text_equal(names->names[slot], name)) return slot;
    return -1;
}
