// chart.h: the messages about chart.
#pragma once
#include "protocol/messages.h"

void chart_command_destroy(struct ChartCommand *command);
void chart_change_destroy(struct ChartChange *change);
