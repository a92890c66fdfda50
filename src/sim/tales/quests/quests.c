// Beginning quests, and taking them from step to step to an ending.
#include "sim/tales/quests/quests.h"

#include <stdio.h>

#include "sim/tales/conditions.h"
#include "sim/tales/effects.h"
#include "sim/tales/quests/pages.h"
#include "sim/tales/state.h"

enum { MOST_ROUNDS = 64 }; // Steps that one quest may take at a time. The rest wait for the next review.

static Pursuit *pursuit_at(const Adventurer *adventurer, size_t index) {
    return adventurer->pursuits.entries.items[index].pointer;
}

// NULL unless it is active.
static Pursuit *find_pursuit(const Player *player, const Document *quest) {
    Pursuit *pursuit = map_get(&adventurer_of(player)->pursuits, TEXT_KEY(quest->definition.id));
    return pursuit && pursuit->quest ? pursuit : NULL;
}

static Pursuit *pursue(Player *player, const Document *quest, Progress *progress) {
    MapEntry *entry = map_insert(&adventurer_of(player)->pursuits, TEXT_KEY(quest->definition.id));
    if (!entry->pointer) entry->pointer = mem_alloc(1, sizeof(Pursuit));
    Pursuit *pursuit = entry->pointer;
    *pursuit = (Pursuit){quest, progress, .turn = pursuit->turn + 1};
    return pursuit;
}

const Progress *quest_progress(const Player *player, const Document *quest) {
    static const Progress UNBEGUN = {0};
    const Progress *progress = journal_find(player->entity->components.journal, quest->definition.id);
    return progress ? progress : &UNBEGUN;
}

bool quest_goal_is_met(const Player *player, const Document *quest, const char *goal) {
    const Progress *progress = quest_progress(player, quest);
    Json step = quest_step(quest, progress->step), json = json_first(json_get(step, "goals"));
    int index = progress->state == QUEST_ACTIVE ? step_goal_named(step, goal) : -1;
    for (int i = 0; i < index; i++) json = json_next(json);
    return index >= 0 && progress->counts[index] >= goal_read(json).count;
}

bool quest_is_open(const Cast *cast, const Document *quest) {
    QuestState state = quest_progress(cast->player, quest)->state;
    if (state == QUEST_ACTIVE) return false;
    Quest file = quest_read(quest);
    if (state != QUEST_UNBEGUN && file.again < (state == QUEST_DONE ? AGAIN_ALWAYS : AGAIN_AFTER_FAILURE))
        return false;
    return condition_holds(cast, file.requires) && quest_progress(cast->player, quest)->state == state;
}

static void tell_scripts(const Cast *cast, const Document *quest, const char *name) {
    if (!tales_descend(cast->sim)) return;
    events_emit(cast->sim, &(GameEvent){ON_QUEST, {&quest->definition}, cast->player, .name = name});
    tales_ascend(cast->sim);
}

static void leave_step(const Cast *cast, Pursuit *pursuit) {
    pages_unmark(cast->player, pursuit);
    goals_end(cast, pursuit->progress);
    memset(pursuit->aims, 0, sizeof pursuit->aims);
    pursuit->turn++;
    Adventurer *adventurer = adventurer_of(cast->player);
    adventurer->stale[PAGE_ACTIVE] = adventurer->unsettled = true;
    entities_touch(&cast->sim->entities, cast->player->entity);
}

// The HUD turns to the newest that is still active.
static void drop(const Cast *cast, Pursuit *pursuit) {
    Adventurer *adventurer = adventurer_of(cast->player);
    Journal *journal = cast_journal(cast);
    bool was_tracked = journal->tracked && text_equal(journal->tracked, pursuit->quest->definition.id);
    pursuit->quest = NULL;
    adventurer->stale[PAGE_FINISHED] = true;
    if (was_tracked) journal_track(journal, NULL);
    for (size_t i = 0; was_tracked && i < adventurer->pursuits.entries.count; i++)
        if (pursuit_at(adventurer, i)->quest)
            journal_track(journal, pursuit_at(adventurer, i)->quest->definition.id);
}

