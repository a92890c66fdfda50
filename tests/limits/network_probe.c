// The limits of a server and its guests, which are all in this process and on loopback.
#include <sodium.h>

#include "limits/probe.h"
#include "net/host/guest.h"
#include "support/party.h"

enum { SETTLING_TICKS = 12, SLICE_BYTES = 16 << 10 };

static void open_party(Party *party, const char *rules) {
    party_init(party, NULL);
    party_open(party, (Occasion){.rules = rules});
}

// One of many. They log in as a real guest does, and then only listen.
typedef struct {
    ENetHost *host;
    Connection connection;
    Handshake handshake;
    int number;
    bool logs_in, answered, cut_off;
} Visitor;

static void visitor_take(Visitor *visitor, const ENetPacket *packet) {
    Connection *connection = &visitor->connection;
    if (!connection->secure) {
        assert_int_equal(handshake_accept(&visitor->handshake, connection, packet), GREETING_SOUND);
        Identity identity = bot_identity(visitor->number);
        char *name = text_format("Guest%d", visitor->number);
        handshake_log_in(&visitor->handshake, connection, &identity, name);
        free(name);
        return;
    }
    assert_true(connection_take(connection, packet, &(Error){0}));
    for (Frame frame; connection_next(connection, SIZE_MAX, &frame, &(Error){0}) == FRAME_TAKEN;) {
        if (frame.kind == FRAME_OFFER) connection_send(connection, FRAME_READY, "", 0);
        visitor->answered |= frame.kind == FRAME_CHANGES;
    }
}

static void visitor_turn(Visitor *visitor) {
    if (visitor->cut_off) return;
    connection_flush(&visitor->connection);
    for (ENetEvent event; enet_host_service(visitor->host, &event, 0) > 0;) {
        if (event.type == ENET_EVENT_TYPE_CONNECT && visitor->logs_in)
            handshake_call(&visitor->handshake, &visitor->connection);
        visitor->answered |= event.type == ENET_EVENT_TYPE_CONNECT && !visitor->logs_in;
        visitor->cut_off |= event.type == ENET_EVENT_TYPE_DISCONNECT;
        if (event.type == ENET_EVENT_TYPE_RECEIVE)
            visitor_take(visitor, event.packet), enet_packet_destroy(event.packet);
    }
}

// They come eight at a time. Gives how many were answered and are still there.
static int64_t visit(Party *party, int64_t count, bool log_in) {
    enum { AT_ONCE = 8, TICKS_APART = 6 };
    Visitor *visitors = mem_alloc((size_t)count, sizeof *visitors);
    ENetAddress here = {ENET_HOST_TO_NET_32(0x7F000001), 0}, there = {here.host, (uint16_t)party->port};
    int come = 0;
    for (int64_t tick = 0; tick < count / AT_ONCE * TICKS_APART + 2 * SETTLING_TICKS; tick++) {
        for (; come < MIN(count, (tick / TICKS_APART + 1) * AT_ONCE); come++) {
            Visitor *visitor = &visitors[come];
            *visitor = (Visitor){connection_host_create(&here, 1), .number = come, .logs_in = log_in};
            assert_non_null(visitor->host);
            connection_init(&visitor->connection, enet_host_connect(visitor->host, &there, 1, 0));
        }
        for (int i = 0; i < come; i++) visitor_turn(&visitors[i]);
        party_step(party, 1);
    }
    int64_t staying = 0;
    for (Visitor *visitor = visitors; visitor < visitors + count; visitor++) {
        staying += visitor->answered && !visitor->cut_off;
        connection_deinit(&visitor->connection), enet_host_destroy(visitor->host);
    }
    free(visitors);
    return staying;
}

static void players(int64_t size, Finding *found) {
    Party party;
    char *rules = text_format("{\"max_players\": %d}", PLAYERS_MAX);
    open_party(&party, rules);
    found->count = visit(&party, size, true);
    party_deinit(&party);
    free(rules);
}

