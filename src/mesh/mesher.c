// Prepares each block state's quads.
#include "mesh/mesher.h"

#include "core/hash.h"
#include "core/vectors.h"
#include "mesh/ground.h"

static uint32_t fixed(float value, float steps) { return (uint32_t)lroundf(value * steps); }

// A step short of the texture's edge, so that rounding never reaches round to the other side.
static uint32_t texel(float uv) { return CLAMP(fixed(uv, 256), 1, 255); }

static uint32_t shading_of(const BlockState *block, const Quad *quad) {
    if (block->emission) return SHADING_GLOWS;
    if (!quad->shaded) return SHADING_EVEN;
    if (quad->facing != FACE_NONE) return quad->facing;
    Vec3 normal = quad_normal(quad), size = glms_vec3_abs(normal);
    int axis = size.y >= MAX(size.x, size.z) ? 1 : size.x > size.z ? 0 : 2;
    return face_of(axis, normal.raw[axis] > 0);
}

// An opaque cube stays put, or it would open cracks in the land.
static bool sways(const BlockState *block) { return block->sways && !block->opaque && !block->liquid; }
static bool is_plant(const BlockState *block) { return sways(block) && !block->model.is_cube; }
static Face root_of(const BlockState *block) { return block->support == FACE_UP ? FACE_UP : FACE_DOWN; }

