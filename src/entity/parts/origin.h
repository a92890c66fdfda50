// origin.h: the site or instance that an entity was founded with, by which it knows its markers.
#pragma once
#include "core/coords.h"
#include "core/memory.h"

enum { CLAIMS_MAX = 16 }; // Besides the marker at which it was founded.

// A marker that is an entity's own.
typedef struct {
    char *name;   // What the entity calls it,
    char *marker; // and what the site does.
    int which;    // Among the site's markers of that name.
} Claim;

typedef struct Provenance {
    int64_t world; // 0 for one that came by other means, and then only `replace_after` counts.
    BlockPos home; // Where it was founded,
    float yaw;     // and which way it faced.

    char *structure; // A full id, or NULL if it has no site.
    BlockPos site;   // That site's origin.
    int part;
    char *name; // Of its spawn there; NULL for an instance.
    ARRAY(Claim) claims;

    float replace_after; // Days from its death until a newcomer takes its place; 0 for never.
} Provenance;

void origin_forget_claims(Provenance *origin);