static void calls(int64_t size, Finding *found) {
    Party party;
    open_party(&party, NULL);
    found->count = visit(&party, size, false);
    party_deinit(&party);
}

// The last is a guest's, after a restart. One that is known must get in whatever becomes of that.
static void names(int64_t size, Finding *found) {
    Party party;
    open_party(&party, NULL);
    for (int i = 1; i < size; i++) party_ask(&party, NULL, "op Name%d", i);
    party_open(&party, (Occasion){.same_save = true});
    LinkDesc desc = party_desc(&party, "Newcomer", 1);
    error_set(&found->complaint, "%s", party_try(&party, &desc)->status.ending);
    party_join(&party, "Name1", 2);
    party_deinit(&party);
}

static void chat(int64_t size, Finding *found) {
    Party party;
    open_party(&party, NULL);
    Bot *bot = party_join(&party, "Ada", 1);
    uint32_t *sequences = mem_alloc((size_t)size, sizeof *sequences);
    for (int64_t i = 0; i < size; i++)
        sequences[i] =
            client_send(bot->client, (Command){COMMAND_CONSOLE, .line = mem_copy_text("say hello")});
    for (int64_t i = 0, ticks = 0; i < size; ticks++) {
        check(ticks < TICKS_PER_SECOND, "only %d were answered in a second", (int)i);
        party_step(&party, 1);
        for (char *reply = NULL; i < size && (reply = client_take_reply(bot->client, sequences[i])); i++)
            found->count += !strstr(reply, "lines at once"), free(reply);
    }
    party_step(&party, TICKS_PER_SECOND);
    party_ask(&party, bot, "say again");
    free(sequences);
    party_deinit(&party);
}

// The complaint is the server's reason for dropping the guest. Another must play on.
static void provoke(void (*act)(Party *party, Connection *connection, size_t size), int64_t size,
                    Finding *found) {
    Party party;
    open_party(&party, NULL);
    Rogue *rogue = party_rogue(&party, ROGUE_PLAYING);
    Bot *other = party_join(&party, "Ada", 1);
    party_watch_log(&party);
    act(&party, &rogue->connection, (size_t)size);
    party_step(&party, 4 * SETTLING_TICKS);
    party_expect_log(&party, "");
    Text log = game_file(&(Game){.folder = party.folder}, "log.txt");
    const char *dropped = strstr(text_string(&log), "Dropped Rogue");
    if (dropped) error_set(&found->complaint, "%s", dropped);
    assert_int_equal(json_count(field(party_ask(&party, other, "players"), "players")), dropped ? 1 : 2);
    array_deinit(&log);
    party_deinit(&party);
}

// Of empty frames, which take a byte each, and sealed as it should be.
static void send_packet(__attribute__((unused)) Party *party, Connection *connection, size_t size) {
    uint8_t nonce[crypto_aead_chacha20poly1305_ietf_NPUBBYTES] = {0};
    memcpy(nonce, &connection->outgoing.packets, sizeof connection->outgoing.packets);
    connection->outgoing.packets++;
    ENetPacket *packet = enet_packet_create(NULL, size, ENET_PACKET_FLAG_RELIABLE);
    memset(packet->data, FRAME_COMMANDS, size);
    crypto_aead_chacha20poly1305_ietf_encrypt(packet->data, NULL, packet->data,
                                              size - crypto_aead_chacha20poly1305_ietf_ABYTES, NULL, 0, NULL,
                                              nonce, connection->outgoing.key);
    assert_int_equal(enet_peer_send(connection->peer, 0, packet), 0);
}

// As many of the command as fit, and then some that take a byte each.
static void send_filled(Connection *connection, Command command, size_t size) {
    Text bytes = {0};
    Wire wire = wire_writer(&bytes);
    wire_command(&wire, &command);
    for (size_t each = bytes.count; bytes.count + each <= size;) wire_command(&wire, &command);
    while (bytes.count < size) wire_command(&wire, &(Command){.kind = COMMAND_NEXT_ROW});
    assert_int_equal(bytes.count, size);
    connection_send(connection, FRAME_COMMANDS, bytes.items, size);
    array_deinit(&bytes);
}

