// Answers sites.h for the wilds.
#include "worldgen/wilds/wilds.h"

static SiteKey key_of(const WildStructure *kind, BlockPos at) {
    return (SiteKey){kind->habitat.definition, at, .bounds = structure_bounds(&kind->structure, at)};
}

static const WildStructure *kind_of(const Wilds *wilds, const Definition *definition) {
    for (size_t i = 0; i < wilds->structure_count; i++)
        if (wilds->structures[i].habitat.definition == definition) return &wilds->structures[i];
    return NULL;
}

void wilds_list_sites(const Generator *generator, Region region, SiteKeys *out) {
    const Wilds *wilds = (const Wilds *)generator;
    for (const WildStructure *kind = wilds->structures; kind < wilds->structures + wilds->structure_count;
         kind++) {
        if (!records_any(&kind->structure.records)) continue;
        Sites sites = {0};
        sites_within(wilds, kind, region_grown(region, key_of(kind, (BlockPos){0}).bounds.max.x), &sites);
        for (size_t i = 0; i < sites.count; i++) array_push(out, key_of(kind, sites.items[i].at));
        array_deinit(&sites);
    }
}

static void offer(SiteKeys *found, const WildStructure *kind, BlockPos at, BlockPos to) {
    if (kind->structure.unique || MAX(llabs(at.x - to.x), llabs(at.z - to.z)) <= LOCATE_DISTANCE)
        sites_insert_by_distance(found, key_of(kind, at), to);
}

static bool could_be_nearer(const SiteKeys *found, int nth, BlockPos to, int64_t distance) {
    if (distance > LOCATE_DISTANCE) return false;
    if (found->count <= (size_t)nth || distance <= 0) return true;
    int64_t east = found->items[nth].origin.x - to.x, south = found->items[nth].origin.z - to.z;
    return distance * distance < east * east + south * south;
}

bool wilds_nearest_site(const Generator *generator, const Definition *structure, BlockPos to, int nth,
                        SiteKey *out) {
    const Wilds *wilds = (const Wilds *)generator;
    const WildStructure *kind = kind_of(wilds, structure);
    if (!kind) return false;
    SiteKeys found = {0};
    int spacing = kind->structure.spacing, east, south;
    bool scattered = !kind->structure.unique && kind->structure.chance > 0;
    if (kind->promised) offer(&found, kind, kind->home, to);
    for (int ring = 0; scattered && could_be_nearer(&found, nth, to, (int64_t)(ring - 1) * spacing); ring++)
        for (int i = 0; i < MAX(8 * ring, 1); i++) {
            BlockPos at;
            ring_place(ring, i, &east, &south);
            if (site_in_plot(wilds, kind, floor_div(to.x, spacing) + east, floor_div(to.z, spacing) + south,
                             &at))
                offer(&found, kind, at, to);
        }
    bool enough = found.count > (size_t)nth;
    if (enough) *out = found.items[nth];
    array_deinit(&found);
    return enough;
}

void wilds_describe_site(const Generator *generator, SiteRecord *record) {
    const WildStructure *kind = kind_of((const Wilds *)generator, record->key.structure);
    if (kind) structure_describe(&kind->structure, site_random(kind, record->key.origin), record);
}
