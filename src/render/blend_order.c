#include "render/blend_order.h"

typedef struct {
    const BlendDesc *desc;
    const Owner *owners;
    Indices *out;
    int quads;
} Order;

static int coordinate(int index, int axis) { return index >> 4 * (2 - axis) & 15; }

static void add_quad(Order *order, uint32_t quad) {
    static const uint32_t BACK_AND_FRONT[12] = {0, 2, 1, 0, 3, 2, 0, 1, 2, 0, 2, 3};
    Owner owner = order->owners[quad];
    bool back = owner.is_top ? order->desc->eye.y < (float)(coordinate(owner.key, 1) + 1)
                             : owner.is_liquid && order->desc->submerged;
    Indices *out = order->out;
    array_reserve(out, out->count + 12);
    for (int i = back ? 0 : 6; i < 12; i++)
        out->items[out->count++] = (order->desc->chunk->first + quad) * 4 + BACK_AND_FRONT[i];
    order->quads++;
}

static float distance_to(const Order *order, Owner owner) {
    Vec3 middle;
    for (int axis = 0; axis < 3; axis++)
        middle.raw[axis] =
            (float)coordinate(owner.key, axis) + ((float)coordinate(owner.middle, axis) + 0.5F) / 16;
    return glms_vec3_distance2(middle, order->desc->eye);
}

// A block has few quads, and they go by the distances to their middles. The liquid round a model comes last.
static void add_block(Order *order, uint32_t begin, uint32_t end) {
    struct {
        float distance;
        uint32_t quad;
    } sorted[MODEL_MAX_QUADS + FACE_COUNT];
    uint32_t count = 0;
    for (uint32_t quad = begin; quad < end; quad++) {
        Owner owner = order->owners[quad];
        float distance = end - begin == 1 ? 0 : distance_to(order, owner);
        if (owner.is_liquid) distance = order->desc->submerged ? distance + 1e6F : -1 / (1 + distance);
        uint32_t at = count++;
        for (; at && sorted[at - 1].distance < distance; at--) sorted[at] = sorted[at - 1];
        sorted[at].distance = distance, sorted[at].quad = quad;
    }
    for (uint32_t i = 0; i < count; i++) add_quad(order, sorted[i].quad);
}

// The quads from `begin` to `end` agree on the axes before this one.
static void add_range(Order *order, uint32_t begin, uint32_t end, int axis) {
    while (begin < end) {
        int low = coordinate(order->owners[begin].key, axis),
            high = coordinate(order->owners[end - 1].key, axis);
        bool from_below = (float)(low + 1) <= order->desc->eye.raw[axis];
        uint32_t first = from_below ? begin : end, last = first;
        while (from_below && last < end && coordinate(order->owners[last].key, axis) == low) last++;
        while (!from_below && first > begin && coordinate(order->owners[first - 1].key, axis) == high)
            first--;
        if (from_below) begin = last;
        else end = first;
        if (axis == 2) add_block(order, first, last);
        else if (axis == 1 || order->desc->slices >> (from_below ? low : high) / SLICE_WIDTH & 1)
            add_range(order, first, last, axis + 1);
    }
}

int blend_order_add(const BlendDesc *desc, Indices *out) {
    const MeshLayout *layout = &desc->chunk->layout;
    Order order = {desc, layout->owners.items, out, 0};
    int list = mesh_list(PASS_TRANSLUCENT, FACE_NONE);
    add_range(&order, layout->starts[list], layout->starts[list + 1], 0);
    return order.quads;
}
