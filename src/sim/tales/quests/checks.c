// Whether a quest's file makes sense, and the quest can end.
#include "sim/tales/cast.h"
#include "sim/tales/graph.h"
#include "sim/tales/mentions.h"
#include "sim/tales/quests/format.h"
#include "sim/tales/talk/dialogue.h"

typedef struct {
    const Content *content;
    const Definition *quest;
    Json steps;
    Problems *problems;
    Graph ways;
    Graph at_once; // Those of the ways that take no goal.
} Review;

static const Mention QUEST_MENTIONS[] = {
    {"title", .is = MENTION_PHRASE},       {"about", .is = MENTION_PHRASE},
    {"icon", MENTION_ID, KIND_ITEM},       {"requires", .is = MENTION_CONDITION},
    {"fails_if", .is = MENTION_CONDITION}, {"rewards", .is = MENTION_EFFECTS},
    {"penalties", .is = MENTION_EFFECTS},  {0}};
static const Mention STEP_MENTIONS[] = {{"text", .is = MENTION_PHRASE}, {"do", .is = MENTION_EFFECTS}, {0}};
static const Mention FORK_MENTIONS[] = {{"if", .is = MENTION_CONDITION}, {0}};
static const Mention GOAL_MENTIONS[] = {{"defeat", .is = MENTION_ROLE},
                                        {"talk", .is = MENTION_ROLE},
                                        {"reach", .is = MENTION_ROLE},
                                        {"escort", .is = MENTION_ROLE},
                                        {"to", .is = MENTION_ROLE},
                                        {"from", .is = MENTION_ROLE},
                                        {"signal", .is = MENTION_WORD},
                                        {"name", .is = MENTION_WORD},
                                        {"until", .is = MENTION_CONDITION},
                                        {"if", .is = MENTION_CONDITION},
                                        {"text", .is = MENTION_PHRASE},
                                        {"dialogue", MENTION_ID, KIND_DIALOGUE},
                                        {"components", .is = MENTION_COMPONENTS},
                                        {0}};

static void add_way(Review *review, Json step, const char *to) {
    graph_link(&review->ways, json_key(step), to);
    if (!json_count(json_get(step, "goals"))) graph_link(&review->at_once, json_key(step), to);
}

static void check_way(Review *review, Json step, Json to) {
    if (ending_named(json_string(to)) != QUEST_ACTIVE ||
        json_exists(mention_member(review->steps, to, "step", review->problems)))
        add_way(review, step, json_string(to));
}

static void check_line(const Review *review, const Goal *goal) {
    const Document *dialogue = goal_dialogue(review->content, review->quest, goal);
    if (!dialogue)
        json_report(goal->line, review->problems, PROBLEM_ERROR,
                    "\"dialogue\" is missing, and none has the quest's name");
    else if (json_exists(
                 mention_member(json_get(dialogue->json, "lines"), goal->line, "line", review->problems)) &&
             !dialogue_reaches(dialogue->json, json_string(goal->line)))
        json_report(goal->line, review->problems, PROBLEM_ERROR,
                    "nothing in %s leads to this line, so the quest cannot end", dialogue->definition.id);
}

static void check_goal(Review *review, Json step, Json json) {
    static const char *const COMPANIONS[GOAL_KINDS] = {
        [GOAL_REPEL] = "from", [GOAL_DELIVER] = "to", [GOAL_ESCORT] = "to"};
    Problems *problems = review->problems;
    if (!mentions_read(review->content, json, GOAL_FIELDS, GOAL_MENTIONS, &(Goal){0}, problems) ||
        mention_one_of(json, GOAL_FIELDS, GOAL_KINDS, "a goal", problems) < 0)
        return;
    Goal goal = goal_read(json);
    Error err = {0};
    if (!goal_sort(review->content, &goal, &err) && *err.message)
        json_report(goal.what, problems, PROBLEM_ERROR, "%s", err.message);
    if (COMPANIONS[goal.kind] && !json_exists(json_get(json, COMPANIONS[goal.kind])))
        json_report(json, problems, PROBLEM_ERROR, "\"%s\" is missing", COMPANIONS[goal.kind]);
    if (goal.kind == GOAL_REPEL && goal.count > GOAL_MOST_FOES)
        json_report(json_get(json, "count"), problems, PROBLEM_ERROR, "the limit is %d", GOAL_MOST_FOES);
    if (json_exists(goal.mark) && json_type(goal.mark) != JSON_BOOL)
        mention_check(review->content, goal.mark, (Mention){.is = MENTION_ROLE}, problems);
    if (json_exists(goal.line)) check_line(review, &goal);
    if (json_exists(goal.next)) check_way(review, step, goal.next);
}

// Returns whether meeting them can lead on to the step's own `next`.
static bool check_goals(Review *review, Json json, const Step *step) {
    int kinds[GOAL_KINDS] = {0}, plain = 0;
    if (json_count(step->goals) > STEP_MOST_GOALS)
        return json_report(step->goals, review->problems, PROBLEM_ERROR, "the limit is %d goals in a step",
                           STEP_MOST_GOALS);
    JSON_EACH(goal, step->goals) {
        check_goal(review, json, goal);
        GoalKind kind = goal_read(goal).kind;
        if (kinds[kind]++ && (kind == GOAL_REPEL || kind == GOAL_ESCORT))
            json_report(goal, review->problems, PROBLEM_ERROR, "a step can have only one \"%s\"",
                        GOAL_FIELDS[kind].name);
        if (json_exists(json_get(goal, "next"))) continue;
        plain++;
        if (step->needs == NEEDS_BRANCH)
            json_report(goal, review->problems, PROBLEM_ERROR,
                        "each goal of a branch needs its own \"next\"");
    }
    return plain || !json_count(step->goals);
}

