// Writes the journal's pages, and keeps the quests' marks on the map.
#include "sim/tales/quests/pages.h"

#include "sim/chart/marks.h"
#include "sim/tales/quests/quests.h"
#include "sim/tales/state.h"

#define MARKS_OWNER "#quests"      // In place of a mod's id.
static const float MARK_SLACK = 3; // Blocks that someone may walk before their mark is moved.

const Document *pages_quest(const Content *content, const char *id) {
    return map_get(&content->registries[KIND_QUEST].definitions, TEXT_KEY(id));
}

static const char *title_of(const Document *quest) {
    Json title = json_get(quest->json, "title");
    return json_exists(title) ? json_string(title) : quest->definition.name;
}

static const char *icon_of(const Content *content, const Document *quest) {
    StateId item = tale_item(content, json_get(quest->json, "icon"));
    return item ? content_item_id(content, item) : "";
}

static void write_heading(const Content *content, const Document *quest, JsonWriter *out) {
    json_write_string(out, "id", quest->definition.id);
    json_write_string(out, "title", title_of(quest));
    json_write_string(out, "icon", icon_of(content, quest));
}

static void write_pointer(const Sim *sim, Location pointer, JsonWriter *out) {
    const StreamedWorld *place = worlds_find_id(sim, pointer.world);
    BlockPos at = position_block(pointer.position);
    if (!place) return;
    json_write_string(out, "world", place->world->path);
    write_block(out, "at", at);
}

static void write_goal(const Sim *sim, const Goal *goal, const Aim *aim, int count, JsonWriter *out) {
    int unit = goal->kind == GOAL_WAIT || goal->kind == GOAL_SURVIVE ? TICKS_PER_SECOND : 1;
    const Definition *sort = goal_sort(sim->content, goal, &(Error){0});
    const Entity *person = entities_resident(&sim->entities, aim->person);
    json_begin_object(out, NULL);
    json_write_string(out, "kind", GOAL_FIELDS[goal->kind].name);
    if (json_exists(goal->text)) json_write_string(out, "text", json_string(goal->text));
    if (sort) json_write_string(out, "what", sort->id);
    if (person) {
        json_write_string(out, "who", person->ref);
        json_write_string(out, "name", cast_name(person));
    }
    json_write_integer(out, "count", count / unit);
    json_write_integer(out, "of", goal->count / unit);
    json_write_bool(out, "met", count >= goal->count);
    if (aim->points && count < goal->count) write_pointer(sim, aim->pointer, out);
    json_end_object(out);
}

static void write_goals(const Player *player, const Pursuit *pursuit, JsonWriter *out) {
    Step step = step_read(quest_step(pursuit->quest, pursuit->progress->step));
    json_write_bool(out, "either", step.needs != NEEDS_ALL);
    json_begin_array(out, "goals");
    int index = 0;
    for (Json json = json_first(step.goals); json_exists(json); json = json_next(json), index++) {
        Goal goal = goal_read(json);
        const Aim *aim = &pursuit->aims[index];
        if (!goal.hidden && (aim->live || !json_exists(goal.condition)))
            write_goal(player->sim, &goal, aim, pursuit->progress->counts[index], out);
    }
    json_end_array(out);
}

static void write_entry(const Document *quest, const char *step, JsonWriter *out) {
    Json text = json_get(quest_step(quest, step), "text");
    if (json_exists(text)) json_write_string(out, NULL, json_string(text));
}

void pages_describe_quest(const Player *player, const Document *quest, JsonWriter *out) {
    const Progress *progress = quest_progress(player, quest);
    const Journal *journal = player->entity->components.journal;
    const Pursuit *pursuit = map_get(&adventurer_of(player)->pursuits, TEXT_KEY(quest->definition.id));
    write_heading(player->sim->content, quest, out);
    json_write_string(out, "about", json_string(json_get(quest->json, "about")));
    json_write_string(out, "state", QUEST_STATE_NAMES[progress->state]);
    json_write_string(out, "step", progress->step);
    json_begin_array(out, "entries");
    for (size_t i = 0; i < progress->passed.count; i++)
        if (!text_equal(progress->passed.items[i], progress->step))
            write_entry(quest, progress->passed.items[i], out);
    write_entry(quest, progress->step, out);
    json_end_array(out);
    if (!pursuit || !pursuit->quest) return;
    json_write_bool(out, "tracked", journal->tracked && text_equal(journal->tracked, quest->definition.id));
    write_goals(player, pursuit, out);
}

static const Document *listed_quest(const Player *player, size_t entry, bool active) {
    const MapEntry *row = &player->entity->components.journal->quests.entries.items[entry];
    QuestState state = ((const Progress *)row->pointer)->state;
    return (active ? state == QUEST_ACTIVE : state > QUEST_ACTIVE)
               ? pages_quest(player->sim->content, row->key)
               : NULL;
}

static size_t count_entries(const Player *player) {
    const Journal *journal = player->entity->components.journal;
    return journal ? journal->quests.entries.count : 0;
}

void pages_list_quests(const Player *player, bool active, const char *key, JsonWriter *out) {
    json_begin_array(out, key);
    for (size_t i = 0; i < count_entries(player); i++) {
        const Document *quest = listed_quest(player, i, active);
        if (!quest) continue;
        json_begin_object(out, NULL);
        pages_describe_quest(player, quest, out);
        json_end_object(out);
    }
    json_end_array(out);
}

const Document *pages_active_quest(const Player *player, int index) {
    for (size_t i = 0; i < count_entries(player); i++) {
        const Document *quest = listed_quest(player, i, true);
        if (quest && index-- == 0) return quest;
    }
    return NULL;
}

void pages_send_news(const Player *player, const Document *quest, const char *news) {
    JsonWriter out = {0};
    json_begin_object(&out, NULL);
    write_heading(player->sim->content, quest, &out);
    json_write_string(&out, "news", news);
    json_end_object(&out);
    tales_send(player, PAGE_NEWS, &out);
}

static void set_mark(const Player *player, Pursuit *pursuit, int index, bool shown) {
    Aim *aim = &pursuit->aims[index];
    if (shown == aim->marked && (!shown || location_distance(aim->marker, aim->pointer) < MARK_SLACK)) return;
    char *name = text_format("%s/%d", pursuit->quest->definition.id, index);
    aim->marked = shown;
    aim->marker = aim->pointer;
    if (shown)
        marks_set(player->sim, player->entity,
                  &(Mark){MARKS_OWNER, name, title_of(pursuit->quest),
                          icon_of(player->sim->content, pursuit->quest), aim->marker.world,
                          position_block(aim->marker.position)});
    else marks_remove(player->sim, player->entity, MARKS_OWNER, name);
    free(name);
}

void pages_mark(const Player *player, Pursuit *pursuit) {
    int index = 0;
    for (Json json = json_first(pursuit_goals(pursuit)); json_exists(json); json = json_next(json), index++) {
        Goal goal = goal_read(json);
        set_mark(player, pursuit, index,
                 pursuit->aims[index].points && !goal.hidden &&
                     pursuit->progress->counts[index] < goal.count);
    }
}

void pages_unmark(const Player *player, Pursuit *pursuit) {
    for (int index = 0; index < STEP_MOST_GOALS; index++) set_mark(player, pursuit, index, false);
}

void pages_unmark_all(const Player *player) {
    Marks marks = marks_read(player->sim, player->entity);
    for (size_t i = 0; i < marks.count; i++)
        if (text_equal(marks.items[i].mark.mod, MARKS_OWNER))
            marks_remove(player->sim, player->entity, MARKS_OWNER, marks.items[i].mark.name);
    marks_deinit(&marks);
}
