// collision.h: moves boxes through a Terrain. A move is swept along its whole length, so no speed tunnels.
// The sums are done beside the body, in small numbers, so they come out the same anywhere in the world.
#pragma once
#include "voxel/terrain.h"

typedef struct {
    float width, height;
} BodySize;

typedef struct {
    Position position; // The middle of its feet.
    Vec3 velocity;     // In blocks a second.
    bool on_ground, against_wall;
} Body;

enum { SOLIDS_MAX = 8 };

// Other bodies that stand in the way as blocks do.
typedef struct {
    struct {
        Position position;
        BodySize size;
        uint32_t puppet;
    } items[SOLIDS_MAX];
    int count;
} Solids;

typedef struct {
    BodySize size;
    float step_height;    // The tallest ledge that it walks up.
    bool keeps_footing;   // Stops at a drop deeper than that.
    const Solids *solids; // May be NULL.
} MoveRules;

// Velocity is cut along each axis that was blocked. A box that the body is already inside does not hold it.
void body_move(Body *body, const Terrain *terrain, const MoveRules *rules, Vec3 distance);

// One of its model's boxes, as bodies meet it.
static inline Box block_obstacle(const BlockState *block, uint32_t index) {
    Box box = block->model.boxes[index];
    if (block->tall) {
        box.min.y = 0;
        box.max.y = TALL_HEIGHT;
    }
    return box;
}

// Boxes that overlap by less than this only touch. It is well above the rounding of a stored offset.
#define BOX_SKIN (1.0F / 1024)
static inline bool boxes_overlap_on(Box a, Box b, int axis) {
    return a.min.raw[axis] < b.max.raw[axis] - BOX_SKIN && a.max.raw[axis] > b.min.raw[axis] + BOX_SKIN;
}
static inline bool boxes_overlap(Box a, Box b) {
    return boxes_overlap_on(a, b, 1) && boxes_overlap_on(a, b, 0) && boxes_overlap_on(a, b, 2);
}
static inline Box box_moved(Box box, Vec3 by) {
    return (Box){glms_vec3_add(box.min, by), glms_vec3_add(box.max, by)};
}

bool body_in_liquid(const Terrain *terrain, Position position, float above_feet);
bool body_overlaps_block(Position position, BodySize size, BlockPos at, const BlockState *block);
static inline Box body_box(Vec3 feet, BodySize size) {
    float half = size.width / 2;
    return (Box){vec3_of(feet.x - half, feet.y, feet.z - half),
                 vec3_of(feet.x + half, feet.y + size.height, feet.z + half)};
}
