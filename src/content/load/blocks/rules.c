// Reads how a block is placed, joins its neighbours, flows, grows and decays.
#include "content/load/blocks/fields.h"

enum { MOST_MEETINGS = 16 };

typedef struct {
    int side;
    Json with;
} PairFields;

typedef struct {
    Json liquid, still, flowing, beneath;
} MeetingFields;

typedef struct {
    float seconds, speed;
    int drop;
    bool renews;
    Json meets;
} FlowFields;

typedef struct {
    float seconds;
    int light;
    Json on, into, feature;
} GrowthFields;

typedef struct {
    Json without, drops;
    int reach;
    float chance;
} DecayFields;

static const char *const RULE_NAMES[] = {"axis", "face",  "look",   "back", "wall",
                                         "half", "hinge", "player", NULL};

const Field PAIR_FIELDS[] = {
    {FIELD(PairFields, side, FIELD_CHOICE), .choices = FACE_NAMES, .required = true,
     .doc = "where the other half is"},
    {FIELD(PairFields, with, FIELD_TEXT), .required = true, .doc = "how that differs, such as half=upper"},
    {0},
};
static const Field MEETING_FIELDS[] = {
    {FIELD(MeetingFields, liquid, FIELD_TEXT), .required = true, .doc = "the other liquid"},
    {FIELD(MeetingFields, still, FIELD_TEXT),
     .doc = "what a source turns into, with the other above or beside"},
    {FIELD(MeetingFields, flowing, FIELD_TEXT), .doc = "what its flow turns into"},
    {FIELD(MeetingFields, beneath, FIELD_TEXT), .doc = "what the other turns into, with this one above it"},
    {0},
};
const Field FLOW_FIELDS[] = {
    {FIELD(FlowFields, seconds, FIELD_FLOAT), .min = 0.05, .max = 60, .doc = "to spread one block"},
    {FIELD(FlowFields, drop, FIELD_INT), .min = 1, .max = FLUID_FULL,
     .doc = "levels lost in each block, of 8"},
    {FIELD(FlowFields, renews, FIELD_BOOL), .doc = "a gap between two sources becomes one"},
    {FIELD(FlowFields, speed, FIELD_FLOAT), .min = 0.1, .max = 4, .doc = "of swimmers, where water is 1"},
    {FIELD(FlowFields, meets, FIELD_LIST), .fields = MEETING_FIELDS, .doc = "what other liquids do to it"},
    {0},
};
const Field GROWTH_FIELDS[] = {
    {FIELD(GrowthFields, seconds, FIELD_FLOAT), .min = 0.1, .max = 1000000,
     .doc = "that it takes, on average"},
    {FIELD(GrowthFields, light, FIELD_INT), .max = LIGHT_MAX, .doc = "the least that it needs"},
    {FIELD(GrowthFields, on, FIELD_TEXT), .doc = "a tag of what it must stand on"},
    {FIELD(GrowthFields, into, FIELD_TEXT),
     .doc = "the block state that it becomes, or a change such as stage=1"},
    {FIELD(GrowthFields, feature, FIELD_TEXT), .doc = "or a file in features/ that takes its place"},
    {0},
};
const Field DECAY_FIELDS[] = {
    {FIELD(DecayFields, without, FIELD_TEXT),
     .doc = "a tag of what keeps it alive; with none it never decays"},
    {FIELD(DecayFields, reach, FIELD_INT), .min = 1, .max = DECAY_MAX_REACH,
     .doc = "how many steps away that may be, through others that decay"},
    {FIELD(DecayFields, drops, FIELD_TEXT), .doc = "an item that it may leave"},
    {FIELD(DecayFields, chance, FIELD_FLOAT), .max = 1, .doc = "of leaving it"},
    {0},
};

static StateId state_changed(Loader *loader, const Definition *definition, StateId state, Json assignments) {
    Error err;
    state = state_with(definition, state, json_string(assignments), &err);
    if (!state) json_report(assignments, loader->problems, PROBLEM_ERROR, "%s", err.message);
    return state;
}

static const char *property_named(Loader *loader, const BlockType *type, const char *name, Json place) {
    const Property *property = definition_property(&type->definition, name);
    if (!property)
        json_report_key(place, loader->problems, PROBLEM_ERROR, "%s has no property \"%s\"",
                        type->definition.id, name);
    return property ? property->name : NULL;
}

static void read_placements(Loader *loader, BlockType *type, Json json) {
    Placement *placements = arena_push(&loader->content->arena, json_count(json), sizeof *placements);
    type->placements = placements;
    JSON_EACH(member, json) {
        int rule = 0;
        Field choice = {.name = property_named(loader, type, json_key(member), member),
                        .type = FIELD_CHOICE,
                        .choices = RULE_NAMES};
        if (choice.name && field_read(member, &choice, &rule, loader->problems))
            placements[type->placement_count++] = (Placement){choice.name, (PlacementRule)rule};
    }
}

