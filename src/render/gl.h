// gl.h: shader programs and textures, for the files in this folder.
#pragma once
#include <glad/gl.h>

#include "render/renderer.h"
#include "resource/atlas.h"

enum {
    UNIT_ATLAS,
    UNIT_TILES,
    UNIT_FAR,
    UNIT_FARTHER,
    UNIT_SUNLIGHT,
    FRAME_BINDING = 0,
    INDEXED_QUADS = 1 << 14
};

typedef struct {
    const char *vertex, *fragment; // Files in shaders/.
    const char *defines;           // With spaces between; may be NULL.
} ProgramDesc;

GLuint gl_program(ResourceManager *resources, const ProgramDesc *desc, Error *err); // 0 on failure.
// NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into a buffer as a pointer.
static inline const void *gl_offset(size_t bytes) { return (const void *)bytes; }
bool gl_ran_out(void);                        // Of memory, since it was last asked.
GLuint gl_quad_indices(void);                 // Two triangles for each of INDEXED_QUADS, as 16-bit indices.
GLuint gl_texture(GLenum target, int levels); // Empty, and bound.
GLuint gl_layers(const Image *image, int count); // An array, of the picture's parts from the top down.
bool engine_image(ResourceManager *resources, const char *path, Image *out, Error *err); // From assets/.
// The same, as a texture array of one layer. 0 on failure.
GLuint gl_picture(ResourceManager *resources, const char *path, Error *err);
