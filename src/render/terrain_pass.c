#include "render/terrain_pass.h"

#include "render/mesh_store.h"

static const float DETAIL_DISTANCE = 76; // By which shaders/terrain.vert has sunk them out of sight.

bool terrain_pass_init(TerrainPass *terrain, ResourceManager *resources, const GpuAtlas *atlas, Error *err) {
    static const char *const DEFINES[PASS_COUNT] = {"", "CUT_OUT", "CUT_OUT DETAIL", ""};
    bool ok = true;
    for (Pass pass = 0; ok && pass < PASS_COUNT; pass++) {
        char *defines = text_format("%s %s", DEFINES[pass], atlas->table ? "SHARED_LAYERS" : "");
        ok = (terrain->programs[pass] =
                  gl_program(resources, &(ProgramDesc){"terrain.vert", "terrain.frag", defines}, err));
        free(defines);
    }
    return ok;
}

void terrain_pass_deinit(TerrainPass *terrain) {
    for (Pass pass = 0; pass < PASS_COUNT; pass++) glDeleteProgram(terrain->programs[pass]);
    array_deinit(&terrain->visible);
    array_deinit(&terrain->counts);
    array_deinit(&terrain->first_vertices);
    array_deinit(&terrain->no_offsets);
    *terrain = (TerrainPass){0};
}

// The middle of a cell at the bottom of the world, from the eye.
static Vec3 cell_floor(const Scene *scene, const CellMeshes *cell) {
    Vec3 floor = glms_vec3_sub(cell_origin(cell->at, scene->eye.cell), scene->eye.offset);
    floor.y += (float)scene->client->mirror.terrain.shape.bottom;
    return floor;
}

static void choose_in_cell(TerrainPass *terrain, const Scene *scene, CellMeshes *cell) {
    Vec3 floor = cell_floor(scene, cell);
    // Steps from the home cell put cells in an order in which none hides an earlier one. The fraction keeps
    // each cell's chunks together.
    CellPos away = {cell->at.x - scene->eye.cell.x, cell->at.z - scene->eye.cell.z};
    float cell_distance = (float)(llabs(away.x) + llabs(away.z)) + (float)(away.x * 16 + away.z) / 1024;
    for (int column = 0; column < CELL_COLUMNS; column++)
        for (SectionSet rest = cell->columns[column].drawn; rest; rest &= rest - 1) {
            int section = __builtin_ctzll(rest), x = column / CELL_SPAN * CHUNK_EDGE - CELL_HALF,
                z = column % CELL_SPAN * CHUNK_EDGE - CELL_HALF;
            Vec3 corner = glms_vec3_add(floor, vec3_of((float)x, (float)(section * CHUNK_EDGE), (float)z));
            // A model may stand a block outside its own.
            if (!scene_shows(scene, (Box){glms_vec3_subs(corner, 1), glms_vec3_adds(corner, CHUNK_EDGE + 1)}))
                continue;
            array_push(&terrain->visible,
                       (VisibleChunk){cell, cell_chunk_mesh(cell, column, section), corner, cell_distance,
                                      glms_vec3_norm2(glms_vec3_adds(corner, CHUNK_EDGE / 2.0F))});
        }
}

static int nearest_first(const void *first, const void *second) {
    const VisibleChunk *a = first, *b = second;
    return a->cell != b->cell ? COMPARE(a->cell_distance, b->cell_distance)
                              : COMPARE(a->distance, b->distance);
}

void terrain_pass_choose(TerrainPass *terrain, const Scene *scene) {
    const Meshes *meshes = scene->client->meshes;
    terrain->visible.count = 0;
    for (size_t i = 0; i < meshes_cell_count(meshes); i++)
        choose_in_cell(terrain, scene, meshes_cell(meshes, i));
    array_sort(&terrain->visible, nearest_first);
}

static void add_range(TerrainPass *terrain, uint32_t first, uint32_t count, RenderStats *stats) {
    stats->quads += (int)count;
    while (count) {
        size_t last = terrain->counts.count - 1;
        uint32_t used = terrain->counts.count ? (uint32_t)terrain->counts.items[last] / 6 : INDEXED_QUADS;
        if (used == INDEXED_QUADS || (uint32_t)terrain->first_vertices.items[last] / 4 + used != first) {
            array_push(&terrain->counts, 0);
            array_push(&terrain->first_vertices, (GLint)first * 4);
            array_push(&terrain->no_offsets, NULL);
            used = 0;
        }
        uint32_t taken = MIN(count, INDEXED_QUADS - used);
        terrain->counts.items[terrain->counts.count - 1] += (GLsizei)taken * 6;
        first += taken, count -= taken;
    }
}

static bool could_face_the_eye(Vec3 corner, Face face) {
    if (face == FACE_NONE) return true;
    return face_sign(face) > 0 ? corner.raw[face_axis(face)] < 0
                               : corner.raw[face_axis(face)] + CHUNK_EDGE > 0;
}

static void add_chunk(TerrainPass *terrain, const VisibleChunk *visible, Pass pass, RenderStats *stats) {
    const uint32_t *starts = &visible->chunk->layout.starts[mesh_list(pass, 0)];
    Vec3 nearest = glms_vec3_maxv(
        visible->corner, glms_vec3_minv(glms_vec3_adds(visible->corner, CHUNK_EDGE), glms_vec3_zero()));
    if (pass == PASS_DETAIL && glms_vec3_norm(nearest) > DETAIL_DISTANCE) return;
    for (Face face = 0; face < (pass < PASS_DETAIL ? LISTS_PER_PASS : 1); face++)
        if (pass >= PASS_DETAIL || could_face_the_eye(visible->corner, face))
            add_range(terrain, visible->chunk->first + starts[face], starts[face + 1] - starts[face], stats);
}

static void draw_cell(TerrainPass *terrain, const Scene *scene, const CellMeshes *cell, GLint origin,
                      RenderStats *stats) {
    if (!terrain->counts.count) return;
    glUniform3fv(origin, 1, glms_vec3_subs(cell_floor(scene, cell), VERTEX_BIAS).raw);
    mesh_store_bind(cell);
    glMultiDrawElementsBaseVertex(GL_TRIANGLES, terrain->counts.items, GL_UNSIGNED_SHORT,
                                  terrain->no_offsets.items, (GLsizei)terrain->counts.count,
                                  terrain->first_vertices.items);
    terrain->counts.count = terrain->first_vertices.count = terrain->no_offsets.count = 0;
    stats->draw_calls++;
}

void terrain_pass_draw(TerrainPass *terrain, const Scene *scene, Pass pass, RenderStats *stats) {
    glUseProgram(terrain->programs[pass]);
    GLint origin = glGetUniformLocation(terrain->programs[pass], "origin");
    const CellMeshes *cell = NULL;
    for (size_t i = 0, count = terrain->visible.count; i < count; i++) {
        const VisibleChunk *visible = &terrain->visible.items[pass == PASS_TRANSLUCENT ? count - 1 - i : i];
        if (visible->cell != cell) draw_cell(terrain, scene, cell, origin, stats);
        cell = visible->cell;
        add_chunk(terrain, visible, pass, stats);
    }
    draw_cell(terrain, scene, cell, origin, stats);
}
