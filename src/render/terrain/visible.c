#include "render/terrain/visible.h"

// One pass of one chunk.
typedef struct {
    Visible *visible;
    const Scene *scene;
    const SeenChunk *seen;
    float details;               // How far they are drawn.
    bool culls;                  // Whether the skyline holds.
    unsigned sides[MESH_SLICES]; // Those of the skyline on which each slice may show.
} Choice;

static Box grown(Box box, float by) {
    return (Box){glms_vec3_subs(box.min, by), glms_vec3_adds(box.max, by)};
}
static float nearest_squared(Box box) {
    return glms_vec3_norm2(glms_vec3_maxv(box.min, glms_vec3_minv(box.max, glms_vec3_zero())));
}

// False if none of the pass can be seen.
static bool look_at_slices(Choice *choice, Pass pass) {
    const MeshLayout *layout = &choice->seen->chunk->layout;
    int slanted = mesh_list(pass, FACE_NONE);
    unsigned any = 0;
    for (int slice = 0; slice < MESH_SLICES; slice++) {
        choice->sides[slice] = 0;
        if (!layout->roofs[pass][slice]) continue;
        Box box = {glms_vec3_add(choice->seen->corner,
                                 vec3_of((float)(slice * SLICE_WIDTH), layout->floors[pass][slice], 0)),
                   glms_vec3_add(choice->seen->corner, vec3_of((float)((slice + 1) * SLICE_WIDTH),
                                                               layout->roofs[pass][slice], CHUNK_EDGE))};
        if (pass == PASS_DETAIL && nearest_squared(box) >= choice->details * choice->details) continue;
        // Only a quad in the list for slanted ones can stand outside its block, but for a little swaying.
        box = grown(box, layout->starts[slanted] < layout->starts[slanted + 1] ? 1 : SWAY);
        if (sight_shows(choice->scene, choice->seen, box))
            any |= choice->sides[slice] = choice->culls ? skyline_sides(&choice->visible->skyline, box) : 1;
    }
    return any;
}

static inline Box box_of(const Choice *choice, Owner owner) {
    Vec3 min =
        glms_vec3_add(choice->seen->corner, vec3_of((float)(owner.key >> 8 & 15),
                                                    (float)(owner.key >> 4 & 15), (float)(owner.key & 15)));
    return (Box){min, glms_vec3_add(min, vec3_of(1, 1, (float)(1 + owner.more)))};
}

// Fills visible->chosen.
static void choose_in_list(const Choice *choice, Pass pass, Face facing) {
    const MeshLayout *layout = &choice->seen->chunk->layout;
    Indices *chosen = &choice->visible->chosen;
    int list = mesh_list(pass, facing), axis = face_axis(facing) % 3;
    float sign = facing == FACE_NONE ? 0 : (float)face_sign(facing), fog = choice->scene->distance;
    chosen->count = 0;
    if (sign * (choice->seen->corner.raw[axis] + CHUNK_EDGE / 2.0F) > CHUNK_EDGE / 2.0F + SWAY) return;
    array_reserve(chosen, (size_t)(layout->starts[list + 1] - layout->starts[list]));
    for (uint32_t quad = layout->starts[list]; quad < layout->starts[list + 1]; quad++) {
        Owner owner = layout->owners.items[quad];
        unsigned sides = choice->sides[(owner.key >> 8 & 15) / SLICE_WIDTH];
        if (!sides) continue;
        Box box = grown(box_of(choice, owner), owner.protrudes ? 1 : SWAY);
        float x = MAX(MAX(box.min.x, -box.max.x), 0), z = MAX(MAX(box.min.z, -box.max.z), 0);
        if (sign * (sign > 0 ? box.min : box.max).raw[axis] > 0 || x * x + z * z >= fog * fog) continue;
        if (pass == PASS_DETAIL && nearest_squared(box) >= choice->details * choice->details) continue;
        if (!choice->culls || !skyline_hides(&choice->visible->skyline, sides, box))
            chosen->items[chosen->count++] = quad;
    }
}

static Indices *indices_for(const Choice *choice, Pass pass, size_t quads) {
    PassList *list = &choice->visible->passes[pass];
    PageRun run = {choice->seen->cell, choice->seen->chunk->page, list->indices.count};
    PageRun last = list->runs.count ? list->runs.items[list->runs.count - 1] : (PageRun){0};
    if (last.cell != run.cell || last.page != run.page) array_push(&list->runs, run);
    array_reserve(&list->indices, list->indices.count + 6 * quads);
    return &list->indices;
}

