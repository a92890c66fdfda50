// The K-D tree against brute force, and paths and routes against plain Dijkstra.
#include "entity/navigation/landmarks.h"
#include "entity/navigation/route.h"
#include "support/test.h"

enum { WORLDS = 4, POINTS = 120, NODES = WORLDS * POINTS, MOST_DOORS = 12 };
#define UNREACHED UINT64_MAX

static BlockPos random_block(Random *random, BlockPos middle, int spread) {
    return (BlockPos){middle.x + random_between(random, -spread, spread), random_between(random, -8, 8),
                      middle.z + random_between(random, -spread, spread)};
}

static PointId nearest_by_brute_force(const KdTree *tree, BlockPos to) {
    PointId best = 0;
    for (PointId id = 1; id < tree->points.count; id++)
        if (block_distance_squared(tree->points.items[id], to) <
            block_distance_squared(tree->points.items[best], to))
            best = id;
    return best;
}

TEST(the_nearest_point_is_the_one_that_brute_force_finds) {
    static const BlockPos MIDDLES[] = {{0, 0, 0}, {-4096, 0, 4096}, {100000000000, 0, -100000000000}};
    Random random = test_seeded();
    for (int spread = 3; spread < 100000; spread *= 12) {
        KdTree tree = {0};
        assert_int_equal(kd_nearest(&tree, MIDDLES[0]), NO_POINT);
        for (size_t i = 0; i < 600; i++) {
            BlockPos at = random_block(&random, MIDDLES[i % COUNT_OF(MIDDLES)], spread);
            PointId id = kd_add(&tree, at);
            assert_int_equal(id, nearest_by_brute_force(&tree, at)); // So none is there twice.
            assert_true(block_equal(tree.points.items[id], at));
            BlockPos to = random_block(&random, MIDDLES[random_between(&random, 0, 2)], 2 * spread);
            assert_int_equal(kd_nearest(&tree, to), nearest_by_brute_force(&tree, to));
        }
        kd_deinit(&tree);
    }
}

// The same links as a matrix, whose nodes are numbered world by world.
typedef struct {
    Network networks[WORLDS];
    Gateways gateways;
    BlockPos points[NODES];
    Cost links[NODES][NODES];
    bool locked[MOST_DOORS];
    Random random;
} Land;

static void join(Land *land, int from, int to, Cost cost) {
    land->links[from][to] = MIN(land->links[from][to], cost);
}

static void add_link(Land *land, int a, int b) {
    float weight = 1 + 5 * random_unit(&land->random);
    Cost cost = (Cost)ceil(block_distance(land->points[a], land->points[b]) * weight * COST_PER_BLOCK);
    network_link(&land->networks[a / POINTS], land->points[a], land->points[b], weight);
    join(land, a, b, cost), join(land, b, a, cost);
}

static Spot spot_of(const Land *land, int node) { return (Spot){node / POINTS, land->points[node]}; }

// Each point is linked to an earlier one, but for `breaks` in a hundred.
static Land *land_create(Random *random, int breaks) {
    Land *land = mem_alloc(1, sizeof *land);
    land->random.state = random_next(random);
    memset(land->links, 0xFF, sizeof land->links);
    for (int node = 0; node < NODES; node++) {
        int first = node - node % POINTS;
        land->points[node] =
            random_block(random, (BlockPos){node / POINTS * INT64_C(50000000000), 0, 0}, 200);
        land->points[node].y = node % POINTS; // No two are alike.
        add_link(land, node, node);
        if (node == first || random_between(random, 1, 100) <= breaks) continue;
        for (int links = breaks ? 1 + (node % 5 == 0) : 2; links > 0; links--)
            add_link(land, node, random_between(random, MAX(first, node - 9), node - 1));
    }
    return land;
}

static void land_destroy(Land *land) {
    for (int world = 0; world < WORLDS; world++) network_deinit(&land->networks[world]);
    gateways_deinit(&land->gateways);
    free(land);
}

static void dijkstra(const Land *land, int from, int count, Cost costs[NODES]) {
    bool done[NODES] = {0};
    for (int node = 0; node < NODES; node++) costs[node] = node == from ? 0 : UNREACHED;
    for (;;) {
        int best = -1;
        for (int node = 0; node < count; node++)
            if (!done[node] && costs[node] != UNREACHED && (best < 0 || costs[node] < costs[best]))
                best = node;
        if (best < 0) return;
        done[best] = true;
        for (int node = 0; node < count; node++)
            if (land->links[best][node] != UNREACHED)
                costs[node] = MIN(costs[node], costs[best] + land->links[best][node]);
    }
}

static void check_path(const Land *land, const NetworkSearch *search, PointId from, const Cost *costs) {
    Cost sum = 0;
    PointId at = search->end;
    for (PointId before = 0; (before = search_point_before(search, at)) != NO_POINT; at = before)
        sum += land->links[before][at];
    assert_int_equal(at, from);
    assert_int_equal(sum, costs[search->end]);
    assert_int_equal(search_cost(search, search->end), sum);
    BlockPos goal = land->points[search->goal];
    for (int node = 0; node < POINTS; node++)
        if (costs[node] != UNREACHED)
            assert_true(cost_at_least(land->points[node], goal) >=
                        cost_at_least(land->points[search->end], goal));
}

