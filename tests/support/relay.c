#include "support/relay.h"

#include <enet/enet.h>

#include "support/test.h"

typedef struct {
    ENetAddress to;
    uint32_t due;
    Text bytes;
} Datagram;

struct Relay {
    RelayDesc desc;
    ENetSocket socket;
    ENetAddress own, server, guest;
    ARRAY(Datagram) on_the_way;
    int64_t passed, lost;
    Text recording;
};

Relay *relay_create(RelayDesc desc) {
    uint32_t loopback = ENET_HOST_TO_NET_32(0x7F000001);
    Relay relay = {desc,
                   enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM),
                   {loopback, 0},
                   .server = {loopback, (uint16_t)desc.server_port}};
    check(!enet_socket_bind(relay.socket, &relay.own) && !enet_socket_get_address(relay.socket, &relay.own) &&
              !enet_socket_set_option(relay.socket, ENET_SOCKOPT_NONBLOCK, 1),
          "cannot open the relay");
    return mem_copy(&relay, sizeof relay);
}

void relay_destroy(Relay *relay) {
    if (!relay) return;
    enet_socket_destroy(relay->socket);
    for (size_t i = 0; i < relay->on_the_way.count; i++) array_deinit(&relay->on_the_way.items[i].bytes);
    array_deinit(&relay->on_the_way), array_deinit(&relay->recording);
    free(relay);
}

static void take(Relay *relay, ENetAddress from, const char *bytes, size_t size, uint32_t now_ms) {
    RelayDesc *desc = &relay->desc;
    bool goes_up = from.port != relay->server.port, is_lost = random_unit(&desc->random) < desc->loss;
    if (goes_up) relay->guest = from;
    if (relay->recording.count < 1 << 20) text_add(&relay->recording, bytes, size);
    ++*(is_lost ? &relay->lost : &relay->passed);
    if (is_lost) return;
    Datagram datagram = {goes_up ? relay->server : relay->guest,
                         .due = now_ms + desc->delay_ms +
                                (uint32_t)random_between(&desc->random, 0, (int)desc->jitter_ms)};
    text_add(&datagram.bytes, bytes, size);
    array_push(&relay->on_the_way, datagram);
}

void relay_turn(Relay *relay, uint32_t now_ms) {
    char bytes[ENET_PROTOCOL_MAXIMUM_MTU];
    ENetAddress from;
    for (int size = 0; relay && (size = enet_socket_receive(relay->socket, &from,
                                                            &(ENetBuffer){bytes, sizeof bytes}, 1)) > 0;)
        take(relay, from, bytes, (size_t)size, now_ms);
    for (size_t i = 0; relay && i < relay->on_the_way.count;) {
        Datagram *datagram = &relay->on_the_way.items[i++];
        if (datagram->due > now_ms) continue;
        enet_socket_send(relay->socket, &datagram->to,
                         &(ENetBuffer){datagram->bytes.items, datagram->bytes.count}, 1);
        array_deinit(&datagram->bytes);
        i--, array_remove(&relay->on_the_way, i);
    }
}

int relay_port(const Relay *relay) { return relay->own.port; }
double relay_loss(const Relay *relay) { return (double)relay->lost / (double)(relay->lost + relay->passed); }
const Text *relay_recording(const Relay *relay) { return &relay->recording; }
