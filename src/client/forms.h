// forms.h: the client's side of forms.
#pragma once
#include "client/client.h"

void client_forms_take(Client *client, const Change *change);
void client_forms_translate(Client *client, const Translation *translation); // In a reload.
void client_forms_deinit(Client *client);
