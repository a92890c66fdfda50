// gpu_atlas.h: the content's textures on the GPU, and the playing of those that move.
#pragma once
#include "render/gl.h"

typedef struct {
    TextureStrip strip; // With its own copy of the frames.
    AtlasTile tile;
    int shown;
} Reel;

typedef struct {
    GLuint layers;
    GLuint table; // Each texture's tile. 0 when each has the whole layer of its own number, which is faster.
    int edge;
    AtlasTile *tiles; // MAX_TEXTURES of them, drawn in a little so that no edge samples its neighbour.
    ARRAY(Reel) reels;
} GpuAtlas;

// Keeps no pointer to the content. `most_layers` may be 0, for as many as the driver allows.
bool gpu_atlas_init(GpuAtlas *atlas, const Content *content, int most_layers, Error *err);
void gpu_atlas_deinit(GpuAtlas *atlas);
void gpu_atlas_bind(const GpuAtlas *atlas);
void gpu_atlas_play(GpuAtlas *atlas, double seconds); // Uploads the frames that are due. Bind it first.
