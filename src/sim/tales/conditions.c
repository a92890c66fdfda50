// The fields of a condition, their checks, and a test for each.
#include "sim/tales/conditions.h"

#include "sim/minds/covens/covens.h"
#include "sim/tales/mentions.h"
#include "sim/tales/quests/quests.h"

static const float RAINING = 0.3F;

enum { IS_OPEN = QUEST_STATES, IS_NOT_GIVEN };
static const char *const STANDINGS[] = {"unbegun", "active", "done", "failed", "open", NULL};

typedef struct {
    Json all, any, unless, quest, at, passed, met, has, flag, fact, coven, member, speaker_in, alive, near,
        who, script, data;
    int is, count;
    float opinion[2], time[2], within;
    bool raining;
} Test;

const Field CONDITION_FIELDS[] = {
    {FIELD(Test, all, FIELD_LIST), .fields = CONDITION_FIELDS, .doc = "each of these holds"},
    {FIELD(Test, any, FIELD_LIST), .fields = CONDITION_FIELDS, .doc = "one of these holds"},
    {"not", FIELD_OBJECT, offsetof(Test, unless), .fields = CONDITION_FIELDS, .doc = "this does not hold"},
    {FIELD(Test, quest, FIELD_TEXT), .doc = "by itself, that it is active"},
    {FIELD(Test, is, FIELD_CHOICE), .choices = STANDINGS, .doc = "of the quest; an open one could begin now"},
    {FIELD(Test, at, FIELD_TEXT), .doc = "the quest is active, at this step"},
    {FIELD(Test, passed, FIELD_TEXT), .doc = "the quest has been through this step"},
    {FIELD(Test, met, FIELD_TEXT), .doc = "the quest's present step has a goal of this name, which is met"},
    {FIELD(Test, has, FIELD_TEXT), .doc = "the player carries this item, or those of this tag"},
    {FIELD(Test, flag, FIELD_TEXT), .doc = "this flag of the player's is set"},
    {FIELD(Test, fact, FIELD_TEXT), .doc = "this fact of the whole game's is set"},
    {FIELD(Test, count, FIELD_INT), .min = 1, .max = FLAG_MAX, .doc = "the least for has, flag or fact; 1"},
    {FIELD(Test, opinion, FIELD_FLOAT), .min = -OPINION_MAX, .max = OPINION_MAX, .count = 2,
     .doc = "the least and the most that the speaker thinks of the player"},
    {FIELD(Test, coven, FIELD_TEXT), .doc = "whose opinion, in place of the speaker's"},
    {FIELD(Test, member, FIELD_TEXT), .doc = "a coven that the player is in"},
    {FIELD(Test, speaker_in, FIELD_TEXT), .doc = "a coven that the speaker is in"},
    {FIELD(Test, time, FIELD_FLOAT), .max = 24, .count = 2, .doc = "from one hour of the day to another"},
    {FIELD(Test, raining, FIELD_BOOL)},
    {FIELD(Test, alive, FIELD_ANY), .doc = "the address of someone who lives"},
    {FIELD(Test, near, FIELD_ANY), .doc = "an address that the player is near"},
    {FIELD(Test, who, FIELD_ANY), .doc = "who is near it, in place of the player"},
    {FIELD(Test, within, FIELD_FLOAT), .max = 1e6, .doc = "how near, in blocks; 8"},
    {FIELD(Test, script, FIELD_TEXT), .doc = "the name under which a script hears the event `condition`"},
    {FIELD(Test, data, FIELD_ANY), .doc = "for that script"},
    {0},
};

static const Mention MENTIONS[] = {
    {"not", .is = MENTION_CONDITION},
    {"quest", MENTION_ID, KIND_QUEST},
    {"has", MENTION_SORT, KIND_ITEM},
    {"flag", .is = MENTION_NAME},
    {"fact", .is = MENTION_NAME},
    {"coven", MENTION_ID, KIND_COVEN},
    {"member", MENTION_ID, KIND_COVEN},
    {"speaker_in", MENTION_ID, KIND_COVEN},
    {"alive", .is = MENTION_ROLE},
    {"near", .is = MENTION_ROLE},
    {"who", .is = MENTION_ROLE},
    {"script", .is = MENTION_NAME},
    {0},
};

static void check_quest_part(const Content *content, Json condition, const Test *test, Problems *problems) {
    const Document *quest = tale_definition(content, KIND_QUEST, test->quest);
    Json steps = quest ? json_get(quest->json, "steps") : (Json){0};
    if (!quest && (test->is != IS_NOT_GIVEN || json_exists(test->at) || json_exists(test->passed) ||
                   json_exists(test->met)))
        json_report(condition, problems, PROBLEM_ERROR, "\"quest\" is missing");
    if (!quest) return;
    if (json_exists(test->at)) mention_member(steps, test->at, "step", problems);
    if (json_exists(test->passed)) mention_member(steps, test->passed, "step", problems);
    bool named = !json_exists(test->met);
    JSON_EACH(step, steps) named |= step_goal_named(step, json_string(test->met)) >= 0;
    if (!named)
        json_report(test->met, problems, PROBLEM_ERROR, "%s has no goal named \"%s\"", quest->definition.id,
                    json_string(test->met));
}

void condition_check(const Content *content, Json condition, Problems *problems) {
    Test test = {.is = IS_NOT_GIVEN};
    if (!mentions_read(content, condition, CONDITION_FIELDS, MENTIONS, &test, problems)) return;
    JSON_EACH(part, test.all) condition_check(content, part, problems);
    JSON_EACH(part, test.any) condition_check(content, part, problems);
    check_quest_part(content, condition, &test, problems);
    if (test.opinion[0] > test.opinion[1])
        json_report(json_get(condition, "opinion"), problems, PROBLEM_ERROR, "the least comes first");
}

