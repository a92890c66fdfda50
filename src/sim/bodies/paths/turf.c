// Tries a walker's box against the blocks' own: standing, striding, dropping and climbing.
#include "sim/bodies/paths/turf.h"

#include "voxel/rules/building.h"

static const float SLACK = 0.01F, WARINESS = 0.04F, DOORWAY = 0.8F;

static int layer_of(float y) { return (int)floorf(y + SLACK); }

Turf turf_of(const Terrain *terrain, BlockPos near, BodySize size, Walker walker) {
    ColumnPos column = column_of(near);
    return (Turf){terrain,
                  {column.x * CHUNK_EDGE, 0, column.z * CHUNK_EDGE},
                  turf_girth(size),
                  walker,
                  .wariness = (size.width - turf_girth(size).width) / 2 + WARINESS};
}

BodySize turf_girth(BodySize size) {
    size.width = fminf(size.width, size.width <= DOORWAY ? PLAYER_SIZE.width : ceilf(size.width) - 0.15F);
    return size;
}

Vec3 turf_point(const Turf *turf, Position position) {
    return position_delta(position_at(turf->origin, glms_vec3_zero()), position);
}

Position turf_position(const Turf *turf, Vec3 point) {
    return position_moved(position_at(turf->origin, glms_vec3_zero()), point);
}

Vec3 turf_centred(const Turf *turf, Vec3 point) {
    float middle = (int)ceilf(turf->size.width) % 2 ? 0.5F : 0;
    return vec3_of(floorf(point.x + 0.5F - middle) + middle, point.y,
                   floorf(point.z + 0.5F - middle) + middle);
}

// The blocks over one square of ground. Finding the column is most of what terrain_state costs.
typedef struct {
    const Terrain *terrain;
    const Column *column; // May be NULL.
    int index;            // Of its block at y = 0 in any chunk.
} Pillar;

static inline Pillar pillar_at(Turf *turf, int x, int z) {
    int column_x = x >> 4, column_z = z >> 4, slot = (column_x & 1) * 2 + (column_z & 1);
    if (!turf->recent[slot].column || turf->recent[slot].x != column_x || turf->recent[slot].z != column_z) {
        BlockPos at = {turf->origin.x + x, 0, turf->origin.z + z};
        turf->recent[slot].column = terrain_column(turf->terrain, column_of(at));
        turf->recent[slot].x = column_x;
        turf->recent[slot].z = column_z;
    }
    return (Pillar){turf->terrain, turf->recent[slot].column, block_index(x & 15, 0, z & 15)};
}

static inline const BlockState *pillar_block(Pillar pillar, int y) {
    const Content *content = pillar.terrain->content;
    if (!pillar.column) return &content->blocks[STATE_NONE];
    if (!shape_holds(pillar.terrain->shape, y)) return &content->blocks[content->air];
    const Chunk *chunk = pillar.column->sections[(y - pillar.terrain->shape.bottom) >> 4].blocks;
    return &content->blocks[chunk_get(chunk, pillar.index | block_index(0, y & 15, 0))];
}

const BlockState *turf_block(Turf *turf, Vec3 point) {
    return pillar_block(pillar_at(turf, (int)floorf(point.x), (int)floorf(point.z)), layer_of(point.y));
}

// The blocks that a box reaches into, from `min` up to but not including `max`.
typedef struct {
    int min[3], max[3];
} Span;

static inline Span span_of(Box box) {
    Span span;
    for (int axis = 0; axis < 3; axis++) {
        span.min[axis] = (int)floorf(box.min.raw[axis]);
        span.max[axis] = (int)ceilf(box.max.raw[axis]);
    }
    return span;
}

// The top of the highest of a block's boxes that overlap this one, or -INFINITY.
static inline float top_within(const BlockState *block, Vec3 corner, Box box) {
    float top = -INFINITY;
    for (uint32_t i = 0; block->solid && i < block->model.box_count; i++) {
        Box obstacle = box_moved(block_obstacle(block, i), corner);
        if (obstacle.max.y > top && boxes_overlap(box, obstacle)) top = obstacle.max.y;
    }
    return top;
}

// A door or a gate stands upright, unlike a trapdoor, which is a floor.
static bool would_open(const Turf *turf, const BlockState *block, Vec3 corner, Box box) {
    return turf->walker.opens_doors && block->type && block->type->toggles &&
           (block->tall || block->model.bounds.max.y - block->model.bounds.min.y > 0.9F) &&
           text_equal(block_value(block, block->type->toggles), "false") &&
           top_within(&turf->terrain->content->blocks[block_toggled(block)], corner, box) == -INFINITY;
}

typedef struct {
    float top;               // -INFINITY if nothing is in the box,
    const BlockState *block; // and then this is NULL.
    bool opens;              // Nothing, that is, but a door that it would open.
} Obstacle;

