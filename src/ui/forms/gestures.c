#include "ui/forms/gestures.h"

enum { LEAST_DRAG = 12 }; // Pixels. A hurried click that slips onto the next slot is still a click.
static const double DOUBLE_SECONDS = 0.3;

// What a button does to a slot, whichever device it is on.
typedef enum { HAND_NONE, HAND_MAIN, HAND_OTHER, HAND_SEND, HAND_COPY, HAND_DROP, HAND_DROP_ALL } Hand;

static const Hand HANDS[INPUT_COUNT] = {
    [INPUT_MOUSE_LEFT] = HAND_MAIN,
    [INPUT_KEY_ENTER] = HAND_MAIN,
    [INPUT_KEY_KP_ENTER] = HAND_MAIN,
    [INPUT_PAD_A] = HAND_MAIN,
    [INPUT_MOUSE_RIGHT] = HAND_OTHER,
    [INPUT_KEY_SPACE] = HAND_OTHER,
    [INPUT_PAD_X] = HAND_OTHER,
    [INPUT_PAD_Y] = HAND_SEND,
    [INPUT_MOUSE_MIDDLE] = HAND_COPY,
    [INPUT_PAD_RIGHT_THUMB] = HAND_COPY,
    [INPUT_PAD_RIGHT_TRIGGER] = HAND_DROP,
    [INPUT_PAD_LEFT_TRIGGER] = HAND_DROP_ALL,
};

// Each click may move the client's stacks, so ask again after it.
static Counter counter_of(const Client *client) {
    ShownForm shown = {0};
    client_form(client, &shown);
    return shown.counter;
}

static void click(Client *client, ClickKind kind, int slot) {
    client_form_click(client, (FormClick){kind, .slot = slot});
}

static void drop(Client *client, int slot, bool all) {
    client_form_click(client, (FormClick){CLICK_DROP, slot, .all = all});
}

static void send_all_like(Client *client, int slot, ItemStack kind) {
    Counter counter = counter_of(client);
    Store store = counter.form->slots[slot].store;
    bool alike[FORM_MAX_SLOTS] = {0}; // First, since what is sent may land in a later slot.
    for (int i = 0; i < counter.form->slot_count; i++)
        alike[i] = counter.form->slots[i].store == store && stacks_alike(counter_shown(&counter, i), kind);
    for (int i = 0; i < counter.form->slot_count; i++)
        if (alike[i]) click(client, CLICK_SEND, i);
}

static void press_slot(Gestures *gestures, Client *client, const InputEvent *event, Hand hand, Pointing at) {
    Counter counter = counter_of(client);
    ItemStack cursor = counter_cursor(&counter);
    ItemStack there = counter_shown(&counter, at.slot);
    ItemStack earlier = gestures->last.stack;
    bool gives =
        counter.form->slots[at.slot].store == STORE_RESULT || counter.form->slots[at.slot].widget->output;
    bool twice = !gives && hand != HAND_OTHER && at.slot == gestures->last.slot &&
                 event->seconds < gestures->last.until;
    *gestures = (Gestures){
        .button = event->input,
        .slot = at.slot,
        .x = at.x,
        .y = at.y,
        .last = {at.slot, twice || hand == HAND_OTHER ? 0 : event->seconds + DOUBLE_SECONDS, there}};
    if (hand == HAND_SEND) {
        gestures->drag = DRAG_SWEEP;
        if (twice && earlier.count && counter.stores[STORE_HOLDER].count && !counter.form->is_inventory)
            send_all_like(client, at.slot, earlier);
        else click(client, CLICK_SEND, at.slot);
    } else if (twice) {
        if (!cursor.count) click(client, CLICK_LEFT, at.slot);
        click(client, CLICK_GATHER, NO_SLOT);
    } else if (counter_room(&counter, at.slot, cursor)) {
        gestures->drag = DRAG_SPREAD;
        gestures->spread = (FormClick){CLICK_SPREAD, NO_SLOT, .count = 1, .all = hand == HAND_MAIN,
                                       .spread = {(uint16_t)at.slot}};
    } else {
        if (!cursor.count && there.count && input_device(event->input) == DEVICE_MOUSE)
            gestures->drag = DRAG_LIFT;
        click(client, hand == HAND_MAIN ? CLICK_LEFT : CLICK_RIGHT, at.slot);
    }
}

// What the stack displaces goes back to where it came from, if it can.
static void put_down(const Gestures *gestures, Client *client, Pointing at) {
    if (at.slot == NO_SLOT || at.slot == gestures->slot ||
        MAX(abs(at.x - gestures->x), abs(at.y - gestures->y)) < LEAST_DRAG)
        return;
    Counter counter = counter_of(client);
    if (!counter_cursor(&counter).count) return;
    if (at.slot == OUTSIDE) {
        drop(client, NO_SLOT, true);
        return;
    }
    if (counter_stack(&counter, at.slot)) click(client, CLICK_LEFT, at.slot);
    counter = counter_of(client);
    if (counter_room(&counter, gestures->slot, counter_cursor(&counter)))
        click(client, CLICK_LEFT, gestures->slot);
}