static Flow read_flow(Loader *loader, Json json) {
    FlowFields fields = {.seconds = 0.25F, .speed = 1, .drop = 1};
    fields_read(json, FLOW_FIELDS, &fields, loader->problems);
    if (json_count(fields.meets) > MOST_MEETINGS)
        json_report(fields.meets, loader->problems, PROBLEM_ERROR, "the limit is %d liquids", MOST_MEETINGS);
    Meeting *meetings = arena_push(&loader->content->arena, json_count(fields.meets), sizeof *meetings);
    Flow flow = {.ticks = (int)lroundf(fields.seconds * TICKS_PER_SECOND),
                 .drop = fields.drop,
                 .renews = fields.renews,
                 .speed = fields.speed,
                 .meetings = meetings};
    JSON_EACH(entry, fields.meets) {
        MeetingFields meeting = {0};
        if (fields_read(entry, MEETING_FIELDS, &meeting, loader->problems))
            meetings[flow.meeting_count++] = (Meeting){loader_state(loader, KIND_BLOCK, meeting.liquid),
                                                       loader_state(loader, KIND_BLOCK, meeting.still),
                                                       loader_state(loader, KIND_BLOCK, meeting.flowing),
                                                       loader_state(loader, KIND_BLOCK, meeting.beneath)};
    }
    return flow;
}

void loader_read_type_rules(Loader *loader, BlockType *type, const BlockFields *fields) {
    static const char *const STAIR_PROPERTIES[] = {"facing", "shape"};
    read_placements(loader, type, fields->placement);
    type->connects = loader_definition(loader, KIND_TAG, fields->connects);
    type->corners = loader_definition(loader, KIND_TAG, fields->corners);
    for (size_t i = 0; type->corners && i < COUNT_OF(STAIR_PROPERTIES); i++)
        property_named(loader, type, STAIR_PROPERTIES[i], fields->corners);
    for (Face side = 0; type->connects && side < FACE_COUNT; side++)
        if (face_axis(side) != 1) property_named(loader, type, FACE_NAMES[side], fields->connects);
    if (json_exists(fields->toggles))
        type->toggles = property_named(loader, type, json_string(fields->toggles), fields->toggles);
    type->icon = state_changed(loader, &type->definition, type->definition.first_state, fields->icon);
    type->entity = loader_definition(loader, KIND_ENTITY, fields->entity);
    type->flow = read_flow(loader, fields->flow);
}

static FaceSet read_links(Loader *loader, Json list) {
    FaceSet links = json_exists(list) ? 0 : EVERY_FACE;
    JSON_EACH(name, list) {
        int side = 0;
        Field choice = {.name = "links", .type = FIELD_CHOICE, .choices = FACE_NAMES};
        if (field_read(name, &choice, &side, loader->problems)) links |= face_bit((Face)side);
    }
    return links;
}

static const Growth *read_growth(Loader *loader, const BlockState *state, Json json) {
    GrowthFields fields = {.seconds = 180, .light = 8};
    if (!json_count(json) || !fields_read(json, GROWTH_FIELDS, &fields, loader->problems)) return NULL;
    if (json_exists(fields.into) == json_exists(fields.feature))
        json_report(json, loader->problems, PROBLEM_ERROR, "expected either \"into\" or \"feature\"");
    bool own_state = strchr(json_string(fields.into), '=') && !strchr(json_string(fields.into), '[');
    Growth growth = {fields.seconds, fields.light, loader_definition(loader, KIND_TAG, fields.on),
                     own_state ? state_changed(loader, &state->type->definition, state->id, fields.into)
                               : loader_state(loader, KIND_BLOCK, fields.into),
                     loader_definition(loader, KIND_FEATURE, fields.feature)};
    return arena_copy(&loader->content->arena, &growth, sizeof growth);
}

static const Decay *read_decay(Loader *loader, Json json) {
    DecayFields fields = {.reach = 6, .chance = 0.05F};
    if (!fields_read(json, DECAY_FIELDS, &fields, loader->problems) || !json_exists(fields.without))
        return NULL;
    Decay decay = {loader_definition(loader, KIND_TAG, fields.without), fields.reach,
                   loader_state(loader, KIND_ITEM, fields.drops), fields.chance};
    return arena_copy(&loader->content->arena, &decay, sizeof decay);
}

void loader_read_state_rules(Loader *loader, BlockState *state, const BlockFields *fields) {
    const Definition *definition = &state->type->definition;
    PairFields pair = {0};
    if (json_exists(fields->pair) && fields_read(fields->pair, PAIR_FIELDS, &pair, loader->problems)) {
        state->pair_side = (Face)pair.side;
        state->pair = state_changed(loader, definition, state->id, pair.with);
    }
    StateId doubled = state_changed(loader, definition, state->id, fields->doubles);
    state->doubled = doubled == state->id ? STATE_NONE : doubled;
    state->links = read_links(loader, fields->links);
    state->growth = read_growth(loader, state, fields->grows);
    state->rests_on = loader_definition(loader, KIND_TAG, fields->rests_on);
    state->decay = read_decay(loader, fields->decays);
    state->soil = loader_state(loader, KIND_BLOCK, fields->spreads);
    if (state->soil) loader->content->blocks[state->soil].is_soil = true;
}
