#include "sim/state.h"

// SKELETON
#pragma GCC diagnostic ignored "-Wunused-parameter"
const SimSystem TALES_SYSTEM = {0};
