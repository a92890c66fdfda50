// Reads actions/NAME.json and commands/NAME.json. Scripts say what they do.
#include "content/load/loader.h"
#include "core/inputs.h"

typedef struct {
    Json name, keys, arguments, summary, aliases;
    bool public;
} ControlFields;

const Field ACTION_FIELDS[] = {
    {FIELD(ControlFields, name, FIELD_TEXT), .doc = "what players call it"},
    {FIELD(ControlFields, keys, FIELD_LIST),
     .doc = "its default inputs, such as key.r; each only if it is free"},
    ALIAS_FIELD(ControlFields),
    {0},
};
const Field COMMAND_FIELDS[] = {
    {FIELD(ControlFields, arguments, FIELD_TEXT),
     .doc = "as help shows them: ITEM [COUNT], or TEXT... for any more"},
    {FIELD(ControlFields, summary, FIELD_TEXT), .doc = "what help says that it does"},
    {FIELD(ControlFields, public, FIELD_BOOL),
     .doc = "on a server, anyone may use it, and not only operators"},
    ALIAS_FIELD(ControlFields),
    {0},
};

void loader_define_action(Loader *loader, Definition *definition, Json json) {
    ControlFields fields = {0};
    fields_read(json, ACTION_FIELDS, &fields, loader->problems);
    Text inputs = {0};
    JSON_EACH(key, fields.keys) {
        Error err;
        if (trigger_parse(json_string(key), &(Trigger){0}, &err))
            text_print(&inputs, "%s ", json_string(key));
        else json_report(key, loader->problems, PROBLEM_ERROR, "%s", err.message);
    }
    ((ModAction *)definition)->inputs = arena_copy_text(&loader->content->arena, text_string(&inputs));
    ((ModAction *)definition)->title = loader_text(loader, fields.name);
    array_deinit(&inputs);
}

void loader_define_command(Loader *loader, Definition *definition, Json json) {
    ControlFields fields = {0};
    fields_read(json, COMMAND_FIELDS, &fields, loader->problems);
    Arena *arena = &loader->content->arena;
    ((ModCommand *)definition)->is_public = fields.public;
    ((ModCommand *)definition)->info = (CommandInfo){
        definition->name, arena_copy_text(arena, json_string(fields.arguments)),
        json_exists(fields.summary) ? arena_copy_text(arena, json_string(fields.summary)) : definition->id};
}
