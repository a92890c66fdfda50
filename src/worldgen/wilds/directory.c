// Answers sites.h for the wilds.
#include "worldgen/towns/towns.h"

static SiteKey key_of(const WildStructure *kind, BlockPos at) {
    return (SiteKey){kind->habitat.definition, at, .bounds = structure_bounds(&kind->structure, at)};
}

const WildStructure *wilds_structure(const Wilds *wilds, const Definition *definition) {
    for (size_t i = 0; i < wilds->structure_count; i++)
        if (wilds->structures[i].habitat.definition == definition) return &wilds->structures[i];
    return NULL;
}

void wilds_list_sites(const Generator *generator, Region region, SiteKeys *out) {
    const Wilds *wilds = (const Wilds *)generator;
    towns_list_sites(wilds, region, out);
    for (const WildStructure *kind = wilds->structures; kind < wilds->structures + wilds->structure_count;
         kind++) {
        if (!stands_alone(kind) || !records_any(&kind->structure.records)) continue;
        Sites sites = {0};
        sites_within(wilds, kind, region_grown(region, key_of(kind, (BlockPos){0}).bounds.max.x), &sites);
        for (size_t i = 0; i < sites.count; i++) array_push(out, key_of(kind, sites.items[i].at));
        array_deinit(&sites);
    }
}

void nearest_offer(Nearest *nearest, SiteKey key) {
    if (MAX(llabs(key.origin.x - nearest->to.x), llabs(key.origin.z - nearest->to.z)) <= LOCATE_DISTANCE)
        sites_insert_by_distance(&nearest->found, key, nearest->to);
}

bool nearest_could_be_as_far(const Nearest *nearest, int64_t distance) {
    if (distance > LOCATE_DISTANCE) return false;
    if (!nearest->found.items || nearest->found.count <= nearest->nth || distance <= 0) return true;
    BlockPos best = nearest->found.items[nearest->nth].origin;
    int64_t east = best.x - nearest->to.x, south = best.z - nearest->to.z;
    return distance * distance < east * east + south * south;
}

bool nearest_could_lie_in(const Nearest *nearest, Region region) {
    BlockPos to = nearest->to;
    return nearest_could_be_as_far(nearest, MAX(MAX(region.min.x - to.x, to.x - region.max.x),
                                                MAX(region.min.z - to.z, to.z - region.max.z)));
}

static void find_nearest(const Wilds *wilds, const WildStructure *kind, Nearest *nearest) {
    if (kind->structure.unique) { // There is only one to find, however far it is.
        if (kind->promised) array_push(&nearest->found, key_of(kind, kind->home));
        return;
    }
    if (kind->promised) nearest_offer(nearest, key_of(kind, kind->home));
    int spacing = kind->structure.spacing, east, south;
    int64_t plot_x = floor_div(nearest->to.x, spacing), plot_z = floor_div(nearest->to.z, spacing);
    for (int ring = 0;
         kind->structure.chance > 0 && nearest_could_be_as_far(nearest, (int64_t)(ring - 1) * spacing);
         ring++)
        for (int i = 0; i < MAX(8 * ring, 1); i++) {
            BlockPos at;
            ring_place(ring, i, &east, &south);
            if (site_in_plot(wilds, kind, plot_x + east, plot_z + south, &at))
                nearest_offer(nearest, key_of(kind, at));
        }
}

bool wilds_nearest_site(const Generator *generator, const Definition *structure, BlockPos to, int nth,
                        SiteKey *out) {
    const Wilds *wilds = (const Wilds *)generator;
    const WildStructure *kind = wilds_structure(wilds, structure);
    Nearest nearest = {to, .nth = (size_t)nth};
    if (kind && stands_alone(kind)) find_nearest(wilds, kind, &nearest);
    else if (kind) towns_find_nearest(wilds, kind, &nearest);
    bool enough = nearest.found.items && nearest.found.count > nearest.nth;
    if (enough) *out = nearest.found.items[nearest.nth];
    array_deinit(&nearest.found);
    return enough;
}

void wilds_describe_site(const Generator *generator, SiteRecord *record) {
    const Wilds *wilds = (const Wilds *)generator;
    const WildStructure *kind = wilds_structure(wilds, record->key.structure);
    if (kind && stands_alone(kind))
        structure_describe(&kind->structure, site_random(kind, record->key.origin), record);
    else if (kind) towns_describe_site(wilds, kind, record);
}
