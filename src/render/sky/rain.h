// rain.h: rain and snow round the eye. Each drop's place follows from the clock, so nothing is remembered.
#pragma once
#include "render/batch.h"
#include "render/scene.h"

void rain_draw(const Scene *scene, Batch *batch); // With blending on.
