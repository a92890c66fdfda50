// Forms.
#include "script/state.h"

const ApiFunction FORM_API[] = {{0}};
