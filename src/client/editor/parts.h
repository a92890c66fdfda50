// parts.h: what the files of this folder share. A Vec3 here is from the eye.
#pragma once
#include "client/editor/toolkit.h"
#include "core/json/tidy.h"

#define TOOL_REACH 96.0F

// aim.c
static inline Vec3 from_eye(const Client *client, Position at) {
    return position_delta(client->camera.eye, at);
}
static inline Vec3 aim_direction(const Client *client) {
    return look_direction(client->camera.yaw, client->camera.pitch);
}
static inline bool is_here(const Client *client, Json thing) {
    return client->mirror.world && text_equal(json_string(json_get(thing, "world")), client->mirror.world);
}
static inline bool is_kind(Json thing, const char *kind) {
    return text_equal(json_string(json_get(thing, "kind")), kind);
}

RayHit aim_at_blocks(const Client *client); // With none in reach, it is a block of air a little way ahead.
RayHit aim_brush(const Toolkit *kit, const Client *client);     // Only `kind` and `block` are of use.
Position aim_footing(const Toolkit *kit, const Client *client); // Where an object would stand.
BlockPos aim_paste(const Toolkit *kit, const Client *client);   // The clipboard's lowest corner.
Box thing_box(const Client *client, Json thing, Position at);
const char *aim_at_object(const Toolkit *kit, const Client *client); // A thing's name, a RefID, or NULL.
Json aim_at_point(const Toolkit *kit, const Client *client);         // Among the network's, or absent.
Json aim_at_link(const Toolkit *kit, const Client *client, BlockPos *near);
float snap_step(const Toolkit *kit);

// handles.c
typedef struct {
    Vec3 from, to;
} Handle;
Handle handle_of_object(const Client *client, Json thing, Position at, int axis);
Handle handle_of_side(const Client *client, Region region, Face side);
float ring_radius(const Client *client, Json thing, Position at);
float aim_misses_line(const Client *client, Vec3 from, Vec3 to, float *share); // As a slope from the eye.
Grip handles_aimed(const Toolkit *kit, const Client *client);
void handles_drag(Toolkit *kit, const Client *client);
void handles_let_go(Toolkit *kit, Client *client);

// tools.c
void tools_stroke(Toolkit *kit, Client *client, bool inverted);

// overlays.c
void overlays_draw(Toolkit *kit, const Client *client);
