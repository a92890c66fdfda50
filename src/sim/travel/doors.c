#include "sim/state.h"

// SKELETON
#pragma GCC diagnostic ignored "-Wunused-parameter"
const SimSystem DOORS_SYSTEM = {0};
