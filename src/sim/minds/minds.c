// The minds' place in the tick, and what other systems ask of them.
#include "sim/minds/mind.h"
#include "sim/travel/travel.h"

enum { LOOKS_PER_TICK = 24 };

bool actor_of(Sim *sim, Entity *entity, Actor *out) {
    if (!entity || !entity_thinks(entity) || !entity->puppet || entity->components.player) return false;
    MapEntry *entry = map_insert(&sim->minds->by_ref, TEXT_KEY(entity->ref));
    Mind *mind = entry->pointer;
    if (!mind || mind->gone || mind->puppet != entity->puppet || mind->world != entity->world) {
        if (!mind) mind = entry->pointer = mem_alloc(1, sizeof *mind);
        *mind = (Mind){entry->key, entity->world, entity->puppet,
                       .random = {hash_bytes(TEXT_KEY(entity->ref)) + (uint64_t)sim->age}};
        mind->next_thought = sim->age + random_between(&mind->random, 1, THINK_TICKS);
    }
    *out = (Actor){sim, entity, mind, worlds_find_id(sim, entity->world)};
    return true;
}

Entity *actor_other(const Actor *actor, uint32_t puppet) {
    const Puppet *body = streamed_world_find(actor->place, puppet);
    Entity *entity = body ? entities_resident(&actor->sim->entities, body->ref) : NULL;
    return entity && entity_wears(entity, actor->place, body) ? entity : NULL;
}

static bool actor_for(Sim *sim, Mind *mind, Actor *out) {
    if (!mind->gone) mind->gone = !actor_of(sim, entities_resident(&sim->entities, mind->ref), out);
    return !mind->gone;
}

// In a great crowd each looks less often, and the tick takes no longer.
static void take_turns_to_look(Sim *sim) {
    struct Minds *minds = sim->minds;
    size_t count = minds->by_ref.entries.count;
    for (size_t turn = 0; turn < MIN(count / THINK_TICKS + 1, MIN(count, LOOKS_PER_TICK)); turn++) {
        Mind *mind = minds->by_ref.entries.items[minds->next_to_look++ % count].pointer;
        Actor actor;
        if (sim->age < mind->next_look || !actor_for(sim, mind, &actor)) continue;
        mind->next_look = sim->age + THINK_TICKS / 2;
        senses_look(&actor);
    }
}

// It also finds those whom a script or a reload has given a brain.
static void make_rounds(Sim *sim, StreamedWorld *place) {
    for (size_t i = 0; i < streamed_world_count(place); i++) {
        Entity *entity = entities_resident(&sim->entities, streamed_world_at(place, i)->ref);
        if (entity) harm_mend(sim, entity);
        actor_of(sim, entity, &(Actor){0});
    }
}

// Those off screen have asked to be woken by the clock as it was. Any that have left memory wake late.
void minds_follow_clock(Sim *sim) {
    int64_t lead = sim->time.ticks - sim->age, slip = lead - sim->minds->clock_lead;
    sim->minds->clock_lead = lead;
    if (slip == 0 || slip == -1) return; // It is running, or stopped.
    for (size_t i = 0; i < entities_count(&sim->entities); i++) {
        Entity *entity = entities_at(&sim->entities, i);
        if (entity_thinks(entity) && entity->components.brain->far_ranging && !entity->puppet)
            population_wake_by(sim, entity, sim->age + 1);
    }
}

static void tick(Sim *sim) {
    Map *by_ref = &sim->minds->by_ref;
    minds_follow_clock(sim);
    for (size_t i = by_ref->entries.count; i-- > 0;) {
        Mind *mind = by_ref->entries.items[i].pointer;
        if (!mind->gone) continue;
        map_remove(by_ref, TEXT_KEY(mind->ref));
        free(mind);
    }
    for (size_t i = 0; sim->age % TICKS_PER_SECOND == 0 && i < sim->players.count; i++)
        if (players_first_in_world(sim, i)) make_rounds(sim, sim->players.items[i]->place);
    take_turns_to_look(sim);
    for (size_t i = 0; i < by_ref->entries.count; i++) {
        Mind *mind = by_ref->entries.items[i].pointer;
        Actor actor;
        if (sim->age >= mind->next_thought && actor_for(sim, mind, &actor)) actor_think(&actor);
    }
    attack_clear_shots(sim);
    meetings_tick(sim);
}

static void embody(Sim *sim, Entity *entity) { actor_of(sim, entity, &(Actor){0}); }

static void disembody(Sim *sim, Entity *entity) {
    Actor actor;
    if (!actor_of(sim, entity, &actor)) return;
    fight_end(&actor);
    actor_resume(&actor);
    actor.mind->gone = true;
    brain_of(&actor)->settled = false;
    if (!entity->components.wild) population_wake_by(sim, entity, sim->age + 1);
}

static bool hear_of_harm(Sim *sim, const GameEvent *event, Entity *victim) {
    Entity *by = sim_resident(sim, event->by);
    if (!by || by == victim || !victim->puppet || by->world != victim->world) return true;
    bool among_friends = by->components.brain && !by->components.player && covens_like(sim, victim, by);
    if (among_friends && text_equal(event->cause, "shot") && covens_like(sim, by, victim)) return false;
    attack_inflict(sim, by, victim);
    minds_noise(sim, victim, 1);
    Actor actor;
    crime_hear(sim, event);
    if (!among_friends && actor_of(sim, victim, &actor) && !harm_would_kill(victim, event->amount))
        fight_back(&actor, by);
    return true;
}

