#include "worldgen/sites.h"

void sites_list(const Generator *generator, Region region, SiteKeys *out) {
    if (generator->type->list_sites) generator->type->list_sites(generator, region, out);
}

bool sites_nearest(const Generator *generator, const Definition *structure, BlockPos to, int nth,
                   SiteKey *out) {
    return generator->type->nearest_site && generator->type->nearest_site(generator, structure, to, nth, out);
}

void site_describe(const Generator *generator, SiteKey key, SiteRecord *out) {
    *out = (SiteRecord){.key = key};
    if (generator->type->describe_site) generator->type->describe_site(generator, out);
}

void site_record_deinit(SiteRecord *record) {
    array_deinit(&record->markers);
    array_deinit(&record->spawns);
    array_deinit(&record->links);
    arena_deinit(&record->arena);
}
