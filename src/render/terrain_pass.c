#include "render/terrain_pass.h"

static const float DETAIL_DISTANCE = 76; // By which shaders/terrain.vert has sunk them out of sight.
static const float SWAY = 0.1F;          // The furthest that it moves a cube.

bool terrain_pass_prepare(TerrainPass *terrain, ResourceManager *resources, bool shared_layers, Error *err) {
    static const char *const DEFINES[2][PROGRAM_COUNT] = {
        {"", "CUT_OUT", "BLENDED"}, {"SHARED_LAYERS", "SHARED_LAYERS CUT_OUT", "SHARED_LAYERS BLENDED"}};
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
    sight_deinit(&terrain->sight);
    array_deinit(&terrain->visible);
    array_deinit(&terrain->counts);
    array_deinit(&terrain->first_vertices);
    array_deinit(&terrain->no_offsets);
    array_deinit(&terrain->blended);
}

// The middle of a cell at the bottom of the world, from the eye.
static Vec3 cell_floor(const Scene *scene, const CellMeshes *cell) {
    Vec3 floor = glms_vec3_sub(cell_origin(cell->at, scene->eye.cell), scene->eye.offset);
    floor.y += (float)scene->client->mirror.terrain.shape.bottom;
    return floor;
}

static void add_hills(TerrainPass *terrain, const Scene *scene, const CellMeshes *cell, int column) {
    int x = column / CELL_SPAN * CHUNK_EDGE - CELL_HALF, z = column % CELL_SPAN * CHUNK_EDGE - CELL_HALF;
    Vec3 floor = glms_vec3_add(cell_floor(scene, cell), vec3_of((float)x, 0, (float)z));
    Vec3 size = vec3_of(CHUNK_EDGE, (float)(cell->section_count * CHUNK_EDGE), CHUNK_EDGE);
    if (scene_shows(scene, (Box){glms_vec3_subs(floor, 1), glms_vec3_adds(glms_vec3_add(floor, size), 1)}))
        skyline_add(&terrain->skyline, &cell->columns[column].ground, floor);
}

static int nearest_first(const void *first, const void *second) {
    const VisibleChunk *a = first, *b = second;
    return a->seen->cell != b->seen->cell ? COMPARE(a->cell_distance, b->cell_distance)
                                          : COMPARE(a->seen, b->seen);
}

