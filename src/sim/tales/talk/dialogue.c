// The fields of dialogues, and the checks that every line can be come to and left.
#include "sim/tales/talk/dialogue.h"

#include "sim/tales/conditions.h"
#include "sim/tales/effects.h"
#include "sim/tales/graph.h"
#include "sim/tales/mentions.h"

#define TOPICS "" // In place of a line's name: where a talk begins, and comes back to.
#define EXIT " "  // And anywhere that the player has a say.

static const Field SAYING_FIELDS[] = {
    {FIELD(Saying, text, FIELD_TEXT), .required = true,
     .doc = "{1} is the player's name, and {2} the speaker's"},
    {"if", FIELD_OBJECT, offsetof(Saying, condition), .fields = CONDITION_FIELDS},
    {FIELD(Saying, priority, FIELD_INT), .min = -1000, .max = 1000,
     .doc = "of those that hold, one of the highest is said; 0"},
    {"do", FIELD_LIST, offsetof(Saying, effects), .fields = TALE_EFFECT_FIELDS},
    {FIELD(Saying, next, FIELD_TEXT), .doc = "a line that follows"},
    {0},
};

static const Field CHOICE_FIELDS[] = {
    {FIELD(Choice, text, FIELD_TEXT), .required = true, .doc = "what the player says"},
    {"if", FIELD_OBJECT, offsetof(Choice, condition), .fields = CONDITION_FIELDS},
    {"do", FIELD_LIST, offsetof(Choice, effects), .fields = TALE_EFFECT_FIELDS},
    {FIELD(Choice, to, FIELD_TEXT), .doc = "the line that answers it; with none, back to the topics"},
    {FIELD(Choice, trade, FIELD_BOOL), .doc = "opens the speaker's wares"},
    {FIELD(Choice, ends, FIELD_BOOL), .doc = "ends the talk"},
    {0},
};

static const Field LINE_FIELDS[] = {
    {FIELD(Line, text, FIELD_TEXT), .doc = "{1} is the player's name, and {2} the speaker's"},
    {FIELD(Line, says, FIELD_LIST), .fields = SAYING_FIELDS, .doc = "one of these, in place of the text"},
    {"do", FIELD_LIST, offsetof(Line, effects), .fields = TALE_EFFECT_FIELDS},
    {FIELD(Line, choices, FIELD_LIST), .fields = CHOICE_FIELDS, .doc = "with none that hold, the topics"},
    {FIELD(Line, next, FIELD_TEXT), .doc = "a line that follows"},
    {FIELD(Line, ends, FIELD_BOOL), .doc = "the player can only leave"},
    {0},
};

const Field DIALOGUE_FIELDS[] = {
    {"for", FIELD_LIST, offsetof(Dialogue, kinds), .doc = "entity types and tags, who all can say this too"},
    {FIELD(Dialogue, people, FIELD_LIST), .doc = "the RefIDs of others who can"},
    {FIELD(Dialogue, greetings, FIELD_LIST), .fields = SAYING_FIELDS, .doc = "one of these opens a talk"},
    {FIELD(Dialogue, topics, FIELD_LIST), .fields = CHOICE_FIELDS, .doc = "what the player can bring up"},
    {FIELD(Dialogue, lines, FIELD_OBJECT), .fields = LINE_FIELDS, .is_map = true, .doc = "by name"},
    {0},
};

static const Mention MENTIONS[] = {
    {"text", .is = MENTION_PHRASE}, {"if", .is = MENTION_CONDITION}, {"do", .is = MENTION_EFFECTS}, {0}};

#define READER(Type, name, table)                                                                            \
    Type name(Json json) {                                                                                   \
        Type read = {0};                                                                                     \
        tale_read(json, table, &read);                                                                       \
        return read;                                                                                         \
    }
READER(Saying, dialogue_saying, SAYING_FIELDS)
READER(Line, dialogue_line, LINE_FIELDS)
READER(Choice, dialogue_choice, CHOICE_FIELDS)

Dialogue dialogue_read(const Document *dialogue) {
    Dialogue read = {0};
    tale_read(dialogue->json, DIALOGUE_FIELDS, &read);
    return read;
}

static void link_each(Graph *graph, const char *from, Json list, const char *field) {
    JSON_EACH(option, list)
        if (json_exists(json_get(option, field)))
            graph_link(graph, from, json_string(json_get(option, field)));
}

static Graph map_out(Json dialogue) {
    Graph graph = {0};
    link_each(&graph, TOPICS, json_get(dialogue, "greetings"), "next");
    link_each(&graph, TOPICS, json_get(dialogue, "topics"), "to");
    JSON_EACH(json, json_get(dialogue, "lines")) {
        Line line = dialogue_line(json);
        link_each(&graph, json_key(json), line.says, "next");
        link_each(&graph, json_key(json), line.choices, "to");
        graph_link(&graph, json_key(json), json_exists(line.next) ? json_string(line.next) : EXIT);
    }
    return graph;
}

