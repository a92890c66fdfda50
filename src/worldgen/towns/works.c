#include "worldgen/towns/works.h"

#include "worldgen/noise.h"

// The heights between which the ground must lie.
typedef struct {
    float low, high;
} Bounds;

// Banks begin gently and grow steeper, so that by the edge of the verge they allow any hill.
static float leeway(float distance) { return distance > 0 ? distance * (0.35F + distance * 0.06F) : 0; }

static void bind(Bounds *bounds, float level, float distance, bool fills) {
    float ground = level - 0.5F;
    bounds->high = MIN(bounds->high, ground + leeway(distance));
    if (fills) bounds->low = MAX(bounds->low, ground - leeway(distance));
}

static void meet_stretch(const Stretch *way, BlockPos at, Bounds *bounds, Grade *grade) {
    float east = (float)(way->to.x - way->from.x), south = (float)(way->to.z - way->from.z);
    float x = (float)(at.x - way->from.x), z = (float)(at.z - way->from.z);
    float length = east * east + south * south, share = CLAMP((x * east + z * south) / length, 0, 1);
    float off_x = x - east * share, off_z = z - south * share, off = off_x * off_x + off_z * off_z;
    if (off >= (VERGE + way->half) * (VERGE + way->half)) return;
    // It rises along x or z alone, whichever is nearer its course, so that its steps run straight across it.
    float risen = fabsf(east) > fabsf(south) ? x / east : z / south;
    float distance = sqrtf(off) - way->half;
    float level = blend((float)way->from.y, (float)way->to.y, distance > 1 ? share : CLAMP(risen, 0, 1));
    bind(bounds, level, distance, !way->bridge);
    if (distance < grade->distance)
        *grade = (Grade){distance, way, share * sqrtf(length), round_down(level + 0.5F)};
}

static void meet_lot(const Lot *lot, BlockPos at, Bounds *bounds, Grade *grade) {
    int64_t x = MAX(MAX(lot->ground.min.x - at.x, at.x - lot->ground.max.x), 0);
    int64_t z = MAX(MAX(lot->ground.min.z - at.z, at.z - lot->ground.max.z), 0);
    if (x * x + z * z >= VERGE * VERGE) return;
    float distance = sqrtf((float)(x * x + z * z));
    bind(bounds, (float)lot->origin.y, distance, true);
    if (distance == 0 || distance < grade->distance) *grade = (Grade){distance, .level = (int)lot->origin.y};
}

Grade works_grade(const Works *works, int64_t x, int64_t z, float *height) {
    Grade grade = {.distance = VERGE};
    Bounds bounds = {-INFINITY, INFINITY};
    BlockPos at = {x, 0, z};
    for (size_t i = 0; i < works->stretches.count; i++)
        meet_stretch(&works->stretches.items[i], at, &bounds, &grade);
    for (size_t i = 0; i < works->lots.count; i++) meet_lot(&works->lots.items[i], at, &bounds, &grade);
    *height =
        bounds.low > bounds.high ? (bounds.low + bounds.high) / 2 : CLAMP(*height, bounds.low, bounds.high);
    float ground = (float)grade.level - 0.5F;
    if (grade.distance <= 0) *height = grade.way && grade.way->bridge ? MIN(*height, ground) : ground;
    return grade;
}

static Region stretch_bounds(const Stretch *stretch) {
    return region_grown(region_between(stretch->from, stretch->to), (int)stretch->half);
}

static Region joined(Region a, Region b) {
    return (Region){region_between(a.min, b.min).min, region_between(a.max, b.max).max};
}

Region works_bounds(const Works *works) {
    Region all = works->lots.count ? works->lots.items[0].ground : stretch_bounds(&works->stretches.items[0]);
    for (size_t i = 0; i < works->stretches.count; i++)
        all = joined(all, region_grown(stretch_bounds(&works->stretches.items[i]), 2)); // For its rails.
    for (size_t i = 0; i < works->lots.count; i++)
        all = joined(all, structure_bounds(works->lots.items[i].structure, works->lots.items[i].origin));
    return all;
}

bool works_lots_meet(const Works *works, Region region) {
    for (size_t i = 0; i < works->lots.count; i++)
        if (regions_meet_in_plan(works->lots.items[i].ground, region)) return true;
    return false;
}

bool works_meet(const Works *works, Region region) {
    if (works_lots_meet(works, region)) return true;
    for (size_t i = 0; i < works->stretches.count; i++)
        if (regions_meet_in_plan(stretch_bounds(&works->stretches.items[i]), region)) return true;
    return false;
}

void works_add_within(Works *to, const Works *from, Region region) {
    for (size_t i = 0; i < from->stretches.count; i++)
        if (regions_meet_in_plan(stretch_bounds(&from->stretches.items[i]), region))
            array_push(&to->stretches, from->stretches.items[i]);
    for (size_t i = 0; i < from->lots.count; i++)
        if (regions_meet_in_plan(from->lots.items[i].ground, region))
            array_push(&to->lots, from->lots.items[i]);
}

void works_deinit(Works *works) {
    array_deinit(&works->stretches);
    array_deinit(&works->lots);
}

Lot lot_at(const Definition *definition, const Structure *structure, BlockPos origin, int turns) {
    BlockPos first = {0, structure->sink, 0};
    BlockPos last = {structure->size[0] - 1, structure->sink, structure->size[2] - 1};
    return (Lot){definition, structure, origin, turns & 3,
                 region_between(structure_place(structure, origin, turns, first),
                                structure_place(structure, origin, turns, last))};
}

Lot lot_entered_at(const Definition *definition, const Structure *part, BlockPos entrance, int away) {
    BlockPos offset = structure_place(part, (BlockPos){0}, away, part->part_of->entrance);
    return lot_at(definition, part, (BlockPos){entrance.x - offset.x, entrance.y, entrance.z - offset.z},
                  away);
}
