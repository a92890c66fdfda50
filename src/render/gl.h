// gl.h: shader programs and textures, for the files in this folder.
#pragma once
#include <glad/gl.h>

#include "render/renderer.h"
#include "resource/atlas.h"

enum { UNIT_ATLAS, UNIT_TILES, FRAME_BINDING = 0, INDEXED_QUADS = 1 << 14 };

typedef struct {
    const char *vertex, *fragment; // Files in shaders/.
    const char *defines;           // With spaces between; may be NULL.
} ProgramDesc;

GLuint gl_program(ResourceManager *resources, const ProgramDesc *desc, Error *err); // 0 on failure.
GLuint gl_quad_indices(void); // Two triangles for each of INDEXED_QUADS, as 16-bit indices.
GLuint gl_picture(ResourceManager *resources, const char *path, Error *err); // An array of one layer.

// The content's textures, on the GPU.
typedef struct {
    GLuint layers;
    GLuint table; // Each texture's tile. 0 when each has the whole layer of its own number, which is faster.
    AtlasTile *tiles; // By TextureId, drawn in a little so that no edge samples its neighbour.
} GpuAtlas;

bool gpu_atlas_init(GpuAtlas *atlas, const Content *content, int most_layers, Error *err);
void gpu_atlas_deinit(GpuAtlas *atlas);
