#include "sim/state.h"

// SKELETON
#pragma GCC diagnostic ignored "-Wunused-parameter"
const SimSystem WILDLIFE_SYSTEM = {0};