static bool shows_holes(const Choice *choice, Owner owner) {
    Box box = box_of(choice, owner);
    return glms_vec3_norm2(glms_vec3_maxv(box.max, glms_vec3_negate(box.min))) <
           FOLIAGE_SOLID_FROM * FOLIAGE_SOLID_FROM;
}

static void add_list(const Choice *choice, Pass pass, Face facing) {
    choose_in_list(choice, pass, facing);
    const Indices *chosen = &choice->visible->chosen;
    const ChunkMesh *chunk = choice->seen->chunk;
    if (!chosen->count) return;
    if (pass == PASS_TRANSLUCENT) {
        BlendDesc desc = {chunk, chosen->items, (uint32_t)chosen->count,
                          glms_vec3_negate(choice->seen->corner), choice->scene->submerged};
        blend_order_add(&desc, indices_for(choice, pass, 0));
        return;
    }
    // Far foliage goes in among what is opaque, where it hides what is behind it before that is shaded.
    Indices *own = indices_for(choice, pass, chosen->count);
    Indices *solid = pass == PASS_CUT_OUT ? indices_for(choice, PASS_OPAQUE, chosen->count) : NULL;
    bool backward =
        choice->seen->corner.raw[face_axis(facing) % 3] < -CHUNK_EDGE / 2.0F; // So, nearest first.
    for (size_t i = 0; i < chosen->count; i++) {
        const uint32_t *quad = &chosen->items[backward ? chosen->count - 1 - i : i];
        Owner owner = chunk->layout.owners.items[*quad];
        indices_add_quad(solid && owner.is_foliage && !shows_holes(choice, owner) ? solid : own,
                         chunk->first + *quad, false);
    }
}

static void add_pass(Choice *choice, Pass pass) {
    if (!look_at_slices(choice, pass)) return;
    for (Face facing = pass < PASS_DETAIL ? 0 : FACE_NONE; facing <= FACE_NONE; facing++)
        add_list(choice, pass, facing);
}

// Roughly nearest first, and within that by page, since each change of page is a draw call. It never depends
// on what else is seen, or quads that overlap by a hair would flicker.
static uint64_t rank_of(const SeenChunk *seen) {
    enum { EXACT_WITHIN = 3 }; // Chunks. These fill most of the screen.
    int over_ground = abs(seen->at[0]) + abs(seen->at[2]),
        band = over_ground <= EXACT_WITHIN ? over_ground + abs(seen->at[1]) : 100 + (over_ground > 6);
    int64_t bytes[] = {band,
                       seen->cell_steps,
                       (seen->cell->at.x & 15) << 4 | (seen->cell->at.z & 15),
                       seen->chunk->page,
                       over_ground + abs(seen->at[1]),
                       seen->at[0],
                       seen->at[1],
                       seen->at[2]};
    uint64_t rank = 0;
    for (size_t i = 0; i < COUNT_OF(bytes); i++) rank = rank << 8 | (uint8_t)bytes[i];
    return rank;
}

static int by_rank(const void *a, const void *b) {
    return COMPARE(((const RankedChunk *)a)->rank, ((const RankedChunk *)b)->rank);
}

void visible_choose(Visible *visible, const Scene *scene) {
    Choice choice = {visible, scene, .details = detail_distance(scene),
                     .culls = !scene->buried && !scene->view->thorough};
    if (choice.culls) skyline_build(&visible->skyline, scene);
    sight_look(&visible->sight, scene);
    for (Pass pass = 0; pass < PASS_COUNT; pass++)
        visible->passes[pass].indices.count = visible->passes[pass].runs.count = 0;
    visible->chunks.count = 0;
    for (size_t i = visible->sight.seen.count; i--;) {
        choice.seen = &visible->sight.seen.items[i];
        if (!choice.seen->chunk || !mesh_quad_count(&choice.seen->chunk->layout)) continue;
        add_pass(&choice, PASS_TRANSLUCENT);
        array_push(&visible->chunks, (RankedChunk){rank_of(choice.seen), choice.seen});
    }
    array_sort(&visible->chunks, by_rank);
    for (size_t i = 0; i < visible->chunks.count; i++) {
        choice.seen = visible->chunks.items[i].seen;
        for (Pass pass = PASS_TRANSLUCENT; pass--;) add_pass(&choice, pass);
    }
}

void visible_deinit(Visible *visible) {
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        array_deinit(&visible->passes[pass].indices);
        array_deinit(&visible->passes[pass].runs);
    }
    sight_deinit(&visible->sight);
    array_deinit(&visible->chunks);
    array_deinit(&visible->chosen);
}
