// Who gets into a server, and what becomes of those who break its protocol.
#include "core/os/file.h"
#include "net/beacon.h"
#include "net/wire/codec.h"
#include "support/party.h"
#include "support/workshop.h"

static Party party;

static int set_up(__attribute__((unused)) void **unused) {
    party_init(&party,
               FILES("door/mod.json", "{\"id\": \"door\"}", "door/init.lua",
                     "game.on('join', function(e) return game.player(e.player) ~= 'Stranger' end)\n"
                     "game.on('leave', function(e) game.say('farewell ' .. game.player(e.player)) end)"));
    return 0;
}
static int tear_down(__attribute__((unused)) void **unused) { return party_deinit(&party), 0; }

static void expect_refusal(const char *name, int identity, const char *key) {
    LinkDesc desc = party_desc(&party, name, identity);
    party_expect_ending(&party, party_try(&party, &desc), key);
}

static int64_t playing(void) { return (int64_t)number(party_ask(&party, NULL, "stats"), "players"); }

TEST(a_name_belongs_to_its_first_key_until_it_is_released) {
    party_open(&party, (Occasion){0});
    Bot *ada = party_join(&party, "Ada", 1);
    party_ask(&party, NULL, "as Ada give diamond 3");
    expect_refusal("Ada", 2, "net.name_taken");
    Bot *again = party_join(&party, "ADA", 1);
    party_expect_ending(&party, ada, "net.replaced");
    party_leave(&party, again);

    party_open(&party, (Occasion){.same_save = true});
    expect_refusal("aDa", 2, "net.name_taken");
    party_ask(&party, NULL, "op Ada"), party_ask(&party, NULL, "unclaim Ada");
    party_refuses(&party, party_join(&party, "Ada", 2), "tp 0,9,0", "for operators");
    assert_int_equal(party_holds(&party, "Ada", "diamond"), 3);
    expect_refusal("Ada", 1, "net.name_taken");
}

TEST(each_refusal_has_its_own_reason) {
    party_open(&party,
               (Occasion){"{\"max_players\": 2, \"allow_list\": true, \"allowed\": [\"ada\", \"Stranger\"], "
                          "\"operators\": [\"Boss\"]}",
                          .same_save = false});
    expect_refusal("Bob", 2, "net.not_allowed");
    expect_refusal("Ada\u200B", 1, "net.bad_name"), expect_refusal(" Ada", 1, "net.bad_name");
    expect_refusal("Stranger", 9, "net.turned_away");
    party_ask(&party, NULL, "allow Bob"), party_ask(&party, NULL, "allow Cy");
    Bot *ada = party_join(&party, "Ada", 1), *bob = party_join(&party, "Bob", 2);
    expect_refusal("Cy", 3, "net.full");
    Bot *boss = party_join(&party, "Boss", 4);

    party_refuses(&party, boss, "deop Boss", "server.json");
    party_refuses(&party, boss, "game:deop Boss", "server.json");

    party_ask(&party, boss, "kick Ada too %%s loud");
    party_expect_ending(&party, ada, "net.kicked\x1f\x1etoo %s loud");
    assert_string_equal(boss->client->messages.items[0], "farewell Ada");
    party_ask(&party, boss, "ban Bob");
    party_expect_ending(&party, bob, "net.banned");
    expect_refusal("Bob", 7, "net.banned"), expect_refusal("Cy", 2, "net.banned");
    party_ask(&party, boss, "unban Bob");
    bob = party_join(&party, "Bob", 2);
    party_ask(&party, NULL, "disallow Bob");
    party_expect_ending(&party, bob, "net.not_allowed");
    party_ask(&party, NULL, "ban 127.0.0.1");
    party_expect_ending(&party, boss, "net.banned");
    assert_int_equal(playing(), 0);
}

TEST(the_rules_know_a_player_by_name_or_by_key) {
    KeyText key = key_text(bot_identity(1).key);
    const char *spellings[] = {"aDA", key.hex};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        char *rules = text_format("{\"owner\": \"%s\", \"operators\": [\"%s\"]}", spellings[i], spellings[i]);
        party_open(&party, (Occasion){.rules = rules});
        party_refuses(&party, party_join(&party, "Bob", 2), "get player", "for operators");
        assert_string_equal(string(party_ask(&party, party_join(&party, "Ada", 1), "get player"), "ref"),
                            "player:host");
        free(rules);
    }
}

