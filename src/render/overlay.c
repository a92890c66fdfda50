#include "render/overlay.h"

bool overlay_init(Overlay *overlay, ResourceManager *resources, Batch *batch, Error *err) {
    overlay->batch = batch;
    return (overlay->font = gl_picture(resources, "textures/font.png", err));
}

void overlay_deinit(Overlay *overlay) { glDeleteTextures(1, &overlay->font); }

void overlay_draw(Overlay *overlay, const GpuAtlas *atlas, const ViewDesc *view, const DrawList *list) {
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    for (size_t i = 0; i < list->count; i++) {
        const DrawQuad *quad = &list->items[i];
        Vec3 corners[4];
        for (int c = 0; c < 4; c++)
            corners[c] = vec3_of(quad->corners[c][0] / (float)view->width * 2 - 1,
                                 1 - quad->corners[c][1] / (float)view->height * 2, 0);
        AtlasTile tile = quad->ink == INK_TEXTURE ? atlas->tiles[quad->texture] : WHOLE_TILE;
        if (quad->ink == INK_PLAIN) tile.layer = -1;
        batch_map(batch_add(overlay->batch, corners, quad->color), quad->uv, tile);
        if (i + 1 < list->count && (quad[1].ink == INK_FONT) == (quad->ink == INK_FONT)) continue;
        glBindTexture(GL_TEXTURE_2D_ARRAY, quad->ink == INK_FONT ? overlay->font : atlas->layers);
        batch_draw(overlay->batch, STYLE_SCREEN);
    }
}
