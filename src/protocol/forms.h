// forms.h: the messages about forms. clicks/clicks.h says what each click does.
#pragma once
#include "content/form.h"
#include "protocol/messages.h"

enum { FORM_MAX_SPREAD = 64, FORM_MAX_HUDS = 16, NO_SLOT = -1 };
enum { FORM_MAX_MARKS = FORM_MAX_SLOTS + 2 * PLAYER_SLOTS }; // One for each stack that a form can show.

typedef enum {
    CLICK_LEFT,   // Picks up, puts down or exchanges.
    CLICK_RIGHT,  // Picks up half, or puts down one.
    CLICK_SEND,   // To where it belongs. From a result, as many as fit.
    CLICK_SWAP,   // With the hotbar's slot `hotbar`.
    CLICK_DROP,   // One, or `all`. With NO_SLOT, from the cursor.
    CLICK_GATHER, // More of the cursor's kind.
    CLICK_SPREAD, // The cursor over `spread`: one each, or `all` of it evenly.
    CLICK_FILL, // The grid or the machine's inputs for `recipe`: for one more, or for `all` that can be made.
    CLICK_COPY, // A whole stack like it. This and the rest are for creative players.
    CLICK_BIN,  // Destroys the cursor's stack, or `all` that is carried.
    CLICK_CONJURE, // `count` of `item` on the cursor; with `all`, into the inventory.
    CLICK_STOCK,   // The same in the hotbar's slot `hotbar`, in place of what is there.
    CLICK_KINDS
} ClickKind;

typedef struct {
    ClickKind kind;
    int slot; // An index of the form's slots.
    int hotbar, count;
    bool all;
    StateId item, recipe;
    uint16_t spread[FORM_MAX_SPREAD]; // `count` slots.
} FormClick;

typedef enum { FORM_ASK_INVENTORY, FORM_ASK_CLOSE, FORM_ASK_CLICK, FORM_ASK_WIDGET } FormAsk;

typedef struct FormCommand {
    FormAsk ask;
    uint32_t serial; // Of the form that the player saw. If that has closed meanwhile, nothing happens.
    FormClick click;
    int widget; // A button is pressed, a toggle becomes `on`, or a field becomes `text`.
    bool on;
    char text[FORM_VALUE_BYTES + 1];
} FormCommand;

typedef struct {
    bool set, on;
    float fraction;
    StateId item;
    char *text; // Or NULL.
} FormValue;

typedef struct {
    ItemStack *stacks;
    int count;
} Stacks;

// All that one form shows. The Change's `sequence` is that of the last command carried out.
typedef struct FormChange {
    uint32_t serial; // New for each opening.
    bool is_hud;
    StateId form;          // STATE_NONE once it has closed.
    Stacks stores[STORES]; // A stack's `data` only tells it from others: see form_data_mark.
    FormValue *values;     // By widget.
    int value_count;
} FormChange;

const char *form_data_mark(size_t n); // Stands for the nth kind of data in one FormChange.

FormChange *form_change_copy(const FormChange *change);
bool form_change_equal(const FormChange *a, const FormChange *b);
void form_change_destroy(FormChange *change); // Accepts NULL.
void form_command_destroy(FormCommand *command);
