// Who runs into whom off screen. One that has just been left alone, woken or looked at looks round once, and
// one that is travelling every few seconds. So those who stay put cost nothing.
#include "sim/minds/mind.h"
#include "sim/travel/travel.h"

enum {
    LOOK_TICKS = 2 * TICKS_PER_SECOND,
    TURNS_PER_TICK = 32,
    LOOKS_PER_TICK = 4,
    MOST_MET = 48,       // In one look.
    MEETING_RANGE = 16,  // In blocks.
    FEW_TRAVELLERS = 128 // With more, they meet only those in memory, or they would keep the world awake.
};

static bool takes_part(const Entity *entity) {
    const Components *parts = &entity->components;
    return entity_thinks(entity) && !entity->puppet && parts->coven_member && parts->health && !parts->wild &&
           !parts->player;
}

void meetings_expect(Sim *sim, const Entity *entity) {
    if (sim->minds->meeting || !takes_part(entity)) return;
    MapEntry *entry = map_insert(&sim->minds->abroad, TEXT_KEY(entity->ref));
    if (!entry->number) entry->number = (size_t)sim->age + LOOK_TICKS;
}

// Where they were last filed, which for a traveller is somewhere in the right cell.
static EntityList list_around(Sim *sim, const Entity *entity) {
    BlockPos at = position_block(entity->position);
    Region region = region_grown((Region){at, at}, MEETING_RANGE);
    CellPos first = cell_of(column_of(region.min)), last = cell_of(column_of(region.max));
    EntityList others = {0};
    for (BookId cell = {entity->world, first}; cell.cell.x <= last.x; cell.cell.x++)
        for (cell.cell.z = first.z; cell.cell.z <= last.z; cell.cell.z++) {
            if (travel_errand(entity) && sim->minds->abroad.entries.count <= FEW_TRAVELLERS)
                entities_load_cell(&sim->entities, cell);
            EntityList crowd = entities_in_cell(&sim->entities, cell);
            // In a crowd, each look takes in another part of it.
            for (size_t i = 0; i < MIN(crowd.count, MOST_MET); i++) {
                Entity *other = crowd.items[(i + (size_t)sim->age / LOOK_TICKS * MOST_MET) % crowd.count];
                if (other != entity && takes_part(other)) array_push(&others, other);
            }
        }
    return others;
}

static bool is_at_hand(Sim *sim, Entity *other, const Entity *entity) {
    population_catch_up(sim, other);
    return takes_part(other) && fight_is_fair(sim, other) &&
           distance_to(other, entity_location(entity)) <= MEETING_RANGE;
}

static bool would_attack(Sim *sim, const Entity *entity, const Entity *other) {
    return sim->age >= entity->components.brain->truce && !fight_would_flee(entity) &&
           covens_hate(sim, entity, other);
}

static void take_sides(Sim *sim, Side sides[2], const EntityList *others) {
    for (size_t i = 0; i < others->count; i++)
        for (int side = 0; side < 2; side++) {
            Entity *other = others->items[i];
            const Entity *friend = sides[side].members[0], *foe = sides[!side].members[0];
            if (other == friend || other == foe || !takes_part(other) || sides[side].count == SIDE_MAX) break;
            if (other->components.brain->helps && !fight_would_flee(other) &&
                covens_like(sim, other, friend) && !covens_like(sim, other, foe) &&
                is_at_hand(sim, other, friend))
                sides[side].members[sides[side].count++] = other;
        }
}

static void look_round(Sim *sim, Entity *entity) {
    if (travel_errand(entity)) population_catch_up(sim, entity);
    EntityList others = list_around(sim, entity);
    for (size_t i = 0; i < others.count && takes_part(entity) && fight_is_fair(sim, entity); i++) {
        Entity *other = others.items[i];
        if (!takes_part(other) || !(would_attack(sim, entity, other) || would_attack(sim, other, entity)))
            continue;
        population_catch_up(sim, entity);
        if (!is_at_hand(sim, other, entity)) continue;
        Side sides[2] = {{{entity}, 1}, {{other}, 1}};
        take_sides(sim, sides, &others);
        skirmish_settle(sim, sides);
        break;
    }
    array_deinit(&others);
}

void meetings_tick(Sim *sim) {
    struct Minds *minds = sim->minds;
    int looks = 0;
    for (size_t turn = 0; turn < MIN(minds->abroad.entries.count, TURNS_PER_TICK) && looks < LOOKS_PER_TICK;
         turn++) {
        MapEntry *entry = &minds->abroad.entries.items[minds->next_abroad++ % minds->abroad.entries.count];
        if ((size_t)sim->age < entry->number) continue;
        entry->number = (size_t)sim->age + LOOK_TICKS;
        const char *ref = entry->key;
        Entity *entity = entities_resident(&sim->entities, ref);
        minds->meeting = true;
        if (entity && takes_part(entity)) {
            look_round(sim, entity);
            looks++;
        }
        minds->meeting = false;
        if (!entity || !takes_part(entity) || !travel_errand(entity))
            map_remove(&minds->abroad, TEXT_KEY(ref));
    }
}
