// records.h: the markers, spawns and links of a file in structures/, and how they come into a site's record.
#pragma once
#include "worldgen/sites.h"

enum { STRUCTURE_MAX_RECORDS = 512 }; // Of each of the three kinds.

// Places are as written: in the structure's layers, or from the origin of one that a script paints.
typedef struct Records {
    Marker *markers;
    SiteSpawn *spawns;
    SiteLink *links;
    size_t marker_count, spawn_count, link_count;
} Records;

extern const Field MARKER_FIELDS[], SPAWN_FIELDS[];

// From a structure's whole JSON, which it borrows from.
void records_read(Records *records, const Content *content, const char *mod, Json structure, Arena *arena,
                  Problems *problems);
static inline bool records_any(const Records *records) {
    return records->marker_count || records->spawn_count || records->link_count;
}

// Adds a copy of the spawn. If its name is taken it becomes NAME_2, or NAME_3, and so on.
void site_add_spawn(SiteRecord *record, SiteSpawn spawn);
void site_add_link(SiteRecord *record, BlockPos from, BlockPos to); // Unless they are one place.

// For checks while mods load: whether a structure, or a building of a settlement, has a marker or a spawn of
// that name. Reports it at `name`, with its near match, if not.
bool structure_check_marker(const Content *content, const Definition *structure, Json name,
                            Problems *problems);
bool structure_check_spawn(const Content *content, const Definition *structure, Json name,
                           Problems *problems);
