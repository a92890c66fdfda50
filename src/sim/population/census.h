// census.h: what the files of this folder share. To found is to give one of a site's spawns, or a mod's
// instance, its entity, which happens once in a save.
#pragma once
#include "entity/ledger.h"
#include "entity/parts/origin.h"
#include "sim/population/population.h"
#include "worldgen/sites.h"

enum { MOST_DEPTH = 8 }; // A wake may make an entity, whose wake may make another.

typedef struct {
    int64_t world;
    SiteRecord record;
    int64_t used; // The tick in which it was last asked for.
    bool founded; // But for what lives in its blocks.
} Site;

typedef struct Population {
    // Has the RefID of each instance, site's spawn and unique item that has ever been founded. So one that is
    // here and has no entity was destroyed: this is its tombstone.
    Ledger ledger;
    Map sites;                       // By their RefIDs' prefix.
    Map surveyed;                    // A cell's BookId to the SiteKeys of those that meet it.
    ARRAY(const Document *) waiting; // Instances whose places are not there yet.
    Map worlds_seen;                 // The ids of those that have had a cell loaded.
    Map starts;                      // A world's id to the BlockPos of its spawn, which is slow to find.
    int64_t next_vacancy;            // No newcomer is due before this age.
    int depth;                       // Of calls into the systems.
    bool settling;
    const Entity *catching_up;
} Population;

// population.c
void population_wake_if_due(Sim *sim, Entity *entity);

// presence.c
void presence_follow(Sim *sim, Entity *entity); // Gives it a puppet if it should have one.

// sites.c
Site *sites_open(Sim *sim, const StreamedWorld *place, SiteKey key); // Borrowed for the tick.
Site *sites_of_origin(Sim *sim, const Provenance *origin);           // Accepts NULL, and may return it.
Site *sites_of_ref(Sim *sim, const char *ref, const char **name);    // Of a spawn's RefID; may be NULL.
Site *sites_round(Sim *sim, Location at);                            // The one that it is in, or NULL.
const SiteKeys *sites_in_cell(Sim *sim, const StreamedWorld *place, CellPos cell);
const SiteSpawn *site_spawn(const Site *site, const char *name); // Or NULL.
char *site_ref(const Site *site, const char *name);              // Free the result.
void sites_trim(Population *population);
void sites_forget(Population *population);

// founding.c
void founding_tick(Sim *sim); // Of the sites that players are coming near.
void founding_cell(Sim *sim, const StreamedWorld *place, CellPos cell); // Of the sites that meet it.
void founding_columns(Sim *sim, StreamedWorld *place, CellPos cell, ColumnSet arrived);
Entity *founding_make(Sim *sim, Site *site, const SiteSpawn *spawn, const char *ref);
// Whoever has that place now, or NULL.
Entity *founding_occupant(Sim *sim, Site *site, const SiteSpawn *spawn);
void founding_by_ref(Sim *sim, const char *ref);                      // If that is a site's spawn.
void founding_set_origin(Entity *entity, const Site *site, int part); // `site` may be NULL.

// newcomers.c
void newcomers_note_death(Sim *sim, const Entity *entity);
void newcomers_tick(Sim *sim);

// address.c
typedef struct {
    const Entity *whose;
    uint32_t pick;
    bool makes_no_world;
} Asking;

typedef struct {
    Location location;
    Entity *entity;
    Site *site;
    const Marker *marker;
} Found;

bool address_resolve(Sim *sim, Json address, Asking asking, Found *out, Error *err);

// markers.c
const Marker *markers_nth(const Site *site, const char *name, size_t which); // Round and round. May be NULL.
const Marker *markers_choose(const Site *site, const char *name, const Entity *whose, uint32_t pick);
// Which of the markers of that name is that RefID's own, from now on.
int markers_claim(Sim *sim, const Site *site, const char *name, const char *ref);

// instances.c
extern const Field INSTANCE_FIELDS[];
void instance_check(const Content *content, const Definition *of, Json json, Problems *problems);
void instances_start(Sim *sim);
void instances_retry(Sim *sim); // Those that are waiting.
void instances_found_by_ref(Sim *sim, const char *ref);

// loot.c
extern const Field LOOT_TABLE_FIELDS[];
void loot_check(const Content *content, const Definition *of, Json json, Problems *problems);
void loot_fill(Sim *sim, Entity *entity); // If it has a table that has not been rolled.

// unique.c
void unique_follow(Sim *sim, Entity *holder);   // After any change to what it carries.
bool unique_find_place(Sim *sim, Entity *item); // Puts it where its holder is. False if it has none.
void unique_take_from_holder(Sim *sim, Entity *item);
