#include "script/state.h"

const ApiFunction BODIES_API[] = {{0}}; // SKELETON
