// Who has a puppet, and who is near a place.
#include "sim/population/census.h"
#include "sim/travel/travel.h"
#include "sim/worlds.h"

static const BodySize CRATE = {0.7F, 0.7F};
enum { BORDER_MARGIN = 2 }; // One that is crossing a border may be filed on either side.

static ColumnSet columns_in_play(const WorldCell *cell) {
    return cell && cell->in_range && cell->has_data ? cell->present : 0;
}

static bool is_in_play(const StreamedWorld *place, Position position) {
    return columns_in_play(streamer_cell(&place->world->streamer, position.cell)) &
           column_bit(column_in_cell(column_of(position_block(position))));
}

// NULL if it has no body. What lives in a block needs one only to show its label.
static const BodySize *size_of(const Entity *entity) {
    if (entity->destroyed || entity->holder || entity->components.player) return NULL;
    if (entity->fixed) return entity->components.label ? &CRATE : NULL;
    if (entity->type->definition.placeholder) return &CRATE;
    return entity->components.puppet_spawner ? &entity->components.puppet_spawner->size : NULL;
}

static void give_puppet(Sim *sim, Entity *entity) {
    StreamedWorld *place = size_of(entity) ? worlds_find_awake(sim, entity->world) : NULL;
    if (!place || !columns_in_play(streamer_cell(&place->world->streamer, entity->position.cell))) return;
    population_wake_if_due(sim, entity);
    population_catch_up(sim, entity);
    if (entity->puppet || entity->world != place->world->id || !size_of(entity) ||
        !is_in_play(place, entity->position))
        return;
    streamed_world_add(place, entity, *size_of(entity));
}

void presence_follow(Sim *sim, Entity *entity) {
    if (!entity->puppet) {
        entity->embodied = false;
        give_puppet(sim, entity);
    }
    if (!entity->puppet || entity->embodied || entity->components.player ||
        entity->type->definition.placeholder)
        return;
    entity->embodied = true;
    for (const SimSystem *const *system = SYSTEMS; *system && entity->puppet && !entity->destroyed; system++)
        if ((*system)->embody) (*system)->embody(sim, entity);
}

// The puppet itself stays until the next sweep, since someone may be going through the puppets.
static void take_puppet(Sim *sim, Entity *entity) {
    bool was_embodied = entity->embodied && !entity->type->definition.placeholder;
    entity->embodied = false;
    if (was_embodied && entity->puppet) SYSTEMS_CALL(disembody, sim, entity);
    entity->puppet = 0;
}

static void sweep(Sim *sim, StreamedWorld *place) {
    for (size_t i = streamed_world_count(place); i-- > 0;) {
        if (i >= streamed_world_count(place)) continue; // A listener has taken a player away.
        Puppet *puppet = streamed_world_at(place, i);
        Entity *entity = puppet->global ? NULL : entities_resident(&sim->entities, puppet->ref);
        bool is_its_own = entity && entity->puppet == puppet->id && entity->world == place->world->id;
        if (puppet->global || (is_its_own && is_in_play(place, puppet->body.position))) continue;
        if (is_its_own) take_puppet(sim, entity);
        streamed_world_remove(place, puppet);
    }
}

// A copy, since the systems may move them.
static void add_crowd(const Sim *sim, BookId cell, EntityList *out) {
    EntityList crowd = entities_in_cell(&sim->entities, cell);
    for (size_t i = 0; i < crowd.count; i++) array_push(out, crowd.items[i]);
}

void population_follow(Sim *sim, StreamedWorld *place) {
    const Map *cells = &place->world->streamer.cells;
    EntityList arrivals = {0};
    sweep(sim, place);
    for (size_t i = 0; i < cells->entries.count; i++) {
        WorldCell *cell = cells->entries.items[i].pointer;
        ColumnSet unfounded = cell->has_data ? cell->present & ~cell->founded : 0;
        cell->founded |= unfounded;
        if (unfounded) founding_columns(sim, place, cell->at, unfounded);
        if (columns_in_play(cell) & ~cell->peopled)
            add_crowd(sim, (BookId){place->world->id, cell->at}, &arrivals);
        cell->peopled = columns_in_play(cell);
    }
    for (size_t i = 0; i < arrivals.count; i++) presence_follow(sim, arrivals.items[i]);
    array_deinit(&arrivals);
}

void population_move(Sim *sim, Entity *entity, Location to) {
    Player *player = players_find(sim, entity);
    if (player) {
        player_teleport(sim, player, worlds_find_id(sim, to.world), to.position);
        return;
    }
    StreamedWorld *place =
        entity->puppet && entity->world == to.world ? worlds_find_awake(sim, to.world) : NULL;
    Puppet *puppet =
        place && is_in_play(place, to.position) ? streamed_world_find(place, entity->puppet) : NULL;
    if (puppet) {
        puppet->body = (Body){.position = to.position};
        puppet->revision++;
    } else take_puppet(sim, entity);
    entity->world = to.world;
    entity->position = to.position;
    entity->yaw = to.yaw;
    travel_reconsider(sim, entity);
    entities_touch(&sim->entities, entity);
}

static int by_distance(const void *first, const void *second) {
    const Neighbour *a = first, *b = second;
    return a->distance != b->distance ? COMPARE(a->distance, b->distance)
                                      : strcmp(a->entity->ref, b->entity->ref);
}

static void bring_in(Sim *sim, BookId id) {
    const StreamedWorld *place = worlds_find_id(sim, id.world);
    const WorldCell *cell = place ? streamer_cell(&place->world->streamer, id.cell) : NULL;
    if (!place || (cell && cell->founded)) return;
    entities_load_cell(&sim->entities, id);
    founding_cell(sim, place, id.cell);
}

static Neighbours gather(Sim *sim, Location at, double radius, bool from_save) {
    BlockPos middle = position_block(at.position);
    Region region = region_grown((Region){middle, middle}, (int64_t)radius + BORDER_MARGIN);
    CellPos first = cell_of(column_of(region.min)), last = cell_of(column_of(region.max));
    EntityList all = {0};
    for (BookId cell = {at.world, first}; cell.cell.x <= last.x; cell.cell.x++)
        for (cell.cell.z = first.z; cell.cell.z <= last.z; cell.cell.z++) {
            if (from_save) bring_in(sim, cell);
            add_crowd(sim, cell, &all);
        }
    Neighbours found = {0};
    for (size_t i = 0; i < all.count; i++) {
        Entity *entity = all.items[i];
        population_catch_up(sim, entity);
        float distance = distance_between(at.position, entity->position);
        bool absent = entity->destroyed || (entity->components.player && !entity->puppet);
        if (!absent && entity->world == at.world && distance <= radius)
            array_push(&found, (Neighbour){entity, distance});
    }
    array_deinit(&all);
    array_sort(&found, by_distance);
    return found;
}

Neighbours population_near(Sim *sim, Location at, double radius) { return gather(sim, at, radius, false); }
Neighbours population_around(Sim *sim, Location at, double radius) { return gather(sim, at, radius, true); }
