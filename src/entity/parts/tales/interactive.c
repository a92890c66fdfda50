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

char *lasting_id_read(Kind kind, Json id, const ComponentReading *reading) {
    if (!json_owner(id)) return mem_copy_text(json_string(id));
    StateId state = content_read_state(reading->content, kind, NULL, id, reading->problems);
    return state ? mem_copy_text(registry_state_id(&reading->content->registries[kind], state)) : NULL;
}

static void read(void *component, Json json, const ComponentReading *reading) {
    Interactive *interactive = component;
    InteractiveFields fields = {0};
    if (!fields_read(json, INTERACTIVE_FIELDS, &fields, reading->problems)) return;
    if (json_exists(fields.dialogue)) {
        free(interactive->dialogue);
        interactive->dialogue =
            *json_string(fields.dialogue) ? lasting_id_read(KIND_DIALOGUE, fields.dialogue, reading) : NULL;
    }
    const char *title = json_string(fields.title);
    if (strlen(title) > INTERACTIVE_TITLE_BYTES)
        json_report(fields.title, reading->problems, PROBLEM_ERROR, "the limit is %d bytes",
                    INTERACTIVE_TITLE_BYTES);
    else if (json_exists(fields.title)) {
        free(interactive->title);
        interactive->title = *title ? mem_copy_text(title) : NULL;
    }
}

static void write(const void *component, const ComponentWriting *writing) {
    const Interactive *interactive = component;
    json_write_string(writing->out, "dialogue", interactive->dialogue ? interactive->dialogue : "");
    json_write_string(writing->out, "title", interactive->title ? interactive->title : "");
}

static void deinit(void *component) {
    Interactive *interactive = component;
    free(interactive->dialogue);
    free(interactive->title);
}

const ComponentType INTERACTIVE_COMPONENT = {sizeof(Interactive), read, write, deinit};