static void finish(const Cast *cast, Pursuit *pursuit, QuestState ending) {
    const Document *quest = pursuit->quest;
    pursuit->progress->state = ending;
    drop(cast, pursuit);
    pages_send_news(cast->player, quest, QUEST_STATE_NAMES[ending]);
    effects_run(cast, ending == QUEST_DONE ? quest_read(quest).rewards : quest_read(quest).penalties);
    tell_scripts(cast, quest, QUEST_STATE_NAMES[ending]);
}

// `name` is the content's, and is one of its steps or an ending.
static void go_to(const Cast *cast, Pursuit *pursuit, const char *name) {
    const Document *quest = pursuit->quest;
    Progress *progress = pursuit->progress;
    QuestState ending = ending_named(name);
    leave_step(cast, pursuit);
    if (*progress->step && ending != QUEST_FAILED && !progress_has_passed(progress, progress->step) &&
        progress->passed.count < JOURNAL_MOST_PASSED)
        array_push(&progress->passed, mem_copy_text(progress->step));
    if (ending != QUEST_ACTIVE) {
        finish(cast, pursuit, ending);
        return;
    }
    Step step = step_read(quest_step(quest, name));
    if (*progress->step && json_count(step.goals)) pages_send_news(cast->player, quest, "step");
    snprintf(progress->step, sizeof progress->step, "%s", name);
    uint32_t turn = pursuit->turn;
    effects_run(cast, step.effects);
    if (pursuit->turn == turn) goals_begin(cast, pursuit);
    if (pursuit->turn == turn) tell_scripts(cast, quest, name);
}

static const char *first_step(const Document *quest) {
    Quest file = quest_read(quest);
    Json first = quest_first_step(&file);
    return json_exists(first) ? json_key(first) : QUEST_STATE_NAMES[QUEST_DONE];
}

static const char *way_on(const Cast *cast, Json step, Json next) {
    JSON_EACH(fork, next)
        if (condition_holds(cast, json_get(fork, "if"))) return json_string(json_get(fork, "to"));
    return json_type(next) == JSON_STRING ? json_string(next) : step_after(step);
}

// Where the quest goes from its step, or NULL if it stays.
static const char *judge(const Cast *cast, Pursuit *pursuit) {
    const Document *quest = pursuit->quest;
    Json json = quest_step(quest, pursuit->progress->step), fails_if = json_get(quest->json, "fails_if");
    if (!json_exists(json)) return first_step(quest); // Its mod has changed.
    uint32_t turn = pursuit->turn;
    if (json_exists(fails_if) && condition_holds(cast, fails_if)) return QUEST_STATE_NAMES[QUEST_FAILED];
    Step step = step_read(json);
    int index = 0, plain = 0, met = 0, lost = 0, open_exits = 0;
    for (Json each = json_first(step.goals); json_exists(each) && pursuit->turn == turn;
         each = json_next(each), index++) {
        Goal goal = goal_read(each);
        goal_review(cast, pursuit, index, &goal);
        bool is_met = pursuit->progress->counts[index] >= goal.count, is_lost = pursuit->aims[index].lost;
        if (!json_exists(goal.next)) {
            plain++;
            met += is_met;
            lost += is_lost;
        } else if (is_met) return json_string(goal.next);
        else open_exits += !is_lost && ending_named(json_string(goal.next)) != QUEST_FAILED;
    }
    int needed = step.needs == NEEDS_ALL ? MAX(plain, 1) : 1;
    if (!index || met >= needed) return way_on(cast, json, step.next);
    bool is_hopeless = plain - lost < needed && !open_exits && (plain || step.needs == NEEDS_BRANCH);
    return is_hopeless ? QUEST_STATE_NAMES[QUEST_FAILED] : NULL;
}

static void review(Player *player, Pursuit *pursuit) {
    if (pursuit->progress->state != QUEST_ACTIVE) { // A script has written in the journal.
        leave_step(&(Cast){player->sim, .player = player}, pursuit);
        drop(&(Cast){player->sim, .player = player}, pursuit);
        return;
    }
    Cast cast = pursuit_cast(player, pursuit);
    uint32_t turn = pursuit->turn;
    const char *next = judge(&cast, pursuit);
    if (pursuit->turn != turn) return;
    if (next) go_to(&cast, pursuit, next);
    else pages_mark(player, pursuit);
    adventurer_of(player)->stale[PAGE_ACTIVE] = true;
}

