// Two clients and one simulation in step on one thread, so that a test chooses who hears what when.
#include "client/client.h"
#include "sim/sim.h"
#include "support/land.h"

typedef struct {
    char *folder;
    Content *content;
    JobPool *pool;
    Save *save;
    Sim *sim;
    Client *ada, *bob;
} Table;

static void settle(Table *table) {
    sim_settle(table->sim);
    client_receive(table->ada, 0);
    client_receive(table->bob, 0);
    client_frame(table->ada, 1, 1);
    client_frame(table->bob, 1, 1);
}

static void say(Client *client, const char *line) {
    client_send(client, (Command){.kind = COMMAND_CONSOLE, .line = mem_copy_text(line)});
}

static Client *join(const Table *table, const char *name) {
    Error err;
    Channel *channel = sim_join(table->sim, name, !table->ada, &err);
    check(channel, "%s", err.message);
    return client_create(&(ClientDesc){.content = table->content, .channel = channel});
}

static void table_init(Table *table) {
    *table = (Table){
        .folder = test_folder_create(), .content = test_content(NULL, NULL), .pool = job_pool_create(2)};
    char *path = text_format("%s/table.db", table->folder);
    Error err;
    check((table->save = save_open(path, &err)), "%s", err.message);
    table->sim = sim_create(
        &(SimDesc){table->content, table->save, table->pool, .preset = "flat", .creative = true}, &err);
    check(table->sim, "%s", err.message);
    table->ada = join(table, "Ada");
    table->bob = join(table, "Bob");
    say(table->bob, "tp 0.5,0,-1.5");
    client_look(table->ada, 0, -50); // Both at the top of 0,-1,-1.
    client_look(table->bob, 180, -50);
    settle(table);
    free(path);
}

static void table_deinit(Table *table) {
    client_destroy(table->ada);
    client_destroy(table->bob);
    assert_true(sim_close(table->sim, &(Error){0}));
    job_pool_destroy(table->pool);
    save_close(table->save);
    content_destroy(table->content);
    test_folder_destroy(table->folder);
}

#define check_sees(client, id, ...)                                                                          \
    assert_string_equal(content_block_id((client)->mirror.content,                                           \
                                         terrain_block(&(client)->mirror.terrain, (BlockPos){__VA_ARGS__})), \
                        "base.block." id)

static void check_agree(const Table *table, BlockPos around) {
    const Terrain *ada = &table->ada->mirror.terrain, *bob = &table->bob->mirror.terrain;
    Region region = region_grown((Region){around, around}, LIGHT_MAX);
    int compared = 0;
    EACH_BLOCK(at, region) {
        if (!terrain_block(ada, at) || !terrain_block(bob, at)) continue;
        check(terrain_block(ada, at) == terrain_block(bob, at) &&
                  terrain_light(ada, at) == terrain_light(bob, at),
              "they see %lld,%lld,%lld differently", XYZ(at));
        compared++;
    }
    assert_true(compared > 0);
    assert_int_equal(table->ada->prediction.edits.count + table->bob->prediction.edits.count, 0);
}

TEST(an_edit_shows_at_once_and_then_reaches_the_other_player) {
    Table table;
    table_init(&table);
    client_attack(table.ada);
    check_sees(table.ada, "air", 0, -1, -1);
    check_sees(table.bob, "grass", 0, -1, -1);
    settle(&table);
    check_sees(table.bob, "air", 0, -1, -1);
    check_agree(&table, (BlockPos){0});
    table_deinit(&table);
}

TEST(a_refused_edit_is_rolled_back_with_its_light) {
    Table table;
    table_init(&table);
    say(table.ada, "give base.item.lamp");
    settle(&table);
    say(table.bob, "as Ada tp 30,0,0"); // Out of reach, before she knows it.
    client_use(table.ada);
    check_sees(table.ada, "lamp", 0, 0, -1);
    settle(&table);
    check_sees(table.ada, "air", 0, 0, -1);
    check_agree(&table, (BlockPos){0});
    table_deinit(&table);
}

TEST(an_unconfirmed_edit_outlasts_news_of_its_column) {
    Table table;
    table_init(&table);
    say(table.bob, "fill -9,3,-9 9,3,9 base.block.stone");
    sim_settle(table.sim);
    client_attack(table.ada);
    client_receive(table.ada, 0);
    check_sees(table.ada, "stone", 0, 3, 0);
    check_sees(table.ada, "air", 0, -1, -1);
    settle(&table);
    check_agree(&table, (BlockPos){0});
    table_deinit(&table);
}

