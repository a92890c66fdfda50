// The painter's items.
#include <stdio.h>

#include "ui/painter.h"

// Icons are seen from above the south-east corner.
static float nearness(const Quad *quad) {
    return glms_vec3_hadd(glms_vec3_add(quad->corners[0], quad->corners[2]));
}
static int by_nearness(const void *a, const void *b) {
    const Quad *first = *(const Quad *const *)a, *second = *(const Quad *const *)b;
    int order = COMPARE(nearness(first), nearness(second));
    return order ? order : COMPARE(first, second); // An overlay stays over the face that it shares.
}

static void paint_model(Painter *painter, int x, int y, const ItemState *item) {
    const Quad *seen[MODEL_MAX_QUADS];
    size_t count = 0;
    for (size_t i = 0; i < item->model->quad_count && count < MODEL_MAX_QUADS; i++)
        if (glms_vec3_hadd(quad_normal(&item->model->quads[i])) > 0) seen[count++] = &item->model->quads[i];
    qsort(seen, count, sizeof(const Quad *), by_nearness);
    for (size_t i = 0; i < count; i++) {
        const Quad *quad = seen[i];
        DrawQuad flat = {.color = quad_color(quad, item->tint), .ink = INK_TEXTURE, .texture = quad->texture};
        for (int corner = 0; corner < 4; corner++) {
            Vec3 at = quad->corners[corner];
            flat.corners[corner][0] = ((float)x + 8 + (at.x - at.z) * 7.5F) * (float)painter->scale;
            flat.corners[corner][1] =
                ((float)y + 8.25F + (at.x + at.z) * 3.75F - at.y * 8.5F) * (float)painter->scale;
        }
        memcpy(flat.uv, quad->uv, sizeof flat.uv);
        paint_quad(painter, &flat);
    }
}

void paint_item(Painter *painter, int x, int y, const ItemState *item) {
    if (painter_is_muted(painter)) return;
    if (item->model) paint_model(painter, x, y, item);
    else paint_texture(painter, (Rect){x, y, ICON_SIZE, ICON_SIZE}, item->texture, item->tint);
}

static void paint_wear(Painter *painter, int x, int y, float left) {
    enum { WIDTH = ICON_SIZE - 2 };
    Color color = left > 0.5F ? COLOR_GOOD : COLOR_ACCENT;
    if (left <= 0.2F) color = (Color){240, 84, 64, 255};
    paint_rect(painter, x + 1, y + ICON_SIZE - 2, WIDTH, 2, (Color){20, 12, 12, 255});
    paint_rect(painter, x + 1, y + ICON_SIZE - 2, CLAMP((int)(left * WIDTH), 1, WIDTH), 1, color);
}

void paint_stack(Painter *painter, int x, int y, const Content *content, ItemStack stack) {
    if (!stack.count) return;
    const ItemState *item = &content->items[stack.item];
    paint_item(painter, x, y, item);
    if (stack.wear > 0 && item->gear.durability)
        paint_wear(painter, x, y, 1 - (float)stack.wear / (float)item->gear.durability);
    if (stack.count == 1) return;
    char count[16];
    // Four digits would run into the next slot.
    if (stack.count < 1000) snprintf(count, sizeof count, "%d", stack.count);
    else snprintf(count, sizeof count, "%dk", stack.count / 1000);
    paint_label(painter, x + ICON_SIZE + 2, y + ICON_SIZE - 8, count, 1, COLOR_TEXT);
}
