// Reading and checking the files in covens/.
#include "sim/minds/covens/charter.h"

#define OPINION .min = -OPINION_MAX, .max = OPINION_MAX
#define CRIME(name, crime) #name, FIELD_FLOAT, offsetof(Charter, crimes[crime]), .max = 2 * OPINION_MAX
#define LINES(name, kind) #name, FIELD_LIST, .offset = offsetof(Charter, lines[kind])

const char *const CRIME_NAMES[CRIMES + 1] = {"theft", "assault", "murder", NULL};

static const Field CRIME_FIELDS[] = {
    {CRIME(theft, CRIME_THEFT)}, {CRIME(assault, CRIME_ASSAULT)}, {CRIME(murder, CRIME_MURDER)}, {0}};

static const Field FINE_FIELDS[] = {
    {"item", FIELD_IGNORED, .required = true},
    {"rate", FIELD_FLOAT, offsetof(Charter, fine_rate), .min = 0.0009, .max = 40,
     .doc = "how many for each point of guilt"},
    {0},
};

static const Field LINE_FIELDS[] = {
    {LINES(hostile, LINE_HOSTILE), .doc = "to a player, as it attacks or flees"},
    {LINES(cold, LINE_COLD)},
    {LINES(neutral, LINE_NEUTRAL)},
    {LINES(warm, LINE_WARM)},
    {LINES(help, LINE_HELP), .doc = "when it is attacked"},
    {LINES(theft, LINE_THEFT), .doc = "to a thief"},
    {LINES(violence, LINE_VIOLENCE), .doc = "to one seen to strike or kill a friend"},
    {0},
};

const Field COVEN_FIELDS[] = {
    {FIELD(Charter, name, FIELD_TEXT), .doc = "what players call it"},
    {FIELD(Charter, ranks, FIELD_LIST), .doc = "from the lowest"},
    {FIELD(Charter, members, FIELD_FLOAT), OPINION, .doc = "its opinion of its own"},
    {FIELD(Charter, players, FIELD_FLOAT), OPINION, .doc = "of a player who has done nothing"},
    {"covens", FIELD_IGNORED, .doc = "other covens, each to its opinion of their members"},
    {"creatures", FIELD_IGNORED, .doc = "entity types, each to its opinion of them"},
    {"tags", FIELD_IGNORED, .doc = "tags of entity types, likewise"},
    {"crimes", FIELD_IGNORED, .fields = CRIME_FIELDS, .doc = "the guilt that each brings, if it is seen"},
    {FIELD(Charter, forgives, FIELD_FLOAT), .max = 1e6, .doc = "guilt in each day"},
    {"fine", FIELD_IGNORED, .fields = FINE_FIELDS, .doc = "what pays guilt off"},
    {"lines", FIELD_IGNORED, .fields = LINE_FIELDS, .doc = "what its members say: lists of phrases"},
    {0},
};

static Leanings read_leanings(const Content *content, Kind kind, Json map, Problems *problems) {
    static const Field VALUE = {"opinion", FIELD_FLOAT, OPINION};
    Leanings leanings = {0};
    if (!json_exists(map) || !json_expect(map, JSON_OBJECT, problems)) return leanings;
    JSON_EACH(member, map) {
        Error err;
        Leaning leaning = {
            .subject = registry_find(&content->registries[kind], json_owner(member), json_key(member), &err)};
        if (!leaning.subject) json_report_key(member, problems, PROBLEM_ERROR, "%s", err.message);
        else if (field_read(member, &VALUE, &leaning.opinion, problems)) array_push(&leanings, leaning);
    }
    return leanings;
}

static void check_words(const Charter *charter, Problems *problems) {
    if (json_count(charter->ranks) > CHARTER_MAX_RANKS)
        json_report(charter->ranks, problems, PROBLEM_ERROR, "the limit is %d ranks", CHARTER_MAX_RANKS);
    JSON_EACH(rank, charter->ranks) {
        Error err;
        if (!name_check(json_string(rank), &err))
            json_report(rank, problems, PROBLEM_ERROR, "%s", err.message);
    }
    for (LineKind kind = 0; kind < LINE_KINDS; kind++)
        JSON_EACH(line, charter->lines[kind]) json_expect(line, JSON_STRING, problems);
}

void charter_read(Charter *charter, const Content *content, Json json, Problems *problems) {
    *charter = (Charter){.members = 60, .crimes = {20, 30, 100}, .forgives = 20, .fine_rate = 0.5F};
    Json fine = json_get(json, "fine");
    fields_read(json, COVEN_FIELDS, charter, problems);
    fields_read(json_get(json, "crimes"), CRIME_FIELDS, charter, problems);
    fields_read(json_get(json, "lines"), LINE_FIELDS, charter, problems);
    if (json_exists(fine) && fields_read(fine, FINE_FIELDS, charter, problems))
        charter->fine = content_read_state(content, KIND_ITEM, NULL, json_get(fine, "item"), problems);
    charter->covens = read_leanings(content, KIND_COVEN, json_get(json, "covens"), problems);
    charter->creatures = read_leanings(content, KIND_ENTITY, json_get(json, "creatures"), problems);
    charter->tags = read_leanings(content, KIND_TAG, json_get(json, "tags"), problems);
    check_words(charter, problems);
}

void charter_deinit(Charter *charter) {
    array_deinit(&charter->covens);
    array_deinit(&charter->creatures);
    array_deinit(&charter->tags);
}

// A warning, since the fault is not the coven's, and the lowest rank will do.
static void check_holder(const Content *content, const Document *coven, Json components, Problems *problems) {
    JSON_EACH(rank, json_get(json_get(components, "coven_member"), "ranks")) {
        Error err;
        if (registry_find(&content->registries[KIND_COVEN], json_owner(rank), json_key(rank), &err) ==
                coven &&
            !coven_check_rank(coven, json_string(rank), &err))
            json_report(rank, problems, PROBLEM_WARNING, "%s", err.message);
    }
}

void charter_check(const Content *content, const Definition *of, Json json, Problems *problems) {
    const Registry *types = &content->registries[KIND_ENTITY];
    const Registry *instances = &content->registries[KIND_INSTANCE];
    const Document *coven = (const Document *)of;
    Charter charter;
    charter_read(&charter, content, json, problems);
    charter_deinit(&charter);
    for (size_t i = 0; i < registry_count(types); i++)
        check_holder(content, coven, ((const EntityType *)registry_at(types, i))->components, problems);
    for (size_t i = 0; i < registry_count(instances); i++)
        check_holder(content, coven,
                     json_get(((const Document *)registry_at(instances, i))->json, "components"), problems);
}
