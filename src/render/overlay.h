// overlay.h: draws the interface's draw lists over the picture.
#pragma once
#include "render/batch.h"
#include "render/gpu_atlas.h"

typedef struct {
    const Picture *picture; // Only compared: it may be gone.
    uint64_t revision, last_drawn;
    int width, height;
    GLuint texture;
} Upload;

typedef struct {
    Batch *batch;
    ARRAY(Upload) uploads;
    uint64_t lists_drawn;
} Overlay;

void overlay_init(Overlay *overlay, Batch *batch);
void overlay_deinit(Overlay *overlay);
// As the one layer of an array texture, on the active unit. Uploads it if it has changed.
void overlay_bind_picture(Overlay *overlay, const Picture *picture);
// Before any content is set the atlas is all zeroes, and its textures are left out.
void overlay_draw(Overlay *overlay, const GpuAtlas *atlas, const ViewDesc *view, const DrawList *list);
