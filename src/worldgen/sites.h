// sites.h: what a generator tells of its buildings and roads without making a block: where they are, their
// markers, who comes with them, and the ways through them. All of it is plain records, which depend only on
// the seed and the mods, so any thread may ask.
#pragma once
#include "worldgen/generator.h"

enum { SITES_MAX_NTH = 63, SITE_LINK_MAX_COST = 100 };

// With its world, this names a site for good.
typedef struct SiteKey {
    const Definition *structure; // For a road, that of the places that it joins.
    BlockPos origin;
    bool is_road;
    Region bounds; // Holds all of its blocks and records.
} SiteKey;
typedef struct SiteKeys {
    SiteKey *items;
    size_t count, capacity;
} SiteKeys;

typedef struct {
    const char *name; // Several may share one.
    BlockPos at;      // The block that one's feet are in, or the seat, bed or chest itself.
    float yaw;
    int part; // Which house or room it is in.
} Marker;

typedef struct {
    const EntityType *type; // NULL for the entity that lives in the block there, such as a chest's.
    const char *name;       // No other in its site has it. It may stand in a RefID.
    BlockPos at;
    float yaw;
    int part;
    Json components; // Over its type's; may be absent.
    bool named;      // Its components hold a label that no other in its site has, while names last.
    bool titled;     // They hold its settlement's name as a label.
} SiteSpawn;

// Walking straight from one to the other, a body finds its way. Sites join where they have an end in common.
typedef struct {
    BlockPos from, to;
    float cost; // Multiplies its length: 1 for a road, and never less.
} SiteLink;

typedef struct SiteRecord {
    SiteKey key;
    ARRAY(Marker) markers;
    ARRAY(SiteSpawn) spawns;
    ARRAY(SiteLink) links;
    ARRAY(JsonDocument *) documents; // Those of its spawns' components that are not the content's.
    Arena arena;
} SiteRecord;

// Adds those with any records whose bounds meet the region along x and z, in a fixed order.
void sites_list(const Generator *generator, Region region, SiteKeys *out);
// The nth nearest of a structure to a place, from 0, within LOCATE_DISTANCE; a unique one at any distance.
bool sites_nearest(const Generator *generator, const Definition *structure, BlockPos to, int nth,
                   SiteKey *out);
// Borrows from the content. The key needs only its structure, origin and `is_road`.
void site_describe(const Generator *generator, SiteKey key, SiteRecord *out);
void site_record_deinit(SiteRecord *record);

// For generators.
void sites_insert_by_distance(SiteKeys *keys, SiteKey key, BlockPos to); // Keeps the nearest first.
static inline bool regions_meet_in_plan(Region a, Region b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.z <= b.max.z && b.min.z <= a.max.z;
}
