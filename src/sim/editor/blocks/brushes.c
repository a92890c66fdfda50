// Brushes, which shape the land round a place.
#include "sim/editor/state.h"

enum { BRUSH_RAISE, BRUSH_LOWER, BRUSH_SMOOTH, BRUSH_FLATTEN, BRUSH_CARVE, BRUSH_PAINT, BRUSH_BALL };
static const char *const BRUSHES[] = {"raise", "lower", "smooth", "flatten", "carve", "paint", "ball", NULL};

enum { MOST_RADIUS = 32, HEADROOM = 12, NO_GROUND = -1 };
enum { CARRIED = 2 }; // So many blocks of plant move with the ground.

typedef struct {
    const Content *content;
    int brush;
    int64_t radius;
    BlockPos middle; // Within the blueprint, as are the heights.
    Blueprint *land;
    StateId *states;
    Swatch air, paint;
    int *heights;
} Stroke;

static const BlockState *block_at(const Stroke *stroke, BlockPos at) {
    return &stroke->content->blocks[stroke->states[*blueprint_at(stroke->land, at)]];
}

// The top nearest the brush, so that a roof or a cave's ceiling is not taken for it. Wood is passed over.
static int find_ground(const Stroke *stroke, BlockPos at) {
    int best = NO_GROUND;
    bool covered = true;
    for (at.y = stroke->land->size.y - 1; at.y > 0; at.y--) {
        const BlockState *block = block_at(stroke, at);
        bool is_ground = block->opaque && !*block_value(block, "axis");
        if (is_ground && !covered &&
            (best == NO_GROUND || llabs(at.y - stroke->middle.y) < llabs(best - stroke->middle.y)))
            best = (int)at.y;
        covered = is_ground;
    }
    return best;
}

static float mean_height(const Stroke *stroke, BlockPos at) {
    float sum = 0, count = 0;
    for (int64_t x = MAX(at.x - 2, 0); x <= MIN(at.x + 2, stroke->land->size.x - 1); x++)
        for (int64_t z = MAX(at.z - 2, 0); z <= MIN(at.z + 2, stroke->land->size.z - 1); z++) {
            int height = stroke->heights[x * stroke->land->size.z + z];
            if (height != NO_GROUND) {
                sum += (float)height;
                count++;
            }
        }
    return sum / fmaxf(count, 1);
}

// `force` is 1 in the middle and falls to 0 at the rim.
static int new_height(const Stroke *stroke, BlockPos at, int old, float force) {
    float lift = force * (1 + (float)stroke->radius / 4);
    float wanted = (float)old;
    if (stroke->brush == BRUSH_RAISE) wanted += lift;
    else if (stroke->brush == BRUSH_LOWER) wanted -= lift;
    else if (stroke->brush == BRUSH_SMOOTH) wanted = mean_height(stroke, at);
    else wanted = glm_lerp(wanted, (float)stroke->middle.y, fminf(3 * force, 1));
    return (int)CLAMP(lroundf(wanted), 1, stroke->land->size.y - 1 - CARRIED);
}

static void move_ground(Stroke *stroke, BlockPos at, int old, int now) {
    int top = (int)stroke->land->size.y - 1;
    Swatch soil = *blueprint_at(stroke->land, (BlockPos){at.x, old - 1, at.z}), moved[1 + CARRIED];
    bool is_wet = block_at(stroke, (BlockPos){at.x, old + 1, at.z})->liquid;
    for (int i = 0; i <= CARRIED; i++) {
        BlockPos own = {at.x, MIN(old + i, top), at.z};
        moved[i] = !i || block_at(stroke, own)->support == FACE_DOWN ? *blueprint_at(stroke->land, own) : 0;
    }
    Swatch open = is_wet ? *blueprint_at(stroke->land, (BlockPos){at.x, old + 1, at.z}) : stroke->air;
    if (!block_at(stroke, (BlockPos){at.x, old - 1, at.z})->opaque) soil = moved[0];
    for (at.y = MIN(old, now); at.y <= MIN(MAX(old, now) + CARRIED, top); at.y++) {
        Swatch *own = blueprint_at(stroke->land, at);
        if (at.y < now) *own = soil;
        else if (at.y <= now + CARRIED && moved[at.y - now]) *own = moved[at.y - now];
        else if (at.y <= old || block_at(stroke, at)->support == FACE_DOWN) *own = open;
    }
}

