// Joins a generator's own sites to those that the world's cells place.
#include "worldgen/sites.h"

#include "worldgen/stamp.h"

enum { MOST_CEDED = 8 }; // How many sites in hand-made cells a search may pass over.

static SiteKey key_of(const PlacedSite *placed) {
    return (SiteKey){placed->definition, placed->foot,
                     .bounds = structure_bounds(placed->structure, placed->foot)};
}

static bool is_ceded(const Generator *generator, SiteKey key) {
    CellPos cell = cell_of(column_of(key.origin));
    return !key.is_road && map_find(&generator->ceded, VALUE_KEY(cell));
}

void sites_list(const Generator *generator, Region region, SiteKeys *out) {
    size_t first = out->count;
    if (generator->type->list_sites) generator->type->list_sites(generator, region, out);
    for (size_t i = out->count; i-- > first;)
        if (is_ceded(generator, out->items[i])) array_remove(out, i);
    for (size_t i = 0; i < generator->placed.count; i++) {
        const PlacedSite *placed = &generator->placed.items[i];
        if (records_any(&placed->structure->records) && regions_meet_in_plan(key_of(placed).bounds, region))
            array_push(out, key_of(placed));
    }
}

static double distance_squared(BlockPos a, BlockPos b) {
    return (double)(a.x - b.x) * (double)(a.x - b.x) + (double)(a.z - b.z) * (double)(a.z - b.z);
}

void sites_insert_by_distance(SiteKeys *keys, SiteKey key, BlockPos to) {
    size_t place = keys->count;
    array_push(keys, key);
    for (; place && distance_squared(keys->items[place - 1].origin, to) > distance_squared(key.origin, to);
         place--)
        keys->items[place] = keys->items[place - 1];
    keys->items[place] = key;
}

bool sites_nearest(const Generator *generator, const Definition *structure, BlockPos to, int nth,
                   SiteKey *out) {
    bool (*own)(const Generator *, const Definition *, BlockPos, int, SiteKey *) =
        generator->type->nearest_site;
    if (nth < 0 || nth > SITES_MAX_NTH) return false;
    if (!generator->placed.count && !generator->ceded.entries.count)
        return own && own(generator, structure, to, nth, out);
    SiteKeys keys = {0};
    for (int i = 0;
         own && keys.count <= (size_t)nth && i <= nth + MOST_CEDED && own(generator, structure, to, i, out);
         i++)
        if (!is_ceded(generator, *out)) array_push(&keys, *out);
    for (size_t i = 0; i < generator->placed.count; i++)
        if (generator->placed.items[i].definition == structure)
            sites_insert_by_distance(&keys, key_of(&generator->placed.items[i]), to);
    bool found = (size_t)nth < keys.count;
    if (found) *out = keys.items[nth];
    array_deinit(&keys);
    return found;
}

void site_describe(const Generator *generator, SiteKey key, SiteRecord *out) {
    *out = (SiteRecord){.key = key};
    for (size_t i = 0; i < generator->placed.count && !key.is_road; i++) {
        const PlacedSite *placed = &generator->placed.items[i];
        if (placed->definition != key.structure || !block_equal(placed->foot, key.origin)) continue;
        structure_describe(placed->structure, stamp_random(placed->foot, generator->seed), out);
        return;
    }
    if (generator->type->describe_site) generator->type->describe_site(generator, out);
}

void site_record_deinit(SiteRecord *record) {
    while (record->documents.count) json_destroy(record->documents.items[--record->documents.count]);
    array_deinit(&record->documents);
    array_deinit(&record->markers);
    array_deinit(&record->spawns);
    array_deinit(&record->links);
    arena_deinit(&record->arena);
}
