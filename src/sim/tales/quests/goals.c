// What moves each kind of goal: a look at the game, or an event.
#include "sim/tales/quests/goals.h"

#include <stdio.h>

#include "sim/minds/minds.h"
#include "sim/population/population.h"
#include "sim/tales/conditions.h"
#include "sim/tales/quests/quests.h"
#include "sim/travel/travel.h"

static const float LEFT_BEHIND = 24; // Blocks. From there on, the map points back to whoever is escorted.

Cast pursuit_cast(Player *player, const Pursuit *pursuit) {
    const char *giver = pursuit->progress->giver;
    return (Cast){player->sim, player, giver ? population_find(player->sim, giver) : NULL};
}

Json pursuit_goals(const Pursuit *pursuit) {
    return pursuit->quest ? json_get(quest_step(pursuit->quest, pursuit->progress->step), "goals")
                          : (Json){0};
}

static void send_foes(const Cast *cast, Pursuit *pursuit, const Goal *goal) {
    Location from;
    TravelDesc charge = {.errand = SENT_ERRAND, .hurries = true};
    bool charges = cast_locate(cast, goal->to, &charge.goal);
    const EntityType *type = (const EntityType *)goal_sort(cast->sim->content, goal, &(Error){0});
    if (!cast_locate(cast, goal->from, &from)) return;
    for (uint32_t turn = pursuit->turn, i = 0; i < (uint32_t)goal->count && pursuit->turn == turn; i++) {
        Entity *foe = cast_spawn(cast, type, from, goal->components, (int)i);
        if (!foe || foe->destroyed) continue;
        array_push(&pursuit->progress->foes, mem_copy_text(foe->ref));
        if (charges && travel_is_possible(foe, &(Error){0})) travel_begin(cast->sim, foe, &charge);
    }
}

void goals_begin(const Cast *cast, Pursuit *pursuit) {
    JSON_EACH(json, pursuit_goals(pursuit)) {
        Goal goal = goal_read(json);
        if (goal.kind == GOAL_REPEL) send_foes(cast, pursuit, &goal);
    }
}

void goals_dismiss(const Cast *cast, Progress *progress) {
    Entity *ward = progress->ward ? population_find(cast->sim, progress->ward) : NULL;
    if (ward) minds_follow(cast->sim, ward, NULL);
    free(progress->ward);
    progress->ward = NULL;
}

void goals_end(const Cast *cast, Progress *progress) {
    goals_dismiss(cast, progress);
    for (size_t i = 0; i < progress->foes.count; i++) {
        Entity *foe = population_find(cast->sim, progress->foes.items[i]);
        // One that is dying just now still has its loot to drop.
        if (foe && !foe->components.player &&
            (!foe->components.health || foe->components.health->current > 0))
            population_remove(cast->sim, foe);
    }
    text_list_deinit(&progress->foes);
    memset(progress->counts, 0, sizeof progress->counts);
}

static void take_ward(const Cast *cast, Progress *progress, Entity *ward) {
    free(progress->ward);
    progress->ward = mem_copy_text(ward->ref);
    entities_touch(&cast->sim->entities, cast->player->entity);
    minds_follow(cast->sim, ward, cast->player->entity->ref);
}

// The address is asked again if its person has died, since a newcomer may have taken their place.
static Entity *find_person(const Cast *cast, Aim *aim, const Goal *goal) {
    Entity *person = *aim->person ? population_find(cast->sim, aim->person) : NULL;
    if (person || !json_exists(goal_person(goal)) || (aim->sought && goal->kind == GOAL_DEFEAT))
        return person;
    person = aim->sought && !*aim->person ? NULL : cast_entity(cast, goal_person(goal));
    snprintf(aim->person, sizeof aim->person, "%s", person ? person->ref : "");
    return person;
}

static void point(Aim *aim, bool found, Location at) {
    if (found) {
        aim->points = true;
        aim->pointer = at;
    }
}

// Returns how many are left, and points to the nearest.
static int count_foes(const Cast *cast, const Progress *progress, Aim *aim) {
    Location here = entity_location(cast->player->entity);
    int left = 0;
    for (size_t i = 0; i < progress->foes.count; i++) {
        const Entity *foe = population_find(cast->sim, progress->foes.items[i]);
        if (!foe) continue;
        Location there = entity_location(foe);
        point(aim, !left++ || location_distance(here, there) < location_distance(here, aim->pointer), there);
    }
    return left;
}

static int measure(const Cast *cast, Pursuit *pursuit, int index, const Goal *goal, const Entity *person) {
    Aim *aim = &pursuit->aims[index];
    int count = pursuit->progress->counts[index];
    const Entity *walker = goal->kind == GOAL_ESCORT ? person : cast->player->entity;
    switch (goal->kind) {
    case GOAL_DEFEAT: return count || !person || harm_is_down(cast->sim, person);
    case GOAL_REPEL: return MAX(goal->count - count_foes(cast, pursuit->progress, aim), 0);
    case GOAL_GATHER:
        return (int)MIN(cast_carried(cast, goal_sort(cast->sim->content, goal, &(Error){0})), goal->count);
    case GOAL_REACH:
    case GOAL_ESCORT:
        return count || (walker && aim->has_place && !cast->player->life.dead &&
                         location_distance(entity_location(walker), aim->place) <= goal->within);
    case GOAL_UNTIL: return condition_holds(cast, goal->what);
    default: return count;
    }
}

