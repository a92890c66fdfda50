#include "render/terrain_pass.h"

bool terrain_pass_prepare(TerrainPass *terrain, ResourceManager *resources, bool shared_layers, Error *err) {
    static const char *const DEFINES[2][PROGRAM_COUNT] = {{"", "BLENDED"},
                                                          {"SHARED_LAYERS", "SHARED_LAYERS BLENDED"}};
    for (TerrainProgram i = 0; i < PROGRAM_COUNT; i++) {
        GLuint *program = &terrain->programs[shared_layers][i];
        ProgramDesc desc = {"terrain.vert", "terrain.frag", DEFINES[shared_layers][i]};
        if (!*program && !(*program = gl_program(resources, &desc, err))) return false;
    }
    terrain->shared_layers = shared_layers;
    return true;
}

void terrain_pass_deinit(TerrainPass *terrain) {
    for (int i = 0; i < 2 * PROGRAM_COUNT; i++) glDeleteProgram(terrain->programs[i % 2][i / 2]);
    visible_deinit(&terrain->visible);
}

void terrain_pass_draw(const TerrainPass *terrain, const MeshStore *store, const Scene *scene, Pass pass,
                       RenderStats *stats) {
    const PassList *list = &terrain->visible.passes[pass];
    if (!list->indices.count) return;
    GLuint program =
        terrain->programs[terrain->shared_layers][pass == PASS_TRANSLUCENT ? PROGRAM_BLENDED : PROGRAM_SOLID];
    glUseProgram(program);
    glUniform1f(glGetUniformLocation(program, "sinking"), pass == PASS_DETAIL ? 1 / DETAIL_DISTANCE : 0);
    glUniform1f(glGetUniformLocation(program, "least_alpha"), pass == PASS_OPAQUE ? 0 : 0.45F);
    GLint origin = glGetUniformLocation(program, "origin");
    mesh_store_set_indices(store, list->indices.items, list->indices.count);
    glEnable(GL_CLIP_DISTANCE0); // What is wholly fogged need not be shaded.
    for (size_t i = 0; i < list->runs.count; i++) {
        const PageRun *run = &list->runs.items[i];
        size_t count = (i + 1 < list->runs.count ? run[1].first : list->indices.count) - run->first;
        if (!count) continue;
        BlockPos zero = cell_block(run->cell->at, -VERTEX_BIAS,
                                   scene->client->mirror.terrain.shape.bottom - VERTEX_BIAS, -VERTEX_BIAS);
        glUniform3fv(origin, 1, scene_place(scene, zero).raw);
        mesh_store_bind(run->cell, run->page);
        glDrawElements(GL_TRIANGLES, (GLsizei)count, GL_UNSIGNED_INT,
                       gl_offset(run->first * sizeof(uint32_t)));
        stats->draw_calls++;
    }
    glDisable(GL_CLIP_DISTANCE0);
    stats->quads += (int)(list->indices.count / 6);
}