static Vertex pack(const BlockState *block, const Quad *quad, int corner) {
    Vec3 own = glms_vec3_clamp(quad->corners[corner], -8, 8), at = glms_vec3_adds(own, VERTEX_BIAS);
    Color color = quad->tinted ? block->tint : (Color){255, 255, 255, 255};
    if (block->emission && !block->liquid) {
        // The light leaves it even, so half the fixed shade gives it form.
        Color shaded = quad_color(quad, block->tint);
        color = (Color){(uint8_t)((color.r + shaded.r) / 2), (uint8_t)((color.g + shaded.g) / 2),
                        (uint8_t)((color.b + shaded.b) / 2), 255};
    }
    bool rooted = is_plant(block) && (root_of(block) == FACE_UP ? own.y > 0.9F : own.y < 0.1F);
    return (Vertex){
        .xz = fixed(at.x, VERTEX_STEPS) | fixed(at.z, VERTEX_STEPS) << XZ_Z,
        .y_tile = fixed(at.y, VERTEX_STEPS) | (uint32_t)quad->texture << Y_TEXTURE,
        .surface = texel(quad->uv[corner][0]) | texel(quad->uv[corner][1]) << SURFACE_V |
                   shading_of(block, quad) << SURFACE_SHADING |
                   (uint32_t)(sways(block) && !rooted) << SURFACE_SWAYS |
                   (uint32_t)(color.b >> 2) << SURFACE_BLUE,
        .light = (uint32_t)(color.r >> 2) << LIGHT_COLOR_RED | (uint32_t)(color.g >> 2) << LIGHT_COLOR_GREEN,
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
    for (int corner = 0; corner < 4; corner++) {
        Vec3 at = quad->corners[corner];
        ready->corners[corner].surface |= (uint32_t)uv_axis << SURFACE_REPEATS_V;
        ready->far_corners |= (uint8_t)((at.z == 1) << corner);
        ready->high_corners |= (uint8_t)((quad->uv[corner][uv_axis] == 1) << corner);
        if (pass == PASS_TRANSLUCENT) continue; // An overlap would blend twice, and a gap shows only the bed.
        int sideways = (at.raw[across] == 1) - (at.raw[across] == 0);
        ready->overlap[corner].xz =
            (uint32_t)((across == 0 ? sideways : 0) + (at.z == 1 ? 1 : -1) * (1 << XZ_Z));
        ready->overlap[corner].y_tile = (uint32_t)(across == 1 ? sideways : 0);
    }
}

static Owner owner_of(const BlockState *block, const Quad *quad) {
    int middle[3];
    bool protrudes = is_plant(block);
    for (int i = 0; i < 4; i++)
        protrudes |= glms_vec3_min(quad->corners[i]) < 0 || glms_vec3_max(quad->corners[i]) > 1;
    for (int axis = 0; axis < 3; axis++)
        middle[axis] = CLAMP((int)((quad->corners[0].raw[axis] + quad->corners[2].raw[axis]) * 8), 0, 15);
    return (Owner){.middle = (uint16_t)block_index(middle[0], middle[1], middle[2]) & 0xFFFU,
                   .tint = (quad->tinted ? block->biome_tint : TINT_NONE) & 3,
                   .is_foliage = block_is_foliage(block),
                   .protrudes = protrudes};
}

static ReadyQuad prepare_quad(const BlockState *block, const Quad *quad) {
    ReadyQuad ready = {
        .cull_step = pad_step(quad->cull),
        .owner = owner_of(block, quad),
        .list = (uint8_t)mesh_list(block->pass, quad->facing),
        .facing = (uint8_t)quad->facing,
        .smooth = quad->facing != FACE_NONE && quad->shaded && !block->emission,
        .pinnable = sways(block) && block->model.is_cube && quad->facing != FACE_NONE,
        .scattered = block->pass == PASS_DETAIL && is_plant(block),
        .root_step = pad_step(is_plant(block) ? root_of(block) : FACE_NONE),
    };
    for (int corner = 0; corner < 4; corner++) ready.corners[corner] = pack(block, quad, corner);
    if (quad->facing == FACE_NONE) return ready;
    int axis = face_axis(quad->facing);
    float depth = quad->corners[0].raw[axis];
    if (face_sign(quad->facing) > 0 ? depth >= 1 : depth <= 0) ready.light_step = pad_step(quad->facing);
    // One that stands outside its block could be seen from behind its chunk's list.
    if (ready.owner.protrudes) ready.list = (uint8_t)mesh_list(block->pass, FACE_NONE);
    Vec3 side = glms_vec3_abs(glms_vec3_sub(quad->corners[0], quad->corners[1]));
    ready.smooth &=
        glms_vec3_hadd(side) - glms_vec3_max(side) < 1e-4F; // Not if it is turned within its plane.
    // The wind is linear along a row only for a shaded cube: see shaders/terrain.vert.
    if (axis != 2 && (!sways(block) || (block->model.is_cube && ready.smooth)))
        prepare_merging(&ready, quad, block->pass);
    for (int corner = 0; corner < 4; corner++) {
        Vec3 outward = glms_vec3_sub(quad->corners[corner], quad->corners[(corner + 1) % 4]);
        int a = (axis + 1) % 3, b = (axis + 2) % 3,
            along = fabsf(outward.raw[a]) > fabsf(outward.raw[b]) ? a : b;
        ready.edges[corner] = pad_step(face_of(along, outward.raw[along] > 0));
    }
    return ready;
}

// A whole side of the block, in the texture that the liquid's model has there.
static Quad liquid_face(const BlockState *liquid, Face face) {
    static const float ROUND[4][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    Quad quad = {.texture = liquid->model.quads[0].texture,
                 .facing = face,
                 .cull = face,
                 .shaded = true,
                 .tinted = true};
    for (uint32_t i = 0; i < liquid->model.quad_count; i++)
        if (liquid->model.quads[i].facing == face) quad.texture = liquid->model.quads[i].texture;
    int axis = face_axis(face), positive = face_sign(face) > 0;
    for (int i = 0; i < 4; i++) {
        quad.corners[i].raw[axis] = (float)positive;
        quad.corners[i].raw[(axis + 1) % 3] = ROUND[i][!positive];
        quad.corners[i].raw[(axis + 2) % 3] = ROUND[i][positive];
        quad.uv[i][0] = quad.corners[i].x;
        quad.uv[i][1] = quad.corners[i].z;
    }
    return quad;
}

static const ReadyQuad *prepare_liquid(Mesher *mesher, const BlockState *liquid) {
    ReadyQuad *faces = arena_push(&mesher->arena, FACE_COUNT, sizeof *faces);
    for (Face face = 0; face < FACE_COUNT; face++) {
        Quad quad = liquid_face(liquid, face);
        ReadyQuad *ready = &faces[face];
        *ready = prepare_quad(liquid, &quad);
        ready->owner.is_liquid = true;
        ready->owner.is_top = face == FACE_UP;
        ready->high_corners = 0;
        if (face != FACE_UP) ready->far_corners = 0;
        for (int i = 0; i < 4; i++) {
            ready->corners[i].surface &= ~0U << SURFACE_SHADING;
            ready->corners[i].surface |= (uint32_t)(face_axis(face) != 1) << SURFACE_UPRIGHT;
        }
    }
    return faces;
}

static bool is_plain_cube(const BlockState *block) {
    bool plain = block->opaque && !block->liquid && block->model.quad_count == FACE_COUNT;
    for (Face face = 0; plain && face < FACE_COUNT; face++) plain = block->model.quads[face].cull == face;
    return plain;
}

// Many states look alike, such as a stair in water and out of it, and those share their quads. `known` is
// from a hash of some quads to the first block that has them.
static const ReadyQuad *prepare_quads(Mesher *mesher, const BlockState *block, uint32_t count,
                                      ReadyBlock *user, Map *known) {
    ReadyQuad *fresh = mem_alloc(count, sizeof *fresh);
    size_t size = count * sizeof *fresh;
    for (uint32_t i = 0; i < count; i++) fresh[i] = prepare_quad(block, &block->model.quads[i]);
    uint64_t hash = hash_bytes(fresh, size);
    MapEntry *entry = map_insert(known, VALUE_KEY(hash));
    const ReadyBlock *twin = entry->pointer;
    const ReadyQuad *quads =
        twin && twin->quad_count == count && memcmp(twin->quads, (const void *)fresh, size) == 0 ? twin->quads
                                                                                                 : NULL;
    if (!quads) {
        quads = memcpy(arena_push(&mesher->arena, count, sizeof *fresh), fresh, size);
        entry->pointer = user;
    }
    free(fresh);
    return quads;
}

static void prepare_block(Mesher *mesher, StateId id, Map *known) {
    const BlockState *block = &mesher->content->blocks[id];
    uint32_t count = block->liquid ? 0 : block->model.quad_count;
    const ReadyQuad *quads = prepare_quads(mesher, block, count, &mesher->blocks[id], known);
    mesher->blocks[id] = (ReadyBlock){.quads = quads,
                                      .quad_count = count,
                                      .joins = block->joins && !block->opaque ? block->type : NULL,
                                      .is_plain_cube = is_plain_cube(block),
                                      .is_plant = is_plant(block)};
    bool shades = block->opaque || (block->model.is_cube && block->solid && block->opacity > 0);
    mesher->traits[id] = (uint8_t)((block->opaque ? TRAIT_OPAQUE | TRAIT_SEALS : 0) |
                                   (shades ? TRAIT_SHADES : 0) | (count ? TRAIT_MODEL : 0));
}

// Gives a fluid its faces, and every state that holds it the same.
static void prepare_fluid(Mesher *mesher, StateId fluid, int seal) {
    const Content *content = mesher->content;
    const ReadyQuad *faces = prepare_liquid(mesher, &content->blocks[fluid]);
    for (StateId id = 0; id < content_state_count(content, KIND_BLOCK); id++) {
        if (content->blocks[id].fluid != fluid || content->blocks[id].opaque) continue;
        mesher->blocks[id].liquid = faces;
        mesher->blocks[id].fluid = fluid;
        mesher->blocks[id].level = content->blocks[id].fluid_level;
        mesher->traits[id] |= (uint8_t)(TRAIT_WET | seal);
    }
}

Mesher *mesher_create(const Content *content) {
    Mesher *mesher = mem_alloc(1, sizeof *mesher);
    size_t count = content_state_count(content, KIND_BLOCK);
    mesher->content = content;
    mesher->avx2 = processor_has_avx2();
    mesher->blocks = arena_push(&mesher->arena, count, sizeof *mesher->blocks);
    mesher->traits = arena_push(&mesher->arena, count, sizeof *mesher->traits);
    Map known = {0};
    for (StateId id = 0; id < count; id++) prepare_block(mesher, id, &known);
    map_deinit(&known);
    int seal = TRAIT_SEALS & -TRAIT_SEALS;
    for (StateId id = STATE_NONE + 1; id < count; id++) {
        if (content->blocks[id].fluid != id || !content->blocks[id].model.quad_count) continue;
        prepare_fluid(mesher, id, seal);
        seal = seal << 1 & TRAIT_SEALS;
    }
    return mesher;
}

void mesher_destroy(Mesher *mesher) {
    if (mesher) arena_deinit(&mesher->arena);
    free(mesher);
}
