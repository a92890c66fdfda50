#include "render/terrain/blend_order.h"

typedef struct {
    const BlendDesc *desc;
    Indices *out;
} Order;

static int coordinate(int index, int axis) { return index >> 4 * (2 - axis) & 15; }
static Owner owner_at(const Order *order, uint32_t i) {
    return order->desc->chunk->layout.owners.items[order->desc->quads[i]];
}

static void add_quad(const Order *order, uint32_t i) {
    Owner owner = owner_at(order, i);
    bool back = owner.is_top ? order->desc->eye.y < (float)(coordinate(owner.key, 1) + 1)
                             : owner.is_liquid && order->desc->submerged;
    uint32_t quad = order->desc->chunk->first + order->desc->quads[i];
    if (back) indices_add_quad(order->out, quad, true);
    indices_add_quad(order->out, quad, false);
}

static float distance_to(const Order *order, Owner owner) {
    Vec3 middle;
    for (int axis = 0; axis < 3; axis++)
        middle.raw[axis] =
            (float)coordinate(owner.key, axis) + ((float)coordinate(owner.middle, axis) + 0.5F) / 16;
    return glms_vec3_distance2(middle, order->desc->eye);
}

// A block has few quads, and they go by the distances to their middles. The liquid round a model comes last.
static void add_block(const Order *order, uint32_t begin, uint32_t end) {
    struct {
        float distance;
        uint32_t quad;
    } sorted[MODEL_MAX_QUADS + FACE_COUNT];
    uint32_t count = 0;
    for (uint32_t quad = begin; quad < end; quad++) {
        Owner owner = owner_at(order, quad);
        float distance = end - begin == 1 ? 0 : distance_to(order, owner);
        if (owner.is_liquid) distance = order->desc->submerged ? distance + 1e6F : -1 / (1 + distance);
        uint32_t at = count++;
        for (; at && sorted[at - 1].distance < distance; at--) sorted[at] = sorted[at - 1];
        sorted[at].distance = distance;
        sorted[at].quad = quad;
    }
    for (uint32_t i = 0; i < count; i++) add_quad(order, sorted[i].quad);
}

// The quads from `begin` to `end` agree on the axes before this one.
static void add_range(const Order *order, uint32_t begin, uint32_t end, int axis) {
    while (begin < end) {
        int low = coordinate(owner_at(order, begin).key, axis),
            high = coordinate(owner_at(order, end - 1).key, axis);
        bool from_below = (float)(low + 1) <= order->desc->eye.raw[axis];
        uint32_t first = from_below ? begin : end, last = first;
        while (from_below && last < end && coordinate(owner_at(order, last).key, axis) == low) last++;
        while (!from_below && first > begin && coordinate(owner_at(order, first - 1).key, axis) == high)
            first--;
        if (from_below) begin = last;
        else end = first;
        if (axis == 2) add_block(order, first, last);
        else add_range(order, first, last, axis + 1);
    }
}

void blend_order_add(const BlendDesc *desc, Indices *out) {
    array_reserve(out, out->count + (size_t)12 * desc->count);
    add_range(&(Order){desc, out}, 0, desc->count, 0);
}
