// Which of a site's markers of one name is whose.
#include "core/hash.h"
#include "sim/population/census.h"

#define ANY_PART NULL

// The nth of that name, or NULL; `*n` goes down by one for each that is passed over.
static const Marker *seek(const Site *site, const char *name, const int *part, size_t *n) {
    for (size_t i = 0; i < site->record.markers.count; i++) {
        const Marker *marker = &site->record.markers.items[i];
        if ((!part || marker->part == *part) && text_equal(marker->name, name) && (*n)-- == 0) return marker;
    }
    return NULL;
}

static size_t count_in(const Site *site, const char *name, const int *part) {
    size_t n = SIZE_MAX;
    seek(site, name, part, &n);
    return SIZE_MAX - n;
}

static const Marker *nth_in(const Site *site, const char *name, const int *part, size_t which) {
    size_t count = count_in(site, name, part), n = count ? which % count : 0;
    return seek(site, name, part, &n);
}

const Marker *markers_nth(const Site *site, const char *name, size_t which) {
    return nth_in(site, name, ANY_PART, which);
}

static bool has_brain(const SiteSpawn *spawn) {
    return spawn->type && (json_exists(json_get(spawn->type->components, "brain")) ||
                           json_exists(json_get(spawn->components, "brain")));
}

// How many of those who might want the same markers came with the site before it.
static size_t rank_of(const Site *site, const SiteSpawn *own, bool in_part) {
    size_t rank = 0;
    for (const SiteSpawn *other = site->record.spawns.items; other < own; other++)
        rank += in_part ? other->part == own->part && has_brain(other) : other->type == own->type;
    return in_part || !own->type ? rank : rank + (uint16_t)hash_bytes(TEXT_KEY(own->type->definition.id));
}

static bool came_with(const Provenance *origin, const Site *site) {
    return origin && origin->structure && origin->world == site->world &&
           block_equal(origin->site, site->record.key.origin);
}

const Marker *markers_choose(const Site *site, const char *name, const Entity *whose, uint32_t pick) {
    if (!whose || whose->components.player) return markers_nth(site, name, pick);
    const Provenance *origin = whose->components.origin;
    size_t by_ref = (uint16_t)hash_bytes(TEXT_KEY(whose->ref));
    if (!came_with(origin, site)) return markers_nth(site, name, by_ref + pick);
    for (size_t i = 0; i < origin->claims.count; i++) {
        const Claim *claim = &origin->claims.items[i];
        if (text_equal(claim->name, name)) return markers_nth(site, claim->marker, (size_t)claim->which);
    }
    const SiteSpawn *own = origin->name ? site_spawn(site, origin->name) : NULL;
    bool in_part = count_in(site, name, &origin->part);
    return nth_in(site, name, in_part ? &origin->part : ANY_PART,
                  (own ? rank_of(site, own, in_part) : by_ref) + pick);
}

// Once all are taken, they are shared.
int markers_claim(Sim *sim, const Site *site, const char *name, const char *ref) {
    Ledger *ledger = &sim->population->ledger;
    char *stem = site_ref(site, name);
    int count = (int)count_in(site, name, ANY_PART), own = -1;
    for (int which = 0; which < count && own < 0; which++) {
        char *key = text_format("%s#%d", stem, which), *claimant = ledger_get(ledger, key);
        if (!claimant) ledger_set(ledger, key, ref);
        if (!claimant || text_equal(claimant, ref)) own = which;
        free(claimant);
        free(key);
    }
    free(stem);
    return own >= 0 ? own : (uint16_t)hash_bytes(TEXT_KEY(ref));
}
