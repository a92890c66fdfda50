// Builds quads. Baking and splicing both come through here, which is why they agree to the byte.
#include <assert.h>

#include "core/hash.h"
#include "core/vectors.h"
#include "mesh/liquid.h"

enum { SCATTER = 24 }; // The furthest that ground cover stands from the middle of its block, in steps.

typedef struct {
    const Mesher *mesher;
    Padded padded;
    Liquids liquids;
    ARRAY(Found) found;
    uint16_t exposed_rows[CHUNK_EDGE]; // For each x, a bit for each y.
} Baker;

// Each quad is written and then kept or not, because which faces show is more than a branch can guess. These
// two return the end of those kept.
static Found *find_cube_quads(const ReadyBlock *ready, const uint8_t *traits, int block, Found *next) {
#pragma GCC unroll 6
    for (Face face = 0; face < FACE_COUNT; face++) {
        *next = (Found){&ready->quads[face], block};
        next += !(traits[pad_step(face)] & TRAIT_OPAQUE);
    }
    return next;
}

static Found *find_any_quads(const Baker *baker, int at, int block, Found *next) {
    const uint8_t *traits = &baker->padded.traits[at];
    const StateId *states = &baker->padded.states[at];
    const ReadyBlock *blocks = baker->mesher->blocks, ready = blocks[*states];
    for (const ReadyQuad *quad = ready.quads; quad < ready.quads + ready.quad_count; quad++) {
        int step = quad->cull_step, covered = traits[step] & TRAIT_OPAQUE;
        if (ready.joins) covered |= blocks[states[step]].joins == ready.joins;
        *next = (Found){quad, block};
        next += !(covered & (step != 0));
    }
    for (const ReadyQuad *quad = ready.liquid; quad && quad < ready.liquid + FACE_COUNT; quad++) {
        // A surface lies below the top of its block, so it shows even under a roof.
        if (blocks[states[quad->cull_step]].fluid == ready.fluid ||
            (traits[quad->cull_step] & TRAIT_OPAQUE && quad->facing != FACE_UP))
            continue;
        *next++ = (Found){quad, block};
    }
    return next;
}

static void find_quads(Baker *baker, int block, int at) {
    const ReadyBlock *ready = &baker->mesher->blocks[baker->padded.states[at]];
    array_reserve(&baker->found, baker->found.count + ready->quad_count + FACE_COUNT);
    Found *next = baker->found.items + baker->found.count;
    Found *end = ready->is_plain_cube ? find_cube_quads(ready, &baker->padded.traits[at], block, next)
                                      : find_any_quads(baker, at, block, next);
    baker->found.count += (size_t)(end - next);
}

// The traits of a row of blocks, worked on at once.
typedef uint8_t Row __attribute__((vector_size(CHUNK_EDGE)));

static Row row_at(const uint8_t *traits) {
    Row row;
    return memcpy(&row, traits, sizeof row), row;
}

// 16 bytes that are each 0 or 1, as 16 bits.
static unsigned row_bits(Row flags) {
    static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the first byte must be the lowest");
    uint64_t halves[2];
    memcpy(halves, &flags, sizeof halves);
    return (unsigned)(halves[0] * 0x0102040810204080U >> 56 | halves[1] * 0x0102040810204080U >> 56 << 8);
}

static void find_in_row(Baker *baker, int x, int y) {
    int start = pad_index(x, y, 0);
    const uint8_t *traits = &baker->padded.traits[start];
    Row own = row_at(traits), above = row_at(traits + PAD_Y);
    Row buried = own & above & row_at(traits - 1) & row_at(traits + 1) & row_at(traits - PAD_Y) &
                 row_at(traits - PAD_X) & row_at(traits + PAD_X);
    Row model = (Row)(((own & TRAIT_MODEL) != 0) & ((buried & TRAIT_OPAQUE) == 0));
    Row liquid =
        (Row)(((own & TRAIT_WET) != 0) & (((buried & TRAIT_SEALS) == 0) | ((above & TRAIT_OPAQUE) != 0)));
    unsigned exposed = row_bits((model | liquid) & 1);
    baker->exposed_rows[x] |= (uint16_t)((exposed != 0) << y);
    for (unsigned bits = exposed; bits; bits &= bits - 1) {
        int z = __builtin_ctz(bits);
        find_quads(baker, block_index(x, y, z), start + z);
    }
}

