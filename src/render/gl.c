#include "render/gl.h"

static const Resource *find(const ResourceManager *resources, const char *mount, const char *path,
                            Error *err) {
    const Resource *file = resources_find(resources, mount, path);
    if (!file) error_set(err, "the game's file %s is missing; install the game again", path);
    return file;
}

static bool add_source(ResourceManager *resources, const char *path, Text *source, Error *err) {
    const Resource *file = find(resources, SHADER_MOUNT, path, err);
    const Text *bytes = file ? resources_bytes(resources, file, err) : NULL;
    if (!bytes) return false;
    char *text = text_decode(bytes->items, bytes->count);
    text_print(source, "\n#line 1\n%s", text);
    free(text);
    return true;
}

static bool attach(GLuint program, GLenum stage, ResourceManager *resources, const char *path,
                   const char *defines, Error *err) {
    Text source = {0};
    text_print(&source, "#version 330 core");
    for (const char *at = defines ? defines : ""; *(at += strspn(at, " ")); at += strcspn(at, " "))
        text_print(&source, "\n#define %.*s", (int)strcspn(at, " "), at);
    GLint ok =
        add_source(resources, "common.glsl", &source, err) && add_source(resources, path, &source, err);
    if (ok) {
        GLuint shader = glCreateShader(stage);
        char log[400] = "";
        glShaderSource(shader, 1, &(const char *){source.items}, NULL);
        glCompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &ok);
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        if (!ok) error_set(err, "shaders/%s: %s", path, log);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    array_deinit(&source);
    return ok;
}

GLuint gl_program(ResourceManager *resources, const ProgramDesc *desc, Error *err) {
    GLuint program = glCreateProgram();
    GLint ok = attach(program, GL_VERTEX_SHADER, resources, desc->vertex, desc->defines, err) &&
               attach(program, GL_FRAGMENT_SHADER, resources, desc->fragment, desc->defines, err);
    if (ok) {
        char log[400] = "";
        glLinkProgram(program);
        glGetProgramiv(program, GL_LINK_STATUS, &ok);
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        if (!ok) error_set(err, "shaders/%s with %s: %s", desc->vertex, desc->fragment, log);
    }
    if (!ok) return glDeleteProgram(program), 0;
    GLuint shaders[2] = {0};
    glGetAttachedShaders(program, 2, NULL, shaders);
    for (int i = 0; i < 2; i++) glDetachShader(program, shaders[i]); // Which frees a megabyte each.
    GLuint frame = glGetUniformBlockIndex(program, "Frame");
    if (frame != GL_INVALID_INDEX) glUniformBlockBinding(program, frame, FRAME_BINDING);
    glUseProgram(program);
    static const char *const SAMPLERS[] = {[UNIT_ATLAS] = "atlas",
                                           [UNIT_TILES] = "tiles",
                                           [UNIT_FAR] = "far",
                                           [UNIT_FARTHER] = "farther",
                                           [UNIT_SUNLIGHT] = "sunlight"};
    for (GLint unit = 0; unit < (GLint)COUNT_OF(SAMPLERS); unit++)
        glUniform1i(glGetUniformLocation(program, SAMPLERS[unit]), unit);
    return program;
}

bool gl_ran_out(void) {
    enum { MOST_ERRORS = 8 }; // A lost context reports them without end.
    bool ran_out = false;
    GLenum error = GL_NO_ERROR;
    for (int i = 0; i < MOST_ERRORS && (error = glGetError()) != GL_NO_ERROR; i++)
        ran_out |= error == GL_OUT_OF_MEMORY;
    return ran_out;
}

GLuint gl_quad_indices(void) {
    static const int CORNERS[6] = {0, 1, 2, 0, 2, 3};
    size_t count = (size_t)INDEXED_QUADS * 6;
    uint16_t *indices = mem_alloc(count, sizeof *indices);
    for (size_t i = 0; i < count; i++) indices[i] = (uint16_t)(i / 6 * 4 + (size_t)CORNERS[i % 6]);
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)(count * sizeof *indices), indices, GL_STATIC_DRAW);
    free(indices);
    return buffer;
}

GLuint gl_texture(GLenum target, int levels) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, levels > 1 ? GL_NEAREST_MIPMAP_NEAREST : GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, levels - 1);
    return texture;
}

GLuint gl_layers(const Image *image, int count) {
    GLuint texture = gl_texture(GL_TEXTURE_2D_ARRAY, 1);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, image->width, image->height / count, count, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image->pixels);
    return texture;
}

bool engine_image(ResourceManager *resources, const char *path, Image *out, Error *err) {
    const Resource *file = find(resources, ENGINE_MOUNT, path, err);
    return file && resources_image(resources, file, out, err);
}

GLuint gl_picture(ResourceManager *resources, const char *path, Error *err) {
    Image image;
    if (!engine_image(resources, path, &image, err)) return 0;
    GLuint texture = gl_layers(&image, 1);
    image_deinit(&image);
    return texture;
}
