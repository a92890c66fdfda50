// Overlays, which show why: borders, light, what bodies collide with, the network, a route, and what someone
// is after.
#include <stdio.h>

#include "client/editor/parts.h"

static const Color GOOD = {150, 226, 110, 255}, WARY = {255, 196, 70, 255}, BAD = {255, 96, 84, 255};
static const Color COOL = {120, 200, 255, 255}, PALE = {225, 225, 235, 200};
static const Color WAY = {255, 110, 235, 255}; // No ground is of this colour.
enum { LIGHT_RADIUS = 12, NUMBERED_RADIUS = 4, BOXES_RADIUS = 5, DARK = 4 };

// The walls of the square of that edge which the eye is in, as a grid.
static void draw_borders(Guides *guides, BlockPos corner, int edge, int spacing, Pen pen) {
    enum { TALL = 64 };
    corner.y = floor_div(corner.y, CHUNK_EDGE) * CHUNK_EDGE - TALL;
    Vec3 low = guides_corner(guides, corner);
    for (int wall = 0; wall < 4; wall++) {
        Vec3 along = wall < 2 ? vec3_of(1, 0, 0) : vec3_of(0, 0, 1);
        Vec3 start = glms_vec3_muladds(vec3_of(along.z, 0, along.x), (float)(wall % 2 * edge), low);
        for (int at = 0; at <= edge; at += spacing) {
            Vec3 foot = glms_vec3_muladds(along, (float)at, start);
            guides_line(guides, foot, glms_vec3_add(foot, vec3_of(0, 2 * TALL, 0)),
                        (Pen){pen.color, at % edge ? pen.width : 2 * pen.width, false});
        }
        for (int y = 0; y <= 2 * TALL; y += spacing) {
            Vec3 end = glms_vec3_add(start, vec3_of(0, (float)y, 0));
            guides_line(guides, end, glms_vec3_muladds(along, (float)edge, end),
                        (Pen){pen.color, y % CHUNK_EDGE ? pen.width : 2 * pen.width, false});
        }
    }
}

// On each floor: red where it is always dark, yellow where only the sky lights it, and near by the two
// levels.
static void draw_light(Guides *guides, const Terrain *terrain, BlockPos eye) {
    Region region = region_grown((Region){eye, eye}, LIGHT_RADIUS);
    for (BlockPos at = region.min; at.x <= region.max.x; at.x++)
        for (at.z = region.min.z; at.z <= region.max.z; at.z++)
            for (at.y = region.min.y; at.y <= eye.y + 2; at.y++) {
                const BlockState *under = terrain_state(terrain, block_beside(at, FACE_DOWN));
                if (!under->type || !under->solid || !under->model.is_cube ||
                    terrain_state(terrain, at)->solid)
                    continue;
                Light light = terrain_light(terrain, at);
                int sky = light_level(light, 0);
                int lamps = MAX(MAX(light_level(light, 1), light_level(light, 2)), light_level(light, 3));
                Color color = sky > DARK ? WARY : BAD;
                if (lamps > DARK) color = GOOD;
                Vec3 middle = glms_vec3_add(guides_corner(guides, at), vec3_of(0.5F, 0.02F, 0.5F));
                Vec3 half = vec3_of(0.3F, 0, 0.3F);
                guides_solid(guides, (Box){glms_vec3_sub(middle, half), glms_vec3_add(middle, half)},
                             face_bit(FACE_UP), (Color){color.r, color.g, color.b, 120});
                char text[16];
                snprintf(text, sizeof text, "%d/%d", lamps, sky);
                if (glms_vec3_norm(middle) < NUMBERED_RADIUS + 1) guides_label(guides, middle, text, color);
            }
}

static void draw_boxes(Guides *guides, const Client *client, BlockPos eye) {
    const Terrain *terrain = &client->mirror.terrain;
    Region region = region_grown((Region){eye, eye}, BOXES_RADIUS);
    for (BlockPos at = region.min; at.x <= region.max.x; at.x++)
        for (at.z = region.min.z; at.z <= region.max.z; at.z++)
            for (at.y = region.min.y; at.y <= region.max.y; at.y++) {
                const BlockState *block = terrain_state(terrain, at);
                bool hidden = true;
                for (Face side = 0; side < FACE_COUNT; side++)
                    hidden &= terrain_state(terrain, block_beside(at, side))->opaque;
                for (uint32_t i = 0; block->solid && !hidden && i < block->model.box_count; i++) {
                    Box box = block->model.boxes[i];
                    if (block->tall) {
                        box.min.y = 0;
                        box.max.y = TALL_HEIGHT;
                    }
                    Vec3 corner = guides_corner(guides, at);
                    guides_box(
                        guides, (Box){glms_vec3_add(box.min, corner), glms_vec3_add(box.max, corner)},
                        (Pen){block->model.is_cube ? PALE : WARY, block->model.is_cube ? 1 : 2, false});
                }
            }
    for (size_t i = 0; i < mirror_puppet_count(&client->mirror); i++) {
        const MirrorPuppet *puppet = mirror_puppet(&client->mirror, i);
        if (!puppet->state.fixed)
            guides_box(guides, body_box(from_eye(client, puppet->shown), mirror_bulk(puppet)),
                       (Pen){GOOD, 2, false});
    }
}

static Vec3 place_of(const Guides *guides, Json block) {
    return glms_vec3_add(guides_corner(guides, json_block(block)), vec3_of(0.5F, 0.2F, 0.5F));
}