static void shape_pillar(Stroke *stroke, BlockPos at) {
    float reach = (float)stroke->radius + 0.5F;
    float apart = hypotf((float)(at.x - stroke->middle.x), (float)(at.z - stroke->middle.z));
    int old = stroke->heights[at.x * stroke->land->size.z + at.z];
    if (apart > reach) return;
    if (stroke->brush == BRUSH_BALL || stroke->brush == BRUSH_CARVE) {
        for (at.y = 0; at.y < stroke->land->size.y; at.y++)
            if (hypotf(apart, (float)(at.y - stroke->middle.y)) <= reach)
                *blueprint_at(stroke->land, at) = stroke->brush == BRUSH_BALL ? stroke->paint : stroke->air;
    } else if (old != NO_GROUND && stroke->brush == BRUSH_PAINT)
        *blueprint_at(stroke->land, (BlockPos){at.x, old, at.z}) = stroke->paint;
    else if (old != NO_GROUND)
        move_ground(stroke, at, old, new_height(stroke, at, old, glm_smoothstep(0, 1, 1 - apart / reach)));
}

static void shape(Stroke *stroke, StateId paint) {
    Blueprint *land = stroke->land;
    stroke->air = blueprint_swatch(land, stroke->content, stroke->content->air);
    stroke->paint = blueprint_swatch(land, stroke->content, paint);
    stroke->states = blueprint_states(land, stroke->content);
    stroke->heights = mem_alloc((size_t)(land->size.x * land->size.z), sizeof(int));
    Region plan = {{0}, {land->size.x - 1, 0, land->size.z - 1}};
    REGION_EACH(at, plan) stroke->heights[at.x * land->size.z + at.z] = find_ground(stroke, at);
    REGION_EACH(at, plan) shape_pillar(stroke, at);
    free(stroke->heights);
    free(stroke->states);
}

static bool brush(Sim *sim, Request *request, const char *const *args) {
    Stroke stroke = {sim->content, .land = &work_of(sim, request)->clip.blueprint};
    Target target;
    if (!read_choice(request, args[0], BRUSHES, &stroke.brush) ||
        !request_target(sim, request, args[1], &target) ||
        !read_whole(request, args[2], 1, MOST_RADIUS, &stroke.radius) ||
        !request_check_height(request, target.place, (Region){target.block, target.block}))
        return false;
    if (stroke.brush >= BRUSH_PAINT && !args[3])
        return error_set(&request->error, "expected a block to %s with", args[0]);
    StateId paint = args[3] ? content_block(sim->content, NULL, args[3], &request->error) : sim->content->air;
    const Terrain *terrain = &target.place->world->terrain;
    Region region = region_grown((Region){target.block, target.block}, stroke.radius + 2);
    region.min.y = MAX(region.min.y - HEADROOM, terrain->shape.bottom);
    region.max.y = MIN(region.max.y + HEADROOM, terrain->shape.bottom + terrain->shape.height - 1);
    if (!paint || !painting_fits(request, target.place, region)) return false;
    stroke.middle = block_minus(target.block, region.min);
    if (!stroke.land->blocks && blueprint_capture(stroke.land, terrain, region, &request->error))
        shape(&stroke, paint);
    if (!painting_run(sim, request, &(Painting){target.place, region, .blueprint = stroke.land}))
        return false;
    json_write_integer(&request->reply, "changed", request->changed);
    return true;
}

const ConsoleCommand BRUSH_COMMANDS[] = {
    {{"brush", "raise|lower|smooth|flatten|carve|paint|ball PATH RADIUS [BLOCK]",
      "shapes the land round a place"},
     brush,
     USE_TOOL},
    {{0}, NULL, 0},
};
