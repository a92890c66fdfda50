#include "render/terrain/sight.h"

static const float LID_DISTANCE = 40; // From which shaders/terrain.frag makes the deepest water opaque.
static const float MARGIN = 0.2F;     // Round an opening, for rounding and for what sways.
static const Peephole WHOLE_SCREEN = {.raw = {2, 2, 2, 2}};
static const Opening WIDE_OPEN = {{0xFFFF, 0xFFFF}};

static bool is_empty(Peephole hole) { return hole.x + hole.z <= 2 || hole.y + hole.w <= 2; }

static Peephole peephole_of(const Scene *scene, Box box) {
    if (!scene_shows(scene, box)) return glms_vec4_zero();
    const mat4s *matrix = &scene->uniforms.view_projection;
    Vec3 size = glms_vec3_sub(box.max, box.min);
    vec4s corners[8] = {glms_mat4_mulv(*matrix, glms_vec4(box.min, 1))}, most = glms_vec4_broadcast(-1);
    for (int axis = 0; axis < 3; axis++)
        for (int i = 0; i < 1 << axis; i++)
            corners[i + (1 << axis)] = glms_vec4_muladds(matrix->col[axis], size.raw[axis], corners[i]);
    for (int i = 0; i < 8; i++) {
        vec4s at = corners[i];
        if (at.w < 0.01F) return WHOLE_SCREEN;
        most = glms_vec4_maxv(most, glms_vec4_scale((vec4s){.raw = {-at.x, -at.y, at.x, at.y}}, 1 / at.w));
    }
    return glms_vec4_adds(most, 1);
}

bool sight_shows(const Scene *scene, const SeenChunk *seen, Box box) {
    return scene->view->thorough ? scene_shows(scene, box)
                                 : !is_empty(glms_vec4_minv(seen->faces, peephole_of(scene, box)));
}

// One look. Above the world and below it there is one more layer of chunks, open and as tall as need be.
typedef struct {
    Sight *sight;
    const Scene *scene;
    ChunkPos home; // The eye's; y is a section, from -1 to `sections`.
    Vec3 corner;   // Of that chunk.
    int reach, sections;
    bool sees_all;
} Walk;

static Box box_of(const Walk *walk, const SeenChunk *seen) {
    Box box = {seen->corner, glms_vec3_adds(seen->corner, CHUNK_EDGE)};
    if (walk->home.y + seen->at[1] == walk->sections) box.max.y = MAX(box.max.y, 1);
    if (walk->home.y + seen->at[1] < 0) box.min.y = MIN(box.min.y, -1);
    return box;
}

// NULL if it hides nothing.
static const Rooms *rooms_in(const Walk *walk, const SeenChunk *seen) {
    const Rooms *rooms = seen->chunk && !walk->sees_all ? &seen->chunk->rooms : NULL;
    if (!rooms || !rooms->known || !(seen->at[0] | seen->at[1] | seen->at[2])) return NULL;
    Vec3 nearest = glms_vec3_maxv(seen->corner,
                                  glms_vec3_minv(glms_vec3_adds(seen->corner, CHUNK_EDGE), glms_vec3_zero()));
    return rooms->has_lid && glms_vec3_norm(nearest) < LID_DISTANCE + 1 ? NULL : rooms;
}

// Borrowed until the next call. NULL if it is out of range.
static SeenChunk *reach_chunk(const Walk *walk, const int at[3]) {
    int section = (int)walk->home.y + at[1], width = 2 * walk->reach + 1;
    if (abs(at[0]) > walk->reach || abs(at[2]) > walk->reach || section < -1 || section > walk->sections)
        return NULL;
    Sight *sight = walk->sight;
    uint32_t *slot =
        &sight->grid.items[((at[0] + walk->reach) * width + at[2] + walk->reach) * (walk->sections + 2) +
                           section + 1];
    if (*slot) return &sight->seen.items[*slot - 1];
    SeenChunk seen = {.at = {at[0], at[1], at[2]},
                      .corner = glms_vec3_muladds(vec3_of((float)at[0], (float)at[1], (float)at[2]),
                                                  CHUNK_EDGE, walk->corner)};
    ColumnPos column = {walk->home.x + at[0], walk->home.z + at[2]};
    CellMeshes *cell = section >= 0 && section < walk->sections
                           ? meshes_cell_for(walk->scene->client->meshes, column)
                           : NULL;
    if (cell) {
        seen.cell = cell;
        seen.cell_steps =
            (int)(llabs(cell->at.x - walk->scene->eye.cell.x) + llabs(cell->at.z - walk->scene->eye.cell.z));
        seen.chunk = cell_chunk_mesh(cell, column_in_cell(column), section);
    }
    array_push(&sight->seen, seen);
    *slot = (uint32_t)sight->seen.count;
    return &sight->seen.items[*slot - 1];
}

