// The fields of quests, steps and goals.
#include "sim/tales/quests/format.h"

#include "sim/tales/conditions.h"
#include "sim/tales/effects.h"
#include "sim/tales/mentions.h"

enum { MOST_SECONDS = 1000000 };

#define KIND_OF_GOAL(key, type, meaning)                                                                     \
    { key, type, offsetof(Goal, what), .doc = (meaning) }
#define SECONDS(key, meaning)                                                                                \
    { key, FIELD_FLOAT, offsetof(Goal, seconds), .max = MOST_SECONDS, .doc = (meaning) }

const Field GOAL_FIELDS[] = {
    KIND_OF_GOAL("kill", FIELD_TEXT, "an entity type or a tag, by the player's own hand"),
    KIND_OF_GOAL("defeat", FIELD_ANY, "the address of one who is to die, by any hand and at any time"),
    KIND_OF_GOAL("repel", FIELD_TEXT, "an entity type: so many come `from` a place, and all must fall"),
    KIND_OF_GOAL("gather", FIELD_TEXT, "an item or a tag, to carry"),
    KIND_OF_GOAL("deliver", FIELD_TEXT, "an item or a tag, to hand `to` someone"),
    KIND_OF_GOAL("talk", FIELD_ANY, "the address of someone"),
    KIND_OF_GOAL("reach", FIELD_ANY, "an address"),
    KIND_OF_GOAL("escort", FIELD_ANY, "the address of someone, who follows the player `to` a place"),
    KIND_OF_GOAL("use", FIELD_TEXT, "a block, an entity type, an item or a tag"),
    KIND_OF_GOAL("dig", FIELD_TEXT, "a block or a tag"),
    KIND_OF_GOAL("place", FIELD_TEXT, "a block or a tag"),
    KIND_OF_GOAL("craft", FIELD_TEXT, "an item or a tag"),
    SECONDS("wait", "seconds"),
    SECONDS("survive", "seconds, which start again at each death"),
    KIND_OF_GOAL("signal", FIELD_TEXT, "a name that an effect or a script raises"),
    {"until", FIELD_OBJECT, offsetof(Goal, what), .fields = CONDITION_FIELDS, .doc = "this holds"},

    {FIELD(Goal, count, FIELD_INT), .min = 1, .max = 1000000, .doc = "how many, or how many times; 1"},
    {FIELD(Goal, text, FIELD_TEXT), .doc = "what the journal calls it"},
    {FIELD(Goal, name, FIELD_TEXT), .doc = "for the condition `met`"},
    {"if", FIELD_OBJECT, offsetof(Goal, condition), .fields = CONDITION_FIELDS,
     .doc = "it shows and moves only while this holds"},
    {FIELD(Goal, next, FIELD_TEXT), .doc = "a step, \"done\" or \"failed\", to go to as soon as it is met"},
    {FIELD(Goal, hidden, FIELD_BOOL), .doc = "keeps it out of the journal and off the map"},
    {FIELD(Goal, mark, FIELD_ANY), .doc = "an address for the map, or false for no marker"},
    {FIELD(Goal, to, FIELD_ANY), .doc = "an address"},
    {FIELD(Goal, from, FIELD_ANY), .doc = "an address"},
    {FIELD(Goal, within, FIELD_FLOAT), .min = 0.5, .max = 1e6, .doc = "blocks, for reach and escort; 8"},
    {FIELD(Goal, line, FIELD_TEXT), .doc = "for talk and deliver: the line that must be reached"},
    {FIELD(Goal, dialogue, FIELD_TEXT), .doc = "which that line is in; the one with the quest's name"},
    {FIELD(Goal, components, FIELD_OBJECT), .extension = "components", .doc = "for those to be repelled"},
    {0},
};

const Field FORK_FIELDS[] = {
    {"if", FIELD_OBJECT, offsetof(Fork, condition), .fields = CONDITION_FIELDS},
    {FIELD(Fork, to, FIELD_TEXT), .required = true, .doc = "a step, \"done\" or \"failed\""},
    {0},
};

const Field STEP_FIELDS[] = {
    {FIELD(Step, text, FIELD_TEXT), .doc = "its entry in the journal"},
    {FIELD(Step, goals, FIELD_LIST), .fields = GOAL_FIELDS, .doc = "with none, it is over at once"},
    {FIELD(Step, needs, FIELD_CHOICE), .choices = (const char *const[]){"all", "any", "branch", NULL},
     .doc = "of its goals; in a branch each has its own `next`"},
    {"do", FIELD_LIST, offsetof(Step, effects), .fields = TALE_EFFECT_FIELDS, .doc = "as it begins"},
    {FIELD(Step, next, FIELD_ANY), .doc = "a step, \"done\" or \"failed\"; or a list of {\"if\", \"to\"}, of "
                                          "which the first that holds counts"},
    {0},
};

