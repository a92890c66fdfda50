#include "script/state.h"

const ApiFunction TALES_API[] = {{0}}; // SKELETON
