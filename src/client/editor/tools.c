// What each tool does with the two buttons, and with the keys that they share.
#include <stdio.h>

#include "client/editor/parts.h"
#include "protocol/path.h"

static const double STROKE_SECONDS = 0.3;

typedef struct {
    char text[64];
} Digits;

static Digits digits_of(double number) {
    Digits digits;
    snprintf(digits.text, sizeof digits.text, "%g", number);
    return digits;
}

static void complain(Client *client, const char *phrase) {
    array_push(&client->notices, mem_copy_text(phrase));
}

static const char *held_block(Client *client) {
    const char *id = toolkit_held_block(client);
    if (!id) complain(client, "editor.hold_a_block");
    return id;
}

static const char *air_of(const Client *client) {
    return content_block_id(client->mirror.content, client->mirror.content->air);
}

static void cancel(Toolkit *kit) {
    kit->picking = 0;
    kit->grip.kind = GRIP_NONE;
}

void toolkit_take(Toolkit *kit, Client *client, Tool tool) {
    client->held[CONTROL_ATTACK] = client->held[CONTROL_USE] = false;
    kit->tool = tool;
    kit->held = false;
    cancel(kit);
}

void tools_stroke(Toolkit *kit, Client *client, bool inverted) {
    static const BrushKind OPPOSITES[BRUSH_KINDS] = {
        [BRUSH_RAISE] = BRUSH_LOWER,    [BRUSH_LOWER] = BRUSH_RAISE, [BRUSH_SMOOTH] = BRUSH_FLATTEN,
        [BRUSH_FLATTEN] = BRUSH_SMOOTH, [BRUSH_CARVE] = BRUSH_BALL,  [BRUSH_PAINT] = BRUSH_SMOOTH,
        [BRUSH_BALL] = BRUSH_CARVE,
    };
    BrushKind brush = inverted ? OPPOSITES[kit->brush] : (BrushKind)kit->brush;
    bool needs_block = brush == BRUSH_PAINT || brush == BRUSH_BALL;
    const char *block = needs_block ? held_block(client) : NULL;
    kit->next_stroke = kit->seconds + STROKE_SECONDS;
    if (needs_block && !block) {
        kit->held = false;
        return;
    }
    RayHit hit = aim_brush(kit, client);
    if (hit.kind == HIT_BLOCK)
        toolkit_order(kit, client, "brush", BRUSH_NAMES[brush], path_to_block(hit.block).text,
                      digits_of(kit->radius + BRUSH_USUAL_RADIUS).text, block);
}

static Digits yaw_toward_player(const Toolkit *kit, const Client *client) {
    float step = 90 * snap_step(kit);
    return digits_of(fmodf(roundf((client->camera.yaw + 180) / step) * step, 360));
}

// A marker that is aimed at is used, and otherwise one is made, named for whose it is and what is done there.
static void pick_place(Toolkit *kit, Client *client) {
    const char *aimed = aim_at_object(kit, client);
    Json marker = toolkit_thing(kit, aimed ? aimed : "");
    char *who = mem_copy_text(toolkit_chosen(kit));
    char *field = text_format("activities.%d.at", kit->picking - 1);
    char *name = is_kind(marker, "marker") ? mem_copy_text(json_string(json_get(marker, "what")))
                                           : text_format("%.40s_%d", who, kit->picking);
    for (int n = kit->picking + 1; !is_kind(marker, "marker") && json_exists(toolkit_thing(kit, name)); n++) {
        free(name);
        name = text_format("%.40s_%d", who, n);
    }
    char *address = text_format("{\"marker\":\"%s\"}", name);
    if (!is_kind(marker, "marker"))
        toolkit_order(kit, client, "place", "marker", name, path_to_position(aim_footing(kit, client)).text,
                      yaw_toward_player(kit, client).text);
    toolkit_order(kit, client, "edit", who, field, address);
    toolkit_order(kit, client, "select", who);
    kit->picking = 0;
    free(address), free(name), free(field), free(who);
}

static void take_hold(Toolkit *kit, Client *client, const char *name) {
    Json thing = toolkit_thing(kit, name);
    if (json_exists(json_get(thing, "yaw")) && !is_kind(thing, "fixture"))
        kit->grip =
            (Grip){GRIP_BODY, .began = aim_footing(kit, client), .at = json_position(json_get(thing, "at")),
                   .yaw = (float)json_number(json_get(thing, "yaw"))};
    toolkit_order(kit, client, "select", name);
}