const Field QUEST_FIELDS[] = {
    {FIELD(Quest, title, FIELD_TEXT)},
    {FIELD(Quest, about, FIELD_TEXT), .doc = "what the journal says first"},
    {FIELD(Quest, icon, FIELD_TEXT), .doc = "an item, for the journal and the map"},
    {FIELD(Quest, requires, FIELD_OBJECT), .fields = CONDITION_FIELDS, .doc = "before it can begin"},
    {FIELD(Quest, automatic, FIELD_BOOL), .doc = "it begins as soon as it can"},
    {FIELD(Quest, again, FIELD_CHOICE),
     .choices = (const char *const[]){"never", "after_failure", "always", NULL},
     .doc = "when it may be begun once more; after_failure"},
    {FIELD(Quest, steps, FIELD_OBJECT), .fields = STEP_FIELDS, .is_map = true, .doc = "by name"},
    {FIELD(Quest, first, FIELD_TEXT), .doc = "the step that it begins at; the first in the file"},
    {FIELD(Quest, fails_if, FIELD_OBJECT), .fields = CONDITION_FIELDS, .doc = "at any step"},
    {FIELD(Quest, rewards, FIELD_LIST), .fields = TALE_EFFECT_FIELDS, .doc = "when it is done"},
    {FIELD(Quest, penalties, FIELD_LIST), .fields = TALE_EFFECT_FIELDS, .doc = "when it fails"},
    {0},
};

Quest quest_read(const Document *quest) {
    Quest read = {.again = AGAIN_AFTER_FAILURE};
    tale_read(quest->json, QUEST_FIELDS, &read);
    return read;
}

Json quest_step(const Document *quest, const char *name) {
    return json_get(json_get(quest->json, "steps"), name);
}

Json quest_first_step(const Quest *quest) {
    return json_exists(quest->first) ? json_get(quest->steps, json_string(quest->first))
                                     : json_first(quest->steps);
}

Step step_read(Json step) {
    Step read = {0};
    tale_read(step, STEP_FIELDS, &read);
    return read;
}

int step_goal_named(Json step, const char *name) {
    int index = 0;
    JSON_EACH(goal, json_get(step, "goals")) {
        if (*name && text_equal(json_string(json_get(goal, "name")), name)) return index;
        index++;
    }
    return -1;
}

const char *step_after(Json step) {
    return json_exists(json_next(step)) ? json_key(json_next(step)) : QUEST_STATE_NAMES[QUEST_DONE];
}

QuestState ending_named(const char *name) {
    if (text_equal(name, QUEST_STATE_NAMES[QUEST_DONE])) return QUEST_DONE;
    return text_equal(name, QUEST_STATE_NAMES[QUEST_FAILED]) ? QUEST_FAILED : QUEST_ACTIVE;
}

Goal goal_read(Json json) {
    int kind = first_field_given(json, GOAL_FIELDS, GOAL_KINDS);
    Goal goal = {(GoalKind)MAX(kind, 0), .count = 1, .within = USUAL_NEARNESS};
    tale_read(json, GOAL_FIELDS, &goal);
    if (kind == GOAL_WAIT || kind == GOAL_SURVIVE)
        goal.count = MAX((int)(goal.seconds * TICKS_PER_SECOND), 1);
    if (kind == GOAL_DEFEAT || kind == GOAL_REACH || kind == GOAL_ESCORT || kind == GOAL_UNTIL)
        goal.count = 1;
    return goal;
}

const Definition *goal_sort(const Content *content, const Goal *goal, Error *err) {
    static const Kind USABLE[] = {KIND_ITEM, KIND_ENTITY, KIND_BLOCK};
    const Definition *found = NULL;
    switch (goal->kind) {
    case GOAL_KILL: return sort_find(content, KIND_ENTITY, goal->what, err);
    case GOAL_REPEL:
        return registry_find(&content->registries[KIND_ENTITY], json_owner(goal->what),
                             json_string(goal->what), err);
    case GOAL_GATHER:
    case GOAL_DELIVER:
    case GOAL_CRAFT: return sort_find(content, KIND_ITEM, goal->what, err);
    case GOAL_DIG:
    case GOAL_PLACE: return sort_find(content, KIND_BLOCK, goal->what, err);
    case GOAL_USE: // The last that has the name: a block comes before its item.
        for (size_t i = 0; i < COUNT_OF(USABLE); i++) {
            const Definition *sort = sort_find(content, USABLE[i], goal->what, err);
            found = sort ? sort : found;
        }
        return found;
    default: return NULL;
    }
}

Json goal_person(const Goal *goal) {
    if (goal->kind == GOAL_DELIVER) return goal->to;
    return goal->kind == GOAL_DEFEAT || goal->kind == GOAL_TALK || goal->kind == GOAL_ESCORT ? goal->what
                                                                                             : (Json){0};
}

Json goal_place(const Goal *goal) {
    if (goal->kind == GOAL_REACH) return goal->what;
    return goal->kind == GOAL_ESCORT ? goal->to : (Json){0};
}

const Document *goal_dialogue(const Content *content, const Definition *quest, const Goal *goal) {
    if (json_exists(goal->dialogue)) return tale_definition(content, KIND_DIALOGUE, goal->dialogue);
    return registry_find(&content->registries[KIND_DIALOGUE], quest->mod, quest->name, &(Error){0});
}
