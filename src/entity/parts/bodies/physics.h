// physics.h: the component that makes a puppet a box, which others collide with, stand on and push.
#pragma once
#include "voxel/motion/movement.h"

typedef struct Physics {
    Matter matter;
    bool pushable;
} Physics;
