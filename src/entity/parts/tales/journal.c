#include "entity/parts/tales/journal.h"

#include <stdio.h>

#include "entity/parts/parts.h"

const char *const QUEST_STATE_NAMES[QUEST_STATES + 1] = {"unbegun", "active", "done", "failed", NULL};

typedef struct {
    int state;
    Json step, giver, passed, counts, foes, ward;
} ProgressFields;

typedef struct {
    Json quests, flags, tracked;
} JournalFields;

static const Field PROGRESS_FIELDS[] = {
    {FIELD(ProgressFields, state, FIELD_CHOICE), .choices = QUEST_STATE_NAMES},
    {FIELD(ProgressFields, step, FIELD_TEXT)},
    {FIELD(ProgressFields, giver, FIELD_TEXT)},
    {FIELD(ProgressFields, passed, FIELD_LIST)},
    {FIELD(ProgressFields, counts, FIELD_LIST)},
    {FIELD(ProgressFields, foes, FIELD_LIST)},
    {FIELD(ProgressFields, ward, FIELD_TEXT)},
    {0},
};

const Field JOURNAL_FIELDS[] = {
    {FIELD(JournalFields, quests, FIELD_OBJECT), .fields = PROGRESS_FIELDS, .is_map = true,
     .doc = "by full id; the game keeps these"},
    {FIELD(JournalFields, flags, FIELD_OBJECT), .doc = "MOD.NAME to a whole number"},
    {FIELD(JournalFields, tracked, FIELD_TEXT), .doc = "the quest that the HUD shows"},
    {0},
};

Progress *journal_find(const Journal *journal, const char *quest) {
    return journal ? map_get(&journal->quests, TEXT_KEY(quest)) : NULL;
}

Progress *journal_entry(Journal *journal, const char *quest) {
    MapEntry *entry = map_insert(&journal->quests, TEXT_KEY(quest));
    return entry->pointer = entry->pointer ? entry->pointer : mem_alloc(1, sizeof(Progress));
}

bool progress_has_passed(const Progress *progress, const char *step) {
    for (size_t i = 0; i < progress->passed.count; i++)
        if (text_equal(progress->passed.items[i], step)) return true;
    return false;
}

void progress_clear(Progress *progress) {
    free(progress->giver), free(progress->ward);
    text_list_deinit(&progress->passed);
    text_list_deinit(&progress->foes);
    *progress = (Progress){0};
}

void journal_track(Journal *journal, const char *quest) { trait_set_text(&journal->tracked, quest); }

int journal_flag(const Journal *journal, const char *name) {
    const MapEntry *entry = journal ? map_find(&journal->flags, TEXT_KEY(name)) : NULL;
    return entry ? (int)entry->number : 0;
}

void journal_set_flag(Journal *journal, const char *name, int to) {
    if (to <= 0) map_remove(&journal->flags, TEXT_KEY(name));
    else if (journal_flag(journal, name) || journal->flags.entries.count < JOURNAL_MOST_FLAGS)
        map_insert(&journal->flags, TEXT_KEY(name))->number = (size_t)MIN(to, FLAG_MAX);
}

static int read_count(Json value) { return (int)CLAMP(json_number(value), 0, FLAG_MAX); }

static void read_texts(TextList *list, Json json, size_t most) {
    JSON_EACH(text, json)
        if (list->count < most) array_push(list, mem_copy_text(json_string(text)));
}

static void read_progress(Journal *journal, Json json, Problems *problems) {
    ProgressFields fields = {0};
    if (!fields_read(json, PROGRESS_FIELDS, &fields, problems)) return;
    if (journal->quests.entries.count >= JOURNAL_MOST_QUESTS && !journal_find(journal, json_key(json))) {
        json_report(json, problems, PROBLEM_ERROR, "the limit is %d quests", JOURNAL_MOST_QUESTS);
        return;
    }
    Progress *progress = journal_entry(journal, json_key(json));
    progress_clear(progress);
    progress->state = (QuestState)fields.state;
    snprintf(progress->step, sizeof progress->step, "%s", json_string(fields.step));
    trait_read_text(&progress->giver, fields.giver);
    trait_read_text(&progress->ward, fields.ward);
    read_texts(&progress->passed, fields.passed, JOURNAL_MOST_PASSED);
    read_texts(&progress->foes, fields.foes, GOAL_MOST_FOES);
    int goal = 0;
    JSON_EACH(count, fields.counts)
        if (goal < STEP_MOST_GOALS) progress->counts[goal++] = read_count(count);
}

static void read(void *component, Json json, const ComponentReading *reading) {
    Journal *journal = component;
    JournalFields fields = {0};
    if (!fields_read(json, JOURNAL_FIELDS, &fields, reading->problems)) return;
    JSON_EACH(quest, fields.quests) read_progress(journal, quest, reading->problems);
    JSON_EACH(flag, fields.flags) journal_set_flag(journal, json_key(flag), read_count(flag));
    trait_read_text(&journal->tracked, fields.tracked);
}

static void write_texts(JsonWriter *out, const char *key, const TextList *list) {
    if (!list->count) return;
    json_begin_array(out, key);
    for (size_t i = 0; i < list->count; i++) json_write_string(out, NULL, list->items[i]);
    json_end_array(out);
}

static void write_progress(JsonWriter *out, const char *quest, const Progress *progress) {
    json_begin_object(out, quest);
    json_write_string(out, "state", QUEST_STATE_NAMES[progress->state]);
    json_write_string(out, "step", progress->step);
    if (progress->giver) json_write_string(out, "giver", progress->giver);
    if (progress->ward) json_write_string(out, "ward", progress->ward);
    write_texts(out, "passed", &progress->passed);
    write_texts(out, "foes", &progress->foes);
    int goals = STEP_MOST_GOALS;
    while (goals && !progress->counts[goals - 1]) goals--;
    json_begin_array(out, "counts");
    for (int goal = 0; goal < goals; goal++) json_write_integer(out, NULL, progress->counts[goal]);
    json_end_array(out);
    json_end_object(out);
}

static void write(const void *component, const ComponentWriting *writing) {
    const Journal *journal = component;
    JsonWriter *out = writing->out;
    json_begin_object(out, "quests");
    for (size_t i = 0; i < journal->quests.entries.count; i++)
        write_progress(out, journal->quests.entries.items[i].key, journal->quests.entries.items[i].pointer);
    json_end_object(out);
    json_begin_object(out, "flags");
    for (size_t i = 0; i < journal->flags.entries.count; i++)
        json_write_integer(out, journal->flags.entries.items[i].key,
                           (int64_t)journal->flags.entries.items[i].number);
    json_end_object(out);
    trait_write_text(journal->tracked, "tracked", out);
}

static void deinit(void *component) {
    Journal *journal = component;
    for (size_t i = 0; i < journal->quests.entries.count; i++)
        progress_clear(journal->quests.entries.items[i].pointer);
    map_deinit_freeing(&journal->quests);
    map_deinit(&journal->flags);
    free(journal->tracked);
}

const ComponentType JOURNAL_COMPONENT = {sizeof(Journal), read, write, deinit};
