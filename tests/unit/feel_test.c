// Particles, the third-person camera and the figure, with no window.
#include "client/feel/feel.h"
#include "support/land.h"
#include "support/workshop.h"

SHARE_BASE_CONTENT()

#define MANIFEST "m/mod.json", "{\"id\": \"m\", \"version\": \"1.0.0\", \"depends\": {\"base\": \"*\"}}"

static const Burst SHOT = {.seconds = {9, 9}, .scatter = 20, .gravity = 15, .collides = true};
static const Speck PLAIN = {.plain = true};

static Mirror mirror_round(const Content *with, BlockPos middle) {
    Mirror mirror = {.content = with, .time.running = true};
    land_init(&mirror.terrain, with, middle, 1);
    return mirror;
}

static Position middle_of(BlockPos block) { return position_at(block, glms_vec3_broadcast(0.5F)); }

TEST(particles_never_leave_a_closed_room_and_come_to_rest_on_its_floor) {
    Mirror mirror = mirror_round(content, (BlockPos){0});
    land_fill(&mirror.terrain, (BlockPos){-3, 0, -3}, (BlockPos){3, 4, 3}, "glass");
    land_fill(&mirror.terrain, (BlockPos){-2, 0, -2}, (BlockPos){2, 3, 2}, "air");
    Particles particles = {.random = test_seeded()};
    particles_add(&particles, &SHOT, PLAIN, middle_of((BlockPos){0, 2, 0}), glms_vec3_zero(), 100);
    for (int frame = 0; frame < 30; frame++) particles_move(&particles, &mirror, frame % 5 ? 0.02F : 0.5F);
    assert_int_equal(particles.alive.count, 100);
    for (size_t i = 0; i < particles.alive.count; i++) {
        Vec3 at = particles.alive.items[i].body.position.offset;
        check(at.x > -2 && at.x < 3 && at.z > -2 && at.z < 3 && fabsf(at.y) < 0.01F, "at %g,%g,%g", at.x,
              at.y, at.z);
    }
    particles_move(&particles, &mirror, 9);
    assert_int_equal(particles.alive.count, 0);
    array_deinit(&particles.alive);
    terrain_deinit(&mirror.terrain);
}

TEST(a_burst_on_a_far_border_flies_as_it_does_at_the_origin) {
    static const Burst SPRAY = {
        .seconds = {9, 9}, .scatter = 4, .gravity = 15, .flutter = 1, .collides = true};
    const BlockPos places[2] = {{0, 2, 0}, {FAR_AWAY + CELL_HALF, 2, -FAR_AWAY - CELL_HALF}};
    Random seed = test_seeded();
    Particles particles[2];
    for (int k = 0; k < 2; k++) {
        Mirror mirror = mirror_round(content, places[k]);
        particles[k] = (Particles){.random = seed};
        particles_add(&particles[k], &SPRAY, PLAIN, middle_of(places[k]), glms_vec3_zero(), 60);
        for (int frame = 0; frame < 40; frame++) particles_move(&particles[k], &mirror, 0.025F);
        terrain_deinit(&mirror.terrain);
    }
    int wrapped = 0;
    for (size_t i = 0; i < 60; i++) {
        Position near = particles[0].alive.items[i].body.position,
                 far = particles[1].alive.items[i].body.position;
        wrapped += !cell_equal(far.cell, middle_of(places[1]).cell);
        assert_true(glms_vec3_distance(position_delta(middle_of(places[0]), near),
                                       position_delta(middle_of(places[1]), far)) < 0.01F);
    }
    assert_true(wrapped > 5);
    for (int k = 0; k < 2; k++) array_deinit(&particles[k].alive);
}

TEST(a_flood_of_bursts_stays_within_the_limit_and_the_newest_still_shows) {
    Particles particles = {.random = test_seeded()};
    particles_add(&particles, &SHOT, PLAIN, (Position){0}, glms_vec3_zero(), 5 * PARTICLES_MAX);
    particles_add(&particles, &SHOT, (Speck){.chip = true}, (Position){0}, glms_vec3_zero(), 1);
    int chips = 0;
    for (size_t i = 0; i < particles.alive.count; i++) chips += particles.alive.items[i].speck.chip;
    assert_true(particles.alive.count == PARTICLES_MAX && chips == 1);
    array_deinit(&particles.alive);
}

