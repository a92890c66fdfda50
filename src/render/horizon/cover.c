#include "render/horizon/cover.h"

enum { RINGS = 128, RINGS_PER_OCTAVE = 12, MARGIN = (COVER_WEDGES - 2 * SKYLINE_WEDGES) / 2 };
static const float FIRST_RING = 16;

// The skyline's, but four times as fine near the horizon.
static float fine_slope(float height, float depth) {
    return (1 + height / (depth / 8 + fabsf(height))) * (SKYLINE_SLOPES / 2.0F);
}
static float fine_wedge(float across, float depth) { return (across / depth + 1) * SKYLINE_WEDGES + MARGIN; }

static void take_skyline(Cover *cover, const Skyline *skyline) {
    float borders[SKYLINE_SLOPES + 1];
    for (int i = 0; i <= SKYLINE_SLOPES; i++) {
        float share = (float)i * 2 / SKYLINE_SLOPES - 1;
        borders[i] = fine_slope(share, 2 * (1 - fabsf(share)));
    }
    memset(cover->blocked, 0, sizeof cover->blocked);
    for (int side = 0; side < 4; side++)
        for (int wedge = skyline->sides[side].first; wedge < skyline->sides[side].end; wedge++) {
            Slopes coarse = skyline->sides[side].rings[SKYLINE_RINGS - 1][wedge], fine = 0;
            for (int end = 0, first = 0; end <= SKYLINE_SLOPES; end++) {
                if (end < SKYLINE_SLOPES && coarse >> end & 1) continue;
                if (first < end)
                    fine |= skyline->below[(int)borders[end]] & ~skyline->below[(int)ceilf(borders[first])];
                first = end + 1;
            }
            cover->blocked[side][MARGIN + 2 * wedge] = cover->blocked[side][MARGIN + 2 * wedge + 1] = fine;
        }
}

// A box as one side sees it.
typedef struct {
    float near, far, left, right;
} Extent;

static Extent extent_of(const Box *box, int side) {
    int axis = side & 2;
    return (Extent){side & 1 ? box->min.raw[axis] : -box->max.raw[axis],
                    side & 1 ? box->max.raw[axis] : -box->min.raw[axis], box->min.raw[2 - axis],
                    box->max.raw[2 - axis]};
}

static bool is_hidden(const Cover *cover, const Skyline *skyline, const Box *box, int side) {
    Extent is = extent_of(box, side);
    if (is.near < FIRST_RING) return false;
    float first = fine_wedge(is.left, is.left < 0 ? is.near : is.far),
          last = fine_wedge(is.right, is.right > 0 ? is.near : is.far);
    if (first < 0 || last >= COVER_WEDGES) return false;
    int lowest = (int)fine_slope(box->min.y, box->min.y < 0 ? is.near : is.far),
        highest = (int)fine_slope(box->max.y, box->max.y > 0 ? is.near : is.far);
    Slopes open = skyline->below[MIN(highest + 1, SKYLINE_SLOPES)] & ~skyline->below[lowest];
    for (int wedge = (int)first; wedge <= (int)last; wedge++)
        if (open & ~cover->blocked[side][wedge]) return false;
    return true;
}

// By its near face, which is no further off than anything in a later ring.
static void block(Cover *cover, const Skyline *skyline, const Piece *piece, int side) {
    Extent is = extent_of(&piece->box, side);
    if (!piece->hides || is.near < FIRST_RING) return;
    int lowest = piece->lump ? (int)fine_slope(piece->box.min.y, is.near) + 1 : 0,
        highest = (int)fine_slope(piece->lump ? piece->box.max.y : piece->box.min.y, is.near);
    Slopes slopes = skyline->below[highest] & ~skyline->below[MIN(lowest, SKYLINE_SLOPES)];
    int end = (int)MIN(fine_wedge(is.right, is.near), COVER_WEDGES);
    for (int wedge = (int)ceilf(MAX(fine_wedge(is.left, is.near), 0)); wedge < end; wedge++)
        cover->blocked[side][wedge] |= slopes;
}

static void sort_into_rings(Cover *cover) {
    size_t count = cover->pieces.count, starts[RINGS + 1] = {0};
    array_reserve(&cover->turns, count);
    array_reserve(&cover->sorted, count);
    for (size_t i = 0; i < count; i++) {
        const Box *box = &cover->pieces.items[i].box;
        float x = box->min.x + box->max.x, z = box->min.z + box->max.z;
        int side = fabsf(x) > fabsf(z) ? x > 0 : 2 + (z > 0);
        int ring = (int)(log2f(MAX(extent_of(box, side).near / FIRST_RING, 1)) * RINGS_PER_OCTAVE);
        cover->turns.items[i] = (Turn){(uint32_t)i, (uint8_t)side, (uint8_t)MIN(ring, RINGS - 1)};
        starts[cover->turns.items[i].ring + 1]++;
    }
    for (int ring = 0; ring < RINGS; ring++) starts[ring + 1] += starts[ring];
    for (size_t i = 0; i < count; i++)
        cover->sorted.items[starts[cover->turns.items[i].ring]++] = cover->turns.items[i];
}

void cover_sift(Cover *cover, const Skyline *skyline) {
    sort_into_rings(cover);
    if (skyline) take_skyline(cover, skyline);
    cover->shown.count = 0;
    Turn *turns = cover->sorted.items;
    // Those that show move to the front, and block the view once their ring is done.
    for (size_t i = 0, blocking = 0; i < cover->pieces.count; i++) {
        Turn turn = turns[i];
        for (; skyline && blocking < cover->shown.count && turns[blocking].ring < turn.ring; blocking++)
            block(cover, skyline, &cover->pieces.items[turns[blocking].piece], turns[blocking].side);
        const Box *box = &cover->pieces.items[turn.piece].box;
        // The skyline itself knows what rounding lost of it, and what is round a corner.
        if (skyline && (is_hidden(cover, skyline, box, turn.side) || !skyline_sides(skyline, *box))) continue;
        turns[cover->shown.count] = turn;
        array_push(&cover->shown, turn.piece);
    }
}

void cover_deinit(Cover *cover) {
    array_deinit(&cover->pieces), array_deinit(&cover->turns), array_deinit(&cover->sorted),
        array_deinit(&cover->shown);
}
