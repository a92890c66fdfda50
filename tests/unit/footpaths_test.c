// The search over blocks, against a flood over a table of heights that knows nothing of boxes.
#include "sim/bodies/paths/scout.h"
#include "support/land.h"

enum { SIDE = 14, HIGHEST = 5, LANDS = 24, TRIPS = 12 };

SHARE_BASE_CONTENT()

typedef enum { PLAIN, SLAB, FENCE, FIRE, MAGMA, DOOR } Cover;

typedef struct {
    int height[SIDE][SIDE];
    Cover cover[SIDE][SIDE];
    Terrain terrain;
} Plot;

static BlockPos plot_block(int x, int y, int z) {
    return (BlockPos){FAR_AWAY + 57 + x, y, -FAR_AWAY + z - 5};
}

// Walled in, and across the border of two cells far from the origin.
static void plot_build(Plot *plot, Random *random) {
    static const char *const COVERS[] = {
        [SLAB] = "stone_slab", [FENCE] = "fence", [FIRE] = "fire", [DOOR] = "gate"};
    int roughness = random_between(random, 1, HIGHEST);
    for (int x = 0; x < SIDE; x++)
        for (int z = 0; z < SIDE; z++) {
            int roll = random_between(random, 0, 24);
            plot->cover[x][z] = roll <= DOOR ? (Cover)roll : PLAIN;
            plot->height[x][z] = 1 + random_between(random, 0, roughness) * random_between(random, 0, 2) / 2;
        }
    Region region = {plot_block(0, 0, 0), plot_block(SIDE - 1, HIGHEST + 1, SIDE - 1)};
    REGION_EACH(at, region) {
        int64_t x = at.x - region.min.x, z = at.z - region.min.z;
        Cover cover = plot->cover[x][z];
        int height = plot->height[x][z];
        const char *id = at.y == height - 1 && cover == MAGMA ? "magma"
                         : at.y < height                      ? "stone"
                         : at.y == height && COVERS[cover]    ? COVERS[cover]
                                                              : "air";
        terrain_set(&plot->terrain, at, test_block(content, id));
    }
}

// In half blocks; negative where nobody stands.
static int level_at(const Plot *plot, int x, int z, bool opens_doors) {
    if (x < 0 || z < 0 || x >= SIDE || z >= SIDE) return -1;
    Cover cover = plot->cover[x][z];
    if (cover == FENCE || cover == FIRE || cover == MAGMA || (cover == DOOR && !opens_doors)) return -1;
    return 2 * plot->height[x][z] + (cover == SLAB);
}

static void flood(const Plot *plot, Walker walker, int x, int z, bool reached[SIDE][SIDE]) {
    reached[x][z] = true;
    int level = level_at(plot, x, z, walker.opens_doors);
    for (Face side = 0; side < FACE_COUNT; side++) {
        int next_x = x + face_step(side, 0), next_z = z + face_step(side, 2);
        int next = level_at(plot, next_x, next_z, walker.opens_doors);
        if (next >= 0 && !reached[next_x][next_z] && next - level <= 2 * walker.jump &&
            level - next <= 2 * walker.drop)
            flood(plot, walker, next_x, next_z, reached);
    }
}

static Vec3 feet_at(const Plot *plot, const Turf *turf, int x, int z) {
    Vec3 feet = turf_point(turf, position_at(plot_block(x, 0, z), vec3_of(0.5F, 0, 0.5F)));
    feet.y = (float)level_at(plot, x, z, true) / 2;
    return feet;
}

static void check_way(const Plot *plot, const Scout *scout) {
    Spot spots[SIDE * SIDE];
    int count = scout_trace(scout, scout->end, spots, SIDE * SIDE);
    Walker walker = scout->turf.walker;
    for (int i = 1; i < count; i++) {
        BlockPos at = position_block(turf_position(&scout->turf, spots[i].feet)),
                 corner = plot_block(0, 0, 0);
        Vec3 step = glms_vec3_sub(spots[i].feet, spots[i - 1].feet);
        check(2 * spots[i].feet.y ==
                  (float)level_at(plot, (int)(at.x - corner.x), (int)(at.z - corner.z), walker.opens_doors),
              "nobody can stand at %lld,%lld,%lld", XYZ(at));
        check(fabsf(step.x) <= 1 && fabsf(step.z) <= 1 && step.y <= (float)walker.jump &&
                  -step.y <= (float)walker.drop,
              "too long a stride to %lld,%lld,%lld", XYZ(at));
    }
}

// Returns whether there is a way.
static bool try_trip(const Plot *plot, Scout *scout, Random *random) {
    Walker walker = {.jump = random_between(random, 1, 2),
                     .drop = random_between(random, 1, 3),
                     .opens_doors = random_between(random, 0, 1)};
    int ends[2][2];
    for (int end = 0; end < 2; end++) do
            for (int axis = 0; axis < 2; axis++) ends[end][axis] = random_between(random, 0, SIDE - 1);
        while (level_at(plot, ends[end][0], ends[end][1], false) < 0);
    bool reached[SIDE][SIDE] = {{false}};
    flood(plot, walker, ends[0][0], ends[0][1], reached);

    Turf turf = turf_of(&plot->terrain, plot_block(0, 0, 0), PLAYER_SIZE, walker);
    scout_begin(scout, turf, (Spot){.feet = feet_at(plot, &turf, ends[0][0], ends[0][1])},
                (Goal){feet_at(plot, &turf, ends[1][0], ends[1][1]), 0.1F, .most_spots = 2 * SIDE * SIDE});
    ScoutResult result = SCOUT_BUSY;
    while (result == SCOUT_BUSY) {
        size_t before = scout->nodes.count;
        int budget = 3;
        result = scout_continue(scout, &plot->terrain, &budget);
        check(scout->nodes.count <= before + 30, "a slice of 3 spots found %zu more",
              scout->nodes.count - before);
    }
    check(result == (reached[ends[1][0]][ends[1][1]] ? SCOUT_FOUND : SCOUT_NONE),
          "from %d,%d to %d,%d: result %d", ends[0][0], ends[0][1], ends[1][0], ends[1][1], result);
    if (result == SCOUT_FOUND) check_way(plot, scout);
    return result == SCOUT_FOUND;
}

TEST(a_way_is_found_just_when_a_flood_gets_there_and_each_stride_of_it_can_be_taken) {
    Random random = test_seeded();
    Plot plot;
    Scout scout = {0};
    land_init(&plot.terrain, content, plot_block(7, 0, 7), 1);
    land_fill(&plot.terrain, plot_block(-1, 0, -1), plot_block(SIDE, 12, SIDE), "stone");
    land_fill(&plot.terrain, plot_block(0, 0, 0), plot_block(SIDE - 1, 12, SIDE - 1), "air");
    int found = 0;
    for (int land = 0; land < LANDS; land++) {
        plot_build(&plot, &random);
        for (int trip = 0; trip < TRIPS; trip++) found += try_trip(&plot, &scout, &random);
    }
    assert_in_range(found, LANDS, LANDS * (TRIPS - 1)); // Both answers were tried.
    scout_deinit(&scout);
    terrain_deinit(&plot.terrain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_way_is_found_just_when_a_flood_gets_there_and_each_stride_of_it_can_be_taken),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
