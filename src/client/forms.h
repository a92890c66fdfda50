// forms.h: the client's side of forms. It shows the simulation's last word with the player's later clicks
// played over it. Pointers last until the next call that changes anything, or client_receive.
#pragma once
#include "client/client.h"
#include "protocol/clicks/clicks.h"

typedef struct {
    uint32_t serial; // New for each opening.
    Counter counter; // With the form.
    const FormValue *values;
} ShownForm;

bool client_form_is_open(const Client *client); // Or has been asked for.
bool client_form(const Client *client, ShownForm *out);
bool client_hud_form(const Client *client, size_t index, ShownForm *out); // False past the last.

void client_form_open_inventory(Client *client);
void client_form_close(Client *client);
void client_form_click(Client *client, FormClick click);
// Presses a button, or sets a toggle to `on` or a field to `text`, which may be NULL.
void client_form_operate(Client *client, int widget, bool on, const char *text);

// For the client itself.
void client_forms_take(Client *client, const Change *change);
void client_forms_translate(Client *client); // In a reload.
void client_forms_deinit(Client *client);
