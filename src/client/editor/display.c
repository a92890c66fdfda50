// What the editor draws in the world: the draft, the selection, handles, and what the tool in hand would do.
#include "client/editor/parts.h"
#include "client/feel/facets.h"

static const Color CHOSEN = {255, 210, 112, 255}, PLAIN = {252, 243, 222, 220}, SITE = {150, 208, 96, 255};
static const Color MARKER = {120, 200, 255, 255}, SPAWN = {226, 150, 255, 255};
static const Color AXES[3] = {{255, 96, 84, 255}, {130, 226, 90, 255}, {96, 150, 255, 255}};
static const float SHOWN_WITHIN = 128, NAMED_WITHIN = 24;

static Box grown(Box box, float by) {
    return (Box){glms_vec3_subs(box.min, by), glms_vec3_adds(box.max, by)};
}
static Color with_alpha(Color color, uint8_t alpha) { return (Color){color.r, color.g, color.b, alpha}; }

static void draw_handle(Guides *guides, Handle handle, int axis, bool aimed) {
    guides_arrow(guides, handle.from, handle.to,
                 (Pen){aimed ? (Color){255, 255, 255, 255} : AXES[axis], aimed ? 5 : 4, true});
}

static void draw_handles(Toolkit *kit, const Client *client, Json thing, Position at) {
    Grip grip = kit->grip.kind ? kit->grip : handles_aimed(kit, client);
    for (int axis = 0; axis < 3; axis++)
        draw_handle(&kit->guides, handle_of_object(client, thing, at, axis), axis,
                    grip.kind == GRIP_AXIS && face_axis(grip.side) == axis);
    guides_ring(&kit->guides, glms_vec3_add(from_eye(client, at), vec3_of(0, 0.03F, 0)),
                ring_radius(client, thing, at),
                (Pen){grip.kind == GRIP_RING ? (Color){255, 255, 255, 255} : CHOSEN, 3, true});
}

static Color color_of(Json thing) {
    if (is_kind(thing, "marker")) return MARKER;
    return is_kind(thing, "spawn") ? SPAWN : PLAIN;
}

static void draw_object(Toolkit *kit, const Client *client, Json thing, const char *aimed) {
    const char *name = json_string(json_get(thing, "name"));
    bool chosen = text_equal(name, toolkit_chosen(kit));
    bool dragged = chosen && kit->grip.kind && kit->grip.kind != GRIP_SIDE;
    Position at = dragged ? kit->grip.at : json_position(json_get(thing, "at"));
    float yaw = dragged ? kit->grip.yaw : (float)json_number(json_get(thing, "yaw"));
    float distance = glms_vec3_norm(from_eye(client, at));
    if (distance > SHOWN_WITHIN || (is_kind(thing, "point") && !chosen)) return;
    Color color = chosen ? CHOSEN : color_of(thing);
    Box box = thing_box(client, thing, at);
    bool pointed = aimed && text_equal(aimed, name);
    guides_box(&kit->guides, box, (Pen){color, chosen || pointed ? 3 : 2, true});
    if (is_kind(thing, "point")) return;
    if (is_kind(thing, "marker")) guides_solid(&kit->guides, box, EVERY_FACE, with_alpha(color, 110));
    Vec3 feet = glms_vec3_add(from_eye(client, at), vec3_of(0, 0.05F, 0));
    if (!is_kind(thing, "fixture"))
        guides_arrow(&kit->guides, feet,
                     glms_vec3_muladds(look_direction(yaw, 0), (box.max.x - box.min.x) / 2 + 0.5F, feet),
                     (Pen){color, 2, false});
    if (chosen || pointed || distance < NAMED_WITHIN)
        guides_label(&kit->guides, vec3_of(feet.x, box.max.y + 0.1F, feet.z),
                     is_kind(thing, "marker") ? json_string(json_get(thing, "what")) : name, color);
    if (chosen && kit->tool == TOOL_OBJECT && !is_kind(thing, "fixture"))
        draw_handles(kit, client, thing, at);
}

static void draw_things(Toolkit *kit, const Client *client) {
    const char *aimed = kit->tool == TOOL_OBJECT || kit->picking ? aim_at_object(kit, client) : NULL;
    JSON_EACH(thing, json_get(toolkit_answer(kit, ASK_DRAFT), "things")) {
        if (!is_here(client, thing)) continue;
        if (json_exists(json_get(thing, "yaw"))) draw_object(kit, client, thing, aimed);
        if (!is_kind(thing, "site")) continue;
        Vec3 corner = guides_corner(&kit->guides, json_block(json_get(thing, "at")));
        BlockPos size = json_block(json_get(thing, "size"));
        Box box =
            grown((Box){corner, glms_vec3_add(corner, vec3_of((float)size.x, (float)size.y, (float)size.z))},
                  0.06F);
        guides_box(&kit->guides, box, (Pen){SITE, 2, true});
        guides_label(&kit->guides,
                     vec3_of((box.min.x + box.max.x) / 2, box.max.y, (box.min.z + box.max.z) / 2),
                     json_string(json_get(thing, "name")), SITE);
    }
    for (size_t i = 0; kit->tool == TOOL_OBJECT && i < mirror_puppet_count(&client->mirror); i++) {
        const MirrorPuppet *puppet = mirror_puppet(&client->mirror, i);
        bool chosen = text_equal(puppet->state.ref, toolkit_chosen(kit));
        if (chosen || (aimed && text_equal(aimed, puppet->state.ref)))
            guides_box(&kit->guides, body_box(from_eye(client, puppet->shown), mirror_bulk(puppet)),
                       (Pen){with_alpha(chosen ? CHOSEN : PLAIN, 130), 1.5F, false});
    }
}