void quests_settle(Player *player) {
    Adventurer *adventurer = adventurer_of(player);
    adventurer->unsettled = true;
    if (adventurer->settling) return;
    adventurer->settling = true;
    for (int round = 0; round < MOST_ROUNDS && adventurer->unsettled; round++) {
        adventurer->unsettled = false;
        for (size_t i = 0; i < adventurer->pursuits.entries.count; i++)
            if (pursuit_at(adventurer, i)->quest) review(player, pursuit_at(adventurer, i));
    }
    adventurer->settling = false;
}

bool quest_begin(const Cast *cast, const Document *quest) {
    if (!quest_is_open(cast, quest)) return false;
    Journal *journal = cast_journal(cast);
    if (journal->quests.entries.count >= JOURNAL_MOST_QUESTS && !journal_find(journal, quest->definition.id))
        return false;
    Progress *progress = journal_entry(journal, quest->definition.id);
    progress_clear(progress);
    progress->state = QUEST_ACTIVE;
    progress->giver = cast->speaker ? mem_copy_text(cast->speaker->ref) : NULL;
    journal_track(journal, quest->definition.id);
    adventurer_of(cast->player)->stale[PAGE_FINISHED] = true;
    pages_send_news(cast->player, quest, "begun");
    go_to(cast, pursue(cast->player, quest, progress), first_step(quest));
    quests_settle(cast->player);
    return true;
}

bool quest_jump(Player *player, const Document *quest, const char *step) {
    Pursuit *pursuit = find_pursuit(player, quest);
    if (!pursuit || (ending_named(step) == QUEST_ACTIVE && !json_exists(quest_step(quest, step))))
        return false;
    Cast cast = pursuit_cast(player, pursuit);
    go_to(&cast, pursuit, step);
    quests_settle(player);
    return true;
}

void quest_forget(Player *player, const Document *quest) {
    Cast cast = {player->sim, .player = player};
    Pursuit *pursuit = find_pursuit(player, quest);
    if (pursuit) {
        leave_step(&cast, pursuit);
        drop(&cast, pursuit);
    }
    Progress *progress = journal_find(cast_journal(&cast), quest->definition.id);
    if (progress) progress_clear(progress);
    adventurer_of(player)->stale[PAGE_FINISHED] = true;
}

void quest_toggle_tracking(Player *player, const Document *quest) {
    if (!quest) return;
    Journal *journal = cast_journal(&(Cast){player->sim, .player = player});
    const char *id = quest->definition.id;
    journal_track(journal, journal->tracked && text_equal(journal->tracked, id) ? NULL : id);
    adventurer_of(player)->stale[PAGE_ACTIVE] = true;
}

// One whose mod is away keeps its place in the journal, and lets go of whoever was following.
void quests_resume(Player *player) {
    Adventurer *adventurer = adventurer_of(player);
    const Journal *journal = player->entity->components.journal;
    pages_unmark_all(player);
    for (size_t i = 0; journal && i < journal->quests.entries.count; i++) {
        const MapEntry *entry = &journal->quests.entries.items[i];
        Progress *progress = entry->pointer;
        if (progress->state != QUEST_ACTIVE) continue;
        const Document *quest = pages_quest(player->sim->content, entry->key);
        if (quest) pursue(player, quest, progress);
        else goals_dismiss(&(Cast){player->sim, .player = player}, progress);
    }
    adventurer->stale[PAGE_ACTIVE] = adventurer->stale[PAGE_FINISHED] = true;
    quests_settle(player);
}

void quests_hear(Player *player, const GameEvent *event) {
    Adventurer *adventurer = adventurer_of(player);
    Cast cast = {player->sim, .player = player};
    bool moved = false;
    for (size_t i = 0; i < adventurer->pursuits.entries.count; i++) {
        int index = 0;
        JSON_EACH(json, pursuit_goals(pursuit_at(adventurer, i))) {
            Goal goal = goal_read(json);
            moved |= goal_hear(&cast, pursuit_at(adventurer, i), index++, &goal, event);
        }
    }
    if (moved || event->kind == ON_TICK) quests_settle(player);
}

void quests_pass_time(Player *player) { quests_hear(player, &(GameEvent){.kind = ON_TICK}); }
