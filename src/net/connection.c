#include "net/connection.h"

#include <enet/time.h>
#include <sodium.h>

enum { SEAL_BYTES = crypto_aead_chacha20poly1305_ietf_ABYTES, LONGEST_HEADER = 11 };
enum {
    MOST_IN_FLIGHT = ENET_PROTOCOL_MAXIMUM_WINDOW_SIZE,
    ENET_MAX_BYTES = 2 * MOST_PACKETS_AHEAD * PACKET_MAX_BYTES
};
enum { LEAST_PATIENCE_MS = 10000, MOST_PATIENCE_MS = 20000 };
enum { HUNG_UP = 1 }; // A connection that is lost ends with 0.

// ENet drops a packet past its own limit without a word, so that is well above ours, which is reported.
ENetHost *connection_host_create(const ENetAddress *address, size_t peers) {
    ENetHost *host = enet_initialize() ? NULL : enet_host_create(address, peers, 1, 0, 0);
    if (host) host->maximumPacketSize = host->maximumWaitingData = ENET_MAX_BYTES;
    return host;
}

bool connection_resolve(const Endpoint *endpoint, ENetAddress *out) {
    *out = (ENetAddress){ENET_HOST_ANY, (uint16_t)endpoint->port};
    return !*endpoint->host || !enet_address_set_host_ip(out, endpoint->host) ||
           !enet_address_set_host(out, endpoint->host);
}

void connection_init(Connection *connection, ENetPeer *peer) {
    *connection = (Connection){.peer = peer};
    enet_peer_timeout(peer, 0, LEAST_PATIENCE_MS, MOST_PATIENCE_MS);
}

void connection_deinit(Connection *connection) {
    if (connection->peer) {
        connection->peer->data = NULL;
        enet_peer_disconnect_now(connection->peer, HUNG_UP);
    }
    array_deinit(&connection->outgoing.bytes);
    array_deinit(&connection->incoming.bytes);
    sodium_memzero(connection, sizeof *connection);
}

static void on_delivered(ENetPacket *packet) {
    Connection *connection = packet->userData;
    connection->in_flight -= packet->dataLength;
    for (size_t i = 0; i < MOST_PACKETS_AHEAD; i++)
        if (connection->posted[i] == packet) connection->posted[i] = NULL;
}

static void post(Connection *connection, ENetPacket *packet) {
    packet->userData = connection;
    packet->freeCallback = on_delivered;
    connection->in_flight += packet->dataLength;
    connection->posted[connection->next_posted] = packet;
    connection->next_posted = (connection->next_posted + 1) % MOST_PACKETS_AHEAD;
    if (enet_peer_send(connection->peer, 0, packet)) enet_packet_destroy(packet);
}

// ENet's throttle would shut the window whenever the delay varies, and what is in flight is bounded here. It
// can be changed only once the two ends have agreed on it.
void connection_send_plain(Connection *connection, const Text *greeting) {
    connection->peer->packetThrottleDeceleration = 0;
    post(connection, enet_packet_create(greeting->items, greeting->count, ENET_PACKET_FLAG_RELIABLE));
}

void connection_send(Connection *connection, FrameKind kind, const void *bytes, size_t size) {
    Wire wire = wire_writer(&connection->outgoing.bytes);
    wire_whole(&wire, (int64_t)(size * FRAME_KINDS + kind), 0, INT64_MAX);
    text_add(wire.out, bytes, size);
}

// Only once most of it is done with, so that no byte is moved many times.
static void close_up(Stream *stream) {
    size_t left = stream->bytes.count - stream->start;
    if (!stream->start || stream->start < left) return;
    memmove(stream->bytes.items, stream->bytes.items + stream->start, left);
    text_truncate(&stream->bytes, left);
    stream->start = 0;
    if (!left && stream->bytes.capacity > 4 * MOST_IN_FLIGHT) array_deinit(&stream->bytes);
}

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} Nonce;

