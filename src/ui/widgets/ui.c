// The queue of events, and the passes that work through it.
#include <assert.h>

#include "ui/widgets/state.h"

enum { MOST_SETTLING = 5 }; // A screen that never lies still must not hang the frame.

Ui *ui_create(const UiDesc *desc) {
    return mem_copy(&(Ui){.desc = *desc, .device = DEVICE_MOUSE, .pointer = {-1, -1}}, sizeof(Ui));
}

void ui_destroy(Ui *ui) {
    if (!ui) return;
    array_deinit(&ui->waiting);
    array_deinit(&ui->trail);
    array_deinit(&ui->spots);
    array_deinit(&ui->named);
    arena_deinit(&ui->arena);
    free(ui);
}

static bool is_mouse_button(Input input) {
    return input_device(input) == DEVICE_MOUSE && input != INPUT_WHEEL_UP && input != INPUT_WHEEL_DOWN;
}

void ui_event(Ui *ui, const InputEvent *event) {
    InputEvents *waiting = &ui->waiting;
    if (event->kind > EVENT_FOCUS_LOST || event->kind == EVENT_STICK) return;
    if (event->kind == EVENT_TEXT && ui->ignoring_text) return;
    if (event->kind == EVENT_PRESS || event->kind == EVENT_RELEASE) {
        ui->ignoring_text = false;
        if (is_mouse_button(event->input)) ui->dragging = event->kind == EVENT_PRESS;
    }
    // Only a drag cares what the pointer passed over on its way.
    if (event->kind == EVENT_MOTION && !ui->dragging && waiting->count > ui->next_event &&
        waiting->items[waiting->count - 1].kind == EVENT_MOTION)
        waiting->count--;
    if (waiting->count < UI_MAX_EVENTS) array_push(waiting, *event);
}

static void follow(Ui *ui, const InputEvent *event) {
    int dx = 0, dy = 0;
    bool moved = event->x != ui->pointer[0] || event->y != ui->pointer[1];
    if (event->kind == EVENT_MOTION && moved) ui->device = DEVICE_MOUSE;
    // Typing and holding Shift leave the mouse in charge.
    if (event->kind == EVENT_PRESS && (input_device(event->input) != DEVICE_KEYBOARD ||
                                       event->input == INPUT_KEY_TAB || event_direction(event, &dx, &dy)))
        ui->device = input_device(event->input);
    ui->pointer[0] = event->x, ui->pointer[1] = event->y;
}

void ui_notice(Ui *ui, const InputEvent *event) {
    follow(ui, event);
    if (event->kind == EVENT_PRESS || event->kind == EVENT_RELEASE)
        ui->ignoring_text = event->kind == EVENT_PRESS && input_device(event->input) == DEVICE_KEYBOARD;
    if (ui->ignoring_text) ui->device = DEVICE_MOUSE;
    ui->trail.count = ui->named.count = 0;
    ui->held = 0;
    ui->typing = ui->dragging = false;
}

void ui_begin(Ui *ui, Painter *painter, const Lang *lang, double seconds) {
    ui->painter = painter;
    ui->lang = lang;
    ui->seconds = seconds;
    ui->first_quad = painter->list->count;
    ui->unsettled = true; // The screen may have changed since the last frame, and events need its layout.
    ui->settling = 0;
}

void ui_clip(Ui *ui, Rect clip) {
    ui->painter->clipped = true;
    ui->painter->clip = ui->paints ? clip : (Rect){0};
}

void ui_enter(Ui *ui, Nest nest) {
    assert(ui->depth + 1 < MOST_NESTED);
    nest.scope = nest.id;
    ui->nests[++ui->depth] = nest;
    ui_clip(ui, nest.clip);
}

void ui_leave(Ui *ui) {
    assert(ui->depth > 0);
    ui_clip(ui, ui->nests[--ui->depth].clip);
}

static int on_interface(const Ui *ui, float pixels) {
    return (int)floorf(fminf(fmaxf(pixels, -1e6F), 1e6F) / (float)ui->painter->scale);
}

static void start_pass(Ui *ui) {
    bool waiting = ui->next_event < ui->waiting.count;
    ui->live = waiting && (!ui->unsettled || ui->settling >= MOST_SETTLING);
    ui->settling = ui->live ? 0 : ui->settling + 1;
    if (ui->live) {
        ui->event = ui->waiting.items[ui->next_event++];
        follow(ui, &ui->event);
    }
    ui->unsettled = ui->live && ui->event.kind != EVENT_MOTION;
    ui->x = on_interface(ui, ui->pointer[0]);
    ui->y = on_interface(ui, ui->pointer[1]);
    ui->hot = focus_under_pointer(ui);

    arena_reset(&ui->arena);
    ui->in_pass = true;
    ui->paints = !waiting;
    ui->painter->list->count = ui->first_quad;
    ui->spots.count = 0;
    ui->depth = ui->layers_opened = 0;
    ui->disabled = ui->next_is_first = ui->next_takes_focus = ui->last_pointed = ui->typing = false;
    ui->tooltip = ui->keyboard.shown = NULL;
    ui->carried = (ItemStack){0};
    // The screen's last pixels may make less than a whole one of the interface.
    ui->nests[0] = (Nest){.clip = rect_inset(ui_bounds(ui), -1, -1)};
    ui_clip(ui, ui->nests[0].clip);
}

