// walker.h: the component that lets a puppet take orders, and says what ways it can go. See sim/bodies/.
#pragma once
#include <stdbool.h>

typedef struct Walker {
    float speed, run; // In blocks a second.
    float turn;       // In degrees a second.
    int jump, drop;   // In blocks.
    bool opens_doors, ladders, swims, climbs;
} Walker;

#define USUAL_WALKER ((Walker){.speed = 2.5F, .run = 4.6F, .turn = 540, .jump = 1, .drop = 3, .swims = true})
