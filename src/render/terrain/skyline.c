#include "render/terrain/skyline.h"

enum { REACH = CELL_SPAN + 1, GRID = 2 * REACH + 1, LONGEST_ROW = 2 * CELL_EDGE + 4 };
// shaders/terrain.frag makes water opaque from this far off, to a line of sight that is less steep than this.
static const float OPAQUE_FROM = 41, GRAZING = 0.2F;

static int depth_axis(int side) { return side & 2; }
static float depth_sign(int side) { return side & 1 ? 1 : -1; }

// From 0 to SKYLINE_SLOPES, and finest near the horizon.
static float slope_of(float height, float depth) {
    return (1 + height / (depth / 2 + fabsf(height))) * (SKYLINE_SLOPES / 2.0F);
}
static float wedge_of(float across, float depth) { return (across / depth + 1) * (SKYLINE_WEDGES / 2.0F); }

// One side being swept.
typedef struct {
    const Skyline *skyline;
    const Ground *grounds[GRID][GRID]; // Round the eye's column.
    int eye[3];                        // Its block, from the corner of that grid.
    Vec3 within;                       // Its place in that block.
    float bottom;                      // The world's, from the eye.
    int reach;                         // What is further off may not be drawn.
    bool sees_water;
    Slopes blocked[SKYLINE_WEDGES];
    Slopes hollow[SKYLINE_WEDGES]; // These may have got into a crown through a hole, and would meet no face
                                   // in it.
} Sweep;

// The slopes that pass wholly between two heights, or with `any`, those that may.
static Slopes between(const Sweep *sweep, float low, float high, float depth, bool any) {
    if (low >= high) return 0;
    int first = (int)slope_of(low, depth) + !any, end = (int)slope_of(high, depth) + any;
    return sweep->skyline->below[MIN(end, SKYLINE_SLOPES)] &
           ~sweep->skyline->below[MIN(first, SKYLINE_SLOPES)];
}

static const Stack *stack_at(const Sweep *sweep, int side, int row, int across) {
    static const Stack NOTHING;
    int out = sweep->eye[depth_axis(side)] + (side & 1 ? row : -row),
        along = sweep->eye[2 - depth_axis(side)] + across;
    int x = depth_axis(side) ? along : out, z = depth_axis(side) ? out : along;
    const Ground *ground = sweep->grounds[x >> 4][z >> 4];
    return ground && row * row + across * across < sweep->reach * sweep->reach
               ? &ground->stacks[x & 15][z & 15]
               : &NOTHING;
}

static Slopes solid_part(const Sweep *sweep, const Stack *stack, float depth) {
    float low = sweep->bottom + (float)stack->land[0], high = sweep->bottom + (float)stack->land[1];
    float surface = sweep->bottom + (float)stack->waterline - (1 - LIQUID_TOP);
    Slopes slopes = between(sweep, low, high, depth, false);
    if (!stack->waterline || !sweep->sees_water || depth < OPAQUE_FROM) return slopes;
    float steepest = MAX(surface / OPAQUE_FROM, -GRAZING);
    return slopes | between(sweep, MAX(low, steepest * depth), MIN(surface, 0), depth, false);
}

// The row is taken as a wall through the middles of its blocks. A wedge is blocked by what all the blocks
// that it meets there have in common.
static void sweep_row(Sweep *sweep, int side, int row, float depth) {
    const SkylineSide *view = &sweep->skyline->sides[side];
    float width = depth * 2 / SKYLINE_WEDGES,
          start = sweep->within.raw[2 - depth_axis(side)] - depth + LONGEST_ROW;
    int first = (int)(start + (float)view->first * width - SWAY),
        last = (int)(start + (float)view->end * width + SWAY);
    Slopes solid[LONGEST_ROW], leafy[LONGEST_ROW];
    const Stack *before = NULL;
    for (int i = 0; i <= last - first; i++) {
        const Stack *stack = stack_at(sweep, side, row, first + i - LONGEST_ROW);
        bool same = before && memcmp(before, stack, sizeof *stack) == 0;
        solid[i] = same ? solid[i - 1] : solid_part(sweep, stack, depth);
        leafy[i] =
            same ? leafy[i - 1]
                 : between(sweep,
                           sweep->bottom +
                               (float)(row == FOLIAGE_SOLID_FROM + 1 ? stack->thicket : stack->crown[0]),
                           sweep->bottom + (float)stack->crown[1], depth, row == FOLIAGE_SOLID_FROM + 1);
        before = stack;
    }
    for (int wedge = view->first; wedge < view->end; wedge++) {
        int from = (int)(start + (float)wedge * width - SWAY) - first,
            to = (int)(start + (float)(wedge + 1) * width + SWAY) - first;
        Slopes crowns = row > FOLIAGE_SOLID_FROM + 1 ? ~sweep->hollow[wedge] : 0, all = ~(Slopes)0;
        for (int i = from; i <= to; i++) {
            all &= solid[i] | (leafy[i] & crowns);
            if (row == FOLIAGE_SOLID_FROM + 1) sweep->hollow[wedge] |= leafy[i];
        }
        sweep->blocked[wedge] |= all;
    }
}