TEST(a_changed_key_is_doubted_before_the_player_has_said_who_they_are) {
    party_open(&party, (Occasion){.identity = 1});
    LinkDesc desc = party_desc(&party, "Ada", 1);
    desc.known_key = key_text(bot_identity(1000).key);
    Bot *bot = party_try(&party, &desc);
    assert_int_equal(bot->status.doubt, DOUBT_KEY);
    desc.known_key = bot->status.key;
    party_expect_ending(&party, bot, "net.key_changed");
    assert_int_equal(json_count(field(party_ask(&party, NULL, "roster"), "roster")), 0);
    assert_int_equal(party_try(&party, &desc)->status.stage, LINK_PLAYING);
}

TEST(nothing_that_is_said_can_be_read_on_the_way) {
    party_open(&party, (Occasion){0});
    party_leave(&party, party_join(&party, "Ada", 1));
    party.relay = relay_create((RelayDesc){.server_port = party.port});
    party_ask(&party, party_join(&party, "Adalberta", 2), "say rendezvous");
    const Text *heard = relay_recording(party.relay);
    assert_non_null(memmem(heard->items, heard->count, TEXT_KEY("NINEFOLD")));
    assert_null(memmem(heard->items, heard->count, TEXT_KEY("Adalberta")));
    assert_null(memmem(heard->items, heard->count, TEXT_KEY("rendezvous")));
}

TEST(silence_ends_a_call_and_then_a_game) {
    party_open(&party, (Occasion){0});
    Bot *ada = party_join(&party, "Ada", 1);
    party.server_is_deaf = true;
    expect_refusal("Bob", 2, "net.no_answer");
    assert_true(client_is_unanswered(ada->client));
    party_expect_ending(&party, ada, "net.lost");
}

TEST(a_server_of_another_protocol_is_named_as_newer_or_older) {
    static const struct {
        char greeting[sizeof "NINEFOLD"];
        const char *ending;
    } SERVERS[] = {{"NINEFOLD\x63", "net.newer"}, {"NINEFOLD\0", "net.older"}, {"HTTP/1.1 ", "net.foreign"}};
    for (size_t i = 0; i < COUNT_OF(SERVERS); i++) {
        ENetHost *host = connection_host_create(&(ENetAddress){connection_loopback(), 0}, 1);
        assert_non_null(host);
        LinkDesc desc = bot_desc(host->address.port, "Ada", 1, party.cache);
        Bot bot = {link_create(&desc), .mods = &party.guests_mods};
        for (int turn = 0; bot.status.stage != LINK_CLOSED && turn < 10000; turn++) {
            bot_turn(&bot);
            ENetEvent event;
            if (enet_host_service(host, &event, 1) <= 0 || event.type != ENET_EVENT_TYPE_RECEIVE) continue;
            enet_packet_destroy(event.packet);
            enet_peer_send(event.peer, 0,
                           enet_packet_create(SERVERS[i].greeting, sizeof SERVERS[i].greeting,
                                              ENET_PACKET_FLAG_RELIABLE));
        }
        assert_int_equal(bot.status.stage, LINK_CLOSED);
        check_contains(bot.status.ending, SERVERS[i].ending);
        bot_deinit(&bot);
        enet_host_destroy(host);
    }
}

static void send_raw(Rogue *rogue, const void *bytes, size_t size) {
    enet_peer_send(rogue->connection.peer, 0, enet_packet_create(bytes, size, ENET_PACKET_FLAG_RELIABLE));
}

static void send_commands(Rogue *rogue, Command command, int count) {
    Text bytes = {0};
    Wire wire = wire_writer(&bytes);
    while (count--) wire_command(&wire, &command);
    connection_send(&rogue->connection, FRAME_COMMANDS, bytes.items, bytes.count);
    array_deinit(&bytes);
}

static void greet_wrongly(Rogue *rogue) { send_raw(rogue, TEXT_KEY("GET / HTTP/1.1")); }
static void greet_from_the_future(Rogue *rogue) { send_raw(rogue, TEXT_KEY("NINEFOLD\x63")); }
static void say_nothing(Rogue *rogue) { (void)rogue, party_step(&party, 10 * TICKS_PER_SECOND); }
static void skip_the_login(Rogue *rogue) { send_commands(rogue, (Command){.kind = COMMAND_RESPAWN}, 1); }
static void send_a_large_packet(Rogue *rogue) { send_raw(rogue, (char[20000]){0}, 20000); }
static void forge(Rogue *rogue) { send_raw(rogue, (char[40]){0}, 40); }
static void promise_a_large_message(Rogue *rogue) {
    text_add(&rogue->connection.outgoing.bytes, TEXT_KEY("\xF3\xFF\xFF\x7F"));
}
static void ask_for_no_file(Rogue *rogue) {
    connection_send(&rogue->connection, FRAME_FETCH, "\xFF\xFF\x7F", 4);
}
static void send_no_command(Rogue *rogue) {
    connection_send(&rogue->connection, FRAME_COMMANDS, &(char){COMMAND_LEAVE}, 1);
}
static void flood(Rogue *rogue) { send_commands(rogue, (Command){.kind = COMMAND_NEXT_ROW}, 5000); }

