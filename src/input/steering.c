#include "input/steering.h"

#include <math.h>

static const float YAW_SPEED = 170, PITCH_SPEED = 120; // Degrees a second, with the stick hard over.
static const float HARD_OVER = 0.95F, SWING_SECONDS = 0.6F, SWING_BOOST = 0.6F;
static const float FINEST_SHARE = 0.25F; // Of the speed that a lean would give, were it in proportion.

void steering_event(Steering *steering, const InputEvent *event) {
    if (event->kind == EVENT_FOCUS_LOST) *steering = (Steering){0};
    if (event->kind != EVENT_STICK) return;
    steering->leans[event->stick][0] = event->dx;
    steering->leans[event->stick][1] = event->dy;
}

Steer steering_advance(Steering *steering, const Settings *settings, float seconds) {
    const float *walk = steering->leans[STICK_LEFT], *look = steering->leans[STICK_RIGHT];
    steering->swing = fabsf(look[0]) > HARD_OVER ? fminf(steering->swing + seconds / SWING_SECONDS, 1) : 0;
    // Small leans are slower than in proportion, so that one block among many can be aimed at.
    float curve = FINEST_SHARE + (1 - FINEST_SHARE) * hypotf(look[0], look[1]);
    float amount = curve * settings->pad_sensitivity * seconds;
    return (Steer){.forward = -walk[1],
                   .right = walk[0],
                   .yaw = look[0] * amount * YAW_SPEED * (1 + SWING_BOOST * steering->swing),
                   .pitch = look[1] * amount * (settings->invert_look ? PITCH_SPEED : -PITCH_SPEED)};
}