void terrain_pass_choose(TerrainPass *terrain, const Scene *scene) {
    const Meshes *meshes = scene->client->meshes;
    skyline_begin(&terrain->skyline, scene->distance);
    for (size_t i = 0; i < meshes_cell_count(meshes) && !scene->buried && !scene->view->thorough; i++)
        for (int column = 0; column < CELL_COLUMNS; column++)
            add_hills(terrain, scene, meshes_cell(meshes, i), column);
    skyline_finish(&terrain->skyline);
    sight_look(&terrain->sight, scene);
    terrain->visible.count = 0;
    for (size_t i = 0; i < terrain->sight.seen.count; i++) {
        const SeenChunk *seen = &terrain->sight.seen.items[i];
        if (!seen->chunk || !mesh_quad_count(&seen->chunk->layout)) continue;
        // Steps from the home cell put cells in an order in which none hides an earlier one. The fraction
        // keeps each cell's chunks together.
        CellPos away = {seen->cell->at.x - scene->eye.cell.x, seen->cell->at.z - scene->eye.cell.z};
        array_push(&terrain->visible, (VisibleChunk){seen, (float)(llabs(away.x) + llabs(away.z)) +
                                                               (float)(away.x * 16 + away.z) / 1024});
    }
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

static bool could_face_the_eye(Box box, Face face) {
    if (face == FACE_NONE) return true;
    return face_sign(face) > 0 ? box.min.raw[face_axis(face)] < 0 : box.max.raw[face_axis(face)] > 0;
}

// False if none of the slice's quads of that pass can be seen.
static bool slice_in_view(const TerrainPass *terrain, const Scene *scene, const SeenChunk *visible, Pass pass,
                          int slice, Box *box) {
    const MeshLayout *layout = &visible->chunk->layout;
    if (!layout->roofs[pass][slice]) return false;
    *box = (Box){
        glms_vec3_add(visible->corner, vec3_of((float)(slice * SLICE_WIDTH), layout->floors[pass][slice], 0)),
        glms_vec3_add(visible->corner,
                      vec3_of((float)((slice + 1) * SLICE_WIDTH), layout->roofs[pass][slice], CHUNK_EDGE))};
    // Only a quad in the list for slanted ones can stand outside its block, but for a little swaying.
    int slanted = mesh_list(pass, FACE_NONE);
    float spare = layout->starts[slanted] < layout->starts[slanted + 1] ? 1 : SWAY;
    Box bounds = {glms_vec3_subs(box->min, spare), glms_vec3_adds(box->max, spare)};
    Vec3 nearest = glms_vec3_maxv(box->min, glms_vec3_minv(box->max, glms_vec3_zero()));
    return (pass != PASS_DETAIL || glms_vec3_norm(nearest) < DETAIL_DISTANCE) &&
           sight_shows(scene, visible, bounds) && !skyline_hides(&terrain->skyline, bounds);
}

static void add_chunk(TerrainPass *terrain, const Scene *scene, const SeenChunk *visible, Pass pass,
                      RenderStats *stats) {
    const MeshLayout *layout = &visible->chunk->layout;
    Box boxes[MESH_SLICES];
    unsigned in_view = 0;
    for (int slice = 0; slice < MESH_SLICES; slice++)
        in_view |= (unsigned)slice_in_view(terrain, scene, visible, pass, slice, &boxes[slice]) << slice;
    if (pass == PASS_TRANSLUCENT) {
        BlendDesc desc = {visible->chunk, glms_vec3_negate(visible->corner), in_view, scene->submerged};
        stats->quads += blend_order_add(&desc, &terrain->blended);
        return;
    }
    for (Face face = pass < PASS_DETAIL ? 0 : FACE_NONE; in_view && face <= FACE_NONE; face++) {
        int list = mesh_list(pass, face), slice_blocks = CHUNK_VOLUME / MESH_SLICES;
        for (int slice = 0; slice < MESH_SLICES && layout->starts[list] < layout->starts[list + 1]; slice++) {
            if (!(in_view >> slice & 1) || !could_face_the_eye(boxes[slice], face)) continue;
            int key = mesh_key(list, slice * slice_blocks);
            uint32_t begin = mesh_summed_offset(layout, key - 1),
                     end = mesh_summed_offset(layout, key + slice_blocks - 1);
            add_range(terrain, visible->chunk->first + begin, end - begin, stats);
        }
    }
}

static void draw_cell(TerrainPass *terrain, const Scene *scene, const CellMeshes *cell, GLint origin,
                      RenderStats *stats) {
    if (!cell || !(terrain->counts.count || terrain->blended.count)) return;
    glUniform3fv(origin, 1, glms_vec3_subs(cell_floor(scene, cell), VERTEX_BIAS).raw);
    mesh_store_bind(cell);
    if (terrain->blended.count)
        mesh_store_draw(terrain->store, terrain->blended.items, terrain->blended.count);
    else
        glMultiDrawElementsBaseVertex(GL_TRIANGLES, terrain->counts.items, GL_UNSIGNED_SHORT,
                                      terrain->no_offsets.items, (GLsizei)terrain->counts.count,
                                      terrain->first_vertices.items);
    terrain->counts.count = terrain->first_vertices.count = terrain->no_offsets.count =
        terrain->blended.count = 0;
    stats->draw_calls++;
}

void terrain_pass_draw(TerrainPass *terrain, const Scene *scene, Pass pass, RenderStats *stats) {
    static const TerrainProgram PROGRAMS[PASS_COUNT] = {PROGRAM_WHOLE, PROGRAM_CUT_OUT, PROGRAM_CUT_OUT,
                                                        PROGRAM_BLENDED};
    GLuint program = terrain->programs[terrain->shared_layers][PROGRAMS[pass]];
    glUseProgram(program);
    glUniform1f(glGetUniformLocation(program, "sinking"), pass == PASS_DETAIL ? 1 / DETAIL_DISTANCE : 0);
    glEnable(GL_CLIP_DISTANCE0); // What is wholly fogged need not be shaded.
    GLint origin = glGetUniformLocation(program, "origin");
    const CellMeshes *cell = NULL;
    for (size_t i = 0, count = terrain->visible.count; i < count; i++) {
        const SeenChunk *seen = terrain->visible.items[pass == PASS_TRANSLUCENT ? count - 1 - i : i].seen;
        if (seen->cell != cell) draw_cell(terrain, scene, cell, origin, stats);
        cell = seen->cell;
        add_chunk(terrain, scene, seen, pass, stats);
    }
    draw_cell(terrain, scene, cell, origin, stats);
    glDisable(GL_CLIP_DISTANCE0);
}