// A value for each corner of a quad, worked on at once.
typedef uint32_t Four __attribute__((vector_size(16)));

// Sums of four levels, a byte each, to 5 bits each.
static Four pack_light(Four sums) {
    sums = (sums + 0x01010101) >> 1 & 0x1F1F1F1F;
    return (sums & 0x1F) | (sums >> 3 & 0x1F << 5) | (sums >> 6 & 0x1F << 10) | (sums >> 9 & 0x1F << 15);
}

// Adds up the samples of the four blocks that meet at each corner. An opaque one has no light to give and
// counts as the middle one: the shade, not the mean, is what darkens a corner.
static Four sum_corners(const uint32_t *front, const int16_t edges[4]) {
    Four a = {front[edges[0]], front[edges[1]], front[edges[2]], front[edges[3]]},
         b = {a[1], a[2], a[3], a[0]};
    Four across = {front[edges[0] + edges[1]], front[edges[1] + edges[2]], front[edges[2] + edges[3]],
                   front[edges[3] + edges[0]]};
    Four closed = (Four)((a & b & SAMPLE_OPAQUE) != 0); // Nothing gets between two opaque blocks.
    Four sums = a + b + ((across & ~closed) | (a & b & (SAMPLE_OPAQUE | SAMPLE_SHADES)));
    uint32_t middle = *front & SAMPLE_LIGHT;
    return sums + middle + (middle & (Four)((sums & SAMPLE_OPAQUE) != 0)) +
           (2 * middle & (Four)((sums & 2 * SAMPLE_OPAQUE) != 0));
}

// The same all the way up, so that a tall plant stays in one piece, and in every cell.
static void place_plant(const Baker *baker, const ReadyQuad *ready, int at, int x, int z, MeshQuad *quad) {
    uint64_t hash = hash_point(0, x, z);
    int east = (int)(hash % (SCATTER + 1)) * 2 - SCATTER,
        south = (int)((hash >> 32) % (SCATTER + 1)) * 2 - SCATTER;
    bool on_a_plant = baker->mesher->blocks[baker->padded.states[at + ready->root_step]].is_plant;
    for (int i = 0; i < 4; i++) {
        if (ready->scattered) quad->corners[i].xz += (uint32_t)(east + south * (1 << XZ_Z));
        quad->corners[i].surface |= (uint32_t)on_a_plant << SURFACE_SWAYS;
    }
}

// A swaying cube shows no face toward an opaque one, so wherever the two touch it must hold still.
static void pin_corners(const uint8_t *traits, const ReadyQuad *ready, MeshQuad *quad) {
    const uint8_t *front = traits + ready->light_step;
    for (int i = 0; i < 4; i++) {
        int a = ready->edges[i], b = ready->edges[(i + 1) % 4];
        uint32_t held =
            (traits[a] | traits[b] | traits[a + b] | front[a] | front[b] | front[a + b]) & TRAIT_OPAQUE;
        quad->corners[i].surface &= ~(held << SURFACE_SWAYS);
    }
}

