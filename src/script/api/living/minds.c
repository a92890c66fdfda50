#include "script/state.h"

const ApiFunction MINDS_API[] = {{0}}; // SKELETON
