#include "render/terrain/pass.h"

static void delete_programs(const GLuint programs[PROGRAM_COUNT]) {
    for (TerrainProgram i = 0; i < PROGRAM_COUNT; i++) glDeleteProgram(programs[i]);
}

bool terrain_pass_prepare(TerrainPass *terrain, ResourceManager *resources, bool shared_layers, bool shadows,
                          Error *err) {
    static const char *const DEFINES[PROGRAM_COUNT] = {"", "BLENDED", "CASTING"};
    if (terrain->programs[0] && shared_layers == terrain->shared_layers && shadows == terrain->shadows)
        return true;
    GLuint programs[PROGRAM_COUNT] = {0};
    for (TerrainProgram i = 0; i < (shadows ? PROGRAM_COUNT : PROGRAM_CASTING); i++) {
        char *defines = text_join(DEFINES[i], shared_layers ? " SHARED_LAYERS" : "",
                                  shadows && i != PROGRAM_CASTING ? " SHADOWS" : "");
        programs[i] = gl_program(resources, &(ProgramDesc){"terrain.vert", "terrain.frag", defines}, err);
        free(defines);
        if (!programs[i]) return delete_programs(programs), false;
    }
    // These are the last to be made, and Mesa's compiler holds 6 MB. It comes back by itself if it is needed.
    if (GLAD_GL_ARB_ES2_compatibility) glReleaseShaderCompiler();
    delete_programs(terrain->programs);
    memcpy(terrain->programs, programs, sizeof programs);
    terrain->shared_layers = shared_layers;
    terrain->shadows = shadows;
    return true;
}

void terrain_pass_deinit(TerrainPass *terrain) {
    delete_programs(terrain->programs);
    visible_deinit(&terrain->visible);
}

void terrain_pass_draw(const TerrainPass *terrain, const MeshStore *store, const Scene *scene, Pass pass,
                       RenderStats *stats) {
    const PassList *list = &terrain->visible.passes[pass];
    if (!list->indices.count) return;
    GLuint program = terrain->programs[pass == PASS_TRANSLUCENT ? PROGRAM_BLENDED : PROGRAM_SOLID];
    glUseProgram(program);
    glUniform1f(glGetUniformLocation(program, "sinking"),
                pass == PASS_DETAIL ? 1 / detail_distance(scene) : 0);
    glUniform1f(glGetUniformLocation(program, "least_alpha"), pass == PASS_OPAQUE ? 0 : 0.45F);
    GLint origin = glGetUniformLocation(program, "origin");
    mesh_store_set_indices(store, list->indices.items, list->indices.count);
    glEnable(GL_CLIP_DISTANCE0); // What is wholly fogged need not be shaded.
    for (size_t i = 0; i < list->runs.count; i++) {
        const PageRun *run = &list->runs.items[i];
        size_t count = (i + 1 < list->runs.count ? run[1].first : list->indices.count) - run->first;
        if (!count) continue;
        glUniform3fv(origin, 1, scene_cell_origin(scene, run->cell->at).raw);
        mesh_store_bind(run->cell, run->page);
        glDrawElements(GL_TRIANGLES, (GLsizei)count, GL_UNSIGNED_INT,
                       gl_offset(run->first * sizeof(uint32_t)));
        stats->draw_calls++;
    }
    glDisable(GL_CLIP_DISTANCE0);
    stats->quads += (int)(list->indices.count / 6);
}
