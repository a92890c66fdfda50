#include "script/state.h"

const ApiFunction LOOKS_API[] = {{0}}; // SKELETON
