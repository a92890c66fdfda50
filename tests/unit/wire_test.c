// Messages on the wire. The oracle is a client that is handed the simulation's own changes, and then the same
// bytes are damaged at random: whatever is still accepted must be harmless.
#include "client/feel/feel.h"
#include "client/forms.h"
#include "net/wire/codec.h"
#include "protocol/chart.h"
#include "support/land.h"
#include "support/party.h"

enum { DAMAGED_STREAMS = 1500, DAMAGED_COMMANDS = 20000 };

static Party party;
static Text recording;
static size_t land_bytes; // Where the recording gets past its columns.

typedef struct {
    Queue *commands;
    Channel *channel;
    Client *client;
    Codec codec;
} Reader;

static void reader_init(Reader *reader) {
    *reader = (Reader){queue_create(sizeof(Command)), .codec.cell_radius = 1};
    reader->channel = channel_create(reader->commands, true);
    reader->client = client_create(&(ClientDesc){party.mods.content, .channel = reader->channel});
}

static void reader_deinit(Reader *reader) {
    client_destroy(reader->client), channel_destroy(reader->channel), codec_deinit(&reader->codec);
    for (Command command; queue_pop(reader->commands, &command, 0);) command_deinit(&command);
    queue_destroy(reader->commands);
}

static bool reader_take(Reader *reader, const char *bytes, size_t size) {
    Wire wire = wire_reader(bytes, size);
    for (wire.content = party.mods.content; wire_has_more(&wire);) {
        Change change = {0};
        wire_change(&wire, &reader->codec, &change);
        if (wire.fault) change_deinit(&change);
        else channel_send_change(reader->channel, change);
    }
    client_receive(reader->client, 0);
    return !wire.fault;
}

static int set_up(__attribute__((unused)) void **unused) { return party_init(&party, NULL), 0; }
static int tear_down(__attribute__((unused)) void **unused) {
    return party_deinit(&party), array_deinit(&recording), 0;
}

// Writing may round a change, so the oracle is given its own copy of what matters.
static void pass_on(Channel *from, Codec *codec, Reader *oracle, Reader *reader) {
    for (Change change; channel_receive_change(from, &change, 0);) {
        Change own = change;
        if (change.kind == CHANGE_PUPPET) own.puppet = puppet_state_copy(&change.puppet);
        if (change.kind == CHANGE_PLAYER) own.player = mem_copy(change.player, sizeof *change.player);
        Text bytes = {0};
        Wire wire = wire_writer(&bytes);
        wire_change(&wire, codec, &own);
        if (change.kind == CHANGE_PUPPET || change.kind == CHANGE_PLAYER) change_deinit(&own);
        check(reader_take(reader, bytes.items, bytes.count), "a change of kind %d was refused",
              (int)change.kind);
        if (change.kind != CHANGE_COLUMNS) text_add(&recording, bytes.items, bytes.count);
        channel_send_change(oracle->channel, change);
        array_deinit(&bytes);
    }
    client_receive(oracle->client, 0);
}

static void check_same_puppets(const Mirror *truth, const Mirror *told) {
    assert_int_equal(mirror_puppet_count(truth), mirror_puppet_count(told));
    for (size_t i = 0; i < mirror_puppet_count(truth); i++) {
        const PuppetState *a = &mirror_puppet(truth, i)->state, *b = &mirror_puppet(told, i)->state;
        check(a->id == b->id && text_equal(a->ref, b->ref) && a->rig == b->rig && a->item == b->item &&
                  a->held == b->held && a->posture == b->posture && a->variable_count == b->variable_count &&
                  !a->label == !b->label && distance_between(a->position, b->position) < 0.01F &&
                  fabsf(yaw_between(a->pose.yaw, b->pose.yaw)) < 0.8F &&
                  fabsf(a->health - b->health) < 0.011F,
              "%s differs", a->ref);
    }
}

static void check_same_land(const Terrain *truth, const Terrain *told) {
    assert_int_equal(told->columns.entries.count, truth->columns.entries.count);
    for (size_t i = 0; i < truth->columns.entries.count; i++) {
        const Column *a = truth->columns.entries.items[i].pointer, *b = terrain_column(told, a->at);
        assert_memory_equal(a->climate[1][1].tints, b->climate[1][1].tints, sizeof a->climate[1][1].tints);
        for (int s = 0; i % 8 == 0 && s < a->section_count; s++)
            assert_true(section_equal(&a->sections[s], &b->sections[s]));
    }
}

