// Prepares each block state's quads, and gathers the blocks that meshing reads.
#include "mesh/mesher.h"

#include "voxel/light.h"

static const int AXIS_STEPS[3] = {PAD_X, PAD_Y, 1};

static int16_t step_toward(Face face) {
    return (int16_t)(face == FACE_NONE ? 0 : face_sign(face) * AXIS_STEPS[face_axis(face)]);
}
static uint32_t fixed(float value, float steps) { return (uint32_t)lroundf(value * steps); }

// A step short of the texture's edge, so that rounding never reaches round to the other side.
static uint32_t texel(float uv) { return CLAMP(fixed(uv, 256), 1, 255); }

static Vertex pack(const Quad *quad, int corner, Color tint) {
    Vec3 at = glms_vec3_adds(glms_vec3_clamp(quad->corners[corner], -8, 8), VERTEX_BIAS);
    Color color = quad_color(quad, tint);
    return (Vertex){
        .xz = fixed(at.x, VERTEX_STEPS) | fixed(at.z, VERTEX_STEPS) << 15,
        .y_tile = fixed(at.y, VERTEX_STEPS) | (uint32_t)quad->texture << 18,
        .uv_blue =
            texel(quad->uv[corner][0]) | texel(quad->uv[corner][1]) << 13 | (uint32_t)(color.b >> 2) << 26,
        .light = (uint32_t)(color.r >> 2) << 20 | (uint32_t)(color.g >> 2) << 26,
    };
}

// Whether the quad spans its block along z, and its texture goes once across it in that direction.
static bool repeats_along_z(const Quad *quad, int uv_axis) {
    bool same_way = quad->corners[0].z == quad->uv[0][uv_axis];
    for (int corner = 0; corner < 4; corner++) {
        float z = quad->corners[corner].z;
        if ((z != 0 && z != 1) || quad->uv[corner][uv_axis] != (same_way ? z : 1 - z)) return false;
    }
    return true;
}

static void prepare_merging(ReadyQuad *ready, const Quad *quad, Pass pass) {
    int uv_axis = repeats_along_z(quad, 1), across = 1 - face_axis(quad->facing);
    if (!repeats_along_z(quad, uv_axis)) return;
    ready->uv_step = 256U << 13 * uv_axis;
    for (int corner = 0; corner < 4; corner++) {
        Vec3 at = quad->corners[corner];
        ready->far_corners |= (uint8_t)((at.z == 1) << corner);
        ready->high_corners |= (uint8_t)((quad->uv[corner][uv_axis] == 1) << corner);
        if (pass == PASS_TRANSLUCENT) continue; // An overlap would blend twice, and a gap shows only the bed.
        int sideways = (at.raw[across] == 1) - (at.raw[across] == 0);
        ready->overlap[corner].xz =
            (uint32_t)((across == 0 ? sideways : 0) + (at.z == 1 ? 1 : -1) * (1 << 15));
        ready->overlap[corner].y_tile = (uint32_t)(across == 1 ? sideways : 0);
    }
}

static ReadyQuad prepare_quad(const BlockState *block, const Quad *quad) {
    ReadyQuad ready = {
        .cull_step = step_toward(quad->cull),
        .list = (uint8_t)mesh_list(block->pass, quad->facing),
        .smooth = quad->facing != FACE_NONE && quad->shaded,
        .is_top = quad->facing == FACE_UP,
    };
    for (int corner = 0; corner < 4; corner++) ready.corners[corner] = pack(quad, corner, block->tint);
    if (quad->facing == FACE_NONE) return ready;
    int axis = face_axis(quad->facing);
    float depth = quad->corners[0].raw[axis];
    if (face_sign(quad->facing) > 0 ? depth >= 1 : depth <= 0) ready.light_step = step_toward(quad->facing);
    // One that stands outside its block could be seen from behind its chunk's list.
    if (depth < 0 || depth > 1) ready.list = (uint8_t)mesh_list(block->pass, FACE_NONE);
    if (axis != 2) prepare_merging(&ready, quad, block->pass);
    for (int corner = 0; corner < 4; corner++)
        for (int k = 0; k < 2; k++) {
            int along = (axis + 1 + k) % 3;
            ready.sides[corner][k] = step_toward(face_of(
                along, quad->corners[corner].raw[along] > quad->corners[(corner + 2) % 4].raw[along]));
        }
    return ready;
}

