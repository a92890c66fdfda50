// The generators' sites, remembered, and the RefIDs of their spawns: STRUCTURE:WORLD:X:Z:NAME.
#include <inttypes.h>

#include "sim/population/census.h"

enum { MOST_SITES = 512, MOST_SURVEYED = 1 << 14, REF_NUMBERS = 3 };

static char *ref_of(const Definition *structure, int64_t world, BlockPos origin, const char *name) {
    return text_format("%s:%" PRId64 ":%" PRId64 ":%" PRId64 ":%s", structure->name, world, origin.x,
                       origin.z, name);
}

char *site_ref(const Site *site, const char *name) {
    return ref_of(site->record.key.structure, site->world, site->record.key.origin, name);
}

static Site *open_in(Sim *sim, int64_t world, SiteKey key) {
    char *prefix = ref_of(key.structure, world, key.origin, "");
    Site *site = map_get(&sim->population->sites, TEXT_KEY(prefix));
    const StreamedWorld *place = site ? NULL : worlds_find_id(sim, world);
    if (place) {
        site = mem_copy(&(Site){.world = world}, sizeof *site);
        site_describe(place->world->layout.generator, key, &site->record);
        map_insert(&sim->population->sites, TEXT_KEY(prefix))->pointer = site;
    }
    if (site) site->used = sim->ticks;
    free(prefix);
    return site;
}

Site *sites_open(Sim *sim, const StreamedWorld *place, SiteKey key) {
    return open_in(sim, place->world->id, key);
}

Site *sites_of_origin(Sim *sim, const Provenance *origin) {
    const Map *structures = &sim->content->registries[KIND_STRUCTURE].definitions;
    const Definition *structure =
        origin && origin->structure ? map_get(structures, TEXT_KEY(origin->structure)) : NULL;
    return structure ? open_in(sim, origin->world, (SiteKey){structure, .origin = origin->site}) : NULL;
}

const SiteKeys *sites_in_cell(Sim *sim, const StreamedWorld *place, CellPos cell) {
    BookId id = {place->world->id, cell};
    MapEntry *entry = map_insert(&sim->population->surveyed, VALUE_KEY(id));
    if (entry->pointer) return entry->pointer;
    SiteKeys *keys = entry->pointer = mem_alloc(1, sizeof *keys);
    sites_list(place->world->layout.generator,
               (Region){cell_block(cell, -CELL_HALF, -ALTITUDE_LIMIT, -CELL_HALF),
                        cell_block(cell, CELL_HALF - 1, ALTITUDE_LIMIT, CELL_HALF - 1)},
               keys);
    for (size_t i = keys->count; i-- > 0;)
        if (keys->items[i].is_road) array_remove(keys, i);
    return keys;
}

Site *sites_round(Sim *sim, Location at) {
    const StreamedWorld *place = worlds_find_id(sim, at.world);
    const SiteKeys *keys = place ? sites_in_cell(sim, place, at.position.cell) : NULL;
    BlockPos block = position_block(at.position);
    for (size_t i = 0; keys && i < keys->count; i++)
        if (regions_meet_in_plan(keys->items[i].bounds, (Region){block, block}))
            return sites_open(sim, place, keys->items[i]);
    return NULL;
}

Site *sites_of_ref(Sim *sim, const char *ref, const char **name) {
    int64_t numbers[REF_NUMBERS];
    char *end = strchr(ref, ':');
    for (int i = 0; i < REF_NUMBERS; i++) {
        if (!end || *end != ':') return NULL;
        numbers[i] = strtoll(end + 1, &end, 10);
        if (numbers[i] < -WORLD_LIMIT || numbers[i] > WORLD_LIMIT) return NULL;
    }
    const StreamedWorld *place = *end == ':' ? worlds_find_id(sim, numbers[0]) : NULL;
    if (!place) return NULL;
    *name = end + 1;
    const SiteKeys *keys =
        sites_in_cell(sim, place, cell_of(column_of((BlockPos){numbers[1], 0, numbers[2]})));
    for (size_t i = 0; i < keys->count; i++) {
        char *own = ref_of(keys->items[i].structure, numbers[0], keys->items[i].origin, *name);
        bool matches = text_equal(own, ref);
        free(own);
        if (matches) return sites_open(sim, place, keys->items[i]);
    }
    return NULL;
}

const SiteSpawn *site_spawn(const Site *site, const char *name) {
    for (size_t i = 0; i < site->record.spawns.count; i++)
        if (text_equal(site->record.spawns.items[i].name, name)) return &site->record.spawns.items[i];
    return NULL;
}

static void forget_site(Map *sites, MapEntry *entry) {
    site_record_deinit(&((Site *)entry->pointer)->record);
    free(entry->pointer);
    map_remove(sites, entry->key, entry->key_size);
}

static void forget_surveys(Map *surveyed) {
    for (size_t i = 0; i < surveyed->entries.count; i++)
        array_deinit((SiteKeys *)surveyed->entries.items[i].pointer);
    map_deinit_freeing(surveyed);
}

void sites_trim(Population *population) {
    Map *sites = &population->sites;
    if (population->surveyed.entries.count > MOST_SURVEYED) forget_surveys(&population->surveyed);
    while (sites->entries.count > MOST_SITES) {
        MapEntry *stalest = sites->entries.items;
        for (MapEntry *entry = stalest; entry < sites->entries.items + sites->entries.count; entry++)
            if (((Site *)entry->pointer)->used < ((Site *)stalest->pointer)->used) stalest = entry;
        forget_site(sites, stalest);
    }
}

void sites_forget(Population *population) {
    while (population->sites.entries.count) forget_site(&population->sites, population->sites.entries.items);
    map_deinit(&population->sites);
    forget_surveys(&population->surveyed);
}