static void let_go(Gestures *gestures, Client *client, Pointing at) {
    if (gestures->drag == DRAG_LIFT) put_down(gestures, client, at);
    if (gestures->drag == DRAG_SPREAD) client_form_click(client, gestures->spread);
    if (at.slot != gestures->last.slot) gestures->last.until = 0;
    gestures->drag = DRAG_NONE;
}

void gestures_point(Gestures *gestures, Client *client, Pointing at) {
    Counter counter = counter_of(client);
    if (!gestures->drag || !counter.form || !counter_stack(&counter, at.slot)) return;
    if (gestures->drag == DRAG_SWEEP && at.slot != gestures->slot &&
        counter.form->slots[at.slot].store == counter.form->slots[gestures->slot].store)
        click(client, CLICK_SEND, gestures->slot = at.slot);
    if (gestures->drag != DRAG_SPREAD) return;
    FormClick *spread = &gestures->spread;
    ItemStack cursor = counter_cursor(&counter);
    bool fresh =
        spread->count < MIN(FORM_MAX_SPREAD, cursor.count) && counter_room(&counter, at.slot, cursor);
    for (int i = 0; i < spread->count; i++) fresh &= spread->spread[i] != at.slot;
    if (fresh) spread->spread[spread->count++] = (uint16_t)at.slot;
}

static Hand hand_of(const InputEvent *event, const char *action) {
    Hand hand = HANDS[event->input];
    if (!hand && action && input_device(event->input) == DEVICE_KEYBOARD &&
        text_starts_with(action, "player.drop"))
        hand = event->modifiers & MODIFIER_CONTROL || text_equal(action, "player.drop_stack") ? HAND_DROP_ALL
                                                                                              : HAND_DROP;
    bool shifted = (hand == HAND_MAIN || hand == HAND_OTHER) && event->modifiers & MODIFIER_SHIFT;
    return shifted ? HAND_SEND : hand;
}

static int hotbar_slot_of(const InputEvent *event, const char *action) {
    static const char PREFIX[] = "hotbar.select.";
    int64_t number = 0;
    bool chooses = action && event->kind == EVENT_PRESS && input_device(event->input) != DEVICE_PAD &&
                   text_starts_with(action, PREFIX) && text_to_integer(action + strlen(PREFIX), &number);
    return chooses && number >= 1 && number <= HOTBAR_SLOTS ? (int)number - 1 : NO_SLOT;
}

static bool press(Gestures *gestures, Client *client, const InputEvent *event, const char *action,
                  Pointing at) {
    Counter counter = counter_of(client);
    Hand hand = hand_of(event, action);
    bool holds = counter_cursor(&counter).count > 0, is_mouse = input_device(event->input) == DEVICE_MOUSE;
    int hotbar = hotbar_slot_of(event, action);
    if (hand >= HAND_DROP && (holds || at.slot >= 0))
        drop(client, holds ? NO_SLOT : at.slot, hand == HAND_DROP_ALL);
    else if (event->kind == EVENT_REPEAT) return hand && at.slot >= 0;
    else if (at.slot == OUTSIDE && holds && is_mouse && hand && hand != HAND_COPY)
        drop(client, NO_SLOT, HANDS[event->input] == HAND_MAIN);
    else if (at.slot < 0 || (!hand && hotbar == NO_SLOT)) return false;
    else if (!hand) client_form_click(client, (FormClick){CLICK_SWAP, at.slot, .hotbar = hotbar});
    else if (hand == HAND_COPY) click(client, CLICK_COPY, at.slot);
    else press_slot(gestures, client, event, hand, at);
    return true;
}

bool gestures_event(Gestures *gestures, Client *client, const InputEvent *event, const char *action,
                    Pointing at) {
    if (event->kind == EVENT_FOCUS_LOST) gestures->drag = DRAG_NONE;
    if (!event_is_button(event) || !counter_of(client).form) return false;
    gestures_point(gestures, client, at);
    if (event->kind == EVENT_RELEASE) {
        if (gestures->drag && event->input == gestures->button) let_go(gestures, client, at);
        return false;
    }
    if (!gestures->drag || (event->kind == EVENT_PRESS && event->input == gestures->button))
        return press(gestures, client, event, action, at);
    if (!HANDS[event->input]) return false;
    if (event->kind == EVENT_PRESS) gestures->drag = DRAG_NONE; // Another button thinks better of it.
    return true;
}
