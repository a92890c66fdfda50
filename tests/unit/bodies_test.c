// Bodies in a running simulation: walking, tumbling and riding. The tests share one, each on a plot of its
// own.
#include "sim/population/population.h"
#include "support/paddock.h"

static Paddock paddock;
#define SIM (paddock.parlour.sim)
#define ADA (SIM->players.items[0]->entity)
#define CLIENT (paddock.parlour.clients[0])
#define FILL(x, y, z, to_x, to_y, to_z, block)                                                               \
    paddock_fill(&paddock, (BlockPos){x, y, z}, (BlockPos){to_x, to_y, to_z}, block)
#define PUT(x, y, z, block) FILL(x, y, z, x, y, z, block)
#define SPAWN(...) paddock_spawn(&paddock, __VA_ARGS__)
#define RUN(seconds) paddock_run(&paddock, seconds)
#define WHERE(entity) paddock_where(&paddock, entity)
#define check_at(entity, to_x, to_y, to_z, margin)                                                           \
    check(glms_vec3_distance(WHERE(entity), vec3_of(to_x, to_y, to_z)) <= (margin),                          \
          "%s is at %.2f,%.2f,%.2f", #entity, WHERE(entity).x, WHERE(entity).y, WHERE(entity).z)
#define check_unhurt(entity)                                                                                 \
    assert_true((entity)->components.health->current == (entity)->components.health->max)

static int set_up(__attribute__((unused)) void **unused) { return paddock_init(&paddock), 0; }
static int tear_down(__attribute__((unused)) void **unused) { return paddock_deinit(&paddock), 0; }

static void send(Entity *walker, float x, float y, float z) {
    bodies_order(SIM, walker, &(BodyOrder){ORDER_GO, .place = paddock_place(&paddock, x, y, z)});
}

static BodyReport go(Entity *walker, float x, float y, float z) {
    send(walker, x, y, z);
    return paddock_finish(&paddock, walker);
}

#define check_goes(walker, x, y, z)                                                                          \
    do {                                                                                                     \
        BodyReport report = go(walker, x, y, z);                                                             \
        RUN(0.3F);                                                                                           \
        check_at(walker, x, y, z, 0.75F);                                                                    \
        assert_int_equal(report, BODY_ARRIVED);                                                              \
        check_unhurt(walker);                                                                                \
    } while (0)

// With its inside from 0,0 to x,z.
static void enclose(int x, int z, int height, const char *block) {
    FILL(-1, 0, -1, x + 1, height - 1, -1, block), FILL(-1, 0, z + 1, x + 1, height - 1, z + 1, block);
    FILL(-1, 0, 0, -1, height - 1, z, block), FILL(x + 1, 0, 0, x + 1, height - 1, z, block);
}

static void hang_door(int x, int z) {
    PUT(x, 0, z, "door[facing=east]"), PUT(x, 1, z, "door[facing=east,half=upper]");
}

TEST(on_open_ground_it_goes_straight_at_its_pace_and_turns_by_degrees) {
    paddock_begin(&paddock, 50, -50); // Over the border of a cell.
    Entity *person = SPAWN("person", 0.5F, 0, 0.5F);
    send(person, 24.3F, 0, 10.8F);
    int ticks = 0;
    for (float yaw = 0; bodies_report(SIM, person) == BODY_BUSY; yaw = person->yaw, ticks++) {
        RUN(TICK_SECONDS);
        assert_true(fabsf(yaw_between(yaw, person->yaw)) <= 540 * TICK_SECONDS + 0.1F);
    }
    check_at(person, 24.3F, 0, 10.8F, 0.25F);
    check((float)ticks * TICK_SECONDS < 1.1F * hypotf(23.8F, 10.3F) / bodies_pace(person, false), "%d ticks",
          ticks);
}

TEST(it_gets_over_slabs_stairs_ledges_water_and_ladders_and_back) {
    paddock_begin(&paddock, -40, -40);
    enclose(24, 0, 10, "stone");
    PUT(2, 0, 0, "stone_slab"), FILL(3, 0, 0, 6, 0, 0, "stone"), PUT(4, 1, 0, "stone_stairs[facing=east]");
    PUT(5, 1, 0, "stone"), FILL(10, -3, 0, 14, -1, 0, "water");
    FILL(20, 0, 0, 24, 5, 0, "stone"), FILL(19, 0, 0, 19, 5, 0, "ladder[facing=west]");
    Entity *person = SPAWN("person", 0.5F, 0, 0.5F);
    check_goes(person, 23.5F, 6, 0.5F);
    check_goes(person, 0.5F, 0, 0.5F);
    Entity *beast = SPAWN("beast", 8.5F, 0, 0.5F);
    assert_int_equal(go(beast, 16.5F, 0, 0.5F), BODY_STUCK); // It does not swim,
    population_move(SIM, beast, paddock_place(&paddock, 12.5F, -1, 0.5F));
    RUN(0.5F);
    check_goes(beast, 16.5F, 0, 0.5F); // unless it is in the water already.
    assert_int_equal(go(beast, 23.5F, 6, 0.5F), BODY_STUCK);
}

TEST(whatever_is_found_on_rough_and_dangerous_land_is_walked_without_harm) {
    static const char *const LITTER[] = {"stone", "stone",  "stone", "stone_slab", "stone_stairs",
                                         "fence", "cactus", "fire",  "magma",      "gate"};
    Random random = test_seeded();
    paddock_begin(&paddock, -40, -20);
    enclose(15, 15, 6, "stone");
    for (int x = 0; x < 16; x++)
        for (int z = 0; z < 16; z++) {
            int height = random_between(&random, 0, 5) ? x / 6 : random_between(&random, 0, 3);
            int litter = random_between(&random, 0, 45);
            if (height) FILL(x, 0, z, x, height - 1, z, "stone");
            if (litter < (int)COUNT_OF(LITTER)) PUT(x, height, z, LITTER[litter]);
        }
    int arrivals = 0;
    for (int trip = 0; trip < 12; trip++) {
        Entity *walker = SPAWN(trip % 3 ? "person" : "beast", 8, 8, 8);
        Location ends[2];
        for (int i = 0; i < 2; i++) {
            ends[i] = paddock_place(&paddock, (float)random_between(&random, 2, 13) + 0.5F, 1,
                                    (float)random_between(&random, 2, 13) + 0.5F);
            assert_true(bodies_find_footing(SIM->worlds.items[0], walker, &ends[i].position));
        }
        ends[0].yaw = 0;
        population_move(SIM, walker, ends[0]);
        bodies_order(SIM, walker, &(BodyOrder){ORDER_GO, .place = ends[1], .hurries = trip % 2});
        RUN(TICK_SECONDS);
        if (bodies_report(SIM, walker) == BODY_BUSY)
            assert_int_equal(paddock_finish(&paddock, walker), BODY_ARRIVED), arrivals++;
        check_unhurt(walker);
        population_remove(SIM, walker);
    }
    assert_true(arrivals > 0);
}

TEST(it_goes_round_lava_and_a_cliff_and_round_what_is_built_in_its_way) {
    paddock_begin(&paddock, -10, -40);
    FILL(4, -1, -4, 5, -1, 4, "lava"), FILL(9, -6, -5, 10, -1, 5, "air");
    Entity *person = SPAWN("person", 0.5F, 0, 0.5F);
    check_goes(person, 13.5F, 0, 0.5F);
    send(person, 28.5F, 0, 0.5F);
    RUN(0.5F);
    FILL(19, 0, -3, 19, 2, 3, "stone"), FILL(22, -1, -6, 22, -1, 6, "lava");
    assert_int_equal(paddock_finish(&paddock, person), BODY_ARRIVED);
    check_at(person, 28.5F, 0, 0.5F, 0.3F);
    check_unhurt(person);
}

TEST(people_shut_a_gate_behind_them_and_beasts_never_leave_the_pen) {
    paddock_begin(&paddock, -10, -20);
    enclose(3, 3, 1, "fence");
    PUT(4, 0, 1, "gate[facing=east]"),
        PUT(0, 0, 0, "stone"); // The top of a fence is an easy step from there.
    Entity *beast = SPAWN("beast", 1.5F, 0, 2.5F), *person = SPAWN("person", 2.5F, 0, 0.5F);
    check_goes(person, 8.5F, 0, 1.5F);
    check_contains(paddock_block(&paddock, (BlockPos){4, 0, 1}), "gate[facing=east]");
    assert_int_equal(go(beast, 8.5F, 0, 3.5F), BODY_STUCK);
    for (int i = 0; i < 6; i++) {
        bodies_order(SIM, beast, &(BodyOrder){ORDER_WANDER, paddock_place(&paddock, 2, 0, 2), .within = 8});
        assert_int_equal(paddock_finish(&paddock, beast), BODY_ARRIVED);
    }
    bodies_order(SIM, beast, &(BodyOrder){ORDER_FOLLOW, .target = person->puppet, .within = 1});
    RUN(3);
    assert_int_equal(bodies_report(SIM, beast), BODY_STUCK);
    check_at(beast, 3.5F, 0, 1.5F, 0.3F); // As near as it can get.
    PUT(4, 0, 1, "gate[facing=east,open=true]");
    RUN(3);
    assert_int_equal(bodies_report(SIM, beast), BODY_ARRIVED);
    assert_true(WHERE(beast).x > 6);
}

TEST(two_crowds_pass_through_one_door_and_none_ends_inside_another) {
    paddock_begin(&paddock, 10, -20);
    enclose(12, 6, 3, "stone");
    FILL(6, 0, 0, 6, 2, 6, "stone"), hang_door(6, 3);
    Entity *people[10];
    for (int i = 0; i < 10; i++) people[i] = SPAWN("person", i % 2 ? 2.5F : 10.5F, 0, 3.5F);
    for (int i = 0; i < 10; i++) send(people[i], i % 2 ? 10.5F : 2.5F, 0, 3.5F);
    RUN(7);
    for (int i = 0; i < 10; i++) {
        check_at(people[i], i % 2 ? 10.5F : 2.5F, 0, 3.5F, 2);
        assert_int_equal(bodies_report(SIM, people[i]), BODY_ARRIVED);
        for (int k = 0; k < i; k++)
            assert_true(glms_vec3_distance(WHERE(people[i]), WHERE(people[k])) > 0.5F);
    }
    check_contains(paddock_block(&paddock, (BlockPos){6, 1, 3}), "open=false");
}

TEST(a_giant_takes_the_wide_gap_and_a_climber_the_wall) {
    paddock_begin(&paddock, 30, -20);
    enclose(10, 10, 14, "glass");
    FILL(5, 0, 0, 5, 5, 10, "stone"), FILL(5, 0, 1, 5, 1, 2, "air"), FILL(5, 0, 4, 5, 3, 4, "air"),
        FILL(5, 0, 8, 5, 2, 9, "air");
    Entity *giant = SPAWN("giant", 2, 0, 2), *climber = SPAWN("climber", 3, 0, 5);
    check_goes(giant, 9, 0, 2);
    FILL(5, 0, 0, 5, 5, 10, "stone");
    assert_int_equal(go(giant, 2, 0, 2), BODY_STUCK);
    check_goes(climber, 8, 0, 7);
}

TEST(a_far_goal_is_reached_round_a_long_wall_and_a_sealed_one_is_given_up) {
    paddock_begin(&paddock, -50, 40);
    FILL(40, 0, -20, 40, 1, 20, "stone"), FILL(25, 0, -20, 40, 1, -20, "stone"),
        FILL(25, 0, 20, 40, 1, 20, "stone");
    enclose(0, 0, 4, "stone");
    Entity *person = SPAWN("person", 5.5F, 0, 0.5F);
    assert_int_equal(go(person, 0.5F, 0, 0.5F), BODY_STUCK);
    check_goes(person, 105.5F, 0, 0.5F);
    population_move(SIM, person, paddock_place(&paddock, 225.5F, 0, 0.5F));
    assert_int_equal(go(person, 900, 0, 0.5F), BODY_AT_EDGE);
    check_at(person, 241.5F, 0, 0.5F, 0.3F);
}

TEST(it_settles_on_a_bed_and_on_a_stair_and_gets_up_when_its_seat_goes) {
    paddock_begin(&paddock, -40, 10);
    PUT(4, 0, 0, "bed[facing=east]"), PUT(5, 0, 0, "bed[facing=east,part=head]"),
        PUT(0, 0, 4, "plank_stairs[facing=north]");
    Entity *person = SPAWN("person", 0.5F, 0, 0.5F), *late = SPAWN("person", 9.5F, 0, 7.5F);
    BodyOrder sleep = {ORDER_STAY, paddock_place(&paddock, 4.5F, 0, 0.5F), true, .posture = POSTURE_SLEEP};
    bodies_order(SIM, person, &sleep), bodies_order(SIM, late, &sleep);
    RUN(3);
    check_at(person, 5, 9.0F / 16, 0.5F, 0.01F);
    assert_true(person->yaw == 270 && paddock_puppet(&paddock, person)->posture == POSTURE_SLEEP &&
                WHERE(late).y == 0);
    uint32_t revision = paddock_puppet(&paddock, person)->revision;
    bodies_order(SIM, person, &sleep);
    RUN(1.5F);
    assert_int_equal(paddock_puppet(&paddock, person)->revision, revision);
    bodies_order(
        SIM, person,
        &(BodyOrder){ORDER_STAY, paddock_place(&paddock, 0.5F, 1, 4.5F), true, .posture = POSTURE_SIT});
    RUN(3);
    check_at(person, 0.5F, 0.5F, 4.7F, 0.01F);
    assert_true(person->yaw == 180);
    PUT(0, 0, 4, "air");
    RUN(1);
    assert_true(WHERE(person).y == 0);
}

TEST(a_blow_knocks_it_off_a_tower_and_then_it_flees_and_watches) {
    paddock_begin(&paddock, -20, 10);
    FILL(0, 0, 0, 0, 7, 0, "stone");
    Entity *person = SPAWN("person", 0.5F, 8, 0.5F);
    RUN(0.2F);
    harm_deal(SIM, person, (Harm){1, "blow", .push = vec3_of(6, 3, 0)});
    RUN(1.5F);
    assert_true(WHERE(person).y == 0 && person->components.health->current == 20 - 1 - 5);
    paddock_put_ada(&paddock, 0.5F, 0, 2.5F);
    bodies_order(SIM, person, &(BodyOrder){ORDER_FLEE, .target = ADA->puppet, .within = 9});
    assert_int_equal(paddock_finish(&paddock, person), BODY_ARRIVED);
    bodies_watch(SIM, person, ADA->puppet);
    RUN(1);
    Vec3 way = glms_vec3_sub(WHERE(ADA), WHERE(person));
    assert_true(glms_vec3_norm(way) >= 9);
    assert_true(fabsf(yaw_between(person->yaw + paddock_puppet(&paddock, person)->head_yaw, yaw_of(way))) <
                2);
}

TEST(boxes_stack_slide_further_on_ice_float_or_sink_and_are_pushed) {
    paddock_begin(&paddock, 0, 10);
    FILL(0, -1, 2, 20, -1, 2, "ice"), FILL(0, -4, 5, 3, -1, 6, "water");
    Entity *rough = SPAWN("crate", 0.5F, 0, 0.5F), *icy = SPAWN("crate", 0.5F, 0, 2.5F);
    Entity *afloat = SPAWN("crate", 0.5F, 1, 5.5F), *sunk = SPAWN("anvil", 2.5F, 1, 5.5F);
    Entity *under = SPAWN("crate", 2.5F, 0, 9.5F), *over = SPAWN("crate", 2.5F, 3, 9.5F);
    RUN(0.1F);
    bodies_push(SIM, rough, vec3_of(4, 0, 0)), bodies_push(SIM, icy, vec3_of(4, 0, 0));
    RUN(3);
    assert_true(WHERE(rough).x > 0.8F && WHERE(rough).x < 1.5F && WHERE(icy).x > 6);
    check_at(afloat, 0.5F, -0.9F * 0.6F, 5.5F, 0.02F);
    check_at(sunk, 2.5F, -4, 5.5F, 0.01F);
    check_at(over, 2.5F, 0.9F, 9.5F, 0.01F);
    paddock_put_ada(&paddock, 0.5F, 0, 9.5F);
    client_look(CLIENT, 90, 0), client_control(CLIENT, CONTROL_FORWARD, true);
    RUN(2);
    assert_true(WHERE(under).x > 4.5F && WHERE(under).x - WHERE(ADA).x > 0.74F);
    check_at(over, WHERE(under).x, 0.9F, 9.5F, 0.01F);
}

TEST(a_child_turns_with_its_parent_and_falls_when_it_is_released) {
    paddock_begin(&paddock, 25, 10);
    Entity *person = SPAWN("person", 0.5F, 0, 0.5F), *crate = SPAWN("crate", 3, 0, 3),
           *beast = SPAWN("beast", 5, 0, 5);
    Error err;
    assert_true(bodies_attach(SIM, crate, person, &(Vec3){.raw = {0, 2, 1}}, &err));
    assert_true(bodies_attach(SIM, beast, crate, &(Vec3){.raw = {0, 1, 0}}, &err));
    assert_false(bodies_attach(SIM, person, beast, NULL, &err));
    check_contains(err.message, "would be carrying itself");
    check_goes(person, 8.5F, 0, 0.5F);
    check_at(beast, WHERE(person).x - 1, 3, 0.5F, 0.01F);
    bodies_release(SIM, crate);
    RUN(1);
    check_at(beast, WHERE(person).x - 1, 1, 0.5F, 0.01F);
    population_remove(SIM, crate);
    RUN(1);
    assert_true(WHERE(beast).y == 0 && !beast->components.rider);
}

static Entity *drop_stone(float x, float y, float z) {
    StateId item = content_item(SIM->content, "base", "stone", &(Error){0});
    ItemStack stone = {.item = item, .count = 1};
    return loose_launch(SIM, SIM->worlds.items[0], stone, paddock_place(&paddock, x, y, z).position,
                        glms_vec3_zero());
}

// With the simulation's news held back for some ticks at a time, and two frames to a tick.
static void check_camera_is_smooth(int ticks, int lag, float most_jerk) {
    Position eye = CLIENT->camera.eye;
    Vec3 last = glms_vec3_zero();
    for (int frame = 0; frame < 2 * ticks; frame++) {
        if (frame % 2 == 0) client_tick(CLIENT), sim_tick(SIM);
        if (frame % (2 * lag) == 0) client_receive(CLIENT, 0);
        client_frame(CLIENT, TICK_SECONDS / 2, frame % 2 ? 1 : 0.5F);
        Vec3 step = position_delta(eye, CLIENT->camera.eye);
        check(!frame || glms_vec3_distance(step, last) < most_jerk, "a jerk of %.3f in frame %d",
              glms_vec3_distance(step, last), frame);
        eye = CLIENT->camera.eye, last = step;
    }
    parlour_settle(&paddock.parlour);
}

static void check_aboard(float height, const Entity *player, const Entity *walker, const Entity *item) {
    check_at(player, 0.6F, height, 1.4F, 0.001F);
    check_at(item, 0.3F, height, 0.3F, 0.001F);
    check_at(walker, 1.2F, height, 0.8F, 0.6F);
}

// Each of `kept` is found again by its RefID.
static void restart(Entity **kept[], int count) {
    char *refs[4];
    for (int i = 0; i < count; i++) refs[i] = mem_copy_text((*kept[i])->ref);
    parlour_say(&paddock.parlour, 0, "save");
    parlour_restart(&paddock.parlour);
    for (int i = 0; i < count; i++)
        assert_non_null((*kept[i] = population_find(SIM, refs[i]))), free(refs[i]);
}

TEST(a_lift_takes_everyone_from_floor_to_floor_through_a_save_and_comes_when_called) {
    paddock_begin(&paddock, 40, 20);
    FILL(2, 5, 0, 4, 5, 1, "planks"), FILL(2, 11, 0, 4, 11, 1, "planks");
    Entity *lift = SPAWN("base.entity.lift", 1, 0, 1), *person = SPAWN("person", 4.5F, 0, 1);
    Entity *stone = drop_stone(0.3F, 1, 0.3F);
    paddock_put_ada(&paddock, 0.6F, 0.25F, 1.4F);
    bodies_order(SIM, person, &(BodyOrder){ORDER_FOLLOW, .target = ADA->puppet, .within = 2});
    RUN(2);
    client_control(CLIENT, CONTROL_JUMP, true), client_control(CLIENT, CONTROL_JUMP, false);
    check_camera_is_smooth(100, 1, 0.02F);
    check_aboard(6, ADA, person, stone);
    client_control(CLIENT, CONTROL_JUMP, true);
    RUN(1);
    restart((Entity **[]){&lift, &person, &stone}, 3);
    assert_in_range(WHERE(ADA).y, 7, 10);
    RUN(2);
    check_aboard(12, ADA, person, stone);
    check_goes(person, 4.5F, 12, 0.5F);
    paddock_put_ada(&paddock, 2.5F, 0, 0.5F);
    RUN(5);
    check_at(lift, 1, 0, 1, 0.01F);
    check_at(stone, 0.3F, 0.25F, 0.3F, 0.01F);
}

TEST(a_boat_takes_a_player_a_creature_and_cargo_across_a_wrap_and_through_a_save) {
    paddock_begin(&paddock, 50, 0);
    FILL(0, -2, -4, 30, -1, 4, "water");
    Entity *boat = SPAWN("base.entity.boat", 1, 0, 0.5F), *beast = SPAWN("person", 5, -1, 0.5F),
           *stone = drop_stone(1, 1, 0.5F);
    RUN(1);
    paddock_put_ada(&paddock, -1.5F, 0, 0.5F);
    client_look(CLIENT, 90, -30), client_frame(CLIENT, 1, 1), client_use(CLIENT);
    RUN(0.5F);
    int64_t wraps = SIM->players.items[0]->wraps;
    client_control(CLIENT, CONTROL_FORWARD, true);
    check_camera_is_smooth(130, 5, 0.02F);
    assert_true(SIM->players.items[0]->wraps == wraps + 1 && fabsf(boat->yaw - 90) < 0.1F);
    restart((Entity **[]){&boat, &beast, &stone}, 3);
    client_control(CLIENT, CONTROL_FORWARD, true);
    RUN(3);
    Vec3 moored = WHERE(boat);
    assert_true(moored.x > 30);
    check_at(ADA, moored.x, moored.y, moored.z, 0.7F);
    check_at(beast, moored.x, moored.y, moored.z, 0.75F);
    check_at(stone, moored.x, moored.y, moored.z, 0.3F);
    client_control(CLIENT, CONTROL_FORWARD, false), client_control(CLIENT, CONTROL_SNEAK, true);
    RUN(0.5F);
    check_at(ADA, 31.5F, 0, moored.z, 0.6F);
    check_at(beast, 31.5F, 0, moored.z, 1.2F);
    assert_true(WHERE(beast).y == 0 && !beast->components.rider);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_open_ground_it_goes_straight_at_its_pace_and_turns_by_degrees),
        cmocka_unit_test(it_gets_over_slabs_stairs_ledges_water_and_ladders_and_back),
        cmocka_unit_test(whatever_is_found_on_rough_and_dangerous_land_is_walked_without_harm),
        cmocka_unit_test(it_goes_round_lava_and_a_cliff_and_round_what_is_built_in_its_way),
        cmocka_unit_test(people_shut_a_gate_behind_them_and_beasts_never_leave_the_pen),
        cmocka_unit_test(two_crowds_pass_through_one_door_and_none_ends_inside_another),
        cmocka_unit_test(a_giant_takes_the_wide_gap_and_a_climber_the_wall),
        cmocka_unit_test(a_far_goal_is_reached_round_a_long_wall_and_a_sealed_one_is_given_up),
        cmocka_unit_test(it_settles_on_a_bed_and_on_a_stair_and_gets_up_when_its_seat_goes),
        cmocka_unit_test(a_blow_knocks_it_off_a_tower_and_then_it_flees_and_watches),
        cmocka_unit_test(boxes_stack_slide_further_on_ice_float_or_sink_and_are_pushed),
        cmocka_unit_test(a_child_turns_with_its_parent_and_falls_when_it_is_released),
        cmocka_unit_test(a_lift_takes_everyone_from_floor_to_floor_through_a_save_and_comes_when_called),
        cmocka_unit_test(a_boat_takes_a_player_a_creature_and_cargo_across_a_wrap_and_through_a_save),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
