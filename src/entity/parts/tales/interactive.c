#include "entity/parts/tales/interactive.h"

#include "entity/parts/parts.h"

typedef struct {
    Json dialogue, title;
} InteractiveFields;

const Field INTERACTIVE_FIELDS[] = {
    {FIELD(InteractiveFields, dialogue, FIELD_TEXT), .doc = "what it says when it is used; \"\" for none"},
    {FIELD(InteractiveFields, title, FIELD_TEXT), .doc = "what it is, shown beside its name in a talk"},
    {0},
};

static void read(void *component, Json json, const ComponentReading *reading) {
    Interactive *interactive = component;
    InteractiveFields fields = {0};
    if (!fields_read(json, INTERACTIVE_FIELDS, &fields, reading->problems)) return;
    if (json_exists(fields.dialogue)) {
        free(interactive->dialogue);
        interactive->dialogue = *json_string(fields.dialogue)
                                    ? trait_read_state_id(KIND_DIALOGUE, fields.dialogue, reading)
                                    : NULL;
    }
    if (strlen(json_string(fields.title)) > INTERACTIVE_TITLE_BYTES)
        json_report(fields.title, reading->problems, PROBLEM_ERROR, "the limit is %d bytes",
                    INTERACTIVE_TITLE_BYTES);
    else trait_read_text(&interactive->title, fields.title);
}

static void write(const void *component, const ComponentWriting *writing) {
    const Interactive *interactive = component;
    trait_write_text(interactive->dialogue, "dialogue", writing->out);
    trait_write_text(interactive->title, "title", writing->out);
}

static void deinit(void *component) {
    Interactive *interactive = component;
    free(interactive->dialogue);
    free(interactive->title);
}

const ComponentType INTERACTIVE_COMPONENT = {sizeof(Interactive), read, write, deinit};
