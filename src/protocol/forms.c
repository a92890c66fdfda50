#include "protocol/forms.h"

void form_command_destroy(struct FormCommand *command) { free(command); }
void form_change_destroy(struct FormChange *change) { free(change); }
