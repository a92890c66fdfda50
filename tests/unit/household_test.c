// The base mod's beds, graves and chests with two players, in step on one thread.
#include "app/modding/modset.h"
#include "client/client.h"
#include "content/lang.h"
#include "script/scripts.h"
#include "sim/sim.h"
#include "support/test.h"

static struct {
    char *folder;
    ModSet mods;
    JobPool *pool;
    Save *save;
    Sim *sim;
    Client *ada, *bob;
    char *reply;
} house;

static void settle(void) {
    sim_settle(house.sim);
    client_receive(house.ada, 0);
    client_receive(house.bob, 0);
}

// The reply lasts until the next.
static const char *ask(Client *client, const char *line) {
    uint32_t sequence = client_send(client, (Command){.kind = COMMAND_CONSOLE, .line = mem_copy_text(line)});
    free(house.reply);
    for (house.reply = NULL; !house.reply; house.reply = client_take_reply(client, sequence)) settle();
    check_contains(house.reply, "\"ok\":true");
    return house.reply;
}

static void wait_seconds(int seconds) {
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++) sim_tick(house.sim);
    settle();
}

static void use(Client *client, BlockPos at) {
    client_send(client, (Command){.kind = COMMAND_USE, .target = {.block = at, .face = FACE_UP}});
    settle();
}

static const char *last_heard(const Client *client) {
    return client->messages.items[client->messages.count - 1];
}

TEST(the_night_passes_once_everyone_is_in_bed) {
    ask(house.ada, "set 0,0,-2 bed[part=head]");
    ask(house.ada, "set 0,0,-1 bed");
    ask(house.ada, "time 22:00");
    use(house.ada, (BlockPos){0, 0, -1});
    wait_seconds(4);
    check_contains(ask(house.ada, "form"), "base.bed.waiting");
    use(house.bob, (BlockPos){0, 0, -2});
    wait_seconds(3);
    assert_string_equal(last_heard(house.ada), "base.bed.morning");
    assert_string_equal(last_heard(house.bob), "base.bed.morning");
}

TEST(a_lid_stays_up_until_the_last_viewer_leaves) {
    ask(house.ada, "set 2,0,0 chest");
    use(house.ada, (BlockPos){2, 0, 0});
    use(house.bob, (BlockPos){2, 0, 0});
    ask(house.ada, "form close");
    check_contains(ask(house.ada, "get 2,0,0"), "open=true");
    ask(house.bob, "form close");
    check_contains(ask(house.ada, "get 2,0,0"), "chest[facing=north]");
}

TEST(a_grave_is_told_to_its_owner_and_opens_only_for_them) {
    static const BlockPos GRAVE = {-2, 0, 1};
    ask(house.bob, "tp -1.5,0,1.5");
    ask(house.bob, "give diamond");
    ask(house.bob, "kill");
    check_contains(last_heard(house.bob),
                   "base.grave.left" PHRASE_SEPARATOR "-2" PHRASE_SEPARATOR "0" PHRASE_SEPARATOR "1");
    use(house.ada, GRAVE);
    client_send(house.ada, (Command){.kind = COMMAND_DIG, .target.block = GRAVE});
    assert_null(strstr(ask(house.ada, "get player"), "diamond"));
    assert_string_equal(last_heard(house.ada), "base.grave.anothers" PHRASE_SEPARATOR PHRASE_VERBATIM "Bob");
    client_send(house.bob, (Command){.kind = COMMAND_RESPAWN});
    use(house.bob, GRAVE);
    check_contains(ask(house.bob, "get player"), "diamond");
}

static Client *join(const char *name) {
    Error err;
    Channel *channel = sim_join(house.sim, name, !house.ada, &err);
    check(channel, "%s", err.message);
    return client_create(&(ClientDesc){.content = house.mods.content, .channel = channel});
}

static int set_up(__attribute__((unused)) void **unused) {
    house.folder = test_folder_create();
    test_write(house.folder, "m/mod.json", "{\"id\": \"m\"}");
    test_write(house.folder, "m/init.lua",
               "game.define('command', 'kill', {on_command = function(e) game.hurt(e.player, 100) end})");
    Error err;
    Problems problems = {0};
    TextList folders = {0};
    array_push(&folders, mem_copy_text("mods"));
    array_push(&folders, mem_copy_text(house.folder));
    check(modset_init(&house.mods, &(ModSetDesc){.assets = "assets", .folders = &folders}, &problems, &err),
          "%s", err.message);
    check((house.save = save_open_scratch(&err)), "%s", err.message);
    house.pool = job_pool_create(2);
    house.sim = sim_create(&(SimDesc){house.mods.content, house.save, house.pool,
                                      scripts_hooks(house.mods.scripts), .preset = "flat"},
                           &err);
    check(house.sim, "%s", err.message);
    house.ada = join("Ada");
    house.bob = join("Bob");
    text_list_deinit(&folders);
    problems_deinit(&problems);
    return 0;
}

static int tear_down(__attribute__((unused)) void **unused) {
    client_destroy(house.ada);
    client_destroy(house.bob);
    bool saved = sim_close(house.sim, &(Error){0});
    job_pool_destroy(house.pool);
    save_close(house.save);
    modset_deinit(&house.mods);
    test_folder_destroy(house.folder);
    free(house.reply);
    return !saved;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_night_passes_once_everyone_is_in_bed),
        cmocka_unit_test(a_lid_stays_up_until_the_last_viewer_leaves),
        cmocka_unit_test(a_grave_is_told_to_its_owner_and_opens_only_for_them),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
