// overlay.h: draws the interface's draw lists over the picture.
#pragma once
#include "render/batch.h"
#include "render/gpu_atlas.h"

typedef struct {
    Batch *batch;
    GLuint font;
} Overlay;

bool overlay_init(Overlay *overlay, ResourceManager *resources, Batch *batch, Error *err);
void overlay_deinit(Overlay *overlay);
// Before any content is set the atlas is all zeroes.
void overlay_draw(Overlay *overlay, const GpuAtlas *atlas, const ViewDesc *view, const DrawList *list);
