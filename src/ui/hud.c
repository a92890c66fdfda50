#include "ui/hud.h"

#include <inttypes.h>
#include <stdio.h>

enum { SLOT = 22, MARGIN = 4 };

void hud_count_frame(Hud *hud, float seconds) {
    hud->frame_seconds[hud->frames++ % FRAME_HISTORY] = seconds;
    hud->seconds += seconds;
}

static void paint_crosshair(Painter *painter, const Client *client) {
    Painter fine = {.list = painter->list, .scale = 1};
    int s = painter->scale, x = painter->width * s / 2 - s / 2, y = painter->height * s / 2 - s / 2;
    for (int edge = 1; edge >= 0; edge--) { // A dark edge keeps it visible on snow.
        Color color = edge ? (Color){0, 0, 0, 70} : COLOR_TEXT;
        paint_rect(&fine, x - 4 * s - edge, y - edge, 9 * s + 2 * edge, s + 2 * edge, color);
        paint_rect(&fine, x - edge, y - 4 * s - edge, s + 2 * edge, 9 * s + 2 * edge, color);
    }
    float progress = client_dig_progress(client);
    if (progress <= 0) return;
    paint_rect(painter, painter->width / 2 - 13, painter->height / 2 + 10, 26, 4, COLOR_PANEL);
    paint_rect(painter, painter->width / 2 - 12, painter->height / 2 + 11, (int)(24 * progress), 2,
               COLOR_ACCENT);
}

static void paint_hotbar(Painter *painter, const Mirror *mirror) {
    int left = (painter->width - HOTBAR_SLOTS * SLOT) / 2, top = painter->height - SLOT - MARGIN;
    paint_rect(painter, left, top, HOTBAR_SLOTS * SLOT, SLOT, COLOR_PANEL);
    paint_frame(painter, left - 1, top - 1, HOTBAR_SLOTS * SLOT + 2, SLOT + 2, COLOR_PANEL);
    for (int i = 0; i < HOTBAR_SLOTS; i++)
        paint_rect(painter, left + i * SLOT + 1, top + 1, SLOT - 2, SLOT - 2,
                   color_faded(COLOR_TEXT, i == mirror->inventory.selected ? 0.26F : 0.1F));
    paint_frame(painter, left + mirror->inventory.selected * SLOT, top, SLOT, SLOT, COLOR_ACCENT);
    for (int i = 0; i < HOTBAR_SLOTS; i++) {
        ItemStack stack = mirror->inventory.slots[i];
        if (stack.count)
            paint_item(painter, left + i * SLOT + (SLOT - ICON_SIZE) / 2, top + (SLOT - ICON_SIZE) / 2,
                       &mirror->content->items[stack.item]);
    }
    for (int i = 0; i < HOTBAR_SLOTS; i++) {
        char count[16];
        snprintf(count, sizeof count, "%d", mirror->inventory.slots[i].count);
        if (mirror->inventory.slots[i].count > 1)
            paint_label(painter, left + (i + 1) * SLOT - 1, top + SLOT - LINE_HEIGHT, count, 1, COLOR_TEXT);
    }
}

static void paint_placeholder_label(Painter *painter, const Client *client) {
    const Mirror *mirror = &client->mirror;
    RayHit hit = client_aim(client);
    const Definition *aimed = NULL;
    if (hit.kind == HIT_BLOCK) aimed = (const Definition *)terrain_state(&mirror->terrain, hit.block)->type;
    if (hit.kind == HIT_TARGET) {
        const PuppetState *puppet = &mirror_puppet(mirror, hit.target)->state;
        aimed = mirror->content->registries[puppet->item ? KIND_ITEM : KIND_ENTITY]
                    .states.items[puppet->item ? puppet->item : puppet->type]
                    .definition;
    }
    if (!aimed || !aimed->placeholder) return;
    char *label = text_format("%s" PLACEHOLDER_LABEL, aimed->id);
    int width = font_width(painter->font, TEXT_KEY(label)) + 6, y = painter->height / 2 + 18;
    paint_rect(painter, (painter->width - width) / 2, y - 1, width, LINE_HEIGHT + 2, COLOR_PANEL);
    paint_label(painter, painter->width / 2, y, label, 0.5F, COLOR_TEXT);
    free(label);
}

