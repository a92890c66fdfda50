#include "fuzz/target.h"

const FuzzTarget *target_at(size_t index) {
    static const FuzzTarget *const TARGETS[] = {&IMPORTS,  &DEFINITIONS, &MODELS, &RECORDS, &CONSOLE,
                                                &MESSAGES, &MANIFESTS,   &MOLANG, &PATHS};
    return index < COUNT_OF(TARGETS) ? TARGETS[index] : NULL;
}
