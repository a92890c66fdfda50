#include "client/forms.h"

#include <stdio.h>

typedef struct {
    uint32_t sequence;
    FormCommand *command;
} Unanswered;

struct ClientForms {
    FormChange *shown; // NULL while none is open.
    bool asked;        // For the inventory, which has not come yet.
    ARRAY(Unanswered) unanswered;
    ARRAY(FormChange *) huds;
};

static struct ClientForms *forms_of(Client *client) {
    if (!client->forms) client->forms = mem_alloc(1, sizeof *client->forms);
    return client->forms;
}

static ShownForm view_of(const Client *client, const FormChange *state) {
    const Content *content = client->mirror.content;
    ShownForm view = {state->serial,
                      {content, content_form(content, state->form), .creative = client->mirror.creative},
                      state->values};
    memcpy(view.counter.stores, state->stores, sizeof state->stores);
    return view;
}

bool client_form_is_open(const Client *client) {
    return client->forms && (client->forms->shown || client->forms->asked);
}

bool client_form(const Client *client, ShownForm *out) {
    if (!client->forms || !client->forms->shown) return false;
    *out = view_of(client, client->forms->shown);
    return true;
}

bool client_hud_form(const Client *client, size_t index, ShownForm *out) {
    if (!client->forms || index >= client->forms->huds.count) return false;
    *out = view_of(client, client->forms->huds.items[index]);
    return true;
}

static void shut(struct ClientForms *forms) {
    form_change_destroy(forms->shown);
    forms->shown = NULL;
    forms->asked = false;
}

static void predict_value(Client *client, const FormCommand *command) {
    FormChange *shown = client->forms->shown;
    const FormWidget *widget = &content_form(client->mirror.content, shown->form)->widgets[command->widget];
    if (widget->kind == FORM_BUTTON) return;
    free(shown->values[command->widget].text);
    shown->values[command->widget] = (FormValue){
        true, command->on, .text = widget->kind == FORM_FIELD ? mem_copy_text(command->text) : NULL};
}

static void predict(Client *client, const FormCommand *command) {
    struct ClientForms *forms = client->forms;
    ShownForm view;
    bool current = client_form(client, &view) && view.serial == command->serial;
    if (command->ask == FORM_ASK_INVENTORY) forms->asked = true;
    if (command->ask == FORM_ASK_CLOSE && (current || !command->serial)) shut(forms);
    if (command->ask == FORM_ASK_WIDGET && current) predict_value(client, command);
    if (command->ask != FORM_ASK_CLICK || !current) return;
    ClickResult result = counter_click(&view.counter, &command->click);
    array_deinit(&result.thrown);
}

static void ask(Client *client, FormCommand command) {
    struct ClientForms *forms = forms_of(client);
    command.serial = forms->shown ? forms->shown->serial : 0;
    uint32_t sequence =
        client_send(client, (Command){.kind = COMMAND_FORM, .form = mem_copy(&command, sizeof command)});
    array_push(&forms->unanswered, (Unanswered){sequence, mem_copy(&command, sizeof command)});
    predict(client, &command);
}

void client_form_open_inventory(Client *client) {
    if (!client_form_is_open(client) && !client->mirror.condition.dead)
        ask(client, (FormCommand){.ask = FORM_ASK_INVENTORY});
}

void client_form_close(Client *client) {
    if (client_form_is_open(client)) ask(client, (FormCommand){.ask = FORM_ASK_CLOSE});
}

void client_form_click(Client *client, FormClick click) {
    if (forms_of(client)->shown) ask(client, (FormCommand){.ask = FORM_ASK_CLICK, .click = click});
}

void client_form_operate(Client *client, int widget, bool on, const char *text) {
    const FormChange *shown = forms_of(client)->shown;
    if (!shown || widget < 0 || widget >= shown->value_count) return;
    FormCommand command = {.ask = FORM_ASK_WIDGET, .widget = widget, .on = on};
    snprintf(command.text, sizeof command.text, "%s", text ? text : "");
    ask(client, command);
}

static void take_hud(struct ClientForms *forms, const FormChange *change) {
    size_t i = 0;
    while (i < forms->huds.count && forms->huds.items[i]->serial != change->serial) i++;
    if (i == 2 * FORM_MAX_HUDS) return; // As many again may be about to close.
    if (i == forms->huds.count) array_push(&forms->huds, NULL);
    form_change_destroy(forms->huds.items[i]);
    if (change->form) forms->huds.items[i] = form_change_copy(change);
    else array_remove(&forms->huds, i);
}

static void forget_answered(struct ClientForms *forms, uint32_t sequence) {
    while (forms->unanswered.count && forms->unanswered.items[0].sequence <= sequence) {
        free(forms->unanswered.items[0].command);
        array_remove(&forms->unanswered, 0);
    }
}

void client_forms_take(Client *client, const Change *change) {
    struct ClientForms *forms = forms_of(client);
    if (change->form->is_hud) {
        take_hud(forms, change->form);
        return;
    }
    forget_answered(forms, change->sequence);
    shut(forms);
    if (change->form->form) forms->shown = form_change_copy(change->form);
    for (size_t i = 0; i < forms->unanswered.count; i++) predict(client, forms->unanswered.items[i].command);
}

// The simulation sends them all again.
void client_forms_translate(Client *client) {
    bool was_open = client_form_is_open(client);
    client_forms_deinit(client);
    forms_of(client)->asked = was_open;
}

void client_forms_deinit(Client *client) {
    struct ClientForms *forms = client->forms;
    if (!forms) return;
    shut(forms);
    forget_answered(forms, UINT32_MAX);
    array_deinit(&forms->unanswered);
    for (size_t i = 0; i < forms->huds.count; i++) form_change_destroy(forms->huds.items[i]);
    array_deinit(&forms->huds);
    free(forms);
    client->forms = NULL;
}
