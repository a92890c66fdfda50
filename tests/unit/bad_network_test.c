// Play through a relay that delays every datagram by 150 ms each way, and loses one in twenty.
#include "support/land.h"
#include "support/party.h"

static Party party;
static int set_up(__attribute__((unused)) void **unused) { return party_init(&party, NULL), 0; }
static int tear_down(__attribute__((unused)) void **unused) { return party_deinit(&party), 0; }

static Bot *join_from_afar(Occasion occasion) {
    party_open(&party, occasion);
    party_ask(&party, NULL, "spawning off");
    party.relay = relay_create((RelayDesc){party.port, 140, 20, 0.05F, test_seeded()});
    return party_join(&party, "Ada", 1);
}

static void check_same_land(const Client *a, const Client *b, BlockPos around) {
    Region region = region_grown((Region){around, around}, 20);
    EACH_BLOCK(at, region)
    check(terrain_block(&a->mirror.terrain, at) == terrain_block(&b->mirror.terrain, at) &&
              terrain_light(&a->mirror.terrain, at) == terrain_light(&b->mirror.terrain, at),
          "they see %lld,%lld,%lld differently", XYZ(at));
}

// Over wild land, with its steps, water and borders, turning back toward the start when far from it.
TEST(ten_minutes_of_walking_need_no_correction) {
    Client *ada = join_from_afar((Occasion){.preset = "default"})->client;
    Random random = test_seeded();
    Position start = ada->prediction.body.position;
    float walked = 0;
    int standing = 0;
    for (int tick = 0; tick < 10 * 60 * TICKS_PER_SECOND; tick++) {
        Position before = ada->prediction.body.position;
        if (tick % 60 == 0) {
            Vec3 home = position_delta(before, start);
            client_look(ada,
                        (glms_vec3_norm(home) > 40 ? yaw_of(home) : ada->pose.yaw) +
                            random_unit(&random) * 160 - 80,
                        0);
            ada->held[CONTROL_SPRINT] = random_unit(&random) < 0.5F, ada->held[CONTROL_FORWARD] = true;
        }
        ada->held[CONTROL_JUMP] = ada->prediction.body.against_wall;
        standing += client_is_unanswered(ada) || !client_has_ground(ada);
        party_step(&party, 1);
        walked += distance_between(before, ada->prediction.body.position);
    }
    print_message("walked %.0f blocks, stood for %d ticks; ping %d ms, loss %.3f, largest correction %g\n",
                  walked, standing, (int)ada->channel->ping, relay_loss(party.relay),
                  ada->largest_correction);
    assert_true(walked > 1500 && ada->channel->ping >= 300 && standing < 3 * TICKS_PER_SECOND);
    check_near(relay_loss(party.relay), 0.05, 0.01);
    assert_true(ada->largest_correction <= 0.1F);

    party_ask(&party, NULL, "as Ada fill ~-7,~-6,~-7 ~7,~2,~7 base.block.air"); // The measure can tell.
    party_step(&party, 3 * TICKS_PER_SECOND);
    assert_true(ada->largest_correction > 0.1F);
}

TEST(own_edits_show_at_once_never_flicker_and_end_as_the_server_has_them) {
    Client *ada = join_from_afar((Occasion){0})->client;
    Channel *channel = sim_join(party.sim, "Near", false, &(Error){0});
    Client *near = client_create(&(ClientDesc){.content = party.mods.content, .channel = channel});
    party_ask(&party, NULL, "as Ada give base.item.lamp");
    party_step(&party, 5 * TICKS_PER_SECOND);
    Random random = test_seeded();
    Map expected = {0};
    for (int edit = 0; edit < 100; edit++) {
        client_select(ada, random_between(&random, 0, HOTBAR_SLOTS - 1));
        client_look(ada, random_unit(&random) * 90, -28 - 12 * random_unit(&random));
        ada->held[CONTROL_BACK] = true, ada->pose.flying = true;
        size_t first = ada->prediction.edits.count;
        (edit % 4 ? client_use : client_attack)(ada);
        for (size_t i = first; i < ada->prediction.edits.count; i++) {
            BlockEdit made = ada->prediction.edits.items[i].edit;
            map_insert(&expected, VALUE_KEY(made.at))->number = made.state;
        }
        for (int tick = 0; tick < 6; tick++, party_step(&party, 1))
            for (size_t i = 0; i < expected.entries.count; i++)
                assert_int_equal(
                    terrain_block(&ada->mirror.terrain, *(BlockPos *)expected.entries.items[i].key),
                    expected.entries.items[i].number);
    }
    assert_true(expected.entries.count > 30);
    party_ask(&party, NULL, "fill 8,3,-20 20,3,20 base.block.stone"),
        party_ask(&party, NULL, "set 15,2,0 base.block.lamp");
    party_step(&party, 4 * TICKS_PER_SECOND);
    client_receive(near, 0);
    check_same_land(ada, near, (BlockPos){0});
    map_deinit(&expected);
    client_destroy(near);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_minutes_of_walking_need_no_correction),
        cmocka_unit_test(own_edits_show_at_once_never_flicker_and_end_as_the_server_has_them),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
