#include "entity/navigation/kd_tree.h"

// A branch is the index of a fork, or a PointId with this bit set.
static const uint32_t LEAF = 1U << 31;
enum { AXES = 3, SAME = -1 };

typedef struct KdFork {
    Region bounds;
    uint32_t sides[2];
    int rank; // AXES times the bit that it splits on, plus the axis. It falls on the way down.
} KdFork;

typedef struct {
    BlockPos to;
    PointId point;
    double distance_squared;
} Nearest;

static uint64_t bits_of(BlockPos at, int axis) {
    const int64_t along[AXES] = {at.x, at.y, at.z};
    return (uint64_t)(along[axis] + 2 * WORLD_LIMIT);
}

static int side_of(BlockPos at, int rank) { return (int)(bits_of(at, rank % AXES) >> rank / AXES & 1); }

static int rank_between(BlockPos a, BlockPos b) {
    int rank = SAME;
    for (int axis = 0; axis < AXES; axis++) {
        uint64_t different = bits_of(a, axis) ^ bits_of(b, axis);
        if (different) rank = MAX(rank, (63 - __builtin_clzll(different)) * AXES + axis);
    }
    return rank;
}

static Region bounds_of(const KdTree *tree, uint32_t branch) {
    if (!(branch & LEAF)) return tree->forks.items[branch].bounds;
    BlockPos at = tree->points.items[branch & ~LEAF];
    return (Region){at, at};
}

// No other point shares more leading bits with it.
static PointId most_alike(const KdTree *tree, BlockPos at) {
    uint32_t branch = tree->root;
    while (!(branch & LEAF))
        branch = tree->forks.items[branch].sides[side_of(at, tree->forks.items[branch].rank)];
    return branch & ~LEAF;
}

static void graft(KdTree *tree, uint32_t leaf, BlockPos at, int rank) {
    array_reserve(&tree->forks, tree->forks.count + 1); // So that `branch` outlasts the push.
    uint32_t *branch = &tree->root;
    while (!(*branch & LEAF) && tree->forks.items[*branch].rank > rank) {
        KdFork *above = &tree->forks.items[*branch];
        above->bounds = region_with(above->bounds, at);
        branch = &above->sides[side_of(at, above->rank)];
    }
    KdFork fork = {region_with(bounds_of(tree, *branch), at), {*branch, *branch}, rank};
    fork.sides[side_of(at, rank)] = leaf;
    *branch = (uint32_t)tree->forks.count;
    array_push(&tree->forks, fork);
}

PointId kd_add(KdTree *tree, BlockPos at) {
    PointId fresh = (PointId)tree->points.count;
    if (fresh) {
        PointId alike = most_alike(tree, at);
        int rank = rank_between(at, tree->points.items[alike]);
        if (rank == SAME) return alike;
        graft(tree, fresh | LEAF, at, rank);
    } else tree->root = fresh | LEAF;
    array_push(&tree->points, at);
    return fresh;
}

static double gap_squared(const KdTree *tree, uint32_t branch, BlockPos to) {
    Region box = bounds_of(tree, branch);
    return block_distance_squared(to, (BlockPos){CLAMP(to.x, box.min.x, box.max.x),
                                                 CLAMP(to.y, box.min.y, box.max.y),
                                                 CLAMP(to.z, box.min.z, box.max.z)});
}

// It goes no deeper than a place has bits.
static void visit(const KdTree *tree, uint32_t branch, double gap, Nearest *best) {
    if (gap > best->distance_squared) return;
    if (branch & LEAF) {
        if (gap < best->distance_squared || (branch & ~LEAF) < best->point)
            *best = (Nearest){best->to, branch & ~LEAF, gap};
        return;
    }
    const uint32_t *sides = tree->forks.items[branch].sides;
    double gaps[2] = {gap_squared(tree, sides[0], best->to), gap_squared(tree, sides[1], best->to)};
    int nearer = gaps[1] < gaps[0];
    visit(tree, sides[nearer], gaps[nearer], best);
    visit(tree, sides[!nearer], gaps[!nearer], best);
}

PointId kd_nearest(const KdTree *tree, BlockPos to) {
    Nearest best = {to, NO_POINT, INFINITY};
    if (tree->points.count) visit(tree, tree->root, gap_squared(tree, tree->root, to), &best);
    return best.point;
}

Region kd_bounds(const KdTree *tree) { return bounds_of(tree, tree->root); }

void kd_deinit(KdTree *tree) {
    array_deinit(&tree->points);
    array_deinit(&tree->forks);
}