static void send_frame(__attribute__((unused)) Party *party, Connection *connection, size_t size) {
    char *line = text_format("%-200s", "players");
    send_filled(connection, (Command){COMMAND_CONSOLE, .line = line}, size);
    free(line);
}

static void send_commands(__attribute__((unused)) Party *party, Connection *connection, size_t size) {
    send_filled(connection, (Command){.kind = COMMAND_NEXT_ROW}, size);
}

// The simulation has so much to tell the first guest, which meanwhile reads nothing.
static void fall_behind(Party *party, __attribute__((unused)) Connection *connection, size_t size) {
    const Guest *guest = party->server->guests.items[0];
    for (size_t told = 0; told < size && guest->channel; told += SLICE_BYTES) {
        channel_send_change(guest->channel,
                            (Change){CHANGE_CHAT, .text = text_format("%*s", SLICE_BYTES, "")});
        server_turn(party->server, 0);
    }
}

static void packet(int64_t size, Finding *found) { provoke(send_packet, size, found); }
static void frame_up(int64_t size, Finding *found) { provoke(send_frame, size, found); }
static void commands(int64_t size, Finding *found) { provoke(send_commands, size, found); }
static void backlog(int64_t size, Finding *found) { provoke(fall_behind, size, found); }

// A farewell, padded. It is queued a slice at a time, or the server would find the guest too far behind.
static void frame_down(int64_t size, Finding *found) {
    Party party;
    open_party(&party, NULL);
    Bot *bot = party_join(&party, "Ada", 1);
    party_step(&party, 4 * SETTLING_TICKS);
    Connection *connection = &party.server->guests.items[0]->connection;
    Wire wire = wire_writer(&connection->outgoing.bytes);
    wire_whole(&wire, size * FRAME_KINDS + FRAME_GOODBYE, 0, INT64_MAX);
    static const char PADDING[SLICE_BYTES] = {0};
    for (int64_t left = size; bot->status.stage != LINK_CLOSED; server_turn(party.server, 0), bot_turn(bot)) {
        int64_t slice = connection_backlog(connection) < SLICE_BYTES ? MIN(left, SLICE_BYTES) : 0;
        text_add(wire.out, PADDING, (size_t)slice);
        left -= slice;
    }
    if (!text_equal(bot->status.ending, "net.closed")) error_set(&found->complaint, "%s", bot->status.ending);
    party_deinit(&party);
}

// All the files share their bytes, since the limit is as much memory as a trial has.
static void offer(int64_t bytes, int64_t each, Finding *found) {
    char *zeros = mem_alloc((size_t)each, 1);
    Bundle *bundle = bundle_create();
    for (; bytes > 0; bytes -= each) {
        BundleFile file = {mem_copy_text("m"), text_format("%zu", bundle->files.count), .packed = false};
        file.bytes.items = zeros, file.bytes.count = (size_t)MIN(bytes, each);
        array_push(&bundle->files, file);
    }
    offer_release(offer_create(bundle, &found->complaint));
    for (size_t i = 0; i < bundle->files.count; i++) bundle->files.items[i].bytes = (Text){0};
    bundle_release(bundle);
    free(zeros);
}

static void bundle_bytes(int64_t size, Finding *found) { offer(size, 32 << 20, found); }
static void bundle_files(int64_t size, Finding *found) { offer(size, 1, found); }

int main(int argc, char **argv) {
    static const Probe PROBES[] = {{"players", players},
                                   {"calls", calls},
                                   {"names", names},
                                   {"chat", chat},
                                   {"packet", packet},
                                   {"frame_up", frame_up},
                                   {"frame_down", frame_down},
                                   {"commands", commands},
                                   {"backlog", backlog},
                                   {"bundle_bytes", bundle_bytes},
                                   {"bundle_files", bundle_files}};
    return probe_main(argc, argv, PROBES, COUNT_OF(PROBES));
}