void hud_paint(Hud *hud, Painter *painter, const Client *client) {
    const Mirror *mirror = &client->mirror;
    paint_crosshair(painter, client);
    paint_placeholder_label(painter, client);
    paint_hotbar(painter, mirror);
    StateId held = mirror->inventory.slots[mirror->inventory.selected].item;
    if (held != hud->shown_item) hud->shown_item = held, hud->shown_seconds = hud->seconds;
    float strength = (hud->shown_seconds + 2 - hud->seconds) * 3;
    if (!held || strength <= 0) return;
    const char *title = mirror->content->items[held].title;
    int width = font_width(painter->font, TEXT_KEY(title)) + 6,
        y = painter->height - SLOT - MARGIN - LINE_HEIGHT - 5;
    paint_rect(painter, (painter->width - width) / 2, y, width, LINE_HEIGHT + 1,
               color_faded(COLOR_PANEL, strength));
    paint_label(painter, painter->width / 2, y, title, 0.5F, color_faded(COLOR_TEXT, strength));
}

// "key.left_shift" as "Left Shift", and "mouse.left" as "Mouse Left".
static void add_input_name(Text *out, const Bindings *bindings, const char *action) {
    const char *name = bindings_input_for(bindings, action);
    if (text_starts_with(name, "key.")) name += strlen("key.");
    for (bool first = true; *name; name++) {
        bool gap = *name == '_' || *name == '.';
        text_print(out, "%c", gap ? ' ' : first && *name >= 'a' ? *name - 'a' + 'A' : *name);
        first = gap;
    }
}

void hud_paint_hint(const Hud *hud, Painter *painter, const Bindings *bindings) {
    float strength = 8 - hud->seconds;
    if (strength <= 0) return;
    Text hint = {0};
    add_input_name(&hint, bindings, "game.menu");
    text_print(&hint, " shows the keys");
    paint_label(painter, painter->width - MARGIN, painter->height - MARGIN - LINE_HEIGHT, hint.items, 1,
                color_faded(COLOR_TEXT, strength));
    array_deinit(&hint);
}

void hud_paint_keys(Painter *painter, const Bindings *bindings) {
    static const struct {
        const char *title, *actions[4];
    } ROWS[] = {
        {"Walk", {"player.move.forward", "player.move.left", "player.move.back", "player.move.right"}},
        {"Jump, swim, rise", {"player.jump"}},
        {"Sneak, sink", {"player.sneak"}},
        {"Sprint", {"player.sprint"}},
        {"Fly", {"player.fly"}},
        {"Dig", {"player.attack"}},
        {"Build", {"player.use"}},
        {"Take this block in hand", {"player.pick_block"}},
        {"Drop", {"player.drop"}},
        {"Next row of items", {"hotbar.next_row"}},
        {"Console", {"console.open"}},
        {"Position and frame times", {"game.overlay"}},
    };
    enum { WIDTH = 240, ROW = LINE_HEIGHT + 2, PAD = 12, HEIGHT = (COUNT_OF(ROWS) + 4) * ROW + PAD };
    int left = (painter->width - WIDTH) / 2, y = (painter->height - HEIGHT) / 2 - MARGIN;
    paint_rect(painter, left, y, WIDTH, HEIGHT, color_faded((Color){16, 20, 30, 255}, 0.85F));
    paint_frame(painter, left - 1, y - 1, WIDTH + 2, HEIGHT + 2, color_faded(COLOR_TEXT, 0.35F));
    paint_label(painter, painter->width / 2, y += PAD - MARGIN, "Ninefold", 0.5F, COLOR_ACCENT);
    y += ROW / 2;
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Text keys = {0};
        for (size_t k = 0; k < COUNT_OF(ROWS[i].actions) && ROWS[i].actions[k]; k++) {
            text_print(&keys, " ");
            add_input_name(&keys, bindings, ROWS[i].actions[k]);
        }
        paint_label(painter, left + PAD, y += ROW, ROWS[i].title, 0, COLOR_DIM);
        paint_label(painter, left + WIDTH - PAD, y, text_string(&keys), 1, COLOR_TEXT);
        array_deinit(&keys);
    }
    paint_label(painter, painter->width / 2, y + ROW + ROW / 2, "Click to play. Closing the window saves.",
                0.5F, COLOR_ACCENT);
}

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
