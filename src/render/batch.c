#include "render/batch.h"

const float WHOLE_UV[4][2] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};

static const ProgramDesc PROGRAMS[STYLE_COUNT] = {
    [STYLE_WORLD_PLAIN] = {"batch.vert", "plain.frag", NULL},
    [STYLE_WORLD_LIT] = {"batch.vert", "textured.frag", "LIT"},
    [STYLE_LUMPS] = {"lumps.vert", "horizon.frag", "LUMPS"},
    [STYLE_CLOUD] = {"batch.vert", "plain.frag", "CLOUD"},
    [STYLE_DISTANT_PLAIN] = {"batch.vert", "plain.frag", "DISTANT"},
    [STYLE_DISTANT_TEXTURED] = {"batch.vert", "textured.frag", "DISTANT"},
    [STYLE_SCREEN] = {"batch.vert", "textured.frag", "SCREEN"},
    [STYLE_SCREEN_PLAIN] = {"batch.vert", "plain.frag", "SCREEN"},
};

static void attribute(GLuint index, GLint size, GLenum type, size_t offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, size, type, type != GL_FLOAT, sizeof(BatchVertex), gl_offset(offset));
}

bool batch_init(Batch *batch, ResourceManager *resources, GLuint indices, RenderStats *stats, Error *err) {
    batch->stats = stats;
    glGenVertexArrays(1, &batch->array);
    glGenBuffers(1, &batch->buffer);
    glBindVertexArray(batch->array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    attribute(0, 3, GL_FLOAT, offsetof(BatchVertex, position));
    attribute(1, 3, GL_FLOAT, offsetof(BatchVertex, texel));
    attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(BatchVertex, color));
    attribute(3, 4, GL_UNSIGNED_BYTE, offsetof(BatchVertex, light));
    for (BatchStyle style = 0; style < STYLE_COUNT; style++)
        if (!(batch->programs[style] = gl_program(resources, &PROGRAMS[style], err))) return false;
    return true;
}

void batch_deinit(Batch *batch) {
    for (BatchStyle style = 0; style < STYLE_COUNT; style++) glDeleteProgram(batch->programs[style]);
    glDeleteVertexArrays(1, &batch->array);
    glDeleteBuffers(1, &batch->buffer);
    array_deinit(&batch->vertices);
}

BatchVertex *batch_add(Batch *batch, const Vec3 corners[4], Color color) {
    for (int i = 0; i < 4; i++)
        array_push(&batch->vertices, (BatchVertex){.position = corners[i], .color = color});
    return &batch->vertices.items[batch->vertices.count - 4];
}

void batch_map(BatchVertex quad[4], const float uv[4][2], AtlasTile tile) {
    for (int i = 0; i < 4; i++) {
        quad[i].texel[0] = tile.u + uv[i][0] * tile.size;
        quad[i].texel[1] = tile.v + uv[i][1] * tile.size;
        quad[i].texel[2] = tile.layer;
    }
}

void batch_draw(Batch *batch, BatchStyle style) {
    size_t quads = batch->vertices.count / 4;
    if (!quads) return;
    glUseProgram(batch->programs[style]);
    glBindVertexArray(batch->array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(batch->vertices.count * sizeof(BatchVertex)),
                 batch->vertices.items, GL_STREAM_DRAW);
    for (size_t first = 0; first < quads; first += INDEXED_QUADS, batch->stats->draw_calls++)
        glDrawElementsBaseVertex(GL_TRIANGLES, (GLsizei)MIN(quads - first, INDEXED_QUADS) * 6,
                                 GL_UNSIGNED_SHORT, NULL, (GLint)first * 4);
    batch->vertices.count = 0;
}
