// riding.h: keeps the camera and what the player rides on together, frame by frame. A boat that they steer is
// shown where it is predicted to be; with any other parent, it is the camera that goes where that is shown.
#pragma once
#include "client/land/mirror.h"
#include "client/prediction.h"

// `feet` is where the player's would be drawn by prediction alone. Returns where they are to be drawn.
Position riding_show(Mirror *mirror, const Prediction *prediction, Position feet, float between);
// How far the simulation has carried the player since it last spoke.
Vec3 riding_carried(const Ride *before, const Ride *now);
