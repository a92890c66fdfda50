// Opening and closing.
#include "sim/forms/forms.h"

#include "entity/inventory.h"

// The dead keep what does not fit, so that a mod can put it in their grave, and so do those who are leaving.
static void empty_workspace(Sim *sim, Player *player, int first) {
    const Components *parts = &player->entity->components;
    player->forms->owes_items = player->life.dead;
    for (int slot = first; parts->workspace && slot < parts->workspace->slots; slot++) {
        ItemStack stack = inventory_take(parts->workspace, slot, STACK_MAX);
        if (!stack.count) continue;
        if (player->life.dead || player->leaving)
            parts->workspace->stacks[slot] =
                stack_of(stack, inventory_add(parts->inventory, sim->content, stack));
        else loose_hand_over(sim, player, stack);
        player_inventory_changed(sim, player);
    }
}

void forms_join(Sim *sim, Player *player) {
    player->forms = mem_alloc(1, sizeof *player->forms);
    empty_workspace(sim, player, 0);
}

void forms_leave(Player *player) {
    struct PlayerForms *forms = player->forms;
    form_change_destroy(forms->screen.sent);
    for (size_t i = 0; i < forms->huds.count; i++) form_change_destroy(forms->huds.items[i].sent);
    array_deinit(&forms->huds);
    free(forms);
}

static void renew(struct PlayerForms *forms, Showing *showing, StateId form, FormHolder holder) {
    form_change_destroy(showing->sent);
    *showing = (Showing){form, ++forms->serials, holder, .stale = true};
}

static void shut(Sim *sim, Player *player) {
    renew(player->forms, &player->forms->screen, STATE_NONE, (FormHolder){0});
    player->forms->owes_answer = true;
    empty_workspace(sim, player, 0);
}

void forms_close(Sim *sim, Player *player) {
    Showing was = player->forms->screen;
    if (!was.form) return;
    shut(sim, player);
    GameEvent event = holder_event(sim, &was.holder, ON_FORM_CLOSE, player);
    event.subjects[0] = &content_form(sim->content, was.form)->definition;
    event.subjects[1] = NULL;
    player->forms->closing++;
    events_emit(sim, &event);
    player->forms->closing--;
}

static bool can_use(const Sim *sim, const Player *player, const FormHolder *holder) {
    return !player->life.dead && !player->leaving && holder_exists(sim, holder) &&
           holder_is_near(sim, holder, player);
}

bool forms_open(Sim *sim, Player *player, const Form *form, const FormHolder *holder) {
    if (!can_use(sim, player, holder)) return false;
    if (forms_find(player, form, holder)) return true;
    forms_close(sim, player);
    if (player->forms->screen.form || !can_use(sim, player, holder)) return false;
    renew(player->forms, &player->forms->screen, form->definition.first_state, *holder);
    return true;
}

const Form *forms_current(Sim *sim, Player *player) {
    const Showing *screen = &player->forms->screen;
    if (!screen->form) return NULL;
    if (can_use(sim, player, &screen->holder)) return content_form(sim->content, screen->form);
    forms_close(sim, player);
    return NULL;
}

Showing *forms_find(Player *player, const Form *form, const FormHolder *holder) {
    struct PlayerForms *forms = player->forms;
    for (size_t i = 0; i <= forms->huds.count; i++) {
        Showing *showing = i ? &forms->huds.items[i - 1] : &forms->screen;
        if (showing->form == form->definition.first_state &&
            (!holder || holder_equal(holder, &showing->holder)))
            return showing;
    }
    return NULL;
}

bool forms_show(Player *player, const Form *form, const FormHolder *holder) {
    struct PlayerForms *forms = player->forms;
    Showing *showing = forms_find(player, form, NULL);
    if (showing) {
        showing->holder = *holder;
        showing->stale = true;
        return true;
    }
    size_t shown = 0;
    for (size_t i = 0; i < forms->huds.count; i++) shown += forms->huds.items[i].form != STATE_NONE;
    if (shown == FORM_MAX_HUDS) return false;
    array_push(&forms->huds,
               (Showing){form->definition.first_state, ++forms->serials, *holder, .stale = true});
    return true;
}

// One that the client knows of stays in the list until it has been told.
void forms_hide(Player *player, const Form *form) {
    Showing *showing = forms_find(player, form, NULL);
    if (showing && showing->sent) showing->form = STATE_NONE;
    else if (showing) array_remove(&player->forms->huds, (size_t)(showing - player->forms->huds.items));
}

void forms_tick(Sim *sim, Player *player) {
    struct PlayerForms *forms = player->forms;
    if (forms->owes_items && !player->life.dead) empty_workspace(sim, player, 0);
    forms_current(sim, player);
    for (size_t i = 0; i < forms->huds.count; i++)
        if (!holder_exists(sim, &forms->huds.items[i].holder)) forms->huds.items[i].form = STATE_NONE;
}

static void translate(Sim *sim, Player *player, Showing *showing, const Translation *translation) {
    StateId form = translation->states[KIND_FORM][showing->form];
    FormHolder holder = showing->holder;
    holder.type = translation->states[KIND_BLOCK][holder.type];
    if (form && content_form(sim->content, form)->is_hud != (showing != &player->forms->screen))
        form = STATE_NONE;
    renew(player->forms, showing, form, holder);
}

void forms_translate(Sim *sim, Player *player, const Translation *translation) {
    struct PlayerForms *forms = player->forms;
    for (size_t i = 0; i < forms->huds.count; i++) translate(sim, player, &forms->huds.items[i], translation);
    translate(sim, player, &forms->screen, translation);
    forms->owes_answer = true;
    const Form *form = content_form(sim->content, forms->screen.form);
    empty_workspace(sim, player, !form ? 0 : WORKSPACE_GRID + (form->grid ? form->grid->slot_count - 1 : 0));
}