static void replay_a_login(Rogue *rogue) {
    Handshake earlier = rogue->handshake;
    Identity ada = bot_identity(1);
    earlier.server[0] ^= 1;
    handshake_log_in(&earlier, &rogue->connection, &ada, "Ada");
}

static void replay_a_packet(Rogue *rogue) {
    send_commands(rogue, (Command){.kind = COMMAND_RESPAWN}, 1);
    connection_flush(&rogue->connection);
    rogue->connection.outgoing.packets--;
    send_commands(rogue, (Command){.kind = COMMAND_RESPAWN}, 1);
}

static void look_nowhere(Rogue *rogue) {
    connection_send(&rogue->connection, FRAME_COMMANDS, (char[10]){COMMAND_POSE, 0, 0, (char)0xC0, 0x7F}, 10);
}

static void fetch_for_ever(Rogue *rogue) {
    connection_send(&rogue->connection, FRAME_FETCH, (char[4000]){0}, 4000);
}

static void send_crumbs(Rogue *rogue) {
    for (int i = 0; i < 3000; i++) {
        connection_send(&rogue->connection, FRAME_COMMANDS, "", 0);
        rogue->connection.posted[rogue->connection.next_posted] = NULL;
        connection_flush(&rogue->connection);
    }
}

TEST(whoever_breaks_the_protocol_is_dropped_with_a_reason_and_nobody_else_notices) {
    static const struct {
        RogueStage stage;
        void (*misdeed)(Rogue *rogue);
        const char *logged;
    } MISDEEDS[] = {
        {ROGUE_CONNECTED, greet_wrongly, "Dropped 127.0.0.1: its greeting is not Ninefold's"},
        {ROGUE_CONNECTED, greet_from_the_future, "it speaks protocol 99, and this server 1"},
        {ROGUE_CONNECTED, say_nothing, "it did not log in"},
        {ROGUE_SECURE, skip_the_login, "is out of place"},
        {ROGUE_SECURE, replay_a_login, "its login is not signed by its key"},
        {ROGUE_OFFERED, ask_for_no_file, "its request for files is malformed"},
        {ROGUE_OFFERED, fetch_for_ever, "it asks for more files than there are"},
        {ROGUE_PLAYING, send_a_large_packet,
         "Dropped Rogue (127.0.0.1): a packet of 20000 bytes is past the limit"},
        {ROGUE_PLAYING, promise_a_large_message, "a message is past the limit"},
        {ROGUE_PLAYING, forge, "forged, damaged or replayed"},
        {ROGUE_PLAYING, replay_a_packet, "forged, damaged or replayed"},
        {ROGUE_PLAYING, send_no_command, "a command is malformed"},
        {ROGUE_PLAYING, look_nowhere, "a command is malformed: a number is out of range"},
        {ROGUE_PLAYING, flood, "it floods"},
        {ROGUE_PLAYING, send_crumbs, "more than 1000 packets a second"},
    };
    party_open(&party, (Occasion){0});
    Bot *ada = party_join(&party, "Ada", 1);
    client_control(ada->client, CONTROL_FORWARD, true);
    for (size_t i = 0; i < COUNT_OF(MISDEEDS); i++) {
        Rogue *rogue = party_rogue(&party, MISDEEDS[i].stage);
        client_look(ada->client, 90 * (float)i, 0);
        party_watch_log(&party);
        MISDEEDS[i].misdeed(rogue);
        party_step(&party, 12);
        party_expect_log(&party, MISDEEDS[i].logged);
        check(rogue->cut_off && playing() == 1, "still there after: %s", MISDEEDS[i].logged);
        assert_true(ada->client->prediction.moves.count <= 4);
    }
    assert_true(ada->client->largest_correction == 0);
}

static Place place_of_rogue(void) {
    Json reply = party_ask(&party, NULL, "as Rogue get player");
    return (Place){number(reply, "position.0"), number(reply, "position.1"), number(reply, "position.2")};
}

