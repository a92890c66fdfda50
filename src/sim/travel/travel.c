// A journey's beginning and end, and its passing between a body's care and the clock's.
#include "content/lang.h"
#include "sim/looks/looks.h"
#include "sim/travel/footing.h"
#include "sim/travel/state.h"
#include "sim/worlds.h"

// Whoever waits for something other than the clock is woken this often, in case the game was closed
// meanwhile.
enum { REMINDER_TICKS = 20 * TICKS_PER_SECOND };
static const float EARSHOT = 32;

bool travel_is_possible(const Entity *entity, Error *err) {
    const Components *parts = &entity->components;
    return (parts->walker && !parts->player && !entity->fixed) ||
           error_set(err, "%s cannot travel: expected a creature with the component \"walker\"", entity->ref);
}

const char *travel_errand(const Entity *entity) {
    const Journey *journey = entity->components.journey;
    if (!journey_is_under_way(journey)) return NULL;
    return journey->errand ? journey->errand : "";
}

static bool stands_still(const Entity *entity) {
    return entity->components.journey->held || entity->components.rider;
}

static void catch_up(Sim *sim, Entity *entity) {
    Journey *journey = entity->components.journey;
    if (!journey || !journey->has_leg || entity->puppet) return;
    entity->position = legs_follow(sim, entity);
    journey->adrift = true;
}

// It stays where it has got to.
static void halt(Sim *sim, Entity *entity) {
    catch_up(sim, entity);
    legs_end(sim, entity->components.journey);
    entity->components.journey->afoot = (Afoot){0};
    entities_touch(&sim->entities, entity);
}

void travel_proceed(Sim *sim, Entity *entity) {
    Journey *journey = entity->components.journey;
    if (!journey_is_under_way(journey)) return;
    if (journey->state == JOURNEY_PLANNING) planning_ask(sim, entity);
    else if (entity->puppet) map_insert(&sim->travel->afoot, TEXT_KEY(entity->ref));
    else if (!journey->has_leg && !stands_still(entity)) legs_begin(sim, entity);
    population_wake_by(
        sim, entity, journey->has_leg && !entity->puppet ? journey->leg.arrival : sim->age + REMINDER_TICKS);
}

static void plan_afresh(Sim *sim, Entity *entity) {
    journey_forget_way(entity->components.journey);
    entity->components.journey->state = JOURNEY_PLANNING;
    // Any search that is under way for it is out of date.
    if (entity->components.journey->planning == PLANNING_SEARCHING)
        entity->components.journey->planning = PLANNING_UNASKED;
    entities_touch(&sim->entities, entity);
    travel_proceed(sim, entity);
}

void travel_reconsider(Sim *sim, Entity *entity) {
    if (journey_is_under_way(entity->components.journey)) plan_afresh(sim, entity);
}

void travel_begin(Sim *sim, Entity *entity, const TravelDesc *desc) {
    Journey *journey = components_add(&entity->components, COMPONENT_JOURNEY);
    char *errand = mem_copy_text(desc->errand ? desc->errand : "");
    catch_up(sim, entity);
    journey->said_so &= journey->errand && text_equal(journey->errand, errand);
    free(journey->errand);
    free(journey->cause);
    journey->errand = errand;
    journey->cause = NULL;
    journey->goal = desc->goal;
    journey->goal.yaw = fmodf(desc->goal.yaw, 360);
    journey->hurries = desc->hurries;
    journey->held = false;
    plan_afresh(sim, entity);
}

static void conclude(Sim *sim, Entity *entity, JourneyState state) {
    journey_forget_way(entity->components.journey);
    entity->components.journey->state = state;
    entity->components.journey->planning = PLANNING_UNASKED;
    entities_touch(&sim->entities, entity);
}

void travel_stop(Sim *sim, Entity *entity) {
    const Journey *journey = entity->components.journey;
    if (!journey_is_under_way(journey)) return;
    if (!journey->held) bodies_order(sim, entity, &(BodyOrder){.kind = ORDER_STAY});
    halt(sim, entity);
    conclude(sim, entity, JOURNEY_STOPPED);
}

void travel_hold(Sim *sim, Entity *entity, bool held) {
    Journey *journey = entity->components.journey;
    if (!journey_is_under_way(journey) || journey->held == held) return;
    journey->held = held;
    halt(sim, entity);
    travel_proceed(sim, entity);
}

// A listener may begin another journey, so the event has a copy of the errand.
static void announce(Sim *sim, Entity *entity, GameEventKind kind, const char *cause) {
    const char *errand = entity->components.journey->errand;
    char *name = mem_copy_text(errand ? errand : "");
    events_emit(sim, &(GameEvent){kind,
                                  {&entity->type->definition},
                                  .place = worlds_find_id(sim, entity->world),
                                  .entity = entity->ref,
                                  .name = name,
                                  .cause = cause});
    free(name);
}