static Peephole through(const Walk *walk, Box chunk, Face face, Opening opening, Peephole hole) {
    int axis = face_axis(face);
    Box box = chunk;
    box.min.raw[axis] = box.max.raw[axis] = (face_sign(face) > 0 ? chunk.max : chunk.min).raw[axis];
    for (int k = 0; k < 2; k++) {
        box.min.raw[(axis + 1 + k) % 3] += (float)__builtin_ctz(opening.spans[k]);
        box.max.raw[(axis + 1 + k) % 3] -= (float)(__builtin_clz(opening.spans[k]) - 16);
    }
    box = (Box){glms_vec3_subs(box.min, MARGIN), glms_vec3_adds(box.max, MARGIN)};
    return glms_vec4_minv(hole, peephole_of(walk->scene, box));
}

static void pass_on(const Walk *walk, const SeenChunk *from, Face face, Opening opening, Peephole hole) {
    Peephole beyond = through(walk, box_of(walk, from), face, opening, hole);
    int at[3] = {from->at[0], from->at[1], from->at[2]};
    at[face_axis(face)] += face_sign(face);
    SeenChunk *next = is_empty(beyond) ? NULL : reach_chunk(walk, at);
    if (!next) return;
    next->faces = glms_vec4_maxv(next->faces, beyond);
    const Rooms *rooms = rooms_in(walk, next);
    for (int room = 0; room < (rooms ? rooms->count : 1); room++) {
        Opening shared = rooms ? rooms->openings[room][face ^ 1] : WIDE_OPEN;
        for (int k = 0; k < 2; k++) shared.spans[k] &= opening.spans[k];
        if (!shared.spans[0] || !shared.spans[1]) continue;
        Peephole inside = memcmp(&shared, &opening, sizeof shared)
                              ? through(walk, box_of(walk, from), face, shared, hole)
                              : beyond;
        if (!is_empty(inside)) next->rooms[room] = glms_vec4_maxv(next->rooms[room], inside);
    }
}

void sight_look(Sight *sight, const Scene *scene) {
    WorldShape shape = scene->client->mirror.terrain.shape;
    Walk walk = {sight,
                 scene,
                 chunk_of(position_block(scene->eye)),
                 .reach = (int)scene->distance / CHUNK_EDGE + 2,
                 .sections = shape.height / CHUNK_EDGE,
                 .sees_all = scene->buried || scene->view->thorough};
    walk.home.y = CLAMP(walk.home.y - shape.bottom / CHUNK_EDGE, -1, walk.sections);
    walk.corner =
        scene_place(scene, (BlockPos){walk.home.x * CHUNK_EDGE, shape.bottom + walk.home.y * CHUNK_EDGE,
                                      walk.home.z * CHUNK_EDGE});
    size_t slots = (size_t)((2 * walk.reach + 1) * (2 * walk.reach + 1) * (walk.sections + 2));
    array_reserve(&sight->grid, slots);
    memset(sight->grid.items, 0, slots * sizeof *sight->grid.items);
    sight->seen.count = 0;
    SeenChunk *first = reach_chunk(&walk, (int[3]){0});
    first->faces = first->rooms[0] = WHOLE_SCREEN;
    // A line of sight never turns back, so each step is one further out, and by a chunk's turn every way into
    // it has had its own.
    for (size_t i = 0; i < sight->seen.count; i++) {
        SeenChunk from = sight->seen.items[i];
        const Rooms *rooms = rooms_in(&walk, &from);
        for (int room = 0; room < (rooms ? rooms->count : 1); room++)
            for (Face face = 0; face < FACE_COUNT && !is_empty(from.rooms[room]); face++) {
                Opening opening = rooms ? rooms->openings[room][face] : WIDE_OPEN;
                if (opening.spans[0] && from.at[face_axis(face)] * face_sign(face) >= 0)
                    pass_on(&walk, &from, face, opening, walk.sees_all ? WHOLE_SCREEN : from.rooms[room]);
            }
    }
}

void sight_deinit(Sight *sight) {
    array_deinit(&sight->seen);
    array_deinit(&sight->grid);
}
