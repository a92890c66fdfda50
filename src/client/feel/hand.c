#include "client/feel/hand.h"

#include "client/forms.h"

// Software GL compiles a program when it first draws with it, and the first frame of play must not wait for
// that.
enum { FRAMES_BEFORE = 3 };
static const float CHANGE_SECONDS = 0.11F; // Down, and as long again to come up.
static const float ARM_PIXEL = 0.038F, ARM_STRETCH = 1.25F;
static const float SLEEVE_TOP = 7.4F; // In the figure's pixels, from the fist.

void hand_move(Hand *hand, const Client *client, float seconds) {
    if (hand->frames < FRAMES_BEFORE) {
        hand->frames += client_can_play(client);
        return;
    }
    StateId held = mirror_held(&client->mirror).item;
    if (hand->unsure || hand->up <= 0) {
        hand->item = held;
        hand->unsure = false;
    }
    bool shown = hand->item == held && !client->mirror.condition.dead && !client_form_is_open(client);
    hand->up = glm_clamp_zo(hand->up + (shown ? seconds : -seconds) / CHANGE_SECONDS);
    float moved[2] = {remainderf(client->camera.yaw - hand->yaw, 360), client->camera.pitch - hand->pitch};
    hand->yaw = client->camera.yaw, hand->pitch = client->camera.pitch;
    for (int i = 0; i < 2; i++)
        hand->lag[i] = ease(glm_clamp(hand->lag[i] + moved[i], -40, 40), 0, 13, seconds);
    hand->lag[2] = ease(hand->lag[2], glm_clamp(client->prediction.body.velocity.y, -12, 12), 9, seconds);
    hand->using = ease(hand->using, client->mirror.condition.using, 20, seconds);
}

static void add_held(const Hand *hand, const ItemState *item, float raised, mat4s place, Facets *out) {
    if (item->model) { // A slim one comes nearer, so that the fist still touches it.
        Box bounds = item->model->bounds;
        Vec3 middle = glms_vec3_center(bounds.min, bounds.max);
        float bulk = glm_clamp(fminf(bounds.max.x - bounds.min.x, bounds.max.z - bounds.min.z), 0.25F, 1);
        place =
            place_turned(place_turned(place_moved(place, -0.04F * bulk, 0.13F, -0.1F * bulk), 0, 8), 1, 200);
        place = place_moved(place_scaled(place, 0.27F), 0.5F - middle.x, -bounds.min.y, 0.5F - middle.z);
    } else if (item->gear.draw > 0) { // Drawing it deepens its curve.
        place = place_turned(place_turned(place, 2, -4 - 10 * raised), 1, 142 - 24 * raised);
        place = glms_scale(place, vec3_of(1 + 0.15F * hand->using, 1 - 0.08F * hand->using, 0.6F));
        place = place_moved(place_scaled(place_turned(place, 2, -135), 0.6F), 0.1F, -0.1F, 0);
    } else if (item_has_handle(item)) {
        place = place_turned(place_turned(place_moved(place, -0.025F, -0.01F, -0.055F), 1, 108), 2, 30);
        place = place_edge_first(place_moved(place_scaled(place, 0.47F), 0.3F, 0.3F, 0));
    } else {
        place = place_turned(place_moved(place, 0.005F, 0.17F, -0.025F), 1, -52 + 40 * raised);
        place = place_scaled(place_turned(place, 0, -6), 0.37F);
    }
    facets_add_item(out, place, item, true);
}

// The middle of the fist.
static mat4s grip_place(const Hand *hand, const Figure *figure, const Lens *lens, float aspect) {
    const Stance *stance = &figure->stance;
    float sway = sinf(stance->stride * GLM_PIf) * lens->bob;
    Vec3 at = vec3_of(0.3F * fminf(aspect, 2), hand->item ? -0.38F : -0.33F, -0.74F);
    if (figure->content->items[hand->item].gear.draw > 0) {
        at.x *= 0.85F, at.z -= 0.1F;
        at = glms_vec3_lerp(at, vec3_of(0.2F, -0.25F, -0.92F + 0.06F * hand->using), stance->raised);
        at.y += 0.07F * (1 - stance->raised) + 0.003F * sinf(stance->seconds * 40) * glm_pow2(hand->using);
    } else
        at = glms_vec3_lerp(at, vec3_of(0.07F, -0.36F + 0.018F * sinf(stance->seconds * 22), -0.5F),
                            stance->raised);
    at.x += 0.024F * sway, at.y -= 0.02F * sway * sway + 0.004F * hand->lag[2] + 0.3F * lens->dip;
    at.y -= 0.55F * glm_pow2(1 - hand->up);
    mat4s place =
        place_turned(place_turned(glms_mat4_identity(), 1, 0.14F * hand->lag[0]), 0, -0.14F * hand->lag[1]);
    float blow = sinf(powf(stance->swing, 0.7F) * GLM_PIf), arc = sinf(stance->swing * 2 * GLM_PIf);
    place = place_moved(place, at.x - 0.22F * blow, at.y + 0.07F * blow + 0.06F * arc, at.z - 0.16F * blow);
    return place_turned(place_turned(place, 1, 14 * blow), 0, (hand->item ? -36.0F : -16.0F) * blow);
}

void hand_add(const Hand *hand, const Figure *figure, const Lens *lens, float aspect, Facets *out) {
    if (hand->up <= 0) return;
    mat4s grip = grip_place(hand, figure, lens, aspect);
    if (hand->item) add_held(hand, &figure->content->items[hand->item], figure->stance.raised, grip, out);
    // The arm keeps pointing back at the shoulder, however the wrist turns.
    Vec3 fist = glms_vec3(grip.col[3]);
    Vec3 reach = glms_vec3_sub(fist, vec3_of(0.4F * fminf(aspect, 2), -0.88F, -0.34F));
    mat4s arm = place_turned(glms_translate_make(fist), 1, glm_deg(atan2f(-reach.x, -reach.z)));
    arm = place_turned(arm, 0, 90 + glm_deg(atan2f(reach.y, hypotf(reach.x, reach.z))));
    arm = glms_scale(place_turned(arm, 1, 20), vec3_of(ARM_PIXEL, ARM_STRETCH * ARM_PIXEL, ARM_PIXEL));
    size_t first = out->count;
    figure_add_arm(figure, place_moved(arm, 0, 6.4F, 0), out);
    // The top of the sleeve is drawn out, or its end would come into the picture in a swing.
    Vec3 back = glms_vec3_scale_as(reach, -1);
    for (size_t i = first * 4; i < out->count * 4; i++) {
        Vec3 *corner = &out->items[i / 4].corners[i % 4];
        if (glms_vec3_dot(glms_vec3_sub(*corner, fist), back) > SLEEVE_TOP * ARM_STRETCH * ARM_PIXEL)
            *corner = glms_vec3_muladds(back, 0.7F, *corner);
    }
}
