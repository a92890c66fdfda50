// Feeding animals, their young, and growing up.
#include "entity/inventory.h"
#include "entity/parts/animal.h"
#include "sim/bodies/bodies.h"
#include "sim/population/population.h"
#include "sim/wildlife/wildlife.h"

enum { EAGER_SECONDS = 30, MEALS_TO_GROW = 10, MEAL_HEALS = 4 };
static const float YOUNG_SCALE = 0.5F; // A power of two, so that growing up gives back the very same size.
static const float LEAST_SIZE = 0.05F, MOST_SIZE = 8;

static int now(const Sim *sim) { return (int)(sim->age / TICKS_PER_SECOND); }

bool breeding_likes(const Sim *sim, const Entity *entity, StateId item) {
    const Animal *animal = entity->components.animal;
    const Tag *food = animal && item ? animal->food.definition : NULL;
    return food && content_has_tag(food, content_definition(sim->content, KIND_ITEM, item));
}

bool breeding_is_eager(const Sim *sim, const Entity *entity) {
    return entity->components.animal && entity->components.animal->eager_until > now(sim);
}

static void resize(Sim *sim, Entity *entity, float by) {
    PuppetSpawner *body = entity->components.puppet_spawner;
    float *measures[] = {&body->size.width, &body->size.height, &body->scale};
    for (size_t i = 0; i < COUNT_OF(measures); i++)
        *measures[i] = CLAMP(*measures[i] * by, LEAST_SIZE, MOST_SIZE);
    StreamedWorld *place = worlds_find_id(sim, entity->world);
    if (entity->puppet) streamed_world_refresh(place, streamed_world_find(place, entity->puppet));
    sim_touch(sim, entity);
}

// A lamb can stand nearer to a fence than a sheep can, and a body that is inside one walks through it. So it
// steps to the middle of the nearest open block of the four round it, which is on its own side.
static void make_room(Sim *sim, const Entity *entity) {
    StreamedWorld *place = worlds_find_id(sim, entity->world);
    Puppet *puppet = streamed_world_find(place, entity->puppet);
    Position from = puppet->body.position;
    float nearest = INFINITY;
    for (int corner = 0; corner < 4; corner++) {
        Vec3 toward = vec3_of(corner & 1 ? 0.5F : -0.5F, 0.5F, corner & 2 ? 0.5F : -0.5F);
        BlockPos block = position_block(position_moved(from, toward));
        Position middle = feet_in(block);
        if (terrain_state(&place->world->terrain, block)->solid || distance_between(from, middle) >= nearest)
            continue;
        nearest = distance_between(from, middle);
        puppet->body.position = middle;
    }
    bodies_find_footing(place, entity, &puppet->body.position);
    streamed_world_moved(place, puppet);
}

// One that comes of age far away gets its full size with its next puppet, when the blocks round it are known.
void breeding_grow(Sim *sim, Entity *entity) {
    Animal *animal = entity->components.animal;
    if (!animal || !entity->components.puppet_spawner) return;
    if (animal->young && !animal->grown_at) {
        animal->grown_at = now(sim) + animal->grows;
        resize(sim, entity, YOUNG_SCALE);
    }
    if (animal->young && animal->grown_at <= now(sim)) {
        animal->young = false;
        sim_touch(sim, entity);
    }
    if (animal->young || !animal->grown_at || !entity->puppet) return;
    animal->grown_at = 0;
    resize(sim, entity, 1 / YOUNG_SCALE);
    make_room(sim, entity);
}

void breeding_feed(Sim *sim, Entity *entity, Player *player) {
    Animal *animal = entity->components.animal;
    const Health *health = entity->components.health;
    bool is_ready = !animal->young && !breeding_is_eager(sim, entity) && animal->rested_at <= now(sim);
    if (!is_ready && !animal->young && !(health && health->current < health->max)) return;
    if (is_ready) animal->eager_until = now(sim) + EAGER_SECONDS;
    if (animal->grown_at) animal->grown_at = MAX(animal->grown_at - MAX(animal->grows / MEALS_TO_GROW, 1), 1);
    trait_set_text(&animal->fed_by, player->entity->ref);
    harm_heal(sim, entity, MEAL_HEALS);
    wildlife_keep(sim, entity);
    sim_touch(sim, entity);
    view_send_happening(sim, player->place,
                        (Happening){HAPPEN_CHEW, entity->position, .item = player_held(player)->item,
                                    .puppet = entity->puppet},
                        NULL);
    Inventory *inventory = player->entity->components.inventory;
    inventory_take(inventory, inventory->selected, !player_is_creative(player));
    player_inventory_changed(sim, player);
}

static void rest(Sim *sim, Entity *entity) {
    Animal *animal = entity->components.animal;
    animal->eager_until = 0;
    animal->rested_at = now(sim) + animal->rests;
    sim_touch(sim, entity);
}

void breeding_bear(Sim *sim, Entity *mother, Entity *father) {
    const char *fed_by = mother->components.animal->fed_by;
    const Entity *feeder = fed_by ? entities_resident(&sim->entities, fed_by) : NULL;
    rest(sim, mother);
    rest(sim, father);
    GameEvent event = {ON_BREED,
                       {&mother->type->definition},
                       feeder ? players_find(sim, feeder) : NULL,
                       worlds_find_id(sim, mother->world),
                       .entity = mother->ref,
                       .by = father->ref};
    if (!events_emit(sim, &event)) return;
    JsonDocument *young = json_parse_own("a young animal", "{\"animal\": {\"young\": true}}", &(Error){0});
    population_spawn(sim, mother->type, NULL, entity_location(mother), json_root(young), &(Error){0});
    json_destroy(young);
}
