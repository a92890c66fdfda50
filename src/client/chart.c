#include "client/chart.h"

void client_chart_take(Client *client, const Change *change) { (void)client, (void)change; }
void client_chart_translate(Client *client, const Translation *translation) {
    (void)client, (void)translation;
}
void client_chart_deinit(Client *client) { (void)client; }
