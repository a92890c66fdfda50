// view.h: what the HUD is made from.
#pragma once
#include "client/client.h"
#include "content/lang.h"
#include "input/bindings.h"
#include "ui/painter.h"

typedef struct {
    const Client *client;
    const Lang *lang;
    const Bindings *bindings;
    bool hints;   // One may show now.
    bool covered; // A form or a screen is open, so there is no crosshair.
} HudView;
