// forms.h: the simulation's side of forms: who has which open, on what, and with which values. Items stay in
// their inventories, and the cursor and the grid are the player's `workspace`, so a save at any moment is
// whole. Opening, closing, clicking and operating call listeners, which may change anything.
#pragma once
#include "protocol/clicks/clicks.h"
#include "sim/state.h"

// What a form is about: an entity, a block, both, or with zero nothing.
typedef struct {
    char ref[REF_MAX_BYTES + 1];
    StreamedWorld *place; // NULL unless it is a block,
    BlockPos at;
    StateId type; // whose first state is this.
} FormHolder;

// One form before one player.
typedef struct {
    StateId form; // STATE_NONE once it has closed.
    uint32_t serial;
    FormHolder holder;
    FormChange *sent; // NULL until it has been.
    bool stale;       // Its values may differ from those.
} Showing;

enum { FORMS_MOST_NESTED = 8 };

struct PlayerForms {
    Showing screen;
    ARRAY(Showing) huds;
    uint32_t serials;
    bool owes_answer; // The client is to hear of the screen, changed or not.
    bool owes_items;  // A dead player's workspace holds what their inventory had no room for.
    int closing;      // How many listeners to its closing are running, one inside another.
};

// forms.c
void forms_join(Sim *sim, Player *player); // Before the scripts hear of it.
void forms_tick(Sim *sim, Player *player);
void forms_translate(Sim *sim, Player *player, const Translation *translation); // In a reload.
void forms_leave(Player *player);
// False if the player is dead or out of reach, or the last form's listeners opened another.
bool forms_open(Sim *sim, Player *player, const Form *form, const FormHolder *holder);
void forms_close(Sim *sim, Player *player); // Whatever is open; what is on the cursor and the grid goes back.
bool forms_show(Player *player, const Form *form, const FormHolder *holder); // On the HUD, up to the limit.
void forms_hide(Player *player, const Form *form);
// Where the player has it open or shown with that holder, or with NULL any; or NULL.
Showing *forms_find(Player *player, const Form *form, const FormHolder *holder);
const Form *forms_current(Sim *sim, Player *player); // Or NULL. It first closes one that has lost its holder.

// holders.c
bool holder_of(Sim *sim, const Target *target, FormHolder *out); // False for ground that is not loaded.
bool holder_equal(const FormHolder *a, const FormHolder *b);
Entity *holder_entity(const Sim *sim, const FormHolder *holder); // Or NULL.
bool holder_exists(const Sim *sim, const FormHolder *holder);
bool holder_is_near(const Sim *sim, const FormHolder *holder, const Player *player);
GameEvent holder_event(const Sim *sim, const FormHolder *holder, GameEventKind kind, Player *player);
Counter holder_counter(const Sim *sim, const Showing *showing, const Player *player);

// values.c
// `json` is what docs/forms.md says that kind of widget takes; NULL forgets it.
void form_values_set(Sim *sim, const Form *form, const FormHolder *holder, int widget, const char *json);
void form_values_set_progress(Sim *sim, const Form *form, const FormHolder *holder, int widget, double value,
                              double rate);
void form_values_set_text(Sim *sim, const Form *form, const FormHolder *holder, int widget, const char *text);
// Free its text. Sets `moving`, which may be NULL, if it will change by itself.
FormValue form_values_get(const Sim *sim, const FormHolder *holder, const FormWidget *widget, bool *moving);

// commands.c
void forms_command(Sim *sim, Player *player, const Command *command);
void forms_open_inventory(Sim *sim, Player *player);
void forms_click(Sim *sim, Player *player, const FormClick *click);
void forms_operate(Sim *sim, Player *player, int widget, bool on, const char *text);

// flush.c
void forms_flush(Sim *sim, Player *player); // Sends what the client has yet to hear.
