// Two players at one door.
#include "support/parlour.h"

#define SECOND "/base.dimension.overworld/second"

static void use_door(Parlour *parlour, int who) {
    Client *client = parlour->clients[who];
    client_frame(client, 1, 1); // So that the other is no longer seen where they were.
    client_look(client, 0, 0);
    client_use(client);
    parlour_settle(parlour);
}

static const char *world_of(const Parlour *parlour, int who) {
    return parlour->sim->players.items[who]->place->world->path;
}

TEST(one_player_unlocks_a_door_for_both_and_goes_through_alone) {
    Workshop shop;
    Parlour parlour;
    parlour_workshop_init(&shop);
    parlour_init(&parlour, &shop);
    parlour_say(&parlour, 0, "create " SECOND);
    parlour_say(&parlour, 0, "door 0,0,-2 " SECOND "/0,0,0 base.item.apple");
    parlour_say(&parlour, 0, "give base.item.apple");
    parlour_say(&parlour, 1, "tp 0.5,0,-0.6");
    use_door(&parlour, 1);
    assert_string_not_equal(world_of(&parlour, 1), SECOND);
    check_contains(parlour.clients[1]->messages.items[0], "door.needs_key");
    assert_int_equal(parlour.clients[0]->messages.count, 0);
    parlour_say(&parlour, 1, "tp 0.5,0,2.5");
    use_door(&parlour, 0);
    assert_string_equal(world_of(&parlour, 0), SECOND);
    assert_string_not_equal(world_of(&parlour, 1), SECOND);
    use_door(&parlour, 1);
    assert_string_equal(world_of(&parlour, 1), SECOND);
    assert_int_equal(mirror_puppet_count(&parlour.clients[1]->mirror), 2); // The door and the other player.
    parlour_deinit(&parlour);
    workshop_deinit(&shop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_player_unlocks_a_door_for_both_and_goes_through_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