static bool all_hold(const Cast *cast, const Test *test) {
    JSON_EACH(part, test->all)
        if (!condition_holds(cast, part)) return false;
    return true;
}

static bool any_holds(const Cast *cast, const Test *test) {
    JSON_EACH(part, test->any)
        if (condition_holds(cast, part)) return true;
    return false;
}

static bool does_not_hold(const Cast *cast, const Test *test) { return !condition_holds(cast, test->unless); }

static bool quest_stands(const Cast *cast, const Test *test) {
    const Document *quest = tale_definition(cast->sim->content, KIND_QUEST, test->quest);
    if (!quest || !cast->player) return false;
    const Progress *progress = quest_progress(cast->player, quest);
    bool has_passed = json_exists(test->passed);
    if (has_passed && !progress_has_passed(progress, json_string(test->passed))) return false;
    if (json_exists(test->at) &&
        (progress->state != QUEST_ACTIVE || !text_equal(progress->step, json_string(test->at))))
        return false;
    if (json_exists(test->met) && !quest_goal_is_met(cast->player, quest, json_string(test->met)))
        return false;
    if (test->is == IS_NOT_GIVEN) return has_passed || progress->state == QUEST_ACTIVE;
    return test->is == IS_OPEN ? quest_is_open(cast, quest) : (int)progress->state == test->is;
}

static bool carries(const Cast *cast, const Test *test) {
    return cast_carried(cast, sort_find(cast->sim->content, KIND_ITEM, test->has, &(Error){0})) >=
           test->count;
}

static bool is_flagged(const Cast *cast, const Test *test) {
    char *name = flag_full_name(json_owner(test->flag), json_string(test->flag));
    int value = cast->player ? journal_flag(cast->player->entity->components.journal, name) : 0;
    free(name);
    return value >= test->count;
}

static bool is_fact(const Cast *cast, const Test *test) {
    char *name = flag_full_name(json_owner(test->fact), json_string(test->fact));
    int value = fact_get(cast->sim, name);
    free(name);
    return value >= test->count;
}

static bool is_thought_of(const Cast *cast, const Test *test) {
    const Document *coven = tale_definition(cast->sim->content, KIND_COVEN, test->coven);
    if (!cast->player || (!coven && !cast->speaker)) return false;
    float opinion = coven ? coven_opinion(cast->sim, coven, cast->player->entity)
                          : covens_opinion(cast->sim, cast->speaker, cast->player->entity);
    return opinion >= test->opinion[0] && opinion <= test->opinion[1];
}

static bool belongs(const Cast *cast, const Entity *entity, Json id) {
    const Document *coven = tale_definition(cast->sim->content, KIND_COVEN, id);
    return entity && coven && coven_rank(coven, entity);
}

static bool is_member(const Cast *cast, const Test *test) {
    return cast->player && belongs(cast, cast->player->entity, test->member);
}

static bool speaker_is_member(const Cast *cast, const Test *test) {
    return belongs(cast, cast->speaker, test->speaker_in);
}

static bool is_time(const Cast *cast, const Test *test) {
    float hour = sim_hour(cast->sim);
    bool after = hour >= test->time[0], before = hour < test->time[1];
    return test->time[0] <= test->time[1] ? after && before : after || before;
}

static bool is_weather(const Cast *cast, const Test *test) {
    return (cast->sim->time.rain >= RAINING) == test->raining;
}

static bool is_alive(const Cast *cast, const Test *test) { return cast_entity(cast, test->alive) != NULL; }

static bool is_near(const Cast *cast, const Test *test) {
    const Entity *who = cast->player ? cast->player->entity : cast->speaker;
    if (json_exists(test->who)) who = cast_entity(cast, test->who);
    Location place;
    return who && cast_locate(cast, test->near, &place) &&
           location_distance(entity_location(who), place) <= test->within;
}

static bool script_agrees(const Cast *cast, const Test *test) {
    char *mod = flag_full_name(json_owner(test->script), json_string(test->script)), *dot = strchr(mod, '.');
    if (dot) *dot = '\0';
    bool holds =
        dot && !events_emit(cast->sim, &(GameEvent){ON_CONDITION, .player = cast->player,
                                                    .entity = cast->speaker ? cast->speaker->ref : NULL,
                                                    .mod = mod, .name = dot + 1, .data = test->data});
    free(mod);
    return holds;
}

// The cheap ones come first.
static const struct {
    const char *field;
    bool (*holds)(const Cast *cast, const Test *test);
} TESTS[] = {
    {"time", is_time},          {"raining", is_weather},
    {"flag", is_flagged},       {"fact", is_fact},
    {"quest", quest_stands},    {"has", carries},
    {"member", is_member},      {"speaker_in", speaker_is_member},
    {"opinion", is_thought_of}, {"not", does_not_hold},
    {"all", all_hold},          {"any", any_holds},
    {"alive", is_alive},        {"near", is_near},
    {"script", script_agrees},
};

bool condition_holds(const Cast *cast, Json condition) {
    if (!json_exists(json_first(condition))) return true;
    if (!tales_descend(cast->sim)) return false;
    Test test = {.is = IS_NOT_GIVEN, .count = 1, .within = USUAL_NEARNESS};
    tale_read(condition, CONDITION_FIELDS, &test);
    bool holds = true;
    for (size_t i = 0; holds && i < COUNT_OF(TESTS); i++)
        holds = !json_exists(json_get(condition, TESTS[i].field)) || TESTS[i].holds(cast, &test);
    tales_ascend(cast->sim);
    return holds;
}
