// curtain.h: paints the loading screen behind a door, while the client has one.
#pragma once
#include "client/client.h"
#include "content/lang.h"
#include "ui/painter.h"

void curtain_paint(Painter *painter, const Lang *lang, const Client *client);
