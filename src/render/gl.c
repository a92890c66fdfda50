#include "render/gl.h"

enum { TABLE_WIDTH = 128 }; // As shaders/terrain.vert reads it.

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
    GLuint frame = glGetUniformBlockIndex(program, "Frame");
    if (frame != GL_INVALID_INDEX) glUniformBlockBinding(program, frame, FRAME_BINDING);
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "atlas"), UNIT_ATLAS);
    glUniform1i(glGetUniformLocation(program, "tiles"), UNIT_TILES);
    return program;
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

static GLuint new_texture(GLenum target, int levels) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, levels > 1 ? GL_NEAREST_MIPMAP_NEAREST : GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, levels - 1);
    return texture;
}

GLuint gl_picture(ResourceManager *resources, const char *path, Error *err) {
    const Resource *file = find(resources, ENGINE_MOUNT, path, err);
    Image image;
    if (!file || !resources_image(resources, file, &image, err)) return 0;
    GLuint texture = new_texture(GL_TEXTURE_2D_ARRAY, 1);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, image.width, image.height, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels);
    image_deinit(&image);
    return texture;
}

static GLuint tile_table(const AtlasTile *tiles, size_t count) {
    size_t rows = (count + TABLE_WIDTH - 1) / TABLE_WIDTH;
    AtlasTile *padded = memcpy(mem_alloc(rows * TABLE_WIDTH, sizeof *tiles), tiles, count * sizeof *tiles);
    glActiveTexture(GL_TEXTURE0 + UNIT_TILES);
    GLuint table = new_texture(GL_TEXTURE_2D, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, TABLE_WIDTH, (GLsizei)rows, 0, GL_RGBA, GL_FLOAT, padded);
    glActiveTexture(GL_TEXTURE0 + UNIT_ATLAS);
    free(padded);
    return table;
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
    gpu->layers = new_texture(GL_TEXTURE_2D_ARRAY, ATLAS_LEVELS);
    for (int level = 0; level < ATLAS_LEVELS; level++)
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, atlas.edge >> level, atlas.edge >> level,
                     atlas.layers, 0, GL_RGBA, GL_UNSIGNED_BYTE, atlas.levels[level]);
    gpu->tiles = mem_alloc(count, sizeof *gpu->tiles);
    bool shared = false;
    for (size_t i = 0; i < count; i++) {
        AtlasTile tile = atlas.tiles[i];
        float inset = tile.size / 256;
        gpu->tiles[i] = (AtlasTile){tile.u + inset, tile.v + inset, tile.size - 2 * inset, tile.layer};
        shared |= tile.size != 1;
    }
    if (shared) gpu->table = tile_table(atlas.tiles, count);
    atlas_deinit(&atlas);
    return true;
}

void gpu_atlas_deinit(GpuAtlas *atlas) {
    glDeleteTextures(2, (GLuint[]){atlas->layers, atlas->table});
    free(atlas->tiles);
    *atlas = (GpuAtlas){0};
}