static void prepare_block(Mesher *mesher, StateId id) {
    const BlockState *block = &mesher->content->blocks[id];
    ReadyQuad *quads = arena_push(&mesher->arena, block->model.quad_count, sizeof *quads);
    ReadyBlock *ready = &mesher->blocks[id];
    *ready = (ReadyBlock){quads, block->model.quad_count, block->joins && !block->opaque ? block->type : NULL,
                          block->liquid};
    for (uint32_t i = 0; i < ready->quad_count; i++) quads[i] = prepare_quad(block, &block->model.quads[i]);
    bool shades = block->opaque || (block->model.is_cube && block->solid && block->opacity > 0);
    mesher->traits[id] = (uint8_t)((block->opaque ? TRAIT_OPAQUE : 0) | (shades ? TRAIT_SHADES : 0) |
                                   (ready->quad_count ? TRAIT_DRAWN : 0));
}

Mesher *mesher_create(const Content *content) {
    Mesher *mesher = mem_alloc(1, sizeof *mesher);
    size_t count = content_state_count(content, KIND_BLOCK);
    mesher->content = content;
    mesher->blocks = arena_push(&mesher->arena, count, sizeof *mesher->blocks);
    mesher->traits = arena_push(&mesher->arena, count, sizeof *mesher->traits);
    for (StateId id = 0; id < count; id++) prepare_block(mesher, id);
    return mesher;
}

void mesher_destroy(Mesher *mesher) {
    if (mesher) arena_deinit(&mesher->arena);
    free(mesher);
}

// `x`, `y` and `z` are from -1 to 16, and the run stays in one chunk.
static inline void gather_run(Padded *padded, const Mesher *mesher, MeshSite site, int x, int y, int z,
                              int count) {
    const Column *column = site.columns[((x + CHUNK_EDGE) >> 4) * 3 + ((z + CHUNK_EDGE) >> 4)];
    int section_index = site.section + ((y + CHUNK_EDGE) >> 4) - 1, to = pad_index(x, y, z),
        from = block_index(x & 15, y & 15, z & 15);
    bool above = column && section_index >= column->section_count;
    const Section *section = column && section_index >= 0 && !above ? &column->sections[section_index] : NULL;
    if (section && section->blocks->bits) {
        for (int i = 0; i < count; i++) padded->states[to + i] = chunk_get(section->blocks, from + i);
        for (int i = 0; i < count; i++) padded->traits[to + i] = mesher->traits[padded->states[to + i]];
    } else {
        StateId state = section ? section->blocks->palette[0] : above ? mesher->content->air : STATE_NONE;
        for (int i = 0; i < count; i++) padded->states[to + i] = state;
        memset(&padded->traits[to], mesher->traits[state], (size_t)count);
    }
    if (section && section->grid)
        memcpy(&padded->light[to], &section->grid->values[from], (size_t)count * sizeof(Light));
    else {
        Light light = section ? section->uniform : above ? LIGHT_SKY : 0;
        for (int i = 0; i < count; i++) padded->light[to + i] = light;
    }
}

void padded_gather(Padded *padded, const Mesher *mesher, MeshSite site, const int min[2], const int max[2]) {
    for (int x = min[0]; x <= max[0]; x++)
        for (int y = min[1]; y <= max[1]; y++) {
            gather_run(padded, mesher, site, x, y, -1, 1);
            gather_run(padded, mesher, site, x, y, 0, CHUNK_EDGE);
            gather_run(padded, mesher, site, x, y, CHUNK_EDGE, 1);
        }
}

// The traits that some state of the chunk has, and those that all have.
static void sum_traits(const Mesher *mesher, const Chunk *chunk, int *some, int *all) {
    for (int i = 0; i < chunk->palette_count; i++) {
        *some |= mesher->traits[chunk->palette[i]];
        *all &= mesher->traits[chunk->palette[i]];
    }
}

bool mesh_may_have_faces(const Mesher *mesher, MeshSite site) {
    const Chunk *own = site.columns[WINDOW_MIDDLE]->sections[site.section].blocks;
    int some = 0, all = TRAIT_OPAQUE;
    sum_traits(mesher, own, &some, &all);
    if (!(some & TRAIT_DRAWN)) return false;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const Column *column = site.columns[WINDOW_MIDDLE + 3 * face_step(face, 0) + face_step(face, 2)];
        int section = site.section + face_step(face, 1);
        if (column && section >= column->section_count) return true;
        if (column && section >= 0) sum_traits(mesher, column->sections[section].blocks, &some, &all);
    }
    return !all;
}
