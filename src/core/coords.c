#include "core/coords.h"

#include <math.h>

#include "core/memory.h"

const char *const FACE_NAMES[FACE_COUNT + 1] = {"west", "east", "down", "up", "north", "south", NULL};

Vec3 look_direction(float yaw, float pitch) {
    float flat = cosf(glm_rad(pitch));
    return vec3_of(sinf(glm_rad(yaw)) * flat, sinf(glm_rad(pitch)), -cosf(glm_rad(yaw)) * flat);
}

Vec3 block_in_cell(BlockPos block, CellPos cell) {
    return vec3_of((float)(block.x - cell.x * CELL_EDGE), (float)block.y,
                   (float)(block.z - cell.z * CELL_EDGE));
}

int64_t cell_distance(CellPos a, CellPos b) { return MAX(llabs(a.x - b.x), llabs(a.z - b.z)); }

static void wrap_axis(int64_t *cell, float *offset) {
    // In doubles, because the float sum rounds an offset just short of the border up to it.
    double cells = floor(((double)*offset + CELL_HALF) / CELL_EDGE);
    *cell += (int64_t)cells;
    *offset = (float)(*offset - cells * CELL_EDGE);
}

Position position_moved(Position from, Vec3 by) {
    from.offset = glms_vec3_add(from.offset, by);
    wrap_axis(&from.cell.x, &from.offset.x);
    wrap_axis(&from.cell.z, &from.offset.z);
    return from;
}

Position position_at(BlockPos block, Vec3 within) {
    CellPos cell = cell_of(column_of(block));
    Vec3 corner = block_in_cell(block, cell), offset = glms_vec3_add(corner, within);
    // The sum can round a fraction just short of 1 up into the next block.
    for (int axis = 0; axis < 3; axis++)
        if (within.raw[axis] < 1 && offset.raw[axis] == corner.raw[axis] + 1)
            offset.raw[axis] = nextafterf(offset.raw[axis], corner.raw[axis]);
    return position_moved((Position){cell, offset}, glms_vec3_zero());
}

Vec3 position_delta(Position from, Position to) {
    Vec3 between_cells = block_in_cell(cell_block(to.cell, 0, 0, 0), from.cell);
    return glms_vec3_sub(glms_vec3_add(to.offset, between_cells), from.offset);
}

BlockPos position_block(Position position) {
    Vec3 at = position.offset;
    return cell_block(position.cell, (int)floorf(at.x), (int)floorf(at.y), (int)floorf(at.z));
}

bool position_equal(Position a, Position b) {
    return cell_equal(a.cell, b.cell) && glms_vec3_eqv(a.offset, b.offset);
}

void position_to_doubles(Position position, double out[3]) {
    out[0] = (double)(position.cell.x * CELL_EDGE) + position.offset.x;
    out[1] = position.offset.y;
    out[2] = (double)(position.cell.z * CELL_EDGE) + position.offset.z;
}

Region region_between(BlockPos a, BlockPos b) {
    return (Region){{MIN(a.x, b.x), MIN(a.y, b.y), MIN(a.z, b.z)},
                    {MAX(a.x, b.x), MAX(a.y, b.y), MAX(a.z, b.z)}};
}

Region region_grown(Region region, int64_t blocks) {
    return (Region){{region.min.x - blocks, region.min.y - blocks, region.min.z - blocks},
                    {region.max.x + blocks, region.max.y + blocks, region.max.z + blocks}};
}

Region region_with(Region region, BlockPos block) {
    BlockPos low = region_between(region.min, block).min, high = region_between(region.max, block).max;
    return (Region){low, high};
}
