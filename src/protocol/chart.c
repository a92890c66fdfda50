#include "protocol/chart.h"

void chart_command_destroy(struct ChartCommand *command) { free(command); }
void chart_change_destroy(struct ChartChange *change) { free(change); }