void ui_name(Ui *ui, const char *label) {
    if (ui->spots.count && label)
        ui->spots.items[ui->spots.count - 1].label = arena_copy_text(&ui->arena, label);
}

static void list_named(Ui *ui) {
    ui->named.count = 0;
    for (size_t i = 0; i < ui->spots.count; i++) {
        const Spot *spot = &ui->spots.items[i];
        if (spot->label && spot->layer == ui->top && !rect_is_empty(spot->seen))
            array_push(&ui->named, (UiWidget){spot->label, painter_on_screen(ui->painter, spot->seen),
                                              spot->disabled, spot->id == ui->layers[ui->top].focus});
    }
}

const UiWidget *ui_widgets(const Ui *ui, size_t *count) {
    *count = ui->named.count;
    return ui->named.items;
}

bool ui_pass(Ui *ui) {
    if (ui->in_pass) {
        assert(ui->depth == 0);
        keyboard_finish_pass(ui);
        focus_finish_pass(ui);
        tooltip_finish_pass(ui);
    }
    if (ui->in_pass && ui->paints && (!ui->unsettled || ui->settling >= MOST_SETTLING)) {
        list_named(ui);
        ui->in_pass = ui->painter->clipped = false;
        ui->waiting.count = ui->next_event = 0;
        return false;
    }
    start_pass(ui);
    return true;
}

void ui_screen(Ui *ui, const char *name) {
    UiId screen = ui_id_in(0, hash_bytes(TEXT_KEY(name)));
    ui->nests[0].id = ui->nests[0].scope = screen;
    size_t at = 0;
    while (at < ui->trail.count && ui->trail.items[at].screen != screen) at++;
    if (at + 1 == ui->trail.count) return;
    if (ui->trail.count) ui->trail.items[ui->trail.count - 1].focus = ui->layers[0].focus;
    if (at < ui->trail.count) ui->trail.count = at + 1;
    else array_push(&ui->trail, (Visit){.screen = screen});
    if (ui->trail.count > MOST_TRAIL) array_remove(&ui->trail, 0);
    UiId focus = ui->trail.items[ui->trail.count - 1].focus;
    ui->layers[0] = (Layer){.focus = focus, .fresh = !focus};
    ui->held = ui->last_pressed = 0;
    ui->visits++;
    ui->unsettled = true;
}

void ui_scope(Ui *ui, const char *name) {
    Nest *nest = ui_nest(ui);
    nest->scope = ui_id_in(nest->id, hash_bytes(TEXT_KEY(name)));
    nest->count = 0;
}

bool ui_is_typing(const Ui *ui) { return ui->typing; }
Device ui_device(const Ui *ui) { return ui->device; }
Painter *ui_painter(Ui *ui) { return ui->painter; }
const Lang *ui_lang(const Ui *ui) { return ui->lang; }
uint64_t ui_visits(const Ui *ui) { return ui->visits; }
double ui_seconds(const Ui *ui) { return ui->seconds; }
Rect ui_bounds(const Ui *ui) { return (Rect){0, 0, ui->painter->width, ui->painter->height}; }
void ui_disable(Ui *ui, bool disabled) { ui->disabled = disabled; }

static const char *keep(Ui *ui, char *text) {
    const char *kept = arena_copy_text(&ui->arena, text);
    free(text);
    return kept;
}

const char *ui_say(Ui *ui, const char *phrase) { return keep(ui, lang_phrase(ui->lang, phrase)); }

const char *ui_say_list(Ui *ui, const char *key, const char *const *arguments) {
    return keep(ui, lang_format_list(ui->lang, key, arguments));
}

const char *ui_print(Ui *ui, const char *format, ...) {
    Text text = {0};
    va_list args;
    va_start(args, format);
    text_print_list(&text, format, args);
    va_end(args);
    return keep(ui, text_take(&text));
}

const InputEvent *ui_peek(const Ui *ui) { return ui->live && ui_on_top(ui) ? &ui->event : NULL; }
unsigned ui_modifiers(const Ui *ui) { return ui->event.modifiers; }
void ui_consume(Ui *ui) { ui->live = false; }

bool ui_struck(Ui *ui, Input input) {
    const InputEvent *event = ui_peek(ui);
    if (!event || (event->kind != EVENT_PRESS && event->kind != EVENT_REPEAT) || event->input != input)
        return false;
    ui_consume(ui);
    return true;
}

bool ui_pressed(Ui *ui, Input input) { return ui->event.kind == EVENT_PRESS && ui_struck(ui, input); }
bool ui_back(Ui *ui) { return ui_pressed(ui, INPUT_KEY_ESCAPE) || ui_pressed(ui, INPUT_PAD_B); }

bool ui_pressed_action(Ui *ui, const Bindings *bindings, ActionContext context, const char *action) {
    const InputEvent *event = ui_peek(ui);
    if (!event || event->kind != EVENT_PRESS) return false;
    const char *target = bindings_target(bindings, context, (Trigger){event->input, PRESS_SINGLE});
    return target && text_equal(target, action) && ui_pressed(ui, event->input);
}

void ui_click_sound(Ui *ui) {
    if (ui->desc.click) ui->desc.click(ui->desc.user);
}
