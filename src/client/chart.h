// chart.h: the client's side of chart.
#pragma once
#include "client/client.h"

void client_chart_take(Client *client, const Change *change);
void client_chart_translate(Client *client, const Translation *translation); // In a reload.
void client_chart_deinit(Client *client);
