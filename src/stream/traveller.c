#include "stream/traveller.h"

#include <math.h>

enum { KEEP_MARGIN = 32 };           // Blocks past a border.
static const float VIEW_BIAS = 0.3F; // What is straight ahead counts as nearer by this share.

void traveller_listen(Traveller *traveller, WrapListener listener) {
    array_push(&traveller->listeners, listener);
}

void traveller_move(Traveller *traveller, Position to) {
    WrapEvent wrap = {traveller->position.cell, to.cell};
    traveller->position = to;
    for (size_t i = 0; !cell_equal(wrap.from, wrap.to) && i < traveller->listeners.count; i++)
        traveller->listeners.items[i].on_wrap(traveller->listeners.items[i].user, wrap);
}

void traveller_deinit(Traveller *traveller) { array_deinit(&traveller->listeners); }

bool traveller_sees(const Traveller *traveller, CellPos cell) {
    return cell_distance(traveller->position.cell, cell) <= traveller->radius;
}

bool traveller_keeps(const Traveller *traveller, CellPos cell) {
    Vec3 to_middle = position_delta(traveller->position, (Position){.cell = cell});
    return fmaxf(fabsf(to_middle.x), fabsf(to_middle.z)) <
           (float)(traveller->radius * CELL_EDGE + CELL_HALF + KEEP_MARGIN);
}

float traveller_delay(const Traveller *traveller, ColumnPos column) {
    BlockPos middle = {column.x * CHUNK_EDGE + CHUNK_EDGE / 2, 0, column.z * CHUNK_EDGE + CHUNK_EDGE / 2};
    Vec3 to = position_delta(traveller->position, position_at(middle, glms_vec3_zero()));
    to.y = 0;
    return glms_vec3_norm(to) - VIEW_BIAS * glms_vec3_dot(to, look_direction(traveller->yaw, 0));
}
