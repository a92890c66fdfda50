#include "script/state.h"

const ApiFunction TRAVEL_API[] = {{0}}; // SKELETON