// They neither move nor die within the test, so they can be counted.
static size_t given_off(Mirror *mirror, Particles *particles, Position eye) {
    Emitters emitters = {0};
    for (int frame = 0; frame < 200; frame++) {
        particles_move(particles, mirror, 0.05F);
        emitters_run(&emitters, particles, mirror, eye, 0.05F);
    }
    emitters_deinit(&emitters);
    return particles->alive.count;
}

TEST(only_the_states_that_a_mod_names_give_off_its_particles_and_only_while_time_runs) {
    Workshop shop;
    workshop_init(&shop, FILES(MANIFEST, "m/particles/mote.json",
                               "{\"seconds\": [20, 20], \"from\": [{\"block\": \"base.block.log[axis=x]\", "
                               "\"at\": [8, 20, 8], \"rate\": 10, \"open\": \"up\"}]}"));
    check_silent(&shop);
    BlockPos source = {-3, 0, -18}; // In another chunk than the eye.
    Position eye = middle_of((BlockPos){2, 1, -9});
    Mirror mirror = mirror_round(shop.content, source);
    land_fill(&mirror.terrain, source, source, "log[axis=x]");
    land_fill(&mirror.terrain, (BlockPos){-5, 0, -9}, (BlockPos){-1, 0, -9}, "log[axis=y]");
    land_fill(&mirror.terrain, (BlockPos){-5, -2, -9}, (BlockPos){-1, -2, -9}, "log[axis=x]"); // Buried.
    Particles particles = {.random = test_seeded()};
    assert_in_range(given_off(&mirror, &particles, eye), 70, 115);
    for (size_t i = 0; i < particles.alive.count; i++)
        assert_true(block_equal(position_block(particles.alive.items[i].body.position),
                                block_beside(source, FACE_UP)));
    mirror.time.running = false;
    assert_int_equal(given_off(&mirror, &particles, eye), 0);
    array_deinit(&particles.alive);
    terrain_deinit(&mirror.terrain);
    workshop_deinit(&shop);
}

TEST(mistakes_in_particles_and_hints_are_reported_where_they_are) {
    Workshop shop;
    workshop_init(&shop, FILES(MANIFEST, "m/particles/a.json", "{\"count\": [9, 2]}", "m/particles/b.json",
                               "{\"from\": [{\"rate\": 1},\n{\"block\": \"base.block.torhc\"}]}",
                               "m/hints/c.json", "{\"after\": [\"base.hint.mvoe\"], \"actions\": [7]}"));
    check_said(&shop, "a.json:1:11: expected the least first");
    check_said(&shop, "b.json:1:11: expected either");
    check_said(&shop, "b.json:2:11: no block");
    check_said(&shop, "c.json:1:12: no hint");
    check_said(&shop, "c.json:1:43: ");
    workshop_deinit(&shop);
}

static bool lens_touches(const Terrain *terrain, Position at, float grown) {
    BodySize size = {LENS_SIZE.width + 2 * grown, LENS_SIZE.height + 2 * grown};
    Position feet = position_moved(at, vec3_of(0, -size.height / 2, 0));
    BlockPos middle = position_block(at);
    for (int i = 0; i < 27; i++) {
        BlockPos block = {middle.x + i % 3 - 1, middle.y + i / 3 % 3 - 1, middle.z + i / 9 - 1};
        if (body_overlaps_block(feet, size, block, terrain_state(terrain, block))) return true;
    }
    return false;
}

TEST(the_camera_goes_as_far_as_it_can_and_never_into_a_wall) {
    static const char *const CLUTTER[] = {"stone", "stone_slab", "glass_pane", "stone_stairs", "tall_grass"};
    const BlockPos home = {CELL_HALF, 4, 0};
    Random random = test_seeded();
    Mirror mirror = mirror_round(content, home);
    for (int i = 0; i < 90; i++) {
        BlockPos at = random_block_in(&random, region_grown(region_between(home, home), 4));
        if (!block_equal(at, home)) terrain_set(&mirror.terrain, at, test_block(content, CLUTTER[i % 5]));
    }
    int stopped = 0;
    for (int i = 0; i < 300; i++) {
        Vec3 way = look_direction(360 * random_unit(&random), 0);
        way = glms_vec3_normalize(vec3_of(way.x, 3 * random_unit(&random) - 1.5F, way.z));
        float room = lens_clearance(&mirror.terrain, middle_of(home), way, BOOM_LENGTH);
        Position lens = position_moved(middle_of(home), glms_vec3_scale(way, room));
        check(!lens_touches(&mirror.terrain, lens, -0.01F), "way %d ends in a wall", i);
        check(room == BOOM_LENGTH || lens_touches(&mirror.terrain, lens, 0.06F), "way %d stops at nothing",
              i);
        stopped += room < BOOM_LENGTH;
    }
    assert_in_range(stopped, 10, 295);
    terrain_deinit(&mirror.terrain);
}

