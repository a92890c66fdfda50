#include "client/feel.h"

void client_feel_frame(Client *client, float seconds) { (void)client, (void)seconds; }
void client_feel_translate(Client *client) { (void)client; }
void client_feel_deinit(Client *client) { (void)client; }
