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
    Vec3 side = glms_vec3_abs(glms_vec3_sub(quad->corners[0], quad->corners[1]));
    ready.smooth &=
        glms_vec3_hadd(side) - glms_vec3_max(side) < 1e-4F; // Not if it is turned within its plane.
    if (axis != 2) prepare_merging(&ready, quad, block->pass);
    for (int corner = 0; corner < 4; corner++) {
        Vec3 outward = glms_vec3_sub(quad->corners[corner], quad->corners[(corner + 1) % 4]);
        int a = (axis + 1) % 3, b = (axis + 2) % 3,
            along = fabsf(outward.raw[a]) > fabsf(outward.raw[b]) ? a : b;
        ready.edges[corner] = step_toward(face_of(along, outward.raw[along] > 0));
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

// Where rows come from: a chunk, or one state and one light for what is above, below or not loaded.
typedef struct {
    const Chunk *blocks; // NULL if all are `state`.
    const Light *grid;   // NULL if all have `light`.
    StateId state;
    Light light;
} Source;

static Source source_of(const Mesher *mesher, const Column *column, int section_index) {
    if (!column || section_index < 0) return (Source){.state = STATE_NONE};
    if (section_index >= column->section_count)
        return (Source){.state = mesher->content->air, .light = LIGHT_SKY};
    const Section *section = &column->sections[section_index];
    return (Source){section->blocks->bits ? section->blocks : NULL,
                    section->grid ? section->grid->values : NULL, section->blocks->palette[0],
                    section->uniform};
}

static inline void gather_one(Padded *restrict padded, const uint8_t *restrict traits, const Source *source,
                              int from, int to) {
    StateId state = source->blocks ? chunk_get(source->blocks, from) : source->state;
    padded->states[to] = state;
    padded->light[to] = source->grid ? source->grid[from] : source->light;
    padded->traits[to] = traits[state];
}

static inline void fill_row(Padded *restrict padded, const uint8_t *restrict traits, StateId state, int to) {
    for (int z = 0; z < CHUNK_EDGE; z++) padded->states[to + z] = state;
    memset(&padded->traits[to], traits[state], CHUNK_EDGE);
}

// A row of a chunk with up to 16 states fits in one word, and most rows are all one state.
static inline void gather_row(Padded *restrict padded, const uint8_t *restrict traits, const Source *source,
                              int from, int to) {
    static const uint64_t ONES[] = {[1] = 0xFFFF, [2] = 0x55555555, [4] = 0x1111111111111111};
    if (source->grid) memcpy(&padded->light[to], &source->grid[from], CHUNK_EDGE * sizeof(Light));
    else
        for (int z = 0; z < CHUNK_EDGE; z++) padded->light[to + z] = source->light;
    const Chunk *chunk = source->blocks;
    if (!chunk) fill_row(padded, traits, source->state, to);
    else if (chunk->bits > 4)
        for (int z = 0; z < CHUNK_EDGE; z++) gather_one(padded, traits, source, from + z, to + z);
    else {
        unsigned bits = chunk->bits, first = (unsigned)from * bits, mask = (1U << bits) - 1;
        const uint32_t *words = &chunk->words[first / 32];
        uint64_t row =
            bits == 4 ? words[0] | (uint64_t)words[1] << 32 : words[0] >> first % 32 & ONES[bits] * mask;
        if (row == (row & mask) * ONES[bits]) fill_row(padded, traits, chunk->palette[row & mask], to);
        else
            for (int z = 0; z < CHUNK_EDGE; z++, row >>= bits) {
                StateId state = chunk->palette[row & mask];
                padded->states[to + z] = state;
                padded->traits[to + z] = traits[state];
            }
    }
}

// In runs of a fixed length, which the compiler turns into vector instructions. The last overlaps the one
// before.
static void take_samples(Padded *padded, int first, int end) {
    for (int run = first; run < end; run += CHUNK_EDGE) {
        int start = MIN(run, end - CHUNK_EDGE);
        for (int i = 0; i < CHUNK_EDGE; i++) {
            uint32_t traits = padded->traits[start + i], opaque = traits & TRAIT_OPAQUE;
            padded->samples[start + i] = (light_widen(padded->light[start + i]) & (opaque - 1)) |
                                         opaque * SAMPLE_OPAQUE |
                                         (traits & TRAIT_SHADES) * (SAMPLE_SHADES / TRAIT_SHADES);
        }
    }
}

void padded_gather(Padded *padded, const Mesher *mesher, MeshSite site, const int min[2], const int max[2]) {
    Source sources[3][3][3];
    for (int i = 0; i < 27; i++)
        sources[i / 9][i / 3 % 3][i % 3] =
            source_of(mesher, site.columns[i / 9 * 3 + i % 3], site.section + i / 3 % 3 - 1);
    for (int x = min[0]; x <= max[0]; x++)
        for (int y = min[1]; y <= max[1]; y++) {
            const Source *along = sources[(x + CHUNK_EDGE) >> 4][(y + CHUNK_EDGE) >> 4];
            int from = block_index(x & 15, y & 15, 0), to = pad_index(x, y, 0);
            gather_one(padded, mesher->traits, &along[0], from + CHUNK_EDGE - 1, to - 1);
            gather_row(padded, mesher->traits, &along[1], from, to);
            gather_one(padded, mesher->traits, &along[2], from, to + CHUNK_EDGE);
        }
    for (int x = min[0]; x <= max[0]; x++)
        take_samples(padded, pad_index(x, min[1], -1), pad_index(x, max[1] + 1, -1));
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
