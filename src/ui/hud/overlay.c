// The debug overlay: position, and frame times.
#include <inttypes.h>

#include "ui/hud/hud.h"

enum { MARGIN = 4 };

void hud_count_frame(Hud *hud, float seconds) { hud->frame_seconds[hud->frames++ % FRAME_HISTORY] = seconds; }

static float mean_frame_seconds(const Hud *hud) {
    float total = 1e-6F;
    for (size_t i = 0; i < FRAME_HISTORY; i++) total += hud->frame_seconds[i];
    return total / (float)CLAMP(hud->frames, 1, FRAME_HISTORY);
}

static void describe(const Hud *hud, const Client *client, FrameCost cost, Text *out) {
    float mean = mean_frame_seconds(hud), slowest = 0;
    for (size_t i = 0; i < FRAME_HISTORY; i++) slowest = fmaxf(slowest, hud->frame_seconds[i]);
    Position at = client->prediction.body.position;
    double position[3];
    position_to_doubles(at, position);
    WrapEvent wrap = client->mirror.last_wrap;
    text_print(out, "%.0f fps, %.1f ms a frame, slowest %.1f\n", 1 / mean, mean * 1000, slowest * 1000);
    text_print(out, "%s\nposition %.2f, %.2f, %.2f\n", client->mirror.world, position[0], position[1],
               position[2]);
    text_print(out, "cell %" PRId64 ", %" PRId64 ", offset %.2f, %.2f", at.cell.x, at.cell.z, at.offset.x,
               at.offset.z);
    if (!cell_equal(wrap.from, wrap.to))
        text_print(out, ", came from %" PRId64 ", %" PRId64, wrap.from.x, wrap.from.z);
    text_print(out, "\nyaw %.1f, pitch %.1f\n", client->camera.yaw, client->camera.pitch);
    text_print(out, "%d quads in %d calls, %" PRId64 " bakes, %" PRId64 " splices\n", cost.quads,
               cost.draw_calls, client->meshes->bakes, client->meshes->splices);
    RayHit hit = client_aim(client);
    if (hit.kind == HIT_TARGET)
        text_print(out, "%s\n", mirror_puppet(&client->mirror, hit.target)->state.ref);
    if (hit.kind == HIT_BLOCK)
        text_print(
            out, "%s at %" PRId64 ", %" PRId64 ", %" PRId64 "\n",
            content_block_id(client->mirror.content, terrain_block(&client->mirror.terrain, hit.block)),
            hit.block.x, hit.block.y, hit.block.z);
}

void hud_paint_overlay(const Hud *hud, Painter *painter, const Client *client, FrameCost cost) {
    enum { GRAPH_HEIGHT = 40 };
    Text lines = {0};
    describe(hud, client, cost, &lines);
    int y = MARGIN;
    for (const char *line = lines.items; *line; line += strcspn(line, "\n") + 1, y += LINE_HEIGHT) {
        size_t size = strcspn(line, "\n");
        paint_rect(painter, MARGIN - 2, y, font_width(painter->font, line, size) + 4, LINE_HEIGHT,
                   color_faded(COLOR_PANEL, 0.7F));
        paint_text(painter, MARGIN, y, line, size, COLOR_TEXT);
    }
    array_deinit(&lines);
    int left = painter->width - MARGIN - FRAME_HISTORY;
    paint_rect(painter, left, MARGIN, FRAME_HISTORY, GRAPH_HEIGHT, color_faded(COLOR_PANEL, 0.7F));
    // The mean is a third of the way up, so that a stutter stands out on a fast machine and a slow one alike.
    float mean = mean_frame_seconds(hud);
    for (int i = 0; i < FRAME_HISTORY; i++) {
        float share = hud->frame_seconds[(hud->frames + (size_t)i) % FRAME_HISTORY] / mean;
        int height = (int)ceilf(fminf(share / 3, 1) * GRAPH_HEIGHT);
        paint_rect(painter, left + i, MARGIN + GRAPH_HEIGHT - height, 1, height,
                   share > 2 ? COLOR_ERROR : (Color){150, 220, 150, 220});
    }
}
