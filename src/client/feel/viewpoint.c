#include "client/feel/viewpoint.h"

static const float PROBE_STEP = 0.05F, FIGURE_ROOM = 0.7F;
static const float BOOM_RISE = 9, HURT_TILT = 6, DEAD_TILT = 50, DRAWN_ZOOM = 0.88F;
static const float DEAD_DROP = 0.4F; // The eye stays above the block at the feet, where a grave may stand.

// A body moves along one axis at a time, so only short moves keep to the line.
float lens_clearance(const Terrain *terrain, Position eye, Vec3 direction, float most) {
    Body body = {.position = position_moved(eye, vec3_of(0, -LENS_SIZE.height / 2, 0))};
    for (int step = 0; (float)step * PROBE_STEP < most; step++) {
        Position before = body.position;
        body.velocity = direction;
        body_move(&body, terrain, &(MoveRules){.size = LENS_SIZE}, glms_vec3_scale(direction, PROBE_STEP));
        float last = PROBE_STEP;
        for (int axis = 0; axis < 3; axis++)
            if (body.velocity.raw[axis] != direction.raw[axis])
                last = fminf(last, position_delta(before, body.position).raw[axis] / direction.raw[axis]);
        if (last < PROBE_STEP) return CLAMP((float)step * PROBE_STEP + last, 0, most);
    }
    return most;
}

// From behind it looks over the head, which would hide what is aimed at.
static Vec3 boom_direction(const Lens *lens, const Camera *camera) {
    if (lens->mode == VIEW_FRONT) return look_direction(camera->yaw, camera->pitch);
    return glms_vec3_negate(look_direction(camera->yaw, camera->pitch - BOOM_RISE));
}

void lens_move(Lens *lens, const Client *client, const Actor *self, float seconds) {
    const Mirror *mirror = &client->mirror;
    if (lens->mode != VIEW_EYES) { // It comes in at once, and goes out gently.
        float room = lens_clearance(&mirror->terrain, client->camera.eye,
                                    boom_direction(lens, &client->camera), BOOM_LENGTH);
        lens->boom = lens->boom > 0 ? fminf(ease(lens->boom, room, 7, seconds), room) : room;
    }
    lens->bob =
        ease(lens->bob, client->prediction.body.on_ground ? fminf(self->stance.pace, 1) : 0, 10, seconds);
    lens->sink = ease(lens->sink, 0, 14, seconds);
    for (size_t i = 0; i < client->happenings.count; i++)
        if (client->happenings.items[i].own && client->happenings.items[i].kind == HAPPEN_LAND)
            lens->sink = fminf(0.05F * client->happenings.items[i].strength, 0.4F);
    lens->dip = ease(lens->dip, lens->sink, 24, seconds);
    bool draws = mirror->content->items[mirror_held(mirror).item].gear.draw > 0;
    lens->focus = ease(lens->focus, draws ? mirror->condition.using : 0, 12, seconds);
}

Viewpoint lens_viewpoint(const Lens *lens, const Camera *camera, const Actor *self, bool bobs) {
    Viewpoint view = {camera->eye,
                      camera->yaw,
                      camera->pitch,
                      .zoom = camera->zoom * glm_lerp(1, DRAWN_ZOOM, lens->focus * lens->focus),
                      .outside = lens->boom > FIGURE_ROOM,
                      .first_person = lens->mode == VIEW_EYES};
    if (!view.first_person)
        view.eye = position_moved(view.eye, glms_vec3_scale(boom_direction(lens, camera), lens->boom));
    if (lens->mode == VIEW_FRONT) {
        view.yaw += 180;
        view.pitch = -view.pitch;
    }
    if (!self || !view.first_person) return view;
    view.roll = HURT_TILT * sinf(glm_pow2(self->stance.flush) * GLM_PIf) + DEAD_TILT * self->fallen;
    Vec3 shift = vec3_of(0, -DEAD_DROP * self->fallen, 0);
    if (bobs) {
        float sway = sinf(self->stance.stride * GLM_PIf) * lens->bob;
        shift = glms_vec3_muladds(look_direction(camera->yaw + 90, 0), 0.02F * sway, shift);
        shift.y -= 0.045F * sway * sway + lens->dip;
        view.roll += 0.2F * sway;
    }
    if (shift.y != 0) view.eye = position_moved(view.eye, shift);
    return view;
}
