// A form's values. Each is a note about the holder, so it is saved with it and goes with it.
#include <stdio.h>

#include "sim/forms/forms.h"

static Topic topic_of(const FormHolder *holder) {
    if (holder->place && !*holder->ref) return topic_of_block(holder->place, holder->at);
    return topic_of_entity(&(Entity){.ref = holder->ref});
}

void form_values_set(Sim *sim, const Form *form, const FormHolder *holder, int widget, const char *json) {
    Topic topic = topic_of(holder);
    notes_set(&sim->notes, topic.book, topic.subject, form->widgets[widget].key, json);
    for (size_t i = 0; i < sim->players.count; i++) {
        Showing *showing = forms_find(sim->players.items[i], form, holder);
        if (showing) showing->stale = true;
    }
}

void form_values_set_progress(Sim *sim, const Form *form, const FormHolder *holder, int widget, double value,
                              double rate) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    json_write_number(&out, "value", value);
    if (rate != 0) {
        json_write_number(&out, "rate", rate);
        json_write_integer(&out, "since", sim->age);
    }
    json_end_object(&out);
    form_values_set(sim, form, holder, widget, text_string(&out.text));
    array_deinit(&out.text);
}

void form_values_set_text(Sim *sim, const Form *form, const FormHolder *holder, int widget,
                          const char *text) {
    JsonWriter out = {0};
    json_write_string(&out, NULL, text);
    form_values_set(sim, form, holder, widget, text_string(&out.text));
    array_deinit(&out.text);
}

static float progress_now(const Sim *sim, Json note, bool *moving) {
    double rate = json_number(json_get(note, "rate")), since = json_number(json_get(note, "since"));
    double now = json_number(json_get(note, "value")) + rate * ((double)sim->age - since) / TICKS_PER_SECOND;
    if (moving && ((rate > 0 && now < 1) || (rate < 0 && now > 0))) *moving = true;
    return (float)fmin(fmax(now, 0), 1);
}

// The note may be from when the widget was of another kind, and then it reads as that kind's zero.
FormValue form_values_get(const Sim *sim, const FormHolder *holder, const FormWidget *widget, bool *moving) {
    if (!widget->key) return (FormValue){0};
    Topic topic = topic_of(holder);
    const char *text = notes_get(&sim->notes, topic.book, topic.subject, widget->key);
    JsonDocument *document = text ? json_parse_own(widget->key, text, &(Error){0}) : NULL;
    if (!document) return (FormValue){0};
    Json note = json_root(document);
    FormValue value = {true, .on = json_type(note) != JSON_BOOL || json_bool(note)};
    if (widget->kind == FORM_PROGRESS) value.fraction = progress_now(sim, note, moving);
    else if (widget->kind == FORM_TOGGLE) value.on = json_bool(note);
    else if (json_type(note) == JSON_STRING && widget->kind == FORM_PICTURE)
        value.item = registry_find_nearest(&sim->content->registries[KIND_ITEM], json_string(note));
    else if (json_type(note) == JSON_STRING)
        value.text = text_format("%.*s", FORM_VALUE_BYTES, json_string(note));
    json_destroy(document);
    return value;
}