static Obstacle highest_in(Turf *turf, Box box) {
    Obstacle found = {.top = -INFINITY};
    Box reach = box;
    reach.min.y -= TALL_HEIGHT - 1;
    Span span = span_of(reach);
    for (int x = span.min[0]; x < span.max[0]; x++)
        for (int z = span.min[2]; z < span.max[2]; z++) {
            Pillar pillar = pillar_at(turf, x, z);
            for (int y = span.min[1]; y < span.max[1]; y++) {
                const BlockState *block = pillar_block(pillar, y);
                if (!block->solid || (!block->tall && (float)y + block->model.bounds.max.y <= box.min.y))
                    continue; // Mostly the floor.
                Vec3 corner = vec3_of((float)x, (float)y, (float)z);
                float top = top_within(block, corner, box);
                if (top <= found.top) continue;
                if (!would_open(turf, block, corner, box)) {
                    found.top = top;
                    found.block = block;
                } else {
                    found.opens = true;
                    turf->door = (BlockPos){turf->origin.x + x, y, turf->origin.z + z};
                }
            }
        }
    return found;
}

bool turf_is_clear(Turf *turf, Box box) { return !highest_in(turf, box).block; }

static bool hurts(Turf *turf, Box box) {
    Vec3 margin = vec3_of(turf->wariness, WARINESS, turf->wariness);
    box.min = glms_vec3_sub(box.min, margin);
    box.max = glms_vec3_add(box.max, margin);
    Span span = span_of(box);
    for (int x = span.min[0]; x < span.max[0]; x++)
        for (int z = span.min[2]; z < span.max[2]; z++) {
            Pillar pillar = pillar_at(turf, x, z);
            for (int y = span.min[1]; y < span.max[1]; y++)
                if (pillar_block(pillar, y)->hazard) return true;
        }
    return false;
}

bool turf_is_safe(Turf *turf, Vec3 feet) { return !hurts(turf, body_box(feet, turf->size)); }

Face turf_wall(Turf *turf, Vec3 feet) {
    float reach = ceilf(turf->size.width) / 2 + 0.5F;
    for (Face side = 0; side < FACE_COUNT; side++) {
        if (face_axis(side) == 1) continue;
        Vec3 beside = feet;
        beside.raw[face_axis(side)] += reach * (float)face_sign(side);
        const BlockState *wall = turf_block(turf, beside);
        if (wall->type && wall->solid && wall->model.is_cube && !wall->hazard) return side;
    }
    return FACE_NONE;
}

bool turf_holds(Turf *turf, Vec3 feet) {
    return (turf->walker.ladders && turf_block(turf, feet)->climbable) ||
           (turf->walker.climbs && turf_wall(turf, feet) != FACE_NONE);
}

// What would stop something of that width that fell from `feet`, as far down as `lowest`.
static Obstacle floor_under(Turf *turf, Vec3 feet, float width, float lowest) {
    Box shaft = body_box(feet, (BodySize){width, 0});
    Obstacle floor = {.top = -INFINITY};
    while (!floor.block && shaft.min.y > lowest - SLACK) {
        shaft.max.y = shaft.min.y;
        shaft.min.y = fmaxf(shaft.min.y - 0.5F, lowest - 2 * SLACK);
        floor = highest_in(turf, shaft);
    }
    return floor;
}

static Vec3 at_height(Vec3 point, float y) { return vec3_of(point.x, y, point.z); }

// Water or a ladder may catch it before the floor does.
static void catch_fall(Turf *turf, Vec3 from, float lowest, Spot *to) {
    for (int layer = layer_of(from.y); (float)layer + 1 > fmaxf(to->feet.y, lowest) + SLACK; layer--) {
        const BlockState *block = turf_block(turf, at_height(from, (float)layer));
        float grip = (float)MIN(layer + 1, layer_of(from.y));
        if (block->fluid) {
            to->stance = (float)layer > to->feet.y + SLACK ? STANCE_SWIMS : STANCE_WADES;
            to->feet.y = fmaxf(to->feet.y, (float)layer);
            return;
        }
        if (turf->walker.ladders && block->climbable && grip > to->feet.y + 1 + SLACK) {
            to->stance = STANCE_HANGS;
            to->feet.y = grip;
            return;
        }
    }
}

// Where it ends if it lets go at `from`, where it fits. False if it would not like that.
static bool come_down(Turf *turf, Vec3 from, float lowest, Spot *to) {
    Obstacle floor = floor_under(turf, from, turf->size.width, lowest);
    to->feet = at_height(from, floor.top);
    catch_fall(turf, from, lowest, to);
    if (to->feet.y == -INFINITY) {
        to->stance = STANCE_HANGS;
        to->feet.y = (float)layer_of(from.y);
        if (!turf->walker.climbs || !turf_holds(turf, at_height(from, to->feet.y - 1))) return false;
    }
    if (floor.block && to->feet.y == floor.top && (floor.block->tall || !floor.block->type)) return false;
    bool wet = to->stance == STANCE_SWIMS || to->stance == STANCE_WADES;
    if (wet && turf_block(turf, at_height(from, to->feet.y + 1))->fluid) return false; // It never dives.
    return (to->stance != STANCE_SWIMS || turf->walker.swims) &&
           !hurts(turf,
                  body_box(to->feet, (BodySize){turf->size.width, from.y - to->feet.y + turf->size.height}));
}