static void choose_object(Toolkit *kit, Client *client) {
    const char *name = aim_at_object(kit, client);
    RayHit hit = aim_at_blocks(client);
    const BlockType *type = terrain_state(&client->mirror.terrain, hit.block)->type;
    if (name) take_hold(kit, client, name);
    else if (type && type->entity) toolkit_order(kit, client, "select", path_to_block(hit.block).text);
    else toolkit_order(kit, client, "select");
}

static void set_corner(Toolkit *kit, Client *client, bool first) {
    Region region;
    BlockPos aimed = aim_at_blocks(client).block;
    if (first || !toolkit_region(kit, client, &region)) region = NO_REGION;
    region = region_with(region, aimed);
    toolkit_order(kit, client, "select", path_to_block(region.min).text, path_to_block(region.max).text);
}

static void set_route_end(Toolkit *kit, const Client *client, int end) {
    free(kit->route[end]);
    kit->route[end] = path_of_block(client->mirror.world, position_block(aim_footing(kit, client)));
    kit->inquiries[ASK_ROUTE].due = 0;
}

static bool has_chosen_point(const Toolkit *kit, const Client *client) {
    Json chosen = toolkit_thing(kit, toolkit_chosen(kit));
    return is_kind(chosen, "point") && is_here(client, chosen);
}

// On a point it takes hold, on a link it splits that, and on the ground it lays the way onward.
static void lay_way(Toolkit *kit, Client *client) {
    BlockPos near = {0};
    Json point = aim_at_point(kit, client), link = aim_at_link(kit, client, &near);
    PathText ground = path_to_block(position_block(aim_footing(kit, client)));
    if (json_exists(json_get(point, "name"))) take_hold(kit, client, json_string(json_get(point, "name")));
    else if (json_exists(point))
        toolkit_order(kit, client, "point", path_to_block(json_block(json_get(point, "at"))).text);
    else if (json_exists(link))
        toolkit_order(kit, client, "split", path_to_block(json_block(json_get(link, "from"))).text,
                      path_to_block(json_block(json_get(link, "to"))).text, path_to_block(near).text);
    else if (has_chosen_point(kit, client))
        toolkit_order(kit, client, "link", toolkit_chosen(kit), ground.text);
    else toolkit_order(kit, client, "point", ground.text);
}

static bool are_linked(const Toolkit *kit, BlockPos a, BlockPos b) {
    JSON_EACH(link, json_get(toolkit_answer(kit, ASK_NETWORK), "links")) {
        BlockPos from = json_block(json_get(link, "from")), to = json_block(json_get(link, "to"));
        if ((block_equal(from, a) && block_equal(to, b)) || (block_equal(from, b) && block_equal(to, a)))
            return true;
    }
    return false;
}

static void link_or_part(Toolkit *kit, Client *client) {
    Json point = aim_at_point(kit, client);
    const char *chosen = toolkit_chosen(kit);
    BlockPos own = json_block(json_get(toolkit_thing(kit, chosen), "at"));
    BlockPos other = json_block(json_get(point, "at"));
    if (!json_exists(point) || !has_chosen_point(kit, client) || block_equal(own, other))
        toolkit_order(kit, client, "select");
    else
        toolkit_order(kit, client, are_linked(kit, own, other) ? "unlink" : "link", chosen,
                      path_to_block(other).text);
}

static void place(Toolkit *kit, Client *client) {
    if (!*kit->what) complain(client, "editor.choose_what");
    else
        toolkit_order(kit, client, "place", PLACING_NAMES[kit->placing], kit->what,
                      path_to_position(aim_footing(kit, client)).text, yaw_toward_player(kit, client).text);
}

// A handle that is aimed at comes first.
static void use_tool(Toolkit *kit, Client *client) {
    kit->grip = handles_aimed(kit, client);
    if (kit->grip.kind) return;
    switch (kit->tool) {
    case TOOL_REGION: set_corner(kit, client, true); break;
    case TOOL_PASTE: toolkit_order(kit, client, "paste", path_to_block(aim_paste(kit, client)).text); break;
    case TOOL_BRUSH: tools_stroke(kit, client, false); break;
    case TOOL_PLACE: place(kit, client); break;
    case TOOL_OBJECT: choose_object(kit, client); break;
    case TOOL_NETWORK: lay_way(kit, client); break;
    case TOOL_ROUTE: set_route_end(kit, client, 0); break;
    default: break;
    }
}

void toolkit_primary(Toolkit *kit, Client *client, bool down) {
    kit->held = down && !kit->picking;
    kit->pressed = aim_at_blocks(client);
    if (kit->tool == TOOL_BUILD && !kit->picking) client_control(client, CONTROL_ATTACK, down);
    else if (!down) handles_let_go(kit, client);
    else if (kit->picking) pick_place(kit, client);
    else use_tool(kit, client);
}