static uint64_t figure_hash(const Figure *figure) {
    Facets facets = {0};
    figure_add(figure, glms_mat4_identity(), &facets, NULL);
    uint64_t hash = 0;
    for (size_t i = 0; i < facets.count; i++) {
        const Facet *facet = &facets.items[i];
        check(facet->color.r || facet->color.g || facet->color.b, "a mark has no colour");
        hash = hash_mix(hash ^ hash_bytes(facet->corners, sizeof facet->corners)) ^
               hash_bytes(&facet->color, sizeof(Color));
    }
    array_deinit(&facets);
    return hash;
}

TEST(every_choice_of_look_gear_and_stance_makes_another_figure) {
    static const char *const ARMOUR[WORN_PLACES] = {"iron_helmet", "iron_chestplate", "iron_leggings",
                                                    "iron_boots"};
    ARRAY(Figure) figures = {0};
    Error err;
    array_push(&figures, (Figure){0});
    for (LookPart part = 0; part < LOOK_PARTS; part++)
        for (int choice = 1; choice < look_choices(part); choice++) {
            array_push(&figures, (Figure){0});
            figures.items[figures.count - 1].look.parts[part] = (uint8_t)choice;
        }
    for (WornOn on = 0; on < WORN_PLACES; on++) {
        array_push(&figures, (Figure){.content = content});
        figures.items[figures.count - 1].armour[on] = content_item(content, NULL, ARMOUR[on], &err);
    }
    array_push(&figures, (Figure){.content = content, .held = content_item(content, NULL, "iron_axe", &err)});
    const Stance stances[] = {{.turn = 30},  {.pitch = 30}, {.stride = 0.5F, .pace = 1},
                              {.crouch = 1}, {.swim = 1},   {.swing = 0.4F},
                              {.raised = 1}, {.flush = 1}};
    for (size_t i = 0; i < COUNT_OF(stances); i++) array_push(&figures, (Figure){.stance = stances[i]});
    Map seen = {0};
    for (size_t i = 0; i < figures.count; i++) {
        uint64_t hash = figure_hash(&figures.items[i]);
        check(!map_insert(&seen, VALUE_KEY(hash))->number++, "figure %zu is like an earlier one", i);
    }
    Figure round = {.look.parts[LOOK_HAIR_STYLE] = (uint8_t)look_choices(LOOK_HAIR_STYLE)};
    assert_true(figure_hash(&round) == figure_hash(&figures.items[0]));
    map_deinit(&seen);
    array_deinit(&figures);
}

TEST(the_dead_look_out_from_above_whatever_is_left_at_their_feet) {
    Camera camera = {position_at((BlockPos){0, 0, 0}, vec3_of(0.5F, PLAYER_EYE_HEIGHT, 0.5F)), .zoom = 1};
    Viewpoint view = lens_viewpoint(&(Lens){.mode = VIEW_EYES}, &camera, &(Actor){.fallen = 1}, false);
    assert_true(view.eye.offset.y < PLAYER_EYE_HEIGHT);
    assert_int_equal(position_block(view.eye).y, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(particles_never_leave_a_closed_room_and_come_to_rest_on_its_floor),
        cmocka_unit_test(a_burst_on_a_far_border_flies_as_it_does_at_the_origin),
        cmocka_unit_test(a_flood_of_bursts_stays_within_the_limit_and_the_newest_still_shows),
        cmocka_unit_test(only_the_states_that_a_mod_names_give_off_its_particles_and_only_while_time_runs),
        cmocka_unit_test(mistakes_in_particles_and_hints_are_reported_where_they_are),
        cmocka_unit_test(the_camera_goes_as_far_as_it_can_and_never_into_a_wall),
        cmocka_unit_test(the_dead_look_out_from_above_whatever_is_left_at_their_feet),
        cmocka_unit_test(every_choice_of_look_gear_and_stance_makes_another_figure),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
