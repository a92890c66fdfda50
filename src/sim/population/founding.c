// Gives each site's spawns their entities, once in a save. The ledger says who has each spawn's place.
#include "entity/parts/minds/owner.h"
#include "sim/population/census.h"
#include "sim/worlds.h"

enum { FOUNDING_RADIUS = 4, FOUNDING_TICKS = 4 }; // In cells; and so often one more of them is surveyed.

void founding_set_origin(Entity *entity, const Site *site, int part) {
    Provenance *origin = components_add(&entity->components, COMPONENT_ORIGIN);
    origin->world = entity->world;
    origin->home = position_block(entity->position);
    origin->yaw = entity->yaw;
    free(origin->structure);
    origin->structure = site ? mem_copy_text(site->record.key.structure->id) : NULL;
    if (site) {
        origin->site = site->record.key.origin;
        origin->part = part;
    }
    Owner *owner = entity->components.owner;
    if (!site || !owner || !owner->entity || !site_spawn(site, owner->entity)) return;
    char *name = owner->entity;
    owner->entity = site_ref(site, name);
    free(name);
}

static void move_in(Sim *sim, const Site *site, const SiteSpawn *spawn, Entity *entity) {
    entity->yaw = spawn->yaw;
    population_dress(sim, entity, spawn->components);
    founding_set_origin(entity, site, spawn->part);
    free(entity->components.origin->name);
    entity->components.origin->name = mem_copy_text(spawn->name);
    loot_fill(sim, entity);
    entities_flag(&sim->entities, entity);
}

static bool is_founded(const Sim *sim, const Site *site, const SiteSpawn *spawn) {
    char *key = site_ref(site, spawn->name);
    bool founded = ledger_has(&sim->population->ledger, key);
    free(key);
    return founded;
}

static void record(Sim *sim, const Site *site, const SiteSpawn *spawn, const Entity *entity) {
    char *key = site_ref(site, spawn->name);
    ledger_set(&sim->population->ledger, key, entity ? entity->ref : "");
    free(key);
}

Entity *founding_make(Sim *sim, Site *site, const SiteSpawn *spawn, const char *ref) {
    Location at = location_in_block(site->world, spawn->at, spawn->yaw);
    Entity *entity = entities_spawn(&sim->entities, spawn->type, ref, at.world, at.position, &(Error){0});
    if (entity) move_in(sim, site, spawn, entity);
    record(sim, site, spawn, entity);
    return entity;
}

// One that a player has had the use of already, before its structure had this spawn, is left as it is.
static void found_fixture(Sim *sim, const Site *site, const SiteSpawn *spawn, StateId block) {
    const BlockType *type = sim->content->blocks[block].type;
    if (!type || type->definition.placeholder) return;
    Entity *entity = type->entity ? fixtures_make(sim, site->world, spawn->at, type->entity) : NULL;
    if (entity) move_in(sim, site, spawn, entity);
    record(sim, site, spawn, entity);
}

static void found_site(Sim *sim, Site *site) {
    for (size_t i = 0; !site->founded && i < site->record.spawns.count; i++) {
        const SiteSpawn *spawn = &site->record.spawns.items[i];
        if (!spawn->type || is_founded(sim, site, spawn)) continue;
        char *ref = site_ref(site, spawn->name);
        founding_make(sim, site, spawn, ref);
        free(ref);
    }
    site->founded = true;
}

void founding_cell(Sim *sim, const StreamedWorld *place, CellPos cell) {
    const SiteKeys *keys = sites_in_cell(sim, place, cell);
    for (size_t i = 0; i < keys->count; i++) found_site(sim, sites_open(sim, place, keys->items[i]));
}

// What lives in a block waits for the block, which is here before anyone can change it.
void founding_columns(Sim *sim, StreamedWorld *place, CellPos cell, ColumnSet arrived) {
    founding_cell(sim, place, cell);
    const SiteKeys *keys = sites_in_cell(sim, place, cell);
    for (size_t i = 0; i < keys->count; i++) {
        const Site *site = sites_open(sim, place, keys->items[i]);
        for (size_t n = 0; n < site->record.spawns.count; n++) {
            const SiteSpawn *spawn = &site->record.spawns.items[n];
            ColumnPos column = column_of(spawn->at);
            if (!spawn->type && cell_equal(cell_of(column), cell) &&
                arrived & column_bit(column_in_cell(column)) && !is_founded(sim, site, spawn))
                found_fixture(sim, site, spawn, terrain_block(&place->world->terrain, spawn->at));
        }
    }
    if (map_find(&sim->population->worlds_seen, VALUE_KEY(place->world->id))) return;
    map_insert(&sim->population->worlds_seen, VALUE_KEY(place->world->id));
    instances_retry(sim);
}

// Each player's surroundings are gone through cell by cell, again and again.
void founding_tick(Sim *sim) {
    enum { EDGE = 2 * FOUNDING_RADIUS + 1 };
    int64_t turn = sim->ticks / FOUNDING_TICKS % ((int64_t)EDGE * EDGE);
    for (size_t i = 0; sim->ticks % FOUNDING_TICKS == 0 && i < sim->players.count; i++) {
        const Player *player = sim->players.items[i];
        CellPos home = player->entity->position.cell;
        founding_cell(
            sim, player->place,
            (CellPos){home.x + turn / EDGE - FOUNDING_RADIUS, home.z + turn % EDGE - FOUNDING_RADIUS});
    }
}

// For one that is asked for by name before it has ever been loaded.
static StateId unloaded_block(const StreamedWorld *place, BlockPos at) {
    Column *column = worlds_read_column(place, column_of(at));
    StateId block = shape_holds(column->shape, at.y)
                        ? chunk_get(column->sections[(at.y - column->shape.bottom) / CHUNK_EDGE].blocks,
                                    block_index_of(at))
                        : STATE_NONE;
    column_release(column);
    return block;
}

Entity *founding_occupant(Sim *sim, Site *site, const SiteSpawn *spawn) {
    found_site(sim, site);
    if (!spawn->type && !is_founded(sim, site, spawn))
        found_fixture(sim, site, spawn, unloaded_block(worlds_find_id(sim, site->world), spawn->at));
    char *key = site_ref(site, spawn->name), *ref = ledger_get(&sim->population->ledger, key);
    Entity *entity = ref && *ref ? population_find(sim, ref) : NULL;
    free(ref);
    free(key);
    return entity;
}

void founding_by_ref(Sim *sim, const char *ref) {
    const char *name = NULL;
    Site *site = sites_of_ref(sim, ref, &name);
    if (site && site_spawn(site, name)) found_site(sim, site);
}
