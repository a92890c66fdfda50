// path.h: object paths, which name any place or entity: `/base.dimension.overworld/surface/10,64,-3`, or a
// RefID in place of the numbers. The world may be left off, and `~` is relative to the player.
#pragma once
#include "core/coords.h"
#include "core/text.h"

enum { PATH_PART_BYTES = 256 };

typedef struct {
    char world[PATH_PART_BYTES]; // "/DIMENSION/WORLD", or "" if left off.
    char ref[PATH_PART_BYTES];   // "" for a place.
    BlockPos block;
    Vec3 within; // The place's fractions: from 0 up to 1.
} ObjectPath;

bool path_parse(const char *text, Position player, ObjectPath *out, Error *err);
char *path_of_block(const char *world, BlockPos at); // Free the result.
char *path_of_entity(const char *world, const char *ref);
