// feel.h: what moves only on this client's screen: the arm, the view's bob, particles.
#pragma once
#include "client/client.h"

void client_feel_frame(Client *client,
                       float seconds);      // After the camera is placed and the happenings are in.
void client_feel_translate(Client *client); // In a reload.
void client_feel_deinit(Client *client);
