#include "render/overlay.h"

enum {
    UNIT_PICTURE = 7,
    LAYER_PLAIN = -1, // These two are known to textured.frag.
    LAYER_PICTURE = -2,
    LARGE_AREA = 1 << 16, // In pixels.
    KEPT_UNUSED = 600,    // Draw lists.
};

void overlay_init(Overlay *overlay, Batch *batch) {
    overlay->batch = batch;
    glUseProgram(batch->programs[STYLE_SCREEN]);
    glUniform1i(glGetUniformLocation(batch->programs[STYLE_SCREEN], "picture"), UNIT_PICTURE);
}

void overlay_deinit(Overlay *overlay) {
    for (size_t i = 0; i < overlay->uploads.count; i++)
        glDeleteTextures(1, &overlay->uploads.items[i].texture);
    array_deinit(&overlay->uploads);
}

void overlay_bind_picture(Overlay *overlay, const Picture *picture) {
    const Image *image = &picture->image;
    size_t at = 0;
    while (at < overlay->uploads.count && overlay->uploads.items[at].picture != picture) at++;
    if (at == overlay->uploads.count)
        array_push(&overlay->uploads,
                   (Upload){.picture = picture, .texture = gl_texture(GL_TEXTURE_2D_ARRAY, 1)});
    Upload *upload = &overlay->uploads.items[at];
    glBindTexture(GL_TEXTURE_2D_ARRAY, upload->texture);
    if (upload->revision != picture->revision || upload->width != image->width ||
        upload->height != image->height) {
        glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, image->width, image->height, 1, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, image->pixels);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, picture->smooth ? GL_LINEAR : GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, picture->smooth ? GL_LINEAR : GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    *upload = (Upload){picture,      picture->revision, overlay->lists_drawn,
                       image->width, image->height,     upload->texture};
}

static void drop_unused(Overlay *overlay) {
    for (size_t i = overlay->uploads.count; i-- > 0;) {
        if (overlay->lists_drawn - overlay->uploads.items[i].last_drawn < KEPT_UNUSED) continue;
        glDeleteTextures(1, &overlay->uploads.items[i].texture);
        array_remove(&overlay->uploads, i);
    }
}

static bool is_large_and_plain(const DrawQuad *quad) {
    const float *near = quad->corners[0], *far = quad->corners[2];
    return quad->ink == INK_PLAIN && fabsf((far[0] - near[0]) * (far[1] - near[1])) >= LARGE_AREA;
}

void overlay_draw(Overlay *overlay, const GpuAtlas *atlas, const ViewDesc *view, const DrawList *list) {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBindTexture(GL_TEXTURE_2D_ARRAY, atlas->layers);
    overlay->lists_drawn++;
    const Picture *bound = NULL;
    for (size_t i = 0; i < list->count; i++) {
        const DrawQuad *quad = &list->items[i];
        if (quad->ink == INK_TEXTURE && !atlas->tiles) continue;
        if (quad->ink == INK_PICTURE && quad->picture != bound) {
            if (bound) batch_draw(overlay->batch, STYLE_SCREEN);
            glActiveTexture(GL_TEXTURE0 + UNIT_PICTURE);
            overlay_bind_picture(overlay, bound = quad->picture);
            glActiveTexture(GL_TEXTURE0 + UNIT_ATLAS);
        }
        bool alone = is_large_and_plain(quad);
        if (alone) batch_draw(overlay->batch, STYLE_SCREEN);
        Vec3 corners[4];
        for (int c = 0; c < 4; c++)
            corners[c] = vec3_of(quad->corners[c][0] / (float)view->width * 2 - 1,
                                 1 - quad->corners[c][1] / (float)view->height * 2, 0);
        AtlasTile tile = quad->ink == INK_TEXTURE ? atlas->tiles[quad->texture] : WHOLE_TILE;
        if (quad->ink != INK_TEXTURE) tile.layer = quad->ink == INK_PLAIN ? LAYER_PLAIN : LAYER_PICTURE;
        batch_map(batch_add(overlay->batch, corners, quad->color), quad->uv, tile);
        if (alone) batch_draw(overlay->batch, STYLE_SCREEN_PLAIN);
    }
    batch_draw(overlay->batch, STYLE_SCREEN);
    drop_unused(overlay);
}
