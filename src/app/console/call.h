// call.h: one console line on its way through the commands that the client's side answers itself.
#pragma once
#include "app/app.h"

typedef struct {
    App *app;
    Runner *runner;
    const Words *words;
    const char *const *args;
    Error *err;
} Call;

// commands.c
bool call_awaits_simulation(const Call *call, uint32_t sent_before); // If it has sent anything since.

// network.c
bool call_serve(const Call *call);
bool call_messages(const Call *call);

// mods.c
bool call_reload(const Call *call);
bool call_mod(const Call *call);
bool call_save_mod(const Call *call);

// interface.c
bool call_screenshot(const Call *call);
bool call_input(const Call *call);
bool call_widgets(const Call *call);
