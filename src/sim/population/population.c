// Making, finding and waking entities, and the system's row.
#include "sim/population/census.h"

enum { WAKES_PER_TICK = 256, SETTLING_ROUNDS = 3 };

void population_wake_by(Sim *sim, Entity *entity, int64_t age) {
    age = MAX(age, sim->age + 1);
    if (!entity->wake || age < entity->wake) entities_set_wake(&sim->entities, entity, age);
}

// Getting somewhere counts as a change, and being woken for nothing does not.
static void wake(Sim *sim, Entity *entity) {
    Position before = entity->position;
    entities_set_wake(&sim->entities, entity, 0);
    sim->population->depth++;
    for (const SimSystem *const *system = SYSTEMS; *system && !entity->destroyed; system++)
        if ((*system)->wake && !entity->holder) (*system)->wake(sim, entity);
    sim->population->depth--;
    if (position_equal(before, entity->position)) return;
    entities_refer(&sim->entities, entity);
    entities_drift(&sim->entities, entity);
}

// A time of 0 means never, so what is made before the first tick is due in that.
void population_wake_if_due(Sim *sim, Entity *entity) {
    if (entity->wake && entity->wake <= sim->age + (entity->newborn && !sim->age) &&
        sim->population->depth < MOST_DEPTH && !entity->type->definition.placeholder)
        wake(sim, entity);
}

void population_catch_up(Sim *sim, Entity *entity) {
    Population *population = sim->population;
    const Entity *outer = population->catching_up;
    if (entity->puppet || entity->destroyed || entity->holder || entity == outer ||
        entity->type->definition.placeholder || population->depth >= MOST_DEPTH)
        return;
    Position before = entity->position;
    population->catching_up = entity;
    population->depth++;
    SYSTEMS_CALL(catch_up, sim, entity);
    population->catching_up = outer;
    population->depth--;
    if (!position_equal(before, entity->position)) entities_drift(&sim->entities, entity);
}

void population_dress(Sim *sim, Entity *entity, Json components) {
    Problems reported_before = {0};
    components_read(&entity->components, components,
                    &(ComponentReading){sim->content, &sim->entities.stack_data, &reported_before, false});
    problems_deinit(&reported_before);
    Json health = json_get(components, "health");
    if (json_exists(json_get(health, "max")) && !json_exists(json_get(health, "current")))
        entity->components.health->current = entity->components.health->max;
}

Entity *population_spawn(Sim *sim, const EntityType *type, const char *ref, Location at, Json components,
                         Error *err) {
    if (ref) instances_found_by_ref(sim, ref);
    Entity *entity = entities_spawn(&sim->entities, type, ref, at.world, at.position, err);
    if (!entity) return NULL;
    entity->yaw = at.yaw;
    population_dress(sim, entity, components);
    loot_fill(sim, entity);
    population_wake_if_due(sim, entity);
    presence_follow(sim, entity);
    return entity;
}

// An instance answers to its id as well as to its RefID.
static const char *proper_ref(const Sim *sim, const char *ref) {
    const Document *instance = map_get(&sim->content->registries[KIND_INSTANCE].definitions, TEXT_KEY(ref));
    return instance ? instance_ref(instance) : ref;
}

ReadResult population_look_up(Sim *sim, const char *ref, Entity **out, Error *err) {
    ref = proper_ref(sim, ref);
    ReadResult result = entities_find(&sim->entities, ref, out, err);
    if (result == READ_ABSENT) {
        instances_found_by_ref(sim, ref);
        founding_by_ref(sim, ref);
        if ((*out = entities_resident(&sim->entities, ref))) entities_refer(&sim->entities, *out);
    }
    if (!*out) return result;
    population_catch_up(sim, *out);
    if ((*out)->destroyed || ((*out)->holder && !unique_find_place(sim, *out))) *out = NULL;
    return *out ? READ_FOUND : READ_ABSENT;
}

Entity *population_find(Sim *sim, const char *ref) {
    Entity *entity = NULL;
    population_look_up(sim, ref, &entity, &(Error){0});
    return entity;
}

void population_remove(Sim *sim, Entity *entity) {
    Topic topic = topic_of_entity(entity);
    notes_clear(&sim->notes, topic.book, topic.subject);
    if (entity->holder) unique_take_from_holder(sim, entity);
    entities_destroy(&sim->entities, entity);
}

static void attend(Sim *sim, Entity *entity) {
    if (entity->destroyed) {
        newcomers_note_death(sim, entity);
        return;
    }
    loot_fill(sim, entity);
    unique_follow(sim, entity);
    presence_follow(sim, entity);
    if (!entity->newborn || entity->destroyed) return;
    entity->newborn = false;
    if (events_heard(sim, ON_SPAWN))
        events_emit(sim, &(GameEvent){ON_SPAWN,
                                      {&entity->type->definition},
                                      .place = worlds_find_id(sim, entity->world),
                                      .entity = entity->ref});
}

// What a listener stirs up is seen to as well, but not for ever.
void population_settle(Sim *sim) {
    if (sim->population->settling) return;
    sim->population->settling = true;
    for (int round = 0; round < SETTLING_ROUNDS; round++) {
        Entity *entity = NULL;
        for (size_t left = sim->entities.stirred.count;
             left && (entity = entities_take_stirred(&sim->entities)); left--)
            attend(sim, entity);
    }
    sim->population->settling = false;
}

void population_add_to_batch(Sim *sim, SaveBatch *batch) {
    entities_add_to_batch(&sim->entities, batch);
    ledger_add_to_batch(&sim->population->ledger, batch);
}

static void tick(Sim *sim) {
    sites_trim(sim->population);
    founding_tick(sim);
    newcomers_tick(sim);
    entities_load_due(&sim->entities);
    Entity *entity = NULL;
    for (int woken = 0; woken < WAKES_PER_TICK && (entity = entities_first_due(&sim->entities)); woken++)
        wake(sim, entity);
}

static void add_checks(ContentDesc *desc) {
    desc->check_document[KIND_INSTANCE] = instance_check;
    desc->check_document[KIND_LOOT] = loot_check;
}

static void add_fields(FieldTables *files, FieldTables *extensions) {
    (void)extensions;
    array_push(files, (NamedFields){"instances", INSTANCE_FIELDS});
    array_push(files, (NamedFields){"loot", LOOT_TABLE_FIELDS});
}

static void open(Sim *sim) {
    sim->population = mem_copy(&(Population){.ledger.save = sim->save}, sizeof(Population));
}

static void let_go(Sim *sim) {
    sites_forget(sim->population);
    array_deinit(&sim->population->waiting);
    map_deinit(&sim->population->worlds_seen);
    map_deinit_freeing(&sim->population->starts);
}

static void close(Sim *sim) {
    ledger_deinit(&sim->population->ledger);
    free(sim->population);
}

const SimSystem POPULATION_SYSTEM = {add_checks,   add_fields,       .open = open,  .start = instances_start,
                                     .tick = tick, .let_go = let_go, .close = close};
