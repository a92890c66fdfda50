// Reads hints/NAME.json.
#include "content/hint.h"
#include "content/load/loader.h"

typedef struct {
    Circumstance circumstance;
    Json item, tag, pressed;
} CircumstanceFields;

typedef struct {
    Json text, actions, after, icon, when, until, aliases;
    int urgency;
    float seconds;
} HintFields;

#define OWN_FIELD(member, field_type)                                                                        \
    .name = #member, .type = (field_type), .offset = offsetof(CircumstanceFields, circumstance.member)

static const Field CIRCUMSTANCE_FIELDS[] = {
    {OWN_FIELD(survival, FIELD_BOOL), .doc = "the player is not creative"},
    {OWN_FIELD(creative, FIELD_BOOL), .doc = "the player is"},
    {OWN_FIELD(hours, FIELD_FLOAT), .max = 24, .count = 2, .doc = "the time is from the first to the second"},
    {OWN_FIELD(food_below, FIELD_FLOAT), .max = FOOD_MAX, .doc = "the player is hungrier than this, of 20"},
    {OWN_FIELD(walked, FIELD_FLOAT), .max = 1e6, .doc = "the player has gone so many blocks in this sitting"},
    {FIELD(CircumstanceFields, item, FIELD_TEXT), .doc = "the inventory has this item"},
    {FIELD(CircumstanceFields, tag, FIELD_TEXT), .doc = "it has an item with this tag"},
    {OWN_FIELD(food, FIELD_BOOL), .doc = "it has something to eat"},
    {OWN_FIELD(tool, FIELD_BOOL), .doc = "it has a tool"},
    {OWN_FIELD(ate, FIELD_BOOL), .doc = "the player has eaten in this sitting"},
    {OWN_FIELD(lit, FIELD_BOOL), .doc = "the player has put down a block that shines, likewise"},
    {FIELD(CircumstanceFields, pressed, FIELD_TEXT), .doc = "the player has used this action, likewise"},
    {0},
};
const Field HINT_FIELDS[] = {
    {FIELD(HintFields, text, FIELD_TEXT), .doc = "what it says, unless a language file has its id"},
    {FIELD(HintFields, actions, FIELD_LIST), .doc = "actions whose keys stand for {1}, {2} and so on"},
    {FIELD(HintFields, icon, FIELD_TEXT), .doc = "an item to show beside it"},
    {FIELD(HintFields, after, FIELD_LIST), .doc = "hints that must be done first"},
    {FIELD(HintFields, when, FIELD_OBJECT), .fields = CIRCUMSTANCE_FIELDS,
     .doc = "it shows while all this holds"},
    {FIELD(HintFields, until, FIELD_OBJECT), .fields = CIRCUMSTANCE_FIELDS,
     .doc = "it is done for good once all this does"},
    {FIELD(HintFields, seconds, FIELD_FLOAT), .min = 1, .max = 600,
     .doc = "or once it has shown for so long"},
    {FIELD(HintFields, urgency, FIELD_INT), .min = -100, .max = 100,
     .doc = "the highest of those due is shown"},
    ALIAS_FIELD(HintFields),
    {0},
};

static Circumstance read_circumstance(Loader *loader, Json json) {
    CircumstanceFields fields = {0};
    fields_read(json, CIRCUMSTANCE_FIELDS, &fields, loader->problems);
    fields.circumstance.item = loader_state(loader, KIND_ITEM, fields.item);
    fields.circumstance.pressed = loader_text(loader, fields.pressed);
    fields.circumstance.tag = loader_definition(loader, KIND_TAG, fields.tag);
    return fields.circumstance;
}

static bool is_short(const Loader *loader, Json list) {
    if (json_count(list) <= HINT_MAX_LIST) return true;
    json_report(list, loader->problems, PROBLEM_ERROR, "the limit is %d", HINT_MAX_LIST);
    return false;
}

void loader_define_hint(Loader *loader, Definition *definition, Json json) {
    static const Field ACTION = {.name = "action", .type = FIELD_TEXT};
    Hint *hint = (Hint *)definition;
    HintFields fields = {.seconds = 40};
    fields_read(json, HINT_FIELDS, &fields, loader->problems);
    *hint = (Hint){*definition,
                   loader_text(loader, fields.text),
                   .icon = loader_state(loader, KIND_ITEM, fields.icon),
                   .urgency = fields.urgency,
                   .seconds = fields.seconds,
                   .when = read_circumstance(loader, fields.when),
                   .until = read_circumstance(loader, fields.until),
                   .has_goal = json_count(fields.until) > 0};
    if (!is_short(loader, fields.actions) || !is_short(loader, fields.after)) return;
    size_t actions = 0, earlier = 0;
    JSON_EACH(action, fields.actions) {
        Json text;
        if (field_read(action, &ACTION, &text, loader->problems))
            hint->actions[actions++] = loader_text(loader, text);
    }
    JSON_EACH(name, fields.after)
        hint->after[earlier++] = content_read(loader->content, KIND_HINT, NULL, name, loader->problems);
}
