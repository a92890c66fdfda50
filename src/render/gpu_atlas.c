#include "render/gpu_atlas.h"

enum { TABLE_WIDTH = 128 }; // As shaders/terrain.vert reads it.

static GLuint tile_table(const AtlasTile *tiles) {
    GLuint table = gl_texture(GL_TEXTURE_2D, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, TABLE_WIDTH, MAX_TEXTURES / TABLE_WIDTH, 0, GL_RGBA, GL_FLOAT,
                 tiles);
    return table;
}

static void take_strips(GpuAtlas *gpu, const Content *content) {
    for (size_t i = 0; i < content->strips.count; i++) {
        TextureStrip strip = content->strips.items[i];
        strip.frames.pixels = mem_copy(strip.frames.pixels, (size_t)strip.frames.width *
                                                                (size_t)strip.frames.height * sizeof(Color));
        array_push(&gpu->reels, (Reel){.strip = strip, .tile = gpu->tiles[strip.texture]});
    }
}

bool gpu_atlas_init(GpuAtlas *gpu, const Content *content, int most_layers, Error *err) {
    GLint driver_layers = 0, most_edge = 0;
    glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &driver_layers);
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &most_edge);
    Atlas atlas;
    size_t count = content->textures.count;
    if (!atlas_init(&atlas, content->textures.items, count, most_layers ? most_layers : driver_layers,
                    most_edge, err))
        return false;
    *gpu = (GpuAtlas){.layers = gl_texture(GL_TEXTURE_2D_ARRAY, ATLAS_LEVELS),
                      .edge = atlas.edge,
                      .tiles = mem_alloc(MAX_TEXTURES, sizeof *gpu->tiles)};
    for (int level = 0; level < ATLAS_LEVELS; level++)
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, atlas.edge >> level, atlas.edge >> level,
                     atlas.layers, 0, GL_RGBA, GL_UNSIGNED_BYTE, atlas.levels[level]);
    bool shared = false;
    for (size_t i = 0; i < MAX_TEXTURES; i++) {
        gpu->tiles[i] = atlas.tiles[i < count ? i : TEXTURE_MISSING];
        shared |= gpu->tiles[i].size != 1;
    }
    atlas_deinit(&atlas);
    if (shared) gpu->table = tile_table(gpu->tiles);
    take_strips(gpu, content);
    for (AtlasTile *tile = gpu->tiles; tile < gpu->tiles + MAX_TEXTURES; tile++) {
        float inset = tile->size / 256;
        *tile = (AtlasTile){tile->u + inset, tile->v + inset, tile->size - 2 * inset, tile->layer};
    }
    if (!gl_ran_out()) return true;
    gpu_atlas_deinit(gpu);
    return error_set(err, "the mods' textures do not fit in the graphics card's memory");
}

void gpu_atlas_deinit(GpuAtlas *atlas) {
    glDeleteTextures(2, (GLuint[]){atlas->layers, atlas->table});
    free(atlas->tiles);
    for (size_t i = 0; i < atlas->reels.count; i++) image_deinit(&atlas->reels.items[i].strip.frames);
    array_deinit(&atlas->reels);
    *atlas = (GpuAtlas){0};
}

void gpu_atlas_bind(const GpuAtlas *atlas) {
    glActiveTexture(GL_TEXTURE0 + UNIT_TILES);
    glBindTexture(GL_TEXTURE_2D, atlas->table);
    glActiveTexture(GL_TEXTURE0 + UNIT_ATLAS);
    glBindTexture(GL_TEXTURE_2D_ARRAY, atlas->layers);
}

static void show(const GpuAtlas *atlas, const Reel *reel) {
    const Image *frames = &reel->strip.frames;
    Image frame = {frames->width, frames->width, image_at(frames, 0, reel->shown * frames->width)};
    float edge = (float)atlas->edge;
    int x = (int)(reel->tile.u * edge), y = (int)(reel->tile.v * edge);
    Atlas alone;
    atlas_init_alone(&alone, &frame, (int)(reel->tile.size * edge));
    for (int level = 0; level < ATLAS_LEVELS; level++)
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, x >> level, y >> level, (GLint)reel->tile.layer,
                        alone.edge >> level, alone.edge >> level, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        alone.levels[level]);
    atlas_deinit(&alone);
}

void gpu_atlas_play(GpuAtlas *atlas, double seconds) {
    for (size_t i = 0; i < atlas->reels.count; i++) {
        Reel *reel = &atlas->reels.items[i];
        // Half a tick on, or a float's rounding would make some frames a tick late.
        int64_t played = (int64_t)((seconds + TICK_SECONDS / 2) / reel->strip.frame_seconds);
        int due = (int)(played % (reel->strip.frames.height / reel->strip.frames.width));
        if (due == reel->shown) continue;
        reel->shown = due;
        show(atlas, reel);
    }
}