static void draw_selection(Toolkit *kit, const Client *client) {
    Region region;
    if (!toolkit_region(kit, client, &region) || kit->tool > TOOL_PASTE) return;
    if (kit->grip.kind == GRIP_SIDE) region = kit->grip.region;
    Box box = grown(guides_region(&kit->guides, region), 0.02F);
    guides_box(&kit->guides, box, (Pen){CHOSEN, kit->tool == TOOL_REGION ? 3 : 1.5F, true});
    if (kit->tool != TOOL_REGION) return;
    guides_solid(&kit->guides, box, EVERY_FACE, with_alpha(CHOSEN, 36));
    Grip grip = kit->grip.kind ? kit->grip : handles_aimed(kit, client);
    for (Face side = 0; side < FACE_COUNT; side++)
        draw_handle(&kit->guides, handle_of_side(client, region, side), face_axis(side),
                    grip.kind && grip.side == side);
}

static Color ghost_of(const Content *content, const char *id) {
    StateId state = registry_find_saved(&content->registries[KIND_BLOCK], id, &(Error){0});
    const BlockState *block = &content->blocks[state];
    const Quad *quad = block->model.quads;
    for (uint32_t i = 0; i < block->model.quad_count; i++)
        if (block->model.quads[i].facing == FACE_UP) quad = &block->model.quads[i];
    return with_alpha(
        block->model.quad_count
            ? texture_color(content, quad->texture, quad->tinted ? block->tint : (Color){255, 255, 255, 255})
            : MARKER,
        190);
}

static void draw_paste(Toolkit *kit, const Client *client) {
    Json clipboard = toolkit_answer(kit, ASK_CLIPBOARD), palette = json_get(clipboard, "palette");
    if (!json_exists(clipboard)) return;
    BlockPos size = json_block(json_get(clipboard, "size"));
    Vec3 corner = guides_corner(&kit->guides, aim_paste(kit, client));
    Vec3 far = glms_vec3_add(corner, vec3_of((float)size.x, (float)size.y, (float)size.z));
    guides_box(&kit->guides, grown((Box){corner, far}, 0.02F), (Pen){MARKER, 2, true});
    ARRAY(Color) colors = {0};
    JSON_EACH(id, palette) array_push(&colors, ghost_of(client->mirror.content, json_string(id)));
    float step = (float)CLAMP(json_number(json_get(clipboard, "step")), 1, 1024);
    for (Json next = json_first(json_get(clipboard, "cubes")); json_exists(next) && colors.count;) {
        enum { X, Y, Z, COLOR, SIDES, NUMBERS }; // For each cube.
        float numbers[NUMBERS];
        for (size_t i = 0; i < COUNT_OF(numbers); i++, next = json_next(next))
            numbers[i] = (float)CLAMP(json_number(next), 0, UINT16_MAX);
        Vec3 low = glms_vec3_add(corner, vec3_of(numbers[X], numbers[Y], numbers[Z]));
        guides_solid(&kit->guides, (Box){low, glms_vec3_minv(glms_vec3_adds(low, step), far)},
                     (FaceSet)((int)numbers[SIDES] & EVERY_FACE),
                     colors.items[(size_t)numbers[COLOR] % colors.count]);
    }
    array_deinit(&colors);
}

static void draw_cursor(Toolkit *kit, const Client *client) {
    Guides *guides = &kit->guides;
    RayHit hit = kit->tool == TOOL_BRUSH ? aim_brush(kit, client) : aim_at_blocks(client);
    Box block = guides_region(guides, (Region){hit.block, hit.block});
    Vec3 footing = glms_vec3_add(from_eye(client, aim_footing(kit, client)), vec3_of(0, 0.04F, 0));
    Json chosen = toolkit_thing(kit, toolkit_chosen(kit));
    if (kit->picking || kit->tool == TOOL_PLACE || kit->tool >= TOOL_NETWORK)
        guides_ring(guides, footing, 0.4F, (Pen){MARKER, 3, false});
    else if (kit->tool == TOOL_REGION && !kit->grip.kind)
        guides_box(guides, grown(block, 0.01F), (Pen){PLAIN, 2, false});
    else if (kit->tool == TOOL_PASTE) draw_paste(kit, client);
    else if (kit->tool == TOOL_BRUSH && hit.kind == HIT_BLOCK)
        guides_ring(guides, vec3_of(block.min.x + 0.5F, block.max.y + 0.05F, block.min.z + 0.5F),
                    (float)(kit->radius + BRUSH_USUAL_RADIUS) + 0.5F, (Pen){CHOSEN, 3, true});
    if (kit->tool == TOOL_NETWORK && is_kind(chosen, "point") && is_here(client, chosen) && !kit->grip.kind)
        guides_line(
            guides,
            glms_vec3_add(from_eye(client, json_position(json_get(chosen, "at"))), vec3_of(0, 0.2F, 0)),
            footing, (Pen){with_alpha(CHOSEN, 150), 1.5F, false});
}

void toolkit_draw(Toolkit *kit, const Client *client) {
    guides_begin(&kit->guides, client->camera.eye);
    overlays_draw(kit, client);
    if (!kit->open) return;
    draw_things(kit, client);
    draw_selection(kit, client);
    draw_cursor(kit, client);
}