static Box lane_between(const Turf *turf, Vec3 a, Vec3 b) {
    Box from = body_box(a, turf->size), to = body_box(b, turf->size);
    return box_with(box_with(from, to.min), to.max);
}

bool turf_stride(Turf *turf, Vec3 from, float x, float z, Spot *to) {
    Vec3 over = vec3_of(x, from.y, z);
    *to = (Spot){0};
    for (;;) {
        Obstacle ledge = highest_in(turf, lane_between(turf, at_height(from, over.y), over));
        to->opens = ledge.opens;
        if (!ledge.block) break;
        if (ledge.block->tall || ledge.top > from.y + (float)turf->walker.jump + SLACK) return false;
        over.y = ledge.top;
        to->jumps = ledge.top > from.y + STEP_HEIGHT && !(ledge.block->type && ledge.block->type->corners);
    }
    to->crest = over.y;
    return (over.y == from.y || turf_is_clear(turf, lane_between(turf, from, at_height(from, over.y)))) &&
           come_down(turf, over, from.y - (float)turf->walker.drop, to);
}

bool turf_climb(Turf *turf, const Spot *from, bool up, Spot *to) {
    Vec3 feet = from->feet, next = at_height(feet, (float)(layer_of(feet.y) + (up ? 1 : -1)));
    if (up ? !turf_holds(turf, feet) : from->stance != STANCE_HANGS) return false;
    *to = (Spot){next, next.y, .stance = STANCE_HANGS};
    if (up) return turf_is_clear(turf, lane_between(turf, feet, next)) && turf_is_safe(turf, next);
    Obstacle floor = floor_under(turf, feet, turf->size.width, next.y);
    if (!floor.block && turf_holds(turf, next) && !turf_block(turf, next)->fluid)
        return turf_is_safe(turf, next);
    to->stance = STANCE_STANDS;
    return come_down(turf, at_height(feet, fmaxf(next.y, floor.top)), feet.y - (float)turf->walker.drop, to);
}

bool turf_is_level(Turf *turf, const Spot *from, Vec3 to) {
    static const float PACE = 0.5F, SOLE = 0.2F;
    int paces = (int)ceilf(glms_vec3_distance(from->feet, to) / PACE);
    Vec3 last = from->feet;
    for (int i = 1; i <= paces; i++) {
        Vec3 next = at_height(glms_vec3_lerp(from->feet, to, (float)i / (float)paces), to.y);
        Box lane = lane_between(turf, last, next);
        Obstacle ahead = highest_in(turf, lane);
        if (ahead.block || ahead.opens || hurts(turf, lane)) return false;
        bool wet = turf_block(turf, next)->fluid;
        if (wet != (from->stance != STANCE_STANDS)) return false;
        const BlockState *floor =
            from->stance == STANCE_SWIMS ? NULL : floor_under(turf, next, SOLE, to.y).block;
        if (from->stance != STANCE_SWIMS && (!floor || floor->tall)) return false;
        last = next;
    }
    return true;
}

bool turf_spot(Turf *turf, Vec3 point, Spot *out) {
    float layer = (float)layer_of(point.y);
    Obstacle floor = highest_in(
        turf, body_box(at_height(point, layer), (BodySize){turf->size.width, fminf(turf->size.height, 1)}));
    Vec3 feet = at_height(point, fmaxf(layer, floor.top));
    *out = (Spot){.crest = feet.y};
    return feet.y < layer + 1 && turf_is_clear(turf, body_box(feet, turf->size)) &&
           come_down(turf, feet, feet.y, out) && out->feet.y == feet.y;
}

bool turf_nearest(Turf *turf, Vec3 point, Vicinity vicinity, Spot *out) {
    Vec3 middle = turf_centred(turf, point);
    float best = INFINITY;
    int side = 2 * vicinity.across + 1;
    for (int i = 0; i <= 2 * vicinity.up_or_down; i++) { // Level first, and then up and down by turns.
        int rise = i % 2 ? (i + 1) / 2 : -i / 2;
        for (int k = 0; k < side * side && (float)(abs(rise) - 1) * vicinity.height_cost < best; k++) {
            int place = (k + side * side / 2) % (side * side); // The middle first, as it mostly wins.
            int east = place / side - vicinity.across, south = place % side - vicinity.across;
            Vec3 tried = glms_vec3_add(middle, vec3_of((float)east, (float)rise, (float)south));
            float aside = hypotf(tried.x - point.x, tried.z - point.z);
            Spot spot;
            if (aside >= best || !turf_spot(turf, tried, &spot) ||
                (vicinity.dry && spot.stance != STANCE_STANDS))
                continue;
            float cost = aside + fabsf(spot.feet.y - point.y) * vicinity.height_cost;
            if (cost < best) {
                best = cost;
                *out = spot;
            }
        }
    }
    return best < INFINITY;
}