static void choose_pointer(const Cast *cast, Aim *aim, const Goal *goal, const Entity *person) {
    Location here = entity_location(cast->player->entity);
    point(aim, aim->has_place, aim->place);
    if (person && (!aim->points || location_distance(here, entity_location(person)) > LEFT_BEHIND))
        point(aim, true, entity_location(person));
    point(aim, aim->has_mark && (!aim->points || aim->pointer.world != here.world), aim->mark);
    aim->points &= json_type(goal->mark) != JSON_BOOL || json_bool(goal->mark);
}

void goal_review(const Cast *cast, Pursuit *pursuit, int index, const Goal *goal) {
    Aim *aim = &pursuit->aims[index];
    Progress *progress = pursuit->progress;
    uint32_t turn = pursuit->turn;
    bool live = condition_holds(cast, goal->condition);
    if (pursuit->turn != turn) return;
    aim->live = live;
    aim->points = false;
    if (!live) return;
    Entity *person = find_person(cast, aim, goal);
    if (!aim->sought) {
        aim->has_place = cast_locate(cast, goal_place(goal), &aim->place);
        aim->has_mark = json_type(goal->mark) != JSON_BOOL && cast_locate(cast, goal->mark, &aim->mark);
        if (goal->kind == GOAL_ESCORT && person) take_ward(cast, progress, person);
    }
    aim->sought = true;
    int count = measure(cast, pursuit, index, goal, person);
    if (pursuit->turn != turn) return;
    if (count != progress->counts[index]) entities_touch(&cast->sim->entities, cast->player->entity);
    progress->counts[index] = count;
    aim->lost = count < goal->count && ((json_exists(goal_person(goal)) && !person) ||
                                        (json_exists(goal_place(goal)) && !aim->has_place));
    choose_pointer(cast, aim, goal, person);
}

static bool is_about(const Content *content, const Goal *goal, const Definition *subject) {
    return sort_includes(content, goal_sort(content, goal, &(Error){0}), subject);
}

static bool reaches_line(const Cast *cast, const Pursuit *pursuit, const Goal *goal, const GameEvent *event) {
    if (!json_exists(goal->line)) return !*event->name;
    return text_equal(event->name, json_string(goal->line)) &&
           event->subjects[0] ==
               (const Definition *)goal_dialogue(cast->sim->content, &pursuit->quest->definition, goal);
}

// By how much a talk with the goal's person moves it.
static int hear_talk(const Cast *cast, Pursuit *pursuit, const Goal *goal, const GameEvent *event) {
    if (goal->kind == GOAL_ESCORT) { // Another player may have led them off meanwhile.
        Entity *ward = *event->name ? NULL : population_find(cast->sim, event->entity);
        if (ward) take_ward(cast, pursuit->progress, ward);
        return 0;
    }
    if (!reaches_line(cast, pursuit, goal, event)) return 0;
    if (goal->kind == GOAL_TALK) return 1;
    const Definition *sort = goal_sort(cast->sim->content, goal, &(Error){0});
    if (cast_carried(cast, sort) < goal->count) return 0;
    cast_take(cast, sort, goal->count);
    return goal->count;
}

static int gain_from(const Cast *cast, Pursuit *pursuit, int index, const Goal *goal,
                     const GameEvent *event) {
    const Content *content = cast->sim->content;
    bool own = event->player == cast->player;
    switch (goal->kind) {
    case GOAL_KILL:
        return event->kind == ON_DEATH && event->by && text_equal(event->by, cast->player->entity->ref) &&
               is_about(content, goal, event->subjects[0]);
    case GOAL_USE:
        return own && event->kind == ON_USE &&
               (is_about(content, goal, event->subjects[0]) || is_about(content, goal, event->subjects[1]));
    case GOAL_DIG: return own && event->kind == ON_BREAK && is_about(content, goal, event->subjects[0]);
    case GOAL_PLACE: return own && event->kind == ON_PLACE && is_about(content, goal, event->subjects[0]);
    case GOAL_CRAFT:
        return own && event->kind == ON_CRAFT && is_about(content, goal, event->subjects[1])
                   ? event->stack.count
                   : 0;
    case GOAL_SIGNAL:
        return (own || !event->player) && event->kind == ON_SIGNAL &&
               text_equal(event->name, json_string(goal->what));
    case GOAL_WAIT: return event->kind == ON_TICK ? QUEST_POLL_TICKS : 0;
    case GOAL_SURVIVE:
        if (own && event->kind == ON_DEATH) return -pursuit->progress->counts[index];
        return event->kind == ON_TICK && !cast->player->life.dead ? QUEST_POLL_TICKS : 0;
    case GOAL_DELIVER:
    case GOAL_TALK:
    case GOAL_ESCORT:
        return own && event->kind == ON_TALK && text_equal(event->entity, pursuit->aims[index].person)
                   ? hear_talk(cast, pursuit, goal, event)
                   : 0;
    default: return 0;
    }
}

bool goal_hear(const Cast *cast, Pursuit *pursuit, int index, const Goal *goal, const GameEvent *event) {
    int *count = &pursuit->progress->counts[index];
    if (!pursuit->aims[index].live || (*count >= goal->count && goal->kind != GOAL_ESCORT)) return false;
    int gain = gain_from(cast, pursuit, index, goal, event);
    if (!gain) return false;
    *count = MIN(*count + gain, goal->count);
    entities_touch(&cast->sim->entities, cast->player->entity);
    return true;
}
