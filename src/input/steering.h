// steering.h: the pad's sticks as walking and looking. Zero is both at rest.
#pragma once
#include "core/inputs.h"
#include "core/settings.h"

typedef struct {
    float leans[STICK_COUNT][2];
    float swing; // Grows to 1 while the right stick is hard over, to turn round quickly.
} Steering;

typedef struct {
    float forward, right; // Each from -1 to 1.
    float yaw, pitch;     // Degrees to add.
} Steer;

void steering_event(Steering *steering, const InputEvent *event); // Every event, whatever screen is open.
Steer steering_advance(Steering *steering, const Settings *settings, float seconds); // Once for each frame.