static void say_why(Sim *sim, Entity *entity, const char *cause) {
    const char *world = worlds_path_of(sim, entity->components.journey->goal.world);
    char *goal = path_of_block(world ? world : "", position_block(entity->components.journey->goal.position));
    log_line("%s has no way to %s, and gives up (%s)", entity->ref, goal, cause);
    char *words = text_format("travel.%s", cause);
    const Label *label = entity->components.label;
    char *line = text_format("travel.says" PHRASE_SEPARATOR "%s" PHRASE_SEPARATOR "%s",
                             label && *label->text ? label->text : entity->type->definition.id, words);
    looks_say(sim, entity, words);
    for (size_t i = 0; i < sim->players.count; i++) {
        const Entity *hearer = sim->players.items[i]->entity;
        if (hearer->world == entity->world && distance_between(hearer->position, entity->position) <= EARSHOT)
            view_send_message(sim->players.items[i], line);
    }
    free(line);
    free(words);
    free(goal);
}

void travel_give_up(Sim *sim, Entity *entity, const char *cause) {
    Journey *journey = entity->components.journey;
    conclude(sim, entity, JOURNEY_GAVE_UP);
    free(journey->cause);
    journey->cause = mem_copy_text(cause);
    // A schedule tries again and again, and nobody wants to hear of each time.
    if (!journey->said_so) say_why(sim, entity, cause);
    journey->said_so = !journey->errand || !text_equal(journey->errand, SENT_ERRAND);
    announce(sim, entity, ON_GIVE_UP, cause);
}

void travel_end_of_way(Sim *sim, Entity *entity) {
    Journey *journey = entity->components.journey;
    if (!journey->door) {
        if (!entity->puppet) entity->yaw = journey->goal.yaw;
        journey->said_so = false;
        conclude(sim, entity, JOURNEY_ARRIVED);
        announce(sim, entity, ON_ARRIVE, NULL);
        return;
    }
    Entity *door = population_find(sim, journey->door);
    // From wherever it is after this: a door that has gone or shut may have a rival.
    plan_afresh(sim, entity);
    if (door && doors_access(sim, door, entity) == DOOR_OPEN && !doors_pass(sim, door, entity, &(Error){0}) &&
        !entity->destroyed && journey_is_under_way(entity->components.journey))
        travel_give_up(sim, entity, "refused");
}

static void wake(Sim *sim, Entity *entity) {
    const Journey *journey = entity->components.journey;
    catch_up(sim, entity);
    if (journey && !entity->puppet && legs_are_over(sim, journey)) travel_end_of_way(sim, entity);
    else travel_proceed(sim, entity);
}

static void embody(Sim *sim, Entity *entity) {
    Journey *journey = entity->components.journey;
    if (!journey) return;
    if (journey->adrift) footing_settle(sim, entity);
    journey->adrift = false;
    if (journey_is_under_way(journey)) halt(sim, entity);
    travel_proceed(sim, entity);
}

static void disembody(Sim *sim, Entity *entity) {
    Journey *journey = entity->components.journey;
    if (!journey || journey->state != JOURNEY_GOING || stands_still(entity)) return;
    legs_end(sim, journey);
    legs_begin(sim, entity);
    entities_touch(&sim->entities, entity);
    population_wake_by(sim, entity, journey->leg.arrival);
}

static void open_travel(Sim *sim) {
    sim->travel = mem_alloc(1, sizeof *sim->travel);
    networks_init(&sim->travel->networks, sim);
}

static void tick(Sim *sim) {
    planning_tick(sim);
    afoot_tick(sim);
}

static void take_work(Sim *sim, bool wait) { networks_take_work(&sim->travel->networks, wait); }

static void close_travel(Sim *sim) {
    Travel *travel = sim->travel;
    networks_deinit(&travel->networks);
    route_deinit(&travel->route);
    text_list_deinit(&travel->queue);
    map_deinit(&travel->afoot);
    free(travel);
}

const SimSystem TRAVEL_SYSTEM = {.add_checks = network_files_add_checks,
                                 .add_fields = network_files_add_fields,
                                 .commands = TRAVEL_COMMANDS,
                                 .open = open_travel,
                                 .start = planning_start,
                                 .tick = tick,
                                 .take_work = take_work,
                                 .let_go = planning_let_go,
                                 .close = close_travel,
                                 .wake = wake,
                                 .catch_up = catch_up,
                                 .embody = embody,
                                 .disembody = disembody};
