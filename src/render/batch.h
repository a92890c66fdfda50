// batch.h: quads that are made afresh each frame: puppets, the outline, things in the sky, the interface.
// Add quads, then draw them all in one style.
#pragma once
#include "render/gl.h"

typedef enum {
    STYLE_WORLD_PLAIN,
    STYLE_WORLD_LIT,     // Textured, lit and fogged like terrain.
    STYLE_LUMPS,         // See shaders/lumps.vert.
    STYLE_CLOUD,         // With no horizon it is opaque, and mixed with the sky behind it by its alpha.
    STYLE_DISTANT_PLAIN, // These two are multiplied by their alpha, to be added.
    STYLE_DISTANT_TEXTURED,
    STYLE_SCREEN,       // For all of a draw list, since software GL takes long over each new program.
    STYLE_SCREEN_PLAIN, // But for its large plain quads, whose pixels it would sample textures for in vain.
    STYLE_COUNT
} BatchStyle;

typedef struct {
    Vec3 position;
    float texel[3]; // u, v and layer.
    Color color;
    uint8_t light[4]; // Sky, red, green and blue, from 0 to 255.
} BatchVertex;

typedef struct {
    GLuint programs[STYLE_COUNT], array, buffer;
    ARRAY(BatchVertex) vertices;
    RenderStats *stats;
} Batch;

bool batch_init(Batch *batch, ResourceManager *resources, GLuint indices, RenderStats *stats, Error *err);
void batch_deinit(Batch *batch);
// Returns its four vertices, for the caller to finish. Borrowed until the next call.
BatchVertex *batch_add(Batch *batch, const Vec3 corners[4], Color color);
void batch_map(BatchVertex quad[4], const float uv[4][2], AtlasTile tile);
void batch_draw(Batch *batch, BatchStyle style);

#define WHOLE_TILE ((AtlasTile){.size = 1})
extern const float WHOLE_UV[4][2];
