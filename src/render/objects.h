// objects.h: what stands in the world and is not terrain: puppets, and the outline round what is aimed at.
#pragma once
#include "render/batch.h"
#include "render/gpu_atlas.h"
#include "render/scene.h"

void objects_draw_puppets(const Scene *scene, const GpuAtlas *atlas, Batch *batch);
void objects_draw_outline(const Scene *scene, Batch *batch);
