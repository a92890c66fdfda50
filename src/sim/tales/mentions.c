// The checks that dialogues, quests, conditions and effects have in common.
#include "sim/tales/mentions.h"

#include "sim/population/population.h"
#include "sim/tales/conditions.h"
#include "sim/tales/effects.h"

static bool check_full_name(const char *name, Error *err) {
    char *mod = text_format("%.*s", (int)strcspn(name, "."), name);
    const char *rest = strchr(name, '.');
    bool ok = name_check(mod, err) && (!rest || name_check(rest + 1, err));
    free(mod);
    return ok;
}

void mention_check(const Content *content, Json value, Mention mention, Problems *problems) {
    const char *text = json_string(value);
    Error err;
    switch (mention.is) {
    case MENTION_ID: content_read(content, mention.kind, NULL, value, problems); break;
    case MENTION_SORT:
        if (json_expect(value, JSON_STRING, problems) && !sort_find(content, mention.kind, value, &err))
            json_report(value, problems, PROBLEM_ERROR, "%s", err.message);
        break;
    case MENTION_ROLE:
        if (!text_equal(text, "player") && !text_equal(text, "speaker"))
            address_check(content, value, problems);
        break;
    case MENTION_WORD:
    case MENTION_NAME:
        if (!(mention.is == MENTION_WORD ? name_check : check_full_name)(text, &err))
            json_report(value, problems, PROBLEM_ERROR, "%s", err.message);
        break;
    case MENTION_PHRASE:
        if (json_expect(value, JSON_STRING, problems) && strlen(text) > PHRASE_MAX_BYTES)
            json_report(value, problems, PROBLEM_ERROR, "the limit is %d bytes", PHRASE_MAX_BYTES);
        break;
    case MENTION_CONDITION: condition_check(content, value, problems); break;
    case MENTION_EFFECTS: effects_check(content, value, problems); break;
    case MENTION_COMPONENTS: components_check(content, NULL, value, problems); break;
    }
}

bool mentions_read(const Content *content, Json object, const Field *fields, const Mention *mentions,
                   void *target, Problems *problems) {
    size_t errors = problems->errors;
    if (!fields_read(object, fields, target, problems)) return false;
    for (const Mention *mention = mentions; mention->field; mention++)
        if (json_exists(json_get(object, mention->field)))
            mention_check(content, json_get(object, mention->field), *mention, problems);
    return problems->errors == errors;
}

Json mention_member(Json among, Json name, const char *what, Problems *problems) {
    NearMatch near = {.word = json_string(name)};
    Json member = json_get(among, near.word);
    if (json_exists(member)) return member;
    JSON_EACH(other, among) near_match_offer(&near, json_key(other));
    json_report(name, problems, PROBLEM_ERROR, "there is no %s \"%s\"%s", what, near.word,
                near_match_hint(&near));
    return member;
}

int first_field_given(Json object, const Field *table, int count) {
    for (int i = 0; i < count; i++)
        if (json_exists(json_get(object, table[i].name))) return i;
    return -1;
}

int mention_one_of(Json object, const Field *table, int count, const char *what, Problems *problems) {
    int first = first_field_given(object, table, count);
    if (first >= 0 && first_field_given(object, table + first + 1, count - first - 1) < 0) return first;
    Text all = {0};
    for (int i = 0; i < count; i++) text_print(&all, "%s%s", i ? ", " : "", table[i].name);
    json_report(object, problems, PROBLEM_ERROR, "%s takes just one of: %s", what, all.items);
    array_deinit(&all);
    return -1;
}
