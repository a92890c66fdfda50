// parlour.h: a mod `t` of forms and things to put in them, and two players at one of its boxes, in step with
// their simulation on one thread.
//
// Stacks are written as "c=ore*3 p0=pick~5 h1=bar*2": the cursor, then the player's slots (p), armour (a),
// grid (g) and holder's (h). `~` is wear, and a `'` is a mod's data.
#pragma once
#include "client/forms.h"
#include "sim/forms/forms.h"
#include "support/workshop.h"

#define PARLOUR_BOX "2,0,0"

void parlour_workshop_init(Workshop *shop);
const Form *parlour_form(const Content *content, const char *name);
int parlour_slot(const Form *form, const char *name);         // As above, or "r" for the result.
void parlour_lay(const Counter *counter, const char *stacks); // The rest are emptied.
void parlour_check(const Counter *counter, const char *stacks);

typedef struct {
    const Workshop *shop;
    char *folder;
    JobPool *pool;
    Save *save;
    Sim *sim;
    Client *clients[2];
} Parlour;

void parlour_init(Parlour *parlour, const Workshop *shop);
void parlour_deinit(Parlour *parlour);
void parlour_restart(Parlour *parlour); // Nothing is closed first, so the save is as a crash would leave it.
void parlour_settle(Parlour *parlour);  // Everyone hears everything.
void parlour_say(Parlour *parlour, int who, const char *line); // And settles. It must succeed.
Counter parlour_truth(const Parlour *parlour, int who);        // With no form if none is open.
Counter parlour_seen(const Parlour *parlour, int who);