static void build_quad(const Baker *baker, const Found *found, const int corner_block[3], MeshQuad *out) {
    const Padded *padded = &baker->padded;
    const ReadyQuad *quad = found->quad;
    int x = found->block >> 8, y = found->block >> 4 & 15, z = found->block & 15, at = pad_index(x, y, z);
    bool roofed = quad->owner.is_top && padded->traits[at + PAD_Y] & TRAIT_OPAQUE;
    int front = roofed ? at : at + quad->light_step;
    Four sums = quad->smooth && !roofed ? sum_corners(&padded->samples[front], quad->edges)
                                        : (Four){0} + light_widen(padded->light[front]) * 4;
    Four light = pack_light(sums & SAMPLE_LIGHT);
    // Where there is no light the shade could not be seen, and without it the walls of caves merge.
    Four shade = sums / SAMPLE_SHADES << XZ_SHADE & (Four)(light != 0);
    Four xz = shade + (uint32_t)((corner_block[0] + x) * VERTEX_STEPS +
                                 (corner_block[2] + z) * VERTEX_STEPS * (1 << XZ_Z));
    uint32_t rise = (uint32_t)((corner_block[1] + y) * VERTEX_STEPS);
    Four added[4] = {{xz[0], rise, 0, light[0]},
                     {xz[1], rise, 0, light[1]},
                     {xz[2], rise, 0, light[2]},
                     {xz[3], rise, 0, light[3]}};
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        Four vertex;
        memcpy(&vertex, &quad->corners[i], sizeof vertex);
        vertex += added[i];
        memcpy(&out->corners[i], &vertex, sizeof vertex);
    }
    if (quad->pinnable) pin_corners(&padded->traits[at], quad, out);
    if (quad->root_step) place_plant(baker, quad, at, corner_block[0] + x, corner_block[2] + z, out);
}

// Two triangles share corners 0 and 2. Turning the quad puts that seam where the shade hides it best. One
// that is even along z is never turned.
static void hide_seam(MeshQuad *quad) {
    const Vertex *at = quad->corners;
    if ((at[0].xz >> XZ_SHADE) + (at[2].xz >> XZ_SHADE) > (at[1].xz >> XZ_SHADE) + (at[3].xz >> XZ_SHADE))
        *quad = (MeshQuad){{at[1], at[2], at[3], at[0]}};
}

// The last quad of a list, while the next might still merge into it.
typedef struct {
    uint32_t end;     // The list's next free quad.
    const Found *tip; // The last block that it covers; NULL if it cannot grow.
    bool merged;
} Run;

static bool are_alike(Vertex a, Vertex b) {
    return a.light == b.light && a.xz >> XZ_SHADE == b.xz >> XZ_SHADE &&
           !((a.surface ^ b.surface) & 1 << SURFACE_SWAYS);
}

// Corners go round the quad, so those that differ only in z are 0 with 1 and 2 with 3, or 0 with 3 and 1
// with 2.
static bool is_even_along_z(const ReadyQuad *ready, const MeshQuad *quad) {
    int beside_first = (ready->far_corners ^ ready->far_corners >> 1) & 1 ? 1 : 3;
    return ready->far_corners && are_alike(quad->corners[0], quad->corners[beside_first]) &&
           are_alike(quad->corners[2], quad->corners[beside_first ^ 2]);
}

static bool continues(const Run *run, const MeshQuad *last, const Found *found, const MeshQuad *quad) {
    return run->tip->quad == found->quad && run->tip->block + 1 == found->block && found->block & 15 &&
           are_alike(last->corners[0], quad->corners[0]) && are_alike(last->corners[2], quad->corners[2]) &&
           (!found->quad->owner.is_liquid || liquid_continues(last, quad));
}

static void lengthen(Run *run, MeshQuad *quad, const ReadyQuad *ready) {
    for (int i = 0; i < 4; i++) {
        Vertex *vertex = &quad->corners[i];
        if (ready->far_corners >> i & 1) vertex->xz += VERTEX_STEPS << XZ_Z;
        if (ready->high_corners >> i & 1) vertex->surface += 1 << SURFACE_REPEATS;
        if (run->merged) continue;
        vertex->xz += ready->overlap[i].xz;
        vertex->y_tile += ready->overlap[i].y_tile;
    }
    run->merged = true;
}

// Each list was given room for all its faces unmerged.
static void close_gaps(Mesh *mesh, const Run runs[LIST_COUNT]) {
    uint32_t *starts = mesh->layout.starts, total = 0;
    for (int list = 0; list < LIST_COUNT; list++) {
        uint32_t count = runs[list].end - starts[list];
        memmove(mesh->quads + total, mesh->quads + starts[list], count * sizeof *mesh->quads);
        memmove(mesh->layout.owners.items + total, mesh->layout.owners.items + starts[list],
                count * sizeof(Owner));
        total += count;
    }
    mesh->layout.owners.count = total;
    mesh_layout_index(&mesh->layout);
}