static void sweep_side(Sweep *sweep, SkylineSide *view, int side) {
    memset(sweep->blocked, 0, sizeof sweep->blocked);
    memset(sweep->hollow, 0, sizeof sweep->hollow);
    float first_depth = (0.5F - sweep->within.raw[depth_axis(side)]) * depth_sign(side);
    for (int ring = 0, row = 1; ring < SKYLINE_RINGS && view->first < view->end; ring++) {
        for (; first_depth + (float)row < (float)(ring * SKYLINE_RING); row++)
            sweep_row(sweep, side, row, first_depth + (float)row);
        memcpy(&view->rings[ring][view->first], &sweep->blocked[view->first],
               (size_t)(view->end - view->first) * sizeof(Slopes));
    }
}

static void find_wedges_in_view(Skyline *skyline, const Scene *scene) {
    const Viewpoint *camera = &scene->viewpoint;
    float half = tanf(glm_rad(scene->view->fov * camera->zoom) / 2),
          tilt = fabsf(sinf(glm_rad(camera->roll)));
    float aspect = (float)scene->view->width / (float)scene->view->height;
    float tall = half * (1 + aspect * tilt),
          wide = half * (aspect + tilt); // Upright, round the tilted picture.
    float ahead =
        cosf(glm_rad(camera->pitch)) - tall * fabsf(sinf(glm_rad(camera->pitch))); // Of the steepest corner.
    float least = ahead > 0 ? cosf(atan2f(wide, ahead) + 0.01F) : -2;
    Vec3 heading = look_direction(camera->yaw, 0);
    for (int side = 0; side < 4; side++) {
        SkylineSide *view = &skyline->sides[side];
        view->first = SKYLINE_WEDGES;
        view->end = 0;
        for (int wedge = 0; wedge < SKYLINE_WEDGES; wedge++) {
            float across = ((float)wedge + 0.5F) * 2 / SKYLINE_WEDGES - 1;
            if (heading.raw[depth_axis(side)] * depth_sign(side) +
                    heading.raw[2 - depth_axis(side)] * across >
                least * sqrtf(1 + across * across))
                view->first = MIN(view->first, wedge), view->end = wedge + 1;
        }
    }
}

void skyline_build(Skyline *skyline, const Scene *scene) {
    for (int i = 0; i < SKYLINE_SLOPES; i++) skyline->below[i + 1] = skyline->below[i] << 1 | 1;
    find_wedges_in_view(skyline, scene);
    BlockPos eye = position_block(scene->eye);
    ColumnPos home = column_of(eye);
    Sweep sweep = {.skyline = skyline,
                   .eye = {REACH * CHUNK_EDGE + (int)(eye.x & 15), 0, REACH * CHUNK_EDGE + (int)(eye.z & 15)},
                   .within = glms_vec3_negate(scene_place(scene, eye)),
                   .bottom = (float)scene->client->mirror.terrain.shape.bottom - scene->eye.offset.y,
                   .reach = (int)scene->distance - 2,
                   .sees_water = !scene->submerged};
    for (int x = 0; x < GRID; x++)
        for (int z = 0; z < GRID; z++)
            sweep.grounds[x][z] =
                meshes_ground(scene->client->meshes, (ColumnPos){home.x + x - REACH, home.z + z - REACH});
    for (int side = 0; side < 4; side++) sweep_side(&sweep, &skyline->sides[side], side);
}

static inline bool hides_on(const Skyline *skyline, int side, const Box *box) {
    const SkylineSide *view = &skyline->sides[side];
    int axis = depth_axis(side);
    float left = box->min.raw[2 - axis], right = box->max.raw[2 - axis];
    float near = side & 1 ? box->min.raw[axis] : -box->max.raw[axis],
          far = side & 1 ? box->max.raw[axis] : -box->min.raw[axis];
    near = MAX(near,
               MAX(left, -right)); // The part that is on this side is at least as deep as it is far across.
    if (near > far) return true;
    if (near < 1) return false;
    int first = (int)MAX(wedge_of(left, left < 0 ? near : far), (float)view->first),
        end = (int)MIN(wedge_of(right, right > 0 ? near : far) + 1, (float)view->end);
    int lowest = (int)slope_of(box->min.y, box->min.y < 0 ? near : far),
        highest = (int)slope_of(box->max.y, box->max.y > 0 ? near : far);
    Slopes open = skyline->below[MIN(highest + 1, SKYLINE_SLOPES)] & ~skyline->below[lowest];
    const Slopes *ring = view->rings[MIN((int)near / SKYLINE_RING, SKYLINE_RINGS - 1)];
    for (int wedge = first; wedge < end; wedge++)
        if (open & ~ring[wedge]) return false;
    return true;
}

unsigned skyline_sides(const Skyline *skyline, Box box) {
    unsigned sides = 0;
    for (int side = 0; side < 4; side++) sides |= (unsigned)!hides_on(skyline, side, &box) << side;
    return sides;
}

bool skyline_hides(const Skyline *skyline, unsigned sides, Box box) {
    for (; sides; sides &= sides - 1)
        if (!hides_on(skyline, __builtin_ctz(sides), &box)) return false;
    return true;
}