TEST(a_path_costs_what_dijkstra_says_however_the_search_is_sliced) {
    Random random = test_seeded();
    NetworkSearch search = {0};
    int cut_off = 0, reached = 0, most_landmarks = 0;
    for (int round = 0; round < 12; round++) {
        Land *land = land_create(&random, round % 2 * 10);
        Cost costs[NODES];
        PointId from = (PointId)random_between(&random, 0, POINTS - 1);
        LandmarkSurvey survey = {0};
        for (PointId goal = 0; goal < POINTS; goal++) {
            // The landmarks come one by one, and twice a shortcut voids them.
            if (goal % 50 == 0)
                add_link(land, random_between(&random, 0, 20), random_between(&random, 100, POINTS - 1));
            if (goal % 50 == 0) dijkstra(land, (int)from, POINTS, costs);
            landmarks_measure(&survey, &land->networks[0], &(int){random_between(&random, 1, 150)});
            most_landmarks = MAX(most_landmarks, land->networks[0].landmark_count);
            search_begin(&search, &land->networks[0], from, goal);
            for (int work = 0; !search_advance(&search, &work); work = random_between(&random, 1, 30))
                assert_int_equal(work, 0);
            assert_int_equal(search.end == goal, costs[goal] != UNREACHED);
            check_path(land, &search, from, costs);
            cut_off += search.end != goal, reached += search.end == goal;
        }
        landmarks_deinit(&survey);
        land_destroy(land);
    }
    assert_true(most_landmarks == LANDMARKS && cut_off > 0 && reached > 0);
    search_deinit(&search);
}

static const Network *network_at_times(void *user, Spot from, BlockPos to, int *work) {
    (void)to;
    Land *land = user;
    --*work;
    return random_between(&land->random, 0, 2) ? &land->networks[from.world] : NULL;
}

static DoorAccess access_of(void *user, const char *door) {
    return ((Land *)user)->locked[*door - 'a'] ? DOOR_LOCKED : DOOR_OPEN;
}

// Most are pairs, some lead one way, and some lead back into the same world.
static void add_doors(Land *land, Random *random) {
    for (int door = 0, from = 0, to = 0; door < MOST_DOORS; door++) {
        int back = from;
        bool pairs = door % 2 && random_between(random, 0, 3);
        from = pairs ? to : random_between(random, 0, NODES - 1);
        to = pairs ? back : random_between(random, 0, NODES - 1);
        land->locked[door] = !random_between(random, 0, 5);
        gateways_set(&land->gateways,
                     (Gateway){(char[]){(char)('a' + door), 0}, spot_of(land, from), spot_of(land, to)});
        if (!land->locked[door]) join(land, from, to, DOOR_COST);
    }
}

TEST(a_route_through_doors_costs_what_dijkstra_says_over_all_the_worlds) {
    Random random = test_seeded();
    Route route = {0};
    int outcomes[ROUTE_LOCKED + 1] = {0}, through_doors = 0;
    for (int round = 0; round < 16; round++) {
        Land *land = land_create(&random, 0);
        add_doors(land, &random);
        Cost costs[NODES];
        int from = random_between(&random, 0, NODES - 1);
        dijkstra(land, from, NODES, costs);
        for (int to = round; to < NODES; to += 23) {
            route_begin(&route, &(RouteDesc){spot_of(land, from), spot_of(land, to), &land->gateways,
                                             network_at_times, access_of, land});
            RouteStatus status = ROUTE_SEARCHING;
            while (status == ROUTE_SEARCHING)
                status = route_advance(&route, &(int){random_between(&random, 1, 99)});
            outcomes[status]++;
            assert_int_equal(status == ROUTE_FOUND ? route.cost : UNREACHED, costs[to]);
            if (status != ROUTE_FOUND) continue;
            const Gateway *door = route.door ? map_get(&land->gateways.by_door, TEXT_KEY(route.door)) : NULL;
            assert_true(block_equal(route.way.items[route.way.count - 1].at,
                                    door ? door->from.at : land->points[to]));
            through_doors += door != NULL;
        }
        land_destroy(land);
    }
    assert_true(through_doors > 0 && outcomes[ROUTE_NONE] + outcomes[ROUTE_LOCKED] > 0);
    route_deinit(&route);
}

static size_t points_on_walk(const Network *network, BlockPos from, BlockPos to) {
    Walk walk = {0};
    Way way = {0};
    walk_begin(&walk, network, from, to);
    assert_true(walk_advance(&walk, &(int){1000}));
    walk_trace(&walk, &way);
    assert_true(block_equal(way.items[way.count - 1].at, to));
    size_t count = way.count;
    array_deinit(&way);
    walk_deinit(&walk);
    return count;
}

TEST(a_walk_keeps_to_corridors_but_leaves_a_road_that_is_no_help) {
    static const BlockPos HAIRPIN[] = {{0, 0, 0}, {0, 0, 200}, {40, 0, 200}, {40, 0, 0}};
    Network network = {0};
    assert_int_equal(points_on_walk(&network, HAIRPIN[0], HAIRPIN[3]), 1);
    for (size_t i = 1; i < COUNT_OF(HAIRPIN); i++) network_link(&network, HAIRPIN[i - 1], HAIRPIN[i], 1);
    assert_int_equal(points_on_walk(&network, (BlockPos){0, 0, 3}, (BlockPos){40, 0, 3}), 3);
    assert_int_equal(points_on_walk(&network, (BlockPos){0, 0, -30}, (BlockPos){40, 0, 3}), 1);
    assert_int_equal(points_on_walk(&network, (BlockPos){-30, 0, 0}, (BlockPos){-30, 0, 200}), 3);
    network_deinit(&network);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_point_is_the_one_that_brute_force_finds),
        cmocka_unit_test(a_path_costs_what_dijkstra_says_however_the_search_is_sliced),
        cmocka_unit_test(a_route_through_doors_costs_what_dijkstra_says_over_all_the_worlds),
        cmocka_unit_test(a_walk_keeps_to_corridors_but_leaves_a_road_that_is_no_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
