// form_view.h: shows any form with the widgets, and turns what the player does in it into the client's
// clicks. The creative palette and the recipe book stand beside it. One for each game.
#pragma once
#include "client/forms.h"
#include "input/bindings.h"
#include "ui/widgets/widgets.h"

typedef struct FormView FormView;

NEVER_NULL FormView *form_view_create(void);
void form_view_destroy(FormView *view); // Accepts NULL.
void form_view_forget(FormView *view);  // After a reload, or a change of language.

// A whole screen, for each pass while client_form_is_open. It closes the form itself, on Escape, the pad's B
// and the inputs of `player.inventory`.
void form_view_run(FormView *view, Ui *ui, Client *client, const Bindings *bindings);

// The mods' HUD elements.
void paint_hud_forms(Painter *painter, const Lang *lang, const Client *client);
