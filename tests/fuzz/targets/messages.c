// What crosses the network, once it is decrypted. The first byte is a FrameKind and the rest is that frame;
// past the last kind, the rest is a stream of frames. Changes reach a client, and commands the simulation.
#include "client/feel/feel.h"
#include "client/forms.h"
#include "fuzz/meadow.h"
#include "net/handshake.h"
#include "net/wire/codec.h"
#include "protocol/chart.h"
#include "support/bot.h"

static void play(Client *client) {
    client_receive(client, 0);
    if (!client->joined) return;
    client_tick(client), client_frame(client, 0.02F, 1), client_feel_frame(client, 0.02F);
    client_attack(client), client_use(client);
    client_form_click(client, (FormClick){CLICK_SEND, .slot = 9});
}

static bool take_changes(const Content *content, Wire *wire) {
    Queue *commands = queue_create(sizeof(Command));
    Channel *channel = channel_create(commands, true);
    Client *client = client_create(&(ClientDesc){content, .channel = channel});
    Codec codec = {.cell_radius = 1};
    while (wire_has_more(wire)) {
        Change change = {0};
        wire_change(wire, &codec, &change);
        if (wire->fault) change_deinit(&change);
        else channel_send_change(channel, change), play(client);
    }
    client_destroy(client), channel_destroy(channel), codec_deinit(&codec);
    for (Command command; queue_pop(commands, &command, 0);) command_deinit(&command);
    queue_destroy(commands);
    return !wire->fault;
}

// The console has a target of its own, and the server itself answers for the range and for pausing.
static bool take_commands(Meadow *meadow, Wire *wire) {
    enum { MOST_COMMANDS = 64 };
    meadow_use(meadow);
    for (int i = 0; i < MOST_COMMANDS && wire_has_more(wire); i++) {
        Command command = {0};
        wire_command(wire, &command);
        if (wire->fault || command.kind == COMMAND_CONSOLE || command.kind == COMMAND_RANGE ||
            command.kind == COMMAND_PAUSE)
            command_deinit(&command);
        else channel_send_command(meadow->player, command);
    }
    meadow_tick(meadow, 1);
    return !wire->fault;
}

static bool take_frame(Meadow *meadow, Frame frame) {
    frame.body.content = base_content(meadow->base);
    if (frame.kind == FRAME_CHANGES) return take_changes(frame.body.content, &frame.body);
    if (frame.kind == FRAME_COMMANDS) return take_commands(meadow, &frame.body);
    return frame.kind == FRAME_LOGIN && handshake_read_login(&(Handshake){0}, &frame.body, &(Knock){0});
}

static bool run(void *meadow, const Text *input) {
    if (!input->count) return false;
    FrameKind kind = (uint8_t)*input->items;
    if (kind < FRAME_KINDS)
        return take_frame(meadow, (Frame){kind, wire_reader(input->items + 1, input->count - 1)});
    Connection connection = {.incoming = {*input, .start = 1}};
    bool ok = true;
    for (Frame frame; connection_next(&connection, 1024, &frame, &(Error){0}) == FRAME_TAKEN;)
        ok &= take_frame(meadow, frame);
    return ok;
}

static Text begin(FrameKind kind) {
    Text bytes = {0};
    text_add(&bytes, &(uint8_t){(uint8_t)kind}, 1);
    return bytes;
}

// What a guest is told on arriving, with one column, and then what follows from a line.
static void seed_changes(Meadow *meadow, const char *name, const char *line, Seeds *out) {
    Channel *guest = sim_join(meadow->sim, name, false, &(Error){0});
    Text bytes = begin(FRAME_CHANGES);
    Wire wire = wire_writer(&bytes);
    Codec codec = {0};
    bool has_land = false;
    for (int tick = 0; tick < 4; tick++) {
        if (tick == 1) channel_send_command(guest, (Command){COMMAND_CONSOLE, .line = mem_copy_text(line)});
        if (tick == 2 && text_equal(line, "map"))
            channel_send_command(
                guest, (Command){COMMAND_CHART,
                                 .chart = mem_copy(&(ChartCommand){.count = 1}, sizeof(ChartCommand))});
        meadow_tick(meadow, 1);
        for (Change change; channel_receive_change(guest, &change, 0); change_deinit(&change)) {
            Change first = change;
            if (change.kind == CHANGE_COLUMNS) first.columns.count = 1;
            if (change.kind != CHANGE_COLUMNS) wire_change(&wire, &codec, &change);
            else if (!has_land) wire_change(&wire, &codec, &first), has_land = true;
        }
    }
    channel_send_command(guest, (Command){.kind = COMMAND_LEAVE});
    codec_deinit(&codec), seeds_give(out, &bytes);
}

static void seed_commands(Seeds *out) {
    Connection all = {.outgoing.bytes = begin(FRAME_KINDS)};
    for (int i = 0; i < COMMAND_CONSOLE + CLICK_KINDS; i++) {
        Command command = {.kind = i < COMMAND_CONSOLE ? (CommandKind)i : COMMAND_FORM};
        FormCommand form = {(FormAsk)(i % 4), 1,
                            .click = {(ClickKind)(i % CLICK_KINDS), 9, .count = 3, .item = 5}};
        ChartCommand chart = {.count = 1};
        if (command.kind == COMMAND_FORM) command.form = &form;
        if (command.kind == COMMAND_CHART) command.chart = &chart;
        if (command.kind == COMMAND_CHAT) command.line = "hello";
        if (command.kind == COMMAND_USE || command.kind == COMMAND_DIG)
            command.target.block = (BlockPos){1, 0, 1};
        Text bytes = begin(FRAME_COMMANDS);
        Wire wire = wire_writer(&bytes);
        wire_command(&wire, &command);
        connection_send(&all, FRAME_COMMANDS, bytes.items + 1, bytes.count - 1);
        seeds_give(out, &bytes);
    }
    seeds_give(out, &all.outgoing.bytes);
}

static void seed(void *state, Seeds *out) {
    static const char *const LINES[] = {"give iron_sword", "say hello",   "fill 0,0,3 2,1,4 torch",
                                        "hurt bea 3",      "form open",   "map",
                                        "talk bea",        "weather rain"};
    Meadow *meadow = state;
    meadow_use(meadow);
    for (size_t i = 0; i < COUNT_OF(LINES); i++)
        seed_changes(meadow, (char[]){'B', 'o', (char)('a' + i), 0}, LINES[i], out);
    meadow->uses = 0;
    seed_commands(out);
    Connection login = {.outgoing.bytes = begin(FRAME_KINDS)};
    Identity identity = bot_identity(1);
    handshake_log_in(&(Handshake){0}, &login, &identity, "Ada");
    seeds_give(out, &login.outgoing.bytes);
}

const FuzzTarget MESSAGES = {"messages", 16 << 10, meadow_open, meadow_close, seed, run, .remembers = true};