static void draw_network(Toolkit *kit, const Client *client) {
    Guides *guides = &kit->guides;
    Json network = toolkit_answer(kit, ASK_NETWORK);
    bool edits = kit->open && kit->tool == TOOL_NETWORK;
    Json point = edits ? aim_at_point(kit, client) : (Json){0};
    Json link = edits && !json_exists(point) ? aim_at_link(kit, client, &(BlockPos){0}) : (Json){0};
    JSON_EACH(each, json_get(network, "links")) {
        Vec3 from = place_of(guides, json_get(each, "from")), to = place_of(guides, json_get(each, "to"));
        double cost = json_number(json_get(each, "cost"));
        bool is_dear = cost > 1.05;
        guides_line(guides, from, to, (Pen){is_dear ? WARY : COOL, each.node == link.node ? 5 : 2.5F, true});
        char text[32];
        snprintf(text, sizeof text, "×%g", cost);
        if (is_dear || each.node == link.node) guides_label(guides, glms_vec3_center(from, to), text, WARY);
    }
    JSON_EACH(each, json_get(network, "points")) {
        Vec3 at = place_of(guides, json_get(each, "at"));
        bool buried = json_bool(json_get(each, "buried")), cut_off = json_bool(json_get(each, "cut_off"));
        Color color = json_exists(json_get(each, "name")) ? GOOD : COOL;
        if (buried || cut_off) color = buried ? BAD : WARY;
        float half = each.node == point.node ? 0.22F : 0.14F;
        Box box = {glms_vec3_subs(at, half), glms_vec3_adds(at, half)};
        guides_solid(guides, box, EVERY_FACE, color);
        guides_box(guides, box, (Pen){buried || cut_off ? color : PALE, 2, buried || cut_off});
        if (buried || (cut_off && each.node == point.node))
            guides_label(guides, box.max, buried ? "editor.buried" : "editor.cut_off", color);
    }
}

static Vec3 draw_chain(Guides *guides, Vec3 from, Json places, Vec3 offset, Pen pen) {
    JSON_EACH(place, places) {
        Vec3 to = glms_vec3_add(position_delta(guides->origin, json_position(place)), offset);
        guides_line(guides, from, to, pen);
        from = to;
    }
    return from;
}

static void draw_route(Toolkit *kit, const Client *client) {
    JSON_EACH(leg, json_get(toolkit_answer(kit, ASK_ROUTE), "legs")) {
        if (!is_here(client, leg)) continue;
        Vec3 start = glms_vec3_add(place_of(&kit->guides, json_at(leg, "points.0")), vec3_of(0, 0.3F, 0));
        Vec3 end = draw_chain(&kit->guides, start, json_get(leg, "points"), glms_vec3_broadcast(0.5F),
                              (Pen){WAY, 5, true});
        guides_ring(&kit->guides, start, 0.3F, (Pen){WAY, 3, true});
        guides_ring(&kit->guides, end, 0.5F, (Pen){WAY, 3, true});
        if (json_exists(json_get(leg, "door")))
            guides_label(&kit->guides, end, json_string(json_get(leg, "door")), WAY);
    }
}

static void draw_mind(Toolkit *kit, const Client *client) {
    Guides *guides = &kit->guides;
    Json mind = toolkit_answer(kit, ASK_WHY);
    if (!is_here(client, mind)) return;
    Vec3 lift = vec3_of(0, 0.1F, 0);
    Vec3 feet = glms_vec3_add(from_eye(client, json_position(json_get(mind, "position"))), lift);
    draw_chain(guides, draw_chain(guides, feet, json_get(mind, "steps"), lift, (Pen){WAY, 4, true}),
               json_get(mind, "way"), lift, (Pen){COOL, 3, true});
    if (text_equal(json_string(json_get(mind, "goal_world")), client->mirror.world)) {
        Vec3 goal = glms_vec3_add(from_eye(client, json_position(json_get(mind, "goal"))), lift);
        guides_ring(guides, goal, 0.6F, (Pen){WARY, 4, true});
        guides_arrow(guides, glms_vec3_add(goal, vec3_of(0, 2, 0)), goal, (Pen){WARY, 4, true});
    }
    for (size_t i = 0; i < mirror_puppet_count(&client->mirror); i++) {
        const MirrorPuppet *puppet = mirror_puppet(&client->mirror, i);
        Json opinion = json_get(json_get(mind, "opinions"), puppet->state.ref);
        char text[32];
        snprintf(text, sizeof text, "%+.0f", CLAMP(json_number(opinion), -100, 100));
        if (json_exists(opinion))
            guides_label(
                guides,
                glms_vec3_add(from_eye(client, puppet->shown), vec3_of(0, puppet->state.size.height / 2, 0)),
                text, json_number(opinion) < 0 ? BAD : GOOD);
    }
}

void overlays_draw(Toolkit *kit, const Client *client) {
    Guides *guides = &kit->guides;
    BlockPos eye = position_block(client->camera.eye);
    if (kit->overlays[OVERLAY_CELLS])
        draw_borders(guides, cell_block(client->camera.eye.cell, -CELL_HALF, (int)eye.y, -CELL_HALF),
                     CELL_EDGE, CHUNK_EDGE / 2, (Pen){BAD, 1, false});
    if (kit->overlays[OVERLAY_CHUNKS])
        draw_borders(guides, chunk_corner(chunk_of(eye)), CHUNK_EDGE, 4, (Pen){WARY, 1, false});
    if (kit->overlays[OVERLAY_LIGHT]) draw_light(guides, &client->mirror.terrain, eye);
    if (kit->overlays[OVERLAY_BOXES]) draw_boxes(guides, client, eye);
    if (kit->overlays[OVERLAY_NETWORK] || (kit->open && kit->tool >= TOOL_NETWORK)) draw_network(kit, client);
    if (kit->open && kit->tool >= TOOL_NETWORK) draw_route(kit, client);
    if (kit->overlays[OVERLAY_MIND]) draw_mind(kit, client);
}