TEST(more_moves_than_the_clock_allows_go_no_faster_and_none_leave_nobody_in_the_air) {
    party_open(&party, (Occasion){.survival = true});
    Rogue *rogue = party_rogue(&party, ROGUE_PLAYING);
    send_commands(rogue, (Command){COMMAND_MOVE, .move = {{.flying = true}, .forward = 1}}, 400);
    Bot *ada = party_join(&party, "Ada", 1);
    client_control(ada->client, CONTROL_FORWARD, true);
    party_step(&party, 10);
    Place before = place_of_rogue();
    party_step(&party, 2 * TICKS_PER_SECOND);
    check_near(before.z - place_of_rogue().z, -2 * ada->client->prediction.body.velocity.z, 0.2);

    party_step(&party, 6 * TICKS_PER_SECOND);
    party_ask(&party, NULL, "as Rogue tp 0,3,0");
    party_step(&party, 6 * TICKS_PER_SECOND);
    check_near(place_of_rogue().y, 0, 0.01);
}

static void dig_after(Rogue *rogue, BlockPos at, int ticks, bool blows) {
    for (int tick = 0; tick < ticks; tick++) {
        if (blows && tick % BLOW_TICKS == 0)
            send_commands(rogue, (Command){COMMAND_BLOW, .target.block = at}, 1);
        send_commands(rogue, (Command){.kind = COMMAND_MOVE}, 1);
    }
    send_commands(rogue, (Command){COMMAND_DIG, .target.block = at}, 1);
    party_step(&party, ticks + 2);
}

TEST(a_block_breaks_only_within_reach_and_after_its_time) {
    party_open(&party, (Occasion){.survival = true});
    Rogue *rogue = party_rogue(&party, ROGUE_PLAYING);
    const Content *content = party.mods.content;
    int due = (int)(content->blocks[test_block(content, "grass")].hardness * TICKS_PER_SECOND);
    dig_after(rogue, (BlockPos){2, -1, 0}, 0, false);
    dig_after(rogue, (BlockPos){2, -1, 0}, 2 * due, false);
    dig_after(rogue, (BlockPos){2, -1, 0}, due - 3, true);
    assert_string_equal(party_block(&party, "2,-1,0"), "grass");
    dig_after(rogue, (BlockPos){12, -1, 0}, due, true);
    assert_string_equal(party_block(&party, "12,-1,0"), "grass");
    dig_after(rogue, (BlockPos){2, -1, 0}, due, true);
    assert_string_equal(party_block(&party, "2,-1,0"), "air");
}

TEST(a_search_finds_only_a_server_that_was_told_to_answer) {
    party_open(&party, (Occasion){0});
    int port = party.port; // It is free once that one has closed.
    for (size_t announced = 0; announced < 2; announced++) {
        party_open(&party, (Occasion){.search_port = announced ? port : 0});
        Search *search = search_create(port, true, &(Error){0});
        party_step(&party, 1);
        size_t count = 0;
        const Sighting *found = search_results(search, &count);
        assert_int_equal(count, announced);
        if (count)
            assert_int_equal(found->at.port, party.port), assert_string_equal(found->title, "A[2J party");
        search_destroy(search);
    }
}

TEST(a_host_is_shown_an_address_that_can_be_called) {
    uint32_t own = ENET_HOST_TO_NET_32(0xC0A80114);
    assert_string_equal(endpoint_for_friends((Endpoint){"0.0.0.0", 7}, own).host, "192.168.1.20");
    assert_string_equal(endpoint_for_friends((Endpoint){"10.0.0.2", 7}, own).host, "10.0.0.2");
    Endpoint alone = endpoint_for_friends((Endpoint){"0.0.0.0", 7}, 0);
    assert_true(text_equal(alone.host, "127.0.0.1") && alone.port == 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_belongs_to_its_first_key_until_it_is_released),
        cmocka_unit_test(each_refusal_has_its_own_reason),
        cmocka_unit_test(the_rules_know_a_player_by_name_or_by_key),
        cmocka_unit_test(a_changed_key_is_doubted_before_the_player_has_said_who_they_are),
        cmocka_unit_test(nothing_that_is_said_can_be_read_on_the_way),
        cmocka_unit_test(silence_ends_a_call_and_then_a_game),
        cmocka_unit_test(a_server_of_another_protocol_is_named_as_newer_or_older),
        cmocka_unit_test(whoever_breaks_the_protocol_is_dropped_with_a_reason_and_nobody_else_notices),
        cmocka_unit_test(more_moves_than_the_clock_allows_go_no_faster_and_none_leave_nobody_in_the_air),
        cmocka_unit_test(a_block_breaks_only_within_reach_and_after_its_time),
        cmocka_unit_test(a_search_finds_only_a_server_that_was_told_to_answer),
        cmocka_unit_test(a_host_is_shown_an_address_that_can_be_called),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
