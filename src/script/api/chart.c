// Chart.
#include "script/state.h"

const ApiFunction CHART_API[] = {{0}};