static Mesh build(Baker *baker, MeshSite site) {
    Mesh mesh = {0};
    if (!baker->found.count) return mesh;
    uint32_t sizes[LIST_COUNT] = {0};
    for (size_t i = 0; i < baker->found.count; i++) sizes[baker->found.items[i].quad->list]++;
    Run runs[LIST_COUNT];
    for (int list = 0; list < LIST_COUNT; list++) {
        runs[list] = (Run){.end = mesh.layout.starts[list]};
        mesh.layout.starts[list + 1] = runs[list].end + sizes[list];
    }
    mesh.quads = array_grow(NULL, &(size_t){0}, baker->found.count, sizeof *mesh.quads); // Not zeroed.
    array_reserve(&mesh.layout.owners, baker->found.count);
    int in_cell = column_in_cell(site.columns[WINDOW_MIDDLE]->at);
    int corner_block[3] = {in_cell / CELL_SPAN * CHUNK_EDGE - CELL_HALF, site.section * CHUNK_EDGE,
                           in_cell % CELL_SPAN * CHUNK_EDGE - CELL_HALF};
    for (const Found *found = baker->found.items; found < baker->found.items + baker->found.count; found++) {
        Run *run = &runs[found->quad->list];
        MeshQuad *quad = &mesh.quads[run->end];
        build_quad(baker, found, corner_block, quad);
        bool even = is_even_along_z(found->quad, quad);
        if (found->quad->owner.is_liquid) even &= liquid_shape(&baker->liquids, found, quad);
        if (even && run->tip && continues(run, quad - 1, found, quad)) {
            lengthen(run, quad - 1, found->quad);
            mesh.layout.owners.items[run->end - 1].more++;
        } else {
            Owner *owner = &mesh.layout.owners.items[run->end++];
            *owner = found->quad->owner;
            owner->key = mesh_key(found->quad->list, found->block);
            run->merged = false;
            hide_seam(quad);
        }
        run->tip = even ? found : NULL;
    }
    close_gaps(&mesh, runs);
    mesh_tint(baker->mesher, &mesh, site.columns[WINDOW_MIDDLE], corner_block);
    return mesh;
}

WITH_AVX2 static Mesh build_avx2(Baker *baker, MeshSite site) { return build(baker, site); }

Mesh mesh_bake_rows(const Mesher *mesher, MeshSite site, const BlockMask *blocks) {
    int min[2] = {CHUNK_EDGE, CHUNK_EDGE}, max[2] = {-1, -1};
    for (int row = 0; row < CHUNK_AREA; row++) {
        if (!blocks->rows[row]) continue;
        min[0] = MIN(min[0], (row >> 4) - 1);
        max[0] = MAX(max[0], (row >> 4) + 1);
        min[1] = MIN(min[1], (row & 15) - 1);
        max[1] = MAX(max[1], (row & 15) + 1);
    }
    Baker baker; // Not zeroed: the padded copy is 64 KB, and only what is gathered is read.
    baker.mesher = mesher;
    memset(&baker.found, 0, sizeof baker.found);
    array_reserve(&baker.found, (size_t)CHUNK_VOLUME / 2);
    memset(baker.exposed_rows, 0, sizeof baker.exposed_rows);
    baker.liquids = (Liquids){.mesher = mesher, .padded = &baker.padded, .site = site};
    padded_gather(&baker.padded, mesher, site, min, max);
    for (int row = 0; row < CHUNK_AREA; row++)
        if (blocks->rows[row]) find_in_row(&baker, row >> 4, row & 15);
    padded_take_samples(&baker.padded, mesher, baker.exposed_rows);
    Mesh mesh = (mesher->avx2 ? build_avx2 : build)(&baker, site);
    array_deinit(&baker.found);
    return mesh;
}

Mesh mesh_bake(const Mesher *mesher, MeshSite site) {
    BlockMask all;
    memset(&all, 0xFF, sizeof all);
    return mesh_bake_rows(mesher, site, &all);
}