static void check_forks(Review *review, Json step, Json forks) {
    JSON_EACH(json, forks) {
        Fork fork = {0};
        if (!mentions_read(review->content, json, FORK_FIELDS, FORK_MENTIONS, &fork, review->problems))
            continue;
        check_way(review, step, fork.to);
        if (!json_exists(json_next(json)) && json_exists(fork.condition))
            json_report(fork.condition, review->problems, PROBLEM_ERROR,
                        "the last way on takes no \"if\", or the quest could stop here for good");
    }
}

static void check_step(Review *review, Json json) {
    Step step = {0};
    Error err;
    if (!name_check(json_key(json), &err))
        json_report_key(json, review->problems, PROBLEM_ERROR, "%s", err.message);
    if (ending_named(json_key(json)) != QUEST_ACTIVE)
        json_report_key(json, review->problems, PROBLEM_ERROR,
                        "that is the name of an ending, not of a step");
    mentions_read(review->content, json, STEP_FIELDS, STEP_MENTIONS, &step, review->problems);
    if (!check_goals(review, json, &step)) {
        if (json_exists(step.next))
            json_report(step.next, review->problems, PROBLEM_WARNING,
                        "this is never taken, since each goal has its own \"next\"");
    } else if (!json_exists(step.next)) add_way(review, json, step_after(json));
    else if (json_type(step.next) == JSON_ARRAY) check_forks(review, json, step.next);
    else if (json_expect(step.next, JSON_STRING, review->problems)) check_way(review, json, step.next);
}

// Whether it comes, with no goal on the way, to something that is not such a step.
static bool comes_to_rest(const Review *review, Json step) {
    Map onward = {0};
    graph_spread(&review->at_once, json_key(step), false, &onward);
    bool rests = false;
    for (size_t i = 0; i < onward.entries.count; i++) {
        Json other = json_get(review->steps, onward.entries.items[i].key);
        rests |= !json_exists(other) || json_count(json_get(other, "goals"));
    }
    map_deinit(&onward);
    return rests;
}

static void check_ends(const Review *review, Json first) {
    Map reached = {0}, ending = {0};
    graph_spread(&review->ways, json_key(first), false, &reached);
    graph_spread(&review->ways, QUEST_STATE_NAMES[QUEST_DONE], true, &ending);
    if (json_exists(first) && !map_find(&ending, TEXT_KEY(json_key(first))))
        json_report_key(first, review->problems, PROBLEM_ERROR,
                        "the quest cannot end: no way leads from this step to \"done\"");
    else {
        graph_spread(&review->ways, QUEST_STATE_NAMES[QUEST_FAILED], true, &ending);
        JSON_EACH(step, review->steps) {
            if (!map_find(&reached, TEXT_KEY(json_key(step))))
                json_report_key(step, review->problems, PROBLEM_WARNING, "no other step leads to this one");
            else if (!map_find(&ending, TEXT_KEY(json_key(step))) || !comes_to_rest(review, step))
                json_report_key(
                    step, review->problems, PROBLEM_ERROR,
                    "the quest cannot end once it is at this step: every way on goes round and round");
        }
    }
    map_deinit(&reached);
    map_deinit(&ending);
}

// Follows what a condition plainly needs to be done already, and what those quests require in turn.
static bool waits_for(const Content *content, Json condition, const Definition *quest, Map *seen) {
    JSON_EACH(part, json_get(condition, "all"))
        if (waits_for(content, part, quest, seen)) return true;
    const Document *needed = text_equal(json_string(json_get(condition, "is")), QUEST_STATE_NAMES[QUEST_DONE])
                                 ? tale_definition(content, KIND_QUEST, json_get(condition, "quest"))
                                 : NULL;
    if (!needed || map_find(seen, VALUE_KEY(needed->definition.first_state)) ||
        seen->entries.count == QUEST_MOST_STEPS)
        return false;
    map_insert(seen, VALUE_KEY(needed->definition.first_state));
    return &needed->definition == quest ||
           waits_for(content, json_get(needed->json, "requires"), quest, seen);
}

static void check_waits(const Review *review, Json condition) {
    Map seen = {0};
    if (waits_for(review->content, condition, review->quest, &seen))
        json_report(condition, review->problems, PROBLEM_ERROR,
                    "the quest cannot end: this waits for the quest itself to be done");
    map_deinit(&seen);
}

void quest_check(const Content *content, const Definition *of, Json json, Problems *problems) {
    Quest quest = {0};
    size_t errors = problems->errors;
    if (!mentions_read(content, json, QUEST_FIELDS, QUEST_MENTIONS, &quest, problems)) return;
    if (json_count(quest.steps) > QUEST_MOST_STEPS) {
        json_report(quest.steps, problems, PROBLEM_ERROR, "the limit is %d steps", QUEST_MOST_STEPS);
        return;
    }
    Review review = {content, of, quest.steps, .problems = problems};
    if (json_exists(quest.first)) mention_member(quest.steps, quest.first, "step", problems);
    check_waits(&review, quest.requires);
    JSON_EACH(step, quest.steps) {
        check_step(&review, step);
        JSON_EACH(goal, json_get(step, "goals")) check_waits(&review, json_get(goal, "until"));
    }
    if (problems->errors == errors) check_ends(&review, quest_first_step(&quest));
    graph_deinit(&review.ways);
    graph_deinit(&review.at_once);
}