static Nonce next_nonce(Stream *stream) {
    Nonce nonce = {0};
    memcpy(nonce.bytes, &stream->packets, sizeof stream->packets);
    stream->packets++;
    return nonce;
}

// ENet waits twice as long after each loss of one packet, and all the rest wait behind it: three losses in a
// row stopped play for seconds. So it backs off only once the losses look like more than chance.
static void keep_retrying(ENetPeer *peer) {
    enum { TRIES_BY_CHANCE = 6 };
    uint32_t usual = peer->roundTripTime + 4 * peer->roundTripTimeVariance + 1;
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator at = enet_list_begin(sent); at != enet_list_end(sent); at = enet_list_next(at)) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)at;
        if (command->sendAttempts < 2 || command->sendAttempts > TRIES_BY_CHANCE ||
            command->roundTripTimeout <= usual)
            continue;
        command->roundTripTimeout = usual;
        if (ENET_TIME_LESS(command->sentTime + usual, peer->nextTimeout))
            peer->nextTimeout = command->sentTime + usual;
    }
}

void connection_flush(Connection *connection) {
    keep_retrying(connection->peer);
    Stream *outgoing = &connection->outgoing;
    while (outgoing->start < outgoing->bytes.count && connection->in_flight < MOST_IN_FLIGHT &&
           !connection->posted[connection->next_posted]) {
        size_t size = MIN(outgoing->bytes.count - outgoing->start, PACKET_MAX_BYTES - SEAL_BYTES);
        ENetPacket *packet = enet_packet_create(NULL, size + SEAL_BYTES, ENET_PACKET_FLAG_RELIABLE);
        crypto_aead_chacha20poly1305_ietf_encrypt(packet->data, NULL,
                                                  (uint8_t *)outgoing->bytes.items + outgoing->start, size,
                                                  NULL, 0, NULL, next_nonce(outgoing).bytes, outgoing->key);
        outgoing->start += size;
        post(connection, packet);
    }
    close_up(outgoing);
}

size_t connection_backlog(const Connection *connection) {
    return connection->outgoing.bytes.count - connection->outgoing.start + connection->in_flight;
}

bool connection_take(Connection *connection, const ENetPacket *packet, Error *err) {
    uint8_t plain[PACKET_MAX_BYTES];
    Stream *incoming = &connection->incoming;
    if (packet->dataLength > PACKET_MAX_BYTES)
        return error_set(err, "a packet of %zu bytes is past the limit of %d", packet->dataLength,
                         PACKET_MAX_BYTES);
    if (packet->dataLength <= SEAL_BYTES ||
        crypto_aead_chacha20poly1305_ietf_decrypt(plain, NULL, NULL, packet->data, packet->dataLength, NULL,
                                                  0, next_nonce(incoming).bytes, incoming->key))
        return error_set(err, "a packet is forged, damaged or replayed");
    close_up(incoming);
    text_add(&incoming->bytes, plain, packet->dataLength - SEAL_BYTES);
    return true;
}

FrameResult connection_next(Connection *connection, size_t most_bytes, Frame *out, Error *err) {
    Stream *incoming = &connection->incoming;
    size_t waiting = incoming->bytes.count - incoming->start;
    Wire wire = wire_reader(text_string(&incoming->bytes) + incoming->start, waiting);
    uint64_t header = (uint64_t)wire_whole(&wire, 0, 0, INT64_MAX), size = header / FRAME_KINDS;
    if (wire.fault && waiting < LONGEST_HEADER) return FRAME_NOT_YET;
    if (wire.fault || size > most_bytes) {
        error_set(err, "a message is past the limit of %zu bytes", most_bytes);
        return FRAME_REFUSED;
    }
    if (size > (size_t)(wire.end - wire.at)) return FRAME_NOT_YET;
    *out = (Frame){(FrameKind)(header % FRAME_KINDS), wire_reader(wire.at, size)};
    incoming->start = (size_t)(out->body.end - incoming->bytes.items);
    return FRAME_TAKEN;
}