bool dialogue_reaches(Json dialogue, const char *line) {
    if (json_count(json_get(dialogue, "lines")) > DIALOGUE_MOST_LINES) return true; // It is refused anyway.
    Graph graph = map_out(dialogue);
    Map reached = {0};
    graph_spread(&graph, TOPICS, false, &reached);
    bool reaches = map_find(&reached, TEXT_KEY(line)) != NULL;
    map_deinit(&reached);
    graph_deinit(&graph);
    return reaches;
}

typedef struct {
    const Content *content;
    Json lines;
    Problems *problems;
} Review;

static void check_link(const Review *review, Json name) {
    if (json_exists(name)) mention_member(review->lines, name, "line", review->problems);
}

static bool check_length(const Review *review, Json list, int most) {
    return json_count(list) <= (size_t)most ||
           json_report(list, review->problems, PROBLEM_ERROR, "the limit is %d of these", most);
}

static void check_sayings(const Review *review, Json list) {
    if (!check_length(review, list, DIALOGUE_MOST_OPTIONS)) return;
    JSON_EACH(json, list) {
        Saying saying = {0};
        if (mentions_read(review->content, json, SAYING_FIELDS, MENTIONS, &saying, review->problems))
            check_link(review, saying.next);
    }
}

static void check_choices(const Review *review, Json list, bool are_topics) {
    if (!check_length(review, list, DIALOGUE_MOST_OPTIONS)) return;
    JSON_EACH(json, list) {
        Choice choice = {0};
        if (!mentions_read(review->content, json, CHOICE_FIELDS, MENTIONS, &choice, review->problems))
            continue;
        check_link(review, choice.to);
        int ways = json_exists(choice.to) + choice.trade + choice.ends;
        if (ways > 1)
            json_report(json, review->problems, PROBLEM_ERROR, "a choice takes just one of: to, trade, ends");
        if (!ways && are_topics && !json_exists(choice.effects))
            json_report(json, review->problems, PROBLEM_WARNING,
                        "this topic leads nowhere: \"to\" is missing");
    }
}

static void check_line(const Review *review, Json json) {
    Line line = {0};
    Error err;
    if (!name_check(json_key(json), &err))
        json_report_key(json, review->problems, PROBLEM_ERROR, "%s", err.message);
    if (!mentions_read(review->content, json, LINE_FIELDS, MENTIONS, &line, review->problems)) return;
    check_sayings(review, line.says);
    check_choices(review, line.choices, false);
    check_link(review, line.next);
    if (!json_exists(line.text) && !json_count(line.says))
        json_report(json, review->problems, PROBLEM_ERROR, "a line needs \"text\" or \"says\"");
    if (json_exists(line.next) + (json_count(line.choices) > 0) + line.ends > 1)
        json_report(json, review->problems, PROBLEM_ERROR, "a line takes just one of: next, choices, ends");
}

static void check_ways(const Review *review, Json dialogue) {
    Graph graph = map_out(dialogue);
    Map reached = {0}, leaving = {0};
    graph_spread(&graph, TOPICS, false, &reached);
    graph_spread(&graph, EXIT, true, &leaving);
    JSON_EACH(line, review->lines) {
        if (!map_find(&leaving, TEXT_KEY(json_key(line))))
            json_report_key(line, review->problems, PROBLEM_ERROR,
                            "this line leads nowhere: each \"next\" from it goes round and round");
        else if (!map_find(&reached, TEXT_KEY(json_key(line))))
            json_report_key(line, review->problems, PROBLEM_WARNING,
                            "no greeting or topic leads to this line");
    }
    map_deinit(&reached);
    map_deinit(&leaving);
    graph_deinit(&graph);
}

void dialogue_check(const Content *content, const Definition *of, Json json, Problems *problems) {
    (void)of;
    Dialogue dialogue = {0};
    size_t errors = problems->errors;
    if (!fields_read(json, DIALOGUE_FIELDS, &dialogue, problems)) return;
    Review review = {content, dialogue.lines, problems};
    JSON_EACH(kind, dialogue.kinds)
        mention_check(content, kind, (Mention){"", MENTION_SORT, KIND_ENTITY}, problems);
    JSON_EACH(ref, dialogue.people)
        if (json_expect(ref, JSON_STRING, problems))
            mention_check(content, ref, (Mention){.is = MENTION_ROLE}, problems);
    check_sayings(&review, dialogue.greetings);
    check_choices(&review, dialogue.topics, true);
    if (!check_length(&review, dialogue.lines, DIALOGUE_MOST_LINES)) return;
    JSON_EACH(line, dialogue.lines) check_line(&review, line);
    if (problems->errors == errors) check_ways(&review, json);
}
