#include "render/terrain/sunlight.h"

enum { MAP_EDGE = 4096 };
static const float REACH = 144, DEPTH = 400; // From the eye: across the light, and along it.
static const float TURN_STEP = 1.0F / 512;   // The light moves by steps, or the shadows' edges would crawl.

void sunlight_aim(Scene *scene) {
    Vec3 toward = glms_vec3(scene->uniforms.beam);
    for (int axis = 0; axis < 3; axis++) toward.raw[axis] = roundf(toward.raw[axis] / TURN_STEP) * TURN_STEP;
    mat4s view = glms_look(glms_vec3_zero(), glms_vec3_negate(toward), vec3_of(0, 0, 1));
    mat4s matrix = glms_mat4_mul(glms_ortho(-REACH, REACH, -REACH, REACH, -DEPTH, DEPTH), view);
    // And the map by whole texels, so that they keep still as the eye moves.
    Vec3 anchor = glms_mat4_mulv3(matrix, glms_vec3_negate(scene->eye.offset), 1);
    for (int axis = 0; axis < 2; axis++) matrix.raw[3][axis] -= remainderf(anchor.raw[axis], 2.0F / MAP_EDGE);
    scene->uniforms.sunward = matrix;
}

void sunlight_deinit(Sunlight *sunlight) {
    if (!sunlight->frame) return;
    glDeleteFramebuffers(1, &sunlight->frame);
    glDeleteTextures(1, &sunlight->depths);
    array_deinit(&sunlight->counts);
    array_deinit(&sunlight->firsts);
    array_deinit(&sunlight->offsets);
    *sunlight = (Sunlight){0};
}

static bool make_map(Sunlight *sunlight) {
    glActiveTexture(GL_TEXTURE0 + UNIT_SUNLIGHT);
    sunlight->depths = gl_texture(GL_TEXTURE_2D, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, MAP_EDGE, MAP_EDGE, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR),
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glActiveTexture(GL_TEXTURE0 + UNIT_ATLAS);
    glGenFramebuffers(1, &sunlight->frame);
    glBindFramebuffer(GL_FRAMEBUFFER, sunlight->frame);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, sunlight->depths, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    return !gl_ran_out() && glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

// Opaque and cut-out faces, but for those that are turned from the light.
static void add_chunk(Sunlight *sunlight, const Scene *scene, const ChunkMesh *chunk) {
    for (int list = 0; list < PASS_DETAIL * LISTS_PER_PASS; list++) {
        Face facing = (Face)(list % LISTS_PER_PASS);
        if (facing != FACE_NONE &&
            (float)face_sign(facing) * scene->uniforms.beam.raw[face_axis(facing)] <= 0)
            continue;
        for (uint32_t first = chunk->layout.starts[list], end = chunk->layout.starts[list + 1]; first < end;
             first += INDEXED_QUADS) {
            array_push(&sunlight->counts, (GLsizei)(6 * MIN(end - first, INDEXED_QUADS)));
            array_push(&sunlight->firsts, (GLint)(4 * (chunk->first + first)));
            array_push(&sunlight->offsets, NULL);
        }
    }
}

// What lies under all of a column's land is in its shade already.
static void add_page(Sunlight *sunlight, const Scene *scene, CellMeshes *cell, uint32_t page) {
    sunlight->counts.count = sunlight->firsts.count = sunlight->offsets.count = 0;
    for (int column = 0; column < CELL_COLUMNS; column++)
        for (int section = MAX(cell->columns[column].ground.cover / CHUNK_EDGE - 1, 0);
             section < cell->section_count; section++) {
            const ChunkMesh *chunk = cell_chunk_mesh(cell, column, section);
            if (chunk->capacity && chunk->page == page) add_chunk(sunlight, scene, chunk);
        }
}

bool sunlight_draw(Sunlight *sunlight, const Scene *scene, GLuint program, const MeshStore *store,
                   GLuint quad_indices) {
    if (!sunlight->frame && !make_map(sunlight)) return sunlight_deinit(sunlight), false;
    glBindFramebuffer(GL_FRAMEBUFFER, sunlight->frame);
    glViewport(0, 0, MAP_EDGE, MAP_EDGE);
    glClear(GL_DEPTH_BUFFER_BIT);
    glUseProgram(program);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2.5F, 6);
    const Meshes *meshes = scene->client->meshes;
    for (size_t i = 0; i < meshes_cell_count(meshes); i++) {
        CellMeshes *cell = meshes_cell(meshes, i);
        glUniform3fv(glGetUniformLocation(program, "origin"), 1, scene_cell_origin(scene, cell->at).raw);
        for (uint32_t page = 0;
             cell_distance(cell->at, scene->eye.cell) <= 2 && page < mesh_store_pages(cell); page++) {
            add_page(sunlight, scene, cell, page);
            mesh_store_bind(cell, page);
            glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, quad_indices);
            glMultiDrawElementsBaseVertex(GL_TRIANGLES, sunlight->counts.items, GL_UNSIGNED_SHORT,
                                          sunlight->offsets.items, (GLsizei)sunlight->counts.count,
                                          sunlight->firsts.items);
            glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, store->indices);
        }
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    return true;
}