TEST(a_client_that_reads_the_wire_sees_what_one_beside_the_simulation_does) {
    static const char *const LINES[] = {
        "give iron_sword",   "give bread 5",  "say hello", "spawn villager ~2,~,~", "mode survival",
        "set ~1,~,~1 torch", "hurt player 3", "form open", "form left 9",           "map"};
    party_open(&party, (Occasion){.preset = "default"});
    Channel *channel = sim_join(party.sim, "Ada", false, &(Error){0});
    Codec codec = {0};
    Reader oracle, reader;
    reader_init(&oracle), reader_init(&reader);
    for (size_t tick = 0; tick < 4 * COUNT_OF(LINES); tick++) {
        channel_send_command(channel, (Command){COMMAND_MOVE, .sequence = (uint32_t)tick,
                                                .move = {.forward = 0.7F, .jump = true}});
        if (tick % 4 == 3)
            channel_send_command(channel, (Command){COMMAND_CONSOLE, .line = mem_copy_text(LINES[tick / 4])});
        if (tick == 30)
            channel_send_command(
                channel, (Command){COMMAND_CHART,
                                   .chart = mem_copy(&(ChartCommand){{{1, -2}}, 1}, sizeof(ChartCommand))});
        sim_tick(party.sim);
        pass_on(channel, &codec, &oracle, &reader);
        const Body *a = &oracle.client->prediction.body, *b = &reader.client->prediction.body;
        assert_true(position_equal(a->position, b->position) && glms_vec3_eqv(a->velocity, b->velocity));
        check_same_puppets(&oracle.client->mirror, &reader.client->mirror);
    }
    assert_true(mirror_puppet_count(&reader.client->mirror) > 10 && client_form_is_open(reader.client));
    assert_true(reader.client->mirror.condition.health == 17);
    for (int i = 0; i < PLAYER_SLOTS; i++)
        assert_true(oracle.client->mirror.inventory.slots[i].count ==
                    reader.client->mirror.inventory.slots[i].count);
    check_same_land(&oracle.client->mirror.terrain, &reader.client->mirror.terrain);

    // One column, for the damage to fall on too.
    const Terrain *terrain = &oracle.client->mirror.terrain;
    Change land = {CHANGE_COLUMNS,
                   .columns = {(Column *[]){terrain->columns.entries.items[0].pointer}, 1, 1}};
    Wire wire = wire_writer(&recording);
    land_bytes = recording.count;
    wire_change(&wire, &codec, &land);
    reader_deinit(&oracle), reader_deinit(&reader), codec_deinit(&codec);
}

static void damage(Text *bytes, size_t from, Random *random) {
    for (int left = random_between(random, 1, 3); left > 0; left--) {
        char *byte = &bytes->items[from + random_next(random) % (bytes->count - from)];
        *byte = (char)(random_unit(random) < 0.5F ? *byte ^ 1 << random_between(random, 0, 7)
                                                  : (int)random_next(random));
    }
}

TEST(no_damage_to_what_a_server_says_harms_a_client) {
    Random random = test_seeded();
    int accepted = 0;
    for (int i = 0; i < DAMAGED_STREAMS; i++) {
        Text bytes = {0};
        Reader reader;
        text_add(&bytes, recording.items, i % 8 ? land_bytes : recording.count);
        damage(&bytes, i % 8 ? 0 : land_bytes, &random);
        reader_init(&reader);
        accepted += reader_take(&reader, bytes.items, bytes.count);
        Client *client = reader.client;
        if (client->joined) {
            client_frame(client, 0.02F, 1), client_feel_frame(client, 0.02F), client_attack(client),
                client_use(client);
            client_form_click(client, (FormClick){CLICK_SEND, .slot = 9});
        }
        reader_deinit(&reader);
        array_deinit(&bytes);
    }
    assert_true(accepted > DAMAGED_STREAMS / 20 && accepted < DAMAGED_STREAMS * 9 / 10);
}

TEST(no_command_that_can_be_read_harms_the_simulation) {
    party_open(&party, (Occasion){0});
    Channel *channel = sim_join(party.sim, "Ada", false, &(Error){0});
    party_ask(&party, NULL, "set 1,0,1 base.block.chest"), party_ask(&party, NULL, "spawn villager 2,0,0");
    Random random = test_seeded();
    int accepted[COMMAND_KINDS] = {0};
    for (int i = 0; i < DAMAGED_COMMANDS; i++) {
        Command command = {.kind = (CommandKind)(i % COMMAND_CONSOLE)}, read = {0};
        FormCommand form = {
            (FormAsk)random_between(&random, 0, 3), (uint32_t)random_between(&random, 0, 9),
            .click = {(ClickKind)random_between(&random, 0, CLICK_KINDS - 1), 9, .count = 3, .item = 5}};
        ChartCommand chart = {.count = 1};
        if (command.kind == COMMAND_FORM) command.form = &form;
        if (command.kind == COMMAND_CHART) command.chart = &chart;
        if (command.kind == COMMAND_CHAT) command.line = "hello";
        Text bytes = {0};
        Wire wire = wire_writer(&bytes);
        wire_command(&wire, &command);
        if (bytes.count > 1) damage(&bytes, 1, &random);
        wire = wire_reader(bytes.items, bytes.count);
        wire_command(&wire, &read);
        accepted[command.kind] += !wire.fault;
        if (wire.fault || read.kind == COMMAND_RANGE) command_deinit(&read);
        else channel_send_command(channel, read);
        if (i % 200 == 0) sim_tick(party.sim);
        array_deinit(&bytes);
    }
    for (CommandKind kind = 0; kind < COMMAND_CONSOLE; kind++) assert_true(accepted[kind] > 0);
    party_ask(&party, NULL, "save");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_client_that_reads_the_wire_sees_what_one_beside_the_simulation_does),
        cmocka_unit_test(no_damage_to_what_a_server_says_harms_a_client),
        cmocka_unit_test(no_command_that_can_be_read_harms_the_simulation),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
