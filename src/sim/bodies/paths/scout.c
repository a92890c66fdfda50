// A* over spots, with a heap of the open ones and a hash table of them all.
#include "sim/bodies/paths/scout.h"

#include "core/hash.h"

// In blocks of level walking.
static const float JUMP_COST = 1, DROP_COST = 0.4F, DOOR_COST = 2;
static const float STANCE_COSTS[] = {
    [STANCE_STANDS] = 1, [STANCE_WADES] = 2, [STANCE_SWIMS] = 2.5F, [STANCE_HANGS] = 1.8F};
enum { MOST_NEIGHBOURS = 10 };

void scout_deinit(Scout *scout) {
    array_deinit(&scout->nodes);
    array_deinit(&scout->open);
    array_deinit(&scout->slots);
}

float goal_left(const Goal *goal, Vec3 feet) {
    Vec3 way = glms_vec3_sub(goal->at, feet);
    if (goal->any_height) way.y = 0;
    return fmaxf((glms_vec3_norm(way) - goal->within) * (goal->away ? -1.0F : 1.0F), 0);
}

static void heap_push(Scout *scout, ScoutEntry entry) {
    array_push(&scout->open, entry);
    ScoutEntry *heap = scout->open.items;
    size_t at = scout->open.count - 1;
    for (; at && heap[(at - 1) / 2].rank > entry.rank; at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static int32_t heap_pop(Scout *scout) {
    ScoutEntry *heap = scout->open.items, first = heap[0], last = heap[--scout->open.count];
    size_t at = 0;
    for (size_t child = 1; child < scout->open.count; at = child, child = 2 * child + 1) {
        child += child + 1 < scout->open.count && heap[child + 1].rank < heap[child].rank;
        if (heap[child].rank >= last.rank) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first.node;
}

static int32_t *slot_of(const Scout *scout, Vec3 feet) {
    size_t mask = scout->slots.count - 1;
    size_t at = hash_point((uint64_t)(int64_t)feet.y, (int64_t)(2 * feet.x), (int64_t)(2 * feet.z)) & mask;
    while (scout->slots.items[at] &&
           !glms_vec3_eqv(scout->nodes.items[scout->slots.items[at] - 1].spot.feet, feet))
        at = (at + 1) & mask;
    return &scout->slots.items[at];
}

static void offer(Scout *scout, ScoutNode node) {
    int32_t *slot = slot_of(scout, node.spot.feet);
    if (*slot && (scout->nodes.items[*slot - 1].closed || scout->nodes.items[*slot - 1].cost <= node.cost))
        return;
    node.left = goal_left(&scout->goal, node.spot.feet);
    if (*slot) scout->nodes.items[*slot - 1] = node;
    else {
        array_push(&scout->nodes, node);
        *slot = (int32_t)scout->nodes.count;
    }
    heap_push(scout, (ScoutEntry){node.cost + SCOUT_GREED * node.left, *slot - 1});
}

void scout_begin(Scout *scout, Turf turf, Spot start, Goal goal) {
    size_t slots = 64;
    while (slots < 2 * (size_t)(goal.most_spots + MOST_NEIGHBOURS)) slots *= 2;
    array_reserve(&scout->slots, slots);
    scout->slots.count = slots;
    memset(scout->slots.items, 0, slots * sizeof *scout->slots.items);
    scout->turf = turf;
    scout->goal = goal;
    scout->nodes.count = scout->open.count = 0;
    scout->end = scout->closest = 0;
    offer(scout, (ScoutNode){start, .parent = -1});
}

static void step_to(Scout *scout, int32_t index, const Spot *to) {
    const ScoutNode *from = &scout->nodes.items[index];
    float drop = fmaxf(to->crest - to->feet.y, 0);
    float cost = glms_vec3_distance(from->spot.feet, to->feet) * STANCE_COSTS[to->stance] + drop * DROP_COST +
                 (to->jumps ? JUMP_COST : 0) + (to->opens ? DOOR_COST : 0);
    offer(scout, (ScoutNode){*to, from->cost + cost, .parent = index,
                             .committed = from->committed || drop > (float)scout->turf.walker.jump});
}

static bool is_plain_beside(const Spot *side, const Spot *other) {
    return !side->opens && side->stance != STANCE_HANGS && fabsf(side->feet.y - other->feet.y) <= 1;
}

// It cuts a corner only where it could have gone round either way.
static void expand(Scout *scout, int32_t index) {
    static const float WAYS[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    Turf *turf = &scout->turf;
    Spot from = scout->nodes.items[index].spot, sides[4], to;
    bool plain[4];
    for (int i = 0; i < 4; i++) {
        bool open =
            turf_stride(turf, from.feet, from.feet.x + WAYS[i][0], from.feet.z + WAYS[i][1], &sides[i]);
        if (open) step_to(scout, index, &sides[i]);
        plain[i] = open && from.stance != STANCE_HANGS && is_plain_beside(&sides[i], &from);
    }
    for (int i = 0, k = 3; i < 4; k = i++)
        if (plain[i] && plain[k] &&
            turf_stride(turf, from.feet, from.feet.x + WAYS[i][0] + WAYS[k][0],
                        from.feet.z + WAYS[i][1] + WAYS[k][1], &to) &&
            is_plain_beside(&to, &sides[i]) && is_plain_beside(&to, &sides[k]) && is_plain_beside(&to, &from))
            step_to(scout, index, &to);
    for (int up = 0; up < 2; up++)
        if (turf_climb(turf, &from, up, &to)) step_to(scout, index, &to);
}

static bool is_at_edge(Scout *scout, Vec3 feet) {
    Vec3 way = glms_vec3_sub(scout->goal.at, feet);
    way.y = 0;
    float reach = ceilf(scout->turf.size.width) / 2 + 0.5F;
    return !turf_block(&scout->turf, glms_vec3_muladds(glms_vec3_normalize(way), reach, feet))->type;
}

// A spot that it has gone on from may be a dead end, so only the others promise anything.
static int32_t most_promising(const Scout *scout) {
    int32_t best = 0;
    for (int32_t i = 1; i < (int32_t)scout->nodes.count; i++) {
        const ScoutNode *node = &scout->nodes.items[i];
        if (!node->closed && (!best || node->left < scout->nodes.items[best].left)) best = i;
    }
    return best;
}

ScoutResult scout_continue(Scout *scout, const Terrain *terrain, int *budget) {
    scout->turf.terrain = terrain;
    turf_forget(&scout->turf);
    while (scout->open.count) {
        if (*budget <= 0) return SCOUT_BUSY;
        if (scout->nodes.count >= (size_t)scout->goal.most_spots) {
            scout->end = most_promising(scout);
            return SCOUT_PART;
        }
        int32_t index = scout->end = heap_pop(scout);
        ScoutNode *node = &scout->nodes.items[index];
        if (node->closed) continue;
        node->closed = true;
        if (node->spot.stance != STANCE_HANGS) {
            if (!node->committed && node->spot.stance != STANCE_SWIMS &&
                node->left < scout->nodes.items[scout->closest].left)
                scout->closest = index;
            if (node->left == 0) return SCOUT_FOUND;
            if (scout->goal.beyond && is_at_edge(scout, node->spot.feet)) return SCOUT_EDGE;
            if (node->left < scout->goal.enough) return SCOUT_PART;
        }
        --*budget;
        expand(scout, index);
    }
    return SCOUT_NONE;
}

int scout_trace(const Scout *scout, int32_t node, Spot *spots, int most) {
    int count = 0;
    for (int32_t at = node; at >= 0; at = scout->nodes.items[at].parent) count++;
    for (int32_t at = node, place = count - 1; at >= 0; at = scout->nodes.items[at].parent, place--)
        if (place < most) spots[place] = scout->nodes.items[at].spot;
    return count;
}
