// A guest's way from its first packet to its last.
#include "net/host/guest.h"

#include <stdio.h>

#include "content/lang.h"

enum { FRAME_MAX_BYTES = 32 << 10, MOST_BACKLOG = 64 << 20 };
// How long each stage may go without progress. One that plays is left to ENet, which notices silence.
static const uint32_t PATIENCE_MS[] = {[GUEST_CALLING] = 10000,
                                       [GUEST_KNOCKING] = UINT32_MAX,
                                       [GUEST_FETCHING] = 120000,
                                       [GUEST_PLAYING] = UINT32_MAX,
                                       [GUEST_PARTING] = 2000};

Guest *guest_create(Server *server, ENetPeer *peer) {
    Guest *guest = peer->data = mem_alloc(1, sizeof *guest);
    guest->server = server;
    guest->since = enet_time_get();
    connection_init(&guest->connection, peer);
    enet_address_get_host_ip(&peer->address, guest->who.address, sizeof guest->who.address);
    relay_init(guest);
    return guest;
}

static void part(Guest *guest) {
    if (guest->channel) channel_send_command(guest->channel, (Command){.kind = COMMAND_LEAVE});
    guest->channel = NULL;
    guest->stage = GUEST_PARTING;
    guest->since = enet_time_get();
}

void guest_destroy(Guest *guest) {
    part(guest);
    connection_deinit(&guest->connection);
    for (size_t i = 0; i < guest->offers.count; i++) offer_release(guest->offers.items[i]);
    for (size_t i = 0; i < guest->waiting.count; i++) command_deinit(&guest->waiting.items[i]);
    array_deinit(&guest->offers);
    array_deinit(&guest->uploads);
    array_deinit(&guest->waiting);
    codec_deinit(&guest->codec);
    array_deinit(&guest->batch);
    free(guest);
}

void guest_dismiss(Guest *guest, const char *phrase) {
    if (guest->stage == GUEST_PARTING) return;
    relay_send_batch(guest);
    Text goodbye = {0};
    Wire wire = wire_writer(&goodbye);
    wire_text(&wire, &(char *){(char *)phrase}, PHRASE_MAX_BYTES);
    if (guest->connection.secure)
        connection_send(&guest->connection, FRAME_GOODBYE, goodbye.items, goodbye.count);
    array_deinit(&goodbye);
    part(guest);
}

static void log_about(const Guest *guest, const char *what, const char *why) {
    log_line("%s %s%s%s%s: %s", what, guest->who.name, *guest->who.name ? " (" : "", guest->who.address,
             *guest->who.name ? ")" : "", why);
}

bool guest_drop(Guest *guest, const char *format, ...) {
    Text phrase = {0};
    text_print(&phrase, "net.dropped" PHRASE_SEPARATOR PHRASE_VERBATIM);
    size_t reason = phrase.count;
    va_list args;
    va_start(args, format);
    text_print_list(&phrase, format, args);
    va_end(args);
    log_about(guest, "Dropped", phrase.items + reason);
    guest_dismiss(guest, phrase.items);
    array_deinit(&phrase);
    return false;
}

void guest_lose(Guest *guest, bool hung_up) {
    relay_commands(guest);
    if (guest->channel && !hung_up) log_about(guest, "Lost", "it stopped answering");
}

static void take_greeting(Guest *guest, const ENetPacket *packet) {
    Greeting greeting =
        handshake_answer(&guest->handshake, &guest->connection, &guest->server->desc.identity, packet);
    if (greeting == GREETING_FOREIGN) guest_drop(guest, "its greeting is not Ninefold's");
    if (greeting == GREETING_OTHER_VERSION)
        guest_drop(guest, "it speaks protocol %d, and this server %d", guest->handshake.version,
                   PROTOCOL_VERSION);
}

static bool take_login(Guest *guest, Wire *wire) {
    Knock who = guest->who;
    if (!handshake_read_login(&guest->handshake, wire, &who))
        return guest_drop(guest, "its login is not signed by its key");
    if (!player_name_is_plain(who.name)) {
        log_about(guest, "Refused", "its name has unseen characters, or the wrong length");
        guest_dismiss(guest, "net.bad_name");
        return false;
    }
    guest->who = who;
    guest->stage = GUEST_KNOCKING;
    guest->channel = channel_create(guest->server->desc.gate.commands, true);
    channel_send_command(guest->channel,
                         (Command){.kind = COMMAND_KNOCK, .knock = mem_copy(&who, sizeof who)});
    return true;
}

static bool take_frame(Guest *guest, Frame *frame) {
    if (frame->kind == FRAME_LOGIN && guest->stage == GUEST_CALLING) return take_login(guest, &frame->body);
    if (frame->kind == FRAME_FETCH && guest->offers.count) return uploads_take_request(guest, &frame->body);
    if (frame->kind == FRAME_READY && guest->offers.count) return uploads_take_ready(guest);
    if (frame->kind == FRAME_COMMANDS && guest->stage == GUEST_PLAYING)
        return relay_take_commands(guest, &frame->body);
    return guest_drop(guest, "a message of kind %d is out of place", (int)frame->kind);
}

void guest_take_packet(Guest *guest, const ENetPacket *packet) {
    Error err;
    if (guest->stage == GUEST_PARTING) return;
    if (!guest->connection.secure) take_greeting(guest, packet);
    else if (--guest->packets.left < 0)
        guest_drop(guest, "it sends more than %g packets a second", guest->packets.rate);
    else if (!connection_take(&guest->connection, packet, &err)) guest_drop(guest, "%s", err.message);
    else {
        Frame frame;
        FrameResult result = FRAME_TAKEN;
        while ((result = connection_next(&guest->connection, FRAME_MAX_BYTES, &frame, &err)) == FRAME_TAKEN &&
               take_frame(guest, &frame))
            continue;
        if (result == FRAME_REFUSED) guest_drop(guest, "%s", err.message);
    }
}

bool guest_update(Guest *guest) {
    bool late = connection_since(guest->since) > PATIENCE_MS[guest->stage];
    if (guest->stage == GUEST_PARTING && (late || !connection_backlog(&guest->connection))) return false;
    if (late)
        guest_drop(guest, guest->stage == GUEST_CALLING ? "it did not log in" : "its download stood still");
    relay_commands(guest);
    relay_changes(guest);
    uploads_update(guest);
    if (guest->channel && connection_backlog(&guest->connection) > MOST_BACKLOG)
        guest_drop(guest, "it is more than %d MB behind", MOST_BACKLOG >> 20);
    connection_flush(&guest->connection);
    return true;
}