TEST(racing_edits_end_the_same_for_both) {
    static const char *const LINES[] = {"set 0,0,-1 base.block.glass", "fill -4,-3,-4 4,-1,4 base.block.sand",
                                        "set 0,-1,-1 base.block.lamp"};
    Table table;
    table_init(&table);
    say(table.ada, "give base.item.lamp");
    say(table.bob, "give base.item.torch");
    settle(&table);
    Random random = test_seeded();
    for (int i = 1; i <= 600; i++) {
        Client *client = random_between(&random, 0, 1) ? table.ada : table.bob;
        switch (random_between(&random, 0, 5)) {
        case 0: client_attack(client); break;
        case 1: client_use(client); break;
        case 2: say(client, LINES[random_next(&random) % COUNT_OF(LINES)]); break;
        case 3: sim_settle(table.sim); break;
        default: client_receive(client, 0);
        }
        if (i % 30) continue;
        settle(&table);
        check_agree(&table, (BlockPos){0});
    }
    table_deinit(&table);
}

TEST(edits_at_the_edge_of_view_arrive_with_their_light) {
    static const char *const LINES[] = {"set 191,0,0 base.block.lamp",
                                        "set 194,0,5 base.block.torch",
                                        "fill 185,2,-9 199,2,9 base.block.stone",
                                        "set 191,0,0 base.block.air",
                                        "set 194,0,5 base.block.air",
                                        "set 192,2,0 base.block.air"};
    Table table;
    table_init(&table);
    say(table.bob, "tp 180,0,0");
    settle(&table);
    assert_int_equal(terrain_block(&table.ada->mirror.terrain, (BlockPos){192, 0, 0}), STATE_NONE);
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        say(table.bob, LINES[i]);
        settle(&table);
        check_agree(&table, (BlockPos){191, 0, 0});
    }
    check_sees(table.ada, "stone", 191, 2, 0);
    table_deinit(&table);
}

TEST(a_door_and_the_joints_beside_it_are_predicted_as_the_simulation_makes_them) {
    Table table;
    table_init(&table);
    say(table.ada, "give base.item.door");
    say(table.ada, "set 0,0,-1 base.block.tall_grass");
    say(table.ada, "set 1,-1,-1 base.block.fence");
    settle(&table);
    client_use(table.ada);
    client_use(table.ada);
    StateId predicted = terrain_block(&table.ada->mirror.terrain, (BlockPos){0, 1, -1});
    check_contains(content_block_id(table.ada->mirror.content, predicted), "open=true");
    settle(&table);
    assert_int_equal(terrain_block(&table.bob->mirror.terrain, (BlockPos){0, 1, -1}), predicted);
    check_sees(table.ada, "fence[north=true,east=true,south=true,west=true]", 1, -1, -1);
    client_attack(table.ada);
    client_attack(table.ada);
    check_sees(table.ada, "air", 0, 1, -1);
    check_sees(table.ada, "fence[north=true,east=true,south=true]", 1, -1, -1);
    settle(&table);
    check_agree(&table, (BlockPos){0});
    table_deinit(&table);
}

TEST(lava_that_runs_over_the_edge_of_one_players_view_looks_the_same_to_both) {
    Table table;
    table_init(&table);
    say(table.bob, "tp 180,0,0");
    say(table.bob, "fill 172,0,0 194,0,0 base.block.lava");
    settle(&table);
    for (int tick = 0; tick < 90; tick++) sim_tick(table.sim);
    settle(&table);
    check_sees(table.ada, "lava[level=4]", 191, 0, 2);
    check_agree(&table, (BlockPos){191, 0, 0});
    check_agree(&table, (BlockPos){170, 0, 0});
    table_deinit(&table);
}

TEST(unconfirmed_steps_are_taken_again_from_the_truth) {
    Table table;
    table_init(&table);
    client_control(table.ada, CONTROL_BACK, true);
    for (int tick = 0; tick < 20; tick++) {
        if (tick == 10) sim_settle(table.sim);
        client_tick(table.ada);
    }
    Position predicted = table.ada->prediction.body.position;
    assert_true(predicted.offset.z > 2);
    client_receive(table.ada, 0);
    assert_int_equal(table.ada->prediction.moves.count, 10);
    assert_true(position_equal(table.ada->prediction.body.position, predicted));
    settle(&table);
    assert_int_equal(table.ada->prediction.moves.count, 0);
    assert_true(position_equal(table.ada->prediction.body.position, predicted));
    table_deinit(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_shows_at_once_and_then_reaches_the_other_player),
        cmocka_unit_test(a_refused_edit_is_rolled_back_with_its_light),
        cmocka_unit_test(an_unconfirmed_edit_outlasts_news_of_its_column),
        cmocka_unit_test(racing_edits_end_the_same_for_both),
        cmocka_unit_test(edits_at_the_edge_of_view_arrive_with_their_light),
        cmocka_unit_test(a_door_and_the_joints_beside_it_are_predicted_as_the_simulation_makes_them),
        cmocka_unit_test(lava_that_runs_over_the_edge_of_one_players_view_looks_the_same_to_both),
        cmocka_unit_test(unconfirmed_steps_are_taken_again_from_the_truth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
