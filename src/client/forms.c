#include "client/forms.h"

void client_forms_take(Client *client, const Change *change) { (void)client, (void)change; }
void client_forms_translate(Client *client, const Translation *translation) {
    (void)client, (void)translation;
}
void client_forms_deinit(Client *client) { (void)client; }