static bool hear(Sim *sim, const GameEvent *event) {
    Entity *entity = sim_resident(sim, event->entity);
    if (event->kind == ON_HURT) return !entity || hear_of_harm(sim, event, entity);
    if (event->kind == ON_ARRIVE || event->kind == ON_GIVE_UP) {
        if (entity && entity_thinks(entity)) plan_journey_ended(sim, entity, event);
        return true;
    }
    if (event->kind == ON_BREAK) minds_noise(sim, event->player->entity, 1);
    return crime_hear(sim, event);
}

void minds_attend(Sim *sim, Entity *entity, const Entity *other) {
    Actor actor;
    if (!actor_of(sim, entity, &actor)) return;
    actor.mind->attended = other && other->world == entity->world ? other->puppet : 0;
    actor.mind->next_thought = sim->age;
    actor.mind->lent_until = 0;
}

void minds_follow(Sim *sim, Entity *entity, const char *leader) {
    Brain *brain = entity->components.brain;
    if (!brain) return;
    trait_set_text(&brain->leader, leader);
    brain->stays = brain->settled = false;
    brain->retry = 0;
    const char *errand = travel_errand(entity);
    if (errand && (leader || text_equal(errand, FOLLOW_ERRAND))) travel_stop(sim, entity);
    sim_touch(sim, entity);
    population_wake_by(sim, entity, sim->age + 1);
}

bool minds_borrow(Sim *sim, Entity *entity, int ticks) {
    Actor actor;
    if (!actor_of(sim, entity, &actor)) return true;
    if (actor.mind->fight.foe || actor.mind->attended || harm_is_down(sim, entity) ||
        plan_is_overruled(entity))
        return false;
    actor.mind->lent_until = sim->age + ticks;
    actor_divert(&actor);
    return true;
}

bool minds_is_fighting(const Entity *entity) {
    const Brain *brain = entity->components.brain;
    return brain && entity->puppet && brain->in_fight;
}

bool minds_provoke(Sim *sim, Entity *entity, Entity *foe) {
    Actor actor;
    if (!actor_of(sim, entity, &actor)) return false;
    if (!foe) {
        fight_end(&actor);
        return true;
    }
    if (foe != entity && foe->world == entity->world) fight_back(&actor, foe);
    return foe->puppet && actor.mind->fight.foe == foe->puppet;
}

bool minds_sees(Sim *sim, Entity *entity, const Entity *other) {
    Actor actor;
    return actor_of(sim, entity, &actor) && other->puppet && other->world == entity->world &&
           senses_can_see(&actor, other);
}

bool minds_goal(const Sim *sim, const Entity *entity, Location *out) {
    const Mind *mind = map_get(&sim->minds->by_ref, TEXT_KEY(entity->ref));
    if (mind) *out = mind->plan.place;
    return mind && !mind->gone && mind->plan.made && out->world;
}

static void check_schedule(const Content *content, const Definition *of, Json json, Problems *problems) {
    (void)of;
    Schedule schedule = {0};
    schedule_read(&schedule, content, json, problems);
    schedule_deinit(&schedule);
}

static void add_checks(ContentDesc *desc) { desc->check_document[KIND_SCHEDULE] = check_schedule; }

static void add_fields(FieldTables *files, FieldTables *extensions) {
    (void)extensions;
    array_push(files, (NamedFields){"schedules", SCHEDULE_FIELDS});
}

static void open_minds(Sim *sim) {
    sim->minds = mem_alloc(1, sizeof *sim->minds);
    sim->minds->clock_lead = sim->time.ticks - sim->age;
}

static void let_go(Sim *sim) {
    struct Minds *minds = sim->minds;
    for (size_t i = 0; i < minds->by_ref.entries.count; i++)
        ((Mind *)minds->by_ref.entries.items[i].pointer)->plan = (Plan){0};
    for (size_t i = 0; i < minds->schedules.count; i++) schedule_deinit(&minds->schedules.items[i]);
    array_deinit(&minds->schedules);
    for (size_t i = 0; i < minds->drafted.entries.count; i++) {
        DraftedSchedule *drafted = minds->drafted.entries.items[i].pointer;
        schedule_deinit(&drafted->schedule);
        json_destroy(drafted->document);
    }
    map_deinit_freeing(&minds->drafted);
}

static void close_minds(Sim *sim) {
    for (size_t i = 0; i < sim->minds->shots.count; i++) free(sim->minds->shots.items[i].ref);
    array_deinit(&sim->minds->shots);
    map_deinit_freeing(&sim->minds->by_ref);
    map_deinit(&sim->minds->abroad);
    map_deinit(&sim->minds->catching_up);
    free(sim->minds);
}

const SimSystem MINDS_SYSTEM = {
    .add_checks = add_checks,
    .add_fields = add_fields,
    .commands = MINDS_COMMANDS,
    .open = open_minds,
    .tick = tick,
    .let_go = let_go,
    .close = close_minds,
    .hears = EVENT_BIT(ON_HURT) | EVENT_BIT(ON_DEATH) | EVENT_BIT(ON_ARRIVE) | EVENT_BIT(ON_GIVE_UP) |
             EVENT_BIT(ON_BREAK) | EVENT_BIT(ON_PICK_UP) | EVENT_BIT(ON_INVENTORY) | EVENT_BIT(ON_USE),
    .hear = hear,
    .wake = absence_wake,
    .catch_up = absence_catch_up,
    .embody = embody,
    .disembody = disembody,
};