void toolkit_secondary(Toolkit *kit, Client *client, bool down) {
    if (kit->tool == TOOL_BUILD && !kit->picking) client_control(client, CONTROL_USE, down);
    else if (!down) return;
    else if (kit->picking || kit->grip.kind) cancel(kit);
    else if (kit->tool == TOOL_REGION) set_corner(kit, client, false);
    else if (kit->tool == TOOL_PASTE) toolkit_order(kit, client, "turn");
    else if (kit->tool == TOOL_BRUSH) tools_stroke(kit, client, true);
    else if (kit->tool == TOOL_NETWORK) link_or_part(kit, client);
    else if (kit->tool == TOOL_ROUTE) set_route_end(kit, client, 1);
    else if (kit->tool == TOOL_PLACE) toolkit_take(kit, client, TOOL_OBJECT);
    else if (*toolkit_chosen(kit))
        toolkit_order(kit, client, "clone", toolkit_chosen(kit),
                      path_to_position(aim_footing(kit, client)).text);
}

static bool is_for_objects(const Toolkit *kit) { return kit->tool >= TOOL_PLACE && *toolkit_chosen(kit); }

static void step(Toolkit *kit, Client *client, int by) {
    BlockPos near = {0};
    Json link = kit->tool == TOOL_NETWORK ? aim_at_link(kit, client, &near) : (Json){0};
    double cost = round(json_number(json_get(link, "cost"))) + by;
    if (kit->tool == TOOL_PASTE) kit->lift += by;
    else if (kit->tool == TOOL_BRUSH)
        kit->radius = CLAMP(kit->radius + by, 1 - BRUSH_USUAL_RADIUS, BRUSH_MAX_RADIUS - BRUSH_USUAL_RADIUS);
    else if (json_exists(link))
        toolkit_order(kit, client, "link", path_to_block(json_block(json_get(link, "from"))).text,
                      path_to_block(json_block(json_get(link, "to"))).text,
                      digits_of(CLAMP(cost, 1, 100)).text);
}

static void replace(Toolkit *kit, Client *client) {
    RayHit hit = aim_at_blocks(client);
    StateId aimed = terrain_block(&client->mirror.terrain, hit.block);
    const char *block = held_block(client);
    if (block && aimed)
        toolkit_order(kit, client, "replace", content_block_id(client->mirror.content, aimed), block);
}

static void join(Toolkit *kit, Client *client) {
    const char *chosen = toolkit_chosen(kit);
    char *first = kit->door;
    kit->door = first || !*chosen ? NULL : mem_copy_text(chosen);
    if (first && *chosen && !text_equal(first, chosen)) toolkit_order(kit, client, "join", first, chosen);
    free(first);
}

static void turn(Toolkit *kit, Client *client) {
    double yaw = json_number(json_get(toolkit_thing(kit, toolkit_chosen(kit)), "yaw"));
    if (is_for_objects(kit))
        toolkit_order(kit, client, "face", toolkit_chosen(kit), digits_of(yaw + 90 * snap_step(kit)).text);
    else toolkit_order(kit, client, "turn");
}

void toolkit_do(Toolkit *kit, Client *client, ToolDeed deed) {
    Vec3 aim = aim_direction(client);
    switch (deed) {
    case DEED_FILL:
        if (held_block(client)) toolkit_order(kit, client, "replace", held_block(client));
        break;
    case DEED_REPLACE: replace(kit, client); break;
    case DEED_HOLLOW: toolkit_order(kit, client, "hollow"); break;
    case DEED_COPY:
    case DEED_CUT:
        toolkit_order(kit, client, deed == DEED_CUT ? "cut" : "copy");
        toolkit_take(kit, client, TOOL_PASTE);
        kit->lift = 0;
        break;
    case DEED_TURN: turn(kit, client); break;
    case DEED_MIRROR: toolkit_order(kit, client, "mirror", fabsf(aim.z) > fabsf(aim.x) ? "x" : "z"); break;
    case DEED_DELETE:
        toolkit_order(kit, client, is_for_objects(kit) ? "delete" : "replace",
                      is_for_objects(kit) ? toolkit_chosen(kit) : air_of(client));
        break;
    case DEED_JOIN: join(kit, client); break;
    case DEED_MORE:
    case DEED_LESS: step(kit, client, deed == DEED_MORE ? 1 : -1); break;
    case DEED_CYCLE:
        if (kit->tool == TOOL_BRUSH) kit->brush = (kit->brush + 1) % BRUSH_KINDS;
        else kit->snap = (kit->snap + 1) % SNAPS;
        break;
    case DEED_UNDO: toolkit_order(kit, client, "undo"); break;
    case DEED_REDO: toolkit_order(kit, client, "redo"); break;
    }
}
