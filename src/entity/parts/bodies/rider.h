// rider.h: the component of an entity whose puppet is parented to another's, for as long as it is.
#pragma once
#include "entity/entities.h"
#include "voxel/motion/ride.h"

#define RIDER_MAX_OFFSET 16.0F

typedef struct Rider {
    Hold hold;
    Vec3 at;   // From the parent's feet, when that faces north.
    float yaw; // From the parent's.
    char on[REF_MAX_BYTES + 1];
} Rider;
