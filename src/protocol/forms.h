// forms.h: the messages about forms.
#pragma once
#include "protocol/messages.h"

void form_command_destroy(struct FormCommand *command);
void form_change_destroy(struct FormChange *change);
